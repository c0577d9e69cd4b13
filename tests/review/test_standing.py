"""The list of all scores shows each verdict as people's labels leave it."""

import pytest

from assure.core.scores import Score
from assure.review.browsing import Filters, browse
from assure.review.choices import LabelError
from assure.review.session import ReviewSession
from tests.evaluators.building import examined, item, plan_of, replies
from tests.review.reviewing import agree_with_the_sample, session_on
from tests.review.test_log import first, up_to_date
from tests.review.test_workbook_overrides import Book


def found(session, show):
    return [row["id"] for row in browse(session.worklist(), Filters(show=show))["rows"]]


def test_the_first_blind_label_stands_until_it_is_overridden(session):
    clause, second = first(session, "contradicted"), ReviewSession(session.folder, "Reviewer 2")
    session.give(clause, "sample", "supported", "")
    second.give(clause, "sample", "unsupported", "")
    assert [found(second, show) for show in ("supported", "unsupported", "contradicted")] == [[clause.id], [], []]
    with pytest.raises(LabelError, match="needs a reason"):
        second.give(clause, "override", "contradicted", "")
    second.give(clause, "override", "confirm", "")
    assert (found(second, "supported"), found(second, "overridden")) == ([clause.id], [])
    session.give(clause, "override", "contradicted", "Page 2.")
    assert (found(second, "contradicted"), found(second, "overridden")) == ([clause.id], [clause.id])


def test_a_part_that_another_label_unsettles_is_listed_and_settled_with_no_reason(tmp_path):
    asked = item()
    audit = examined([{"evaluator": "confusion_matrix"}], [asked], runs := replies(asked, *["I cannot say."] * 4))
    audit.plan = plan_of([{"evaluator": "confusion_matrix"}, {"evaluator": "completeness", "types": ["binary"]}])
    audit.scores += [
        Score.of(run, "sub_question", "missed", evaluator="completeness", part="Is there?") for run in runs
    ]
    agree_with_the_sample(session := session_on(audit, tmp_path, sample_size=1))
    worklist = session.worklist()
    sampled = {key.run for key in worklist.sample}
    answer, part = (s for s in worklist.scores.values() if s.key.run == min({1, 2, 3, 4} - sampled))
    session.give(answer, "override", "Yes", "It says so.")
    assert found(session, "unsettled") == [part.id]
    book = Book(session).fill("Unsettled", part, "Addressed")
    assert (book.take(), book.take()) == ((1, 0, [], []), (0, 1, [], []))
    assert up_to_date(session.folder).tests[1].metrics["completeness"].total == 1 / 4
