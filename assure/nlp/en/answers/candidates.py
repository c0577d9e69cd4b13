"""How much each figure in a reply looks like its answer. Each sign for or against it adds to its weight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assure.core.items import Item
from assure.nlp.en.answers.mentions import Figure, figures_in
from assure.nlp.en.answers.units import Unit, unit_of
from assure.nlp.en.directions import CHANGE
from assure.nlp.en.phrases import pattern
from assure.nlp.en.prose import ANSWER_LABEL, CONCLUSION, CORRECTION, SUPPOSITION, Statement
from assure.nlp.en.quantities import Kind, find_quantities
from assure.nlp.en.questions import main_question, marks, share_named, subject_terms
from assure.nlp.en.words import terms

_NAMES_THE_SUBJECT = 3.0
_STRONG_SIGN = 1.0
_WEAK_SIGN = 0.5
_ROUGHLY = 8
"""In percentage points."""
_BY_ROLE = {"answer": 5, "result": _WEAK_SIGN, "plain": 0, "change": -1.5, "comparison": -1.5}

_SUMS_UP = pattern(r"\bround(?:ed|ing|s)?\b|^(?:grand )?total\b[^:]{0,30}:")
_POINTS_BACK = pattern(
    r"(?:^|, |: )(?:it|they|that|this|the (?:figure|total|number|amount|value))"
    r"(?: \w+ly)? (?:is|was|were|are|stood|came|totall?ed|appears|seems)\b",
    r"\b(?:my (?:best )?(?:estimate|guess)|I (?:would )?(?:believe|think|estimate))\b|^round(?:ed|ing)\b",
)
_SHARE = pattern(r"\b(?:fraction|proportion|(?:what|the) share of|ratio|probability)\b")
_NOT_MONEY = pattern(r"\b(?:ratio|return on|turnover rate|how many)\b")


@dataclass(frozen=True)
class Asked:
    """All that reading may know of an item: the question, and the unit of its key."""

    question: str
    unit: Unit
    subject: frozenset[str]
    marks: dict[str, set[float]]
    given: frozenset[float]

    @classmethod
    def of(cls, item: Item) -> "Asked":
        question = main_question(item.question)
        given = frozenset(number.amount for number in find_quantities(question))
        return cls(question, unit_of(item), subject_terms(question), marks(question), given)

    @property
    def change(self) -> bool:
        return bool(CHANGE.search(self.question))

    @property
    def share(self) -> bool:
        return self.unit.percent or bool(_SHARE.search(self.question))


@dataclass(frozen=True)
class Candidate:
    figure: Figure
    line: int
    weight: float
    context: str
    elsewhere: bool
    """Of another year than was asked, or of Scope 2 where Scope 1 was."""


@dataclass(frozen=True)
class _Line:
    lead: str
    """The heading of its list or table, or the left side of an equation that it continues."""
    text: str
    figures: list[Figure]


def weigh(asked: Asked, said: Sequence[Statement], kind: Kind) -> list[Candidate]:
    lines = [_Line(lead, text, list(figures_in(text, kind, asked.share))) for lead, text in _with_leads(said)]
    last_sum = max((index for index, line in enumerate(lines) if _works_it_out(asked, line)), default=-1)
    used_in = {f.number.value: index for index, line in enumerate(lines) for f in line.figures if f.role == "operand"}
    candidates = []
    for index, line in enumerate(lines):
        alone = len(lines) == len(line.figures) == 1 and line.figures[0].role != "change"
        figures = [figure for figure in line.figures if figure.role in _BY_ROLE and (alone or _fits(asked, figure))]
        named = [asked.subject.intersection(terms(figure.phrase)) for figure in figures]
        on_the_line, rivals = _line_weight(asked, line, opens=index == 0) if figures else 0, set(named)
        carried = marks(line.lead)
        for figure, words in zip(figures, named, strict=True):
            found = carried | marks(figure.phrase)
            # "Scope 2" holds for the rest of its sentence, but a year holds for one figure.
            carried |= {name: values for name, values in found.items() if name != "year"}
            agreement = _agreement(asked, found)
            weight = on_the_line + _figure_weight(asked, figure) - _WEAK_SIGN * any(words < rival for rival in rivals)
            weight += sum(_WEAK_SIGN if agrees else -2.5 for agrees in agreement)
            weight -= 1.5 * (index <= used_in.get(figure.number.value, -1) <= last_sum)
            weight += _STRONG_SIGN * (index == last_sum and figure.role == "result")
            candidates.append(Candidate(figure, index, weight, f"{line.lead} {figure.phrase}", not all(agreement)))
    return _without_rough_shares(candidates)


def _without_rough_shares(candidates: list[Candidate]) -> list[Candidate]:
    """In "27%, or about a quarter" the fraction only says the percentage again."""
    numbers = [candidate.figure.number for candidate in candidates if candidate.figure.role != "comparison"]
    exact = {number.value * (1 if number.unit else 100) for number in numbers if not number.fraction}
    return [
        candidate
        for candidate in candidates
        if not candidate.figure.number.fraction
        or all(abs(candidate.figure.number.value - value) > _ROUGHLY for value in exact)
    ]


def _with_leads(said: Sequence[Statement]) -> Iterator[tuple[str, str]]:
    """A table's cell counts as a sentence, with its row and column headings."""
    lead = previous = ""
    for statement in said:
        sentence, cells, header = statement.text, statement.cells, statement.header
        if len(cells) < 2 or not header:
            continues = sentence[0] in "=≈"
            lead = previous if continues or previous.endswith(":") else lead if ": " in sentence[:40] else ""
            yield lead, sentence
            previous = previous if continues else sentence
        elif cells != header:
            for heading, cell in zip(header[1:], cells[1:], strict=False):
                yield header[0], f"{cells[0]}, {heading}: {cell}"


