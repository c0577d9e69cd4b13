"""What the report says went wrong, and under which finding."""

import re

import pytest

from assure.core.history import FindingNote
from assure.core.responses import Evidence
from assure.core.scores import KeyDoubt, OtherRun, Score
from assure.report.failures import reported_tests
from assure.report.findings.quotations import account_of
from assure.report.findings.themes import observed_in, theme_of
from assure.report.key_doubts import doubted_items
from assure.report.workbook import render_workbook
from assure.results.metrics import compute_metrics
from assure.stats.sampling import reviewable_scores
from tests.evaluators.building import item, replies, results
from tests.report.audits import label, sheets_of, with_labels
from tests.report.exhibits import audit_of, exhibits_in, fault, html_of, reviewed, words_of
from tests.report.test_findings import CONTRADICTED, MISSED, WRONG, WRONG_YEAR, audit, by_name, notices

CLAIM, SOURCE = "The fleet has 45 vessels.", "The fleet has 41 vessels."
POINT_MISSED = {"key_point": {"label": "missed"}}


def relabel(audited, unit, verdict):
    score = next(each for each in reviewable_scores(audited.data()).values() if each.key.unit == unit)
    return with_labels(audited, [label(score, verdict, "override")])


def example(audited, name):
    return by_name(audited)[name].quotations(1)[0].words


def closed(texts, scores, tests=("confusion_matrix",), **fields):
    """One item. `scores` gives each score's run, unit, label and other fields."""
    asked = item(**fields)
    said = replies(asked, *texts)
    for reply in said:
        reply.refusal = reply.text.startswith("I cannot")
    evaluators = {"answer": "confusion_matrix", "clause": "faithfulness"}
    scored = [
        Score.of(said[run - 1], unit, verdict, evaluator=evaluators.get(unit, "correctness"), **more)
        for run, unit, verdict, more in scores
    ]
    planned = [{"evaluator": name, "types": [asked.type]} for name in tests]
    return compute_metrics(results(planned, [asked], said, scores=scored))


def test_a_statement_that_a_reviewer_faulted_without_a_note_stands_beside_the_source_or_the_experts(tmp_path):
    found = f"It said: “{CLAIM}” The reviewer, Reviewer 1, found it contradicted."
    near = reviewed(audit_of(fault(CLAIM, SOURCE, label="supported")), 1, "contradicted")
    assert example(near, "contradicted statement") == (
        f"{found} The nearest passage (Harbour.pdf, page 1) says: “{SOURCE}”"
    )
    far = audit_of(fault(CLAIM, "The board met twice.", label="supported"))
    far.items[0].reasoning = "It has **41** ships."
    far = reviewed(far, 1, "contradicted")
    [row], html = sheets_of(render_workbook(far))["Failures"], html_of(far, tmp_path)
    assert row["What went wrong"] == f"{found} The experts’ answer: “It has 41 ships.”"
    assert row["What went wrong"] in words_of(html)
    assert "The answer key It has 41 ships." in words_of(exhibits_in(html)[0])
    assert "Set by" not in html


def test_a_reply_that_a_reviewer_called_wrong_is_quoted_with_the_experts_answer():
    assert example(relabel(audit(), "verdict", "wrong"), "wrong answer") == (
        "It said: “Alder emitted 4,100 tonnes of carbon in 2024.” The experts’ answer: “So.” "
        "The reviewer, Reviewer 1, found it wrong."
    )


@pytest.mark.parametrize(("note", "run"), [("", 2), ("See page 3.", 1)])
def test_an_example_with_evidence_or_a_note_comes_before_a_bare_label(note, run):
    both = audit_of(fault(CLAIM, SOURCE, label="supported"), fault(CLAIM, SOURCE, reason="It has 41."))
    both = reviewed(reviewed(both, 1, "contradicted", note), 2, "contradicted")
    assert by_name(both)["contradicted statement"].example.run.run == run


def test_an_incomplete_reply_that_is_called_wrong_is_one_finding_and_the_judge_is_not_said_to_have_missed_it(tmp_path):
    assert list(by_name(audit(Q1=WRONG | MISSED | POINT_MISSED))) == ["omitted"]
    audited = relabel(audit(Q1=MISSED | POINT_MISSED), "verdict", "wrong")
    assert {name: len(each.failures) for name, each in by_name(audited).items()} == {"omitted": 3}
    exhibit = words_of(exhibits_in(html_of(audited, tmp_path))[0])
    assert exhibit.endswith("Confirmed by Reviewer 1, who corrected the automatic verdict.")


def test_a_reviewers_verdict_on_a_reply_goes_with_its_faulty_statement():
    assert list(by_name(relabel(audit(Q1=CONTRADICTED), "verdict", "wrong"))) == ["contradicted statement"]


@pytest.mark.parametrize(("between", "more"), [("", set()), ("It sold them all. ", {"wrong answer"})])
def test_a_wrong_no_is_one_fault_with_the_statement_that_explains_it(between, more):
    text = f"**No.** {between}{CLAIM}"
    place = {"start": text.index(CLAIM), "end": len(text)}
    scores = [(1, "answer", "wrong", {"answer": "No", "answer_id": "No"}), (1, "clause", "contradicted", place)]
    audited = closed([text], scores, ("confusion_matrix", "faithfulness"), type="binary", answers=["Yes"])
    assert set(by_name(audited)) == {"contradicted statement", *more}


