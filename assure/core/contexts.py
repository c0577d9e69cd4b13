"""Contexts: the chunks that the chatbot retrieved for a reply."""

from collections.abc import Iterable

from assure.core.cache import fingerprint
from assure.core.phrasing import excerpt
from assure.core.record import FrozenRecord

MOST_CHUNKS, MOST_CHARACTERS = 200, 1_000_000
"""Of one reply's contexts."""


class Context(FrozenRecord):
    """One retrieved chunk."""

    text: str
    source: str | None = None
    """The file or address that it came from."""
    page: str | None = None

    @property
    def id(self) -> str:
        """Replies name their chunks by this, so a chunk is stored once however many of them share it."""
        return fingerprint(self.text, self.source, self.page)[:16]

    def name(self, position: int) -> str:
        """Name it for a reader, by its position from 1: `chunk 2 (report.pdf, page 12)`."""
        whence = ", ".join(filter(None, [self.source and excerpt(self.source, 80), self.page and f"page {self.page}"]))
        return f"chunk {position}" + f" ({whence})" * bool(whence)


def over_the_limit(contexts: Iterable[Context]) -> str | None:
    """Say how one reply's contexts pass the limit, if they do."""
    sizes = [len(context.text) for context in contexts]
    if len(sizes) > MOST_CHUNKS:
        return f"There are {len(sizes):,} chunks, and the limit is {MOST_CHUNKS:,} a reply."
    if sum(sizes) > MOST_CHARACTERS:
        return f"The chunks have {sum(sizes):,} characters, and the limit is {MOST_CHARACTERS:,} a reply."
    return None
