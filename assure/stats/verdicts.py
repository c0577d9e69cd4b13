"""From items' scores to a metric with its bounds and its verdict."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from assure.core.metrics import Basis, Counts, Metric
from assure.stats.bounds import FEWEST_DOCUMENTS, Interval, mean_interval, rate_interval
from assure.stats.correction import Correction
from assure.stats.criteria import Criterion
from assure.stats.metrics import METRICS
from assure.stats.sample_size import what_would_settle
from assure.stats.scores import Assumption, Score, Scores, documents_of, value_of


@dataclass(frozen=True)
class Assessor:
    """Turns one test's scores into its metrics."""

    criteria: Mapping[str, str]
    basis: Basis
    counts: Counts
    correction: Correction | None = None
    decided_in: str = "`assure review`"
    """Where a person rules on what is unscored."""

    def assess(self, score: Callable[[Assumption], Scores]) -> dict[str, Metric]:
        """`score` is asked for the scores as they stand, and with all that is unknown taken each way."""
        extremes = [score(False), score(True)] if self.criteria else []
        return {
            name: self._metric(name, scores, [extreme[name] for extreme in extremes])
            for name, scores in score(None).items()
        }

    def _metric(self, name: str, scores: Sequence[Score], extremes: Sequence[Sequence[Score]]) -> Metric:
        metric, interval = self._estimate(name, scores)
        metric.criterion = self.criteria.get(name)
        if metric.criterion is None:
            return metric
        criterion, span = Criterion.parse(metric.criterion), self._span(metric)
        widest = span + [end for extreme in extremes for end in self._span(self._estimate(name, extreme)[0])]
        metric.verdict = criterion.verdict(*widest) if span else "inconclusive"
        if metric.verdict != "inconclusive":
            return metric
        if interval and criterion.verdict(*span) == "inconclusive":
            metric.reason = "The threshold lies between the bounds."
            metric.to_settle = what_would_settle(criterion, interval, metric.items, *self._labels())
        elif span:
            metric.reason = "The verdict depends on what is unread, unscored or missing."
        metric.to_settle = " ".join(filter(None, [metric.to_settle, self._loose_ends()])) or None
        return metric

    def _estimate(self, name: str, scores: Sequence[Score]) -> tuple[Metric, Interval | None]:
        value, items = value_of(name, scores), len({score.item for score in scores})
        if value is None:
            return Metric(value=None, reason=f"It needs {METRICS[name].needs}, and there is none."), None
        interval = self._interval(name, scores)
        if interval is None:
            return Metric(value=value, items=items), None
        low, high = interval.bounds()
        by_document = len({score.item.document for score in scores}) >= FEWEST_DOCUMENTS
        value = interval.value if interval.strata else value
        metric = Metric(value=value, low=min(round(low, 12), value), high=max(round(high, 12), value), items=items)
        metric.effective_size, metric.clustered_by = interval.size, "document" if by_document else "item"
        return metric, interval

    def _interval(self, name: str, scores: Sequence[Score]) -> Interval | None:
        values = np.array([score.value for score in scores])
        match METRICS[name].kind:
            case "mean":
                return mean_interval(values, documents_of(scores))
            case "rate" if self.correction and name in self.correction.counted:
                return self.correction.interval(name, scores)
            case "rate":
                return rate_interval(values, documents_of(scores), np.array([s.weight for s in scores]))
        return None

    def _span(self, metric: Metric) -> list[float]:
        """The values that a verdict must hold for."""
        ends = [metric.value] if self.basis == "observed" else [metric.value, metric.low, metric.high]
        return [end for end in ends if end is not None]

    def _labels(self) -> tuple[int, int]:
        """How many findings have a label, and how many have none."""
        if self.correction is None:
            return 0, 0
        sample = self.correction.sample
        return len(sample.labels), len(sample.population) - len(sample.labels)

    def _loose_ends(self) -> str:
        counts = self.counts
        steps = []
        if counts.missing:
            steps.append(f"Capture the missing runs ({counts.missing:,}).")
        if counts.unscored or counts.unscored_findings:
            steps.append(f"A reviewer decides what is unread or unscored, in {self.decided_in}.")
        return " ".join(steps)
