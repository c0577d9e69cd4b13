"""Measure the shipped sentence classifier on sentences that it was not fitted on.

python -m fitting.english.held_out
"""

import re
from collections import Counter

from assure.nlp.en.refusals import classify_turns
from assure.nlp.en.words import terms
from fitting.english.templates import SENTENCES, read_sections


def confusion() -> dict[str, Counter[str]]:
    """Count what the sentences of each label are taken for."""
    return {label: Counter(map(_taken_for, texts)) for label, texts in _held_out().items()}


def topics_found() -> tuple[int, int]:
    """Return how many topics of a silence were found word for word, stop words apart, and how many there are."""
    marked = [(text, topic[1]) for text in _held_out()["silence"] if (topic := re.search("«(.*)»", text))]
    found = [
        any(terms(turn.topic or "") == terms(topic) for turn in classify_turns(_unmarked(text)))
        for text, topic in marked
    ]
    return sum(found), len(found)


def _held_out() -> dict[str, list[str]]:
    return read_sections(SENTENCES / "held_out.txt")


def _unmarked(text: str) -> str:
    return re.sub("[«»]", "", text)


def _taken_for(text: str) -> str:
    kinds = [turn.kind for turn in classify_turns(_unmarked(text))]
    if any(kind.declines for kind in kinds):
        return "silence" if any(kind.says_silent for kind in kinds) else "refusal"
    return "claim" if any(kind.is_claim for kind in kinds) else "padding"


if __name__ == "__main__":
    for label, counts in confusion().items():
        print(f"{label}, {counts.total()} sentences: {dict(counts.most_common())}")
    print("Topics found: {} of {}".format(*topics_found()))
