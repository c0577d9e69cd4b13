"""Finding the tables among a page's lines."""

from dataclasses import dataclass
from itertools import groupby, pairwise

from assure.sources.blocks import Grid, GridCell, GridRow
from assure.sources.cells import is_figure, is_period, is_unit
from assure.sources.pdf.columns import find_columns, header_rows
from assure.sources.pdf.lines import Line, cell_text
from assure.sources.pdf.rows import body_rows

# Between two lines of one table, as multiples of the font size.
_WIDEST_GAP, _WIDEST_GAP_IN_HEADER = 4.5, 3.0
_MOST_LINES_BETWEEN_ROWS = 8


@dataclass
class Table:
    header: list[Line]
    body: list[Line]
    columns: list[GridCell]
    stub: float
    """What starts to the left of this is a label."""

    def grid(self) -> Grid:
        phrases = [phrase for line in self.header for phrase in line.phrases]
        in_corner = [
            phrase.left < self.stub and phrase.right < self.columns[0].left + phrase.size for phrase in phrases
        ]
        corner = " ".join(phrase.source for phrase, inside in zip(phrases, in_corner, strict=True) if inside)
        over = [phrase for phrase, inside in zip(phrases, in_corner, strict=True) if not inside]
        rows = [GridRow(cells, "", is_header=True) for cells in header_rows(over, self.columns)]
        if rows:
            rows[0].source = "\n".join(line.source for line in self.header)
            if corner:
                rows[-1].cells.insert(0, GridCell(cell_text(corner), self.stub - 1, self.stub - 1))
        return Grid(rows + body_rows(self.body, self.stub, self.columns), self.stub)


def find_tables(lines: list[Line]) -> list[Line | Table]:
    """The same lines in the same order, with those of each table gathered up."""
    parts: list[Line | Table] = []
    done = index = 0
    while index < len(lines):
        table = _table_at(lines, index, done) if _has_figures(lines, index) else None
        if table is None:
            index += 1
            continue
        start = lines.index(table.header[0] if table.header else table.body[0])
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


def _values(line: Line) -> list[GridCell]:
    return line.cells if is_figure(line.cells[0].text) else line.cells[1:]


def _table_at(lines: list[Line], first: int, floor: int) -> Table | None:
    rows = [first]
    while (following := _next_row(lines, rows)) is not None:
        rows.append(following)
    label_starts = [lines[row].cells[0] for row in rows if not is_figure(lines[row].cells[0].text)]
    left = min(line.left for line in lines[max(first - 1, floor) : rows[-1] + 1])
    values = [cell for row in rows for cell in _values(lines[row]) if label_starts or cell.left > left + 1]
    columns = find_columns(value for value in values if value.left > left + lines[first].size)
    if not columns:
        return None
    stub = columns[0].left - lines[first].size / 2
    top = _top(lines, first, floor, columns, stub)
    start = _body_start(lines, top, first, stub)
    is_aligned = len(columns) < len(values) and len(rows) > 1
    if not is_aligned and top == start:
        return None
    end = _end(lines, rows[-1], stub)
    return Table(lines[top:start], lines[start:end], columns, stub)


def _next_row(lines: list[Line], rows: list[int]) -> int | None:
    """The next line of figures, unless prose, a gap or a new header comes first."""
    last = rows[-1]
    edge = min(cell.left for row in rows[-3:] for cell in _values(lines[row]) if is_figure(cell.text))
    headings: list[GridCell] = []
    for index in range(last + 1, min(last + 2 + _MOST_LINES_BETWEEN_ROWS, len(lines))):
        line, before = lines[index], lines[index - 1]
        if not -3 * line.size < line.baseline - before.baseline < _WIDEST_GAP * line.size:
            return None
        if _has_figures(lines, index):
            is_lower = line.baseline > lines[last].baseline + line.size / 2
            return index if is_lower and len(headings) < 2 else None
        if _runs_across(line, edge + 2 * line.size) and not _is_section(lines, index):
            return None
        over_figures = [
            cell for cell in line.cells if cell.right > edge and cell.left > lines[last].left + 5 * line.size
        ]
        if len(over_figures) == len(line.cells) or any(is_period(cell.text) for cell in over_figures):
            headings += over_figures
    return None


