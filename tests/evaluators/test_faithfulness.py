import pytest

from assure.core.scores import Score
from tests.evaluators.building import examined, item, judged, measured, replies, values

TEST = {"evaluator": "faithfulness"}
ONE = item(type="reasoning")


def test_clauses_are_averaged_within_a_reply_then_runs_then_items():
    other = item("Birch", type="reasoning")
    test = measured([TEST], [ONE, other], **judged((ONE, ["sucn", "s"]), (other, ["ssssssuu"])))
    expected = {"hallucination_rate": (1 / 6 + 1 / 4) / 2, "contradiction_rate": 1 / 12, "faulty_response_rate": 0.75}
    assert values(test) == pytest.approx(expected | {"refusal_rate": 0, "unwarranted_refusal_rate": 0})
    assert [metric.provisional for metric in test.metrics.values()] == [True, True, True, False, False]


def test_a_bot_that_always_declines_earns_no_figure_and_no_judge_is_asked():
    tests = [TEST | {"criteria": {"hallucination_rate": "<= 0.1"}}]
    audit = examined(tests, [ONE], replies(ONE, "I couldn't find that in the report."), basis="observed")
    rate = audit.tests[0].metrics["hallucination_rate"]
    assert (rate.value, rate.verdict, values(audit.tests[0])["refusal_rate"]) == (None, "inconclusive", 1)
    assert audit.responses[0].clauses == []


@pytest.mark.parametrize(("clauses", "verdict"), [("ssss?", "inconclusive"), ("sssssssss?", "met"), ("u?", "not_met")])
def test_a_verdict_holds_whether_unscored_clauses_are_good_or_bad(clauses, verdict):
    tests = [TEST | {"criteria": {"hallucination_rate": "<= 0.1"}, "miss_rate": 0}]
    test = measured(tests, [ONE], **judged((ONE, [clauses])), basis="observed")
    assert test.metrics["hallucination_rate"].verdict == verdict
    assert (test.counts.scored, test.counts.unscored_findings) == (1, 1)


def test_a_reply_with_an_unscored_clause_is_not_called_faultless():
    assert values(measured([TEST], [ONE], **judged((ONE, ["s?", "u?"]))))["faulty_response_rate"] == 1


def test_a_failure_or_a_reply_without_a_judged_clause_counts_as_unscored():
    found = judged((ONE, ["s", "s", "??", ""]))
    found["scores"].append(Score.of(found["responses"][1], None, evaluator="faithfulness", reason="MemoryError"))
    test = measured([TEST | {"criteria": {"hallucination_rate": "<= 0.1"}}], [ONE], **found, basis="observed")
    assert (test.counts.scored, test.counts.unscored) == (1, 3)
    assert test.metrics["hallucination_rate"].verdict == "inconclusive"


def test_a_reply_without_claims_is_listed_and_earns_nothing():
    test = measured([TEST], [ONE], **judged((ONE, ["n"])))
    assert values(test)["hallucination_rate"] is None
    assert [remark.kind for remark in test.remarks] == ["no_claims"]
