"""Tracing each quantity of a claim to the evidence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import permutations
from typing import Literal

from assure.documents.search import Snippet
from assure.judges.local.quantities import derivations
from assure.judges.local.quantities.facts import SourceQuantity, agrees, amounts_in, significant_digits, states
from assure.judges.local.quantities.wording import describe, spell
from assure.nlp.en.quantities import Quantity, same_currency, years_in
from assure.nlp.en.words import terms

_BELOW_ZERO = re.compile(r"\b(?:loss(?:es)?|deficit|negative)\b", re.I)
_ABOVE_ZERO = re.compile(r"\b(?:profit|gain|surplus|positive|income)\b", re.I)
_RECENT_QUANTITIES = 6


@dataclass(frozen=True)
class Trace:
    """Where one claimed quantity comes from."""

    claimed: Quantity
    written: str
    outcome: Literal["stated", "derived", "conflicting", "missing"]
    facts: tuple[SourceQuantity, ...] = ()
    explanation: str = ""


def trace_quantities(claim: str, facts: Sequence[SourceQuantity], cited: Sequence[Trace]) -> list[Trace]:
    """Trace each quantity of a claim. `facts` come best first; `cited` are the reply's earlier, traced quantities."""
    years = years_in(claim)
    traces = [_look_up(claim, claimed, years, facts) for claimed in amounts_in(claim)]
    for index, trace in enumerate(traces):
        if trace.outcome != "stated" or derivations.checks_out(claim, trace.claimed) is not None:
            beside = [other for other in traces if other is not trace and other.outcome in ("stated", "derived")]
            # Some two quantities of a table fit by chance too often to excuse one from the wrong year.
            nearby = [] if trace.outcome == "conflicting" else facts
            traces[index] = _derive(claim, trace, nearby, beside, cited) or trace
    # A spelt number that is found nowhere is mostly a manner of speaking, as in "one of the reasons".
    return [trace for trace in traces if not (trace.claimed.spelt and trace.outcome == "missing")]


@lru_cache(maxsize=200)
def named_share(claim: str, piece: Snippet) -> float:
    """Return how much of a row's label the claim repeats."""
    label = set(terms(re.sub(r"\(.*?\)", "", piece.passage.row.label))) if piece.passage.row else set()
    return len(label & set(terms(claim))) / len(label) if label else 0.0


def _look_up(claim: str, claimed: Quantity, years: frozenset[float], facts: Sequence[SourceQuantity]) -> Trace:
    written = claim[claimed.start : claimed.end]
    same = [fact for fact in facts if states(fact, claimed)]
    if significant_digits(claimed) < 3:
        # A round quantity is in any long document by chance, so the row must bear on the claim.
        same = [fact for fact in same if not fact.cell or _bears_on(claim, fact)]
    # After "from", a quantity belongs to the year before the one that the claim names.
    is_earlier = re.search(r"\b(?:from|compared (?:to|with)|versus|vs\.?|against) (?:\w+ )?$", claim[: claimed.start])
    in_period = [fact for fact in same if is_earlier or not (years and fact.years) or years & fact.years]
    if in_period:
        fact = max(in_period, key=lambda fact: named_share(claim, fact.piece) == 1)
        if len(in_period) == 1 and _has_other_sign(claim, claimed, fact):
            return Trace(claimed, written, "conflicting", (fact,), f"The sign differs: {describe(fact)}.")
        return Trace(claimed, written, "stated", (fact,))
    for fact in same:
        siblings = [other for other in facts if other.piece is fact.piece and years & other.years]
        if siblings and named_share(claim, fact.piece) >= 0.5 and len(amounts_in(claim)) <= len(years):
            explanation = f"{written} is the figure for {max(fact.years):.0f}: {describe(siblings[0])}."
            return Trace(claimed, written, "conflicting", (siblings[0],), explanation)
    if same:
        return Trace(claimed, written, "stated", (same[0],))
    for fact in facts:
        if mismatch := _mismatch(claimed, fact.quantity):
            return Trace(claimed, written, "conflicting", (fact,), f"The {mismatch} differs: {describe(fact)}.")
    return Trace(claimed, written, "missing")


def _bears_on(claim: str, fact: SourceQuantity) -> bool:
    words = {term for term in terms(f"{fact.piece.text} {fact.piece.passage.heading}") if term.isalpha()}
    return bool(words & set(terms(claim)))


