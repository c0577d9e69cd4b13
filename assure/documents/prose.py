"""Cuts a paragraph into parts that are short enough to judge against."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from assure.documents.footnotes import MARKED_NOTE
from assure.nlp.en.sentences import sentence_spans
from assure.nlp.mapped_text import Span

MOST_WORDS = 100
# Scripts that are written without spaces are measured by their characters.
_CHARACTERS_IN_A_WORD = 9

_ENDING = re.compile(r"[.!?:;。][\"”’')]*$")
# nltk gives up on a line that takes it seconds, so a whole file on one line is handed over in stretches.
_LONG_STRETCH = re.compile(r"(.{20000}.*?(?:\.|$))(?: |$)")
_ENUMERATOR = r"(?=\((?:[a-z]|[ivx]+|\d)\) )"
# Where an overlong sentence is cut, best first.
_JOINTS = [
    re.compile(joint) for joint in (rf"(?<=[;:]) +|(?<=[a-z,]) +{_ENUMERATOR}|(?<=。)", "(?<=,) +", " +", "(?=.)")
]


class ParagraphPart(NamedTuple):
    source: str
    opening: str
    """How the sentence began, if this piece starts in the middle of it."""


def cut(source: str) -> list[ParagraphPart]:
    """Cut a paragraph into parts of about equal length, at the ends of sentences where possible."""
    if _size(source) <= MOST_WORDS:
        return [ParagraphPart(source.strip(), "")]
    unmarked = MARKED_NOTE.sub(lambda note: " " * len(note.group()), source)
    flat = _LONG_STRETCH.sub(r"\1\n", re.sub(r"\s", " ", unmarked))
    openings: dict[int, str] = {}
    units: list[Span] = []
    for sentence in sentence_spans(flat):
        parts = list(_parts(flat, sentence))
        openings |= {start: source[slice(*parts[0])] for start, _ in parts[1:]}
        units += parts
    return [ParagraphPart(source[start:end].strip(), openings.get(start, "")) for start, end in _pack(flat, units)]


def ends_a_sentence(text: str) -> bool:
    return bool(_ENDING.search(MARKED_NOTE.sub("", text[-40:]).rstrip()))


def last_sentence(text: str) -> str:
    if ". " not in text:
        return text
    return text[sentence_spans(text)[-1][0] :]


def _size(text: str) -> float:
    return max(len(words := text.split()), sum(map(len, words)) / _CHARACTERS_IN_A_WORD)


def _parts(text: str, span: Span, level: int = 0) -> Iterator[Span]:
    if _size(text[slice(*span)]) <= MOST_WORDS:
        yield span
        return
    cuts = sorted({*span, *(joint.end() for joint in _JOINTS[level].finditer(text, *span))})
    parts = [part for between in pairwise(cuts) for part in _parts(text, between, level + 1)]
    yield from _pack(text, parts) if level else parts


def _pack(text: str, units: list[Span]) -> list[Span]:
    sizes = [_size(text[start:end]) for start, end in units]
    fair_share = sum(sizes) / math.ceil(sum(sizes) / MOST_WORDS)
    packed: list[Span] = []
    held = math.inf
    for (start, end), size in zip(units, sizes, strict=True):
        if held + size > MOST_WORDS or held >= fair_share:
            packed.append((start, end))
            held = size
        else:
            packed[-1] = (packed[-1][0], end)
            held += size
    return packed
