"""Puts a page's lines and blocks in reading order.

Nearly every file draws a column or a cell whole before the next. So its own order is kept, which keeps a quote in one
piece, and is mended only where the page shows it to be wrong.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from assure.documents.blocks import Block, Paragraph
from assure.documents.cells import is_number
from assure.documents.cleaning import clean
from assure.documents.footnotes import MARKED_NOTE
from assure.documents.lists import MARKER
from assure.documents.pdf.lines import PdfLine, Phrase
from assure.nlp.numerals import YEAR

Content = TypeVar("Content")
_FEWEST_LINES = 3
_WORDS_IN_PROSE = 12
_STOPS_SHORT = re.compile(r"[\w,%)–-]$")
_RUNS_ON = re.compile(r"[a-z]{2,}[-,.]?(?:\s|$)(?!\s*\))|a [a-z]|[a-z]+-[a-z]")


@dataclass(eq=False)
class Placed(Generic[Content]):
    content: Content
    left: float
    right: float
    top: float
    bottom: float
    size: float

    @classmethod
    def around(cls, content: Content, lines: list[PdfLine]) -> "Placed[Content]":
        baselines = [line.baseline for line in lines]
        left, right = min(line.left for line in lines), max(line.right for line in lines)
        return cls(content, left, right, min(baselines) - lines[0].size / 2, max(baselines), lines[-1].size)

    def is_just_over(self, other: "Placed[Content]") -> bool:
        is_aligned = (
            min(abs(self.left - other.left), abs(self.left + self.right - other.left - other.right)) < self.size
        )
        return is_aligned and 0 < other.top - self.bottom < 2 * max(self.size, other.size)


def top_down(blocks: list[Placed[Content]]) -> list[Placed[Content]]:
    """Move each block ahead of any that it stands above, as a title that was drawn last must be."""
    ordered: list[Placed[Content]] = []
    for block in blocks:
        beneath = (
            index
            for index, other in enumerate(ordered)
            if block.bottom < other.top and block.left < other.right and other.left < block.right
        )
        ordered.insert(next(beneath, len(ordered)), block)
    return ordered


def under_their_headings(blocks: list[Placed[Block]]) -> list[Placed[Block]]:
    """Where headings stand side by side and are drawn first, put each just before the text that is under it."""
    ordered = list(blocks)
    for heading in reversed([block for block in blocks if _is_heading(block)]):
        index = ordered.index(heading)
        text = next((other for other in ordered[index + 1 :] if heading.is_just_over(other)), None)
        if text is not None:
            ordered.remove(heading)
            ordered.insert(ordered.index(text), heading)
    return ordered


def name_columns(blocks: list[Placed[Block]]) -> None:
    """Give headings such as "Done in 2023" and "Planned for 2024", side by side, to all that stands under each."""
    paragraphs = [(placed, placed.content) for placed in blocks if isinstance(placed.content, Paragraph)]
    dated = [(placed, text) for placed, text in paragraphs if text.is_heading and re.search(YEAR, text.source)]
    for (left, first), (right, second) in pairwise(dated):
        if abs(left.top - right.top) > 1 or left.right > right.left or not first.source.strip("0123456789 "):
            continue
        first.is_heading = second.is_heading = False
        for placed, text in paragraphs:
            if placed.top > left.bottom and placed.left > left.left - left.size:
                is_right = 0 < placed.left - right.left + right.size < 4 * right.size
                text.column = clean(second.source if is_right else first.source if placed.right < right.left else "")


def _is_heading(block: Placed[Block]) -> bool:
    return isinstance(block.content, Paragraph) and block.content.is_heading


def with_sentences_whole(blocks: list[Placed[Block]]) -> list[Block]:
    """Join a paragraph that stops in mid-sentence with its rest, which is in another column or past a picture."""
    whole: list[Block] = []
    unfinished: list[tuple[Paragraph, float]] = []
    for placed in blocks:
        block = placed.content
        if isinstance(block, Paragraph) and not block.is_heading:
            starts = [start for start, size in unfinished if abs(size / placed.size - 1) < 0.03]
            if starts and _RUNS_ON.match(block.source) and not block.list_depth:
                starts[-1].source += f"\n{block.source}"
                block = starts[-1]
            unfinished = [(start, size) for start, size in unfinished if start not in starts]
            if len(block.source.split()) >= _WORDS_IN_PROSE and _STOPS_SHORT.search(MARKED_NOTE.sub("", block.source)):
                unfinished.append((block, placed.size))
        if block is placed.content:
            whole.append(block)
    return whole


def find_bullets(lines: list[PdfLine]) -> None:
    """Mark the lines that a bullet stands before, since some programs draw a list's bullets after its text."""
    for bullet in (line for line in lines if MARKER.fullmatch(line.source + " ")):
        for line in lines:
            if abs(line.baseline - bullet.baseline) < line.size / 2 and 0 <= line.left - bullet.right < 2 * line.size:
                line.has_bullet = True


