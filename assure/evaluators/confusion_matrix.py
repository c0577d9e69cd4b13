"""Closed answers against the answer key."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from assure.core.metrics import Matrix
from assure.core.review import FindingKey
from assure.evaluators.base import Case
from assure.evaluators.closed import ClosedAnswerEvaluator
from assure.evaluators.matrices import build_matrices, expected_answer
from assure.evaluators.runs import Runs
from assure.stats.scores import Assumption, Outcome, Score, Scores


class ConfusionMatrix(ClosedAnswerEvaluator):
    VERSION = 1
    TITLE = "Closed answers"
    METHOD = "The Yes or No, option or number that each reply commits to is compared with the experts' answer key."
    METRICS = ("accuracy", "worst_question_accuracy", "accuracy_std", "precision", "recall", "f1", "refusal_rate")
    CORRECTED = {"accuracy": "right"}

    evaluator: Literal["confusion_matrix"]

    def examine(self, case: Case) -> None:
        # Marked again, so that this test's tolerance holds even if `stability` read the reply first.
        for item, response in self.read(case):
            self.mark(item, response)

    def score(self, runs: Runs, assumed: Assumption) -> Scores:
        accuracy = runs.share(lambda response: [Outcome(response.correct, FindingKey.on(response, "answer"))], assumed)
        by_run = {response.run: response.correct for response in runs.scored} | {r.run: assumed for r in runs.unknown}
        return {
            "accuracy": accuracy,
            "worst_question_accuracy": [replace(score, group=runs.item.question_id) for score in accuracy],
            "accuracy_std": [
                Score(runs.item.key, right, group=run) for run, right in by_run.items() if right is not None
            ],
        } | (_yes_as_positive(runs, assumed) if runs.item.type == "binary" else {})

    def matrices(self, items: Sequence[Runs]) -> list[Matrix]:
        return build_matrices(items)


def _yes_as_positive(runs: Runs, assumed: Assumption) -> Scores:
    """Each metric is a rate among some of an item's runs, and the item weighs as much as their share of its runs."""
    pairs = [(expected_answer(runs.item, r) == "Yes", r.answer == "Yes") for r in runs.scored]
    if assumed is not None:
        should = "Yes" in runs.item.answers[:1]
        pairs += [(should, should == assumed)] * len(runs.unknown)
    hits, should_say, said = pairs.count((True, True)), sum(a for a, _ in pairs), sum(b for _, b in pairs)
    among = {"precision": said, "recall": should_say, "f1": (said + should_say) / 2}
    return {name: [Score(runs.item.key, hits / count, count / len(pairs))] for name, count in among.items() if count}
