"""Turns a table into rows that keep their label, section, column headings and unit."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from assure.core.folding import fold_case
from assure.documents import headings
from assure.documents.blocks import GridCell, GridRow, Paragraph, TableGrid
from assure.documents.body_rows import in_body, split_row
from assure.documents.cells import (
    is_no_heading,
    is_number,
    is_period,
    is_unit,
    is_year,
    join_fragments,
    with_plain_numerals,
)
from assure.documents.lists import shorten
from assure.documents.passages import TableCell, TableRow
from assure.documents.prose import MOST_WORDS, cut
from assure.documents.units import is_a_count, is_only_a_unit, stated_unit
from assure.nlp.numerals import YEAR

_LONGEST_NAME = 160
_MOST_CELLS = 20
_TABLE_NUMBER = re.compile(r"table [\d.]+", re.I)
_BEFORE_THE_YEAR = re.compile(rf"(\S+ .+?) {YEAR}\b")
_UNIT_COLUMN = re.compile(
    r"(?:^|\b(?:reporting|measurement|measuring) |\d )units?(?: of measure(?:ment)?)?$|\buom$", re.I
)
_TOTAL = re.compile(r"(?:sub-?)?total|net\b|gross\b", re.I)
_OPENS_A_SUM = re.compile(r"\b(?:balance|loss|income|earnings|profit)\b", re.I)
_PART_OF_ROW_ABOVE = re.compile(r"[-–—•] ?\D|(?:of which|of these|of that|thereof)\b", re.I)


class BodyRow(NamedTuple):
    """A row of a table's body, with its source text."""

    row: TableRow
    source: str
    title: str
    """What the table's own first lines say of it."""


def read_grid(grid: TableGrid, number: int, unit: str) -> Iterator[BodyRow | Paragraph]:
    """Yield each row of the body as a `BodyRow`, and the other rows as text. `unit` is what the caption states."""
    rows = [replace(row, cells=join_fragments([cell for cell in row.cells if cell.text])) for row in grid.rows]
    yield from (Paragraph(row.source) for row in rows if not row.cells and any(map(str.isalnum, row.source)))
    rows = with_plain_numerals([row for row in rows if row.cells])
    flagged = zip(in_body(rows, grid), rows, strict=True)
    runs = [(is_body, [row for _, row in run]) for is_body, run in groupby(flagged, key=lambda pair: pair[0])]
    reader = _TableParser(grid, number, unit)
    for index, (is_body, run) in enumerate(runs):
        if is_body:
            for row in map(reader.body_row, run, [*run[1:], None]):
                yield from _in_parts(row)
            continue
        yield from (Paragraph(row.source) for row in run if row.source)
        if index + 1 < len(runs):
            reader.read_rows_above(run, body=runs[index + 1][1])


def _in_parts(whole: BodyRow) -> Iterator[BodyRow | Paragraph]:
    """Cut a row that is too long for one passage. Each part of a cell keeps the label and its headings."""
    row, label = whole.row, shorten(whole.row.label)
    if len(whole.source.split()) - whole.source.count("|") <= 2 * MOST_WORDS:
        yield whole
        return
    if label != row.label:
        yield Paragraph(row.label)
    # Figures stay together, since each is judged beside its neighbours.
    short = [cell for cell in row.cells if not is_no_heading(cell.text) or is_number(cell.text)]
    groups = [short[start : start + _MOST_CELLS] for start in range(0, len(short), _MOST_CELLS)]
    prose = (cell for cell in row.cells if cell not in short)
    groups += [[TableCell(column=cell.column, text=part.source)] for cell in prose for part in cut(cell.text)]
    for cells in groups:
        quote = " ".join(cell.text for cell in cells)
        yield BodyRow(row.model_copy(update={"label": label, "cells": cells}), quote, whole.title)


