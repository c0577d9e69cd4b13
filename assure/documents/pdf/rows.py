"""Groups the lines of a table's body into rows. A label or a cell may wrap over several lines."""

import math
from collections import Counter
from itertools import pairwise

from assure.documents.blocks import GridCell, GridRow
from assure.documents.cells import is_number, is_period
from assure.documents.pdf.headers import TableFrame
from assure.documents.pdf.lines import PdfLine
from assure.documents.units import is_only_a_unit

_UNFINISHED = (",", "-", "/", "&", " and", " or", " of", " to", " for", " from", " in", " on", " by", " the", " with")


def body_rows(lines: list[PdfLine], frame: TableFrame) -> list[GridRow]:
    inner = _second_label_column(lines, frame)
    gaps = [b.baseline - a.baseline for a, b in pairwise(lines) if _has_numbers(a) and b.left < frame.stub]
    row_gap = min((gap for gap in gaps if gap > lines[0].size), default=0)
    groups: list[list[PdfLine]] = []
    for line in (part for whole in lines for part in _split_at(whole, inner)):
        if groups and (line.right < inner or groups[-1][-1].right < inner):
            joins = line.right < inner and groups[-1][-1].right < inner and groups[-1][-1].is_over(line)
        else:
            joins = bool(groups) and _continues(groups[-1], line, frame.stub, row_gap)
        if joins:
            groups[-1].append(line)
        else:
            groups.append([line])
        while len(groups) > 1 and groups[-2][-1].right > inner and _starts_earlier(groups[-1], groups[-2]):
            groups[-2:] = [groups[-2] + groups[-1]]
    return [_row(group, frame) for group in groups]


def _second_label_column(lines: list[PdfLine], frame: TableFrame) -> float:
    """Find where the labels start if a column of topics stands before them. Each topic heads several rows."""
    rows = [line for line in lines if _has_numbers(line) and line.left < frame.stub]
    starts = Counter(round(row.left) for row in rows if row.left > frame.left + 4 * row.size)
    for start, _ in starts.most_common(1):
        is_clear = not any(p.left < start - 1 < p.right for row in rows for p in row.phrases)
        if is_clear and all(any(abs(p.left - start) < 1.5 for p in row.phrases) for row in rows[:-1]):
            return start - 1.5
    return -math.inf


def _split_at(line: PdfLine, inner: float) -> list[PdfLine]:
    topic = [phrase for phrase in line.phrases if phrase.right < inner]
    rest = line.phrases[len(topic) :]
    return [PdfLine(topic), PdfLine(rest)] if topic and rest and not is_number(rest[0].source) else [line]


def _starts_earlier(row: list[PdfLine], before: list[PdfLine]) -> bool:
    """Say whether a row's numbers stand higher than its label, which must then begin with the lines before."""
    is_higher = _has_numbers(row[-1]) and row[-1].baseline < row[0].baseline - 0.3 * row[0].size
    return is_higher and not any(map(_has_numbers, before))


def _continues(row: list[PdfLine], line: PdfLine, stub: float, row_gap: float) -> bool:
    last = row[-1]
    if line.baseline < max(earlier.baseline for earlier in row) + line.size / 2 or not line.cells:
        return True
    if line.baseline - last.baseline > 1.6 * line.size:
        return False
    has_numbers = any(map(_has_numbers, row))
    if line.left >= stub:
        return not (has_numbers and _has_numbers(line)) and not is_period(line.source)
    if has_numbers:
        return not _has_numbers(line) and line.source[0].islower()
    is_tight = line.baseline - last.baseline < 0.8 * row_gap and last.phrases[0].font == line.phrases[0].font
    return len(last.cells) == 1 and last.left < stub and _label_wraps(last, line, stub, is_tight=is_tight)


def _has_numbers(line: PdfLine) -> bool:
    return any(is_number(cell.text) for cell in line.cells)


def _label_wraps(first: PdfLine, second: PdfLine, stub: float, *, is_tight: bool) -> bool:
    """Tell the first line of a long label from the name of a section. `is_tight` lines are closer than rows are."""
    text, following = first.cells[0].text, second.cells[0]
    if text.endswith(":") or is_number(following.text):
        return False
    if following.text[0].islower() or text.endswith(_UNFINISHED) or text.count("(") > text.count(")"):
        return True
    if is_only_a_unit(following.text) or (is_tight and abs(first.left - second.left) < 1):
        return True
    is_full = first.right + second.phrases[0].first_word_width > stub - 2 * first.size
    return is_full and first.phrases[0].font == second.phrases[0].font


def _row(lines: list[PdfLine], frame: TableFrame) -> GridRow:
    stub, columns = frame.stub, frame.columns
    cells: list[GridCell] = []
    for cell in (cell for line in lines for cell in line.cells):
        above = next((other for other in cells if _share_a_column(other, cell, stub)), None)
        if above is None:
            cells.append(GridCell(cell.text, cell.left, cell.right))
        else:
            above.text += cell.text if above.text.endswith("-") else f" {cell.text}"
    source = "\n".join(line.source for line in lines)
    if len(cells) == 1 and cells[0].left >= stub and is_period(cells[0].text):
        return GridRow([GridCell(cells[0].text, columns[0].left, columns[-1].right)], source, is_header=True)
    return GridRow(sorted(cells, key=lambda cell: cell.left), source)


def _share_a_column(first: GridCell, second: GridCell, stub: float) -> bool:
    if first.left < stub or second.left < stub:
        return first.left < stub and second.left < stub
    return first.overlap(second) > 0
