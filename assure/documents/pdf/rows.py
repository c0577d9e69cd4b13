"""Groups the lines of a table's body into rows. A label or a cell may wrap over several lines."""

from assure.documents.blocks import GridCell, GridRow
from assure.documents.cells import is_number, is_period
from assure.documents.pdf.headers import TableFrame
from assure.documents.pdf.lines import PdfLine

_UNFINISHED = (",", "-", "/", "&", " and", " or", " of", " to", " for", " from", " in", " on", " by", " the", " with")


def body_rows(lines: list[PdfLine], frame: TableFrame) -> list[GridRow]:
    groups: list[list[PdfLine]] = []
    for line in lines:
        if groups and _continues(groups[-1], line, frame.stub):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [_row(group, frame) for group in groups]


def _continues(row: list[PdfLine], line: PdfLine, stub: float) -> bool:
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
    return len(last.cells) == 1 and last.left < stub and _label_wraps(last, line, stub)


def _has_numbers(line: PdfLine) -> bool:
    return any(is_number(cell.text) for cell in line.cells)


def _label_wraps(first: PdfLine, second: PdfLine, stub: float) -> bool:
    """Tell the first line of a long label from the name of a section."""
    text, following = first.cells[0].text, second.cells[0]
    if text.endswith(":") or is_number(following.text):
        return False
    if following.text[0].islower() or text.endswith(_UNFINISHED) or text.count("(") > text.count(")"):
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
