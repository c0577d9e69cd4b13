"""Changes some cells of a CSV or TSV file, and leaves its other rows as they were typed."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import count

from assure.core.encodings import encoded_like
from assure.core.files import read_text
from assure.core.grouping import grouped
from assure.datasets.cut_values import possible_cuts
from assure.datasets.grid import Grid
from assure.datasets.workbook_patching import CellValue, Edits

_DECLARATION = re.compile(r'(?:"?sep=."?[,;\t]*(?:\r\n?|\n))?', re.I)


def patched_csv(grid: Grid, edits: Edits, encoding: str | None) -> bytes:
    """Return the file's bytes with the edits. `encoding` is the one that the plan names."""
    old = grid.path.read_bytes() if grid.rows else b""
    text = read_text(grid.path, encoding).content.removeprefix("\ufeff") if old else ""
    body, separator = _DECLARATION.sub("", text, count=1), grid.separator or ","
    spaced = _is_spaced(grid, body, separator)
    rows = dict(enumerate(_rows(body, separator, spaced), 1))
    ending = next((found[0] for typed, _ in rows.values() if (found := re.search(r"(?:\r\n?|\n)\Z", typed))), "\r\n")
    width = max([column for _, column in edits] + [row.width for row in grid.rows])
    changes, lines = grouped(edits.items(), lambda edit: edit[0][0]), [text[: len(text) - len(body)]]
    # Some programs want a value for each heading, so every row gains the new columns.
    added = width - max((row.width for row in grid.rows), default=width)
    for number in range(1, max([*rows, *changes]) + 1):
        typed, values = rows.get(number, ("", []))
        if number in changes:
            cells = dict[int, CellValue](zip(count(1), values))
            cells |= {column: value for (_, column), value in changes[number]}
            line = _line([cells.get(column) for column in range(1, max(width, len(values)) + 1)], separator, spaced)
        else:
            line = typed.rstrip("\r\n") + separator * added * bool(values)
        lines.append(line + ending)
    return _encoded(old, "".join(lines), encoding, grid.encoding)


def _encoded(old: bytes, text: str, named: str | None, found: str | None) -> bytes:
    if named:
        text.encode(named)  # The plan would misread any other, so text that does not fit is an error.
    # Without a mark, Excel reads UTF-8 as another encoding.
    return encoded_like(old, named or (found if found and not old.isascii() else "ascii"), text)


def _rows(text: str, separator: str, spaced: bool) -> Iterator[tuple[str, list[str]]]:
    """Yield each row as it was typed, and its values."""
    lines, start = io.StringIO(text, newline="").readlines(), 0
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=spaced)
    for values in reader:
        yield "".join(lines[start : reader.line_num]), values
        start = reader.line_num


def _is_spaced(grid: Grid, text: str, separator: str) -> bool:
    """Whether the grid was read without the space that follows each separator."""
    row = next((row for row in grid.rows if row.width > 2), None)
    if row is None:
        return False
    values = next(values for number, (_, values) in enumerate(_rows(text, separator, False), 1) if number == row.number)
    return any(
        typed.startswith(" ") and not row.text(at).startswith(" ")
        for at, typed in enumerate(values, 1)
        if typed.strip()
    )


def _line(values: list[CellValue], separator: str, spaced: bool) -> str:
    texts = ["" if value is None else str(value) for value in values]
    special = re.compile(rf'^ |["\r\n{re.escape(separator)}]')
    cuts = possible_cuts(texts, separator.join(texts))  # Without quotes, 48 beside 200 looks like 48,200.
    return (separator + " " * spaced).join(
        '"' + text.replace('"', '""') + '"' if special.search(text) or column in cuts else text
        for column, text in enumerate(texts, 1)
    )
