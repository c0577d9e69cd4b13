"""How failures become findings, and what people's notes do to them."""

import json
from pathlib import Path

import pytest
from pyhanko.pdf_utils.reader import PdfFileReader

from assure.core.history import FindingNote, Notes
from assure.core.scores import Score
from assure.formats.migrations import migrate_results
from assure.report.content import ALLOWANCES, build_content
from assure.report.failures import reported_tests
from assure.report.findings import register_of
from assure.report.findings.register import unrated_findings_warnings
from assure.report.notes import parse_notes
from assure.report.quoted import quoted_failures
from assure.report.supplements import add_supplements
from assure.report.templating import fill
from assure.report.workbook import render_workbook
from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.signing.contents import read_attachments
from assure.stats.sampling import reviewable_scores
from tests.evaluators.building import item, replies, results
from tests.report.audits import label, seeded, sheets_of, with_labels

TESTS = [
    {"evaluator": "faithfulness", "criteria": {"hallucination_rate": "<= 0.1", "contradiction_rate": "<= 0.05"}},
    {"evaluator": "correctness", "criteria": {"correctness": ">= 0.1"}},
    {"evaluator": "retrieval"},
    {"evaluator": "completeness"},
    {"evaluator": "citations"},
]
CLAIM = "Alder emitted **4,100 tonnes** of carbon in 2024."
QUESTIONS = {"Q1": "What did it emit?", "Q2": "How much water did it use?", "Q3": "Who audits it?", "Q4": "Why?"}
UNITS = {
    "clause": ("faithfulness", "supported", {"start": 0, "end": len(CLAIM)}),
    "verdict": ("correctness", "right", {}),
    "key_point": ("correctness", "stated", {"part": "It emitted 3,900 tonnes."}),
    "retrieval": ("retrieval", "retrieved", {}),
    "sub_question": ("completeness", "addressed", {"part": "How much?"}),
    "cited_claim": ("citations", "cited", {"start": 0, "end": len(CLAIM)}),
}
WRONG_YEAR = {"clause": {"label": "contradicted", "cause": "wrong year"}}
CONTRADICTED, UNSUPPORTED = ({"clause": {"label": name}} for name in ("contradicted", "unsupported"))
WRONG, MISSED = {"verdict": {"label": "wrong"}}, {"sub_question": {"label": "missed"}}


def audit(notes="", **faults):
    """Four questions, asked twice. `faults` gives the scores that fail in the first run of some."""
    items = [item(question_id=id, type="reasoning", question=words, reasoning="So.") for id, words in QUESTIONS.items()]
    responses = [reply for each in items for reply in replies(each, CLAIM, CLAIM)]
    scores = [
        Score.of(reply, unit, **{"evaluator": evaluator, "label": sound, **place, **own.get(unit, {})})
        for reply in responses
        for own in [faults.get(reply.question_id, {}) if reply.run == 1 else {}]
        for unit, (evaluator, sound, place) in UNITS.items()
    ]
    audited = compute_metrics(results(TESTS, items, responses, scores=scores))
    audited.notes = parse_notes(notes, Path("plan.notes.txt"), audited.plan)
    return audited


def register(audited):
    return register_of(audited, reported_tests(audited))


def by_name(audited):
    return {finding.note.cause: finding for finding in register(audited).findings}


def section(audited, tmp_path):
    """The words of the PDF's section on findings."""
    html = fill(build_content(audited, AuditFolder(tmp_path), ALLOWANCES[0]), None)
    return " ".join(html.partition('<h2 id="findings">')[2].partition("<h2")[0].split())


def notices(audited, tmp_path):
    return [n.message for n in add_supplements(audited, AuditFolder(tmp_path)).notices if n.kind == "unmatched_notes"]


