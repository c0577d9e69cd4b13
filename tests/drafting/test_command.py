"""`assure draft`, and what becomes of its rows in the check and in the report."""

import csv
import io
from collections import Counter

import openpyxl
import pypdfium2
import pytest

import assure
from assure.core.errors import InputError
from assure.pipeline.preparing import start_audit
from tests.drafting.conftest import ACCOUNTS, EMISSIONS, TITLE, add_document, items_in, write_plan

REGIONS = "Europe Asia Africa Oceania Canada Brazil Japan Kenya".split()
MEASURES = ["Revenue", "Operating profit", "Capital expenditure", "Inventories", "Tax paid", "Wages"]


def long_report():
    """A page for each measure, with a table by region."""
    sections = []
    for page, measure in enumerate(MEASURES, 1):
        rows = [
            f"<tr><td>{region}<td>{1000 * page + 97 * row:,}<td>{1000 * page + 83 * row + 250 * (-1) ** row:,}"
            for row, region in enumerate(REGIONS, 1)
        ]
        table = f"<table><tr><th>€ million<th>2024<th>2023{''.join(rows)}</table>"
        sections.append(f"<section><h2>{measure} by region</h2>{table}</section>")
    return "<h1>Alder Bay Annual Report 2024</h1><p>Alder Bay is a fictional company.</p>" + "".join(sections)


@pytest.fixture
def plan(tmp_path):
    add_document(tmp_path, "Alder Bay.md", TITLE + EMISSIONS + ACCOUNTS)
    return write_plan(tmp_path)


def rows_of(path, tab="Ground truth"):
    heading, *rows = openpyxl.load_workbook(path)[tab].values
    return [dict(zip(heading, row, strict=True)) for row in rows]


def test_a_pdf_gives_a_spread_of_items_whose_quotes_stand_on_their_pages(tmp_path, typeset, command):
    add_document(tmp_path, "Alder Bay.pdf", pdf := typeset(long_report()))
    status, printed = command("draft", write_plan(tmp_path), "--out", tmp_path / "new.xlsx", "--per-document", 36)
    items = items_in(tmp_path / "new.xlsx")
    assert (status, len(items), len({item.question for item in items})) == (0, 36, 36)
    assert "Alder Bay: 36 items on “Alder Bay”." in printed
    assert "Name new.xlsx as the `groundtruth`" in printed
    assert {(item.author, item.validated_by) for item in items} == {("assure draft", None)}
    pages = ["".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]
    quoted = [item for item in items if item.quote]
    assert all("".join(item.quote.split()) in pages[int(item.page) - 1] for item in quoted)
    assert all(item.unanswerable for item in items if not item.quote)
    by_page = Counter(item.page for item in quoted)
    assert (len(by_page), max(by_page.values()) - min(by_page.values()) <= 1) == (len(MEASURES), True)
    answers = Counter(item.answers[0] for item in items if item.type == "binary")
    assert abs(answers["Yes"] - answers["No"]) <= 2 < answers.total()
    assert 0 < sum(item.unanswerable for item in items) <= 6


def test_pages_that_cannot_be_searched_rule_out_unanswerable_items(drafted, typeset):
    items = drafted(typeset(f"{long_report()}<section>&nbsp;</section>"), name="Alder Bay.pdf")
    assert len(items) > 30
    assert not any(item.unanswerable for item in items)


def test_the_seed_is_stored_and_decides_the_questions_whatever_other_documents_there_are(plan):
    def questions(name, **options):
        result = assure.draft(plan, plan.with_name(name), per_document=8, **options)
        return [item.prompt for item in result.documents[0].items]

    first = questions("a.xlsx", seed=7)
    assert {"Topic": "Seed", "Detail": 7} in rows_of(plan.with_name("a.xlsx"), "About")
    assert questions("b.xlsx", seed=8) != first
    add_document(plan.parent, "Birch.md", (TITLE + ACCOUNTS).replace("Alder Bay", "Birch Hill"))
    assert questions("c.xlsx", seed=7) == first
    ids = [row["question_id"] for row in rows_of(plan.with_name("c.xlsx"))]
    assert len(set(ids)) == len(ids) > 8


