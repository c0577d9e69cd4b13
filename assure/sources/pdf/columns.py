"""A table's columns, and which of them each heading covers. A heading is often narrower than what it stands for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from assure.sources.blocks import GridCell
from assure.sources.cells import is_figure, is_period
from assure.sources.pdf.lines import Phrase, cell_text


@dataclass
class _Heading:
    cell: GridCell
    last: Phrase
    columns: range = range(0)


def find_columns(values: Iterable[GridCell]) -> list[GridCell]:
    """The stretches that values fill, left to right. Words that run across two of them join neither."""
    columns: list[GridCell] = []
    for value in sorted(values, key=lambda value: (not is_figure(value.text), value.right - value.left)):
        touched = [column for column in columns if column.overlap(value) > 0]
        if not touched:
            columns.append(GridCell("", value.left, value.right))
        elif len(touched) == 1 or is_figure(value.text):
            columns = [column for column in columns if column not in touched]
            columns.append(
                GridCell("", min(c.left for c in [value, *touched]), max(c.right for c in [value, *touched]))
            )
    return sorted(columns, key=lambda column: column.left)


def header_rows(phrases: list[Phrase], columns: list[GridCell]) -> list[list[GridCell]]:
    """The headings, top row first, each as wide as the columns that it stands for."""
    rows = []
    names = [""] * len(columns)
    for level in reversed(_levels(_stack(phrases))):
        for heading in level:
            heading.columns = _beneath(heading.cell, columns)
        _widen(level, columns, names)
        placed = [heading for heading in level if heading.columns]
        rows.append([GridCell(h.cell.text, columns[h.columns[0]].left, columns[h.columns[-1]].right) for h in placed])
        for heading in placed:
            for index in heading.columns:
                names[index] = f"{heading.cell.text} {names[index]}"
    return [row for row in reversed(rows) if row]


def _stack(phrases: list[Phrase]) -> list[_Heading]:
    """Lines drawn one after another, one under another, are one heading."""
    headings: list[_Heading] = []
    for index, phrase in enumerate(phrases):
        last = headings[-1] if headings else None
        beside = [other for other in phrases[index + 1 : index + 2] if other.is_level_with(phrase)]
        if last and last.last.is_over(phrase) and not any(map(last.last.is_over, beside)) and _is_as_wide(last, phrase):
            joint = "" if last.cell.text.endswith("-") else " "
            text = last.cell.text + joint + cell_text(phrase.source)
            last.cell = GridCell(text, min(last.cell.left, phrase.left), max(last.cell.right, phrase.right))
            last.last = phrase
        elif text := cell_text(phrase.source):
            headings.append(_Heading(GridCell(text, phrase.left, phrase.right), phrase))
    return headings


def _is_as_wide(heading: _Heading, phrase: Phrase) -> bool:
    """The lines of one cell share an edge or their middle."""
    left, right = phrase.left - heading.last.left, phrase.right - heading.last.right
    return min(abs(left), abs(right), abs(left + right) / 2) < phrase.size


def _levels(headings: list[_Heading]) -> list[list[_Heading]]:
    levels: list[list[_Heading]] = []
    for heading in sorted(headings, key=lambda heading: heading.last.baseline):
        if not levels or not levels[-1][0].last.is_level_with(heading.last):
            levels.append([])
        levels[-1].append(heading)
    return [sorted(level, key=lambda heading: heading.cell.left) for level in levels]


def _beneath(heading: GridCell, columns: list[GridCell]) -> range:
    """The columns that the heading's own words stand over, or else the nearest."""
    widths = [min(heading.right - heading.left, column.right - column.left) for column in columns]
    over = [index for index, column in enumerate(columns) if column.overlap(heading) > 0.25 * widths[index]]
    if over:
        return range(over[0], over[-1] + 1)
    nearest = max(range(len(columns)), key=lambda index: columns[index].overlap(heading))
    is_near = -columns[nearest].overlap(heading) < max(heading.right - heading.left, 30)
    return range(nearest, nearest + 1) if is_near else range(0)


def _widen(level: list[_Heading], columns: list[GridCell], names: list[str]) -> None:
    groups = _repeats(names)
    if len(groups) == len(level) and all(_meet(h.columns, group) for h, group in zip(level, groups, strict=True)):
        for heading, group in zip(level, groups, strict=True):
            heading.columns = group
        return
    for heading in level:
        taken = {index for other in level if other is not heading for index in other.columns}
        is_lone = len(heading.columns) == 1 and columns[heading.columns[0]].overlap(heading.cell) > 0
        if heading.columns and (not is_lone or _is_spanning(heading, level, names)):
            heading.columns = _centred(heading, columns, taken) or heading.columns


def _repeats(names: list[str]) -> list[range]:
    """Groups of columns, such as `2024, 2023 | 2024, 2023`. A group ends where one of its names comes again."""
    keys = [re.sub(r"\W", "", name.lower()) for name in names]
    starts = [0]
    for index, key in enumerate(keys):
        if key and key in keys[starts[-1] : index] and key != keys[index - 1]:
            starts.append(index)
    ends = [*starts[1:], len(names)]
    return [range(start, end) for start, end in zip(starts, ends, strict=True)] if len(starts) > 1 else []


def _meet(first: range, second: range) -> bool:
    return bool(set(first) & set(second))


def _is_spanning(heading: _Heading, level: list[_Heading], names: list[str]) -> bool:
    """A heading over one column speaks for its neighbours too if it is a period, or if the column's name recurs."""
    own = names[heading.columns[0]]
    return bool(own) and (is_period(heading.cell.text) or is_period(own) or names.count(own) > 1)


def _centred(heading: _Heading, columns: list[GridCell], taken: set[int]) -> range | None:
    """The widest run of free columns that has the heading at its middle."""
    middle = (heading.cell.left + heading.cell.right) / 2
    pitch = (columns[-1].right - columns[0].left) / len(columns)
    runs = [
        range(first, last + 1)
        for first in range(heading.columns[0] + 1)
        for last in range(heading.columns[-1], len(columns))
        if abs((columns[first].left + columns[last].right) / 2 - middle) < 0.35 * pitch
    ]
    return max((run for run in runs if not taken & (set(run) - set(heading.columns))), key=len, default=None)
