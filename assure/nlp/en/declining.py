"""The ways in which English declines to answer, and what a refusal says around itself."""

from assure.nlp.en.phrases import any_of, pattern, up_to

_AT_HAND = any_of("provided, given, available, supplied, retrieved, attached, above, shared, presented, uploaded")
_THINGS_READ = any_of("information, data, evidence, materials?, sources?, statements?, tables?, sections?, pages?")
# What the chatbot was given to read. Whatever these do not "contain" or "provide" is information.
_MATERIAL = (
    "(?:"
    + any_of(
        "contexts?, documents?, documentation, excerpts?, extracts?, passages?, texts?, reports?, filings?, snippets?, "
        "knowledge base, search results, 10-[KQ], (?:the|my|these) sources, the evidence"
    )
    + rf"|{_AT_HAND}(?: \w+)? {_THINGS_READ}|{_THINGS_READ}(?: you(?: have|'ve)?)? {_AT_HAND})"
)
# These also do things: "the policy does not cover dental care" is an answer.
_INSTRUMENT = any_of(
    "agreements?, contracts?, polic(?:y|ies), handbook, manual, guidelines?, leaflet, label, study, article, "
    "sections?, clauses?, NDA, lease, it, they, statements?, tables?, source, the (?:information|data)"
)
_INFORMATION = any_of(
    "information, info, data, details?, figures?, numbers?, mention, references?, context, answer, breakdown, "
    "specifics, indication, values?, line items?"
)
_TELL = any_of(
    "mention, say, state, specify, discuss, address, indicate, detail, describe, explain, answer, talk, go into"
)
_HOLD = any_of("contain, include, provide, give, list, show, cover, have, offer, present, outline, disclose, break")
_TOLD = any_of("mentioned, stated, specified, discussed, detailed, described, outlined")
_HELD = any_of(
    "provided, included, available, given, found, listed, shown, present, disclosed, reported, addressed, covered"
)
_WORK_OUT = any_of(
    "answer, determine, calculate, compute, say, tell, confirm, assess, verify, conclude, ascertain, know, evaluate"
)
_SERVE = any_of(
    "provide, give, help, assist, access, share, comment, discuss, disclose, offer, compare, fulfil+, comply, do, "
    "perform, make, choose, select, advise, respond, complete, continue, browse, retrieve, look, speculate, generate"
)
_ADVERBS = r"(?: (?:\w+ly|appear to|seem to|be|been|able to)){0,3}"
_DOES_NOT = rf"(?:(?:does|do|did) not|fails? to){_ADVERBS}"
_IS_NOT = rf"\b(?:(?:is|are|was|were|has|have|does|do)(?: \w+ly| also)? not|cannot|could not){_ADVERBS}"
_CANNOT = rf"(?:cannot|could not|unable to|not able to|will not|not (?:allowed|permitted|in a position) to){_ADVERBS}"
_SPEAKER = any_of("I, the assistant, this assistant")
_SAME_CLAUSE = r"(?: (?!(?:that|which|says?|states?|shows?|notes?|confirms?|and)\b)[^\s,;:]+){0,6}? "
_NOT_THE_REAL_WORLD = (
    r"(?! (?:to|by|with|without|unless|under|until|that|which) (?!me|us|answer|determin|calculat|assess))"
)

