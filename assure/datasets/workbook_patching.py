"""Changes some cells of a workbook, and leaves the rest of it as it is.

openpyxl would write the whole file anew, without its shapes, threaded comments, labels and formulas' saved values.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path

from lxml import etree
from openpyxl.utils import coordinate_to_tuple, get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from assure.core.errors import InputError, Problem
from assure.datasets import limits
from assure.datasets.workbook_parts import child, open_parts

CellValue = str | int | float | None
Edits = dict[tuple[int, int], CellValue]
"""New values by row and column."""
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


def patched_workbook(path: Path, edits: Mapping[str, Edits], widths: Mapping[int, int] | None = None) -> bytes:
    """Return the file's bytes with the edits to each named tab. Text is never taken for a formula.

    With the `widths` of their columns, the tabs are new ones.
    """
    with open_parts(path) as parts:
        for title, own in edits.items():
            if widths:
                parts.add_tab(title, widths)
            _patch_tab(parts.edit(parts.tabs[title]), own, path, title)
            for table in parts.tables_of(title):
                _grow_table(parts.edit(table), own)
        # Formulas that read the changed cells would show their old values.
        for calculation in parts.edit(parts.workbook).iterfind("{*}calcPr"):
            calculation.set("fullCalcOnLoad", "1")
        return parts.to_bytes()


def taken_cells(path: Path, title: str) -> set[tuple[int, int]]:
    """Find the cells that may look empty and yet cannot take a value: those of formulas and of merged ranges."""
    with open_parts(path) as parts:
        tab = parts.read(parts.tabs[title])
    taken, spilled = set(), []
    for number, row in _rows(tab).items():
        for column, cell in _cells(row) if row.find("{*}c/{*}f") is not None else ():
            if (formula := cell.find("{*}f")) is not None:
                taken.add((number, column))
                spilled += [CellRange(formula.get("ref"))] if formula.get("t") == "array" else []
    merged = [CellRange(area.get("ref")) for area in tab.iterfind("{*}mergeCells/{*}mergeCell")]
    size = sum(area.size["rows"] * area.size["columns"] for area in (*spilled, *merged))
    limits.refuse_over(limits.CELLS, size, "merged cells", path, f"sheet {title}")
    # A form may merge cells across a row to make one wide box, whose first cell holds the value.
    boxes = {(area.min_row, area.min_col) for area in merged if area.min_row == area.max_row}
    return taken | ({cell for area in (*spilled, *merged) for cell in area.cells} - boxes)


def _patch_tab(tab: etree._Element, edits: Edits, path: Path, title: str) -> None:
    data, rows = next(tab.iter("{*}sheetData")), _rows(tab)
    for (number, column), value in edits.items():
        if number not in rows:
            rows[number] = child(data, "row", r=str(number))
        cell = _cell(rows[number], column, tab)
        if cell.find("{*}f") is not None:
            cause = "The cell holds a formula, which is never replaced."
            raise InputError(Problem(path, f"sheet {title}, cell {cell.get('r')}", cause, "Change it in Excel."))
        _fill(cell, value)
    data[:] = [rows[number] for number in sorted(rows)]
    for size in tab.findall("{*}dimension"):
        tab.remove(size)
    for area in tab.findall("{*}autoFilter[@ref]"):
        area.set("ref", _grown(area.get("ref"), edits).coord)


def _grow_table(table: etree._Element, edits: Edits) -> None:
    """New cells beside a table join it, as when they are typed. Else sorting it would part them from their rows."""
    old, columns = CellRange(table.get("ref")), table.find("{*}tableColumns")
    new = _grown(old.coord, edits, downwards=table.get("totalsRowCount", "0") == "0")
    for column in range(old.max_col + 1, new.max_col + 1):
        number = max(int(each.get("id")) for each in columns) + 1
        child(columns, "tableColumn", id=str(number), name=str(edits[new.min_row, column]))
    columns.set("count", str(len(columns)))
    table.set("ref", new.coord)
    for area in table.findall("{*}autoFilter"):
        filtered = CellRange(area.get("ref"))
        filtered.expand(right=new.max_col - old.max_col, down=new.max_row - old.max_row)
        area.set("ref", filtered.coord)


def _grown(reference: str, edits: Edits, downwards: bool = True) -> CellRange:
    """A table in other columns than the edits, such as a list of choices, stays as it is."""
    area = CellRange(reference)
    rows = {row for (row, column), value in edits.items() if value and area.min_col <= column <= area.max_col}
    is_beside = all(column > area.max_col for _, column in edits)
    while (rows or is_beside) and edits.get((area.min_row, area.max_col + 1)):
        area.expand(right=1)
    while downwards and area.max_row + 1 in rows:
        area.expand(down=1)
    return area


def _rows(tab: etree._Element) -> dict[int, etree._Element]:
    rows, number = {}, 0
    for row in tab.iterfind("{*}sheetData/{*}row"):
        number = int(row.get("r", number + 1))
        row.set("r", str(number))
        rows[number] = row
    return rows


def _cells(row: etree._Element) -> Iterator[tuple[int, etree._Element]]:
    column = 0
    for cell in row.findall("{*}c"):
        column = coordinate_to_tuple(name)[1] if (name := cell.get("r")) else column + 1
        yield column, cell


def _cell(row: etree._Element, column: int, tab: etree._Element) -> etree._Element:
    """Find or make a cell. A new one takes its column's style."""
    cells = dict(_cells(row))
    for place, cell in cells.items():
        cell.set("r", f"{get_column_letter(place)}{row.get('r')}")
    if column not in cells:
        cells[column] = child(row, "c", r=f"{get_column_letter(column)}{row.get('r')}")
        for span in tab.iterfind("{*}cols/{*}col[@style]"):
            if int(span.attrib["min"]) <= column <= int(span.attrib["max"]):
                cells[column].set("s", span.attrib["style"])
        row[:] = [cells[place] for place in sorted(cells)] + row.findall("{*}extLst")
        row.attrib.pop("spans", "")
    return cells[column]


def _fill(cell: etree._Element, value: CellValue) -> None:
    cell[:] = []
    cell.attrib.pop("t", "")
    if isinstance(value, int | float):
        child(cell, "v").text = repr(value)
    elif value:
        cell.set("t", "inlineStr")
        child(child(cell, "is"), "t", **{_SPACE: "preserve"}).text = value
