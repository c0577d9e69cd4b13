"""Finds passwords and keys in a plan's sections on endpoints. The plan is stored in the signed report."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

REMOVED = "REMOVED"
"""What stands for a secret in a plan that an earlier release stored."""

_PLACEHOLDER = re.compile(rf"\{{[a-z_]+\}}|{re.escape(REMOVED)}")
# Names are matched as lower-case words with spaces between them.
_SECRET_NAME = re.compile(
    r"pass ?(?:word|wd|phrase|code)|secret(?!ar)|credential|authori[sz]ation|cookie|api ?(?:key|token)"
    r"|(?:(?:access|private|subscription|auth|app)key|token|\b(?:key|pwd?|pass|pin|otp|auth|authentication|bearer|jwt"
    r"|sig|signature|sas|hmac|jsessionid|phpsessid))(?: \d+| value)?$"
)
_HARMLESS_NAME = re.compile(
    r"\b(?:type|kind|mode|method|scheme|name|user|username|login|id|url|uri|endpoint|scope|region|required|enabled"
    r"|policy|header|field|version|limit|length|env)$"
    r"|\b(?:max|min|num|per|new|eos|bos|pad|unk|sep|stop|start|end|first|last|page|next) ?token$"
    r"|\b(?:sort|order|group|partition|primary|foreign|row|cache|idempotency|input|output|memory|text|content|metadata"
    r"|filter|routing|index|field|document|doc|project|space|question|answer|messages?|history|public) key$"
    r"|\b(?:first|second|single|one|two|multi) pass$"
)
_KNOWN_KEY = re.compile(
    r"(?<![\w-])(?:sk-(?=[\w-]*\d)[\w-]{20,}|AIza[\w-]{30,}|(?:gh[pousr]|hf|gsk|sk_live)_[A-Za-z0-9]{20,}|A[KS]IA[A-Z0-9]{16}"
    r"|xox[a-z]-[\w-]{10,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)|-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]+"
)
_AFTER_SCHEME = re.compile(r"^(?:Bearer (\S+)|(?:Basic|Token) ((?=\S*(?:[\d=]|[a-z][A-Z]))\S{8,}))$")
_USER_AND_PASSWORD = re.compile(r"(?<=://)([^\s/?#:]*)(?::(?!\d+(?:[/?#]|$))(\S{0,500}))?@")
_PAIR = re.compile(
    r"""(?<![\w.%-])([\w.%\[\]-]{1,60})=(?=([^&;#\s]{1,4000}))|["']([\w-]{1,60})["']\s*:\s*["']([^"']{1,4000})["']"""
)
_LIKE_A_KEY = re.compile(r"[A-Za-z0-9]{16,}|(?=[A-Za-z]{0,15}\d)(?=\d{0,15}[A-Za-z])[A-Za-z0-9]{7,}")
_OPERANDS = {"value", "values", "match", "range", "operator"}


class Secret(NamedTuple):
    keys: tuple[str | int, ...]
    """The way to the value that holds it."""
    text: str


def find_secrets(section: object) -> Iterator[Secret]:
    """Yield each secret of a `target`, `judge` or `challenger`, as it is written in a plan."""
    if isinstance(section, dict):
        key = os.environ.get(str(section.get("api_key_env")), "").strip()
        for name, value in section.items():
            if name in ("url", "base_url", "headers", "request", "parameters", "prompt", "system_prompt"):
                yield from _within(value, (name,), key if _LIKE_A_KEY.search(key) else "", is_secret=False)


def mentions_a_secret(description: str) -> bool:
    """Say whether a description of settings, such as `request › auth: added, as “password: X”`, may quote a secret."""
    names = re.findall(r"(?<![\w-])[\w-]+(?=:| ›)", description)
    return any(_names_a_secret(_words(name)) for name in names) or any(
        map(any, map(_in_text, re.split("[“”]", description)))
    )


def _within(value: object, keys: tuple[str | int, ...], key: str, is_secret: bool) -> Iterator[Secret]:
    if isinstance(value, dict):
        # In `{key: region, value: Asia}` the name is a value too.
        label = next((name for name in ("key", "name") if name in value and value.keys() & _OPERANDS), None)
        for name, part in value.items():
            words = _words(str(value[label]) if label and name == "value" else str(name))
            is_named = name != label and _names_a_secret(words, inside_one=is_secret)
            yield from _within(part, (*keys, name), key, is_named)
    elif isinstance(value, list):
        is_pair = len(value) == 2 and isinstance(value[0], str) and re.fullmatch(r"[\w-]+", value[0])
        for place, part in enumerate(value):
            is_named = bool(is_pair and place == 1 and keys[-1] != "stop" and _names_a_secret(_words(value[0])))
            yield from _within(part, (*keys, place), key, is_secret or is_named)
    elif value is not None and not isinstance(value, bool):
        text = str(value)
        found = [*(_written_out(text) if is_secret else ()), *_in_text(text), *[key] * bool(key and key in text)]
        yield from (Secret(keys, secret) for secret in found)


def _words(name: str) -> str:
    return " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", unquote(name))).lower()


def _names_a_secret(words: str, inside_one: bool = False) -> bool:
    return bool(inside_one or _SECRET_NAME.search(words)) and not _HARMLESS_NAME.search(words)


def _written_out(value: str) -> Iterator[str]:
    """Yield what is secret in a value that has a secret's name. `Bearer {api_key}` has none."""
    if _PLACEHOLDER.search(value):
        yield from _LIKE_A_KEY.findall(_PLACEHOLDER.sub(" ", re.sub(r"[\w-]{1,60}=(?!=|$)", " ", value)))
    elif value.strip().lower() not in ("", "none", "null", "true", "false"):
        yield value


def _in_text(text: str) -> Iterator[str]:
    yield from _KNOWN_KEY.findall(text)
    for match in _AFTER_SCHEME.finditer(text):
        yield from _written_out(match[1] or match[2])
    for user, password in _USER_AND_PASSWORD.findall(text):
        yield from _written_out(password or user)
    for match in _PAIR.finditer(text):
        words, value = _words(match[1] or match[3]), match[2] or match[4]
        # Azure Functions call their key `code`.
        if _names_a_secret(words) or (words == "code" and len(value) >= 16):
            yield from _written_out(value)
