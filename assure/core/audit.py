"""Everything that an audit's metrics are computed from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from assure.core.conversations import Conversation
from assure.core.declarations import PlannedTest, Unit
from assure.core.grouping import grouped
from assure.core.items import Item, ItemKey
from assure.core.responses import Gap, Response, RunKey
from assure.core.review import Review
from assure.core.scores import Score


@dataclass(frozen=True)
class AuditData:
    tests: Sequence[PlannedTest]
    items: Sequence[Item]
    responses: Sequence[Response]
    scores: Sequence[Score]
    gaps: Sequence[Gap] = ()
    conversations: Sequence[Conversation] = ()
    review: Review = field(default_factory=Review)
    judge_is_benchmarked: bool = False
    """Whether the judge was the one whose miss rates the declarations give."""

    @cached_property
    def units(self) -> dict[str, Unit]:
        """The tests' units by id, in the plan's order."""
        return {unit.id: unit for test in self.tests for unit in test.declaration.units}

    @cached_property
    def item(self) -> dict[ItemKey, Item]:
        return {item.key: item for item in self.items}

    @cached_property
    def response(self) -> dict[RunKey, Response]:
        return {response.run_key: response for response in self.responses}

    @cached_property
    def _scores_by_run(self) -> dict[RunKey, list[Score]]:
        return dict(grouped(self.scores, lambda score: score.run_key))

    def scores_on(self, run: Response | Conversation, test: PlannedTest) -> list[Score]:
        """The scores that a test reads on one reply or conversation, and its evaluator's failure there."""
        units = [unit.id for unit in test.declaration.units]
        return [
            score
            for score in self._scores_by_run.get(run.run_key, ())
            if score.unit in units or (score.unit is None and score.evaluator == test.evaluator)
            if isinstance(run, Response) or score.part == run.challenge
        ]
