"""Writes the chosen evidence as plain sentences for the model to read."""

import re
from collections.abc import Sequence
from functools import lru_cache

from assure.documents.search import Snippet
from assure.judges.local.quantities.facts import SourceQuantity, facts_in
from assure.judges.local.quantities.traces import Trace
from assure.judges.local.quantities.wording import (
    as_printed,
    change_in_row,
    named_share,
    row_as_sentence,
    with_clock_of,
    with_unit,
)
from assure.nlp.en.words import terms, unjoined

_LONGEST_HEADING = 30
_UNTICKED = re.compile(r"[☐✗✘] ?([^☐☑☒✓✔✗✘]+?)[.;,]?")
_TICKED_CELL = re.compile(r" was ([✓✔☑☐✗✘])(?=[,.])")
_ANNOUNCES = re.compile(r"\bas follows:$", re.I)


@lru_cache(maxsize=4000)
def piece_terms(piece: Snippet) -> set[str]:
    return set(terms(" ".join([*_heading_parts(piece), piece.text])))


def _heading_parts(piece: Snippet) -> list[str]:
    """Return a piece's headings, outermost first, without an "as follows" lead-in where it is a whole sentence."""
    is_whole = len(piece.text.split()) > 12 and not piece.passage.row
    parts = dict.fromkeys(filter(None, piece.passage.heading.split(" – ")))
    return [part for part in parts if not (is_whole and _ANNOUNCES.search(part))][-3:]


def write_premise(claim: str, pieces: Sequence[Snippet], traces: Sequence[Trace]) -> str:
    as_claimed = {trace.facts[0]: _as_claimed(trace) for trace in traces if trace.outcome == "stated"}
    needed: dict[SourceQuantity, str | None] = {
        fact: as_claimed.get(fact) for trace in traces for fact in (*trace.facts, trace.rival) if fact
    }
    changing = sorted(
        (piece for piece in pieces if named_share(claim, piece) >= 0.5), key=lambda p: -named_share(claim, p)
    )
    is_worked = any(trace.outcome == "derived" and trace.explanation for trace in traces)
    wanted, said, headings = set(terms(claim)), [], [""]
    for piece in sorted(pieces, key=lambda piece: piece.place):
        row, parts = piece.passage.row, _heading_parts(piece)
        unsaid = wanted - set(terms(piece.text))
        kept = [
            part
            for part in parts
            if unsaid.intersection(terms(part))
            or (part is parts[-1] and (part.endswith(":") or (row and piece is pieces[0])))
        ]
        heading = " ".join(" – ".join(kept).split()[-_LONGEST_HEADING:])
        if heading and heading != headings[-1]:
            headings.append(heading)
            said.append(heading.rstrip(":.;") + ":")
        if row:
            said.append(row_as_sentence(with_unit(row), facts_in(piece), claim, needed))
            said.append(change_in_row(row, facts_in(piece), claim) if piece in changing[: 2 - is_worked] else "")
        else:
            said.append(_prose(piece, claim, as_claimed))
    stated = set(terms(" ".join(said)))
    said += [t.explanation for t in traces if t.outcome == "derived" and not stated.issuperset(terms(t.written))]
    return " ".join(_with_ticks_in_words(sentence) for sentence in said if sentence)


def _with_ticks_in_words(sentence: str) -> str:
    """Spell out a tick, a cross or an empty box, which the model cannot read."""
    if unticked := _UNTICKED.fullmatch(sentence):
        return f"Not {unticked[1]}. {unticked[1]} is excluded."
    return _TICKED_CELL.sub(lambda cell: ": yes" if cell[1] in "✓✔☑" else ": no", sentence)


def _as_claimed(trace: Trace) -> str:
    bound = {"over": "more than ", "under": "less than "}.get(trace.claimed.qualifier or "", "")
    is_exact = abs(trace.claimed.amount) == abs(trace.facts[0].quantity.amount)
    sign = "negative " if trace.facts[0].quantity.value < 0 <= trace.claimed.value else ""
    return f"{'' if is_exact else bound}{sign}{trace.written}"


def _prose(piece: Snippet, claim: str, as_claimed: dict[SourceQuantity, str]) -> str:
    """Add the claim's way of writing a figure after the source's, where it rounds or converts it."""
    text = piece.text
    for fact in sorted((fact for fact in as_claimed if fact.piece is piece), key=lambda fact: -fact.quantity.start):
        original = as_printed(fact)
        if _digits(original) != _digits(as_claimed[fact]) and not fact.quantity.spelt and _digits(as_claimed[fact]):
            end = fact.quantity.start + len(original)
            text = f"{text[:end]} ({as_claimed[fact]}){text[end:]}"
    text = unjoined(with_clock_of(claim, text))
    return text if re.search(r"[.!?;:,][\"”)]?$", text) else f"{text}."


def _digits(written: str) -> list[str]:
    return re.findall(r"\d[\d.]*", written.replace(",", ""))[:1]
