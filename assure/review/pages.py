"""A PDF page as a picture, and where a quote stands on it."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from assure.core.folding import letters_and_digits
from assure.documents.pdf.pdfium import LOCK

_LONGER_SIDE = 2000
"""In pixels."""
_WORD = re.compile(r"[^\s\x00-\x1f\ud800-\udfff\ufffe\uffff]+")
_SHORTEST_PIECE = 8
"""In letters and digits. A shorter match with part of a quote is likely to be chance."""


class Box(NamedTuple):
    """In shares of the page's width and height, from its top left corner."""

    left: float
    top: float
    width: float
    height: float


class Marks(NamedTuple):
    aspect: float
    """The page's width over its height."""
    boxes: list[Box]


class Word(NamedTuple):
    text: str
    box: Box


def render_page(path: Path, number: int, magnified: int = 1) -> bytes:
    """As a PNG file."""
    picture, side = io.BytesIO(), magnified * _LONGER_SIDE
    with _page(path, number) as page, closing(page.render(scale=side / max(page.get_size()))) as bitmap:
        bitmap.to_pil().save(picture, "PNG", compress_level=1)
    return picture.getvalue()


def mark_quote(path: Path, number: int, quote: str) -> Marks:
    with _page(path, number) as page, closing(page.get_textpage()) as text_page:
        letters = [
            (index, letter) for index, char in enumerate(_text(text_page)) for letter in letters_and_digits(char)
        ]
        boxes = []
        for start, end in _places("".join(letter for _, letter in letters), letters_and_digits(quote)):
            first, last = letters[start][0], letters[end - 1][0]
            boxes += [
                _box(page, [text_page.get_rect(at)]) for at in range(text_page.count_rects(first, last - first + 1))
            ]
        return Marks(page.get_width() / page.get_height(), boxes)


def words_on(path: Path, number: int) -> list[Word]:
    """List a page's words where they stand, so that they can be selected on its picture."""
    with _page(path, number) as page, closing(page.get_textpage()) as text_page:
        return [
            Word(word[0], _box(page, [text_page.get_charbox(at, loose=True) for at in (word.start(), word.end() - 1)]))
            for word in _WORD.finditer(_text(text_page))
        ]


def count_pages(path: Path) -> int:
    with LOCK, closing(pypdfium2.PdfDocument(path)) as pdf:
        return len(pdf)


def _text(text_page: pypdfium2.PdfTextPage) -> str:
    """One character for each that PDFium counts."""
    codes = (pypdfium2.raw.FPDFText_GetUnicode(text_page, index) for index in range(text_page.count_chars()))
    return "".join(chr(min(code, 0xFFFF)) for code in codes)


def _box(page: pypdfium2.PdfPage, rectangles: Sequence[tuple[float, float, float, float]]) -> Box:
    """Give the box around some rectangles of a page, as the page is shown."""
    to_page = pypdfium2.PdfPosConv(page, (0, 0, _LONGER_SIDE, _LONGER_SIDE, 0))
    corners = [to_page.to_bitmap(*corner) for each in rectangles for corner in (each[:2], each[2:])]
    xs, ys = zip(*corners, strict=True)
    return Box(*(length / _LONGER_SIDE for length in (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))))


def _places(page: str, quote: str) -> list[tuple[int, int]]:
    """The whole quote, or its pieces where the file draws other text between them."""
    if quote and quote in page:
        return [(page.index(quote), page.index(quote) + len(quote))]
    blocks = SequenceMatcher(None, page, quote, autojunk=False).get_matching_blocks()
    pieces = [(block.a, block.a + block.size) for block in blocks if block.size >= _SHORTEST_PIECE]
    return pieces if 2 * sum(end - start for start, end in pieces) >= len(quote) else []


@contextmanager
def _page(path: Path, number: int) -> Iterator[pypdfium2.PdfPage]:
    with LOCK, closing(pypdfium2.PdfDocument(path)) as pdf, closing(pdf[number - 1]) as page:
        yield page
