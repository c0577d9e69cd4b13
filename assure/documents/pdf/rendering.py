"""Draws a page with or without its text, and tells print from photographs."""

import ctypes
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from pypdfium2 import raw

Pixels = NDArray[np.uint8]
Boxes = NDArray[np.float64]
"""A row for each box: left, top, right and bottom."""

_LONGER_SIDE = (400, 2000)
"""The fewest and the most pixels of a whole page's picture, at a scale of 1."""
_LEAST_INK_CONTRAST = 60


class Canvas:
    """A page as it is shown: cropped, turned, and at about one pixel to the point."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self.page = page
        size = np.array(page.get_size())
        self.width, self.height = np.ceil(size * (size.max().clip(*_LONGER_SIDE) / size.max())).astype(int).tolist()

    def place(self, rectangles: NDArray[np.float64]) -> Boxes:
        """Give the pixels of rectangles whose left, bottom, right and top are in the page's own points."""
        shown = pypdfium2.PdfPosConv(self.page, (0, 0, self.width, self.height, 0))
        origin, right, down = np.array([shown.to_page(*at) for at in [(0, 0), (self.width, 0), (0, self.height)]])
        to_pixels = np.linalg.pinv([(right - origin) / self.width, (down - origin) / self.height])
        corners = (rectangles.reshape(-1, 2, 2) - origin) @ to_pixels
        return np.hstack([corners.min(1), corners.max(1)])

    def draw(self, scale: int = 1, box: Iterable[float] | None = None) -> Pixels:
        """Draw the page, or one box of it, in colour."""
        edges = np.clip(list(box or (0, 0, self.width, self.height)), 0, [self.width, self.height] * 2) * scale
        left, top = np.floor(edges[:2]).astype(int).tolist()
        width, height = np.maximum(np.ceil(edges[2:]) - (left, top), 1).astype(int).tolist()
        with closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)) as bitmap:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            whole = (-left, -top, self.width * scale, self.height * scale)
            raw.FPDF_RenderPageBitmap(bitmap, self.page, *whole, 0, raw.FPDF_ANNOT)
            return np.asarray(bitmap.to_numpy()[..., :3])


def text_objects(page: pypdfium2.PdfPage) -> list[Any]:
    """List them as bare handles: a page may have one for each letter."""
    handle, texts = page.raw, []
    waiting = [raw.FPDFPage_GetObject(handle, index) for index in range(raw.FPDFPage_CountObjects(handle))]
    for each in waiting:
        kind = raw.FPDFPageObj_GetType(each)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            texts.append(each)
        elif kind == raw.FPDF_PAGEOBJ_FORM:
            waiting += [raw.FPDFFormObj_GetObject(each, index) for index in range(raw.FPDFFormObj_CountObjects(each))]
    return texts


def address(handle: Any) -> int:
    return ctypes.addressof(handle.contents)


@contextmanager
def left_out(objects: list[Any]) -> Iterator[None]:
    for each in objects:
        raw.FPDFPageObj_SetIsActive(each, False)
    try:
        yield
    finally:
        for each in objects:
            raw.FPDFPageObj_SetIsActive(each, True)


def difference(one: Pixels, other: Pixels) -> Pixels:
    """How far each pixel's colours are apart, in the channel that differs most."""
    apart = np.maximum(one, other) - np.minimum(one, other)
    return np.asarray(np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2]))


class Rows(NamedTuple):
    """What each row of a picture's pixels crosses."""

    strokes: NDArray[np.int64]
    plain: NDArray[np.float64]
    """The share that is of the ground's colour. Print leaves much of it, and a photograph little."""


def rows_of(pixels: Pixels) -> Rows:
    grey = pixels[..., 1].astype(np.int16)
    ink = np.abs(grey - np.int16(np.median(grey)))
    contrast = max(np.quantile(ink, 0.9995), _LEAST_INK_CONTRAST)
    is_ink = ink > 0.4 * contrast
    return Rows((is_ink[:, 1:] & ~is_ink[:, :-1]).sum(1), (ink < contrast / 8).mean(1))


def is_print(pixels: Pixels, strokes: float) -> bool:
    """Say whether a strip of a picture could be a word of so many strokes."""
    rows = rows_of(pixels)
    return bool(rows.strokes.max() >= strokes and rows.plain.mean() >= 0.4)


def picture_share(page: pypdfium2.PdfPage) -> float:
    """Measure how much of a page its pictures would cover if none lay on another."""
    area = 0.0
    for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        matrix, form = picture.get_matrix(), picture.container
        while form:
            matrix, form = matrix.multiply(form.get_matrix()), form.container
        area += abs(matrix.a * matrix.d - matrix.b * matrix.c)
    return float(area / (page.get_width() * page.get_height()))
