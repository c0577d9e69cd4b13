"""Finds a table's columns, and those that each heading covers. A heading is often narrower than its columns."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from assure.core.folding import fold_case
from assure.documents.blocks import GridCell
from assure.documents.cells import is_number, is_period
from assure.documents.pdf.lines import Phrase, cell_text


@dataclass
class _Heading:
    cell: GridCell
    last_line: Phrase
    top: float
    columns: range = range(0)

    @property
    def middle(self) -> float:
        return (self.cell.left + self.cell.right) / 2


def find_columns(values: Iterable[GridCell]) -> list[GridCell]:
    """Find the stretches that values fill, left to right. Words that run across two of them join neither."""
    columns: list[GridCell] = []
    for value in sorted(values, key=lambda value: (not is_number(value.text), value.right - value.left)):
        touched = [column for column in columns if column.overlap(value) > 0]
        if len(touched) < 2 or is_number(value.text):
            columns = [column for column in columns if column not in touched]
            columns.append(_spanning("", [value, *touched]))
    return sorted(columns, key=lambda column: column.left)


def header_rows(phrases: list[Phrase], columns: list[GridCell]) -> list[list[GridCell]]:
    """Return the headings, top row first, each widened to the columns that it covers."""
    rows = []
    names = [""] * len(columns)
    for level in reversed(_levels(_stack(phrases), columns)):
        _place(level, columns, names)
        placed = [heading for heading in level if heading.columns]
        rows.append([_spanning(heading.cell.text, [columns[n] for n in heading.columns]) for heading in placed])
        for heading in placed:
            for index in heading.columns:
                names[index] = f"{heading.cell.text} {names[index]}"
    return [row for row in reversed(rows) if row]


def _spanning(text: str, cells: list[GridCell]) -> GridCell:
    return GridCell(text, min(cell.left for cell in cells), max(cell.right for cell in cells))


def _stack(phrases: list[Phrase]) -> list[_Heading]:
    """Join lines into one heading if they are drawn in turn and lie close under one another."""
    headings: list[_Heading] = []
    for phrase in phrases:
        cell = GridCell(cell_text(phrase.source), phrase.left, phrase.right)
        top = phrase.baseline
        if headings and _wraps(headings[-1].last_line, phrase, phrases):
            top, above = headings[-1].top, headings.pop().cell
            cell = _spanning(above.text + ("" if above.text.endswith("-") else " ") + cell.text, [above, cell])
        if cell.text:
            headings.append(_Heading(cell, phrase, top))
    return headings


def _wraps(above: Phrase, below: Phrase, phrases: list[Phrase]) -> bool:
    """Say whether two lines are one cell: they share an edge or their middle, and nothing else is under the first."""
    left, right = below.left - above.left, below.right - above.right
    is_aligned = min(abs(left), abs(right), abs(left + right) / 2) < 0.3 * below.size
    is_close = below.baseline - above.baseline < 1.4 * below.size
    return is_aligned and is_close and [other for other in phrases if above.is_over(other)] == [below]


def _levels(headings: list[_Heading], columns: list[GridCell]) -> list[list[_Heading]]:
    levels: list[list[_Heading]] = []
    for heading in sorted(headings, key=lambda heading: heading.last_line.baseline):
        if not levels or not levels[-1][0].last_line.is_level_with(heading.last_line):
            levels.append([])
        levels[-1].append(heading)
    for upper, lower in pairwise(levels):
        if all(_stands_among(heading, lower, columns) for heading in upper):
            lower += upper
            upper.clear()
    return [sorted(level, key=lambda heading: heading.cell.left) for level in levels if level]


def _stands_among(heading: _Heading, lower: list[_Heading], columns: list[GridCell]) -> bool:
    """Recognise a heading that only ends higher because its neighbours have more lines: its column has no other."""
    own = [heading.cell, *(column for column in columns if column.overlap(heading.cell) > 0)]
    is_beside = any(other.top < heading.last_line.baseline + 1 for other in lower)
    return is_beside and len(own) == 2 and not any(cell.overlap(other.cell) > 0 for cell in own for other in lower)


def _place(level: list[_Heading], columns: list[GridCell], names: list[str]) -> None:
    """Give each heading of one level its columns. `names` are the headings that the columns have from below."""
    for heading in level:
        heading.columns = _beneath(heading.cell, columns)
    if len(level) > 1 and level[0].cell.right < columns[0].left and 0 in level[1].columns:
        del level[0]  # The first column has its own heading, so this one heads the labels.
    grouped = _match(level, _repeats(names), columns) or _match(level, _equal_shares(level, len(columns)), columns)
    for heading in level:
        if heading not in grouped and heading.columns and _may_span(heading, columns, names):
            taken = {index for other in level if other is not heading for index in other.columns}
            heading.columns = _centred(heading, columns, taken) or heading.columns


def _beneath(heading: GridCell, columns: list[GridCell]) -> range:
    """Find the columns under a heading's own words, or else the next column, since numbers align to the right."""
    widths = [min(heading.right - heading.left, column.right - column.left) for column in columns]
    over = [index for index, column in enumerate(columns) if column.overlap(heading) > 0.25 * widths[index]]
    over = over or [index for index, column in enumerate(columns) if column.right > heading.left][:1]
    return range(over[0], over[-1] + 1) if over else range(0)


