"""The local judge's work survives a kill, an edit, a damaged cache and a second run. All with real models."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from openpyxl import load_workbook

import assure
from assure.core.files import shipped
from assure.judges.local import clauses
from assure.pipeline.checking import check
from assure.pipeline.machine import cached_work
from assure.pipeline.running import score_audit
from assure.results.metrics import compute_metrics

PLAN = """\
format: 1
title: Faithfulness of the example
documents: documents
groundtruth: groundtruth.xlsx
captures: captures.xlsx
risks: {accuracy: {impact: high, tests: [{evaluator: faithfulness, questions: [Q7]}]}}
exclude: [{run: 2, reason: One run is enough.}, {run: 3, reason: One run is enough.}]
"""
REPLIES = 3


def verdicts(results):
    return [
        (reply.document, reply.run, clause.text, clause.verdict)
        for reply in results.responses
        for clause in reply.clauses
    ]


def saved_replies():
    return sum(store.entries or 0 for store in cached_work() if store.path.stem == "clauses")


def start(plan, out):
    command = [sys.executable, "-m", "assure", "run", plan, "--out", out]
    return subprocess.Popen(command, env=os.environ | {"OMP_NUM_THREADS": "1"})


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    """A folder with the inputs and the cache of a run that nothing disturbed, and that run's verdicts."""
    home = tmp_path_factory.mktemp("undisturbed")
    shutil.copytree(shipped("groundtruth") / "disclosures", home, dirs_exist_ok=True)
    shutil.copy(shipped("audits") / "disclosures" / "captures.xlsx", home)
    (home / "plan.yaml").write_text(PLAN)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ASSURE_CACHE_DIR", str(home / "cache"))
        found = verdicts(compute_metrics(score_audit(check(home / "plan.yaml"))))
    assert len({verdict[:2] for verdict in found}) == REPLIES
    return home, found


@pytest.fixture
def expected(undisturbed):
    return undisturbed[1]


@pytest.fixture
def home(undisturbed, tmp_path, monkeypatch):
    shutil.copytree(undisturbed[0], tmp_path, dirs_exist_ok=True)
    monkeypatch.setenv("ASSURE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path


@pytest.fixture
def judged(monkeypatch):
    """The replies that reach the model in this process."""
    texts, judge = [], clauses._judge

    def watching(replies, *rest):
        texts.extend(reply.text for reply, _ in replies)
        return judge(replies, *rest)

    monkeypatch.setattr(clauses, "_judge", watching)
    return texts


def test_after_a_kill_only_what_is_left_is_judged(home, expected, judged):
    shutil.rmtree(home / "cache")
    with start(home / "plan.yaml", home / "out") as process:
        while not saved_replies() and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    saved = saved_replies()
    assert 0 < saved < REPLIES
    assert not (home / "out" / "results.json").exists()

    assert verdicts(assure.run(home / "plan.yaml", home / "out")) == expected
    assert len(judged) == REPLIES - saved


def test_with_nothing_changed_nothing_is_judged(home, expected, judged):
    assert verdicts(compute_metrics(score_audit(check(home / "plan.yaml")))) == expected
    assert judged == []


def test_after_one_edited_reply_only_that_one_is_judged(home, expected, judged):
    reply = next(reply for reply in check(home / "plan.yaml").responses if reply.question_id == "Q7")
    workbook, addition = load_workbook(home / "captures.xlsx"), "The company has bought a hotel in Lisbon."
    cell = next(cell for row in workbook.active for cell in row if cell.value == reply.text)
    cell.value += f" {addition}"
    workbook.save(home / "captures.xlsx")

    found = verdicts(compute_metrics(score_audit(check(home / "plan.yaml"))))
    assert judged == [cell.value]
    found.remove((reply.document, reply.run, addition, "unsupported"))
    assert found == expected


def test_two_runs_at_once_on_a_damaged_cache_lose_nothing(home, expected):
    stores = cached_work()
    assert len(stores) >= 2
    for store in stores:
        content = store.path.read_bytes()
        store.path.write_bytes(content[: len(content) // 2] if store.path.stem == "clauses" else content[::-1])
    with ExitStack() as running:
        processes = [running.enter_context(start(home / "plan.yaml", home / out)) for out in ("first", "second")]
    assert [process.returncode for process in processes] == [0, 0]
    assert verdicts(assure.Results.load(home / "first")) == verdicts(assure.Results.load(home / "second")) == expected
    assert saved_replies() == REPLIES
