"""Finds the dashes and bullets that OCR passes over when they stand alone. A dash holds a table's cell."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from assure.documents.pdf.ocr.ink import InkedLine, InkedWord

_DARKER_THAN_PAPER = 90


def find_signs(page: NDArray[np.uint8], lines: list[InkedLine]) -> Iterator[InkedLine]:
    """Look, level with some line, for ink of the right shape that is part of no word."""
    ink = page < np.median(page) - _DARKER_THAN_PAPER
    lefts, rights, baselines, sizes = np.array([(each.left, each.right, each.baseline, each.size) for each in lines]).T
    largest = 1.2 * sizes.max()
    for rows, columns in ndimage.find_objects(ndimage.label(ink, np.ones((3, 3)))[0]):
        height, width = rows.stop - rows.start, columns.stop - columns.start
        if not 4 <= width < largest or height > 1.3 * width or ink[rows, columns].mean() < 0.7:
            continue
        rise = (baselines - (rows.start + rows.stop) / 2) / sizes
        is_level = (rise > 0.12) & (rise < 0.5)
        gaps = np.maximum(lefts - columns.stop, columns.start - rights) / sizes
        if not is_level.any() or gaps[(rise > -0.5) & (rise < 1.1)].min() < 0.25:
            continue
        nearest = lines[int(np.where(is_level, gaps, np.inf).argmin())]
        is_dash = 2.5 * height < width and 0.25 < width / nearest.size < 1.2
        is_bullet = width < 1.4 * height and 0.15 < width / nearest.size < 0.5
        if is_dash or (is_bullet and 0 < nearest.left - columns.stop < 4 * nearest.size):
            sign = InkedWord("—" if is_dash else "•", columns.start, columns.stop, is_doubtful=False)
            yield InkedLine(nearest.baseline, nearest.size, 0, [sign])
