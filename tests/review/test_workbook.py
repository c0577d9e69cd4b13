import pytest
from openpyxl import load_workbook

from assure.core.errors import InputError
from assure.review.exporting import export_queue
from assure.review.importing import import_labels

VERDICT, REVIEWER = 5, 7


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


def test_labels_come_back_once(session, exported):
    fill(exported)
    assert import_labels(session.folder, exported, None) == (16, 0, [])
    assert import_labels(session.folder, exported, None) == (0, 16, [])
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
        import_labels(session.folder, exported, None)
    assert not session.folder.review_log.exists()


def test_rows_whose_reply_has_changed_are_reported(session, exported):
    fill(exported)
    rerun = session.folder.load()
    rerun.responses[0].text = "1,200 people"
    session.folder.save(rerun)
    imported = import_labels(session.folder, exported, None)
    assert (imported.labels, len(imported.stale)) == (15, 1)


def test_a_workbook_is_never_overwritten(session, exported):
    with pytest.raises(InputError, match="It exists"):
        export_queue(session.worklist(), exported)
