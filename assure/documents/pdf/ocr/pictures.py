"""Draws a page as the grey picture that OCR reads."""

from contextlib import closing

import pypdfium2
from PIL import Image

_DOTS_AN_INCH = 200
_LONGER_SIDE = (1200, 3400)
"""The fewest and the most pixels. Some scanners give a page any size at all."""


def draw(page: pypdfium2.PdfPage) -> Image.Image:
    side = max(page.get_size())
    pixels = min(max(side * _DOTS_AN_INCH / 72, _LONGER_SIDE[0]), _LONGER_SIDE[1])
    # The size is rounded up, and one pixel too many would blur a scan that was made at this resolution.
    with closing(page.render(scale=(pixels - 0.01) / side, grayscale=True)) as bitmap:
        return Image.fromarray(bitmap.to_numpy().squeeze().copy())
