"""Cutting a long text short: between lines or sentences where it can be, and never through a word or a table's row."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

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
    first, last = _from_start(lines, length * 2 // 3), _to_end(lines, length // 3)
    return _blocks([*first, *_without_gap(last)] if first[-1] == _GAP else [*first, *last])


def around_mark(lines: Sequence[PrintedLine], context: int = CONTEXT) -> Excerpt:
    """Keep the marked words, with some on each side. A marked row keeps its table's headings."""
    marked = [at for at, line in enumerate(lines) if line.is_marked]
    if not marked:
        return both_ends(lines)
    before, middle, after = lines[: marked[0]], list(lines[marked[0] : marked[-1] + 1]), lines[marked[-1] + 1 :]
    room_before = room_after = context
    if not middle[0].is_row:
        words = middle[0].cells[0]
        room_before -= words.marked[0]
        middle[0] = replace(middle[0], cells=(_tail(words, len(words) - words.marked[0] + context, context),))
    if not middle[-1].is_row:
        words = middle[-1].cells[0]
        room_after -= len(words) - words.marked[-1]
        middle[-1] = replace(middle[-1], cells=(_head(words, words.marked[-1] + 1 + context, context),))
    leading = _to_end(before, room_before, whole=True) if room_before > 0 else [_GAP] * bool(before)
    if middle[0].kind == "table_row":
        leading = _under_headings(before, leading)
    kept = _from_start(middle, PASSAGE + 2 * context)
    following = _from_start(after, room_after, whole=True) if room_after > 0 else [_GAP] * bool(after)
    return _blocks([*leading, *kept, *(following if kept == middle else [])])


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


def _from_start(lines: Sequence[PrintedLine], length: int, whole: bool = False) -> list[PrintedLine]:
    kept, room = _fitting(lines, length)
    if len(kept) == len(lines):
        return kept
    following = lines[len(kept)]
    if not following.is_row and (room > 2 * _LINE_COST or not (kept or whole)):
        return [*kept, replace(following, cells=(_head(following.cells[0], room, room // 2),))]
    while kept and kept[-1].kind in ("heading", "table_header") and (whole or len(kept) > 1):
        kept.pop()
    return [*(kept or ([] if whole else [following])), _GAP]


def _to_end(lines: Sequence[PrintedLine], length: int, whole: bool = False) -> list[PrintedLine]:
    kept, room = _fitting(lines[::-1], length)
    kept.reverse()
    if len(kept) == len(lines):
        return kept
    preceding = lines[-len(kept) - 1]
    if not preceding.is_row and (room > 2 * _LINE_COST or not (kept or whole)):
        return [replace(preceding, cells=(_tail(preceding.cells[0], room, room // 2),)), *kept]
    if kept and kept[0].kind == "table_row":
        return _under_headings(lines, [_GAP, *kept])
    return [_GAP, *kept]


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


def _head(words: Styled, length: int, slack: int) -> Styled:
    """Keep at most `length` characters from the start, and up to `slack` fewer if that ends a sentence."""
    if len(words) <= length:
        return words
    ends = [end.start() for end in _SENTENCE_END.finditer(words.text, length - slack, length + 2)]
    space = words.text.rfind(" ", length - slack, length + 1)
    return words[: ends[-1] if ends else space if space > 0 else length] + Styled.of(" ") + _ELLIPSIS


def _tail(words: Styled, length: int, slack: int) -> Styled:
    if len(words) <= length:
        return words
    first = len(words) - length
    start = _SENTENCE_END.search(words.text, first, first + slack + 1)
    space = words.text.find(" ", first, first + slack)
    return _ELLIPSIS + Styled.of(" ") + words[start.end() if start else space + 1 if space >= 0 else first :]


def _blocks(lines: Sequence[PrintedLine]) -> Excerpt:
    blocks: Excerpt = []
    for line in lines:
        if line.kind == "table_row" and blocks and blocks[-1][-1].is_row:
            blocks[-1].append(line)
        elif line != _GAP or not blocks or not blocks[-1][-1].cells[-1].text.endswith(("…", "[…]")):
            blocks.append([line])
    return [_narrowed(block) if block[0].is_row else block for block in blocks]


def _narrowed(rows: list[PrintedLine]) -> list[PrintedLine]:
    """Of a wide table keep the first column and those nearest to the mark. An ellipsis stands for the rest."""
    width = max(len(row.cells) for row in rows)
    marked = [at for row in rows for at, cell in enumerate(row.cells) if cell.marked and at] or [0]
    nearest = sorted(range(width), key=lambda at: min(abs(at - mark) for mark in marked) if at else -1)
    kept = set(nearest[: MOST_COLUMNS if width <= MOST_COLUMNS else MOST_COLUMNS - 2])
    columns = [at for is_kept, some in groupby(range(width), kept.__contains__) for at in (some if is_kept else [None])]

    def cell(row: PrintedLine, at: int | None) -> Styled:
        words = _ELLIPSIS if at is None else row.cells[at] if at < len(row.cells) else Styled()
        return _head(words, PASSAGE if words.marked else _LONGEST_CELL, _LONGEST_CELL // 2)

    return [replace(row, cells=tuple(cell(row, at) for at in columns)) for row in rows]
