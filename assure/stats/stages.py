"""One test with one set of scores: its items' values, its metrics and its breakdowns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from assure.core.conversations import Conversation
from assure.core.declarations import Declaration, MetricDefinition, PlannedTest, Unit
from assure.core.grouping import grouped
from assure.core.metrics import AuthorshipBreakdown, Basis, Breakdown, Estimate, Metric
from assure.core.reducers import Causes, Refusals
from assure.stats.causes import why_no_causes
from assure.stats.criteria import Criterion
from assure.stats.reducers import reduce
from assure.stats.runs import ItemRuns, variants_of
from assure.stats.strata import Correction
from assure.stats.values import Assumption, ItemValue, combined, items_behind
from assure.stats.verdicts import Assessor


@dataclass
class Stage:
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
            self.test.criteria.get(name), partial(self._values_if, name)
        )
        scores = (
            score for runs in self.items for run in runs.runs if not run.is_unknown for score in run.scores_of(unit)
        )
        rests_on_judge = any(score.judged_by == "judge" for score in scores)
        if isinstance(causes := definition.reducer, Causes):
            rests_on_judge = True
            if all(runs.crossed_with.isdisjoint(causes.marked_by) for runs in self.items):
                metric.reason = why_no_causes(causes)
        metric.provisional = rests_on_judge and is_scored_value(definition, metric)
        return metric

    def estimate(self, name: str) -> Estimate:
        """The value and its bounds alone, which spares the work of a verdict."""
        metric = Assessor(self.definitions[name], "bounds", "").assess(None, partial(self._values_if, name))
        return Estimate(value=metric.value, low=metric.low, high=metric.high)

    def meets(self, name: str, basis: Basis, criterion: Criterion) -> bool:
        return Assessor(self.definitions[name], basis, "").meets(criterion, partial(self._values_if, name))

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
            items, values = items_behind(found), combined(self.definitions, found)
            rows.append(AuthorshipBreakdown(authorship=authorship, items=items, values=values))
        return rows

    def _values_if(self, name: str, assumed: Assumption) -> list[ItemValue]:
        return self.values[name] if assumed is None else self._reduce(self.definitions[name], self.items, assumed)

    def _row(self, name: str, items: Sequence[ItemRuns], definitions: Mapping[str, MetricDefinition]) -> Breakdown:
        found = {metric: self._reduce(each, items) for metric, each in definitions.items()}
        return Breakdown(variant=name, values=combined(definitions, found), items=items_behind(found))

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


def is_scored_value(definition: MetricDefinition, metric: Metric) -> bool:
    """Whether there is a value, and it follows from scores. Refusals are counted before any are made."""
    return metric.value is not None and not isinstance(definition.reducer, Refusals)
