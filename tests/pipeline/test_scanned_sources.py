import json

import pytest

from assure.documents.pdf.ocr import extra
from tests.documents.pdfs import joined, picture_of, scan_of, text, written

STAFF = "The company employs 1,730 people."
PLAN = """format: 1
title: Scans
documents: Acme.pdf
groundtruth: key.csv
captures: captures.csv
risks: {accuracy: {impact: high, tests: [{evaluator: faithfulness}]}}
"""


@pytest.fixture
def plan(tmp_path):
    cover = written(text("Annual report", 700) + text("The fee is $25.", 600, before="1 g"))
    (tmp_path / "Acme.pdf").write_bytes(joined(cover, scan_of(picture_of(written(text(STAFF, 50), size=(432, 90))))))
    (tmp_path / "key.csv").write_text("document,question_id,type,question\nAcme,Q1,reasoning,Who works there?\n")
    (tmp_path / "captures.csv").write_text(f'document,question_id,run,response\nAcme,Q1,1,"{STAFF}"\n')
    (tmp_path / "plan.yaml").write_text(PLAN)
    return tmp_path / "plan.yaml"


def test_a_run_finds_what_only_a_scanned_page_says_and_records_how(command, plan, tmp_path):
    assert command("run", plan, "--out", tmp_path / "out")[0] == 0
    results = json.loads((tmp_path / "out" / "results.json").read_bytes())
    ((clause,),) = (response["clauses"] for response in results["responses"])
    assert (clause["verdict"], clause["evidence"][0]["page"], clause["evidence"][0]["ocr"]) == ("supported", 2, True)
    (source,) = results["documents"]
    assert (source["pages_without_text"], source["ocr_pages"], source["ocr_engine"]) == ([], [2], extra.engine_name())


def test_check_names_hidden_text_and_without_the_extra_the_scans_and_the_command(command, plan, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    status, printed = command("check", plan)
    printed = " ".join(printed.split())
    assert status == 0
    assert "Only OCR can read page 2" in printed
    assert 'pip install ".[ocr]"' in printed
    assert "no reader can see is not taken as evidence: 4 words, on page 1" in printed
