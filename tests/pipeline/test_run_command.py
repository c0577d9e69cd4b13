"""`assure run` on closed questions, which need no model."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import assure
from assure.pipeline import reporting
from assure.signing.identity import make_identity

PLAN = """\
format: 1
title: Audit [of] the chatbot
groundtruth: key.csv
captures: replies.csv
basis: {basis}
risks:
  accuracy:
    impact: high
    tests:
      - evaluator: {evaluator}
        criteria: {criteria}
"""


@pytest.fixture
def plan(tmp_path, monkeypatch):
    """Writes a plan whose chatbot gets three of four runs right."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "key.csv").write_text("document,question_id,type,question,answer\nAlder,Q1,binary,Is it listed?,Yes\n")
    runs = "".join(f"Alder,Q1,{run},{reply}\n" for run, reply in enumerate(["Yes", "Yes", "No", "Yes"], 1))
    (tmp_path / "replies.csv").write_text(f"document,question_id,run,response\n{runs}")

    def write(criteria='{accuracy: ">= 0.7"}', basis="observed", evaluator="confusion_matrix"):
        (tmp_path / "plan.yaml").write_text(PLAN.format(criteria=criteria, basis=basis, evaluator=evaluator))
        return "plan.yaml"

    return write


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_criterion_that_is_not_met_is_printed_and_is_no_failure_of_the_command(plan, command, tmp_path):
    status, printed = command("run", plan('{accuracy: ">= 0.8"}'), "--out", "out")
    assert status == 0
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    accuracy = assure.Results.load("out").tests[0].metrics["accuracy"]
    assert lines[0] == "Audit [of] the chatbot"
    assert f"accuracy 0.750 {accuracy.low:.3f}–{accuracy.high:.3f} >= 0.8 not met" in lines
    assert "4 planned = 4 scored + 0 unscored + 0 excluded + 0 missing" in printed
    assert "on the tested items only" in printed
    assert contents(tmp_path / "out").keys() >= {"results.json", "report.pdf", "report.xlsx"}


@pytest.mark.parametrize(
    ("criteria", "basis", "expected", "says"),
    [
        ('{accuracy: ">= 0.7"}', "observed", 0, "met"),
        ('{accuracy: ">= 0.7", recall: ">= 0.8"}', "observed", 1, "to be met: recall (not met)."),
        ('{accuracy: ">= 0.7"}', "bounds", 1, "to be met: accuracy (inconclusive)."),
        ("{}", "bounds", 1, "The gate is closed. The plan has no criteria"),
    ],
)
def test_the_gate_opens_only_if_every_criterion_is_met(plan, command, tmp_path, criteria, basis, expected, says):
    status, printed = command("run", plan(criteria, basis), "--out", "out", "--gate")
    assert status == expected
    assert says in printed
    assert (tmp_path / "out" / "report.pdf").is_file()


def test_bad_input_exits_2_before_any_model_loads(plan, tmp_path):
    without_documents = plan("{}", evaluator="faithfulness\n        types: [binary]")
    arguments = ["-X", "importtime", "-m", "assure", "run", without_documents, "--out", "out"]
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 2
    assert "`documents`" in done.stderr
    assert "Traceback" not in done.stderr
    assert "pydantic" in imported
    assert not imported & {"torch", "transformers", "sentence_transformers"}
    assert not (tmp_path / "out").exists()


def test_a_model_that_cannot_be_had_exits_3(plan, command, tmp_path, monkeypatch):
    monkeypatch.setenv("ASSURE_MODELS_DIR", str(tmp_path))
    status, printed = command("run", plan("{}", evaluator="similarity\n        types: [binary]"), "--out", "out")
    assert status == 3
    assert "assure models download" in printed
    assert not (tmp_path / "out" / "results.json").exists()


def test_a_full_disk_is_explained_and_leaves_the_last_audit_whole(plan, tmp_path):
    resource = pytest.importorskip("resource")
    assure.run(plan(), "out")
    before = contents(tmp_path / "out")
    room = len(before["results.json"]) // 2
    done = subprocess.run(
        [sys.executable, "-B", "-m", "assure", "run", plan("{}"), "--out", "out"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 2
    assert done.stderr.startswith("out/report.xlsx")
    assert "the disk has room" in done.stderr
    assert contents(tmp_path / "out") == before


def test_a_report_signed_during_a_run_is_not_overwritten(plan, tmp_path):
    assure.run(plan(), "out")
    identity = make_identity("auditor.p12", "Auditor 1", None)

    def sign_meanwhile(step, *_):
        if step.startswith("Scoring"):
            assure.sign("out", identity.key)

    with pytest.raises(assure.InputError, match="signed report"):
        assure.run(plan(), "out", on_progress=sign_meanwhile)
    assert assure.verify("out", [identity.certificate]).ok


def test_two_runs_into_one_folder_leave_the_files_of_one(plan, tmp_path, monkeypatch):
    def render_while_another_runs(results, folder):
        if not others:
            others.append(pool.submit(assure.run, "plan.yaml", "out"))
            with pytest.raises(TimeoutError):
                others[0].result(timeout=2)
        return results.id.encode()

    others = []
    monkeypatch.setattr(reporting, "render_pdf", render_while_another_runs)
    with ThreadPoolExecutor() as pool:
        assure.run(plan(), "out")
    assert (tmp_path / "out" / "report.pdf").read_text() == assure.Results.load("out").id == others[0].result().id


@pytest.mark.parametrize("arguments", [["report"], ["sign", "--key", "auditor.p12"]])
def test_a_folder_that_no_run_wrote_is_refused_and_left_alone(command, tmp_path, monkeypatch, arguments):
    monkeypatch.setenv("ASSURE_KEY_PASSPHRASE", "")
    status, printed = command(*arguments, tmp_path)
    assert status == 2
    assert "holds no results.json" in printed
    assert contents(tmp_path) == {}
