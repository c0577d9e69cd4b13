"""A run loses nobody's file, and `sign` signs one finished run of the present files."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from openpyxl import load_workbook
from PIL import Image

import assure
from assure.core.errors import UnfinishedAuditError
from assure.pipeline import reporting
from assure.report.limitations import limitations_of
from assure.signing.identity import make_identity

PLAN = """\
format: 1
title: Audit of a fictional chatbot
groundtruth: key.csv
captures: {captures}
risks: {{accuracy: {{impact: high, tests: [{{evaluator: confusion_matrix}}]}}}}
"""
REPLIES = "document,question_id,run,response\nAlder,Q1,1,Yes\nAlder,Q1,2,{}\n"
KILLED_AFTER = """
import os, pathlib, sys
from assure.cli import main

replace, name = pathlib.Path.replace, sys.argv.pop()

def replace_and_die(source, target):
    replace(source, target)
    if pathlib.Path(target).name == name:
        os._exit(9)

pathlib.Path.replace = replace_and_die
main()
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ASSURE_KEY_PASSPHRASE", "")
    Path("key.csv").write_text("document,question_id,type,question,answer\nAlder,Q1,binary,Is it listed?,Yes\n")
    Path("replies").mkdir()
    Path("replies/first.csv").write_text(REPLIES.format("Yes"))
    Path("plan.yaml").write_text(PLAN.format(captures="replies"))
    make_identity(tmp_path / "key.p12", "Łukasz (fictional)", None)


def add_to_plan(line):
    Path("plan.yaml").write_text(f"{Path('plan.yaml').read_text()}{line}\n")


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def accuracy(folder):
    return assure.Results.load(folder).tests[0].metrics["accuracy"].value


def kill_after(name, *arguments):
    assert subprocess.run([sys.executable, "-c", KILLED_AFTER, *arguments, name]).returncode == 9


@pytest.mark.parametrize("out", [".", "link"])
def test_a_run_does_not_replace_its_captures(command, out):
    pd.read_csv("replies/first.csv").to_excel("report.xlsx", index=False)
    Path("plan.yaml").write_text(PLAN.format(captures="report.xlsx"))
    Path("link").symlink_to(".")
    before = everything()
    status, printed = command("run", "plan.yaml", "--out", out)
    assert (status, everything()) == (2, before)
    assert "report.xlsx: The plan reads this file" in printed


@pytest.mark.pdf
def test_a_run_does_not_replace_its_source_though_assure_wrote_it(command):
    assure.run("plan.yaml", ".")
    for file in (Path("key.csv"), Path("replies/first.csv")):
        file.write_text(file.read_text().replace("Alder", "report"))
    add_to_plan("documents: report.pdf")
    before = everything()
    status, printed = command("run", "plan.yaml", "--out", ".")
    assert (status, everything()) == (2, before)
    assert "report.pdf: The plan reads this file" in printed


@pytest.mark.parametrize("after_a_run", [False, True])
@pytest.mark.parametrize(
    "name",
    [
        "report.pdf",
        "report.xlsx",
        "results.json",
        "sources.json",
        "judge-transcript.jsonl",
        "evaluator-errors.log",
        "assets/logo.png",
    ],
)
def test_a_run_does_not_replace_a_file_of_someone_else(command, name, after_a_run):
    Image.new("RGB", (9, 9)).save("brand.png")
    add_to_plan("firm: {logo: brand.png}")
    if after_a_run:
        assure.run("plan.yaml", "out")
    Path("out/assets").mkdir(parents=True, exist_ok=True)
    Path("out", name).write_text('{"mine": true}')
    before = everything()
    status, printed = command("run", "plan.yaml", "--out", "out")
    assert (status, everything()) == (2, before)
    assert f"{name}: assure did not write this file" in printed


def test_a_run_beside_the_plan_can_be_repeated_with_a_new_logo():
    add_to_plan("firm: {logo: brand.png}")
    for colour in ("red", "blue"):
        Image.new("RGB", (9, 9), colour).save("brand.png")
        assure.run("plan.yaml", ".")
    assert Path("assets/logo.png").read_bytes() == Path("brand.png").read_bytes()
    assert not list(Path().glob("*edited*"))


def test_a_draft_that_someone_wrote_in_is_kept():
    assure.run("plan.yaml", "out")
    workbook = load_workbook("out/report.xlsx")
    workbook["About"]["D1"] = "Ask the client."
    workbook.save("out/report.xlsx")
    reporting.report("out")
    assert load_workbook("out/report-edited-1.xlsx")["About"]["D1"].value == "Ask the client."
    assert load_workbook("out/report.xlsx")["About"]["D1"].value is None


