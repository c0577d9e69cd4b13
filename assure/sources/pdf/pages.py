"""A PDF's pages, as paragraphs and tables in reading order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

from assure.sources.blocks import Block, Grid, GridCell, GridRow, Page
from assure.sources.pdf.lines import Line, into_lines
from assure.sources.pdf.margins import running_lines
from assure.sources.pdf.order import Placed, find_bullets, gather_rows, top_down, untangle_columns
from assure.sources.pdf.paragraphs import Typography
from assure.sources.pdf.pdfium import WordPage, word_pages
from assure.sources.pdf.tables import Table, find_tables


@dataclass
class _Layout:
    parts: list[Line | Table]
    typography: Typography
    height: float
    label: str | None

    @property
    def lines(self) -> list[Line]:
        return [part for part in self.parts if isinstance(part, Line)]


def read_pages(path: Path) -> list[Page]:
    layouts = [_lay_out(page) for page in word_pages(path)]
    running = running_lines([(layout.lines, layout.height) for layout in layouts])
    pages = [Page(top_down(list(_blocks(layout, running))), n, layout.label) for n, layout in enumerate(layouts, 1)]
    for last, block in pairwise(block for page in pages for block in page.blocks):
        if isinstance(last, Grid) and isinstance(block, Grid):
            _carry_header_over(last, block)
    return pages


def _lay_out(page: WordPage) -> _Layout:
    lines = gather_rows(untangle_columns(into_lines(page.words)))
    find_bullets(lines)
    return _Layout(find_tables(lines), Typography(lines), page.height, page.label)


def _blocks(layout: _Layout, running: set[Line]) -> Iterator[Placed[Block]]:
    for _, run in groupby(layout.parts, key=lambda part: isinstance(part, Line) and part not in running):
        parts = list(run)
        for lines in layout.typography.group([p for p in parts if isinstance(p, Line) and p not in running]):
            yield Placed.around(layout.typography.paragraph(lines), lines)
        for table in (part for part in parts if isinstance(part, Table)):
            yield Placed.around(table.grid(), table.header + table.body)


def _carry_header_over(last: Grid, grid: Grid) -> None:
    """A table that runs straight on from another keeps its column headings, if its columns are still under them."""
    own = [cell for row in grid.rows if row.is_header for cell in row.cells]
    values = (cell for row in grid.rows if not row.is_header for cell in row.cells[1:])
    unheaded = [value for value in values if not _is_under(own, value)]
    header = [[cell for cell in row.cells if not _is_under(own, cell)] for row in last.rows if row.is_header]
    if header and unheaded and all(_is_under(header[-1], value) for value in unheaded):
        grid.rows[:0] = [
            GridRow([cell for cell in cells if cell.left >= (grid.stub or 0)], "", True) for cells in header
        ]


def _is_under(headings: list[GridCell], cell: GridCell) -> bool:
    return any(heading.overlap(cell) > 0 for heading in headings)
