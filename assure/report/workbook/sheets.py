"""Tables written as sheets, each with a filter, a frozen header and readable rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, Literal, NamedTuple

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter

from assure.intake.cells import cell_text, safe_cell, workbook_bytes

Style = Literal["text", "header", "share", "decimal", "good", "bad", "open"]
LINE_HEIGHT = 13.5
PADDING = 2
MOST_LINES = 8
"""A longer text is all in its cell, and shows when the row is made taller."""


class Styled(NamedTuple):
    value: Any
    style: Style


@dataclass(frozen=True)
class Sheet:
    name: str
    purpose: str
    columns: dict[str, int]
    """Each heading with its width."""
    rows: Sequence[Sequence[Any]]
    even_if_empty: bool = False
    frozen_columns: int = 0


def write_sheets(sheets: Sequence[Sheet], title: str, colour: str) -> bytes:
    book = Workbook(write_only=True)
    book.properties.title, book.properties.creator = cell_text(title), "assure"
    for centred in (False, True):
        for style in _styles(colour.removeprefix("#"), centred):
            book.add_named_style(style)
    for sheet in sheets:
        _write(book.create_sheet(sheet.name), sheet)
    return workbook_bytes(book)


def _write(page: Any, sheet: Sheet) -> None:
    widths = list(sheet.columns.values())
    for index, width in enumerate(widths, start=1):
        page.column_dimensions[get_column_letter(index)].width = width + PADDING
    page.freeze_panes = f"{get_column_letter(sheet.frozen_columns + 1)}2"
    page.auto_filter.ref = f"A1:{get_column_letter(len(widths))}{len(sheet.rows) + 1}"
    page.print_title_rows = "1:1"
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.sheet_properties.pageSetUpPr.fitToPage = True
    rows = [[value if isinstance(value, Styled) else Styled(value, "text") for value in row] for row in sheet.rows]
    numeric = [any(isinstance(row[index].value, int | float) for row in rows) for index in range(len(widths))]
    for number, cells in enumerate([[Styled(heading, "header") for heading in sheet.columns], *rows], start=1):
        lines = max(_lines(cell, width) for cell, width in zip(cells, widths, strict=True))
        page.row_dimensions[number].height = LINE_HEIGHT * min(lines, MOST_LINES) + 3
        page.append([_cell(page, cell, centred) for cell, centred in zip(cells, numeric, strict=True)])


def _cell(page: Any, styled: Styled, centred: bool) -> Any:
    if styled.value is None or styled.value == "":
        return None
    cell = safe_cell(page, styled.value)
    stays_text = cell.quotePrefix
    cell.style = _style_name(styled.style, centred)
    if stays_text:
        cell.quotePrefix = True
    return cell


def _lines(cell: Styled, width: int) -> int:
    if not isinstance(cell.value, str):
        return 1
    room = width - 3 if cell.style == "header" else width  # A filter's button covers the end of a heading.
    return sum(ceil(len(line) / room) or 1 for line in cell.value.split("\n"))


def _style_name(style: Style, centred: bool) -> str:
    return f"Report {style}{', centred' * centred}"


def _styles(colour: str, centred: bool) -> list[NamedStyle]:
    def style(name: Style, ink: str = "1D232A", fill: str | None = None, number_format: str = "General") -> NamedStyle:
        return NamedStyle(
            _style_name(name, centred),
            font=Font(name="Calibri", size=10, color=ink, bold=name in ("header", "bad")),
            fill=PatternFill("solid", fgColor=fill) if fill else PatternFill(),
            border=Border(),
            alignment=Alignment("center" if centred else "left", "top", wrap_text=True),
            number_format=number_format,
        )

    return [
        style("text"),
        style("header", "FFFFFF", colour),
        style("share", number_format="0.0%"),
        style("decimal", number_format="0.000"),
        style("good", "1F5F3A"),
        style("bad", "9C2A23", "F8EBE7"),
        style("open", "6E4D00", "FBF1D6"),
    ]
