"""Says what can be read of a PDF, and what cannot."""

from collections.abc import Iterator
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.core.progress import OnProgress, silent
from assure.core.provenance import DocumentRecord
from assure.documents.passages import pages_named
from assure.documents.pdf.forms import filled_page
from assure.documents.pdf.ocr.extra import HOW_TO_INSTALL, engine_name
from assure.documents.pdf.opening import opened
from assure.documents.pdf.survey import survey
from assure.documents.pdf.words import scanned


def inspect_pdf(path: Path, record: DocumentRecord) -> DocumentRecord:
    """OCR is slow, so it goes no further here than to find that a file with no text can be read."""
    found = survey(path)
    record.pages, record.attachments = len(found.pages), found.attachments
    record.scanned_pages, record.pages_without_text = found.scans, sorted(found.scans + found.numbers("blank"))
    if engine_name():
        record.scanned_pages = found.for_ocr
    record.hidden_words = sum(page.hidden_words for page in found.pages)
    record.pages_with_hidden_words = [number for number, page in enumerate(found.pages, 1) if page.hidden_words]
    if len(record.pages_without_text) < record.pages:
        return record
    if found.scans and not engine_name():
        cause = "No page has text that can be read: it is probably scanned."
        raise InputError(Problem(path, pages_named(found.scans), cause, HOW_TO_INSTALL))
    if not any(pages_read_by_ocr(path)):
        cause = "No page has text that can be read: it is blank, or was scanned too poorly."
        cause = "All of its text is hidden from a reader." if record.hidden_words and not found.scans else cause
        raise InputError(Problem(path, None, cause, "Use the original, or scan it again at 200 dpi or more."))
    return record


def pages_read_by_ocr(path: Path, on_progress: OnProgress = silent) -> Iterator[int]:
    found = survey(path)
    for done, number in enumerate(scans := found.for_ocr):
        on_progress(f"Reading the scanned pages of {path.name}", done, len(scans))
        # Opened for each page, so that other threads get their turn with PDFium.
        with opened(path) as pdf, filled_page(pdf, number - 1) as page:
            scan = scanned(page, found.pages[number - 1])
        if scan:
            yield number
