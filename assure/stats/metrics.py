"""Measuring a test: its metrics, counts, breakdowns and remarks, with people's labels taken in."""

from functools import cached_property

from assure.core.audit import AuditData
from assure.core.declarations import PlannedTest
from assure.core.metrics import Basis, Estimate, Metric, TestResult
from assure.core.reducers import Causes, Confusion
from assure.core.review import JudgeCheck
from assure.stats.agreement import check_judge
from assure.stats.criteria import Criterion
from assure.stats.labels import as_reviewed, overrides_of, with_overrides
from assure.stats.matrices import build_matrices
from assure.stats.misses import how_to_check, sampled_allowance, unchecked_allowance, what_it_takes, without_judge
from assure.stats.remarks import remarks_on
from assure.stats.runs import count_runs, runs_of, variants_of
from assure.stats.sampling import Sample, draw_samples
from assure.stats.stages import Stage, is_scored_value
from assure.stats.strata import Correction
from assure.stats.values import breakdown

_UNCORRECTED = "The review sample cannot correct this figure, so its value and bounds take the scoring as right."
_UNCHECKED = "The figure meets the criterion, but people have not finished checking the judge."
_UNSEEN = "The figure meets the criterion, but the sample cannot correct it."


class Statistics:
    """Measures an audit's tests at three stages: as judged, with overrides, and with the sample's labels too."""

    def __init__(self, data: AuditData, basis: Basis) -> None:
        self._basis, self._samples = basis, draw_samples(data)
        self._judged, self._overridden = data, with_overrides(data)
        self._labelled = as_reviewed(data)

    def judge_checks(self) -> list[JudgeCheck]:
        return [check_judge(sample) for sample in self._samples.values()]

    def measure(self, risk: str, test: PlannedTest) -> TestResult:
        stage, declaration = Stage(test, runs_of(test, self._overridden)), test.declaration
        items, values = stage.items, stage.values
        of_variants = any(metric.of_variants for metric in stage.definitions.values())
        matrix = next((m.reducer for m in stage.definitions.values() if isinstance(m.reducer, Confusion)), None)
        has_drafts = any(item.authorship != "written" for item in self._judged.items)
        return TestResult(
            risk=risk,
            evaluator=test.evaluator,
            version=declaration.version,
            metrics=self._metrics(stage),
            counts=count_runs(items, declaration),
            variant_counts=count_runs(variants_of(items), declaration) if of_variants else None,
            by_item=breakdown(stage.definitions, values, "document", "question_id"),
            by_question=breakdown(stage.definitions, values, "question_id"),
            by_document=breakdown(stage.definitions, values, "document"),
            by_variant=stage.by_challenge() if declaration.of_conversations else stage.by_variant(),
            by_authorship=stage.by_authorship() if has_drafts else [],
            matrices=build_matrices(items, declaration.unit(matrix.unit)) if matrix else [],
            remarks=[remark for runs in items for remark in remarks_on(runs, declaration)],
        )

    def metrics(self, test: PlannedTest) -> dict[str, Metric]:
        """Compute a test's metrics alone, which is quicker."""
        return self._metrics(Stage(test, runs_of(test, self._overridden)))

    def _metrics(self, overridden: Stage) -> dict[str, Metric]:
        test = overridden.test
        judged = Stage(test, runs_of(test, self._judged)) if overrides_of(self._judged) else None
        crossed = self._crossed_samples(overridden)
        own_samples = [self._samples[unit.id] for unit in test.declaration.units if unit.id in self._samples]
        labelled = Stage(test, runs_of(test, self._labelled)) if self._judged.review.labels else overridden
        metrics = {}
        for name, definition in overridden.definitions.items():
            unit = overridden.unit(definition)
            sample = self._samples.get(unit.id)
            metric = raw = overridden.assess(name, self._basis)
            read = [*filter(None, [sample]), *(crossed if isinstance(definition.reducer, Causes) else ())]
            if any(each.corrects for each in read):
                covered = {runs.item.key for runs in labelled.items if definition.covers(runs.item)}
                metric = labelled.assess(name, self._basis, Correction(sample, covered) if sample else None)
                if definition.is_correctable or metric.value != raw.value:
                    metric.raw = _estimate(raw)
                if not definition.is_correctable and any(len(s.labels) < len(s.population) for s in read):
                    metric.caveat = _UNCORRECTED if is_scored_value(definition, metric) else None
            if judged and (own := judged.assess(name, self._basis)).value != raw.value:
                metric.before_overrides = _estimate(own)
            if labelled is not overridden and (counted := labelled.assess(name, self._basis)).value != metric.value:
                metric.reviewed = _estimate(counted)
            rests_on_judge, checks = metric.provisional, read if unit.is_reviewed else own_samples
            if unit.is_reviewed or (unit.derived and checks):
                metric.provisional &= any(not each.complete for each in checks)
            if metric.criterion and metric.provisional:
                criterion, is_benchmarked = Criterion.parse(metric.criterion), self._judged.judge_is_benchmarked
                metric.allowance = unchecked_allowance(criterion, test, definition, is_benchmarked)
                self._hold_to_allowance(metric, name, overridden)
            elif metric.criterion and rests_on_judge and not definition.is_correctable:
                metric.allowance = sampled_allowance(Criterion.parse(metric.criterion), checks)
                self._hold_to_allowance(metric, name, labelled)
            metrics[name] = metric
        return metrics

    def _hold_to_allowance(self, metric: Metric, name: str, stage: Stage) -> None:
        """Take back a `met` that the judge's misses could overturn."""
        if not (metric.criterion and (allowance := metric.allowance)):
            return
        criterion, definition = Criterion.parse(metric.criterion), stage.definitions[name]
        remedy = how_to_check(allowance, stage.unit(definition))
        if metric.verdict == "inconclusive" and metric.provisional and not metric.raw:
            metric.to_settle = " ".join(filter(None, [metric.to_settle, f"The judge needs checking too. {remedy}"]))
        if metric.verdict != "met":
            return
        if allowance.miss_rate < 1 and stage.meets(name, self._basis, criterion.allowing_for(allowance.miss_rate)):
            return
        # Where the judge decided few replies, the criterion may hold even if it was wrong on all of them.
        if not Stage(stage.test, runs_of(stage.test, self._without_judge)).meets(name, self._basis, criterion):
            why = _UNCHECKED if metric.provisional else _UNSEEN
            metric.verdict, metric.to_settle, allowance.decisive = "inconclusive", remedy, True
            metric.reason = f"{why} {what_it_takes(allowance, definition, self._basis)}"

    @cached_property
    def _without_judge(self) -> AuditData:
        checked = {key for sample in self._samples.values() for key in (*sample.labels, *sample.overridden)}
        return without_judge(self._labelled, checked)

    def _crossed_samples(self, stage: Stage) -> list[Sample]:
        crossed = {name for runs in stage.items for name in runs.crossed_with}
        units = {test.declaration.unit(None).id for test in self._judged.tests if test.evaluator in crossed}
        return [sample for id, sample in self._samples.items() if id in units]


def _estimate(metric: Metric) -> Estimate:
    return Estimate(value=metric.value, low=metric.low, high=metric.high)
