"""Finds which of the lines above a table's numbers are its header."""

from dataclasses import dataclass

from assure.documents.blocks import GridCell, GridRow
from assure.documents.cells import are_period_headings, is_number, is_period, is_unit
from assure.documents.pdf.columns import header_rows
from assure.documents.pdf.lines import PdfLine, Phrase, cell_text

_WIDEST_GAP = 3.0
"""Between two lines of a header, as a multiple of the font size."""
_MOST_LINES_IN_A_HEADING = 8
TALLEST_ROW = 7
"""How far a wrapped label may reach below its numbers, as a multiple of the font size."""


@dataclass
class TableFrame:
    """Holds the positions of a table's labels and columns."""

    left: float
    stub: float
    """Row labels, and the corner above them, lie to the left of this."""
    columns: list[GridCell]

    def is_over_columns(self, phrase: Phrase) -> bool:
        return (phrase.left + phrase.right) / 2 > self.stub and phrase.left > self.left + 2 * phrase.size

    def has_headings(self, line: PdfLine) -> bool:
        return self.is_over_columns(line.phrases[-1]) and not self.is_crossed_by(line)

    def is_crossed_by(self, line: PdfLine) -> bool:
        """Say whether a line starts among the labels and carries on over the numbers, as prose does."""
        starts_before = self.stub - 2 * line.size
        ends_after = min(self.columns[0].left + line.size, self.stub + 4 * line.size)
        return any(phrase.left < starts_before and phrase.right > ends_after for phrase in line.phrases)

    def header(self, lines: list[PdfLine]) -> list[GridRow]:
        phrases = [phrase for line in lines for phrase in line.phrases]
        over = header_rows([phrase for phrase in phrases if self.is_over_columns(phrase)], self.columns)
        corner = cell_text("\n".join(phrase.source for phrase in phrases if not self.is_over_columns(phrase)))
        rows = [GridRow(cells, "", is_header=True) for cells in over or [[]]]
        rows[0].source = "\n".join(line.source for line in lines)
        rows[-1].cells.insert(0, GridCell(corner, self.left, self.left))
        return rows if lines else []


def find_header(above: list[PdfLine], first_row: PdfLine, frame: TableFrame) -> slice:
    """Pick the header from the lines before the first numbers. The lines after it belong to the body."""
    top = end = _top(above, first_row, frame)
    for index in range(top, len(above)):
        line, header = above[index], above[top:end]
        is_of_the_body = _is_row_of_words(line, header, frame) or _is_in_first_row(line, header, first_row)
        if frame.has_headings(line) and not is_of_the_body:
            end = index + 1
    if end == top:
        # With no headings, only the start of the first row's label is part of the table.
        top = end = len(above) - (top < len(above) and _starts_label(above[-1], first_row))
    return slice(top, end)


def _is_in_first_row(line: PdfLine, header: list[PdfLine], first_row: PdfLine) -> bool:
    """Recognise a cell of words that is drawn before the first numbers, such as a unit, and is under their headings."""
    numbers = min(cell.left for cell in first_row.cells if is_number(cell.text))
    over_numbers = [other.baseline for other in header if other.right > first_row.cells[-1].left]
    return bool(over_numbers) and line.right < numbers and line.baseline > max(over_numbers) + line.size


def _starts_label(line: PdfLine, first_row: PdfLine) -> bool:
    return first_row.left > line.right or (first_row.source[0].islower() and line.is_over(first_row))


def _top(above: list[PdfLine], first_row: PdfLine, frame: TableFrame) -> int:
    highest = first_row.baseline
    for index in reversed(range(len(above))):
        line = above[index]
        gap = _WIDEST_GAP * max(line.size, first_row.size)
        is_near = highest - gap < line.baseline < first_row.baseline + TALLEST_ROW * line.size and _is_within(
            line, frame
        )
        is_amid = line.baseline > highest - line.size / 2 or _has_neighbour(above, index, first_row, frame)
        if not is_near or (_is_prose(line, max(first_row.size, above[-1].size)) and frame.has_headings(line)):
            return index + 1
        if not ((is_amid and not frame.is_crossed_by(line)) or _extends_header(above, index, frame)):
            return index + 1
        highest = min(highest, line.baseline)
    return 0


def _is_prose(line: PdfLine, size: float) -> bool:
    """Recognise a title or a sentence, which may happen to stand over the columns."""
    is_larger = line.size > 1.06 * size and not is_period(line.source[:30])
    return len(line.cells) == 1 and (is_larger or (line.source.endswith(".") and len(line.source.split()) > 3))


def _is_within(line: PdfLine, frame: TableFrame) -> bool:
    return frame.left - 3 * line.size < line.right and line.left < frame.columns[-1].right + 40 * line.size


def _has_neighbour(above: list[PdfLine], index: int, first_row: PdfLine, frame: TableFrame) -> bool:
    """Say whether a heading that was drawn earlier reaches as low as this line. Headings are drawn cell by cell."""
    lowest = above[index].baseline - above[index].size / 2
    earlier = above[max(0, index - _MOST_LINES_IN_A_HEADING) : index]
    return any(lowest < other.baseline < first_row.baseline and _is_within(other, frame) for other in earlier)


def _extends_header(above: list[PdfLine], index: int, frame: TableFrame) -> bool:
    """Say whether a line that stands higher than the rest is still part of the table."""
    line, below, before = above[index], above[index + 1 :], above[max(index - 1, 0) : index]
    follows_headings = any(frame.has_headings(other) and not _is_title(other, below) for other in before)
    if frame.is_crossed_by(line):
        # A section's long name, of two lines at most, may stand between the years and the numbers.
        follows_years = any(are_period_headings(o.cells[-2:]) and len(o.cells) > 1 for o in above[:index][-2:])
        is_name = len(below) < 2 and not any(len(other.phrases) > 1 for other in [line, *below])
        return (not below and follows_headings and len(before[0].phrases) > 1) or (follows_years and is_name)
    if frame.has_headings(line):
        return not _is_title(line, below)
    if not any(map(frame.has_headings, below)) or follows_headings:
        return True
    corner_wraps = below[0].source[0].islower() or line.source.count("(") > line.source.count(")")
    return corner_wraps and line.is_over(below[0])


def _is_title(line: PdfLine, below: list[PdfLine]) -> bool:
    """Recognise a title by its size, or by a line such as "(In millions)" under it and clear of the headings."""
    if len(line.phrases) > 1 or len(below) < 3:
        return bool(below) and _is_prose(line, max(other.size for other in below))
    unit, highest = below[0], min(other.baseline for other in below[1:])
    is_over_unit = len(unit.phrases) == 1 and is_unit(unit.source) and line.is_over(unit)
    return _is_prose(line, max(other.size for other in below)) or (is_over_unit and unit.baseline < highest - unit.size)


def _is_row_of_words(line: PdfLine, header: list[PdfLine], frame: TableFrame) -> bool:
    """Recognise a body row such as `Assured | Yes | No`, under a header that is already complete."""
    last = header[-1].cells if header else []
    is_complete = len(last) >= len(frame.columns) and any(is_period(cell.text) for cell in last[1:])
    has_label = not frame.is_over_columns(line.phrases[0]) and not is_unit(line.phrases[0].source)
    return is_complete and has_label and len(line.cells) > 1 and not are_period_headings(line.cells)
