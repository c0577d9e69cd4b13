"""Reads the rows and cells of a Word table, with the fills and the formatting that its style gives them."""

from collections.abc import Callable, Iterator

from assure.documents.merged_cells import SpanningCell, SpanningRow
from assure.documents.word import colours
from assure.documents.word.elements import ON, Element, find, is_on, nearest, number, setting, value
from assure.documents.word.styles import Styles, merged
from assure.documents.word.text import Surroundings

_LOOKS = {"firstCol": 0x80, "lastCol": 0x100, "firstRow": 0x20, "lastRow": 0x40}
_LOOK_NAMES = {"firstCol": "firstColumn", "lastCol": "lastColumn"}
_USUAL_LOOK = 0x4A0


def table_rows(
    table: Element, styles: Styles, around: Surroundings, read_cell: Callable[[Element, Surroundings], SpanningCell]
) -> Iterator[SpanningRow]:
    style = _TableStyle(table, styles, around)
    rows = [row for row in nearest(table, "w:tr") if find(row, "w:trPr/w:del") is None]
    above: dict[int, SpanningCell] = {}
    for index, row in enumerate(rows):
        column = number(row, "w:trPr/w:gridBefore", 0)
        cells = [SpanningCell(columns=column)] if column > 0 else []
        elements = [cell for cell in nearest(row, "w:tc") if find(cell, "w:tcPr/w:cellDel") is None]
        for place, element in enumerate(elements):
            edges = (place == 0, place == len(elements) - 1, index == 0, index == len(rows) - 1)
            width = max(1, number(element, "w:tcPr/w:gridSpan", 1))
            if cells and setting(element, "w:tcPr/w:hMerge") not in (None, "restart"):
                cells[-1].columns += width
            elif column in above and setting(element, "w:tcPr/w:vMerge") not in (None, "restart"):
                cells.append(SpanningCell(above[column].blocks, width, is_bold=above[column].is_bold, is_repeat=True))
            else:
                above[column] = read_cell(element, style.around(row, element, edges))
                above[column].columns = width
                cells.append(above[column])
            column += width
        yield SpanningRow(cells, is_on(row, "w:trPr/w:tblHeader"))


class _TableStyle:
    def __init__(self, table: Element, styles: Styles, around: Surroundings) -> None:
        self._table, self._backdrop = table, around.backdrop
        self._whole = styles.lineage(setting(table, "w:tblPr/w:tblStyle") or "")[::-1]
        self._parts = [part for style in self._whole for part in nearest(style, "w:tblStylePr")]
        look = find(table, "w:tblPr/w:tblLook")
        self._in_use = [kind for kind in _LOOKS if _is_in_use(look, kind)]

    def around(self, row: Element, cell: Element, edges: tuple[bool, ...]) -> Surroundings:
        """`edges` says whether the cell is in the first column, the last, the first row and the last."""
        kinds = [kind for kind, is_at in zip(_LOOKS, edges, strict=True) if is_at and kind in self._in_use]
        special = [part for kind in kinds for part in self._parts if value(part, "w:type") == kind]
        others = [part for part in self._parts if value(part, "w:type") not in _LOOKS]
        backdrop = colours.shaded(self._backdrop, _shadings(*self._whole, self._table))
        # Bands and corners are not worked out, so a fill of theirs may be behind any cell.
        if any(colours.shaded(backdrop, _shadings(part)) != backdrop for part in others):
            backdrop = None
        own = [find(row, "w:tblPrEx/w:shd"), find(cell, "w:tcPr/w:shd")]
        backdrop = colours.shaded(backdrop, [*_shadings(*special), *own])
        return Surroundings(backdrop, merged(find(layer, "w:rPr") for layer in (*self._whole, *special)))


def _shadings(*owners: Element) -> list[Element | None]:
    return [find(owner, path) for owner in owners for path in ("w:tblPr/w:shd", "w:tcPr/w:shd")]


def _is_in_use(look: Element | None, kind: str) -> bool:
    if stated := value(look, f"w:{_LOOK_NAMES.get(kind, kind)}"):
        return stated in ON
    try:
        return bool(int(value(look), 16) & _LOOKS[kind])
    except ValueError:
        return bool(_USUAL_LOOK & _LOOKS[kind])
