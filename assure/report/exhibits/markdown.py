"""A reply's Markdown as lines to print. They hold words and styles only, so nothing in them is live."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from markdown_it import MarkdownIt

from assure.nlp.mapped_text import MappedText, Span
from assure.nlp.replies.lines import read_lines
from assure.nlp.replies.model import Line
from assure.report.exhibits.emphasis import Styled, as_typed, styled

Kind = Literal["text", "item", "heading", "code", "table_header", "table_row"]

_BLOCKS = MarkdownIt("commonmark").disable(["code", "html_block", "inline"])
_PROSE = ("", "markdown", "md", "text", "txt", "plaintext")
"""Models fence their answers and their tables, and name a language only for code."""
_WRITTEN_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_CELL = re.compile(r"\|(?!$)((?:\\\||[^|])*)")
_RULE = re.compile(r"\s*:?-{2,}:?\s*")
# Markdown would take these for a quotation, a bullet and a heading: "> 5%", "- 3.2%", "# of staff".
_SIGN = re.compile(r"(?:> ?(?=[=\d$€£])|[-–+] (?=[\d$€£])|# (?=of ))")


@dataclass(frozen=True)
class PrintedLine:
    kind: Kind
    cells: tuple[Styled, ...]
    """One, unless it is a row of a table."""
    bullet: str = ""
    is_nested: bool = False

    @property
    def is_row(self) -> bool:
        return self.kind in ("table_header", "table_row")

    @property
    def is_marked(self) -> bool:
        return any(cell.marked for cell in self.cells)

    @property
    def length(self) -> int:
        return sum(map(len, self.cells))


def printed_lines(markdown: str, marked: Span = (0, 0)) -> list[PrintedLine]:
    """`marked` is a place in the Markdown as it was written."""
    text, done = MappedText.of(markdown), 0
    lines: list[PrintedLine] = []
    for fence, code in _code(text):
        lines += _prose(text[done : fence[0]], markdown, marked)
        lines += [PrintedLine("code", (as_typed(line, marked),)) for line in code if line.text.strip()]
        done = fence[1]
    return lines + _prose(text[done:], markdown, marked)


def plain(markdown: object) -> str:
    """Markdown as plain words, a line for each of its lines. A table's row is spelt out with its headings."""
    lines, header, said = printed_lines(str(markdown)), [], []
    for line in lines:
        cells = [_words(cell) for cell in line.cells]
        if line.kind == "table_header":
            header = cells
            said += [] if any(each.kind == "table_row" for each in lines) else [_spelt_out(cells, [])]
        elif line.kind == "table_row":
            said.append(_spelt_out(cells, header) + ";" * (line is not lines[-1]))
        else:
            header, is_alone = [], len(lines) == 1
            colon = ":" * (line.kind == "heading" and line is not lines[-1] and cells[0][-1:].isalnum())
            said.append(f"{'' if is_alone and line.bullet == '•' else line.bullet} {cells[0]}{colon}".strip())
    return "\n".join(said)


def rows_in_words(markdown: str) -> dict[str, str]:
    """Each row of its tables as it was written, and as it is spelt out with its headings."""
    written = [line.strip() for line in markdown.splitlines()]
    rows, head = {}, None
    for at, line in enumerate(written):
        if "|" not in line:
            head = None
        elif at and all(map(_RULE.fullmatch, line.strip("|").split("|"))):
            head = f"{written[at - 1]}\n{line}\n"
        elif head:
            rows[line] = plain(head + line)
    return rows


def _words(cell: Styled) -> str:
    return "".join(f"[struck out: {run.text}]" if "s" in run.styles else run.text for run in cell.runs).strip()


def _spelt_out(cells: Sequence[str], header: Sequence[str]) -> str:
    names = header if len(header) == len(cells) else [""] * len(cells)
    values = ", ".join(
        f"{cell} ({name})" if name else cell for cell, name in zip(cells[1:], names[1:], strict=True) if cell
    )
    return ": ".join(filter(None, [cells[0], values]))


def _code(text: MappedText) -> Iterator[tuple[Span, list[MappedText]]]:
    """Give the place of each fence of code, and the lines inside it."""
    if "```" not in text.text and "~~~" not in text.text:
        return
    written = [line.span(1) for line in _WRITTEN_LINE.finditer(text.text)]
    for token in _BLOCKS.parse(text.text):
        if token.type == "fence" and token.map and len(token.info.split()) == 1 and token.info.strip() not in _PROSE:
            first, *rest = written[slice(*token.map)]
            code = [text[start:end] for start, end in rest]
            if code:
                yield (first[0], rest[-1][1]), code[: len(code) - (not code[-1].text.strip("`~> \t"))]


def _prose(text: MappedText, markdown: str, marked: Span) -> list[PrintedLine]:
    lines = read_lines(text)
    openings = [markdown[_start_of_line(markdown, line.start) : line.start] for line in lines]
    is_list = sum(line.kind == "item" for line in lines) > 1
    printed = (_printed(line, opening, is_list, marked) for line, opening in zip(lines, openings, strict=True))
    return [line for line in printed if line.length]


def _start_of_line(markdown: str, place: int) -> int:
    after_newline = markdown.rfind("\n", 0, place) + 1
    return max(after_newline, markdown.rfind("\r", after_newline, place) + 1)


def _printed(line: Line, opening: str, is_list: bool, marked: Span) -> PrintedLine:
    """`opening` is what was written before its words, such as a bullet."""
    if line.kind == "table_header" or line.kind == "table_row":
        return PrintedLine(line.kind, tuple(styled(cell.words, marked) for cell in line.cells))
    if line.text.startswith("|"):  # A row that was quoted without its table.
        cells = (line.words[slice(*cell.span(1))] for cell in _CELL.finditer(line.text))
        return PrintedLine("table_row", tuple(styled(cell, marked) for cell in cells if not _RULE.fullmatch(cell.text)))
    if _SIGN.match(opening.lstrip() + line.text) and opening.strip() and not (is_list and line.kind == "item"):
        sign = MappedText.standing_for(opening.lstrip(), line.start - 1, line.start)
        return PrintedLine("text", (styled(MappedText.join([sign, line.words]), marked),))
    bullet = f"{line.number}." if line.number is not None else "•" * (line.kind == "item")
    kind: Kind = "text" if line.kind == "cell" else line.kind
    return PrintedLine(kind, (styled(line.words, marked),), bullet, opening.startswith(("  ", "\t")))
