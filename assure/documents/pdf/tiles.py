"""Keeps a key figure, which is set large, together with the words around it that say what it is."""

import re
from collections import defaultdict

from assure.documents.cleaning import clean
from assure.documents.pdf.lines import PdfLine, Phrase
from assure.documents.units import CURRENCY
from assure.nlp.numerals import YEAR

_FIGURE = re.compile(
    rf"(?!0\d|{YEAR}\W+\w|\d\d?\.\d?\d? +[A-Z][a-z]{{3}}(?!ion))(?i:over |nearly |about |up to |c\. ?)?"
    rf"[-–−+<>~≈#]? ?(?:{CURRENCY} ?)?\d\S*(?: \S+){{0,2}}"
)
_LARGER = 1.3
_MOST_LINES = 6


def find_tiles(lines: list[PdfLine], text_size: float) -> dict[Phrase, list[Phrase]]:
    """Return each key figure with the phrases of its tile, in reading order. A caption goes to the nearest figure."""
    phrases = [phrase for line in lines for phrase in line.phrases]
    figures = [p for p in phrases if p.size > _LARGER * text_size and _FIGURE.fullmatch(clean(p.source))]
    words = [phrase for phrase in phrases if phrase not in figures]
    offers = sorted((offer for figure in figures for offer in _captions(figure, words)), key=lambda offer: offer[0])
    taken: set[Phrase] = set()
    sides: defaultdict[Phrase, dict[int, list[Phrase]]] = defaultdict(dict)
    for _, side, figure, caption in offers:
        if side not in sides[figure] and taken.isdisjoint(caption):
            taken.update(caption)
            sides[figure][side] = caption
    return {
        figure: [*found.get(0, []), figure, *found.get(1, []), *found.get(2, [])]
        for figure, found in sides.items()
        if found
    }


def _captions(figure: Phrase, words: list[Phrase]) -> list[tuple[float, int, Phrase, list[Phrase]]]:
    """List the texts that touch a figure, each with its gap and its side: 0 above, 1 to the right, 2 below."""
    top = figure.baseline - 0.75 * figure.size
    smaller = [phrase for phrase in words if figure.size > 1.2 * phrase.size]
    offers = []
    for phrase in smaller:
        below = phrase.baseline - 0.75 * phrase.size - figure.baseline
        if _lines_up(figure, phrase) and -0.3 * phrase.size < below < max(1.6 * phrase.size, 0.7 * figure.size):
            offers.append((below, 2, figure, _stack(phrase, words, 1)))
        elif _lines_up(figure, phrase) and 0 < top - phrase.baseline < max(1.3 * phrase.size, 0.55 * figure.size):
            caption = _stack(phrase, words, -1)[::-1]
            if len(caption) <= 3 and not phrase.source.endswith("."):
                offers.append((top - phrase.baseline, 0, figure, caption))
        elif top < phrase.baseline < figure.baseline + phrase.size and -1 < phrase.left - figure.right < figure.size:
            caption = _stack(phrase, words, -1)[:0:-1] + _stack(phrase, words, 1)
            offers.append((phrase.left - figure.right, 1, figure, caption))
    return [offer for offer in offers if len(offer[3]) <= _MOST_LINES]


def _lines_up(first: Phrase, second: Phrase) -> bool:
    left, right = second.left - first.left, second.right - first.right
    return min(abs(left), abs(right), abs(left + right) / 2) < 0.4 * max(first.size, second.size)


def _stack(start: Phrase, words: list[Phrase], direction: int) -> list[Phrase]:
    """Follow the lines of one text from `start`, down the page or up it."""
    stack = [start]
    while len(stack) <= _MOST_LINES:
        last = stack[-1]
        near = (other for other in words if (last.is_over(other) if direction > 0 else other.is_over(last)))
        following = next((p for p in near if abs(p.size / last.size - 1) < 0.08 and _lines_up(last, p)), None)
        if following is None:
            break
        stack.append(following)
    return stack
