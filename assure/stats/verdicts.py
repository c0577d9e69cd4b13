"""From the items' values to a metric with its bounds and its verdict."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from assure.core.declarations import MetricDefinition
from assure.core.metrics import Basis, Metric
from assure.core.reducers import Share
from assure.stats.bounds import FEWEST_DOCUMENTS, Interval, mean_interval, rate_interval
from assure.stats.criteria import Criterion
from assure.stats.sample_size import what_would_settle
from assure.stats.strata import Correction
from assure.stats.values import Assumption, ItemValue, combine, documents_of, spread_range


@dataclass(frozen=True)
class Assessor:
    """Estimates one metric, and judges it against its criterion."""

    definition: MetricDefinition
    basis: Basis
    work_left: str
    """How the runs that have no result can get one."""
    correction: Correction | None = None

    def assess(self, criterion_text: str | None, values: Callable[[Assumption], Sequence[ItemValue]]) -> Metric:
        """`values` gives the items' values as they stand, or with all that is unknown taken one way."""
        metric, interval = self._estimate(values(None))
        if criterion_text is None:
            return metric
        metric.criterion, criterion, span = criterion_text, Criterion.parse(criterion_text), self.span(metric)
        widest = span + self._extremes(values(False), values(True))
        metric.verdict = criterion.verdict(*widest) if span else "inconclusive"
        if metric.verdict != "inconclusive":
            return metric
        if interval and criterion.verdict(*span) == "inconclusive":
            metric.reason = "The threshold lies between the bounds."
            metric.to_settle = self._to_narrow(criterion, interval, metric.items)
        elif span:
            metric.reason = "The verdict depends on what is unread, unscored or missing."
        metric.to_settle = " ".join(filter(None, [metric.to_settle, self.work_left])) or None
        return metric

    def meets(self, criterion: Criterion, values: Callable[[Assumption], Sequence[ItemValue]]) -> bool:
        """Whether it is met, whatever is unknown."""
        widest = self._extremes(values(False), values(True))
        return bool(widest) and criterion.verdict(*widest) == "met"

    def _extremes(self, all_false: Sequence[ItemValue], all_true: Sequence[ItemValue]) -> list[float]:
        """The values that the metric could have, whatever is unknown."""
        reducer = self.definition.reducer
        if isinstance(reducer, Share) and reducer.combine == "spread_of_runs":
            return spread_range(all_false, all_true)
        return [end for values in (all_false, all_true) for end in self.span_of(values)]

    def _estimate(self, values: Sequence[ItemValue]) -> tuple[Metric, Interval | None]:
        value, items = combine(self.definition, values), len({each.item for each in values})
        if value is None:
            return Metric(value=None, reason=f"It needs {self.definition.needs}, and there is none."), None
        if not self.definition.has_bounds:
            return Metric(value=value, items=items), None
        interval = self._interval(values)
        low, high = interval.bounds()
        by_document = len({each.item.document for each in values}) >= FEWEST_DOCUMENTS
        value = interval.value if interval.strata else value
        metric = Metric(value=value, low=min(round(low, 12), value), high=max(round(high, 12), value), items=items)
        metric.effective_size, metric.clustered_by = interval.size, "document" if by_document else "item"
        return metric, interval

    def _interval(self, values: Sequence[ItemValue]) -> Interval:
        numbers, reducer = np.array([each.value for each in values]), self.definition.reducer
        if not self.definition.percent:
            return mean_interval(numbers, documents_of(values))
        if self.correction and isinstance(reducer, Share) and self.definition.is_correctable:
            return self.correction.interval(reducer.labels, values)
        return rate_interval(numbers, documents_of(values), np.array([each.weight for each in values]))

    def span_of(self, values: Sequence[ItemValue]) -> list[float]:
        return self.span(self._estimate(values)[0])

    def span(self, metric: Metric) -> list[float]:
        """The values that a verdict must hold for."""
        ends = [metric.value] if self.basis == "observed" else [metric.value, metric.low, metric.high]
        return [end for end in ends if end is not None]

    def _to_narrow(self, criterion: Criterion, interval: Interval, items: int) -> str:
        if self.correction is None:
            return what_would_settle(criterion, interval, items, 0, 0)
        sample = self.correction.sample
        if interval.strata and (waiting := len(sample.chances) - len(sample.labels)):
            return f"Label the rest of the blind sample ({waiting:,}), which narrows the bounds."
        labelled = len(sample.labels)
        return what_would_settle(criterion, interval, items, labelled, len(sample.population) - labelled)
