"""Chooses a workbook's reader, and turns whatever stops it into a clear error."""

import warnings
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.datasets.grid import Grid
from assure.datasets.workbooks.ods import read_ods
from assure.datasets.workbooks.xls import read_xls
from assure.datasets.workbooks.xlsx import read_xlsx

READERS = {".xlsx": read_xlsx, ".xlsm": read_xlsx, ".xls": read_xls, ".ods": read_ods}


def read_workbook(path: Path, file: str, formulas_as_text: bool) -> list[Grid]:
    fix = "Open it in Excel and save it as .xlsx, without a password."
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of each feature that it would not write back.
            grids = [tab.grid(file) for tab in READERS[path.suffix.lower()](path, formulas_as_text)]
    except (InputError, PermissionError):
        raise
    except Exception as error:  # A damaged workbook fails in whichever parser meets the damage.
        cause = "It does not open as a workbook: it is damaged, protected by a password, or of another format."
        raise InputError(Problem(path, None, cause, fix)) from error
    if not grids:
        raise InputError(Problem(path, None, "The workbook has no tab of cells.", fix))
    return grids
