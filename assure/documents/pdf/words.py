"""Gives each page's words, whether they are text, are typed in a form's fields or have to be read by OCR."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from assure.core.folding import letters_and_digits
from assure.documents.footnotes import with_plain_notes
from assure.documents.pdf.forms import FieldValue, FilledPage, filled_page
from assure.documents.pdf.ocr.doubt import is_doubtful
from assure.documents.pdf.ocr.extra import engine_name
from assure.documents.pdf.opening import opened
from assure.documents.pdf.pdfium import LINE_END_HYPHEN, Characters, Word, all_characters, only, without
from assure.documents.pdf.survey import READ_BY_OCR, PageSurvey, survey, survey_page

if TYPE_CHECKING:
    from assure.documents.pdf.ocr.reading import ScannedPage

_BLANK_TO_FILL = re.compile(r"_{2,}")
_SIZE_IN_A_FIELD = 10


class WordPage(NamedTuple):
    words: list[Word]
    """In the order in which the file draws them."""
    height: float
    label: str | None
    ocr: bool = False
    doubtful: tuple[str, ...] = ()
    """The words with a digit that OCR is unsure of."""


def word_pages(path: Path) -> Iterator[WordPage]:
    surveys = survey(path).pages
    with opened(path) as pdf:
        for index, found in enumerate(surveys):
            with filled_page(pdf, index) as page:
                yield word_page(page, found, pdf.get_page_label(index) or None)


def word_page(page: FilledPage, found: PageSurvey, label: str | None = None) -> WordPage:
    if scan := scanned(page, found):
        doubtful = tuple(each.word.text for each in scan.words if each.is_doubtful)
        return WordPage([each.word for each in scan.words], scan.height, label, True, doubtful)
    _, bottom, _, top = page.page.get_bbox()
    words = _own_words(page, found, top)
    if found.kind not in ("transcribed", "misplaced"):
        return WordPage(words, top - bottom, label)
    # Another program's OCR kept no confidence, so only a number's form can tell against it.
    return WordPage(words, top - bottom, label, True, tuple(word.text for word in words if is_doubtful(word.text)))


def scanned(page: FilledPage, found: PageSurvey) -> "ScannedPage | None":
    """Read a page by OCR if it needs it, the extra is installed, and that finds more than the page's own few words."""
    if found.kind not in READ_BY_OCR or not engine_name():
        return None
    from assure.documents.pdf.ocr.reading import read_scan

    scan = read_scan(page.page)
    own = letters_and_digits(visible_text(page, found)) if found.kind == "scan" else ""
    read = letters_and_digits("".join(each.word.text for each in scan.words))
    return scan if len(read) > len(own) + 2 else None


def page_text(path: Path, number: int) -> str:
    """Return what a page surely says. A word with a digit that OCR is unsure of is left out."""
    with opened(path) as pdf, filled_page(pdf, number - 1) as page:
        read = word_page(page, survey_page(page))
        if not read.ocr:
            return LINE_END_HYPHEN.sub("-", page.text_page.get_text_range())
    return " ".join(with_plain_notes(word.text) for word in read.words if word.text not in read.doubtful)


def visible_text(page: FilledPage, found: PageSurvey) -> str:
    """Return one character for each that PDFium counts, with spaces for the hidden ones."""
    return without(all_characters(page.text_page), found.hidden)


def _own_words(page: FilledPage, found: PageSurvey, top: float) -> list[Word]:
    def read(text: str) -> list[Word]:
        return list(Characters(page.text_page, text, top).words())

    text = visible_text(page, found)
    if page.first_filled is None:
        words = read(text)
        if not found.hidden_words:
            return words
        hidden = read(only(all_characters(page.text_page), found.hidden))
        patches = [run for run in _runs(words) if _replaces(run, hidden)]
        moved = {word for run in patches for word in run}
        return _put_in_place([word for word in words if word not in moved], patches)
    text = _BLANK_TO_FILL.sub(lambda blank: " " * len(blank[0]), text)
    filled = read(" " * page.first_filled + text[page.first_filled :])
    return _put_in_place(read(text[: page.first_filled]), [*_runs(filled), *([_as_word(v, top)] for v in page.values)])


def _as_word(value: FieldValue, top: float) -> Word:
    left, low, right, high = value.box
    size = min(_SIZE_IN_A_FIELD, max(high - low, 1))
    right = min(right, left + 0.6 * size * len(value.text))
    return Word(value.text, left, right, top - (low + high) / 2 + 0.35 * size, size, b"")


def _is_level(one: Word, other: Word) -> bool:
    return abs(one.baseline - other.baseline) < 0.55 * max(one.size, other.size)


def _runs(words: list[Word]) -> list[list[Word]]:
    """Group the words that follow one another closely on a line."""
    runs: list[list[Word]] = []
    for before, word in zip([None, *words], words, strict=False):
        if not (before and _is_level(before, word) and -word.size / 2 < word.left - before.right < word.size):
            runs.append([])
        runs[-1].append(word)
    return runs


def _replaces(run: list[Word], hidden: list[Word]) -> bool:
    """Recognise a correction: it is typed on a patch over a few old words, and drawn after the rest of the page."""
    return any(_is_level(old, run[0]) and abs(old.left - run[0].left) < old.size / 2 for old in hidden)


def _put_in_place(words: list[Word], late: list[list[Word]]) -> list[Word]:
    """Move each run of words that was drawn late to where a reader meets it: beside its label, or else under it."""
    for run in sorted(late, key=lambda run: (round(run[0].baseline), run[0].left)):
        first = run[0]
        level = [(word.left, index) for index, word in enumerate(words) if _is_level(word, first)]
        if before := [place for place in level if place[0] <= first.left]:
            at = max(before)[1] + 1
        else:
            at = min(level)[1] if level and min(level)[0] - run[-1].right < 30 * first.size else _under(words, run)
        if level and abs(words[level[0][1]].size / first.size - 1) < 0.35:
            # A field's type seldom matches its label's, and a change of type would start a paragraph.
            label = words[max(before)[1] if before else min(level)[1]]
            run = [word._replace(baseline=label.baseline, size=label.size, font=label.font) for word in run]
        words[at:at] = run
    return words


def _under(words: list[Word], run: list[Word]) -> int:
    """Find the end of the nearest line above."""
    above = [(word.baseline, index) for index, word in enumerate(words) if word.baseline < run[0].baseline]
    over = [place for place in above if words[place[1]].left < run[-1].right and run[0].left < words[place[1]].right]
    at = max(over or above, default=(0, -1))[1] + 1
    while 0 < at < len(words) and _is_level(words[at - 1], words[at]):
        at += 1
    return at
