"""Whether a verdict could change when the experts settle the items whose answer key is in doubt."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from assure.core.items import ItemKey
from assure.core.metrics import Basis, Metric
from assure.core.reducers import Refusals
from assure.stats.criteria import Criterion
from assure.stats.reducers import reduce
from assure.stats.stages import Stage
from assure.stats.values import ItemValue
from assure.stats.verdicts import Assessor


def could_overturn(
    stage: Stage, name: str, metric: Metric, basis: Basis, doubted: Set[ItemKey], may_worsen: bool
) -> bool:
    """`may_worsen` is false where another key could only clear faults."""
    if not (doubted and metric.criterion and metric.verdict in ("met", "not_met")):
        return False
    criteria = [Criterion.parse(metric.criterion)]
    if metric.verdict == "met" and metric.allowance:
        criteria.append(criteria[0].allowing_for(metric.allowance.miss_rate))
    assessor = Assessor(stage.definitions[name], basis, "")
    stated, own = assessor.span(metric), assessor.span_of(stage.values[name])
    for values in _outcomes(stage, name, doubted, may_worsen):
        # A headline that the sample corrects moves as its rows do.
        ends = zip(stated, own, assessor.span_of(values), strict=False)
        moved = [min(max(end + after - before, 0), 1) for end, before, after in ends]
        if any(each.verdict(*moved) != each.verdict(*stated) for each in criteria):
            return True
    return False


def _outcomes(stage: Stage, name: str, doubted: Set[ItemKey], may_worsen: bool) -> Iterator[Sequence[ItemValue]]:
    """The items' values, with the doubted ones at their best and at their worst."""
    definition, values = stage.definitions[name], stage.values[name]
    if isinstance(definition.reducer, Refusals):
        # An item that proves answerable joins the rate, with the refusals that it has.
        unit, some = stage.unit(definition), (runs for runs in stage.items if runs.item.key in doubted)
        joining = [value for runs in some for value in reduce(definition.reducer, unit, runs, None)]
        joining.sort(key=lambda each: each.value)
        for count in range(1, len(joining) + 1):
            yield from ([*values, *joining[:count]], [*values, *joining[-count:]])
        return
    best = float(definition.better == "higher")
    for extreme in (best, 1 - best) if may_worsen else (best,):
        yield [replace(each, value=extreme) if each.item in doubted else each for each in values]
