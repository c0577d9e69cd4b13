"""Adds rows to a sheet that people may also have written in, without changing a cell of theirs."""

import io
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from openpyxl import load_workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from assure.core.errors import InputError, Problem
from assure.core.files import read_text
from assure.core.folding import fold, is_blank
from assure.datasets.cells import cell_text, safe_cell, workbook_bytes
from assure.datasets.editing import edited_file, escaped
from assure.datasets.files import JSON_LINES, open_grids, selected_tabs
from assure.datasets.forms import new_workbook
from assure.datasets.grid import Grid, heading_words
from assure.datasets.workbook_patching import CellValue, Edits
from assure.plan.inputs import SheetFile

RowValues = dict[str, CellValue]
"""One row to be written, by heading."""

NOTE = "capture_note"
CONTEXTS = "contexts"
REPLACES = "replaces"
"""No column: the text that an entry may take the place of, as when a tester mends a bad paste."""
CONTINUED = tuple(f"response_continued_{number}" for number in range(1, 100))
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

    def require_writable(self) -> None:
        if self.path.suffix.lower() not in (".xlsx", *JSON_LINES, ".csv", ".tsv"):
            cause = f"Rows cannot be written to a `{self.path.suffix}` file."
            raise InputError(Problem(self.path, None, cause, "Name a .csv, .xlsx or .jsonl file in the plan."))

    def count_rows(self) -> int:
        """Count the rows of the longest tab, headings included."""
        return max((len(grid.rows) for grid in self._grids()), default=0)

    def would_be_rewritten(self) -> bool:
        """Whether it is a workbook that needs a new tab. That writes it all anew, and loses its shapes."""
        return self.path.suffix.lower() == ".xlsx" and self._is_begun and self._tab(self._grids()) is None

    def with_entries(self, entries: Sequence[RowValues]) -> bytes:
        """Return the file's bytes with these rows added. Adding a row that is there already changes nothing."""
        suffix = self.path.suffix.lower()
        if suffix in JSON_LINES:
            return self._json_lines(entries)
        grids = self._grids()
        if suffix == ".xlsx":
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
        places = self._places(rows)
        for entry in entries:
            number = self._place(entry, places, rows, len(lines))
            row = rows.get(number, {}) | _cells(entry, {})
            rows[number] = {name: value for name, value in row.items() if value is not None}
            lines[number : number + 1] = [json.dumps(rows[number])]
        return "".join(f"{line}\n" for line in lines).encode(self.settings.encoding or "utf-8")

    def _tab(self, grids: list[Grid]) -> Grid | None:
        tables = [grid for grid in selected_tabs(grids, self.settings) if self._headings(grid)]
        # Among several tabs, such as one a tester, none is the obvious place.
        return next((grid for grid in tables if len(tables) == 1 or grid.sheet == _OWN_TAB), None)

    def _workbook(self, grids: list[Grid], entries: Sequence[RowValues]) -> bytes:
        grid = self._tab(grids)
        edits = self._edits(grid or Grid(self.path, self.path.name), list(map(_in_pieces, entries)))
        if grid:
            return edited_file({grid: edits}, None)
        workbook = load_workbook(self.path) if grids else new_workbook()
        tab = workbook.create_sheet(_OWN_TAB)
        for (row, column), value in edits.items():
            cell, safe = tab.cell(row, column), safe_cell(tab, value)
            cell.value, cell.data_type, cell.quotePrefix = safe.value, safe.data_type, safe.quotePrefix
            if row == 1:
                cell.font, tab.freeze_panes = Font(bold=True), "A2"
                dimension = tab.column_dimensions[get_column_letter(column)]
                dimension.width = _WIDTHS.get(str(value), 15)
                # Later rows take this style, and so stay text when someone edits them.
                dimension.quotePrefix = value == self.kept
        return workbook_bytes(workbook)

    def _headings(self, grid: Grid) -> tuple[int, dict[str, int]] | None:
        """Find the row of headings and the column of each, if the grid has the usual layout of a row a reply."""
        for row in grid.rows[:50]:
            columns = {"_".join(heading_words(text)): column for column, text in row.typed.items()}
            if columns.keys() >= {"question_id", self.kept}:
                return row.number, columns
        return None

    def _edits(self, grid: Grid, entries: Sequence[RowValues]) -> Edits:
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
        places, last_row = self._places(rows), max([top, *rows])
        width = max((max(row.cells) for row in grid.rows), default=0)
        for entry in entries:
            number = self._place(entry, places, rows, last_row + 1)
            last_row, before = max(last_row, number), rows.get(number, {})
            rows[number] = before | (entry := _cells(entry, before))
            for name, value in entry.items():
                if name not in columns:
                    columns[name] = width = width + 1
                    edits[top, width] = name
                if name not in self.keys or not before:
                    edits[number, columns[name]] = value
        return edits

    def _places(self, rows: Mapping[int, RowValues]) -> dict[tuple[str, ...], list[int]]:
        places: dict[tuple[str, ...], list[int]] = {}
        for number, row in rows.items():
            places.setdefault(self._key(row), []).append(number)
        return places

    def _place(
        self, entry: RowValues, places: dict[tuple[str, ...], list[int]], rows: Mapping[int, RowValues], end: int
    ) -> int:
        """Choose an entry's row: the one that waits for it, the one that an earlier capture wrote, or a new one."""
        numbers = places.setdefault(self._key(entry), [])
        for number in numbers:
            row = {name: str(value or "") for name, value in rows[number].items()}
            mark = "captured_at" if "captured_at" in entry else self.kept
            is_same = mark not in entry or row.get(mark) == entry[mark]
            is_free = is_blank(row.get(self.kept, "")) and (not row.get("status") or row.get(NOTE))
            is_replaced = bool(row.get(self.kept)) and str(entry.get(REPLACES) or "").startswith(row[self.kept])
            if is_same or is_free or is_replaced:
                return number
        numbers.append(end)
        return end

    def _key(self, row: RowValues) -> tuple[str, ...]:
        return tuple(fold(str(row.get(name) or "")) for name in self.keys)


def _cells(entry: RowValues, before: RowValues) -> RowValues:
    """What an entry writes. The rest of a long text that it replaces must go too."""
    rest: RowValues = {
        name: None for name in before if REPLACES in entry and name.rpartition("_continued_")[0] in entry
    }
    return rest | {name: value for name, value in entry.items() if name != REPLACES}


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
