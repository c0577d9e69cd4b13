"""Lays out a table whose cells span rows and columns, as in Word and HTML."""

from collections.abc import Iterable
from typing import NamedTuple

from assure.documents.blocks import GridCell, GridRow, TableGrid
from assure.documents.cleaning import clean
from assure.documents.limits import MOST_COLUMNS


class SpanningCell(NamedTuple):
    source: str
    columns: int = 1
    rows: int = 1


def lay_out(rows: Iterable[tuple[list[SpanningCell], bool]]) -> TableGrid:
    """Place each row's cells, given with whether the row is a header. A cell is repeated in every row that it spans."""
    grid_rows = []
    hanging: list[tuple[GridCell, int]] = []
    for number, (cells, is_header) in enumerate(rows):
        hanging = [(cell, last_row) for cell, last_row in hanging if last_row >= number]
        placed = [cell for cell, _ in hanging]
        occupied = {cell.left: cell.right for cell in placed}
        left: float = 0
        for source, columns, rows_spanned in cells:
            while left in occupied:
                left = occupied[left]
            placed.append(GridCell(clean(source), left, left + min(columns, MOST_COLUMNS)))
            hanging.append((placed[-1], number + rows_spanned - 1))
            left = placed[-1].right
        filled = sorted((cell for cell in placed if cell.text), key=lambda cell: cell.left)
        source = " ".join(cell.source.strip() for cell in cells if cell.source.strip())
        grid_rows.append(GridRow(filled, source, is_header))
    return TableGrid(grid_rows, stub=min((cell.right for row in grid_rows for cell in row.cells), default=1))
