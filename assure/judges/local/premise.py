"""Writes the chosen evidence as plain sentences for the model to read."""

import re
from collections.abc import Sequence
from functools import lru_cache

from assure.documents.search import Snippet
from assure.judges.local.quantities.checking import Trace, named_share
from assure.judges.local.quantities.facts import SourceQuantity
from assure.judges.local.quantities.wording import change_in_row, row_as_sentence, with_clock_of
from assure.nlp.en.words import terms, unjoined

_LONGEST_HEADING = 30
_ANNOUNCES = re.compile(r"\bas follows:$", re.I)


@lru_cache(maxsize=2000)
def piece_terms(piece: Snippet) -> set[str]:
    return set(terms(f"{_heading(piece)} {piece.text}"))


def _heading(piece: Snippet) -> str:
    """Return a piece's heading, without an "as follows" lead-in where the piece is a whole sentence."""
    parts = piece.passage.heading.split(" – ")
    is_whole = len(piece.text.split()) > 12 and not piece.passage.row
    kept = [part for part in parts if not (is_whole and _ANNOUNCES.search(part))]
    return " ".join(" – ".join(kept).split()[-_LONGEST_HEADING:])


def write_premise(
    claim: str, pieces: Sequence[Snippet], facts: dict[Snippet, list[SourceQuantity]], traces: Sequence[Trace]
) -> str:
    as_claimed = {trace.facts[0]: _as_claimed(trace) for trace in traces if trace.outcome == "stated" and trace.facts}
    changing = sorted(
        (piece for piece in pieces if named_share(claim, piece) >= 0.5), key=lambda p: -named_share(claim, p)
    )
    wanted, said, heading = set(terms(claim)), [], ""
    for piece in sorted(pieces, key=lambda piece: piece.place):
        is_needed = _heading(piece).endswith(":") or (wanted & piece_terms(piece)) - set(terms(piece.text))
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
