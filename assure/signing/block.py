"""The visible signature block. It is laid out as HTML, so a name in any script gets a font that is then embedded."""

from datetime import UTC, datetime
from io import BytesIO

from asn1crypto.x509 import Certificate
from jinja2 import Template
from pyhanko.pdf_utils.content import PdfContent
from pyhanko.pdf_utils.layout import AxisAlignment, BoxConstraints, SimpleBoxLayoutRule
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.stamp import StaticStampStyle

from assure.core.files import shipped
from assure.report.glyphs import missing_glyphs, spell_out
from assure.report.typesetting import Typesetter
from assure.signing import certificates

_SCALES = (1.0, 0.85, 0.7, 0.55, 0.4)


def signature_block(
    certificate: Certificate, role: str, timestamped: bool, width: float, height: float
) -> StaticStampStyle:
    templates = shipped("templates")
    template = Template((templates / "signing" / "block.html").read_text("utf-8"), autoescape=True)
    typesetter = Typesetter([templates / "report"])
    facts = {
        "holder": certificates.holder(certificate),
        "issuer": None if certificates.is_self_signed(certificate) else certificates.issuer(certificate),
        "fingerprint": certificates.fingerprint(certificate),
        "role": role,
        "time": certificates.in_utc(datetime.now(UTC)),
        "timestamped": timestamped,
    }
    # Long names are set smaller, never cut off.
    for scale in _SCALES:
        html = template.render(facts, width=width, height=height, scale=scale)
        undrawn = missing_glyphs(html, typesetter, head=html.partition("<body>")[0])
        block = typesetter.lay_out(spell_out(html, undrawn))
        if len(block.pages) == 1:
            break
    return StaticStampStyle(
        background=_Page(block.write_pdf(pdf_variant="pdf/a-3u"), BoxConstraints(width, height)),
        background_layout=SimpleBoxLayoutRule(AxisAlignment.ALIGN_MIN, AxisAlignment.ALIGN_MIN),
        border_width=0,
    )


class _Page(PdfContent):
    """A PDF's first page as content for another. pyHanko's own class reads only from disk."""

    def __init__(self, pdf: bytes, box: BoxConstraints) -> None:
        super().__init__(box=box)
        self._pdf = pdf

    def render(self) -> bytes:
        self.resources.xobject["/Block"] = self._ensure_writer.import_page_as_xobject(PdfFileReader(BytesIO(self._pdf)))
        return b"/Block Do"
