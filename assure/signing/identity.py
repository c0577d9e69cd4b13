"""A self-signed identity for trials."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import pkcs12
from cryptography.x509.oid import NameOID

from assure.core.errors import InputError, Problem
from assure.core.files import replacing, write_atomically

LIFETIME = timedelta(days=3 * 365)
_CLOCK_SKEW = timedelta(hours=1)
_LONGEST_NAME = 64  # Bytes, by X.520.
_FOR_SIGNING_ONLY = x509.KeyUsage(
    digital_signature=True,
    content_commitment=True,
    key_encipherment=False,
    data_encipherment=False,
    key_agreement=False,
    key_cert_sign=False,
    crl_sign=False,
    encipher_only=False,
    decipher_only=False,
)


class Identity(NamedTuple):
    key: Path
    """The private `.p12` file, for signing."""
    certificate: Path
    """The public `.pem` file beside it, for whoever verifies."""


def make_identity(key: Path | str, name: str, passphrase: str | None, organisation: str | None = None) -> Identity:
    """Write a new key, and a certificate that nobody but its holder vouches for. No file is overwritten."""
    identity = Identity(Path(key), Path(key).with_suffix(".pem"))
    _refuse_to_overwrite(identity)
    subject = _subject(name, organisation)
    private_key = rsa.generate_private_key(public_exponent=65537, key_size=3072)
    certificate = _self_signed(subject, private_key)
    protection = (
        serialization.BestAvailableEncryption(passphrase.encode()) if passphrase else serialization.NoEncryption()
    )
    with replacing(identity.key) as scratch:
        scratch.touch(mode=0o600)
        scratch.write_bytes(pkcs12.serialize_key_and_certificates(None, private_key, certificate, None, protection))
        write_atomically(identity.certificate, certificate.public_bytes(serialization.Encoding.PEM))
    return identity


def _refuse_to_overwrite(identity: Identity) -> None:
    if identity.key == identity.certificate:
        raise InputError(Problem(identity.key, None, "That name is the certificate's.", "End the key's name in .p12."))
    for path in identity:
        if path.exists():
            raise InputError(Problem(path, None, "It exists, and a key is never overwritten.", "Choose another name."))


def _subject(name: str, organisation: str | None) -> x509.Name:
    parts = {NameOID.ORGANIZATION_NAME: organisation.strip()} if organisation else {}
    parts[NameOID.COMMON_NAME] = name.strip()
    for text in parts.values():
        if not 0 < len(text.encode()) <= _LONGEST_NAME:
            cause = f"A name on a certificate takes 1 to {_LONGEST_NAME} bytes."
            raise InputError(Problem(repr(text), None, cause, "Give a name of that length."))
    return x509.Name([x509.NameAttribute(kind, text) for kind, text in parts.items()])


def _self_signed(subject: x509.Name, key: rsa.RSAPrivateKey) -> x509.Certificate:
    now = datetime.now(UTC)
    return (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _CLOCK_SKEW)
        .not_valid_after(now + LIFETIME)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(_FOR_SIGNING_ONLY, critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(key.public_key()), critical=False)
        .sign(key, hashes.SHA256())
    )
