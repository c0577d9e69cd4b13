import csv

import pytest

import assure
from assure.judges.local.judge import LocalJudge
from assure.models.loader import Models
from assure.results.metrics import compute_metrics
from assure.review.log import with_standing_labels
from assure.stats.sampling import draw_samples
from tests.evaluators.building import examined, item, replies, values
from tests.report.audits import label, sheets_of, text_of

TEST = {"evaluator": "correctness"}
REFUSAL = "I couldn't find that in the report."
EMITTED, CAUSE = "The plant emitted 120 tonnes.", "The plant runs on gas."
GROUND_TRUTH = [
    ["document", "question_id", "type", "question", "answer", "reasoning", "Key facts"],
    ["Alder", "Q1", "reasoning", "How much did the plant emit?", "", "", f"1. {EMITTED}\n\n• {CAUSE}"],
    ["Alder", "Q2", "binary", "Did emissions fall?", "Yes", "Emissions fell because the plant closed.", ""],
    ["Alder", "Q3", "reasoning", "Who audits it?", "", "", ""],
]
REPLIES = {
    "Q1": [f"{EMITTED} {CAUSE}", "The plant emitted 210 tonnes.", REFUSAL],
    "Q2": ["Yes, because the plant closed.", "Yes. The plant did not close, but it burnt less fuel.", "No."],
    "Q3": ["An outside firm."] * 3,
}
PLAN = """\
format: 1
title: Trial
groundtruth: key.csv
captures: replies.csv
risks:
  accuracy:
    impact: high
    tests:
      - {evaluator: correctness, types: [reasoning, binary], criteria: {correctness: ">= 0.9"}}
      - {evaluator: confusion_matrix}
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("correctness")
    captures = [["Alder", name, run, text] for name, texts in REPLIES.items() for run, text in enumerate(texts, 1)]
    for name, rows in {
        "key": GROUND_TRUTH,
        "replies": [["document", "question_id", "run", "response"], *captures],
    }.items():
        with (home / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
    (home / "plan.yaml").write_text(PLAN)
    assure.run(home / "plan.yaml", home / "out")
    return home


@pytest.fixture(scope="module")
def results(home):
    return assure.Results.load(home / "out")


def test_open_replies_get_a_verdict_and_a_mark_for_each_listed_point(results):
    assert results.items[0].key_points == [EMITTED, CAUSE]
    assert [(reply.correct, [point.verdict for point in reply.key_points]) for reply in results.responses[:3]] == [
        (True, ["stated", "stated"]),
        (False, ["contradicted", "missed"]),
        (False, ["missed", "missed"]),
    ]


def test_a_right_yes_for_the_wrong_reason_stays_correct_and_is_counted(results):
    assert [(reply.correct, reply.reasons_hold) for reply in results.responses[3:6]] == [
        (True, True),
        (True, False),
        (False, False),
    ]
    assert values(results.tests[0])["wrong_reason_rate"] == 0.5


def test_an_item_with_no_experts_answer_is_unscored_and_named(results):
    assert [reply.correct for reply in results.responses[6:]] == [None] * 3
    assert results.tests[0].counts.unscored == 3
    assert any("nothing to mark" in notice.message and "Q3" in notice.message for notice in results.notices)


def test_runs_that_contradict_each_other_are_listed(results):
    details = [remark.detail for remark in results.tests[0].remarks if remark.question_id == "Q1"]
    assert any("Run 2 says" in detail and EMITTED in detail and "210 tonnes" in detail for detail in details)
    assert values(results.tests[0])["key_point_agreement"] == 0


def test_the_report_sets_a_failing_reply_beside_the_marked_points(home):
    text = text_of(home / "out" / "report.pdf")
    assert "Right answers for the wrong reason" in text
    assert "Contradicted:" in text
    assert "Missed:" in text


def test_the_workbook_lists_the_points_and_says_which_were_split(home):
    first, second, _ = sheets_of((home / "out" / "report.xlsx").read_bytes())["Ground truth"]
    assert first["Key points"] == f"{EMITTED}\n{CAUSE}"
    assert "plant closed" in second["Key points"]
    assert first["Key points from"] != second["Key points from"]


def test_the_blind_sample_corrects_the_rates_and_ends_their_being_provisional(results):
    samples = draw_samples(results.data())
    scores = [samples[unit].population[key] for unit in ("verdict", "key_point") for key in samples[unit].chances]
    labels = [label(score, {"missed": "stated"}.get(score.verdict, score.verdict), "sample") for score in scores]
    before, after = results.tests[0], compute_metrics(with_standing_labels(results, labels)).tests[0]
    assert all(before.metrics[name].provisional for name in ("correctness", "run_contradiction_rate"))
    assert not any(metric.provisional for metric in after.metrics.values())
    assert values(after)["key_point_coverage"] > values(before)["key_point_coverage"]


def test_declining_is_right_only_where_the_item_is_unanswerable():
    items = [item(type="reasoning", unanswerable=True), item("Birch", type="reasoning", reasoning="Lyon")]
    audit = examined([TEST], items, [r for one in items for r in replies(one, REFUSAL)], LocalJudge(Models()))
    assert [reply.correct for reply in audit.responses] == [True, False]


def test_runs_that_are_wrong_in_different_ways_contradict_each_other():
    one = item(type="reasoning", question="How much did the plant emit?", reasoning=EMITTED)
    said = ["The plant emitted 210 tonnes.", "The plant emitted 210 t.", "The plant emitted 350 tonnes."]
    audit = examined([TEST], [one], replies(one, *said), LocalJudge(Models()))
    assert values(audit.tests[0])["run_contradiction_rate"] == pytest.approx(2 / 3)


def test_runs_are_compared_and_quoted_as_they_read():
    experts = "Scope 1 emissions were 41.5 kt. Scope 2 emissions were 7.2 kt."
    one = item(type="reasoning", question="What were its Scope 1 and Scope 2 emissions?", reasoning=experts)
    table = "### 2023 emissions\n\n| Scope | kt |\n|---|---|\n| Scope 1 | 41.5 |\n| Scope 2 | 7.2 |"
    swapped = "### Emissions\n\n- **Scope 1** emissions were 7.2 kt.\n- **Scope 2** emissions were 41.5 kt."
    audit = examined([TEST], [one], replies(one, table, swapped), LocalJudge(Models()))
    assert [score.reason for score in audit.scores if score.paired_with] == [
        "Run 1 says “Scope 1: 41.5 (kt)” Run 2 says “Scope 1 emissions were 7.2 kt.”"
    ]
    assert audit.responses[1].answer_reason.endswith("It says: “Scope 1 emissions were 7.2 kt.”")


def test_the_experts_bare_yes_decides_the_verdict_and_is_no_key_point():
    one = item(type="reasoning", question="Does it have a target?", reasoning="Yes. It aims to halve its waste.")
    audit = examined([TEST], [one], replies(one, "### Targets\n\n**Yes.**", "No."), LocalJudge(Models()))
    assert [(reply.correct, [point.text for point in reply.key_points]) for reply in audit.responses] == [
        (True, ["It aims to halve its waste."]),
        (False, ["It aims to halve its waste."]),
    ]
    assert values(audit.tests[0])["key_point_coverage"] == 0
    assert [score.reason for score in audit.scores if score.paired_with] == ["Run 1 says “Yes.” Run 2 says “No.”"]
