"""A crop of a PDF's page with quoted words marked. A table's rows come with the headings over them."""

import io
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from assure.core.folding import letters_and_digits
from assure.documents.pdf.locating import Area, PlacedWord, around, find_headings, find_quotes, in_lines
from assure.documents.pdf.opening import opened
from assure.documents.pdf.word_boxes import words_on

_LONGER_SIDE = 2200
"""Of the whole page, in pixels: about 190 to the inch."""
_COLOURS = 48
_MARK, _CUT = (200, 60, 20), (130, 130, 130)
_MOST_SHRINKING = 0.45
"""A crop whose print would be smaller than this, when it is fitted to the report's page, is no use."""
_ROOM = (465, 212)
"""In points."""
# In lines of text.
_CAPTION, _NEIGHBOURS, _SURROUNDINGS, _LONGEST_SKIP = 2.2, 1.3, 5, 7


class Crop(NamedTuple):
    png: bytes
    width: float
    height: float
    """In points."""


def crop_page(path: Path, number: int, quotes: Sequence[str], columns: Sequence[str] | None = None) -> Crop | None:
    """Give `None` unless each quote is found for certain. `columns` are the headings, if the quotes are rows."""
    with opened(path) as pdf, closing(pdf[number - 1]) as page:
        width, height = page.get_size()
    words = [
        PlacedWord(letters_and_digits(text), Area(x * width, y * height, (x + across) * width, (y + down) * height))
        for text, (x, y, across, down) in words_on(path, number)
        if across > 0 and down > 0
    ]
    if not (found := find_quotes(words, quotes, columns or ())):
        return None
    line = median(word.area.height for quote in found for word in quote)
    marks = [mark for quote in found for mark in _marks(quote, words, line)]
    quoted = [around(word.area for word in quote) for quote in found]
    strips = _surroundings(quoted, line) if columns is None else _table_strips(quoted, words, line, columns)
    if not strips:
        return None
    left, right = _whole_words(strips, words, line)
    strips = [Area(max(left, 0), max(s.top, 0), min(right, width), min(s.bottom, height)) for s in strips]
    size = strips[0].right - strips[0].left, sum(strip.height for strip in strips)
    if min(room / needed for room, needed in zip(_ROOM, size, strict=True)) * line / 10 < _MOST_SHRINKING:
        return None
    scale = _LONGER_SIDE / max(width, height)
    with opened(path) as pdf, closing(pdf[number - 1]) as page, closing(page.render(scale=scale)) as bitmap:
        whole = bitmap.to_pil().convert("RGB")
    picture = _cut_out(whole, [_scaled(s, scale) for s in strips], [_scaled(m, scale) for m in marks], line * scale)
    picture.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(png := io.BytesIO(), "PNG", optimize=True)
    return Crop(png.getvalue(), picture.width / scale, picture.height / scale)


def _marks(quote: Sequence[PlacedWord], words: Sequence[PlacedWord], line: float) -> list[Area]:
    """One box around a quote, with the signs that cling to it. If that takes in other words, each phrase has one."""
    whole = around(word.area for word in quote)
    inside = whole._replace(top=whole.top + line / 3, bottom=whole.bottom - line / 3)
    others = (word.area for word in words if word.letters and word not in quote)
    has_others = any(o.shares_columns_with(inside) and o.top < inside.bottom and inside.top < o.bottom for o in others)
    signs = [word.area for word in words if not word.letters]
    return [
        around(
            [box, *(s for s in signs if s.is_level_with(box) and max(s.left - box.right, box.left - s.right) < line)]
        )
        for box in (_phrases(quote, line) if has_others else [whole])
    ]


def _phrases(words: Iterable[PlacedWord], line: float) -> list[Area]:
    """Join the words that follow closely on one line."""
    phrases: list[Area] = []
    for each in in_lines(words):
        phrases.append(each[0].area)
        for area in (word.area for word in each[1:]):
            if area.left - phrases[-1].right < 0.7 * line:
                phrases[-1] = around([phrases[-1], area])
            else:
                phrases.append(area)
    return phrases


