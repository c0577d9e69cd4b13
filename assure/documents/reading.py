"""Reads a source file, whatever its format."""

import os
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter

from assure.core.cache import Cache, fingerprint
from assure.core.errors import InputError, Problem
from assure.core.files import read_text, sha256
from assure.core.provenance import DocumentRecord, relative
from assure.documents import limits
from assure.documents.blocks import Page
from assure.documents.discovery import SUFFIXES, unknown_format
from assure.documents.passages import Passage

READER_VERSION = 10
"""Raise this whenever the same file would give other passages. It is part of the cache's key."""

Value = TypeVar("Value")


def inspect_file(path: Path, document: str, home: Path) -> DocumentRecord:
    """Check that a file can be read, without cutting it up. `home` is the plan's folder."""
    record = DocumentRecord(document=document, file=relative(path, home))
    if _format(path) != "pdf":
        if not _cached(path, _has_text, TypeAdapter(bool)):
            raise InputError(Problem(path, None, "It holds no text.", "Replace it with the document, or remove it."))
        return record
    has_text = _cached(path, _pages_with_text, TypeAdapter(list[bool]))
    if not any(has_text):
        cause = "No page has text that can be read: it is probably scanned."
        raise InputError(Problem(path, None, cause, "Use the original, or add text with an OCR tool."))
    record.pages = len(has_text)
    record.pages_without_text = [number for number, found in enumerate(has_text, 1) if not found]
    return record


def read_passages(path: Path, document: str, home: Path) -> list[Passage]:
    """Return all of a file's passages, in reading order."""
    _format(path)
    passages, file = _cached(path, _passages, TypeAdapter(list[Passage])), relative(path, home)
    for passage in passages:
        passage.document, passage.file = document, file
    return passages


def _format(path: Path) -> str:
    """Return a file's format. Refuse one that is of no known format, cannot be opened or is too large."""
    kind = SUFFIXES.get(path.suffix.lower())
    if kind is None:
        raise InputError(unknown_format(path))
    try:
        with path.open("rb") as file:
            size = file.seek(0, os.SEEK_END)
    except OSError as error:
        fix = "Check that it exists and that you may read it."
        raise InputError(Problem(path, None, f"It cannot be opened: {error.strerror}.", fix)) from error
    limits.require_within(path, "It is", size, limits.MOST_BYTES if kind in ("pdf", "word") else limits.MOST_TEXT_BYTES)
    return kind


def _cached(path: Path, read: Callable[[Path], Value], shape: TypeAdapter[Value]) -> Value:
    cache, key = Cache("sources"), fingerprint(read.__name__, READER_VERSION, path.suffix.lower(), sha256(path))
    if stored := cache.get(key):
        return shape.validate_json(zlib.decompress(stored))
    value = read(path)
    cache.put(key, zlib.compress(shape.dump_json(value, exclude_defaults=True), level=1))
    return value


# Readers are imported as they are needed, since their libraries take seconds to load.


def _pages_with_text(path: Path) -> list[bool]:
    from assure.documents.pdf.pdfium import pages_with_text

    return pages_with_text(path)


def _has_text(path: Path) -> bool:
    return bool(read_text(path).content.strip() if _format(path) == "plain" else _pages(path)[0].blocks)


def _passages(path: Path) -> list[Passage]:
    from assure.documents.chunking import cut_into_passages

    return cut_into_passages(_pages(path))


def _pages(path: Path) -> list[Page]:
    match _format(path):
        case "pdf":
            from assure.documents.pdf.pages import read_pages
        case "word":
            from assure.documents.word import read_pages
        case "web":
            from assure.documents.html import read_pages
        case _:
            from assure.documents.plain import read_pages
    return read_pages(path)
