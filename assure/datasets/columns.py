"""Finds the columns that the plan names, and names columns in messages."""

import re
from collections.abc import Mapping

from openpyxl.utils import column_index_from_string, get_column_letter

from assure.core.errors import InputError
from assure.core.folding import fold
from assure.core.phrasing import excerpt, some, suggest
from assure.datasets.grid import Grid


def column_name(grid: Grid, column: int, heading: str) -> str:
    """Name a column by its letter and heading, as in `D (Response)`."""
    if grid.json_lines:
        return f"`{excerpt(heading)}`"
    return get_column_letter(column) + (f" ({excerpt(heading, 40)})" if heading else "")


def describe_columns(grid: Grid, role: str, headings: Mapping[int, str]) -> str:
    """Say where a role was read from, as in `document in A (Company)`."""
    names = [
        column_name(grid, column, "" if fold(heading) == role and not grid.json_lines else heading)
        for column, heading in headings.items()
    ]
    return f"{role} in {some(names)}"


def planned_columns(grid: Grid, row: int | None, headings: Mapping[int, str], names: list[str]) -> list[int]:
    """Find the columns that the plan names, by heading or else by letter."""
    columns = []
    for name in names:
        found = [column for column, heading in headings.items() if fold(heading) == fold(name)]
        if len(found) > 1:
            letters = " and ".join(map(get_column_letter, found))
            cause = f"The plan names the column `{name}`, and {letters} both have that heading."
            raise InputError(grid.problem(row, found[0], cause, "Name the column by its letter."))
        if not found and not re.fullmatch("[A-Za-z]{1,2}", name):
            fix = suggest(name, filter(None, headings.values())) + " If this tab is not to be read, set `sheet`."
            raise InputError(grid.problem(row, None, f"The plan names a column `{name}` that is not here.", fix))
        columns += found or [column_index_from_string(name)]
    return columns
