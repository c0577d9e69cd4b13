"""Chooses the row of a sheet that each new entry goes to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assure.core.folding import fold, is_blank
from assure.core.grouping import grouped
from assure.datasets.workbook_patching import CellValue

RowValues = dict[str, CellValue]
"""One row to be written, by heading."""

NOTE = "capture_note"
REPLACES = "replaces"
"""No column: the text that an entry may take the place of, as when a tester mends a bad paste."""


@dataclass
class RowPlacer:
    rows: dict[int, RowValues]
    """By number. The caller keeps them up to date."""
    last_row: int
    keys: Sequence[str]
    kept: str
    is_taken: Callable[[int, str], bool] = lambda number, heading: False
    """Whether a cell cannot take a value, though it may look empty."""

    def __post_init__(self) -> None:
        self._numbers = grouped(self.rows, lambda number: self._key(self.rows[number]))

    def place(self, entry: RowValues) -> int:
        """Choose the row that waits for an entry, the one that an earlier capture wrote, or a new one."""
        numbers = self._numbers[self._key(entry)]
        filled = [name for name, value in entry.items() if value is not None]
        for number in numbers:
            is_blocked = any(self.is_taken(number, name) for name in filled if name not in self.keys)
            if not is_blocked and self._fits(
                entry, {name: str(text or "") for name, text in self.rows[number].items()}
            ):
                return number
        self.last_row += 1
        while any(self.is_taken(self.last_row, name) for name in filled):
            self.last_row += 1
        numbers.append(self.last_row)
        return self.last_row

    def _fits(self, entry: RowValues, row: dict[str, str]) -> bool:
        mark = "captured_at" if "captured_at" in entry else self.kept
        if mark not in entry or row.get(mark) == entry[mark]:
            return True
        if not is_blank(row.get(self.kept, "")):
            return str(entry.get(REPLACES) or "").startswith(row[self.kept])
        if row.get("status"):
            return bool(row.get(NOTE))  # With a note it is our own record of a failure, and else a person's.
        return all(row.get(name, "") in ("", value) for name, value in entry.items() if name not in self.keys)

    def _key(self, row: RowValues) -> tuple[str, ...]:
        return tuple(fold(str(row.get(name) or "")) for name in self.keys)
