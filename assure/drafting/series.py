"""Reads a table as series: one measure each, with its value in each period."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.documents.cells import is_number
from assure.documents.passages import Passage, TableCell, TableRow
from assure.drafting.drafts import Cell, Dropped, Reason, UnfitError, cell_of
from assure.drafting.owner import without_owner
from assure.drafting.source import SourceFile
from assure.drafting.topics import Table, without_unit
from assure.drafting.units import TableUnits, Unit, plain_value
from assure.nlp.en.drafting.captions import POINTS_ELSEWHERE, Casing, without_asides, without_numbering
from assure.nlp.en.drafting.measures import (
    A_MOVEMENT,
    NOT_AN_OUTCOME,
    RESTATED,
    measure_terms,
    names_a_measure,
    telling_terms,
)
from assure.nlp.en.drafting.periods import Period, find_period, is_shorter_than_a_year, periods_in
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.words import terms

_MOST_WORDS_IN_A_LABEL, _MOST_WORDS_IN_A_COLUMN, _MOST_WORDS = 11, 3, 20
_LEFTOVER = re.compile(
    r"(?:all )?others?\b(?:,? net)?$|sub-?total$|net$|balance\b|thereafter|(?:% |percent(?:age)? )of\b|as a\b", re.I
)
_BROKEN_OFF = re.compile(r"^(?:[a-z(]|Of\b)|(?:\b(?:and|or|of|to|for|from|in|on|the|by|with)|[,&–-])$")
_EMPTY_ROW = re.compile(r"commitments (?:and|&) contingen|^liabilities (?:and|&) ", re.I)
"""Lines of a balance sheet that look like the name of a section."""
_TOTAL = "the total"
_NEGATIVE = re.compile(r"[^\d(]{0,4}[-–−(][^\d]{0,4}\d")


class Figure(NamedTuple):
    period: Period
    value: Decimal
    passage: Passage
    column: str
    """The heading of its cell."""

    @property
    def key(self) -> Cell:
        return cell_of(self.period.year, self.value, self.passage.row.label if self.passage.row else "")


@dataclass(frozen=True, eq=False)
class Series:
    table: Table
    label: str
    """As the table has it, less its unit."""
    section: str
    column: str
    """What its columns' headings say besides the period."""
    name: str
    """The label, as a question gives it."""
    details: Sequence[str]
    """What the question adds from its section and its column."""
    unit: Unit
    figures: Sequence[Figure]
    """The latest first."""

    @cached_property
    def measure(self) -> str:
        """The name with the table's topic: `Europe (retail) in its revenue by region`."""
        topic = self.table.topic or ""
        says_more = set(terms(topic)) - set(terms(" ".join([self.name, *self.details])))
        repeats = re.match(rf"{re.escape(fold(self.label).removeprefix('total '))} (?:by|on|and)\b", fold(topic))
        if self.name == _TOTAL and not self.details and topic:
            return f"its total {topic.removeprefix('total ')}"
        topic = topic if says_more and not repeats else ""
        is_whole = names_a_measure(topic) or self.table.is_a_statement
        details = ", ".join(filter(None, [*self.details, "" if is_whole else topic]))
        return self.name + f" ({details})" * bool(details) + f" in its {topic}" * bool(topic and is_whole)


class _DatedCell(NamedTuple):
    """A cell with its period. In a table whose rows are years, `row` is made from its column."""

    row: TableRow
    cell: TableCell
    period: Period
    column: str
    passage: Passage


def series_in(table: Table, source: SourceFile, dropped: Dropped) -> Iterator[Series]:
    units = TableUnits(table, source.has_scales)
    rows = [each for each in table.rows if each.row and any(is_number(cell.text) for cell in each.row.cells)]
    dated = [_dated_cells(passage, table, source.owner) for passage in rows]
    dropped[Reason.NO_PERIOD] += sum(not cells for cells in dated)
    found = [cell for cells in dated for cell in cells]
    is_regular = len({frozenset(c.period.year for c in some) for some in grouped(found, _column).values()}) == 1
    unsure = _after_their_sections_total(rows)
    for cells in grouped(found, lambda c: (c.row.section, c.row.label, c.column, c.period.span)).values():
        try:
            if id(cells[0].passage) in unsure or not is_regular:
                raise UnfitError(Reason.NEEDS_THE_PAGE)
            yield _series(table, cells, units, source)
        except UnfitError as error:
            dropped[error.reason] += 1


def _dated_cells(passage: Passage, table: Table, owner: str) -> list[_DatedCell]:
    row = passage.row
    assert row is not None
    cells: list[_DatedCell] = []
    if _is_shifted(row):
        return cells
    if (down := _period_of(row.label, table, owner)) and not down[1] and not row.section:
        for cell in (cell for cell in row.cells if not periods_in(cell.column)):
            turned = row.model_copy(update={"label": cell.column})
            cells.append(_DatedCell(turned, TableCell(column="", text=cell.text), down[0], "", passage))
        return cells
    if table.period and not any(periods_in(text) for text in (row.label, row.section, *(c.column for c in row.cells))):
        named = (cell for cell in row.cells if cell.column and not A_MOVEMENT.search(cell.column))
        return [
            _DatedCell(row, cell, table.period, without_unit(without_asides(cell.column)), passage) for cell in named
        ]
    dated = [_DatedCell(row, c, *across, passage) for c in row.cells if (across := _period_of(c.column, table, owner))]
    # Beside an amount, a percentage under the same heading is a share or a change.
    amounts = {each.period for each in dated if "%" not in each.cell.text}
    has_amounts = any(plain_value(c.text) and "%" not in c.text for c in row.cells)
    cells = [c for c in dated if not ("%" in c.cell.text and has_amounts and c.period in amounts and not c.column)]
    return [cell for cell in cells if not any(w.search(cell.column) for w in (A_MOVEMENT, NOT_AN_OUTCOME, RESTATED))]


