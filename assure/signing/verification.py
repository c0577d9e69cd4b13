"""Verifying a report: its signatures, then what they sign."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from asn1crypto.x509 import Certificate
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.validation import EmbeddedPdfSignature

from assure.core.checks import Fact
from assure.results.folder import AuditFolder
from assure.signing.contents import RESULTS, check_attachments, check_inputs, read_attachments
from assure.signing.facts import Verification
from assure.signing.recomputation import check_metrics
from assure.signing.revocation_lists import RevocationList
from assure.signing.roles import roles_fact, shared_roles, signers_of
from assure.signing.signatures import check_signature
from assure.signing.validation_data import ValidationData


def verify_report(
    pdf: bytes,
    trust: Sequence[Certificate],
    folder: AuditFolder | None = None,
    inputs: Path | None = None,
    crls: Sequence[RevocationList] = (),
) -> Verification:
    """Establish every fact that can be. Whatever is wrong with the PDF is a failed fact, never an exception."""
    found = Verification()
    try:
        reader = PdfFileReader(BytesIO(pdf))
        embedded = reader.embedded_regular_signatures
        if not embedded:
            return Verification(facts=[Fact("Signed", "failed", "The PDF is not signed.")])
        held = ValidationData.read(reader)
        data = ValidationData(held.certificates, [*crls, *held.lists])
        for signature in embedded:
            found.signatures.append(check_signature(signature, trust, data, last=signature is embedded[-1]))
        if all(fact.outcome == "passed" for fact in found.signatures[0].facts if fact.name == "Intact"):
            found.facts.extend(_check_contents(embedded[0], folder, inputs))
        if len(embedded) > 1:
            found.shared_roles.extend(shared_roles(signers_of(reader)))
            found.facts.append(roles_fact(found.shared_roles))
    except Exception as error:  # A damaged file can break the parser anywhere.
        cause = f"The PDF, a signature or an attachment is damaged ({type(error).__name__}: {str(error)[:200]!r})."
        found.facts.append(Fact("Readable", "failed", cause))
    return found


def _check_contents(first: EmbeddedPdfSignature, folder: AuditFolder | None, inputs: Path | None) -> Iterator[Fact]:
    attached = read_attachments(first)
    yield check_attachments(attached, first, folder)
    if RESULTS in attached:
        yield check_metrics(attached[RESULTS])
        if inputs:
            yield check_inputs(attached[RESULTS], inputs)
