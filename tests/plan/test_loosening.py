"""Each way to loosen a locked audit is named, in an auditor's words."""

import json

import pytest

from assure.core.errors import InputError
from assure.core.history import Lock, PlanHistory
from assure.pipeline.checking import check, load_items, terms_of
from assure.pipeline.locking import lock
from assure.pipeline.reporting import report
from assure.plan.change_wording import LOOSENED, reworded
from assure.plan.loading import load_plan
from assure.plan.locking import lock_path, unamended_changes
from assure.web.workspace import Workspace
from tests.report.audits import write_audit
from tests.web.driving import Client

PLAN = """\
format: 1
title: Audit
groundtruth: key.csv
runs: 3
risks:
  accuracy:
    impact: high
    tests:
      - {evaluator: confusion_matrix, criteria: {accuracy: ">= 0.8", refusal_rate: "< 0.1"}}
      - {evaluator: faithfulness, criteria: {hallucination_rate: "<= 0.1"}}
      - {evaluator: similarity, criteria: {mean_similarity: ">= 0.7"}}
"""
KEY = """\
document,question_id,type,question,answer,tolerance,key_points
Alder Bay,Q1,binary,Is there a target?,Yes,,
Alder Bay,Q11,number,How much?,40,1%,
Alder Bay,Q3,reasoning,Why?,,,"It floods.
It burns."
"""
CLOSED, FAITHFUL = "evaluator: confusion_matrix,", "evaluator: faithfulness,"


def changes_after(home, old, new):
    plan, key = home / "plan.yaml", home / "key.csv"
    plan.write_text(PLAN), key.write_text(KEY)
    lock(plan)
    assert old in PLAN + KEY
    plan.write_text(PLAN.replace(old, new)), key.write_text(KEY.replace(old, new))
    return unamended_changes(plan, terms_of(settings := load_plan(plan), plan, load_items(settings, plan)))


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (">= 0.8", ">= 75%", "“Accuracy”, under the risk “accuracy”, went from at least 80% to at least 75%"),
        ("<= 0.1", "<= 0.2", "went from at most 10% to at most 20% (“<= 0.1” to “<= 0.2” in the plan)."),
        ("< 0.1", "<= 0.1", "went from below 10% to at most 10%"),
        (">= 0.7", "<= 0.7", "went from at least 0.7 to at most 0.7"),
        ('accuracy: ">= 0.8", ', "", "“Accuracy”, under the risk “accuracy”, was removed. It was at least 80%."),
        ("- {evaluator: sim", "# {", "was removed, with the criterion “Mean similarity” at least 0.7."),
        ("runs: 3", "runs: 3\nbasis: observed", "from the statistical bounds (“bounds”) to the observed value alone"),
        ("runs: 3", "runs: 1", "planned runs for each item changed from “3” to “1”."),
        (FAITHFUL, f"{FAITHFUL} miss_rate: 0.01,", "is taken to miss, changed from the default to 1%."),
        (CLOSED, f"{CLOSED} tolerance: 0.05,", "“Closed answers” under the risk “accuracy” changed from none to 5%."),
        (CLOSED, f"{CLOSED} types: [binary],", "and now covers all yes-or-no questions, which leaves out 1 item."),
        (CLOSED, f"{CLOSED} questions: [q1],", "now covers q1 of the yes-or-no, single-choice, select-all and number"),
        ("Alder Bay,Q1,binary,Is there a target?,Yes,,\n", "", "the item Alder Bay Q1 in the answer key was removed."),
        ("40,1%", "40,10%", "the tolerance of Alder Bay Q11 in the answer key changed from 1% to 10%."),
        ("40,1%", '"40\n45",1%', "the answer of Alder Bay Q11 in the answer key changed from “40” to “40, 45”."),
        ("\nIt burns.", "", "the list of key points of Alder Bay Q3"),
    ],
)
def test_what_loosens_is_called_so(tmp_path, old, new, says):
    (change,) = changes_after(tmp_path, old, new)
    assert change.startswith(LOOSENED)
    assert says in change


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (">= 0.8", "> 0.8", "was tightened from at least 80% to above 80%"),
        (">= 0.8", ">= 80%", "is still at least 80%"),
        (FAITHFUL, f"{FAITHFUL} miss_rate: 0.95,", "from the default to 95%."),
        (FAITHFUL, f"{FAITHFUL} types: [reasoning, binary],", "and now covers all open and yes-or-no questions."),
        (CLOSED, f"{CLOSED} questions: [Q1, Q11],", "now covers Q1 and Q11 of the"),
        ("  accuracy:\n", "  facts:\n", "“Closed answers” under the risk “accuracy” now comes under the risk “facts”."),
        ("runs: 3", "runs: 3\nexclude: [{run: 2, reason: Late}]", "excluded replies gained “reason: Late; run: 2”."),
        ("target?,Yes", "target?,No", "The answer of Alder Bay Q1 in the answer key changed from “Yes” to “No”."),
    ],
)
def test_what_does_not_is_only_described(tmp_path, old, new, says):
    changes = changes_after(tmp_path, old, new)
    assert says in changes[0]
    assert not [change for change in changes if change.startswith(LOOSENED) or "›" in change]


