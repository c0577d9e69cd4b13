"""Choosing a few short pieces that cover a claim. Long evidence dilutes an entailment model, and slows it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from assure.documents.search import Hit, Snippet, SourceIndex
from assure.documents.synonyms import Synonyms
from assure.judges.local.quantities.checking import Trace, named_share, trace_quantities
from assure.judges.local.quantities.facts import SourceQuantity, facts_in
from assure.judges.local.quantities.wording import change_in_row, row_as_sentence, with_clock_of
from assure.nlp.en.words import terms, unjoined

# In words: evidence is added while it covers more of the claim, and the likeliest pieces fill it up to the minimum.
_MOST_WORDS, _LEAST_WORDS, _MOST_PIECES = 150, 80, 14
_LONGEST_HEADING = 30
_ANNOUNCES = re.compile(r"\bas follows:$", re.I)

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
    covered = {term for piece in pieces for term in _words(piece)}
    covered |= {term for trace in traces if trace.outcome != "missing" for term in terms(trace.written)}
    return ClaimEvidence(
        claim=claim,
        premise=_premise(claim, pieces, facts, traces),
        focus=_premise(claim, pieces[:1], facts, traces) if may_stand_alone else None,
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


@lru_cache(maxsize=2000)
def _words(piece: Snippet) -> set[str]:
    return set(terms(f"{_heading(piece)} {piece.text}"))


def _heading(piece: Snippet) -> str:
    """Return a piece's heading, without an "as follows" lead-in where the piece is a whole sentence."""
    parts = piece.passage.heading.split(" – ")
    is_whole = len(piece.text.split()) > 12 and not piece.passage.row
    kept = [part for part in parts if not (is_whole and _ANNOUNCES.search(part))]
    return " ".join(" – ".join(kept).split()[-_LONGEST_HEADING:])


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
    words = _words(piece)
    alike = ([fit for other, fit in synonyms.get(term, {}).items() if other in words] for term in weights)
    shares = [1 if term in words else max(fits, default=0) / 2 for term, fits in zip(weights, alike, strict=True)]
    return np.array([share * weight for share, weight in zip(shares, weights.values(), strict=True)], np.float64)


def _premise(
    claim: str, pieces: Sequence[Snippet], facts: dict[Snippet, list[SourceQuantity]], traces: Sequence[Trace]
) -> str:
    as_claimed = {trace.facts[0]: _as_claimed(trace) for trace in traces if trace.outcome == "stated" and trace.facts}
    changing = sorted(
        (piece for piece in pieces if named_share(claim, piece) >= 0.5), key=lambda p: -named_share(claim, p)
    )
    wanted, said, heading = set(terms(claim)), [], ""
    for piece in sorted(pieces, key=lambda piece: piece.place):
        is_needed = _heading(piece).endswith(":") or (wanted & _words(piece)) - set(terms(piece.text))
        if is_needed and _heading(piece) != heading:
            heading = _heading(piece)
            said.append(heading.rstrip(":.") + ":")
        if row := piece.passage.row:
            said.append(row_as_sentence(row, facts[piece], claim, as_claimed))
            said.append(change_in_row(row, facts[piece], claim) if piece in changing[:2] else "")
        else:
            said.append(_prose(piece, claim, as_claimed))
    stated = set(terms(" ".join(said)))
    said += [t.explanation for t in traces if t.outcome == "derived" and not stated.issuperset(terms(t.written))]
    return " ".join(filter(None, said))


def _as_claimed(trace: Trace) -> str:
    bound = {"over": "more than ", "under": "less than "}.get(trace.claimed.qualifier or "", "")
    is_exact = abs(trace.claimed.amount) == abs(trace.facts[0].quantity.amount)
    sign = "negative " if trace.facts[0].quantity.value < 0 <= trace.claimed.value else ""
    return f"{'' if is_exact else bound}{sign}{trace.written}"


def _prose(piece: Snippet, claim: str, as_claimed: dict[SourceQuantity, str]) -> str:
    text = piece.text
    for fact in sorted((fact for fact in as_claimed if fact.piece is piece), key=lambda fact: -fact.quantity.start):
        if fact.quantity.step < 1 or abs(fact.quantity.amount) >= 100:
            original = text[fact.quantity.start : fact.quantity.end]
            if terms(original) != terms(as_claimed[fact]):
                text = f"{text[: fact.quantity.end]} ({as_claimed[fact]}){text[fact.quantity.end :]}"
    text = unjoined(with_clock_of(claim, text))
    return text if re.search(r"[.!?;:,][\"”)]?$", text) else f"{text}."
