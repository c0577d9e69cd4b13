"""A verdict says so if its criterion was loosened, or if a doubted key could overturn it."""

import pytest

from assure.core.responses import Evidence
from assure.core.scores import KeyDoubt
from assure.pipeline.locking import lock
from assure.pipeline.running import run
from assure.report.breakdowns import item_map
from assure.report.cautions import doubt_on_verdict, loosenings_of
from assure.report.failures import reported_tests
from assure.report.limitations import limitations_of
from assure.report.workbook import render_workbook
from tests.evaluators.building import examined, item, replies
from tests.evaluators.test_refusal_rates import REFUSAL, against_the_key
from tests.report.audits import PLAN, sheets_of, write_audit, write_captures
from tests.report.test_sections import words_of

OBSERVED = f"{PLAN}basis: observed\n"
LOWERED = OBSERVED.replace("0.8", "0.5")


def changed(home, before, after, *steps):
    """Lock a plan, change it, and take the steps. The accuracy is 50%."""
    plan = write_audit(home, before)
    (home / "captures.csv").unlink()
    lock(plan)
    plan.write_text(after)
    for step in steps:
        write_captures(home, ["Yes.", "Yes."]) if step == "capture" else lock(plan, "A key was wrong.")
    return run(plan, home / "out")


@pytest.mark.parametrize(
    ("steps", "when", "title"),
    [
        (["capture"], "after the lock, with no reason given", "after the lock"),
        (["capture", "amend"], "after replies were captured", "after replies were captured"),
    ],
)
def test_a_loosened_criterion_is_marked_wherever_it_stands(steps, when, title, tmp_path):
    results = changed(tmp_path, OBSERVED, LOWERED, *steps)
    said, words = f"Loosened from “at least 80%” {when}. As locked, it is not met.", words_of(results, tmp_path)
    assert words.count(said) == 3
    assert "1 criterion is met only because it was loosened." in words
    assert limitations_of(results)[0].title == f"1 criterion was loosened {title}"
    assert sheets_of((tmp_path / "out" / "report.xlsx").read_bytes())["Summary"][0]["Notes"] == said


@pytest.mark.parametrize(
    ("before", "after", "steps"), [(OBSERVED, LOWERED, ["amend", "capture"]), (LOWERED, OBSERVED, ["capture", "amend"])]
)
def test_an_amendment_before_the_replies_or_a_tightening_is_not_marked(before, after, steps, tmp_path):
    results = changed(tmp_path, before, after, *steps)
    assert not loosenings_of(results)
    assert not [each for each in limitations_of(results) if "loosened" in each.title or "easier" in each.title]


def test_a_removed_criterion_keeps_its_row_in_the_summary(tmp_path):
    both = OBSERVED.replace("{accuracy", '{recall: ">= 0.5", accuracy')
    results = changed(tmp_path, both, both.replace(', accuracy: ">= 0.8"', ""), "capture", "amend")
    summary = words_of(results, tmp_path).partition("Main findings")[0]
    assert "The criterion “at least 80%” was removed after replies were captured. As locked, it is not met." in summary


def test_a_looser_basis_is_marked_where_it_changes_the_verdict(tmp_path):
    results = changed(tmp_path, PLAN.replace("0.8", "0.5"), LOWERED, "capture", "amend")
    assert loosenings_of(results)["T1", "accuracy"].said == (
        "Loosened from “at least 50% on the bounds” after replies were captured. As locked, it is inconclusive."
    )
    assert limitations_of(results)[0].title == "The audit was made easier to pass after replies were captured"


def doubted(**criteria):
    """Three items are right. The fourth is unanswerable by a key in doubt, and is declined in one run of two."""
    items = [*(item(question_id=f"Q{n}") for n in (1, 2, 3)), item(question_id="Q4", answers=[], unanswerable=True)]
    responses = [reply for one in items for reply in replies(one, "Yes", REFUSAL if one.unanswerable else "Yes")]
    results = examined([against_the_key(**criteria)], items, responses, basis="observed")
    doubt = KeyDoubt(answer="Yes", evidence=[Evidence(document="Alder", quote="There is a target.")])
    results.scores = [s.model_copy(update={"key_doubt": doubt}) if s.label == "wrong" else s for s in results.scores]
    return results


@pytest.mark.parametrize(
    ("metric", "criterion", "could"),
    [
        ("accuracy", ">= 0.8", True),
        ("accuracy", ">= 0.9", True),
        ("accuracy", ">= 0.75", False),
        ("unwarranted_refusal_rate", "<= 0.1", True),
        ("unwarranted_refusal_rate", "<= 0.125", False),
        ("refusal_rate", "<= 0.1", False),
    ],
)
def test_a_verdict_says_whether_the_doubted_items_could_overturn_it(metric, criterion, could):
    [test] = reported_tests(doubted(**{metric: criterion}))
    assert bool(doubt_on_verdict(test, metric, "observed")) == could


def test_a_doubted_item_is_marked_and_not_shaded(tmp_path):
    results = doubted(accuracy=">= 0.8")
    cell = item_map(reported_tests(results)[0], "accuracy", 5).rows[0][1][3]
    assert (cell.text, cell.shade, cell.is_doubted) == ("50%", 0, True)
    summary, rest = words_of(results, tmp_path).split("Main findings")
    assert "Met The answer key is in doubt on 1 item, which could overturn this verdict." in summary
    assert "Alder 100% 100% 100% 50%* 87.5%*" in rest
    assert [row["Key in doubt"] for row in sheets_of(render_workbook(results))["By item"]] == [None, None, None, "yes"]
