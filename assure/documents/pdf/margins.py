"""Finds running headers, footers, menus and page numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from assure.documents.pdf.lines import PdfLine
from assure.documents.units import stated_unit

_MARGIN = 0.11
"""Of the page's height, at the top and at the bottom."""
_NEARBY_PAGES = 4
_WORDS_IN_A_MENU_LINE = 12
_FEWEST_PAGES_WITH_A_MENU = 6
_PAGE_NUMBER = re.compile(
    r"^\W*(?:page |[A-Z]-)?(\d{1,4})\b(?: ?(?:of|/) ?\d+)?|(?:\bpage )?\b(\d{1,4})(?: ?(?:of|/) ?\d+)?\W*$", re.I
)

_Key = tuple[str, int | None]


def running_lines(pages: Sequence[tuple[list[PdfLine], float]]) -> set[PdfLine]:
    """Given each page's lines and height, find those that recur in the margins.

    A header's first appearance is not among them, since it may be all that names the company.
    """
    seen: defaultdict[_Key, list[tuple[int, PdfLine]]] = defaultdict(list)
    for number, (lines, height) in enumerate(pages, 1):
        for line in _outermost(lines, height):
            for key in _keys(line.source, number):
                seen[key].append((number, line))
    running = set(_menus(pages))
    for (text, _), places in seen.items():
        for index, (number, line) in enumerate(places):
            nearby = places[max(0, index - _NEARBY_PAGES) : index + _NEARBY_PAGES + 1]
            others = [other for page, other in nearby if 0 < abs(page - number) <= _NEARBY_PAGES]
            recurs = any(abs(other.baseline - line.baseline) < 2 for other in others) if text else bool(others)
            if recurs and (index or not text):
                running.add(line)
    return running


def _menus(pages: Sequence[tuple[list[PdfLine], float]]) -> Iterator[PdfLine]:
    """Yield the short lines that stand at one place on many pages, as a menu down the side does, less the first."""
    seen: defaultdict[tuple[str, int, int], list[PdfLine]] = defaultdict(list)
    for line in (line for lines, _ in pages for line in lines):
        if len(line.source.split()) <= _WORDS_IN_A_MENU_LINE and not stated_unit(line.source):
            seen[line.source, round(line.left), round(line.baseline)].append(line)
    for places in seen.values():
        if len(places) >= max(_FEWEST_PAGES_WITH_A_MENU, len(pages) / 2):
            yield from places[1:]


def _outermost(lines: list[PdfLine], height: float) -> Iterator[PdfLine]:
    """Yield the lines in the margins, and a short last line wherever it is. A page's only line is content."""
    lowest = max((line.baseline for line in lines), default=0)
    for line in lines if len(lines) > 1 else []:
        in_margin = not _MARGIN * height < line.baseline < (1 - _MARGIN) * height
        if (in_margin and not stated_unit(line.source)) or (line.baseline == lowest and len(line.source) < 8):
            yield line


def _keys(source: str, page: int) -> Iterator[_Key]:
    """Yield the keys by which a line may recur: its text, and its text less a number that counts with the pages."""
    yield source, None
    for match in _PAGE_NUMBER.finditer(source):
        yield (source[: match.start()] + source[match.end() :]).strip(" -–—|"), int(match[1] or match[2]) - page
