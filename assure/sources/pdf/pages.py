"""A PDF's pages, as paragraphs and tables in reading order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from assure.sources.blocks import Block, Grid, Page
from assure.sources.pdf.lines import Line, into_lines
from assure.sources.pdf.margins import running_lines
from assure.sources.pdf.order import Placed, gather_rows, top_down, untangle_columns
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
    pages: list[Page] = []
    for number, layout in enumerate(layouts, 1):
        blocks = top_down(list(_blocks(layout, running)))
        if pages and pages[-1].blocks and blocks:
            _carry_header_over(pages[-1].blocks[-1], blocks[0])
        pages.append(Page(blocks, number, layout.label))
    return pages


def _lay_out(page: WordPage) -> _Layout:
    lines = gather_rows(untangle_columns(into_lines(page.words)))
    return _Layout(find_tables(lines), Typography(lines), page.height, page.label)


def _blocks(layout: _Layout, running: set[Line]) -> Iterator[Placed[Block]]:
    for _, run in groupby(layout.parts, key=lambda part: isinstance(part, Line) and part not in running):
        parts = list(run)
        for lines in layout.typography.group([p for p in parts if isinstance(p, Line) and p not in running]):
            yield Placed.around(layout.typography.paragraph(lines), lines)
        for table in (part for part in parts if isinstance(part, Table)):
            yield Placed.around(table.grid(), table.header + table.body)


def _carry_header_over(last: Block, first: Block) -> None:
    """A table that runs on from the page before keeps its column headings, if its columns are still under them."""
    if not isinstance(last, Grid) or not isinstance(first, Grid) or any(row.is_header for row in first.rows):
        return
    header = [replace(row, source="") for row in last.rows if row.is_header]
    values = [cell for row in first.rows for cell in row.cells[1:]]
    if header and all(any(heading.overlap(value) > 0 for heading in header[-1].cells) for value in values):
        first.rows[:0] = header
        first.stub = min(first.stub or 0, last.stub or 0)
