"""Finding a quote among a page's words, and a table's headings above it. What is in doubt is not found."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from assure.core.folding import letters_and_digits


class Area(NamedTuple):
    """In points, from the top left corner of the page as it is shown."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def is_level_with(self, other: "Area") -> bool:
        return other.top < self.middle < other.bottom or self.top < other.middle < self.bottom

    def shares_columns_with(self, other: "Area") -> bool:
        return self.left < other.right and other.left < self.right


class PlacedWord(NamedTuple):
    letters: str
    """Its letters and digits, folded. A lone sign has none."""
    area: Area


def around(areas: Iterable[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return Area(min(lefts), min(tops), max(rights), max(bottoms))


def in_lines(words: Iterable[PlacedWord]) -> list[list[PlacedWord]]:
    """Group words that are level with each other, from the top down and from left to right."""
    lines: list[list[PlacedWord]] = []
    for word in sorted(words, key=lambda word: word.area.middle):
        if lines and abs(word.area.middle - lines[-1][0].area.middle) < 0.5 * min(
            word.area.height, lines[-1][0].area.height
        ):
            lines[-1].append(word)
        else:
            lines.append([word])
    return [sorted(line, key=lambda word: word.area.left) for line in lines]


def places_of(words: Sequence[PlacedWord], quote: str) -> list[list[PlacedWord]]:
    """Give a quote's words wherever the page has it whole, in the order drawn or in that of its lines."""
    sought = letters_and_digits(quote)
    as_read = [word for line in in_lines(words) for word in line]
    found = {
        frozenset(w for w in each if w.letters): each for order in (words, as_read) for each in _runs(order, sought)
    }
    # "Sales 5 4" is also the end of "Other sales 5 4".
    return [each for each in found.values() if len(found) == 1 or not _follows_a_word(each[0], words)]


def find_quotes(words: Sequence[PlacedWord], quotes: Sequence[str], columns: Sequence[str]) -> list[list[PlacedWord]]:
    """Give each quote's words, or nothing if any is in doubt.

    Rows of one table settle each other: of two identical rows, the one under the same headings is meant.
    """
    places = [places_of(words, quote) for quote in quotes]

    def headings(row: list[PlacedWord]) -> Area | None:
        return find_headings(words, around(word.area for word in row), columns)

    if shared := next((headings(some[0]) for some in places if len(some) == 1), None):
        places = [[row for row in some if len(some) == 1 or headings(row) == shared] for some in places]
    return [some[0] for some in places] if all(len(some) == 1 for some in places) else []


def find_headings(words: Sequence[PlacedWord], row: Area, columns: Sequence[str]) -> Area | None:
    """Find the nearest lines above a row that hold all the words of its columns' headings."""
    names = [[*filter(None, map(letters_and_digits, column.replace("-", " ").split()))] for column in columns]
    wanted, last_words = {word for name in names for word in name}, {name[-1] for name in names if name}
    # A hyphenated word may stand whole, or be broken over two lines.
    compounds = {letters_and_digits(word) for column in columns for word in column.split() if "-" in word}
    lines = in_lines(word for word in words if word.area.middle < row.top and word.area.shares_columns_with(row))
    heading: list[PlacedWord] = []
    for line in reversed(lines):
        matches = [(word, name) for word in line for name in wanted if _is_the_word(word.letters, name, compounds)]
        if heading and around(word.area for word in heading).top - line[0].area.bottom > 3 * line[0].area.height:
            break
        # The line that is nearest to the figures may also hold the table's name or its unit, at the left.
        from_first = [word for word in line if matches and word.letters and word.area.left >= matches[0][0].area.left]
        is_heading = last_words & {name for _, name in matches} and len(matches) >= 0.6 * len(from_first)
        if is_heading or (heading and matches):
            heading += [word for word, _ in matches]
            if all(any(_is_the_word(word.letters, name, compounds) for word in heading) for name in wanted):
                return around(word.area for word in heading)
    return None


def _is_the_word(letters: str, name: str, compounds: set[str]) -> bool:
    """A heading may carry a footnote's mark."""
    has_a_note = len(name) > 3 and letters[:-1] == name
    return letters == name or has_a_note or (letters in compounds and name in letters)


def _runs(words: Sequence[PlacedWord], sought: str) -> list[list[PlacedWord]]:
    ends = list(accumulate(len(word.letters) for word in words))
    first_at = {
        end - len(word.letters): at for at, (word, end) in enumerate(zip(words, ends, strict=True)) if word.letters
    }
    last_at = {end: at for at, (word, end) in enumerate(zip(words, ends, strict=True)) if word.letters}
    page = "".join(word.letters for word in words)
    starts = [
        start for start in first_at if sought and page.startswith(sought, start) and start + len(sought) in last_at
    ]
    return [list(words[first_at[start] : last_at[start + len(sought)] + 1]) for start in starts]


def _follows_a_word(first: PlacedWord, words: Sequence[PlacedWord]) -> bool:
    own = first.area
    return any(w.letters and w.area.is_level_with(own) and 0 <= own.left - w.area.right < own.height for w in words)