def test_a_full_disk_while_drafting_leaves_the_last_run_whole(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    assure.run("plan.yaml", "out")
    Path("replies/first.csv").write_text(REPLIES.format("No"))
    before = everything()
    monkeypatch.setattr(reporting, "render_pdf", full)
    with pytest.raises(OSError, match="No space"):
        assure.run("plan.yaml", "out")
    assert everything() == before


def test_a_draft_that_fails_keeps_the_scores_and_no_older_draft(monkeypatch):
    assure.run("plan.yaml", "out")
    Path("replies/first.csv").write_text(REPLIES.format("No"))
    monkeypatch.setattr(reporting, "render_pdf", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        assure.run("plan.yaml", "out")
    assert accuracy("out") == 0.5
    assert not list(Path("out").glob("report.*"))


def test_after_a_killed_rerun_the_figure_that_is_signed_is_the_drafts(command):
    assure.run("plan.yaml", "out")
    Path("replies/first.csv").write_text(REPLIES.format("No"))
    kill_after("results.json", "run", "plan.yaml", "--out", "out")
    assert accuracy("out") == 0.5
    status, printed = command("sign", "out", "--key", "key.p12")
    assert (status, accuracy("out")) == (0, 1)
    assert "before these changed: replies/first.csv" in printed


@pytest.mark.pdf
def test_drafts_of_another_run_stop_the_signature_even_with_no_record_of_them(command):
    for out in ("out", "other"):
        assure.run("plan.yaml", out)
    shutil.copy("other/results.json", "out")
    for _ in range(2):
        status, printed = command("sign", "out", "--key", "key.p12")
        assert (status, "report.pdf: This draft is not of the run" in printed) == (2, True)
        Path("out/.written.json").unlink(missing_ok=True)
    shutil.copy("other/report.pdf", "out")
    assert "report.xlsx: This draft is not of the run" in command("sign", "out", "--key", "key.p12")[1]
    assert command("report", "out")[0] == 0


@pytest.mark.parametrize("last", ["report.xlsx.p7s", "report.pdf"])
def test_a_killed_signature_is_made_once_when_it_is_repeated(last):
    assure.run("plan.yaml", "out")
    kill_after(last, "sign", "out", "--key", "key.p12")
    assert assure.sign("out", "key.p12").role == "preparer"
    verification = assure.verify("out", ["key.pem"])
    assert (verification.ok, len(verification.signatures)) == (True, 1)
    assert Path("out/report.xlsx.p7s").is_file()
    assert not [path for path in Path("out").iterdir() if path.is_dir()]


def test_the_signer_is_told_of_each_input_that_has_changed_and_so_is_the_reader():
    assure.run("plan.yaml", "out")
    add_to_plan("# A remark.")
    Path("key.csv").unlink()
    Path("replies/second.csv").write_text(REPLIES.format("No"))
    warnings = []
    assure.sign("out", "key.p12", on_warning=warnings.append)
    assert (
        warnings[0] == "The results are of the files before these changed: key.csv, plan.yaml and replies/second.csv."
    )
    assert limitations_of(assure.Results.load("out"))[0].text == warnings[0]


@pytest.mark.pdf
def test_a_test_that_a_failure_left_without_a_score_is_no_finished_audit(command, monkeypatch):
    def refuse(*_):
        raise PermissionError("The data was refused")

    monkeypatch.setattr("assure.pipeline.scoring.read_answer", refuse)
    status, printed = command("run", "plan.yaml", "--out", "out")
    assert status == 3
    assert "`confusion_matrix` test scored nothing" in printed
    assert "The data was refused" in printed
    assert assure.Results.load("out").tests[0].counts.unscored == 2
    draft = subprocess.run(["pdftotext", "out/report.pdf", "-"], capture_output=True, text=True).stdout
    assert "This audit is not finished" in draft
    with pytest.raises(UnfinishedAuditError):
        assure.sign("out", "key.p12")


def test_commands_print_any_name_to_output_that_lacks_its_letters():
    Path("plan.yaml").write_text(Path("plan.yaml").read_text().replace("accuracy:", "dokładność:"), "utf-8")
    Path("replies/first.csv").rename("replies/Łódź.csv")

    def printed(*arguments):
        environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
        done = subprocess.run([sys.executable, "-m", "assure", *arguments], env=environment, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode("cp1252")

    assert "\\u0141ód\\u017a.csv" in printed("check", "plan.yaml")
    assert "\\u0142adno" in printed("run", "plan.yaml", "--out", "out").lower()
    assure.sign("out", "key.p12")
    assert "\\u0141ukasz" in printed("verify", "out", "--trust", "key.pem")
