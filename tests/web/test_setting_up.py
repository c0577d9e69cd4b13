"""Files, the plan, the answer key and pastes, through the app's routes. The files stay the truth."""

import csv
import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.worksheet.table import Table
from playwright.sync_api import expect

import assure
from assure.datasets.cells import workbook_bytes
from assure.pipeline.preparing import write_sheet
from assure.web.workspace import Workspace
from tests.web.driving import Client, click, go_to, paste, serving

KEY = """\
document,question_id,type,question,answer
Alder,Q1,binary,Is there a target?,Yes
Birch,Q1,binary,Is there a target?,No
"""
PLAN = """\
# Agreed with the client.
format: 1
title: Trial   # fictional
groundtruth: key.csv
captures: captures
runs: 2
risks:
  accuracy:
    impact: High
    tests:
      # The one that matters.
      - evaluator: confusion_matrix
        criteria: {accuracy: '>= 80%'}  # from the contract
      - evaluator: stability

# Nothing goes to a server.
judge: {kind: local}
"""
Q1 = {"document": "Alder", "question": "Q1"}
RUN = {"document": "Alder", "question_id": "Q1", "run": 1}


@pytest.fixture
def home(tmp_path):
    (home := tmp_path / "audit").mkdir()
    (home / "plan.yaml").write_text(PLAN)
    (home / "key.csv").write_text(KEY)
    return home


@pytest.fixture
def app(home):
    return Client(Workspace.at(home))


def replies(home):
    return [(each.document, each.run, each.text) for each in assure.check(home / "plan.yaml").responses]


def test_every_route_is_guarded_and_none_fails_on_an_empty_folder(tmp_path):
    app = Client(Workspace.at(tmp_path / "new"))
    paths = app.http.app.openapi()["paths"]
    assert len(paths) > 30
    for path, methods in paths.items():
        for method in methods:
            url = re.sub(r"{\w+}", "run", path)
            assert app.http.request(method, url).status_code == 403
            assert app.send(method, url.removeprefix("/api/")).status_code in (200, 409, 422), (method, path)
    assert not (tmp_path / "new" / "plan.yaml").exists()


# Files


def test_a_file_is_never_overwritten_or_deleted(app, home):
    first, second = (f"document,question_id,run,response\nAlder,Q1,1,{reply}\n" for reply in ("Yes", "No"))
    app.add("captures", "day 1.csv", first)
    app.add("captures", "day 1.csv", first)
    assert "another file in this place" in app.refusal("PUT", "audit/files/captures", second.encode(), name="day 1.csv")
    app.add("captures", "day 1.csv", second, replace=True)
    assert (replies(home), (home / "plan.yaml").read_text()) == ([("Alder", 1, "No")], PLAN)
    app.ask("DELETE", "audit/files/captures", file="captures/day 1.csv")
    assert {path.read_text() for path in (home / "set aside").iterdir()} == {first, second}


