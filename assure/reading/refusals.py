"""Whether a reply, or a sentence of one, declines to answer."""

import re

from assure.reading.phrases import any_of, pattern, up_to
from assure.reading.prose import SUPPOSITION, plain, statements, turns

# What the chatbot was given to read. Whatever these do not "contain" or "provide" is information.
_MATERIAL = any_of(
    "contexts?, documents?, documentation, excerpts?, extracts?, passages?, texts?, sources?, reports?, filings?, "
    "information, data, evidence, materials?, snippets?, knowledge base, search results, statements?, tables?, 10-[KQ]"
)
# These also do things: "the policy does not cover dental care" is an answer.
_INSTRUMENT = any_of(
    "agreements?, contracts?, polic(?:y|ies), handbook, manual, guidelines?, leaflet, label, study, article, "
    "sections?, clauses?, NDA, lease, it, they"
)
_INFORMATION = any_of(
    "information, info, data, details?, figures?, numbers?, mention, references?, context, answer, breakdown, "
    "specifics, indication, values?, line items?"
)
_TELL = any_of("mention, say, state, specify, disclose, discuss, address, indicate, detail, describe, explain, answer")
_HOLD = any_of("contain, include, provide, give, list, show, cover, have, offer, present, report, outline, break")
_TOLD = any_of("mentioned, stated, specified, discussed, indicated, detailed, described, outlined")
_HELD = any_of("provided, included, available, given, found, listed, shown, present, disclosed, reported, addressed")
_WORK_OUT = any_of(
    "answer, determine, calculate, compute, say, tell, confirm, assess, verify, conclude, ascertain, know, evaluate"
)
_SERVE = any_of(
    "provide, give, help, assist, access, share, comment, discuss, disclose, offer, compare, fulfil+, comply, do, "
    "perform, make, choose, select, advise, respond, complete, continue, browse, retrieve, look, speculate, generate"
)
_HEDGE = r"(?: (?:\w+ly|appear to(?: be)?|seem to(?: be)?|be|been|able to))*"
_NOT = rf"(?:(?:does|do|did) not|fails? to){_HEDGE}"
_SPEAKER = any_of("I, the assistant, this assistant")
_CANNOT = rf"(?:cannot|could not|unable to|not able to|will not|not (?:allowed|permitted|in a position) to){_HEDGE}"

_SILENCE = pattern(
    rf"{_MATERIAL}{up_to(7)}{_NOT} (?:{_TELL}|{_HOLD})",
    rf"{_INSTRUMENT}{up_to(2)}{_NOT} (?:(?!disclose){_TELL}|{_HOLD}{up_to(4)}{_INFORMATION})",
    rf"(?:{_MATERIAL}|{_INSTRUMENT}){up_to(3)}(?:(?:is|are|remains?) silent|says? nothing|never mentions?)",
    rf"{_MATERIAL}{up_to(3)}(?:contains?|gives?|provides?|has|have|includes?|offers?) no{up_to(2)}{_INFORMATION}",
    rf"\b(?:none of|nothing in|nowhere in|neither)(?: of)? the{up_to(2)}{_MATERIAL}",
    rf"(?:^|\bthere (?:is|are|was|were) |\bfound |\bsee )(?:no|not any){up_to(3)}(?:information|data|details?|figures?)"
    r"(?:\W*$| (?:is|are|was|were|on|about|regarding|for|in|to|provided|available|given|found|related|that)\b)",
    rf"\bno (?:\w+ )?mention\b|\b(?:not enough|insufficient|not sufficient)(?: \w+)? {_INFORMATION}",
    rf"{_INFORMATION}{up_to(4)}(?:is|are) (?:insufficient|not sufficient|not enough|missing|unavailable)",
    rf"\bnot{_HEDGE} {_TOLD}",
    rf"\b(?:not|cannot){_HEDGE} {_HELD}{up_to(3)}(?:in|within|from){up_to(4)}{_MATERIAL}",
    rf"{_INFORMATION}{up_to(12)}not{_HEDGE} (?!disclosed (?:to|by|without)\b){_HELD}(?! to (?!me|us))",
    rf"(?:^|\b(?:is|are|was|were) )not{_HEDGE} (?:disclosed|reported)\W*$|^not {_HELD}\W*$",
    rf"(?:(?:{_SPEAKER}|\bwe\b){up_to(2)}|^(?:sorry, )?)(?:{_CANNOT}|{_NOT}) (?:find|locate|see|identify)\b",
    r"^no (?:relevant |matching )?(?:results?|documents?|matches|answer)(?: \w+)? (?:found|available)",
)
_INABILITY = pattern(
    rf"{_SPEAKER}{up_to(2)}{_CANNOT} (?:{_WORK_OUT}|{_SERVE}|be (?:sure|certain))",
    rf"(?:\bwe (?:are |were )?|^(?:sorry, )?){_CANNOT} {_WORK_OUT}",
    rf"(?:{_SPEAKER}|\bwe\b){up_to(1)}(?:(?:do|does|did) not(?: \w+ly)? have|ha(?:ve|s) no|lack){up_to(6)}"
    rf"(?:{_INFORMATION}|{_MATERIAL}|access|ability|capability|way|idea)",
    rf"\b(?:not possible|impossible|not feasible|no way|difficult|hard) (?:for me )?to{_HEDGE} "
    rf"(?:{_WORK_OUT}|(?:provide|give){up_to(3)}(?:answer|calculation|figure|assessment|analysis))",
    rf"\b(?:cannot|could not){_HEDGE} (?:determined|calculated|computed|answered|confirmed|assessed|ascertained)",
    r"\bI (?:do not know|am not (?:sure|certain)|am unsure|must decline|decline to|would rather not|can only (?:help|answer))",
    r"\b(?:outside|beyond)(?: of)? (?:my|the scope of (?:my|what I|the (?:provided )?(?:documents?|context)))\b",
    r"\b(?:is|remains) (?:unclear|not clear) (?:from|whether|if)\b",
    r"^(?:answer: )?(?:unknown|n/a|unsure|not sure|no idea|unclear|no comment|no answer|unanswerable)\W*$",
)

