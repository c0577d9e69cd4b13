"""Measuring a test: its metrics, counts, breakdowns and remarks, with people's labels taken in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from assure.core.audit import AuditData
from assure.core.conversations import Conversation
from assure.core.declarations import Declaration, MetricDefinition, PlannedTest, Unit
from assure.core.grouping import grouped
from assure.core.metrics import AuthorshipBreakdown, Basis, Breakdown, Estimate, Metric, TestResult
from assure.core.reducers import Causes, Confusion, Refusals
from assure.core.review import JudgeCheck
from assure.stats.agreement import check_judge
from assure.stats.causes import why_no_causes
from assure.stats.correction import Correction
from assure.stats.labels import overrides_of, with_labels, with_overrides
from assure.stats.matrices import build_matrices
from assure.stats.reducers import reduce
from assure.stats.remarks import remarks_on
from assure.stats.runs import ItemRuns, count_runs, runs_of, variants_of
from assure.stats.sampling import Sample, draw_samples
from assure.stats.values import Assumption, ItemValue, breakdown, combine
from assure.stats.verdicts import Assessor

_UNCORRECTED = "The review sample cannot correct this figure, so it makes no allowance for errors in scoring."


class Statistics:
    """Measures an audit's tests at three stages: as judged, with overrides, and with the sample's labels too."""

    def __init__(self, data: AuditData, basis: Basis) -> None:
        self._basis, self._samples = basis, draw_samples(data)
        blind = [labels[0] for sample in self._samples.values() for labels in sample.labels.values()]
        self._judged, self._overridden = data, with_overrides(data)
        self._labelled = with_labels(data, [*blind, *overrides_of(data)])

    def judge_checks(self) -> list[JudgeCheck]:
        return [check_judge(sample) for sample in self._samples.values()]

    def measure(self, risk: str, test: PlannedTest) -> TestResult:
        stage, declaration = _Stage(test, runs_of(test, self._overridden)), test.declaration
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
        return self._metrics(_Stage(test, runs_of(test, self._overridden)))

    def _metrics(self, overridden: "_Stage") -> dict[str, Metric]:
        test = overridden.test
        judged = _Stage(test, runs_of(test, self._judged)) if overrides_of(self._judged) else None
        crossed = self._crossed_samples(overridden)
        own_samples = [self._samples[unit.id] for unit in test.declaration.units if unit.id in self._samples]
        is_sampled = any(sample.corrects for sample in (*own_samples, *crossed))
        labelled = _Stage(test, runs_of(test, self._labelled)) if is_sampled else overridden
        metrics = {}
        for name, definition in overridden.definitions.items():
            sample = self._samples.get(overridden.unit(definition).id)
            metric = raw = overridden.assess(name, self._basis)
            read = [*filter(None, [sample]), *(crossed if isinstance(definition.reducer, Causes) else ())]
            if any(each.corrects for each in read):
                correction = Correction(sample, {runs.item.key for runs in labelled.items}) if sample else None
                metric = labelled.assess(name, self._basis, correction)
                if definition.is_correctable or metric.value != raw.value:
                    metric.raw = _estimate(raw)
                if not definition.is_correctable and any(len(s.labels) < len(s.population) for s in read):
                    metric.caveat = _UNCORRECTED if _is_scored_value(definition, metric) else None
            if judged and (own := judged.assess(name, self._basis)).value != raw.value:
                metric.before_overrides = _estimate(own)
            if overridden.unit(definition).is_reviewed:
                metric.provisional &= any(not each.complete for each in read)
            elif overridden.unit(definition).derived:
                metric.provisional &= not (own_samples and all(each.complete for each in own_samples))
            metrics[name] = metric
        return metrics

    def _crossed_samples(self, stage: "_Stage") -> list[Sample]:
        crossed = {name for runs in stage.items for name in runs.crossed_with}
        units = {test.declaration.unit(None).id for test in self._judged.tests if test.evaluator in crossed}
        return [sample for id, sample in self._samples.items() if id in units]


@dataclass
class _Stage:
    """One test's runs, with one set of scores."""

    test: PlannedTest
    items: Sequence[ItemRuns]

    @cached_property
    def definitions(self) -> dict[str, MetricDefinition]:
        """A metric of variants, or of some types of question, is given only where they were asked or it is named."""

        def applies(metric: MetricDefinition) -> bool:
            if metric.of_variants:
                return any(runs.variants for runs in self.items)
            return metric.types is None or any(metric.covers(runs.item) for runs in self.items)

        return {
            name: m for name, m in self.test.declaration.metrics.items() if applies(m) or name in self.test.criteria
        }

    @cached_property
    def values(self) -> Mapping[str, list[ItemValue]]:
        return {name: self._reduce(definition, self.items) for name, definition in self.definitions.items()}

    @cached_property
    def work_left(self) -> str:
        declaration = self.test.declaration
        counted = [*self.items, *variants_of(self.items)] if declaration.measures_variants else self.items
        return _work_left(counted, declaration)

    def unit(self, definition: MetricDefinition) -> Unit:
        return self.test.declaration.unit(definition.reducer.unit)

    def assess(self, name: str, basis: Basis, correction: Correction | None = None) -> Metric:
        definition = self.definitions[name]
        unit = self.unit(definition)
        metric = Assessor(definition, basis, self.work_left, correction).assess(
            self.test.criteria.get(name),
            lambda assumed: self.values[name] if assumed is None else self._reduce(definition, self.items, assumed),
        )
        scores = (
            score for runs in self.items for run in runs.runs if not run.is_unknown for score in run.scores_of(unit)
        )
        rests_on_judge = any(score.judged_by == "judge" for score in scores)
        if isinstance(causes := definition.reducer, Causes):
            rests_on_judge = True
            if all(runs.crossed_with.isdisjoint(causes.marked_by) for runs in self.items):
                metric.reason = why_no_causes(causes)
        metric.provisional = rests_on_judge and _is_scored_value(definition, metric)
        return metric

    def by_variant(self) -> list[Breakdown]:
        alone = [(name, replace(r, variants={name: runs})) for r in self.items for name, runs in r.variants.items()]
        definitions = {name: definition for name, definition in self.definitions.items() if definition.of_variants}
        rows = [
            self._row(name, [runs for _, runs in some], definitions) for name, some in grouped(alone, _first).items()
        ]
        return [row for row in rows if any(value is not None for value in row.values.values())]

    def by_challenge(self) -> list[Breakdown]:
        alone = [
            (name, ItemRuns(runs.item, some))
            for runs in self.items
            for name, some in grouped(
                runs.runs, lambda run: run.source.challenge if isinstance(run.source, Conversation) else ""
            ).items()
        ]
        return [
            self._row(name, [r for _, r in some], self.definitions) for name, some in grouped(alone, _first).items()
        ]

    def by_authorship(self) -> list[AuthorshipBreakdown]:
        rows = []
        for authorship, some in sorted(grouped(self.items, lambda runs: runs.item.authorship).items()):
            keys = {runs.item.key for runs in some}
            found = {name: [value for value in values if value.item in keys] for name, values in self.values.items()}
            items = {name: len({value.item for value in values}) for name, values in found.items()}
            values = {name: combine(self.definitions[name], values) for name, values in found.items()}
            rows.append(AuthorshipBreakdown(authorship=authorship, items=items, values=values))
        return rows

    def _row(self, name: str, items: Sequence[ItemRuns], definitions: Mapping[str, MetricDefinition]) -> Breakdown:
        values = {metric: combine(each, self._reduce(each, items)) for metric, each in definitions.items()}
        return Breakdown(variant=name, values=values)

    def _reduce(
        self, definition: MetricDefinition, items: Sequence[ItemRuns], assumed: Assumption = None
    ) -> list[ItemValue]:
        unit, covered = self.unit(definition), (runs for runs in items if definition.covers(runs.item))
        return [value for runs in covered for value in reduce(definition.reducer, unit, runs, assumed)]


