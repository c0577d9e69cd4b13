"""Proportions in words, such as "a third", "one in four" and "nearly double", as the range that each may stand for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import SPELT_NUMBER, spelt_value
from assure.nlp.en.worded_quantities import answer_quantities

_FACTORS = {"doubl": 2.0, "twice": 2.0, "tripl": 3.0, "trebl": 3.0, "quadrupl": 4.0, "halv": 0.5}
_MULTIPLE = re.compile(
    rf"\b(?:(?P<word>{'|'.join(_FACTORS)})(?:e|e[sd]|ing)?\b(?![ -](?:digit|a |per |each |every |daily|materiality))"
    rf"|(?P<count>{SPELT_NUMBER})(?:-?fold\b| times(?= (?:as|the|that|those|its|their|more|\w+er)\b)))",
    re.I,
)
_HEDGES = {
    (0.86, 1.01): any_of(
        "nearly, almost, just under, just below, just short of, (?:slightly|a little) (?:under|less than)"
    ),
    (1.0, 1.14): any_of("just over, just above, (?:slightly|a little) (?:over|more than|above)"),
    (1.0, 1.5): any_of("more than, over, at least, above"),
    (0.5, 1.0): any_of("less than, fewer than, under, below, at most, up to"),
    (0.88, 1.12): any_of("about, around, roughly, approximately, close to, some"),
}
_HEDGED = [(limits, pattern(f"{words} $")) for limits, words in _HEDGES.items()]
_UNHEDGED = (0.92, 1.08)


@dataclass(frozen=True)
class Proportion:
    start: int
    end: int
    low: float
    high: float
    is_share: bool
    """A part of a whole or of a change. Otherwise it is one figure as a multiple of another."""

    def covers(self, ratio: float) -> bool:
        return self.low <= ratio <= self.high


def proportions_in(text: str) -> list[Proportion]:
    found = []
    for start, end, ratio, is_share in _plain(text):
        hedges = (
            (limits, match) for limits, hedge in _HEDGED if (match := hedge.search(text, max(0, start - 25), start))
        )
        (low, high), hedge = next(hedges, (_UNHEDGED, None))
        if ratio < 1 and not is_share:
            # To nearly halve is to fall by nearly a half.
            low, high = 2 - high, 2 - low
        found.append(Proportion(hedge.start() if hedge else start, end, ratio * low, ratio * high, is_share))
    return found


def _plain(text: str) -> Iterator[tuple[int, int, float, bool]]:
    for share in answer_quantities(text):
        if share.fraction:
            yield share.start, share.end, share.value / 100, True
    for match in _MULTIPLE.finditer(text):
        factor = _FACTORS[match["word"].lower()] if match["word"] else spelt_value(match["count"])
        yield *match.span(), factor, False
