"""Reading a source file, whatever its format."""

import os
from pathlib import Path

from assure.records.provenance import DocumentRecord
from assure.sources import plain
from assure.sources.passages import Passage


def inspect_file(path: Path, document: str, home: Path) -> DocumentRecord:
    record = DocumentRecord(document=document, file=Path(os.path.relpath(path, home)).as_posix())
    if path.suffix.lower() == ".pdf":
        import pypdfium2

        record.pages = len(pypdfium2.PdfDocument(path))
    return record


def read_passages(path: Path, document: str, home: Path) -> list[Passage]:
    from assure.sources.cutting import cut_into_passages

    if path.suffix.lower() == ".pdf":
        import pypdfium2

        from assure.sources.blocks import Page

        pdf = pypdfium2.PdfDocument(path)
        pages = [
            Page(
                plain.read_blocks(page.get_textpage().get_text_range(), is_markdown=False),
                n + 1,
                pdf.get_page_label(n) or None,
            )
            for n, page in enumerate(pdf)
        ]
    else:
        pages = plain.read_pages(path)
    names = {"document": document, "file": Path(os.path.relpath(path, home)).as_posix()}
    return [passage.model_copy(update=names) for passage in cut_into_passages(pages)]
