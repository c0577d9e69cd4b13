"""Checking signatures, offline."""

from collections.abc import Sequence
from datetime import UTC, datetime

from asn1crypto import cms
from asn1crypto.x509 import Certificate
from pyhanko.sign.diff_analysis import ModificationLevel
from pyhanko.sign.validation import (
    EmbeddedPdfSignature,
    PdfSignatureStatus,
    SignatureCoverageLevel,
    async_validate_detached_cms,
    async_validate_pdf_signature,
)
from pyhanko.sign.validation.generic_cms import extract_tst_data_iter
from pyhanko.sign.validation.settings import KeyUsageConstraints
from pyhanko_certvalidator import ValidationContext
from pyhanko_certvalidator.path import ValidationPath

from assure.core.checks import Fact
from assure.signing import certificates, revocation
from assure.signing.certificates import in_utc
from assure.signing.chains import certificates_in, extended
from assure.signing.facts import Signature
from assure.signing.validation_data import ValidationData
from assure.signing.waiting import wait_for

TRUSTED = "Trusted"
# `unfit_to_sign` decides this: pyHanko's default refuses the many certificates that state no uses.
_ANY_USE = KeyUsageConstraints(key_usage=())


def check_signature(
    embedded: EmbeddedPdfSignature, trust: Sequence[Certificate], data: ValidationData, last: bool
) -> Signature:
    signed_at, now = _signing_time(embedded), datetime.now(UTC)
    # Certificates are judged as they stood at signing, so that a report outlives them.
    context = ValidationContext(
        trust_roots=trust, other_certs=data.certificates, moment=min(signed_at, now), allow_fetching=False
    )
    status = wait_for(async_validate_pdf_signature(embedded, context, key_usage_settings=_ANY_USE))
    facts = [_intact(status, embedded), _covers_file(status, last)]
    if status.intact and status.valid:
        known = [*trust, *data.certificates, *certificates_in(embedded.signed_data)]
        for token in extract_tst_data_iter(embedded.signer_info, signed=False):
            known += certificates_in(token)
        at_hand = ValidationData(known, data.lists)
        time, proven = _time(status, signed_at, at_hand, now)
        trusted = _trusted(status, signed_at, trust, proven)
        facts += [trusted, _revocation(status, trusted, at_hand, now, proven), time]
    certificate = status.signing_cert
    role = certificates.printable(embedded.field_name)
    return Signature(role, certificates.holder(certificate), certificates.fingerprint(certificate), signed_at, facts)


def signs(detached: bytes, content: bytes, signer: Certificate) -> bool:
    """Whether a `.p7s` is that signer's signature of the content."""
    try:
        signed_data = cms.ContentInfo.load(detached, strict=True)["content"]
        status = wait_for(async_validate_detached_cms(content, signed_data, ValidationContext(trust_roots=[])))
    except Exception:  # A damaged file can break the parser anywhere.
        return False
    return status.intact and status.valid and status.signing_cert.sha256 == signer.sha256


def _signing_time(embedded: EmbeddedPdfSignature) -> datetime:
    for token in extract_tst_data_iter(embedded.signer_info, signed=False):
        stamped: datetime = token["encap_content_info"]["content"].parsed["gen_time"].native
        return stamped
    return (embedded.self_reported_timestamp or datetime.now(UTC)).astimezone(UTC)


def _intact(status: PdfSignatureStatus, embedded: EmbeddedPdfSignature) -> Fact:
    if not status.intact:
        return Fact("Intact", "failed", "The file was changed after it was signed.")
    if not (status.valid and _is_well_wrapped(embedded)):
        return Fact("Intact", "failed", "The signature is damaged, or was not made with this certificate's key.")
    return Fact("Intact", "passed", "What was signed has not changed.")


def _is_well_wrapped(embedded: EmbeddedPdfSignature) -> bool:
    """A signature cannot sign its own wrapping or the spare room after it, so damage there is looked for apart."""
    spare_room = embedded.pkcs7_content[len(cms.ContentInfo.load(embedded.pkcs7_content).dump()) :]
    signed, signer = embedded.signed_data, embedded.signer_info
    return (
        not any(spare_room)
        and {signed["version"].native, signer["version"].native} <= {"v1", "v3"}
        and signer["digest_algorithm"].native in signed["digest_algorithms"].native
    )


