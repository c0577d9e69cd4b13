"""Gathers a tab's cells in the same way, whatever the workbook's format."""

import re
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from pathlib import Path
from zipfile import ZipFile

from assure.core.folding import is_blank
from assure.datasets import limits
from assure.datasets.grid import Grid, SheetCell, SheetRow
from assure.datasets.workbooks.number_formats import number_as_shown


@dataclass
class Tab:
    """Rows and columns are counted from 1."""

    path: Path
    title: str
    hidden: bool
    cells: dict[int, dict[int, SheetCell]] = field(default_factory=dict)
    merged: list[tuple[range, range]] = field(default_factory=list)
    """The rows and the columns of each merged range."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)

    def put(self, row: int, column: int, cell: SheetCell) -> None:
        if is_blank(cell.text):
            self.cells.get(row, {}).pop(column, None)
            return
        if row not in self.cells:
            self.refuse_over(limits.ROWS, len(self.cells) + 1, "rows")
        self.cells.setdefault(row, {})[column] = cell

    def hide_columns(self, first: int, last: int) -> None:
        self.hidden_columns.update(range(max(first, 1), min(last, limits.COLUMNS) + 1))

    def refuse_over(self, limit: int, amount: int, what: str) -> None:
        limits.refuse_over(limit, amount, what, self.path, f"sheet {self.title}")

    def grid(self, file: str) -> Grid:
        self._repeat_merged()
        rows = [SheetRow(number, dict(sorted(row.items()))) for number, row in sorted(self.cells.items()) if row]
        return Grid(self.path, file, rows, self.title, self.hidden, self.hidden_rows, self.hidden_columns)

    def _repeat_merged(self) -> None:
        last_column = max((column for row in self.cells.values() for column in row), default=0)
        last_row, size = max(self.cells, default=0), 0
        for rows, columns in self.merged:
            if first := self.cells.get(rows.start, {}).get(columns.start):
                rows, columns = rows[: last_row + 1 - rows.start], columns[: last_column + 1 - columns.start]
                size += len(rows) * len(columns)
                self.refuse_over(limits.CELLS, size, "merged cells")
                for number in rows:
                    self.cells.setdefault(number, {}).update(dict.fromkeys(columns, replace(first, merged=True)))
                self.cells[rows.start][columns.start] = first


def cell_of(value: object, number_format: str) -> SheetCell:
    """`number_format` is written as Excel writes one."""
    if isinstance(value, bool):
        return SheetCell(str(value).upper())
    if isinstance(value, int | float):
        return SheetCell(number_as_shown(value, number_format), "number")
    if isinstance(value, date) and re.fullmatch(r"y+(;@)?", number_format, re.I):
        return SheetCell(str(value.year), "number")
    if isinstance(value, datetime):
        return SheetCell(value.isoformat(" ", "seconds").removesuffix(" 00:00:00"), "date")
    if isinstance(value, date | time | timedelta):
        return SheetCell(str(value), "date")
    return SheetCell("" if value is None else str(value))


def refuse_large_archive(path: Path) -> None:
    with ZipFile(path) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
    limits.refuse_over(limits.UNPACKED_BYTES, unpacked, "bytes when unpacked", path)
