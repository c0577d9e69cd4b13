"""What of an element's CSS carries over to Word: emphasis, and the colours that mean something."""

from dataclasses import replace

from assure.documents.html.cascade import Declarations
from assure.documents.html.values import colour, pixels
from assure.report.typesetting import POINTS_PER_PIXEL
from assure.report.word.blocks import Look

_LARGEST_SMALL_TEXT = 8.6
_WEIGHTS = dict.fromkeys(("bold", "bolder", "600", "700", "800", "900"), True) | {"normal": False, "400": False}
BROWSER_STYLES: dict[str, Declarations] = {
    **{name: {"font-weight": "bold"} for name in ("b", "strong", "th", "dt")},
    **{name: {"font-style": "italic"} for name in ("i", "em", "cite")},
    **{name: {"text-decoration": "underline"} for name in ("u", "ins")},
    **{name: {"text-decoration": "line-through"} for name in ("s", "del")},
    **{name: {"display": "none"} for name in ("", "head", "style", "script", "template", "colgroup")},
    "small": {"font-size": "8pt"},
    "mark": {"background-color": "#ff0"},
    "pre": {"white-space": "pre"},
}


def look_of(css: Declarations, inherited: Look) -> Look:
    decoration, size = css.get("text-decoration", ""), points(css, "font-size")
    return replace(
        inherited,
        bold=_WEIGHTS.get(css.get("font-weight", ""), inherited.bold),
        italic={"italic": True, "normal": False}.get(css.get("font-style", ""), inherited.italic),
        underlined=inherited.underlined or "underline" in decoration,
        struck=inherited.struck or "line-through" in decoration,
        small=inherited.small if size is None else size <= _LARGEST_SMALL_TEXT,
        colour=_hexadecimal(css.get("color", "")) or inherited.colour,
    )


def fill_of(css: Declarations) -> str | None:
    return _hexadecimal(css.get("background-color", ""))


def points(css: Declarations, name: str) -> float | None:
    """A length. `None` for a share of something else, which only a layout could work out."""
    stated = css.get(name, "")
    size = None if stated.endswith("%") else pixels(stated, 13)
    return size and size * POINTS_PER_PIXEL


def telling_colour(ink: str | None, behind: str | None, house: str) -> str | None:
    """Keep white on a dark fill, and the reds and greens. Greys and the house colour are the template's to choose."""
    if ink is None or ink == house.removeprefix("#").upper():
        return None
    channels = bytes.fromhex(ink)
    if min(channels) > 200:
        return ink if behind else None
    return ink if max(channels) - min(channels) > 40 else None


def _hexadecimal(text: str) -> str | None:
    found = colour(text) if text else None
    return "".join(f"{round(255 * min(max(part, 0), 1)):02X}" for part in found[0]) if found and found[1] else None
