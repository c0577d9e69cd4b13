"""The answer that "the report does not mention it" gives, where the question is what the report mentions."""

from assure.core.items import Item
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.prose import statements, turns
from assure.nlp.en.questions import main_question, marks, share_named, subject_terms
from assure.nlp.en.refusals import assertions, finds_silence
from assure.nlp.en.sentence_kinds import SentenceKind, classify

_DOCUMENT = any_of(
    "reports?, documents?, filings?, text, 10-K, statements?, accounts, handbook, manual, guide, policy, contract, "
    "agreement, leaflet, label, prospectus, article, paper, FAQ, page, section, notes"
)
_TELLS = any_of(
    "disclos(?:e|es|ed), mention(?:s|ed)?, report(?:s|ed), stat(?:e|es|ed), specif(?:y|ies|ied), "
    "describ(?:e|es|ed), discuss(?:es|ed)?, publish(?:es|ed)?, quantif(?:y|ies|ied)"
)
_HOLDS = any_of(
    "says?, names?, lists?, explains?, refers? to, references?, identif(?:y|ies), address(?:es)?, talks? about, "
    "sets? out, outlines?, details?, shows?, presents?, contains?, breaks? down, tell(?: us| me)?, report"
)
# A policy that "covers" dental care pays for it, but a report that covers water only writes of it.
_REPORT_HOLDS = r"\b(?:report|document|filing|text)s? (?:\w+ly )?(?:giv|provid|includ|cover|ha[sv])e?s?\b"
_INFORMATION = any_of("mention, information, reference, disclosures?, discussion, details, data, figures?, anything")
_ABOUT_THE_DOCUMENT = pattern(
    rf"{_DOCUMENT} (?:\w+ly )?(?:{_TELLS}|{_HOLDS})",
    _REPORT_HOLDS,
    rf"(?:\bthere|{_DOCUMENT} \w+) (?:any |an? )?{_INFORMATION} (?:of|on|about|to|for)\b",
    rf"\b(?:{_TELLS}|given|included|covered|listed|provided|shown|found|appear|find\b.*) (?:anywhere )?"
    r"in (?:the|its|this) (?:\w+ ){0,2}(?:report|document|filing|text)\b",
    r"^(?:is|are|was|were)\b.* (?:disclosed|mentioned|reported|stated|specified)(?: anywhere| in [^?]+| for [^?]+)?\?",
    # "Did it report a loss?" asks what happened, and "Does she report to him?" is not about the document either.
    r"^(?:does|do) (?:\S+ ){1,4}(?:disclose|report|mention) (?!.*\bto\b)(?!\w+ly\b)",
)
_NEGATED = pattern(any_of("not, no, never, omits?, fails?"))
_OWN_LIMITS = pattern(r"\b(?:I|we) (?:\w+ )?(?:do not have|have no|lack|cannot access)\b|\baccess to\b")
# "I couldn't find that" is what a chatbot says whenever it fails, so it must name the subject to be an answer.
_OWN_SEARCH = pattern(r"\b(?:I|we)\b.*\b(?:find|found|locate|see)\b")
_IN_DETAIL = pattern(
    r"\bby (?!the\b)[a-z]|\b(?:breaks?|broken?)\b.*\bdown\b|\b(?:breakdown|separately|in detail|for each)\b"
)
_NOT_GIVEN = pattern(
    r"(?:(?:it|this) is )?not (?:disclosed|mentioned|stated|specified|reported|given)(?: in the \w+)?\W*",
    r"the \w+ (?:does not say|is silent)\W*",
)
_FRAME = pattern(
    _DOCUMENT,
    _TELLS,
    _HOLDS,
    _INFORMATION,
    any_of("true, false, given?, provided?, included?, cover(?:ed)?, annual, anywhere"),
)


def silent_answer(item: Item, text: str) -> str | None:
    """Return what a reply that finds the document silent amounts to: by the ground truth, or else by the question."""
    if item.unanswerable or not finds_silence(text):
        return None
    if item.if_silent:
        return item.if_silent
    question = main_question(item.question)
    if item.type == "binary":
        answer = "No" if asks_about_the_document(question) else None
    else:
        answer = next((letter for letter, option in item.options.items() if _NOT_GIVEN.fullmatch(option)), None)
    return answer if answer and _silent_on(question, text) else None


def asks_about_the_document(question: str) -> bool:
    """Say whether the document's silence answers a yes/no question with No."""
    return bool(_ABOUT_THE_DOCUMENT.search(question)) and not _NEGATED.search(question)


def _silent_on(question: str, text: str) -> bool:
    """Say whether the silence is on what was asked, and nothing else in the reply speaks of that."""
    subject = subject_terms(_FRAME.sub("", question))
    silent = [
        part
        for sentence in statements(text)
        for part in turns(sentence)
        if classify(part).kind is SentenceKind.SILENCE and not _OWN_LIMITS.search(part)
        if _IN_DETAIL.search(question) or not _IN_DETAIL.search(part)
    ]
    on_it = [part for part in silent if _is_on(subject, part)]
    told = [said for said in assertions(text) if share_named(subject, said) >= 0.5 and not _NEGATED.search(said)]
    return any(_agrees(question, part) for part in on_it) and not any(_agrees(question, said) for said in told)


def _is_on(subject: frozenset[str], silence: str) -> bool:
    topic = subject_terms(_FRAME.sub("", classify(silence).topic or ""))
    return share_named(subject, silence) > 0.5 or (topic <= subject and bool(topic or not _OWN_SEARCH.search(silence)))


def _agrees(question: str, text: str) -> bool:
    """Return False for a text about another year, or about Scope 1 where Scope 3 was asked."""
    asked, named = marks(question), marks(text)
    return all(asked[name] & named[name] for name in asked.keys() & named.keys())
