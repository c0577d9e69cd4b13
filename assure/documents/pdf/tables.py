"""Finds the tables among a page's lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from assure.documents.blocks import GridCell, TableGrid
from assure.documents.cells import are_period_headings, is_number, is_period, is_unit
from assure.documents.pdf.columns import find_columns
from assure.documents.pdf.headers import TALLEST_ROW, TableFrame, find_header
from assure.documents.pdf.lines import PdfLine
from assure.documents.pdf.rows import body_rows

_WIDEST_GAP = 4.5
"""Between two lines of one table, as a multiple of the font size."""
_MOST_LINES_BETWEEN_ROWS = 8
_FEWEST_ROWS_OF_WORDS = 3
# The second line of a heading such as "1-3 years", whose first would pass for a number.
_SPAN_OF_TIME = re.compile(r"(?:year|month|day)s?", re.I)


@dataclass
class PdfTable:
    header: list[PdfLine]
    body: list[PdfLine]
    frame: TableFrame

    @property
    def lines(self) -> list[PdfLine]:
        return self.header + self.body

    def grid(self) -> TableGrid:
        return TableGrid(self.frame.header(self.header) + body_rows(self.body, self.frame), self.frame.stub)


def find_tables(lines: list[PdfLine]) -> list[PdfLine | PdfTable]:
    """Return the lines in the same order, with those of each table gathered into a `PdfTable`."""
    parts: list[PdfLine | PdfTable] = []
    done = index = 0
    while index < len(lines):
        table = _table_at(lines[done:], index - done) if _has_numbers(lines, index) else None
        if table is None:
            index += 1
            continue
        start = lines.index(table.lines[0])
        parts += [*_tables_of_words(lines[done:start]), table]
        done = index = start + len(table.lines)
    return parts + _tables_of_words(lines[done:])


def _has_numbers(lines: list[PdfLine], index: int) -> bool:
    """Say whether a line holds a row's numbers: after its label, or beside a label that was drawn just before."""
    before, line, following = lines[max(index - 1, 0)], lines[index], lines[min(index + 1, len(lines) - 1)]
    if _SPAN_OF_TIME.fullmatch(following.phrases[0].source) and line.phrases[-1].is_over(following.phrases[0]):
        return False
    if len(line.phrases) > 1 and any(is_number(cell.text) for cell in line.cells[1:]):
        return True
    is_lone_number = len(line.cells) == 1 and is_number(line.cells[0].text)
    return is_lone_number and _is_beside(line, before) and not is_number(before.source)


def _is_beside(line: PdfLine, before: PdfLine, reach: float = 1) -> bool:
    """Say whether `before` is a label to the left of the line, starting at most `reach` font sizes above it."""
    return before.right < line.left and -reach * line.size < before.baseline - line.baseline < TALLEST_ROW * line.size


def _table_at(lines: list[PdfLine], first: int) -> PdfTable | None:
    rows = [first]
    while (following := _next_row(lines, rows)) is not None:
        rows.append(following)
    frame = _frame([lines[row] for row in rows], lines[_label_start(lines, first) : rows[-1] + 1])
    if frame is None:
        return None
    header = find_header(lines[:first], lines[first], frame)
    if not _is_table([lines[row] for row in rows], lines[header], frame):
        return None
    return PdfTable(lines[header], lines[header.stop : _end(lines, rows[-1], frame)], frame)


def _label_start(lines: list[PdfLine], row: int) -> int:
    """Find the first line of a label that was drawn before its row's numbers."""
    start = row
    while start and (_is_beside(lines[row], lines[start - 1], reach=2) or _wraps_into(lines[start - 1], lines[row])):
        start -= 1
    return start


def _wraps_into(line: PdfLine, row: PdfLine) -> bool:
    return row.source[0].islower() and len(line.phrases) == 1 and line.is_over(row)


