"""Finds a table's caption, unit and scale in the text around it."""

import re

from assure.documents.blocks import TableGrid
from assure.documents.cells import has_currency
from assure.documents.lists import shorten
from assure.documents.units import is_only_a_unit, stated_unit

_LINES_KEPT = 3
_ANNOUNCES_TABLE = re.compile(r"\b(?:tables?|follow(?:s|ing)|below)\b")
_SPEAKS_FOR_ALL_TABLES = re.compile(
    r"\b(?:tabular|all amounts|unless otherwise \w+|in (?:the )?tables)\b[^.]*|\([^()]*\botherwise\b[^()]*\)$", re.I
)
_NOTE_ON_UNITS = re.compile(
    r"(?:^\W*|[.:] )(?:units?: |(?:all |the )?(?:figures|amounts|values|data|numbers|volumes|emissions) "
    r"(?:(?:are|is) )?(?:(?:stated|given|shown|expressed|reported|presented) )?(?=in ))(?P<unit>.*?)(?:\. |;|$)",
    re.I,
)
_ANNOUNCES_WHAT_FOLLOWS = re.compile(r"\b(?:follow(?:s|ing)|below)\b|:$")
_PAGES_A_RULE_LASTS = 12


class CaptionTracker:
    """Remembers the latest lines of prose, which describe the next table."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._last_table = ("", "")
        # A unit stated once for a whole part, such as the notes to the accounts, and the page where it last applied.
        self._rule, self._rule_page = "", 0

    def note(self, text: str, last_sentence: str, page: int) -> None:
        if (rule := _SPEAKS_FOR_ALL_TABLES.search(text)) and (unit := stated_unit(rule.group())):
            self._rule, self._rule_page = unit, page
        self._lines = [*self._lines, last_sentence][-_LINES_KEPT:]

    def start_section(self) -> None:
        """Forget the sentences before a heading: they speak of something else."""
        self._lines = [line for line in self._lines if not line.endswith(".")]

    def describe(self, grid: TableGrid, page: int) -> tuple[str, str]:
        """Return a table's caption and unit. A table that follows straight on from another shares them."""
        if self._lines:
            unit = next(filter(None, map(stated_unit, reversed(self._lines))), "")
            # A unit in a section's name, as in "Waste (kt)", is not for the next section.
            last_caption, last_unit = self._last_table
            is_shared = grid.continues and (last_unit != stated_unit(last_caption) or "illion" in last_unit)
            self._last_table = (self._caption(), unit or (last_unit if is_shared else ""))
            if unit == self._rule and is_only_a_unit(self._lines[-1]):
                self._rule = ""  # It was said of this table alone.
            self._lines = []
        caption, unit = self._last_table
        holds_money = any(has_currency(cell.text) for row in grid.rows for cell in row.cells)
        if not unit and holds_money and page - self._rule_page <= _PAGES_A_RULE_LASTS:
            unit, self._rule_page = self._rule, page
        return caption, unit

    def _caption(self) -> str:
        above = next((line for line in reversed(self._lines) if not is_only_a_unit(line)), "")
        is_caption = not above.rstrip('"”)').endswith(".") or _ANNOUNCES_TABLE.search(above)
        return shorten(above) if is_caption and any(map(str.isalpha, above)) else ""


def unit_in_note(text: str) -> str:
    """Return the unit that a note under a table gives all its figures, as in "Note: all figures in 1,000 tonnes"."""
    note = _NOTE_ON_UNITS.search(text)
    return stated_unit(note["unit"].rstrip(". ")) if note and not _ANNOUNCES_WHAT_FOLLOWS.search(text) else ""
