"""Reads `.xlsx` and `.xlsm` workbooks."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import range_boundaries

from assure.datasets import limits
from assure.datasets.grid import SheetCell
from assure.datasets.workbooks.strict import as_transitional
from assure.datasets.workbooks.tabs import Tab, cell_of, refuse_large_archive

_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_ROW_OR_COLUMN = re.compile(rb"<(?:\w+:)?(row|col)(?=[\s/>])([^<>]*)")
_HIDDEN = re.compile(rb"""\s(?:hidden=["'](?:1|true)|(?:ht|width)=["']0(?:\.0*)?["'])""")
_PLACE = re.compile(rb"""\s(r|min|max)=["'](\d+)""")
_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-Fa-f]|005F)_")


def read_xlsx(path: Path, formulas_as_text: bool) -> Iterator[Tab]:
    refuse_large_archive(path)
    package = as_transitional(path)
    reader = ExcelReader(package, read_only=True, keep_links=False)
    reader.read()
    with (
        ZipFile(package) as archive,
        closing(reader.wb) as typed,
        closing(load_workbook(package, read_only=True, keep_links=False, data_only=True)) as saved,
    ):
        members = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        for sheet in typed.worksheets:
            tab = Tab(path, sheet.title, hidden=sheet.sheet_state != "visible")
            _read_layout(tab, archive.read(members[sheet.title]))
            formulas = _read_cells(tab, sheet)
            if formulas and not formulas_as_text:
                _take_saved_values(tab, formulas, saved[sheet.title])
            yield tab


def _read_layout(tab: Tab, xml: bytes) -> None:
    """Streaming gives nothing merged or hidden, and loading a tab whole would build every cell of a huge one."""
    tab.refuse_over(limits.CELLS, xml.count(b"<c "), "cells")
    tab.refuse_over(limits.ROWS, xml.count(b"</c></row>"), "rows")
    for reference in _MERGED.findall(xml):
        left, top, right, bottom = (edge or 0 for edge in range_boundaries(reference.decode()))
        tab.merged.append((range(top, bottom + 1), range(left, right + 1)))
    number = 0
    for name, attributes in (match.groups() for match in _ROW_OR_COLUMN.finditer(xml)):
        place = dict(_PLACE.findall(attributes))
        if name == b"row":
            number = int(place.get(b"r", number + 1))
            if _HIDDEN.search(attributes):
                tab.hidden_rows.add(number)
        elif _HIDDEN.search(attributes):
            tab.hide_columns(int(place.get(b"min", 0)), int(place.get(b"max", 0)))


def _read_cells(tab: Tab, sheet: Any) -> set[tuple[int, int]]:
    """Returns the places of the formulas."""
    formulas, size = set(), 0
    sheet.reset_dimensions()  # Some programs state a tab's size wrongly.
    for row in sheet.iter_rows():
        size += len(row) or 1
        tab.refuse_over(limits.CELLS, size, "cells")
        for source in (source for source in row if source.value is not None):
            tab.put(source.row, source.column, _cell(source))
            if source.data_type == "f":
                formulas.add((source.row, source.column))
    return formulas


def _take_saved_values(tab: Tab, formulas: set[tuple[int, int]], sheet: Any) -> None:
    sheet.reset_dimensions()
    for number, row in enumerate(sheet.iter_rows(), 1):
        for column, source in enumerate(row, 1):
            if (number, column) not in formulas:
                continue
            if source.data_type == "e" or (source.value is None and source.data_type == "n"):
                tab.put(number, column, replace(tab.cells[number][column], kind="formula"))
            else:
                tab.put(number, column, _cell(source))


def _cell(source: Any) -> SheetCell:
    value = getattr(source.value, "text", source.value)  # An array formula is an object.
    if isinstance(value, str):
        return SheetCell(_ESCAPED_CONTROL.sub(lambda match: chr(int(match[1], 16)), value))
    return cell_of(value, source.number_format or "")
