import json
from datetime import datetime

import pytest
from openpyxl import load_workbook

from assure.core.errors import InputError
from assure.pipeline.checking import load_items
from assure.plan.loading import load_plan

S, A = "Søby Mills", "Alder Bay"
HEADINGS = ["document", "question_id", "type", "question", "options", "answer"]
OPTIONS = {"A": "The board", "B": "Risk, and audit", "C": "None"}
LETTERED = "A. The board\nB. Risk, and audit\nC. None"


def read(session, groundtruth, **keys):
    plan = session.plan("unused.csv", groundtruth, **keys)
    return load_items(load_plan(plan), plan)


def one(session, kind, answer, options=LETTERED, **more):
    session.write("key.csv", [[*HEADINGS, *more], [S, "Q1", kind, "Which?", options, answer, *more.values()]])
    return read(session, "key.csv")[0]


@pytest.mark.parametrize(
    ("kind", "typed", "meant", "answers"),
    [
        ("Yes/No", "Y", "binary", ["Yes"]),
        ("BINARY", "TRUE", "binary", ["Yes"]),
        ("boolean", " no. ", "binary", ["No"]),
        ("binary", "FALSCH", "binary", ["No"]),
        ("binary", "Yes, on page 4", "binary", ["Yes"]),
        ("MCQ", "(b)", "choice", ["B"]),
        ("Multiple choice", "Option B", "choice", ["B"]),
        ("choice", "B. Risk, and audit", "choice", ["B"]),
        ("choice", "risk, and audit", "choice", ["B"]),
        ("choice", "None", "choice", ["C"]),
        ("choice", "A\r\nB", "choice", ["A", "B"]),
        ("Select all that apply", "c;a", "multi", ["A, C"]),
        ("multi", "A and C\nAB", "multi", ["A, C", "A, B"]),
        ("Numeric", "$4.60", "number", ["$4.60"]),
        ("number", "1,250 tonnes\n1.25 thousand", "number", ["1,250 tonnes", "1.25 thousand"]),
        ("number", "16,5 %", "number", ["16.5 %"]),
        ("number", "1.250,5", "number", ["1,250.5"]),
        ("number", "1 250", "number", ["1,250"]),
        ("number", "1'250.5", "number", ["1,250.5"]),
        ("number", "1.25E+09", "number", ["1,250,000,000"]),
    ],
)
def test_spellings_of_types_and_answers(session, kind, typed, meant, answers):
    item = one(session, kind, typed)
    assert (item.type, item.answers) == (meant, answers)


@pytest.mark.parametrize(
    "typed",
    [
        "a) The board\nb) Risk, and\naudit\nc) None",
        "(A) The board (B) Risk, and audit (C) None",
        "A. The board; B. Risk, and audit; C. None",
        "A - The board | B - Risk, and audit | C - None",
        "A.The board\nB.Risk, and audit\nC.None",
        "The board; Risk, and audit; None",
        "1. The board\n2. Risk, and audit\n3. None",
    ],
)
def test_options_in_one_cell(session, typed):
    assert one(session, "choice", "A", typed).options == OPTIONS


@pytest.mark.parametrize(
    "headings", [["Option A", "Option B", "Option C"], ["A", "B", "C"], ["choice_1", "choice_2", "choice_3"]]
)
def test_options_in_columns(session, headings):
    session.write(
        "key.xlsx",
        [["Company", "ID", "Type", "Question", *headings, "Key"], [S, 1, "MCQ", "Who?", *OPTIONS.values(), "b"]],
    )
    (item,) = read(session, "key.xlsx")
    assert (item.question_id, item.options, item.answers) == ("1", OPTIONS, ["B"])


def test_the_other_columns(session):
    item = one(
        session, "choice", "Unanswerable", if_silent="none", tolerance="1%", page="p. 4", author="Expert 1",
        sub_questions="1. Who?\n2. Since when? [Unanswerable]", **{"Reviewed by": "Expert 2"},
    )  # fmt: skip
    assert (item.unanswerable, item.answers, item.if_silent, item.tolerance) == (True, [], "C", 0.01)
    assert [(part.text, part.unanswerable) for part in item.sub_questions] == [("Who?", False), ("Since when?", True)]
    assert (item.page, item.author, item.validated_by) == ("p. 4", "Expert 1", "Expert 2")


