"""A PDF page as a picture, and where a quote stands on it."""

import io
from collections.abc import Sequence
from contextlib import closing
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from assure.core.folding import letters_and_digits
from assure.documents.pdf.opening import opened
from assure.documents.pdf.word_boxes import Box, box_around, box_between, read_page

_LONGER_SIDE = 2000
"""In pixels."""
_SHORTEST_PIECE = 8
"""In letters and digits. A shorter match with part of a quote is likely to be chance."""


class Marks(NamedTuple):
    aspect: float
    """The page's width over its height."""
    boxes: list[Box]


def render_page(path: Path, number: int, magnified: int = 1) -> bytes:
    """As a PNG file."""
    picture, side = io.BytesIO(), magnified * _LONGER_SIDE
    with (
        opened(path) as pdf,
        closing(pdf[number - 1]) as page,
        closing(page.render(scale=side / max(page.get_size()))) as bitmap,
    ):
        bitmap.to_pil().save(picture, "PNG", compress_level=1)
    return picture.getvalue()


def mark_quote(path: Path, number: int, quote: str) -> Marks:
    with read_page(path, number) as (filled, text, scan):
        page, text_page, sought = filled.page, filled.text_page, letters_and_digits(quote)
        boxes = []
        if scan:
            for first, last in _stretches([word.text for word in scan], sought):
                boxes += _by_line([word.box for word in scan[first : last + 1]])
        for first, last in [] if scan else _stretches(text, sought):
            rectangles = range(text_page.count_rects(first, last - first + 1))
            boxes += [box_around(page, [text_page.get_rect(at)]) for at in rectangles]
        return Marks(page.get_width() / page.get_height(), boxes)


def count_pages(path: Path) -> int:
    with opened(path) as pdf:
        return len(pdf)


def _stretches(parts: Sequence[str], quote: str) -> list[tuple[int, int]]:
    """Give the first and the last of a page's characters, or words, for each stretch that a quote stands in."""
    letters = [(index, letter) for index, part in enumerate(parts) for letter in letters_and_digits(part)]
    places = _places("".join(letter for _, letter in letters), quote)
    return [(letters[start][0], letters[end - 1][0]) for start, end in places]


def _by_line(words: list[Box]) -> list[Box]:
    """Join the boxes of words that follow closely on one line, whichever way the page is turned."""
    lines = words[:1]
    for word in words[1:]:
        line = lines[-1]
        edges = [(box.left, box.top, box.left + box.width, box.top + box.height) for box in (line, word)]
        lefts, tops, rights, bottoms = zip(*edges, strict=True)
        both = box_between(min(lefts), min(tops), max(rights), max(bottoms))
        if both.width * both.height < 1.02 * line.width * line.height + 1.6 * word.width * word.height:
            lines[-1] = both
        else:
            lines.append(word)
    return lines


def _places(page: str, quote: str) -> list[tuple[int, int]]:
    """The whole quote, or its pieces where the file draws other text between them."""
    if quote and quote in page:
        return [(page.index(quote), page.index(quote) + len(quote))]
    blocks = SequenceMatcher(None, page, quote, autojunk=False).get_matching_blocks()
    pieces = [(block.a, block.a + block.size) for block in blocks if _is_telling(page[block.a :][: block.size], page)]
    return pieces if 2 * sum(end - start for start, end in pieces) >= len(quote) else []


def _is_telling(piece: str, page: str) -> bool:
    """A short number is no chance match if the page has it only once, as it has a form's value."""
    return len(piece) >= _SHORTEST_PIECE or (len(piece) > 1 and piece.isdigit() and page.count(piece) == 1)
