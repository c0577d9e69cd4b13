"""Changes cells of a sheet's file, whatever its format."""

import io
import json
import re
from collections.abc import Mapping

from assure.core.files import read_text
from assure.datasets.cells import cell_text
from assure.datasets.csv_patching import patched_csv
from assure.datasets.grid import Grid
from assure.datasets.workbook_patching import Edits, patched_workbook

_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4}_)")


def edited_file(edits: Mapping[Grid, Edits], encoding: str | None) -> bytes:
    """Return the bytes of the file that the grids are of. Text for a workbook is to be `escaped` first."""
    grid = next(iter(edits))
    if grid.sheet is None:
        return (_json_lines if grid.json_lines else patched_csv)(grid, edits[grid], encoding)
    fitted = {
        tab.sheet or "": {place: cell_text(value) if isinstance(value, str) else value for place, value in own.items()}
        for tab, own in edits.items()
    }
    return patched_workbook(grid.path, fitted)


def escaped(text: str) -> str:
    """Write control characters with Excel's own escapes."""
    return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _json_lines(grid: Grid, edits: Edits, encoding: str | None) -> bytes:
    """The grid's row 0 holds the keys."""
    text = read_text(grid.path, encoding).content.removeprefix("\ufeff")
    lines = dict(enumerate((line.removesuffix("\n") for line in io.StringIO(text, newline=None)), 1))
    keys = grid.rows[0].typed | {column: str(key) for (row, column), key in edits.items() if row == 0}
    for (row, column), value in ((place, value) for place, value in edits.items() if place[0]):
        record = json.loads(lines.get(row, "").strip() or "{}") | {keys[column]: value}
        lines[row] = json.dumps({key: value for key, value in record.items() if value is not None})
    return "".join(f"{line}\n" for line in lines.values()).encode(encoding or "utf-8")
