"""Finds the CSS declarations that apply to each element, from the page's style sheets and its attributes."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from assure.documents.html.parsing import name_of
from assure.documents.html.values import colour, pixels

Declarations = dict[str, str]
Node = Any

_SCREEN_WIDTH = 1280
_FONT = re.compile(
    r"(?P<before>.*?)(?<!\S)(?P<size>[\d.]+[a-z%]+|0|[a-z-]*(?:small|large|medium)\w*)(?:\s*/\s*\S+)?\s(?P<family>.+)"
)
_OTHER_COLOUR = re.compile(r"(?:var|color|color-mix|light-dark|(?:ok)?l(?:ab|ch))\(|currentcolor")
_SYNONYMS = {
    "text-decoration-line": "text-decoration",
    "list-style-type": "list-style",
    "-webkit-background-clip": "background-clip",
    "overflow-x": "overflow",
    "overflow-y": "overflow",
}
_ATTRIBUTES = {"bgcolor": "background-color", "background": "background-image"}
_OWN_ATTRIBUTES = {"font": {"color": "color", "face": "font-family"}, "body": {"text": "color"}}


class Wrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
    """The library lists an element's ancestors and siblings by recursion, which a long or deep page overflows."""

    @property
    def ancestors(self) -> Iterator["Wrapper"]:
        element = self
        while (element := element.parent) is not None:
            yield element

    @property
    def previous_siblings(self) -> Iterator["Wrapper"]:
        element = self
        while (element := element.previous) is not None:
            yield element


class Cascade:
    def __init__(self, root: Element, linked: Mapping[str, Path]) -> None:
        """`linked` has the file of each style sheet that may be read, by its address."""
        self._matcher = cssselect2.Matcher()
        self.is_partial = False
        """Set if the page has a style sheet that is not at hand, other than one for fonts."""
        for element in _outside_fallbacks(root):
            is_link = name_of(element) == "link" and element.get("rel", "").lower().strip() == "stylesheet"
            if not _is_for_screen(element.get("media", "")):
                continue
            if name_of(element) == "style":
                self._add(element.text or "")
            elif is_link and (file := linked.get(element.get("href", ""))):
                self._add(file.read_text("utf-8-sig", "replace"))
            elif is_link:
                self.is_partial |= "font" not in element.get("href", "").lower()

    def declarations(self, element: Wrapper) -> dict[str | None, Declarations]:
        """Return the winning declarations of an element, under `None`, and of its `::before` and `::after`."""
        source = element.etree_element
        matches = sorted(self._matcher.match(element), key=lambda match: match[3][0])
        layers = [(pseudo, declared) for _, _, pseudo, (_, declared) in matches]
        layers.append((None, _inline(source.get("style", ""))))
        found: dict[str | None, Declarations] = {None: _from_attributes(source)}
        for importance in (0, 1):
            for pseudo, declared in layers:
                found.setdefault(pseudo, {}).update(declared[importance])
        return found

    def _add(self, sheet: str) -> None:
        self.is_partial |= any("font" not in rule for rule in re.findall("@import[^;]*", sheet.lower()))
        for selector, payload in _rules(sheet):
            self._matcher.add_selector(selector, payload)


@lru_cache(maxsize=20)
def _rules(sheet: str) -> list[tuple[Node, tuple[bool, tuple[Declarations, Declarations]]]]:
    """Compile a sheet, which the pages of one site share. A rule outside every `@layer` wins over those in one."""
    found = []
    stack = [(rule, True) for rule in reversed(tinycss2.parse_stylesheet(sheet))]
    while stack:
        rule, is_outside_layers = stack.pop()
        keyword = rule.lower_at_keyword if rule.type == "at-rule" else ""
        # As in a browser, a rule that cannot be understood is skipped.
        with suppress(cssselect2.SelectorError, NotImplementedError, RecursionError, SyntaxError):
            if rule.type == "qualified-rule":
                payload = (is_outside_layers, _declared(rule.content))
                found += [(selector, payload) for selector in cssselect2.compile_selector_list(rule.prelude)]
            elif keyword and rule.content and _applies(keyword, tinycss2.serialize(rule.prelude)):
                inner = tinycss2.parse_rule_list(rule.content)
                stack += [(rule, is_outside_layers and keyword != "layer") for rule in reversed(inner)]
    return found


def _outside_fallbacks(root: Element) -> Iterator[Element]:
    unused = {inner for outer in root.iter() if name_of(outer) in ("noscript", "template") for inner in outer}
    return (element for element in root.iter() if element not in unused)


def _applies(keyword: str, condition: str) -> bool:
    if keyword == "supports":
        return not condition.strip().startswith("not")
    return keyword == "layer" or (keyword == "media" and _is_for_screen(condition))


def _is_for_screen(queries: str) -> bool:
    """Say whether media queries hold on a laptop's screen. A feature other than the width is taken not to."""

    def holds(term: str) -> bool:
        if bound := re.fullmatch(r"\(\s*(?:(min|max)-width\s*:|width\s*([<>])=?)\s*([^\s)]+)\s*\)", term):
            width = pixels(bound[3], 16) or 0
            return width <= _SCREEN_WIDTH if bound[1] == "min" or bound[2] == ">" else width >= _SCREEN_WIDTH
        return term in ("", "all", "screen")

    for query in queries.lower().split(","):
        terms = query.strip().removeprefix("only ").removeprefix("not ").split(" and ")
        if all(holds(term.strip()) for term in terms) != query.strip().startswith("not "):
            return True
    return False


def _from_attributes(element: Element) -> Declarations:
    found = {}
    for attribute, name in (_ATTRIBUTES | _OWN_ATTRIBUTES.get(name_of(element), {})).items():
        if stated := element.get(attribute, "").strip().lower():
            found[name] = f"#{stated}" if re.fullmatch("[0-9a-f]{6}", stated) else stated
    if name_of(element) == "font" and element.get("size"):
        found["font-size"] = "smaller" if element.get("size") in ("1", "-1", "-2") else "medium"
    return found


@lru_cache(maxsize=2000)
def _inline(style: str) -> tuple[Declarations, Declarations]:
    with suppress(RecursionError):
        return _declared(style)
    return {}, {}


def _declared(content: str | list[Node]) -> tuple[Declarations, Declarations]:
    """Return a block's ordinary declarations and its important ones."""
    found: tuple[Declarations, Declarations] = ({}, {})
    for node in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
        if node.type == "declaration":
            tokens = [token for token in node.value if token.type not in ("comment", "error")]
            found[node.important].update(_longhands(_SYNONYMS.get(node.lower_name, node.lower_name), tokens))
    return found


def _longhands(name: str, tokens: list[Node]) -> Declarations:
    text = tinycss2.serialize(tokens).strip()
    text = text if name == "content" else text.lower()
    if name == "background":
        parts = [token.serialize().lower() for token in tokens]
        fill = next((part for part in parts if colour(part) or _OTHER_COLOUR.match(part)), "transparent")
        return {
            "background-color": fill,
            "background-image": text if re.search(r"url\(|gradient\(|image", text) else "none",
        }
    if name == "font" and (font := _FONT.fullmatch(" ".join(text.split())[:300])):
        weight = "bold" if re.search("bold|[6-9]00", font["before"]) else "normal"
        return {"font-size": font["size"], "font-family": font["family"], "font-weight": weight}
    return {name: text}