def test_an_item_that_loses_its_tolerance_falls_back_on_the_tests(tmp_path):
    (tmp_path / "key.csv").write_text(KEY)
    (plan := tmp_path / "plan.yaml").write_text(PLAN.replace(CLOSED, f"{CLOSED} tolerance: 0.05,"))
    lock(plan)
    (tmp_path / "key.csv").write_text(KEY.replace("1%", ""))
    assert lock(plan, "Tidied.").changes[0].startswith("Loosened: the tolerance of Alder Bay Q11")


def test_taking_away_a_document_takes_away_its_items(tmp_path):
    (documents := tmp_path / "documents").mkdir()
    for name in ("Alder.txt", "Birch.txt"):
        (documents / name).write_text("It floods.")
    (tmp_path / "key.csv").write_text("document,question_id,type,question\n*,Q1,binary,Is it?\n*,Q2,reasoning,Why?\n")
    (plan := tmp_path / "plan.yaml").write_text(f"{PLAN}documents: documents\n")
    lock(plan)
    (documents / "Birch.txt").unlink()
    with pytest.raises(InputError, match="Loosened: the item Birch Q1 in the answer key was removed"):
        lock(plan)


def test_check_and_run_say_so_until_an_amendment_records_it(tmp_path, command):
    lock(plan := write_audit(tmp_path))
    assert "lock" not in command("check", plan)[1]
    plan.write_text(plan.read_text().replace("0.8", "0.5").replace("the test chatbot", "a chatbot"))
    for arguments in (["check", plan], ["run", plan, "--out", tmp_path / "out"]):
        status, printed = command(*arguments)
        assert status == 0
        assert "no amendment: 2 changes, and 1 makes the audit easier to pass.\n  Loosened: the criterion" in printed
        assert f"assure lock {plan} --reason" in printed
    assert check(plan).notices[0].kind == "changed_since_lock"
    lock(plan, "The board set it.")
    assert "lock" not in command("check", plan)[1]
    assert not [notice for notice in report(tmp_path / "out").notices if "lock" in notice.message]


def test_a_lock_that_was_edited_by_hand_is_refused(tmp_path):
    lock(plan := write_audit(tmp_path))
    stored = json.loads(lock_path(plan).read_text("utf-8"))
    stored["entries"][0]["terms"]["plan"]["risks"]["accuracy"]["confusion_matrix"] = "gone"
    lock_path(plan).write_text(json.dumps(stored))
    with pytest.raises(InputError, match="its tests or its answer key are damaged"):
        check(plan)


def test_changes_that_the_first_release_stored_are_reworded(tmp_path):
    stored = [
        "Plan › target › url: changed; the values are left out, since one may be a secret",
        "Ground truth › Harbour Q2 › if_silent: removed, was “No”",
        "Plan › basis: from “bounds” to “observed”",
        "Plan › risks › accuracy › confusion_matrix › criteria › accuracy: from “>= 0.8” to “>= 0.5”",
    ]
    amended = Lock(date="2025", plan_sha256="", groundtruth_sha256="", replies_captured=False, changes=stored)
    history = reworded(PlanHistory(locks=[amended], unexplained_changes=stored), load_plan(write_audit(tmp_path)))
    assert history.locks[0].changes == history.unexplained_changes
    assert [change.partition(" (")[0] for change in history.unexplained_changes] == [
        "Loosened: the basis of the verdicts changed from the statistical bounds",
        "Loosened: the criterion for “Accuracy”, under the risk “accuracy”, went from at least 80% to at least 50%",
        "The live system’s url changed; the values are left out, since one may be a secret.",
        "The meaning of silence of Harbour Q2 in the answer key was removed. It was “No”.",
    ]


def test_the_app_says_so_under_set_up_and_before_a_run(tmp_path):
    lock(plan := write_audit(tmp_path))
    plan.write_text(plan.read_text() + "basis: observed\n")
    app = Client(Workspace.at(tmp_path))
    for view in ("setup", "run"):
        assert app.get(f"audit/{view}")["since_lock"][1].startswith("Loosened: the basis of the verdicts")
