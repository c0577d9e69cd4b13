"""Finds the sentences that give one figure and need nothing else on the page."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from assure.documents.passages import Passage
from assure.documents.units import CURRENCY
from assure.drafting.drafts import Cell, Dropped, Reason, UnfitError, cell_of
from assure.drafting.source import SourceFile
from assure.drafting.units import Unit
from assure.nlp.en.drafting import sentences as english
from assure.nlp.en.drafting.captions import as_name
from assure.nlp.en.drafting.measures import RESTATED, telling_terms
from assure.nlp.en.drafting.periods import Period, periods_in
from assure.nlp.en.measures import measure_at
from assure.nlp.en.quantities import Quantity
from assure.nlp.numerals import YEAR

_NOT_A_NOUN = "of|in|to|at|on|for|from|and|or|by|per|with|as|times|more|less|fewer|out|was|were|is|are|its|has"
COUNTED_NOUN = re.compile(
    rf"(?: (?!(?:{_NOT_A_NOUN})\b)[\w-]+){{0,3}}?"
    rf" (?!(?:{_NOT_A_NOUN})\b)(?:[a-z]{{2,}}s|people|staff|(?:wo)?men|children)\b"
)
_GAS = re.compile(r"(?: of)? ?CO[2₂]-?(?:eq?|[ -]equivalents?)?(?!\w)")
_PART_OF_A_PHRASE = re.compile(r"\b(?:an?|the|its|our|top|\w*(?:\d|one|two|three|four|five|ten) (?:to|and))\W*$")
_MOST_FIGURES, _LONGEST_SUBJECT, _LARGEST = 2, 6, 1e15
_USES_OF_A_NAME = 10
"""A bare number that a document repeats so often is a product's name, as in "the 737"."""


@dataclass(frozen=True, eq=False)
class Statement:
    """A sentence with its figure cut out: `before`, the value in its unit, `after`."""

    before: str
    after: str
    value: Decimal
    unit: Unit
    is_bound: bool
    """Whether the sentence says "more than" or "up to"."""
    period: Period
    is_dated: bool
    """If not, `period` is the report's own."""
    subject: str
    """What its heading adds, such as the segment or the programme that it speaks of."""
    doubts: int
    """Counts the signs that it leans on its page after all."""
    passage: Passage
    """With the sentence as its quote."""
    other_years: Sequence[Decimal]
    """The like figures with which the sentence compares it."""

    @property
    def key(self) -> Cell:
        return cell_of(self.period.year, self.value, f"{self.before} {self.after}")

    def with_value(self, value: Decimal) -> str:
        return f"{self.before}{self.unit.write(value)}{self.after}"


def statements_in(source: SourceFile, dropped: Dropped) -> Iterator[Statement]:
    bare = Counter(
        found for each in source.sentences for found in re.findall(r"(?<![\w$.,])\d{3,}(?![\w.,%])", each.text)
    )
    for sentence in (each for each in source.sentences if english.figures_in(each.text)):
        try:
            found = _statement(*sentence, source)
            if found.unit == Unit() and bare[str(found.value)] >= _USES_OF_A_NAME:
                raise UnfitError(Reason.NO_UNIT)
            yield found
        except UnfitError as error:
            dropped[error.reason] += 1


