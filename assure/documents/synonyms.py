"""Finds the words that a document uses for a query's words, such as "personnel" for "staff"."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import numpy as np

from assure.nlp.en.words import content_words, stem

if TYPE_CHECKING:
    from assure.models.embeddings import Embedder

Synonyms = Mapping[str, Mapping[str, float]]
"""For each term of a query, the terms that can stand for it and how well, from 0 to 1."""

_LEAST_COSINE, _MOST_SYNONYMS = 0.58, 4
_BLOCK = 500


class Thesaurus:
    def __init__(self, texts: Iterable[str], embedder: "Embedder") -> None:
        self._words = sorted({word for text in texts for word in content_words(text)})
        self._vectors = embedder.embed(self._words)
        self._embedder = embedder
        self._found: dict[str, dict[str, float]] = {}

    def learn(self, queries: Iterable[str]) -> None:
        """Look many queries' words up at once, which is faster than one query at a time."""
        new = sorted({word for query in queries for word in content_words(query)} - self._found.keys())
        blocks = (self._embedder.embed(new[first : first + _BLOCK]) for first in range(0, len(new), _BLOCK))
        for word, cosines in zip(new, (row for block in blocks for row in block @ self._vectors.T), strict=True):
            close = np.flatnonzero(cosines >= _LEAST_COSINE)
            others = {stem(self._words[i]): float(cosines[i]) for i in close[np.argsort(cosines[close])]}
            others.pop(stem(word), None)
            self._found[word] = dict(sorted(others.items(), key=lambda other: -other[1])[:_MOST_SYNONYMS])

    def synonyms(self, query: str) -> Synonyms:
        self.learn([query])
        return {stem(word): self._found[word] for word in content_words(query)}
