"""One line of Markdown as styled words, each of which keeps its place in the reply."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from assure.nlp.mapped_text import MappedText, Span

Style = Literal["strong", "em", "s", "code", "mark"]

# Left unjoined, each token is a stretch of the line as it was written, which gives its place.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("strikethrough").disable("text_join")
_PAIRS: dict[str, Style] = {"strong": "strong", "em": "em", "s": "s"}
_MARKED = frozenset[Style](["mark"])
_ADDRESS = re.compile(r"\]\((?:[^()]|\([^()]*\))*+\)|>")
_BREAK = re.compile(r"<br ?/?>|\s+", re.I)
_BACKSLASH_IN_A_NAME = re.compile(r"(?<=\w)\\(?=\\)|(?<!\S)\\(?=\\\w)")
# A clause, or a reply that was cut off or pasted as one line, has marks that Markdown cannot place.
_LEFT_OVER = re.compile(
    r"(?<!\S)#{2,6}(?: |$)|\|(?: ?:?-{2,}:? ?\|)++(?: ?:?-{2,}:?)? ?|`{3}\w*"
    r"|(?<![*\d])\*{2,3}(?![* ])|(?<![* ])\*{2,3}(?![*\d])|^\*{2,3} | \*{2,3}$"
)


class Run(NamedTuple):
    text: str
    styles: frozenset[Style]


@dataclass(frozen=True)
class Styled:
    """Text with the styles of each of its characters."""

    text: str = ""
    styles: tuple[frozenset[Style], ...] = ()

    @classmethod
    def of(cls, text: str, *styles: Style) -> "Styled":
        return cls(text, (frozenset(styles),) * len(text))

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, part: slice) -> "Styled":
        return Styled(self.text[part], self.styles[part])

    def __add__(self, other: "Styled") -> "Styled":
        return Styled(self.text + other.text, self.styles + other.styles)

    @property
    def runs(self) -> list[Run]:
        alike = groupby(zip(self.text, self.styles, strict=True), lambda pair: pair[1])
        return [Run("".join(letter for letter, _ in some), styles) for styles, some in alike]

    @property
    def marked(self) -> list[int]:
        """The places of the marked characters."""
        return [at for at, styles in enumerate(self.styles) if "mark" in styles]


def styled(line: MappedText, marked: Span = (0, 0)) -> Styled:
    """Read a line's emphasis, code and links. A link keeps its words and loses its address. HTML stays as typed."""
    line = line.sub(_BREAK, " ").sub(_BACKSLASH_IN_A_NAME, lambda _: "\\\\").strip()
    return _joined(list(_pieces(line)), marked)


def as_typed(line: MappedText, marked: Span = (0, 0), *styles: Style) -> Styled:
    return _joined([(line, frozenset(styles))], marked)


def _joined(pieces: list[tuple[MappedText, frozenset[Style]]], marked: Span) -> Styled:
    start, end = marked
    styles = (
        of_piece | _MARKED if start <= at < end else of_piece for words, of_piece in pieces for at in words.starts
    )
    return Styled("".join(words.text for words, _ in pieces), tuple(styles))


def _pieces(line: MappedText) -> Iterator[tuple[MappedText, frozenset[Style]]]:
    done = 0
    opened: list[Style | None] = []
    for token in _MARKDOWN.parseInline(line.text)[0].children or []:
        start, done = _place(token, line.text, done)
        written, styles = line[start:done], frozenset(filter(None, opened))
        if token.tag in _PAIRS:
            if token.nesting > 0:
                opened.append(None if _is_a_sign(line.text, start, done) else _PAIRS[token.tag])
            if (opened[-1] if token.nesting > 0 else opened.pop()) is None:
                yield written, styles
        elif token.type == "text":
            yield written.sub(_LEFT_OVER, ""), styles
        elif token.type == "code_inline":
            yield written[len(token.markup) : -len(token.markup)].strip(), styles | {"code"}
        elif token.type == "text_special":
            yield MappedText.standing_for(token.content, *written.span), styles
        elif token.type == "image":
            name = f"[picture: {token.content}]" if token.content else "[picture]"
            yield MappedText.standing_for(name, *written.span), styles


def _place(token: Token, line: str, done: int) -> Span:
    """Find where a token was written, given where the one before it ended."""
    if token.type in ("link_close", "image"):
        address = _ADDRESS.search(line, done + (len(token.content) + 2) * (token.type == "image"))
        return done, address.end() if address else done
    if token.type == "code_inline":
        code = re.compile(rf"{token.markup}.+?(?<!`){token.markup}(?!`)").search(line, done)
        return code.span() if code else (done, done)
    if token.type == "link_open":
        return done, done + 1
    if token.type == "text" and line[done - 1 : done] == "<" and not line.startswith(token.content, done):
        return done, line.find(">", done)  # An address in angle brackets, which the parser has decoded.
    return done, done + len(token.content if token.type == "text" else token.markup)


def _is_a_sign(line: str, start: int, end: int) -> bool:
    """Markdown would read 2*3*4 as 234, and take two footnotes' asterisks for emphasis."""
    before = line[start - 1 : start]
    if line[start:end] == "*":
        return before.isalnum() or before in ("%", ")")
    return before.isdigit() and line[end : end + 1].isdigit()
