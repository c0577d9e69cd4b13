import pytest

from assure.datasets.editing import edited_file
from assure.datasets.files import open_grids
from assure.plan.inputs import SheetFile

LOG = "document,question_id,response\nAlder,Q1,48\n"


def key(last, *answers):
    rows = (f"Alder,Q{number},number,How many?,{answer}\n" for number, answer in enumerate(answers, 1))
    return f"document,question_id,type,question,answer,{last}\n" + "".join(rows)


def cut_places(inputs):
    return [notice.place for notice in inputs.notices if notice.kind == "cut_value"]


@pytest.mark.parametrize(
    ("last", "answers"),
    [
        ("notes", ["48,200"]),
        ("", ["48,200", "17,"]),
        ("notes", ["48,200,", "17,"]),
        ("notes", ["$48,200 million", "17,Checked twice"]),
        ("notes", ["16,5", "17,"]),
        ("reasoning", ["48,200", "17"]),
        ("tolerance", ["48,000", "17,1%"]),
        ("page", ["48,200"]),
        ("page", ["48,200", "17,"]),
        ("page", ["48,200,", "17,4"]),
        ("notes,page", ["1,248,200", "17"]),
    ],
)
def test_a_number_that_runs_on_into_a_spare_column_stops(session, last, answers):
    session.write("key.csv", key(last, *answers))
    session.write("log.csv", LOG)
    message = session.refusal("log.csv")
    assert "key.csv, row 2, cell E2" in message
    assert "has no quotes" in message


@pytest.mark.parametrize(
    ("last", "answers", "read", "warns"),
    [
        ("notes", ['"48,200"', "17"], "48,200", False),
        ("page", ['"48",200'], "48", False),
        ("page", ["48,12"], "48", False),
        ("page", ["48,200", "17,4"], "48", False),
        ("page", ["48,200", "17,4", "3,", "9,"], "48", True),
        ("quote", ["120,120 tonnes were emitted in the year"], "120", True),
        ("notes", ["2048,200"], "2048", False),
    ],
)
def test_two_values_side_by_side_are_read_as_two(session, last, answers, read, warns):
    session.write("key.csv", key(last, *answers))
    session.write("log.csv", LOG)
    inputs = session.check("log.csv")
    assert (inputs.items[0].answers, cut_places(inputs)) == ([read], ["key.csv, E2"] * warns)


@pytest.mark.parametrize("answer", ["A,C", "A, C"])
def test_a_set_of_options_that_runs_on_stops(session, answer):
    headings = "document,question_id,type,question,options,answer,notes"
    session.write("key.csv", f"{headings}\nAlder,Q1,multi,Which?,A. Oak; B. Ash; C. Elm,{answer}\n")
    session.write("log.csv", LOG)
    assert f"cell F2: `{answer}` has no quotes" in session.refusal("log.csv")


@pytest.mark.parametrize("reply", ["It ran 1,250 depots", "No, on reflection it has"])
def test_a_reply_that_runs_on_stops_unless_it_is_excluded(session, reply):
    session.write("log.csv", f"document,question_id,response,notes\nAlder Bay,Q3,{reply}\nAlder Bay,Q1,Yes\n")
    assert "log.csv, row 2, cell C2" in session.refusal("log.csv")
    assert len(session.check("log.csv", exclude=[{"row": 2, "reason": "Cut."}]).responses) == 1


def test_runs_side_by_side_are_no_cut(session):
    session.write("log.csv", "document,question_id,Run 1,Run 2\nAlder Bay,Q3,48,200\nAlder Bay,Q2,A,B\n")
    inputs = session.check("log.csv")
    assert ([each.text for each in inputs.responses], cut_places(inputs)) == (["A", "B", "48", "200"], [])


def test_a_conversation_that_runs_on_stops(session):
    session.write("talks.csv", "document,question_id,message,response,notes\nAlder Bay,Q3,How many?,1,250\n")
    risks = {"pressure": {"impact": "high", "tests": [{"evaluator": "challenge"}]}}
    assert "cell D2: `1,250` has no quotes" in session.refusal(None, conversations="talks.csv", risks=risks)


def test_two_values_that_are_written_side_by_side_read_back_as_two(session):
    path = session.write("key.csv", key("page", "17,", "3,"))
    (grid,) = open_grids(path, session.folder, SheetFile(file="key.csv"))
    path.write_bytes(edited_file({grid: {(2, 5): "48", (2, 6): "200"}}, None))
    session.write("log.csv", LOG)
    assert [(item.answers, item.page) for item in session.check("log.csv").items] == [(["48"], "200"), (["3"], None)]
