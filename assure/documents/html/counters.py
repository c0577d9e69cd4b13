"""Counts the numbers that a browser puts before the items of a list, and those of CSS counters, such as 4.2."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import tinycss2

from assure.documents.html.cascade import Declarations
from assure.documents.html.parsing import name_of
from assure.documents.list_numbers import in_letters, in_roman

_ITEM = "list-item"
_TYPES = {"1": "decimal", "a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_KIND = re.compile(r"none|disc|circle|square|decimal(?:-leading-zero)?|(?:lower|upper)-(?:alpha|latin|roman)")
_CHANGE = re.compile(r"([a-z_][\w-]*)(?:\s+(-?[0-9]{1,9}))?")


@dataclass
class _Counter:
    depth: int
    """That of the element that made it. It lasts until that element's parent ends."""
    count: int
    step: int = 1
    kind: str = "none"


class Counters:
    """Follows the counters as elements are opened in reading order."""

    def __init__(self) -> None:
        self._counters: dict[str, list[_Counter]] = {}

    def leave(self, depth: int) -> None:
        for name, nested in self._counters.items():
            while nested and nested[-1].depth > depth - (name == _ITEM):
                nested.pop()

    def enter(self, element: Element, style: Declarations, before: Declarations, depth: int) -> str:
        """Count an element, and return the number that stands before it. `before` is the style of its `::before`."""
        name, marker = name_of(element), ""
        if name in ("ol", "ul"):
            items = sum(name_of(child) == "li" for child in element)
            step = -1 if "reversed" in element.attrib else 1
            start = _number(element.get("start"), 1 if step > 0 else items)
            kind = _kind(element, style, "decimal" if name == "ol" else "none")
            self._counters.setdefault(_ITEM, []).append(_Counter(depth, start - step, step, kind))
        elif name == "li" and self._counters.get(_ITEM):
            counter = self._counters[_ITEM][-1]
            counter.count = _number(element.get("value"), counter.count + counter.step)
            if style.get("display", _ITEM) == _ITEM:
                marker = _written(counter.count, _kind(element, style, counter.kind))
        self._change(style, depth)
        self._change(before, depth + 1)
        return self._content(before.get("content", "")) or (marker and f"{marker}.")

    def _change(self, style: Declarations, depth: int) -> None:
        for action in ("counter-reset", "counter-increment", "counter-set"):
            for name, amount in _CHANGE.findall(style.get(action, "")):
                if name in ("none", _ITEM):
                    continue
                nested = self._counters.setdefault(name, [])
                if not nested or (action == "counter-reset" and nested[-1].depth < depth):
                    nested.append(_Counter(depth, 0))
                is_added = action == "counter-increment"
                nested[-1].count = nested[-1].count + int(amount or 1) if is_added else int(amount or 0)

    def _content(self, content: str) -> str:
        """Write generated content if it has a counter. The rest is ornament."""
        text = ""
        for token in tinycss2.parse_component_value_list(content) if "counter" in content else []:
            if token.type == "string":
                text += token.value
            elif token.type == "function" and token.lower_name in ("counter", "counters"):
                names = [part.lower_value for part in token.arguments if part.type == "ident"] or [""]
                counts = [counter.count for counter in self._counters.get(names[0], [])] or [0]
                between = "".join(part.value for part in token.arguments if part.type == "string")
                shown = counts if token.lower_name == "counters" else counts[-1:]
                text += between.join(_written(count, [*names, "decimal"][1]) for count in shown)
        return text.strip()


def _number(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"\s*-?[0-9]{1,9}\s*", text) else default


def _kind(element: Element, style: Declarations, default: str) -> str:
    stated = _KIND.search(style.get("list-style", ""))
    return stated.group() if stated else _TYPES.get(element.get("type", ""), default)


def _written(count: int, kind: str) -> str:
    if kind in ("none", "disc", "circle", "square"):
        return ""
    if not kind.startswith(("lower", "upper")):
        return f"{count:02}" if kind.endswith("zero") else str(count)
    text = in_roman(count) if kind.endswith("roman") else in_letters(count)
    return text.upper() if kind.startswith("upper") else text