def _repeats(names: list[str]) -> list[range]:
    """Find groups of columns that have the same names, such as `2024, 2023 | 2024, 2023`."""
    keys = [re.sub(r"\W|\(\w\)", "", fold_case(name)) for name in names]
    first = next((key for key in keys if key and keys.count(key) > 1), None)
    starts = [index for index, key in enumerate(keys) if key == first]
    if not starts:
        return []
    last_end = min(2 * starts[-1] - starts[-2], len(keys))
    return [range(start, end) for start, end in pairwise([*starts, last_end]) if end - start > 1]


def _equal_shares(level: list[_Heading], width: int) -> list[range]:
    each, left_over = divmod(width, len(level))
    if left_over or (each > 1 and not (len(level) > 1 and all(is_period(heading.cell.text) for heading in level))):
        return []
    return [range(start, start + each) for start in range(0, width, each)]


def _match(level: list[_Heading], groups: list[range], columns: list[GridCell]) -> list[_Heading]:
    """If exactly one heading stands over each group, widen it to the group. Return the widened headings."""
    over = [[heading for heading in level if _stands_over(heading, group, columns)] for group in groups]
    if any(len(headings) != 1 for headings in over):
        return []
    for (heading,), group in zip(over, groups, strict=True):
        heading.columns = range(min(group[0], heading.columns[0]), max(group[-1], heading.columns[-1]) + 1)
    return [heading for (heading,) in over]


def _stands_over(heading: _Heading, group: range, columns: list[GridCell]) -> bool:
    starts_clear = not group[0] or heading.middle > columns[group[0] - 1].right
    return starts_clear and bool(set(heading.columns) & set(group))


def _may_span(heading: _Heading, columns: list[GridCell], names: list[str]) -> bool:
    """Say whether a heading covers the neighbouring columns too, as it may with a period or a name that recurs."""
    column, own = columns[heading.columns[0]], names[heading.columns[0]]
    if len(heading.columns) > 1 or column.overlap(heading.cell) < 0:
        return True
    if not own:
        return is_period(heading.cell.text) and heading.cell.right > column.right + heading.last_line.size
    return is_period(heading.cell.text) or is_period(own) or names.count(own) > 1


def _centred(heading: _Heading, columns: list[GridCell], taken: set[int]) -> range | None:
    """Find the widest run of free columns that has the heading at its middle."""
    pitch = (columns[-1].right - columns[0].left) / max(len(columns) - 0.5, 1)
    # A column begins where its numbers do, or as early as where the one before it ends.
    earliest = [min(columns[0].left, columns[0].right - pitch), *(column.right for column in columns)]
    runs = [
        range(first, last + 1)
        for first in range(heading.columns[0] + 1)
        for last in range(heading.columns[-1], len(columns))
        if earliest[first] - pitch / 3 < 2 * heading.middle - columns[last].right < columns[first].left + pitch / 2
    ]
    return max((run for run in runs if not taken & (set(run) - set(heading.columns))), key=len, default=None)
