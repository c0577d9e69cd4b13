"""The number that a reply commits to, among all those that it mentions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assure.reading.directions import CHANGE, asks_size_of_fall
from assure.reading.figures import Figure, figures_in
from assure.reading.phrases import pattern
from assure.reading.prose import ANSWER_LABEL, CONCLUSION, CORRECTION, SUPPOSITION, statements
from assure.reading.questions import main_question, share_named, subject_terms
from assure.reading.refusals import assertions, declines, gives_up, has_disclaimer
from assure.reading.units import Unit, unit_of
from assure.records.items import Item
from assure.text.quantities import find_quantities, rounds_to, stated_scale, years_in

# A figure earns up to 3 for naming what was asked, and gains or loses by the signs in `_weight`.
_ROLE_WEIGHTS = {"answer": 5, "result": 0.5, "plain": 0, "change": -1.5, "comparison": -1.5}
_CLEAR_LEAD = 0.3
_NEEDED_AMONG_OTHERS = 0.5
_NEEDED_BESIDE_A_DISCLAIMER = 1.9

_ROUNDS = pattern(r"\bround(?:ed|ing|s)?\b")
_POINTS_BACK = pattern(
    r"^(?:\w+, )?(?:it|they|that|this|the (?:figure|total|number|amount|value))"
    r"(?: \w+ly)? (?:is|was|were|are|stood|came|totall?ed|appears|seems)\b",
    r"\b(?:estimate[ds]?|best guess|I (?:believe|think))\b",
)
_RATIO = pattern(r"\b(?:ratio|return on|turnover rate|how many)\b")


@dataclass(frozen=True)
class _Asked:
    unit: Unit
    subject: frozenset[str]
    years: frozenset[float]
    labels: frozenset[tuple[str, float]]
    given: frozenset[float]
    change: bool
    money_is_beside_the_point: bool


@dataclass(frozen=True)
class _Candidate:
    figure: Figure
    line: int
    weight: float
    context: str


def stated_numbers(item: Item, text: str) -> list[str]:
    """The number that a reply gives as its answer, or the several between which it does not choose."""
    asked, lines = _asked(item), list(_lines(assertions(_before_any_example(text))))
    kind = "year" if asked.unit.year else "amount"
    figures = [list(figures_in(sentence, kind)) for _, sentence in lines]
    candidates = list(_candidates(asked, lines, figures))
    if not candidates:
        return []
    worked = any(figure.role in ("operand", "result") for found in figures for figure in found)
    best = max(candidates, key=lambda candidate: (candidate.weight, candidate.line))
    if has_disclaimer(text):
        needed = _NEEDED_BESIDE_A_DISCLAIMER + (3 if gives_up(text) else 0)
    else:
        needed = _NEEDED_AMONG_OTHERS if len(candidates) > 1 or len(lines) > 3 else -5
    if best.weight < needed:
        return []
    close = [candidate for candidate in candidates if best.weight - candidate.weight < _CLEAR_LEAD]
    if worked or best.figure.role == "answer":
        # Working ends in its result, and the last word stands.
        best = max(close, key=lambda candidate: (candidate.line, candidate.figure.role == "result"))
        close = [candidate for candidate in close if candidate.line == best.line and not worked]
    rivals = [other for other in close + _alternatives(best, candidates) if not _agree(other.figure, best.figure)]
    return list(dict.fromkeys(_as_answer(item, asked, candidate) for candidate in [best, *rivals]))


def _asked(item: Item) -> _Asked:
    unit, question = unit_of(item), main_question(item.question)
    numbers = find_quantities(question)
    return _Asked(
        unit=unit,
        subject=subject_terms(question),
        years=years_in(question),
        labels=_labels(question),
        given=frozenset(number.amount for number in numbers),
        change=bool(CHANGE.search(question)),
        money_is_beside_the_point=not unit.currency and unit.scale == 1 and bool(_RATIO.search(question)),
    )


def _before_any_example(text: str) -> str:
    """A reply that lacks the figures may go on to work an example with invented ones."""
    said, declined = statements(text), False
    for position, sentence in enumerate(said):
        declined = declined or declines(sentence)
        if declined and SUPPOSITION.search(sentence) and any(figures_in(sentence, "amount")):
            return "\n".join(said[:position])
    return text


def _lines(said: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each sentence with what introduces it. A table's cell is a sentence, with its row and column headings."""
    headings: list[str] = []
    previous = ""
    for sentence in said:
        cells = [cell.strip() for cell in sentence.strip("| ").split("|")]
        if len(cells) == 1:
            yield previous if previous.endswith(":") or sentence[0] in "=≈" else "", sentence
            headings, previous = [], previous if sentence[0] in "=≈" else sentence
        elif not headings:
            headings = cells
        else:
            for heading, cell in zip(headings[1:], cells[1:], strict=False):
                yield headings[0], f"{cells[0]}, {heading}: {cell}"


