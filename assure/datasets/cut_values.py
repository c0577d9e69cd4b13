"""Finds values of a CSV file that were typed without quotes, and so run on into the next column.

`48,200` before a spare column is also a sound row that holds 48 and 200. The rest of the file tells which it is.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from assure.core.phrasing import excerpt
from assure.datasets.grid import Grid, SheetRow, heading_words

# Thousands, a decimal comma, a set of options, and a comma in a sentence.
_CUT = re.compile(r"(?<![\w.])\d{1,3},(?:\d{3}(?!\d)|\d\d?\W*$)|(?<!\w)[A-Z],[A-Z]$|\S, +\S")
_THOUSANDS = re.compile(r"\d{3}(?!\d)")
_HEADS_SHORT_VALUES = {
    "page", "pages", "tolerance", "silent", "status", "code", "latency", "duration", "seconds", "ms", "tokens", "words",
    "length", "count", "score", "rating", "grade", "mark", "correct", "run", "id",
}  # fmt: skip
_FEW_WORDS = 3


class Cut(NamedTuple):
    row: int
    column: int
    cause: str
    fix: str
    is_likely: bool
    """If so, reading stops. Otherwise it warns."""


def possible_cuts(values: Sequence[str], typed: str) -> tuple[int, ...]:
    """Give the columns whose value may run on into the next. `typed` is the row as the file has it."""
    return tuple(
        column
        for column, (left, right) in enumerate(pairwise(values), 1)
        if left and right and (right[0] in " 0123456789" or len(right) == 1)
        if _meets_at_a_cut(left[-5:], right[:20]) and f"{left},{right}" in typed
    )


def _meets_at_a_cut(left: str, right: str) -> bool:
    return any(match.start() < len(left) < match.end() for match in _CUT.finditer(f"{left},{right}"))


def find_cuts(grid: Grid, header: SheetRow, body: Sequence[SheetRow], columns: Sequence[int]) -> Iterator[Cut]:
    """Check the columns that hold answers or replies."""
    if not any(row.cuts for row in body):
        return
    rows = [row for row in body if len(row.cells) > 1]
    narrowest = min((row.width for row in rows), default=header.width)
    for column in columns:
        beside = _NextColumn(header.text(column + 1), rows, column, is_ragged=narrowest < header.width)
        for row in (row for row in rows if column in row.cuts and not grid.overflow(row, header)):
            rest = row.text(column + 1)
            if row.width > max(header.width, narrowest):
                finding: _Finding = "likely"
            else:
                finding = "sound" if column + 1 in columns else beside.finding(rest)
            if finding != "sound":
                whole = excerpt(f"{row.text(column)[-30:]},{rest}")
                cause = (
                    f"`{whole}` has no quotes, so it is cut at its comma and `{excerpt(rest)}` is in the next column."
                )
                fix = "If it is one value, put it all in double quotes. If it is two, put the first in double quotes."
                yield Cut(row.number, column, cause, fix, finding == "likely")


_Finding = Literal["sound", "possible", "likely"]


class _NextColumn:
    """The column to the right of `column`. In a ragged file some rows stop short, as only typed ones do."""

    def __init__(self, heading: str, rows: Sequence[SheetRow], column: int, is_ragged: bool) -> None:
        self._is_ragged, self._is_spaced = is_ragged, heading.startswith(" ")
        self._holds_short_values = not _HEADS_SHORT_VALUES.isdisjoint(heading_words(heading))
        beyond_doubt = [
            row.text(column + 1) for row in rows if column not in row.cuts or self._belongs(row.text(column + 1))
        ]
        self._is_spare = not any(beyond_doubt)
        self._is_in_every_row = not beyond_doubt and len(rows) > 2
        kinds = Counter(map(_kind, beyond_doubt))
        self._usual = {kind for kind in ("number", "letter") if 2 * kinds[kind] > len(beyond_doubt)}

    def _belongs(self, rest: str) -> bool:
        return self._is_spaced if rest.startswith(" ") else self._holds_short_values and not _THOUSANDS.match(rest)

    def finding(self, rest: str) -> _Finding:
        if self._belongs(rest):
            return "sound"
        if _kind(rest) in self._usual and not rest.startswith("00"):
            return "possible" if self._is_ragged else "sound"
        if self._is_ragged or rest.startswith("00"):
            return "likely"
        if self._is_in_every_row and (self._holds_short_values or not _THOUSANDS.match(rest)):
            return "possible"
        if self._holds_short_values or rest.startswith(" "):
            return "likely" if self._is_spare else "possible"
        return "likely" if len(rest.split()) <= _FEW_WORDS else "possible"


def _kind(text: str) -> str:
    return "number" if text[:1].isdigit() else "letter" if len(text) == 1 else "words"
