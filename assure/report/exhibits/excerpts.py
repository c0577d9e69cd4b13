"""Cutting a long text short: between lines or sentences where it can be, and never through a word or a table's row."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from assure.documents.cells import is_number
from assure.report.exhibits.emphasis import Styled
from assure.report.exhibits.markdown import PrintedLine

CONTEXT, PASSAGE = 170, 480
"""In characters: what is kept on each side of marked words, and of a text as a whole."""
MOST_COLUMNS = 9

_LINE_COST = 35
"""A short line takes as much room as so many characters."""
_LONGEST_CELL = 160
_SENTENCE_END = re.compile(r"(?<=[a-z\d%)\]][.!?]) (?=[A-Z])|(?<=。)")
_ELLIPSIS = Styled.of("…")
_GAP = PrintedLine("text", (Styled.of("[…]"),))

Excerpt = list[list[PrintedLine]]
"""Blocks to print: each is one line, or the rows of a table."""


def opening(lines: Sequence[PrintedLine], length: int = PASSAGE) -> Excerpt:
    return _blocks(_from_start(lines, length))


def both_ends(lines: Sequence[PrintedLine], length: int = PASSAGE + CONTEXT) -> Excerpt:
    """A long reply often saves its answer for the end, so the cut falls in the middle."""
    if sum(map(_cost, lines)) <= 1.2 * length:
        return _blocks(lines)
    return _blocks([*_from_start(lines, length * 3 // 5), *_to_end(lines, length * 2 // 5)])


def around_mark(lines: Sequence[PrintedLine]) -> Excerpt:
    """Keep the marked words, with some on each side. A marked row keeps its table's headings."""
    marked = [at for at, line in enumerate(lines) if line.is_marked]
    if not marked:
        return both_ends(lines)
    before, middle, after = lines[: marked[0]], list(lines[marked[0] : marked[-1] + 1]), lines[marked[-1] + 1 :]
    leading, following = _to_end(before, CONTEXT, True), _from_start(after, CONTEXT, True)
    if middle[0].kind == "table_row":
        leading = _under_headings(before, leading)
    elif not middle[0].is_row:
        words = middle[0].cells[0]
        unmarked = words.marked[0]
        kept = _tail(words, len(words) - unmarked + CONTEXT, keeping=len(words) - unmarked)
        middle[0] = replace(middle[0], cells=(kept,))
        leading = [_GAP] if kept != words else _to_end(before, CONTEXT - unmarked, True)
    if not middle[-1].is_row:
        words = middle[-1].cells[0]
        end = words.marked[-1] + 1
        middle[-1] = replace(middle[-1], cells=(kept := _head(words, end + CONTEXT, keeping=end),))
        following = [_GAP] if kept != words else _from_start(after, CONTEXT - (len(words) - end), True)
    shortened = _from_start(middle, PASSAGE + 2 * CONTEXT)
    return _blocks([*leading, *shortened, *(following if shortened == middle else [])])


def _cost(line: PrintedLine) -> int:
    return max(line.length, _LINE_COST * (1 + line.is_row))


def _fitting(lines: Sequence[PrintedLine], length: int) -> tuple[list[PrintedLine], int]:
    """Give the first lines that fit, and the room that is left."""
    kept = []
    for line in lines:
        if _cost(line) > length:
            break
        kept.append(line)
        length -= _cost(line)
    return kept, length


def _from_start(lines: Sequence[PrintedLine], length: int, optional: bool = False) -> list[PrintedLine]:
    """Where the lines are `optional`, a sentence is kept whole or not at all."""
    kept, room = _fitting(lines, length)
    if len(kept) == len(lines):
        return kept
    following = lines[len(kept)]
    words = _head(following.cells[0], room, optional or 2 * room < length)
    if not following.is_row and 0 < len(words) < following.length:
        return [*kept, replace(following, cells=(words,)), _GAP]
    while kept and _leads_in(kept[-1]) and (optional or len(kept) > 1):
        kept.pop()
    return [*kept, *[following] * (not optional and sum(map(_cost, kept)) < length / 2 and following.is_row), _GAP]


def _to_end(lines: Sequence[PrintedLine], length: int, optional: bool = False) -> list[PrintedLine]:
    kept, room = _fitting(lines[::-1], length)
    kept.reverse()
    if len(kept) == len(lines):
        return kept
    preceding = lines[-len(kept) - 1]
    words = _tail(preceding.cells[0], room, optional or bool(kept))
    if not preceding.is_row and 0 < len(words) < preceding.length:
        return [_GAP, PrintedLine("text", (words,)), *kept]
    return _under_headings(lines, [_GAP, *kept]) if kept else [_GAP]


