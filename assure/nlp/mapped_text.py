"""Text that is rewritten while each character keeps its place in the original."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

Span = tuple[int, int]
Edit = tuple[int, int, str]
"""The start and end of a stretch of text, and what replaces it."""


@dataclass(frozen=True, eq=False)
class MappedText:
    """`text[i]` came from `original[starts[i] : ends[i]]`. No rewrite changes the order of the characters."""

    text: str
    starts: "array[int]"
    ends: "array[int]"

    @classmethod
    def of(cls, original: str) -> "MappedText":
        return cls(original, array("i", range(len(original))), array("i", range(1, len(original) + 1)))

    @classmethod
    def standing_for(cls, text: str, start: int, end: int) -> "MappedText":
        """Make new text that stands for a span of the original."""
        return cls(text, array("i", [start]) * len(text), array("i", [end]) * len(text))

    @classmethod
    def join(cls, pieces: Iterable["MappedText"], separator: str = "") -> "MappedText":
        texts, starts, ends = [], array("i"), array("i")
        for piece in filter(None, pieces):
            for part in (cls.standing_for(separator, ends[-1], ends[-1]), piece) if ends and separator else (piece,):
                texts.append(part.text)
                starts += part.starts
                ends += part.ends
        return cls("".join(texts), starts, ends)

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, part: slice) -> "MappedText":
        return MappedText(self.text[part], self.starts[part], self.ends[part])

    @property
    def span(self) -> Span:
        return self.origin(0, len(self))

    def origin(self, start: int, end: int) -> Span:
        """Give the span of the original that `text[start:end]` came from."""
        if start < end:
            return self.starts[start], self.ends[end - 1]
        place = self.starts[start] if start < len(self) else self.ends[-1] if self else 0
        return place, place

    def within(self, start: int, end: int) -> "MappedText":
        """Give the part that came from a span of the original."""
        return self[bisect_left(self.starts, start) : bisect_right(self.ends, end)]

    def strip(self) -> "MappedText":
        return self[len(self.text) - len(self.text.lstrip()) : len(self.text.rstrip())]

    def after(self, prefix: str) -> "MappedText":
        """Put new words in front, which take up no room in the original."""
        return self.edit([(0, 0, prefix)])

    def edit(self, edits: Iterable[Edit]) -> "MappedText":
        """Apply edits that are in order and do not overlap."""
        pieces, done = [], 0
        for start, end, new in edits:
            pieces += [self[done:start], self.standing_for(new, *self.origin(start, end))]
            done = end
        return self.join([*pieces, self[done:]]) if pieces else self

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "MappedText":
        r"""Work as `re.sub` does. The groups that a template keeps, such as `\1`, must stay in their order."""
        matches = pattern.finditer(self.text)
        if callable(new):
            return self.edit((*match.span(), text) for match in matches if (text := new(match)) != match.group())
        return self.edit(edit for match in matches for edit in _around_groups(match, new))


def _around_groups(match: re.Match[str], template: str) -> Iterator[Edit]:
    *parts, last = re.split(r"\\(\d)", template)
    done = match.start()
    for literal, group in zip(parts[::2], map(int, parts[1::2]), strict=True):
        yield done, match.start(group), literal
        done = match.end(group)
    yield done, match.end(), last
