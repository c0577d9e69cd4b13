"""Keys on a smart card or in a hardware security module, named by a PKCS#11 URI (RFC 7512)."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote, unquote_to_bytes

from pkcs11.exceptions import PinIncorrect, PinLenRange, PKCS11Error
from pyhanko.config.pkcs11 import TokenCriteria
from pyhanko.sign.pkcs11 import PKCS11Signer, open_pkcs11_session
from pyhanko.sign.signers import Signer

from assure.core.errors import InputError, Problem

_ATTRIBUTES = {"token", "serial", "object", "id", "module-path", "model", "manufacturer", "type"}
_FORM = "Name it as 'pkcs11:token=TOKEN;object=KEY?module-path=DRIVER'."


@contextmanager
def open_token(uri: str, pin: str | None) -> Iterator[Signer]:
    """Yield a signer that has the token sign. The private key never leaves it."""
    named = _attributes(uri)
    label, serial, name = (unquote(named[key]) if key in named else None for key in ("token", "serial", "object"))
    token = TokenCriteria(label, serial.encode() if serial else None) if label or serial else None
    try:
        with open_pkcs11_session(unquote(named["module-path"]), token_criteria=token, user_pin=pin or None) as session:
            key_id = unquote_to_bytes(named["id"]) if "id" in named else None
            yield PKCS11Signer(session, key_label=name, key_id=key_id, other_certs_to_pull=None)
    except (PinIncorrect, PinLenRange) as error:
        fix = "Check it before you try again: a token locks after a few wrong ones."
        raise InputError(Problem(uri, None, "The PIN is wrong.", fix)) from error
    except PKCS11Error as error:
        cause = f"The token cannot be used: {str(error).rstrip('.') or type(error).__name__}."
        fix = "Check the driver's path, that the token is plugged in, the labels, and that you gave the PIN."
        raise InputError(Problem(uri, None, cause, fix)) from error


def _attributes(uri: str) -> dict[str, str]:
    path, _, query = uri.removeprefix("pkcs11:").partition("?")
    pairs = (part.partition("=") for part in [*path.split(";"), *query.split("&")] if part)
    named = {key: value for key, _, value in pairs}
    # The URI itself is not shown: one of these could be a PIN.
    if unknown := sorted(named.keys() - _ATTRIBUTES):
        raise InputError(Problem("The token's URI", None, f"`{unknown[0]}` is not supported.", _FORM))
    if not named.get("module-path"):
        raise InputError(Problem("The token's URI", None, "It does not name the token's driver.", _FORM))
    return named
