"""Criteria that a plan could not meet however well the system did."""

from collections.abc import Iterable, Iterator, Sequence

from assure.core.declarations import PlannedTest
from assure.core.items import Item
from assure.core.metrics import Basis
from assure.core.provenance import Notice
from assure.core.reducers import Confusion
from assure.stats.criteria import Criterion
from assure.stats.sample_size import items_for_a_pass


def criteria_notices(tests: Iterable[tuple[str, PlannedTest]], items: Sequence[Item], basis: Basis) -> Iterator[Notice]:
    for risk, test in tests:
        covered = [item for item in items if test.covers(item)]
        for name, text in test.criteria.items():
            criterion, definition, place = (
                Criterion.parse(text),
                test.declaration.metrics[name],
                f"risks.{risk}, {test.evaluator}",
            )
            if criterion.is_floor != (definition.better == "higher"):
                message = f"`{name} {text}` asks for a poor result: {definition.better} is better. Check the sign."
                yield Notice(kind="criterion_reversed", message=message, place=place)
            elif basis == "bounds" and definition.has_bounds:
                counted = [
                    item
                    for item in filter(definition.covers, covered)
                    if not isinstance(definition.reducer, Confusion) or "Yes" in item.answers
                ]
                if shortfall := _shortfall(criterion, counted):
                    yield Notice(kind="plan_too_small", message=f"`{name} {text}` {shortfall}", place=place)


def _shortfall(criterion: Criterion, items: Sequence[Item]) -> str | None:
    needed = items_for_a_pass(criterion, len({item.document for item in items}))
    observed = "set `basis: observed` to judge the tested items only."
    if needed is None:
        return f"cannot be met on any number of items, since bounds never reach 0 or 1. Ease it, or {observed}"
    if needed > len(items):
        return (
            f"cannot be met even by a faultless system: that takes {needed:,} items, and the plan is too small at "
            f"{len(items):,}. More runs do not help. Add documents or questions, or {observed}"
        )
    return None
