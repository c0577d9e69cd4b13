"""Measures recognised words from their ink. OCR gives their letters, but no baseline, size, weight or exact place."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from assure.documents.footnotes import mark_note
from assure.documents.pdf.ocr.doubt import is_doubtful
from assure.documents.pdf.ocr.engine import Character, Line

# As shares of the font size.
_CAPITAL, _SMALL_LETTER = 0.7, 0.48
_WIDEST_GAP_IN_A_WORD = 0.6
_RAISED = 0.2

_STANDS_ON_THE_LINE = re.compile(r"[0-9A-IK-PR-Za-ehk-orsu-xz]")
_TALL = re.compile(r"[0-9A-Zbdhkl]")
_PLAIN_SIGNS = str.maketrans("一（），．：；％－＄０１２３４５６７８９", "—(),.:;%-$0123456789")


class Blot(NamedTuple):
    """A patch of ink, in pixels: mostly one character."""

    left: int
    top: int
    right: int
    bottom: int


@dataclass
class InkedWord:
    text: str
    left: float
    right: float
    is_doubtful: bool


@dataclass(eq=False)
class InkedLine:
    """In pixels. A line with no letter to measure, such as a dash, has a size of 0."""

    baseline: float
    size: float
    stroke: float
    """The width of its strokes, which tells bold type."""
    words: list[InkedWord] = field(default_factory=list)

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    def cells(self) -> list["InkedLine"]:
        cells: list[InkedLine] = []
        for word in self.words:
            if not cells or word.left - cells[-1].right > 0.8 * self.size:
                cells.append(replace(self, words=[]))
            cells[-1].words.append(word)
        return cells


@dataclass
class _Glyph:
    character: Character
    follows_a_space: bool
    blots: list[Blot] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.character.text.translate(_PLAIN_SIGNS)

    @property
    def box(self) -> Blot:
        lefts, tops, rights, bottoms = zip(*self.blots, strict=True)
        return Blot(min(lefts), min(tops), max(rights), max(bottoms))


def measure(line: Line, page: NDArray[np.uint8]) -> InkedLine:
    _, top, _, bottom = line.box
    ink = _ink(page, line.box)
    glyphs = _glyphs(line, ink)
    standing = [glyph for glyph in glyphs if glyph.blots and _STANDS_ON_THE_LINE.match(glyph.text)]
    baseline, size = top + 0.75 * (bottom - top), 0.0
    if standing:
        # Footnote marks are left out by their height, since a short number may have as many marks as digits.
        lowest = median(sorted(glyph.box.bottom for glyph in standing)[len(standing) // 2 :])
        standing = [glyph for glyph in standing if lowest - glyph.box.bottom < 0.15 * (bottom - top)] or standing
        baseline = median(glyph.box.bottom for glyph in standing)
        tall = [baseline - glyph.box.top for glyph in standing if _TALL.match(glyph.text)]
        small = median(baseline - glyph.box.top for glyph in standing)
        size = max(median(tall) / _CAPITAL if tall else small / _SMALL_LETTER, 1)
    outline = np.diff(ink, axis=0).sum() + np.diff(ink, axis=1).sum()
    if len(glyphs) > 3 and size > (glyphs[-1].character.middle - glyphs[0].character.middle) / (len(glyphs) - 1) / 0.3:
        baseline, size = top + 0.75 * (bottom - top), 0.0  # No type is so narrow: other ink has joined it.
    measured = InkedLine(baseline, size, 2 * ink.sum() / max(outline, 1))
    size = size or 0.7 * (bottom - top)
    measured.words = [_word(word, baseline, size) for word in _split(glyphs, size)]
    return measured


def _ink(page: NDArray[np.uint8], box: tuple[int, int, int, int]) -> NDArray[np.bool_]:
    """Tell ink from its ground, light or dark, and take out ruled lines, which run on to one side of the box."""
    left, top, right, bottom = box
    start = max(left - 2 * (bottom - top), 0)
    strip = ndimage.gaussian_filter(page[top:bottom, start : right + 2 * (bottom - top)].astype(np.float32), 0.5)
    own = np.s_[:, left - start : right - start]
    apart = np.abs(strip - np.median(strip[own]))
    ink = apart > 0.45 * np.quantile(apart[own], 0.99)
    longest = 2 * round(0.6 * (bottom - top)) + 1
    rules = ndimage.maximum_filter1d(ndimage.minimum_filter1d(ink, longest, mode="constant"), longest)
    return np.asarray(ink & ~ndimage.binary_dilation(rules))[own]


def _glyphs(line: Line, ink: NDArray[np.bool_]) -> list[_Glyph]:
    """Give each blot to the nearest character. Specks, and the tips of the lines above and below, go to none."""
    spaced = pairwise([Character(" ", 0, 1), *line.characters])
    glyphs = [_Glyph(character, before.text == " ") for before, character in spaced if character.text != " "]
    middles, (left, top, _, _), height = np.array([glyph.character.middle for glyph in glyphs]), line.box, len(ink)
    for rows, columns in ndimage.find_objects(ndimage.label(ink, np.ones((3, 3)))[0]):
        is_a_tip = (rows.start == 0 and rows.stop < 0.3 * height) or (rows.stop == height and rows.start > 0.8 * height)
        blot = Blot(left + columns.start, top + rows.start, left + columns.stop, top + rows.stop)
        distances = np.abs(middles - (blot.left + blot.right) / 2)
        is_a_rule = blot.right - blot.left > 3 * (blot.bottom - blot.top) and not 0.25 < rows.start / height < 0.7
        if not (is_a_tip or is_a_rule) and ink[rows, columns].sum() > (height / 22) ** 2 and distances.min() < height:
            within = np.flatnonzero((blot.left <= middles) & (middles <= blot.right))
            for index in within if len(within) > 1 else [distances.argmin()]:
                glyphs[index].blots.append(blot)
    return glyphs


def _split(glyphs: list[_Glyph], size: float) -> list[list[_Glyph]]:
    """OCR may run two cells together, as in `10.6%$`, so a wide gap ends a word as a space does."""
    words: list[list[_Glyph]] = []
    for before, glyph in zip([None, *glyphs], glyphs, strict=False):
        gap = glyph.box.left - before.box.right if before and before.blots and glyph.blots else 0
        if glyph.follows_a_space or gap > _WIDEST_GAP_IN_A_WORD * size:
            words.append([])
        words[-1].append(glyph)
    return words


def _word(glyphs: list[_Glyph], baseline: float, size: float) -> InkedWord:
    blots = sorted({blot for glyph in glyphs for blot in glyph.blots})
    left = min(glyphs[0].character.middle - 0.1 * size, *(blot.left for blot in blots), np.inf)
    right = max(glyphs[-1].character.middle + 0.1 * size, *(blot.right for blot in blots), 0)
    text = "".join(glyph.text for glyph in glyphs)
    start, end = _raised(glyphs, baseline, size)
    raised = text[start:end]
    confidence = min((glyph.character.confidence for glyph in glyphs[:start] if glyph.text not in "$€£"), default=1)
    may_be_a_digit = raised[:1].isdigit() and text[start - 1 : start].isdigit()
    doubtful = may_be_a_digit or is_doubtful(text[:start], confidence, None if raised else (right - left) / size)
    marked = text[:start] + mark_note(text[:start], raised) + text[end:] if raised else text
    # A character takes a little more room than its ink does.
    return InkedWord(marked, left - 0.05 * size, right + 0.05 * size, doubtful)


def _raised(glyphs: list[_Glyph], baseline: float, size: float) -> tuple[int, int]:
    """Find a footnote's mark at a word's end, which OCR reads as any other digit: 10.5² as 10.52."""
    text, start, end = "".join(glyph.text for glyph in glyphs), len(glyphs), len(glyphs)
    for index, glyph in reversed(list(enumerate(glyphs))):
        if glyph.text.isalnum():
            if not glyph.blots or baseline - glyph.box.bottom < _RAISED * size or _has_faded(glyph, baseline, size):
                break
            start, end = index, end if start < len(glyphs) else index + 1
        elif glyph.text not in "(),.;:”":
            break
    if start < len(glyphs) and text[start - 1 : start] == "(":
        start -= 1
    closes = text[end : end + 1] == ")" and ("(" in text[start:end] or "(" not in text)
    return start, end + closes


def _has_faded(glyph: _Glyph, baseline: float, size: float) -> bool:
    """Recognise a digit of full size that has lost its foot, as a 7 does first."""
    box = glyph.box
    return glyph.text == "7" and box.right - box.left > 0.34 * size and baseline - box.top < 1.1 * _CAPITAL * size
