"""Opens a workbook as the zip file of XML parts that it is, so that a change to one part leaves the others alone."""

import io
import posixpath
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, is_zipfile

from lxml import etree
from openpyxl.packaging.relationship import Relationship, get_dependents
from openpyxl.xml.constants import ARC_CONTENT_TYPES, ARC_ROOT_RELS, REL_NS, SHEET_MAIN_NS, WORKSHEET_TYPE

from assure.core.errors import InputError, Problem


class WorkbookParts:
    def __init__(self, path: Path, archive: ZipFile) -> None:
        self.path, self._archive, self._changed = path, archive, dict[str, etree._Element]()
        links = {link.Type: link.target for link in self._links(ARC_ROOT_RELS)}
        # Strict workbooks name their links otherwise, and an .ods file has none.
        if f"{REL_NS}/officeDocument" not in links:
            raise _of_another_format(path)
        if any(kind.endswith("/digital-signature/origin") for kind in links):
            cause = "It is digitally signed, and any change would break the signature."
            raise InputError(Problem(path, None, cause, "Work on a copy without the signature."))
        self.workbook: str = links[f"{REL_NS}/officeDocument"]
        targets = {link.Id: link.target for link in self._links(_links_of(self.workbook))}
        sheets = self.read(self.workbook).iterfind("{*}sheets/{*}sheet")
        self.tabs: dict[str, str] = {tab.attrib["name"]: targets.get(tab.get(f"{{{REL_NS}}}id"), "") for tab in sheets}

    def read(self, part: str) -> etree._Element:
        if part in self._changed:
            return self._changed[part]
        return etree.fromstring(self._archive.read(part), etree.XMLParser(resolve_entities=False, huge_tree=True))

    def edit(self, part: str) -> etree._Element:
        """Return a part, whose changes `to_bytes` will have."""
        return self._changed.setdefault(part, self.read(part))

    def tables_of(self, title: str) -> list[str]:
        return [link.target for link in self._links(_links_of(self.tabs[title])) if link.Type.endswith("/table")]

    def add_tab(self, title: str, widths: Mapping[int, int]) -> None:
        """Add an empty tab after the others, with its first row frozen."""
        if title.casefold() in map(str.casefold, self.tabs):
            raise InputError(Problem(self.path, f"sheet {title}", "The tab is in another layout.", "Rename it."))
        links, sheets = self.edit(_links_of(self.workbook)), next(self.edit(self.workbook).iter("{*}sheets"))
        taken = {name.casefold() for name in (*self._archive.namelist(), *(link.get("Id", "") for link in links))}
        names = (
            (f"{posixpath.dirname(self.workbook)}/worksheets/sheet{n}.xml".lstrip("/"), f"rId{n}") for n in count(1)
        )
        part, link = next(pair for pair in names if taken.isdisjoint(map(str.casefold, pair)))
        child(self.edit(ARC_CONTENT_TYPES), "Override", PartName=f"/{part}", ContentType=WORKSHEET_TYPE)
        child(links, "Relationship", Id=link, Type=f"{REL_NS}/worksheet", Target=f"/{part}")
        number = max(int(sheet.attrib["sheetId"]) for sheet in sheets) + 1
        child(sheets, "sheet", name=title, sheetId=str(number)).set(f"{{{REL_NS}}}id", link)
        self.tabs[title], self._changed[part] = part, _empty_tab(widths)

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        with ZipFile(buffer, "w", ZIP_DEFLATED) as new:
            for name in dict.fromkeys([*self._archive.namelist(), *self._changed]):
                new.writestr(
                    name, _serialised(self._changed[name]) if name in self._changed else self._archive.read(name)
                )
        return buffer.getvalue()

    def _links(self, index: str) -> list[Relationship]:
        return list(get_dependents(self._archive, index)) if index in self._archive.namelist() else []


@contextmanager
def open_parts(path: Path) -> Iterator[WorkbookParts]:
    """Raises `InputError` for a workbook that a change would not leave whole."""
    if not is_zipfile(path):
        raise _of_another_format(path)
    with ZipFile(path) as archive:
        yield WorkbookParts(path, archive)


def child(parent: etree._Element, name: str, /, **attributes: str) -> etree._Element:
    return etree.SubElement(parent, f"{{{etree.QName(parent).namespace}}}{name}", attributes)


def _links_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _empty_tab(widths: Mapping[int, int]) -> etree._Element:
    tab = etree.fromstring(f'<worksheet xmlns="{SHEET_MAIN_NS}"/>')
    view = child(child(tab, "sheetViews"), "sheetView", workbookViewId="0")
    child(view, "pane", ySplit="1", topLeftCell="A2", activePane="bottomLeft", state="frozen")
    columns = child(tab, "cols")
    for column, width in sorted(widths.items()):
        child(columns, "col", min=str(column), max=str(column), width=str(width), customWidth="1")
    child(tab, "sheetData")
    return tab


def _serialised(root: etree._Element) -> bytes:
    return bytes(etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True))


def _of_another_format(path: Path) -> InputError:
    cause = "A workbook in this format can be read, but not changed."
    return InputError(
        Problem(path, None, cause, "Save it as an ordinary Excel workbook (.xlsx), and name that in the plan.")
    )
