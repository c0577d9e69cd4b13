"""Reads a plain table from any sheet, and writes users' text to a workbook safely."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles.cell_style import StyleArray

from assure.core.errors import InputError, Problem
from assure.core.record import Origin
from assure.datasets.cut_values import find_cuts
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import open_grids, selected_tabs
from assure.datasets.grid import Grid, heading_words
from assure.plan.inputs import SheetFile

CELL_LIMIT = 32_767
TRUNCATED = "[truncated]"
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class NamedRow:
    """One row of a table. `row["name"]` is the cell's text as it stands, or "" if it is empty."""

    grid: Grid
    number: int
    columns: Mapping[str, int]
    values: Mapping[str, str]

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    def origin(self, name: str) -> Origin:
        return self.grid.origin(self.number, self.columns.get(name, 1))

    def problem(self, name: str, cause: str, fix: str) -> Problem:
        return self.grid.problem(self.number, self.columns.get(name), cause, fix)


def read_rows(
    path: Path,
    required: Sequence[str],
    optional: Sequence[str] = (),
    *,
    other_names: Mapping[str, Sequence[str]] | None = None,
    home: Path | None = None,
    diagnostics: Diagnostics | None = None,
) -> list[NamedRow]:
    """Read the rows beneath the required headings, from every visible tab that has them.

    Origins are relative to `home`. Each tab that is not read gives a notice in `diagnostics`. The last
    of `required` holds the table's free text, which is checked for a cut at a comma.
    """
    names = {
        heading_words(spelling): name
        for name in (*required, *optional)
        for spelling in (name, *(other_names or {}).get(name, ()))
    }
    settings = SheetFile(file=path.name)
    grids = open_grids(path, home or path.parent, settings)
    tables = {g: rows for g in selected_tabs(grids, settings) if (rows := _named_rows(g, names, required)) is not None}
    if not tables:
        cause = f"No row has the headings {', '.join(required)}."
        raise InputError(Problem(path, None, cause, "Check that it is the right file, and restore its headings."))
    for grid in grids:
        if diagnostics and grid not in tables and len(grid.rows) > 1:
            why = "is hidden" if grid.hidden else f"lacks one of the headings {', '.join(required)}"
            diagnostics.notice("unread_sheet", f"The tab was not read, since it {why}.", f"{grid.file}, {grid.sheet}")
    for grid, rows in tables.items():
        if diagnostics and rows:
            diagnostics.notice_hidden(grid, (row.number for row in rows), rows[0].columns.values())
            diagnostics.problems += _cut_values(grid, rows, rows[0].columns[required[-1]], diagnostics)
    return [row for rows in tables.values() for row in rows]


def _cut_values(grid: Grid, rows: list[NamedRow], column: int, diagnostics: Diagnostics) -> Iterable[Problem]:
    header, *body = grid.rows[-len(rows) - 1 :]
    return diagnostics.likely_cuts(grid, find_cuts(grid, header, body, [column])).values()


def _named_rows(grid: Grid, names: Mapping[tuple[str, ...], str], required: Sequence[str]) -> list[NamedRow] | None:
    for index, header in enumerate(grid.rows[:50]):
        found = [(names.get(heading_words(text)), column) for column, text in header.typed.items()]
        columns = {name: column for name, column in found if name}
        if not columns.keys() >= set(required):
            continue
        if twice := [column for name, column in found if name and columns[name] != column]:
            cause = f"Two columns are headed `{header.text(twice[0])}`, or another name for it."
            raise InputError(grid.problem(header.number, twice[0], cause, "Rename or delete one of them."))
        body = grid.rows[index + 1 :]
        if problems := [problem for row in body if (problem := grid.overflow(row, header))]:
            raise InputError(problems)
        return [NamedRow(grid, row.number, columns, {n: row.text(c) for n, c in columns.items()}) for row in body]
    return None


def cell_text(text: str) -> str:
    """Fit text to a workbook's cell: show control characters as their symbols (␀), and mark where it is cut."""
    visible = _UNWRITABLE.sub(lambda match: chr(0x2400 + ord(match[0])) if match[0] < " " else "\ufffd", text)
    units = visible.encode("utf-16-le")  # Excel counts an emoji as two characters.
    if len(units) <= 2 * CELL_LIMIT:
        return visible
    return units[: 2 * (CELL_LIMIT - len(TRUNCATED))].decode("utf-16-le", "ignore") + TRUNCATED


def safe_cell(sheet: Any, value: Any, style: StyleArray | None = None) -> Cell:
    """Make a cell for `sheet.append`, in an ordinary or a write-only workbook. Text never becomes a formula."""
    if not isinstance(value, str):
        return Cell(sheet, 1, 1, value, style)
    cell = Cell(sheet, 1, 1, cell_text(value) or None, style)
    if value:
        cell.data_type = "s"
    if value.startswith(("=", "+", "-", "@")):
        cell.quotePrefix = True  # It stays text when someone edits the cell, too.
    return cell


def append_row(sheet: Any, values: Iterable[Any]) -> list[Cell]:
    """Add a row of safe cells. In an ordinary workbook they can still be styled afterwards."""
    cells = [safe_cell(sheet, value) for value in values]
    sheet.append(cells)
    return cells


def workbook_bytes(workbook: Workbook) -> bytes:
    buffer = io.BytesIO()
    workbook.save(buffer)
    return buffer.getvalue()
