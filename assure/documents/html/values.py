"""Reads CSS lengths and colours. `None` stands for one that cannot be worked out without laying the page out."""

import re
from functools import lru_cache

from tinycss2.color4 import parse_color

from assure.documents.runs import Colour

_LENGTH = re.compile(r"([-+]?(?:\d{1,12}(?:\.\d*)?|\.\d+))([a-z%]*)")
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "rem": 16}
_SHARES_OF_THE_FONT = {"em": 1, "ex": 0.5, "ch": 0.5, "%": 0.01}


def pixels(length: str, font_size: float) -> float | None:
    if not (found := _LENGTH.fullmatch(length)):
        return None
    size, unit = float(found[1]), found[2]
    if unit in _SHARES_OF_THE_FONT:
        return size * _SHARES_OF_THE_FONT[unit] * font_size
    return size * _PIXELS_IN.get(unit, 0) if unit in _PIXELS_IN or not size else None


def share(text: str) -> float:
    """Read an opacity, such as `0.5` or `50%`."""
    found = _LENGTH.fullmatch(text)
    return min(1, float(found[1]) / (100 if found[2] == "%" else 1)) if found else 1


@lru_cache(maxsize=1000)
def colour(text: str) -> tuple[Colour, float] | None:
    """Return a colour and its opacity."""
    try:
        parsed = parse_color(text)
        red, green, blue = parsed.to("srgb").coordinates
    except (AttributeError, NotImplementedError, ValueError, TypeError):
        return None
    return (red, green, blue), parsed.alpha


def mixed(top: tuple[Colour, float] | None, under: Colour | None) -> Colour | None:
    """Lay a colour that may let light through over another."""
    if top is None or top[1] == 1:
        return top and top[0]
    if under is None:
        return None
    red, green, blue = (over * top[1] + below * (1 - top[1]) for over, below in zip(top[0], under, strict=True))
    return red, green, blue
