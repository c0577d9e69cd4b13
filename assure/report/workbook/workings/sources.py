"""How formulas reach the rows of Responses and of the sheets of scores, which people may sort.

Each row has a key of ours. A formula looks where the row was written, and searches the sheet only if it has moved.
"""

from collections.abc import Sequence

from xlsxwriter.utility import quote_sheetname, xl_col_to_name

from assure.report.workbook.cells import KEY, REPLY_KEY
from assure.report.workbook.formulas import BLANK, Formula, call, count_equal, count_if, when
from assure.report.workbook.sheets import FIRST_ROW, Sheet, plain


class Source:
    """A row's key is its number as written."""

    def __init__(self, sheet: Sheet, key: str = KEY) -> None:
        self._key = key
        self.name, self._rows, self._prefix = sheet.name, sheet.rows, f"{quote_sheetname(sheet.name)}!"
        self._places = {heading: place for place, heading in enumerate(sheet.columns)}

    def find(self, key: Formula) -> Formula:
        """The number of the row that has a key."""
        search = call("MATCH", [key, self._column(self._key), 0], key.value)
        return when(self._index(self._key, key).equals(key), key, search)

    def read(self, heading: str, row: Formula) -> Formula:
        return when(self.holds(heading, row, BLANK), BLANK, self._index(heading, row))

    def holds(self, heading: str, row: Formula, value: float | str) -> Formula:
        return self._index(heading, row).equals(value)

    def are_in_place(self, keys: Sequence[int], reply: Formula) -> Formula:
        """Whether the rows of one reply are still where they were written."""
        return count_if(self._cells(REPLY_KEY, keys), reply).equals(len(keys))

    def tally(self, heading: str, words: str, keys: Sequence[int], reply: Formula, in_place: Formula) -> Formula:
        """Count the rows of one reply that have these words."""
        cells, replies, column = self._cells(heading, keys), self._column(REPLY_KEY), self._column(heading)
        if words.replace(" ", "").isalpha() and words not in ("true", "false"):
            near = count_if(cells, words)
            return when(in_place, near, call("COUNTIFS", [replies, reply, column, words], near.value))
        near, everywhere = count_equal(cells, words), (FIRST_ROW, len(self._rows) + 1)
        products = f'({self._range(REPLY_KEY, everywhere)}={reply.text})*({self._range(heading, everywhere)}="{words}")'
        return when(in_place, near, Formula(f"SUMPRODUCT({products})", near.value))

    def _index(self, heading: str, row: Formula) -> Formula:
        return call("INDEX", [self._column(heading), row], self._value(heading, row.value))

    def _value(self, heading: str, key: int) -> object:
        value = plain(self._rows[key - FIRST_ROW][self._places[heading]])
        return BLANK if value is None else value

    def _column(self, heading: str) -> Formula:
        letter = xl_col_to_name(self._places[heading])
        return Formula(f"{self._prefix}${letter}:${letter}", None)

    def _cells(self, heading: str, keys: Sequence[int]) -> Formula:
        return Formula(self._range(heading, keys), [self._value(heading, key) for key in keys])

    def _range(self, heading: str, keys: Sequence[int]) -> str:
        letter = xl_col_to_name(self._places[heading])
        return f"{self._prefix}${letter}${keys[0]}:${letter}${keys[-1]}"
