"""Finding the figures of the source or the reply that a claimed quantity was worked out from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import permutations

from assure.documents.search import SourceIndex
from assure.judges.local.quantities import arithmetic
from assure.judges.local.quantities.binding import Mention
from assure.judges.local.quantities.facts import SourceQuantity, agrees, facts_in, significant_digits
from assure.judges.local.quantities.traces import Trace
from assure.judges.local.quantities.wording import as_printed, as_trace, names_row, spell, subject
from assure.nlp.en.directions import direction
from assure.nlp.en.quantities import years_in

_RECENT_QUANTITIES, _LONGEST_RUN = 6, 8
_TOTAL = re.compile(r"(?i)\btotal\b|^(?:group|all\b)")
_BY = re.compile(r"(?:\b\w+ ){1,2}?(?:(?:by|of) )?(?:(?:about|around|roughly|nearly|almost|approximately|some) )?$")
_A_YEAR = re.compile(r" (?:(?:an?|per|each|every) (?:year|annum)|annually)\b")
_PART_OF_A_YEAR = re.compile(r" (?:a|per|each|every) (?:(?P<month>month)|quarter)\b")
_COMPARATIVE = re.compile(r"(?: [\w-]+)? (?:higher|lower|increase|decrease|rise|fall|drop|decline|reduction|growth)\b")


def derive(
    mention: Mention, trace: Trace, facts: Sequence[SourceQuantity], beside: Sequence[Trace], cited: Sequence[Trace]
) -> Trace | None:
    claim, claimed = mention.claim, mention.quantity
    derived = Trace(claimed, trace.written, "derived", years=trace.years)
    worked = arithmetic.checks_out(claim, claimed)
    if worked is not None:
        explanation = f"The working {'gives' if worked else 'does not give'} {trace.written}."
        return replace(derived, outcome="derived" if worked else "conflicting", explanation=explanation)
    if repeated := _repeated(claim, derived, beside, cited):
        return repeated
    # Some two quantities of a table fit by chance too often to excuse a figure that stands under something else.
    is_placed = trace.outcome == "conflicting" or (trace.outcome == "stated" and significant_digits(claimed) > 2)
    if is_placed and not _moves(mention):
        facts = []
    if trace.outcome == "stated" and significant_digits(claimed) < 3 and not (claimed.unit or _moves(mention)):
        facts, cited = [], []
    for first, second in _operands(mention, facts, beside, cited):
        if phrase := arithmetic.relation(claimed, first.claimed, second.claimed):
            return _from_two(mention, replace(derived, facts=first.facts + second.facts), phrase, first, second)
    for parts in _lists(mention, facts, beside, cited):
        if kind := arithmetic.total_or_average(claimed, [part.claimed for part in parts]):
            explanation = f"{trace.written} is the {kind} of {', '.join(part.written for part in parts)}."
            return replace(derived, facts=tuple(fact for part in parts for fact in part.facts), explanation=explanation)
    return _for_a_year(mention, derived, facts) if trace.outcome == "missing" else None


def _for_a_year(mention: Mention, trace: Trace, facts: Sequence[SourceQuantity]) -> Trace | None:
    """Find the monthly or quarterly amount that comes to a claimed yearly one."""
    if not _A_YEAR.match(mention.claim, mention.quantity.end):
        return None
    for fact in facts:
        every = None if fact.cell else _PART_OF_A_YEAR.match(fact.piece.text, fact.quantity.end)
        if every and agrees(fact.quantity.amount * (12 if every["month"] else 4), mention.quantity):
            explanation = f"{as_printed(fact)}{every.group()} is {trace.written} a year."
            return replace(trace, facts=(fact,), explanation=explanation)
    return None


def _repeated(claim: str, trace: Trace, beside: Sequence[Trace], cited: Sequence[Trace]) -> Trace | None:
    """Find a quantity that adds nothing to the reply's working: an earlier result, its percentage, or a constant."""
    claimed = trace.claimed
    for earlier in (earlier for earlier in reversed(cited) if earlier.outcome == "derived"):
        if claimed.unit == earlier.claimed.unit and agrees(earlier.claimed.amount, claimed):
            return replace(earlier, claimed=claimed, written=trace.written)
    for other in (*beside, *cited[-_RECENT_QUANTITIES:]):
        # 20% is 0.20 in a sum, and a ratio of 0.68 is 68% or 68 cents in the dollar.
        smaller, larger = sorted((claimed, other.claimed), key=lambda quantity: abs(quantity.amount))
        is_ratio = smaller.step < 1 and not smaller.unit and not smaller.currency
        if is_ratio and agrees(smaller.amount * 100, larger) and (larger.unit or "cent" in trace.written):
            return trace
    return trace if claimed.value in (100, 365) and re.search(r"[=/*×]", claim) else None


def _moves(mention: Mention) -> int:
    """Return 1 where the claim gives the quantity as the size of a rise, -1 of a fall, and otherwise 0."""
    if after := _COMPARATIVE.match(mention.claim, mention.quantity.end):
        return direction(after.group())
    before = _BY.search(mention.lead_in)
    return direction(before.group()) if before and not re.search(r"\b(?:to|from|at)\b", before.group()) else 0


