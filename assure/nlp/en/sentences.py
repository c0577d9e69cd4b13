"""Sentences, with their exact places."""

import re

from assure.nlp.en.corpora import punkt
from assure.nlp.mapped_text import Span

# Punkt was trained on news, and ends a sentence at these.
_ABBREVIATION = re.compile(
    r"\b(?:e\.g|i\.e|approx|vs|incl|excl|fig|figs|pp?|art|sec|para|cf|est|adj|avg|dept)\.$", re.I
)
_NUMBER_SIGN = re.compile(r"\bnos?\.$", re.I)
_LIST_NUMBER = re.compile(r"\W*(?:\d{1,2}(?:\.\d{1,2})*|[a-z]|[ivx]+)\.", re.I)


def sentence_spans(text: str) -> list[Span]:
    """Return the start and end of each sentence. A line break always ends one."""
    spans: list[Span] = []
    for line in re.finditer(r"\S(?:[^\r\n]*\S)?", text):
        first = len(spans)
        for start, end in punkt().span_tokenize(line.group()):
            start, end = line.start() + start, line.start() + end
            if len(spans) > first and _continues(
                text[max(spans[-1][0], spans[-1][1] - 40) : spans[-1][1]], text[start]
            ):
                start = spans.pop()[0]
            spans.append((start, end))
    return spans


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def _continues(before: str, after: str) -> bool:
    numbered = after[0].isdigit() and " " in before and _NUMBER_SIGN.search(before)
    return bool(numbered or _ABBREVIATION.search(before) or _LIST_NUMBER.fullmatch(before))
