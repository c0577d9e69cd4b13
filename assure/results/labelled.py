"""The findings as people left them. The stored results always keep the judge's own."""

from collections.abc import Iterable
from typing import cast

from assure.core.items import Item
from assure.core.responses import ClauseVerdict, Response
from assure.core.review import Label
from assure.evaluators.closed import ClosedAnswerEvaluator
from assure.results.model import Results
from assure.stats.scores import grouped


def with_overrides(results: Results) -> Results:
    """The findings that the counts, matrices, breakdowns and uncorrected figures rest on."""
    return with_labels(results, overrides_of(results))


def overrides_of(results: Results) -> list[Label]:
    return [label for label in results.review.labels if label.purpose == "override"]


def with_labels(results: Results, labels: Iterable[Label]) -> Results:
    """A copy in which each label stands in for the judge's finding. Of two on one finding, the later stands."""
    by_run = grouped(labels, lambda label: (label.document, label.question_id, label.variant, label.run))
    items = {item.key: item for item in results.items}
    responses = []
    for response in results.responses:
        if own := by_run.get((response.document, response.question_id, response.variant, response.run)):
            response = response.model_copy(deep=True)
            for label in own:
                _apply(label, response, items[response.item_key], results)
        responses.append(response)
    return results.model_copy(update={"responses": responses})


def _apply(label: Label, response: Response, item: Item, results: Results) -> None:
    reason = f"Set by {label.reviewer}: {label.note}" if label.note else f"Set by {label.reviewer}."
    if label.subject == "answer":
        response.refusal, response.answer_reason = label.verdict == "refusal", reason
        response.answer = None if label.verdict in ("refusal", "unread") else label.verdict
        _marker(results, item).mark(item, response)
    for clause in response.clauses:
        if (clause.start, clause.end) == (label.start, label.end):
            clause.verdict, clause.confidence, clause.reason = cast(ClauseVerdict, label.verdict), None, reason
    for part in response.sub_questions:
        if part.text == label.sub_question:
            part.addressed, part.reason = label.verdict == "addressed", reason


def _marker(results: Results, item: Item) -> ClosedAnswerEvaluator:
    """The test whose tolerance holds for an item."""
    tests = [test for _, test in results.plan.tests() if isinstance(test, ClosedAnswerEvaluator) and test.covers(item)]
    return min(tests, key=lambda test: test.evaluator != "confusion_matrix")
