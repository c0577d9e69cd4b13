"""Finding the words that a model says it copied. Spacing, case and punctuation may differ, but no letter or digit."""

import re
from collections.abc import Iterator

from assure.core.folding import fold
from assure.nlp.mapped_text import Span

_SIGNIFICANT = re.compile(r"[^\W_]|(?<=\d)\.(?=\d)")
_ONE_WORD = re.compile(r"[a-z][a-z]|\d[.,]?\d", re.I)
_OPENING = re.compile(r"(?<!\S)[^\w\s|]{1,3}$")
_CLOSING = re.compile(r"[^\w\s|]{1,4}(?!\S)|%")


def places(quote: str, text: str) -> Iterator[Span]:
    """Yield each place where the quote stands in the text, with the signs and stops that cling to it."""
    wanted, _ = _folded(quote)
    folded, origins = _folded(text)
    for match in re.finditer(f"(?={re.escape(wanted)})", folded) if wanted else ():
        start, end = origins[match.start()], origins[match.start() + len(wanted) - 1] + 1
        if not (_splits_a_word(text, start) or _splits_a_word(text, end)):
            opening, closing = _OPENING.search(text, max(0, start - 3), start), _CLOSING.match(text, end)
            yield opening.start() if opening else start, closing.end() if closing else end


def stands_in(quote: str, text: str) -> bool:
    return any(places(quote, text))


def shortened(text: str, length: int = 80) -> str:
    text = " ".join(text.split())
    return f"“{text if len(text) <= length else text[:length] + '…'}”"


def _folded(text: str) -> tuple[str, list[int]]:
    """Return the text's letters and digits, and where each came from."""
    found = [(character, match.start()) for match in _SIGNIFICANT.finditer(text) for character in fold(match.group())]
    return "".join(character for character, _ in found), [origin for _, origin in found]


def _splits_a_word(text: str, place: int) -> bool:
    """Say whether a place is inside a word or a number, so that `120` is not found in `1,120`."""
    return any(
        (match := _ONE_WORD.match(text, start)) and match.end() > place for start in range(max(0, place - 2), place)
    )
