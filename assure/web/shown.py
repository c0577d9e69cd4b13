"""The results as the app may show them. A verdict in the blind sample is taken out here, before any view is made."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from assure.core.audit import AuditData
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.history import Notes
from assure.core.items import ItemKey
from assure.core.metrics import Remark
from assure.core.responses import RunKey
from assure.core.scores import Score, ScoreKey
from assure.report.failures import ReportedTest, reported_tests
from assure.report.findings import Finding, draft_findings
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.review.views import scored_text
from assure.review.worklist import Worklist
from assure.stats import STATISTICS_VERSION
from assure.stats.consequences import ANSWER, VERDICT
from assure.stats.labels import as_reviewed
from assure.stats.remarks import remarks_on
from assure.stats.runs import runs_of
from assure.stats.sampling import Reviewable

RunState = Literal["pass", "unscored", "withheld", "fault"]
"""What a test makes of a run. Of two tests' states, the later in this list stands."""


@dataclass(eq=False)
class ShownResults:
    worklist: Worklist
    stored: Results
    signed: bool
    """A signed audit takes no more labels, and its report prints every verdict."""

    @property
    def results(self) -> Results:
        return self.worklist.results

    @cached_property
    def unlabelled(self) -> list[Reviewable]:
        sample = () if self.signed else self.worklist.sample.values()
        return [score for score in sample if not self.worklist.labels(score, "sample")]

    @cached_property
    def withheld(self) -> dict[ScoreKey, Reviewable]:
        """The unlabelled sample, and what would give it away: the same words in another run of the question, and the
        same evaluator's other kinds of verdict on the reply. A closed answer and the verdict on it tell of each other.
        """

        def words(score: Reviewable) -> Hashable:
            text = scored_text(score) if score.key.end else score.response.text
            return score.response.item_key, score.unit.id, score.key.part, fold(text)

        items, twins = {score.response.item_key for score in self.unlabelled}, set(map(words, self.unlabelled))
        near = [each for each in self.worklist.scores.values() if each.response.item_key in items]
        near = [each for each in near if not self.worklist.labels(each, "sample")]
        same = [each for each in near if words(each) in twins]
        units = grouped(same, lambda each: (each.score.run_key, each.score.evaluator))
        akin = [s for s in near if any(o.unit.id != s.unit.id for o in units[s.score.run_key, s.score.evaluator])]
        marks = {ANSWER, VERDICT}
        marked = {each.score.run_key for each in same if each.unit.id in marks}
        akin += [each for each in near if each.unit.id in marks and each.score.run_key in marked]
        return {score.key: score for score in (*same, *akin)}

    @cached_property
    def withheld_items(self) -> set[ItemKey]:
        return {score.response.item_key for score in self.withheld.values()}

    @cached_property
    def has_new_labels(self) -> bool:
        """Whether the stored metrics are from before some of the labels."""
        now, then = (results.review.model_dump(exclude={"checks"}) for results in (self.results, self.stored))
        is_older = self.stored.statistics_version < STATISTICS_VERSION and bool(now["labels"])
        return (now != then or is_older) and not self.signed

    @cached_property
    def measured(self) -> Results:
        """With the metrics that the labels so far give. Only sums may be shown of it."""
        return compute_metrics(self.results) if self.has_new_labels else self.stored

    @cached_property
    def blinded(self) -> Results:
        tests = [
            test.model_copy(
                update={"remarks": [r for r in remarks if (r.document, r.question_id) not in self.withheld_items]}
            )
            for test, remarks in zip(self.results.tests, self._remarks(), strict=True)
        ]
        evaluated = {(each.response.item_key, each.score.evaluator) for each in self.withheld.values()}

        def is_shown(score: Score) -> bool:
            """That two runs contradict each other would point at the sampled one that is wrong."""
            is_near = (ItemKey(score.document, score.question_id), score.evaluator) in evaluated
            return not (is_near and (score.paired_with or score.key in self.withheld))

        scores = list(filter(is_shown, self.results.scores))
        return self.results.model_copy(update={"scores": scores, "tests": tests})

    def _remarks(self) -> list[list[Remark]]:
        """Each test's, as the labels so far leave them. That takes far less time than its metrics."""
        if not (self.has_new_labels or (self.signed and self.results.review.labels)):
            return [test.remarks for test in self.results.tests]
        data = as_reviewed(self.results.data())
        return [[r for runs in runs_of(test, data) for r in remarks_on(runs, test.declaration)] for test in data.tests]

    @cached_property
    def judged(self) -> dict[ScoreKey, Score]:
        """The judge's own scores, of those that people's labels have reached."""
        reached = {score.key for score in self.data.scores if score.reviewer and not score.paired_with}
        return {score.key: score for score in self.blinded.scores if score.key in reached} if reached else {}

    @cached_property
    def data(self) -> AuditData:
        """With people's labels in place."""
        return as_reviewed(self.blinded.data())

    @cached_property
    def tests(self) -> list[ReportedTest]:
        return reported_tests(self.blinded)

    @cached_property
    def findings(self) -> list[Finding]:
        """Without people's notes, which change more often."""
        return draft_findings(self.blinded.model_copy(update={"notes": Notes()}), self.tests)

    @cached_property
    def states(self) -> dict[str, dict[RunKey, RunState]]:
        """By the test's reference, and under "" for all the tests together."""
        found = {test.reference: self._runs_by_state(test) for test in self.tests}
        groups = {"": list(found.values())} | {reference: [runs] for reference, runs in found.items()}
        return {
            name: {run: state for state in get_args(RunState) for runs in some for run in runs[state]}
            for name, some in groups.items()
        }

    def _runs_by_state(self, test: ReportedTest) -> dict[RunState, list[RunKey]]:
        units = {unit.id for unit in test.declaration.units}
        withheld = (each for each in self.withheld.values() if each.unit.id in units)
        unsettled = (run for run in test.runs if run.status != "scored" or not all(s.is_scored for s in run.scores))
        return {
            "pass": [run.source.run_key for run in test.runs],
            "unscored": [*(run.source.run_key for run in unsettled), *(held.run.run_key for held in test.held)],
            "withheld": [each.score.run_key for each in withheld if each.response.item_key in test.items],
            "fault": [failure.run.run_key for failure in test.failures],
        }

    @cached_property
    def runs_by_item(self) -> dict[ItemKey, list[RunKey]]:
        keys = dict.fromkeys(run.run_key for run in (*self.results.responses, *self.results.conversations))
        return grouped(keys, lambda key: ItemKey(key.document, key.question_id))

    @cached_property
    def missing(self) -> Counter[ItemKey]:
        return Counter(gap.item_key for gap in self.results.gaps if gap.status != "excluded")

    @cached_property
    def searchable(self) -> list[str]:
        """The words of each reply, its question and its document, in the replies' order."""
        asked = {item.key: fold(f"{item.document} {item.question_id} {item.prompt}") for item in self.results.items}
        return [f"{asked[reply.item_key]} {fold(reply.text)}" for reply in self.results.responses]

    def prepare(self) -> object:
        return self.states, self.findings, self.searchable, self.measured
