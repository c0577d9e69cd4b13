"""Tables written as sheets, each with a filter, a frozen header and readable rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from math import ceil
from typing import Any, Literal, NamedTuple

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill
from openpyxl.styles.cell_style import StyleArray
from openpyxl.utils import get_column_letter

from assure.datasets.cells import cell_text, safe_cell, workbook_bytes

Style = Literal["text", "header", "share", "decimal", "good", "bad", "open"]
Styles = dict[tuple[Style, bool], StyleArray]
"""By name, and whether centred. openpyxl takes long to look a style up for each cell."""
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
    styles: Styles = {}
    for centred in (False, True):
        for name, style in _styles(colour.removeprefix("#"), centred).items():
            book.add_named_style(style)
            styles[name, centred] = style.as_tuple()
    for sheet in sheets:
        _write(book.create_sheet(sheet.name), sheet, styles)
    return workbook_bytes(book)


def _write(page: Any, sheet: Sheet, styles: Styles) -> None:
    widths = list(sheet.columns.values())
    for index, width in enumerate(widths, start=1):
        page.column_dimensions[get_column_letter(index)].width = width + PADDING
    page.freeze_panes = f"{get_column_letter(sheet.frozen_columns + 1)}2"
    page.auto_filter.ref = f"A1:{get_column_letter(len(widths))}{len(sheet.rows) + 1}"
    page.print_title_rows = "1:1"
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.sheet_properties.pageSetUpPr.fitToPage = True
    numeric = [any(isinstance(_plain(row[i]), int | float) for row in sheet.rows) for i in range(len(widths))]
    # A filter's button covers the end of a heading.
    rooms = chain([[width - 3 for width in widths]], repeat(widths))
    rows = chain([[Styled(heading, "header") for heading in sheet.columns]], sheet.rows)
    for number, (row, room) in enumerate(zip(rows, rooms, strict=False), start=1):
        lines = max(_lines(_plain(value), width) for value, width in zip(row, room, strict=True))
        page.row_dimensions[number].height = LINE_HEIGHT * min(lines, MOST_LINES) + 3
        page.append([_cell(page, value, centred, styles) for value, centred in zip(row, numeric, strict=True)])
        del page.row_dimensions[number]  # It is written.


def _plain(value: Any) -> Any:
    return value.value if isinstance(value, Styled) else value


def _cell(page: Any, given: Any, centred: bool, styles: Styles) -> Any:
    value = _plain(given)
    style: Style = given.style if isinstance(given, Styled) else "text"
    return None if value is None or value == "" else safe_cell(page, value, styles[style, centred])


def _lines(value: Any, room: int) -> int:
    if not isinstance(value, str):
        return 1
    return sum(ceil(len(line) / room) or 1 for line in value.split("\n"))


def _styles(colour: str, centred: bool) -> dict[Style, NamedStyle]:
    styles: dict[Style, NamedStyle] = {}

    def add(name: Style, ink: str = "1D232A", fill: str | None = None, number_format: str = "General") -> None:
        styles[name] = NamedStyle(
            f"Report {name}{', centred' * centred}",
            font=Font(name="Calibri", size=10, color=ink, bold=name in ("header", "bad")),
            fill=PatternFill("solid", fgColor=fill) if fill else PatternFill(),
            border=Border(),
            alignment=Alignment("center" if centred else "left", "top", wrap_text=True),
            number_format=number_format,
        )

    add("text")
    add("header", "FFFFFF", colour)
    add("share", number_format="0.0%")
    add("decimal", number_format="0.000")
    add("good", "1F5F3A")
    add("bad", "9C2A23", "F8EBE7")
    add("open", "6E4D00", "FBF1D6")
    return styles
