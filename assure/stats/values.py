"""Each item's value on a metric, and the value of several items together."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from assure.core.declarations import MetricDefinition
from assure.core.grouping import grouped
from assure.core.items import ItemKey
from assure.core.metrics import Breakdown
from assure.core.reducers import Mean, Share
from assure.core.scores import ScoreKey
from assure.stats.bounds import Indices

Assumption = bool | None
"""What an unread, unscored or missing observation is taken to be. `None` leaves it out."""


class Observation(NamedTuple):
    """What one run, or one score in it, adds to an average: 1 or 0 for a rate, and `None` if that is unknown."""

    value: float | None
    score: ScoreKey | None = None


UNKNOWN = [Observation(None)]


class Contribution(NamedTuple):
    """One score's place in an item's value, which the review sample may correct."""

    score: ScoreKey
    share: float
    counts: bool


@dataclass(frozen=True)
class ItemValue:
    item: ItemKey
    value: float
    weight: float = 1.0
    group: Hashable = None
    """A worst case or a spread is taken over the means of groups."""
    contributions: tuple[Contribution, ...] = ()


def average(item: ItemKey, runs: Iterable[Sequence[Observation]], assumed: Assumption) -> list[ItemValue]:
    """Average the observations within each run, then the runs. Returns one value, or none."""
    filled = ([(assumed, None) if value is None else (value, score) for value, score in run] for run in runs)
    known = [kept for run in filled if (kept := [(value, score) for value, score in run if value is not None])]
    if not known:
        return []
    contributions = tuple(
        Contribution(score, 1 / len(run) / len(known), bool(value)) for run in known for value, score in run if score
    )
    return [ItemValue(item, fmean([fmean([value for value, _ in run]) for run in known]), contributions=contributions)]


def combine(metric: MetricDefinition, values: Sequence[ItemValue]) -> float | None:
    """Take the items' values together, as the metric's reducer says."""
    if not values:
        return None
    how = metric.reducer.combine if isinstance(metric.reducer, Share | Mean) else "mean"
    if how == "mean":
        return _mean(values)
    means = [_mean(group) for group in grouped(values, lambda value: value.group).values()]
    if how == "spread_of_runs":
        return stdev(means) if len(means) > 1 else None
    return max(means) if how == "worst_question" and metric.better == "lower" else min(means)


def spread_range(lowest: Sequence[ItemValue], highest: Sequence[ItemValue]) -> list[float]:
    """Bound the spread between groups whose means lie anywhere between two extremes.

    Taking all that is unknown one way would hide a spread. A standard deviation moves no further than its inputs do.
    """
    low, high = (grouped(values, lambda value: value.group) for values in (lowest, highest))
    ends = [(_mean(low[group]), _mean(high[group])) for group in low]
    if len(ends) < 2:
        return []
    middle = stdev((a + b) / 2 for a, b in ends)
    reach = hypot(*((b - a) / 2 for a, b in ends)) / sqrt(len(ends) - 1)
    return [max(middle - reach, 0), middle + reach]


def breakdown(
    metrics: Mapping[str, MetricDefinition], values: Mapping[str, Sequence[ItemValue]], *fields: str
) -> list[Breakdown]:
    """Combine the values for each `document`, each `question_id`, or each pair of them."""
    rows: dict[tuple[str, ...], dict[str, Sequence[ItemValue]]] = defaultdict(lambda: dict.fromkeys(values, ()))
    for metric, all_items in values.items():
        for name, some in grouped(all_items, lambda value: tuple(getattr(value.item, f) for f in fields)).items():
            rows[name][metric] = some
    return [
        Breakdown(
            **dict(zip(fields, name, strict=True)),
            values=combined(metrics, row),
            items=items_behind(row) if len(fields) == 1 else {},
        )
        for name, row in rows.items()
    ]


def combined(
    metrics: Mapping[str, MetricDefinition], values: Mapping[str, Sequence[ItemValue]]
) -> dict[str, float | None]:
    return {name: combine(metrics[name], some) for name, some in values.items()}


def items_behind(values: Mapping[str, Sequence[ItemValue]]) -> dict[str, int]:
    return {name: len({value.item for value in some}) for name, some in values.items()}


def documents_of(values: Sequence[ItemValue]) -> Indices:
    return np.unique([value.item.document for value in values], return_inverse=True)[1]


def _mean(values: Sequence[ItemValue]) -> float:
    return fmean([value.value for value in values], [value.weight for value in values])
