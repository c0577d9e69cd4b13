"""Turning a grid into rows that keep their label, section, column headings and unit."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from assure.sources import headings
from assure.sources.blocks import Grid, GridCell, GridRow, Paragraph
from assure.sources.cells import is_figure, is_unit, is_year, join_fragments, stated_unit
from assure.sources.passages import Cell, TableRow

_LONGEST_HEADING = 160
_TABLE_NUMBER = re.compile(r"table [\d.]+", re.I)


class Fact(NamedTuple):
    """A row of the body."""

    row: TableRow
    source: str
    title: str
    """What the table's own first lines say of it."""


@dataclass
class _Header:
    rows: list[list[GridCell]] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    unit: str = ""


def read_grid(grid: Grid, number: int, unit: str) -> Iterator[Fact | Paragraph]:
    """Yield every row: a fact for each of the body, and the rest as text. `unit` is what the caption states."""
    rows = [replace(row, cells=join_fragments(row.cells)) for row in grid.rows if row.cells]
    runs = [
        list(run) for _, run in groupby(zip(rows, _in_body(rows, grid.stub), strict=True), key=lambda pair: pair[1])
    ]
    header, section = _Header(unit=unit), ""
    for index, run in enumerate(runs):
        lines = [row for row, _ in run]
        if run[0][1]:
            yield from _facts(lines, grid.stub, header, section, number)
            continue
        yield from (Paragraph(row.source) for row in lines if row.source)
        if index + 1 < len(runs):
            body = [row for row, _ in runs[index + 1]]
            header, section = _read_interlude(lines, body, grid.stub, header, is_first=index == 0)


def spell_out(row: TableRow) -> str:
    """Such as `Revenue (S$ million): 2024: 1,284.6; 2023: 1,150.2`."""
    name = " – ".join(part for part in (row.section, row.label) if part)
    name = f"{name} ({row.unit})".strip() if row.unit else name
    cells = "; ".join(f"{cell.column}: {cell.text}" if cell.column else cell.text for cell in row.cells)
    return f"{name}: {cells}" if name else cells


def _in_body(rows: list[GridRow], stub: float | None) -> list[bool]:
    has_figures = [not row.is_header and any(is_figure(cell.text) for cell in _split(row, stub)[1]) for row in rows]
    if sum(has_figures) * 3 < sum(len(row.cells) > 1 for row in rows) or not any(has_figures):
        return _in_body_of_words(rows)
    first = has_figures.index(True)
    return [
        has_figures[index] or (_is_worded_row(row, stub) and (index > first or any(r.is_header for r in rows[:index])))
        for index, row in enumerate(rows)
    ]


def _in_body_of_words(rows: list[GridRow]) -> list[bool]:
    """With no figures to tell them apart, the header is what the format marks, or else a first row of short cells."""
    body = [len(row.cells) > 1 and not row.is_header for row in rows]
    if sum(body) > 1 and not any(row.is_header for row in rows):
        first = body.index(True)
        body[first] = any(len(cell.text.split()) > 6 or is_figure(cell.text) for cell in rows[first].cells)
    return body


def _is_worded_row(row: GridRow, stub: float | None) -> bool:
    """Among figures, a row such as `Assured | Yes | No`, and not the header of a further table."""
    label, values = _split(row, stub)
    if row.is_header or not label or not values or is_unit(label):
        return False
    if stub is None:
        return len(values) == 1 and len(values[0].text.split()) > 6
    return sum(is_year(cell.text) for cell in values) < 2


def _split(row: GridRow, stub: float | None) -> tuple[str, list[GridCell]]:
    """A row's label and its other cells."""
    first = row.cells[0]
    is_label = not is_figure(first.text) if stub is None else first.left < stub
    return (first.text, row.cells[1:]) if is_label else ("", row.cells)


def _read_interlude(
    lines: list[GridRow], body: list[GridRow], stub: float | None, previous: _Header, *, is_first: bool
) -> tuple[_Header, str]:
    """Read the rows above a run of the body: column headings, a title, a unit, the name of a section."""
    width = Counter(len(_split(row, stub)[1]) for row in body).most_common(1)[0][0]
    parts = [_split_header(row, stub, width, lines[index + 1 :], is_first) for index, row in enumerate(lines)]
    last = max((index for index, (_, cells) in enumerate(parts) if cells), default=-1)
    header = _Header(unit=previous.unit) if last >= 0 else replace(previous)
    sections = []
    for index, (corner, cells) in enumerate(parts):
        if len(cells) == 1 and is_unit(cells[0].text) and (stub is None or cells[0].text.startswith("(")):
            header.unit = stated_unit(cells[0].text)
        elif cells:
            header.rows.append(cells)
        if is_unit(corner) or index <= last:
            header.unit = stated_unit(corner) or header.unit
        if corner and not is_unit(corner) and len(corner) <= _LONGEST_HEADING:
            (header.titles if index <= last else sections).append(corner.rstrip(":"))
    if stub is None:
        header.titles = header.titles + _unshared(header.rows, width) if last >= 0 else header.titles
    return header, " – ".join(sections[-2:])


def _split_header(
    row: GridRow, stub: float | None, width: int, later: list[GridRow], is_first: bool
) -> tuple[str, list[GridCell]]:
    """A header row's corner and its column headings."""
    first = row.cells[0].text
    if _TABLE_NUMBER.fullmatch(first):
        return " ".join(cell.text for cell in row.cells), []
    if stub is not None:
        return _split(row, stub)
    if len(row.cells) > 1:
        has_corner = is_unit(first) or (len(row.cells) == width + 1 and not is_year(first))
        has_corner |= not any(map(str.isdigit, first)) and all(is_year(cell.text) for cell in row.cells[1:])
        return (first, row.cells[1:]) if has_corner else ("", row.cells)
    names_period = any(map(str.isdigit, first)) or " ended" in first.lower()
    is_over_columns = any(len(row.cells) > 1 for row in later) or (is_first and width == 1)
    return ("", row.cells) if names_period and is_over_columns else (first, [])


def _unshared(header: list[list[GridCell]], width: int) -> list[str]:
    """The headings that could not be given to a column. They still describe the table."""
    shared = " ".join(headings.by_count(header, [GridCell("")] * width))
    return [cell.text for row in header for cell in row if cell.text not in shared]


def _facts(lines: list[GridRow], stub: float | None, header: _Header, section: str, number: int) -> Iterator[Fact]:
    headings_over = headings.by_count if stub is None else headings.by_place
    for line in lines:
        label, values = _split(line, stub)
        columns = headings_over(header.rows, values)
        cells = [Cell(column=column, text=value.text) for column, value in zip(columns, values, strict=True)]
        row = TableRow(table=number, label=label.rstrip(":"), section=section, unit=header.unit, cells=cells)
        yield Fact(row, line.source, ", ".join(header.titles))
        if label.lower().startswith("total") and section.lower().split(" – ")[-1] in label.lower():
            section = ""
