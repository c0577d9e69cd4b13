"""A reader who counts can see what each figure rests on."""

import re

import pytest

from assure.report.bases import total_base
from assure.report.breakdowns import breakdown_table, item_map
from assure.report.failures import reported_tests
from assure.report.metrics import rows_of
from assure.results.metrics import compute_metrics
from tests.evaluators.building import examined, gap, item, judged, replies, results
from tests.report.audits import label, seeded, with_labels
from tests.report.test_sections import words_of
from tests.stats.test_one_truth import agreed, everything, small

RATES = {"hallucination_rate": "<= 0.1", "contradiction_rate": "<= 0.05"}


def audit_of(*runs_by_item, **others):
    """Each run is a letter for each clause. One with none is a refusal."""
    pairs = [(item("Alder", f"Q{n}", "reasoning"), runs) for n, runs in enumerate(runs_by_item, 1)]
    found = judged(*pairs)
    for reply in found["responses"]:
        reply.refusal = not reply.text
    tests = [{"evaluator": "faithfulness", "criteria": RATES}]
    return compute_metrics(results(tests, [one for one, _ in pairs], **found, **others))


def test_a_rate_gives_its_base_what_it_leaves_out_and_its_plain_count(tmp_path):
    trial = audit_of(["u", "", ""], ["ss", "ss", "n"], ["sss", "sss"], gaps=[gap(item("Alder", "Q3"), 3)])
    summary, rest = words_of(trial, tmp_path).split("Main findings")
    assert "Hallucination rate T1: 1 of 11 clauses, in 5 of 9 runs at most 10% 33.3%" in summary
    assert "Left out are refusals (T1); replies with no claim (T1). Each item weighs the same" in summary
    assert (
        "It rests on 5 of 9 runs and 3 items, leaving out 1 missing run, 1 reply with no claim and 2 refusals. "
        "The plain count is 1 of 11 clauses, or 9.1%."
    ) in rest
    assert rest.count("Each item weighs the same") == 1
    assert "The plain count is 1 of 5 replies, or 20.0%" in rest
    assert "Alder 100% 1 run 0% 2 runs 0% 2 runs 33.3% 5 runs" in rest


def test_a_cell_that_rests_on_every_run_is_not_marked():
    [test] = reported_tests(audit_of(["u", "s"], ["s", ""]))
    assert [cell.runs for cell in item_map(test, "hallucination_rate", 5).rows[0][1]] == [None, 1]


def test_every_kind_of_metric_accounts_for_its_runs():
    found = {}
    for test in reported_tests(seeded()):
        for name, metric in test.result.metrics.items():
            found[name] = base = total_base(test, name)
            assert (base.runs > 0) == (metric.value is not None), name
            assert base.hits <= base.among, name
        counts, refusals = test.result.counts, found["refusal_rate"]
        assert (refusals.planned, refusals.runs) == (counts.planned, counts.scored)
    assert found["mean_similarity"].left_out["refusal"] == found["hallucination_rate"].left_out["refusal"] > 0
    assert "refusal" not in found["accuracy"].left_out


def test_the_summary_gives_the_tables_total_only_where_it_is_not_the_estimate():
    trial = small("sssu")
    labels = agreed(trial)
    same = with_labels(trial, labels)
    other = with_labels(trial, [each.model_copy(update={"verdict": "supported"}) for each in labels])
    assert same.tests[0].metrics["hallucination_rate"].reviewed
    first, second = (rows_of(reported_tests(each)[0], "#000000")[0] for each in (same, other))
    assert first.beneath == "T1: 20 of 80 clauses, in 20 of 20 runs"
    assert second.beneath.endswith(f"; tables {second.metric.total:.1%}")


def test_questions_are_ranked_by_the_worst_of_their_criteria():
    [test] = reported_tests(audit_of(["ss"], ["sssu"], ["ss"], ["sc"], ["sssc", "sssu"]))
    assert [name for name, _ in breakdown_table(test, test.result.by_question, 3).rows] == ["Q4", "Q2", "Q5"]


def test_the_judges_recall_is_given_as_counted_and_as_weighted(tmp_path):
    trial = audit_of(["s"], ["uuus"])
    scores = everything(trial)
    labels = [label(score, "unsupported" if score is scores[0] else score.verdict, "sample") for score in scores]
    assert (
        "people confirm 3 of 3, or 100.0% (precision). "
        "Of the faults that people see, it reports 3 of 4, or 75.0% (weighted recall: 42.9%)."
    ) in words_of(with_labels(trial, labels), tmp_path)


@pytest.mark.parametrize(
    ("other", "told"),
    [
        ({"evaluator": "stability", "questions": ["Q1"]}, ["closed questions", "Q1"]),
        ({"evaluator": "stability"}, ["Closed answers", "Stability of closed answers"]),
    ],
)
def test_the_summary_tells_two_rows_of_one_title_apart(other, told, tmp_path):
    criteria, asked = {"criteria": {"unwarranted_refusal_rate": "<= 0.1"}}, item()
    trial = examined([{"evaluator": "confusion_matrix"} | criteria, other | criteria], [asked], replies(asked, "No"))
    summary = words_of(trial, tmp_path).partition("Main limitations")[0]
    assert re.findall(r"Unwarranted refusal rate , (.*?) T\d:", summary) == told
