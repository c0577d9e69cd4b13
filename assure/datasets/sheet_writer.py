"""Adds rows to a sheet that people may also have written in, without changing a cell of theirs."""

import io
import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from assure.core.errors import InputError, Problem
from assure.core.files import read_text
from assure.datasets.cells import cell_text, safe_cell, workbook_bytes
from assure.datasets.csv_formulas import MARK, with_apostrophe
from assure.datasets.editing import edited_file, escaped
from assure.datasets.files import JSON_LINES, open_grids, selected_tabs
from assure.datasets.forms import new_workbook
from assure.datasets.grid import Grid, heading_words
from assure.datasets.row_placing import NOTE, REPLACES, RowPlacer, RowValues
from assure.datasets.workbook_patching import Edits, patched_workbook, taken_cells
from assure.plan.inputs import SheetFile

__all__ = ["CONTEXTS", "CONTINUED", "NOTE", "REPLACES", "RowValues", "SheetWriter"]

CONTEXTS = "contexts"
CONTINUED = tuple(f"response_continued_{number}" for number in range(1, 100))
_TEXT_FILES = (*JSON_LINES, ".csv", ".tsv")
_OWN_TAB = "Captured"
_WIDTHS = {"response": 90, "message": 60, "question": 60, "paraphrase": 60, NOTE: 40, "captured_at": 26, "document": 20}
_PIECE_LENGTH = 16_000  # It fits a cell even if it is all emoji, which Excel counts twice.


