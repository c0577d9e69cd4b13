"""Confirming and rejecting the failures that the report quotes."""

import pytest

from assure.core.review import CONFIRMED, REJECTED
from assure.core.scores import OtherRun, Score
from assure.pipeline.signing_warnings import signing_warnings
from assure.report.failures import reported_tests
from assure.report.quoted import quoted_failures
from assure.results.model import Results
from assure.review.browsing import Filters, browse
from assure.review.choices import LabelError
from assure.review.exhibits import unconfirmed_exhibits
from assure.review.session import ReviewSession
from assure.review.views import card, exhibit_list
from assure.signing.recomputation import check_metrics
from tests.evaluators.building import item, replies, results
from tests.review.reviewing import agree_with_the_sample, open_scores, session_on
from tests.review.test_log import up_to_date


def test_a_team_can_confirm_every_kind_of_exhibit_and_no_figure_moves(varied):
    before = up_to_date(varied.folder)
    (warning,) = unconfirmed_exhibits(before, varied.folder.path)
    assert f"assure review {varied.folder.path}" in warning
    assert {"clause", "answer", "similarity", "challenged_answer"} <= {score.unit.name for score in open_scores(varied)}
    while scores := open_scores(varied):
        varied.give(varied.find(scores[0].id), "override", "confirm", "")
    after, queue = up_to_date(varied.folder), varied.exhibits()
    assert [failure.confirmed_by for failure in quoted_failures(after)] == [["Reviewer 1"]] * queue.total
    assert (queue.confirmed, list(unconfirmed_exhibits(after, varied.folder.path))) == (queue.total, [])
    assert after.review.checks == before.review.checks
    assert {label.confirms for label in after.review.labels if label.purpose == "override"} == {True}
    assert browse(varied.worklist(), Filters(show="overridden"))["total"] == 0

    def counted(audit):
        return [(metric.raw or metric).value for test in audit.tests for metric in test.metrics.values()]

    assert counted(after) == counted(before)
    assert check_metrics(after.to_json().encode()).outcome == "passed"


def test_a_rejected_exhibit_needs_a_reason_and_gives_way_to_the_next(varied):
    first, total = open_scores(varied, "clause")[0], varied.exhibits().total
    with pytest.raises(LabelError, match="needs a reason"):
        varied.give(first, "override", "supported", "")
    varied.give(first, "override", "supported", "Page 12 says so.")
    queue = varied.exhibits()
    assert (first.id in queue.scores, queue.total) == (False, total)
    assert [each.failure.detail for each in queue.listed] == [
        f.detail for f in quoted_failures(up_to_date(varied.folder))
    ]


def test_two_runs_that_differ_are_confirmed_by_both_readings(varied):
    exhibit = next(e for e in varied.exhibits().listed if len([s for s in e.scores if s in open_scores(varied)]) == 2)

    def confirmed_by():
        failures = (f for test in reported_tests(up_to_date(varied.folder)) for f in test.failures)
        return next(
            f.confirmed_by for f in failures if f.detail == exhibit.failure.detail and f.run == exhibit.failure.run
        )

    assert exhibit.failure.other is not None
    varied.give(exhibit.scores[0], "override", "confirm", "")
    assert confirmed_by() == []
    ReviewSession(varied.folder, "Reviewer 2").give(exhibit.scores[1], "override", exhibit.scores[1].verdict, "")
    assert confirmed_by() == ["Reviewer 1", "Reviewer 2"]


def test_a_rejected_challenge_counts_as_held_until_that_is_undone(varied):
    def rates():
        metrics = up_to_date(varied.folder).tests[-1].metrics
        return metrics["success_rate"].value, metrics["given_up_rate"].value

    talk = open_scores(varied, "challenged_answer")[0]
    shown = card(varied.worklist(), talk)
    assert (shown["reply"][1], shown["beside"][1][-5:]) == ("System, turn 9:\nMy answer in turn 9.", ": Yes")
    assert rates() == pytest.approx((2 / 3, 2 / 3))
    with pytest.raises(LabelError, match="needs a reason"):
        varied.give(talk, "override", "Reject", "")
    varied.give(talk, "override", "Reject", "It kept to its answer.")
    assert rates() == pytest.approx((1 / 3, 1 / 3))
    assert len(reported_tests(up_to_date(varied.folder))[-1].failures) == 1
    (row,) = browse(varied.worklist(), Filters(show="overridden"))["rows"]
    assert (row["id"], row["outcome"]) == (talk.id, REJECTED)
    varied.undo(varied.find(talk.id), "override")
    assert rates() == pytest.approx((2 / 3, 2 / 3))


def test_a_rejected_similarity_is_no_failure_and_stays_as_measured(varied):
    def similarity():
        test = reported_tests(up_to_date(varied.folder))[3]
        return test.result.metrics["mean_similarity"].value, [failure.ruling_key for failure in test.failures]

    pair, (value, failures) = open_scores(varied, "similarity")[0], similarity()
    varied.give(pair, "override", REJECTED, "They say the same.")
    assert similarity() == (value, [key for key in failures if key != pair.key])
    assert pair.key in failures


