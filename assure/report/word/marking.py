"""Saying, on every page and in the file's properties, that the Word draft is not the signed record."""

from datetime import UTC, datetime

from docx.document import Document

from assure.report.glyphs import spell_out
from assure.report.word.blocks import Look, Paragraph, Span
from assure.report.word.markup import Element, field_end, field_start, w
from assure.report.word.styles import Styles
from assure.report.wording import clip
from assure.results.model import Results

MARK = "DRAFT: not the signed record"
NOT_IN_XML = "\ufffe\uffff"
_RED = "9C2A23"


def opening_notice(detail: str) -> Paragraph:
    """It stands in the body, so it goes along when the text is pasted under another header."""
    rest = f" This Word copy can be edited, and no signature covers it. {detail}"
    return Paragraph(parts=[Span(f"{MARK}.", Look(bold=True, colour=_RED)), Span(rest, Look(colour=_RED))])


def mark_pages(document: Document, styles: Styles, results: Results) -> None:
    """Add a line to each header that a page can have. What the firm has there stays."""
    section = document.sections[0]
    for header in (section.header, section.first_page_header, section.even_page_header):
        is_new = header.is_linked_to_previous
        paragraph = header.paragraphs[0] if is_new else header.add_paragraph()
        look = w("rPr", w("b"), w("vanish", val=0), w("color", val=_RED))
        _fill(paragraph, styles.id("Header"), w("r", look, w("t", text=f"{MARK}  ·  Report {results.id}")))


def number_pages(document: Document, styles: Styles) -> None:
    page, pages = ([*field_start(name), w("r", w("t", text="1")), field_end()] for name in ("PAGE", "NUMPAGES"))
    runs = w("r", w("t", text="Page ")), *page, w("r", w("t", text=" of ")), *pages
    _fill(document.sections[0].footer.paragraphs[0], styles.id("Footer"), *runs)


def mark_properties(document: Document, results: Results) -> None:
    properties = document.core_properties
    properties.title = _property(f"{MARK}. {results.plan.title}")
    properties.subject = properties.comments = properties.content_status = MARK
    properties.author = _property(results.plan.firm.name or "")
    properties.identifier, properties.last_modified_by = _property(results.id), "assure"
    properties.created = properties.modified = datetime.now(UTC)


def _property(text: str) -> str:
    return clip(spell_out(text, NOT_IN_XML), 250)


def _fill(paragraph: Element, style_id: str, *runs: Element) -> None:
    made = paragraph.add_run().element.getparent()
    made[:] = [w("pPr", w("pStyle", val=style_id), w("spacing", after=120), w("jc", val="center")), *runs]
