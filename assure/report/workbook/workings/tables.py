"""Sheets of workings, filled cell by cell, and the references that formulas make to them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from xlsxwriter.utility import quote_sheetname, xl_col_to_name

from assure.report.workbook.formulas import Formula, absolute, all_of, if_error, when
from assure.report.workbook.sheets import FIRST_ROW, Sheet, Style, Styled, plain
from assure.report.workbook.titles import WORKINGS

TOLERANCE = 1e-6
AGREES = "Agrees"
_WIDTH = 16


class Table:
    """A column is added when it is first written to. Rows are numbered from 0."""

    def __init__(self, name: str, purpose: str, columns: dict[str, int], frozen_columns: int) -> None:
        self._sheet = Sheet(name, purpose, dict(columns), [], frozen_columns=frozen_columns)
        self._prefix = f"{quote_sheetname(name)}!"
        self._own_cells = re.compile(re.escape(self._prefix) + r"([$A-Z0-9:]+)")
        self._letters: dict[str, str] = {heading: xl_col_to_name(index) for index, heading in enumerate(columns)}
        self._rows: list[dict[str, Any]] = []

    def __len__(self) -> int:
        return len(self._rows)

    def add_row(self, *cells: Any) -> int:
        self._rows.append(dict(zip(self._letters, cells, strict=False)))
        return len(self._rows) - 1

    def has(self, row: int, heading: str) -> bool:
        return heading in self._rows[row]

    def put(self, row: int, heading: str, value: Any, style: Style = "text") -> Formula:
        """Fill a cell, and return a reference to it."""
        if isinstance(value, Formula):
            value = Formula(self._localised(value.text), value.value)
        self._letter(heading)
        self._rows[row][heading] = Styled(value, style)
        return self.cell(row, heading)

    def cell(self, row: int, heading: str) -> Formula:
        return Formula(f"{self._prefix}${self._letter(heading)}${row + FIRST_ROW}", plain(self._rows[row].get(heading)))

    def cells(self, rows: Sequence[int], heading: str) -> Formula:
        """Refer to a column from the first of these rows to the last."""
        letter, first, last = self._letter(heading), rows[0], rows[-1]
        values = [plain(row.get(heading)) for row in self._rows[first : last + 1]]
        return Formula(f"{self._prefix}${letter}${first + FIRST_ROW}:${letter}${last + FIRST_ROW}", values)

    def column(self, heading: str) -> Formula:
        return self.cells(range(len(self)), heading)

    def sheet(self, **settings: Any) -> Sheet:
        rows = [[row.get(heading) for heading in self._letters] for row in self._rows]
        return replace(self._sheet, rows=rows, **settings)

    def _letter(self, heading: str) -> str:
        if heading not in self._letters:
            self._letters[heading], self._sheet.columns[heading] = xl_col_to_name(len(self._letters)), _WIDTH
        return self._letters[heading]

    def _localised(self, text: str) -> str:
        """Refer to this sheet's own cells as a person would, so that they move with their row if it is sorted."""
        return self._own_cells.sub(lambda found: found[1].replace("$", ""), text)


def workings(name: str, purpose: str, columns: dict[str, int], frozen_columns: int) -> Table:
    return Table(f"{WORKINGS} {name}", purpose, columns, frozen_columns)


def agreement(*pairs: tuple[Formula, Formula]) -> Formula:
    """Say whether each of our values is the same as its formula's. Where we have none, the formula must be blank."""
    same = (live.equals("") if ours.value is None else _is_near(ours, live) for ours, live in pairs)
    return if_error(when(all_of(*same), "yes", "no"), "no")


def _is_near(ours: Formula, live: Formula) -> Formula:
    return absolute(ours - live) < TOLERANCE
