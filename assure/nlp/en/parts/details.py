"""Whether a reply goes beyond its Yes or No, as a follow-up asks it to."""

import re

from assure.nlp.en.answer_type import gives_a_cause, wanted_kind
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.refusals import assertions
from assure.nlp.en.words import listed_terms, terms

# With these alone, a reply only says Yes or No at more length.
_NO_DETAIL = (
    "yes no indeed certainly correct true company firm group organisation organization business report document text "
    "context according based provided information states stated says said mentions mentioned discloses disclosed "
    "indicates confirms shows notes describes outlines appears seems set sets established adopted made place exists "
    "currently clear clearly specific several various number multiple certain ambitious formal defined detailed "
    "details comprehensive robust strong sadly unfortunately actually also yet none never one ones answer section "
    "sustainability annual latest published available found see page pages please refer get use uses used "
    "important topic priority committed seriously"
)
_WHERE_TO_LOOK = pattern(
    r"\b(?:described|outlined|set out|included) (?=in\b)",
    r"\b(?:on|see|at) (?:pages?|pp?\.) ?\d+(?: ?[-–] ?\d+)?",
    r"\bin (?:its|the) (?:\w+ ){0,3}(?:report|section|chapter)\b",
    r"\b(?:see|refer to|in) (?:\w+ ){0,2}(?:section|clause|chapter|appendix|table|schedule|note) [\dA-Z][\d.]*\b",
    r"\b(?:see|refer to|consult|contact|check|ask|visit|read) [^,;.]{1,60} for (?:\w+ ){0,2}(?:details|information)",
    r"\b(?:that |which )?\w+ (?:should|must|needs? to) (?:be aware of|know about|note|bear in mind)",
)
_OWN_NAME = re.compile(
    r"\b(?:[A-Z][\w&.-]*,? ){1,5}(?=(?:has|have|had|does|did|uses|discloses|reports|offers|publishes|maintains)\b)"
    r"|\b(?:[A-Z][\w&.-]* ){0,4}[A-Z][\w&.-]*'s\b"
)
_HAS = pattern(
    r"^(?:[^\s\d]+ ){1,6}?"
    + any_of("has, have, enforces, imposes, applies, offers, provides, operates, maintains, (?:can|may) cause")
)
_HISTORY = pattern(r"\b(?:was|were|is) (?:\w+ )?(?:issued|founded|published|written|printed|headquartered) (?:in|on)\b")
_A_NAME = re.compile(r"(?<!^)(?<![.!?:] )\b[A-Z]\w+")
_A_TIME = pattern(r"\b(?:year|month|week|day|quarter|hour|annual|daily|after|before|once|until|within|upon)")


def new_terms(text: str, question: str) -> set[str]:
    """Return the words and numbers of a text that the question did not give it."""
    # "Acme Ltd has one" names the company that the question calls "it". In "DNV did", the name is the answer.
    text = _WHERE_TO_LOOK.sub("", text if wanted_kind(question) == "name" else _OWN_NAME.sub("", text))
    return set(terms(text)) - set(terms(question)) - listed_terms(_NO_DETAIL)


def is_a_detail(text: str, head: str, request: str) -> bool:
    """Neither the answer again, as in "the API enforces a rate limit", nor the document's history is one."""
    asked = f"{head} {request}"
    if wanted_kind(request) in ("name", "date"):
        return bool(new_terms(text, asked))
    names_it = bool(set(terms(head)[-1:]).intersection(terms(text)))
    has = _HAS.match(text) if names_it else None
    return bool(new_terms(text[has.end() if has else 0 :], asked)) and (names_it or not _HISTORY.search(text))


def is_bare(text: str, question: str) -> bool:
    return not any(new_terms(said, question) for said in assertions(text))


def is_a_reason(text: str, question: str) -> bool:
    """A reason need not say "because", but it is more than the answer again with its figures."""
    words = {word for word in new_terms(text, question) if word.isalpha()}
    return len(words) >= (1 if gives_a_cause(text) else 3)


def is_of_the_kind(request: str, text: str, question: str) -> bool:
    """Say whether a detail could answer "How many?", "When?" or "By whom?". Any will do for other requests."""
    text = _WHERE_TO_LOOK.sub("", text)
    numbers = {number.kind for number in find_quantities(text) if number.kind != "label"}
    match wanted_kind(request):
        case "quantity":
            return "amount" in numbers
        case "date":
            return bool(numbers - {"amount"} or _A_TIME.search(text))
        case "name":
            words = {word for word in new_terms(text, question) if word.isalpha()}
            return len(words) > bool(numbers) or any(new_terms(name, question) for name in _A_NAME.findall(text))
    return True
