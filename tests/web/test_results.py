"""What the app shows of a run, what it keeps blind, and the report that follows."""

import json
import shutil
import time

import pypdfium2
import pytest
from playwright.sync_api import expect

import assure
from assure.pipeline import reporting
from assure.results.folder import AuditFolder
from assure.review.session import ReviewSession
from assure.web.jobs import Job
from assure.web.workspace import Workspace
from tests.web.driving import Client, click, go_to, serving

DOCUMENTS = [f"Company {number}" for number in range(50)]
PLAN = """\
format: 1
title: Audit of a fictional chatbot
groundtruth: key.csv
captures: replies.csv
risks:
  accuracy:
    impact: high
    tests:
      - {evaluator: confusion_matrix, criteria: {accuracy: ">= 0.6"}}
      - {evaluator: stability}
"""


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """200 closed answers, of which the sample holds 75. On every fifth company the last run is wrong."""
    home = tmp_path_factory.mktemp("finished")
    (home / "plan.yaml").write_text(PLAN)
    key = [f"{name},Q1,binary,Is there a target?,Yes" for name in DOCUMENTS]
    (home / "key.csv").write_text("\n".join(["document,question_id,type,question,answer", *key]))
    runs = [
        f"{name},Q1,{run},{'No' if run == 4 and at % 5 == 0 else 'Yes'}{'!' * run}"
        for at, name in enumerate(DOCUMENTS)
        for run in range(1, 5)
    ]
    (home / "replies.csv").write_text("\n".join(["document,question_id,run,response", *runs]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reporting, "render_pdf", lambda results, folder: b"Not laid out.")
        assure.run(home / "plan.yaml", home / "out")
    return home


@pytest.fixture
def home(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "audit")


@pytest.fixture
def app(home):
    return Client(Workspace.at(home))


def label_sample(home, reviewer, verdict=lambda at, score: score.verdict):
    session = ReviewSession(AuditFolder(home / "out"), reviewer)
    worklist = session.worklist()
    sample = list(worklist.sample.values())
    session.record(*(worklist.label(score, "sample", verdict(at, score), "") for at, score in enumerate(sample)))
    return sample


def everything_shown(app):
    views = [app.get("audit/results/item", document=name, question="Q1") for name in DOCUMENTS]
    views += [app.get("audit/results/grid", test=test) for test in ("", "T1", "T2")]
    views += [app.get("audit/results/replies", state=state) for state in ("", "fault", "pass", "withheld", "unscored")]
    views += [app.get("findings", show=show) for show in ("", "right", "wrong", "unsettled")]
    return [*views, app.get("audit/findings"), app.get("audit/overview")]


def test_no_view_depends_on_a_verdict_in_the_blind_sample(app, monkeypatch):
    live, before = app.workspace.results(), everything_shown(app)
    sample = live.worklist().sample
    assert len(sample) == 75
    with monkeypatch.context() as patch:
        for score in sample.values():
            other = (
                {"label": "wrong", "answer": "No"}
                if score.score.label == "right"
                else {"label": "right", "answer": "Yes"}
            )
            for name, value in (other | {"answer_id": other["answer"].lower(), "reason": "Turned round."}).items():
                patch.setitem(score.score.__dict__, name, value)
        app.workspace.kept("shown", None, lambda: None)
        assert everything_shown(app) == before
    for path, query in [("report/page", {"page": 1}), ("report/file", {"name": "report.xlsx"})]:
        assert "label that first" in app.refusal("GET", f"audit/{path}", **query)


def test_the_same_words_in_another_run_are_withheld_too(session):
    audit = session.folder.load()
    audit.review.sample_size = 4
    session.folder.save(audit)
    shown = Workspace.at(session.folder.path).shown()
    spans = {score.key.start for score in shown.unlabelled if score.key.end}
    assert {key[3:6] for key in shown.withheld if key.end} == {(run, "clause", at) for run in (1, 2) for at in spans}


def test_labels_reveal_their_verdicts_and_move_the_figures_at_once(app, home):
    assert app.get("audit/findings")["findings"] == []
    assert app.get("audit/results/metrics")[0]["metrics"][0]["in_words"]["value"] == "95.0%"
    label_sample(home, "Reviewer 1", lambda at, score: "Yes")
    assert app.get("audit/results/metrics")[0]["metrics"][0]["in_words"]["value"] == "100.0%"
    assert app.get("audit/results/grid")["documents"][0] == ["Company 0", {"Q1": {"pass": 4, "missing": 0}}]
    assert app.get("audit/findings")["findings"] == []


def test_a_comparison_leaves_out_what_is_blind(app, home, tmp_path):
    earlier = json.loads((home / "out" / "results.json").read_text())
    for row in earlier["tests"][0]["by_item"]:
        row["values"]["accuracy"] = 1
    refused = app.refusal("PUT", "audit/earlier", json.dumps(earlier).encode(), name="results.json")
    assert "fails verification" in refused
    before = shutil.copytree(home, tmp_path.with_name(f"{tmp_path.name}-before"), ignore=shutil.ignore_patterns("out"))
    (before / "replies.csv").write_text((before / "replies.csv").read_text().replace(",No", ",Yes"))
    faultless = assure.run(before / "plan.yaml", before / "out")
    name = app.ask("PUT", "audit/earlier", faultless.to_json().encode(), name="results.json")
    assert app.get("audit/compare", earlier=name)["items"] == []
    label_sample(home, "Reviewer 1")
    changes = app.get("audit/compare", earlier=name)["items"]
    assert [change["outcome"] for change in changes if change["metric"] == "accuracy"] == ["broke"] * 10
    assert "no such file" in app.refusal("GET", "audit/compare", earlier="nowhere")


def test_notes_keep_what_others_typed(app, home):
    notes = home / "plan.notes.txt"
    notes.write_text(typed := "Notes format: 1\n== conclusion ==\n// A hint.\nOld.\n\n== Lessons ==\nStart early.\n")
    conclusion = {"field": "conclusion", "before": "Old."}
    assert "changed by someone else" in app.refusal("PUT", "audit/notes", conclusion | {"before": "", "after": "New."})
    assert "read as a heading" in app.refusal("PUT", "audit/notes", conclusion | {"after": "New.\n== Effort =="})
    app.ask("PUT", "audit/notes", conclusion | {"after": "New.\n\nRetest."})
    assert notes.read_text() == typed.replace("Old.", "New.\n\nRetest.")
    owner = {"field": "owner", "question_id": "Q1", "cause": "wrong answer", "before": "", "after": "The data team"}
    app.ask("PUT", "audit/notes", owner)
    assert reporting.report(home / "out").notes.findings[0].owner == "The data team"


def test_a_report_whose_sample_covers_a_part_is_corrected_signed_and_verified(app, home):
    sample = label_sample(home, "Reviewer 1", lambda at, score: "No" if at < 6 else score.verdict)
    label_sample(home, "Reviewer 2")
    key = app.ask("POST", "audit/keys", {"name": "Auditor 1", "passphrase": "secret"})
    (home / "replies.csv").write_text((home / "replies.csv").read_text() + "\n")
    signing = {"key": key, "passphrase": "secret"}
    warnings = app.ask("POST", "audit/report/sign", signing)["warnings"]
    assert [warning.split()[:3] for warning in warnings[:3]] == [
        ["Labels", "or", "notes"],
        ["The", "results", "are"],
        ["There", "is", "no"],
    ]
    assert "passphrase is wrong" in app.refusal(
        "POST", "audit/report/sign", {"key": key, "passphrase": "x", "accepted": warnings}
    )
    assert app.ask("POST", "audit/report/sign", signing | {"accepted": warnings})["role"] == "preparer"
    assert not app.ask("POST", "audit/report/verify", {"trust": [key]})["ok"]
    (home / "replies.csv").write_text((home / "replies.csv").read_text().removesuffix("\n"))
    assert [app.ask("POST", "audit/report/verify", {"trust": trust})["ok"] for trust in ([key], [])] == [True, False]

    results = assure.Results.load(home / "out")
    accuracy, (check,) = results.tests[0].metrics["accuracy"], results.review.checks
    turned = sum(score.verdict == "Yes" for score in sample[:6])
    assert (accuracy.raw.value, accuracy.value) == (
        pytest.approx(0.95),
        pytest.approx(0.95 * (1 - turned / 65), abs=0.005),
    )
    assert (check.labelled, results.tests[0].counts.scored) == (75, 200)
    pages = pypdfium2.PdfDocument(home / "out" / "report.pdf")
    text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())
    assert f"their agreement is {check.reviewer_kappa:.2f} (Cohen’s kappa" in text
    assert "75 of a sample of 75 labelled" in text
    assert app.get("audit/run")["into"] == "out-2"
    assert "signed" in app.refusal("PUT", "audit/notes", {"field": "conclusion", "before": "", "after": "Late."})