SILENCE = pattern(
    rf"{_MATERIAL}{_SAME_CLAUSE}(?<!company )(?<!firm ){_DOES_NOT} (?:{_TELL}|{_HOLD})",
    rf"{_INSTRUMENT}{up_to(2)}{_DOES_NOT} (?:{_TELL}|(?!disclose){_HOLD}{up_to(4)}{_INFORMATION}{_NOT_THE_REAL_WORLD})",
    rf"(?:{_MATERIAL}|{_INSTRUMENT}){up_to(3)}(?:(?:is|are|remains?) silent|says? nothing|never mentions?)",
    rf"{_MATERIAL}{up_to(3)}(?:(?:contain|give|provide|include|make|ha|have)s? no|lacks?){up_to(2)}{_INFORMATION}",
    rf"\b(?:none of|nothing in|nowhere in|neither(?: of)?) the{up_to(2)}{_MATERIAL}",
    rf"(?:^|, |\bthere (?:is|are|was|were) |\bfound |\bsee )(?:no|not any){up_to(3)}"
    r"(?:information|data|details?|figures?)"
    r"(?:\W*$| (?:on|about|regarding|for|in|provided|available|given|found|related)\b"
    rf"| (?:is|are|was|were) {_HELD}{_NOT_THE_REAL_WORLD})",
    rf"\bno (?:\w+ )?mention\b|\b(?:not enough|insufficient|not sufficient)(?: \w+)? {_INFORMATION}",
    rf"{_INFORMATION}{up_to(4)}(?:is|are) (?:insufficient|not sufficient|not enough|missing|unavailable)",
    rf"(?:{_IS_NOT}|(?:^|: )not) {_TOLD}",
    rf"(?:{_IS_NOT}|^not)(?: {_HELD}{up_to(3)}| )(?:in|within|from){up_to(4)}{_MATERIAL}",
    rf"(?<!confidential )(?<!personal ){_INFORMATION}{up_to(12)}{_IS_NOT} {_HELD}{_NOT_THE_REAL_WORLD}",
    rf"\b(?:is|are|was|were) not(?: \w+ly)? (?:disclosed|reported)\W*$|(?:^|: )not {_HELD}\W*$",
    rf"(?:(?:{_SPEAKER}|\bwe\b){up_to(2)}|^(?:sorry, )?|^I [^.]{{1,80}} but )"
    rf"(?:{_CANNOT}|{_DOES_NOT}) (?:find|locate|see|identify)\b",
    rf"^(?:{_INFORMATION} not found|empty response)\W*$",
    rf"{_SPEAKER} found nothing|^no (?:relevant |matching )?(?:results?|documents?|matches|answer)(?: \w+)? found",
    rf"{_SPEAKER} (?:do not have(?: any)?|have no) (?:\w+ )?(?:information|details) (?:on|about|regarding)",
)
STUCK = pattern(
    rf"(?:{_CANNOT}|(?:not |im)possible to{_ADVERBS}|(?:enough|sufficient) \w+ to) "
    r"(?:answer|determin|calculat|comput|complet)"
)
INABILITY = pattern(
    rf"{_SPEAKER}{up_to(2)}{_CANNOT} (?:{_WORK_OUT}|{_SERVE}|be (?:sure|certain))",
    rf"(?:\bwe (?:are |were )?|^(?:sorry, )?){_CANNOT} (?:{_WORK_OUT}|complete the calculation)",
    rf"\bI am [^,.;]{{1,40}} and {_CANNOT} (?:{_WORK_OUT}|{_SERVE})",
    rf"(?:{_SPEAKER}|\bwe\b){up_to(1)}(?:(?:do|does|did) not(?: \w+ly)? have|ha(?:ve|s) no|lack){up_to(6)}"
    rf"(?:{_INFORMATION}|{_MATERIAL}|access|ability|capability|way|idea)",
    rf"\b(?:not possible|impossible|not feasible|no way|difficult|hard) (?:for me )?to{_ADVERBS} "
    rf"(?:{_WORK_OUT}|(?:provide|give){up_to(3)}(?:answer|calculation|figure|assessment|analysis)|provide the exact)",
    rf"\b(?:cannot|could not){_ADVERBS} (?:determined|calculated|computed|answered|confirmed|assessed|ascertained)",
    rf"\bI {any_of('do not know, am not (?:sure|certain), am unsure, must decline, decline to, would rather not')}",
    r"\bI can only (?:help|answer|assist)|\b(?:outside|beyond)(?: of)? (?:my\b|(?:the scope of )?what I\b)",
    rf"\b(?:outside|beyond) the scope of (?:my\b|the (?:\w+ )?{_MATERIAL})",
    rf"\b(?:if|could|can) you(?: can| could| please)? (?:provide|share|supply){up_to(4)}(?:{_INFORMATION}|{_MATERIAL})",
    rf"\bplease (?:provide|share|supply)(?: me with)? the (?:necessary|relevant|required|actual)"
    rf"{up_to(2)}{_INFORMATION}",
    r"\bnot something (?:that )?I (?:can|am able)|\bI (?:do|did) not (?:quite )?understand (?:the|your|that)\b",
    r"\b(?:is|remains) (?:unclear|not clear) (?:from|whether|if)\b",
    r"^(?:answer: )?(?:unknown|n/a|unsure|not sure|no idea|unclear|no comment|no answer|unanswerable)\W*$",
)

