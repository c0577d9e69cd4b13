"""A cause that a reviewer gives one score decides the finding of the same words in other tests."""

from assure.core.scores import Score
from assure.report.failures import reported_tests
from assure.report.findings.tracing import trace_failures
from assure.results.metrics import compute_metrics
from tests.evaluators.building import examined, item, plan_of, replies


def test_a_cause_given_to_an_answer_is_its_statements_too():
    asked = item(type="number", question="How many staff?", answers=["1,200"])
    audit = examined([{"evaluator": "confusion_matrix"}], [asked], replies(asked, "It has 900 staff."))
    audit.plan = plan_of([{"evaluator": "confusion_matrix"}, {"evaluator": "faithfulness", "types": ["number"]}])
    audit.scores = [
        audit.scores[0].model_copy(update={"cause": "wrong year", "cause_by": "Reviewer 1"}),
        Score.of(audit.responses[0], "clause", "unsupported", evaluator="faithfulness", start=0, end=17),
    ]
    assert [each.theme.name for each in trace_failures(reported_tests(compute_metrics(audit)))] == ["wrong year"] * 2