def test_fewer_are_written_than_were_asked_for_and_the_drops_are_explained(plan, command):
    add_document(plan.parent, "Alder Bay.md", f"{TITLE}{ACCOUNTS}\n## Review\n\nIt cost $28 million in 2024.\n")
    status, printed = command("draft", plan, "--per-document", 50)
    assert status == 0
    assert "No more of the 50 asked for passed the checks" in printed
    assert "1  It would make no sense to someone who cannot see the page." in printed
    assert 0 < len(rows_of(plan.with_name("key.xlsx"))) < 12
    assert rows_of(plan.with_name("key.xlsx"), "Dropped")[0]["Drafted from"] == "Alder Bay"


def test_the_company_can_be_named(plan, command):
    assert command("draft", plan, "--company", "alder bay=Alder Marine")[0] == 0
    assert all("Alder Marine" in row["question"] for row in rows_of(plan.with_name("key.xlsx")))


def test_a_documents_files_are_searched_together(plan):
    (plan.parent / "documents" / "Alder Bay.md").unlink()
    add_document(plan.parent, "Alder Bay/2024.md", TITLE + ACCOUNTS)
    add_document(plan.parent, "Alder Bay/2023.md", TITLE + "| S$ million | 2023 |\n|---|---|\n| Revenue | 1,099.0 |")
    rows = rows_of(assure.draft(plan).file)
    assert not [row for row in rows if "revenue" in row["question"] and "2023" in row["question"]]
    assert any("In documents/Alder Bay/2024.md." in row["note"] for row in rows)


def test_drafting_again_keeps_the_accepted_rows_and_asks_about_others(plan):
    workbook = openpyxl.load_workbook(key := assure.draft(plan, per_document=4).file)
    workbook.active["I2"] = "Expert 1"
    workbook.save(key)
    before = rows_of(key)
    after = rows_of(assure.draft(plan, per_document=4).file)
    assert [row | {"note": None} for row in before] == after[:4]
    assert [row["question_id"] for row in after[4:]][:2] == ["D005", "D006"]
    assert not {row["quote"] for row in before} & {row["quote"] for row in after[4:] if row["quote"]}


def test_the_examples_of_a_new_audit_are_not_taken_for_the_teams_questions(tmp_path):
    plan = start_audit(tmp_path)
    add_document(tmp_path, "Alder Bay.md", TITLE + ACCOUNTS)
    assert {(row["document"], row["author"]) for row in rows_of(assure.draft(plan).file)} == {
        ("Alder Bay", "assure draft")
    }