def _from_two(mention: Mention, trace: Trace, phrase: str, first: Trace, second: Trace) -> Trace:
    """Write the working. Between two years it says which way the figure went, and holds the claim to that."""
    if phrase in arithmetic.CHANGES and first.years and second.years and max(first.years) != max(second.years):
        old, new = sorted((first, second), key=lambda operand: max(operand.years))
        rose = abs(new.claimed.amount) > abs(old.claimed.amount)
        span = f"from {old.written} in {max(old.years):.0f} to {new.written} in {max(new.years):.0f}"
        is_one_row = old.facts and new.facts and old.facts[0].cell and old.facts[0].piece is new.facts[0].piece
        is_reversed = min(old.claimed.value, new.claimed.value) > 0 and _moves(mention) == (-1 if rose else 1)
        is_precise = significant_digits(mention.quantity) > 1
        if is_one_row and is_reversed and is_precise and names_row(mention.claim, new.facts[0].piece):
            moved = f"{'a rise' if rose else 'a fall'} in {subject(new.facts[0], dated=False)}"
            return replace(trace, outcome="conflicting", explanation=f"The source shows {moved}, {span}.")
        return replace(trace, explanation=f"It {'increased' if rose else 'decreased'} by {trace.written}, {span}.")
    return replace(trace, explanation=f"{trace.written} is {phrase.format(first.written, second.written)}.")


def _operands(
    mention: Mention, facts: Sequence[SourceQuantity], beside: Sequence[Trace], cited: Sequence[Trace]
) -> Iterator[tuple[Trace, Trace]]:
    """Yield the pairs to try. A quantity with few digits gets few, since one would otherwise fit by chance."""
    digits, years = significant_digits(mention.quantity), years_in(mention.claim)
    recent = cited[-(_RECENT_QUANTITIES if digits > 1 else 2) :]
    own = [as_trace(fact) for trace in beside for fact in trace.facts if trace.outcome == "stated"]
    yield from permutations([*beside[:_RECENT_QUANTITIES], *recent], 2)
    # The reply may have rounded the figures that it worked from.
    yield from permutations(own[:_RECENT_QUANTITIES], 2)
    pieces = list(dict.fromkeys(fact.piece for fact in facts))
    named = [piece for piece in pieces if names_row(mention.claim, piece)][: 2 * digits + 1]
    quoted = [fact.piece for trace in (*beside, *recent[-2:]) for fact in trace.facts] if facts else []
    fitting = [fact.piece for fact in nlargest(digits, facts, key=mention.fit)]
    likely = dict.fromkeys([*quoted, *fitting, *named, *pieces[:digits]])
    near = [fact for piece in likely for fact in facts_in(piece)][:48]
    for first, second in permutations(sorted(near, key=lambda fact: -mention.fit(fact)), 2):
        if first.piece is second.piece:
            # A change is from the earlier year to the later, and touches a year that the claim names.
            dated = first.years and second.years and first.years != second.years
            related = not dated or _is_a_likely_span(second.years, first.years, years, digits)
        else:
            in_a_column = first.cell and second.cell and first.cell.column == second.cell.column and digits > 1
            in_a_paragraph = first.piece.passage is second.piece.passage and digits > 1
            is_precise = digits > 2 and not (first.cell and second.cell)
            related = first.may_be_of(years) and bool(in_a_column or in_a_paragraph or is_precise)
        if related:
            yield as_trace(first), as_trace(second)
    if mention.quantity.unit:
        for part in (f for f in near if f.cell and f.piece in (*quoted, *named) and mention.is_in_period(f)):
            yield from ((as_trace(part), whole) for whole in wholes(part, mention.source))


def wholes(part: SourceQuantity, source: SourceIndex) -> list[Trace]:
    """Return what a cell may be a share of: the totals in its column or, where none is printed, the column's sum."""
    column = _column(part, source)
    totals = [fact for fact in column if fact.piece.passage.row and _TOTAL.search(fact.piece.passage.row.label)]
    if totals or len(column) < 2:
        return list(map(as_trace, totals))
    total = replace(part.quantity, value=sum(fact.quantity.value for fact in column))
    return [Trace(total, f"the total of {spell(total)}", "derived", years=part.years)]


def _is_a_likely_span(start: frozenset[float], end: frozenset[float], named: frozenset[float], digits: int) -> bool:
    is_near = min(end) - max(start) <= 1 or bool(start & named) or digits > 1
    return max(start) < max(end) and is_near and (not named or bool(named & (start | end)))


def _lists(
    mention: Mention, facts: Sequence[SourceQuantity], beside: Sequence[Trace], cited: Sequence[Trace]
) -> Iterator[Sequence[Trace]]:
    """Yield the lists whose total a writer might give: the reply's own figures, named rows, and runs of cells."""
    yield beside
    yield from (cited[-count:] for count in range(3, _LONGEST_RUN))
    if significant_digits(mention.quantity) < 2 and abs(mention.quantity.amount) < 1000:
        return
    pieces = list(dict.fromkeys(fact.piece for fact in facts))
    named = [piece for piece in pieces if names_row(mention.claim, piece)]
    for top in (fact for piece in named[:3] for fact in facts_in(piece) if mention.is_in_period(fact)):
        yield [as_trace(f) for f in _column(top, mention.source) if names_row(mention.claim, f.piece)]
    for piece in dict.fromkeys([*named[:3], *pieces[:3]]):
        alike = list(map(as_trace, mention.rivals(facts_in(piece))))[:_LONGEST_RUN]
        yield from _runs(alike) if significant_digits(mention.quantity) > 2 else [alike]
        for top in filter(mention.is_in_period, facts_in(piece)):
            column = list(map(as_trace, _column(top, mention.source)))
            yield from _runs(column) if significant_digits(mention.quantity) > 3 else [column]


def _column(top: SourceQuantity, source: SourceIndex) -> list[SourceQuantity]:
    rows = source.rows_around(top.piece)
    return [f for row in rows for f in facts_in(row) if f.cell and top.cell and f.cell.column == top.cell.column]


def _runs(parts: Sequence[Trace]) -> Iterator[Sequence[Trace]]:
    for first in range(len(parts)):
        yield from (parts[first:last] for last in range(first + 3, min(len(parts), first + _LONGEST_RUN) + 1))
