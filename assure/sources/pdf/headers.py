"""The lines above a table's figures that are its header."""

from dataclasses import dataclass

from assure.sources.blocks import GridCell, GridRow
from assure.sources.cells import is_period, is_unit
from assure.sources.pdf.columns import header_rows
from assure.sources.pdf.lines import Line, Phrase, cell_text

# As multiples of the font size.
_WIDEST_GAP = 3.0
_NARROWEST_PROSE = 8


@dataclass
class Frame:
    """Where a table's columns are."""

    columns: list[GridCell]
    stub: float
    """Row labels, and the corner above them, lie to the left of this."""

    def is_over_columns(self, phrase: Phrase) -> bool:
        return (phrase.left + phrase.right) / 2 > self.stub

    def header(self, lines: list[Line]) -> list[GridRow]:
        phrases = [phrase for line in lines for phrase in line.phrases]
        over = header_rows([phrase for phrase in phrases if self.is_over_columns(phrase)], self.columns)
        corner = cell_text(" ".join(phrase.source for phrase in phrases if not self.is_over_columns(phrase)))
        rows = [GridRow(cells, "", is_header=True) for cells in over or [[]]]
        rows[0].source = "\n".join(line.source for line in lines)
        rows[-1].cells.insert(0, GridCell(corner, self.stub - 1, self.stub - 1))
        return rows if lines else []


def runs_across(line: Line, edge: float) -> bool:
    """Whether a line starts among the labels and carries on over the figures, as prose does."""
    return bool(line.cells) and line.cells[0].left < edge - _NARROWEST_PROSE * line.size and line.cells[0].right > edge


def find_header(above: list[Line], first_row: Line, frame: Frame) -> slice:
    """Which of the lines before the first figures are the header. Those after it belong to the body."""
    top = _top(above, first_row, frame)
    end = top
    for index in range(top, len(above)):
        line = above[index]
        if frame.is_over_columns(line.phrases[-1]) and not _is_row_of_words(line, above[top:end], frame):
            end = index + 1
    return slice(top, end)


def _top(above: list[Line], first_row: Line, frame: Frame) -> int:
    top, highest = len(above), first_row.baseline
    for index in reversed(range(len(above))):
        line, header = above[index], above[top:]
        is_near = highest - _WIDEST_GAP * line.size < line.baseline < first_row.baseline + _WIDEST_GAP * line.size
        if not is_near or line.left > frame.columns[-1].right + 8 * line.size or _is_caption(line, header, frame):
            break
        has_headings = any(frame.is_over_columns(other.phrases[-1]) for other in header)
        if frame.is_over_columns(line.phrases[-1]) or not has_headings or _is_in_corner(above, index, highest, frame):
            top, highest = index, min(highest, line.baseline)
        else:
            break
    if any(frame.is_over_columns(line.phrases[-1]) for line in above[top:]):
        return top
    # With no headings, only the start of the first row's label is part of the table.
    return len(above) - (top < len(above) and first_row.left > above[-1].right)


def _is_caption(line: Line, header: list[Line], frame: Frame) -> bool:
    """A title or a sentence, which may happen to stand over the columns."""
    if runs_across(line, frame.columns[0].left + line.size):
        return True
    if len(line.phrases) > 1 or not header:
        return False
    is_larger = line.size > 1.06 * max(other.size for other in header) and not is_period(line.source[:30])
    is_sentence = line.source.endswith((".", ":")) and len(line.source.split()) > 3 and line.right - line.left > 150
    is_over_unit = len(header) > 2 and header[0].source.startswith("(") and is_unit(header[0].source)
    return (
        is_larger
        or is_sentence
        or (
            is_over_unit
            and len(header[0].phrases) == 1
            and line.is_over(header[0])
            and frame.is_over_columns(header[0].phrases[0])
        )
    )


def _is_in_corner(above: list[Line], index: int, highest: float, frame: Frame) -> bool:
    """A line among the labels that has headings beside or above it, or that runs on into the corner."""
    line, below = above[index], above[index + 1]
    if line.baseline > highest - line.size / 2:
        return True
    if line.is_over(below) and (below.source[0].islower() or line.source.count("(") > line.source.count(")")):
        return True
    before = above[index - 1] if index else line
    return frame.is_over_columns(before.phrases[-1]) and not _is_caption(before, above[index:], frame)


def _is_row_of_words(line: Line, header: list[Line], frame: Frame) -> bool:
    """Such as `Assured | Yes | No`, under a header that is already complete."""
    is_complete = bool(header) and len(header[-1].cells) >= len(frame.columns)
    is_complete &= any(is_period(cell.text) for other in header[-1:] for cell in other.cells[1:])
    has_label = not frame.is_over_columns(line.phrases[0]) and not is_unit(line.phrases[0].source)
    return is_complete and has_label and len(line.cells) > 1 and not any(is_period(c.text) for c in line.cells)
