"""Tables written as sheets, each with a frozen header and readable rows."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import chain, product, repeat
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import clear_frames
from typing import Any, Literal, NamedTuple

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from assure.core.errors import InputError, Problem
from assure.datasets.cells import cell_text
from assure.report.workbook.formulas import Formula

Style = Literal["text", "header", "share", "decimal", "good", "bad", "open", "check"]
Formats = dict[tuple[Style, bool, bool], Any]
"""By style, whether centred, and whether marked as text that only looks like a formula."""
LINE_HEIGHT = 13.5
PADDING = 2
MOST_LINES = 8
"""A longer text is all in its cell, and shows when the row is made taller."""
FIRST_ROW, LAST_ROW = 2, 1_048_576
_BAD = {"font_color": "#9C2A23", "bg_color": "#F8EBE7", "bold": True}
_FORMULA_INK = "#1B4F9C"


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
    """A cell is a formula only if it holds a `Formula`."""
    even_if_empty: bool = False
    frozen_columns: int = 0
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By heading, the words that the formulas understand there."""
    is_workings: bool = False
    """Its formulas rely on the order of its rows, so it is protected from sorting, with no password."""


def plain(cell: Any) -> Any:
    """What a cell shows."""
    value = cell.value if isinstance(cell, Styled) else cell
    return value.value if isinstance(value, Formula) else value


def write_sheets(sheets: Sequence[Sheet], title: str, colour: str, created: datetime) -> bytes:
    """The same sheets give the same bytes."""
    buffer = io.BytesIO()
    # Rows wait in files, which must not outlast a failure.
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        book = Workbook(buffer, {"constant_memory": True, "tmpdir": scratch, "nan_inf_to_errors": True})
        book.set_properties({"title": cell_text(title), "author": "assure", "created": created.astimezone(UTC)})
        formats, alarm = _formats(book, colour), book.add_format(_BAD)
        for sheet in sheets:
            _refuse_if_too_long(sheet)
            page = book.add_worksheet(sheet.name)
            _set_up(page, sheet)
            _write(page, sheet, formats, alarm)
        try:
            book.close()
        except FileCreateError as error:
            cause = error.args[0]  # The OSError, which the commands explain.
            clear_frames(cause.__traceback__)  # The half-written archive must close before its buffer does.
            raise cause from None
    return buffer.getvalue()


def _refuse_if_too_long(sheet: Sheet) -> None:
    if len(sheet.rows) >= LAST_ROW:
        cause = f"It would have {len(sheet.rows):,} rows, which is more than Excel can hold."
        raise InputError(Problem(Path("report.xlsx"), sheet.name, cause, "Split the documents between two audits."))


def _set_up(page: Any, sheet: Sheet) -> None:
    for index, (heading, width) in enumerate(sheet.columns.items()):
        page.set_column(index, index, width + PADDING)
        # Excel takes no longer a list.
        if (choices := sheet.choices.get(heading)) and len(",".join(choices)) <= 255:
            page.data_validation(1, index, len(sheet.rows), index, {"validate": "list", "source": list(choices)})
    page.freeze_panes(1, sheet.frozen_columns)
    page.repeat_rows(0)
    page.set_landscape()
    page.fit_to_pages(1, 0)
    if sheet.is_workings:
        page.set_tab_color(_FORMULA_INK)
        page.protect(options={"format_columns": True, "format_rows": True})
    else:
        page.autofilter(0, 0, len(sheet.rows), len(sheet.columns) - 1)


def _write(page: Any, sheet: Sheet, formats: Formats, alarm: Any) -> None:
    widths = list(sheet.columns.values())
    numeric = [any(isinstance(plain(row[i]), int | float) for row in sheet.rows) for i in range(len(widths))]
    # A filter's button covers the end of a heading.
    rooms = chain([[width - 3 for width in widths]], repeat(widths))
    rows = chain([[Styled(heading, "header") for heading in sheet.columns]], sheet.rows)
    checks: dict[int, list[int]] = {}
    for number, (row, room) in enumerate(zip(rows, rooms, strict=False)):
        lines = 1
        for column, (cell, width) in enumerate(zip(row, room, strict=True)):
            value, style = cell if isinstance(cell, Styled) else Styled(cell, "text")
            if value is not None and value != "":
                _write_cell(page, number, column, value, formats, style, numeric[column])
                lines = max(lines, _lines(plain(value), width))
            if style == "check":
                checks.setdefault(column, []).append(number)
        page.set_row(number, LINE_HEIGHT * min(lines, MOST_LINES) + 3)
    for column, numbers in checks.items():
        rule = {"type": "text", "criteria": "begins with", "value": "no", "format": alarm}
        page.conditional_format(numbers[0], column, numbers[-1], column, rule)


def _write_cell(page: Any, row: int, column: int, value: Any, formats: Formats, style: Style, centred: bool) -> None:
    if isinstance(value, Formula):
        page.write_formula(row, column, f"={value.text}", formats[style, centred, False], value.value)
    elif isinstance(value, str):
        # The mark keeps it text when someone edits the cell, too.
        is_marked = value.startswith(("=", "+", "-", "@"))
        page.write_string(row, column, cell_text(value), formats[style, centred, is_marked])
    else:
        page.write(row, column, value, formats[style, centred, False])


def _lines(value: Any, room: int) -> int:
    if not isinstance(value, str):
        return 1
    return sum(ceil(len(line) / room) or 1 for line in value.split("\n"))


def _formats(book: Any, colour: str) -> Formats:
    usual = {"font_name": "Calibri", "font_size": 10, "font_color": "#1D232A", "valign": "top", "text_wrap": True}
    styles: dict[Style, dict[str, Any]] = {
        "text": {},
        "header": {"font_color": "#FFFFFF", "bg_color": colour, "bold": True},
        "share": {"num_format": "0.0%"},
        "decimal": {"num_format": "0.000"},
        "good": {"font_color": "#1F5F3A"},
        "check": {"font_color": "#1F5F3A"},
        "bad": _BAD,
        "open": {"font_color": "#6E4D00", "bg_color": "#FBF1D6"},
    }
    return {
        (name, centred, is_marked): book.add_format(
            usual | own | {"align": "center" if centred else "left", "quote_prefix": is_marked}
        )
        for (name, own), centred, is_marked in product(styles.items(), (False, True), (False, True))
    }
