"""Reads Markdown and plain text line by line, since converted reports keep few of Markdown's rules."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from assure.core.files import read_text
from assure.documents.blocks import Block, GridCell, GridRow, Page, Paragraph, TableGrid
from assure.documents.cleaning import clean, without_markup
from assure.documents.header_rows import complete_header
from assure.documents.lists import MARKER
from assure.documents.markdown import apply_markup
from assure.documents.prose import ends_a_sentence

_HASH_HEADING = re.compile(r" {0,3}#{1,6} ")
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_TABLE_RULE = re.compile(r"[ :|]*-[- :|]*")
_FIELD = re.compile(r"\s*[\"']?[\w ]{1,50}[\"']?: ")
# What pandas writes for the empty cells beside a merged heading.
_NO_HEADING = re.compile(r"Unnamed: \d+")
_WRAP_WIDTHS = range(40, 140)
_HEADING_WORDS = 10


def read_pages(path: Path) -> list[Page]:
    return [Page(read_blocks(read_text(path).content, is_markdown=path.suffix.lower() != ".txt"))]


def read_blocks(text: str, *, is_markdown: bool) -> list[Block]:
    parts = apply_markup(text) if is_markdown else [text]
    return [block for part in parts for block in (read_lines(part, is_markdown) if isinstance(part, str) else [part])]


def read_lines(text: str, is_markdown: bool) -> list[Block]:
    """Read text as it was written, even what its markup would hide or strike out."""
    blocks: list[Block] = []
    for lines in (list(run) for has_text, run in groupby(text.splitlines(), key=_has_text) if has_text):
        is_table = any("|" in line and _TABLE_RULE.fullmatch(line) for line in lines)
        for in_table, group in groupby(lines, key=_has_cells if is_table else _starts_with_cell):
            run = list(group)
            blocks += [_grid(run)] if in_table else _paragraphs(run, is_markdown)
    return blocks


def _has_text(line: str) -> bool:
    return bool(line.strip())


def _has_cells(line: str) -> bool:
    return "|" in line or "\t" in line.strip()


def _starts_with_cell(line: str) -> bool:
    return line.lstrip().startswith("|") or line.strip().count("\t") > 1


def _grid(lines: list[str]) -> TableGrid:
    rows: list[GridRow] = []
    widths = set()
    for line in lines:
        if _TABLE_RULE.fullmatch(line) and len(rows) == 1:
            rows[0].is_header = True
        elif not _TABLE_RULE.fullmatch(line):
            texts = ["" if _NO_HEADING.fullmatch(text) else text for text in _cell_texts(line)]
            widths.add(len(texts))
            rows.append(GridRow([GridCell(text, n, n + 1) for n, text in enumerate(texts) if text], line.strip()))
    return complete_header(TableGrid(rows, stub=1 if len(widths) == 1 else None))


def _cell_texts(line: str) -> list[str]:
    inner = line.strip().removeprefix("|").removesuffix("|")
    cells = re.split(r"(?<!\\)\|", inner) if "|" in line else line.split("\t")
    return [clean(without_markup(cell.strip())) for cell in cells]


def _paragraphs(lines: list[str], is_markdown: bool) -> Iterator[Paragraph]:
    width = max(map(len, lines))
    groups: list[list[str]] = []
    for line in lines:
        if groups and (_UNDERLINE.fullmatch(line) or _runs_on(groups[-1][-1], line, width)):
            groups[-1].append(line)
        else:
            groups.append([line])
    for group in groups:
        is_underlined = len(group) > 1 and bool(_UNDERLINE.fullmatch(group[-1]))
        source = "\n".join(group[:-1] if is_underlined else group)
        is_short = len(source.split()) <= _HEADING_WORDS
        is_heading = bool(_HASH_HEADING.match(source)) or (is_short and (is_underlined or _looks_like_heading(source)))
        yield Paragraph(source, is_heading=is_heading, is_markdown=is_markdown)


def _runs_on(line: str, following: str, width: int) -> bool:
    """Say whether a line only wraps at the margin, so that the next one continues it."""
    if _HASH_HEADING.match(line) or _HASH_HEADING.match(following) or MARKER.match(following):
        return False
    if _UNDERLINE.fullmatch(line) or (_FIELD.match(line) and _FIELD.match(following)):
        return False
    is_full = width in _WRAP_WIDTHS and len(line) + len(following.split()[0]) >= 0.85 * width
    is_unfinished = not ends_a_sentence(line) and following.lstrip()[0].islower()
    return is_full or (is_unfinished and not _FIELD.match(following))


def _looks_like_heading(line: str) -> bool:
    """Recognise capitals, title case or bold, on a line that is not a sentence, a field or a bullet."""
    marker = MARKER.match(line)
    title = line[marker.end() :] if marker else line
    if (marker and marker["bullet"]) or _FIELD.match(title) or "__" in title:
        return False
    words = re.findall(r"[^\W\d_]{4,}", title)
    is_titled = all(word[0].isupper() for word in words) and not re.search(r"[.,;!?]\s*$", title)
    return bool(words) and (title.isupper() or is_titled or bool(re.fullmatch(r"\*\*[^*]+\*\*\s*", title)))
