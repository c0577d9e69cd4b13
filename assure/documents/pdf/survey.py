"""Says of each page whether it has text, is a scan or is blank, and which of its text is hidden."""

import re
from pathlib import Path
from typing import Literal

import pypdfium2
from pydantic import TypeAdapter
from pypdfium2 import raw

from assure.core.errors import InputError
from assure.core.record import Record
from assure.documents.caching import cached
from assure.documents.pdf.forms import FilledPage, filled_page
from assure.documents.pdf.opening import attachments, damaged, opened, refuse_a_mere_cover
from assure.documents.pdf.pdfium import all_characters, only, without
from assure.documents.pdf.rendering import Canvas, left_out, picture_share, rows_of, text_objects
from assure.documents.pdf.visibility import LONGEST_STAMP, find_unseen

READ_BY_OCR = ("scan", "garbled", "misplaced")
_LONGEST_PAGE_NUMBER = 40
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_COMMON_WORD = re.compile(r"\b(?:the|and|of|to|in|for|is|are|was|total|net)\b", re.I)
_LATIN_WORD = re.compile(r"(?<!\S)(?=\S*[A-Za-z])[!-~]{3,}(?!\S)")
_COMMON_LETTERS = "etaoinsrl"
"""They make up well over half of any text in a language that is written in Latin letters."""
_FEWEST_WORDS_TO_TELL = 8


class PageSurvey(Record):
    kind: Literal["text", "transcribed", "misplaced", "scan", "garbled", "blank"] = "text"
    """A `transcribed` page is a scan that came with an OCR layer. A `misplaced` one's layer does not lie on its print,
    and serves only where OCR cannot. A `garbled` one's font hides its letters."""
    hidden: list[int] = []
    """The indices of the characters that no reader can see."""
    hidden_words: int = 0


class Survey(Record):
    pages: list[PageSurvey]
    attachments: list[str]

    @property
    def scans(self) -> list[int]:
        """The pages that only OCR can read."""
        return self.numbers("scan", "garbled")

    @property
    def for_ocr(self) -> list[int]:
        return self.numbers(*READ_BY_OCR)

    def numbers(self, *kinds: str) -> list[int]:
        return [number for number, page in enumerate(self.pages, 1) if page.kind in kinds]


def survey(path: Path) -> Survey:
    return cached(path, _survey, TypeAdapter(Survey))


def _survey(path: Path) -> Survey:
    with opened(path) as pdf:
        refuse_a_mere_cover(path, pdf)
        pages = []
        for index in range(len(pdf)):
            try:
                with filled_page(pdf, index) as page:
                    pages.append(survey_page(page))
            except pypdfium2.PdfiumError as error:
                raise InputError(damaged(path, f"page {index + 1}")) from error
        return Survey(pages=pages, attachments=attachments(pdf))


def survey_page(filled: FilledPage) -> PageSurvey:
    text = all_characters(filled.text_page)
    hidden, transcribed, is_out_of_place = find_unseen(filled.page, filled.text_page, text)
    seen = " ".join(without(text, hidden).split())
    lost = only(text, hidden) if hidden else ""
    found = PageSurvey(hidden=hidden, hidden_words=sum(any(map(str.isalnum, word)) for word in lost.split()))
    if seen and _is_garbled(seen, filled.text_page):
        found.kind = "garbled"
    elif 2 * len(transcribed) > len(seen.replace(" ", "")):
        found.kind = "misplaced" if is_out_of_place else "transcribed"
    elif len(seen) <= LONGEST_STAMP and not filled.values:
        found.kind = _kind_of_a_sparse_page(filled.page, seen)
    return found


def _is_garbled(text: str, text_page: pypdfium2.PdfTextPage) -> bool:
    """Recognise a font that hides which letters it draws, or names the wrong ones."""
    if len(_UNREADABLE.findall(text)) >= max(sum(map(str.isalnum, text)), 1):
        return True
    if len(_COMMON_WORD.findall(text)) > len(text) / 500:
        return False
    count = text_page.count_chars()
    if 2 * sum(raw.FPDFText_HasUnicodeMapError(text_page, index) == 1 for index in range(count)) > count:
        return True
    words = {word[:40] for word in _LATIN_WORD.findall(text) if 2 * sum(map(str.isalpha, word)) > len(word)}
    letters = re.findall("[a-z]", " ".join(words).lower())
    has_odd_letters = sum(map(_COMMON_LETTERS.count, letters)) < 0.45 * len(letters)
    return len(words) >= _FEWEST_WORDS_TO_TELL and (has_odd_letters or 2 * sum(map(_is_sayable, words)) < len(words))


def _is_sayable(word: str) -> bool:
    letters = re.sub(r"^\W+|\W+$|[-/'.]", "", word)
    has_one_case = letters.islower() or letters.isupper() or letters.istitle()
    return letters.isalpha() and has_one_case and not re.search("[^aeiouy]{5}|^[^aeiouy]+$", letters, re.I)


def _kind_of_a_sparse_page(page: pypdfium2.PdfPage, text: str) -> Literal["text", "scan", "blank"]:
    """Its few words may be all that it says, or a stamp on a picture of print."""
    with left_out(text_objects(page)):
        pixels = Canvas(page).draw(2)
    is_bare = not any(map(str.isalnum, text)) or (len(text) <= _LONGEST_PAGE_NUMBER and picture_share(page) >= 0.5)
    for rows in map(rows_of, (pixels, pixels.swapaxes(0, 1))):
        has_marks = (rows.strokes >= 4).sum() >= 3
        has_print = ((rows.strokes >= 30) & (rows.plain > 0.5)).sum() >= 8
        if has_print or (is_bare and has_marks):
            return "scan"
    return "blank" if is_bare else "text"