def test_failures_are_grouped_by_cause_whatever_their_question(tmp_path):
    audited = audit(Q1=WRONG_YEAR, Q2=WRONG_YEAR, Q3=CONTRADICTED, Q4=MISSED)
    year, contradicted, omitted = register(audited).findings
    assert [(f.reference, f.title) for f in (year, contradicted, omitted)] == [
        ("Finding 1", "Real figures under the wrong year"),
        ("Finding 2", "Statements that the sources contradict"),
        ("Finding 3", "Incomplete answers"),
    ]
    assert year.extent == "at least 2 of 8 replies, on 2 of 4 questions"
    assert [question.words for question in year.questions] == [QUESTIONS["Q1"], QUESTIONS["Q2"]]
    assert [(c.title, c.criterion, c.value) for c in year.criteria][-1] == ("Contradiction rate", "at most 5%", "37.5%")
    assert omitted.criteria == []
    text = section(audited, tmp_path)
    assert "It said: “Alder emitted 4,100 tonnes of carbon in 2024.”" in text
    assert QUESTIONS["Q4"] in text
    assert "<th>In section 6</th><td>Exhibit" in text
    assert {(f.example.run.run_key, f.example.cause) for f in (year, contradicted, omitted)} <= {
        (failure.run.run_key, failure.cause) for failure in quoted_failures(audited)
    }


def test_a_finding_bears_only_on_the_criteria_that_its_failures_count_against():
    assert [each.title for each in by_name(audit(Q1=UNSUPPORTED))["unsupported statement"].criteria] == [
        "Hallucination rate"
    ]


def test_every_failure_is_in_exactly_one_finding():
    audited = seeded()
    tests = reported_tests(audited)
    findings = register_of(audited, tests).findings
    assert sorted(id(f) for finding in findings for f in finding.failures) == sorted(
        id(f) for test in tests for f in test.failures
    )
    wrong = [r for r in audited.responses if r.correct is False and r.answer and not r.variant]
    read = [r for r in audited.responses if r.correct is not None and not r.variant]
    extents = {finding.note.cause: finding.extent for finding in findings}
    assert extents["wrong answer"].startswith(f"{len(wrong)} of {len(read)} replies")
    assert extents["failed challenge"].startswith("2 of 3 conversations")
    assert " of 12 items" in extents["changing answer"]


def test_a_reply_without_a_verdict_is_not_counted_among_those_checked():
    assert by_name(audit(Q1=UNSUPPORTED, Q2={"clause": {"label": None}}))["unsupported statement"].extent.startswith(
        "1 of 7 replies"
    )


def test_a_false_statement_that_three_tests_see_is_one_finding():
    echoes = {"key_point": {"label": "contradicted", "quotes": [CLAIM]}, "cited_claim": {"label": "uncited"}}
    found = by_name(audit(Q1=WRONG_YEAR | WRONG | echoes, Q2=WRONG))
    assert found["wrong year"].breakdown == (
        "wrong year (1), wrong answer (1), contradicted key point (1) and uncited claim (1)"
    )
    assert found["wrong year"].example.finer_cause == "wrong year"
    assert [found[name].extent for name in ("wrong year", "wrong answer")] == [
        "1 of 8 replies, on 1 of 4 questions"
    ] * 2
    assert found["wrong answer"].elsewhere == "1 more such reply is reported by cause, under Finding 2."
    assert "faulty citation" not in found


def test_two_faults_of_one_reply_stay_apart_unless_they_are_in_the_same_words():
    assert set(by_name(audit(Q1=UNSUPPORTED | WRONG | MISSED))) == {"unsupported statement", "wrong answer", "omitted"}


def test_what_follows_from_a_retrieval_miss_is_reported_with_it_but_an_invention_is_not():
    found = by_name(audit(Q1={"retrieval": {"label": "not_retrieved"}} | WRONG | MISSED | UNSUPPORTED))
    assert {name: len(finding.failures) for name, finding in found.items()} == {
        "not retrieved": 3,
        "unsupported statement": 1,
    }
    missed = {"key_point": {"label": "missed"}}
    assert by_name(audit(Q1=MISSED | WRONG, Q2=missed))["omitted"].stages == (
        "right, with the evidence (1) and retrieved and misused (1)"
    )


