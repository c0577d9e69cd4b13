"""Reads a Word file, with every tracked change accepted."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.exceptions import OpcError
from docx.oxml import parse_xml
from docx.oxml.ns import nsmap, qn

from assure.core.errors import InputError, Problem
from assure.documents import limits
from assure.documents.blocks import Block, Page, Paragraph, TableGrid
from assure.documents.footnotes import mark_note
from assure.documents.merged_cells import SpanningCell, lay_out

Element = Any

# Word wraps a file that has a password in the container of its older format.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNSEEN = {qn("w:del"), qn("w:moveFrom"), qn("w:pPr"), _FALLBACK}
_SPACES = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN, _TEXT = map(qn, ["w:p", "w:tbl", "w:tr", "w:tc", "w:r", "w:t"])
_OUTSIDE_THE_BODY = [
    RELATIONSHIP_TYPE.FOOTNOTES,
    RELATIONSHIP_TYPE.ENDNOTES,
    RELATIONSHIP_TYPE.HEADER,
    RELATIONSHIP_TYPE.FOOTER,
]


def read_pages(path: Path) -> list[Page]:
    try:
        _check_unpacked_size(path)
        document = docx.Document(str(path))
        others = [link.target_part for link in document.part.rels.values() if link.reltype in _OUTSIDE_THE_BODY]
        notes = [parse_xml(part.blob) for part in others]
        styles = {style.style_id: style.name or "" for style in document.styles}
    except (zipfile.BadZipFile, zlib.error, OpcError, KeyError, ValueError, SyntaxError) as error:
        raise InputError(_unreadable(path)) from error
    body = list(_blocks(document.element, styles))
    return [Page(body + [block for part in notes for block in _blocks(part, styles)])]


def _check_unpacked_size(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
    text_size = sum(member.file_size for member in members if member.filename.endswith((".xml", ".rels")))
    limits.require_within(path, "Unpacked, it is", sum(m.file_size for m in members), limits.MOST_UNPACKED_BYTES)
    limits.require_within(path, "Unpacked, its text is", text_size, limits.MOST_TEXT_BYTES)


def _unreadable(path: Path) -> Problem:
    with path.open("rb") as file:
        if file.read(len(_OLD_CONTAINER)) == _OLD_CONTAINER:
            cause = "It is encrypted, or is in Word's older format."
            return Problem(path, None, cause, "Open it in Word and save a copy as .docx, without a password.")
    return Problem(path, None, "It is damaged, or is not a Word file.", "Open it in Word and save it again as .docx.")


def _nearest(element: Element, *tags: str) -> Iterator[Element]:
    """Yield the outermost descendants that have these tags, looking through content controls and links."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _nearest(child, *tags)


def _setting(element: Element, path: str) -> str | None:
    """Return a property's value. One that is present without a value is switched on."""
    found = element.find(path, nsmap)
    return None if found is None else str(found.get(qn("w:val"), "on"))


def _number(element: Element, path: str, default: int) -> int:
    value = _setting(element, path) or ""
    return int(value) if value.isdecimal() else default


def _is_on(element: Element, path: str) -> bool:
    return _setting(element, path) in ("on", "true", "1")


def _blocks(container: Element, styles: dict[str, str]) -> Iterator[Block]:
    for element in _nearest(container, _PARAGRAPH, _TABLE):
        if element.tag == _PARAGRAPH:
            yield from _paragraph(element, styles)
            yield from _blocks(element, styles)  # Its text boxes.
        elif element.find(".//w:tbl", nsmap) is None:
            yield _grid(element)
        else:
            yield from _blocks(element, styles)


def _paragraph(element: Element, styles: dict[str, str]) -> Iterator[Paragraph]:
    source = ""
    for run in _nearest(element, _RUN):
        text = "".join((child.text or "") if child.tag == _TEXT else _SPACES.get(child.tag, "") for child in run)
        if not _is_on(run, "w:rPr/w:vanish"):
            source += mark_note(source, text) if _setting(run, "w:rPr/w:vertAlign") == "superscript" else text
    style = styles.get(_setting(element, "w:pPr/w:pStyle") or "", "")
    is_item = _number(element, "w:pPr/w:numPr/w:numId", 0) or re.match("List (Bullet|Number)", style)
    depth = 1 + _number(element, "w:pPr/w:numPr/w:ilvl", 0) if is_item else 0
    if source.strip():
        yield Paragraph(source.strip(), is_heading=style.startswith(("Heading", "Title")), list_depth=depth)


def _grid(table: Element) -> TableGrid:
    rows: list[tuple[list[SpanningCell], bool]] = []
    above: dict[int, str] = {}
    for row in _nearest(table, _ROW):
        skipped = _number(row, "w:trPr/w:gridBefore", 0)
        cells = [SpanningCell("", skipped)] if skipped else []
        for cell in _nearest(row, _CELL):
            column = sum(earlier.columns for earlier in cells)
            if _setting(cell, "w:tcPr/w:vMerge") in (None, "restart") or column not in above:
                above[column] = " ".join(block.source for block in _blocks(cell, {}) if isinstance(block, Paragraph))
            cells.append(SpanningCell(above[column], max(1, _number(cell, "w:tcPr/w:gridSpan", 1))))
        rows.append((cells, _is_on(row, "w:trPr/w:tblHeader")))
    return lay_out(rows)
