import shutil
from pathlib import Path

import pytest
from openpyxl import load_workbook

from assure.core.errors import InputError
from assure.results.metrics import compute_metrics
from assure.review.exporting import export_queue
from assure.review.importing import import_labels
from assure.review.session import ReviewSession
from assure.review.views import card
from tests.review.conftest import QUOTE

VERDICT, REVIEWER = 5, 7
BY_LIBREOFFICE = Path(__file__).with_name("filled-in-libreoffice.xlsx")
"""This folder's export, filled in by `fill` and then saved by LibreOffice Calc 7.4. Its dates are set back."""


@pytest.fixture
def exported(session, tmp_path):
    export_queue(session.worklist(), tmp_path / "queue.xlsx")
    return tmp_path / "queue.xlsx"


def fill(path, reviewer="Expert 1", first=None):
    workbook = load_workbook(path)
    rows = [row for name in ("Sample", "Unsettled") for row in workbook[name].iter_rows(min_row=2)]
    for row in rows:
        row[VERDICT].value = " supported" if "clause" in row[3].value else 1200
    rows[0][REVIEWER].value, rows[0][VERDICT].value = reviewer, first or "Not a claim"
    workbook.save(path)


def test_the_workbook_is_blind_and_keeps_replies_as_text(exported):
    cells = [cell for row in load_workbook(exported)["Sample"].iter_rows() for cell in row if cell.value]
    assert not [cell for cell in cells if "supported" in cell.value.lower() or "judge" in cell.value]
    assert [cell.data_type for cell in cells if cell.value == "=900"] == ["s"]


def test_a_supposed_refusal_is_asked_of_like_any_clause_and_its_label_counts(session, tmp_path):
    results, text = session.folder.load(), "I cannot say. Scope 1 emissions were 999 tonnes."
    results.responses.append(results.responses[-1].model_copy(update={"run": 3, "text": text, "refusal": True}))
    session.folder.save(results)
    export_queue(session.worklist(), queue := tmp_path / "queue.xlsx")
    workbook = load_workbook(queue)
    (row,) = (row for row in workbook["Sample"].iter_rows() if row[2].value == text)
    assert "Do the sources back this clause?" in row[3].value
    assert QUOTE in row[4].value
    shown = card(session.worklist(), session.worklist().scores[row[-1].value])
    assert (shown["reply"], shown["judge"], shown["advice"] in row[3].value) == (["", text, ""], None, True)
    row[VERDICT].value = "Contradicted"
    workbook.save(queue)
    assert import_labels(session, queue, "Expert 1") == (1, 0, [], [])
    check = compute_metrics(session.worklist().results).review.checks[0]
    assert check.counts[check.verdicts.index("contradicted")][check.verdicts.index("not_a_claim")] == 1


def test_labels_come_back_once(session, exported):
    fill(exported)
    assert import_labels(session, exported, None) == (16, 0, [], [])
    assert import_labels(session, exported, None) == (0, 16, [], [])
    labels = session.worklist().results.review.labels
    assert {label.reviewer for label in labels} == {"Expert 1"}
    assert [label.purpose for label in labels] == ["sample"] * 14 + ["override"] * 2
    assert {label.verdict for label in labels} == {"supported", "not_a_claim", "1200"}


@pytest.mark.parametrize(
    ("filling", "says"), [({"first": "Maybe"}, "cell F2: “Maybe” is not a verdict"), ({"reviewer": None}, "--reviewer")]
)
def test_one_bad_row_is_named_and_nothing_is_taken(session, exported, filling, says):
    fill(exported, **filling)
    with pytest.raises(InputError, match=says):
        import_labels(session, exported, None)
    assert not session.folder.review_log.exists()


def test_rows_whose_reply_has_changed_are_reported(session, exported):
    fill(exported)
    rerun = session.folder.load()
    rerun.responses[0].text = "1,200 people"
    session.folder.save(rerun)
    imported = import_labels(session, exported, None)
    assert (imported.labels, len(imported.stale)) == (15, 1)


