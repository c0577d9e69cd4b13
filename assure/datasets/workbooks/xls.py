"""Reads the `.xls` workbooks of Excel 97 to 2003."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import xlrd
from openpyxl.styles.numbers import is_timedelta_format
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900, from_excel

from assure.core.errors import InputError, Problem
from assure.core.folding import without_surrogates
from assure.datasets import limits
from assure.datasets.grid import SheetCell
from assure.datasets.workbooks.tabs import Tab, cell_of


def read_xls(path: Path, formulas_as_text: bool) -> Iterator[Tab]:
    if formulas_as_text:
        cause = "An `.xls` file gives only the values of its formulas, so `formulas_as_text` cannot apply."
        raise InputError(Problem(path, None, cause, "Open it in Excel and save it as .xlsx."))
    options = {"formatting_info": True, "ragged_rows": True, "on_demand": True, "logfile": io.StringIO()}
    with xlrd.open_workbook(file_contents=path.read_bytes(), **options) as book:
        for index in range(book.nsheets):
            yield _read_tab(path, book.sheet_by_index(index))
            book.unload_sheet(index)


def _read_tab(path: Path, sheet: Any) -> Tab:
    tab = Tab(path, sheet.name, hidden=bool(sheet.visibility))
    tab.refuse_over(limits.CELLS, sum(map(sheet.row_len, range(sheet.nrows))), "cells")
    for number, row in enumerate(sheet.get_rows(), 1):
        for column, source in enumerate(row, 1):
            tab.put(number, column, _cell(source, sheet.book))
    tab.merged = [
        (range(top + 1, bottom + 1), range(left + 1, right + 1)) for top, bottom, left, right in sheet.merged_cells
    ]
    tab.hidden_rows = {at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden or not row.height}
    tab.hidden_columns = {at + 1 for at, column in sheet.colinfo_map.items() if column.hidden or not column.width}
    return tab


def _cell(source: Any, book: Any) -> SheetCell:
    value = source.value
    if isinstance(value, str):
        return SheetCell(without_surrogates(value))
    if source.ctype == xlrd.XL_CELL_ERROR:
        return SheetCell(xlrd.error_text_from_code.get(value, "#N/A"), "formula")
    found = book.format_map.get(book.xf_list[source.xf_index].format_key)
    number_format = (found and found.format_str) or ""
    if source.ctype == xlrd.XL_CELL_DATE:
        epoch = CALENDAR_MAC_1904 if book.datemode else CALENDAR_WINDOWS_1900
        try:
            value = from_excel(value, epoch, is_timedelta_format(number_format))
        except (OverflowError, ValueError):
            return SheetCell("#VALUE!")  # As openpyxl reads a number that no date stands for.
    return cell_of(bool(value) if source.ctype == xlrd.XL_CELL_BOOLEAN else value, number_format)
