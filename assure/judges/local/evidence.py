"""Choosing the pieces that cover a claim: a few for a first, quick reading, and more for a second."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from assure.documents.search import Hit, Snippet, SourceIndex
from assure.documents.synonyms import Synonyms
from assure.judges.local.premise import piece_terms, write_premise
from assure.judges.local.quantities.checking import trace_quantities
from assure.judges.local.quantities.facts import facts_in
from assure.judges.local.quantities.traces import Trace
from assure.nlp.en.words import terms


@dataclass(frozen=True)
class _Budget:
    """Pieces are added while each covers more of the claim, and the likeliest ones fill up to the least words."""

    least_words: int
    most_words: int
    least_gain: float
    least_score: float
    """Of a filling piece, as a share of the best."""


# Long evidence dilutes the small model, and slows it. The large one copes, and sees what the first choice missed.
_BRIEF, _FULL = _Budget(40, 105, 0.07, 0.6), _Budget(105, 165, 0.035, 0.35)
_MOST_PIECES, _ROW_WORDS, _NEARBY = 14, 25, 3
# A word met far from the rest of the evidence, or in a scrap such as a label, is mostly there by chance.
_FAR_OFF, _SCRAP = 0.6, 0.6
_REFERS_BACK = re.compile(r"(?:This|These|That|Those|It|Its|They|Their|He|She|His|Her|Such)\b")


@dataclass(frozen=True, eq=False)
class ClaimEvidence:
    """One claim with what a source has to say about it."""

    claim: str
    brief: list[Snippet]
    """Best first."""
    pieces: list[Snippet]
    """Those, and then the rest of the full evidence."""
    elsewhere: list[Snippet]
    """The likeliest piece on each page, best first."""
    traces: list[Trace]
    rarities: dict[str, float]
    """Of each term of the claim, in the source."""
    unseen: set[str]
    """The terms that are nowhere in the source."""
    similarity: float

    @cached_property
    def brief_premise(self) -> str:
        return write_premise(self.claim, self.brief, self.traces)

    @cached_property
    def full_premise(self) -> str:
        return write_premise(self.claim, self.pieces, self.traces)

    def lacking(self, pieces: Sequence[Snippet]) -> set[str]:
        """Return the claim's terms that some pieces lack. A quantity that was traced is not lacking."""
        traced = (terms(trace.written) for trace in self.traces if trace.outcome != "missing")
        return set(self.rarities).difference(*map(piece_terms, pieces), *traced)

    def coverage(self, pieces: Sequence[Snippet]) -> float:
        """Return the share of the claim's words that some pieces have, rare words counting most."""
        return 1 - sum(self.rarities[term] for term in sorted(self.lacking(pieces))) / (
            sum(self.rarities.values()) or 1
        )


def gather_evidence(claim: str, hits: Sequence[Hit], source: SourceIndex, cited: Sequence[Trace] = ()) -> ClaimEvidence:
    traces = trace_quantities(claim, [fact for hit in hits for fact in facts_in(hit.piece)], source, cited)
    rarities = {term: source.keywords.rarity(term) for term in terms(source.topic(claim))}
    own = [fact.piece for trace in traces for fact in (*trace.facts, trace.rival) if fact]
    # A figure that was worked out from the reply's earlier ones may rest on another source.
    traced = [
        found
        for piece in own
        for found in source.pieces[piece.place : piece.place + 1]
        if found.passage.quote == piece.passage.quote
    ]
    cover = _Cover(hits, traced, rarities, source.thesaurus.synonyms(claim))
    brief = cover.extend(_opening(cover.best, traced, source), _BRIEF)
    return ClaimEvidence(
        claim=claim,
        brief=brief,
        pieces=cover.extend(brief, _FULL),
        elsewhere=_best_of_each_page(hits),
        traces=traces,
        rarities=rarities,
        unseen={term for term in rarities if term not in source.keywords},
        similarity=max((source.similarity(claim, hit.piece) for hit in hits if hit.piece in brief), default=0.0),
    )


