"""Making signatures: PAdES in the PDF, and a detached one for the workbook."""

from collections.abc import Mapping
from io import BytesIO

from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.pdf_utils.writer import BasePdfFileWriter
from pyhanko.sign import fields
from pyhanko.sign.signers import PdfSignatureMetadata, PdfSigner, Signer
from pyhanko.sign.signers.constants import ESIC_EXTENSION_1
from pyhanko.sign.timestamps import TimeStamper

from assure.report.signature_fields import ROLES, Box
from assure.signing import certificates
from assure.signing.block import signature_block
from assure.signing.validation_data import ValidationData
from assure.signing.waiting import wait_for


def certify(
    pdf: bytes,
    places: Mapping[str, Box],
    signer: Signer,
    timestamper: TimeStamper | None,
    data: ValidationData | None = None,
) -> bytes:
    """Sign as the preparer, and allow no later change but the other roles' signatures."""
    writer = IncrementalPdfFileWriter(BytesIO(pdf))
    # All fields are made now: one added later would break the certification.
    for role in ROLES:
        page, (x1, y1, x2, y2) = places[role]
        box = round(x1), round(y1), round(x2), round(y2)
        spec = fields.SigFieldSpec(role, page, box, readable_field_name=f"Signature of the {role}")
        fields.append_signature_field(writer, spec)
    return _sign(writer, ROLES[0], signer, timestamper, data)


def countersign(
    pdf: bytes, role: str, signer: Signer, timestamper: TimeStamper | None, data: ValidationData | None = None
) -> bytes:
    """Append a signature. Every byte that earlier signers signed stays as it is."""
    return _sign(IncrementalPdfFileWriter(BytesIO(pdf)), role, signer, timestamper, data)


def next_free_role(pdf: bytes) -> str | None:
    free = {name for name, _, _ in fields.enumerate_sig_fields(PdfFileReader(BytesIO(pdf)), filled_status=False)}
    return next((role for role in ROLES if role in free), None)


def sign_detached(content: bytes, signer: Signer, timestamper: TimeStamper | None) -> bytes:
    """A CAdES signature in DER, as `openssl cms` reads it."""
    signature = wait_for(signer.async_sign_general_data(content, "sha256", use_cades=True, timestamper=timestamper))
    return bytes(signature.dump())


def _sign(
    writer: IncrementalPdfFileWriter,
    role: str,
    signer: Signer,
    timestamper: TimeStamper | None,
    data: ValidationData | None,
) -> bytes:
    # Added before the signature and not after it, so that the last signature still covers the whole file.
    if data:
        data.add_to(writer)
    _, _, field = next(fields.enumerate_sig_fields(writer, with_name=role))
    left, bottom, right, top = map(float, field.get_object()["/Rect"])
    metadata = PdfSignatureMetadata(
        field_name=role,
        name=certificates.holder(signer.signing_cert),
        reason=f"Signed as {role}",
        subfilter=fields.SigSeedSubFilter.PADES,
        certify=role == ROLES[0],
        docmdp_permissions=fields.MDPPerm.FILL_FORMS,
    )
    block = signature_block(signer.signing_cert, role, timestamper is not None, right - left, top - bottom)
    signed = BytesIO()
    pdf_signer = _ArchivalSigner(metadata, signer, timestamper=timestamper, stamp_style=block)
    wait_for(pdf_signer.async_sign_pdf(writer, existing_fields_only=True, output=signed))
    return signed.getvalue()


class _ArchivalSigner(PdfSigner):
    """For an EC key pyHanko would relabel the file as PDF 2.0. PDF/A-3 is PDF 1.7, and PAdES allows EC keys in it."""

    def register_extensions(self, pdf_out: BasePdfFileWriter, *, md_algorithm: str) -> None:
        pdf_out.register_extension(ESIC_EXTENSION_1)
