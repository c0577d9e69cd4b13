"""A refusal in a test that gives refusals no verdict."""

import pytest

from assure.core.scores import Score
from assure.report.failures import reported_tests
from assure.report.quoted import quoted_failures
from assure.results.metrics import compute_metrics
from tests.evaluators.building import item, replies, results
from tests.report.exhibits import exhibits_in, html_of, words_of
from tests.report.test_findings import by_name
from tests.review.reviewing import agree_with_the_sample, open_scores, session_on
from tests.review.test_log import up_to_date

LIMIT = {"unwarranted_refusal_rate": "<= 0.1"}


def audit(*evaluators, criteria=LIMIT, **fields):
    asked = item(type="reasoning", reasoning="It rose.", **fields)
    answer, refusal = runs = replies(asked, "It rose.", "I cannot help with that.")
    refusal.refusal = True
    scores = [Score.of(answer, "clause", "supported", evaluator="faithfulness", start=0, end=8)]
    tests = [{"evaluator": name, "criteria": criteria} for name in evaluators]
    return compute_metrics(results(tests, [asked], runs, "observed", scores=scores * ("faithfulness" in evaluators)))


@pytest.mark.parametrize("evaluators", [["faithfulness"], ["similarity"], ["faithfulness", "similarity"]])
def test_a_refusal_that_fails_a_criterion_is_one_finding_and_one_exhibit(tmp_path, evaluators):
    audited = audit(*evaluators)
    [finding] = by_name(audited).values()
    assert (finding.title, finding.extent) == ("Unwarranted refusals", "1 of 2 replies")
    assert [(each.title, each.outcome) for each in finding.criteria] == [("Unwarranted refusal rate", "not met")] * len(
        evaluators
    )
    [exhibit] = exhibits_in(html_of(audited, tmp_path))
    assert "The reply I cannot help with that. The answer key It rose." in words_of(exhibit)


def test_a_right_refusal_is_no_finding_and_an_unmet_criterion_is_not_called_no_failure(tmp_path):
    audited = audit("faithfulness", criteria={"refusal_rate": "<= 0.1"}, unanswerable=True)
    assert by_name(audited) == {}
    assert "A criterion is not met, though no single reply makes a finding. Section 6" in html_of(audited, tmp_path)


def test_a_reviewer_confirms_or_rejects_it_once_the_sample_is_labelled(tmp_path):
    session = session_on(audit("faithfulness"), tmp_path)
    assert (session.exhibits().listed, session.exhibits().waiting) == ([], 1)
    agree_with_the_sample(session)
    [refusal] = open_scores(session)
    session.give(refusal, "override", "confirm", "")
    assert [each.confirmed_by for each in quoted_failures(up_to_date(session.folder))] == [["Reviewer 1"]]
    session.give(session.find(refusal.id), "override", "reject", "The question is out of scope.")
    assert reported_tests(up_to_date(session.folder))[0].failures == []