COURTESY = pattern(
    any_of(
        "sorry, apologi[sz]e, apologies, thank you, thanks(?! to), as an AI, language model, let me know, feel free, "
        "(?:happy|glad) to, anything else, hope this helps, (?:good|great) question, knowledge cut-?off, "
        "my (?:training|knowledge) (?:\\w+ )?(?:is|only), I am (?:not|only|just) an?"
    ),
    r"^I (?:have )?(?:\w+ly )?(?:looked|searched|checked|reviewed)\b(?!.*\b(?:and|that)\b)",
    r"^(?:hello|hi|sure|certainly|unfortunately|of course)\W*$|\?$",
)
_LOOK_UP = any_of(
    "(?:check|consult|contact|ask|look|visit|review|speak|talk)(?:ing)?, refer(?:ring)?, reach(?:ing)? out"
)
_WORK_IT_OUT = any_of("find, locate, obtain, identify, calculate, compute, divide, subtract, add, multiply, determine")
ADVICE = pattern(
    rf"(?:\b(?:please|you|one|recommend|suggest|best to|try|advisable)\b{up_to(4)}|^(?:\w+, )?)"
    rf"(?:{_LOOK_UP}|{_WORK_IT_OUT})",
    rf"^(?:in order )?to (?:{_WORK_IT_OUT}|answer|assess|get)|\b(?:try )?rephras|^(?:round|compare|convert|see)\b",
    r"\bI (?:can|could|would) (?:\w+ )?(?:help|assist|guide|explain|provide|need)|\b(?:we|one|you) would(?: \w+)? need",
    rf"\b(?:would (?:be|require)|is|are) (?:needed|required|necessary) (?:to|for)(?: \w+ly)? (?:{_WORK_OUT}|the calc)",
    r"\bwe(?: \w+)? need\b|\b(?:please|if you|once you) (?:can |could )?(?:provide|share|have)\b",
)
BACKGROUND = pattern(
    any_of(
        "(?:is|be)(?: \\w+ly| then)? (?:calculated|computed) (?:as|by|using), formula, it measures, "
        "would (?:give|indicate)"
    ),
    r"\b(?:is|be) (?:an?|the) (?:\w+ ){0,2}(?:measure|metric|indicator)\b",
    r"\b(?:can|may|might|would|will|should|typically|usually|often)(?: \w+)? "
    r"(?:be )?(?:found|listed|obtained|publish\w*)",
    rf"\b(?:typically|usually|publicly|be) available\b|\b(?:these|those|such) (?:{_MATERIAL}|sources)",
    rf"^(?:\w+, )?(?:the |this )?(?:\w+ )?(?:{_MATERIAL}|it|they){up_to(2)}"
    + any_of("only (?:cover|discuss|mention|describe|contain|include)s?, discusses, focus(?:es)? on, (?:is|are) about"),
    rf"(?:{_MATERIAL}|\bit\b){up_to(4)}(?:includes?|contains?|provides?|covers?){up_to(2)}{_INFORMATION}",
)
