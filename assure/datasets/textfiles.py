"""Reads CSV, TSV and JSON Lines files into a grid."""

import csv
import io
import json
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import Any

from assure.core.errors import InputError
from assure.core.folding import is_blank, without_surrogates
from assure.datasets import limits
from assure.datasets.cut_values import possible_cuts
from assure.datasets.grid import Grid, SheetCell, SheetRow

_SEPARATORS = ",;\t|"


def fill_from_delimited(grid: Grid, text: str) -> None:
    """Read CSV or TSV. Rows are numbered as Excel shows them, so a value with line breaks stays in one row."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', text, re.I):
        text = text[declared.end() :]
    sample = text[:200_000]
    separator = grid.separator = declared[1] if declared else max(_SEPARATORS, key=lambda s: _regularity(sample, s))
    header = next((record for record in _first_records(sample, separator) if len(record) > 2), [])
    spaced = bool(header) and all(value.startswith(" ") for value in header[1:])
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=spaced)
    number = size = end = 0
    try:
        for number, record in enumerate(reader, 1):
            size += len(record)
            limits.refuse_over(limits.COLUMNS, len(record), "columns", grid.path, f"row {number}")
            limits.refuse_over(limits.CELLS, size, "cells", grid.path)
            start, end = end, lines.tell()
            cuts = possible_cuts(record, text[start:end]) if separator == "," else ()
            _add(grid, number, {column: SheetCell(value) for column, value in enumerate(record, 1)}, cuts=cuts)
    except csv.Error:
        cause = "A value opens with a double quote that is not closed where the value ends."
        fix = 'Close the quote, and double any quote inside the value (""). Excel does so when it saves a CSV file.'
        raise InputError(grid.problem(number + 1, None, cause, fix)) from None


def _first_records(text: str, separator: str) -> list[list[str]]:
    records = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    return list(islice((record for record in records if any(record)), 200))


def _regularity(text: str, separator: str) -> tuple[float, int]:
    """Score a separator by the share of rows with the commonest width. Titles and prose mislead `csv.Sniffer`."""
    records = _first_records(text, separator)
    widths = Counter(len(record) for record in records if len(record) > 1)
    return max(((count / len(records), width) for width, count in widths.items()), default=(0, 0))


def fill_from_json_lines(grid: Grid, text: str) -> None:
    grid.json_lines = True
    columns: dict[str, int] = {}
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        record = None
        with suppress(ValueError, RecursionError):
            record = json.loads(line, parse_float=str)
        if not isinstance(record, dict):
            cause = "The line is not one whole JSON object."
            raise InputError(grid.problem(number, None, cause, 'Write one object a line, as {"document": ...}.'))
        values = {columns.setdefault(key, len(columns) + 1): value for key, value in record.items()}
        lists = {column: value for column, value in values.items() if isinstance(value, list | dict)}
        _add(grid, number, {column: _json_cell(value) for column, value in values.items()}, lists)
        limits.refuse_over(limits.COLUMNS, len(columns), "keys", grid.path, f"line {number}")
    if columns:
        grid.rows.insert(0, SheetRow(0, {column: SheetCell(key) for key, column in columns.items()}))


def _json_cell(value: Any) -> SheetCell:
    if isinstance(value, dict):
        return SheetCell("\n".join(f"{key}. {part}" for key, part in value.items()), "list")
    if isinstance(value, list):
        return SheetCell("\n".join(map(str, value)), "list")
    return SheetCell("" if value is None else without_surrogates(str(value)))


def _add(
    grid: Grid,
    number: int,
    cells: dict[int, SheetCell],
    lists: dict[int, Any] | None = None,
    cuts: tuple[int, ...] = (),
) -> None:
    if filled := {column: cell for column, cell in cells.items() if not is_blank(cell.text)}:
        grid.rows.append(SheetRow(number, filled, len(cells), lists or {}, cuts))
        limits.refuse_over(limits.ROWS, len(grid.rows), "rows", grid.path)
