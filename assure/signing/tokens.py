"""Keys on a smart card or in a hardware security module, named by a PKCS#11 URI (RFC 7512)."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from urllib.parse import unquote, unquote_to_bytes

import pkcs11
from pkcs11 import Attribute, Mechanism, Session, TokenFlag
from pkcs11.exceptions import AttributeTypeInvalid, PinIncorrect, PinInvalid, PinLenRange, PinLocked, PKCS11Error
from pyhanko.config.pkcs11 import TokenCriteria
from pyhanko.sign.pkcs11 import PKCS11Signer, find_token
from pyhanko.sign.signers import Signer

from assure.core.errors import InputError, Problem

_ATTRIBUTES = {"token", "serial", "object", "id", "module-path", "model", "manufacturer", "type"}
_FORM = "Name it as 'pkcs11:token=TOKEN;object=KEY?module-path=DRIVER'."
_HASH_AND_SIGN = {
    "rsa": {Mechanism.SHA256_RSA_PKCS, Mechanism.SHA384_RSA_PKCS, Mechanism.SHA512_RSA_PKCS},
    "ec": {Mechanism.ECDSA_SHA256, Mechanism.ECDSA_SHA384, Mechanism.ECDSA_SHA512},
}
_WRONG_PIN = PinIncorrect, PinInvalid, PinLenRange


@contextmanager
def open_token(uri: str, pin: str | None) -> Iterator[Signer]:
    """Yield a signer that has the token sign. The private key never leaves it, and a refused PIN is not sent again."""
    named = _attributes(uri)
    try:
        with _log_in(uri, named, pin or None) as session:
            try:
                yield _signer(session, named, pin or None)
            except _WRONG_PIN as error:
                cause = "The token took the PIN to log in, but refused it for signing."
                fix = (
                    "Do not try again, which could lock the key. A key with a separate PIN for signing cannot be used."
                )
                raise InputError(Problem(uri, None, cause, fix)) from error
    except _WRONG_PIN as error:
        fix = "Check it before you try again: a token locks after a few wrong ones."
        raise InputError(Problem(uri, None, "The PIN is wrong.", fix)) from error
    except PinLocked as error:
        raise InputError(Problem(uri, None, "The PIN is locked.", "Unlock it with the vendor's program.")) from error
    except PKCS11Error as error:
        cause = f"The token cannot be used: {str(error).rstrip('.') or type(error).__name__}."
        fix = "Check the driver's path, that the token is plugged in, the labels, and that you gave the PIN."
        raise InputError(Problem(uri, None, cause, fix)) from error


def _log_in(uri: str, named: dict[str, str], pin: str | None) -> Session:
    label, serial = (unquote(named[key]) if key in named else None for key in ("token", "serial"))
    criteria = TokenCriteria(label, serial.encode() if serial else None) if label or serial else None
    token = find_token(pkcs11.lib(unquote(named["module-path"])).get_slots(), token_criteria=criteria)
    if token is None:
        raise PKCS11Error("No token with that label or serial is plugged in")
    # A script that is run again with a wrong PIN must not be what locks the card.
    if pin and token.flags & TokenFlag.USER_PIN_FINAL_TRY:
        cause = "One more wrong PIN would lock the token, so the PIN was not tried."
        fix = "Log in once with the vendor's program, which resets the count. Then sign again."
        raise InputError(Problem(uri, None, cause, fix))
    return token.open(user_pin=pin)


def _signer(session: Session, named: dict[str, str], pin: str | None) -> Signer:
    signer_with = partial(
        PKCS11Signer,
        session,
        key_label=unquote(named["object"]) if "object" in named else None,
        key_id=unquote_to_bytes(named["id"]) if "id" in named else None,
        other_certs_to_pull=None,
    )
    plain = signer_with()
    needed = _HASH_AND_SIGN.get(plain.signing_cert.public_key.algorithm, set())
    [key] = session.get_objects(plain.signing_key_fetch_params())
    return signer_with(
        # Many cards sign a hash, but cannot make one.
        use_raw_mechanism=not needed <= set(session.token.slot.get_mechanisms()),
        base_sign_kwargs={"pin": pin} if _asks_at_each_signature(key) else None,
    )


def _asks_at_each_signature(key: pkcs11.Object) -> bool:
    try:
        return bool(key[Attribute.ALWAYS_AUTHENTICATE])
    except AttributeTypeInvalid:  # Drivers older than PKCS#11 2.20.
        return False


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
