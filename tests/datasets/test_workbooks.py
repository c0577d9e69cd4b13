import re
import shutil
import zipfile
from pathlib import Path

import pytest

from assure.core.errors import InputError
from assure.core.items import Item
from assure.datasets import limits
from assure.datasets.cells import read_rows
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import open_grids
from assure.datasets.workbooks.number_formats import number_as_shown
from assure.nlp.en.answers.marking import is_correct
from assure.nlp.en.answers.reading import read_answer
from assure.plan.inputs import SheetFile
from tests.datasets.saved_workbook import NUMBERS, REPLY, workbook

FORMATS = ["saved.xlsx", "strict.xlsx", "saved.xls", "saved.ods"]


def rewritten(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))


def strict(xml):
    usual = rb"http://schemas.openxmlformats.org/(spreadsheetml|officeDocument|drawingml)/2006/"
    return re.sub(usual, rb"http://purl.oclc.org/ooxml/\1/", xml)


@pytest.fixture
def saved(session):
    book = workbook()
    book.save(session.folder / "saved.xlsx")
    book.iso_dates = True
    book.save(session.folder / "iso.xlsx")
    rewritten(session.folder / "iso.xlsx", session.folder / "strict.xlsx", strict)
    for name in ("saved.xls", "saved.ods"):
        shutil.copy(Path(__file__).with_name(name), session.folder)
    return session


def checked(session, name):
    return session.check({"file": name, "sheet": "Log"}, {"file": name, "sheet": "Key"})


def grids(session, name, **settings):
    return open_grids(session.folder / name, session.folder, SheetFile(file=name, **settings))


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_key_and_replies(saved, name):
    inputs = checked(saved, name)
    assert [item.answers for item in inputs.items] == [[shown] for *_, shown in NUMBERS] + [["Yes"]]
    assert {item.document for item in inputs.items} == {"Alder"}
    assert [(each.run, each.text, each.captured_at, each.origin.cell) for each in inputs.responses] == [
        (1, REPLY, "2026-03-01 09:30:00", "D2"),
        (2, "See the report.", "2026-03-02", "D3"),
        (3, "No", None, "D4"),
    ]
    assert [notice.place for notice in inputs.notices if notice.kind == "merged_reply"] == [f"{name}, Log, D5"]


@pytest.mark.parametrize(
    ("value", "number_format", "question", "right", "wrong"),
    [
        (-0.05, "+0.0%;-0.0%", "What was the change in sales?", "-5%", "+5%"),
        (0.05, "+0.0%;-0.0%", "What was the change in sales?", "It was +5.0%.", "-5%"),
        (4.6, 'General" million"', "How many tonnes were shipped?", "4,600,000", "4.6 billion"),
        (1_000_000, '0,,"m"', "How many were sold?", "1 million", "1.4 million"),
        (1_200_000, '0.0,,"m"', "How many were sold, in millions?", "1.2", "1.23"),
        (48_200, "#,##0,", "How many were sold?", "48,200", "48"),
        (0.1654, "0%", "What was the margin?", "16.54%", "17%"),
        (-4.6, "[$USD] #,##0.00", "What were the earnings for each share?", "-$4.60", "$4.60"),
    ],
)
def test_a_format_changes_neither_a_keys_value_nor_its_precision(value, number_format, question, right, wrong):
    key = number_as_shown(value, number_format)
    item = Item(document="Alder", question_id="Q1", type="number", question=question, answers=[key])
    assert [is_correct(item, read_answer(item, reply), 0) for reply in (right, wrong)] == [True, False]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [(1, '"Yes";;"No"', "Yes"), (0, '"Yes";;"No"', "No"), (7, '"Q"00', "Q07"), (5, '"', "5"), (5, "[>x]0;0", "5")],
)
def test_formats_of_words_and_broken_ones(value, number_format, shown):
    assert number_as_shown(value, number_format) == shown