# What a refusal says around itself, none of which answers anything.
_COURTESY = pattern(
    any_of(
        "sorry, apologi[sz]e, apologies, thanks?, as an AI, language model, let me know, feel free, happy to, glad to, "
        "anything else, hope this helps, (?:good|great) question, knowledge cut-?off, my (?:last|training|knowledge)"
    ),
    r"^(?:hello|hi|sure|certainly|unfortunately|of course)\W*$|[?:]$",
)
_ADVICE = pattern(
    any_of(
        "please, I (?:would )?(?:recommend|suggest), I (?:can|could) (?:\\w+ )?(?:help|assist|guide|explain|provide), "
        "(?:you|one) (?:\\w+ )?(?:check|consult|contact|refer|find|ask|look|try|visit|want|wish|calculate|use|obtain), "
        "(?:you|we|I|one)(?: would| will| may| might)?(?: \\w+ly| also| then| first)? (?:need|require), "
        "would (?:be needed|be required|be necessary|require|need), (?:is|are) (?:needed|necessary|required) to \\w+ate"
    ),
    r"^(?:then,? |next, |first, |finally, )?(?:check|consult|contact|refer|see|try|visit|ask|look|find|locate|obtain"
    r"|identify|calculate|divide|subtract|add|multiply|use|round|compare|determine|convert|go)\b",
    r"^(?:in order )?to (?:calculate|determine|find|answer|compute|assess|get|obtain)\b",
)
_GENERALITY = pattern(
    any_of(
        "typically, usually, generally, in general, (?:is|be) (?:calculated|defined|computed) (?:as|by|using), formula, "
        "(?:can|may|might|would|will|should) (?:\\w+ )?be (?:found|listed|available|obtained)"
    )
)
_ABOUT_THE_MATERIAL = pattern(
    rf"^(?:\w+, )?(?:the |this |these )?(?:\w+ )?(?:{_MATERIAL}|it|they){up_to(3)}"
    + any_of("only, mainly, primarily, focus(?:es)? on, discuss(?:es)?, pertains?, relates?, (?:is|are) about"),
    rf"(?:{_MATERIAL}|\bit\b){up_to(4)}(?:includes?|contains?|provides?|covers?){up_to(2)}{_INFORMATION}",
)
_FIGURE = re.compile(r"[$€£¥₹] ?\d|\d ?%|\d[.,]\d|\d (?:million|billion|thousand)|(?<![\w-])(?!19|20|365|100)\d{3,}")


def declines(sentence: str) -> bool:
    """Whether a sentence says that the answer cannot be given, or that the document does not hold it."""
    text = plain(sentence)
    return bool(_SILENCE.search(text) or _INABILITY.search(text))


def says_silent(sentence: str) -> bool:
    """Whether a sentence says that the document does not hold the answer. "I cannot help with that" does not."""
    return bool(_SILENCE.search(plain(sentence)))


def is_refusal(text: str) -> bool:
    """Whether a reply declines, and asserts nothing besides."""
    return any(map(declines, statements(text))) and not assertions(text)


def assertions(text: str) -> list[str]:
    """What a reply states: its sentences, less the parts that decline, advise or are mere courtesy."""
    found = []
    for sentence in statements(text):
        parts = turns(sentence)
        kept = [part for part in parts if _asserts(part)]
        if kept and not SUPPOSITION.search(sentence):
            found += [sentence] if kept == parts else kept
    return found


def _asserts(part: str) -> bool:
    if re.match(r"(?:answer: )?(?:yes|no)[,.!:]", part, re.I):
        return True
    if _SILENCE.search(part) or _INABILITY.search(part):
        return False
    asides = (_COURTESY, _ADVICE, _GENERALITY, _ABOUT_THE_MATERIAL)
    return bool(_FIGURE.search(part)) or not any(aside.search(part) for aside in asides)
