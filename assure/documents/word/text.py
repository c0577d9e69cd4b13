"""Reads the runs of a paragraph: their text and symbols, whether they can be seen, and whether they are raised."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from assure.documents.runs import GAP, SMALLEST_POINTS, Colour, Run, blends_in, struck_out
from assure.documents.symbols import as_drawn, check_box
from assure.documents.word import colours
from assure.documents.word.elements import Element, find, is_on, means_on, nearest, number, points, setting, tag, value
from assure.documents.word.equations import equation_text
from assure.documents.word.styles import Properties, Styles, merged

_SPACES = {tag("w:tab"): " ", tag("w:ptab"): " ", tag("w:br"): "\n", tag("w:cr"): "\n", tag("w:noBreakHyphen"): "-"}
_NOTE_STYLES = ("FootnoteReference", "EndnoteReference")
_USUAL_POINTS = 10
_LEAST_RISE = 0.18
"""As a share of the text's size. Less only nudges it."""


@dataclass(frozen=True)
class Surroundings:
    """What a paragraph takes from the page, text box or cell that it is in."""

    backdrop: Colour | None
    table_style: Properties = field(default_factory=dict)


class ParagraphText:
    """Reads one paragraph. Afterwards `shown` holds its runs that are not hidden, for their text boxes and notes."""

    def __init__(self, paragraph: Element, styles: Styles, surroundings: Surroundings) -> None:
        self._paragraph, self._styles, self._table_style = paragraph, styles, surroundings.table_style
        self._style_id = styles.of_paragraph(paragraph)
        shading = styles.paragraph_properties(paragraph).get(tag("w:shd"))
        self._backdrop = colours.shaded(surroundings.backdrop, [shading])
        self.shown: list[Element] = []

    def runs(self) -> list[Run]:
        found = list(self._pieces())
        placed = [properties for run, properties in found if run is not GAP and run.text.strip()]
        # Text is raised only against its own line, and a converter may have moved or shrunk all of that.
        line = max(placed, key=lambda properties: (_size(properties), -abs(_rise(properties))), default={})
        return [run._replace(is_raised=True) if run is not GAP and _is_above(own, line) else run for run, own in found]

    def shows_label(self, properties: Element | None) -> bool:
        """Say whether the paragraph's number can be seen. Its own properties lie over those of the paragraph's mark."""
        of_mark = self._properties(find(self._paragraph, "w:pPr/w:rPr"))
        return self._seen("1", of_mark | merged([properties])).text == "1"

    def _pieces(self) -> Iterator[tuple[Run, Properties]]:
        for element in _outside_field_codes(nearest(self._paragraph, "w:r", "m:oMath", "m:oMathPara")):
            if element.tag == tag("w:r"):
                yield self._run(element)
                continue
            text = equation_text(element, lambda run: self._run(run)[0].text)
            yield from ((run, {}) for run in (GAP, Run(re.sub(" +", " ", text).strip()), GAP))

    def _properties(self, direct: Element | None) -> Properties:
        return self._styles.run_properties(direct, self._style_id, self._table_style)

    def _run(self, element: Element) -> tuple[Run, Properties]:
        properties = self._properties(find(element, "w:rPr"))
        if not means_on(properties.get(tag("w:vanish"))):
            self.shown.append(element)
        return self._seen("".join(_characters(child, properties) for child in element), properties), properties

    def _seen(self, text: str, properties: Properties) -> Run:
        if means_on(properties.get(tag("w:vanish"))) or not text:
            return Run("")
        if means_on(properties.get(tag("w:strike"))) or means_on(properties.get(tag("w:dstrike"))):
            return struck_out(text)
        is_faint = blends_in(colours.ink(properties), colours.behind_run(self._backdrop, properties))
        if text.strip() and (is_faint or colours.is_transparent(properties) or _size(properties) < SMALLEST_POINTS):
            return GAP
        alignment = value(properties.get(tag("w:vertAlign")))
        is_note_style = not alignment and value(properties.get(tag("w:rStyle"))) in _NOTE_STYLES
        return Run(text, alignment == "superscript" or is_note_style, means_on(properties.get(tag("w:b"))))


def _size(properties: Properties) -> float:
    return points(properties.get(tag("w:sz")), _USUAL_POINTS)


def _rise(properties: Properties) -> float:
    return points(properties.get(tag("w:position")), 0)


def _is_above(properties: Properties, line: Properties) -> bool:
    rise = _rise(properties) - _rise(line)
    return bool(properties) and rise > 0 and (rise >= _LEAST_RISE * _size(line) or _size(properties) < _size(line))


def _outside_field_codes(elements: Iterator[Element]) -> Iterator[Element]:
    """Leave out a field's instructions, which hold the results of any fields within them."""
    are_in_code: list[bool] = []
    for element in elements:
        if not any(are_in_code):
            yield element
        for mark in element.iterchildren(tag("w:fldChar")):
            kind = value(mark, "w:fldCharType")
            if kind != "begin":
                del are_in_code[-1:]
            if kind != "end":
                are_in_code.append(kind == "begin")


def _characters(child: Element, properties: Properties) -> str:
    if child.tag in (tag("w:t"), tag("m:t")):
        fonts = properties.get(tag("w:rFonts"))
        latin, others = (value(fonts, name) for name in ("w:ascii", "w:hAnsi"))
        parts = re.findall(r"[\0-\x7f]+|[^\0-\x7f]+", child.text or "")
        return "".join(as_drawn(part, latin if part.isascii() else others or latin) for part in parts)
    if child.tag == tag("w:sym"):
        code = value(child, "w:char")
        is_character = re.fullmatch(r"(?!d[89a-f]..|0*[01]?.$)[0-9a-f]{2,4}", code, re.I)
        return as_drawn(chr(int(code, 16)), value(child, "w:font")) if is_character else ""
    if child.tag == tag("w:fldChar"):
        return _form_field(find(child, "w:ffData"))
    if child.tag in (tag("w:ruby"), tag("mc:AlternateContent")):
        # The text under a phonetic guide, and the plain form of an emoji.
        texts = child.xpath("*[local-name() = 'rubyBase']/*/* | *[local-name() = 'Fallback']/*")
        return "".join(text.text or "" for text in texts if text.tag == tag("w:t"))
    return _SPACES.get(child.tag, "")


def _form_field(data: Element | None) -> str:
    """Return what a check box or a drop-down list shows, neither of which is stored as text."""
    if (box := find(data, "w:checkBox")) is not None:
        return check_box(is_on(box, "w:checked" if setting(box, "w:checked") else "w:default"))
    if (menu := find(data, "w:ddList")) is not None:
        entries = dict(enumerate(map(value, nearest(menu, "w:listEntry"))))
        return entries.get(number(menu, "w:result", number(menu, "w:default", 0)), "")
    return ""
