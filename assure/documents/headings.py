"""Assigns a table's column headings to its cells."""

import re

from assure.documents.blocks import GridCell
from assure.nlp.numerals import YEAR

_PERIOD = re.compile(rf"(?:\D{{0,20}}\d{{1,2}},? )?\D{{0,12}}{YEAR}\W*\w?\W*")


def by_place(header: list[list[GridCell]], values: list[GridCell]) -> list[str]:
    """Give each value the heading that lies most over it, from each row of the header."""
    columns = []
    for value in values:
        over = [max(row, key=value.overlap) for row in header if row]
        columns.append(_join([cell.text for cell in over if cell.overlap(value) > 0]))
    return columns


def by_count(header: list[list[GridCell]], values: list[GridCell]) -> list[str]:
    """Share the headings out where places are lost. A heading that could belong to either column goes to neither."""
    columns: list[list[str]] = [[] for _ in values]
    below: list[str] = []
    for row in reversed([[cell.text for cell in row] for row in header if row]):
        shares = _share_out(row, len(values), below)
        for column, share in zip(columns, shares, strict=False):
            column.insert(0, share)
        below = shares if len(shares) == len(values) and len(row) > 1 else below
    return [_join(column) for column in columns]


def _share_out(row: list[str], width: int, below: list[str]) -> list[str]:
    each, left_over = divmod(width, len(row))
    are_groups = len(set(below)) <= each if below else all(map(_PERIOD.fullmatch, row))
    if not left_over and (each == 1 or len(row) == 1 or are_groups):
        return [heading for heading in row for _ in range(each)]
    if below:
        return _share_by_repeats(row, below)
    # Periods come first and changes after them, and it is the changes that rows leave out or double.
    periods = [heading for heading in row if _PERIOD.fullmatch(heading)]
    return periods if periods == row[: len(periods)] and len(periods) <= width < 2 * len(row) else []


def _share_by_repeats(row: list[str], below: list[str]) -> list[str]:
    """Share headings out among groups of columns. A group starts wherever the first lower heading recurs."""
    if below.count(below[0]) != len(row) or below[-1] == below[0]:
        return []
    return [row[below[: index + 1].count(below[0]) - 1] for index in range(len(below))]


def _join(headings: list[str]) -> str:
    return " ".join(dict.fromkeys(headings))
