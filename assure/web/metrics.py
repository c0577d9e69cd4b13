"""A metric as the page shows it. Its figures are worded here as in the report, so that both round alike."""

from assure.core.declarations import MetricDefinition
from assure.core.metrics import Basis, Metric
from assure.report import wording
from assure.report.metrics import explanations_of
from assure.review.views import View
from assure.stats.criteria import Criterion


def metric_view(metric: Metric, definition: MetricDefinition, basis: Basis) -> View:
    criterion = Criterion.parse(metric.criterion) if metric.criterion else None
    threshold = criterion.threshold if criterion else None
    is_observed = basis == "observed" and metric.verdict in ("met", "not_met")
    return metric.model_dump(
        include={"value", "low", "high", "raw", "verdict", "criterion", "provisional", "to_settle"}
    ) | {
        "title": definition.title,
        "definition": definition.definition,
        "basis": basis,
        "threshold": threshold,
        "is_floor": criterion and criterion.is_floor,
        "in_words": {
            "value": wording.value(metric.value, definition, threshold),
            "bounds": wording.bounds(metric, definition, threshold),
            "criterion": criterion and wording.criterion_in_words(criterion, definition),
            "verdict": metric.verdict and wording.VERDICTS[metric.verdict] + " on tested items" * is_observed,
            "remarks": [*explanations_of(definition, metric), *filter(None, [metric.caveat])],
        },
    }
