"""Keeps what was read from a source file, by the file's content."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter

from assure.core.cache import Cache, fingerprint
from assure.core.files import sha256

READER_VERSION = 13
"""Raise this whenever the same file would give other passages. It is part of the cache's key."""

Value = TypeVar("Value")


def cached(path: Path, read: Callable[[Path], Value], shape: TypeAdapter[Value], *depends_on: object) -> Value:
    key = fingerprint(read.__name__, READER_VERSION, path.suffix.lower(), sha256(path), *depends_on)
    if stored := Cache("sources").get(key):
        return shape.validate_json(zlib.decompress(stored))
    value = read(path)
    Cache("sources").put(key, zlib.compress(shape.dump_json(value, exclude_defaults=True), level=1))
    return value
