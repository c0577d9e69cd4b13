"""`init`, `evidence`, `sheet` and `check`, as users run them."""

import subprocess
import sys

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

from assure.cli import app
from assure.core.errors import InputError
from assure.pipeline.checking import check
from assure.pipeline.describing import describe
from assure.pipeline.preparing import start_audit, write_evidence, write_sheet

S, A = "Søby Mills", "Alder Bay"
LOG = [["document", "question_id", "run", "response"], [S, "Q1", 1, "Yes"], [S, "Q2", 1, ""]]


def assure(*arguments):
    command = [sys.executable, "-X", "utf8", "-X", "importtime", "-m", "assure", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def risks(*tests):
    return {"accuracy": {"impact": "high", "tests": list(tests)}}


def fill_in(path, reply):
    workbook = load_workbook(path)
    headings = [cell.value for cell in workbook["Replies"][1]]
    for row in workbook["Replies"].iter_rows(min_row=2):
        row[headings.index("response")].value = reply(row[headings.index("prompt")].value)
    workbook.save(path)


def test_from_an_empty_folder_to_checked_captures(tmp_path):
    plan = tmp_path / "new" / "plan.yaml"
    assert CliRunner().invoke(app, ["init", str(plan.parent)]).exit_code == 0
    (plan.parent / "documents" / "Example Co.md").write_text("Example Co is fictional.")
    assert CliRunner().invoke(app, ["sheet", str(plan)]).exit_code == 0
    fill_in(plan.parent / "captures.xlsx", lambda prompt: "Yes.")
    checked = assure("check", plan)
    assert "12 planned runs = 12 replies + 0 excluded + 0 missing" in checked.stdout
    imported = {line.rpartition("|")[2].strip() for line in checked.stderr.splitlines()}
    assert imported & {"openpyxl", "torch", "transformers", "llama_index"} == {"openpyxl"}
    assert check(plan).items[0].question == "Does Example Co have a target to cut its emissions?"
    rules = load_workbook(plan.parent / "groundtruth.xlsx").active.data_validations.dataValidation
    assert '"binary,choice,multi,number,reasoning"' in [rule.formula1 for rule in rules]


def test_nobodys_work_is_overwritten(session):
    plan = session.plan("log.xlsx")
    before = session.write("log.xlsx", LOG).read_bytes(), plan.read_bytes()
    for write in (
        lambda: start_audit(session.folder),
        lambda: write_sheet(plan),
        lambda: write_evidence(plan, session.folder / "log.xlsx"),
    ):
        with pytest.raises(InputError, match="nothing was written"):
            write()
    assert ((session.folder / "log.xlsx").read_bytes(), plan.read_bytes()) == before


def test_the_testers_sheet_hides_the_key_and_reads_back_with_its_variants(session):
    plan = session.plan("log.xlsx", runs=2, risks=risks({"evaluator": "stability"}), variants={"shuffled_options": 1})
    sheet = write_sheet(plan)
    cells = {cell.value for tab in load_workbook(sheet) for row in tab for cell in row}
    assert not cells & {"Yes", "A", "1,250"}
    assert not check(plan).responses
    fill_in(sheet, lambda prompt: f"- On: {prompt}")
    inputs = check(plan)
    items = {item.key: item for item in inputs.items}
    assert (len(inputs.responses), inputs.gaps) == (16, [])
    assert all(r.text == f"- On: {items[r.item_key].as_asked(r.variant).prompt}" for r in inputs.responses)
    assert not {notice.kind for notice in inputs.notices} & {"unread_sheet", "unread_column"}


def test_evidence_lists_the_likeliest_passage_first_and_no_answer(session):
    facts = ["The staff canteen reopened in May.", "The network grew to 1,250 depots in 2023.", "Profit was flat."]
    for document in (S, A):
        session.write(f"sources/{document}.md", "\n\n".join(f"# Part {n}\n\n{fact}" for n, fact in enumerate(facts)))
    plan, key = session.plan("log.xlsx", documents="sources"), (session.folder / "key.csv").read_bytes()
    write_evidence(plan)
    headings, *rows = load_workbook(write_evidence(plan))["Evidence"].values
    assert [row[-1] for row in rows if (row[1], row[3]) == ("Q3", 1)] == [facts[1]] * 2
    assert "answer" not in headings
    assert (session.folder / "key.csv").read_bytes() == key


def test_check_says_how_it_read_each_file_and_what_is_missing(session):
    session.write("log.csv", LOG, delimiter=";", encoding="cp1252")
    tests = risks({"evaluator": "confusion_matrix", "criteria": {"accuracy": ">= 0.9"}})
    inputs = session.check("log.csv", risks=tests)
    for words in ("semicolons", "read as cp1252", "response in D", "Q2, run 1: missing (log.csv, D3)", "5 missing"):
        assert words in describe(inputs)
    assert "plan_too_small" in {notice.kind for notice in inputs.notices}


def test_bad_input_exits_2_without_a_traceback(session):
    refused = assure("check", session.plan("key.cvs"))
    assert refused.returncode == 2
    assert "key.cvs: There is no such file.\n  Fix: Did you mean `key.csv`?" in refused.stderr
    assert "Traceback" not in refused.stderr


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (
            {"risks": risks({"evaluator": "stability"}, {"evaluator": "stability", "questions": ["q2"]})},
            "same item, Q2",
        ),
        ({"risks": risks({"evaluator": "stability", "questions": ["Q33"]})}, "Did you mean `Q3`?"),
        ({"risks": risks({"evaluator": "faithfulness", "types": ["binary"]})}, "`documents` is missing"),
        ({"risks": risks({"evaluator": "faithfulness", "types": ["binary"]}), "documents": "sources"}, f"`{A}` has no"),
        ({"documents": "broken"}, f"{A}.pdf"),
        ({"groundtruth": "blank.csv"}, "row 2: The question Q1 on Søby Mills has no answer"),
        ({"captures": None}, "`captures` is missing"),
        ({"captures": "later.csv", "target": {"kind": "python", "callable": "bot.py:ask"}}, "Run `assure capture"),
    ],
)
def test_a_plan_that_does_not_fit_its_inputs(session, keys, cause):
    session.write("log.csv", LOG)
    session.write("blank.csv", [["document", "question_id", "type", "question"], [S, "Q1", "binary", "Is it?"]])
    session.write(f"sources/{S}.txt", "Text.")
    session.write(f"broken/{A}.pdf", "%PDF-1.7 and no more")
    assert cause in session.refusal(**{"captures": "log.csv"} | keys)


def test_sources_are_needed_only_for_the_items_that_are_judged_against_them(session):
    session.write("log.csv", LOG)
    session.write("sources/søby mills.txt", "Text.")
    session.write("sources/figures.xlsx", [["Text"]])
    inputs = session.check("log.csv", documents="sources", risks=risks({"evaluator": "faithfulness"}))
    assert list(inputs.sources) == [S]
    assert {"test_without_items", "untested_items", "unread_file"} <= {notice.kind for notice in inputs.notices}


def test_check_says_what_is_sent_where_and_only_if_anything_is(session):
    session.write("log.csv", LOG)
    judge = {"kind": "llm", "base_url": "http://localhost:8000/v1", "model": "judge"}
    assert "Sent to endpoints" not in describe(session.check("log.csv"))
    assert "localhost:8000" in describe(session.check("log.csv", judge=judge)).partition("Sent to endpoints")[2]
