"""Tracing each quantity of a claim to the evidence."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assure.documents.search import SourceIndex
from assure.judges.local.quantities import arithmetic
from assure.judges.local.quantities.binding import Mention, with_neighbours
from assure.judges.local.quantities.deriving import derive
from assure.judges.local.quantities.facts import SourceQuantity, agrees, facts_in, in_headings, significant_digits
from assure.judges.local.quantities.proportions import trace_proportion
from assure.judges.local.quantities.traces import Difference, Trace
from assure.judges.local.quantities.wording import as_printed, period, subject
from assure.nlp.en.proportions import proportions_in
from assure.nlp.en.quantities import same_currency
from assure.nlp.en.quantity_contexts import amounts_in_context

_BELOW_ZERO = re.compile(r"\b(?:loss(?:es)?|deficit|negative)\b", re.I)
_ABOVE_ZERO = re.compile(r"\b(?:profit|gain|surplus|positive|income)\b", re.I)
# Shares of the claim's words: a round figure is in any long document by chance, so its passage must bear on the claim.
_BEARS_ON, _IS_ABOUT, _CLEAR_LEAD = 0.1, 0.45, 0.08


def trace_quantities(
    claim: str, facts: Sequence[SourceQuantity], source: SourceIndex, cited: Sequence[Trace]
) -> list[Trace]:
    """Trace each quantity of a claim. `facts` come best first; `cited` are the reply's earlier, traced quantities."""
    proportions = proportions_in(claim)
    mentions = [
        Mention(claim, amount, context, source)
        for amount, context in amounts_in_context(claim)
        if not any(words.start <= amount.start < words.end for words in proportions)
    ]
    facts = list(dict.fromkeys([*facts, *(fact for mention in mentions for fact in mention.sought_alone())]))
    traces = [_look_up(mention, facts, mentions) for mention in mentions]
    for index, (mention, trace) in enumerate(zip(mentions, traces, strict=True)):
        is_sure = trace.outcome == "stated" and (significant_digits(trace.claimed) > 2 or trace.fit >= _IS_ABOUT)
        if not is_sure or trace.rival or arithmetic.checks_out(claim, trace.claimed) is not None:
            beside = [other for other in traces if other is not trace and other.is_found]
            traces[index] = derive(mention, trace, facts, beside, cited) or trace
    found = [trace for trace in traces if trace.is_found]
    traces += [trace_proportion(claim, words, facts, source, found, cited) for words in proportions]
    # A spelt number that is found nowhere is mostly a manner of speaking, as in "one of the reasons".
    return [
        trace for trace in traces if trace.claimed.fraction or not trace.claimed.spelt or trace.outcome != "missing"
    ]


def _look_up(mention: Mention, facts: Sequence[SourceQuantity], mentions: Sequence[Mention]) -> Trace:
    trace = Trace(mention.quantity, mention.written, "missing", years=mention.context.years)
    same = [fact for fact in facts if mention.is_stated_by(fact)]
    if significant_digits(mention.quantity) < 3:
        is_loose = mention.quantity.spelt
        same = [fact for fact in same if mention.fit(fact) >= _BEARS_ON or not (fact.cell or is_loose)]
        # "$65 per tonne" shares a word with 65 tonnes of anything.
        same = [fact for fact in same if not _is_money_for_a_measure(mention, fact) or mention.fit(fact) >= _IS_ABOUT]
    same = same or list(filter(mention.is_stated_by, in_headings(facts)))
    if not same:
        return _not_stated(mention, trace, facts)
    fact = max(same, key=lambda fact: (mention.is_in_period(fact), mention.fit(fact)))
    trace = replace(trace, outcome="stated", facts=(fact,), fit=mention.fit(fact))
    rivals = list(mention.rivals(with_neighbours(fact, facts, mention.source)))
    # Where another of the claim's figures is in the same row, the row is the right one.
    is_row_sure = any(
        o.is_stated_by(f) for o in mentions if o is not mention for f in facts_in(fact.piece) if f is not fact
    )
    sure_rivals = [other for other in rivals if other.piece is fact.piece or not is_row_sure]
    if not mention.quantity.spelt and (conflict := _conflict(mention, fact, same, sure_rivals)):
        right, explanation, differs_in = conflict
        both = tuple(dict.fromkeys((right, fact)))
        return replace(trace, outcome="conflicting", facts=both, explanation=explanation, differs_in=differs_in)
    trace = replace(trace, is_of_another_year=not mention.is_in_period(fact))
    # Quantities that share a phrase have the same words, so neither is the other's rival.
    fellows = [other for other in mentions if other.context.near == mention.context.near]
    rivals = [other for other in rivals if not any(fellow.is_stated_by(other) for fellow in fellows)]
    rival = max(rivals, key=mention.fit, default=None)
    if rival and (lead := mention.fit(rival) - trace.fit) > _CLEAR_LEAD:
        is_named = rival.cell and fact.cell
        explanation = _misplaced(mention, fact, rival) if is_named else ""
        return replace(trace, rival=rival, rival_lead=lead, explanation=explanation)
    return trace


