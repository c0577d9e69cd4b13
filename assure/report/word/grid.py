"""Where a table's cells stand, and how wide its columns are."""

from typing import NamedTuple

from assure.report.word.blocks import Cell, Table, paragraphs_in

_PDF_TEXT_WIDTH = 482
"""In points. The HTML's widths are shares of this."""
_LEAST_SHARE = 0.04
CELL_PADDING = 11
"""In points, on both sides together, as Word's own table styles have it."""
_LETTER_WIDTH, _LONGEST_WHOLE_WORD = 5.2, 14


class Slot(NamedTuple):
    cell: Cell
    column: int
    continues: bool = False
    """Whether the cell began in a row above."""


def slots_of(table: Table) -> list[list[Slot]]:
    """Give each row's slots. Word wants every row to fill the grid."""
    rows: list[list[Slot]] = [[] for _ in table.rows]
    for at, row in enumerate(table.rows):
        for cell in row.cells:
            column = _first_free(rows[at])
            for below, slots in enumerate(rows[at : at + cell.rows]):
                slots.append(Slot(cell, column, continues=below > 0))
    columns = max(slot.column + slot.cell.columns for slots in rows for slot in slots)
    for slots in rows:
        while (column := _first_free(slots)) < columns:
            slots.append(Slot(Cell([]), column))
    return [sorted(slots, key=lambda slot: slot.column) for slots in rows]


def column_widths(table: Table, rows: list[list[Slot]], width: float) -> list[float]:
    """Columns with a stated width keep their share of the table, and the others divide the rest."""
    cells: list[list[Cell]] = [[] for _ in range(rows[0][-1].column + rows[0][-1].cell.columns)]
    for slot in (slot for slots in rows for slot in slots if slot.cell.columns == 1):
        cells[slot.column].append(slot.cell)
    stated = [
        next(((cell.width + CELL_PADDING / 2) / _PDF_TEXT_WIDTH for cell in own if cell.width), 0) for own in cells
    ]
    needs = [0 if share else _need(own) if table.fits_its_text else 1 for own, share in zip(cells, stated, strict=True)]
    rest = max(1 - sum(stated), _LEAST_SHARE * sum(map(bool, needs)))
    shares = [share or rest * need / sum(needs) for share, need in zip(stated, needs, strict=True)]
    widths = [width * share / sum(shares) for share in shares]
    # The firm's font may be wider than the PDF's, so columns with room to spare give to those that would break a word.
    least = [CELL_PADDING + _LETTER_WIDTH * min(_longest_word(own), _LONGEST_WHOLE_WORD) for own in cells]
    spare = [max(has - needed, 0) for has, needed in zip(widths, least, strict=True)]
    if sum(least) >= width:
        return [width * needed / sum(least) for needed in least]
    return [needed + (width - sum(least)) * more / sum(spare) for needed, more in zip(least, spare, strict=True)]


def _first_free(slots: list[Slot]) -> int:
    taken = {slot.column + offset for slot in slots for offset in range(slot.cell.columns)}
    return min(set(range(len(taken) + 1)) - taken)


def _need(cells: list[Cell]) -> float:
    """Room for the longest word, and a little more for long text, in characters."""
    return 3 + min(_longest_word(cells), 20) + min(max(map(len, _texts(cells)), default=0), 80) / 5


def _longest_word(cells: list[Cell]) -> int:
    return max((len(word) for text in _texts(cells) for word in text.split()), default=0)


def _texts(cells: list[Cell]) -> list[str]:
    return [paragraph.text for cell in cells for paragraph in paragraphs_in(cell.blocks)]
