"""Matching the ground truth's documents with their source files."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from assure.core.files import sha256
from assure.core.items import Item
from assure.core.phrasing import counted, nearest, some
from assure.core.provenance import DocumentRecord, FileRecord, relative
from assure.core.responses import Evidence
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import resolve_path
from assure.datasets.names import DocumentNames
from assure.documents.discovery import find_documents, unread_files
from assure.documents.passages import pages_named
from assure.documents.pdf.ocr.extra import HOW_TO_INSTALL, engine_name
from assure.documents.reading import inspect_file, read_passages
from assure.models.loader import Models
from assure.plan.outline import read_outline
from assure.plan.schema import Plan

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

Library = dict[str, list[Path]]


def find_sources(plan: Plan, home: Path) -> Library:
    return find_documents([resolve_path(home, name) for name in plan.documents])


def match_sources(items: list[Item], library: Library) -> Library:
    """The files of each document that has any, by its id as the items spell it."""
    names = DocumentNames(library)
    return {item.document: library[found] for item in items if (found := names.find(item.document))}


def index_source(document: str, files: Iterable[Path], home: Path, models: Models) -> "SourceIndex":
    from assure.documents.search import SourceIndex

    return SourceIndex([passage for file in files for passage in read_passages(file, document, home)], models.embedder)


def quoted_place(item: Item, library: Library, home: Path) -> Evidence | None:
    """Say where a drafted item's quote stands. The sheet gives the page, but not which of a document's files."""
    if not (quote := item.quote):
        return None
    files = match_sources([item], library).get(item.document, [])
    page = int(item.page) if item.page and item.page.isdecimal() else None

    def holds(file: Path) -> bool:
        on_page = (p for p in read_passages(file, item.document, home) if p.page == page)
        return any(quote in passage.quote or quote.startswith(passage.quote) for passage in on_page)

    found = next((file for file in files if len(files) == 1 or holds(file)), None)
    if found is None:
        return None
    return Evidence(document=item.document, file=relative(found, home), page=page, quote=quote)


def require_sources(
    plan: Plan, path: Path, needing: Iterable[Item], library: Library, diagnostics: Diagnostics
) -> None:
    names = DocumentNames(library)
    absent = list(dict.fromkeys(item.document for item in needing if not names.find(item.document)))
    if absent and not plan.documents:
        cause = f"The key `documents` is missing, and the sources of {some(absent, 3)} are needed."
        diagnostics.problems.append(
            read_outline(path).problem(
                [], cause, "Add `documents:` with the folder that holds them, or drop them into the app."
            )
        )
    elif absent and library:
        outline = read_outline(path)
        for document in absent:
            close = nearest(document, library)
            fix = f"Add a file named `{document}`, with its extension" + (f", or rename `{close}`." if close else ".")
            cause = f"The ground truth's document `{document}` has no source file."
            diagnostics.problems.append(outline.problem(["documents"], cause, fix))


def inspect_sources(plan: Plan, home: Path, sources: Library, diagnostics: Diagnostics) -> list[DocumentRecord]:
    records = []
    for document, files in sources.items():
        for file in files:
            with diagnostics.gathering():
                records.append(record := inspect_file(file, document, home))
                for kind, message in _left_unread(record):
                    diagnostics.notice(kind, message, record.file)
                diagnostics.files.append(FileRecord(role="document", path=relative(file, home), sha256=sha256(file)))
    for file in unread_files([resolve_path(home, name) for name in plan.documents]) if sources else ():
        message = "The file is among the documents, in a format that cannot be read. It is not searched."
        diagnostics.notice("unread_file", message, relative(file, home))
    return records


def _left_unread(record: DocumentRecord) -> Iterator[tuple[str, str]]:
    """Yield the kind and the message of each notice on a PDF."""
    if record.scanned_pages and not engine_name():
        unread = f"Only OCR can read {pages_named(record.scanned_pages)}, so what is said there is not searched."
        yield "scanned_pages", f"{unread} {HOW_TO_INSTALL}"
    if record.hidden_words:
        words, pages = counted(record.hidden_words, "word"), pages_named(record.pages_with_hidden_words)
        yield "hidden_text", f"Text that no reader can see is not taken as evidence: {words}, on {pages}."
    if record.attachments:
        message = f"The files attached to it are not searched: {some(record.attachments)}."
        yield "unread_attachment", f"{message} If they are sources, save them in one subfolder with it."