@pytest.mark.parametrize(
    ("kind", "answer", "more", "cause"),
    [
        ("binery", "Yes", {}, "Did you mean `binary`?"),
        ("", "Yes", {}, "has no type"),
        ("binary", "N/A", {}, "cell F2: `N/A` is not Yes or No"),
        ("binary", "No information", {}, "is not Yes or No"),
        ("choice", "D", {}, "not among the options"),
        ("choice", "A, B", {}, "names several options"),
        ("choice", "A", {"options": ""}, "needs two options"),
        ("number", "many", {}, "is not a number"),
        ("number", "01-May", {}, "stored as a date"),
        ("number", "12", {"tolerance": "5"}, "not a relative tolerance"),
        ("number", "1.250", {"tolerance": "0,01"}, "decimal comma or a decimal point"),
        ("binary", "Yes", {"Expected answer": "No"}, "could each give the answer"),
    ],
)
def test_what_cannot_be_read_is_named(session, kind, answer, more, cause):
    with pytest.raises(InputError, match=cause.replace("?", r"\?")):
        one(session, kind, answer, **more)


def test_the_plan_settles_the_decimal_mark(session):
    session.write("key.csv", [HEADINGS, [S, "Q1", "number", "How many?", "", "1.250"]], delimiter=";")
    with pytest.raises(InputError, match="decimal"):
        read(session, "key.csv")
    assert read(session, {"file": "key.csv", "decimal": ","})[0].answers == ["1,250"]
    assert read(session, {"file": "key.csv", "decimal": "."})[0].answers == ["1.250"]


def stored(session, value, number_format):
    path = session.write("key.xlsx", [HEADINGS, [S, "Q1", "number", "How much?", "", value]])
    workbook = load_workbook(path)
    workbook.active["F2"].number_format = number_format
    workbook.save(path)
    return read(session, "key.xlsx")[0].answers


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.165, "0.0%", "16.5%"),
        (0.165, "0%", "16.5%"),
        (-0.07, "0%;[Red]-0%", "-7%"),
        (16.5, '0.0"%"', "16.5%"),
        (48200, "#,##0", "48,200"),
        (4.6, '"$"#,##0.00_);("$"#,##0.00)', "$4.60"),
        (4.6, "#,##0.00\\ [$€-407]", "4.60 €"),
        (1_200_000, '0.0,,"m"', "1.200000m"),
        (1.25e9, "0.00E+00", "1250000000"),
        (0.75, "# ?/?", "0.75"),
        (0.1 + 0.2, "General", "0.3"),
        (datetime(2030, 1, 1), "yyyy", "2030"),
    ],
)
def test_a_stored_number_reads_as_excel_shows_it(session, value, number_format, shown):
    assert stored(session, value, number_format) == [shown]


def test_a_number_that_became_a_date_stops(session):
    with pytest.raises(InputError, match="cell F2: The answer is stored as a date, 2025-05-01"):
        stored(session, datetime(2025, 5, 1), "d-mmm")


