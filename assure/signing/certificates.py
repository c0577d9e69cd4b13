"""What a certificate says, in plain words."""

from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from asn1crypto.x509 import Certificate
from pyhanko.keys import load_certs_from_pemder_data

from assure.core.errors import InputError, Problem


def holder(certificate: Certificate) -> str:
    return _name(certificate.subject.native)


def issuer(certificate: Certificate) -> str:
    return _name(certificate.issuer.native)


def is_self_signed(certificate: Certificate) -> bool:
    return bool(certificate.self_issued)


def may_issue(certificate: Certificate) -> bool:
    return certificate.basic_constraints_value is None or bool(certificate.ca)


def may_timestamp(certificate: Certificate) -> bool:
    uses = certificate.extended_key_usage_value
    return uses is not None and "time_stamping" in uses.native


def fingerprint(certificate: Certificate) -> str:
    return str(certificate.sha256.hex())


def unfit_to_sign(certificate: Certificate, moment: datetime) -> str | None:
    """Why the certificate allows no signature at that moment, if it does not."""
    start, end = certificate.not_valid_before, certificate.not_valid_after
    if not start <= moment <= end:
        return f"The certificate is valid from {in_utc(start)} to {in_utc(end)}, and not at {in_utc(moment)}."
    uses = certificate.key_usage_value
    if uses is not None and not uses.native & {"digital_signature", "non_repudiation"}:
        return "The certificate was not issued for signing."
    return None


def in_utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def load_certificates(paths: Iterable[Path | str]) -> list[Certificate]:
    return [certificate for path in paths for certificate in _load(Path(path))]


def _load(path: Path) -> list[Certificate]:
    fix = "Name the certificate of the signer or of its issuer, as PEM or DER."
    try:
        certificates = list(load_certs_from_pemder_data(path.read_bytes()))
        # Parsing is lazy: reading the names shows whether these are certificates.
        if [holder(certificate) for certificate in certificates]:
            return certificates
    except OSError as error:
        raise InputError(Problem(path, None, f"{error.strerror}.", fix)) from error
    except (ValueError, TypeError):
        pass
    raise InputError(Problem(path, None, "It holds no certificate.", fix))


def _name(parts: dict[str, object]) -> str:
    chosen = [parts[key] for key in ("common_name", "organization_name") if key in parts] or parts.values()
    return printable(", ".join(map(str, chosen)))


def printable(text: str) -> str:
    """What a certificate or a signature says is someone else's text, and is printed on terminals."""
    return "".join(filter(str.isprintable, text))
