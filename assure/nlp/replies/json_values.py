"""Finding JSON in a reply, with the place of every value.

The standard parser gives no places, and rejects what models write: Python's quotes, bare keys, trailing commas, line
breaks or quotes inside a string, curly quotes, and an object that is cut off.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from assure.nlp.mapped_text import MappedText

_DEEPEST = 30
_OPENING = re.compile(r"""(?<![\w\\}])\{\s*+(?:["'“]|(?<!\{\{)\w+ ?:)|^[ \t]*+\[\s*+["'{]""", re.M)
_GAP = re.compile(r"(?:[\s,]|//[^\n]*)*+")
_COLON = re.compile(r"\s*+:\s*+")
# A quote ends a string only where JSON could go on after it.
_GOES_ON = r"""\s*+(?:[:}\]]|//|\Z|,\s*+(?:["'“{}\[\]\d-]|//|\Z|\w+ ?:|(?i:true|false|null|none)\b))"""
_STRINGS = {
    opener: re.compile(rf"{opener}((?:\\.|(?![{closers}]{_GOES_ON}).)*+).?", re.S)
    for opener, closers in {'"': '"', "'": "'", "“": '”"'}.items()
}
_BARE = re.compile(r"""[^\s,:{}\[\]"']++(?:,\d{3}\b(?:\.\d+)?)*+""")
_ESCAPE = re.compile(r"""\\(?:ud[89ab]\w\w\\ud[c-f]\w\w|u(?!d[89a-f])[\da-f]{4}|["'\\/nr]|t(?!ext|imes))""", re.I)
_ESCAPED = {"n": "\n", "r": "\r", "t": " "}


@dataclass(frozen=True)
class JsonValue:
    kind: Literal["object", "array", "string", "bare"]
    start: int
    end: int
    text: MappedText
    """A string without its quotes and escapes, or a number or constant as written."""
    members: tuple[tuple["JsonValue | None", "JsonValue"], ...] = ()
    """Keys and values. An array's keys are `None`."""


class _NotJsonError(Exception):
    def __init__(self, position: int) -> None:
        self.position = position


def find_json(text: MappedText) -> Iterator[JsonValue]:
    """Yield each outermost object, and each array that begins a line. Their places are places in `text.text`."""
    position = 0
    while opening := _OPENING.search(text.text, position):
        try:
            value = _value(text, opening.end() - len(opening.group().lstrip()), 0)
        except _NotJsonError as error:
            position = max(error.position, opening.end())
        else:
            position = value.end
            yield value


def _value(text: MappedText, start: int, depth: int) -> JsonValue:
    if text.text.startswith(("{", "["), start) and depth < _DEEPEST:
        return _collection(text, start, depth)
    quoted = _STRINGS.get(text.text[start : start + 1])
    if quoted and (string := quoted.match(text.text, start)):
        return JsonValue("string", start, string.end(), text[string.start(1) : string.end(1)].sub(_ESCAPE, _unescaped))
    if bare := _BARE.match(text.text, start):
        return JsonValue("bare", start, bare.end(), text[start : bare.end()])
    raise _NotJsonError(start)


def _collection(text: MappedText, start: int, depth: int) -> JsonValue:
    is_object = text.text[start] == "{"
    members: list[tuple[JsonValue | None, JsonValue]] = []
    position = start + 1
    while (position := _after_gap(text.text, position)) < len(text) and text.text[position] not in "}]":
        key, value = None, _value(text, position, depth + 1)
        if is_object:
            colon = _COLON.match(text.text, value.end)
            if (colon.end() if colon else value.end) == len(text) and members:
                position = len(text)
                break
            if not colon:
                raise _NotJsonError(value.end)
            key, value = value, _value(text, colon.end(), depth + 1)
        elif value.kind == "bare" and not re.fullmatch(r"[-\d.,e+]+|true|false|null|none", value.text.text, re.I):
            raise _NotJsonError(value.end)
        members.append((key, value))
        position = value.end
    return JsonValue("object" if is_object else "array", start, min(position + 1, len(text)), text[:0], tuple(members))


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _unescaped(escape: re.Match[str]) -> str:
    code = escape.group()[1:]
    if len(code) == 1:
        return _ESCAPED.get(code, code)
    try:
        return bytes.fromhex(code[1:].replace("\\u", "")).decode("utf-16-be")
    except ValueError:
        return escape.group()
