"""The cells of a Markdown table in a reply, each with its row and column headings."""

import re
from collections.abc import Iterator

from assure.nlp.en.clauses.wording import plain
from assure.nlp.en.sentences import Span

_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_PERIOD = re.compile(r"(?:FY ?|Q[1-4] )?(?:19|20)\d\d|FY ?\d\d")
_GENERIC_HEADINGS = frozenset({"", "metric", "item", "measure", "indicator", "category", "value", "amount", "year"})


def is_table(lines: list[str]) -> bool:
    return len(lines) > 1 and (bool(_RULE.fullmatch(lines[1])) or all(line.startswith("|") for line in lines))


def table_cells(text: str, rows: list[Span]) -> Iterator[tuple[Span, str]]:
    """The place of each cell under the header, and the claim that it makes."""
    headings = [plain(text[start:end]) for start, end in _cells(text, rows[0])]
    for row in rows[1:]:
        if _RULE.fullmatch(text[slice(*row)]):
            continue
        label, *cells = _cells(text, row)
        filled = [(index, cell) for index, cell in enumerate(cells, 1) if re.search(r"\w", text[slice(*cell)])]
        name = plain(text[slice(*label)])
        if name and not filled:
            yield label, name
        for index, cell in filled:
            column = headings[index] if index < len(headings) else ""
            yield cell, _claim(headings[0], name, column, plain(text[slice(*cell)]))


def _cells(text: str, row: Span) -> list[Span]:
    start = row[0] + text.startswith("|", row[0])
    cells = []
    for cell in text[start : row[1]].removesuffix("|").split("|"):
        first = start + len(cell) - len(cell.lstrip())
        cells.append((first, first + len(cell.strip())))
        start += len(cell) + 1
    return cells


def _claim(corner: str, row: str, column: str, value: str) -> str:
    if _PERIOD.fullmatch(row):
        row, column = column, row
    note = "" if corner.lower() in _GENERIC_HEADINGS else f" ({corner})"
    if _PERIOD.fullmatch(column):
        return f"{row}{note} was {value} in {column}."
    return f"{row}{note}{'' if column.lower() in _GENERIC_HEADINGS else f', {column}'}: {value}"
