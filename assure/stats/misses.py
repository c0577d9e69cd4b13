"""Allowing for the faults that the judge misses, in a figure that people's labels do not correct."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor

from assure.core.audit import AuditData
from assure.core.declarations import MetricDefinition, PlannedTest, Unit
from assure.core.metrics import Basis, MissAllowance
from assure.core.scores import Score
from assure.stats.agreement import check_judge
from assure.stats.criteria import Criterion
from assure.stats.sampling import Sample


def unchecked_allowance(
    criterion: Criterion, test: PlannedTest, metric: MetricDefinition, judge_is_benchmarked: bool
) -> MissAllowance | None:
    """For a figure that nobody has checked. `None` where the judge has no part in finding its faults."""
    if metric.miss_rate == 0 and not test.plugin:
        return None
    if test.miss_rate is not None:
        rate, source = test.miss_rate, "plan"
    elif metric.miss_rate is not None and judge_is_benchmarked and not test.plugin:
        rate, source = metric.miss_rate, "benchmark"
    else:
        rate, source = 1, "unmeasured"
    return MissAllowance(miss_rate=rate, source=source, threshold=criterion.allowing_for(rate).threshold)


def sampled_allowance(criterion: Criterion, samples: Sequence[Sample]) -> MissAllowance | None:
    """For a figure that its finished samples cannot correct. They still show how much the judge misses."""
    recalls = (check_judge(each).recall for each in samples if len(each.labels) < len(each.population))
    rate = round(1 - min((recall for recall in recalls if recall is not None), default=1), 10)
    threshold = criterion.allowing_for(rate).threshold
    return MissAllowance(miss_rate=rate, source="sample", threshold=threshold) if rate else None


def without_judge(data: AuditData) -> AuditData:
    """Make unscored each verdict of the judge that no person has checked."""

    def doubted(score: Score) -> Score:
        is_void = score.unit in data.units and score.label in data.units[score.unit].labels_of("void")
        if score.judged_by != "judge" or is_void or score.reviewer:
            return score
        return score.model_copy(update={"label": None, "value": None})

    return replace(data, scores=list(map(doubted, data.scores)))


def what_it_takes(allowance: MissAllowance, metric: MetricDefinition, basis: Basis) -> str:
    """Say what the allowance is, and what it asks of the figure."""
    if allowance.source == "unmeasured":
        return "No miss rate has been measured for this judge on this figure, so any of its verdicts may be wrong."
    where = {"benchmark": "In its benchmark", "plan": "The plan states that", "sample": "In the blind sample"}
    is_floor = metric.better == "higher"
    figure = f"{'lower' if is_floor else 'upper'} bound" if basis == "bounds" and metric.has_bounds else "value"
    # Rounded the stricter way, so that no figure which falls short seems to be within it.
    shown = (ceil if is_floor else floor)(round(1000 * allowance.threshold, 6)) / 1000
    limit = f"{shown:.1%}" if metric.percent else f"{shown:.3f}"
    return (
        f"{where[allowance.source]} the judge misses {allowance.miss_rate:.0%} of such faults, so the uncorrected "
        f"{figure} must be {limit} or {'more' if is_floor else 'less'}."
    )


def how_to_check(allowance: MissAllowance, unit: Unit) -> str:
    if allowance.source == "sample":
        return "Enlarge the blind sample until it holds every score, with `assure review --sample-size`."
    if unit.scope == "conversation":
        return "Read the conversations that the judge decided, and fill in their `failed` column."
    if unit.is_reviewed or unit.derived:
        return "Label the blind sample, in `assure review`."
    return "These scores cannot be sampled. Measure how many faults they miss, and state it as the test's `miss_rate`."
