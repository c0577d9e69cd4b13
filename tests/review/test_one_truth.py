"""Wherever a person has labelled something, that label stands: from the review to the PDF and the workbook."""

import re

import pytest

from assure.core.responses import Evidence
from assure.core.scores import Score
from assure.report.workbook import render_workbook
from tests.evaluators.building import item, replies, results
from tests.report.audits import sheets_of, text_of
from tests.review.reviewing import session_on
from tests.review.test_workbook_overrides import Book

pytestmark = pytest.mark.pdf

COMPANIES = ["Alder", "Birch", "Cedar"]
SOUND = "The board reviews climate risk twice a year."
MISSED = "Its insurer has withdrawn cover from two coastal plants."
FLAGGED = {
    ("Alder", 1): ("Scope 1 emissions were 48,200 tonnes in 2023.", "contradicted"),
    ("Alder", 3): ("The company has ordered six electric ferries.", "unsupported"),
    ("Birch", 2): ("Water use fell by 14% at the northern mill.", "contradicted"),
    ("Cedar", 1): ("Solar panels cover every depot that it owns.", "unsupported"),
}
BREAKDOWNS = ("By question", "By document", "By item")
RATES = ("Hallucination rate", "Contradiction rate", "Replies with a fault")
ACCUSING = ("contradicted", "unsupported")


@pytest.fixture
def audit(tmp_path):
    """Nine replies of two clauses. The judge flags four clauses, and passes the one that is `MISSED`."""
    items = [item(name, type="reasoning", question="How is climate risk managed?") for name in COMPANIES]
    responses, scores = [], []
    for reply in (reply for asked in items for reply in replies(asked, "", "", "")):
        passed = MISSED if (reply.document, reply.run) == ("Cedar", 3) else "A committee reports on it each quarter."
        clause, verdict = FLAGGED.get((reply.document, reply.run), (passed, "supported"))
        reply.text = f"{SOUND} {clause}"
        responses.append(reply)
        for words, label in ((SOUND, "supported"), (clause, verdict)):
            start, reason = reply.text.index(words), "The source says otherwise." * (label != "supported")
            source = Evidence(document=reply.document, file="report.pdf", page=4, quote="The directors oversee risk.")
            fields = {"start": start, "end": start + len(words), "reason": reason, "evidence": [source]}
            scores.append(Score.of(reply, "clause", label, evaluator="faithfulness", confidence=0.9, **fields))
    test = {"evaluator": "faithfulness", "criteria": {"hallucination_rate": "<= 0.05", "contradiction_rate": "<= 0.05"}}
    return session_on(results([test], items, responses, scores=scores), tmp_path)


def sampled(session, words):
    sample = session.worklist().sample.values()
    (score,) = (each for each in sample if each.response.text[each.key.start : each.key.end] == words)
    return score


def reported(session, command):
    status, printed = command("report", session.folder.path)
    assert status == 0, printed
    return text_of(session.folder.pdf), sheets_of(session.folder.workbook.read_bytes())


def accusing_cells(sheets):
    """Each cell that gives a fault as a verdict, other than as the judge's own before the review."""
    return [
        (name, heading)
        for name, rows in sheets.items()
        for row in rows
        for heading, value in row.items()
        if str(value).lower().removesuffix(" statement") in ACCUSING and "judge" not in str(heading).lower()
    ]


def test_with_every_flagged_clause_labelled_supported_no_accusation_is_left(audit, command):
    before = sheets_of(render_workbook(audit.folder.load()))
    assert (len(before["Failures"]), ("Clauses", "Verdict") in accusing_cells(before)) == (4, True)

    book = Book(audit)
    for clause, _ in FLAGGED.values():
        book.fill("Sample", sampled(audit, clause), "Supported")
    assert book.take().labels == 4
    text, sheets = reported(audit, command)

    assert [clause for clause, _ in FLAGGED.values() if clause in text] == []
    assert not re.search(r"Statements (that the sources contradict|without support)|The source says otherwise", text)
    assert accusing_cells(sheets) == []
    assert not sheets.keys() & {"Findings", "Failures"}
    assert "The tests found no failure" in text
    rates = [row[f"T1 {rate}"] for name in BREAKDOWNS for row in sheets[name] for rate in RATES]
    assert {*rates, *(row["Value"] for row in sheets["Summary"])} == {0}
    assert {row["Clauses: supported"] for row in sheets["Responses"]} == {2}


def test_a_fault_that_the_judge_missed_is_in_the_pdf_and_the_workbook(audit, command):
    audit.give(sampled(audit, MISSED), "sample", "unsupported", "The report names no insurer.")
    text, sheets = reported(audit, command)

    assert re.search(f"Exhibit 1.*{MISSED}.*The report names no insurer.*confirmed by Reviewer 1.*Exhibit 2", text)
    assert re.search("Statements without support.{0,200}3 of 9 replies", text)
    (failure,) = (row for row in sheets["Failures"] if MISSED in row["What went wrong"])
    assert (failure["Cause"], failure["Confirmed by"]) == ("unsupported statement", "Reviewer 1")
    (finding,) = (row for row in sheets["Findings"] if row["Finding"] == failure["Finding"])
    assert finding["Extent"].startswith("3 of 9 replies")
    (clause,) = (row for row in sheets["Clauses"] if row["Clause"] == MISSED)
    assert (clause["Verdict"], clause["Judge’s verdict"]) == ("unsupported", "supported")
    assert sheets["By document"][2]["T1 Hallucination rate"] == pytest.approx(2 / 6)
