"""Charts, logos and crops as PNG, which every Word shows. The PDF's own typesetter draws them."""

import re
from base64 import b64encode
from collections.abc import Sequence
from contextlib import closing
from copy import copy
from html import escape
from io import BytesIO
from xml.etree.ElementTree import Element, tostring

import pypdfium2

from assure.documents.html.cascade import Declarations
from assure.documents.html.parsing import name_of
from assure.documents.pdf.opening import LOCK
from assure.report.typesetting import POINTS_PER_PIXEL, Typesetter
from assure.report.word.blocks import Picture
from assure.report.word.looks import fill_of, points

_PIXELS_PER_POINT = 3
_KEPT = ("width", "height", "max-width", "max-height")
_ONE_A_PAGE = """
@page { size: 170mm 240mm; margin: 0 } body { margin: 0 }
body > * { display: block; break-after: page; max-width: 170mm; max-height: 240mm }
"""


def picture_of(element: Element, css: Declarations) -> Picture | None:
    """An image, a drawing, or an empty box with a colour, such as a bar. Other elements give `None`."""
    size = escape("; ".join(f"{name}: {css[name]}" for name in _KEPT if name in css))
    if name_of(element) == "img":
        return Picture(f'<img src="{escape(element.get("src", ""))}" style="{size}">', element.get("alt", ""))
    if name_of(element) == "svg":
        (alone := copy(element)).tail = None
        address = f"data:image/svg+xml;base64,{b64encode(tostring(alone)).decode()}"
        return Picture(f'<img src="{address}" style="{size}">', element.get("aria-label", "Chart"))
    if not (len(element) or element.text) and points(css, "width") and points(css, "height") and fill_of(css):
        return Picture(f'<div style="{size}; margin-right: 2mm; background: #{fill_of(css)}"></div>', "Bar")
    return None


def draw(pictures: Sequence[Picture], report_html: str, typesetter: Typesetter) -> None:
    """Give each its pixels and its size. One that cannot be drawn is left without."""
    if not pictures:
        return
    fonts = "".join(re.findall(r"@font-face\s*\{[^}]*\}", report_html.partition("<body")[0]))
    body = "".join(each.html.replace(" ", f' id="picture-{at}" ', 1) for at, each in enumerate(pictures))
    document = typesetter.lay_out(f"<style>{fonts}{_ONE_A_PAGE}</style><body>{body}")
    places = {name: (at, box) for at, page in enumerate(document.pages) for name, box in page.anchors.items()}
    content = document.write_pdf()
    with LOCK, closing(pypdfium2.PdfDocument(content)) as pdf:
        for at, picture in enumerate(pictures):
            number, box = places.get(f"picture-{at}", (0, (0, 0, 0, 0)))
            left, top, right, bottom = (POINTS_PER_PIXEL * edge for edge in box)
            if min(right - left, bottom - top) >= 1:
                with closing(pdf[number]) as page:
                    crop = left, page.get_height() - bottom, page.get_width() - right, top
                    with closing(page.render(scale=_PIXELS_PER_POINT, crop=crop)) as bitmap:
                        bitmap.to_pil().save(png := BytesIO(), "PNG")
                picture.png, picture.width, picture.height = png.getvalue(), right - left, bottom - top
