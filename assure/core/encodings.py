"""Writes a user's text file again in the encoding that it had."""

import codecs
from contextlib import suppress

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def encoded_like(old: bytes, encoding: str, text: str) -> bytes:
    """Encode text as `old` is, with its byte order mark. Text that does not fit becomes UTF-8."""
    for mark, marked in _MARKS.items():
        if old.startswith(mark):
            return mark + text.encode(marked)
    with suppress(UnicodeEncodeError):
        return text.encode(encoding)
    return text.encode("utf-8-sig")
