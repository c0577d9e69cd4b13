"""Opens a PDF and its pages through PDFium, and refuses a file whose pages are not its content."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path

import pypdfium2
from pypdfium2 import raw

from assure.core.errors import InputError, Problem
from assure.core.phrasing import excerpt, some
from assure.documents.limits import MOST_PAGES

LOCK = threading.RLock()
"""PDFium is not thread-safe, even across files."""


@contextmanager
def opened(path: Path) -> Iterator[pypdfium2.PdfDocument]:
    with LOCK:
        try:
            pdf = pypdfium2.PdfDocument(path)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                fix = "Open it with its password and save a copy without one."
                raise InputError(Problem(path, None, "The PDF is encrypted.", fix)) from error
            raise InputError(damaged(path, None)) from error
        with closing(pdf):
            pdf.init_forms()
            if len(pdf) > MOST_PAGES:
                cause = f"It has {len(pdf):,} pages, and the limit is {MOST_PAGES:,}."
                raise InputError(Problem(path, None, cause, "Split it, and put the parts in one subfolder."))
            yield pdf


def damaged(path: Path, place: str | None) -> Problem:
    return Problem(path, place, "It is damaged, or is not a PDF.", "Download or export it again.")


def attachments(pdf: pypdfium2.PdfDocument) -> list[str]:
    return [excerpt(pdf.get_attachment(index).get_name()) for index in range(pdf.count_attachments())]


def refuse_a_mere_cover(path: Path, pdf: pypdfium2.PdfDocument) -> None:
    """The pages of a portfolio or of a dynamic form only ask the reader to open the file in Acrobat."""
    if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
        cause = "It is a dynamic (XFA) form, whose content is not on its pages."
        raise InputError(Problem(path, None, cause, "Open it in Acrobat Reader, print it to a PDF, and use that."))
    if (members := attachments(pdf)) and _is_a_portfolio(pdf):
        cause = f"It is a portfolio: a cover page, with the documents packed inside ({some(members)})."
        fix = f"Save them from your PDF reader's attachments into a subfolder named {path.stem!r}, in its place."
        raise InputError(Problem(path, None, cause, fix))


def _is_a_portfolio(pdf: pypdfium2.PdfDocument) -> bool:
    from pyhanko.pdf_utils.reader import PdfFileReader

    # PDFium does not show the catalogue. Its copy of the file is mended and decrypted, so pyHanko can read it.
    pdf.save(copy := BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
    return "/Collection" in PdfFileReader(copy, strict=False).root
