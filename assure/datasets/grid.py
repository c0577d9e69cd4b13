"""Holds a tab or a text file as cells, before anything is known of its layout."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from openpyxl.utils import get_column_letter

from assure.core.errors import Fix, Problem, SheetPlace
from assure.core.folding import fold_accents
from assure.core.record import Origin


@dataclass(frozen=True, slots=True)
class SheetCell:
    text: str
    kind: Literal["text", "number", "date", "list", "formula"] = "text"
    """A `formula` has no usable saved value; its text is the formula itself."""
    merged: bool = False
    """Whether it only repeats the first cell of a merged range."""


@dataclass(frozen=True, slots=True)
class SheetRow:
    number: int
    cells: dict[int, SheetCell]
    """By column, from 1. Empty cells are left out."""
    width: int = 0
    """How many values a text file gives the row, empty or not."""
    lists: dict[int, object] = field(default_factory=dict)
    """The lists and objects of a line of JSON as they are, by column."""
    cuts: tuple[int, ...] = ()
    """The columns of a CSV row whose value has no quotes and may run on into the next."""

    def text(self, column: int | None) -> str:
        cell = self.cells.get(column or 0)
        return cell.text if cell else ""

    @property
    def typed(self) -> dict[int, str]:
        """The text that was typed in this row, without what merged ranges repeat."""
        return {column: cell.text for column, cell in self.cells.items() if not cell.merged}


@dataclass(eq=False)
class Grid:
    path: Path
    file: str
    """The path as records give it: relative to the plan."""
    rows: list[SheetRow] = field(default_factory=list)
    """Empty rows are left out."""
    sheet: str | None = None
    hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    """Those that a filter hides are among them."""
    hidden_columns: set[int] = field(default_factory=set)
    encoding: str | None = None
    separator: str | None = None
    json_lines: bool = False
    """If so, the first row holds the keys."""

    def reference(self, row: int, column: int) -> str:
        return f"line {row}" if self.json_lines else f"{get_column_letter(column)}{row}"

    def origin(self, row: int, column: int) -> Origin:
        return Origin(file=self.file, sheet=self.sheet, cell=self.reference(row, column))

    def problem(self, row: int | None, column: int | None, cause: str, fix: str | Fix) -> Problem:
        parts = [f"sheet {self.sheet}"] if self.sheet else []
        if row:
            parts.append(f"line {row}" if self.json_lines else f"row {row}")
        if row and column and not self.json_lines:
            parts.append(f"cell {self.reference(row, column)}")
        text, changes = fix if isinstance(fix, Fix) else (fix, ())
        return Problem(self.path, ", ".join(parts) or None, cause, text, SheetPlace(self.sheet, row, column), changes)

    def overflow(self, row: SheetRow, header: SheetRow) -> Problem | None:
        """Report a cell past the last heading of a text file: it is the rest of a value that lost its quotes."""
        if not self.separator or max(row.cells) <= header.width:
            return None
        cause = f"The row has more cells than there are headings, so a value may be cut at a {self.separator!r}."
        fix = "Put the value in double quotes, or give the extra column a heading."
        return self.problem(row.number, max(row.cells), cause, fix)


def words(text: str) -> tuple[str, ...]:
    """Split a name into words and numbers, without case, accents, punctuation or leading zeros."""
    return tuple(word.lstrip("0") or "0" for word in re.findall(r"\d+|[^\W\d_]+|#", fold_accents(text)))


def heading_words(text: str) -> tuple[str, ...]:
    """Split a heading as `words` does, and at capitals too: `questionId` gives two words."""
    return words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))
