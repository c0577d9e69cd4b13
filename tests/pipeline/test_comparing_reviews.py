"""People's labels stand on both sides of a comparison."""

import gzip
import json
from pathlib import Path

import pytest

from assure.formats.migrations import migrate_results
from assure.pipeline.retesting import compare
from assure.results.baselines import baseline_of
from assure.results.comparison import compare_with
from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.review.session import ReviewSession
from tests.report.audits import label, with_labels
from tests.stats.test_one_truth import everything, small

FIRST_RELEASE = Path(__file__).parents[1] / "released" / "1" / "every-kind.json.gz"


def moves(comparison):
    return [(change.metric, change.before, change.after, change.outcome) for change in comparison.items]


def test_a_fault_that_a_blind_label_rejected_is_neither_fixed_nor_broken():
    flagged, sound = small("su", count=1), small("ss", count=1)
    cleared = with_labels(flagged, [label(everything(flagged)[1], "supported", "sample")])
    assert moves(compare(flagged, sound)) == [("hallucination_rate", 0.5, 0, "fixed")]
    assert moves(compare(cleared, sound)) == moves(compare(sound, cleared)) == []


def test_a_review_on_one_side_is_said_first_and_a_relabelled_fault_is_neither_fixed_nor_broken():
    draft = small("su", count=1)
    reviewed = with_labels(draft, [label(everything(draft)[1], "contradicted", "sample")])
    comparison = compare(draft, reviewed)
    assert comparison.differences[0].detail == (
        "People reviewed the later audit, with 1 label, and not the earlier. "
        "The replies are the same, so no change in their scores comes from the chatbot."
    )
    assert moves(comparison) == [("contradiction_rate", 0, 0.5, "worsened"), ("hallucination_rate", 0.5, 0, "improved")]
    retest = compare(reviewed, small("sss", count=1)).differences[0].detail
    assert retest.startswith("People reviewed the earlier audit")
    assert retest.endswith("A change may come from the review, and not from the chatbot.")


def test_two_reviews_differ_if_they_are_of_the_same_replies_or_one_is_much_smaller():
    def reviewed(clauses, verdict="supported", labels=1):
        trial = small(clauses, count=1)
        return with_labels(trial, [label(score, verdict, "sample") for score in everything(trial)[:labels]])

    one = reviewed("ss")
    others = [one, reviewed("sss"), reviewed("ss", "unsupported"), reviewed("sss", labels=3)]
    assert [[each.kind for each in compare(one, other).differences] for other in others] == [[], [], *[["review"]] * 2]


def test_the_terminal_gives_a_small_change_digits_enough_to_show(tmp_path, command):
    for name, clauses in (("old", "s" * 250), ("new", "s" * 249 + "c")):
        (tmp_path / name).write_text(compute_metrics(small(clauses, count=1)).to_json(), "utf-8")
    assert "contradiction_rate went from 0.000 to 0.004" in command("compare", tmp_path / "old", tmp_path / "new")[1]


def test_labels_given_since_the_draft_count(tmp_path):
    trial, folder = small("ss", count=1), AuditFolder(tmp_path)
    folder.save(trial)
    session = ReviewSession(folder, "Reviewer 1")
    session.record(session.worklist().label(everything(trial)[0], "sample", "unsupported", ""))
    assert moves(compare(tmp_path, trial)) == [("hallucination_rate", 0.5, 0, "fixed")]
    assert moves(compare(trial, tmp_path)) == [("hallucination_rate", 0, 0.5, "broke")]


@pytest.fixture(scope="module")
def released():
    return Results.model_validate(migrate_results(json.loads(gzip.decompress(FIRST_RELEASE.read_bytes()))))


def test_the_first_releases_blind_labels_count_on_either_side(released):
    today = compute_metrics(released)
    assert released.tests[1].by_item != today.tests[1].by_item
    assert baseline_of(released).tests[1].by_item == today.tests[1].by_item
    assert moves(compare(released, today)) == moves(compare(today, released)) == []
    assert list(released.table("metrics").reviewed.dropna()) == list(today.table("metrics").reviewed.dropna())


def test_a_baseline_that_the_first_release_stored_says_that_it_lacks_them(released):
    stored = baseline_of(released).model_copy(update={"statistics_version": 1})
    assert "without its blind labels" in compare_with(stored, released).differences[0].detail
