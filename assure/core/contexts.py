"""Contexts: the chunks that the chatbot retrieved for a reply."""

from collections.abc import Mapping
from typing import Any

from assure.core.cache import fingerprint
from assure.core.folding import without_surrogates
from assure.core.phrasing import excerpt
from assure.core.record import FrozenRecord

MOST_CHUNKS, MOST_CHARACTERS = 200, 1_000_000
"""Of one reply's contexts."""

# The keys that the usual frameworks and APIs write, the likeliest first.
_TEXT = ("text", "page_content", "content", "chunk", "chunk_text", "snippet", "passage", "excerpt")
_SOURCE = ("file_name", "source", "filename", "file", "file_path", "filepath", "url", "document_name", "title")
_PAGE = ("page_label", "page", "page_number")


class Context(FrozenRecord):
    """One retrieved chunk."""

    text: str
    source: str | None = None
    """The file or address that it came from."""
    page: str | None = None
    joined: bool = False
    """Whether it may be several chunks, put together with nothing to show where each ends."""

    @property
    def id(self) -> str:
        """Replies name their chunks by this, so a chunk is stored once however many of them share it."""
        return fingerprint(self.text, self.source, self.page, self.joined)[:16]

    def name(self, position: int) -> str:
        """Name it for a reader, by its position from 1: `chunk 2 (report.pdf, page 12)`."""
        whence = ", ".join(filter(None, [self.source and excerpt(self.source, 80), self.page and f"page {self.page}"]))
        return "the retrieved text" if self.joined else f"chunk {position}" + f" ({whence})" * bool(whence)


def contexts_from(chunks: object) -> list[Context]:
    """Read a list of strings or of `{text, source, page}`. Raises `ValueError` with the cause as a sentence."""
    listed = chunks if isinstance(chunks, list | tuple) else [chunks]
    if len(listed) > MOST_CHUNKS:
        raise ValueError(f"There are {len(listed):,} chunks, and the limit is {MOST_CHUNKS:,} a reply.")
    contexts = [_context(chunk, position) for position, chunk in enumerate(listed, 1)]
    if (size := sum(len(context.text) for context in contexts)) > MOST_CHARACTERS:
        raise ValueError(f"The chunks have {size:,} characters, and the limit is {MOST_CHARACTERS:,} a reply.")
    return contexts


def _context(chunk: object, position: int) -> Context:
    if isinstance(chunk, Context):
        return chunk
    fields: dict[Any, Any] = {"text": chunk} if isinstance(chunk, str) else {}
    if isinstance(chunk, Mapping):
        metadata = chunk.get("metadata")
        fields = {**(metadata if isinstance(metadata, Mapping) else {}), **chunk}
    fields = {str(key).lower(): value for key, value in fields.items() if isinstance(value, str | int | float)}

    def first(keys: tuple[str, ...]) -> str | None:
        values = (without_surrogates(str(fields[key])).strip() for key in keys if key in fields)
        return next(filter(None, values), None)

    if fields.keys().isdisjoint(_TEXT):
        raise ValueError(f"Chunk {position} is neither a string nor an object with the key `text`.")
    page = first(_PAGE)
    page, joined = page and page.removesuffix(".0"), fields.get("joined") is True
    return Context(text=first(_TEXT) or "", source=first(_SOURCE), page=page, joined=joined)
