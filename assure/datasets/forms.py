"""Formats the workbooks that people fill in."""

from collections.abc import Iterable, Mapping, Sequence
from textwrap import wrap
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from assure.datasets.cells import append_row

_WRAPPED = Alignment(wrap_text=True, horizontal="left", vertical="top")
_RULE = Side("thin", color="D0D0D0")
_RULED = Border(left=_RULE, right=_RULE, top=_RULE, bottom=_RULE)
_HEADING_FILL = PatternFill("solid", fgColor="14365C")
_INPUT_FILL = PatternFill("solid", fgColor="FFF9E5")
_AS_TEXT = "@"


def new_workbook() -> Workbook:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    return workbook


def add_table(
    workbook: Workbook, title: str, widths: Mapping[str, int], rows: Iterable[Sequence[Any]], inputs: Sequence[str] = ()
) -> Worksheet:
    """Add a tab with a table. `inputs` are the columns to fill in: as text, they keep `-5%` and `3/4` as typed."""
    sheet: Worksheet = workbook.create_sheet(title)
    for column, (heading, cell) in enumerate(zip(widths, append_row(sheet, widths), strict=True), 1):
        cell.font, cell.fill = Font(name="Calibri", size=11, bold=True, color="FFFFFF"), _HEADING_FILL
        dimension = sheet.column_dimensions[get_column_letter(column)]
        dimension.width, dimension.alignment = widths[heading], _WRAPPED
        if heading in inputs:
            dimension.number_format = _AS_TEXT
    for number, row in enumerate(rows, 2):
        sheet.row_dimensions[number].height = _height(row, list(widths.values()))
        for heading, cell in zip(widths, append_row(sheet, [*row, *[None] * (len(widths) - len(row))]), strict=True):
            cell.alignment, cell.border = _WRAPPED, _RULED
            if heading in inputs:
                cell.number_format, cell.fill = _AS_TEXT, _INPUT_FILL
    sheet.freeze_panes = "A2"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    return sheet


def _height(row: Sequence[Any], widths: list[int]) -> float:
    """Estimate a row's height, since not every spreadsheet program fits a row to its wrapped text."""
    lines = (
        sum(len(wrap(line, width)) or 1 for line in str(value or "").split("\n"))
        for value, width in zip(row, widths, strict=False)
    )
    return min(15 * max(lines, default=1) + 4, 400)


def add_drop_down(sheet: Worksheet, heading: str, choices: Sequence[str], only_these: bool = True) -> None:
    column = next(get_column_letter(index) for index, cell in enumerate(sheet[1], 1) if cell.value == heading)
    rule = DataValidation(type="list", formula1=f'"{",".join(choices)}"', allow_blank=True, showErrorMessage=only_these)
    rule.add(f"{column}2:{column}{sheet.max_row + 5000}")
    sheet.add_data_validation(rule)
