"""The certificates and revocation lists that a report carries, so that it can be checked in years to come."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO

from asn1crypto import cms
from asn1crypto.x509 import Certificate
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.general import extract_certificate_info
from pyhanko.sign.signers import Signer
from pyhanko.sign.signers.pdf_cms import select_suitable_signing_md
from pyhanko.sign.timestamps import TimeStamper
from pyhanko.sign.validation import DocumentSecurityStore
from pyhanko.sign.validation.generic_cms import extract_tst_data_iter

from assure.core.errors import InputError, Problem
from assure.signing.certificates import holder, issuer, printable
from assure.signing.chains import certificates_in, extended, is_issued_by, is_root
from assure.signing.facts import VerificationError
from assure.signing.revocation import Standing, standings, voids_timestamp
from assure.signing.revocation_lists import RevocationList
from assure.signing.waiting import wait_for


@dataclass(frozen=True)
class ValidationData:
    certificates: Sequence[Certificate] = ()
    lists: Sequence[RevocationList] = ()

    @classmethod
    def read(cls, reader: PdfFileReader) -> "ValidationData":
        """What the PDF holds. None of it is trusted for being there."""
        if "/DSS" not in reader.root:
            return cls()
        store = DocumentSecurityStore.read_dss(reader)
        return cls(list(store.load_certs()), [RevocationList(stream.get_object().data) for stream in store.crls])

    def add_to(self, writer: IncrementalPdfFileWriter) -> None:
        crls = [crl.asn1 for crl in self.lists]
        DocumentSecurityStore.supply_dss_in_writer(writer, None, certs=self.certificates, crls=crls)


def prepare_signature(
    signer: Signer,
    given: Sequence[RevocationList],
    timestamper: TimeStamper | None,
    embed: bool,
    on_warning: Callable[[str], None],
    signed_pdf: bytes | None,
) -> ValidationData | None:
    """Stop if this signer or an earlier one is revoked. With `embed`, return what the signature is to carry."""
    reader = PdfFileReader(BytesIO(signed_pdf)) if signed_pdf else None
    held = ValidationData.read(reader) if reader else ValidationData()
    lists, now = [*given, *held.lists], datetime.now(UTC)
    if not (lists or embed):
        return None
    known = [*signer.cert_registry, *held.certificates]
    own = standings(extended([signer.signing_cert], known), lists, now)
    _require_good_standing(own, asked=bool(given), embed=embed)
    chains = [own, *(_earlier_chains(reader, known, lists, now) if reader else ())]
    if not embed:
        return None
    if timestamper:
        # pyHanko asks for this very timestamp to learn its size, so it costs no further request.
        token = wait_for(timestamper.async_dummy_response(select_suitable_signing_md(own[0].certificate.public_key)))
        chains.append(standings(_chain_of(token["content"], known), lists, now))
        _check_timestamp_server(chains[-1], now, on_warning)
    else:
        on_warning("With no timestamp, the embedded revocation lists count only until they go out of date.")
    certificates = [each.certificate for chain in chains for each in chain]
    return ValidationData(
        certificates, [crl for crl in given if any(is_issued_by(crl.asn1, by) for by in certificates)]
    )


def _require_good_standing(own: Sequence[Standing], asked: bool, embed: bool) -> None:
    if revoked := [each for each in own if each.revoked]:
        raise _refusal(f"{revoked[0]}", "Sign with a certificate that is still in force.")
    top = own[-1].certificate
    if not is_root(top) and (embed or (asked and len(own) == 1)):
        cause = f"The key does not come with the certificate of {issuer(top)}, which issued that of {holder(top)}."
        raise _refusal(cause, "Name it with --chain.")
    for each in own:
        needed = embed or each.has_unusable_file or (asked and each is own[0])
        if needed and each.is_unknown and not is_root(each.certificate):
            raise _refusal(str(each), _how_to_get_the_list(each.certificate))


def _refusal(cause: str, fix: str) -> InputError:
    return InputError(Problem("The signer's certificate", None, f"{cause} Nothing was signed.", fix))


def _how_to_get_the_list(certificate: Certificate) -> str:
    addresses = [printable(point.url) for point in certificate.crl_distribution_points if point.url]
    where = f" Its certificates say that it is at {addresses[0]}" if addresses else ""
    return f"Name the current revocation list of {issuer(certificate)} with --crl.{where}"


def _earlier_chains(
    reader: PdfFileReader, known: Sequence[Certificate], lists: Sequence[RevocationList], now: datetime
) -> Iterator[list[Standing]]:
    """Whom to trust is the reader's choice, so a timestamp is taken at its word here."""
    for signature in reader.embedded_regular_signatures:
        tokens = list(extract_tst_data_iter(signature.signer_info, signed=False))
        stamped = min(
            (token["encap_content_info"]["content"].parsed["gen_time"].native for token in tokens), default=None
        )
        chain = standings(_chain_of(signature.signed_data, known), lists, now, stamped)
        if revoked := [each for each in chain if each.is_revoked_at(stamped)]:
            complaint = f"The signature of {holder(signature.signer_cert)} fails verification, so nothing was signed."
            raise VerificationError(f"{complaint}\n  {revoked[0]} No timestamp shows that it signed before then.")
        yield chain
        yield from (standings(_chain_of(token, known), lists, now) for token in tokens)


def _chain_of(signed_data: cms.SignedData, known: Sequence[Certificate]) -> list[Certificate]:
    return extended([extract_certificate_info(signed_data).signer_cert], [*certificates_in(signed_data), *known])


def _check_timestamp_server(server: Sequence[Standing], now: datetime, on_warning: Callable[[str], None]) -> None:
    if revoked := voids_timestamp(server, now):
        raise InputError(Problem("The timestamp server", None, f"{revoked} Nothing was signed.", "Use another server."))
    for each in server:
        if each.is_unknown and not is_root(each.certificate):
            fix = _how_to_get_the_list(each.certificate)
            on_warning(f"The validation data will lack a revocation list for the timestamp server. {each} {fix}")
