"""Finding the tables among a page's lines."""

from dataclasses import dataclass
from itertools import pairwise

from assure.sources.blocks import Grid, GridCell
from assure.sources.cells import is_figure, is_period
from assure.sources.pdf.columns import find_columns
from assure.sources.pdf.headers import Frame, find_header, runs_across
from assure.sources.pdf.lines import Line
from assure.sources.pdf.rows import body_rows

_WIDEST_GAP = 4.5
"""Between two lines of one table, as a multiple of the font size."""
_MOST_LINES_BETWEEN_ROWS = 8
_FEWEST_ROWS_OF_WORDS = 3


@dataclass
class Table:
    header: list[Line]
    body: list[Line]
    frame: Frame

    def grid(self) -> Grid:
        return Grid(self.frame.header(self.header) + body_rows(self.body, self.frame), self.frame.stub)


def find_tables(lines: list[Line]) -> list[Line | Table]:
    """The same lines in the same order, with those of each table gathered up."""
    parts: list[Line | Table] = []
    done = index = 0
    while index < len(lines):
        table = _table_at(lines[done:], index - done) if _has_figures(lines, index) else None
        if table is None:
            index += 1
            continue
        start = lines.index((table.header or table.body)[0])
        parts += [*_tables_of_words(lines[done:start]), table]
        done = index = start + len(table.header) + len(table.body)
    return parts + _tables_of_words(lines[done:])


def _has_figures(lines: list[Line], index: int) -> bool:
    """Whether a line holds a row's figures: after its label, or beside a label that was drawn just before."""
    line = lines[index]
    if len(line.phrases) > 1 and any(is_figure(cell.text) for cell in line.cells[1:]):
        return True
    before = lines[index - 1] if index else line
    is_beside = before.right < line.left and -line.size < before.baseline - line.baseline < 3 * line.size
    return is_beside and len(line.cells) == 1 and is_figure(line.cells[0].text) and not is_figure(before.source)


def _table_at(lines: list[Line], first: int) -> Table | None:
    rows = [first]
    while (following := _next_row(lines, rows)) is not None:
        rows.append(following)
    frame = _frame([lines[row] for row in rows], lines[max(first - 1, 0) : rows[-1] + 1])
    if frame is None:
        return None
    header = find_header(lines[:first], lines[first], frame)
    start = header.stop
    if start == header.start and not _is_table_without_header([lines[row] for row in rows], frame):
        return None
    return Table(lines[header], lines[start : _end(lines, rows[-1], frame)], frame)


def _frame(rows: list[Line], lines: list[Line]) -> Frame | None:
    size = rows[0].size
    left = min(line.left for line in lines)
    labels = [row.cells[0] for row in rows if not is_figure(row.cells[0].text)]
    values = [cell for row in rows for cell in row.cells if cell not in labels and cell.left > left + size]
    columns = find_columns(values)
    # What lies within the labels' width is a second part of a label, such as "Earnings per share   Basic".
    while columns and _overlapping(labels, columns[0]) >= _overlapping(values, columns[0]):
        columns.pop(0)
    if not columns:
        return None
    labels_end = max((label.right for label in labels), default=left + size)
    return Frame(columns, stub=min(max(labels_end, columns[0].right - 9 * size), columns[0].left - size / 2))


def _overlapping(cells: list[GridCell], column: GridCell) -> int:
    return sum(cell.overlap(column) > 0 for cell in cells)


def _is_table_without_header(rows: list[Line], frame: Frame) -> bool:
    """The axes of two charts line up too, but they have no labels."""
    values = sum(cell.left >= frame.stub for row in rows for cell in row.cells)
    return len(rows) > 1 and len(frame.columns) < values and not all(is_figure(row.cells[0].text) for row in rows)


def _next_row(lines: list[Line], rows: list[int]) -> int | None:
    """The next line of figures, unless prose, a gap or a new header comes first."""
    last = lines[rows[-1]]
    edge = min(
        cell.left
        for row in rows[-3:]
        for cell in lines[row].cells[-len(lines[row].cells) + 1 :]
        if is_figure(cell.text)
    )
    headings = 0
    for index in range(rows[-1] + 1, min(rows[-1] + 2 + _MOST_LINES_BETWEEN_ROWS, len(lines))):
        line = lines[index]
        if not -3 < (line.baseline - lines[index - 1].baseline) / line.size < _WIDEST_GAP:
            return None
        if _has_figures(lines, index):
            return index if line.baseline > last.baseline - line.size / 2 and headings < 2 else None
        if runs_across(line, edge + 2 * line.size) and not _is_section(lines, index):
            return None
        over = [
            cell for cell in line.cells if cell.right > edge - 2 * line.size and cell.left > last.left + 5 * line.size
        ]
        if len(over) == len(line.cells) or any(is_period(cell.text) for cell in over):
            headings += len(over)
    return None


def _is_section(lines: list[Line], index: int) -> bool:
    """A long name of a section may run under the figures, but it is set close and is no sentence."""
    line = lines[index]
    is_close = line.baseline - lines[index - 1].baseline < 1.7 * line.size
    return is_close and index + 1 < len(lines) and _has_figures(lines, index + 1) and not line.source.endswith(".")


def _end(lines: list[Line], last: int, frame: Frame) -> int:
    """Past the last figures come the rest of their label, and rows of words."""
    end = last + 1
    while end < len(lines) and 0 < lines[end].baseline - lines[end - 1].baseline < 2.5 * lines[end].size:
        line = lines[end]
        wraps = line.source[0].islower() and (line.right < frame.stub or line.left > frame.stub)
        is_row = _align(line, lines[last]) and not any(is_period(cell.text) for cell in line.cells[1:])
        if not wraps and not is_row:
            break
        end += 1
    return end


def _align(line: Line, other: Line) -> bool:
    """Whether two lines have their cells in the same columns."""
    if len(line.phrases) < 2 or not len(line.cells) == len(other.cells) > 1:
        return False
    pairs = list(zip(line.cells, other.cells, strict=True))
    are_apart = all(max(c.right for c in one) < min(c.left for c in two) for one, two in pairwise(pairs))
    return are_apart and all(first.overlap(second) > 0 for first, second in pairs)


def _tables_of_words(lines: list[Line]) -> list[Line | Table]:
    """Lines whose cells line up are a table, though it has no figures."""
    runs: list[list[Line]] = []
    for before, line in zip([*lines[:1], *lines], lines, strict=False):
        if not 0 < line.baseline - before.baseline < _WIDEST_GAP * line.size or not _align(line, before):
            runs.append([])
        runs[-1].append(line)
    parts: list[Line | Table] = []
    for run in runs:
        if len(run) < _FEWEST_ROWS_OF_WORDS:
            parts += run
            continue
        columns = find_columns(cell for line in run for cell in line.cells[1:])
        parts.append(Table([], run, Frame(columns, columns[0].left)))
    return parts
