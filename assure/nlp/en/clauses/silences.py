"""The plainest wordings of "the source does not mention X". The sentence classifier reads the rest."""

import re

from assure.nlp.en.replies.sources import SOURCE

_DOCUMENT = rf"(?:(?:the|this|that|these|its|their|your) )(?:[\w'’-]+ ){{0,3}}?(?:{SOURCE}|handbook|manual|guide|10-K)"
_IN_IT = rf"(?: (?:anywhere|at all))?(?: (?:in|within|by) {_DOCUMENT}(?: provided)?)?(?: (?:anywhere|at all|either))?"
_NOT = r"(?: not|n['’]t| never| nowhere)(?: (?:explicitly|specifically|directly|even))?"
_TELLS = r"(?:mention|discuss|disclose|refer to|talk about)"
_FORMS = [
    re.compile(rf"{form}(?:, (?:though|however))?\W*", re.I)
    for form in (
        rf"(?P<topic>[^,]+?) (?:is|are){_NOT} (?:mentioned|discussed|disclosed|referred to){_IN_IT}",
        rf"(?P<topic>[^,]+?) (?:is|are){_NOT} (?:covered|addressed)(?= anywhere| in| within){_IN_IT}",
        rf"(?P<topic>[^,]+?) (?:go|goes|is|are|remains?) (?:unmentioned|undisclosed){_IN_IT}",
        rf"(?P<topic>[^,]+?) (?:does|do){_NOT} appear(?= anywhere| in){_IN_IT}",
        rf"{_DOCUMENT} (?:does|do){_NOT} (?:cover|address|{_TELLS}) (?P<topic>[^,]+?){_IN_IT}",
        rf"the (?:company|firm|policy) does{_NOT} (?:mention|discuss|address) (?P<topic>[^,]+?){_IN_IT}",
        rf"I (?:could|can|did) ?(?:not|n?['’]t) (?:find|locate|see) (?P<topic>[^,]+?)(?= anywhere| in){_IN_IT}",
    )
]
# "No figure for X" and "why X rose" need the classifier's finer cut.
_NOT_ONLY_A_TOPIC = re.compile(
    r"(?:it|this|that|these|them|they)$|.*\b(?:information|details?|data|figures?|mention|reference|anything|answer"
    r"|but|because|although|since|so|as|and (?:the|it|its))\b",
    re.I,
)
_AFTERTHOUGHT = re.compile(r"(?: at all| anywhere| specifically| either|, though|, however)+$")
_ABOUT_FIGURES = re.compile(
    r"\b(?:left out of|(?:excluded|omitted|missing) from|included in) \w+ (?:figures?|totals?|targets?|sum)\W*$"
)
_LONGEST = 300


def plain_topic(text: str) -> str | None:
    forms = (form.fullmatch(text) for form in _FORMS) if len(text) <= _LONGEST else ()
    return next((found["topic"] for found in forms if found and not _NOT_ONLY_A_TOPIC.match(found["topic"])), None)


def tidied_topic(text: str, topic: str) -> str | None:
    """Trim the classifier's topic. What is "left out of these figures" is a fact about them, and no silence."""
    return None if _ABOUT_FIGURES.search(text) else _AFTERTHOUGHT.sub("", topic)
