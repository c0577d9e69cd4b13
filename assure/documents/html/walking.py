"""Goes through a page in reading order, and reports its blocks and the text that can be seen in them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from assure.documents.html.appearance import Look, has_fill, is_out_of_sight, look_of, with_variables
from assure.documents.html.cascade import Cascade, Declarations, Wrapper
from assure.documents.html.content import shown_text
from assure.documents.html.counters import Counters
from assure.documents.html.parsing import name_of
from assure.documents.runs import GAP, Run

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
TABLE_PARTS = {"table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th"}
BLOCKS = {
    *HEADINGS,
    *TABLE_PARTS,
    *"address article aside blockquote body center dd details dialog div dl dt fieldset figcaption figure".split(),
    *"footer form header hgroup hr html legend li main menu nav ol p pre section summary title ul".split(),
}
NEVER_SHOWN = {
    *"audio canvas datalist del iframe noembed noframes noscript rp rt script style svg template video".split(),
}
_PICTURES = {"img", "svg", "video", "canvas", "picture", "object"}
_BY_DISPLAY = {"table": "table", "table-row": "tr", "table-cell": "td", "table-header-group": "thead"}
_BY_ROLE = {
    "table": "table",
    "grid": "table",
    "row": "tr",
    "cell": "td",
    "gridcell": "td",
    "columnheader": "th",
    "rowheader": "td",
}
_DEFAULTS: dict[str, Declarations] = {
    **{name: {"font-weight": "bold"} for name in ("b", "strong", "th", *HEADINGS)},
    **{name: {"text-decoration": "line-through"} for name in ("s", "strike")},
    **{name: {"color": "canvastext"} for name in ("button", "input", "select", "textarea")},
    "a": {"color": "linktext"},
    "mark": {"color": "black", "background-color": "yellow"},
    "small": {"font-size": "smaller"},
}
_OUT_OF_THE_LINE = ("absolute", "fixed")
_OFTEN_FILLED = {"html", "body", "header", "footer", "nav", "table", "td", "th"}
_OPENERS = ("aria-controls", "data-target", "data-bs-target")


class Start(NamedTuple):
    """The start of a block, or a line break."""

    name: str
    element: Element
    marker: str = ""
    """Its automatic number."""


class End(NamedTuple):
    name: str


Event = Start | End | Run


@dataclass
class _Open:
    """An element whose children are being read."""

    look: Look
    block: str
    spreads_children: bool
    nodes: Iterator[Wrapper | str]


def walk(root: Element, cascade: Cascade) -> Iterator[Event]:
    """It does not recurse, since unclosed tags can nest deeper than Python allows."""
    walker = _Walker(root, cascade)
    stack = walker.stack
    stack.append(_Open(Look(), "", False, iter([Wrapper.from_html_root(root)])))
    while stack:
        node = next(stack[-1].nodes, None)
        if isinstance(node, str):
            yield stack[-1].look.run(node)
        elif node is not None:
            yield from walker.enter(node)
        else:
            walker.counters.leave(len(stack) - 1)
            if block := stack.pop().block:
                yield End(block)


class _Walker:
    def __init__(self, root: Element, cascade: Cascade) -> None:
        self.stack: list[_Open] = []
        self.counters = Counters()
        self._cascade = cascade
        self._panels = _panels(root)
        self._has_artwork = False

    def enter(self, wrapper: Wrapper) -> Iterator[Event]:
        element, parent = wrapper.etree_element, self.stack[-1]
        name, styles = name_of(element), self._cascade.declarations(wrapper)
        style, outer = with_variables(self._own_style(element, styles[None]), parent.look)
        display = style.get("display", "")
        block = _block(element, display)
        is_inline = not block and not display.endswith("-block")
        outer = self._surroundings(element, styles, outer)
        if name in NEVER_SHOWN or display == "none" or is_out_of_sight(style, outer.size, is_inline):
            return
        look = look_of(style, outer, not block)
        # A reset style sheet may put a `sup` on the line, and it is a footnote's mark all the same.
        look = replace(look, is_raised=True) if name == "sup" else look
        marker = self.counters.enter(element, style, styles.get("before", {}), len(self.stack))
        marker = marker if look.run("1").text == "1" else ""
        if block or name == "br":
            yield Start(block or name, element, marker)
        elif marker:
            yield look.run(marker if look.is_raised else f" {marker} ")
        elif parent.spreads_children or style.get("position") in _OUT_OF_THE_LINE:
            yield GAP
        text = shown_text(element)
        nodes = _children(wrapper) if text is None else iter([" ", text, " "] if text else [])
        self.stack.append(_Open(look, block, display.endswith(("flex", "grid")), nodes))

    def _own_style(self, element: Element, declared: Declarations) -> Declarations:
        name = name_of(element)
        style = _DEFAULTS.get(name, {}) if name != "a" or "href" in element.attrib else {}
        if "hidden" in element.attrib or (name == "dialog" and "open" not in element.attrib):
            style = style | {"display": "none"}
        style = style | declared
        # A click opens a tab or the answer to a question, and a page that hides all of itself does so while it loads.
        is_panel = element.get("id") in self._panels or element.get("role") == "tabpanel"
        if is_panel or element.get("hidden") == "until-found" or name in ("html", "body"):
            return {
                key: text
                for key, text in style.items()
                if key.startswith(("color", "background", "font", "--", "counter"))
            }
        return style

    def _surroundings(self, element: Element, styles: dict[str | None, Declarations], outer: Look) -> Look:
        """Forget the colours where something that is not worked out here may be behind the element."""
        own, name = styles[None], name_of(element)
        self._has_artwork |= name in _PICTURES or has_fill(own)
        is_placed = own.get("position") in _OUT_OF_THE_LINE
        if is_placed and (name in _PICTURES or has_fill(own)):
            self.stack[-1].look = replace(self.stack[-1].look, backdrop=None)
        may_be_styled = "class" in element.attrib or "id" in element.attrib or name in _OFTEN_FILLED
        if (self._cascade.is_partial and may_be_styled) or "dark" in own.get("color-scheme", ""):
            return replace(outer, ink=None, backdrop=None)
        is_underlaid = any(has_fill(style) for pseudo, style in styles.items() if pseudo in ("before", "after"))
        is_moved = is_placed or own.get("margin-top", "").startswith("-") or "grid-area" in own
        return replace(outer, backdrop=None) if is_underlaid or (is_moved and self._has_artwork) else outer


def _panels(root: Element) -> set[str]:
    """Collect the ids of the elements that a control opens."""
    targets = [element.get(name, "") for element in root.iter() for name in _OPENERS]
    targets += [link.get("href", "") for link in root.iter() if link.get("data-toggle") or link.get("data-bs-toggle")]
    return {target.lstrip("#") for listed in targets for target in listed.split()}


def _block(element: Element, display: str) -> str:
    """Name the kind of block that an element makes, if any. A table that CSS stacks for phones is a table still."""
    name = name_of(element)
    if name in TABLE_PARTS or name == "br":
        return name if name != "br" else ""
    if part := _BY_DISPLAY.get(display) or _BY_ROLE.get(element.get("role", "")):
        return part
    if name in BLOCKS:
        # The items of a list stay apart when they are set in one line.
        return "" if display == "inline" and name in ("div", "p") else name
    return "div" if display in ("block", "flex", "grid", "list-item", "flow-root") else ""


def _children(wrapper: Wrapper) -> Iterator[Wrapper | str]:
    element, wrappers = wrapper.etree_element, wrapper.iter_children()
    if element.text:
        yield element.text
    for child in element:
        if name_of(child):
            yield next(wrappers)
        if child.tail:
            yield child.tail