def spell_out(row: TableRow) -> str:
    """Write a row as text, such as `Revenue (S$ million): 2024: 1,284.6; 2023: 1,150.2`.

    A period that all the columns share is written once.
    """
    name = " – ".join(part for part in (row.section, row.label) if part)
    name = f"{name} ({row.unit})".strip() if row.unit not in map(stated_unit, ("", row.section, row.label)) else name
    shared = _shared_period([cell.column for cell in row.cells]) if name else ""
    name += f", {shared.rstrip(',')}" if shared else ""
    cells = "; ".join(_named(cell.column.removeprefix(shared).lstrip(), cell.text) for cell in row.cells)
    return _named(name, cells)


def _named(name: str, text: str) -> str:
    return f"{name}: {text}" if name else text


def _shared_period(columns: list[str]) -> str:
    """Find the words that every column's heading has before its year, such as `Year ended December 31,`."""
    starts = {match[1] if (match := _BEFORE_THE_YEAR.match(column)) else "" for column in columns}
    return starts.pop() if len(starts) == 1 < len(columns) else ""


@dataclass
class _Section:
    name: str
    left: float
    has_indented_rows: bool = False


@dataclass
class _Whole:
    """A row that the rows under it may break down."""

    label: GridCell
    unit: str
    """Its own, from its label or the column of units."""
    may_indent: bool
    """Unset for a closing total or an opening balance. What is indented under those is no part of them."""
    has_parts: bool = False

    def takes(self, row: GridRow, following: GridRow | None) -> bool:
        """Take a row as a part if it says so or is indented. Accounts indent their totals too, but one at a time."""
        label = row.cells[0]
        is_marked = _PART_OF_ROW_ABOVE.match(label.text) and not _PART_OF_ROW_ABOVE.match(self.label.text)
        has_sibling = following and abs(following.cells[0].left - label.left) < 1 and not _TOTAL.match(following.source)
        is_indented = self.may_indent and label.left > self.label.left + 2 and not _TOTAL.match(label.text)
        self.has_parts = bool(is_marked or (is_indented and (self.unit or self.has_parts or has_sibling)))
        return self.has_parts