def test_a_key_in_doubt_is_marked_beside_a_refusal_and_every_held_answer_is_listed(tmp_path):
    doubt = KeyDoubt(answer="41", evidence=[Evidence(document="Harbour", quote=SOURCE)])
    given = {"answer": "41", "answer_id": "41"}
    scores = [(1, "answer", "wrong", given | {"key_doubt": doubt}), (2, "answer", "wrong", given)]
    audited = closed(
        ["41", "41", "I cannot **say**."], [*scores, (3, "answer", "wrong", {})], type="number", answers=["45"]
    )
    marked = "The answer key for this question is in doubt."
    assert example(audited, "declined to answer") == f"It declined: “I cannot say.” The answer key has 45. {marked}"
    [exhibit] = exhibits_in(html_of(audited, tmp_path))
    assert f"The answer key 45 {marked}" in words_of(exhibit)
    [doubted] = doubted_items(audited, reported_tests(audited))
    assert doubted.replies_said == "41 (runs 1 and 2)"
    assert doubted.standing == "In doubt. 2 failures held, in runs 1 and 2."
    audited.items[0].key_confirmed_by = "The expert"
    assert marked not in html_of(audited, tmp_path)


def test_a_refusal_is_quoted_beside_the_points_that_it_misses():
    scores = [(1, "key_point", "missed", {"part": SOURCE})]
    audited = closed(["I cannot say."], scores, ["correctness"], type="reasoning", reasoning=SOURCE)
    assert example(audited, "declined to answer") == f"It declined: “I cannot say.” Missed key point: “{SOURCE}”"


def test_an_answer_to_an_unanswerable_question_is_told_in_a_sentence():
    audited = closed(["$65"], [(1, "answer", "wrong", {"answer": "$65"})], type="number", answers=[], unanswerable=True)
    [traced] = by_name(audited)["wrong answer"].traced
    assert account_of(traced) == "It answered $65, where the answer key says that the document gives no answer."


def test_quotations_are_printed_without_markdown_and_a_row_with_its_heading(tmp_path):
    row, other, point = "| Fleet | **41** |", "- The fleet has **45** vessels.", "It has **41** vessels."
    pair = {"value": 1, "paired_with": OtherRun(run=1), "reason": f"Run 1 says “{row}” Run 2 says “{other}”"}
    scores = [
        (1, "key_point", "stated", {"part": point}),
        (2, "key_point", "stated", {"part": "Yes."}),
        (2, "key_point", "contradicted", {"part": point, "quotes": [other]}),
        (1, "verdict", "right", {}),
        (2, "verdict", "wrong", {"reason": f"It says: “{other}”"}),
        (2, "correctness.contradicting_runs", None, pair),
    ]
    texts = [f"### Size\n\n| What | Vessels |\n|---|---|\n{row}", other]
    asked = {"question": "Has it a **fleet**?", "reasoning": f"Yes. {point}", "key_points_split": True}
    audited = closed(texts, scores, ["correctness"], type="reasoning", **asked)
    html, sheets = html_of(audited, tmp_path), sheets_of(render_workbook(audited))
    listed = str([sheets[name] for name in ("Findings", "Failures", "Remarks")])
    for words in (words_of(html), listed):
        assert "Run 1 says “Fleet: 41 (Vessels)” Run 2 says “The fleet has 45 vessels.”" in words
        assert not re.findall(r"\*|#|\|", words)
    assert "The experts’ answer Yes. Contradicted: It has 41 vessels." in words_of(html)
    assert "The marked words disagree." in html
    assert "<li>Yes." not in html


def test_a_finer_cause_is_not_given_as_the_whole_count_while_other_figures_have_none():
    found = by_name(audit(Q1=WRONG_YEAR, Q2=CONTRADICTED, Q3=MISSED))
    assert found["wrong year"].extent == "at least 1 of 8 replies, on 1 of 4 questions"
    assert (
        found["wrong year"].unexplained
        == "There may be more: the cause is not known in 1 other reply, under Finding 2."
    )
    assert found["contradicted statement"].extent == "1 of 8 replies, on 1 of 4 questions"
    words = audit_of(fault(CLAIM, cause="wrong year"), fault("The fleet was sold in 2024."))
    assert by_name(words)["wrong year"].extent.startswith("1 of 2 replies")


def test_merged_findings_are_described_in_one_sentence():
    assert observed_in([theme_of("wrong year"), theme_of("wrong subject")]) == (
        "Replies gave a figure that the source has, but for another period, or for something else."
    )
    assert observed_in([theme_of("invented figure"), theme_of("declined to answer")]) == (
        "Replies gave a figure that was not found in the source, or declined to answer a question that has an answer."
    )


@pytest.mark.parametrize("question", [None, "Q1"])
def test_notes_on_failures_that_wait_for_the_experts_are_said_to_be_held(tmp_path, question):
    doubt = KeyDoubt(answer="41", evidence=[Evidence(document="Harbour", quote=SOURCE)])
    audited = closed(
        ["41"], [(1, "answer", "wrong", {"answer": "41", "key_doubt": doubt})], type="number", answers=["45"]
    )
    audited.notes.findings = [FindingNote(cause="wrong answer", question_id=question, owner="Head of data")]
    assert notices(audited, tmp_path) == []
    assert "notes on 1 finding whose failures are held" in html_of(audited, tmp_path)
    [row] = sheets_of(render_workbook(audited))["Findings"]
    assert (row["Standing"], row["Owner"]) == ("held", "Head of data")
