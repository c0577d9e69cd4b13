"""A PDF page as a picture, and where a quote stands on it."""

import io
from collections.abc import Iterator
from contextlib import closing, contextmanager
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from assure.core.folding import fold_accents
from assure.documents.pdf.pdfium import LOCK

_LONGER_SIDE = 2000
"""In pixels."""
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


def render_page(path: Path, number: int) -> bytes:
    """As a PNG file."""
    picture = io.BytesIO()
    with _page(path, number) as page, closing(page.render(scale=_LONGER_SIDE / max(page.get_size()))) as bitmap:
        bitmap.to_pil().save(picture, "PNG", compress_level=1)
    return picture.getvalue()


def mark_quote(path: Path, number: int, quote: str) -> Marks:
    with _page(path, number) as page, closing(page.get_textpage()) as text_page:
        codes = (pypdfium2.raw.FPDFText_GetUnicode(text_page, index) for index in range(text_page.count_chars()))
        letters = [(index, letter) for index, code in enumerate(codes) for letter in _letters(chr(min(code, 0xFFFF)))]
        to_page = pypdfium2.PdfPosConv(page, (0, 0, _LONGER_SIDE, _LONGER_SIDE, 0))
        boxes = []
        for start, end in _places("".join(letter for _, letter in letters), _letters(quote)):
            first, last = letters[start][0], letters[end - 1][0]
            for index in range(text_page.count_rects(first, last - first + 1)):
                left, bottom, right, top = text_page.get_rect(index)
                xs, ys = zip(to_page.to_bitmap(left, top), to_page.to_bitmap(right, bottom), strict=True)
                pixels = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
                boxes.append(Box(*(length / _LONGER_SIDE for length in pixels)))
        return Marks(page.get_width() / page.get_height(), boxes)


def _letters(text: str) -> str:
    """Spaces, hyphens and ligatures differ between a quote and its page. Letters and digits do not."""
    return "".join(filter(str.isalnum, fold_accents(text)))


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
