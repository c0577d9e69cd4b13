"""Sheets in formats that are read and never written, and names that cannot be stored, in the app."""

import os
import sys
from pathlib import Path

import pytest

import assure
from assure.datasets.cells import workbook_bytes
from assure.web.workspace import Workspace
from tests.datasets.saved_workbook import workbook
from tests.datasets.test_workbooks import rewritten, strict
from tests.web.driving import Client

PLAN = """\
format: 1
title: Trial
groundtruth: {file: NAME, sheet: Key}
captures: {file: NAME, sheet: Log}
risks:
  accuracy: {impact: high, tests: [{evaluator: confusion_matrix}]}
"""


def content(name, folder):
    if name != "strict.xlsx":
        return (Path(__file__).parents[1] / "datasets" / name).read_bytes()
    (folder / "usual.xlsx").write_bytes(workbook_bytes(workbook()))
    rewritten(folder / "usual.xlsx", folder / name, strict)
    return (folder / name).read_bytes()


@pytest.mark.parametrize("name", ["saved.xls", "saved.ods", "strict.xlsx"])
def test_an_upload_is_read_and_never_changed(tmp_path, name):
    (home := tmp_path / "audit").mkdir()
    (home / "plan.yaml").write_text(PLAN.replace("NAME", name))
    app, saved = Client(Workspace.at(home)), content(name, tmp_path)
    app.add("groundtruth", name, saved)
    assert app.get("audit/setup")["problems"] == []
    assert app.get("audit/sheet", file=name, tab="Key")["rows"][1]["cells"]["5"] == "-5.0%"
    change = {"answer": ["TRUE", "No"]}
    assert "can be read, but not changed" in app.refusal(
        "PUT", "audit/key/item", change, document="Alder", question="B1"
    )
    paste = {"document": "Alder", "question_id": "Q1", "run": 1, "text": "-5%"}
    assert "Keep the pastes in a new file" in app.refusal("PUT", "audit/capture", paste)
    app.ask("POST", "audit/capture/sheet")
    app.ask("PUT", "audit/capture", paste)
    assert assure.check(home / "plan.yaml").responses[0].text == "-5%"
    assert (home / name).read_bytes() == saved


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems allow no such name.")
def test_a_name_that_is_not_utf_8_is_named_in_each_view(tmp_path):
    plan = PLAN.replace("{file: NAME, sheet: Key}", "key.csv").replace("{file: NAME, sheet: Log}", "logs")
    (tmp_path / "plan.yaml").write_text(plan + "documents: sources\n")
    (tmp_path / "key.csv").write_text("document,question_id,type,question,answer\n*,Q1,binary,Is it?,Yes\n")
    for name in ("logs/Alder.txt", "sources/Alder.txt", os.fsdecode(b"sources/caf\xe9.txt")):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("question_id,response\nQ1,Yes\n")
    app = Client(Workspace.at(tmp_path))
    for view in ("setup", "key", "capture", "run"):
        assert "Its name is not UTF-8" in app.refusal("GET", f"audit/{view}")
    assert app.get("audit/overview")["steps"][0]["state"] == "attention"
