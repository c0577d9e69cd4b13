"""Finds the text on a page that no reader can see.

Text can be hidden in many ways, so none of them is looked for: the page is drawn with its text and without, and a word
that makes no difference is hidden.
"""

import ctypes
import math
import re
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from pypdfium2 import raw

from assure.core.grouping import grouped
from assure.documents.pdf.rendering import (
    Boxes,
    Canvas,
    Pixels,
    address,
    difference,
    is_print,
    left_out,
    picture_share,
    text_objects,
)

LONGEST_STAMP = 300
"""In characters: the most that a header, a footer and a watermark add to a scan."""

_LEAST_CONTRAST = 12
"""Of 255. A pale watermark has more, and off-white on white has less."""
_SMALLEST_SIZE = 2
"""In points."""
_CLOSE_UP = 4
_ACROSS, _DOWN = (np.ravel(grid) for grid in np.meshgrid([0.3, 0.5, 0.7], [0.15, 0.32, 0.5, 0.68, 0.85]))
"""Where a character's box is sampled: clear of its edges, which its neighbours' ink may reach."""
_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_WORD = re.compile(r"\S+")
_LINE = re.compile(r"[^\r\n]+")

Run = list[int]
"""The indices of the characters of a word, or of a part of it that is drawn in one way."""


class Unseen(NamedTuple):
    """Characters that are not drawn, by their indices."""

    hidden: list[int]
    transcribed: list[int]
    """They spell out the print in a picture, as a scan's OCR layer does."""
    is_out_of_place: bool = False
    """Whether that layer does not lie on the print. Some tools put it anywhere on the page."""


def find_unseen(page: pypdfium2.PdfPage, text_page: pypdfium2.PdfTextPage, text: str) -> Unseen:
    """`text` has one character for each that PDFium counts."""
    return _Sight(page, text_page, text).unseen() if text.strip() else Unseen([], [])