def _is_money_for_a_measure(mention: Mention, fact: SourceQuantity) -> bool:
    return bool(mention.quantity.currency and fact.context.measure and not fact.quantity.currency)


def _conflict(
    mention: Mention, fact: SourceQuantity, same: Sequence[SourceQuantity], rivals: Sequence[SourceQuantity]
) -> tuple[SourceQuantity, str, Difference | None] | None:
    """Find a sure difference between the claim and the fact that has its figure: the right fact, and what differs."""
    is_about = mention.fit(fact) >= (_BEARS_ON if significant_digits(mention.quantity) > 2 else _IS_ABOUT / 2)
    if is_about and not mention.is_in_period(fact):
        siblings = [other for other in rivals if other.piece is fact.piece and other.years & mention.context.years]
        if right := max(siblings, key=lambda other: len(other.context.near & fact.context.near), default=None):
            return (
                right,
                f"The source gives {as_printed(right)} for {period(right)}; {mention.written} is {period(fact)}'s.",
                "year",
            )
    baselines = mention.context.baselines
    if (
        is_about
        and baselines
        and fact.context.baselines
        and all(baselines.isdisjoint(f.context.baselines) for f in same)
    ):
        return (
            fact,
            f"The source's baseline is {max(fact.context.baselines):.0f}, not {max(baselines):.0f}.",
            "baseline",
        )
    named = [
        other
        for other in rivals
        if mention.names_instead(fact, other)
        and (mention.fit(other) > mention.fit(fact) or mention.names_the_plainer(fact, other))
    ]
    # Once it is sure that the row is wrong, the right one is that with the claim's own number.
    if named := [other for other in rivals if mention.has_the_number_of(other, [fact] if named else same)] or named:
        right = max(named, key=mention.fit)
        return right, _misplaced(mention, fact, right), "subject"
    if len(same) == 1 and _has_other_sign(mention, fact):
        return fact, f"The source gives {as_printed(fact)} for {subject(fact)}: the sign differs.", None
    return None


def _misplaced(mention: Mention, fact: SourceQuantity, right: SourceQuantity) -> str:
    return f"The source gives {as_printed(right)} for {subject(right)}; {mention.written} is for {subject(fact)}."


def _not_stated(mention: Mention, trace: Trace, facts: Sequence[SourceQuantity]) -> Trace:
    for fact in facts:
        if mismatch := _mismatch(mention, fact):
            explanation = f"The source gives {as_printed(fact)}: the {mismatch} differs."
            return replace(trace, outcome="conflicting", facts=(fact,), explanation=explanation, differs_in="unit")
    rival = max(filter(mention.is_in_period, mention.rivals(facts)), key=mention.fit, default=None)
    if rival is None or mention.fit(rival) < _IS_ABOUT:
        return trace
    explanation = (
        f"The source gives {as_printed(rival)} for {subject(rival)}, not {mention.written}." if rival.cell else ""
    )
    return replace(trace, rival=rival, rival_lead=mention.fit(rival), explanation=explanation)


def _mismatch(mention: Mention, fact: SourceQuantity) -> str | None:
    """Say what differs, where the digits are the same, and too many or too well placed to be so by chance."""
    claimed, stated = mention.quantity, fact.quantity
    if claimed.unit or stated.unit or claimed.spelt:
        return None
    if mention.fit(fact) < (_BEARS_ON if significant_digits(claimed) > 2 else _IS_ABOUT):
        return None
    if not same_currency(claimed.currency, stated.currency) and agrees(stated.amount, replace(claimed, qualifier=None)):
        return "currency"
    if abs(claimed.value) != abs(stated.value):
        return None
    if mention.context.measure and fact.context.measure:
        return "scale" if mention.context.measure == fact.context.measure else "unit"
    return "scale" if claimed.scale and stated.scale else None


def _has_other_sign(mention: Mention, fact: SourceQuantity) -> bool:
    row, claimed, before = fact.piece.passage.row, mention.quantity, mention.lead_in[-25:]
    if fact.cell is None or row is None:
        return False
    if fact.quantity.value > 0:
        # Costs are written with either sign, so only the word counts.
        is_named = _BELOW_ZERO.search(f"{row.section} {row.label} {fact.cell.column} {fact.piece.passage.heading}")
        return bool(_BELOW_ZERO.search(before)) and not is_named
    says_below = claimed.value < 0 or claimed.bracketed or _BELOW_ZERO.search(mention.claim)
    return not says_below and bool(re.search(rf"{_ABOVE_ZERO.pattern} (?:of|was) $", before, re.I))
