"""The report as a PDF: the draft, and the final one for signing."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from assure.report.pages import Pages
from assure.report.signature_fields import ROLES, Box
from assure.report.typesetting import POINTS_PER_PIXEL, require_pango
from assure.results.folder import AuditFolder
from assure.results.model import Results


@dataclass(frozen=True)
class FinalPdf:
    content: bytes
    signature_boxes: dict[str, Box]


def render_pdf(results: Results, folder: AuditFolder) -> bytes:
    """The draft."""
    return Pages(results, folder).write()[0]


def render_final_pdf(
    results: Results, folder: AuditFolder, attachments: dict[str, bytes], self_signed: bool
) -> FinalPdf:
    """PDF/A-3u with its attachments, ready to be signed."""
    require_pango()
    from weasyprint import Attachment

    files = [
        Attachment(file_obj=io.BytesIO(content), name=name, description=name, relationship="Data")
        for name, content in attachments.items()
    ]
    content, pages = Pages(results, folder, True, self_signed).write(pdf_variant="pdf/a-3u", attachments=files)
    return FinalPdf(content, dict(_signature_boxes(pages)))


def _signature_boxes(pages: list[Any]) -> Iterator[tuple[str, Box]]:
    for index, page in enumerate(pages):
        for role in ROLES:
            if anchor := page.anchors.get(f"signature-{role}"):
                left, top, right, bottom, height = (POINTS_PER_PIXEL * pixels for pixels in (*anchor, page.height))
                yield role, (index, (left, height - bottom, right, height - top))