FIRST, SECOND = ["Q1", "binary", "Is {company} listed?"], ["Q2", "number", "How many depots?"]
ASKING = ["Q#", "Question type", "Question"]
WHOLE = ["Company", *ASKING, "Answer"]
ANSWERS = {S: ["Yes", "12"], A: ["No", "7"]}
ROWS = [[d, *question, answer] for d in ANSWERS for question, answer in zip((FIRST, SECOND), ANSWERS[d], strict=True)]
LAYOUTS = {
    "titles and notes": {"Notes": [["Draft"]], "Key": [["Answer key"], [], WHOLE, *ROWS, [], ["End"]]},
    "the company typed once": [WHOLE, ROWS[0], ["", *ROWS[1][1:]], ROWS[2], ["", *ROWS[3][1:]]],
    "a section a company": [[*ASKING, "Answer"], [S], ROWS[0][1:], ROWS[1][1:], [A], ROWS[2][1:], ROWS[3][1:]],
    "a tab a company": {d: [[*ASKING, "Answer"], *(row[1:] for row in ROWS if row[0] == d)] for d in ANSWERS},
    "a column a company": [[*ASKING, S, A, "Notes"], [*FIRST, "Yes", "No"], [*SECOND, 12, 7]],
    "questions written once": [WHOLE, ["*", *FIRST], ["All", *SECOND]]
    + [[d, q, "", "", answer] for d, q, _, _, answer in ROWS],
    "questions spelt out for the first company": [WHOLE, *ROWS[:2]]
    + [[d, q, "", "", answer] for d, q, _, _, answer in ROWS[2:]],
    "a tab of questions and a tab of answers": {
        "Questions": [ASKING, FIRST, SECOND],
        "Answers": [["Company", "Q#", "Answer"]] + [[d, q, answer] for d, q, _, _, answer in ROWS],
    },
    "captures in the same workbook": {
        "Key": [WHOLE, *ROWS],
        "Log": [["Company", "Q#", "Question", "Response"], [S, "Q1", "Is it listed?", "No"]],
    },
}  # fmt: skip
EXPECTED = [(d, q, text.format(company=d), [answer]) for d, q, _, text, answer in ROWS]


def summary(items):
    return sorted((item.document, item.question_id, item.question, item.answers) for item in items)


@pytest.mark.parametrize("with_sources", [True, False])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(session, layout, with_sources):
    for document in ANSWERS:
        session.write(f"sources/{document}.txt", "Text.")
    session.write("key.xlsx", LAYOUTS[layout])
    assert summary(read(session, "key.xlsx", documents=with_sources and "sources")) == sorted(EXPECTED)


def test_questions_with_no_document_apply_to_every_source(session):
    session.write("key.csv", [ASKING, FIRST])
    with pytest.raises(InputError, match="Nothing says which documents"):
        read(session, "key.csv")
    for document in ANSWERS:
        session.write(f"sources/{document}.txt", "Text.")
    assert [item.question for item in read(session, "key.csv", documents="sources")] == [
        f"Is {d} listed?" for d in (A, S)
    ]


def test_json_lines_with_lists(session):
    row = dict(zip(HEADINGS, [S, "Q1", "multi", "Who?", list(OPTIONS.values()), ["C", "A"]], strict=True))
    session.write("key.jsonl", json.dumps(row))
    (item,) = read(session, "key.jsonl")
    assert (item.options, item.answers) == (OPTIONS, ["A, C"])


def test_an_item_given_twice_names_both_rows(session):
    session.write("key.csv", [WHOLE, ROWS[0], [S.upper(), "q1", *ROWS[0][2:]]])
    with pytest.raises(InputError, match=r"cell B3: .* is also in key\.csv, B2"):
        read(session, "key.csv")


@pytest.mark.parametrize(
    ("typed", "answers"),
    [
        ("A\nB", ["A, B"]),
        ("- B\n- A", ["A, B"]),
        ("A,\nand B", ["A, B"]),
        ("A, B\nA", ["A, B", "A"]),
    ],
)
def test_options_of_a_multi_key_on_lines_of_their_own_are_all_needed(session, typed, answers):
    session.write("key.csv", [HEADINGS, [S, "Q1", "multi", "Who?", LETTERED, typed]])
    assert read(session, "key.csv")[0].answers == answers


def test_doubtful_entries_warn(session):
    rows = [[S, "Q1", "number", "How many?", "", "12 or 14", "TBC"], [f"{S}.", "Q1", "multi", "Who?", LETTERED, "A\nB"]]
    session.write("key.csv", [[*HEADINGS, "validated_by"], *rows])
    session.write("log.csv", [["document", "question_id", "response"], [S, "Q1", "12"]])
    inputs = session.check("log.csv")
    assert {notice.kind for notice in inputs.notices} == {"several_numbers", "one_option_a_line", "similar_documents"}
    assert inputs.items[0].validated_by is None
