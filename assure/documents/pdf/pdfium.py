"""Reads a page's text through PDFium, as words with their places."""

import ctypes
import math
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from assure.core.folding import with_surrogates_joined
from assure.documents.footnotes import mark_note

# PDFium turns a hyphen at the end of a line into \x02 or \ufffe, and leaves the line break out.
LINE_END_HYPHEN = re.compile("[\x02\ufffe]")
_WORD = re.compile(r"(?:\. ?){4,}|(?:[^\s.$\x02\ufffe]+|\.(?!\.{3})|(?<![\d)])\$)+[\x02\ufffe]?|\S")
_MAY_END_IN_NOTE = re.compile(r"(?:[\d*†‡a-h]|TM|\([a-z])[).,;:”]*$")
_MARK_AND_PUNCTUATION = re.compile(r"\d\d?[).,;:]+")
_LONE_MARK = re.compile(r"\d\d?(?:,\d\d?)*[),]?")


class Word(NamedTuple):
    """A word and its place, in points. `baseline` grows down the page as it is held to read the word."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    font: bytes


def all_characters(text_page: pypdfium2.PdfTextPage) -> str:
    """Return one character for each that PDFium counts."""
    text: str = text_page.get_text_range()
    if len(text) == text_page.count_chars():
        return text
    # PDFium left characters out of the text, so its positions are not those of the characters.
    codes = (raw.FPDFText_GetUnicode(text_page.raw, index) for index in range(text_page.count_chars()))
    return "".join(chr(code) if 0 < code <= 0x10FFFF else " " for code in codes)


def without(text: str, indices: Iterable[int]) -> str:
    """Put spaces for some characters, so that the rest keep their indices."""
    characters = list(text)
    for index in indices:
        characters[index] = " "
    return "".join(characters)


def only(text: str, indices: Iterable[int]) -> str:
    """Put spaces for all the other characters."""
    return without(text, set(range(len(text))).difference(indices))


class Characters:
    """Reads a page's characters into words. It measures only a word's first and last, which keeps reading fast."""

    def __init__(self, text_page: pypdfium2.PdfTextPage, text: str, top: float) -> None:
        self._page, self._text, self._top = text_page.raw, text, top
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._ink = [ctypes.c_double() for _ in range(4)]
        self._font = ctypes.create_string_buffer(128)

    def words(self) -> Iterator[Word]:
        for match in _WORD.finditer(self._text):
            start, end = match.start(), match.start() + len(match.group().rstrip())
            word, is_whole = self._measure(start, end)
            if is_whole and _MARK_AND_PUNCTUATION.fullmatch(word.text):
                is_whole = self._character(end - 1).baseline - word.baseline < 0.2 * word.size
            if is_whole:
                yield self._spelt(word, start, end)
                continue
            # PDFium may run a lone digit on to the number above it, which would turn 45 and 9 into 459.
            cuts = [index for index in range(start + 1, end) if self._are_apart(index - 1, index)]
            for first, last in pairwise([start, *cuts, end]):
                yield self._spelt(self._measure(first, last)[0], first, last)

    def _measure(self, start: int, end: int) -> tuple[Word, bool]:
        """Return the word, and whether its last character lies where one of the same word would."""
        page, matrix, box = self._page, self._matrix, self._box
        raw.FPDFText_GetMatrix(page, start, matrix)
        raw.FPDFText_GetCharOrigin(page, start, self._x, self._y)
        raw.FPDFText_GetLooseCharBox(page, end - 1, box)
        raw.FPDFText_GetFontInfo(page, start, self._font, len(self._font), None)
        size = abs(raw.FPDFText_GetFontSize(page, start)) * math.hypot(matrix.c, matrix.d) or 1
        x, y = self._x.value, self._y.value
        if abs(matrix.a) >= abs(matrix.b):
            left, right, baseline = (x, box.right, self._top - y) if matrix.a > 0 else (-x, -box.left, y)
            rise = ((box.top + box.bottom) / 2 - y) * math.copysign(1, matrix.a)
        else:
            left, right, baseline = (y, box.top, x) if matrix.b > 0 else (-y, -box.bottom, -x)
            rise = (x - (box.left + box.right) / 2) * math.copysign(1, matrix.b)
        is_whole = -0.3 * size < rise < size and right - left < 1.2 * size * (end - start)
        return Word(self._text[start:end], left, right, baseline, size, self._font.value), is_whole

    def _are_apart(self, first: int, second: int) -> bool:
        one, other = self._character(first), self._character(second)
        if self._text[second] in ").,;:" and other.size > 1.2 * one.size:
            return True  # The sentence goes on after a footnote's mark.
        return max(abs(other.baseline - one.baseline), other.left - one.right) > 0.7 * one.size

    def _character(self, index: int) -> Word:
        return self._measure(index, index + 1)[0]

    def _lift(self, index: int, word: Word) -> float:
        """Measure how far a character's ink is above the baseline of the word last measured, in font sizes.

        Its origin would not do: a font's own superscripts stand on the baseline, at full size.
        """
        raw.FPDFText_GetCharBox(self._page, index, *self._ink)
        left, right, bottom, top = (edge.value for edge in self._ink)
        if abs(self._matrix.a) >= abs(self._matrix.b):
            foot = self._top - bottom if self._matrix.a > 0 else top
        else:
            foot = right if self._matrix.b > 0 else -left
        return (word.baseline - foot) / word.size

    def _is_raised(self, index: int, word: Word) -> bool:
        character = self._text[index]
        if character.isascii() and character.isalnum():
            return self._lift(index, word) > 0.17
        return character in "*†‡" or (character in "()," and self._lift(index, word) > 0.05)

    def _with_note_marked(self, word: Word, start: int, end: int) -> str:
        """Find the raised characters at a word's end, or before its closing punctuation."""
        while end - 1 > start and self._text[end - 1] in ").,;:”" and not self._is_raised(end - 1, word):
            end -= 1
        first = end
        while first - 1 > start and self._is_raised(first - 1, word):
            first -= 1
        stem, raised, rest = word.text[: first - start], self._text[first:end], word.text[end - start :]
        # A word that starts with a subscript, as the "2e" of CO₂e may, only seems to rise.
        if not raised or (stem == "2" and raised[0].isalpha()) or not any(map(str.isalnum, stem)):
            return word.text
        return stem + mark_note(self._text[max(0, start - 4) : first], raised) + rest

    def _spelt(self, word: Word, start: int, end: int) -> Word:
        """Restore a word's hyphen and set its footnote mark apart."""
        text = word.text
        if _LONE_MARK.fullmatch(text) and self._lift(start, word) > 0.25:
            return word._replace(baseline=word.baseline - word.size / 3, size=0.6 * word.size)
        if _MAY_END_IN_NOTE.search(text):
            text = self._with_note_marked(word, start, end)
        if not text.isascii() or not text.isprintable():
            text = with_surrogates_joined(LINE_END_HYPHEN.sub("-", text))
        return word if text == word.text else word._replace(text=text)
