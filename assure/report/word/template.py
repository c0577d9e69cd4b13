"""The empty document that the draft is written into: the firm's own, or a plain one."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import docx
from docx.document import Document
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.oxml.ns import nsdecls, qn
from docx.parts.numbering import NumberingPart
from docx.shared import Mm, Pt

from assure.core.errors import AssureError, InputError, Problem
from assure.documents.word.package import open_package
from assure.report.branding import MAX_BYTES
from assure.report.word.markup import w

_TEMPLATE_TYPE = CONTENT_TYPE.WML_DOCUMENT_MAIN.replace(".document.", ".template.")
_PART_OF_THE_LOOK = {"styles", "settings", "fontTable", "theme", "numbering", "customXml", "glossaryDocument"}
_FIX = "Name a .docx or .dotx file, saved by Word as a Word Document or a Word Template."


def plain_document() -> Document:
    """An A4 page with no styles but the default ones, so that `Styles` adds its own."""
    document = _emptied(docx.Document())
    for style in [style for style in document.styles if not style.element.default]:
        style.delete()
    for unused in [*document.part.numbering_part.element, *document.settings.element.xpath("w:compat/*")]:
        unused.getparent().remove(unused)
    mode = w("compatSetting", name="compatibilityMode", uri="http://schemas.microsoft.com/office/word", val=15)
    document.settings.element.find(qn("w:compat")).append(mode)
    normal, section = document.styles["Normal"], document.sections[0]
    normal.font.name, normal.font.size = "Calibri", Pt(10)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(6), 1.1
    normal.element.rPr.append(w("lang", val="en-GB"))
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = section.bottom_margin = Mm(20)
    return document


def firms_document(path: Path) -> Document:
    """Keep the styles, and the last section's page, headers and footers. All of the body goes."""
    if not path.is_file():
        raise InputError(Problem(path, None, "There is no such file.", _FIX))
    if path.stat().st_size > MAX_BYTES:
        raise InputError(Problem(path, None, f"It is larger than {MAX_BYTES // 1_000_000} MB.", _FIX))
    open_package(path)  # It refuses what is damaged, encrypted, or too large once unpacked.
    with blaming(path):
        document = _emptied(docx.Document(_as_document(path)))
        # Google Docs writes fractions of a twip, which python-docx refuses.
        for size in document.element.xpath(".//w:pgSz | .//w:pgMar"):
            size.attrib.update({name: value.partition(".")[0] for name, value in size.items()})
        return document


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Any part of a template can be at fault, and python-docx reads each only when it is used."""
    try:
        yield
    except (AssureError, OSError):
        raise
    except Exception as error:
        cause = "It cannot serve as a template: it has macros, is in Strict Open XML, or is damaged."
        raise InputError(Problem(path, None, cause, _FIX)) from error


def text_width(document: Document) -> float:
    """In points. A template that states no page has Word's own."""
    section = document.sections[0]
    margins = (Pt(72) if side is None else side for side in (section.left_margin, section.right_margin))
    return ((section.page_width or Pt(612)) - sum(margins)) / Pt(1)


def _as_document(path: Path) -> BytesIO:
    """A .dotx differs from a .docx in one word, and python-docx opens only the latter."""
    with ZipFile(path) as original, ZipFile(copy := BytesIO(), "w") as changed:
        for name in original.namelist():
            content = original.read(name)
            if name == "[Content_Types].xml":
                content = content.replace(_TEMPLATE_TYPE.encode(), CONTENT_TYPE.WML_DOCUMENT_MAIN.encode())
            changed.writestr(name, content)
    return copy


def _emptied(document: Document) -> Document:
    """The template may be an earlier client's report, so its pictures, comments and footnotes go with its text."""
    body, part = document.element.body, document.part
    last = body.get_or_add_sectPr()
    # A section that names no header or footer has that of the section before.
    inherited = {
        (reference.tag, reference.get(qn("w:type"))): reference
        for reference in body.xpath(".//w:sectPr/w:headerReference | .//w:sectPr/w:footerReference")
    }
    own = last.xpath("w:headerReference | w:footerReference")
    last[:] = [*map(deepcopy, inherited.values()), *(each for each in last if each not in own)]
    body[:] = [last]
    in_use = set(last.xpath(".//@r:id"))
    for name, link in list(part.rels.items()):
        if name not in in_use and link.reltype.rpartition("/")[2] not in _PART_OF_THE_LOOK:
            del part.rels[name]
    for name, link in list(part.package.rels.items()):
        if link.reltype not in (RELATIONSHIP_TYPE.OFFICE_DOCUMENT, RELATIONSHIP_TYPE.CUSTOM_PROPERTIES):
            del part.package.rels[name]
    for setting in document.settings.element.xpath("w:footnotePr | w:endnotePr"):
        setting.getparent().remove(setting)
    if not any(link.reltype == RELATIONSHIP_TYPE.NUMBERING for link in part.rels.values()):
        empty = f"<w:numbering {nsdecls('w')}/>".encode()
        lists = NumberingPart.load(PackURI("/word/numbering.xml"), CONTENT_TYPE.WML_NUMBERING, empty, part.package)
        part.relate_to(lists, RELATIONSHIP_TYPE.NUMBERING)
    return document
