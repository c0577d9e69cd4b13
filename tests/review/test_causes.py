"""The causes that reviewers give, on the page and in the workbook."""

import json

import pytest

from assure.core.errors import InputError
from assure.results.metrics import compute_metrics
from assure.review import log, views
from assure.review.choices import LabelError
from tests.review.reviewing import agree_with_the_sample
from tests.review.test_workbook_overrides import Book


def scored(session, verdict):
    return next(score for score in session.worklist().scores.values() if score.verdict == verdict)


def given(session):
    return [(each.cause, each.reviewer) for each in session.worklist().results.review.causes]


def with_cause(book, tab, score, cause, verdict=None):
    (row,) = (row for row in book.rows(tab) if row["Finding"].value == score.id)
    row["Cause"].value = cause
    return book.fill(tab, score, verdict)


@pytest.fixture
def fault(session):
    agree_with_the_sample(session)
    return scored(session, "unsupported")


def test_a_cause_is_logged_and_moves_no_figure(session, fault):
    before = compute_metrics(session.worklist().results)
    session.give_cause(fault, "wrong  YEAR")
    after = compute_metrics(session.worklist().results)
    assert (given(session), views.card(session.worklist(), fault)["cause"]) == (
        [("wrong year", "Reviewer 1")],
        "Wrong year",
    )
    assert (after.tests, after.review.labels) == (before.tests, before.review.labels)
    assert json.loads(session.folder.review_log.read_text().splitlines()[-1])["format"] == 3


def test_a_folder_copied_without_its_log_keeps_the_causes(session, fault):
    session.give_cause(fault, "Wrong year")
    session.folder.save(compute_metrics(session.worklist().results))
    session.folder.review_log.unlink()
    session.give_cause(scored(session, "contradicted"), "None of these")
    assert given(session) == [("wrong year", "Reviewer 1"), (None, "Reviewer 1")]


def test_a_cause_on_a_reply_that_has_changed_counts_for_nothing(session, fault):
    session.give_cause(fault, "Wrong year")
    audit = session.folder.load()
    for reply in audit.responses:
        reply.text += " More."
    assert log.attach_labels(audit, session.folder).review.causes == []


def test_a_cause_tells_nothing_of_a_hidden_verdict(session):
    for score in (scored(session, "supported"), scored(session, "unsupported")):
        assert views.card(session.worklist(), score)["causes"] == []
        with pytest.raises(LabelError, match="give your verdict before its cause"):
            session.give_cause(score, "Wrong year")


def test_the_workbook_takes_a_blind_label_with_its_cause_once(session):
    book = with_cause(Book(session), "Sample", scored(session, "supported"), "Invented figure", "Unsupported")
    menus = [each.formula1 for each in book.workbook["Sample"].data_validations.dataValidation]
    assert '"Wrong subject,Wrong year,Wrong unit,Invented figure,None of these"' in menus
    assert (book.take(), book.take()) == ((2, 0, [], []), (0, 2, [], []))
    assert given(session) == [("invented figure", "Expert 1")]


def test_the_workbook_corrects_a_cause_that_it_shows_and_no_later_one(session, fault):
    older = with_cause(Book(session), "All scores", fault, "Wrong unit")
    session.give_cause(fault, "Wrong year")
    [conflict] = older.take().conflicts
    assert "it says “Wrong unit”, but Reviewer 1 gave “Wrong year”" in conflict
    labels, book = session.worklist().results.review.labels, Book(session)
    assert (fault.id, "Wrong year") in book.values("All scores", "Finding", "Current cause")
    assert with_cause(book, "All scores", fault, "Wrong subject").take() == (1, 0, [], [])
    assert (given(session), session.worklist().results.review.labels) == ([("wrong subject", "Expert 1")], labels)


@pytest.mark.parametrize(
    ("verdict", "cause", "problem"),
    [("Supported", "Wrong year", "Only a faulty statement"), ("Unsupported", "Typo", "“Typo” is not a cause")],
)
def test_a_cause_that_cannot_be_taken_names_its_cell_and_nothing_is_logged(session, verdict, cause, problem):
    with pytest.raises(InputError, match=rf"sheet Sample, row \d+, cell I\d+: {problem}"):
        with_cause(Book(session), "Sample", scored(session, "unsupported"), cause, verdict).take()
    assert not session.folder.review_log.exists()


def test_a_part_that_says_less_than_was_judged_is_shown_as_it_was_read(session):
    audit, claim = session.folder.load(), "Scope 1 was 23.3 Mt in 2023."
    first, second = (at for at, score in enumerate(audit.scores) if score.label == "contradicted")
    whole = audit.responses[-1].text[audit.scores[second].start : audit.scores[second].end]
    for at, words in ((first, claim), (second, whole)):
        audit.scores[at] = audit.scores[at].model_copy(update={"judged_as": words})
    session.folder.save(audit)
    book = Book(session)
    for tab in ("Sample", "All scores"):
        [shown] = [text for (text,) in book.values(tab, "To check") if "Read as" in text]
        assert f"Claim 004.\nRead as: {claim}" in shown
