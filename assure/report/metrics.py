"""Each metric in the words and the picture that the PDF shows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from assure.core.declarations import MetricDefinition
from assure.core.metrics import Basis, Counts, Metric, Verdict
from assure.core.phrasing import listed
from assure.report import wording
from assure.report.bases import base_in_brief, base_in_full, replies_left_out, total_base
from assure.report.cautions import Loosening, Loosenings, cautions_on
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
    beneath: str
    """What it rests on, short enough for the summary."""
    left_out: list[str]
    """The kinds of scored reply that its figure leaves out, such as refusals."""
    tables_differ: bool
    """Whether the tables' total differs from the estimate, as both are printed."""
    qualifiers: tuple[str, str]
    """What could tell it from another test's row of the same title, the shorter first."""
    criterion: str | None
    value: str
    bounds: str
    verdict: str
    chart: Markup
    explanations: list[str]
    loosening: Loosening | None
    cautions: list[str]
    """What must stand beside its verdict, wherever that is printed."""
    qualifier: str = ""
    """The one of `qualifiers` that the summary prints."""


def rows_of(
    test: ReportedTest, colour: str, basis: Basis = "bounds", loosenings: Loosenings | None = None
) -> list[MetricRow]:
    loosenings, metrics = loosenings or {}, test.result.metrics
    shown = test.declaration.worth_showing(metrics)
    names = [name for name in metrics if name in shown or (test.reference, name) in loosenings]
    return [_row(test, name, colour, basis, loosenings) for name in names]


def counts_behind(test: ReportedTest, name: str) -> Counts:
    """Give the counts of the runs that a metric is taken over."""
    result = test.result
    return (
        result.variant_counts if result.variant_counts and test.declaration.metrics[name].of_variants else result.counts
    )


def headline(rows: Sequence[MetricRow]) -> list[MetricRow]:
    """Of one test's rows, those that have or had a criterion, or failing that the first."""
    return [row for row in rows if row.criterion or row.loosening] or list(rows[:1])


def most_pressing(rows: Sequence[MetricRow], room: int) -> list[MetricRow]:
    """As many as fit in so many lines, a risk's heading taking one. The best verdicts are left out first."""

    def standing(row: MetricRow) -> tuple[int, bool]:
        verdicts = row.metric.verdict, row.loosening.verdict if row.loosening else None
        return min(map(WORST_FIRST.index, verdicts)), not row.cautions

    kept = sorted(range(len(rows)), key=lambda index: standing(rows[index]))[:room]
    while len(kept) + len({rows[index].risk for index in kept}) > room:
        kept.pop()
    return [rows[index] for index in sorted(kept)]


def _row(test: ReportedTest, name: str, colour: str, basis: Basis, loosenings: Loosenings) -> MetricRow:
    definition, metric = test.declaration.metrics[name], test.result.metrics[name]
    base, unit = total_base(test, name), test.declaration.unit(definition.reducer.unit)
    criterion = Criterion.parse(metric.criterion) if metric.criterion else None
    threshold = criterion.threshold if criterion else None
    value, total = (wording.value(each, definition, threshold) for each in (metric.value, metric.total))
    return MetricRow(
        test=test.reference,
        risk=test.result.risk,
        evaluator=test.result.evaluator,
        name=name,
        title=definition.title,
        definition=definition,
        metric=metric,
        beneath=f"{test.reference}: {base_in_brief(base, definition, unit, metric)}"
        + f"; tables {total}" * (total != value),
        left_out=replies_left_out(base, definition, unit),
        tables_differ=total != value,
        qualifiers=(_covers(test), test.declaration.title),
        criterion=wording.criterion_in_words(criterion, definition) if criterion else None,
        value=value,
        bounds=wording.bounds(metric, definition, threshold),
        verdict=wording.VERDICTS[metric.verdict],
        chart=interval_chart(metric, criterion, definition.percent, colour),
        explanations=[
            *filter(None, [base_in_full(base, definition, unit, metric)]),
            *explanations_of(definition, metric),
        ],
        loosening=loosenings.get((test.reference, name)),
        cautions=cautions_on(test, name, basis, loosenings),
    )


def _covers(test: ReportedTest) -> str:
    if test.declaration.of_conversations:
        return "conversations"
    if test.planned.questions:
        return wording.clip(listed(test.planned.questions, 2), 18)
    kinds = {runs.item.type == "reasoning" for runs in test.items.values()}
    return "open questions" if kinds == {True} else "closed questions" if kinds == {False} else "all questions"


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
