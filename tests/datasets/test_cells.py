import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from assure.core.errors import InputError
from assure.datasets.cells import CELL_LIMIT, append_row, cell_text, read_rows, workbook_bytes


def saved(values, write_only=False):
    workbook = Workbook(write_only=write_only)
    append_row(workbook.create_sheet("Out"), values)
    return load_workbook(io.BytesIO(workbook_bytes(workbook)))["Out"][1]


@pytest.mark.parametrize("write_only", [False, True])
def test_text_is_never_a_formula(write_only):
    typed = ["=1+1", "-5% year on year", "@SUM(A1)", "+1", "#N/A"]
    assert [(cell.value, cell.data_type) for cell in saved(typed, write_only)] == [(text, "s") for text in typed]


def test_what_a_workbook_cannot_hold_is_changed_visibly():
    control, long, number = saved(["a\x00b\x1b\ud800", "😀" * CELL_LIMIT, 0.5])
    assert (control.value, number.value) == ("a␀b␛�", 0.5)
    assert long.value.endswith("😀[truncated]")
    assert len(long.value.encode("utf-16-le")) <= 2 * CELL_LIMIT
    assert cell_text("x" * CELL_LIMIT) == "x" * CELL_LIMIT


@given(st.text(min_size=1).filter(lambda text: "\r" not in text))
def test_any_text_can_be_saved(text):
    assert saved([text])[0].value == cell_text(text)


def test_rows_are_found_under_a_title_by_any_of_their_names(session):
    path = session.write(
        "labels.csv", [["Labels"], [], ["Clause ID", "MARK"], ["c1", "None"], [], ["c2"]], delimiter=";"
    )
    rows = read_rows(path, ["clause_id", "label"], ["note"], other_names={"label": ["mark"]})
    assert [(row["clause_id"], row["label"], row["note"]) for row in rows] == [("c1", "None", ""), ("c2", "", "")]
    assert str(rows[1].origin("label")) == "labels.csv, B6"
    with pytest.raises(InputError, match="No row has the headings clause_id, label"):
        read_rows(path, ["clause_id", "label"])