class _Sight:
    def __init__(self, page: pypdfium2.PdfPage, text_page: pypdfium2.PdfTextPage, text: str) -> None:
        self._canvas, self._text_page, self._text = Canvas(page), text_page.raw, text
        self._printed = [index for index, character in enumerate(text) if not character.isspace()]
        self._objects = text_objects(page)
        self._boxes = np.zeros((len(text), 4))
        self._boxes[self._printed] = self._canvas.place(self._rectangles())
        self._with = self._canvas.draw()
        with left_out(self._objects):
            self._without = self._canvas.draw()
        self._is_plain, self._is_crowded = np.ones(len(text), bool), np.zeros(len(text), bool)
        self._is_plain[self._printed], self._is_crowded[self._printed] = self._glance(self._boxes[self._printed])

    def unseen(self) -> Unseen:
        is_small = (self._boxes[:, 2:] - self._boxes[:, :2]).max(1) < _SMALLEST_SIZE
        is_sure = (self._is_plain & ~is_small).tolist()
        words = (range(*word.span()) for word in _WORD.finditer(self._text) if not all(is_sure[slice(*word.span())]))
        lost, undrawn = [], []
        for run in (run for word in words for run in self._runs(word)):
            if self._is_off_the_page(run) or (is_small[run].all() and self._size(run[0]) < _SMALLEST_SIZE):
                lost += run
            elif not self._is_drawn(run):
                undrawn.append(run)
        transcribed, is_out_of_place = self._transcribed(
            undrawn, len(self._printed) - len(lost) - sum(map(len, undrawn))
        )
        hidden = {*lost, *(index for run in undrawn for index in run)} - transcribed
        return Unseen(sorted(hidden), sorted(transcribed), is_out_of_place)

    def _rectangles(self) -> NDArray[np.float64]:
        left, right, bottom, top = (ctypes.c_double() for _ in range(4))
        found: list[float] = []
        for index in self._printed:
            raw.FPDFText_GetCharBox(self._text_page, index, left, right, bottom, top)
            found += left.value, bottom.value, right.value, top.value
        return np.asarray(np.nan_to_num(found).reshape(-1, 4).clip(-1e7, 1e7))

    def _glance(self, boxes: Boxes) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Say which characters plainly show, and which share their place with another, whose ink it may be."""
        height, width = self._with.shape[:2]
        xs, ys = (
            np.floor(boxes[:, [side]] + shares * (boxes[:, [side + 2]] - boxes[:, [side]])).astype(int)
            for side, shares in enumerate([_ACROSS, _DOWN])
        )
        is_inside = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
        at = ys.clip(0, height - 1), xs.clip(0, width - 1)
        left, top, right, bottom = boxes.round().clip(0, [width, height] * 2).astype(int).T
        corners = np.zeros((height + 1, width + 1), np.int16)
        for row, column, step in [(top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)]:
            np.add.at(corners.ravel(), row * (width + 1) + column, np.int16(step))
        rows = np.unique(np.concatenate([[0], top, bottom]))  # The count changes only in these.
        counts = corners[rows].cumsum(0, np.int16).cumsum(1, np.int16)
        is_shared = counts[(np.searchsorted(rows, np.arange(height), "right") - 1)[at[0]], at[1]] > 1
        is_crowded = is_shared.mean(1) > 1 / 3
        differs = difference(self._with[at], self._without[at]) > _LEAST_CONTRAST
        return (differs & is_inside & ~is_shared).any(1) & ~is_crowded, is_crowded

    def _object(self, index: int) -> Any:
        return raw.FPDFText_GetTextObject(self._text_page, index)

    def _runs(self, word: range) -> Iterable[Run]:
        """Split a word where its style changes. Two texts that lie on one another may also have run into one word."""
        is_crowded = any(self._is_crowded[index] and self._text[index].isalnum() for index in word)
        return grouped(word, partial(self._style, is_crowded)).values()

    def _style(self, is_crowded: bool, index: int) -> Hashable:
        if not (drawn_by := self._object(index)):
            return None
        if is_crowded:
            return address(drawn_by)
        return self._colour(drawn_by), raw.FPDFTextObj_GetTextRenderMode(drawn_by), round(self._size(index))

    def _colour(self, drawn_by: Any) -> tuple[int, ...]:
        channels = [ctypes.c_uint(255) for _ in range(4)]
        raw.FPDFPageObj_GetFillColor(drawn_by, *channels)
        return tuple(channel.value for channel in channels)

    def _size(self, index: int) -> float:
        raw.FPDFText_GetMatrix(self._text_page, index, matrix := raw.FS_MATRIX())
        return float(abs(raw.FPDFText_GetFontSize(self._text_page, index)) * math.hypot(matrix.c, matrix.d))

    def _is_unpainted(self, run: Run) -> bool:
        mode = raw.FPDFTextObj_GetTextRenderMode(drawn_by := self._object(run[0]))
        return mode in _UNPAINTED or (mode == raw.FPDF_TEXTRENDERMODE_FILL and not self._colour(drawn_by)[3])

    def _may_lack_its_font(self, run: Run) -> bool:
        """PDFium draws nothing for a script that neither the file nor this machine has a font for."""
        drawn_by = self._object(run[0])
        is_exotic = 2 * sum(self._text[index] > "\u036f" for index in run) > len(run)
        is_dark = min(self._colour(drawn_by)[:3]) < 128
        return is_exotic and is_dark and not raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(drawn_by))

    def _around(self, run: Run) -> list[float]:
        boxes = self._boxes[run]
        return [*boxes[:, :2].min(0), *boxes[:, 2:].max(0)]

    def _is_off_the_page(self, run: Run) -> bool:
        left, top, right, bottom = self._around(run)
        return right <= 0 or bottom <= 0 or left >= self._canvas.width or top >= self._canvas.height

    def _is_drawn(self, run: Run) -> bool:
        """A word that is half there counts as whole: to cut it could change a number."""
        if not self._object(run[0]):
            return True
        if self._is_unpainted(run):
            return False
        if self._may_lack_its_font(run):
            return True
        if 2 * self._is_plain[run].sum() >= len(run) and 3 * self._is_crowded[run].sum() < len(run):
            return True
        box = np.add(self._around(run), [-1, -1, 1, 1]).clip(0).tolist()
        if np.array_equal(_within(self._with, box), _within(self._without, box)):
            return False
        before = self._canvas.draw(_CLOSE_UP, box)
        with left_out([self._object(index) for index in run]):
            differs = difference(before, self._canvas.draw(_CLOSE_UP, box)) > _LEAST_CONTRAST
        boxes = self._boxes[run] * _CLOSE_UP - np.floor(np.multiply(box[:2] * 2, _CLOSE_UP))
        boxes += np.outer(boxes[:, 3] - boxes[:, 1], [0, 0.15, 0, -0.15])  # A patch may leave a sliver uncovered.
        return 2 * sum(bool(_within(differs, each).any()) for each in boxes.tolist()) >= len(run)

    def _transcribed(self, undrawn: list[Run], drawn: int) -> tuple[set[int], bool]:
        """Choose the lines that lie on print. In a scan they may be under the picture, and elsewhere only unpainted."""
        if not undrawn:
            return set(), False
        is_scan = drawn <= LONGEST_STAMP and picture_share(self._canvas.page) >= 0.5
        lines = list(self._by_line([run for run in undrawn if is_scan or self._is_unpainted(run)]))
        on_print = [line for line in lines if 3 * sum(map(self._is_on_print, line)) >= len(line)]
        if is_out_of_place := is_scan and 2 * len(on_print) < len(lines) and drawn < sum(map(len, undrawn)) / 2:
            on_print += [line for line in lines if self._is_unpainted(line[0])]
        return {index for line in on_print for run in line for index in run}, is_out_of_place

    def _by_line(self, runs: list[Run]) -> Iterator[list[Run]]:
        starts = [line.start() for line in _LINE.finditer(self._text)]
        yield from grouped(runs, lambda run: int(np.searchsorted(starts, run[0], "right"))).values()

    def _is_on_print(self, run: Run) -> bool:
        left, top, right, bottom = self._around(run)
        margin = max(min(right - left, bottom - top) / 4, 2)
        pixels = _within(
            self._backdrop, [2 * (left - margin), 2 * (top - margin), 2 * (right + margin), 2 * (bottom + margin)]
        )
        along = pixels if right - left > bottom - top else pixels.swapaxes(0, 1)
        return bool(pixels.size and is_print(along, 0.6 * len(run)))

    @cached_property
    def _backdrop(self) -> Pixels:
        with left_out(self._objects):
            return self._canvas.draw(2)


def _within(pixels: NDArray[Any], box: list[float]) -> NDArray[Any]:
    left, top, right, bottom = (max(edge, 0) for edge in box)
    return pixels[math.floor(top) : math.ceil(bottom), math.floor(left) : math.ceil(right)]
