"""Ranks texts by BM25, over stemmed words and over numbers in a form that survives rounding and rescaling."""

import re
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer

from assure.documents.synonyms import Synonyms
from assure.nlp.en.words import terms
from assure.nlp.numerals import YEAR

_SATURATION, _LENGTH_PENALTY, _HEADING_WEIGHT = 1.2, 0.5, 0.3
_YEAR = re.compile(YEAR)


class KeywordIndex:
    def __init__(self, texts_with_headings: Sequence[tuple[str, str]]) -> None:
        size = len(texts_with_headings)
        headings = {heading: terms(heading) for heading in {heading for _, heading in texts_with_headings}}
        bags = [_with_roundings(terms(text)) for text, _ in texts_with_headings]
        bags += [headings[heading] for _, heading in texts_with_headings]
        # The last bag keeps the vocabulary from being empty for a document without text.
        counter = CountVectorizer(analyzer=list)
        counted = counter.fit_transform([*bags, [""]])
        self._columns: dict[str, int] = counter.vocabulary_
        own = counted[:size]
        found_in = np.asarray((own > 0).sum(axis=0)).ravel()
        self._rarity = np.log1p((size - found_in + 0.5) / (found_in + 0.5))
        self._shares = found_in / max(size, 1)
        self._rarest = float(np.log1p((size + 0.5) / 0.5))
        lengths = np.asarray(own.sum(axis=1)).ravel()
        damping = 1 - _LENGTH_PENALTY + _LENGTH_PENALTY * lengths / max(lengths.sum() / max(size, 1), 1)
        counts = (own + _HEADING_WEIGHT * counted[size:-1]).tocoo()
        counts.data = self._rarity[counts.col] * counts.data / (counts.data + _SATURATION * damping[counts.row])
        self._weights = counts.tocsc()

    def scores(self, query: str, synonyms: Synonyms | None = None) -> NDArray[np.float64]:
        """Score each text for a query, as a share of the best score."""
        wanted = terms(query)
        wanted += [f"#{digits}" for digits in map(_digits, wanted) if digits]
        scores = np.zeros(self._weights.shape[0])
        for term in sorted(set(wanted)):
            scores += self._best_of({term: 1.0, **(synonyms or {}).get(term, {})}, self.rarity(term))
        return scores / max(float(scores.max(initial=0)), 1e-9)

    def rarity(self, term: str) -> float:
        """Rate a term from near 0, if it is in every text, to 1, if it is in none."""
        return float(self._rarity[self._columns[term]] / self._rarest) if term in self else 1.0

    def share(self, term: str) -> float:
        """Return the share of the texts that have a term."""
        return float(self._shares[self._columns[term]]) if term in self else 0.0

    def _best_of(self, fits: Mapping[str, float], most_rarity: float) -> NDArray[np.float64]:
        """Score each text by its best synonym. A rare synonym of a common word is worth no more than that word."""
        best = np.zeros(self._weights.shape[0])
        for term in filter(self.__contains__, fits):
            column = slice(*self._weights.indptr[self._columns[term] :][:2])
            rows, share = self._weights.indices[column], fits[term] * min(1, most_rarity / self.rarity(term))
            best[rows] = np.maximum(best[rows], share * self._weights.data[column])
        return best

    def __contains__(self, term: str) -> bool:
        return term in self._columns


def _digits(term: str) -> str:
    """Return a number's significant digits: `128` for both 1.28 and 1280."""
    return term.replace(".", "").strip("0") if term[0] in "0123456789" and not _YEAR.fullmatch(term) else ""


def _with_roundings(found: list[str]) -> list[str]:
    roundings = [
        "#" + f"{int(digits[:12]):.{length - 1}e}".partition("e")[0].replace(".", "").rstrip("0")
        for digits in map(_digits, found)
        for length in range(2, min(len(digits), 5) + 1)
    ]
    return found + list(dict.fromkeys(roundings))
