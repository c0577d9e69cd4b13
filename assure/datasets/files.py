"""Opens a sheet's file as grids of cells, whatever its format."""

from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.core.files import read_text
from assure.core.folding import fold
from assure.core.phrasing import nearest, suggest
from assure.core.provenance import relative
from assure.datasets import limits
from assure.datasets.csv_formulas import remove_apostrophes
from assure.datasets.grid import Grid
from assure.datasets.textfiles import fill_from_delimited, fill_from_json_lines
from assure.datasets.workbooks import READERS, read_workbook
from assure.plan.inputs import SheetFile

WORKBOOKS = (".xlsx", ".xlsm")
"""Those that openpyxl opens."""
JSON_LINES = (".jsonl", ".ndjson")
READABLE = (*READERS, *JSON_LINES, ".csv", ".tsv", ".tab", ".txt")


def resolve_path(home: Path, name: str) -> Path:
    """Join the plan's folder with a path from the plan, which may have been written on Windows."""
    return home / name.replace("\\", "/")


def open_grids(path: Path, home: Path, settings: SheetFile) -> list[Grid]:
    """Return a grid for every tab of a workbook, or the one grid of a text file."""
    _refuse_unreadable(path)
    if path.suffix.lower() in READERS:
        return read_workbook(path, relative(path, home), settings.formulas_as_text)
    text = read_text(path, settings.encoding)
    grid = Grid(path, relative(path, home), encoding=text.encoding)
    fill = fill_from_json_lines if path.suffix.lower() in JSON_LINES else fill_from_delimited
    fill(grid, text.content.removeprefix("\ufeff"))
    remove_apostrophes(grid)
    return [grid]


def selected_tabs(grids: list[Grid], settings: SheetFile) -> list[Grid]:
    """Return the tabs that the plan names, or else the visible ones."""
    tabs = {fold(grid.sheet): grid for grid in grids if grid.sheet}
    if not settings.sheet or not tabs:
        return [grid for grid in grids if not grid.hidden]
    for name in settings.sheet:
        if fold(name) not in tabs:
            fix = suggest(name, [grid.sheet or "" for grid in grids])
            raise InputError(Problem(grids[0].path, None, f"The plan names a sheet `{name}` that is not here.", fix))
    return [tabs[name] for name in dict.fromkeys(map(fold, settings.sheet))]


def _refuse_unreadable(path: Path) -> None:
    if not path.is_file():
        close = nearest(path.name, (other.name for other in path.parent.glob("*") if other.is_file()), 0.75)
        fix = f"Did you mean `{close}`?" if close else "Correct the path. A path in the plan is relative to the plan."
        raise InputError(Problem(path, None, "This is a folder." if path.is_dir() else "There is no such file.", fix))
    if path.suffix.lower() not in READABLE:
        cause = f"A `{path.suffix}` file cannot be read as a sheet."
        raise InputError(Problem(path, None, cause, "Save it as .xlsx, .csv, .tsv or .jsonl."))
    limits.refuse_over(limits.FILE_BYTES, path.stat().st_size, "bytes", path)
