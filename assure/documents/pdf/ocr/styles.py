"""Gives recognised lines the even sizes and weights that a file's own text would have."""

from collections import Counter
from statistics import median

from assure.documents.pdf.ocr.ink import InkedLine

_SAME_SIZE = 0.14
"""A pixel is a twentieth of a letter's height, and capitals, digits and tall letters differ by as much again."""
_BOLD = 1.22
"""Times the usual width of a stroke."""


def even_out_sizes(lines: list[InkedLine], default: float) -> None:
    """A line with no letter to measure takes the size and the baseline of the nearest that is level with it."""
    measured = waiting = [line for line in lines if line.size]
    while waiting:
        letters: Counter[int] = Counter()
        for line in waiting:
            letters[round(line.size)] += len(line.text)
        size = letters.most_common(1)[0][0]
        for line in waiting:
            if abs(line.size - size) <= max(_SAME_SIZE * size, 0.5):
                line.size = size
        waiting = [line for line in waiting if line.size != size]
    for line in (line for line in lines if not line.size):
        level = (other for other in measured if abs(other.baseline - line.baseline) < 0.6 * other.size)
        nearest = min(level, key=lambda other: max(other.left - line.right, line.left - other.right), default=None)
        line.size, line.baseline = (nearest.size, nearest.baseline) if nearest else (default, line.baseline)


def bold_lines(lines: list[InkedLine]) -> set[InkedLine]:
    """Small type is judged against the usual stroke too, since a scan thickens it."""
    by_size = median(line.stroke / line.size for line in lines for _ in line.words)
    usual = median(line.stroke for line in lines for _ in line.words)
    return {line for line in lines if line.stroke > _BOLD * max(by_size * line.size, 0.9 * usual)}
