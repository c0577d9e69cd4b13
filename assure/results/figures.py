"""Every figure of an audit, from its findings and people's labels. Nothing here is random or needs a model."""

from collections.abc import Mapping

from assure.evaluators.replies import ReplyEvaluator
from assure.records.figures import Basis, Estimate, Metric
from assure.records.review import Subject
from assure.results.labelled import with_labels, with_overrides
from assure.results.model import Results
from assure.statistics.agreement import check_judge
from assure.statistics.sampling import Sample, draw_samples

STATISTICS_VERSION = 1
"""Raised by any change that could move a figure, so that `assure verify` knows what it can recompute."""
_UNCORRECTED = "The review sample cannot correct this figure, so it makes no allowance for errors in scoring."


def compute_figures(results: Results) -> Results:
    reviewed = Reviewed(results)
    tests = []
    for risk, test in results.plan.tests():
        figures = test.measure(risk, reviewed.overridden, results.plan.basis)
        if isinstance(test, ReplyEvaluator) and results.review.labels:
            figures.metrics = reviewed.metrics(test)
        tests.append(figures)
    checks = [check_judge(subject, sample, reviewed.labelled) for subject, sample in reviewed.samples.items()]
    review = results.review.model_copy(update={"checks": checks})
    return results.model_copy(update={"tests": tests, "review": review, "statistics_version": STATISTICS_VERSION})


class Reviewed:
    """An audit's findings at three stages: as judged, with overrides, and with the sample's labels too."""

    def __init__(self, results: Results) -> None:
        self.judged = results
        self.overridden = with_overrides(results)
        self.samples: Mapping[Subject, Sample] = draw_samples(results)
        blind = (labels[0] for sample in self.samples.values() for labels in sample.labels.values())
        self.labelled = with_labels(self.overridden, blind)
        self._basis: Basis = results.plan.basis

    def metrics(self, test: ReplyEvaluator) -> dict[str, Metric]:
        sample = self.samples.get(test.SUBJECT) if test.SUBJECT else None
        judged, raw = test.assess(self.judged, self._basis), test.assess(self.overridden, self._basis)
        metrics = test.assess(self.labelled, self._basis, sample) if sample and sample.corrects else raw
        for name, metric in metrics.items():
            metric.before_overrides = _estimate(judged[name]) if judged[name].value != raw[name].value else None
            metric.provisional &= bool(sample and not sample.complete)
            if not sample or not sample.corrects:
                continue
            if name in test.CORRECTED or metric.value != raw[name].value:
                metric.raw = _estimate(raw[name])
            if name not in (*test.CORRECTED, "refusal_rate") and len(sample.labels) < len(sample.population):
                metric.caveat = _UNCORRECTED if metric.value is not None else None
        return metrics


def _estimate(metric: Metric) -> Estimate:
    return Estimate(value=metric.value, low=metric.low, high=metric.high)