def _statement(sentence: str, opens: bool, passage: Passage, source: SourceFile) -> Statement:
    if RESTATED.search(sentence):
        raise UnfitError(Reason.TWO_VALUES)
    clause = english.main_clause(english.with_year(english.with_subject(sentence), source.year))
    figures, periods = english.figures_in(clause), periods_in(clause)
    if (
        not 0 < len(figures) <= _MOST_FIGURES
        or "respective" in sentence
        or not english.stands_alone(clause, source.owner, source.casing, opens)
    ):
        raise UnfitError(Reason.NEEDS_THE_PAGE)
    is_the_owners = english.is_about(clause, source.owner)
    is_of_the_report = is_the_owners and not english.is_dated_by_its_context(clause)
    if not periods and not (source.year and is_of_the_report and not periods_in(sentence)):
        raise UnfitError(Reason.NO_PERIOD)
    figure = figures[0]
    if not 0 < figure.value < _LARGEST or figure.bracketed or english.is_a_change(clause, figure):
        raise UnfitError(Reason.SIGN)
    unit, end = _unit(clause, figure, source.has_scales)
    if _PART_OF_A_PHRASE.search(clause[: figure.start]) or re.match(
        r"[%+\w]| ?[-–]| or\b| (?:to|and) \W?\d", clause[end:]
    ):
        raise UnfitError(Reason.NEEDS_THE_PAGE)
    worded = english.in_third_person(f"{clause[: figure.start]}\0{clause[end:]}", source.owner)
    before, _, after = (worded if worded.startswith(source.owner) else source.casing.in_sentence(worded)).partition(
        "\0"
    )
    doubts = [
        not opens,
        not periods,
        not periods and english.is_in_the_past(clause),
        len(figures) > 1,
        not is_the_owners,
    ]
    return Statement(
        before,
        after,
        _value(figure),
        unit,
        is_bound=figure.qualifier in ("over", "under"),
        period=periods[0] if periods else Period.of_year(source.year or 0),
        is_dated=bool(periods),
        subject=_subject(passage, clause, source),
        doubts=sum(doubts),
        passage=passage,
        other_years=[_value(other) for other in english.figures_in(sentence) if _is_compared(sentence, other, figure)],
    )


def _subject(passage: Passage, clause: str, source: SourceFile) -> str:
    heading = passage.heading.rpartition(" – ")[2]
    name = (heading, passage.page) in source.lines and as_name(re.sub(rf"^{YEAR} ", "", heading))
    if (
        not name
        or not 1 < len(re.findall(r"[^\W\d]+", name)) <= _LONGEST_SUBJECT
        or telling_terms(name) <= telling_terms(f"{clause} {source.owner}")
    ):
        return ""
    return source.casing.in_sentence(name) if name.isupper() else name


def _unit(clause: str, figure: Quantity, has_scales: bool) -> tuple[Unit, int]:
    """Return the figure's unit, and where that ends. What a count is of stays in the sentence."""
    if figure.unit == "percent":
        return Unit(measure="%"), figure.end
    if currency := re.match(CURRENCY, clause[figure.start : figure.end]):
        # Notes to accounts write "$178" for millions.
        if has_scales and not (figure.scale or re.match(r" per\b", clause[figure.end :])):
            raise UnfitError(Reason.NO_UNIT)
        return Unit(currency[0], figure.scale), figure.end
    if figure.unit or figure.currency:
        raise UnfitError(Reason.NO_UNIT)
    measure, spelling = measure_at(clause, figure.end)
    if measure:
        gas = _GAS.match(clause, figure.end + len(spelling))
        end = gas.end() if gas else figure.end + len(spelling)
        if spelling.startswith("-") or not re.match(rf"$|,| (?:{_NOT_A_NOUN}|\w+ly|each|a)(?!\w)| \(", clause[end:]):
            raise UnfitError(Reason.NEEDS_THE_PAGE)  # It describes a thing, as in "a 20 tonne truck".
        return Unit(scale=figure.scale, measure=clause[figure.end : end].strip()), end
    if COUNTED_NOUN.match(clause, figure.end) and (figure.scale or figure.step == 1):
        return Unit(scale=figure.scale), figure.end
    raise UnfitError(Reason.NO_UNIT)


def _value(figure: Quantity) -> Decimal:
    return Decimal(f"{figure.value:.{figure.decimals}f}")


def _is_compared(sentence: str, other: Quantity, own: Quantity) -> bool:
    is_like = (other.currency, other.scale, other.unit) == (own.currency, own.scale, own.unit)
    is_earlier = re.search(r"(?:compared (?:to|with)|from|versus|against|\d\d:) ?$", sentence[: other.start])
    return bool(is_like and is_earlier and other.value != own.value)