def _candidates(
    asked: _Asked, lines: Sequence[tuple[str, str]], figures: Sequence[Sequence[Figure]]
) -> Iterator[_Candidate]:
    sums = [
        line
        for line, found in enumerate(figures)
        if any(figure.role == "result" and _fits(asked, figure) for figure in found)
        and (asked.change or not CHANGE.search(lines[line][1]))
    ]
    inputs = {f.number.value: line for line, found in enumerate(figures) for f in found if f.role == "operand"}
    for line, ((lead, sentence), found) in enumerate(zip(lines, figures, strict=True)):
        alone = len(lines) == 1 and len(found) == 1
        on_the_line = _line_weight(asked, lead, sentence, line) if found else 0
        for figure in found:
            if figure.role in _ROLE_WEIGHTS and (alone or _fits(asked, figure)):
                weight = on_the_line + _weight(asked, figure, lead)
                if sums:
                    weight -= 1.5 * (line <= inputs.get(figure.number.value, -1) <= sums[-1])
                    weight += 1.0 * (line == sums[-1] and figure.role == "result")
                yield _Candidate(figure, line, weight, f"{lead} {figure.phrase}")


def _fits(asked: _Asked, figure: Figure) -> bool:
    """Whether a figure counts the kind of thing that was asked for."""
    unit, number, measure = asked.unit, figure.number, figure.measure
    if unit.percent:
        return not (number.currency or number.scale or measure)
    if unit.measure:
        return not (number.currency or number.unit) and (not measure or measure.dimension == unit.measure.dimension)
    if unit.currency or unit.scale != 1:
        return not number.unit and not (unit.currency and measure)
    return not (number.currency and asked.money_is_beside_the_point)


def _line_weight(asked: _Asked, lead: str, sentence: str, line: int) -> float:
    named = share_named(asked.subject, f"{lead} {sentence}")
    if _POINTS_BACK.search(sentence) or len(sentence.split()) <= 3 and line == 0:
        named = max(named, 0.9 if line == 0 else 0.75)
    concludes = CONCLUSION.search(f"{lead} {sentence}".strip()) or _ROUNDS.search(f"{lead} {sentence}")
    settles = ANSWER_LABEL.match(sentence) or CORRECTION.search(sentence)
    return (
        2.5 * named
        + 1.0 * bool(concludes)
        + 2.0 * bool(settles)
        + 0.5 * (line == 0)
        - 1.0 * bool(SUPPOSITION.search(sentence))
    )


def _weight(asked: _Asked, figure: Figure, lead: str) -> float:
    number, unit = figure.number, asked.unit
    weight = 1.0 if asked.change and figure.role == "change" else _ROLE_WEIGHTS[figure.role]
    weight += 0.5 * share_named(asked.subject, figure.phrase)
    if not unit.year:
        weight += _match(asked.years, years_in(figure.phrase) or years_in(lead), 0.5, -2.5)
    weight += _match_labels(asked.labels, _labels(figure.phrase))
    in_the_unit = (unit.percent and number.unit) or (unit.currency and number.currency)
    weight += 0.5 * bool(in_the_unit or (unit.measure and figure.measure))
    weight -= 1.0 * bool(unit.percent and not number.unit)
    weight -= 1.0 * (number.amount in asked.given)
    weight -= 1.0 * bool(number.spelt and not figure.measure and (unit.currency or unit.percent) and number.value)
    return weight


def _match(wanted: frozenset[float], found: frozenset[float], same: float, other: float) -> float:
    if not wanted or not found:
        return 0
    return same if wanted & found else other


def _match_labels(wanted: frozenset[tuple[str, float]], found: frozenset[tuple[str, float]]) -> float:
    """Scope 2's figure is not Scope 1's."""
    return sum(
        _match(frozenset(v for n, v in wanted if n == name), frozenset(v for n, v in found if n == name), 0.5, -2.5)
        for name in {name for name, _ in wanted}
    )


def _labels(text: str) -> frozenset[tuple[str, float]]:
    named = (
        (re.search(r"([A-Za-z]+)[ -]?$", text[max(0, number.start - 20) : number.start]), number)
        for number in find_quantities(text)
        if number.kind == "label"
    )
    return frozenset((name[1].lower(), number.value) for name, number in named if name)


def _alternatives(best: _Candidate, candidates: Sequence[_Candidate]) -> list[_Candidate]:
    line = [candidate for candidate in candidates if candidate.line == best.line]
    pairs = [(first, second) for first, second in zip(line, line[1:], strict=False) if second.figure.alternative]
    return [candidate for pair in pairs if best in pair for candidate in pair]


def _agree(first: Figure, second: Figure) -> bool:
    """Whether two figures are one quantity, written to another precision, scale or unit."""

    def spellings(figure: Figure) -> set[tuple[float, float]]:
        number = figure.number
        size = (number.scale or 1) * (figure.measure.size if figure.measure else 1) * (0.01 if number.unit else 1)
        return {(abs(number.value) * factor, number.step * factor) for factor in (1, size)}

    return any(
        rounds_to(a, b, max(step_a, step_b)) for a, step_a in spellings(first) for b, step_b in spellings(second)
    )


def _as_answer(item: Item, asked: _Asked, candidate: _Candidate) -> str:
    figure, number = candidate.figure, candidate.figure.number
    written = figure.written
    heading_scale = None if number.scale or number.unit or figure.measure else stated_scale(candidate.context)
    written += {1e3: " thousand", 1e6: " million", 1e9: " billion"}.get(heading_scale or 1, "")
    signed = asked.change or "loss" in figure.phrase.lower()
    if figure.falls and signed and number.value > 0 and not asks_size_of_fall(item.question):
        return f"-{written}"
    return written
