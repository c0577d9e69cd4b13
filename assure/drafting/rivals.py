"""Searches a whole document for another value of the same measure in the same period."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from assure.documents.passages import Passage
from assure.drafting.series import Figure, Series
from assure.drafting.source import SourceFile
from assure.drafting.statements import Statement
from assure.drafting.topics import without_unit
from assure.drafting.units import Unit, last_digit
from assure.judges.local.quantities.units import with_table_units
from assure.nlp.en.drafting.captions import without_asides
from assure.nlp.en.drafting.measures import A_MOVEMENT, RESTATED, measure_terms, telling_terms
from assure.nlp.en.drafting.periods import Period, periods_in
from assure.nlp.en.measures import measure_at
from assure.nlp.en.quantities import Quantity, find_quantities, rounds_to
from assure.nlp.en.quantity_contexts import amounts_in_context
from assure.nlp.en.sentences import sentences
from assure.nlp.en.words import terms

_CLOSE = 0.1
"""Two values so near each other are more likely one figure, restated, than two measures."""
_TELLING_TERMS = 3
_BY = re.compile(r"\b(?:by|of|up|down|(?:in|de)creased|rose|fell|grew|declined)(?: approximately)? $")


@dataclass(frozen=True, eq=False)
class _Mention:
    """A number that the document gives anywhere, whether or not a question could be made of it."""

    name: frozenset[str]
    setting: frozenset[str]
    """What its table, section and column say, or its heading."""
    periods: Sequence[Period]
    quantity: Quantity
    dimension: str | None
    passage: Passage


class Rivals:
    def __init__(self, source: SourceFile) -> None:
        self._undated = [Period.of_year(source.year)] if source.year else []
        self._owner = frozenset(terms(source.owner))
        self._by_term: defaultdict[str, set[_Mention]] = defaultdict(set)
        self._restated: list[tuple[frozenset[str], set[int]]] = []
        """The terms and the years of each sentence that speaks of a restatement."""
        for passage in source.passages:
            for mention in self._in_row(passage) if passage.row else self._in_prose(passage):
                for term in mention.setting | (mention.name or {""}):
                    self._by_term[term].add(mention)
            if not passage.row and RESTATED.search(passage.text):
                said = filter(RESTATED.search, sentences(passage.text))
                self._restated += [(measure_terms(text), {each.year for each in periods_in(text)}) for text in said]

    def dispute(self, series: Series, figure: Figure) -> bool:
        """Say whether a figure has another value that the words of its question do not rule out."""
        name = measure_terms(series.label) - self._owner
        is_comparative = figure is not series.figures[0]
        if name and any(
            name <= said and (is_comparative or figure.period.year in years) for said, years in self._restated
        ):
            return True
        asked = telling_terms(series.measure) - name
        known = asked | name | telling_terms(f"{series.table.heading} {series.section}")
        for other in self._like(name, figure.period, figure.value, series.unit):
            if other.passage.row is None:
                if name <= other.name <= known and ((name and not series.section) or asked & other.name):
                    return True
            elif other.name != name or self._is_elsewhere_in_the_table(series, other):
                continue
            elif not (asked - other.setting and other.setting - known) or _is_close(other, figure.value, series.unit):
                return True
        return False

    def dispute_statement(self, statement: Statement) -> bool:
        name = measure_terms(f"{statement.before} {statement.after}") - self._owner
        by_rarity = sorted(name, key=lambda term: (len(self._by_term[term]), term))
        if not name or any(name <= said and statement.period.year in years for said, years in self._restated):
            return True
        figure = statement.period, statement.value, statement.unit
        if any(by_rarity[0] in other.name and len(other.name - name) <= 1 for other in self._like(name, *figure)):
            return True
        # The same fact is often told twice, in slightly other words.
        retold = self._like(frozenset(by_rarity[:_TELLING_TERMS]), *figure)
        return any(_is_close(other, statement.value, statement.unit) for other in retold)

    def _is_elsewhere_in_the_table(self, series: Series, other: _Mention) -> bool:
        """Its section or its column sets such a cell apart, and the question names those."""
        is_same_table = id(other.passage) in series.table.places
        return is_same_table and bool(series.details) and not RESTATED.search(other.passage.text)

    def _like(self, name: frozenset[str], period: Period, value: Decimal, unit: Unit) -> Iterator[_Mention]:
        """Yield the other values, in a like unit and period, that have all of a name in their own or around it."""
        for other in set.intersection(*sorted((self._by_term[term] for term in name or {""}), key=len)):
            is_then = any(period.may_be(each) for each in other.periods)
            if is_then and _is_like(other, unit) and not _agrees(other.quantity, value, unit):
                yield other

    def _in_row(self, passage: Passage) -> Iterator[_Mention]:
        row = passage.row
        assert row is not None
        down = periods_in(row.label) if len(row.label.split()) < 4 else []
        measure = measure_at(row.unit, 0)[0]
        for cell in row.cells:
            found = find_quantities(cell.text)
            label, column = (cell.column, "") if down else (row.label, cell.column)
            periods = down or periods_in(column) or periods_in(row.section) or periods_in(passage.heading)
            if len(found) == 1 and periods and not A_MOVEMENT.search(column):
                name = measure_terms(without_unit(without_asides(label))) - self._owner
                setting = telling_terms(without_unit(f"{passage.heading} {row.section} {column}")) - self._owner
                quantity = with_table_units(found[0], cell, passage)
                yield _Mention(name, setting - name, periods, quantity, measure.dimension if measure else None, passage)

    def _in_prose(self, passage: Passage) -> Iterator[_Mention]:
        for sentence in sentences(passage.text) if re.search(r"\d", passage.text) else ():
            periods = periods_in(sentence) or self._undated
            for quantity, context in amounts_in_context(sentence) if periods else ():
                if quantity.spelt or (A_MOVEMENT.search(sentence) and _BY.search(sentence[: quantity.start])):
                    continue
                own = [period for period in periods if period.year in context.years] or periods[:1]
                unit = set(terms(measure_at(sentence, quantity.end)[1]))
                name = measure_terms(" ".join(context.near)) - self._owner - unit
                dimension = context.measure.dimension if context.measure else None
                yield _Mention(name, telling_terms(passage.heading), own, quantity, dimension, passage)


def _is_like(other: _Mention, unit: Unit) -> bool:
    measure = measure_at(unit.measure, 0)[0]
    if measure and other.dimension:
        return measure.dimension == other.dimension
    if (unit.currency and other.dimension) or (other.quantity.currency and not unit.currency):
        return False
    return (unit.measure == "%") == bool(other.quantity.unit)


def _sizes(quantity: Quantity, unit: Unit) -> list[tuple[float, float]]:
    """Give a number and its last digit in a unit's scale, for each scale that it may be in."""
    factors = [quantity.scale / unit.scale] if quantity.scale and unit.scale else [1, 1e3, 1e-3, 1e6, 1e-6]
    return [(abs(quantity.value) * factor, quantity.step * factor) for factor in factors]


def _agrees(quantity: Quantity, value: Decimal, unit: Unit) -> bool:
    own_step = float(last_digit(value))
    return any(
        rounds_to(size, float(value), max(step, own_step)) and abs(size / float(value) - 1) < 0.5
        for size, step in _sizes(quantity, unit)
    )


def _is_close(other: _Mention, value: Decimal, unit: Unit) -> bool:
    return abs(_sizes(other.quantity, unit)[0][0] / float(value) - 1) < _CLOSE
