"""Opening a signer's key: a PKCS#12 file, or a PKCS#11 token."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path

from asn1crypto.pkcs12 import Pfx
from asn1crypto.x509 import Certificate
from cryptography.exceptions import UnsupportedAlgorithm
from pyhanko.sign.signers import Signer, SimpleSigner

from assure.core.errors import InputError, Problem
from assure.signing.certificates import unfit_to_sign

# With any other key, common PDF readers call a sound signature invalid, or cannot check it. Poppler does so with the
# Brainpool curves too, but some European signature cards have no other key.
_CURVES = {"secp256r1", "secp384r1", "secp521r1", "brainpoolp256r1", "brainpoolp384r1", "brainpoolp512r1"}
_FEWEST_RSA_BITS = 2048
_OTHER_KINDS = {"ed25519": "Ed25519", "ed448": "Ed448", "dsa": "DSA", "rsassa_pss": "RSA for PSS only"}
_USUAL_KEYS = (
    f"Sign with an RSA key of {_FEWEST_RSA_BITS} bits or more, or an EC key on the curve P-256, P-384 or P-521."
)


@contextmanager
def open_key(key: Path | str, passphrase: str | None, chain: Sequence[Certificate] = ()) -> Iterator[Signer]:
    """Open a `.p12` file, or the token that a `pkcs11:` URI names, and check that it may sign today.

    `chain` holds issuers' certificates that the key lacks. They go into its signatures.
    """
    with _open(key, passphrase) as signer:
        if cause := unfit_to_sign(signer.signing_cert, datetime.now(UTC)):
            raise InputError(Problem(key, None, cause, "Sign with a current certificate for document signing."))
        if kind := _unusual_kind(signer.signing_cert):
            cause = f"The key is {kind}, which PDF readers cannot be relied on to accept. Nothing was signed."
            raise InputError(Problem(key, None, cause, _USUAL_KEYS))
        signer.cert_registry.register_multiple(chain)
        yield signer


def _unusual_kind(certificate: Certificate) -> str | None:
    key = certificate.public_key
    algorithm = key["algorithm"]["algorithm"].native
    if algorithm == "rsa":
        return f"RSA of only {key.bit_size} bits" if key.bit_size < _FEWEST_RSA_BITS else None
    if algorithm == "ec":
        form, curve = key.curve
        if form != "named":
            return "EC on a curve that its certificate does not name"
        return None if curve in _CURVES else f"EC on the curve {curve}"
    return _OTHER_KINDS.get(algorithm, f"of the kind {algorithm}")


def _open(key: Path | str, passphrase: str | None) -> AbstractContextManager[Signer]:
    if not str(key).startswith("pkcs11:"):
        return nullcontext(_read_key_file(Path(key), passphrase))
    try:
        from assure.signing.tokens import open_token
    except ModuleNotFoundError as error:
        fix = "Install assure again with its `pkcs11` extra, or run: pip install python-pkcs11"
        raise InputError(Problem("The token", None, "Support for tokens is not installed.", fix)) from error
    return open_token(str(key), passphrase)


def _read_key_file(path: Path, passphrase: str | None) -> Signer:
    wrong_file = "Name a .p12 or .pfx file that holds a private key and its certificate. `assure keygen` makes one."
    try:
        content = path.read_bytes()
        Pfx.load(content)["auth_safe"]
    except OSError as error:
        raise InputError(Problem(path, None, f"{error.strerror}.", wrong_file)) from error
    except (ValueError, TypeError) as error:
        raise InputError(Problem(path, None, "It is not a PKCS#12 file.", wrong_file)) from error
    try:
        signer: Signer = SimpleSigner.load_pkcs12_data(content, [], passphrase.encode() if passphrase else None)
    except ValueError as error:
        if isinstance(error.__cause__, UnsupportedAlgorithm):
            raise InputError(Problem(path, None, "The key is of a kind that cannot be read.", _USUAL_KEYS)) from error
        cause = "The passphrase is wrong." if passphrase else "It needs a passphrase, and none was given."
        fix = "Type the key's passphrase at the prompt, or set ASSURE_KEY_PASSPHRASE."
        raise InputError(Problem(path, None, cause, fix)) from error
    except AttributeError as error:  # pyHanko takes for granted that both are there.
        raise InputError(Problem(path, None, "It lacks the private key or the certificate.", wrong_file)) from error
    return signer
