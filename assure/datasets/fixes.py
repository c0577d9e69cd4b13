"""Writes the plan lines that an error message offers as its fix."""

import json

from assure.core.phrasing import excerpt
from assure.datasets.grid import Grid


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def plan_lines(section: str, grid: Grid, line: str, by_sheet: bool = False) -> str:
    """Write a file's entry in the plan with one more line, ready to paste."""
    first = "- " if section == "captures" else "  "
    sheet = f"sheet: {quoted(grid.sheet)}\n        " if by_sheet and grid.sheet else ""
    return f"\n    {section}:\n      {first}file: {quoted(grid.file)}\n        {sheet}{line}"


def alias_fix(grid: Grid, typed: str, meant: str) -> str:
    lines = plan_lines("captures", grid, f"aliases: {{{quoted(typed.strip())}: {quoted(meant)}}}")
    return f"Did you mean `{meant}`? Correct it, or say so in the plan:{lines}"


def formula_problem(section: str, grid: Grid, formula: str) -> tuple[str, str]:
    """Return the cause and the fix for a formula that has no saved value."""
    lines = plan_lines(section, grid, "formulas_as_text: true")
    return (
        f"The cell holds the formula `{excerpt(formula)}`, with no saved value, or with an error for one.",
        f"Open the workbook in Excel and save it. If the text itself starts with `=`, say so:{lines}",
    )


def exclusion_lines(grid: Grid, row: int, column: int | None = None) -> str:
    place = f"cell: {grid.reference(row, column)}" if column and not grid.json_lines else f"row: {row}"
    sheet = f"sheet: {quoted(grid.sheet)}, " if grid.sheet else ""
    return f"\n    exclude:\n      - {{file: {quoted(grid.file)}, {sheet}{place}, reason: WHY}}"