@dataclass(frozen=True)
class SheetWriter:
    path: Path
    keys: Sequence[str]
    """The headings that tell one row from another."""
    settings: SheetFile
    kept: str = "response"
    """The heading under which text is never replaced."""

    @property
    def is_workbook(self) -> bool:
        """Whether a workbook is there already."""
        return self._is_begun and self.path.suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods")

    def require_writable(self) -> None:
        if not (self.is_workbook or self.path.suffix.lower() in (".xlsx", *_TEXT_FILES)):
            cause = f"Rows cannot be written to a `{self.path.suffix}` file."
            raise InputError(Problem(self.path, None, cause, "Name an .xlsx, .csv or .jsonl file in the plan."))

    def count_rows(self) -> int:
        """Count the rows of the longest tab, headings included."""
        return max((len(grid.rows) for grid in self._grids()), default=0)

    def with_entries(self, entries: Sequence[RowValues]) -> bytes:
        """Return the file's bytes with these rows added. Adding a row that is there already changes nothing."""
        suffix = self.path.suffix.lower()
        if suffix in JSON_LINES:
            return self._json_lines(entries)
        grids = self._grids()
        if suffix not in _TEXT_FILES:
            return self._workbook(grids, entries)
        grid = grids[0] if grids else Grid(self.path, self.path.name, separator="\t" if suffix == ".tsv" else ",")
        return edited_file({grid: self._edits(grid, entries)}, self.settings.encoding)

    @property
    def _is_begun(self) -> bool:
        return self.path.is_file() and self.path.stat().st_size > 0

    def _grids(self) -> list[Grid]:
        return open_grids(self.path, self.path.parent, self.settings) if self._is_begun else []

    def _json_lines(self, entries: Sequence[RowValues]) -> bytes:
        text = read_text(self.path, self.settings.encoding).content.removeprefix("\ufeff") if self._is_begun else ""
        lines = [line.removesuffix("\n") for line in io.StringIO(text, newline=None)]
        rows = {number: json.loads(line) for number, line in enumerate(lines) if line.strip()}
        placer = RowPlacer(rows, len(lines) - 1, self.keys, self.kept)
        for entry in entries:
            number = placer.place(entry)
            row = rows.get(number, {}) | _cells(entry, {})
            rows[number] = {name: value for name, value in row.items() if value is not None}
            lines[number : number + 1] = [json.dumps(rows[number])]
        return "".join(f"{line}\n" for line in lines).encode(self.settings.encoding or "utf-8")

    def _tab(self, grids: list[Grid]) -> Grid | None:
        tables = [grid for grid in selected_tabs(grids, self.settings) if self._headings(grid)]
        # Among several tabs, such as one a tester, none is the obvious place.
        return next((grid for grid in tables if len(tables) == 1 or grid.sheet == _OWN_TAB), None)

    def _workbook(self, grids: list[Grid], entries: Sequence[RowValues]) -> bytes:
        grid, entries = self._tab(grids), list(map(_in_pieces, entries))
        if grid:
            return edited_file({grid: self._edits(grid, entries, taken_cells(self.path, grid.sheet or ""))}, None)
        edits = self._edits(Grid(self.path, self.path.name), entries)
        widths = {column: _WIDTHS.get(str(name), 15) for (row, column), name in edits.items() if row == 1}
        if grids:
            fitted = {place: cell_text(value) if isinstance(value, str) else value for place, value in edits.items()}
            return patched_workbook(self.path, {_OWN_TAB: fitted}, widths)
        workbook = new_workbook()
        tab = workbook.create_sheet(_OWN_TAB)
        for (row, column), value in edits.items():
            cell, safe = tab.cell(row, column), safe_cell(tab, value)
            cell.value, cell.data_type, cell.quotePrefix = safe.value, safe.data_type, safe.quotePrefix
            if row == 1:
                cell.font, tab.freeze_panes = Font(bold=True), "A2"
                dimension = tab.column_dimensions[get_column_letter(column)]
                # Later rows take this style, and so stay text when someone edits them.
                dimension.width, dimension.quotePrefix = widths[column], value == self.kept
        return workbook_bytes(workbook)

    def _headings(self, grid: Grid) -> tuple[int, dict[str, int]] | None:
        """Find the row of headings and the column of each, if the grid has the usual layout of a row a reply."""
        for row in grid.rows[:50]:
            columns = {"_".join(heading_words(text)): column for column, text in row.typed.items()}
            if columns.keys() >= {"question_id", self.kept}:
                return row.number, columns
        return None

    def _edits(self, grid: Grid, entries: Sequence[RowValues], taken: Collection[tuple[int, int]] = ()) -> Edits:
        found = self._headings(grid)
        if grid.rows and not found:
            cause = f"It has no headings `question_id` and `{self.kept}`, so rows cannot be added to it."
            raise InputError(Problem(self.path, None, cause, "Name a new file in the plan."))
        top, columns = found or (1, {})
        rows: dict[int, RowValues] = {
            row.number: {name: row.text(column) for name, column in columns.items()}
            for row in grid.rows
            if row.number > top
        }
        edits: Edits = {}
        placer = RowPlacer(
            rows, max([top, *rows]), self.keys, self.kept, lambda number, name: (number, columns.get(name)) in taken
        )
        width = max([0, *(max(row.cells) for row in grid.rows), *(column for row, column in taken if row >= top)])
        for entry in entries:
            before = rows.get(number := placer.place(entry), {})
            rows[number] = before | (entry := _cells(entry, before))
            for name, value in (_not_to_be_run(entry) if grid.separator else entry).items():
                if name not in columns:
                    columns[name] = width = width + 1
                    edits[top, width] = name
                if (name not in self.keys or not before) and (value is not None or before.get(name)):
                    edits[number, columns[name]] = value
        return edits


def _cells(entry: RowValues, before: RowValues) -> RowValues:
    """What an entry writes. The rest of a long text that it replaces must go too."""
    rest: RowValues = {
        name: None for name in before if REPLACES in entry and name.rpartition("_continued_")[0] in entry
    }
    return rest | {name: value for name, value in entry.items() if name != REPLACES}


def _not_to_be_run(entry: RowValues) -> RowValues:
    safe = {name: with_apostrophe(value) if isinstance(value, str) else value for name, value in entry.items()}
    return entry if safe == entry else safe | {MARK: "yes"}


def _in_pieces(entry: RowValues) -> RowValues:
    """Escape an entry for a workbook, and spread a response or contexts too long for a cell over further columns."""
    cells = {
        name: escaped(value) if isinstance(value, str) and name != REPLACES else value for name, value in entry.items()
    }
    for name in ("response", CONTEXTS):
        if cell_text(text := str(cells.get(name) or "")) != text:
            cells |= {f"{name}_continued_{n}" if n else name: piece for n, piece in enumerate(_pieces(text))}
    return cells


def _pieces(text: str) -> list[str]:
    pieces = [""]
    for character in re.findall(r"_x[0-9A-F]{4}_|.", text, re.S):
        if len(pieces[-1]) >= _PIECE_LENGTH:
            pieces.append("")
        pieces[-1] += character
    return pieces