def _frame(rows: list[PdfLine], lines: list[PdfLine]) -> TableFrame | None:
    size = rows[0].size
    left = min(line.left for line in lines)
    labelled_apart = {line for before, line in pairwise(lines) if _is_beside(line, before)}
    others = [line for line in lines if line not in rows]
    labelled_apart |= {row for row in rows if _starts_after_its_label(row, others)}
    labels = [row.cells[0] for row in rows if not is_number(row.cells[0].text) and row not in labelled_apart]
    values = [cell for row in rows for cell in row.cells if cell not in labels and cell.left > left + size]
    columns = find_columns(values)
    # What lies within the labels' width is a second part of a label, such as "Earnings per share   Basic".
    while columns and _overlapping(labels, columns[0]) >= _overlapping(values, columns[0]):
        columns.pop(0)
    if not columns:
        return None
    labels += [cell for line in lines for cell in line.cells if line not in rows and line.right < columns[0].left]
    labels_end = max((label.right for label in labels), default=left + size)
    return TableFrame(left, min(max(labels_end, columns[0].right - 9 * size), columns[0].left - size / 2), columns)


def _starts_after_its_label(row: PdfLine, others: list[PdfLine]) -> bool:
    """Recognise a row that starts with its unit, or the end of a wrapped cell, and has its label level with it."""
    is_no_label = is_unit(row.cells[0].text) or any(line.is_over(row) for line in others)
    level = (line for line in others if abs(line.baseline - row.baseline) < 0.7 * row.size)
    return is_no_label and any(line.right < row.left for line in level)


def _overlapping(cells: list[GridCell], column: GridCell) -> int:
    return sum(cell.overlap(column) > 0 for cell in cells)


def _is_table(rows: list[PdfLine], header: list[PdfLine], frame: TableFrame) -> bool:
    """Tell a table from a chart or a panel of highlights, whose numbers have no labels and headings."""
    has_labels = not all(is_number(row.cells[0].text) for row in rows)
    lines_up = len(rows) > 1 and len(frame.columns) < sum(cell.left >= frame.stub for row in rows for cell in row.cells)
    is_even = all(line.size < 1.4 * rows[0].size and rows[0].size < 2 * line.size for line in rows + header)
    is_dated = any(is_period(cell.text) and len(cell.text.split()) < 8 for line in header[-2:] for cell in line.cells)
    is_headed = is_even and bool(header) and (len(frame.columns) > 1 or (has_labels and is_dated))
    return is_headed or (has_labels and lines_up)


def _next_row(lines: list[PdfLine], rows: list[int]) -> int | None:
    """Find the next line of numbers, unless prose, a gap or a new header comes first."""
    last = lines[rows[-1]]
    recent = [lines[row] for row in rows[-3:]]
    edge = min(cell.left for row in recent for cell in row.cells[1:] or row.cells if is_number(cell.text))
    frame = TableFrame(min(row.left for row in recent), edge - 2 * last.size, [GridCell("", edge + last.size, edge)])
    headings = 0
    for index in range(rows[-1] + 1, min(rows[-1] + 2 + _MOST_LINES_BETWEEN_ROWS, len(lines))):
        line = lines[index]
        before = lines[index - 1]
        label = lines[index - 2] if index > 1 and _is_beside(before, lines[index - 2]) else before
        lowest = max(before.baseline, label.baseline)
        if not -TALLEST_ROW < (line.baseline - lowest) / line.size < _WIDEST_GAP:
            return None
        if _has_numbers(lines, index):
            return index if line.baseline > last.baseline - line.size / 2 and headings < 2 else None
        if frame.is_crossed_by(line) and not _is_section(lines, index):
            return None
        if _starts_another_table(line, before, [lines[row] for row in rows]):
            return None
        headings += _count_headings(line, frame)
    return None


