"""Groups lines into paragraphs and headings."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median

from assure.documents.blocks import Paragraph
from assure.documents.lists import MARKER
from assure.documents.pdf.lines import PdfLine
from assure.documents.prose import ends_a_sentence

_HEADING_WORDS = 16
_USUAL_LEADING = 1.3


class Typography:
    """Measures the font and line spacing of a page's ordinary text, and groups the page's lines by them."""

    def __init__(self, lines: list[PdfLine]) -> None:
        styles: Counter[tuple[bytes, float]] = Counter()
        for phrase in (phrase for line in lines for phrase in line.phrases):
            styles[phrase.font, round(phrase.size, 1)] += len(phrase.source)
        self._font, self.size = max(styles, key=styles.__getitem__, default=(b"", 0.0))
        leadings = [
            _leading(line, following)
            for line, following in pairwise(lines)
            if _is_mid_sentence(line, following) and _is_under(line, following, 2.6)
        ]
        self._leading = median(leadings) if leadings else _USUAL_LEADING

    def group(self, lines: list[PdfLine]) -> list[list[PdfLine]]:
        """Return the lines of each paragraph."""
        groups: list[list[PdfLine]] = []
        for stack in self._stacks(lines):
            margin = max(line.right for line in stack)
            if not groups or not _runs_on(groups[-1][-1], stack[0]):
                groups.append([])
            groups[-1].append(stack[0])
            for line, following in pairwise(stack):
                if _breaks(line, following, margin):
                    groups.append([])
                groups[-1].append(following)
        return groups

    def paragraph(self, lines: list[PdfLine]) -> Paragraph:
        source = "\n".join(line.source for line in lines)
        return Paragraph(source, is_heading=self._is_heading(source, lines), list_depth=int(lines[0].has_bullet))

    def headings_apart(self, lines: list[PdfLine]) -> list[list[PdfLine]]:
        """Split a line that holds the headings of texts that stand side by side."""
        parts = [[PdfLine([phrase])] for phrase in lines[0].phrases]
        are_apart = all(b.left - a.right > 3 * a.size for a, b in pairwise(lines[0].phrases))
        is_words = all(re.search(r"[^\W\d_]{3}", part[0].source) for part in parts)
        return parts if len(lines) == 1 and are_apart and is_words and self.paragraph(lines).is_heading else [lines]

    def _stacks(self, lines: list[PdfLine]) -> list[list[PdfLine]]:
        """Split lines into runs that are set close, one under another, in one size."""
        stacks: list[list[PdfLine]] = []
        for before, line in zip([None, *lines], lines, strict=False):
            slack = 1.4 if before and _is_mid_sentence(before, line) else 1.15
            if not before or not _is_under(before, line, slack * self._leading):
                stacks.append([])
            stacks[-1].append(line)
        return stacks

    def _is_heading(self, source: str, lines: list[PdfLine]) -> bool:
        first, last = lines[0].phrases[0], lines[-1].phrases[-1]
        if len(source.split()) > _HEADING_WORDS or not re.search(r"[^\W\d_]{3}", source) or len(lines[0].cells) > 2:
            return False
        if source.endswith((".", ",", ";")) or not source[0].isalnum() or source[0].islower():
            return False
        is_set_apart = source.isupper() or first.font == last.last_font != self._font
        return first.size > 1.12 * self.size or (is_set_apart and first.size > 0.93 * self.size)


def _leading(line: PdfLine, following: PdfLine) -> float:
    return (following.baseline - line.baseline) / line.size


def _is_under(line: PdfLine, following: PdfLine, most_leading: float) -> bool:
    overlaps = following.left < line.right and line.left < following.right
    return overlaps and 0.5 < _leading(line, following) < most_leading and abs(line.size / following.size - 1) < 0.08


def _is_mid_sentence(line: PdfLine, following: PdfLine) -> bool:
    return following.source[0].islower() and not ends_a_sentence(line.source) and not MARKER.match(following.source)


def _runs_on(line: PdfLine, following: PdfLine) -> bool:
    """Say whether a sentence flows into the next column. The bare numbers of a chart are kept together too."""
    if not any(map(str.isalpha, line.source + following.source)):
        return True
    is_beside = following.left > line.right and following.baseline < line.baseline + line.size
    return is_beside and _is_mid_sentence(line, following) and abs(line.size / following.size - 1) < 0.08


def _breaks(line: PdfLine, following: PdfLine, margin: float) -> bool:
    """Say whether a new paragraph starts, though no space is left above it."""
    if following.has_bullet or _is_mid_sentence(line, following):
        return following.has_bullet
    stops_short = line.right + following.phrases[0].first_word_width + 2 * line.size < margin
    is_finished = ends_a_sentence(line.source)
    if marker := MARKER.match(following.source):
        is_item = marker["bullet"] or len(following.phrases) > 1 or line.source.endswith((" and", " or"))
        return bool(is_item) or is_finished or stops_short
    changes_font = line.phrases[0].font == line.phrases[-1].last_font != following.phrases[0].font
    is_indented = following.left > line.left + line.size and not MARKER.match(line.source)
    is_a_row = len(following.phrases) > 1 and following.phrases[1].left - following.phrases[0].right > 2 * line.size
    if is_a_row or (stops_short and line.right < margin - 8 * line.size):
        return True
    return sum([is_finished, stops_short, changes_font]) > 1 or (is_finished and is_indented)
