"""Reads API keys from the environment, and keeps them out of all that is written."""

import os
import re
from typing import Annotated

from pydantic import AfterValidator

from assure.core.errors import InputError, Problem

# Anything shorter is a placeholder such as "EMPTY", and hiding it would spoil ordinary words.
_SHORTEST_SECRET = 8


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


def without_key(text: str, key: str | None) -> str:
    """Hide the key in a text. Servers repeat a wrong key in their errors, and errors are stored."""
    return text.replace(key, "[key]") if key and len(key) >= _SHORTEST_SECRET else text
