"""Where each word stands on a PDF's page."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from assure.documents.footnotes import with_plain_notes
from assure.documents.pdf.forms import FilledPage, filled_page
from assure.documents.pdf.opening import opened
from assure.documents.pdf.survey import survey_page
from assure.documents.pdf.words import scanned, visible_text

_STEPS = 2000
"""PDFium gives places in whole pixels, of a picture this wide and high."""
_WORD = re.compile(r"[^\s\x00-\x1f\ud800-\udfff\ufffe\uffff]+")


class Box(NamedTuple):
    """In shares of the page's width and height, from its top left corner."""

    left: float
    top: float
    width: float
    height: float


class Word(NamedTuple):
    text: str
    box: Box


def words_on(path: Path, number: int) -> list[Word]:
    """List a page's words where they stand, so that they can be selected on its picture."""
    with read_page(path, number) as (filled, text, scan):
        ends = ((word[0], (word.start(), word.end() - 1)) for word in _WORD.finditer(text))
        return scan or [
            Word(word, box_around(filled.page, [filled.text_page.get_charbox(at, loose=True) for at in both]))
            for word, both in ends
        ]


@contextmanager
def read_page(path: Path, number: int) -> Iterator[tuple[FilledPage, str, list[Word]]]:
    """Open a page with the text that a reader sees on it, and with its words if they are read by OCR."""
    with opened(path) as pdf, filled_page(pdf, number - 1) as page:
        found = survey_page(page)
        scan = scanned(page, found)
        words = [
            Word(with_plain_notes(each.word.text), box_between(*each.box)) for each in (scan.words if scan else [])
        ]
        yield page, visible_text(page, found), words


def box_between(left: float, top: float, right: float, bottom: float) -> Box:
    return Box(left, top, right - left, bottom - top)


def box_around(page: pypdfium2.PdfPage, rectangles: Sequence[tuple[float, float, float, float]]) -> Box:
    """Give the box around some rectangles of a page, as the page is shown."""
    to_page = pypdfium2.PdfPosConv(page, (0, 0, _STEPS, _STEPS, 0))
    corners = [to_page.to_bitmap(*corner) for each in rectangles for corner in (each[:2], each[2:])]
    xs, ys = zip(*corners, strict=True)
    return Box(*(length / _STEPS for length in (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))))