def test_a_sources_text_stays_text(plan):
    table = (
        ACCOUNTS.replace("| Revenue", "=Revenue").replace("| Operating", "=Operating").replace("| Capital", "=Capital")
    )
    add_document(plan.parent, "Alder Bay.md", TITLE + table)
    cells = [cell for row in openpyxl.load_workbook(assure.draft(plan).file).active.rows for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=")} == {"s"}


@pytest.mark.parametrize(
    ("keys", "options", "said"),
    [
        ({"documents": []}, [], "names no documents"),
        ({"documents": "absent"}, [], "absent"),
        ({}, ["--out", "new.csv"], "End the file's name in .xlsx"),
        ({}, ["--out", "taken.xlsx"], "Name another file"),
        ({}, ["--company", "Alder Bey=Alder"], "Did you mean `Alder Bay`?"),
        ({}, ["--company", "Alder"], "DOCUMENT=NAME"),
        ({}, ["--per-document", "5000"], "Ask for 0 to 1,000"),
        ({"groundtruth": "bad.csv"}, [], "`Perhaps` is not Yes or No"),
    ],
)
def test_bad_input_gets_its_cause_and_writes_nothing(plan, command, monkeypatch, keys, options, said):
    monkeypatch.chdir(plan.parent)
    plan.with_name("taken.xlsx").write_bytes(b"Someone's work")
    plan.with_name("bad.csv").write_text(
        "document,question_id,type,question,answer\nAlder Bay,Q1,binary,Is it?,Perhaps"
    )
    before = {path: path.read_bytes() for path in write_plan(plan.parent, **keys).parent.glob("*.*")}
    status, printed = command("draft", plan, *options)
    assert (status, said in " ".join(printed.split())) == (InputError.exit_status, True)
    assert {path: path.read_bytes() for path in plan.parent.glob("*.*")} == before


@pytest.fixture
def answered(plan):
    """Two people's items that the chatbot gets wrong, and drafts that it gets right. One draft is accepted."""
    plan.with_name("own.csv").write_text(
        "document,question_id,type,question,answer,author\n"
        "Alder Bay,Q1,binary,Does it sell ships?,No,Expert 1\nAlder Bay,Q2,binary,Is it listed?,No,Expert 1\n"
    )
    key = assure.draft(write_plan(plan.parent, groundtruth="own.csv"), plan.with_name("key.xlsx"), per_document=4).file
    workbook = openpyxl.load_workbook(key)
    workbook.active["I4"], workbook.active["I5"] = "Expert 2", "assure draft"
    workbook.save(key)
    with plan.with_name("captures.csv").open("w", newline="", encoding="utf-8") as file:
        replies = [[i.document, i.question_id, i.answers[0] if i.quote else "Yes"] for i in items_in(key)]
        csv.writer(file).writerows([["document", "question_id", "response"], *replies])
    return plan


def test_the_check_warns_of_drafts_until_a_person_has_accepted_them_all(answered):
    [warning] = [notice for notice in assure.check(answered).notices if notice.kind == "unaccepted_drafts"]
    assert warning.message.startswith("Nobody has accepted 3 drafted items: D002 on Alder Bay")
    workbook = openpyxl.load_workbook(answered.with_name("key.xlsx"))
    for row in (5, 6, 7):
        workbook.active[f"I{row}"] = "Expert 2"
    workbook.save(answered.with_name("key.xlsx"))
    assert "unaccepted_drafts" not in {notice.kind for notice in assure.check(answered).notices}


@pytest.mark.pdf
def test_the_report_counts_drafts_and_gives_their_figures_apart(answered, tmp_path):
    results = assure.run(answered, tmp_path / "out")
    apart = {row.authorship: (row.values["accuracy"], row.items["accuracy"]) for row in results.tests[0].by_authorship}
    assert apart == {"drafted": (1, 4), "written": (0, 2)}
    pdf = pypdfium2.PdfDocument(tmp_path / "out" / "report.pdf")
    text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
    assert "Of 6 items, a machine drafted 4. Nobody accepted 3 of those." in text
    assert "Drafted questions tend to be easier than users’ own" in text
    assert "T1 Accuracy 0.0% (2 items) 100.0% (4 items)" in text
    sheet = openpyxl.load_workbook(io.BytesIO((tmp_path / "out" / "report.xlsx").read_bytes()))["By authorship"]
    assert {row[0]: row[1] for row in list(sheet.values)[1:]} == {"drafted": 1, "written": 0}


def test_a_blank_question_whose_document_has_no_source_is_counted_apart_with_a_note(tmp_path):
    add_document(tmp_path, "Alder Bay.md", TITLE + ACCOUNTS)
    rows = ["document,question_id,type,question,answer", "Zephyr,Q1,number,Revenue?,", "Zephyr,Q2,number,Staff?,90"]
    (tmp_path / "key.csv").write_text("\n".join(rows))
    result = assure.draft(write_plan(tmp_path, groundtruth="key.csv"), per_document=0)
    assert (result.kept, result.not_found, result.without_source) == (1, 0, 1)
    blank, answered = rows_of(result.file, "Ground truth")
    assert (blank["note"].startswith("No answer was looked for"), answered["note"]) == (True, None)


def test_a_target_is_dropped_as_one(tmp_path):
    add_document(tmp_path, "Alder Bay.md", TITLE + ACCOUNTS + "| Revenue target | 1,400.0 | 1,300.0 |\n")
    result = assure.draft(write_plan(tmp_path))
    reasons = [row["Why they were dropped"] for row in rows_of(result.file, "Dropped")]
    assert "It is a target, a forecast or an illustration" in reasons
