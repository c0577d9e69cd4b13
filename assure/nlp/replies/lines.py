"""Cutting Markdown into headings, list items, table rows and lines of text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from markdown_it import MarkdownIt

from assure.nlp.mapped_text import MappedText
from assure.nlp.replies.model import Line, LineKind

# Models indent prose and underline answers, and mean neither code nor a heading. Inline tokens would have no places.
_MARKDOWN = MarkdownIt("commonmark").enable("table").disable(["code", "lheading", "html_block", "reference", "inline"])
_DEEPEST_FENCE = 2
_WRAPPED_LINE = 30

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_MARKS = re.compile(r"(?:> ?|[-*•–·◦▪+]\s+){0,8}(?:\(?(?P<number>\d{1,2})[.)]\s+(?:[-*•–]\s+)?)?(?:#{1,6}\s+)?")
_BOLD = re.compile(r"(?:\*\*|__)[^*_]+(?:\*\*|__):?")
_RULE = re.compile(r"[\s|:]*+-[\s|:-]*+")
_BAR = re.compile(r"(?<!\\)\|")


@dataclass
class _SourceLine:
    words: MappedText
    kind: LineKind | None = "text"
    """`None` for a line that only draws something, such as a fence or a rule."""


def read_lines(text: MappedText) -> list[Line]:
    """Give each line that says something, without its block's marks. Inline markup is still in it."""
    source = [_SourceLine(text[slice(*line.span(1))]) for line in _LINE.finditer(text.text)]
    _find_blocks(source, 0)
    numbered = sum(bool(marks["number"]) for line in source if (marks := _MARKS.match(line.words.text.lstrip())))
    lines: list[Line] = []
    for is_table, group in groupby(source, _is_row):
        block = list(group)
        lines += _table(block) if is_table and len(block) > 1 else _text(block, numbered)
    return lines


def _find_blocks(source: Sequence[_SourceLine], depth: int) -> None:
    for token in _MARKDOWN.parse("\n".join(line.words.text for line in source)):
        if token.type not in ("heading_open", "table_open", "hr", "fence") or not token.map:
            continue
        first, *rest = source[slice(*token.map)]
        if token.type == "heading_open":
            first.kind = "heading"
        elif token.type == "table_open":
            for line in (line for line in [first, *rest] if "|" in line.words.text):
                line.kind = "table_row"
        elif token.type == "hr" or len(token.info.split()) <= 1:
            # What a fence holds is read as the rest is, since models fence their answers and their tables.
            closing = rest[-1:] if rest and not rest[-1].words.text.strip("`~> \t") else []
            if depth < _DEEPEST_FENCE:
                _find_blocks(rest[: len(rest) - len(closing)], depth + 1)
            for line in [first, *closing] if rest or token.type == "hr" else []:
                line.kind = None


def _is_row(line: _SourceLine) -> bool:
    """Say whether a line is a table's row. Models also draw tables with no rule, which Markdown does not know."""
    return line.kind == "table_row" or line.words.text.lstrip().startswith("|")


def _table(block: Sequence[_SourceLine]) -> Iterator[Line]:
    rows = [line.words.strip() for line in block if not _RULE.fullmatch(line.words.text)]
    for index, row in enumerate(rows):
        edges = [-1, *(bar.start() for bar in _BAR.finditer(row.text)), len(row)]
        cells = [row[start + 1 : end].strip() for start, end in pairwise(edges)]
        cells = cells[row.text.lstrip("> ").startswith("|") : len(cells) - (not cells[-1])] or [row]
        kind: LineKind = "table_row" if index or len(rows) == 1 else "table_header"
        yield Line(*row.span, row, kind, cells=tuple(Line(*cell.span, cell, "cell") for cell in cells))


def _text(block: Sequence[_SourceLine], numbered: int) -> Iterator[Line]:
    wrapped: list[Line] = []
    for source in block:
        line = _line(source, numbered)
        if wrapped and not (line and _wraps(wrapped[-1], line)):
            yield _unwrapped(wrapped)
            wrapped = []
        wrapped += [line] if line else []
    if wrapped:
        yield _unwrapped(wrapped)


def _line(source: _SourceLine, numbered: int) -> Line | None:
    words = source.words.strip()
    marks = _MARKS.match(words.text)
    if source.kind is None or not marks or marks.end() == len(words):
        return None
    # A lone "42. That is all." opens with an answer, and not with a list's number.
    number = int(marks["number"]) if marks["number"] and (numbered > 1 or marks["number"] == "1") else None
    words = words[
        marks.start("number") if marks["number"] and number is None and "(" not in marks[0] else marks.end() :
    ]
    is_bulleted = bool(re.search(r"[-*•–·◦▪+]", marks.group()))
    if source.kind == "heading":
        words = words[: len(words.text.removesuffix(" " + "#" * marks.group().count("#")))]
        if titled := re.match(r"(\d{1,2})[.)] +(?=\S)", words.text):
            words, number = words[titled.end() :], int(titled[1])
    if source.kind == "heading" or (_BOLD.fullmatch(words.text) and not is_bulleted):
        return Line(*words.span, words, "heading", number)
    return Line(*words.span, words, "item" if is_bulleted or number is not None else "text", number)


def _wraps(line: Line, following: Line) -> bool:
    """Say whether a long line stops in mid-sentence and goes on in the next."""
    stops_short = len(line.text) > _WRAPPED_LINE and re.match(r"[\w,]", line.text[-1]) and line.kind != "heading"
    return bool(
        stops_short and following.kind == "text" and re.match(r"(?!https?:|[ivx]+[.)])[a-z]{2}", following.text)
    )


def _unwrapped(lines: Sequence[Line]) -> Line:
    return replace(lines[0], end=lines[-1].end, words=MappedText.join((line.words for line in lines), " "))
