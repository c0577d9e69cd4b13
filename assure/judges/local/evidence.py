"""Choosing a few short pieces that cover a claim. Long evidence dilutes an entailment model, and slows it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assure.documents.search import Hit, Snippet, SourceIndex
from assure.documents.synonyms import Synonyms
from assure.judges.local.premise import piece_terms, write_premise
from assure.judges.local.quantities.checking import Trace, trace_quantities
from assure.judges.local.quantities.facts import facts_in
from assure.nlp.en.words import terms

# In words: evidence is added while it covers more of the claim, and the likeliest pieces fill it up to the minimum.
_MOST_WORDS, _LEAST_WORDS, _MOST_PIECES = 150, 80, 14

Fits = dict[Snippet, NDArray[np.float64]]


@dataclass(frozen=True, eq=False)
class ClaimEvidence:
    """One claim with what a source has to say about it."""

    claim: str
    premise: str
    focus: str | None
    """The best piece alone, for a second reading. None if the claim's quantities stand in other pieces."""
    pieces: list[Snippet]
    """Best first."""
    elsewhere: list[Snippet]
    """The likeliest piece on each page, best first."""
    traces: list[Trace]
    coverage: float
    """The share of the claim's words that the pieces have, rare words counting most."""
    unseen_share: float
    """The share of the claim's words that are nowhere in the source."""
    similarity: float


def gather_evidence(claim: str, hits: Sequence[Hit], source: SourceIndex, cited: Sequence[Trace] = ()) -> ClaimEvidence:
    facts = {hit.piece: facts_in(hit.piece) for hit in hits}
    traces = trace_quantities(claim, [fact for found in facts.values() for fact in found], cited)
    weights = {term: source.keywords.rarity(term) for term in terms(claim)}
    traced = list(dict.fromkeys(fact.piece for trace in traces for fact in trace.facts))
    synonyms = source.thesaurus.synonyms(claim)
    fits = {hit.piece: _fits(weights, synonyms, hit.piece) for hit in hits}
    pieces = _cover(fits, sum(weights.values()) or 1, hits, [piece for piece in traced if piece in facts])
    may_stand_alone = len(pieces) > 1 and set(traced) <= {pieces[0]}
    covered = {term for piece in pieces for term in piece_terms(piece)}
    covered |= {term for trace in traces if trace.outcome != "missing" for term in terms(trace.written)}
    return ClaimEvidence(
        claim=claim,
        premise=write_premise(claim, pieces, facts, traces),
        focus=write_premise(claim, pieces[:1], facts, traces) if may_stand_alone else None,
        pieces=pieces + [piece for piece in traced if piece not in facts],
        elsewhere=_best_of_each_page(hits),
        traces=traces,
        coverage=sum(weight for term, weight in weights.items() if term in covered) / (sum(weights.values()) or 1),
        unseen_share=sum(term not in source.keywords and term not in covered for term in weights) / (len(weights) or 1),
        similarity=max((source.similarity(claim, piece) for piece in pieces), default=0.0),
    )


def _best_of_each_page(hits: Sequence[Hit]) -> list[Snippet]:
    best: dict[tuple[str | None, int | None], Snippet] = {}
    for hit in hits:
        best.setdefault(hit.piece.passage.file_and_page, hit.piece)
    return list(best.values())


def _size(piece: Snippet) -> int:
    return min(len(piece.text.split()), 40) if piece.passage.row else len(piece.text.split())


def _cover(fits: Fits, total: float, hits: Sequence[Hit], traced: Sequence[Snippet]) -> list[Snippet]:
    # A heading comes with the pieces under it, and adds nothing alone.
    headings = {hit.piece.passage.heading for hit in hits}
    hits = [hit for hit in hits if hit.piece.text not in headings or hit.piece in traced] or hits
    best = max((hit.score for hit in hits), default=1) or 1
    chosen: list[Snippet] = []

    def gain(piece: Snippet) -> float:
        covered = np.max([fits[other] for other in chosen], axis=0)
        return float(np.maximum(fits[piece] - covered, 0).sum() / total)

    def room() -> int:
        return _MOST_WORDS - sum(map(_size, chosen)) if len(chosen) < _MOST_PIECES else 0

    for piece in dict.fromkeys([*(hit.piece for hit in hits[:1]), *traced]):
        if not chosen or _size(piece) <= room():
            chosen.append(piece)
    while True:
        texts = {piece.text for piece in chosen}
        left = [hit for hit in hits if hit.piece.text not in texts and _size(hit.piece) <= room()]
        is_thin = _MOST_WORDS - room() < _LEAST_WORDS
        left = [hit for hit in left if gain(hit.piece) > 0.04 or (is_thin and hit.score > 0.35 * best)]
        if not left:
            return chosen
        chosen.append(max(left, key=lambda hit: gain(hit.piece) + 0.4 * hit.score / best).piece)


def _fits(weights: dict[str, float], synonyms: Synonyms, piece: Snippet) -> NDArray[np.float64]:
    """Return how much of each term's weight the piece has. A synonym earns half, so the term is still sought."""
    words = piece_terms(piece)
    alike = ([fit for other, fit in synonyms.get(term, {}).items() if other in words] for term in weights)
    shares = [1 if term in words else max(fits, default=0) / 2 for term, fits in zip(weights, alike, strict=True)]
    return np.array([share * weight for share, weight in zip(shares, weights.values(), strict=True)], np.float64)
