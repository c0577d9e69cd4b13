"""Weighing how much each quantity in a reply looks like its answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assure.core.items import Item
from assure.nlp.en.answers.counts import without_other_counts
from assure.nlp.en.answers.mentions import QuantityMention, mentions_in
from assure.nlp.en.answers.periods import figure_marks, is_other_period, opening_year
from assure.nlp.en.answers.units import AnswerUnit, unit_of
from assure.nlp.en.directions import CHANGE
from assure.nlp.en.phrases import pattern
from assure.nlp.en.prose import ANSWER_LABEL, CONCLUSION, CORRECTION, SUPPOSITION, Statement
from assure.nlp.en.quantities import Kind, find_quantities
from assure.nlp.en.questions import main_question, share_named, subject_terms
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
_DATES_A_FIGURE = pattern(
    r"\b(?:figures?|data|numbers?|results?|latest|most recent)\b|^(?:this|that) (?:is|was|refers|relates)\b",
    r"^(?:\w+ )?(?:FY)?\d{4}\W*$",
)
_SIZE_OF_A_CHANGE = pattern(
    r"\bby (?:how|what (?:percent|amount))",
    rf"\bhow (?:much|many)(?: \w+){{0,2}} (?:did|has|have) .*{CHANGE.pattern}(?! to\b)",
    r"\bwhat (?:is|was) (?:\S+ ){1,7}(?:change|increase|decrease|difference) (?:in|from|between)\b",
)
_TOTAL = pattern(r"\b(?:total|combined|altogether)\b")
_SHARE = pattern(r"\b(?:fraction|proportion|(?:what|the) share of|ratio|probability)\b")
_NOT_MONEY = pattern(r"\b(?:ratio|return on|turnover rate|how many)\b")


@dataclass(frozen=True)
class NumberQuestion:
    """Holds all that reading may know of an item: the question, and the unit of its key."""

    question: str
    unit: AnswerUnit
    subject: frozenset[str]
    marks: dict[str, set[float]]
    given: frozenset[float]

    @classmethod
    def of(cls, item: Item) -> "NumberQuestion":
        question = main_question(item.question)
        given = frozenset(number.amount for number in find_quantities(question))
        return cls(question, unit_of(item), subject_terms(question), figure_marks(question), given)

    @property
    def change(self) -> bool:
        return bool(CHANGE.search(self.question))

    @property
    def share(self) -> bool:
        return self.unit.percent or bool(_SHARE.search(self.question))


@dataclass(frozen=True)
class Candidate:
    mention: QuantityMention
    line: int
    weight: float
    context: str
    elsewhere: bool
    """Of another period than was asked, or of Scope 2 where Scope 1 was."""


@dataclass(frozen=True)
class _Line:
    lead: str
    """The heading of its list or table, or the left side of an equation that it continues."""
    text: str
    mentions: list[QuantityMention]


def weigh(asked: NumberQuestion, said: Sequence[Statement], kind: Kind) -> list[Candidate]:
    lines = [_Line(lead, text, list(mentions_in(text, kind, asked.share))) for lead, text in _with_leads(said)]
    last_sum = max((index for index, line in enumerate(lines) if _works_it_out(asked, line)), default=-1)
    used_in = {f.number.value: index for index, line in enumerate(lines) for f in line.mentions if f.role == "operand"}
    candidates = []
    for index, line in enumerate(lines):
        alone = len(lines) == len(line.mentions) == 1 and line.mentions[0].role != "change"
        mentions = [
            mention for mention in line.mentions if mention.role in _BY_ROLE and (alone or fits(asked, mention))
        ]
        if _SIZE_OF_A_CHANGE.search(asked.question):
            mentions = [mention for mention in mentions if not mention.is_level]
        if asked.unit.measure and any(mention.measure for mention in mentions):
            mentions = [mention for mention in mentions if not _counts_other_things(mention)]
        mentions = without_other_counts(asked.question, line.text, mentions)
        named = [asked.subject.intersection(terms(mention.phrase)) for mention in mentions]
        on_the_line, rivals = _line_weight(asked, line, opens=index == 0) if mentions else 0, set(named)
        carried = (_dated_nearby(asked, lines, index) if mentions else {}) | figure_marks(line.lead)
        carried |= opening_year(line.text)
        for mention, words in zip(mentions, named, strict=True):
            found = carried | figure_marks(mention.phrase)
            # "Scope 2" holds for the rest of its sentence, but a year holds for one quantity.
            carried |= {name: values for name, values in found.items() if name != "year"}
            agreement = _agreement(asked, found) + [False] * is_other_period(asked.question, mention.phrase)
            weight = on_the_line + _mention_weight(asked, mention) - _WEAK_SIGN * any(words < rival for rival in rivals)
            weight += sum(_WEAK_SIGN if agrees else -2.5 for agrees in agreement)
            weight -= 1.5 * (index <= used_in.get(mention.number.value, -1) <= last_sum)
            weight += _STRONG_SIGN * (index == last_sum and mention.role == "result")
            candidates.append(Candidate(mention, index, weight, f"{line.lead} {mention.phrase}", not all(agreement)))
    return _without_rough_shares(candidates)


def _dated_nearby(asked: NumberQuestion, lines: Sequence[_Line], index: int) -> dict[str, set[float]]:
    """Find another year in the line before or after, as in "It was $5m. That is the 2022 figure"."""
    years = {
        year
        for line in lines[max(0, index - 1) : index + 2]
        if not line.mentions and (_DATES_A_FIGURE.search(line.text) or share_named(asked.subject, line.text) > 0.5)
        for year in figure_marks(line.text).get("year", ())
    }
    return {"year": years} if years and years.isdisjoint(asked.marks.get("year", years)) else {}


def _without_rough_shares(candidates: list[Candidate]) -> list[Candidate]:
    """Drop a fraction that only rounds a percentage, as in "27%, or about a quarter"."""
    numbers = [candidate.mention.number for candidate in candidates if candidate.mention.role != "comparison"]
    exact = {number.value * (1 if number.unit else 100) for number in numbers if not number.fraction}
    return [
        candidate
        for candidate in candidates
        if not candidate.mention.number.fraction
        or all(abs(candidate.mention.number.value - value) > _ROUGHLY for value in exact)
    ]


def _with_leads(said: Sequence[Statement]) -> Iterator[tuple[str, str]]:
    """Yield each sentence with the heading that governs it. A table's cell counts as a sentence."""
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


