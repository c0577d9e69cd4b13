"""Reading certificate revocation lists (CRLs), and what one list says of one certificate. See RFC 5280, section 5."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from asn1crypto import pem
from asn1crypto.crl import CertificateList
from asn1crypto.x509 import Certificate, GeneralName
from cryptography import x509

from assure.core.errors import InputError, Problem

_LARGEST_FILE = 100_000_000
_UNDERSTOOD = {"issuing_distribution_point", "delta_crl_indicator", "crl_number", "authority_key_identifier"}


@dataclass(frozen=True)
class Entry:
    since: datetime
    """The date of revocation, or the earlier one from which the issuer holds the key to be unsafe."""
    reason: x509.ReasonFlags | None


class RevocationList:
    """Nothing here shows that the list is its issuer's: `chains.is_issued_by` does."""

    def __init__(self, der: bytes, file: Path | None = None) -> None:
        self.file = file
        """None for a list that is embedded in the report."""
        # pyHanko takes asn1crypto's form, which is too slow for searching a long list.
        self.asn1 = CertificateList.load(der, strict=True)
        self._parsed = x509.load_der_x509_crl(der)
        self.issued_at = self._parsed.last_update_utc
        self.due_at = self._parsed.next_update_utc or self.issued_at
        self._issuer = self.asn1.issuer.hashable
        self._scope = self.asn1.issuing_distribution_point_value

    def __str__(self) -> str:
        return self.file.name if self.file else "the embedded list"

    def names_the_issuer_of(self, certificate: Certificate) -> bool:
        return bool(self._issuer == certificate.issuer.hashable)

    def entry(self, certificate: Certificate) -> Entry | None:
        if self._scope and self._scope["indirect_crl"].native:  # Its serial numbers may be other issuers'.
            return None
        serial = certificate.serial_number
        found = next((entry for entry in self._parsed if entry.serial_number == serial), None)
        if found is None:
            return None
        details = [extension.value for extension in found.extensions]
        unsafe_from = [each.invalidity_date_utc for each in details if isinstance(each, x509.InvalidityDate)]
        reason = next((each.reason for each in details if isinstance(each, x509.CRLReason)), None)
        return Entry(min([found.revocation_date_utc, *unsafe_from]), reason)

    def why_silent_on(self, certificate: Certificate) -> str | None:
        """Why the certificate could be revoked and yet be absent from this list, if it could."""
        if self.asn1.delta_crl_indicator_value is not None:
            return "is a delta list, which holds only the latest changes"
        if self.asn1.critical_extensions - _UNDERSTOOD or (self._scope and self._scope["indirect_crl"].native):
            return "is of a kind that is not supported"
        if self._scope and not self._has_in_scope(certificate):
            return "covers only other certificates, or only some reasons for revoking"
        if self.issued_at > certificate.not_valid_after:
            return "was issued after the certificate expired, when issuers stop listing it"
        return None

    def _has_in_scope(self, certificate: Certificate) -> bool:
        others_only = "only_contains_user_certs" if certificate.ca else "only_contains_ca_certs"
        if any(
            self._scope[flag].native for flag in (others_only, "only_contains_attribute_certs", "only_some_reasons")
        ):
            return False
        point = self._scope["distribution_point"]
        if not point:
            return True
        names = [GeneralName("directory_name", certificate.issuer)]
        for own in certificate.crl_distribution_points_value or ():
            if own["distribution_point"] and own["distribution_point"].name == "full_name" and not own["reasons"]:
                names.extend(own["distribution_point"].chosen)
        return point.name == "full_name" and any(name in names for name in point.chosen)


def load_revocation_lists(paths: Iterable[Path | str]) -> list[RevocationList]:
    return [crl for path in paths for crl in _load(Path(path))]


def _load(path: Path) -> list[RevocationList]:
    fix = "Name the revocation list (CRL) of the certificate's issuer, as PEM or DER."
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise InputError(Problem(path, None, f"It is larger than {_LARGEST_FILE // 10**6} MB.", fix))
        content = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        blocks = pem.unarmor(content, multiple=True) if pem.detect(content) else [("X509 CRL", {}, content)]
        if lists := [RevocationList(der, path) for kind, _, der in blocks if kind == "X509 CRL"]:
            return lists
    except OSError as error:
        raise InputError(Problem(path, None, f"{error.strerror}.", fix)) from error
    except (ValueError, TypeError, x509.InvalidVersion):
        pass
    raise InputError(Problem(path, None, "It holds no revocation list, or a damaged one.", fix))
