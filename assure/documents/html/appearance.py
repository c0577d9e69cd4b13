"""Works out how an element's text looks: whether it can be seen, and whether it is raised or struck out."""

import re
from dataclasses import dataclass, field, replace

from assure.documents.html.cascade import Declarations
from assure.documents.html.values import colour, mixed, pixels, share
from assure.documents.runs import GAP, SMALLEST_POINTS, WHITE, Colour, Run, blends_in, struck_out
from assure.documents.symbols import as_drawn

_USUAL_SIZE = 16
_FAINTEST = 0.05
_FAR_AWAY = -999
_LEAST_RISE = 0.18
"""As a share of the text's size. Less only nudges it."""
_NAMED_SIZES = {"xx-small": 9, "x-small": 10, "small": 13}
_INHERITED = ("", "inherit", "unset", "currentcolor")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)")
_LIFT = re.compile(r"translate(?:y\(|\([^,()]*,)\s*([^\s,()]+)")
_NO_EXTENT = re.compile(r"scale[xy]?\(\s*0(?:\.0*)?\s*[,)]|inset\(\s*(?:[5-9]\d|100)%\s*\)|circle\(\s*0(?:px|%)?[\s)]")


@dataclass(frozen=True)
class Look:
    ink: tuple[Colour, float] | None = ((0, 0, 0), 1)
    backdrop: Colour | None = WHITE
    size: float = _USUAL_SIZE
    font: str = ""
    opacity: float = 1
    is_visible: bool = True
    is_outlined: bool = False
    """Set where a shadow, a stroke or a picture draws the letters, whatever their colour."""
    is_struck: bool = False
    is_raised: bool = False
    is_bold: bool = False
    variables: Declarations = field(default_factory=dict)

    def run(self, text: str) -> Run:
        """Return what a reader takes from some text that looks so."""
        if self.is_struck:
            return struck_out(text)
        if text.isspace():
            return Run(text, self.is_raised)
        if self.size * 0.75 < SMALLEST_POINTS:
            return struck_out(text)
        is_faint = self.ink and (self.ink[1] < _FAINTEST or blends_in(mixed(self.ink, self.backdrop), self.backdrop))
        if not self.is_visible or self.opacity < _FAINTEST or (is_faint and not self.is_outlined):
            return GAP
        return Run(as_drawn(text, self.font), self.is_raised, self.is_bold)


def with_variables(style: Declarations, outer: Look) -> tuple[Declarations, Look]:
    """Put the values of custom properties in place."""
    if own := {name: text for name, text in style.items() if name.startswith("--")}:
        outer = replace(outer, variables=outer.variables | own)

    def stated(variable: re.Match[str]) -> str:
        return outer.variables.get(variable[1], variable[2] or variable[0]).strip()

    return {name: _VARIABLE.sub(stated, text) if "var(" in text else text for name, text in style.items()}, outer


def look_of(style: Declarations, outer: Look, is_inline: bool) -> Look:
    if not style:
        return outer if is_inline else replace(outer, is_raised=False)
    size = _font_size(style.get("font-size", ""), outer.size)
    ink = style.get("-webkit-text-fill-color") or style.get("color", "")
    weight, visibility = style.get("font-weight", ""), style.get("visibility", "")
    outlines = (style.get("text-shadow", "none"), style.get("-webkit-text-stroke", "none"))
    # What fades in starts out unseen.
    fades_in = style.get("animation", style.get("animation-name", "none")) != "none"
    return Look(
        ink=outer.ink if ink in _INHERITED else colour(ink),
        backdrop=_backdrop(style, outer.backdrop),
        size=size,
        font=style.get("font-family", outer.font).partition(",")[0].strip("\"' "),
        opacity=outer.opacity * (1 if fades_in else share(style.get("opacity", "1"))),
        is_visible=outer.is_visible if visibility in _INHERITED else visibility not in ("hidden", "collapse"),
        is_outlined=outer.is_outlined or outlines != ("none", "none") or style.get("background-clip") == "text",
        is_struck=outer.is_struck or "line-through" in style.get("text-decoration", ""),
        is_raised=is_inline and (outer.is_raised or _is_raised(style, size, outer.size)),
        is_bold=outer.is_bold if weight in _INHERITED else bool(re.match("bold|[6-9]00", weight)),
        variables=outer.variables,
    )


def is_out_of_sight(style: Declarations, size: float, is_inline: bool) -> bool:
    """Recognise a box that has no room, is clipped to nothing, or is moved off the page."""

    def at_most(limit: float, *names: str) -> bool:
        lengths = (
            pixels(style[name], size) for name in names if name in style and not re.match(r"[1-9].*%", style[name])
        )
        return any(length is not None and length <= limit for length in lengths)

    position = style.get("position", "static")
    is_placed = position in ("absolute", "fixed")
    if style.get("content-visibility") == "hidden" or (position != "static" and at_most(_FAR_AWAY, "left", "top")):
        return True
    if at_most(_FAR_AWAY, "margin-left") or _NO_EXTENT.search(style.get("transform", "") + style.get("clip-path", "")):
        return True
    edges = [pixels(edge, size) for edge in re.findall(r"[^\s,()]+", style.get("clip", ""))[1:]]
    if is_placed and len(edges) == 4 and all(edge is not None and edge <= 1 for edge in edges):
        return True
    # A box of no height with padding holds a picture or a chart at a fixed ratio.
    has_padding = any(re.match(r"[1-9].*%", style.get(name, "")) for name in ("padding-top", "padding-bottom"))
    is_cut = style.get("overflow", "visible") != "visible" and at_most(1, "width", "height", "max-width", "max-height")
    return (is_placed or not is_inline) and ((is_cut and not has_padding) or at_most(_FAR_AWAY, "text-indent"))


def has_fill(style: Declarations) -> bool:
    return _backdrop(style, WHITE) != WHITE


def _backdrop(style: Declarations, behind: Colour | None) -> Colour | None:
    if style.get("background-image", "none") != "none" or "inset" in style.get("box-shadow", ""):
        return None
    fill = style.get("background-color", "transparent")
    return behind if fill in ("transparent", "inherit", "initial", "unset", "none") else mixed(colour(fill), behind)


def _font_size(stated: str, outer: float) -> float:
    if stated in _INHERITED or stated in ("smaller", "larger"):
        return outer * {"smaller": 0.83, "larger": 1.2}.get(stated, 1)
    size = pixels(stated, outer)
    return _NAMED_SIZES.get(stated, _USUAL_SIZE) if size is None or size < 0 else size


def _is_raised(style: Declarations, size: float, outer_size: float) -> bool:
    alignment, is_smaller = style.get("vertical-align", ""), size < outer_size
    if alignment == "super" or (is_smaller and alignment in ("top", "text-top")):
        return True
    if style.get("font-variant-position") == "super" or "sups" in style.get("font-feature-settings", ""):
        return True
    rise = pixels(alignment, size) or 0
    if style.get("position") == "relative":
        top = pixels(style.get("top", ""), size)
        rise += (pixels(style.get("bottom", ""), size) or 0) if top is None else -top
    if lift := _LIFT.search(style.get("transform", "")):
        rise -= pixels(lift[1], size) or 0
    return rise > 0 and (rise >= _LEAST_RISE * size or (size <= 0.85 * outer_size and rise > 1))
