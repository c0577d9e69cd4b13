"""The review workbook's tabs Exhibits and All scores."""

from datetime import datetime
from itertools import count

import pytest
from openpyxl import load_workbook

from assure.core.errors import InputError
from assure.report.quoted import quoted_failures
from assure.review.exporting import export_queue
from assure.review.importing import import_labels
from assure.review.session import ReviewSession
from tests.review.reviewing import agree_with_the_sample, open_scores
from tests.review.test_log import first, up_to_date

_NUMBERS = count()


class Book:
    """An exported workbook, whose rows are cells by heading."""

    def __init__(self, session, **options):
        self.session, self.path = session, session.folder.path.parent / f"review-{next(_NUMBERS)}.xlsx"
        export_queue(session.worklist(), self.path, **options)
        self.workbook = load_workbook(self.path)

    def rows(self, tab):
        headings, *rows = self.workbook[tab].iter_rows()
        return [{heading.value: cell for heading, cell in zip(headings, row, strict=True)} for row in rows]

    def values(self, tab, *headings):
        return [tuple(row[heading].value for heading in headings) for row in self.rows(tab)]

    def fill(self, tab, score, verdict, note=None):
        (row,) = (row for row in self.rows(tab) if row["Finding"].value == score.id)
        row["Verdict"].value, row["Note"].value = verdict, note
        self.workbook.save(self.path)
        return self

    def take(self, reviewer="Expert 1"):
        return import_labels(self.session, self.path, reviewer)


@pytest.fixture
def labelled(session):
    agree_with_the_sample(session)
    return session


def standing(session, score):
    label = session.worklist().standing(score)
    return label.reviewer, label.purpose, label.verdict, label.note


def test_the_workbook_is_the_same_whatever_the_judge_said_of_the_sample(session):
    def contents():
        book = Book(session)
        sheet = book.workbook["All scores"]
        looks = [
            (sheet.row_dimensions[row[0].row].height, [cell.style_id for cell in row]) for row in sheet.iter_rows()
        ]
        return book.workbook.sheetnames, list(sheet.values), looks

    before, audit = contents(), session.folder.load()
    other = {"supported": "contradicted", "unsupported": "not_a_claim", "contradicted": "supported"}
    changed = {"reason": "Another reason.", "evidence": []}
    audit.scores = [
        s.model_copy(update=changed | {"label": other[s.label]}) if s.label in other else s for s in audit.scores
    ]
    audit.scores.reverse()
    session.folder.save(audit)
    assert contents() == before
    assert before[0] == ["Instructions", "Sample", "Unsettled", "All scores"]
    assert [row[7] for row in before[1]].count("In the blind sample") == 14


def test_a_verdict_on_a_blind_row_of_all_scores_is_a_blind_label(session):
    book = Book(session).fill("All scores", clause := first(session, "unsupported"), "Supported")
    assert (book.take(), book.take()) == ((1, 0, [], []), (0, 1, [], []))
    assert standing(session, clause) == ("Expert 1", "sample", "supported", "")


def test_any_verdict_is_overridden_with_a_reason_once(labelled):
    clause, answer = first(labelled, "contradicted"), first(labelled, "1,200")
    book = Book(labelled).fill("All scores", answer, "1,300", "=See the end").fill("All scores", clause, "supported")
    with pytest.raises(InputError, match=r"All scores.*needs a reason"):
        book.take()
    assert standing(labelled, answer)[1] == "sample"
    book.fill("All scores", answer, "1,300", "See the end.").fill("All scores", clause, "supported", "Page 2.")
    assert (book.take(), book.take()) == ((2, 0, [], []), (0, 2, [], []))
    assert standing(labelled, clause) == ("Expert 1", "override", "supported", "Page 2.")
    assert up_to_date(labelled.folder).tests[1].metrics["accuracy"].value == 0
    rows = Book(labelled).values("All scores", "Current verdict", "Set by", "Why")
    assert ("Supported", "Expert 1 (override)", "Page 2.\nBefore review: contradicted. The judge's reason.") in rows
    assert ("Wrong: 1,300", "Expert 1 (override)") in [row[:2] for row in rows]


def test_a_reason_without_a_verdict_is_not_lost_in_silence(labelled):
    with pytest.raises(InputError, match="a note, but no verdict"):
        Book(labelled).fill("All scores", first(labelled, "contradicted"), None, "Page 2 supports it.").take()


