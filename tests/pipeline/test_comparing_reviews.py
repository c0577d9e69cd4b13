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