def _works_it_out(asked: NumberQuestion, line: _Line) -> bool:
    """Say whether a line calculates the answer. A sum that only gives the change on last year does not."""
    has_result = any(mention.role == "result" and fits(asked, mention) for mention in line.mentions)
    return has_result and (asked.change or not CHANGE.search(line.text))


def fits(asked: NumberQuestion, mention: QuantityMention) -> bool:
    """Say whether a quantity counts the kind of thing that was asked for."""
    unit, number, measure = asked.unit, mention.number, mention.measure
    if any(counted and counted.dimension == "money" for counted in (measure, unit.measure)):
        return not (number.unit or unit.percent)
    if unit.percent:
        return not (number.currency or number.scale or measure)
    if unit.measure:
        return not (number.currency or number.unit) and (not measure or measure.dimension == unit.measure.dimension)
    if unit.currency or unit.scale != 1:
        return not number.unit and not (unit.currency and measure)
    return not (number.currency and _NOT_MONEY.search(asked.question))


def _counts_other_things(mention: QuantityMention) -> bool:
    """Say whether a number has a noun where its unit would be, as in "7 kt, on 17 ships"."""
    return not mention.measure and bool(re.search(rf"{re.escape(mention.written)} [a-z]{{3,}}s\b", mention.phrase))


def _line_weight(asked: NumberQuestion, line: _Line, opens: bool) -> float:
    whole = f"{line.lead} {line.text}".strip()
    named = share_named(asked.subject, whole)
    bare = len(line.text) - len(line.mentions[0].written) < 14 and ":" not in line.text
    if _POINTS_BACK.search(line.text) or (bare and opens):
        named = max(named, 0.9 if opens else 0.7)
    weight = _NAMES_THE_SUBJECT * named + _WEAK_SIGN * opens
    weight += _STRONG_SIGN * bool(CONCLUSION.search(whole) or _SUMS_UP.search(whole) or _SUMS_UP.search(line.text))
    weight += _STRONG_SIGN * bool(
        _TOTAL.search(asked.question) and _TOTAL.search(line.text) and CONCLUSION.search(whole)
    )
    weight += 2 * _STRONG_SIGN * bool(ANSWER_LABEL.match(line.text) or CORRECTION.search(line.text))
    return weight - _STRONG_SIGN * bool(SUPPOSITION.search(line.text))


def _mention_weight(asked: NumberQuestion, mention: QuantityMention) -> float:
    number, unit = mention.number, asked.unit
    weight = _STRONG_SIGN if asked.change and mention.role == "change" else _BY_ROLE[mention.role]
    if (unit.percent and number.unit) or (unit.currency and number.currency) or (unit.measure and mention.measure):
        weight += _WEAK_SIGN if mention.measure in (None, unit.measure) else 0
    elif unit.percent:
        weight -= _STRONG_SIGN
    return weight - _STRONG_SIGN * (number.amount in asked.given)


def _agreement(asked: NumberQuestion, named: dict[str, set[float]]) -> list[bool]:
    shared = asked.marks.keys() & named.keys() - ({"year"} if asked.unit.year else set())
    return [bool(asked.marks[name] & named[name]) for name in shared]
