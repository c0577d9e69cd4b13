"""Counts Word's automatic numbers, such as 4.2 or (iii), which the file does not hold as text."""

import re
from typing import NamedTuple

from assure.documents.list_numbers import in_repeated_letters, in_roman
from assure.documents.symbols import as_drawn
from assure.documents.word.elements import Element, find, is_on, nearest, number, setting, tag, value, whole_number
from assure.documents.word.styles import Styles

_LEVELS = range(9)
_TELLING_BULLETS = set("✓✔✗✘☐☑☒")
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()
_ORDINAL_WORDS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()


class Label(NamedTuple):
    text: str
    """Empty for a plain bullet."""
    level: int
    properties: Element | None = None
    """Its own formatting, as a `w:rPr`."""


class _List(NamedTuple):
    definition: str
    """Lists that share a definition count on from each other."""
    levels: dict[int, Element]
    restarts: dict[int, int]
    """The number that a level takes when this list first uses it."""


class Numbering:
    """Gives the labels of paragraphs, which must be passed in reading order."""

    def __init__(self, part: Element, styles: Styles) -> None:
        self._styles = styles
        self._definitions = {value(found, "w:abstractNumId"): found for found in nearest(part, "w:abstractNum")}
        self._instances = {value(found, "w:numId"): found for found in nearest(part, "w:num")}
        self._lists: dict[str, _List] = {}
        self._counts: dict[str, dict[int, int]] = {}

    def label(self, paragraph: Element) -> Label | None:
        style_id = self._styles.of_paragraph(paragraph)
        lineage = self._styles.lineage(style_id)
        settings = [find(owner, "w:pPr/w:numPr") for owner in (paragraph, *lineage)]
        list_id = next(filter(None, (setting(found, "w:numId") for found in settings)), "0")
        if list_id == "0":
            return None
        if list_id not in self._lists:
            self._lists[list_id] = self._read_list(list_id)
        listing = self._lists[list_id]
        by_style = {setting(level, "w:pStyle"): str(index) for index, level in listing.levels.items()}
        stated = (
            by_style.get(value(owner, "w:styleId")) or setting(found, "w:ilvl")
            for owner, found in zip((paragraph, *lineage), settings, strict=True)
        )
        index = min(max(whole_number(next(filter(None, stated), ""), 0), 0), _LEVELS[-1])
        if index not in listing.levels:
            return Label("", index)
        text = _text(listing.levels, index, self._count(listing, index))
        return Label(text, index, find(listing.levels[index], "w:rPr"))

    def _read_list(self, list_id: str) -> _List:
        instance = self._instances.get(list_id)
        name = setting(instance, "w:abstractNumId") or ""
        # A list's style keeps its levels in a definition of its own.
        for style in self._styles.lineage(setting(self._definitions.get(name), "w:numStyleLink") or "")[:1]:
            name = setting(self._instances.get(setting(style, "w:pPr/w:numPr/w:numId") or ""), "w:abstractNumId") or ""
        if name not in self._definitions:
            return _List(name, {}, {})
        levels = {_index(level): level for level in nearest(self._definitions[name], "w:lvl")}
        restarts = {}
        for override in nearest(instance, "w:lvlOverride"):
            levels |= {_index(override): level for level in nearest(override, "w:lvl")}
            if setting(override, "w:startOverride"):
                restarts[_index(override)] = number(override, "w:startOverride", 1)
        return _List(name, levels, restarts)

    def _count(self, listing: _List, index: int) -> dict[int, int]:
        counts = self._counts.setdefault(listing.definition, {})
        for level in range(index + 1):
            if level in listing.restarts:
                counts[level] = listing.restarts.pop(level)
            elif level not in counts:
                counts[level] = number(listing.levels.get(level), "w:start", 0)
            elif level == index:
                counts[level] += 1
        for level in _LEVELS[index + 1 :]:
            # `w:lvlRestart` counts from 1 the lowest level that restarts this one, and 0 is none.
            if index < number(listing.levels.get(level), "w:lvlRestart", level):
                counts.pop(level, None)
        return counts


def _index(level: Element) -> int:
    return whole_number(value(level, "w:ilvl"), 0)


def _text(levels: dict[int, Element], index: int, counts: dict[int, int]) -> str:
    level = levels[index]
    pattern = value(find(level, "w:lvlText"))
    if setting(level, "w:numFmt") == "bullet":
        sign = as_drawn(pattern, value(find(level, "w:rPr/w:rFonts"), "w:ascii"))
        return sign if sign in _TELLING_BULLETS else ""

    def written(place: re.Match[str]) -> str:
        shown = int(place[1]) - 1
        formats = levels[shown].iter(tag("w:numFmt")) if shown in levels else []
        kind = next((value(found) for found in formats if value(found) != "custom"), "decimal")
        is_legal = is_on(level, "w:isLgl") and kind != "decimalZero"
        return _written(counts[shown], "decimal" if is_legal else kind) if shown <= index else ""

    return re.sub(r"%([1-9])", written, pattern).strip()


def _written(count: int, kind: str) -> str:
    match kind:
        case "none" | "bullet":
            return ""
        case "decimalZero":
            return f"{count:02}"
        case "lowerLetter" | "upperLetter" | "lowerRoman" | "upperRoman":
            text = in_roman(count) if kind.endswith("Roman") else in_repeated_letters(count)
            return text.upper() if kind.startswith("upper") else text
        case "cardinalText" if count in range(len(_WORDS)):
            return _WORDS[count].capitalize()
        case "ordinalText" if count in range(len(_ORDINAL_WORDS)):
            return _ORDINAL_WORDS[count].capitalize()
        case "ordinal" | "ordinalText":
            return f"{count}{'th' if count // 10 % 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(count % 10, 'th')}"
    return str(count)