def _opening(best: Snippet, traced: Sequence[Snippet], source: SourceIndex) -> list[Snippet]:
    """Start with the best piece and those that hold the claim's figures. A row that holds none comes after them."""
    pieces = list(dict.fromkeys([*traced, best] if traced and best.passage.row else [best, *traced]))
    before = source.pieces[pieces[0].place - 1]
    if _REFERS_BACK.match(pieces[0].text) and pieces[0].place and before.passage is pieces[0].passage:
        pieces = list(dict.fromkeys([*pieces, before]))
    sizes = np.cumsum([_size(piece) for piece in pieces])
    return [piece for piece, size in zip(pieces, sizes, strict=True) if size <= _FULL.most_words or piece is pieces[0]]


class _Cover:
    def __init__(
        self, hits: Sequence[Hit], traced: Sequence[Snippet], rarities: dict[str, float], synonyms: Synonyms
    ) -> None:
        # A heading comes with the pieces under it, and adds nothing alone.
        headings = {part for hit in hits for part in hit.piece.passage.heading.split(" – ")}
        hits = [hit for hit in hits if hit.piece.text not in headings] or hits
        self._pieces = [hit.piece for hit in hits]
        self._weights = np.array([_SCRAP if _is_scrap(piece) and piece not in traced else 1 for piece in self._pieces])
        scores = np.array([max(hit.score, 0) for hit in hits]) * np.sqrt(self._weights)
        self._scores = scores / (scores.max() or 1)
        self._rarities, self._synonyms = rarities, synonyms
        self._fits = np.array([self._fit(piece) for piece in self._pieces])
        self.best = self._pieces[int(scores.argmax())]

    def extend(self, pieces: Sequence[Snippet], budget: _Budget) -> list[Snippet]:
        chosen = list(pieces)
        covered = np.max([self._fit(piece) for piece in chosen], axis=0)
        places, sizes = np.array([(piece.place, _size(piece)) for piece in self._pieces]).T
        while len(chosen) < _MOST_PIECES:
            words, texts = sum(map(_size, chosen)), {piece.text for piece in chosen}
            distance = np.abs(places[:, None] - [piece.place for piece in chosen]).min(1)
            nearness = np.where(distance <= _NEARBY, 1, _FAR_OFF)
            gains = np.maximum(self._fits - covered, 0).sum(1) * nearness * self._weights
            fills = (words < budget.least_words) & (self._scores > budget.least_score) & (self._weights == 1)
            is_open = np.array([piece.text not in texts for piece in self._pieces]) & (
                words + sizes <= budget.most_words
            )
            merits = np.where(
                is_open & (fills | (gains > budget.least_gain)), gains + 0.5 * self._scores + 0.1 * nearness, 0
            )
            if not merits.any():
                break
            chosen.append(self._pieces[merits.argmax()])
            covered = np.maximum(covered, self._fits[merits.argmax()])
        return chosen

    def _fit(self, piece: Snippet) -> NDArray[np.float64]:
        """Return each term's share of the claim that the piece has. A synonym earns half, so it is still sought."""
        words, total = piece_terms(piece), sum(self._rarities.values()) or 1
        alike = (
            [fit for other, fit in self._synonyms.get(term, {}).items() if other in words] for term in self._rarities
        )
        shares = [
            1 if term in words else max(fits, default=0) / 2 for term, fits in zip(self._rarities, alike, strict=True)
        ]
        return np.array(shares, np.float64) * list(self._rarities.values()) / total


def _is_scrap(piece: Snippet) -> bool:
    """Say whether a piece is a stray title or table heading: no sentence, and not an item under a lead-in."""
    if piece.passage.row or piece.passage.heading.endswith(":") or re.search(r"[.!?;:][\"”)]?$|: ", piece.text):
        return False
    words = piece.text.split()
    return len(words) < 8 or "|" in words or not any(word.islower() and len(word) > 3 for word in words)


def _best_of_each_page(hits: Sequence[Hit]) -> list[Snippet]:
    best: dict[tuple[str | None, int | None], Snippet] = {}
    for hit in hits:
        best.setdefault(hit.piece.passage.file_and_page, hit.piece)
    return list(best.values())


def _size(piece: Snippet) -> int:
    words = len(piece.text.split())
    return min(words + 5, _ROW_WORDS) if piece.passage.row and len(piece.passage.row.cells) > 1 else words