def test_a_run_from_a_terminal_is_noticed(app, home):
    (home / "plan.yaml").write_text(PLAN.replace("0.6", "0.7"))
    assert app.get("audit/run")["last"]["changed"] == ["plan.yaml"]
    assure.run(home / "plan.yaml", home / "out")
    assert app.get("audit/run")["last"]["changed"] == []


def test_a_copied_audit_uses_its_own_plan_and_a_trial_run_does_not_displace_it(app, home):
    assert AuditFolder(home / "out").plan_path == home / "plan.yaml"
    assure.run(home / "plan.yaml", home / "trial")
    assert (app.get("audit/results")["folder"], app.get("audit/earlier")) == ("out", ["trial"])
    assert Client(Workspace.at(home / "trial")).get("audit/results")["folder"] == "trial"


def test_the_grid_is_used_by_keyboard_and_each_view_survives_a_reload(page, home):
    label_sample(home, "Reviewer 1")
    with serving(Workspace.at(home)) as link:
        page.goto(f"{link}#/results/grid?test=T1")
        page.locator("#grid a").first.focus()
        for key in ["ArrowDown"] * 5 + ["Enter"]:
            page.keyboard.press(key)
        expect(page.locator("#reply")).to_have_text("No!!!!")
        page.locator(".beside a").first.click()
        page.reload()
        expect(page.locator(".asked")).to_contain_text("Company 5 · Q1 · run 1")
        expect(page.locator("#scores")).to_contain_text("right Read as Yes")


def test_a_failed_run_is_explained_in_words(page, home):
    (home / "plan.yaml").write_text(
        PLAN.replace("stability}", "similarity, types: binary}") + "judge: {kind: local, embeddings: ./gone}\n"
    )
    with serving(Workspace.at(home)) as link:
        page.goto(link)
        go_to(page, "Run")
        expect(page.locator("main")).to_contain_text("Changed since: plan.yaml")
        click(page, "Run again")
        expect(page.locator("#job-state")).to_contain_text("It could not be finished", timeout=120_000)
        expect(page.locator("#job-state")).to_contain_text("gone")
        expect(page.locator("#start")).to_have_text("Resume")


def test_the_time_left_follows_the_recent_pace(monkeypatch):
    job, clock = Job("run", None), [0]
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    for clock[0], done in [(0, 0), (1, 50), (31, 65), (61, 80)]:
        job.advance("Scoring", done, 100)
    assert job.seconds_left == 40