def _runs_across(line: Line, edge: float) -> bool:
    return bool(line.cells) and line.cells[0].right > edge and line.cells[0].left < edge - 8 * line.size


def _is_section(lines: list[Line], index: int) -> bool:
    """A long name of a section may run under the figures, but it is one line and no sentence."""
    line = lines[index]
    is_tight = line.baseline - lines[index - 1].baseline < 1.7 * line.size
    return is_tight and index + 1 < len(lines) and _has_figures(lines, index + 1) and not line.source.endswith(".")


def _top(lines: list[Line], first: int, floor: int, columns: list[GridCell], stub: float) -> int:
    """The first line of the header."""
    top, highest = first, lines[first].baseline
    for index in reversed(range(floor, first)):
        line = lines[index]
        is_near = highest - _WIDEST_GAP_IN_HEADER * max(line.size, lines[first].size) < line.baseline
        if not is_near or line.baseline > lines[first].baseline + 3 * line.size or line.left > columns[-1].right + 50:
            break
        if _runs_across(line, columns[0].left + line.size) or line.size > 1.35 * lines[first].size:
            break
        if line.phrases[-1].right > columns[0].left:
            top = index
        elif (
            top < first
            and line.baseline < lines[top].baseline - line.size / 2
            and not _is_corner(line, lines[index + 1], stub)
        ):
            if not any(
                other.baseline < line.baseline and other.left > stub for other in lines[max(floor, index - 1) : index]
            ):
                break
        elif top < first:
            top = index
        highest = min(highest, line.baseline)
    return top


def _is_corner(line: Line, below: Line, stub: float) -> bool:
    """The first line of a corner cell that wraps."""
    wraps = below.left < stub and (below.source[0].islower() or line.source.count("(") > line.source.count(")"))
    return wraps and line.phrases[0].is_over(below.phrases[0])


def _body_start(lines: list[Line], top: int, first: int, stub: float) -> int:
    """The line after the last column heading. A row of words under a header belongs to the body."""
    start = top
    for index in range(top, first):
        line = lines[index]
        is_row = start > top and line.left < stub and any(other.left < stub for other in lines[top:start])
        is_row = (
            is_row and not is_unit(line.source) and not any(is_period(c.text) or is_unit(c.text) for c in line.cells)
        )
        if line.phrases[-1].right > stub + line.size / 2 and not (
            is_row and len(line.cells) == len(lines[first].cells) == len(lines[start - 1].cells)
        ):
            start = index + 1
    return start


def _end(lines: list[Line], last: int, stub: float) -> int:
    """Past the last figures come the rest of their label, and rows of words."""
    end = last + 1
    while end < len(lines) and 0 < lines[end].baseline - lines[end - 1].baseline < 2.5 * lines[end].size:
        line = lines[end]
        wraps = line.right < stub and line.source[0].islower()
        is_row = _align(line, lines[last]) and not any(is_period(cell.text) for cell in line.cells[1:])
        if not wraps and not is_row:
            break
        end += 1
    return end


def _align(line: Line, other: Line) -> bool:
    """Whether two lines have their cells in the same columns."""
    if not len(line.cells) == len(other.cells) > 1:
        return False
    pairs = list(zip(line.cells, other.cells, strict=True))
    edges = [(min(a.left, b.left), max(a.right, b.right)) for a, b in pairs]
    return all(a.overlap(b) > 0 for a, b in pairs) and all(one[1] < two[0] for one, two in pairwise(edges))


def _tables_of_words(lines: list[Line]) -> list[Line | Table]:
    """Three or more lines whose cells line up are a table, though it has no figures."""
    runs: list[list[Line]] = []
    for line in lines:
        last = runs[-1][-1] if runs else line
        if len(line.phrases) > 1 and 0 < line.baseline - last.baseline < _WIDEST_GAP * line.size and _align(line, last):
            runs[-1].append(line)
        else:
            runs.append([line])
    parts: list[Line | Table] = []
    for is_table, group in groupby(runs, key=lambda run: len(run) >= 3):
        for run in group:
            columns = find_columns(cell for line in run for cell in line.cells[1:]) if is_table else []
            parts += [Table([], run, columns, columns[0].left)] if is_table else run
    return parts
