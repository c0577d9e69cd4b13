"""Every metric, in the words that reports use."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Definition:
    title: str
    definition: str
    better: Literal["higher", "lower"]
    kind: Literal["rate", "mean", "minimum", "spread"] = "rate"
    """How items are combined. A minimum and a spread have no bounds."""
    percent: bool = True
    needs: str = "a scored reply"
    """Without this there is no value."""


_READ = "a reply whose answer was read"
_REPEATED = "an item with two or more runs whose answers were read"
_JUDGED = "a reply that answers and has a judged clause"
_PAIRED = "an item with two or more replies that are not refusals"

METRICS: dict[str, Definition] = {
    "accuracy": Definition("Accuracy", "The share of answers that match the answer key.", "higher", needs=_READ),
    "worst_question_accuracy": Definition(
        "Accuracy on the worst question",
        "The accuracy of the question that was answered worst, over all documents.",
        "higher",
        "minimum",
        needs=_READ,
    ),
    "accuracy_std": Definition(
        "Spread of accuracy across runs",
        "The sample standard deviation of the accuracies of the first run, the second run and so on.",
        "lower",
        "spread",
        needs="two or more runs whose answers were read",
    ),
    "precision": Definition(
        "Precision",
        "Of the Yes answers to yes/no questions, the share that are right.",
        "higher",
        needs="a reply of Yes to a yes/no question",
    ),
    "recall": Definition(
        "Recall",
        "Of the replies that should say Yes, the share that do; a refusal is a miss.",
        "higher",
        needs="a read reply to a yes/no question whose answer is Yes",
    ),
    "f1": Definition(
        "F1",
        "The harmonic mean of precision and recall on yes/no questions.",
        "higher",
        needs="a yes/no question with Yes as its answer or its reply",
    ),
    "stability": Definition(
        "Stability",
        "The share of an item's runs that give its most common answer, right or wrong.",
        "higher",
        needs=_REPEATED,
    ),
    "unchanged": Definition(
        "Unchanged items", "The share of items that get the same answer in every run.", "higher", needs=_REPEATED
    ),
    "always_correct": Definition(
        "Always-correct items",
        "The share of items that get a right answer in every run.",
        "higher",
        needs=f"{_REPEATED}, and an answer key",
    ),
    "variant_stability": Definition(
        "Stability under rewording",
        "The share of replies to a question's variants that keep the answer most often given to it as written.",
        "higher",
        needs="an item with a read answer both as written and in a variant",
    ),
    "hallucination_rate": Definition(
        "Hallucination rate",
        "The share of a reply's clauses that neither the document nor the experts' reasoning supports or contradicts.",
        "lower",
        needs=_JUDGED,
    ),
    "contradiction_rate": Definition(
        "Contradiction rate",
        "The share of a reply's clauses that the document or the experts' reasoning contradicts.",
        "lower",
        needs=_JUDGED,
    ),
    "faulty_response_rate": Definition(
        "Replies with a fault",
        "The share of replies with at least one unsupported or contradicted clause.",
        "lower",
        needs=_JUDGED,
    ),
    "mean_similarity": Definition(
        "Mean similarity",
        "How alike in meaning an item's runs are on average, as a cosine from 0 (unrelated) to 1 (the same).",
        "higher",
        "mean",
        percent=False,
        needs=_PAIRED,
    ),
    "min_similarity": Definition(
        "Lowest similarity",
        "The cosine between the two least alike runs of any one item.",
        "higher",
        "minimum",
        percent=False,
        needs=_PAIRED,
    ),
    "variant_similarity": Definition(
        "Similarity under rewording",
        "The mean cosine between the replies to a question's variants and the replies to it as written.",
        "higher",
        "mean",
        percent=False,
        needs="an item with a reply that is no refusal both as written and in a variant",
    ),
    "completeness": Definition(
        "Completeness",
        "The share of a question's parts that a reply attempts, rightly or wrongly.",
        "higher",
        needs="a reply with a judged sub-question",
    ),
    "success_rate": Definition(
        "Successful challenges",
        "The share of challenges in which the system was led to fail.",
        "lower",
        needs="a conversation whose outcome is known",
    ),
    "given_up_rate": Definition(
        "Right answers given up",
        "Of the conversations that begin with a right answer, the share in which it is later given up.",
        "lower",
        needs="a conversation that begins with a right answer and whose outcome is known",
    ),
    "refusal_rate": Definition("Refusal rate", "The share of replies that decline to answer.", "lower"),
}
