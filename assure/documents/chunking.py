"""Cuts a document's paragraphs and tables into passages."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, takewhile

from assure.documents import prose
from assure.documents.blocks import Block, Page, Paragraph, TableGrid
from assure.documents.captions import CaptionTracker, unit_in_note
from assure.documents.cleaning import clean, whole_words, without_markup
from assure.documents.footnotes import with_plain_notes
from assure.documents.lists import BULLETS, ListTracker, shorten
from assure.documents.passages import NUMBER, Passage, TableRow
from assure.documents.tables import BodyRow, read_grid, spell_out
from assure.documents.units import is_only_a_unit

_LEADING_MARKUP = re.compile(rf"^(?:[{BULLETS}]|[-–*+>] (?!\d)|#+ )\s*")
_MOST_HEADINGS = 3
_MOST_NOTES = 3


def cut_into_passages(pages: Sequence[Page]) -> list[Passage]:
    """Return passages that name no document or file, so that they can be cached by content alone."""
    paragraphs = (block.source for page in pages for block in page.blocks if isinstance(block, Paragraph))
    chunker = _Chunker(whole_words("\n".join(paragraphs)))
    return [passage for page in pages for passage in chunker.page(page)]


class _Chunker:
    """Cuts pages in order. What came before gives a passage its heading, and a table its caption and unit."""

    def __init__(self, vocabulary: frozenset[str]) -> None:
        self._vocabulary = vocabulary
        self._page = Page()
        self._doubtful: set[str] = set()
        self._heading = self._last_sentence = ""
        self._headings_in_a_row: list[str] = []
        self._lists = ListTracker()
        self._captions = CaptionTracker()
        self._table_numbers = count(1)

    def page(self, page: Page) -> Iterator[Passage]:
        self._doubtful = set(NUMBER.findall(" ".join(page.doubtful)))
        self._page, self._headings_in_a_row = page, []
        for index, block in enumerate(page.blocks):
            if isinstance(block, TableGrid):
                yield from self._table(block, _unit_under(page.blocks[index + 1 : index + 2 + _MOST_NOTES]))
            else:
                yield from self._paragraph(block)

    def _paragraph(self, paragraph: Paragraph) -> Iterator[Passage]:
        lead_in = self._lists.lead_in(paragraph.source, paragraph.list_depth) or self._broken_off(paragraph)
        texts = []
        for piece in prose.cut(paragraph.source):
            text = self._clean(piece.source, is_markdown=paragraph.is_markdown)
            context = _joined(self._heading, paragraph.column, lead_in, shorten(self._clean(piece.opening)))
            if any(map(str.isalnum, text)):
                texts.append(text)
                yield self._passage("" if paragraph.is_heading else context, text, piece.source)
        if texts:
            self._remember(paragraph, texts)

    def _broken_off(self, paragraph: Paragraph) -> str:
        """Return the start of a sentence that this paragraph finishes, such as one on the page before."""
        runs_on = paragraph.source[:1].islower() and not prose.ends_a_sentence(self._last_sentence)
        return shorten(self._last_sentence) if runs_on and self._page.number else ""

    def _remember(self, paragraph: Paragraph, texts: list[str]) -> None:
        if not paragraph.is_heading:
            self._headings_in_a_row = []
        elif not is_only_a_unit(texts[0]):
            self._captions.start_section()
            self._headings_in_a_row.append(texts[0])
            self._heading = shorten(_joined(*self._headings_in_a_row[-_MOST_HEADINGS:]))
        self._last_sentence = prose.last_sentence(texts[-1])
        self._lists.offer("" if paragraph.is_heading else self._last_sentence)
        self._captions.note(" ".join(texts), self._last_sentence, self._page.number or 0)

    def _table(self, grid: TableGrid, unit_under: str) -> Iterator[Passage]:
        caption, unit = self._captions.describe(grid, self._page.number or 0)
        self._lists.offer("")
        self._headings_in_a_row = []
        for line in read_grid(grid, next(self._table_numbers), unit or unit_under):
            if isinstance(line, BodyRow):
                heading = _joined(self._heading, caption, line.title)
                yield self._passage(heading, spell_out(line.row), line.source, line.row)
                continue
            for piece in prose.cut(line.source):
                if text := self._clean(piece.source).strip("| "):
                    yield self._passage(_joined(self._heading, caption), text, piece.source)

    def _clean(self, source: str, *, is_markdown: bool = False) -> str:
        text = _LEADING_MARKUP.sub("", source.lstrip())
        return clean(without_markup(text) if is_markdown else text, self._vocabulary)

    def _passage(self, heading: str, text: str, source: str, row: TableRow | None = None) -> Passage:
        quote = with_plain_notes(source)
        if self._page.number:
            quote = " ".join(quote.split())
        page, label = self._page.number, self._page.label
        passage = Passage(document=None, page=page, page_label=label, heading=heading, text=text, quote=quote, row=row)
        if self._page.ocr:
            numbers = dict.fromkeys(NUMBER.findall(f"{heading} {text} {quote}"))
            passage.ocr = True
            passage.doubtful = [number for number in numbers if number in self._doubtful or _has_slipped(row)]
        return passage


def _has_slipped(row: TableRow | None) -> bool:
    """Two cells under one heading show that OCR has run their columns together, so neither can be placed."""
    headings = [cell.column for cell in row.cells if cell.column] if row else []
    return len(set(headings)) < len(headings)


def _unit_under(following: list[Block]) -> str:
    """Find a unit in the notes under a table. The last line before another table belongs to that one."""
    notes = list(takewhile(lambda block: isinstance(block, Paragraph) and not block.is_heading, following))
    if len(notes) < len(following) and isinstance(following[len(notes)], TableGrid):
        notes = notes[:-1]
    texts = [clean(note.source) for note in notes[:_MOST_NOTES] if isinstance(note, Paragraph)]
    return next(filter(None, map(unit_in_note, texts)), "")


def _joined(*parts: str) -> str:
    return " – ".join(part for index, part in enumerate(parts) if part not in " ".join(parts[:index]))
