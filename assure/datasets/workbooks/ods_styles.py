"""Reads an OpenDocument spreadsheet's styles, and writes its number styles as Excel's number formats."""

import operator
import re
from functools import cache

from odfdo import Document, Element

LOCAL_CURRENCY = "¤"
"""Stands in a format for the currency of the computer that saved the file."""
_CONDITION = re.compile(r"value\(\)\s*(<=|>=|!=|<|>|=)\s*(-?[\d.]+(?:[eE][+-]?\d+)?)")
_COMPARISONS = {
    "<=": operator.le,
    ">=": operator.ge,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}
_NUMBER_STYLES = ("number:number-style", "number:percentage-style", "number:currency-style")


class OdsStyles:
    def __init__(self, document: Document) -> None:
        self._data: dict[str, Element] = {}
        self._cells: dict[str, dict[str, str]] = {}
        self._hidden_tabs: set[str] = set()
        for part in (document.styles, document.content):
            for style in part.root.get_elements("office:styles/* | office:automatic-styles/*"):
                name = style.get_attribute_string("style:name") or ""
                if style.tag.startswith("number:"):
                    self._data[name] = style
                elif style.get_attribute_string("style:family") == "table-cell" and name:
                    self._cells[name] = style.attributes
                elif style.get_element("style:table-properties[@table:display='false']") is not None:
                    self._hidden_tabs.add(name)
        self._sections = cache(self._read_sections)

    def hides_tab(self, style: str | None) -> bool:
        return style in self._hidden_tabs

    def number_format(self, style: str | None, value: float) -> str:
        """Give the format that a cell of this style shows the value in, or an empty string if it has none."""
        conditional, otherwise = self._sections(style)

        def section(number: float) -> str:
            fitting = (code for comparison, bound, code in conditional if _COMPARISONS[comparison](number, bound))
            return next(fitting, otherwise)

        return ";".join(map(section, (abs(value) or 1, -abs(value) or -1, 0))) if conditional else otherwise

    def shows_only_the_year(self, style: str | None) -> bool:
        data = self._data_style(style)
        return data is not None and [part.tag for part in data.children] == ["number:year"]

    def _data_style(self, style: str | None) -> Element | None:
        seen = set()
        while style in self._cells and style not in seen:
            seen.add(style)
            if name := self._cells[style].get("style:data-style-name"):
                return self._data.get(name)
            style = self._cells[style].get("style:parent-style-name")
        return None

    def _read_sections(self, style: str | None) -> tuple[list[tuple[str, float, str]], str]:
        if (data := self._data_style(style)) is None:
            return [], ""
        conditional = [
            (condition[1], float(condition[2]), _code(self._data[name]))
            for choice in data.get_elements("style:map")
            if (condition := _CONDITION.fullmatch(choice.get_attribute_string("style:condition") or ""))
            if (name := choice.get_attribute_string("style:apply-style-name") or "") in self._data
        ]
        return conditional, _code(data)


def _code(style: Element) -> str:
    if style.tag == "number:boolean-style":
        return '"TRUE";"TRUE";"FALSE"'
    if style.tag not in _NUMBER_STYLES:
        return "General"
    code = ""
    for part in style.children:
        if part.tag == "number:number":
            code += _digits(part.attributes)
        elif part.tag in ("number:scientific-number", "number:fraction"):
            code += "General"
        elif part.tag == "number:currency-symbol" and not part.text:
            code += LOCAL_CURRENCY
        elif part.tag in ("number:text", "number:currency-symbol"):
            code += "".join(f"\\{character}" for character in part.text)
    return code.replace("\\%", "%", 1) if style.tag == "number:percentage-style" else code


def _digits(given: dict[str, str]) -> str:
    whole = "0" * min(max(int(given.get("number:min-integer-digits", 1)), 1), 30)
    decimals = min(int(given.get("number:min-decimal-places") or given.get("number:decimal-places") or 0), 30)
    thousands = (len(str(int(float(given.get("number:display-factor", 1))))) - 1) // 3
    grouping = "#,##" if given.get("number:grouping") == "true" else ""
    return grouping + whole + ("." + "0" * decimals if decimals else "") + "," * thousands