@pytest.mark.parametrize(
    ("role", "name", "says"),
    [
        ("documents", "../up.txt", "cannot be a file's name"),
        ("documents", "scan.pdf", "scan.pdf"),
        ("captures", "old.xlsb", "cannot be read as a sheet"),
        ("log", "notes.json", "notes.json"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_by_its_name(tmp_path, role, name, says):
    app = Client(Workspace.at(tmp_path))
    assert says in app.refusal("PUT", f"audit/files/{role}", b"Some words.", name=name)
    assert list(tmp_path.iterdir()) == []


def test_sheets_alone_can_be_run_and_a_second_key_displaces_the_first_only_when_told_to(tmp_path):
    app, sheet = Client(Workspace.at(tmp_path)), "document,question_id,run,response\nAlder,Q1,1,Yes\n"
    app.add("groundtruth", "key.csv", KEY)
    app.add("captures", "replies.csv", sheet)
    assert app.get("audit/run")["problems"] == []
    app.add("documents", "Alder.txt", "We have a target.")
    app.ask("DELETE", "audit/files/documents", file="documents/Alder.txt")
    assert app.get("audit/run")["problems"] == []
    assert "key.csv" in app.refusal("PUT", "audit/files/groundtruth", sheet.encode(), name="wrong.csv")
    app.add("groundtruth", "wrong.csv", sheet, replace=True)
    assert (tmp_path / "set aside" / "key.csv").read_text() == KEY


def test_a_log_starts_the_audit(tmp_path):
    app, log = Client(Workspace.at(tmp_path)), Path(__file__).parents[1] / "datasets/logs/ragas/dataset.jsonl"
    (audit,) = app.add("log", log.name, log.read_bytes())
    assert (audit["tool"], app.get("audit/run")["problems"]) == ("Ragas", [])


@pytest.mark.parametrize(
    ("sheet", "choice", "read"),
    [
        ("document,question_id,run,response\nAldr,Q1,1,Yes\n", "It means Alder", [("Alder", 1, "Yes")]),
        ("question_id,run,response\nQ1,1,Yes\n", "It is about Birch", [("Birch", 1, "Yes")]),
        ("document,question_id,Reply,Output\nAlder,Q1,Yes,No\n", "Use column D “Output”", [("Alder", 1, "No")]),
        (
            "document,question_id,Reply,Output\nAlder,Q1,Yes,No\n",
            "Each is a run of its own",
            [("Alder", 1, "Yes"), ("Alder", 2, "No")],
        ),
        ("document,question_id,Remarks,Blurb\nAlder,Q1,Fine,Yes\n", "Use column D “Blurb”", [("Alder", 1, "Yes")]),
        ("document,question_id,run,response\nAlder,Q1,Monday,Yes\n", "Count the runs in order", [("Alder", 1, "Yes")]),
        (
            "document,question_id,run,response\nAlder,Q1,1,Yes\nAlder,Q1,1,No\n",
            "Leave this cell out",
            [("Alder", 1, "Yes")],
        ),
    ],
)
def test_a_proposed_change_settles_its_doubt(app, home, sheet, choice, read):
    app.add("captures", "sheet.csv", sheet)
    (problem,) = app.get("audit/setup")["problems"]
    change = next(change for change in problem["changes"] if change["title"] == choice)
    change["settings"] |= {"reason": "Pasted twice."} if change["section"] == "exclude" else {}
    app.ask("POST", "audit/settle", change)
    assert (app.get("audit/setup")["problems"], replies(home)) == ([], read)


def test_a_doubt_stands_beside_its_cell_and_is_settled_with_a_click(page, home):
    with serving(Workspace.at(home)) as link:
        page.goto(f"{link}#/setup")
        sheet = b"document,question_id,run,response\nBirch,Q1,1,<b>No</b>\nAldr,Q1,1,Yes\n"
        page.get_by_label("Choose captures").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": sheet})
        page.locator("#problems a").click()
        expect(page.locator("td.at-fault")).to_have_text("Aldr")
        expect(page.locator("#cells")).to_contain_text("<b>No</b>")
        click(page, "It means Alder")
        expect(page.locator("td.at-fault")).to_have_count(0)
    assert len(replies(home)) == 2


# The plan


def test_the_form_changes_only_what_was_changed(app, home):
    before = app.get("audit/plan")["written"]["risks"]
    test = {"evaluator": "confusion_matrix", "criteria": {"accuracy": ">= 0.9"}}
    after = {"accuracy": {"impact": "High", "tests": [test]}, "bias": {"impact": "low", "not_tested": "No: #1 is out."}}
    app.ask("PUT", "audit/plan", {"risks": [before, after], "title": ["Trial", "Audit"]})
    expected = PLAN.replace("Trial", "Audit").replace("'>= 80%'}  #", '">= 0.9"}  #')
    added = "  bias:\n    impact: low\n    not_tested: 'No: #1 is out.'\n"
    assert (home / "plan.yaml").read_text() == expected.replace("      - evaluator: stability\n", added)


def test_a_section_that_nothing_knows_is_kept_and_a_new_fault_is_refused(app, home):
    (home / "plan.yaml").write_text(text := PLAN + "minutes: |\n  # Not a comment\n\n  Agreed.\n")
    assert "`runs`" in app.refusal("PUT", "audit/plan", {"runs": [2, 0]})
    app.ask("PUT", "audit/plan", {"runs": [2, 3]})
    assert (home / "plan.yaml").read_text() == text.replace("runs: 2", "runs: 3")


def test_the_form_says_whether_a_criterion_can_be_met(app):
    assert app.ask("POST", "audit/plan/trial", {})["accuracy"][0]["criteria"]["accuracy"]["fault"] == "plan_too_small"
    assert app.ask("POST", "audit/plan/trial", {"basis": [None, "observed"]})["accuracy"][0] == {
        "items": 2,
        "criteria": {"accuracy": {"fault": None, "message": "is judged by its value on 2 items."}},
    }


def test_a_change_on_the_disk_is_shown_and_never_overwritten(page, home):
    with serving(Workspace.at(home)) as link:
        page.goto(f"{link}#/plan")
        expect(page.get_by_label("Accuracy: limit")).to_have_value("80")
        (home / "plan.yaml").write_text(PLAN.replace("Trial", "Theirs"))
        expect(page.get_by_label("Title")).to_have_value("Theirs")
        page.get_by_label("Title").fill("Mine")
        (home / "plan.yaml").write_text(theirs := PLAN.replace("Trial", "Theirs again"))
        expect(page.locator("#changed")).to_be_visible()
        click(page, "Save the plan")
        expect(page.locator(".outcome")).to_contain_text("was changed by someone else")
        expect(page.get_by_label("Title")).to_have_value("Mine")
    assert (home / "plan.yaml").read_text() == theirs


def test_an_amendment_needs_a_reason(app):
    app.ask("POST", "audit/plan/lock", {})
    app.ask("PUT", "audit/plan", {"runs": [2, 3]})
    assert app.get("audit/plan")["changes"] == ["The number of planned runs for each item changed from “2” to “3”."]
    assert "has changed since" in app.refusal("POST", "audit/plan/lock", {})
    app.ask("POST", "audit/plan/lock", {"reason": "Three is usual."})
    assert app.get("audit/plan")["changes"] == []


# The answer key

LAYOUTS = {
    "key.csv": KEY,
    "titled.csv": "Key;;;;\nCompany;Q no;Type;Question;Expected\nAlder;Q1;Y/N;Is it?;yes\nBirch;Q1;Y/N;Is it?;no\n",
    "shared.csv": KEY.splitlines()[0] + "\n*,Q1,binary,Is it so?,Yes\nAlder,Q2,binary,And?,No\nBirch,Q1,,,No\n",
    "lines.jsonl": "\n".join(map(json.dumps, csv.DictReader(KEY.splitlines()))),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_an_answer_is_written_into_any_layout_and_changes_no_other(app, home, name):
    app.add("groundtruth", name, LAYOUTS[name], replace=True)
    before = app.get("audit/key/item", **Q1)["cells"]["answer"]
    changes = {"answer": [before, "unanswerable"], "key_points": ["", "=One; “two”\nThree"]}
    app.ask("PUT", "audit/key/item", changes, person="Expert 1", **Q1)
    items = {item.key: item for item in app.workspace.items()}
    alder, birch = items["Alder", "Q1"], items["Birch", "Q1"]
    assert (alder.unanswerable, alder.key_points, alder.author) == (True, ["=One; “two”", "Three"], "Expert 1")
    assert (birch.answers, birch.key_points, birch.author) == (["No"], [], None)


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_question_is_added_for_every_document_and_removed_again(app, name):
    app.add("groundtruth", name, LAYOUTS[name], replace=True)
    before = app.get("audit/key")
    new = {"document": "*", "question_id": "Q9", "cells": {"type": "number", "question": "How big is {company}?"}}
    app.ask("POST", "audit/key/questions", new)
    app.ask("PUT", "audit/key/item", {"answer": ["", "12"]}, document="Birch", question="Q9")
    added = [(each["text"], each["state"]) for each in app.get("audit/key")["items"] if each["question"] == "Q9"]
    assert added == [("How big is Alder?", "blank"), ("How big is Birch?", "answered")]
    assert "already" in app.refusal("POST", "audit/key/questions", new)
    app.ask("DELETE", "audit/key/questions", question="Q9")
    assert (app.get("audit/key"), app.get("audit/setup")["problems"]) == (before, [])


def key_workbook():
    workbook = Workbook()
    for line in KEY.splitlines():
        workbook.active.append(line.split(","))
    return workbook


def test_an_excel_table_grows_with_new_columns_and_rows(app, home):
    workbook = key_workbook()
    workbook.active.add_table(Table(displayName="Key", ref="A1:E3"))
    app.add("groundtruth", "key.xlsx", workbook_bytes(workbook), replace=True)
    app.ask("PUT", "audit/key/item", {"quote": ["", "We have one."]}, **Q1)
    cells = {"type": "binary", "question": "And?"}
    app.ask("POST", "audit/key/questions", {"document": "Alder", "question_id": "Q2", "cells": cells})
    table = load_workbook(home / "key.xlsx").active.tables["Key"]
    assert (table.ref, table.autoFilter.ref, table.column_names[-2:]) == ("A1:G4", "A1:G4", ["quote", "author"])


def test_a_key_whose_answers_are_formulas_is_not_edited(app):
    workbook, saved = key_workbook(), io.BytesIO()
    workbook.active["E3"] = "=E2"
    with zipfile.ZipFile(io.BytesIO(workbook_bytes(workbook))) as old, zipfile.ZipFile(saved, "w") as new:
        for name in old.namelist():
            as_excel_saves_it = rb'<c r="E3" t="str"><f>E2</f><v>Yes</v></c>'
            new.writestr(name, re.sub(rb'<c r="E3".*?</c>', as_excel_saves_it, old.read(name)))
    app.add("groundtruth", "key.xlsx", saved.getvalue(), replace=True)
    assert "cell E3" in app.refusal("PUT", "audit/key/item", {"answer": ["Yes", "No"]}, **Q1)


def test_a_workbook_keeps_all_that_is_not_changed(app, home):
    workbook = key_workbook()
    workbook.active["H2"] = "=1+1"
    workbook.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved, "a") as archive:
        archive.writestr("docMetadata/LabelInfo.xml", "<label>Confidential</label>")
    app.add("groundtruth", "key.xlsx", saved.getvalue(), replace=True)
    app.ask("PUT", "audit/key/item", {"reasoning": ["", "=SUM(A1) is\x07 text"]}, **Q1)
    assert app.workspace.items()[0].reasoning == "=SUM(A1) is\x07 text"
    tab = load_workbook(home / "key.xlsx").active
    assert (tab["H2"].value, tab["I1"].value, tab["I2"].data_type) == ("=1+1", "reasoning", "s")
    assert zipfile.ZipFile(home / "key.xlsx").read("docMetadata/LabelInfo.xml") == b"<label>Confidential</label>"


@pytest.mark.parametrize(
    ("changes", "beside", "says"),
    [
        ({"answer": ["Yes", "Perhaps"]}, None, "is not Yes or No"),
        ({"answer": ["", "No"]}, None, "was changed by someone else"),
        ({"answer": ["Yes", "No"]}, "~$key.csv", "open in a spreadsheet program"),
    ],
)
def test_a_change_that_is_wrong_or_unsafe_writes_nothing(app, home, changes, beside, says):
    if beside:
        (home / beside).touch()
    refusal = app.refusal("PUT", "audit/key/item", changes, **Q1)
    assert (says in refusal, '"file":"key.csv"' in refusal, (home / "key.csv").read_text()) == (True, True, KEY)


def test_a_change_ends_the_validation_of_every_item_that_it_touches(app):
    app.add("groundtruth", "shared.csv", LAYOUTS["shared.csv"], replace=True)
    for document in ("Alder", "Birch"):
        named = Q1 | {"document": document}
        app.ask("POST", "audit/key/validation", app.get("audit/key/item", **named)["cells"], person="Expert 2", **named)
    seen = app.get("audit/key/item", **Q1)["cells"]
    assert seen["validated_by"] == "Expert 2"
    app.ask("PUT", "audit/key/item", {"question": ["Is it so?", "Is it not so?"]}, **Q1)
    assert {(i.question, i.validated_by) for i in app.workspace.items() if i.question_id == "Q1"} == {
        ("Is it not so?", None)
    }
    assert "changed by someone else" in app.refusal("POST", "audit/key/validation", seen, person="Expert 2", **Q1)


# Pastes


def test_a_paste_is_in_the_sheet_at_once_and_only_its_reader_may_mend_it(app, home):
    saved = app.ask("PUT", "audit/capture", RUN | {"text": "Birch has one. " + "Long. " * 6000}, person="Tester 1")
    assert ([doubt["kind"] for doubt in saved["doubts"]], saved["next"]["run"]) == (["other_company"], 2)
    assert "changed by someone else" in app.refusal("PUT", "audit/capture", RUN | {"text": "No"})
    app.ask("PUT", "audit/capture", RUN | {"text": "=Yes", "replaces": saved["text"]})
    app.ask("PUT", "audit/capture", RUN | {"run": 2, "status": "error"})
    assert (replies(home), assure.check(home / "plan.yaml").gaps[0].status) == ([("Alder", 1, "=Yes")], "error")
    app.ask("PUT", "audit/capture", RUN | {"run": 2, "text": "No"})
    assert (replies(home)[1], assure.check(home / "plan.yaml").notices[0].kind) == (
        ("Alder", 2, "No"),
        "plan_too_small",
    )


def test_a_pasted_error_is_no_reply_until_it_is_mended_in_place(app, home):
    saved = app.ask("PUT", "audit/capture", RUN | {"text": "Error 500: Internal Server Error"})
    assert (saved["state"], [doubt["kind"] for doubt in saved["doubts"]]) == ("error", ["error_as_reply"])
    assert (replies(home), app.ask("GET", "audit/capture")["failed"]) == ([], 1)
    app.ask("PUT", "audit/capture", RUN | {"text": "Yes", "replaces": saved["text"]})
    assert replies(home) == [("Alder", 1, "Yes")]
    assert not {"error_as_reply", "repeated_run"} & {each.kind for each in assure.check(home / "plan.yaml").notices}


def test_pastes_wait_while_excel_has_the_testers_workbook_open(app, home):
    (home / "plan.yaml").write_text(PLAN.replace("captures: captures", "captures: replies.xlsx"))
    sheet = write_sheet(home / "plan.yaml")
    (mark := home / "~$replies.xlsx").touch()
    app.ask("PUT", "audit/capture", RUN | {"text": "Yes"})
    assert (app.ask("POST", "audit/capture/waiting")["waiting"], app.get("audit/capture")["missing"]) == (1, 3)
    assert "The replies are safe" in app.refusal("POST", "audit/job/run")
    workbook = load_workbook(sheet)
    workbook.active["E3"] = "No"
    workbook.save(sheet)
    mark.unlink()
    assert Client(Workspace.at(home)).ask("POST", "audit/capture/waiting")["waiting"] == 0
    assert (replies(home), load_workbook(sheet).active.max_row) == ([("Alder", 1, "Yes"), ("Alder", 2, "No")], 5)


def test_a_double_click_marks_one_run_and_a_paste_takes_the_place_of_a_doubtful_one(page, home):
    with serving(Workspace.at(home)) as link:
        page.goto(f"{link}#/capture")
        page.get_by_role("button", name="The system failed").dblclick(delay=200)
        expect(page.locator("#captured")).to_have_text("1 of 4 captured, 1 without a reply")
        for text, shown in [("Birch has one.", "#doubts"), ("Yes.", ".said")]:
            page.locator("#pasted").click()
            paste(page, text)
            expect(page.locator(shown)).to_contain_text(text.split()[0])
    assert replies(home) == [("Alder", 2, "Yes.")]


def test_a_sheet_with_no_room_for_pastes_gets_a_file_beside_it(page, home):
    (home / "plan.yaml").write_text(PLAN.replace("captures: captures", "captures: wide.csv"))
    (home / "wide.csv").write_text("Company,Question no,Run 1,Run 2\nAlder,Q1,Yes,Yes\n")
    with serving(Workspace.at(home)) as link:
        page.goto(link)
        go_to(page, "Capture")
        page.locator("#pasted").fill("No")
        page.keyboard.press("Control+Enter")
        click(page, "Keep pastes in a new file")
        expect(page.locator("#captured")).to_have_text("3 of 4 captured")
    assert replies(home)[-1] == ("Birch", 1, "No")
