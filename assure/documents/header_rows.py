"""Finds the lower rows of a table's header, which Markdown cannot mark and authors of Word and HTML seldom do."""

import re
from itertools import pairwise

from assure.documents import headings
from assure.documents.blocks import GridCell, GridRow, TableGrid
from assure.documents.cells import is_number, is_sentence

_MOST_ROWS = 5
_SMALL_COUNT = re.compile(r"\d{1,2}")


def complete_header(grid: TableGrid) -> TableGrid:
    """Mark each row that tells apart the columns under one heading, as "Peak" and "Off-peak" do under "Adult fare"."""
    rows = [row for row in grid.rows if row.cells]
    if grid.stub is None:
        return grid
    edge = max((row.cells[-1].right for row in rows), default=0)
    for index in range(1, min(len(rows) - 1, _MOST_ROWS)):
        upper, lower = rows[index - 1], rows[index]
        if not upper.is_header and (index > 1 or _has_figures(upper, grid.stub)):
            break
        if lower.is_header or _subdivides(rows[:index], lower, rows[index + 1 :], grid.stub):
            _spread(_values(upper, grid.stub), _values(lower, grid.stub), edge)
            upper.is_header = lower.is_header = True
    return grid


def _values(row: GridRow, stub: float) -> list[GridCell]:
    return [cell for cell in row.cells if cell.left >= stub]


def _label(row: GridRow, stub: float) -> str:
    return row.cells[0].text if row.cells[0].left < stub else ""


def _has_figures(row: GridRow, stub: float) -> bool:
    return any(is_number(cell.text) for cell in _values(row, stub))


def _subdivides(header: list[GridRow], row: GridRow, body: list[GridRow], stub: float) -> bool:
    values, upper = _values(row, stub), header[-1]
    columns = headings.by_place([_values(above, stub) for above in header], values)
    are_told_apart = len(set(columns)) == len(columns) and all(columns)
    if len(values) < 2 or are_told_apart or any(is_sentence(cell.text) for cell in row.cells):
        return False
    shares_corner = _label(row, stub) in ("", _label(upper, stub))
    if _has_figures(row, stub):
        # Such as the terms of a loan: 1, 3 and 5 under "Years".
        are_counts = all(_SMALL_COUNT.fullmatch(cell.text) for cell in values)
        return are_counts and shares_corner and any(columns) and bool(_label(body[0], stub))
    return shares_corner or not _label(upper, stub) or not any(columns) or _has_figures(body[0], stub)


def _spread(upper: list[GridCell], lower: list[GridCell], edge: float) -> None:
    """Widen headings over the empty cells beside them, which is how a table without merged cells shows a span."""
    if not upper or any(cell.right - cell.left > 1 for cell in upper):
        return
    # Where the lower headings repeat, each round is one group, wherever in it the upper heading stands.
    starts = [cell.left for cell in lower if cell.text == lower[0].text]
    groups = list(pairwise([*starts, edge]))
    if len(groups) == len(upper) > 1 and all(a <= cell.left < b for cell, (a, b) in zip(upper, groups, strict=True)):
        for cell, start in zip(upper, starts, strict=True):
            cell.left = start
    for cell, following in pairwise(upper):
        if any(cell.right <= below.left < following.left for below in lower):
            cell.right = following.left
    # What stands beyond the last group, such as "Change", belongs to none.
    widest = max((cell.right - cell.left for cell in upper[:-1]), default=edge)
    upper[-1].right = max(upper[-1].right, min(edge, upper[-1].left + widest))
