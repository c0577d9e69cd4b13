"""What can be read in two ways stops, and the plan lines in the message settle it."""

import re
import zipfile

import pytest

from assure.core.errors import InputError
from assure.datasets import limits
from assure.pipeline.checking import check

S, A = "Søby Mills", "Alder Bay"
HEADINGS = ["document", "question_id", "run", "response"]


def texts(inputs):
    return [response.text for response in inputs.responses]


def following_the_fix(session, message):
    """Check again with the first lines that the message offers, pasted into the plan."""
    lines = re.search(r"^    (captures|exclude):\n(?:      .*\n?)+", message, re.M)
    pasted = re.sub(r"(?m)^    ", "", lines[0])
    return check(session.plan(None if lines[1] == "captures" else "log.xlsx", lines=pasted))


@pytest.mark.parametrize("second", ["Output", "Response", "Response (edited)", "Answer"])
def test_two_columns_of_replies(session, second):
    session.write("log.xlsx", [[*HEADINGS, second], [S, "Q1", 1, "Yes", "No"]])
    message = session.refusal("log.xlsx")
    assert f"D1 `response` and E1 `{second}`" in message
    assert texts(following_the_fix(session, message)) == ["Yes"]


def test_two_replies_for_one_run(session):
    session.write("log.xlsx", [HEADINGS, [S, "Q1", 1, "Yes"], [S, "q1", 1, "No"]])
    message = session.refusal("log.xlsx")
    assert "cell D3" in message
    assert "Sheet1, D2" in message
    inputs = following_the_fix(session, message)
    assert texts(inputs) == ["Yes"]
    assert "excluded_reply" in {notice.kind for notice in inputs.notices}


def test_a_row_pasted_twice_counts_once(session):
    session.write("log.csv", [HEADINGS, [S, "Q1", 1, "Yes"], [S, "Q1", 1, "Yes"]])
    inputs = session.check("log.csv")
    assert texts(inputs) == ["Yes"]
    assert "repeated_run" in {notice.kind for notice in inputs.notices}


def test_testers_who_each_counted_from_one(session):
    session.write("a.csv", [HEADINGS, [S, "Q1", 1, "Yes"]])
    session.write("b.csv", [HEADINGS, [S, "Q1", 1, "No"]])
    assert "first_run: 2" in session.refusal(["a.csv", "b.csv"])
    inputs = session.check(["a.csv", {"file": "b.csv", "first_run": 2}])
    assert [(response.run, response.text) for response in inputs.responses] == [(1, "Yes"), (2, "No")]


def test_a_formula_with_no_saved_value(session):
    session.write("log.xlsx", [HEADINGS, [S, "Q1", 1, "=1+1"]])
    message = session.refusal("log.xlsx")
    assert "cell D2" in message
    assert texts(following_the_fix(session, message)) == ["=1+1"]