def untangle_columns(lines: list[PdfLine]) -> list[PdfLine]:
    """Where columns of prose were drawn a line of each at a time, give each column whole."""
    for start, line in enumerate(lines):
        if len(line.phrases) < 2 or " " not in line.phrases[0].source:
            continue
        gutter = line.phrases[1].left - line.size / 2
        run = list(_beside(lines[start:], gutter))
        if _is_prose_on_both_sides(run, gutter):
            left, right = (_side(run, gutter, is_right) for is_right in (False, True))
            return lines[:start] + left + untangle_columns(right + lines[start + len(run) :])
    return lines


def _beside(lines: list[PdfLine], gutter: float) -> Iterator[PdfLine]:
    """Yield the lines that go on down the page and leave the gutter clear."""
    for before, line in zip([lines[0], *lines], lines, strict=False):
        is_clear = not any(phrase.left < gutter < phrase.right for phrase in line.phrases)
        if not is_clear or not 0 <= line.baseline - before.baseline < 4 * line.size:
            return
        yield line


def _is_prose_on_both_sides(run: list[PdfLine], gutter: float) -> bool:
    shared = [line for line in run if line.left < gutter < line.right]
    if len(shared) < max(_FEWEST_LINES, len(run) / 3):
        return False
    sides = [[line.phrases[0] for line in _side(shared, gutter, is_right)] for is_right in (False, True)]
    return all(_is_prose(side) for side in sides)


def _is_prose(phrases: list[Phrase]) -> bool:
    words = sum(len(phrase.source.split()) for phrase in phrases)
    return words >= 4 * len(phrases) and 3 * sum(phrase.source[0].islower() for phrase in phrases) >= len(phrases)


def _side(lines: list[PdfLine], gutter: float, is_right: bool) -> list[PdfLine]:
    sides = ([phrase for phrase in line.phrases if (phrase.left > gutter) == is_right] for line in lines)
    return [PdfLine(phrases) for phrases in sides if phrases]


def gather_rows(lines: list[PdfLine]) -> list[PdfLine]:
    """Where a table was drawn a column at a time, put each row together."""
    gathered: list[PdfLine] = []
    for column in _descents(lines):
        partners = [_partner(line, gathered[-len(column) - _FEWEST_LINES :]) for line in column]
        found = [(line, partner) for line, partner in zip(column, partners, strict=True) if partner]
        numbers = sum(is_number(line.source) for line, _ in found)
        is_one_to_one = None not in partners[2:] and len({partner for _, partner in found}) == len(found)
        if numbers < max(2, 0.6 * len(column)) or not is_one_to_one:
            gathered += column
            continue
        above = gathered.index(found[0][1])
        for line, partner in found:
            gathered[gathered.index(partner)] = PdfLine(partner.phrases + line.phrases)
        gathered[above:above] = [line for line, partner in zip(column, partners, strict=True) if not partner]
    return gathered


def _descents(lines: list[PdfLine]) -> Iterator[list[PdfLine]]:
    """Split lines into runs in which each is lower on the page than the one before."""
    climbs = [index for index in range(1, len(lines)) if lines[index].baseline < lines[index - 1].baseline]
    return (lines[start:end] for start, end in pairwise([0, *climbs, len(lines)]))


def _partner(line: PdfLine, candidates: list[PdfLine]) -> PdfLine | None:
    level = (other for other in candidates if abs(other.baseline - line.baseline) < 0.5 and other.right < line.left)
    return next(level, None)
