"""Writes the changes to the plan that an error message offers as its fix: as lines to paste, and as data."""

import json
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, Literal

from openpyxl.utils import get_column_letter

from assure.core.errors import Fix, PlanChange
from assure.core.phrasing import excerpt
from assure.datasets.grid import Grid

Section = Literal["groundtruth", "captures"]
Choices = Mapping[str, dict[str, Any]]
"""What a file's entry in the plan could say, by the words on a button."""
_MOST_CHOICES = 12


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def plan_fix(advice: str, section: Section, grid: Grid, line: str, choices: Choices, by_sheet: bool = False) -> Fix:
    """Offer a file's entry in the plan with one more line, ready to paste."""
    first, tab = "- " if section == "captures" else "  ", grid.sheet if by_sheet else None
    sheet = f"sheet: {quoted(tab)}\n        " if tab else ""
    lines = f"\n    {section}:\n      {first}file: {quoted(grid.file)}\n        {sheet}{line}"
    return Fix(advice + lines, plan_changes(section, grid, choices, tab))


def plan_changes(section: Section, grid: Grid, choices: Choices, tab: str | None = None) -> tuple[PlanChange, ...]:
    offered = islice(choices.items(), _MOST_CHOICES)
    return tuple(PlanChange(title, section, grid.file, settings, tab) for title, settings in offered)


def either(first: Fix, second: Fix) -> Fix:
    return Fix(f"{first.text}\n  {second.text}", first.changes + second.changes)


def column_choices(grid: Grid, role: str, headings: Mapping[int, str]) -> Choices:
    """Offer each of some columns for a role. A heading is named where that is safe, since it survives a move."""
    names = [heading.strip() for heading in headings.values()]
    return {
        f"Use {'the key' if grid.json_lines else 'column ' + get_column_letter(column)} “{excerpt(name, 40)}”": {
            "columns": {role: name if name and names.count(name) == 1 else get_column_letter(column)}
        }
        for column, name in zip(headings, names, strict=True)
    }


def alias_choices(typed: str, meanings: Iterable[str]) -> Choices:
    return {f"It means {meant}": {"aliases": {typed.strip(): meant}} for meant in meanings}


def alias_fix(grid: Grid, typed: str, meant: str) -> Fix:
    advice = f"Did you mean `{meant}`? Correct it, or say so in the plan:"
    line = f"aliases: {{{quoted(typed.strip())}: {quoted(meant)}}}"
    return plan_fix(advice, "captures", grid, line, alias_choices(typed, [meant]))


def formula_problem(section: Section, grid: Grid, formula: str) -> tuple[str, Fix]:
    """Return the cause and the fix for a formula that has no saved value."""
    advice = "Open the workbook in Excel and save it. If the text itself starts with `=`, say so:"
    return (
        f"The cell holds the formula `{excerpt(formula)}`, with no saved value, or with an error for one.",
        plan_fix(
            advice, section, grid, "formulas_as_text: true", {"Read formulas as text": {"formulas_as_text": True}}
        ),
    )


def exclusion_fix(advice: str, grid: Grid, row: int, column: int | None = None) -> Fix:
    key, place = ("cell", grid.reference(row, column)) if column and not grid.json_lines else ("row", row)
    sheet = f"sheet: {quoted(grid.sheet)}, " if grid.sheet else ""
    settings = {"file": grid.file, **({"sheet": grid.sheet} if grid.sheet else {}), key: place}
    lines = f"\n    exclude:\n      - {{file: {quoted(grid.file)}, {sheet}{key}: {place}, reason: WHY}}"
    return Fix(advice + lines, (PlanChange(f"Leave this {key} out", "exclude", grid.file, settings),))
