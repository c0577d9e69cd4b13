"""The plan's lines that settle a doubt about a sheet, and the columns that such lines name."""

import json
import re
from collections.abc import Mapping

from openpyxl.utils import column_index_from_string, get_column_letter

from assure.core.errors import InputError
from assure.core.folding import fold
from assure.core.phrasing import excerpt, some, suggest
from assure.datasets.grid import Grid


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def plan_lines(section: str, grid: Grid, line: str, by_sheet: bool = False) -> str:
    """A file's entry in the plan, with one more line, ready to paste."""
    first = "- " if section == "captures" else "  "
    sheet = f"sheet: {quoted(grid.sheet)}\n        " if by_sheet and grid.sheet else ""
    return f"\n    {section}:\n      {first}file: {quoted(grid.file)}\n        {sheet}{line}"


def alias_fix(grid: Grid, typed: str, meant: str) -> str:
    lines = plan_lines("captures", grid, f"aliases: {{{quoted(typed.strip())}: {quoted(meant)}}}")
    return f"Did you mean `{meant}`? Correct it, or say so in the plan:{lines}"


def formula_problem(section: str, grid: Grid, formula: str) -> tuple[str, str]:
    """The cause and the fix."""
    lines = plan_lines(section, grid, "formulas_as_text: true")
    return (
        f"The cell holds the formula `{excerpt(formula)}`, with no saved value, or with an error for one.",
        f"Open the workbook in Excel and save it. If the text itself starts with `=`, say so:{lines}",
    )


def exclusion_lines(grid: Grid, row: int, column: int | None = None) -> str:
    place = f"cell: {grid.reference(row, column)}" if column and not grid.json_lines else f"row: {row}"
    sheet = f"sheet: {quoted(grid.sheet)}, " if grid.sheet else ""
    return f"\n    exclude:\n      - {{file: {quoted(grid.file)}, {sheet}{place}, reason: WHY}}"


def column_name(grid: Grid, column: int, heading: str) -> str:
    """Such as `D (Response)`."""
    if grid.json_lines:
        return f"`{excerpt(heading)}`"
    return get_column_letter(column) + (f" ({excerpt(heading, 40)})" if heading else "")


def read_from(grid: Grid, role: str, headings: Mapping[int, str]) -> str:
    """Such as `document in A (Company)`. A heading that is the role's own name goes unsaid."""
    names = [
        column_name(grid, column, "" if fold(heading) == role and not grid.json_lines else heading)
        for column, heading in headings.items()
    ]
    return f"{role} in {some(names)}"


def planned_columns(grid: Grid, row: int | None, headings: Mapping[int, str], names: list[str]) -> list[int]:
    """The columns that the plan names, by heading or else by letter."""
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
