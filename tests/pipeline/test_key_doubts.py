"""A wrong answer key, from the run to the signer. The plan marks numbers only, so no model is loaded."""

import csv

import pytest

from assure.core.scores import Score
from assure.pipeline.running import run
from assure.report.failures import reported_tests
from assure.report.findings import register_of
from assure.report.key_doubts import doubted_items, key_doubt_warnings
from assure.report.quoted import quoted_failures
from assure.report.workbook import render_workbook
from assure.results.model import Results
from assure.signing.recomputation import check_metrics
from assure.stats.sampling import reviewable_scores
from tests.evaluators.building import planned
from tests.report.audits import PLAN, label, sheets_of, text_of, with_labels

REPORT = """\
# Quillmere Mills (fictional): report 2024

| Indicator | 2024 | 2023 |
|---|---|---|
| Scope 1 emissions (tCO2e) | 18,450 | 20,500 |
| Scope 2 emissions (tCO2e) | 6,320 | 7,180 |

| € million | 2024 | 2023 |
|---|---|---|
| Revenue | 412.7 | 388.1 |
| Revenue in Asia | 95.2 | 81.6 |

Weavers receive 27 days of holiday. The trial period is 4 months. Tools are insured up to €900.

Until May 2021 the parking fee was €30. It has since been raised by €8.
"""
SCOPE_1 = "What were Quillmere's Scope 1 emissions in 2024, in tCO2e?"
REVENUE = "What was revenue in 2024, in € million?"
RIGHT_REPLY = "Scope 1 emissions were 18,450 tCO2e in 2024."
DECLINES = "The report does not say."


def write(home, *items, plan=f"documents: Quillmere.md\n{PLAN}", confirmed_by=""):
    """Each item is a question, its key and its replies."""
    home.mkdir(exist_ok=True)
    (home / "Quillmere.md").write_text(REPORT, encoding="utf-8")
    (home / "plan.yaml").write_text(plan, encoding="utf-8")
    key = [("document", "question_id", "type", "question", "answer", "Key confirmed by")]
    replies = [("document", "question_id", "run", "response")]
    for number, (question, answer, *texts) in enumerate(items, 1):
        key.append(("Quillmere", f"Q{number}", "number", question, answer, confirmed_by))
        replies += [("Quillmere", f"Q{number}", at, text) for at, text in enumerate(texts, 1)]
    for name, rows in (("groundtruth.csv", key), ("captures.csv", replies)):
        with (home / name).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
    return home / "plan.yaml"


def audit(home, *items, **options):
    return run(write(home, *items, **options), home / "out")


def doubted(results):
    return doubted_items(results, reported_tests(results))


def findings(results):
    return [finding.title for finding in register_of(results, reported_tests(results)).findings]


@pytest.mark.parametrize(
    ("question", "key", "reply", "gives"),
    [
        (SCOPE_1, "20,500", RIGHT_REPLY, "18,450 tCO2e"),
        (SCOPE_1, "6,320", "18,450", "18,450"),
        (REVENUE, "421.7", "€412.7 million", "€412.7 million"),
        (REVENUE, "95.2", "About €0.41 billion.", "€0.41 billion"),
        (REVENUE, "unanswerable", "€412.7 million", "€412.7 million"),
        (REVENUE, "unanswerable", DECLINES, "€412.7 million"),
        ("How many days of holiday do weavers receive?", "30", "27 days", "27 days"),
        ("How long is the trial period, in months?", "2", "4 months", "4 months"),
        ("Up to what amount are tools insured?", "unanswerable", "€900", "€900"),
    ],
)
def test_a_key_is_in_doubt_where_the_document_gives_another_answer(tmp_path, question, key, reply, gives):
    results = audit(tmp_path, (question, key, reply))
    [found] = doubted(results)
    assert (found.key, found.doubt.answer.removeprefix("About "), found.cell) == (key, gives, "groundtruth.csv, E2")
    assert (findings(results), results.models) == ([], [])


@pytest.mark.parametrize(
    ("question", "key", "reply", "cause"),
    [
        (SCOPE_1, "18,450", "They were 20,500 tCO2e.", "wrong year"),
        (SCOPE_1, "18,450", "6,320 tCO2e", "wrong subject"),
        (SCOPE_1, "18,450", "31,770 tCO2e", "invented figure"),
        (REVENUE, "412.7", "€412.7 billion", "wrong unit"),
        (REVENUE, "412.7", "Revenue in Asia was €95.2 million in 2024.", "wrong subject"),
        (SCOPE_1, "18,450", "24,770 tCO2e", "wrong answer"),
        ("What is the parking fee?", "€38", "€30", "wrong answer"),
        ("What were Scope 1 and 2 emissions together in 2024?", "24,770", RIGHT_REPLY, "wrong answer"),
        ("What were Scope 1 emissions in 2019?", "unanswerable", "20,500 tCO2e", "wrong answer"),
        ("What was revenue in Africa in 2024, in € million?", "unanswerable", "€412.7 million", "wrong answer"),
    ],
)
def test_a_wrong_reply_casts_no_doubt_and_gets_its_cause_if_that_is_sure(tmp_path, question, key, reply, cause):
    results = audit(tmp_path, (question, key, reply))
    [test] = reported_tests(results)
    assert (doubted(results), [failure.finer_cause for failure in test.failures]) == ([], [cause])


