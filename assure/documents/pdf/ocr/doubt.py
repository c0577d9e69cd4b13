"""Decides which numbers OCR may have misread. Its confidence is not enough: it drops a smudged digit unawares."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from assure.documents.pdf.ocr.ink import InkedLine, InkedWord

_SURE = 0.9
_CERTAIN = 0.998
# A comma that loses its tail reads as a point with little loss of confidence, and the number is a thousandth as large.
_POINT_FOR_A_COMMA = re.compile(r"(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?!\d)")
_MALFORMED = re.compile(
    r"\d,(?:\d\d?|\d{4,})(?!\d)|^,\d|\d[.,]{2}\d"  # A group of the wrong length.
    r"|\d[OoIlSB|!?*#]+[\d,.]\d|\d[Ool|](?![A-Za-z])|(?<![A-Za-z])[Ool|][,.]?\d|\d[^\0-\u218f]"  # A digit's likeness.
)
_DAY_AND_YEAR = re.compile(r"\d\d?, (?:19|20)\d\d\b")
_NARROW = ".,:;()'"
# As shares of the font size.
_WIDEST_DIGIT, _WIDEST_MARK, _WIDEST_SIGN = 0.64, 0.4, 1.0
_SPACE = (0.12, 0.4)
_GAP_BETWEEN_CELLS = 0.75
_SMUDGE = 0.1
"""How dark the paper beside a number may be on average, as a share of its ink."""


def is_doubtful(word: str, confidence: float = _SURE, width: float | None = None) -> bool:
    """`confidence` is that of the least sure character, and `width` is the ink's, in font sizes."""
    if not any(map(str.isdigit, word)):
        return False
    room = sum(_WIDEST_DIGIT if c.isdigit() else _WIDEST_MARK if c in _NARROW else _WIDEST_SIGN for c in word)
    has_lost_a_character = width is not None and width > room + 0.1
    least = _CERTAIN if _POINT_FOR_A_COMMA.search(word) else _SURE
    return confidence < least or has_lost_a_character or bool(_MALFORMED.search(word))


def perhaps_incomplete(row: list["InkedLine"], page: NDArray[np.uint8]) -> Iterator["InkedWord"]:
    """Yield the numbers on one row that have a smudge beside them, or that may be two parts of one."""
    words = sorted(((word, line) for line in row for word in line.words), key=lambda pair: pair[0].left)
    for index, (word, line) in enumerate(words):
        before = words[index - 1][0] if index else None
        after = words[index + 1][0] if index + 1 < len(words) else None
        reach = 0.55 * line.size
        left = (max(word.left - reach, before.right if before else 0), word.left)
        right = (word.right, min(word.right + reach, after.left if after else page.shape[1]))
        sides = [side for side, end in [(left, word.text[0]), (right, word.text[-1])] if end.isdigit() or end == ","]
        if any(_is_smudged(page, word, line, *side) for side in sides):
            yield word
        if after and re.search(r"\d[,.]?$", word.text) and re.match(r"[,.]?\d", after.text):
            gap = (after.left - word.right) / line.size
            # The room on either side of a 1 is as wide as a space.
            is_a_space = _SPACE[0] < gap < _SPACE[1] and word.text != "1"
            if not (is_a_space or gap > _GAP_BETWEEN_CELLS or _DAY_AND_YEAR.match(f"{word.text} {after.text}")):
                yield from (word, after)


def _is_smudged(page: NDArray[np.uint8], word: "InkedWord", line: "InkedLine", left: float, right: float) -> bool:
    def strip(start: float, end: float, top: float, bottom: float) -> NDArray[np.float64]:
        rows = slice(*(max(round(line.baseline - share * line.size), 0) for share in (top, bottom)))
        return page[rows, max(round(start), 0) : max(round(end), 0)].astype(float)

    beside, own = (
        strip(left + 0.06 * line.size, right - 0.06 * line.size, 0.6, 0.1),
        strip(word.left, word.right, 1.1, -0.3),
    )
    if beside.shape[1] < 0.25 * line.size or not (beside.size and own.size):
        return False
    ground = np.median(own)
    ink = own.flat[np.abs(own - ground).argmax()]
    # The median leaves out a table's rule, which is thin.
    return bool(np.median(beside.mean(0) - ground) * np.sign(ink - ground) > _SMUDGE * abs(ink - ground))
