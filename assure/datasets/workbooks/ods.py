"""Reads OpenDocument spreadsheets. Like rows and cells are stored once, with a count."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

from odfdo import Document, Element
from odfdo.datatype import Duration

from assure.datasets import limits
from assure.datasets.grid import SheetCell
from assure.datasets.workbooks.ods_styles import LOCAL_CURRENCY, OdsStyles
from assure.datasets.workbooks.tabs import Tab, cell_of, refuse_large_archive

_NUMBERS = ("float", "percentage", "currency")
_SPACES = {"text:tab": "\t", "text:line-break": "\n"}
_SYMBOL = re.compile(r"""[^\d\s.,'’"()+\-−]+""")
_CONSTANTS = {"=TRUE()": True, "=FALSE()": False}


def read_ods(path: Path, formulas_as_text: bool) -> Iterator[Tab]:
    _refuse_excess(path)
    document = Document(path)
    styles = OdsStyles(document)
    for table in document.body.get_elements("table:table"):
        hidden = styles.hides_tab(table.get_attribute_string("table:style-name"))
        tab = Tab(path, table.get_attribute_string("table:name") or "", hidden)
        _TabReader(tab, styles, formulas_as_text).read(table)
        yield tab


def _refuse_excess(path: Path) -> None:
    """All the tabs are one XML document, which is parsed whole."""
    refuse_large_archive(path)
    with ZipFile(path) as archive:
        xml = archive.read("content.xml")
    limits.refuse_over(limits.CELLS, xml.count(b"<table:table-cell"), "cells", path)
    spaces = sum(map(int, re.findall(rb"""text:c=["'](\d+)""", xml)))
    limits.refuse_over(limits.UNPACKED_BYTES, len(xml) + spaces, "bytes when unpacked", path)


@dataclass
class _TabReader:
    tab: Tab
    styles: OdsStyles
    formulas_as_text: bool
    column_starts: list[int] = field(default_factory=list)
    column_styles: list[str | None] = field(default_factory=list)
    size: int = 0

    def read(self, table: Element) -> None:
        for columns, element in _spread(_nested(table, "table:table-column"), "table:number-columns-repeated"):
            self.column_starts.append(columns.start)
            self.column_styles.append(element.get_attribute_string("table:default-cell-style-name"))
            if _is_hidden(element):
                self.tab.hide_columns(columns.start, columns.stop - 1)
        for rows, element in _spread(_nested(table, "table:table-row"), "table:number-rows-repeated"):
            if self._read_rows(rows, element) and _is_hidden(element):
                self.tab.hidden_rows.update(rows)

    def _read_rows(self, rows: range, row: Element) -> bool:
        """Returns whether they hold anything."""
        before, row_style = self.size, row.get_attribute_string("table:default-cell-style-name")
        for columns, source in _spread(row.children, "table:number-columns-repeated"):
            given = source.attributes
            if source.tag != "table:table-cell" or not (
                "office:value-type" in given or "table:formula" in given or _text(source)
            ):
                continue
            self.size += len(rows) * len(columns)
            self.tab.refuse_over(limits.CELLS, self.size, "cells")
            self.tab.refuse_over(limits.COLUMNS, columns.stop - 1, "columns")
            down, across = (int(given.get(f"table:number-{axis}-spanned", 1)) for axis in ("rows", "columns"))
            for column in columns:
                style = given.get("table:style-name") or row_style or self._column_style(column)
                cell = self._cell(source, given, style)
                for number in rows:
                    self.tab.put(number, column, cell)
                    if down * across > 1:
                        self.tab.merged.append((range(number, number + down), range(column, column + across)))
        return self.size > before

    def _column_style(self, column: int) -> str | None:
        return self.column_styles[bisect_right(self.column_starts, column) - 1] if self.column_styles else None

    def _cell(self, source: Element, given: dict[str, str], style: str | None) -> SheetCell:
        kind, formula = given.get("office:value-type"), re.sub(r"^\w+:", "", given.get("table:formula", ""))
        if formula in _CONSTANTS:
            return cell_of(_CONSTANTS[formula], "")
        if formula and self.formulas_as_text:
            return SheetCell(formula)
        if formula and (given.get("calcext:value-type") == "error" or not (kind or source.children)):
            return SheetCell(formula, "formula")
        if kind in _NUMBERS:
            value = float(given["office:value"])
            number_format = self.styles.number_format(style, value) or ("0%" if kind == "percentage" else "")
            if LOCAL_CURRENCY in number_format:
                symbol = _SYMBOL.search(_text(source))
                number_format = number_format.replace(LOCAL_CURRENCY, f'"{symbol[0]}"' if symbol else "")
            return cell_of(value, number_format)
        if kind == "date":
            moment = datetime.fromisoformat(given["office:date-value"])
            return cell_of(moment, "yyyy" if self.styles.shows_only_the_year(style) else "")
        if kind == "time":
            span = Duration.decode(given["office:time-value"])
            return cell_of((datetime.min + span).time() if timedelta(0) <= span < timedelta(1) else span, "")
        if kind == "boolean":
            return cell_of(given.get("office:boolean-value") == "true", "")
        return SheetCell(given.get("office:string-value") or _text(source))


def _nested(parent: Element, tag: str) -> Iterator[Element]:
    """Rows and columns may stand in groups, and among those that are printed on every page."""
    for child in parent.children:
        if child.tag == tag:
            yield child
        elif child.tag.startswith("table:table-") and child.tag.endswith(("s", "-group")):
            yield from _nested(child, tag)


def _spread(elements: Iterator[Element] | list[Element], count: str) -> Iterator[tuple[range, Element]]:
    start = 1
    for element in elements:
        stop = start + max(int(element.get_attribute_string(count) or 1), 1)
        yield range(start, stop), element
        start = stop


def _is_hidden(element: Element) -> bool:
    return element.get_attribute_string("table:visibility") in ("collapse", "filter")


def _text(cell: Element) -> str:
    """A comment on the cell is left out."""
    return "\n".join(_words(child) for child in cell.children if child.tag in ("text:p", "text:h"))


def _words(element: Element) -> str:
    """odfdo's own `inner_text` would add each link's address."""
    if element.tag in _SPACES:
        return _SPACES[element.tag]
    return element.text + "".join(_words(child) + (child.tail or "") for child in element.children)