def _work_left(items: Sequence[ItemRuns], declaration: Declaration) -> str:
    """Say how the runs that have no result can get one."""
    runs, steps = [run for each in items for run in each.runs], []
    if missing := sum(run.status == "missing" for run in runs):
        steps.append(f"Capture the missing runs ({missing:,}).")
    held = [run for run in runs if run.status != "missing"]
    units = [declaration.unit(score.unit) for run in held for score in run.scores if not score.is_scored]
    if declaration.of_conversations and units:
        steps.append("A reviewer decides what is unread or unscored, in the `failed` column of the conversations.")
    elif any(unit.is_reviewed for unit in units):
        steps.append("A reviewer decides what is unread or unscored, in `assure review`.")
    is_stuck = not declaration.of_conversations and not all(unit.is_reviewed for unit in units)
    if is_stuck or any(run.lacks_scores for run in held):
        steps.append("Mend what kept the evaluator from scoring, and run the audit again.")
    return " ".join(steps)


def _first(pair: tuple[str, ItemRuns]) -> str:
    return pair[0]


def _is_scored_value(definition: MetricDefinition, metric: Metric) -> bool:
    """Whether there is a value, and it follows from scores. Refusals are counted before any are made."""
    return metric.value is not None and not isinstance(definition.reducer, Refusals)


def _estimate(metric: Metric) -> Estimate:
    return Estimate(value=metric.value, low=metric.low, high=metric.high)
