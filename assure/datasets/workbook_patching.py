"""Changes some cells of a workbook, and leaves the rest of it as it is.

openpyxl would write the whole file anew, without its shapes, threaded comments, labels and formulas' saved values.
"""

import io
import re
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from openpyxl.packaging.relationship import get_dependents
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple, get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from assure.core.errors import InputError, Problem

CellValue = str | int | float | None
Edits = dict[tuple[int, int], CellValue]
"""New values by row and column."""
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


def patched_workbook(path: Path, edits: Mapping[str, Edits]) -> bytes:
    """Return the file's bytes with the edits to each named tab. Text is never taken for a formula."""
    reader = ExcelReader(path, read_only=True, keep_links=False)
    reader.read()
    with closing(reader.wb):
        tabs = {link.target: sheet.name for sheet, link in reader.parser.find_sheets() if sheet.name in edits}
    patched = io.BytesIO()
    with ZipFile(path) as old, ZipFile(patched, "w", ZIP_DEFLATED) as new:
        tables = {table: edits[title] for member, title in tabs.items() for table in _tables_of(member, old)}
        for name in old.namelist():
            content = old.read(name)
            if name in tabs:
                content = _patched_tab(content, edits[tabs[name]], path, tabs[name])
            elif name in tables:
                content = _grown_table(content, tables[name])
            elif name == reader.parser.workbook_part_name:
                # Formulas that read the changed cells would show their old values.
                content = re.sub(rb"<calcPr\b(?![^>]*fullCalcOnLoad)", rb'<calcPr fullCalcOnLoad="1"', content)
            new.writestr(name, content)
    return patched.getvalue()


def _patched_tab(xml: bytes, edits: Edits, path: Path, title: str) -> bytes:
    tab = _parsed(xml)
    data, rows, number = next(tab.iter("{*}sheetData")), {}, 0
    for row in data:
        number = int(row.get("r", number + 1))
        row.set("r", str(number))
        rows[number] = row
    for (number, column), value in edits.items():
        if number not in rows:
            rows[number] = _child(data, "row", r=str(number))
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
    return _serialised(tab)


def _tables_of(tab: str, archive: ZipFile) -> list[str]:
    folder, _, name = tab.rpartition("/")
    links = get_dependents(archive, index) if (index := f"{folder}/_rels/{name}.rels") in archive.namelist() else []
    return [link.target for link in links if link.Type.endswith("/table")]


def _grown_table(xml: bytes, edits: Edits) -> bytes:
    """New cells beside a table join it, as when they are typed. Else sorting it would part them from their rows."""
    table = _parsed(xml)
    old, columns = CellRange(table.get("ref")), table.find("{*}tableColumns")
    new = _grown(old.coord, edits, downwards=table.get("totalsRowCount", "0") == "0")
    for column in range(old.max_col + 1, new.max_col + 1):
        number = max(int(each.get("id")) for each in columns) + 1
        _child(columns, "tableColumn", id=str(number), name=str(edits[new.min_row, column]))
    columns.set("count", str(len(columns)))
    table.set("ref", new.coord)
    for area in table.findall("{*}autoFilter"):
        filtered = CellRange(area.get("ref"))
        filtered.expand(right=new.max_col - old.max_col, down=new.max_row - old.max_row)
        area.set("ref", filtered.coord)
    return _serialised(table)


def _grown(reference: str, edits: Edits, downwards: bool = True) -> CellRange:
    area, rows = CellRange(reference), {row for (row, _), value in edits.items() if value}
    while edits.get((area.min_row, area.max_col + 1)):
        area.expand(right=1)
    while downwards and area.max_row + 1 in rows:
        area.expand(down=1)
    return area


def _parsed(xml: bytes) -> etree._Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False, huge_tree=True))


def _serialised(root: etree._Element) -> bytes:
    return bytes(etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True))


def _cell(row: etree._Element, column: int, tab: etree._Element) -> etree._Element:
    """Find or make a cell. A new one takes its column's style."""
    cells, place = {}, 0
    for cell in row.findall("{*}c"):
        place = coordinate_to_tuple(name)[1] if (name := cell.get("r")) else place + 1
        cell.set("r", f"{get_column_letter(place)}{row.get('r')}")
        cells[place] = cell
    if column not in cells:
        cells[column] = _child(row, "c", r=f"{get_column_letter(column)}{row.get('r')}")
        for span in tab.iterfind("{*}cols/{*}col[@style]"):
            if int(span.attrib["min"]) <= column <= int(span.attrib["max"]):
                cells[column].set("s", span.attrib["style"])
        row[:] = [cells[place] for place in sorted(cells)]
        row.attrib.pop("spans", "")
    return cells[column]


def _fill(cell: etree._Element, value: CellValue) -> None:
    cell[:] = []
    cell.attrib.pop("t", "")
    if isinstance(value, int | float):
        _child(cell, "v").text = repr(value)
    elif value:
        cell.set("t", "inlineStr")
        _child(_child(cell, "is"), "t", **{_SPACE: "preserve"}).text = value


def _child(parent: etree._Element, name: str, /, **attributes: str) -> etree._Element:
    return etree.SubElement(parent, f"{{{etree.QName(parent).namespace}}}{name}", attributes)