def _surroundings(quoted: Sequence[Area], line: float) -> list[Area]:
    """Words on a chart, a footnote or a scan's sentence are shown among their neighbours."""
    box = around(quoted)
    more = max(0, 24 * line - (box.right - box.left)) / 2
    return [Area(box.left - more, box.top - _SURROUNDINGS * line, box.right + more, box.bottom + 2 * line)]


def _table_strips(rows: Sequence[Area], words: Sequence[PlacedWord], line: float, columns: Sequence[str]) -> list[Area]:
    """Give the headings and each row. Long stretches of other rows between them are skipped."""
    first, *_ = rows = sorted(rows, key=lambda row: row.top)
    headings = find_headings(words, first, columns)
    if headings is None and any(columns):
        return []
    # Where the headings are not known, all that is above the row may be needed to read it.
    top = headings or first._replace(top=first.top - 2 * _SURROUNDINGS * line)
    box = around([top, *rows])
    # Nothing under the headings is kept above a skip: it might name another section than the row's.
    strips = [box._replace(top=top.top - _CAPTION * line, bottom=top.bottom + line / 2)]
    for row in rows:
        strip = box._replace(top=row.top - _NEIGHBOURS * line, bottom=row.bottom + _NEIGHBOURS * line)
        if strip.top - strips[-1].bottom < _LONGEST_SKIP * line:
            strips[-1] = around([strips[-1], strip])
        else:
            strips.append(strip)
    return strips


def _whole_words(strips: Sequence[Area], words: Sequence[PlacedWord], line: float) -> tuple[float, float]:
    """Move the sides outwards until they cut through no phrase."""
    level = (word for word in words if any(strip.top < word.area.middle < strip.bottom for strip in strips))
    box = around([strips[0], *(phrase for phrase in _phrases(level, line) if phrase.shares_columns_with(strips[0]))])
    return box.left - line / 2, box.right + line / 2


def _scaled(area: Area, scale: float) -> Area:
    return Area(*(length * scale for length in area))


def _cut_out(page: Image.Image, strips: Sequence[Area], marks: Sequence[Area], line: float) -> Image.Image:
    left, right = round(strips[0].left), round(strips[0].right)
    grey = np.asarray(page.convert("L"), dtype=np.int16)[:, left:right]
    strokes = (np.abs(np.diff(grey, axis=1)) > 16).sum(axis=1)
    ends = [(_clear_row(strokes, s.top, line), _clear_row(strokes, s.bottom, line)) for s in strips]
    printed = np.flatnonzero(strokes[ends[0][0] : ends[0][1]])
    ends[0] = ends[0][0] + max(0, int(printed[0] - line / 2) if printed.size else 0), ends[0][1]
    for mark in marks:
        edges = (mark.left - line / 4, mark.top - line / 12, mark.right + line / 4, mark.bottom + line / 12)
        ImageDraw.Draw(page).rectangle(edges, outline=_MARK, width=3)
    gap = round(line)
    picture = Image.new("RGB", (right - left, sum(end - start + gap for start, end in ends) - gap), "white")
    done = 0
    for start, end in ends:
        picture.paste(page.crop((left, start, right, end)), (0, done))
        done += end - start + gap
        # A zigzag shows where rows were skipped. After the last strip it falls outside the picture.
        teeth = [
            (x, done - gap * (0.35 + 0.3 * (at % 2))) for at, x in enumerate(range(0, right - left + gap, gap // 2 + 1))
        ]
        ImageDraw.Draw(picture).line(teeth, fill=_CUT, width=2)
    return picture


def _clear_row(strokes: "np.ndarray[tuple[int], np.dtype[np.int64]]", near: float, line: float) -> int:
    """Find the row of pixels close by that crosses the least print, so that no line of text is cut along its length."""
    rows = range(max(0, round(near - 0.7 * line)), min(len(strokes), round(near + 0.7 * line) + 1))
    return min(rows, key=lambda row: (strokes[row], abs(row - near)))