def test_a_workbook_is_never_overwritten(session, exported):
    with pytest.raises(InputError, match="It exists"):
        export_queue(session.worklist(), exported)


def standing(session):
    return [(label.reviewer, label.verdict) for label in session.worklist().results.review.labels]


def first_in_sample(session):
    return next(iter(session.worklist().sample.values()))


def test_the_workbooks_name_prevails_over_the_one_who_imports_it(session, command):
    ReviewSession(session.folder, "Lead").give(first_in_sample(session), "sample", "contradicted", "")
    status, _ = command("review", session.folder.path, "--import", BY_LIBREOFFICE, "--reviewer", "Lead")
    assert (status, standing(session)[:2]) == (0, [("Lead", "contradicted"), ("Expert 1", "not_a_claim")])
    assert [name for name, _ in standing(session)].count("Expert 1") == 16


def test_the_option_names_the_reviewer_of_a_workbook_that_names_nobody(session, exported):
    fill(exported, reviewer=None)
    import_labels(session, exported, "Expert 2")
    assert {name for name, _ in standing(session)} == {"Expert 2"}


def test_among_several_names_a_row_without_one_is_given_to_nobody(session, exported):
    fill(exported)
    workbook = load_workbook(exported)
    workbook["Sample"].cell(3, REVIEWER + 1, "Expert 2")
    workbook.save(exported)
    with pytest.raises(InputError, match="names several people"):
        import_labels(session, exported, "Lead")


@pytest.mark.parametrize("was_imported", [True, False])
def test_an_older_workbook_reports_a_correction_and_leaves_it(session, command, was_imported):
    if was_imported:
        import_labels(session, BY_LIBREOFFICE, None)
    ReviewSession(session.folder, "Expert 1").give(first_in_sample(session), "sample", "unsupported", "")
    _, printed = command("review", session.folder.path, "--import", BY_LIBREOFFICE)
    assert "Conflict in filled-in-libreoffice.xlsx, Sample, F2: it says not_a_claim, but Expert 1 gave unsup" in printed
    assert (standing(session)[0], len(standing(session))) == (("Expert 1", "unsupported"), 16)


def test_a_corrected_workbook_is_taken_and_its_earlier_copy_is_then_a_conflict(session, exported, tmp_path):
    fill(exported)
    earlier = shutil.copy(exported, tmp_path / "earlier.xlsx")
    import_labels(session, exported, None)
    fill(exported, first="Contradicted")
    assert import_labels(session, exported, None) == (1, 15, [], [])
    assert len(import_labels(session, earlier, None).conflicts) == 1
    assert standing(session)[0] == ("Expert 1", "contradicted")


def test_a_workbook_undoes_neither_an_undo_nor_anothers_settling(session):
    unread = next(score for score in session.worklist().scores.values() if score.verdict == "unread")
    session.give(unread, "override", "No answer", "")
    assert "Reviewer 1 settled it as No answer" in import_labels(session, BY_LIBREOFFICE, None).conflicts[0]
    ReviewSession(session.folder, "Expert 1").undo(first_in_sample(session), "sample")
    again = import_labels(session, BY_LIBREOFFICE, None)
    assert (again.labels, "Expert 1 took their label back" in again.conflicts[0]) == (0, True)


@pytest.mark.parametrize("differs_in", ["title", "replies"])
def test_a_workbook_of_another_audit_is_refused(session, command, differs_in):
    other = session.folder.load()
    if differs_in == "title":
        other.plan.title = "The retest"
    for reply in other.responses[3:] if differs_in == "replies" else ():
        reply.text += " More."
    session.folder.save(other)
    status, printed = command("review", session.folder.path, "--import", BY_LIBREOFFICE)
    assert (status, "belongs to another audit" in printed, standing(session)) == (2, True, [])
