"""Lays out a table of Word or HTML, whose cells span rows and columns and hold paragraphs or further tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from assure.documents import headings
from assure.documents.blocks import Block, GridCell, GridRow, Paragraph, TableGrid
from assure.documents.cells import is_no_heading, is_number
from assure.documents.cleaning import clean
from assure.documents.header_rows import complete_header
from assure.documents.limits import MOST_COLUMNS
from assure.documents.lists import shorten

_LONGEST_CELL = 3000


@dataclass
class SpanningCell:
    blocks: list[Block] = field(default_factory=list)
    columns: int = 1
    rows: int = 1
    is_bold: bool = False
    is_repeat: bool = False
    """Set where it goes on from the cell above, which is how Word spans rows."""
    left: float = 0
    """Its column, once the table is laid out."""


@dataclass
class SpanningRow:
    cells: list[SpanningCell] = field(default_factory=list)
    is_header: bool = False

    @property
    def filled(self) -> list[SpanningCell]:
        return [cell for cell in self.cells if cell.blocks]


def read_table(rows: Sequence[SpanningRow]) -> list[Block]:
    """Return a table of data as a grid, and one that only lays out a page as the contents of its cells."""
    filled = [row for row in rows if row.filled]
    _mark_bold_header(filled)
    if _holds_data(filled):
        grid = complete_header(_lay_out(rows))
        return [grid, *_inner_tables(rows, grid)]
    return [block for row in rows for cell in row.cells if not cell.is_repeat for block in cell.blocks]


def _mark_bold_header(rows: list[SpanningRow]) -> None:
    """Take bold rows at the top for the header, unless they have figures or all the table is bold."""

    def is_heading(cell: SpanningCell) -> bool:
        return cell.is_bold and len(cell.blocks) < 4 and not is_number(_text(cell))

    bold = list(takewhile(lambda row: all(map(is_heading, row.filled)), rows))
    if len(bold) < len(rows) and any(len(row.filled) > 1 for row in bold):
        for row in bold:
            row.is_header = True


def _holds_data(rows: list[SpanningRow]) -> bool:
    wide = [row for row in rows if len(row.filled) > 1]
    cells = [cell for row in rows for cell in row.filled]
    if not wide:
        return len(cells) > 1 and all(map(_is_simple, cells))
    is_regular = len(wide) > 1 and len({len(row.cells) for row in wide}) == 1
    if len(rows) > 1 and (any(row.is_header for row in rows) or (is_regular and _could_be_header(wide[0]))):
        return True
    if any(isinstance(block, TableGrid) for cell in cells for block in cell.blocks):
        return False
    return all(map(_is_simple, cells)) or sum(is_number(_text(cell)) for cell in cells) > 1


def _could_be_header(row: SpanningRow) -> bool:
    alone = [cell.blocks[0] for cell in row.filled if len(cell.blocks) == 1]
    short = [block for block in alone if isinstance(block, Paragraph) and not is_no_heading(block.source)]
    return len(short) == len(row.filled)


def _is_simple(cell: SpanningCell) -> bool:
    """Tell a cell from a column of a page, which has headings over text, tables or a great length."""
    paragraphs = [block for block in cell.blocks if isinstance(block, Paragraph)]
    has_sections = len(paragraphs) > 1 and any(paragraph.is_heading for paragraph in paragraphs)
    is_long = sum(len(paragraph.source) for paragraph in paragraphs) >= _LONGEST_CELL
    return len(paragraphs) == len(cell.blocks) and not has_sections and not is_long


def _lay_out(rows: Sequence[SpanningRow]) -> TableGrid:
    """Place each row's cells. A cell is repeated in every row that it spans."""
    grid_rows = []
    hanging: list[tuple[GridCell, int]] = []
    for number, row in enumerate(rows):
        hanging = [(cell, last_row) for cell, last_row in hanging if last_row >= number]
        placed = [GridCell(cell.text, cell.left, cell.right) for cell, _ in hanging]
        occupied = {cell.left: cell.right for cell in placed}
        left: float = 0
        for cell in row.cells:
            while left in occupied:
                left = occupied[left]
            cell.left = left
            placed.append(GridCell(_text(cell), left, left + min(cell.columns, MOST_COLUMNS)))
            hanging.append((placed[-1], number + cell.rows - 1))
            left = placed[-1].right
        filled = sorted((cell for cell in placed if cell.text), key=lambda cell: cell.left)
        grid_rows.append(
            GridRow(filled, " ".join(filter(None, map(_source, row.cells))), row.is_header and bool(filled))
        )
    return TableGrid(grid_rows, stub=min((cell.right for row in grid_rows for cell in row.cells), default=1))


def _inner_tables(rows: Sequence[SpanningRow], grid: TableGrid) -> Iterator[Block]:
    """Yield the tables within cells, each under a caption that names its cell's row and column."""
    header = [row.cells for row in grid.rows if row.is_header] or [row.cells for row in grid.rows if row.cells][:1]
    for row, line in zip(rows, grid.rows, strict=True):
        for cell in (cell for cell in row.cells if not cell.is_repeat):
            for table in (block for block in cell.blocks if isinstance(block, TableGrid)):
                place = GridCell("", cell.left, cell.left + cell.columns)
                label = [first.text for first in line.cells[:1] if first.left < place.left]
                if caption := ", ".join(filter(None, [*label, *headings.by_place(header, [place])])):
                    yield Paragraph(shorten(caption))
                yield table


def _source(cell: SpanningCell) -> str:
    return "\n".join(block.source for block in cell.blocks if isinstance(block, Paragraph))


def _text(cell: SpanningCell) -> str:
    return clean(_source(cell))
