"""Finds elements and their settings in a Word file's XML."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

Element = Any

NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "w14": "http://schemas.microsoft.com/office/word/2010/wordml",
    "v": "urn:schemas-microsoft-com:vml",
}
ON = ("on", "true", "1")
_POINTS_IN = {"pt": 1, "pc": 12, "pi": 12, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "": 0.5}


@cache
def tag(name: str) -> str:
    prefix, local = name.split(":")
    return f"{{{NAMESPACES[prefix]}}}{local}"


_UNSEEN = {tag("w:del"), tag("w:moveFrom"), tag("w:pPr"), tag("w:sdtPr"), tag("mc:Fallback")}


def nearest(element: Element, *names: str) -> Iterator[Element]:
    """Yield the outermost descendants that have these names, looking through content controls and links."""
    tags = [tag(name) for name in names]
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from nearest(child, *names)


def find(element: Element | None, path: str) -> Element | None:
    for name in path.split("/"):
        element = None if element is None else next(element.iterchildren(tag(name)), None)
    return element


def value(element: Element | None, name: str = "w:val") -> str:
    return "" if element is None else str(element.get(tag(name), ""))


def setting(element: Element | None, path: str) -> str | None:
    """Return a property's value. One that is present without a value is switched on."""
    found = find(element, path)
    return None if found is None else str(found.get(tag(f"{path.rpartition('/')[2].partition(':')[0]}:val"), "on"))


def is_on(element: Element | None, path: str) -> bool:
    return setting(element, path) in ON


def means_on(switch: Element | None) -> bool:
    return switch is not None and (value(switch) or "on") in ON


def whole_number(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"-?[0-9]{1,9}", text) else default


def number(element: Element | None, path: str, default: int) -> int:
    return whole_number(setting(element, path), default)


def points(element: Element | None, default: float) -> float:
    """Read a size, which is in half points unless it names its unit."""
    size = re.fullmatch(r"(-?[0-9]+(?:\.[0-9]+)?)(pt|pc|pi|in|cm|mm|)", value(element))
    return float(size[1]) * _POINTS_IN[size[2]] if size else default