@dataclass
class _TableParser:
    """Parses one table from the top, and keeps the headings, unit and sections that are in force."""

    grid: TableGrid
    number: int
    unit: str
    header: list[list[GridCell]] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    sections: list[_Section] = field(default_factory=list)
    whole: _Whole | None = None

    def body_row(self, line: GridRow, following: GridRow | None) -> BodyRow:
        label, values = split_row(line, self.grid)
        columns = (headings.by_count if self.grid.stub is None else headings.by_place)(self.header, values)
        cells = [TableCell(column=column, text=value.text) for column, value in zip(columns, values, strict=True)]
        unit_cell = _unit_cell(cells)
        own_unit = unit_cell.text if unit_cell else stated_unit(label)
        before = [section.name for section in self.sections]
        sections = self._sections_of(line.cells[0])
        # A total is in the unit of the section that it closes.
        units = [own_unit, *map(stated_unit, reversed(before if _TOTAL.match(label) else sections)), self.unit]
        if label and self.whole and not is_number(self.whole.label.text) and self.whole.takes(line, following):
            sections.append(self.whole.label.text.rstrip(":"))
            units.insert(1, self.whole.unit)
        else:
            sums_rows_above = _TOTAL.match(label) and self.whole and not self.whole.has_parts and not own_unit
            opens_a_sum = is_period(label) or (_OPENS_A_SUM.search(label) and not own_unit)
            self.whole = _Whole(line.cells[0], own_unit, may_indent=not (sums_rows_above or opens_a_sum))
        row = TableRow(
            table=self.number,
            label=label.rstrip(":").removeprefix("– "),
            section=" – ".join(sections[-2:]),
            unit=next(filter(None, units), ""),
            cells=[cell for cell in cells if cell is not unit_cell],
        )
        return BodyRow(row, line.source, ", ".join(self.titles))

    def read_rows_above(self, lines: list[GridRow], body: list[GridRow]) -> None:
        """Take in what stands above a run of the body: column headings, a title, a unit, the name of a section."""
        width = Counter(len(split_row(row, self.grid)[1]) for row in body).most_common(1)[0][0]
        parts = [self._split_header(row, width, lines[index + 1 :]) for index, row in enumerate(lines)]
        rows = {index: cells for index, (_, cells) in enumerate(parts) if cells and not _is_unit_row(cells)}
        names = {index: corner.rstrip(":–- ") for index, (corner, _) in enumerate(parts) if _is_name(corner)}
        for index, (corner, cells) in enumerate(parts):
            # A section's unit is for its own rows only.
            is_section = index in names and index > max(rows, default=-1)
            text = cells[0].text if _is_unit_row(cells) else "" if is_section else corner
            self.unit = stated_unit(text) or self.unit
        self.whole = None
        if rows:
            self._replace_header(list(rows.values()), [name for n, name in names.items() if n <= max(rows)], width)
        self._open([_Section(name, lines[n].cells[0].left) for n, name in names.items() if n > max(rows, default=-1)])

    def _split_header(self, row: GridRow, width: int, later: list[GridRow]) -> tuple[str, list[GridCell]]:
        """Split a header row into its corner and its column headings."""
        first, others = row.cells[0].text, row.cells[1:]
        if _TABLE_NUMBER.fullmatch(first):
            return " ".join(cell.text for cell in row.cells), []
        if self.grid.stub is not None:
            return split_row(row, self.grid)
        if others:
            is_corner = is_unit(first) or (len(others) == width and not is_year(first))
            is_corner |= not any(map(str.isdigit, first)) and all(is_year(cell.text) for cell in others)
            return (first, others) if is_corner else ("", row.cells)
        is_over_columns = any(len(row.cells) > 1 for row in later) or (width == 1 and not self.header)
        return ("", row.cells) if is_period(first) and is_over_columns else (first, [])

    def _replace_header(self, rows: list[list[GridCell]], titles: list[str], width: int) -> None:
        self.sections = []
        if self.header and len(rows) == len(rows[0]) == 1 and self.grid.stub is not None:
            # A lone heading further down, such as another year, takes the place of the one over all the columns.
            self.header = rows + [row for index, row in enumerate(self.header) if index or len(row) > 1]
            return
        self.header, self.titles = rows, list(dict.fromkeys(titles))
        if self.grid.stub is None:
            shared_out = " ".join(headings.by_count(rows, [GridCell("")] * width))
            self.titles += [cell.text for row in rows for cell in row if cell.text not in shared_out]

    def _open(self, sections: list[_Section]) -> None:
        if sections:
            self.sections = [outer for outer in self.sections if outer.left < sections[0].left - 1] + sections

    def _sections_of(self, label: GridCell) -> list[str]:
        """Name a row's sections, outermost first. One ends with its total, or where its rows stop being indented."""
        is_total = fold_case(label.text).startswith("total")
        while self.sections and self.sections[-1].has_indented_rows and label.left <= self.sections[-1].left + 1:
            self.sections.pop()
            is_total = False
        for section in self.sections:
            section.has_indented_rows |= label.left > section.left + 1
        names = [section.name for section in self.sections]
        if is_total and self.sections and not self.sections[-1].has_indented_rows:
            self.sections.pop()
        return names


def _unit_cell(cells: list[TableCell]) -> TableCell | None:
    """Find the cell that gives a row's unit: under a heading such as "Unit", or a bare unit beside the figures."""
    for cell in cells if len(cells) > 1 else []:
        if _UNIT_COLUMN.search(cell.column) and (not is_number(cell.text) or cell.column.lower() == "unit"):
            return cell
    if any(is_number(cell.text) and not cell.text[-1].isalpha() for cell in cells):
        undated = (cell for cell in cells if not is_period(cell.column))
        return next((cell for cell in undated if is_only_a_unit(cell.text) or is_a_count(cell.text)), None)
    return None


def _is_unit_row(cells: list[GridCell]) -> bool:
    return len(cells) == 1 and is_only_a_unit(cells[0].text) and cells[0].text[0] in "(["


def _is_name(corner: str) -> bool:
    return 0 < len(corner) <= _LONGEST_NAME and not is_only_a_unit(corner)
