"""Measuring a test: its metrics, counts, breakdowns and remarks, with people's labels taken in."""

from collections.abc import Collection
from functools import cached_property
from math import isclose

from assure.core.audit import AuditData
from assure.core.declarations import PlannedTest
from assure.core.items import ItemKey
from assure.core.metrics import Basis, Metric, TestResult
from assure.core.reducers import Causes, Confusion
from assure.core.review import JudgeCheck
from assure.stats.agreement import check_judge
from assure.stats.criteria import Criterion
from assure.stats.labels import as_reviewed, with_overrides
from assure.stats.matrices import build_matrices
from assure.stats.misses import how_to_check, sampled_allowance, unchecked_allowance, what_it_takes, without_judge
from assure.stats.remarks import remarks_on
from assure.stats.runs import count_runs, runs_of, variants_of
from assure.stats.sampling import Sample, draw_samples
from assure.stats.stages import Stage, is_scored_value
from assure.stats.strata import Correction
from assure.stats.values import breakdown

_UNCORRECTED = "This figure takes in people's labels, but cannot allow for the judge's errors in what nobody checked."
_UNCHECKED = "The figure meets the criterion, but people have not finished checking the judge."
_UNSEEN = "The figure meets the criterion, but the sample cannot correct it."


class Statistics:
    """Measures an audit's tests as people's labels leave them, and corrects the headlines for what nobody saw."""

    def __init__(self, data: AuditData, basis: Basis) -> None:
        self._basis, self._samples = basis, draw_samples(data)
        self._judged, self._reviewed = data, as_reviewed(data)
        self._settled = {score.key for score in self._reviewed.scores if score.reviewer}
        self._settled |= {label.key for label in data.review.labels}

    def judge_checks(self) -> list[JudgeCheck]:
        return [check_judge(sample) for sample in self._samples.values()]

    def measure(self, risk: str, test: PlannedTest) -> TestResult:
        stage, declaration = _stage(test, self._reviewed), test.declaration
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
        return self._metrics(_stage(test, self._reviewed))

    def correction(self, stage: Stage, name: str) -> Correction | None:
        """How the sample corrects a metric of the reviewed scores. `None` if it cannot, or if people saw them all."""
        definition = stage.definitions[name]
        sample = self._samples.get(stage.unit(definition).id)
        if not (sample and sample.corrects and definition.is_correctable):
            return None
        covered = {runs.item.key for runs in stage.items if definition.covers(runs.item)}
        return Correction(sample, covered, self._settled) if self._has_unseen(sample, covered) else None

    def _metrics(self, stage: Stage) -> dict[str, Metric]:
        test, purposes = stage.test, {label.purpose for label in self._judged.review.labels}
        judged = _stage(test, self._judged) if purposes else stage
        overridden = _stage(test, self._overridden) if len(purposes) > 1 else judged if "sample" in purposes else stage
        crossed = self._crossed_samples(stage)
        own_samples = [self._samples[unit.id] for unit in test.declaration.units if unit.id in self._samples]
        metrics = {}
        for name, definition in stage.definitions.items():
            unit = stage.unit(definition)
            sample = self._samples.get(unit.id)
            read = [*filter(None, [sample]), *(crossed if isinstance(definition.reducer, Causes) else ())]
            metric = self._headline(stage, name)
            is_sampled = any(each.corrects for each in read)
            if is_sampled and not definition.is_correctable and any(map(self._has_unseen, read)):
                metric.caveat = _UNCORRECTED if is_scored_value(definition, metric) else None
            if purposes:
                own, raw = judged.estimate(name), overridden.estimate(name)
                metric.judged = own if metric.reviewed or not _is_alike(own.value, metric.value) else None
                metric.raw = raw if is_sampled and (definition.is_correctable or metric.value != raw.value) else None
                metric.before_overrides = own if own.value != raw.value else None
            rests_on_judge, checks = metric.provisional, read if unit.is_reviewed else own_samples
            if unit.is_reviewed or (unit.derived and checks):
                metric.provisional &= any(not each.complete for each in checks)
            if metric.criterion and metric.provisional:
                criterion, is_benchmarked = Criterion.parse(metric.criterion), self._judged.judge_is_benchmarked
                metric.allowance = unchecked_allowance(criterion, test, definition, is_benchmarked)
                self._hold_to_allowance(metric, name, stage)
            elif metric.criterion and rests_on_judge and not definition.is_correctable:
                metric.allowance = sampled_allowance(Criterion.parse(metric.criterion), checks)
                self._hold_to_allowance(metric, name, stage)
            metrics[name] = metric
        return metrics

    def _headline(self, stage: Stage, name: str) -> Metric:
        metric = stage.assess(name, self._basis, correction := self.correction(stage, name))
        metric.reviewed = stage.estimate(name) if correction and metric.value is not None else None
        return metric

    def _has_unseen(self, sample: Sample, covered: Collection[ItemKey] | None = None) -> bool:
        unseen = (each for key, each in sample.population.items() if key not in self._settled)
        return any(covered is None or each.response.item_key in covered for each in unseen)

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
        if not _stage(stage.test, self._without_judge).meets(name, self._basis, criterion):
            why = _UNCHECKED if metric.provisional else _UNSEEN
            metric.verdict, metric.to_settle, allowance.decisive = "inconclusive", remedy, True
            metric.reason = f"{why} {what_it_takes(allowance, definition, self._basis)}"

    @cached_property
    def _without_judge(self) -> AuditData:
        return without_judge(self._reviewed)

    @cached_property
    def _overridden(self) -> AuditData:
        return with_overrides(self._judged)

    def _crossed_samples(self, stage: Stage) -> list[Sample]:
        crossed = {name for runs in stage.items for name in runs.crossed_with}
        units = {test.declaration.unit(None).id for test in self._judged.tests if test.evaluator in crossed}
        return [sample for id, sample in self._samples.items() if id in units]


def _stage(test: PlannedTest, data: AuditData) -> Stage:
    return Stage(test, runs_of(test, data))


def _is_alike(one: float | None, other: float | None) -> bool:
    return one == other if one is None or other is None else isclose(one, other, abs_tol=1e-9)
