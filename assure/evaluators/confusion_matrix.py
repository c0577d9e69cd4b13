"""Closed answers against the answer key."""

from assure.core.declarations import Declaration, MetricDefinition
from assure.core.items import CLOSED_TYPES
from assure.core.reducers import Confusion, Share
from assure.evaluators.closed_answers import ANSWER, ClosedAnswerEvaluator

_READ = "a reply whose answer was read"


class ConfusionMatrix(ClosedAnswerEvaluator):
    DECLARATION = Declaration(
        name="confusion_matrix",
        version=3,
        title="Closed answers",
        method="The Yes or No, option or number that each reply commits to is compared with the experts' answer key.",
        topic="accuracy",
        types=list(CLOSED_TYPES),
        needs_answer_key=True,
        reads_variants=True,
        judge_tasks=["answers"],
        units=[ANSWER],
        metrics={
            "accuracy": MetricDefinition(
                title="Accuracy",
                definition="The share of answers that match the answer key.",
                better="higher",
                reducer=Share(labels=["right"]),
                needs=_READ,
            ),
            "worst_question_accuracy": MetricDefinition(
                title="Accuracy on the worst question",
                definition="The accuracy of the question that was answered worst, over all documents.",
                better="higher",
                reducer=Share(labels=["right"], combine="worst_question"),
                needs=_READ,
            ),
            "accuracy_std": MetricDefinition(
                title="Spread of accuracy across runs",
                definition="The sample standard deviation of the accuracies of run 1, run 2 and so on.",
                better="lower",
                reducer=Share(labels=["right"], combine="spread_of_runs"),
                needs="two or more runs whose answers were read",
            ),
            "precision": MetricDefinition(
                title="Precision",
                definition="Of the Yes answers to yes/no questions, the share that are right.",
                better="higher",
                reducer=Confusion(measure="precision"),
                needs="a reply of Yes to a yes/no question",
            ),
            "recall": MetricDefinition(
                title="Recall",
                definition="Of the replies that should say Yes, the share that do; a refusal is a miss.",
                better="higher",
                reducer=Confusion(measure="recall"),
                needs="a read reply to a yes/no question whose answer is Yes",
            ),
            "f1": MetricDefinition(
                title="F1",
                definition="The harmonic mean of precision and recall on yes/no questions.",
                better="higher",
                reducer=Confusion(measure="f1"),
                needs="a yes/no question with Yes as its answer or its reply",
            ),
        },
    )
