"""Each metric in the words and the picture that the PDF shows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from assure.core.declarations import MetricDefinition
from assure.core.metrics import Counts, Metric, Verdict
from assure.report import wording
from assure.report.charts import interval_chart
from assure.report.failures import ReportedTest
from assure.stats.criteria import Criterion

# The report's reader has no use for the command that the terminal names.
_COMMAND = re.compile(r", (?:in|with) `assure [^`]*`")
WORST_FIRST: list[Verdict | None] = ["not_met", "inconclusive", "met", None]


@dataclass(frozen=True)
class MetricRow:
    test: str
    """The test's reference, such as T1."""
    risk: str
    evaluator: str
    name: str
    title: str
    definition: MetricDefinition
    metric: Metric
    counts: Counts
    criterion: str | None
    value: str
    bounds: str
    verdict: str
    chart: Markup
    explanations: list[str]


def rows_of(test: ReportedTest, colour: str) -> list[MetricRow]:
    shown = test.declaration.worth_showing(test.result.metrics)
    return [_row(test, name, metric, colour) for name, metric in shown.items()]


def counts_behind(test: ReportedTest, name: str) -> Counts:
    """Give the counts of the runs that a metric is taken over."""
    result = test.result
    return (
        result.variant_counts if result.variant_counts and test.declaration.metrics[name].of_variants else result.counts
    )


def headline(rows: Sequence[MetricRow]) -> list[MetricRow]:
    """Of one test's rows, those with a criterion, or failing that the first."""
    return [row for row in rows if row.criterion] or list(rows[:1])


def most_pressing(rows: Sequence[MetricRow], room: int) -> list[MetricRow]:
    """As many as fit in so many lines, a risk's heading taking one. The best verdicts are left out first."""
    kept = sorted(range(len(rows)), key=lambda index: WORST_FIRST.index(rows[index].metric.verdict))[:room]
    while len(kept) + len({rows[index].risk for index in kept}) > room:
        kept.pop()
    return [rows[index] for index in sorted(kept)]


def _row(test: ReportedTest, name: str, metric: Metric, colour: str) -> MetricRow:
    definition = test.declaration.metrics[name]
    criterion = Criterion.parse(metric.criterion) if metric.criterion else None
    threshold = criterion.threshold if criterion else None
    return MetricRow(
        test=test.reference,
        risk=test.result.risk,
        evaluator=test.result.evaluator,
        name=name,
        title=definition.title,
        definition=definition,
        metric=metric,
        counts=counts_behind(test, name),
        criterion=wording.criterion_in_words(criterion, definition) if criterion else None,
        value=wording.value(metric.value, definition, threshold),
        bounds=wording.bounds(metric, definition, threshold),
        verdict=wording.VERDICTS[metric.verdict],
        chart=interval_chart(metric, criterion, definition.percent, colour),
        explanations=list(explanations_of(definition, metric)),
    )


def bridge_of(definition: MetricDefinition, metric: Metric) -> str | None:
    """Say how the judge's own figure became the headline."""
    if metric.judged is None:
        return None
    threshold = Criterion.parse(metric.criterion).threshold if metric.criterion else None
    own, counted, final = (
        "no value" if value is None else wording.value(value, definition, threshold)
        for value in (metric.judged.value, metric.total, metric.value)
    )
    if metric.reviewed is None:
        return f"The judge alone gave {own}; after people’s review it is {final}."
    if own == counted == final:
        return "People’s labels leave it as the judge gave it. Its bounds allow for errors in what nobody checked."
    labelled = "People’s labels leave it at" if own == counted else "People’s labels make it"
    return (
        f"The judge alone gave {own}. {labelled} {counted}, which the tables add up to. "
        f"Corrected for the judge’s errors in what nobody checked, it is {final}."
    )


def explanations_of(definition: MetricDefinition, metric: Metric) -> Iterator[str]:
    if bridge := bridge_of(definition, metric):
        yield bridge
    if metric.verdict == "met" and metric.allowance:
        yield wording.allowed_for(metric.allowance)
    if metric.reason:
        yield metric.reason
    if metric.to_settle:
        yield f"What would settle it: {_COMMAND.sub('', metric.to_settle).replace('`', '')}"