def _leads_in(line: PrintedLine) -> bool:
    return line.kind in ("heading", "table_header") or line.cells[-1].text.endswith(":")


def _under_headings(lines: Sequence[PrintedLine], kept: list[PrintedLine]) -> list[PrintedLine]:
    """`kept` is the end of `lines`, and may begin in the middle of a table, whose headings it then needs."""
    rows = _without_gap(kept)
    if rows and rows[0].kind != "table_row":
        return kept
    above = [line for line in lines[: len(lines) - len(rows)] if line.kind != "table_row"]
    if not above or above[-1].kind != "table_header":
        return kept
    skips_rows = lines[len(lines) - len(rows) - 1].kind == "table_row"
    return [*[_GAP] * (len(above) > 1), above[-1], *[replace(_GAP, kind="table_row")] * skips_rows, *rows]


def _without_gap(lines: list[PrintedLine]) -> list[PrintedLine]:
    return lines[1:] if lines[:1] == [_GAP] else lines


def _head(words: Styled, length: int, whole_sentences: bool = False, keeping: int = 0) -> Styled:
    """Keep at most `length` characters from the start, and at least `keeping`."""
    if len(words) <= length:
        return words
    least = keeping if whole_sentences or keeping else length // 2
    ends = [end.start() for end in _SENTENCE_END.finditer(words.text, least, length + 2)]
    space = words.text.rfind(" ", max(least, length - _LINE_COST), length + 1)
    return words[: ends[-1] if ends else 0 if whole_sentences else space if space > 0 else length]


def _tail(words: Styled, length: int, whole_sentences: bool = False, keeping: int = 0) -> Styled:
    if len(words) <= length:
        return words
    first, last = len(words) - length, len(words) - keeping
    start = _SENTENCE_END.search(words.text, first, last + 1)
    space = words.text.find(" ", first, min(last, first + _LINE_COST))
    return words[start.end() if start else len(words) if whole_sentences else space + 1 if space >= 0 else first :]


def _blocks(lines: Sequence[PrintedLine]) -> Excerpt:
    """Gather each table's rows. To save room, the sign of a cut joins the line of text before it, or else the next."""
    blocks: Excerpt = []
    for line, previous in zip(lines, [None, *lines], strict=False):
        last = blocks[-1][-1] if blocks else None
        if line == previous == _GAP:
            continue
        if last and last.is_row and line.kind == "table_row":
            blocks[-1].append(line)
        elif last and not last.is_row and (line == _GAP or (last == _GAP and line.kind == "text")):
            blocks[-1] = [replace(last, cells=(last.cells[0] + Styled.of(" ") + line.cells[0],))]
        else:
            blocks.append([line])
    return [_narrowed(block) if block[0].is_row else block for block in blocks]


def figure_columns(rows: Sequence[PrintedLine]) -> list[bool]:
    """Say which columns hold figures, and so are set to the right."""
    columns = zip(*(row.cells for row in rows if row.kind == "table_row"), strict=True)
    is_figures = [any(is_number(cell.text.partition(" ")[0]) for cell in column) for column in columns]
    return [at > 0 and at < len(is_figures) and is_figures[at] for at in range(len(rows[0].cells))]


def _narrowed(rows: list[PrintedLine]) -> list[PrintedLine]:
    """Of a wide table keep the first column and those nearest to the mark. An ellipsis stands for the rest."""
    width = max(len(row.cells) for row in rows)
    marked = [at for row in rows for at, cell in enumerate(row.cells) if cell.marked and at] or [0]
    nearest = sorted(range(width), key=lambda at: min(abs(at - mark) for mark in marked) if at else -1)
    shown = set(nearest[: MOST_COLUMNS if width <= MOST_COLUMNS else MOST_COLUMNS - 2])
    columns = [
        at for is_kept, some in groupby(range(width), shown.__contains__) for at in (some if is_kept else [None])
    ]

    def cell(row: PrintedLine, at: int | None) -> Styled:
        words = _ELLIPSIS if at is None else row.cells[at] if at < len(row.cells) else Styled()
        end = min(words.marked[-1] + 1, PASSAGE) if words.marked else 0
        kept = _head(words, end + _LONGEST_CELL, keeping=end)
        return kept if kept == words else kept + Styled.of(" ") + _ELLIPSIS

    return [replace(row, cells=tuple(cell(row, at) for at in columns)) for row in rows]
