"""Tracing a proportion in words to a percentage in the source, or to two figures that stand in that proportion."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from assure.documents.search import Snippet, SourceIndex
from assure.judges.local.quantities.deriving import wholes
from assure.judges.local.quantities.facts import SourceQuantity, facts_in
from assure.judges.local.quantities.traces import Trace
from assure.judges.local.quantities.wording import as_trace, names_row
from assure.nlp.en.proportions import Proportion
from assure.nlp.en.quantities import Quantity, years_in
from assure.nlp.en.quantity_contexts import naming_terms

# A proportion is a wide range, so only the likeliest pieces are tried: among many, some pair would fit by chance.
_PIECES = 3


def trace_proportion(
    claim: str,
    words: Proportion,
    facts: Sequence[SourceQuantity],
    source: SourceIndex,
    beside: Sequence[Trace],
    cited: Sequence[Trace],
) -> Trace:
    middle = 50 * (words.low + words.high)
    claimed = Quantity(words.start, words.end, middle, step=1, unit="percent", spelt=True, fraction=True)
    trace = Trace(claimed, claim[words.start : words.end], "missing")
    pieces = list(dict.fromkeys(fact.piece for fact in facts))
    named = [piece for piece in pieces if names_row(claim, piece)]
    likeliest = _on_the_subject(f"{claim[: words.start]} {claim[words.end :]}", pieces[:_PIECES], source)
    near = [fact for piece in dict.fromkeys([*likeliest, *named[:_PIECES]]) for fact in facts_in(piece)]
    years = years_in(claim)
    for share in (*beside, *(as_trace(fact) for fact in near if fact.may_be_of(years))):
        size = abs(share.claimed.value) / 100
        if share.claimed.unit == "percent" and words.covers(
            size if words.is_share else 1 + size * (1, -1)[middle < 100]
        ):
            explanation = "" if share.claimed.fraction else _equals(share, trace, words)
            return replace(trace, outcome="derived", facts=share.facts, explanation=explanation)
    parts = [f for f in near if f.cell and f.piece in named[:_PIECES] and f.may_be_of(years)]
    shares = [(as_trace(part), whole) for part in parts for whole in wholes(part, source) if whole.claimed.value]
    for first, second in (*shares, *_pairs(near, beside, cited, years)):
        ratio = abs(first.claimed.amount / second.claimed.amount)
        span = f"from {second.written} to {first.written}"
        is_later = first.years and second.years and max(first.years) > max(second.years)
        if not words.is_share and words.covers(ratio):
            explanation = f"Going {span} is “{trace.written}”."
        elif words.is_share and is_later and words.covers(abs(ratio - 1)):
            explanation = f"It {'increased' if ratio > 1 else 'decreased'} by {trace.written}, {span}."
        elif words.is_share and words.covers(ratio):
            explanation = f"{first.written} is {trace.written} of {second.written}."
        else:
            continue
        return replace(trace, outcome="derived", facts=first.facts + second.facts, explanation=explanation)
    return trace


def _on_the_subject(subject: str, pieces: Sequence[Snippet], source: SourceIndex) -> list[Snippet]:
    """Keep those that share a word or its synonym. A search returns its best pieces even where none is relevant."""
    sought = naming_terms(subject).union(*source.thesaurus.synonyms(subject).values())
    return [piece for piece in pieces if any(sought & fact.context.around for fact in facts_in(piece))]


def _equals(share: Trace, trace: Trace, words: Proportion) -> str:
    return (
        f"{share.written} is {trace.written}."
        if words.is_share
        else f"A change of {share.written} is “{trace.written}”."
    )


def _pairs(
    near: Sequence[SourceQuantity], beside: Sequence[Trace], cited: Sequence[Trace], years: frozenset[float]
) -> Iterator[tuple[Trace, Trace]]:
    own = [trace for trace in (*beside, *cited[-3:]) if not trace.claimed.fraction]
    quoted = [fact for trace in beside for stated in trace.facts for fact in facts_in(stated.piece)]
    related = [
        (as_trace(first), as_trace(second))
        for first, second in permutations(list(dict.fromkeys([*quoted, *near]))[:30], 2)
        if _is_related(first, second) and (not (years and first.years) or years & (first.years | second.years))
    ]
    for first, second in (*permutations(own, 2), *related):
        if second.claimed.amount and first.claimed.unit == second.claimed.unit:
            yield first, second


def _is_related(first: SourceQuantity, second: SourceQuantity) -> bool:
    if first.piece is second.piece:
        return not (first.years and second.years) or max(first.years) >= max(second.years)
    return bool(first.cell and second.cell and first.cell.column == second.cell.column)