@pytest.mark.pdf
def test_the_doubt_is_listed_everywhere_and_its_failures_are_held(tmp_path, command):
    plan = write(tmp_path, (SCOPE_1, "20,500", RIGHT_REPLY, RIGHT_REPLY), (REVENUE, "412.7", "412.7", "412.7"))
    status, printed = command("run", plan, "--out", tmp_path / "out")
    results, pdf = Results.load(tmp_path / "out"), text_of(tmp_path / "out" / "report.pdf")
    row = "Scope 1 emissions (tCO2e): 2024: 18,450; 2023: 20,500"
    assert status == 0
    for text in (printed, pdf):
        assert all(words in text for words in ("Answer key in doubt", "groundtruth.csv, E2", "(runs 1 and 2)", row))
    assert "2 failures are held back from the findings" in pdf
    assert "These figures follow the answer key, which is in doubt on 1 item" in pdf
    assert "found no failure" not in pdf

    sheets = sheets_of((tmp_path / "out" / "report.xlsx").read_bytes())
    [listed] = sheets["Answer key in doubt"]
    assert (listed["The key"], listed["Source cell"], listed["Failures held"]) == ("20,500", "E2", 2)
    assert ([each["Run"] for each in sheets["Held failures"]], "Failures" in sheets) == ([1, 2], False)

    assert (results.tests[0].metrics["accuracy"].value, quoted_failures(results)) == (0.5, [])
    assert check_metrics(results.to_json().encode()).outcome == "passed"
    assert next(key_doubt_warnings(results)).startswith("The answer key is in doubt on 1 item")


def test_a_refusal_is_not_held(tmp_path):
    [test] = reported_tests(audit(tmp_path, (SCOPE_1, "20,500", RIGHT_REPLY, DECLINES)))
    assert ([each.run.run for each in test.held], [each.cause for each in test.failures]) == (
        [1],
        ["declined to answer"],
    )


def test_a_confirmed_key_makes_a_finding_and_stays_on_record(tmp_path):
    results = audit(tmp_path, (SCOPE_1, "20,500", RIGHT_REPLY), confirmed_by="The climate lead")
    [listed] = sheets_of(render_workbook(results))["Answer key in doubt"]
    assert (listed["Standing"], listed["Key confirmed by"]) == ("confirmed", "The climate lead")
    assert (findings(results), list(key_doubt_warnings(results))) == (["Wrong answers"], [])


def test_a_plan_without_documents_needs_none(tmp_path):
    results = audit(tmp_path, (SCOPE_1, "20,500", RIGHT_REPLY), plan=PLAN)
    assert (doubted(results), findings(results)) == ([], ["Wrong answers"])


def test_a_check_that_fails_is_said_and_costs_no_score(tmp_path, monkeypatch):
    monkeypatch.setattr("assure.evaluators.key_check.DocumentFigures", None)
    results = audit(tmp_path, (SCOPE_1, "20,500", RIGHT_REPLY))
    assert [notice.place for notice in results.notices if notice.kind == "key_unchecked"] == ["Quillmere"]
    assert findings(results) == ["Wrong answers"]


def overridden(results, score, verdict):
    return with_labels(results, [label(reviewable_scores(results.data())[score.key], verdict, "override")])


def test_a_doubt_falls_when_a_person_reads_another_answer(tmp_path):
    results = audit(tmp_path, (SCOPE_1, "20,500", RIGHT_REPLY))
    same, other = (overridden(results, results.scores[0], answer) for answer in ("18,450", "18,540"))
    assert (len(doubted(same)), findings(same)) == (1, [])
    assert (doubted(other), findings(other)) == ([], ["Wrong answers"])


def test_a_doubt_falls_when_a_person_finds_the_replys_words_unsupported(tmp_path):
    results = audit(tmp_path, (SCOPE_1, "20,500", RIGHT_REPLY))
    results.plan.risks["accuracy"].tests.append(planned({"evaluator": "faithfulness", "types": ["number"]}))
    clause = Score.of(results.responses[0], "clause", "supported", start=0, end=len(RIGHT_REPLY))
    results.scores.append(clause)
    assert len(doubted(overridden(results, clause, "supported"))) == 1
    assert doubted(overridden(results, clause, "contradicted")) == []
