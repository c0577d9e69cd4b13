"""Reads a workbook's tabs into grids, with each cell's text as Excel shows it."""

import re
import warnings
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import range_boundaries

from assure.core.errors import InputError, Problem
from assure.core.folding import is_blank
from assure.datasets import limits
from assure.datasets.grid import Grid, SheetCell, SheetRow

_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-Fa-f]|005F)_")


def read_workbook(path: Path, file: str, formulas_as_text: bool) -> list[Grid]:
    try:
        with ZipFile(path) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of each feature that it would not write back.
            unpacked = sum(member.file_size for member in archive.infolist())
            limits.refuse_over(limits.UNPACKED_BYTES, unpacked, "bytes when unpacked", path)
            return _read_tabs(path, file, archive, formulas_as_text)
    except (InputError, PermissionError):
        raise
    except Exception as error:  # A damaged workbook fails in whichever parser meets the damage.
        cause = "It does not open as a workbook: it is damaged, protected by a password, or of another format."
        fix = "Open it in Excel and save it as .xlsx, without a password."
        raise InputError(Problem(path, None, cause, fix)) from error


def _read_tabs(path: Path, file: str, archive: ZipFile, formulas_as_text: bool) -> list[Grid]:
    grids = []
    reader = ExcelReader(path, read_only=True, keep_links=False)
    reader.read()
    with (
        closing(reader.wb) as typed,
        closing(load_workbook(path, read_only=True, keep_links=False, data_only=True)) as saved,
    ):
        members = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        for tab in typed.worksheets:
            # Streaming gives no merged ranges, and loading a tab whole would build every cell of a huge one.
            xml = archive.read(members[tab.title])
            limits.refuse_over(limits.CELLS, xml.count(b"<c "), "cells", path, f"sheet {tab.title}")
            limits.refuse_over(limits.ROWS, xml.count(b"</c></row>"), "rows", path, f"sheet {tab.title}")
            cells, formulas = _read_cells(tab, path)
            if formulas and not formulas_as_text:
                _take_saved_values(cells, formulas, saved[tab.title])
            _repeat_merged(cells, _MERGED.findall(xml), path)
            rows = [SheetRow(number, dict(sorted(row.items()))) for number, row in sorted(cells.items()) if row]
            grids.append(Grid(path, file, rows, tab.title, hidden=tab.sheet_state != "visible"))
    return grids


def _read_cells(tab: Any, path: Path) -> tuple[dict[int, dict[int, SheetCell]], set[tuple[int, int]]]:
    cells: dict[int, dict[int, SheetCell]] = {}
    formulas, size = set(), 0
    tab.reset_dimensions()  # Some programs state a tab's size wrongly.
    for row in tab.iter_rows():
        size += len(row) or 1
        limits.refuse_over(limits.CELLS, size, "cells", path, f"sheet {tab.title}")
        for source in row:
            if source.value is not None and not is_blank((cell := _cell(source)).text):
                cells.setdefault(source.row, {})[source.column] = cell
                if source.data_type == "f":
                    formulas.add((source.row, source.column))
        limits.refuse_over(limits.ROWS, len(cells), "rows", path, f"sheet {tab.title}")
    return cells, formulas


def _take_saved_values(cells: dict[int, dict[int, SheetCell]], formulas: set[tuple[int, int]], tab: Any) -> None:
    tab.reset_dimensions()
    for number, row in enumerate(tab.iter_rows(), 1):
        for column, source in enumerate(row, 1):
            if (number, column) not in formulas:
                continue
            if source.data_type == "e" or (source.value is None and source.data_type == "n"):
                cells[number][column] = replace(cells[number][column], kind="formula")
            elif source.value is None or is_blank(str(source.value)):
                del cells[number][column]
            else:
                cells[number][column] = _cell(source)


def _repeat_merged(cells: dict[int, dict[int, SheetCell]], ranges: list[bytes], path: Path) -> None:
    last_column = max((column for row in cells.values() for column in row), default=0)
    last_row, size = max(cells, default=0), 0
    for reference in ranges:
        left, top, right, bottom = (edge or 0 for edge in range_boundaries(reference.decode()))
        if first := cells.get(top, {}).get(left):
            rows, columns = range(top, min(bottom, last_row) + 1), range(left, min(right, last_column) + 1)
            size += len(rows) * len(columns)
            limits.refuse_over(limits.CELLS, size, "merged cells", path)
            for number in rows:
                cells.setdefault(number, {}).update(dict.fromkeys(columns, replace(first, merged=True)))
            cells[top][left] = first


def _cell(source: Any) -> SheetCell:
    value = getattr(source.value, "text", source.value)  # An array formula is an object.
    if isinstance(value, bool):
        return SheetCell(str(value).upper())
    if isinstance(value, int | float):
        return SheetCell(_number_as_shown(value, source.number_format or ""), "number")
    if isinstance(value, date) and re.fullmatch(r"y+(;@)?", source.number_format, re.I):
        return SheetCell(str(value.year), "number")
    if isinstance(value, datetime):
        return SheetCell(value.isoformat(" ", "seconds").removesuffix(" 00:00:00"), "date")
    if isinstance(value, date | time | timedelta):
        return SheetCell(str(value), "date")
    return SheetCell(_ESCAPED_CONTROL.sub(lambda match: chr(int(match[1], 16)), str(value)))


def _number_as_shown(value: float, number_format: str) -> str:
    """Write a number with its format's decimals, per cent sign, currency and unit, but never round it."""
    positive = re.sub(r"[_*].|\[(?!\$)[^]]*]", "", number_format.split(";")[0])
    positive = re.sub(r"\[\$([^]-]*)[^]]*]", r'"\1"', positive)
    parts = re.fullmatch(
        r'((?:"[^"]*"|\\.|[^0#"])*)([0#][0#,]*(?<!,)(?:\.[0#]*)?)((?:"[^"]*"|\\.|[^0#,?"])*)', positive
    )
    before, digits, after = parts.groups() if parts else ("", "", "")
    number = Decimal(f"{value:.15g}")
    if "%" in re.sub(r'"[^"]*"|\\.', "", after):
        number *= 100
    decimals = max(digits.partition(".")[2].count("0"), -int(number.normalize().as_tuple().exponent))
    shown = f"{before}{abs(number):{',' if ',' in digits else ''}.{decimals}f}{after}"
    return ("-" if number < 0 else "") + re.sub(r'["\\]', "", shown).strip()
