"""Reads a PDF's pages as paragraphs and tables, in reading order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

from assure.documents.blocks import Block, GridCell, GridRow, Page, Paragraph, TableGrid
from assure.documents.lists import MARKER
from assure.documents.pdf.lines import PdfLine, into_lines
from assure.documents.pdf.margins import running_lines
from assure.documents.pdf.order import Placed, find_bullets, gather_rows, top_down, untangle_columns
from assure.documents.pdf.paragraphs import Typography
from assure.documents.pdf.pdfium import WordPage, word_pages
from assure.documents.pdf.tables import PdfTable, find_tables


@dataclass
class _PageLayout:
    parts: list[PdfLine | PdfTable]
    typography: Typography
    height: float
    label: str | None

    @property
    def lines(self) -> list[PdfLine]:
        return [part for part in self.parts if isinstance(part, PdfLine)]


def read_pages(path: Path) -> list[Page]:
    layouts = [_lay_out(page) for page in word_pages(path)]
    running = running_lines([(layout.lines, layout.height) for layout in layouts])
    pages = [Page(top_down(list(_blocks(layout, running))), n, layout.label) for n, layout in enumerate(layouts, 1)]
    blocks = (block for page in pages for block in page.blocks if not _may_stand_within_a_table(block))
    for last, block in pairwise(blocks):
        if isinstance(last, TableGrid) and isinstance(block, TableGrid):
            _carry_header_over(last, block)
    return pages


def _lay_out(page: WordPage) -> _PageLayout:
    lines = gather_rows(untangle_columns(into_lines(page.words)))
    find_bullets(lines)
    return _PageLayout(find_tables(lines), Typography(lines), page.height, page.label)


def _blocks(layout: _PageLayout, running: set[PdfLine]) -> Iterator[Placed[Block]]:
    for _, run in groupby(layout.parts, key=lambda part: isinstance(part, PdfLine) and part not in running):
        parts = list(run)
        for lines in layout.typography.group([p for p in parts if isinstance(p, PdfLine) and p not in running]):
            yield Placed.around(layout.typography.paragraph(lines), lines)
        for table in (part for part in parts if isinstance(part, PdfTable)):
            yield Placed.around(table.grid(), table.header + table.body)


def _may_stand_within_a_table(block: Block) -> bool:
    """Recognise a heading, or a footnote's mark that was drawn apart."""
    return isinstance(block, Paragraph) and (block.is_heading or bool(MARKER.fullmatch(block.source + " ")))


def _carry_header_over(last: TableGrid, grid: TableGrid) -> None:
    """Copy the column headings to a table that runs on from another, if its columns are still under them."""
    own = [cell for row in grid.rows if row.is_header for cell in row.cells]
    unheaded = [[cell for cell in row.cells[1:] if not _is_under(own, cell)] for row in grid.rows if not row.is_header]
    header = [[cell for cell in row.cells if not _is_under(own, cell)] for row in last.rows if row.is_header]
    lowest_level = [cell for cells in header[-2:] for cell in cells]
    # One column proves little, since every table ends at the right margin.
    if any(len(row) > 1 for row in unheaded) and all(_is_under(lowest_level, cell) for row in unheaded for cell in row):
        grid.rows[:0] = [GridRow(cells, "", is_header=True) for cells in header]
        grid.continues = True


def _is_under(headings: list[GridCell], cell: GridCell) -> bool:
    return any(heading.overlap(cell) > 0 for heading in headings)
