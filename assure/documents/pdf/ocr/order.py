"""Puts recognised lines in the order in which a file would draw them: each column of prose and each heading whole."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise
from statistics import median

from assure.documents.cells import is_currency, is_number, is_period, is_year
from assure.documents.cleaning import clean
from assure.documents.lists import MARKER
from assure.documents.pdf.ocr.ink import InkedLine

_FEWEST_LINES_IN_A_COLUMN = 3
_WORDS_IN_PROSE = 4
_MOST_LINES_IN_A_HEADER = 8
_AMOUNT = re.compile(r"[$€£] ?\(?\d|\(?\d+(?:[.,]\d|\)? ?%)")

Row = list[InkedLine]


def in_reading_order(lines: list[InkedLine]) -> list[InkedLine]:
    rows = into_rows(lines)
    for gutter in _gutters(lines):
        if len(parts := list(_divided(rows, gutter))) > 1:
            return [line for part in parts for line in in_reading_order(part)]
    for row in rows:
        baseline = median(line.baseline for line in row)
        for line in row:
            line.baseline = baseline
    margin = min(line.left for line in lines)
    return [line for block in _blocks(rows) for line in _cell_by_cell(block, margin)]


def into_rows(lines: list[InkedLine]) -> list[Row]:
    rows: list[Row] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if not rows or line.baseline - median(each.baseline for each in rows[-1]) > 0.25 * line.size:
            rows.append([])
        rows[-1].append(line)
    return [sorted(row, key=lambda line: line.left) for row in rows]


def _gutters(lines: list[InkedLine]) -> Iterator[float]:
    """Yield the clearest place before each edge at which several lines of prose start."""
    prose = sorted(filter(_is_prose, lines), key=lambda line: line.left)
    last = min(line.left for line in lines) + 8 * lines[0].size
    for line, later in zip(prose, prose[_FEWEST_LINES_IN_A_COLUMN - 1 :], strict=False):
        if later.left - line.left < line.size / 2 and line.left > last:
            last = line.left + line.size
            places = [line.left - line.size * step / 2 for step in range(1, 7)]
            yield min(places, key=partial(_obstacles, lines))


def _obstacles(lines: list[InkedLine], at: float) -> tuple[int, int]:
    """Count the lines that cross a place, and the bullets that it would part from their text."""
    crossing = sum(line.left < at + 1 and at < line.right for line in lines)
    return crossing, sum(len(line.text) == 1 and line.left < at for line in lines)


def _is_prose(line: InkedLine) -> bool:
    """Recognise a line that carries on a sentence, as few cells of a table do."""
    return len(line.words) >= _WORDS_IN_PROSE and line.text[0].islower()


def _divided(rows: list[Row], gutter: float) -> Iterator[list[InkedLine]]:
    """Yield each side of a gutter where it parts two columns, and the stretches in between whole."""
    whole: list[InkedLine] = []
    for is_open, band in groupby(rows, partial(_is_open, gutter)):
        lines = [line for row in band for line in row]
        left, right = ([line for line in lines if (line.left > gutter) == is_right] for is_right in (False, True))
        if is_open and _are_columns(left, right):
            # What is short and stands apart under both columns, such as a heading, is of what follows.
            end = max(line.baseline for line in [*right, *filter(_is_prose, left), *filter(_is_a_figure, left)])
            yield from filter(None, [whole, [line for line in left if line.baseline < end + 1.6 * line.size], right])
            whole = [line for line in left if line.baseline >= end + 1.6 * line.size]
        else:
            whole += lines
    yield from filter(None, [whole])


def _are_columns(left: list[InkedLine], right: list[InkedLine]) -> bool:
    """Prose beside short labels is a table, unless what stands on the left has figures of its own."""
    has_a_table = sum(map(_is_a_figure, left)) >= 2 * _FEWEST_LINES_IN_A_COLUMN and len(into_rows(left)) < 0.6 * len(
        left
    )
    return sum(map(_is_prose, right)) >= 2 and (sum(map(_is_prose, left)) >= 2 or has_a_table)


def _is_open(gutter: float, row: Row) -> bool:
    """Say whether a row leaves the gutter clear, and is not a table's row that runs across it."""
    if any(line.left < gutter < line.right for line in row):
        return False
    beyond = [line for line in row if line.left > gutter]
    is_labelled = row[0].left < gutter and not _is_prose(row[0])
    return not (is_labelled and len(beyond) > 1 and all(map(_is_a_figure, beyond)))


def _is_a_figure(line: InkedLine) -> bool:
    return all(is_number(text := clean(word.text)) or is_year(text) or is_currency(text) for word in line.words)


def _blocks(rows: list[Row]) -> Iterator[list[Row]]:
    """Group the rows that lie close and have no amounts, as the lines of a table's headings do."""
    block: list[Row] = []
    for row in rows:
        is_close = block and row[0].baseline - block[-1][0].baseline < 1.45 * row[0].size
        if block and (not is_close or _has_amounts(row) or _has_amounts(block[-1])):
            yield block
            block = []
        block.append(row)
    yield block


def _has_amounts(row: Row) -> bool:
    return any(is_number(clean(line.text)) or _AMOUNT.match(line.text) for line in row[1:])


def _cell_by_cell(block: list[Row], margin: float) -> list[InkedLine]:
    """Give each of a table's headings whole. Those that span others come first."""
    lines = [line for row in block for line in row]
    labels = [row[0] for row in block if len(row) > 1 and row[0].left < margin + 3 * row[0].size]
    is_a_body = sum(label.text[0].isupper() or bool(MARKER.fullmatch(label.text + " ")) for label in labels) > 1
    if is_a_body or len(block) > _MOST_LINES_IN_A_HEADER or len(block) == len(lines):
        return lines
    spanning = [line for row, below in pairwise(block) for line in row if _spans(line, row, below)]
    cells: list[list[InkedLine]] = []
    for line in (line for line in lines if line not in spanning):
        over = [cell for cell in cells if _is_over(cell[-1], line)]
        if len(over) == 1 and sum(_is_over(over[0][-1], other) for other in lines) == 1:
            over[0].append(line)
        else:
            cells.append([line])
    if all(len(cell) == 1 for cell in cells):
        return lines
    lowest = block[-1][0].baseline
    cells.sort(key=lambda cell: (min(cell[-1].baseline, lowest - 0.7 * lines[-1].size), cell[0].left))
    return spanning + [line for cell in cells for line in cell]


def _spans(line: InkedLine, row: Row, below: Row) -> bool:
    """Recognise a period such as "Years ended", which may be narrow enough to stand over its middle column alone."""
    return is_period(line.text) and 2 * len(row) <= len(below)


def _is_over(line: InkedLine, other: InkedLine) -> bool:
    return (
        0.5 < (other.baseline - line.baseline) / line.size < 1.45
        and line.left < other.right
        and other.left < line.right
    )
