import pytest
from typer.testing import CliRunner

from assure.cli import app
from assure.core.errors import InputError
from assure.core.items import SubQuestion
from assure.pipeline.checking import check
from assure.pipeline.locking import lock
from assure.pipeline.reporting import bring_up_to_date
from assure.pipeline.running import run, score_audit
from assure.plan.locking import lock_path
from assure.report.limitations import limitations_of
from assure.results.folder import AuditFolder
from tests.report.audits import text_of, write_audit, write_captures

EASED = (
    "Loosened: the criterion for “Accuracy”, under the risk “accuracy”, went from at least 80% to at least 50% "
    "(“>= 0.8” to “>= 0.5” in the plan)."
)


@pytest.fixture
def plan(tmp_path):
    return write_audit(tmp_path)


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def reported(plan, results=None):
    folder = AuditFolder(plan.parent / "out")
    folder.remember_plan(plan)
    return bring_up_to_date(results or score_audit(check(plan)), folder)


@pytest.mark.parametrize(
    ("captures", "captured"), [(None, False), (["", ""], False), (["Yes.", ""], True), ("no table", None)]
)
def test_the_lock_records_whether_replies_had_been_captured(plan, captures, captured):
    (plan.parent / "captures.csv").unlink()
    if isinstance(captures, list):
        write_captures(plan.parent, captures)
    elif captures:
        (plan.parent / "captures.csv").write_text(captures)
    assert lock(plan).replies_captured is captured


def test_a_plan_locked_beforehand_and_unchanged_has_no_limitation_on_it(plan):
    write_captures(plan.parent, ["", ""])
    locked = lock(plan)
    write_captures(plan.parent, ["Yes.", "No."])
    results = reported(plan)
    assert results.history.locks == [locked]
    assert [locked.plan_sha256, locked.groundtruth_sha256] == [file.sha256 for file in results.files[:2]]
    assert not any("lock" in limitation.title for limitation in limitations_of(results))


def test_comments_layout_and_split_questions_are_no_change(plan):
    lock(plan)
    edit(plan, "format: 1", "# A comment.\nformat: 1\nbasis: bounds")
    edit(plan.parent / "groundtruth.csv", ",", ";")
    assert lock(plan) is None
    results = score_audit(check(plan))
    results.items[0].sub_questions = [SubQuestion(text="Is there one?", split=True)]
    assert reported(plan, results).history.unexplained_changes == []


def test_an_amendment_needs_a_reason(plan):
    lock(plan)
    before = lock_path(plan).read_bytes()
    edit(plan, "0.8", "0.5")
    with pytest.raises(InputError, match="--reason") as refusal:
        lock(plan, " ")
    assert EASED in str(refusal.value)
    assert lock_path(plan).read_bytes() == before


@pytest.mark.pdf
def test_the_report_shows_each_change_with_its_reason_or_the_lack_of_one(plan):
    assert "Replies had already been captured" in CliRunner().invoke(app, ["lock", str(plan)]).output
    edit(plan, "0.8", "0.5")
    assert EASED in CliRunner().invoke(app, ["lock", str(plan), "--reason", "The board set it."]).output
    results = reported(plan)
    assert (results.history.in_force, results.history.unexplained_changes) == (1, [])

    edit(plan.parent / "groundtruth.csv", "met?,No", "met?,Yes")
    run(plan, plan.parent / "out")
    text = text_of(plan.parent / "out" / "report.pdf")
    assert "self-declared" in text
    assert f"Reason given: The board set it. {EASED}" in text.replace("• ", "")
    assert "The answer of Harbour Q2 in the answer key changed from “No” to “Yes”." in text
    assert "changed after locking, with no reason given" in text
    assert "The plan was locked after replies had been captured" in text


def test_going_back_to_the_terms_of_an_earlier_lock_is_a_change(plan):
    lock(plan)
    edit(plan, "0.8", "0.5")
    lock(plan, "Too strict.")
    edit(plan, "0.5", "0.8")
    assert len(reported(plan).history.unexplained_changes) == 1


def test_an_amendment_after_a_run_explains_it_only_if_it_records_what_the_run_used(plan):
    lock(plan)
    first = score_audit(check(plan))
    edit(plan, "0.8", "0.5")
    second = score_audit(check(plan))
    first.created_at = second.created_at = "2020-01-01T00:00:00+00:00"
    assert reported(plan, second).history.unexplained_changes == [EASED]
    lock(plan, "Recorded late.")
    histories = [reported(plan, results).history for results in (first, second)]
    assert [(history.in_force, history.unexplained_changes) for history in histories] == [(0, []), (1, [])]


def test_a_damaged_lock_stops_the_check(plan):
    lock_path(plan).write_text('{"format": 3}')
    with pytest.raises(InputError, match="not a lock that this version can read"):
        check(plan)


def test_stating_a_miss_rate_after_locking_is_a_change(plan):
    lock(plan)
    edit(plan, "        criteria:", "        miss_rate: 0\n        criteria:")
    with pytest.raises(InputError, match=r"miss rate.*changed from the default to 0%"):
        lock(plan)
