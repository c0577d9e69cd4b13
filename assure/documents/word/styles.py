"""Works out the formatting in force, from a document's defaults, its styles and those that they are based on."""

import re
from collections.abc import Iterable
from functools import cache

from assure.documents.word.elements import ON, Element, find, means_on, setting, tag, value

Properties = dict[str, Element]
"""Each property's element, by its tag."""

# A character style that sets one of these inside a paragraph style that sets it too switches it off.
_TOGGLES = [tag("w:vanish"), tag("w:strike"), tag("w:b")]
_HEADING = re.compile(r"heading|title", re.I)


class Styles:
    def __init__(self, part: Element) -> None:
        self._styles = {value(style, "w:styleId"): style for style in part.iterchildren(tag("w:style"))}
        defaults = (style for style in self._styles.values() if value(style, "w:default") in ON)
        self._defaults = {value(style, "w:type"): value(style, "w:styleId") for style in defaults}
        self._default_run = find(part, "w:docDefaults/w:rPrDefault/w:rPr")
        self.lineage = cache(self._lineage)
        self._inherited = cache(self._properties)

    def _lineage(self, style_id: str) -> list[Element]:
        """Return a style, then the one that it is based on, and so on."""
        found: dict[str, Element] = {}
        while style_id in self._styles and style_id not in found:
            found[style_id] = self._styles[style_id]
            style_id = setting(found[style_id], "w:basedOn") or ""
        return list(found.values())

    def _properties(self, style_id: str, kind: str) -> Properties:
        return merged(find(style, kind) for style in reversed(self.lineage(style_id)))

    def of_paragraph(self, paragraph: Element) -> str:
        return setting(paragraph, "w:pPr/w:pStyle") or self._defaults.get("paragraph", "")

    def name(self, style_id: str) -> str:
        return setting(self._styles.get(style_id), "w:name") or ""

    def is_heading(self, style_id: str) -> bool:
        return bool(_HEADING.match(self.name(style_id)))

    def paragraph_properties(self, paragraph: Element) -> Properties:
        return self._inherited(self.of_paragraph(paragraph), "w:pPr") | merged([find(paragraph, "w:pPr")])

    def run_properties(self, direct: Element | None, paragraph_style: str, in_table: Properties) -> Properties:
        """Resolve a run's properties. `in_table` is what the table's style gives its cell."""
        of_paragraph = self._inherited(paragraph_style, "w:rPr")
        of_characters = self._inherited(setting(direct, "w:rStyle") or "", "w:rPr")
        properties = merged([self._default_run]) | in_table
        for layer in (of_paragraph, of_characters):
            _overlay(properties, layer.values())
        for name in _TOGGLES:
            if name in of_characters and means_on(of_paragraph.get(name)):
                properties[name] = None if means_on(of_characters[name]) else of_paragraph[name]
        _overlay(properties, [] if direct is None else direct)
        return properties


def merged(layers: Iterable[Element | None]) -> Properties:
    """Lay each set of properties over those before it."""
    properties: Properties = {}
    for layer in layers:
        _overlay(properties, [] if layer is None else layer)
    return properties


def _overlay(properties: Properties, elements: Iterable[Element]) -> None:
    for element in elements:
        # A font for other scripts alone leaves the Latin one as it was.
        if element.tag != tag("w:rFonts") or any(re.search("}(?:ascii|hAnsi)", name) for name in element.attrib):
            properties[element.tag] = element