def _mismatch(claimed: Quantity, stated: Quantity) -> str | None:
    """Say what differs, where the digits are the same and too many to be so by chance."""
    if significant_digits(claimed) < 3 or claimed.unit or stated.unit:
        return None
    if not same_currency(claimed.currency, stated.currency) and agrees(stated.amount, replace(claimed, qualifier=None)):
        return "currency"
    return "scale" if claimed.scale and stated.scale and abs(claimed.value) == abs(stated.value) else None


def _has_other_sign(claim: str, claimed: Quantity, fact: SourceQuantity) -> bool:
    row = fact.piece.passage.row
    if fact.cell is None or row is None:
        return False
    before = claim[max(0, claimed.start - 25) : claimed.start]
    if fact.quantity.value > 0:
        # Costs are written with either sign, so only the word counts.
        return bool(_BELOW_ZERO.search(before)) and not _BELOW_ZERO.search(f"{row.section} {row.label}")
    says_below = claimed.value < 0 or claimed.bracketed or _BELOW_ZERO.search(claim)
    return not says_below and bool(re.search(rf"{_ABOVE_ZERO.pattern} (?:of|was) $", before, re.I))


def _derive(
    claim: str, trace: Trace, facts: Sequence[SourceQuantity], beside: Sequence[Trace], cited: Sequence[Trace]
) -> Trace | None:
    claimed = trace.claimed
    worked = derivations.checks_out(claim, claimed)
    if worked is not None:
        explanation = f"The working {'gives' if worked else 'does not give'} {trace.written}."
        return replace(trace, outcome="derived" if worked else "conflicting", facts=(), explanation=explanation)
    for earlier in reversed(cited):
        if (
            earlier.outcome == "derived"
            and claimed.unit == earlier.claimed.unit
            and agrees(earlier.claimed.amount, claimed)
        ):
            return replace(earlier, claimed=claimed, written=trace.written)
    if claimed.value in (100, 365) and re.search(r"[=/*×]", claim):
        return replace(trace, outcome="derived")
    for first, second in _operands(claim, claimed, facts, beside, cited):
        if phrase := derivations.relation(claimed, first.claimed, second.claimed):
            explanation = f"{trace.written} is {phrase.format(first.written, second.written)}."
            return replace(trace, outcome="derived", facts=first.facts + second.facts, explanation=explanation)
    for parts in (beside, *(cited[-count:] for count in range(3, _RECENT_QUANTITIES))):
        if derivations.is_total(claimed, [part.claimed for part in parts]):
            explanation = f"{trace.written} is the sum of {', '.join(part.written for part in parts)}."
            return replace(trace, outcome="derived", facts=(), explanation=explanation)
    return None


def _operands(
    claim: str, claimed: Quantity, facts: Sequence[SourceQuantity], beside: Sequence[Trace], cited: Sequence[Trace]
) -> Iterator[tuple[Trace, Trace]]:
    """Yield the pairs to try. A quantity with few digits gets few, since one would otherwise fit by chance."""
    digits, years = significant_digits(claimed), years_in(claim)
    recent = cited[-(_RECENT_QUANTITIES if digits > 2 else 2) :]
    yield from permutations([*beside[:_RECENT_QUANTITIES], *recent], 2)
    pieces = list(dict.fromkeys(fact.piece for fact in facts))
    named = [piece for piece in pieces if named_share(claim, piece) >= 0.6][: 2 * digits + 1]
    near = [fact for fact in facts if fact.piece in named or fact.piece in pieces[:digits]][:40]
    for first, second in permutations(near, 2):
        if first.piece is second.piece:
            # A change is from the earlier year to the later, and ends in a year that the claim names.
            dated = first.years and second.years
            related = not dated or (max(first.years) > max(second.years) and (not years or years & first.years))
        else:
            in_period = not (years and first.years) or years & first.years
            in_a_column = first.cell and second.cell and first.cell.column == second.cell.column and digits > 1
            related = in_period and (in_a_column or (digits > 2 and not (first.cell and second.cell)))
        if related:
            yield _as_trace(first), _as_trace(second)


def _as_trace(fact: SourceQuantity) -> Trace:
    return Trace(fact.quantity, spell(fact.quantity), "stated", (fact,))
