"""Groups words into phrases, and phrases into lines, in the order in which the file draws them."""

import re
from dataclasses import dataclass
from functools import cached_property

from assure.documents.blocks import GridCell
from assure.documents.cells import is_currency, is_number, join_fragments
from assure.documents.cleaning import clean
from assure.documents.footnotes import is_note, mark_note
from assure.documents.lists import MARKER
from assure.documents.pdf.pdfium import Word

# Gaps, as multiples of the font size. A space is about 0.3.
_WITHIN_A_WORD = 0.12
_BETWEEN_CLOSE_CELLS = 0.45
_BETWEEN_CELLS = 0.8
_BEFORE_A_NOTE = 4
_PUNCTUATION = re.compile(r"[).,;:]+")


@dataclass(eq=False)
class Phrase:
    """Words with no more than a space between them: a line of prose, or a line of one cell."""

    source: str
    left: float
    right: float
    baseline: float
    size: float
    font: bytes
    last_font: bytes

    @property
    def first_word_width(self) -> float:
        """The rough width of the first word and a space, which the line before would have needed to hold it."""
        return (self.right - self.left) * (len(self.source.split()[0]) + 1) / len(self.source)

    def add(self, word: Word) -> None:
        follows_a_sign = len(self.source) == 1
        self.source += self._joined(word)
        if not word.text.startswith((". .", "....")):
            self.right = max(self.right, word.right)
        if word.size > 0.9 * self.size:
            self.last_font = word.font
        if word.size > 1.1 * self.size or follows_a_sign:
            # What came first was a bullet or a footnote's number.
            self.baseline, self.size, self.font = word.baseline, word.size, word.font

    def _joined(self, word: Word) -> str:
        if self._is_superscript(word) and (marked := mark_note(self.source, word.text)) != word.text:
            return marked
        is_subscript = word.size != self.size and word.left - self.right <= _WITHIN_A_WORD * self.size
        is_punctuation = _PUNCTUATION.fullmatch(word.text) and word.left - self.right < 0.2 * self.size
        return word.text if is_subscript or is_punctuation else f" {word.text}"

    def has_note(self, word: Word) -> bool:
        """Say whether the word is a small mark that refers to a footnote."""
        return self._is_superscript(word) and is_note(self.source, word.text)

    def _is_superscript(self, word: Word) -> bool:
        least_rise = -0.1 if word.text.startswith("(") else 0.15
        is_raised = least_rise * self.size < self.baseline - word.baseline < 0.9 * self.size
        return is_raised and word.size < 0.9 * self.size

    def is_level_with(self, other: "Phrase | Word") -> bool:
        return abs(self.baseline - other.baseline) < 0.55 * max(self.size, other.size)

    def is_over(self, other: "Phrase") -> bool:
        """Say whether `other` could be the next line of the same cell or paragraph."""
        is_next = 0.55 * self.size <= other.baseline - self.baseline < 1.6 * self.size
        return is_next and other.left < self.right and self.left < other.right


class PdfLine:
    def __init__(self, phrases: list[Phrase]) -> None:
        self.phrases = phrases
        self.left, self.right = min(p.left for p in phrases), max(p.right for p in phrases)
        longest = max(phrases, key=lambda phrase: len(phrase.source))
        self.baseline, self.size = longest.baseline, longest.size
        self.source = " ".join(phrase.source for phrase in phrases)
        self.has_bullet = False
        """Set if the line's bullet or number was drawn apart from it."""

    def is_over(self, other: "PdfLine") -> bool:
        return self.phrases[0].is_over(other.phrases[0])

    @cached_property
    def cells(self) -> list[GridCell]:
        cells = join_fragments([GridCell(text, p.left, p.right) for p in self.phrases if (text := cell_text(p.source))])
        if len(cells) > 1 and MARKER.fullmatch(cells[0].text + " ") and not is_number(cells[1].text):
            cells[:2] = [GridCell(f"{cells[0].text} {cells[1].text}", cells[0].left, cells[1].right)]
        return cells


def cell_text(source: str) -> str:
    return clean(source).strip("… ")


def into_lines(words: list[Word]) -> list[PdfLine]:
    lines: list[list[Phrase]] = []
    for index, word in enumerate(words):
        last = lines[-1][-1] if lines else None
        if last is None or word.left < last.right - last.size or not (last.is_level_with(word) or last.has_note(word)):
            lines.append([])
        elif not _starts_a_cell(words, index, last):
            last.add(word)
            continue
        lines[-1].append(Phrase(word.text, word.left, word.right, word.baseline, word.size, word.font, word.font))
    return [PdfLine(phrases) for phrases in lines]


def _starts_a_cell(words: list[Word], index: int, phrase: Phrase) -> bool:
    word = words[index]
    gap = (word.left - phrase.right) / max(phrase.size, word.size)
    if phrase.has_note(word):
        return gap > _BEFORE_A_NOTE
    if phrase.size > 1.5 * word.size and word.text[0].isalpha() and gap > _WITHIN_A_WORD and _has_a_digit(phrase):
        return True  # The caption beside a key figure.
    if gap > _BETWEEN_CLOSE_CELLS:
        return gap > _BETWEEN_CELLS or not _is_wide_space(words, index)
    if is_currency(word.text) and _gap_before(words, index + 1) > _BETWEEN_CLOSE_CELLS:
        return True
    return word.text.startswith("$") and is_number(phrase.source)


def _has_a_digit(phrase: Phrase) -> bool:
    return any(map(str.isdigit, phrase.source))


def _is_wide_space(words: list[Word], index: int) -> bool:
    """Tell a wide space in prose from a gap between cells. It follows punctuation, or matches its neighbour."""
    gap = _gap_before(words, index)
    is_even = any(abs(_gap_before(words, other) - gap) < 0.08 for other in (index - 1, index + 1))
    nearby = words[max(index - 2, 0) : index + 2]
    is_prose = any(word.text.islower() and abs(word.baseline - words[index].baseline) < 1 for word in nearby)
    ends_a_clause = words[index - 1].text.endswith((".", ",", ";", ":")) and not is_number(words[index].text)
    return (is_even and is_prose) or ends_a_clause


def _gap_before(words: list[Word], index: int) -> float:
    return (words[index].left - words[index - 1].right) / words[index].size if 0 < index < len(words) else 0
