"""What the reply parser returns. Every `start` and `end` is a place in the reply as it was captured."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from assure.nlp.mapped_text import MappedText, Span

LineKind = Literal["text", "item", "heading", "table_header", "table_row", "cell"]


@dataclass(frozen=True)
class Aside:
    """A stretch of the reply that is neither read as an answer nor judged."""

    start: int
    end: int
    reason: str


@dataclass(frozen=True)
class CitationMark:
    start: int
    end: int
    target: str
    """What it points at, as written: `1, 3`, `doc2`, `p. 12`, or a link's address."""


@dataclass(frozen=True)
class Line:
    """A paragraph's line, a list's item, a heading, or a table's row or cell. Its span includes its inline markup."""

    start: int
    end: int
    words: MappedText
    kind: LineKind = "text"
    number: int | None = None
    """Its number in a list."""
    cells: tuple["Line", ...] = ()
    boxed: tuple[str, ...] = ()
    r"""What LaTeX's `\boxed` marks as the answer."""

    @property
    def text(self) -> str:
        return self.words.text

    def place(self, start: int, end: int) -> Span:
        """Give the span of `text[start:end]` in the reply, with the markup and citation marks that cling to it."""
        first, last = self.words.origin(start, end)
        before = self.words.ends[start - 1] if start else self.start
        after = self.words.starts[end] if end < len(self.words) else self.end
        return min(before, first), max(after, last)


@dataclass(frozen=True)
class ParsedReply:
    content: MappedText
    """The reply as Markdown, without its thinking, metadata and further turns. An ordinary reply is unchanged."""
    lines: tuple[Line, ...]
    """What it says, without markup, citation marks and source lists."""
    citations: tuple[CitationMark, ...]
    asides: tuple[Aside, ...]


def set_aside(text: MappedText, spans: Iterable[Span], reason: str, asides: list[Aside]) -> MappedText:
    """Move spans of the text to `asides`, and leave a paragraph break in the place of each."""
    edits = [(start, end, "\n\n") for start, end in spans if start < end]
    asides += [Aside(*cut.span, reason) for start, end, _ in edits if (cut := text[start:end].strip())]
    return text.edit(edits)