def test_the_list_can_be_filtered_and_keeps_text_as_text(labelled):
    book = Book(labelled)
    sheet = book.workbook["All scores"]
    assert sheet.auto_filter.ref == sheet.dimensions == "A1:P17"
    assert [row["Reply"].data_type for row in book.rows("All scores") if row["Reply"].value == "=900"] == ["s"]
    assert {row["Verdict"].number_format for row in book.rows("All scores")} == {"@"}
    menus = {menu.formula1: str(menu.sqref) for menu in sheet.data_validations.dataValidation}
    assert menus['"Supported,Contradicted,Unsupported,Not a claim"'] == "L2:L14"


def test_a_workbook_for_a_second_opinion_hides_what_that_person_has_not_labelled(labelled):
    book = Book(ReviewSession(labelled.folder, "Expert 2"), for_its_reviewer=True)
    assert "Exhibits" not in book.workbook.sheetnames
    assert book.values("All scores", "Current verdict").count(("In the blind sample",)) == 14


def test_every_exhibit_can_be_confirmed_or_rejected_without_a_browser(varied):
    book, scores = Book(varied), [score for _, score in varied.exhibits().scores.values()]
    listed = [id for (id,) in book.values("Exhibits", "Finding")]
    assert listed == list(dict.fromkeys(score.id for score in (*open_scores(varied), *scores)))
    for row in book.rows("Exhibits"):
        row["Verdict"].value = " confirm"
    book.fill("Exhibits", next(each for each in scores if each.unit.name == "similarity"), "Reject", "They agree.")
    assert (book.take(), book.take()) == ((len(scores), 0, [], []), (0, len(scores), [], []))
    book = Book(varied)
    (heir,) = (row for row in book.rows("Exhibits") if row["Exhibit"].value.startswith("To confirm"))
    assert "Exhibit rejected" in [verdict for (verdict,) in book.values("All scores", "Current verdict")]
    book.fill("Exhibits", varied.find(heir["Finding"].value), "Confirm").take()
    assert all(failure.confirmed_by for failure in quoted_failures(up_to_date(varied.folder)))


@pytest.mark.parametrize(("verdict", "note"), [("Confirm", None), ("Contradicted", None), ("Unsupported", "No.")])
def test_a_row_overrules_no_label_that_it_did_not_show(labelled, verdict, note):
    book = Book(labelled).fill("All scores", clause := first(labelled, "contradicted"), verdict, note)
    labelled.give(clause, "override", "supported", "Page 2.")
    (conflict,) = book.take().conflicts
    assert "but Reviewer 1 made it supported" in conflict
    assert standing(labelled, clause)[2] == "supported"
    assert Book(labelled).fill("All scores", clause, "Unsupported", "No.").take() == (1, 0, [], [])


def test_an_overruled_reviewer_can_insist_in_a_later_workbook_but_only_once(labelled, monkeypatch):
    clause = first(labelled, "contradicted")
    with monkeypatch.context() as earlier:
        earlier.setattr("assure.review.worklist.now", lambda: "2025-01-01T00:00:00+00:00")
        Book(labelled).fill("All scores", clause, "Supported", "Page 2.").take()
    labelled.give(clause, "override", "unsupported", "No.")
    book = Book(labelled)
    book.workbook.properties.created = datetime(2025, 1, 2)
    assert book.fill("All scores", clause, "Supported", "Page 2.").take().labels == 1
    labelled.give(clause, "override", "unsupported", "No.")
    assert (book.take().labels, standing(labelled, clause)[2]) == (0, "unsupported")


def test_confirming_a_verdict_that_a_rerun_has_changed_is_stale(varied):
    clause = open_scores(varied, "clause")[0]
    book, audit = Book(varied).fill("Exhibits", clause, "Confirm"), varied.folder.load()
    audit.scores = [s.model_copy(update={"label": "supported"}) if s.key == clause.key else s for s in audit.scores]
    varied.folder.save(audit)
    imported = book.take()
    assert (imported.labels, len(imported.stale)) == (0, 1)


def test_two_tabs_that_differ_on_a_score_are_a_fault(varied):
    clause = open_scores(varied, "clause")[0]
    book = Book(varied).fill("Exhibits", clause, "Confirm").fill("All scores", clause, "Supported", "Page 2.")
    with pytest.raises(InputError, match=r"Exhibits.* gives the same score a different verdict"):
        book.take()


def test_more_scores_than_a_tab_may_hold_go_on_in_the_next(labelled, monkeypatch):
    monkeypatch.setattr("assure.review.exporting._ROWS_IN_A_TAB", 10)
    book = Book(labelled)
    assert (len(book.rows("All scores")), len(book.rows("All scores 2"))) == (10, 6)
    assert book.fill("All scores 2", first(labelled, "1,200"), "Refusal", "It declines.").take().labels == 1
