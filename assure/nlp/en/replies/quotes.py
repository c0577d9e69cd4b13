"""Words quoted from a reply, as a person would read them out."""

from collections.abc import Iterator, Sequence

from assure.nlp.en.replies.parsing import parse_reply
from assure.nlp.replies.model import Line


def as_they_read(quotes: Sequence[str], reply: str) -> str:
    """Join quotes without their markup. A table's row gets its headings, and a heading gives way to any statement."""
    said = [each for quote in quotes for each in list(_pieces(quote, reply)) or [(quote, False)]]
    return " ".join([text for text, is_title in said if not is_title] or [text for text, _ in said])


def _pieces(quote: str, reply: str) -> Iterator[tuple[str, bool]]:
    start, header = reply.find(quote), None
    end = start + len(quote)
    for line in parse_reply(reply).lines if start >= 0 else ():
        header = line if line.kind == "table_header" else header if line.cells else None
        if line.start < end and start < line.end:
            text = _row(line, header) if line.cells else line.words.within(start, end).text.strip()
            is_title = line.kind in ("heading", "table_header") and not text.endswith((".", "!"))
            yield from [(text, is_title)] if text else []


def _row(row: Line, header: Line | None) -> str:
    label, *cells = (cell.text for cell in row.cells)
    names = [cell.text for cell in header.cells[1:]] if header and header is not row else []
    named = zip(cells, [*names, *[""] * len(cells)], strict=False)
    values = ", ".join(f"{cell} ({name})" if name else cell for cell, name in named if cell)
    return ": ".join(filter(None, [label, values]))
