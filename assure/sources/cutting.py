"""From the blocks of a document to its passages."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from assure.sources import prose
from assure.sources.blocks import Grid, Page, Paragraph
from assure.sources.cells import stated_unit
from assure.sources.cleaning import NOTE_MARK, clean, whole_words, without_markup
from assure.sources.lists import BULLETS, Outline, shorten
from assure.sources.passages import Passage, TableRow
from assure.sources.tables import Fact, read_grid, spell_out

_LEADING_MARKUP = re.compile(rf"^(?:[{BULLETS}]|[-*+>] |#+ )\s*")
_CAPTION_LINES = 3


def cut_into_passages(pages: Sequence[Page]) -> list[Passage]:
    """The passages name no document or file, so that they can be cached by content alone."""
    paragraphs = (block.source for page in pages for block in page.blocks if isinstance(block, Paragraph))
    cutter = _Cutter(whole_words("\n".join(paragraphs)))
    return [
        passage.model_copy(update={"page": page.number, "page_label": page.label})
        for page in pages
        for block in page.blocks
        for passage in (cutter.table(block) if isinstance(block, Grid) else cutter.paragraph(block))
    ]


class _Cutter:
    """Remembers what came before, which gives a passage its heading and a table its caption and unit."""

    def __init__(self, vocabulary: frozenset[str]) -> None:
        self._vocabulary = vocabulary
        self._heading = ""
        self._outline = Outline()
        self._lines_above: list[str] = []
        self._tables = count(1)

    def paragraph(self, paragraph: Paragraph) -> Iterator[Passage]:
        lead_in = self._outline.lead_in(paragraph.source, paragraph.list_depth)
        text = ""
        for piece in prose.cut(paragraph.source):
            text = self._clean(piece.source, is_markdown=paragraph.is_markdown)
            context = _joined(self._heading, lead_in, shorten(self._clean(piece.opening)))
            if any(map(str.isalnum, text)):
                yield _passage("" if paragraph.is_heading else context, text, piece.source)
        if paragraph.is_heading and not stated_unit(text) == text.strip("()"):
            self._heading = text
        closing = prose.last_sentence(text)
        self._outline.offer("" if paragraph.is_heading else closing)
        self._lines_above = [*self._lines_above, closing][-_CAPTION_LINES:]

    def table(self, grid: Grid) -> Iterator[Passage]:
        unit = next(filter(None, map(stated_unit, reversed(self._lines_above))), "")
        caption = self._caption()
        for line in read_grid(grid, next(self._tables), unit):
            if isinstance(line, Fact):
                yield _passage(_joined(caption, line.title), spell_out(line.row), line.source, line.row)
                continue
            for piece in prose.cut(line.source):
                if text := self._clean(piece.source).strip("| "):
                    yield _passage(caption, text, piece.source)
        self._lines_above = []

    def _caption(self) -> str:
        """The heading, and the line above the table if it announces one."""
        above = self._lines_above[-1] if self._lines_above else ""
        announces = not above.endswith(".") or re.search(r"\b(?:tables?|follow(?:s|ing)|below)\b", above)
        return _joined(self._heading, shorten(above) if announces and stated_unit(above) != above.strip("()") else "")

    def _clean(self, source: str, *, is_markdown: bool = False) -> str:
        text = _LEADING_MARKUP.sub("", source.lstrip())
        return clean(without_markup(text) if is_markdown else text, self._vocabulary)


def _passage(heading: str, text: str, quote: str, row: TableRow | None = None) -> Passage:
    return Passage(
        document=None,
        heading=heading,
        text=text,
        quote=" ".join(quote.split()) if NOTE_MARK in quote else quote,
        row=row,
    )


def _joined(*parts: str) -> str:
    return " – ".join(dict.fromkeys(part for part in parts if part))
