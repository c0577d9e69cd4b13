from concurrent.futures import ThreadPoolExecutor

import pytest

from assure.core.errors import InputError
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.review.choices import LabelError
from assure.review.log import attach_labels
from assure.review.session import ReviewSession


def give(session, score, verdict, purpose="sample", note=""):
    session.record(session.worklist().label(score, purpose, verdict, note))


def first(session, verdict):
    return next(score for score in session.worklist().scores.values() if score.verdict == verdict)


def up_to_date(folder):
    return compute_metrics(attach_labels(folder.load(), folder))


def test_a_change_and_its_undoing_only_add_lines(session):
    clause = first(session, "supported")
    give(session, clause, "Supported")
    opening = session.folder.review_log.read_bytes()
    give(session, clause, "not a claim")
    assert [(label.verdict, label.revised) for label in up_to_date(session.folder).review.labels] == [
        ("not_a_claim", True)
    ]
    session.undo(clause, "sample")
    assert [label.verdict for label in up_to_date(session.folder).review.labels] == ["supported"]
    assert session.folder.review_log.read_bytes().startswith(opening)
    assert len(session.folder.review_log.read_bytes().splitlines()) == 3


def test_labels_survive_a_rerun_unless_their_reply_changed(session):
    give(session, first(session, "unsupported"), "supported")
    give(session, first(session, "contradicted"), "supported")
    rerun = session.folder.load()
    rerun.id = "another"
    rerun.responses[-1].text += " More."
    session.folder.save(rerun)
    review = session.worklist().results.review
    assert ([label.run for label in review.labels], [label.run for label in review.stale_labels]) == ([1], [2])


def test_a_folder_copied_without_its_log_keeps_its_labels(session):
    give(session, first(session, "unsupported"), "supported")
    session.folder.save(up_to_date(session.folder))
    session.folder.review_log.unlink()
    give(ReviewSession(session.folder, "Reviewer 2"), first(session, "contradicted"), "supported")
    assert [label.reviewer for label in up_to_date(session.folder).review.labels] == ["Reviewer 1", "Reviewer 2"]


def test_two_reviewers_at_once_lose_nothing_and_give_an_agreement_figure(folder):
    def work(name, disputed):
        session = ReviewSession(folder, name)
        for score in session.worklist().sample.values():
            give(session, score, {"contradicted": disputed, "1,200": "1200"}.get(score.verdict, score.verdict))

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, ["Reviewer 1", "Reviewer 2"], ["contradicted", "unsupported"]))
    clauses, answers = up_to_date(folder).review.checks
    assert (clauses.labelled_twice, clauses.reviewer_agreement) == (12, pytest.approx(10 / 12))
    assert clauses.reviewer_kappa == pytest.approx(2 / 3)
    assert answers.reviewer_agreement == 1


def test_an_override_needs_a_reason_and_leaves_the_judges_verdict_on_record(session):
    clause = first(session, "unsupported")
    with pytest.raises(LabelError, match="blind first"):
        give(session, clause, "supported", "override", "See page 2.")
    give(session, clause, "unsupported")
    with pytest.raises(LabelError, match="needs a reason"):
        give(session, clause, "supported", "override", " ")
    give(session, clause, "supported", "override", "See page 2.")
    results = up_to_date(session.folder)
    rate = results.tests[0].metrics["hallucination_rate"]
    assert (rate.before_overrides.value, rate.value, rate.provisional) == (pytest.approx(1 / 6), 1 / 12, True)
    assert results.responses == session.folder.load().responses


def test_settling_an_unread_answer_marks_it_against_the_key(session):
    give(session, first(session, "unread"), "1.2 thousand", "override")
    test = up_to_date(session.folder).tests[1]
    assert (test.metrics["accuracy"].value, test.counts.unscored) == (pytest.approx(2 / 3), 0)


def test_the_figures_follow_from_the_stored_results_alone(session):
    for score in session.worklist().sample.values():
        give(session, score, "supported" if score.unit.scope == "part" else "refusal")
    results = up_to_date(session.folder)
    assert compute_metrics(Results.model_validate_json(results.to_json())).to_json() == results.to_json()


def test_a_damaged_line_is_named(session):
    give(session, first(session, "supported"), "supported")
    with session.folder.review_log.open("a") as log:
        log.write('{"format": 1, "lab')
    with pytest.raises(InputError, match="line 2"):
        up_to_date(session.folder)


def test_a_reply_that_gives_no_answer_is_settled_as_wrong_and_is_no_refusal(session):
    give(session, first(session, "unread"), "No answer", "override")
    test = up_to_date(session.folder).tests[1]
    assert (test.metrics["accuracy"].value, test.counts.unscored, test.counts.refusals) == (pytest.approx(1 / 3), 0, 0)


def test_a_new_note_on_an_overruled_override_does_not_make_it_count(session):
    other, unread = ReviewSession(session.folder, "Reviewer 2"), first(session, "unread")
    session.give(unread, "override", "refusal", "")
    other.give(unread, "override", "No answer", "")
    session.annotate(unread, "override", "It seems to decline.")
    standing = session.worklist().labels(unread, "override")
    assert [(each.reviewer, each.note) for each in standing] == [
        ("Reviewer 1", "It seems to decline."),
        ("Reviewer 2", ""),
    ]


def test_undo_takes_back_the_verdict_and_an_earlier_one_inherits_the_note(session):
    clause = first(session, "supported")
    session.give(clause, "sample", "supported", "")
    session.give(clause, "sample", "unsupported", "")
    session.annotate(clause, "sample", "See page 2.")
    session.undo(clause, "sample")
    assert [(each.verdict, each.note) for each in session.worklist().labels(clause, "sample")] == [
        ("supported", "See page 2.")
    ]
    session.undo(clause, "sample")
    assert session.worklist().labels(clause, "sample") == []


def test_a_signed_audit_takes_no_more_labels(session):
    (session.folder.path / "report.xlsx.p7s").touch()
    with pytest.raises(InputError, match="signed"):
        give(session, first(session, "supported"), "supported")
