"""Criteria that a plan could not meet however well the system did."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import Literal, NamedTuple

import numpy as np

from assure.core.declarations import UNWARRANTED_REFUSALS, MetricDefinition, PlannedTest
from assure.core.items import Item
from assure.core.metrics import Basis
from assure.core.phrasing import counted
from assure.core.provenance import Notice
from assure.core.reducers import Confusion, Refusals
from assure.stats.bounds import FEWEST_DOCUMENTS
from assure.stats.criteria import Criterion
from assure.stats.misses import how_to_check, unchecked_allowance, what_it_takes
from assure.stats.sample_size import documents_for_a_pass, faultless_passes, items_for_a_pass


class Feasibility(NamedTuple):
    """Whether a criterion could be met, however well the system did."""

    fault: Literal["criterion_reversed", "plan_too_small", "needs_review", "counts_right_refusals"] | None
    message: str


def criteria_notices(
    tests: Iterable[tuple[str, PlannedTest]], items: Sequence[Item], basis: Basis, judge_is_benchmarked: bool = True
) -> Iterator[Notice]:
    for risk, test in tests:
        for name, (fault, message) in feasibility_of(test, items, basis, judge_is_benchmarked).items():
            if fault:
                place = f"risks.{risk}, {test.evaluator}"
                yield Notice(kind=fault, message=f"`{name} {test.criteria[name]}` {message}", place=place)


def feasibility_of(
    test: PlannedTest, items: Sequence[Item], basis: Basis, judge_is_benchmarked: bool
) -> dict[str, Feasibility]:
    """Judge each of a test's criteria. A message goes on from the criterion, as in "… can be met"."""
    found = {}
    for name, text in test.criteria.items():
        criterion, metric = Criterion.parse(text), test.declaration.metrics[name]
        documents = Counter(item.document for item in items if test.covers(item) and _enters(item, metric))
        found[name] = _by_size(criterion, metric, documents, basis)
        unanswerable = sum(test.covers(item) and not item.can_be_answered for item in items)
        if metric.counts_right_refusals and unanswerable and not criterion.is_floor:
            message = (
                f"counts it against the system when it rightly declines {counted(unanswerable, 'unanswerable item')}. "
                f"Use `{UNWARRANTED_REFUSALS}`, which leaves such items out."
            )
            found[name] = Feasibility("counts_right_refusals", message)
        unit = test.declaration.unit(metric.reducer.unit)
        # Rules read most closed answers, so only the run shows whether those rest on the judge.
        is_judged = test.declaration.judge_tasks and unit.scope != "answer" and not isinstance(metric.reducer, Refusals)
        allowance = unchecked_allowance(criterion, test, metric, judge_is_benchmarked) if is_judged else None
        if allowance and allowance.miss_rate and not found[name].fault:
            why, stricter = what_it_takes(allowance, metric, basis), criterion.allowing_for(allowance.miss_rate)
            if allowance.miss_rate == 1 or _by_size(stricter, metric, documents, basis).fault:
                message = f"cannot be met until people have checked the judge. {why} {how_to_check(allowance, unit)}"
                found[name] = Feasibility("needs_review", message)
            else:
                found[name] = Feasibility(None, f"{found[name].message} {why} Labelling the blind sample lifts that.")
    return found


def _enters(item: Item, metric: MetricDefinition) -> bool:
    return metric.covers(item) and (not isinstance(metric.reducer, Confusion) or "Yes" in item.answers)


def _by_size(criterion: Criterion, metric: MetricDefinition, documents: Counter[str], basis: Basis) -> Feasibility:
    """`documents` counts the items on each."""
    if criterion.is_floor != (metric.better == "higher"):
        return Feasibility("criterion_reversed", f"asks for a poor result: {metric.better} is better. Check the sign.")
    items, is_clustered = documents.total(), len(documents) >= FEWEST_DOCUMENTS
    if basis == "observed" or not metric.has_bounds:
        return Feasibility(None, f"is judged by its value on {counted(items, 'item')}.")
    needed = items_for_a_pass(criterion, len(documents))
    if items and faultless_passes(criterion, np.array([*documents.values()] if is_clustered else [1] * items)):
        return Feasibility(None, f"can be met: a faultless system needs {needed:,} items, and there are {items:,}.")
    each = ceil(items / len(documents)) if is_clustered else 1
    observed, more = "set `basis: observed` to judge the tested items only.", documents_for_a_pass(criterion, each)
    if more is None:
        message = f"cannot be met on any number of items, since bounds never reach 0 or 1. Ease it, or {observed}"
        return Feasibility("plan_too_small", message)
    ways = [f"{needed:,} items{' spread evenly over these documents' * is_clustered}"] if needed else []
    ways += [f"{more:,} documents of {counted(each, 'item')}"] if is_clustered else []
    message = (
        f"cannot be met even by a faultless system: that takes {', or '.join(ways)}, and the plan has "
        f"{counted(items, 'item')} on {counted(len(documents), 'document')}. More runs do not help. "
        f"Add {'documents or questions' if needed else 'documents'}, or {observed}"
    )
    return Feasibility("plan_too_small", message)
