"""The report as a PDF and as a workbook."""

import io
from dataclasses import dataclass
from html import escape
from typing import Any

from openpyxl import Workbook

from assure.files import shipped
from assure.report.typesetting import Typesetter
from assure.results.folder import AuditFolder
from assure.results.model import Results

ROLES = ("preparer", "reviewer", "approver")
Box = tuple[int, tuple[float, float, float, float]]


@dataclass(frozen=True)
class FinalPdf:
    content: bytes
    signature_boxes: dict[str, Box]


def render_workbook(results: Results, final: bool = False) -> bytes:
    book, content = Workbook(), io.BytesIO()
    for test in results.tests:
        for name, metric in test.metrics.items():
            book.worksheets[0].append([test.evaluator, name, metric.value, metric.low, metric.high, metric.verdict])
    book.save(content)
    return content.getvalue()


def render_pdf(results: Results, folder: AuditFolder) -> bytes:
    return bytes(_lay_out(results, "Draft").write_pdf())


def render_final_pdf(results: Results, folder: AuditFolder, attachments: dict[str, bytes], self_signed: bool) -> FinalPdf:
    document = _lay_out(results, "Final")
    from weasyprint import Attachment

    files = [Attachment(file_obj=io.BytesIO(data), name=name, relationship="Data") for name, data in attachments.items()]
    boxes: dict[str, Box] = {}
    for index, page in enumerate(document.pages):
        for role in ROLES:
            if anchor := page.anchors.get(f"signature-{role}"):
                left, top, right, bottom = (0.75 * pixels for pixels in anchor)
                boxes[role] = index, (left, 0.75 * page.height - bottom, right, 0.75 * page.height - top)
    return FinalPdf(document.write_pdf(pdf_variant="pdf/a-3u", attachments=files), boxes)


def _lay_out(results: Results, status: str) -> Any:
    rows = "".join(f"<p>{name}: {m.value} {m.verdict}</p>" for test in results.tests for name, m in test.metrics.items())
    boxes = "".join(f'<p>{role}</p><div id="signature-{role}" style="width:110mm;height:22mm"></div>' for role in ROLES)
    html = f"<title>Report</title><h1>{escape(results.plan.title)}</h1><p>{status}</p>{rows}{boxes}"
    return Typesetter([shipped("templates") / "report"]).lay_out(html)
