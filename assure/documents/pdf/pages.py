"""Reads a PDF's pages as paragraphs and tables, in reading order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

from assure.documents.blocks import Block, GridCell, GridRow, Page, Paragraph, TableGrid
from assure.documents.cleaning import clean
from assure.documents.lists import MARKER
from assure.documents.pdf.lines import PdfLine, into_lines
from assure.documents.pdf.margins import running_lines
from assure.documents.pdf.order import (
    Placed,
    find_bullets,
    gather_rows,
    name_columns,
    top_down,
    under_their_headings,
    untangle_columns,
    with_sentences_whole,
)
from assure.documents.pdf.paragraphs import Typography
from assure.documents.pdf.tables import PdfTable, find_tables
from assure.documents.pdf.text_tables import TextTable, find_text_tables
from assure.documents.pdf.tiles import find_tiles
from assure.documents.pdf.words import WordPage, word_pages
from assure.documents.prose import ends_a_sentence
from assure.documents.units import stated_unit


@dataclass
class _PageLayout:
    parts: list[PdfLine | PdfTable | TextTable]
    typography: Typography
    height: float
    label: str | None
    ocr: bool
    doubtful: tuple[str, ...]

    @property
    def lines(self) -> list[PdfLine]:
        return [part for part in self.parts if isinstance(part, PdfLine)]


def read_pages(path: Path) -> list[Page]:
    layouts = [_lay_out(page) for page in word_pages(path)]
    running = running_lines([(layout.lines, layout.height) for layout in layouts])
    pages = [
        Page(_in_order(list(_blocks(layout, running))), number, layout.label, layout.ocr, layout.doubtful)
        for number, layout in enumerate(layouts, 1)
    ]
    blocks = (block for page in pages for block in page.blocks if not _may_stand_within_a_table(block))
    for last, block in pairwise(blocks):
        if isinstance(last, TableGrid) and isinstance(block, TableGrid):
            _carry_header_over(last, block)
    return pages


def _lay_out(page: WordPage) -> _PageLayout:
    lines = gather_rows(untangle_columns(into_lines(page.words)))
    find_bullets(lines)
    parts: list[PdfLine | PdfTable | TextTable] = []
    for _, group in groupby(find_tables(lines), key=type):
        run = list(group)
        parts += find_text_tables([part for part in run if isinstance(part, PdfLine)]) or run
    return _PageLayout(parts, Typography(lines), page.height, page.label, page.ocr, page.doubtful)


def _in_order(blocks: list[Placed[Block]]) -> list[Block]:
    name_columns(blocks)
    return with_sentences_whole(under_their_headings(top_down(blocks)))


def _blocks(layout: _PageLayout, running: set[PdfLine]) -> Iterator[Placed[Block]]:
    tiles = find_tiles([line for line in layout.lines if line not in running], layout.typography.size)
    in_tiles = {phrase for tile in tiles.values() for phrase in tile}
    prose: list[PdfLine] = []
    for part in layout.parts:
        if isinstance(part, PdfLine) and part not in running and in_tiles.isdisjoint(part.phrases):
            prose.append(part)
            continue
        yield from _paragraphs(prose, layout.typography)
        prose = []
        if not isinstance(part, PdfLine):
            yield Placed.around(part.grid(), part.lines)
        elif part not in running:
            for tile in (tiles[phrase] for phrase in part.phrases if phrase in tiles):
                source = "\n".join(phrase.source for phrase in tile)
                yield Placed.around(Paragraph(source), [PdfLine([phrase]) for phrase in tile])
            prose = [PdfLine(rest)] if (rest := [phrase for phrase in part.phrases if phrase not in in_tiles]) else []
    yield from _paragraphs(prose, layout.typography)


def _paragraphs(lines: list[PdfLine], typography: Typography) -> Iterator[Placed[Block]]:
    for group in typography.group(lines):
        for paragraph in typography.headings_apart(group):
            yield Placed.around(typography.paragraph(paragraph), paragraph)


def _may_stand_within_a_table(block: Block) -> bool:
    """Recognise a heading, a section's name with its unit, or a footnote's mark that was drawn apart."""
    if not isinstance(block, Paragraph):
        return False
    is_name = not ends_a_sentence(block.source) and stated_unit(clean(block.source))
    return bool(block.is_heading or is_name or MARKER.fullmatch(block.source + " "))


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