def _starts_another_table(line: PdfLine, before: PdfLine, rows: list[PdfLine]) -> bool:
    """Recognise a new header: a row of words in another font, or one that follows a break and fits no row above."""
    is_terse = len(line.cells) > 1 and all(len(cell.text.split()) < 10 for cell in line.cells)
    if not is_terse or line.baseline < before.baseline + line.size or line.source[0].islower():
        return False
    is_set_apart = all(
        line.phrases[-1].font != phrase.font for row in rows for phrase in row.phrases[1:] or row.phrases
    )
    follows_a_break = len(before.cells) == 1 or line.baseline - before.baseline > 2.6 * line.size
    return (is_set_apart and line.left < rows[-1].left + 5 * line.size) or (
        follows_a_break and not any(_align(line, row) for row in rows)
    )


def _count_headings(line: PdfLine, frame: TableFrame) -> int:
    """Count a line's column headings. A labelled line has none unless it names periods, nor has a lower-case one."""
    over = [cell for cell in line.cells if cell.right > frame.stub and cell.left > frame.left + 5 * line.size]
    is_heading = len(over) == len(line.cells) or are_period_headings(over)
    return len(over) if is_heading and not line.source[0].islower() else 0


def _is_section(lines: list[PdfLine], index: int) -> bool:
    """Recognise a section's long name. It may run under the numbers, but it is set close and is no sentence."""
    line = lines[index]
    is_close = line.baseline - lines[index - 1].baseline < 1.7 * line.size
    return is_close and index + 1 < len(lines) and _has_numbers(lines, index + 1) and not line.source.endswith(".")


def _end(lines: list[PdfLine], last: int, frame: TableFrame) -> int:
    """Find where a table ends. After its last numbers may come the rest of their label, and rows of words."""
    end = last + 1
    while end < len(lines) and 0 < lines[end].baseline - lines[end - 1].baseline < 2.5 * lines[end].size:
        line = lines[end]
        wraps = line.source[0].islower() and (line.right < frame.stub or line.left > frame.stub)
        is_row = _align(line, lines[last]) and not are_period_headings(line.cells[1:])
        if not wraps and (not is_row or _starts_another_table(line, lines[end - 1], [lines[last]])):
            break
        end += 1
    return end


def _align(line: PdfLine, other: PdfLine) -> bool:
    """Say whether two lines have their cells in the same columns."""
    if len(line.phrases) < 2 or not len(line.cells) == len(other.cells) > 1:
        return False
    pairs = list(zip(line.cells, other.cells, strict=True))
    are_apart = all(max(c.right for c in one) < min(c.left for c in two) for one, two in pairwise(pairs))
    return are_apart and all(first.overlap(second) > 0 for first, second in pairs)


def _tables_of_words(lines: list[PdfLine]) -> list[PdfLine | PdfTable]:
    """Gather lines whose cells line up into tables, though they have no numbers."""
    runs: list[list[PdfLine]] = []
    for line in lines:
        if not runs or not _extends(runs[-1], line):
            runs.append([])
        runs[-1].append(line)
    return [part for run in runs for part in _table_of_words(run)]


def _extends(run: list[PdfLine], line: PdfLine) -> bool:
    """Say whether a line adds a row to the run, or more of its last cell."""
    first, last = run[0], run[-1]
    if len(first.phrases) < 2 or not 0 < line.baseline - last.baseline < _WIDEST_GAP * line.size:
        return False
    wraps = abs(line.left - first.phrases[-1].left) < 1 and last.phrases[-1].is_over(line.phrases[0])
    return wraps or _align(line, first)


def _table_of_words(run: list[PdfLine]) -> Sequence[PdfLine | PdfTable]:
    rows = [line for line in run if line is run[0] or _align(line, run[0])]
    if len(rows) < _FEWEST_ROWS_OF_WORDS:
        return run
    columns = find_columns(cell for line in rows for cell in line.cells[1:])
    start = run.index(rows[1]) if rows[0].phrases[-1].font != rows[1].phrases[-1].font else 0
    return [PdfTable(run[:start], run[start:], TableFrame(run[0].left, columns[0].left, columns))]
