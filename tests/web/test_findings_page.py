"""Writing on findings, and deciding on them, in a real browser."""

from playwright.sync_api import expect

import assure
from assure.core.history import FindingNote
from assure.pipeline import reporting
from assure.report.notes import read_notes
from assure.web.workspace import Workspace
from tests.web.driving import click, serving
from tests.web.test_results import PLAN, label_sample

KEY = (
    "document,question_id,type,question,answer\nAlder,Q1,binary,Is there a target?,Yes\nAlder,Q2,binary,Was it met?,No"
)
REPLIES = "document,question_id,run,response\nAlder,Q1,1,Yes.\nAlder,Q1,2,No.\nAlder,Q2,1,I cannot answer that."
OLD_NOTES = "Notes format: 1\n== Finding: Q1, wrong answer ==\nManagement response: Agreed.\n"


def decide(card, reason, choice=None, title=None):
    if not card.get_by_label("Decision").is_visible():
        card.get_by_text("Retitle, merge or withdraw").click()
    card.get_by_label("Decision").select_option(label=choice or "Keep it")
    card.get_by_label("New title").fill(title or "")
    card.get_by_label("Reason").fill(reason)
    click(card, "Record it")


def test_people_answer_retitle_merge_withdraw_and_add_findings(page, tmp_path, monkeypatch):
    monkeypatch.setattr(reporting, "render_pdf", lambda results, folder: b"Not laid out.")
    for name, text in {"plan.yaml": PLAN, "key.csv": KEY, "replies.csv": REPLIES, "plan.notes.txt": OLD_NOTES}.items():
        (tmp_path / name).write_text(text)
    plan = assure.run(tmp_path / "plan.yaml", tmp_path / "out").plan
    label_sample(tmp_path, "Reviewer 1")
    wrong, changing, refusals, own = (
        page.get_by_role("region", name=name)
        for name in ("Wrong answers", "Answers that change", "Unwarranted refusals", "No <b>logs</b>")
    )
    with serving(Workspace.at(tmp_path)) as link:
        page.goto(f"{link}#/findings")
        old_note = wrong.get_by_role("group", name="Written on “Is there a target?”")
        expect(old_note.get_by_label("Management response")).to_have_value("Agreed.")
        due = wrong.get_by_label("Due date")
        for typed, said in [("3/4/2026", "could be 4 March 2026 or 3 April 2026"), ("3 Apr 2026", "Saved")]:
            due.fill(typed)
            due.blur()
            expect(wrong).to_contain_text(said)

        decide(refusals, "", "Withdraw it")
        expect(refusals).to_contain_text("withdrawn with no reason")
        decide(refusals, "Q2 is out of scope.", "Withdraw it")
        expect(refusals).to_contain_text("Withdrawn. Reason: Q2 is out of scope.")
        decide(changing, "It is the same reply.", "Merge into “Wrong answers”")
        expect(wrong).to_contain_text("was merged into this finding")
        expect(changing).to_have_count(0)

        page.get_by_label("Title of a finding of your own").fill("No <b>logs</b>")
        click(page, "Add it")
        own.get_by_label("What was found").fill("None are kept.")
        decide(wrong, "Plainer.", title="Targets are misread")
        expect(page.get_by_role("heading", name="Finding 1: Targets are misread")).to_be_visible()
        written = read_notes(tmp_path / "plan.yaml", plan).findings
        click(refusals, "Restore it")
        expect(page.get_by_role("heading", name="Findings: 3")).to_be_visible()

    assert [note.model_copy(update={"first_seen_on": []}) for note in written] == [
        FindingNote(question_id="Q1", cause="wrong answer", management_response="Agreed."),
        FindingNote(cause="wrong answer", due_date="2026-04-03", title="Targets are misread", reason="Plainer."),
        FindingNote(cause="declined to answer", withdrawn=True, reason="Q2 is out of scope."),
        FindingNote(cause="changing answer", merge_into="wrong answer", reason="It is the same reply."),
        FindingNote(cause="No <b>logs</b>", own=True, found="None are kept."),
    ]
