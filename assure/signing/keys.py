"""Opening a signer's key: a PKCS#12 file, or a PKCS#11 token."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path

from asn1crypto.pkcs12 import Pfx
from pyhanko.sign.signers import Signer, SimpleSigner

from assure.core.errors import InputError, Problem
from assure.signing.certificates import unfit_to_sign


@contextmanager
def open_key(key: Path | str, passphrase: str | None) -> Iterator[Signer]:
    """Open a `.p12` file, or the token that a `pkcs11:` URI names, and check that it may sign today."""
    with _open(key, passphrase) as signer:
        if cause := unfit_to_sign(signer.signing_cert, datetime.now(UTC)):
            raise InputError(Problem(key, None, cause, "Sign with a current certificate for document signing."))
        yield signer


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
        cause = "The passphrase is wrong." if passphrase else "It needs a passphrase, and none was given."
        fix = "Type the key's passphrase at the prompt, or set ASSURE_KEY_PASSPHRASE."
        raise InputError(Problem(path, None, cause, fix)) from error
    except AttributeError as error:  # pyHanko takes for granted that both are there.
        raise InputError(Problem(path, None, "It lacks the private key or the certificate.", wrong_file)) from error
    return signer
