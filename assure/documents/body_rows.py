"""Tells the rows of a table's body from its headings, titles and the names of its sections."""

from itertools import compress

from assure.documents.blocks import GridCell, GridRow, TableGrid
from assure.documents.cells import are_successive_years, is_no_heading, is_number, is_sentence, is_unit


def in_body(rows: list[GridRow], grid: TableGrid) -> list[bool]:
    has_numbers = [not row.is_header and any(is_number(cell.text) for cell in split_row(row, grid)[1]) for row in rows]
    if not any(has_numbers) or sum(has_numbers) * 3 < sum(len(row.cells) > 1 and not row.is_header for row in rows):
        return _in_body_of_words(rows)
    header_end = min(has_numbers.index(True), next((n for n, row in enumerate(rows) if row.is_header), len(rows)))
    prose = (n for n, row in enumerate(rows) if any(is_sentence(cell.text) for cell in row.cells[1:]))
    header_end = min(header_end, next(prose, len(rows)) - 1)
    return [has_numbers[n] or (n > header_end and _is_row_of_words(row, grid)) for n, row in enumerate(rows)]


def _in_body_of_words(rows: list[GridRow]) -> list[bool]:
    """Flag the body of a table with no numbers. Its header is marked as such, or is a first row of short cells."""
    body = [len(row.cells) > 1 and not row.is_header for row in rows]
    if sum(body) > 1 and not any(row.is_header for row in rows):
        first = body.index(True)
        cells = rows[first].cells
        # Two columns are as often a list of terms, which has no header.
        is_list = len(cells) == len(rows[-1].cells) == 2 and not _heads_prose(list(compress(rows, body)))
        body[first] = is_list or any(is_no_heading(cell.text) for cell in cells)
    return body


def _heads_prose(rows: list[GridRow]) -> bool:
    """Say whether short cells stand over a column that has nothing but sentences, as "Meaning" does."""
    return all(is_sentence(row.cells[-1].text) for row in rows[1:]) and not any(map(str.isdigit, rows[0].source))


def _is_row_of_words(row: GridRow, grid: TableGrid) -> bool:
    """Tell a body row such as `Assured | Yes | No` from more of the header, or from a further table's header."""
    label, values = split_row(row, grid)
    if row.is_header or not label or not values or is_unit(label):
        return False
    if grid.stub is None:
        return len(values) == 1 and is_no_heading(values[0].text)
    return not are_successive_years(values)


def split_row(row: GridRow, grid: TableGrid) -> tuple[str, list[GridCell]]:
    """Split a row into its label and its other cells."""
    first = row.cells[0]
    is_label = not is_number(first.text) if grid.stub is None else first.left < grid.stub
    return (first.text, row.cells[1:]) if is_label else ("", row.cells)
