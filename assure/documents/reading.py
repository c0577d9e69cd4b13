"""Reads a source file, whatever its format."""

import os
from pathlib import Path

from pydantic import TypeAdapter

from assure.core.errors import InputError, Problem
from assure.core.files import sha256
from assure.core.progress import OnProgress, silent
from assure.core.provenance import DocumentRecord, relative
from assure.documents import limits
from assure.documents.blocks import Page
from assure.documents.caching import cached
from assure.documents.discovery import SUFFIXES, unknown_format
from assure.documents.linked_sheets import linked_sheets
from assure.documents.passages import Passage
from assure.documents.pdf.ocr.extra import engine_name


def inspect_file(path: Path, document: str, home: Path) -> DocumentRecord:
    """Check that a file can be read, without cutting it up. `home` is the plan's folder."""
    record = DocumentRecord(document=document, file=relative(path, home))
    if _format(path) == "pdf":
        from assure.documents.pdf.inspecting import inspect_pdf

        return inspect_pdf(path, record)
    if not cached(path, _has_text, TypeAdapter(bool), _also_read_with(path)):
        raise InputError(Problem(path, None, "It holds no text.", "Replace it with the document, or remove it."))
    return record


def read_scans(record: DocumentRecord, home: Path, on_progress: OnProgress = silent) -> None:
    """Read a file's scanned pages by OCR, if the extra is installed, and put the outcome in its record."""
    if record.scanned_pages and (engine := engine_name()):
        from assure.documents.pdf.inspecting import pages_read_by_ocr

        record.ocr_pages, record.ocr_engine = list(pages_read_by_ocr(home / record.file, on_progress)), engine
        record.scanned_pages = []
        record.pages_without_text = sorted(set(record.pages_without_text) - set(record.ocr_pages))


def read_passages(path: Path, document: str, home: Path) -> list[Passage]:
    """Return all of a file's passages, in reading order."""
    passages, file = cached(path, _passages, TypeAdapter(list[Passage]), _also_read_with(path)), relative(path, home)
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


def _also_read_with(path: Path) -> list[str | None]:
    """Name what else decides a file's passages: the OCR engine, or a web page's saved style sheets."""
    if (kind := _format(path)) == "pdf":
        return [engine_name()]
    return [sha256(sheet) for sheet in linked_sheets(path).values()] if kind == "web" else []


# Readers are imported as they are needed, since their libraries take seconds to load.


def _has_text(path: Path) -> bool:
    return bool(_pages(path)[0].blocks)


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
