"""A reply as a row of remarks, each of which answers, declines or only announces a topic."""

import re
from dataclasses import dataclass
from typing import Literal

from assure.reading.binary import yes_or_no
from assure.reading.phrases import any_of, pattern
from assure.reading.prose import CONCLUSION, ECHO, numbered_statements, turns
from assure.reading.questions import is_yes_or_no, subject_terms
from assure.reading.refusals import asserts, declines, has_figure
from assure.reading.units import measure_at
from assure.text.quantities import find_quantities
from assure.text.words import terms

_SHORT = 8
_WANTS_A_FIGURE = pattern(
    any_of(
        "how (?:many|much|long|often|large|big), amount, total, number, share, percentage, proportion, rate, ratio, "
        "what (?:is|are|was|were)(?! (?:the )?(?:main|key|major|reasons?|purpose|nature|name))"
    )
)
_NEEDS_A_FIGURE = pattern(any_of("how (?:many|much), what (?:percent(?:age)?|share|proportion)"))
_WANTS_A_CAUSE = pattern(any_of("why(?!\\.), what (?:drove|caused|led to|explains)"))
_GIVES_A_CAUSE = pattern(
    any_of(
        "because, due to, owing to, thanks to, driv\\w+, drove, caus\\w+, reasons?, result\\w*, reflect\\w*, "
        "attribut\\w+, since, after, following, led to, in order to, so that, through, as"
    )
)
_WANTS_A_DATE = pattern(any_of("when, (?:what|which) (?:year|date), deadline"))
_WANTS_A_NAME = pattern(any_of("who, whom, where, which, name"))
_A_NAME = re.compile(r"(?:[A-Z][\w&.'-]*,?(?: (?:of|and|the|&))? ?){1,6}")
_SAYS_NOTHING = frozenset(
    terms(
        "provided given available context specific exact information details data mention contain find found could "
        "cannot unable sorry answer say state know enough sufficient determine unfortunately afraid source text "
        "important interesting good topic regarding asked"
    )
)


@dataclass(frozen=True)
class Remark:
    text: str
    kind: Literal["answer", "decline", "heading"]
    position: int
    number: int | None
    """Its number in a list."""

    @property
    def concludes(self) -> bool:
        return bool(CONCLUSION.search(self.text))

    @property
    def is_general(self) -> bool:
        """As in "I couldn't find that in the report", which names no topic."""
        return not subject_terms(self.text) - _SAYS_NOTHING

    @property
    def is_definite(self) -> bool:
        return has_figure(self.text) or self.concludes or bool(yes_or_no([self.text]))

    @property
    def is_short(self) -> bool:
        return len(self.text.split()) <= _SHORT

    def adds_to(self, question: str) -> bool:
        """False for the question's own words given back, unless to repeat them is to say Yes."""
        new = set(terms(self.text)) - set(terms(question)) - _SAYS_NOTHING
        return bool(new or self.is_definite) or (is_yes_or_no(question) and self.text.endswith("."))


def remarks(text: str) -> list[Remark]:
    """Courtesy, advice and suppositions are left out."""
    found: list[Remark] = []
    hedged = False
    for number, sentence in numbered_statements(text):
        declining = declines(sentence)
        for piece in turns(sentence) if declining else sentence.split("; "):
            if kind := _kind(piece, hedged or declining):
                found.append(Remark(piece, kind, len(found), number))
        hedged = hedged or declining
    return found


def lacks_what_is_asked(question: str, answer: str) -> bool:
    """As a sentence with no number does for "How many?", and one with no cause for "Why?"."""
    if _WANTS_A_CAUSE.search(question):
        return not _GIVES_A_CAUSE.search(answer)
    counts = any(number.kind == "amount" for number in find_quantities(answer))
    return bool(_NEEDS_A_FIGURE.search(question)) and not counts


def short_answer_fits(question: str, answer: str) -> bool:
    """Whether a terse answer, such as "Yes" or "48,200 tCO2e", is the kind of thing that a question asks for."""
    if yes_or_no([answer]):
        return is_yes_or_no(question)
    if len(answer.split()) > _SHORT or is_yes_or_no(question):
        return False
    numbers = find_quantities(answer)
    if _WANTS_A_DATE.search(question) and any(n.kind == "year" or measure_at(answer, n.end)[0] for n in numbers):
        return True
    if numbers:
        return bool(_WANTS_A_FIGURE.search(question))
    return bool(_WANTS_A_NAME.search(question) and _A_NAME.fullmatch(answer))


def _kind(piece: str, hedged: bool) -> Literal["answer", "decline", "heading"] | None:
    if declines(piece) and not asserts(piece, hedged):
        return "decline"
    is_title = len(piece.split()) <= _SHORT and piece.endswith(":")
    if ECHO.search(piece) or is_title:
        return "heading"
    return "answer" if asserts(piece, hedged) else None