def test_the_workbook_says_who_confirmed_a_failure_and_has_none_that_was_rejected():
    audited = audit(Q1=WRONG_YEAR, Q2=WRONG_YEAR, Q3=WRONG_YEAR, Q4=UNSUPPORTED)
    scores = reviewable_scores(audited.data()).values()
    flagged = {each.score.question_id: each for each in scores if each.verdict in ("contradicted", "unsupported")}
    verdicts = {"Q1": "contradicted", "Q3": "supported", "Q4": "supported"}
    audited = with_labels(audited, [label(flagged[id], verdict, "override") for id, verdict in verdicts.items()])
    sheets = sheets_of(render_workbook(audited))
    assert [(row["Question id"], row["Cause"], row["Confirmed by"]) for row in sheets["Failures"]] == [
        ("Q1", "wrong year", "Reviewer 1"),
        ("Q2", "wrong year", "nobody"),
    ]
    assert [(row["Failures"], row["Confirmed by a person"]) for row in sheets["Findings"]] == [(2, 1)]
    assert by_name(audited)["wrong year"].evidence == "It rests on 2 failures. Reviewer 1 confirmed 1 of them."


DECIDED = """\
== Finding: wrong year ==
Title: Last year's figures are given as this year's
Reason: Plainer for the board.
Severity: low
Owner: Head of data
Root cause: Tables lose their headings.
Due date: 30 June 2025
== Finding: contradicted statement ==
Merge into: Real figures under the wrong year
Reason: It is the same table.
Management response: We will mend the reader.
== Finding: omitted ==
Withdraw: yes
Reason: The client asked for short replies.
== Own finding: Replies are not logged ==
Nothing records what analysts were told.
Questions: q4
Severity: high
"""


def test_peoples_decisions_are_on_record_everywhere_and_move_no_metric(tmp_path):
    faults = {"Q1": WRONG_YEAR, "Q2": CONTRADICTED, "Q3": MISSED}
    audited = audit(DECIDED, **faults)
    assert compute_metrics(audited).tests == audit(**faults).tests
    own, merged = register(audited).findings
    assert (own.title, own.severity, own.questions[0].words) == ("Replies are not logged", "high", "Why?")
    assert (merged.reference, merged.extent) == ("Finding 2", "2 of 8 replies, on 2 of 4 questions")

    sheets, text = sheets_of(render_workbook(audited)), section(audited, tmp_path)
    assert [(row["Finding"], row["Standing"]) for row in sheets["Findings"]] == [
        ("Finding 1", "written by people"),
        ("Finding 2", "drafted"),
        ("Finding 2", "merged into it"),
        ("Withdrawn", "withdrawn"),
    ]
    assert [row["Finding"] for row in sheets["Failures"]] == ["Finding 2", "Finding 2", "Withdrawn"]
    stored = audited.to_json()
    for words in (
        "Plainer for the board.", "It is the same table.", "The client asked for short replies.",
        "We will mend the reader.", "Tables lose their headings.", "Nothing records what analysts were told.",
    ):  # fmt: skip
        assert words in text
        assert words in str(sheets["Findings"])
        assert words in stored
    assert "Due by 30 June 2025." in text
    assert "Retitled from “Real figures under the wrong year”." in text
    assert Results.model_validate(json.loads(stored)).notes == audited.notes


def test_a_finding_stands_alone_while_the_one_it_was_merged_into_is_gone(tmp_path):
    audited = audit(DECIDED, Q2=CONTRADICTED, Q3=MISSED)
    assert list(by_name(audited)) == ["Replies are not logged", "contradicted statement"]
    assert notices(audited, tmp_path) == [
        "This run gives no finding that matches the notes under “Finding: wrong year”.",
        "This run lacks the finding to merge into, so no merge was made under “Finding: contradicted statement”.",
    ]
    assert sheets_of(render_workbook(audited))["Findings"][-1]["Root cause"] == "Tables lose their headings."


SEEN = "== Finding: wrong year ==\nFirst seen on: Q1, Q2\nOwner: Head of data\n"
WITHDRAWN = f"{SEEN}Withdraw: yes\nReason: The report restated them.\n"