@pytest.mark.parametrize(
    ("saved", "expected"), [('t="str"><f>E1</f><v>Yes</v>', ["Yes"]), ('t="str"><f>E1</f><v></v>', [])]
)
def test_a_formula_gives_its_saved_value(session, saved, expected):
    draft = session.write("draft.xlsx", [HEADINGS, [S, "Q1", 1, "=E1"]])
    with zipfile.ZipFile(draft) as source, zipfile.ZipFile(session.folder / "log.xlsx", "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(r"><f>E1</f>(<v></v>|<v ?/>)", f" {saved}", source.read(name).decode()))
    assert texts(session.check("log.xlsx")) == expected


@pytest.mark.parametrize(
    "sheets",
    [
        {"Log": [HEADINGS, ["Alder Bey", "Q1", 1, "Yes"]]},
        {"Alder Bey": [["ID", "Reply"], ["Q1", "Yes"]]},
        {"Log": [["ID", S, "Alder Bey"], ["Q1", "", "Yes"]]},
        {"Log": [["ID", "Reply"], [S], ["Q1", ""], ["Alder Bey"], ["Q1", "Yes"]]},
        {"Log": [["Company", "Prompt", "Reply"], [A, "Does the firm publish a transiton plan?", "Yes"]]},
    ],
)
def test_a_misspelt_name_is_never_guessed(session, sheets):
    session.write("log.xlsx", sheets)
    (response,) = following_the_fix(session, session.refusal("log.xlsx")).responses
    assert (response.document, response.question_id) == (A, "Q1")


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"Log": [HEADINGS, [S, "Q9", 1, "Yes"]]}, "cell B2: The question `Q9` is not in the ground truth"),
        ({"Log": [HEADINGS, ["Acme", "Q1", 1, "Yes"]]}, "cell A2: The document `Acme` is not in the ground truth"),
        ({"Log": [HEADINGS, [S, "Q1", "1.5", "Yes"]]}, "cell C2: `1.5` is not the number of a run"),
        ({"Log": [HEADINGS, [S, "Q1", -1, "Yes"]]}, "`-1` is not the number of a run"),
        ({"Log": [HEADINGS, [S, "Q1", "morning", "Yes"]]}, "`morning` is not the number of a run"),
        ({"Log": [["ID", "Reply"], ["Q1", "Yes"]]}, "Nothing says which document"),
        ({"Log": [["Company", "Reply"], [S, "Yes"]]}, "Nothing says which question"),
        ({"Log": [["Company", "ID", "Remarks"], [S, "Q1", "Yes"]]}, "No column is headed `response`"),
        ({"Log": [HEADINGS]}, "No table of replies"),
        ({"Log": []}, "No table of replies"),
        ({A: [[f"Log for {S}"], ["ID", "Reply"], ["Q1", "Yes"]]}, f"named for {A}, but its title names {S}"),
        ({S: [["ID", "Prompt", "Reply"], ["Q1", "Who signs off the accounts?", "A"]]}, "The id says Q1, but"),
        ({"Log": [["Company", "QID", "Run 1", "Company", "QID", "Run 2"], [S, "Q1", "Yes", A, "Q1", "No"]]}, "differ"),
        ({"Log": [HEADINGS, [S, "Q1", 1, "Yes"]], "Counts": [["ID", S, A], ["Q1", 3, 3]]}, "This reply has no run"),
        ({"Log": [["Company", "ID", "Run 1", "Run 2"], [S, "Q1", "Yes,", "No"], ["", "", "see page 4"]]}, "two diff"),
    ],
)
def test_doubts_name_their_cause(session, sheets, cause):
    session.write("log.xlsx", sheets)
    assert cause in session.refusal("log.xlsx")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("log.csv", f"document,question_id,run,response\n{S},Q3,1,1,250\n", "row 2, cell E2: The row has more cells"),
        ("log.csv", f'document,question_id,run,response\n{S},Q1,1,"Yes\n{S},Q1,2,No\n', "row 2: A value opens"),
        ("log.jsonl", '{"document": "Alder Bay"}\n{"document":', "line 2: The line is not one whole JSON object"),
        ("log.jsonl", "[" * 100_000, "line 1: The line is not one whole JSON object"),
        ("log.jsonl", '{"document": "Alder Bay", "qid": "Q1", "responses": ["Yes", "No"]}', "is a list"),
        ("log.xlsx", "document,question_id", "does not open as a workbook"),
        ("log.xls", "", "does not open as a workbook"),
        ("log.xlsb", "", "Save it as .xlsx"),
        ("log.csv", "", "No table of replies"),
    ],
)
def test_damaged_files(session, name, content, cause):
    session.write(name, content)
    assert cause in session.refusal(name)


def test_the_plan_names_the_sheet_and_the_encoding(session):
    session.write("log.xlsx", {name: [HEADINGS, [S, "Q1", 1, name]] for name in ("Old", "New")})
    session.write("log.csv", [HEADINGS, [A, "Q1", 1, "Łódź"]], encoding="cp1250")
    inputs = session.check([{"file": "log.xlsx", "sheet": "new"}, {"file": "log.csv", "encoding": "cp1250"}])
    assert texts(inputs) == ["New", "Łódź"]
    assert "Did you mean `New`?" in session.refusal({"file": "log.xlsx", "sheet": "News"})


def test_spaces_after_commas_and_a_declared_separator(session):
    session.write("a.csv", f'document, question_id, run, response\n{S}, Q1, 1, "Yes, it does"\n')
    session.write("b.csv", f"sep=;\r\ndocument;question_id;run;response\r\n{A};Q1;1;No, not yet\r\n")
    assert texts(session.check(["a.csv", "b.csv"])) == ["Yes, it does", "No, not yet"]


def test_every_problem_is_reported_at_once(session):
    session.write(
        "key.csv", [["document", "question_id", "type", "question", "answer"], [S, "Q1", "binary", "?", "Maybe"]]
    )
    session.write("log.csv", [HEADINGS, *([S, "Q7", run, "Yes"] for run in (1, 2, 3)), [A, "Q1", 1, "No"]])
    with pytest.raises(InputError) as raised:
        session.check(["log.csv", "lost.csv"], documents="nowhere")
    assert len(raised.value.problems) == 5
    assert "Likewise in 2 more places" in str(raised.value)


@pytest.mark.parametrize(
    ("limit", "name", "unit"),
    [
        ("FILE_BYTES", "log.csv", "bytes"),
        ("UNPACKED_BYTES", "log.xlsx", "bytes when unpacked"),
        ("ROWS", "log.csv", "rows"),
        ("ROWS", "log.xlsx", "rows"),
        ("CELLS", "log.csv", "cells"),
        ("CELLS", "log.xlsx", "cells"),
        ("REPLY_CHARACTERS", "log.csv", "characters"),
    ],
)
def test_limits(session, monkeypatch, limit, name, unit):
    session.write(name, [HEADINGS] + [[S, "Q1", run, "Yes " * (300 if run == 1 else 1)] for run in range(1, 1002)])
    monkeypatch.setattr(limits, limit, 1000)
    assert f"over the limit of 1,000 {unit}" in session.refusal(name)