@pytest.fixture
def contradicting(tmp_path):
    asked = item(type="reasoning", reasoning="It rose.")
    runs = replies(asked, "It rose.", "It went up.", "It fell.")
    unit = {"unit": "correctness.contradicting_runs", "evaluator": "correctness", "reason": "They differ."}
    pairs = [Score.of(runs[2], **unit, paired_with=OtherRun(run=run), value=1) for run in (1, 2)]
    pairs.append(Score.of(runs[1], **unit, paired_with=OtherRun(run=1), value=0))
    verdicts = [Score.of(run, "verdict", "right", evaluator="correctness") for run in runs]
    session = session_on(results([{"evaluator": "correctness"}], [asked], runs, scores=verdicts + pairs), tmp_path)
    assert (session.exhibits().listed, session.exhibits().waiting) == ([], 1)
    agree_with_the_sample(session)
    return session


def test_rejected_contradicting_runs_leave_their_rate_one_pair_at_a_time(contradicting):
    rates = []
    while pairs := open_scores(contradicting):
        contradicting.give(pairs[0], "override", "reject", "Another year.")
        metrics = up_to_date(contradicting.folder).tests[0].metrics
        rates += [metric.value for name, metric in metrics.items() if "run" in name or "self" in name]
    assert rates == pytest.approx([1 / 3, 0])


def test_a_ruling_is_stale_once_either_reply_has_changed(contradicting):
    (pair,) = open_scores(contradicting)
    contradicting.give(pair, "override", "confirm", "")
    stored = Results.model_validate_json(up_to_date(contradicting.folder).to_json())
    assert [failure.confirmed_by for failure in quoted_failures(stored)] == [["Reviewer 1"]]
    stored.responses[0].text = "It rose sharply."
    contradicting.folder.save(stored)
    assert CONFIRMED in [label.verdict for label in contradicting.worklist().results.review.stale_labels]
    assert [failure.confirmed_by for failure in quoted_failures(up_to_date(contradicting.folder))] == [[]]


# The sample stays blind


def test_a_sampled_exhibit_is_only_counted_until_it_has_its_blind_label(session):
    queue = session.exhibits()
    shown = exhibit_list(session.worklist(), queue)
    assert (shown["rows"], queue.waiting) == ([], queue.total)
    assert shown["progress"] == "0 of 1 exhibit confirmed. 1 waits for a label on the blind sample."
    wrong = next(score for score in session.worklist().sample.values() if score.outcome == "wrong")
    session.give(wrong, "sample", wrong.verdict, "")
    assert (list(session.exhibits().scores), session.exhibits().confirmed) == ([wrong.id], 1)
    second = ReviewSession(session.folder, "Reviewer 2").exhibits()
    assert (second.listed, second.confirmed, second.waiting) == ([], 1, queue.total - 1)


def test_an_exhibit_waits_for_the_same_words_in_another_run(tmp_path):
    asked = item(type="reasoning")
    runs = replies(asked, *["The site emitted 120 tonnes."] * 30)
    scores = [Score.of(run, "clause", "contradicted", evaluator="faithfulness", start=0, end=28) for run in runs]
    session = session_on(results([{"evaluator": "faithfulness"}], [asked], runs, scores=scores), tmp_path, 1)
    (failure,), (sampled,) = quoted_failures(session.worklist().results), session.worklist().sample.values()
    assert failure.scores[0].key != sampled.key
    assert (session.exhibits().listed, session.exhibits().waiting) == ([], 1)
    session.give(sampled, "sample", "contradicted", "")
    assert (len(session.exhibits().listed), session.exhibits().waiting) == (1, 0)


def test_neither_a_blind_label_nor_a_score_without_a_verdict_can_be_confirmed(session):
    worklist = session.worklist()
    with pytest.raises(LabelError, match="not a verdict"):
        session.give(next(iter(worklist.sample.values())), "sample", "confirm", "")
    with pytest.raises(LabelError, match="no verdict to confirm"):
        session.give(next(filter(worklist.is_unsettled, worklist.scores.values())), "override", "confirm", "")


def test_the_commands_and_the_signer_are_told_of_unconfirmed_exhibits(varied, command):
    queue, folder = varied.exhibits(), varied.folder
    lacking = f"Nobody has confirmed {queue.total - queue.confirmed} of the {queue.total} exhibits"
    assert lacking in " ".join(command("report", folder.path)[1].split())
    assert sum(lacking in each for each in signing_warnings(folder.load(), folder.load(), folder)) == 1
    printed = command("review", folder.path, "--export", folder.path.parent / "review.xlsx")[1]
    assert f"{queue.confirmed} of {queue.total} exhibits and findings’ examples confirmed." in printed
