"""Reads API keys from the environment, and keeps them out of all that is written."""

import os
import re
from base64 import b64decode
from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from assure.core.errors import InputError, Problem

KEY_PLACEHOLDER = "{api_key}"

# A shorter word or number is a stand-in such as "EMPTY", and hiding it would spoil replies.
_SHORTEST_SECRET = 8
_BASIC_LOGIN = re.compile(r"(?<=Basic )(?:[A-Za-z0-9+/]{4})+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")


def _names_a_variable(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*", name) or re.search(r"[^_]{25}", name):
        raise ValueError("name the environment variable that holds the key, such as JUDGE_KEY, and never the key")
    return name


KeyVariable = Annotated[str, AfterValidator(_names_a_variable)]


def read_key(variable: str | None) -> str | None:
    if variable is None:
        return None
    key = os.environ.get(variable, "").strip()
    if not (key and key.isascii() and key.isprintable()):
        cause = "It holds characters that no key has." if key else "The plan names it for a key, but it is not set."
        raise InputError(Problem(f"Environment variable {variable}", None, cause, "Set it to the endpoint's key."))
    return key


def without_key(text: str, key: str | None, *, however_short: bool = False) -> str:
    """Hide the key in a text, also as a URL, JSON or a login spells it. Servers repeat a wrong key in errors."""
    if not key:
        return text
    text = _BASIC_LOGIN.sub(lambda login: "[key]" if key.encode() in b64decode(login[0]) else login[0], text)
    if len(key) < _SHORTEST_SECRET and (key.isalpha() or key.isdigit()) and not however_short:
        return text
    if len(key) < _SHORTEST_SECRET:
        return re.sub(rf"(?<![^\W_]){_spellings(key)}(?![^\W_])", "[key]", text)
    return re.sub(_spellings(key), "[key]", text)


@cache
def _spellings(key: str) -> str:
    def spelt(sign: str) -> str:
        escapes = [
            rf"\\{{0,3}}{re.escape(sign)}",
            rf"(?i:%(?:25)?{ord(sign):02x}|\\{{1,2}}u{ord(sign):04x})",
            *[r"\+"] * (sign == " "),
        ]
        return sign if sign.isalnum() else f"(?:{'|'.join(escapes)})"

    return "".join(map(spelt, key))