def _is_shifted(row: TableRow) -> bool:
    """Words under a year, and a figure past the last heading, show that each cell has its neighbour's heading."""
    has_words = any(periods_in(cell.column) and re.match(r"[^\W\d]{3}", cell.text) for cell in row.cells)
    return has_words and not row.cells[-1].column and is_number(row.cells[-1].text)


def _period_of(heading: str, table: Table, owner: str) -> tuple[Period, str] | None:
    heading = without_owner(without_asides(heading), owner)
    found = find_period(without_unit(heading))
    if found and found[0].span == "year" and not found[0].month:
        if table.day and found[0].name.isdigit():
            found = (dated[0], found[1]) if (dated := find_period(f"{table.day} {found[0].name}")) else None
        elif is_shorter_than_a_year(f"{table.heading} {found[1]}"):
            return None
    elif found and found[0].span == "day" and re.search(r"(?i)\bend(?:ed|ing)\b", f"{table.day} {found[1]}"):
        return None
    return found and (found[0], without_unit(found[1]).strip(" ,"))


def _series(table: Table, cells: Sequence[_DatedCell], units: TableUnits, source: SourceFile) -> Series:
    row, column = cells[0].row, cells[0].column
    label, section = (without_numbering(without_unit(without_asides(text))) for text in (row.label, row.section))
    label = re.sub(r"^(?:Less|Add|Plus):? (\w)", lambda first: first[1].upper(), label)
    context = f"{table.topic or ''} {section} {label} {column}"
    if RESTATED.search(context):
        raise UnfitError(Reason.TWO_VALUES)
    if NOT_AN_OUTCOME.search(context):
        raise UnfitError(Reason.NOT_AN_OUTCOME)
    if A_MOVEMENT.search(context) or any(_NEGATIVE.match(each.cell.text) for each in cells):
        raise UnfitError(Reason.SIGN)
    if max(Counter(each.period for each in cells).values()) > 1:
        raise UnfitError(Reason.TWO_VALUES)
    name, details = _name(table, label, section, column, source.casing)
    plain = [(c, value) for c in cells if (value := plain_value(c.cell.text)) and c.period.year <= (source.year or 0)]
    if not plain:
        raise UnfitError(Reason.SIGN)
    found = {units.of(each.row, each.cell) for each, _ in plain}
    if len(found) > 1:
        raise UnfitError(Reason.NO_UNIT)
    figures = sorted(
        (Figure(each.period, value, each.passage, each.cell.column) for each, value in plain), key=_period, reverse=True
    )
    return Series(table, label, section, column, name, details, found.pop(), figures)


def _name(table: Table, label: str, section: str, column: str, casing: Casing) -> tuple[str, list[str]]:
    is_total, is_measure = fold(label) == "total", names_a_measure(label)
    is_measure |= table.lists_indicators and not section and not is_total
    sections = [part for part in section.split(" – ") if not _EMPTY_ROW.search(part)]
    if table.is_a_statement:
        sections = [] if is_measure and (len(measure_terms(label)) > 1 or "total" in fold(label)) else sections[-1:]
    parts = [part for part in sections if telling_terms(part) - telling_terms(label)]
    parts += [column] if set(terms(column)) - set(terms(label)) else []
    has_topic = names_a_measure(table.topic or "") and not table.is_a_statement
    names_it = has_topic or (is_measure if not table.topic else names_a_measure(" ".join([label, *parts])))
    if (
        table.topic is None
        or not names_it
        or (column and not table.topic)
        or len(parts) > 2
        or not all(map(_stands_alone, [label, *parts]))
        or any(map(_LEFTOVER.match, [label, *parts]))
        or len(terms(column)) > min(_MOST_WORDS_IN_A_COLUMN, len(set(terms(column))))
        or len(" ".join([label, *parts, table.topic]).split()) > _MOST_WORDS
    ):
        raise UnfitError(Reason.NEEDS_THE_PAGE)
    is_a_name = not is_measure or (
        has_topic and label.istitle() and " " in label and not names_a_measure(label.split()[-1])
    )
    name = _TOTAL if is_total else f"“{label}”" if is_a_name else casing.in_sentence(label)
    return name, [casing.in_sentence(part) for part in parts]


def _stands_alone(words: str) -> bool:
    has_numbers = any(quantity.kind != "label" and not quantity.spelt for quantity in find_quantities(words))
    return (
        bool(re.search(r"[^\W\d]{2}", words))
        and len(words.split()) <= _MOST_WORDS_IN_A_LABEL
        and words.count("(") == words.count(")")
        and not (has_numbers or _BROKEN_OFF.search(words) or POINTS_ELSEWHERE.search(words))
    )


def _after_their_sections_total(rows: Sequence[Passage]) -> set[int]:
    """Find the rows whose section may have ended above them, and totals that may be of more than their section."""
    unsure, closed = set[int](), set[str]()
    for passage in rows:
        assert passage.row is not None
        section, label = passage.row.section, fold(passage.row.label)
        if section and (section in closed or (label == "total" and passage is rows[-1])):
            unsure.add(id(passage))
        if label.startswith("total"):
            closed.add(section)
    return unsure


def _column(cell: _DatedCell) -> str:
    return cell.column


def _period(figure: Figure) -> Period:
    return figure.period