def _covers_file(status: PdfSignatureStatus, last: bool) -> Fact:
    name = "Covers the whole file"
    if status.coverage == SignatureCoverageLevel.ENTIRE_FILE:
        return Fact(name, "passed", "Nothing was added afterwards.")
    if last:
        return Fact(name, "failed", "Something was added to the file after this signature, or left out of it.")
    if status.docmdp_ok and status.modification_level == ModificationLevel.FORM_FILLING:
        return Fact(name, "passed", "Only the later signatures were added.")
    return Fact(name, "failed", "Something other than a signature was added or redrawn after this one.")


def _trusted(
    status: PdfSignatureStatus, signed_at: datetime, trust: Sequence[Certificate], proven: datetime | None
) -> Fact:
    certificate = status.signing_cert
    if cause := certificates.unfit_to_sign(certificate, signed_at) or _why_untrusted(status, trust):
        return Fact(TRUSTED, "failed", f"The signer is not trusted. {cause}")
    if certificates.is_self_signed(certificate):
        basis = "You trust this certificate. It is self-signed, so no third party vouches for the name."
    else:
        basis = f"Issued by {certificates.issuer(certificate)}, and covered by a certificate that you trust."
    if certificate.not_valid_after >= datetime.now(UTC):
        return Fact(TRUSTED, "passed", basis)
    expired = f"{basis} It expired at {in_utc(certificate.not_valid_after)}"
    if proven:
        return Fact(TRUSTED, "passed", f"{expired}, after the trusted timestamp.")
    return Fact(TRUSTED, "noted", f"{expired}, and no trusted timestamp proves that it was used before then.")


def _why_untrusted(status: PdfSignatureStatus, trust: Sequence[Certificate]) -> str | None:
    if not trust:
        return "Name the signer's certificate, or its issuer's, with --trust."
    if status.validation_path is None:
        return "No certificate named with --trust is this one, or leads to it by a sound chain."
    if not status.trusted:
        return f"The certificate's chain or its algorithms are unacceptable ({status.trust_problem_indic})."
    anchor = status.validation_path[0]
    if anchor.public_key.sha256 != status.signing_cert.public_key.sha256 and not certificates.may_issue(anchor):
        return f"The certificate was issued by {certificates.holder(anchor)}, who is not an authority."
    return None


def _revocation(
    status: PdfSignatureStatus, trusted: Fact, at_hand: ValidationData, now: datetime, proven: datetime | None
) -> Fact:
    if not at_hand.lists:
        return revocation.unchecked(status.signing_cert)
    # Anyone can make an authority, and a list from it.
    if trusted.outcome == "failed" or status.validation_path is None:
        return Fact(revocation.REVOCATION, "noted", "Not checked, since the signer is not trusted.")
    path = status.validation_path
    found = revocation.standings(_chain(path, at_hand), at_hand.lists, now, proven)
    return revocation.conclude(found, path.pkix_len, proven, asked=any(crl.file for crl in at_hand.lists))


def _time(
    status: PdfSignatureStatus, signed_at: datetime, at_hand: ValidationData, now: datetime
) -> tuple[Fact, datetime | None]:
    """The fact, and the time of signing if a timestamp proves it."""
    stamp = status.timestamp_validity
    if stamp is None:
        return Fact("Time", "noted", f"{in_utc(signed_at)} by the signer's own clock. There is no timestamp."), None
    if not (stamp.intact and stamp.valid):
        return Fact("Time", "failed", "The timestamp is damaged, or belongs to another signature."), None
    stamped = f"{in_utc(stamp.timestamp)}, timestamped by {certificates.holder(stamp.signing_cert)}"
    # Being trusted to sign is not being trusted to vouch for the time.
    if stamp.validation_path is None or not (stamp.trusted and certificates.may_timestamp(stamp.signing_cert)):
        return Fact("Time", "noted", f"{stamped}, which --trust does not cover."), None
    server = revocation.standings(_chain(stamp.validation_path, at_hand), at_hand.lists, now) if at_hand.lists else []
    if revoked := revocation.voids_timestamp(server, stamp.timestamp):
        return Fact("Time", "noted", f"{stamped}, which proves nothing. {revoked}"), None
    return Fact("Time", "passed", f"{stamped}."), stamp.timestamp


def _chain(path: ValidationPath, at_hand: ValidationData) -> list[Certificate]:
    """From the holder to the trusted certificate, and on to its issuers, whose lists can revoke it."""
    return extended(reversed(list(path.iter_certs(include_root=True))), at_hand.certificates)
