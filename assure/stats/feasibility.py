"""Criteria that a plan could not meet however well the system did."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from assure.core.declarations import MetricDefinition, PlannedTest
from assure.core.items import Item
from assure.core.metrics import Basis
from assure.core.phrasing import counted
from assure.core.provenance import Notice
from assure.core.reducers import Confusion
from assure.stats.criteria import Criterion
from assure.stats.sample_size import items_for_a_pass


class Feasibility(NamedTuple):
    """Whether a criterion could be met, however well the system did."""

    fault: Literal["criterion_reversed", "plan_too_small"] | None
    message: str


def criteria_notices(tests: Iterable[tuple[str, PlannedTest]], items: Sequence[Item], basis: Basis) -> Iterator[Notice]:
    for risk, test in tests:
        for name, (fault, message) in feasibility_of(test, items, basis).items():
            if fault:
                place = f"risks.{risk}, {test.evaluator}"
                yield Notice(kind=fault, message=f"`{name} {test.criteria[name]}` {message}", place=place)


def feasibility_of(test: PlannedTest, items: Sequence[Item], basis: Basis) -> dict[str, Feasibility]:
    """Judge each of a test's criteria. A message goes on from the criterion, as in "… can be met"."""
    covered = [item for item in items if test.covers(item)]
    return {
        name: _feasibility(Criterion.parse(text), test.declaration.metrics[name], covered, basis)
        for name, text in test.criteria.items()
    }


def _feasibility(criterion: Criterion, metric: MetricDefinition, covered: Sequence[Item], basis: Basis) -> Feasibility:
    if criterion.is_floor != (metric.better == "higher"):
        return Feasibility("criterion_reversed", f"asks for a poor result: {metric.better} is better. Check the sign.")
    items = [
        i for i in filter(metric.covers, covered) if not isinstance(metric.reducer, Confusion) or "Yes" in i.answers
    ]
    if basis == "observed" or not metric.has_bounds:
        return Feasibility(None, f"is judged by its value on {counted(len(items), 'item')}.")
    needed = items_for_a_pass(criterion, len({item.document for item in items}))
    observed = "set `basis: observed` to judge the tested items only."
    if needed is None:
        message = f"cannot be met on any number of items, since bounds never reach 0 or 1. Ease it, or {observed}"
    elif needed > len(items):
        message = (
            f"cannot be met even by a faultless system: that takes {needed:,} items, and the plan is too small at "
            f"{len(items):,}. More runs do not help. Add documents or questions, or {observed}"
        )
    else:
        return Feasibility(
            None, f"can be met: a faultless system needs {needed:,} items, and there are {len(items):,}."
        )
    return Feasibility("plan_too_small", message)
