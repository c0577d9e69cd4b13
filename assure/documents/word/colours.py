"""Finds the colour of text and of what is behind it. `None` stands for one that is not known, such as a picture's."""

import re
from collections.abc import Iterable, Iterator

from lxml import etree

from assure.documents.runs import WHITE, Colour, blends_in
from assure.documents.word.elements import NAMESPACES, Element, find, is_on, tag, value
from assure.documents.word.package import Package
from assure.documents.word.styles import Properties

_HIGHLIGHTS: dict[str, Colour] = {"white": WHITE, "black": (0, 0, 0), "yellow": (1, 1, 0), "red": (1, 0, 0)}
_BEHIND_THE_TEXT = (
    ".//wp:anchor[@behindDoc='1' or @behindDoc='true'] | .//v:*[contains(@style, 'z-index:-')][not(v:textpath)]"
)
_ENDS_A_PAGE = ".//w:br[@w:type='page'] | .//w:lastRenderedPageBreak | .//w:sectPr"
_LANDMARKS = etree.XPath(f"{_BEHIND_THE_TEXT} | {_ENDS_A_PAGE}", namespaces=NAMESPACES)


def ink(properties: Properties) -> Colour | None:
    """Return a run's colour. The automatic one has none, since it turns white on a dark fill."""
    return None if tag("w14:textFill") in properties else _rgb(value(properties.get(tag("w:color"))))


def is_transparent(properties: Properties) -> bool:
    fill = properties.get(tag("w14:textFill"))
    if fill is None or find(properties.get(tag("w14:textOutline")), "w14:solidFill") is not None:
        return False
    # Word's alpha says how much shows through.
    return bool(fill.xpath("w14:noFill | w14:solidFill/*/w14:alpha[@w14:val = 100000]", namespaces=NAMESPACES))


def shaded(behind: Colour | None, shadings: Iterable[Element | None]) -> Colour | None:
    """Lay `w:shd` elements over a backdrop, the lowest first."""
    for shading in shadings:
        pattern = value(shading)
        if pattern == "solid":
            behind = _rgb(value(shading, "w:color"))
        elif pattern not in ("", "clear", "nil"):
            behind = None
        elif pattern != "nil" and (value(shading, "w:fill") not in ("", "auto") or value(shading, "w:themeFill")):
            behind = _rgb(value(shading, "w:fill"))
    return behind


def behind_run(behind: Colour | None, properties: Properties) -> Colour | None:
    highlight = value(properties.get(tag("w:highlight")))
    if highlight not in ("", "none"):
        return _HIGHLIGHTS.get(highlight)
    return shaded(behind, [properties.get(tag("w:shd"))])


def behind_text_box(box: Element, paper: Colour | None) -> Colour | None:
    """Return a text box's own fill. One that has none floats over who knows what."""
    shape = box.getparent().getparent()
    fills = shape.xpath(
        "*[local-name() = 'spPr']/a:solidFill/*[not(*)]/@val | self::v:*[not(@filled = 'f' or v:fill)]/@fillcolor",
        namespaces=NAMESPACES,
    )
    name = str(fills[0]).lstrip("#").partition(" ")[0] if fills else ""
    return paper if name in ("lt1", "bg1") and paper == WHITE else _HIGHLIGHTS.get(name) or _rgb(name)


def paper_colour(package: Package) -> Colour | None:
    """Return the colour of every page. A picture behind a header may fill the page."""
    if any(kind in ("header", "footer") and _has_backdrop(root) for kind, root in package.parts.values()):
        return None
    background = find(package.document, "w:background")
    colour = _rgb(value(background, "w:color"))
    if background is None or (blends_in(colour, WHITE) and not len(background)):
        return WHITE
    return colour if is_on(package.part("settings"), "w:displayBackgroundShape") and not len(background) else None


def over_pictures(blocks: list[Element]) -> Iterator[Element]:
    """Yield the paragraphs and tables that share a page with a picture or shape that lies behind the text."""
    page: list[Element] = []
    has_backdrop = False
    for block in blocks:
        page.append(block)
        # The end of a section is stored first in its last paragraph.
        for landmark in sorted(_LANDMARKS(block), key=lambda landmark: landmark.tag == tag("w:sectPr")):
            if not landmark.tag.startswith(tag("w:")):
                has_backdrop = True
                continue
            yield from page if has_backdrop else []
            page, has_backdrop = [block], False
    yield from page if has_backdrop else []


def _has_backdrop(element: Element) -> bool:
    return bool(element.xpath(_BEHIND_THE_TEXT, namespaces=NAMESPACES))


def _rgb(digits: str) -> Colour | None:
    if not re.fullmatch(r"[0-9A-Fa-f]{6}", digits):
        return None
    red, green, blue = bytes.fromhex(digits)
    return red / 255, green / 255, blue / 255
