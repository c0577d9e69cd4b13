"""Reads a picture of a page as words with their places, as a page of text is read."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pypdfium2
from PIL import Image

from assure.documents.pdf.ocr.doubt import perhaps_incomplete
from assure.documents.pdf.ocr.engine import recognise, turned, upright
from assure.documents.pdf.ocr.ink import InkedLine, InkedWord, measure
from assure.documents.pdf.ocr.order import in_reading_order, into_rows
from assure.documents.pdf.ocr.pictures import draw
from assure.documents.pdf.ocr.signs import find_signs
from assure.documents.pdf.ocr.styles import bold_lines, even_out_sizes
from assure.documents.pdf.pdfium import Word

_LEAST_CONFIDENCE = 0.6
"""Below this a line with no digit is mostly a signature, a logo or dirt."""


class ScannedWord(NamedTuple):
    word: Word
    """In points, on the page as it is held upright."""
    box: tuple[float, float, float, float]
    """Left, top, right and bottom, in shares of the page as it is shown."""
    is_doubtful: bool


class ScannedPage(NamedTuple):
    words: list[ScannedWord]
    height: float


def read_scan(page: pypdfium2.PdfPage) -> ScannedPage:
    picture = draw(page)
    angle, recognised = recognise(picture)
    straight = upright(picture, angle)
    pixels, points = np.asarray(straight), page.get_width() / picture.width
    lines = [
        measure(line, pixels)
        for line in recognised
        if np.mean([character.confidence for character in line.characters]) >= _LEAST_CONFIDENCE
        or any(character.text.isdigit() for character in line.characters)
    ]
    if not (lines := list(_without_repeats(lines))):
        return ScannedPage([], page.get_height())
    even_out_sizes(lines, 10 / points)
    for number in (number for row in into_rows(lines) for number in perhaps_incomplete(row, pixels)):
        number.is_doubtful = True
    bold, words = bold_lines(lines), []
    for line in in_reading_order([*lines, *find_signs(pixels, lines)]):
        for each in line.words:
            left, right, baseline, size = (
                float(points * at) for at in (each.left, each.right, line.baseline, line.size)
            )
            word = Word(_spelt(each, line), left, right, baseline, size, b"bold" if line in bold else b"plain")
            words.append(ScannedWord(word, _as_shown(each, line, angle, straight, picture), each.is_doubtful))
    return ScannedPage(words, straight.height * points)


def _without_repeats(lines: list[InkedLine]) -> Iterator[InkedLine]:
    """OCR's boxes may overlap, so that two of them read one sign. Yield each line, split where its cells part."""
    kept: list[InkedLine] = []
    for line in sorted(lines, key=lambda line: -len(line.text)):
        level = [other for other in kept if abs(other.baseline - line.baseline) < 0.4 * other.size]
        taken = [(word.left, word.right) for other in level for word in other.words]
        line.words = [w for w in line.words if not any(left < (w.left + w.right) / 2 < right for left, right in taken)]
        kept.append(line)
        yield from line.cells()


def _spelt(word: InkedWord, line: InkedLine) -> str:
    """A faint dollar sign reads as an S, which would be taken for a cell of its own."""
    return "$" if line.text == "S" else "($" if word.text == "(S" and "(S in " in line.text else word.text


def _as_shown(
    word: InkedWord, line: InkedLine, angle: float, straight: Image.Image, picture: Image.Image
) -> tuple[float, float, float, float]:
    edges = (line.baseline - 0.85 * line.size, line.baseline + 0.25 * line.size)
    corners = np.array([(x, y) for x in (word.left, word.right) for y in edges])
    shares = (turned(corners, -angle, straight.size, picture.size) / picture.size).clip(0, 1)
    (left, top), (right, bottom) = shares.min(0).tolist(), shares.max(0).tolist()
    return left, top, right, bottom
