"""Keeps a digit that OCR may have misread from counting against a reply, whichever judge is asked."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from assure.documents.passages import NUMBER, Passage

_ALIKE = 0.6


def doubt_about(claim: str, against: Iterable[tuple[Passage, str]], nearby: Iterable[Passage]) -> str | None:
    """Say why a claim that seems faulty cannot be judged, if the scan may be at fault.

    `against` has each passage that is held to contradict it, with the part that does. `nearby` is all that was read.
    """
    nearby = list(nearby)
    found = {number for passage in nearby for number in NUMBER.findall(passage.text)}
    unfound = [number for number in NUMBER.findall(claim) if number not in found]
    suspects = [
        (passage, number)
        for passage, words in against
        for number in NUMBER.findall(f"{words} {passage.heading}")
        if number in passage.doubtful
    ]
    suspects += [
        (passage, number)
        for passage in nearby
        for number in passage.doubtful
        if any(_may_be(number, other) for other in unfound)
    ]
    for passage, number in suspects[:1]:
        return f"The source is a scan, and OCR is unsure of “{number}” on page {passage.page}. Read it there."
    return None


def _may_be(read: str, claimed: str) -> bool:
    """Say whether a number could be a misreading of another, or of a part of it."""
    one, other = (re.sub(r"\D", "", number) for number in (read, claimed))
    is_one_off = len(one) == len(other) and sum(a != b for a, b in zip(one, other, strict=True)) == 1
    return is_one_off or SequenceMatcher(None, one, other).ratio() >= _ALIKE