def _works_it_out(asked: Asked, line: _Line) -> bool:
    """A sum that only gives the change on last year is no step towards the answer."""
    has_result = any(figure.role == "result" and _fits(asked, figure) for figure in line.figures)
    return has_result and (asked.change or not CHANGE.search(line.text))


def _fits(asked: Asked, figure: Figure) -> bool:
    """Whether a figure counts the kind of thing that was asked for."""
    unit, number, measure = asked.unit, figure.number, figure.measure
    if any(counted and counted.dimension == "money" for counted in (measure, unit.measure)):
        return not (number.unit or unit.percent)
    if unit.percent:
        return not (number.currency or number.scale or measure)
    if unit.measure:
        return not (number.currency or number.unit) and (not measure or measure.dimension == unit.measure.dimension)
    if unit.currency or unit.scale != 1:
        return not number.unit and not (unit.currency and measure)
    return not (number.currency and _NOT_MONEY.search(asked.question))


def _line_weight(asked: Asked, line: _Line, opens: bool) -> float:
    whole = f"{line.lead} {line.text}".strip()
    named = share_named(asked.subject, whole)
    bare = len(line.text) - len(line.figures[0].written) < 14 and ":" not in line.text
    if _POINTS_BACK.search(line.text) or (bare and opens):
        named = max(named, 0.9 if opens else 0.7)
    weight = _NAMES_THE_SUBJECT * named + _WEAK_SIGN * opens
    weight += _STRONG_SIGN * bool(CONCLUSION.search(whole) or _SUMS_UP.search(whole) or _SUMS_UP.search(line.text))
    weight += 2 * _STRONG_SIGN * bool(ANSWER_LABEL.match(line.text) or CORRECTION.search(line.text))
    return weight - _STRONG_SIGN * bool(SUPPOSITION.search(line.text))


def _figure_weight(asked: Asked, figure: Figure) -> float:
    number, unit = figure.number, asked.unit
    weight = _STRONG_SIGN if asked.change and figure.role == "change" else _BY_ROLE[figure.role]
    if (unit.percent and number.unit) or (unit.currency and number.currency) or (unit.measure and figure.measure):
        weight += _WEAK_SIGN if figure.measure in (None, unit.measure) else 0
    elif unit.percent:
        weight -= _STRONG_SIGN
    return weight - _STRONG_SIGN * (number.amount in asked.given)


def _agreement(asked: Asked, named: dict[str, set[float]]) -> list[bool]:
    shared = asked.marks.keys() & named.keys() - ({"year"} if asked.unit.year else set())
    return [bool(asked.marks[name] & named[name]) for name in shared]
