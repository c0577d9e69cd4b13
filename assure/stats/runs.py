"""A test's runs, by item, each with its scores and what became of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from assure.core.audit import AuditData
from assure.core.conversations import Conversation
from assure.core.declarations import Declaration, PlannedTest, Unit
from assure.core.items import Item
from assure.core.metrics import Counts
from assure.core.responses import Gap, Response
from assure.core.scores import Score

RunStatus = Literal["scored", "unscored", "excluded", "missing"]


@dataclass(frozen=True, eq=False)
class ScoredRun:
    source: Response | Conversation | Gap
    status: RunStatus
    scores: list[Score] = field(default_factory=list)
    failure: str | None = None
    """Why the evaluator left all of it unscored."""
    beside: Mapping[str, list[str | None]] = field(default_factory=dict)
    """By the evaluator that the test is crossed with: the kinds of its labels on this reply, `None` for no label."""

    @property
    def is_unknown(self) -> bool:
        """Whether it could have gone either way. An excluded run plays no part."""
        return self.status in ("unscored", "missing")

    @property
    def lacks_scores(self) -> bool:
        """Whether it is unknown and has no score at all, not even an unscored one."""
        return self.is_unknown and not self.scores

    @property
    def is_refusal(self) -> bool:
        """Whether the reply declines, or any reply of the conversation does."""
        source = self.source
        return (
            source.refusals > 0 if isinstance(source, Conversation) else isinstance(source, Response) and source.refusal
        )

    def scores_of(self, unit: Unit) -> list[Score]:
        return [score for score in self.scores if score.unit == unit.id]


@dataclass
class ItemRuns:
    """The runs of one item, asked in one way."""

    item: Item
    runs: list[ScoredRun] = field(default_factory=list)
    variants: dict[str, "ItemRuns"] = field(default_factory=dict)
    crossed_with: frozenset[str] = frozenset()
    """The evaluators that the test is crossed with and that cover this item."""

    @property
    def scored(self) -> list[ScoredRun]:
        return [run for run in self.runs if run.status == "scored"]

    @property
    def unknown(self) -> list[ScoredRun]:
        return [run for run in self.runs if run.is_unknown]

    @property
    def with_variants(self) -> list[ScoredRun]:
        return [run for asked in (self, *self.variants.values()) for run in asked.runs]


def runs_of(test: PlannedTest, data: AuditData) -> list[ItemRuns]:
    """Sort the runs that a test covers by item and by variant."""
    by_item = {item.key: ItemRuns(item) for item in data.items if test.covers(item)}
    declaration = test.declaration
    sources: list[Response | Conversation | Gap] = (
        [*data.conversations] if declaration.of_conversations else [*data.responses, *data.gaps]
    )
    for source in sources:
        runs = by_item.get(source.item_key)
        if runs is None or (source.variant is not None and not declaration.reads_variants):
            continue
        if source.variant is not None:
            runs = runs.variants.setdefault(source.variant, ItemRuns(runs.item))
        if isinstance(source, Gap):
            runs.runs.append(ScoredRun(source, "excluded" if source.status == "excluded" else "missing"))
        else:
            runs.runs.append(_scored_run(source, data.scores_on(source, test), declaration))
    others = [other for other in data.tests if other.evaluator in declaration.crossed_with]
    for runs in by_item.values() if others else ():
        covering = [other for other in others if other.covers(runs.item)]
        runs.crossed_with = frozenset(other.evaluator for other in covering)
        runs.runs = [replace(run, beside={o.evaluator: _kinds(run, o, data) for o in covering}) for run in runs.runs]
    return list(by_item.values())


def _kinds(run: ScoredRun, test: PlannedTest, data: AuditData) -> list[str | None]:
    if isinstance(run.source, Gap):
        return [None]
    theirs = _scored_run(run.source, data.scores_on(run.source, test), test.declaration)
    unit = test.declaration.unit(None)
    labels = (unit.label(score.label) for score in theirs.scores_of(unit))
    return [None] if theirs.lacks_scores else [label.kind if label else None for label in labels]


def _scored_run(source: Response | Conversation, scores: list[Score], declaration: Declaration) -> ScoredRun:
    if isinstance(source, Conversation) and source.excluded:
        return ScoredRun(source, "excluded")
    no_result: RunStatus = "missing" if isinstance(source, Conversation) and not source.finished else "unscored"
    if failure := next((score for score in scores if score.unit is None), None):
        return ScoredRun(source, no_result, failure=failure.reason)
    if isinstance(source, Response) and source.refusal and declaration.skips_refusals:
        return ScoredRun(source, "scored", [score for score in scores if score.reviewer or score.judged_by == "person"])
    if not scores:
        # A reply may have no other to be paired with.
        return ScoredRun(source, "scored" if all(unit.scope == "pair" for unit in declaration.units) else no_result)
    counted = [score for score in scores if score.label not in declaration.unit(score.unit).labels_of("void")]
    if not counted:
        return ScoredRun(source, "excluded" if isinstance(source, Conversation) else "scored", scores)
    return ScoredRun(source, "scored" if any(score.is_scored for score in counted) else no_result, scores)


def variants_of(items: Iterable[ItemRuns]) -> Iterator[ItemRuns]:
    return (variant for runs in items for variant in runs.variants.values())


def count_runs(items: Iterable[ItemRuns], declaration: Declaration) -> Counts:
    runs = [run for each in items for run in each.runs]
    parts = [unit.id for unit in declaration.units if unit.scope in ("part", "pair") or len(declaration.units) > 1]
    return Counts(
        planned=len(runs),
        **Counter[str](run.status for run in runs),
        refusals=sum(run.is_refusal for run in runs if run.status == "scored"),
        unscored_findings=sum(
            not score.is_scored and score.unit in parts and not declaration.of_conversations
            for run in runs
            for score in run.scores
        ),
    )