@pytest.mark.parametrize("name", FORMATS)
def test_hidden_rows_and_columns_that_are_read_are_named(saved, name):
    notices = [each for each in checked(saved, name).notices if each.kind.startswith("hidden")]
    assert [(each.place, re.search(r": (.*?\))", each.message)[1]) for each in notices] == [
        (f"{name}, Key", "1 row (3)"),
        (f"{name}, Log", "2 rows (3, 4)"),
        (f"{name}, Log", "1 column (C)"),
    ]


@pytest.mark.parametrize("name", FORMATS)
def test_a_hidden_tab_is_read_only_when_named_and_then_with_a_warning(saved, name):
    with pytest.raises(InputError, match="No row has the headings"):
        read_rows(saved.folder / name, ["message"])
    inputs = saved.check({"file": name, "sheet": "Talks"}, {"file": name, "sheet": "Key"})
    assert [each.text for each in inputs.responses] == ["Yes."]
    assert [each.place for each in inputs.notices if each.kind == "hidden_tab"] == [f"{name}, Talks"]


@pytest.mark.parametrize("name", FORMATS)
def test_other_sheets_are_read_alike(saved, name):
    rows = read_rows(saved.folder / name, ["run", "response"], diagnostics=(diagnostics := Diagnostics()))
    assert [row["response"] for row in rows[:2]] == [REPLY, "See the report."]
    assert {"hidden_rows", "hidden_columns"} <= {notice.kind for notice in diagnostics.notices}


@pytest.mark.parametrize("name", ["saved.xls", "saved.ods"])
def test_formulas_give_their_saved_values(saved, name):
    cells = grids(saved, name)[-1].rows[0].cells
    assert {column: cell.kind for column, cell in cells.items()} == {1: "number", 2: "text", 4: "formula"}
    assert (cells[1].text, cells[2].text) == ("25%", "ab")


def test_formulas_as_text_where_the_format_keeps_them(saved):
    assert grids(saved, "saved.ods", formulas_as_text=True)[-1].rows[0].text(1) == "=1/4"
    with pytest.raises(InputError, match=r"save it as \.xlsx"):
        grids(saved, "saved.xls", formulas_as_text=True)


def test_a_strict_workbook_keeps_text_that_quotes_its_namespace(session):
    quoted = 'It has xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main" in it.'
    rewritten(session.write("usual.xlsx", [[quoted]]), session.folder / "strict.xlsx", strict)
    assert grids(session, "strict.xlsx")[0].rows[0].text(1) == quoted


def test_a_row_with_no_height_is_hidden(session):
    usual = session.write("usual.xlsx", [["a"], ["b"]])
    rewritten(usual, session.folder / "log.xlsx", lambda xml: xml.replace(b'<row r="2"', b'<row r="2" ht="0"'))
    assert grids(session, "log.xlsx")[0].hidden_rows == {2}


@pytest.mark.parametrize("name", ["saved.xls", "saved.ods"])
def test_a_damaged_file_is_named(saved, name):
    path = saved.folder / name
    path.write_bytes(path.read_bytes()[:3000])
    assert f"{name}: It does not open as a workbook" in saved.refusal(name)


def test_a_workbook_with_no_tab_is_named(session):
    usual = session.write("usual.xlsx", [["a"]])
    rewritten(usual, session.folder / "log.xlsx", lambda xml: re.sub(rb"<sheet [^>]*>", b"", xml))
    assert "has no tab" in session.refusal("log.xlsx")


@pytest.mark.parametrize("name", ["saved.xls", "saved.ods"])
@pytest.mark.parametrize(("limit", "unit"), [("ROWS", "rows"), ("CELLS", "cells")])
def test_limits(saved, monkeypatch, name, limit, unit):
    monkeypatch.setattr(limits, limit, 20)
    with pytest.raises(InputError, match=f"over the limit of 20 {unit}"):
        grids(saved, name)


def test_a_small_ods_file_that_stands_for_billions_of_cells_is_refused(saved):
    row = (
        b'<table:table-row table:number-rows-repeated="1000000">'
        b'<table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/>'
        b"</table:table-row></table:table>"
    )
    rewritten(saved.folder / "saved.ods", saved.folder / "huge.ods", lambda xml: xml.replace(b"</table:table>", row))
    assert "over the limit of 5,000,000 cells" in saved.refusal("huge.ods")