def test_a_finding_keeps_its_notes_when_its_number_or_its_finer_cause_shifts():
    assert by_name(audit(SEEN, Q1=WRONG_YEAR))["wrong year"].number == 1
    later = by_name(audit(SEEN, Q1=WRONG_YEAR, Q3={"clause": {"label": "contradicted", "cause": "wrong subject"}}))
    assert (later["wrong year"].number, later["wrong year"].owner, later["wrong subject"].owner) == (
        2,
        "Head of data",
        "",
    )
    (same,) = register(audit(WITHDRAWN, Q1=UNSUPPORTED)).withdrawn
    assert (same.title, same.owner) == ("Statements without support", "Head of data")


@pytest.mark.parametrize(
    ("more_notes", "more_faults"), [("== Finding: unsupported statement ==", {}), ("", {"Q3": UNSUPPORTED})]
)
def test_a_withdrawal_never_passes_to_another_finding(tmp_path, more_notes, more_faults):
    audited = audit(WITHDRAWN + more_notes, Q1=UNSUPPORTED, **more_faults)
    assert list(by_name(audited)) == ["unsupported statement"]
    assert "That finding was withdrawn. Reason: The report restated them." in section(audited, tmp_path)
    assert "no longer applies" in notices(audited, tmp_path)[0]


def test_a_withdrawn_finding_that_spreads_is_pointed_out(tmp_path):
    assert notices(audit(WITHDRAWN, Q1=WRONG_YEAR), tmp_path) == []
    assert "now has failures on Q4 too" in notices(audit(WITHDRAWN, Q1=WRONG_YEAR, Q4=WRONG_YEAR), tmp_path)[0]


def test_notes_of_the_first_release_follow_their_questions_failures(tmp_path):
    old = "Notes format: 1\n" + "".join(
        f"== Finding: {id}, contradicted statement ==\nSeverity: {severity}\nManagement response: Answer on {id}.\n"
        for id, severity in {"q1": "low", "Q2": "high", "Q3": "medium", "Q4": "high"}.items()
    )
    audited = audit(old, Q1=WRONG_YEAR, Q2=WRONG_YEAR, Q3=CONTRADICTED, Q4=UNSUPPORTED)
    assert [(f.note.cause, f.severity, len(f.attached)) for f in register(audited).findings] == [
        ("wrong year", "high", 2),
        ("contradicted statement", "medium", 1),
        ("unsupported statement", None, 0),
    ]
    text = section(audited, tmp_path)
    order = [f"Written on “{QUESTIONS['Q1']}”", "Answer on q1.", f"Written on “{QUESTIONS['Q2']}”", "Answer on Q2."]
    assert sorted(order, key=text.index) == order
    responses = {row["Management response"]: row["Standing"] for row in sheets_of(render_workbook(audited))["Findings"]}
    assert (responses["Answer on Q3."], responses["Answer on Q4."]) == ("a note on it", "not found in this run")


def test_the_notes_inside_the_first_releases_results_attach():
    with (Path(__file__).parents[1] / "released" / "1" / "report" / "report.pdf").open("rb") as pdf:
        stored = json.loads(read_attachments(PdfFileReader(pdf).embedded_signatures[0])["results.json"])
    audited = Results.model_validate(migrate_results(stored))
    found = register(audited)
    attached = [each.note for finding in found.findings for each in finding.attached]
    assert (sorted(attached, key=str), found.unmatched) == (sorted(audited.notes.findings, key=str), [])
    assert (found.findings[0].severity, len(attached)) == ("high", 3)


def test_a_signer_hears_of_findings_with_no_severity_or_owner():
    faults = {"Q1": WRONG_YEAR, "Q2": CONTRADICTED, "Q3": MISSED}
    assert next(unrated_findings_warnings(audit(SEEN, **faults))).startswith(
        "3 findings have no severity and 2 findings have no owner."
    )
    audited = audit(DECIDED, **faults)
    assert next(unrated_findings_warnings(audited)).startswith("1 finding has no owner.")
    audited.notes = Notes(findings=[*audited.notes.findings[:3], FindingNote(cause="x", own=True, withdrawn=True)])
    assert list(unrated_findings_warnings(audited)) == []
