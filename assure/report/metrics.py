"""Each metric in the words and the picture that the PDF shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from assure.core.metrics import Counts, Estimate, Metric, TestResult, Verdict
from assure.report import wording
from assure.report.charts import interval_chart
from assure.stats.criteria import Criterion
from assure.stats.metrics import METRICS

WORST_FIRST: list[Verdict | None] = ["not_met", "inconclusive", "met", None]


@dataclass(frozen=True)
class Figure:
    test: str
    """The test's reference, such as T1."""
    risk: str
    evaluator: str
    name: str
    title: str
    definition: str
    metric: Metric
    counts: Counts
    criterion: str | None
    value: str
    bounds: str
    verdict: str
    chart: Markup
    explanations: list[str]


def figures_of(reference: str, test: TestResult, colour: str) -> list[Figure]:
    return [_figure(reference, test, name, metric, colour) for name, metric in test.metrics.items()]


def headline(figures: Sequence[Figure]) -> list[Figure]:
    """Of one test's figures, those with a criterion, or failing that the first."""
    return [figure for figure in figures if figure.criterion] or list(figures[:1])


def most_pressing(figures: Sequence[Figure], rows: int) -> list[Figure]:
    """As many as fit in so many rows, a risk's heading taking one. The best verdicts are left out first."""
    kept = sorted(range(len(figures)), key=lambda index: WORST_FIRST.index(figures[index].metric.verdict))[:rows]
    while len(kept) + len({figures[index].risk for index in kept}) > rows:
        kept.pop()
    return [figures[index] for index in sorted(kept)]


def _figure(reference: str, test: TestResult, name: str, metric: Metric, colour: str) -> Figure:
    definition = METRICS[name]
    criterion = Criterion.parse(metric.criterion) if metric.criterion else None
    threshold = criterion.threshold if criterion else None
    return Figure(
        test=reference,
        risk=test.risk,
        evaluator=test.evaluator,
        name=name,
        title=definition.title,
        definition=definition.definition,
        metric=metric,
        counts=test.counts_of(name),
        criterion=wording.criterion_in_words(criterion, name) if criterion else None,
        value=wording.figure(metric.value, name, threshold),
        bounds=wording.bounds(metric, name, threshold),
        verdict=wording.VERDICTS[metric.verdict],
        chart=interval_chart(metric, criterion, definition.percent, colour),
        explanations=list(_explanations(name, metric)),
    )


def _explanations(name: str, metric: Metric) -> Iterator[str]:
    def stated(estimate: Estimate) -> str:
        span = f" ({wording.bounds(estimate, name)})" if estimate.low is not None else ""
        return wording.figure(estimate.value, name) + span

    if metric.before_overrides:
        after = metric.raw or metric
        yield f"Before reviewers’ overrides: {stated(metric.before_overrides)}; after them: {stated(after)}."
    if metric.raw:
        yield f"Corrected for the judge’s errors; the raw figure is {stated(metric.raw)}."
    if metric.reason:
        yield metric.reason
    if metric.to_settle:
        yield f"What would settle it: {metric.to_settle.replace('`', '')}"
