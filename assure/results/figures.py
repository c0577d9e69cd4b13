"""Every figure of an audit, from its findings and people's labels. Nothing here needs a model or varies."""

from assure.core.metrics import Estimate, Metric
from assure.core.review import JudgeCheck
from assure.evaluators.replies import ReplyEvaluator
from assure.results.comparison import compare_with
from assure.results.labelled import overrides_of, with_labels, with_overrides
from assure.results.model import Results
from assure.stats.agreement import check_judge
from assure.stats.correction import Correction
from assure.stats.sampling import draw_samples, list_findings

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
    review = results.review.model_copy(update={"checks": reviewed.checks()})
    results = results.model_copy(update={"tests": tests, "review": review, "statistics_version": STATISTICS_VERSION})
    results.comparison = compare_with(results.earlier, results) if results.earlier else None
    return results


class Reviewed:
    """An audit's findings at three stages: as judged, with overrides, and with the sample's labels too."""

    def __init__(self, results: Results) -> None:
        self._samples = draw_samples(results)
        blind = [labels[0] for sample in self._samples.values() for labels in sample.labels.values()]
        by_people = list_findings(with_labels(results, blind)) if blind else {}
        self._by_people = {label.finding: by_people[label.finding].outcome for label in blind}
        self.judged = results
        self.overridden = with_overrides(results)
        self.labelled = with_labels(results, [*blind, *overrides_of(results)])

    def checks(self) -> list[JudgeCheck]:
        return [check_judge(subject, sample, self._by_people) for subject, sample in self._samples.items()]

    def metrics(self, test: ReplyEvaluator) -> dict[str, Metric]:
        basis, sample = self.judged.plan.basis, self._samples.get(test.SUBJECT) if test.SUBJECT else None
        metrics = raw = test.assess(self.overridden, basis)
        if sample and sample.corrects:
            covered = {item.key for item in self.judged.items if test.covers(item)}
            metrics = test.assess(self.labelled, basis, Correction(sample, self._by_people, test.CORRECTED, covered))
            for name, metric in metrics.items():
                if name in test.CORRECTED or metric.value != raw[name].value:
                    metric.raw = _estimate(raw[name])
                if name not in test.CORRECTED and len(sample.labels) < len(sample.population):
                    metric.caveat = _UNCORRECTED if metric.value is not None and name != "refusal_rate" else None
        judged = test.assess(self.judged, basis) if overrides_of(self.judged) else raw
        for name, metric in metrics.items():
            metric.before_overrides = _estimate(judged[name]) if judged[name].value != raw[name].value else None
            metric.provisional &= bool(sample and not sample.complete)
        return metrics


def _estimate(metric: Metric) -> Estimate:
    return Estimate(value=metric.value, low=metric.low, high=metric.high)
