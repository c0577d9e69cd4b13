"""A capture keeps all that the testers' workbook held, or writes beside it."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from lxml import etree
from openpyxl import Workbook, load_workbook
from openpyxl.worksheet.table import Table
from typer.testing import CliRunner

from assure.cli.capturing import commands
from assure.datasets import journal
from assure.datasets.sheet_writer import SheetWriter
from assure.pipeline.capturing import capture
from assure.pipeline.checking import check
from tests.datasets.test_workbooks import rewritten, strict
from tests.endpoints.server import Raw, ScriptedServer

SAVED = Path(__file__).with_name("workbooks")
HEADINGS = ["document", "question_id", "run", "response"]
TAB = "xl/worksheets/sheet1.xml"


def parts(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def elements(xml):
    """Each filled cell, and all that a tab holds besides its cells."""
    tab = etree.fromstring(xml)
    others = [each for each in tab if etree.QName(each).localname not in ("sheetData", "dimension")]
    return {etree.tostring(each, method="c14n") for each in [*others, *filter(len, tab.iter("{*}c"))]}


def saved(audit, *rows, change=lambda tab: None):
    workbook = Workbook()
    for row in rows:
        workbook.active.append(row)
    change(workbook.active)
    workbook.save(path := audit.home / "testers.xlsx")
    return path


def captured(audit, path, script=("No",), runs=2, **keys):
    with ScriptedServer(list(script)) as server:
        return capture(audit.write(server.url, runs=runs, **{"captures": path.name} | keys))


@pytest.mark.filterwarnings("ignore:.*extension is not supported")
@pytest.mark.parametrize("name", ["rows.xlsx", "rows-libre.xlsx", "columns.xlsx", "columns-libre.xlsx"])
def test_shapes_rich_text_comments_pictures_validation_formulas_and_other_tabs_are_kept(audit, name):
    path = Path(shutil.copy(SAVED / name, audit.home))
    assert not captured(audit, path, ["=1+1", "No"], runs=3).beside
    assert audit.replies() == ["Yes, they fell", "=1+1", "No"]
    before, after = parts(SAVED / name), parts(path)
    assert b"A shape" in after["xl/drawings/drawing1.xml"]
    changed = {part for part in before if after[part] != before[part]}
    if name.startswith("rows"):
        assert changed == {TAB, "xl/tables/table1.xml", "xl/workbook.xml"}
        assert load_workbook(path)["Replies"].tables["Table1"].ref.endswith("4")
    else:
        assert changed == {"[Content_Types].xml", "xl/_rels/workbook.xml.rels", "xl/workbook.xml"}
        assert load_workbook(path).sheetnames == [*load_workbook(SAVED / name).sheetnames, "Captured"]
    assert elements(before[TAB]) <= elements(after[TAB])
    assert "Total" in load_workbook(path).defined_names


def signed(xml):
    kind = b"http://schemas.openxmlformats.org/package/2006/relationships/digital-signature/origin"
    link = b'<Relationship Id="signed" Type="%s" Target="_xmlsignatures/origin.sigs"/></Relationships>' % kind
    return xml.replace(b"</Relationships>", link) if b'Target="xl/workbook.xml"' in xml else xml


@pytest.mark.parametrize("kind", ["rows-libre.xls", "rows-libre.ods", strict, signed])
def test_a_workbook_that_cannot_be_kept_whole_gets_a_file_beside_it_which_the_plan_reads(audit, kind):
    if callable(kind):
        rewritten(SAVED / "rows.xlsx", path := audit.home / "testers.xlsx", kind)
    else:
        path = shutil.copy(SAVED / kind, audit.home / f"testers{Path(kind).suffix}")
    before = path.read_bytes()
    with ScriptedServer(["No", Raw(400), "No, at last"]) as server:
        printed = CliRunner().invoke(commands, ["capture", str(audit.write(server.url, runs=3, captures=path.name))])
        assert capture(audit.plan).beside == {path: audit.home / "testers.captured.xlsx"}
        assert capture(audit.plan).earlier == 3
    assert f"it reads testers.captured.xlsx together with {path.name}" in " ".join(printed.output.split())
    assert (audit.replies(), len(server.requests)) == (["Yes, they fell", "No", "No, at last"], 3)
    assert path.read_bytes() == before
    assert [file.path for file in check(audit.plan).files][-2:] == [path.name, "testers.captured.xlsx"]


@pytest.mark.parametrize("in_folder", [False, True])
def test_replies_that_waited_for_a_workbook_follow_to_the_file_beside_it(audit, in_folder):
    (audit.home / "replies").mkdir()
    rewritten(SAVED / "rows.xlsx", path := audit.home / "replies" / "captured.xlsx", strict)
    journal.append_to_journal(path, [dict(zip(HEADINGS, ["Acme", "Q1", 2, "It waited"], strict=True))])
    captured(audit, path, runs=3, captures="replies" if in_folder else "replies/captured.xlsx")
    assert audit.replies() == ["Yes, they fell", "It waited", "No"]


def test_the_settings_of_the_testers_workbook_do_not_apply_beside_it(audit):
    path = saved(audit, ["Firm", "question_id", "run", "Said"], ["Acme", "Q1", 1, "Yes"])
    entry = {"file": path.name, "sheet": "Sheet", "first_run": 2, "columns": {"document": "Firm", "response": "Said"}}
    captured(audit, path, captures=entry)
    assert [(reply.run, reply.text) for reply in check(audit.plan).responses] == [(1, "No"), (2, "Yes")]


@pytest.mark.parametrize("layout", [HEADINGS, ["Document", "Question ID", "Run 1", "Run 2"], []])
@pytest.mark.parametrize("change", [bytes, strict])
def test_a_workbook_with_no_reply_yet_is_filled(audit, layout, change):
    rewritten(saved(audit, layout), path := audit.home / "empty.xlsx", change)
    captured(audit, path, ["Yes"], runs=1)
    captured(audit, path, ["No"])
    assert audit.replies() == ["Yes", "No"]


def test_conversations_go_beside_a_workbook_too(audit):
    said = [["Acme", "Q4", "User", "Does the company own ships?"], ["Acme", "Q4", "Bot", "No"]]
    path = saved(audit, ["document", "question_id", "speaker", "text"], *said)
    before, challenges = path.read_bytes(), {"push": {"kind": "push_back", "questions": "Q1"}}
    with ScriptedServer(["Yes"]) as server:
        tests = [{"evaluator": "challenge"}]
        capture(audit.write(server.url, tests, captures=None, conversations=path.name, challenges=challenges))
        capture(audit.plan)
    assert [each.replies for each in check(audit.plan).conversations] == [["Yes"] * 3, ["No"]]
    assert (path.read_bytes(), len(server.requests)) == (before, 3)


@pytest.mark.parametrize("cell", ["D2", "E2", "D3"])
def test_a_formula_that_shows_nothing_is_never_replaced(audit, cell):
    path = saved(audit, [*HEADINGS, "captured_at"], ["Acme", "Q1", 1], change=lambda tab: tab.__setitem__(cell, '=""'))
    rewritten(path, path := audit.home / "shown.xlsx", lambda xml: xml.replace(b'"><f>', b'" t="str"><f>'))
    assert not captured(audit, path, ["Yes", "No"]).beside
    assert (audit.replies(), load_workbook(path).active[cell].value) == (["Yes", "No"], '=""')


def test_what_a_tester_typed_in_a_waiting_row_is_never_replaced(audit):
    path = saved(audit, [*HEADINGS, "capture note"], ["Acme", "Q1", 1, None, "Ask on Monday"])
    captured(audit, path, runs=1)
    assert (audit.replies(), load_workbook(path).active["E2"].value) == (["No"], "Ask on Monday")


def test_no_reply_is_hidden_in_a_merged_range(audit):
    path = saved(audit, HEADINGS, ["Acme", "Q1", 1, "Yes"], change=lambda tab: tab.merge_cells("A4:D6"))
    captured(audit, path, ["No", "Never"], runs=3)
    assert [reply.origin.cell for reply in check(audit.plan).responses] == ["D2", "D3", "D7"]


def test_a_table_of_choices_beside_the_replies_keeps_its_size(audit):
    rows = [[*HEADINGS, None, "choices"], ["Acme", "Q1", 1, "Yes", None, "good"]]
    path = saved(audit, *rows, change=lambda tab: tab.add_table(Table(displayName="Choices", ref="F1:F2")))
    captured(audit, path, runs=3)
    assert load_workbook(path).active.tables["Choices"].ref == "F1:F2"


def test_a_workbook_that_is_saved_during_the_write_keeps_that_change(audit, monkeypatch):
    def save_meanwhile(sheet, entries):
        content = with_entries(sheet, entries)
        if journal.journal_of(path).exists() and not load_workbook(path).active["E2"].value:
            saved(audit, [*HEADINGS, "notes"], ["Acme", "Q1", 1, "Yes", "Just typed"])
        return content

    path, with_entries = saved(audit, [*HEADINGS, "notes"], ["Acme", "Q1", 1, "Yes"]), SheetWriter.with_entries
    monkeypatch.setattr(SheetWriter, "with_entries", save_meanwhile)
    captured(audit, path)
    assert (audit.replies(), load_workbook(path).active["E2"].value) == (["Yes", "No"], "Just typed")


def test_a_link_to_the_workbook_stays_a_link_and_its_permissions_stay(audit):
    path, link = saved(audit, HEADINGS, ["Acme", "Q1", 1, "Yes"]), audit.home / "link.xlsx"
    path.chmod(0o660)
    link.symlink_to(path)
    captured(audit, link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777, audit.replies()) == (True, 0o660, ["Yes", "No"])
