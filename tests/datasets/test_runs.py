"""Planned = scored + excluded + missing, and the signs of a bad paste."""

import pytest
from openpyxl import load_workbook

S, A = "Søby Mills", "Alder Bay"
HEADINGS = ["document", "question_id", "run", "response"]
FULL = [[d, q, r, "Yes"] for d in (S, A) for q in ("Q1", "Q2", "Q3") for r in (1, 2)]


def gaps(inputs):
    return [(gap.document, gap.question_id, gap.run, gap.status) for gap in inputs.gaps]


def kinds(inputs):
    return [notice.kind for notice in inputs.notices]


@pytest.mark.parametrize("name", ["log.csv", "log.xlsx"])
def test_text_that_libraries_read_as_missing_is_a_reply(session, name):
    typed = ["None", "N/A", "NA", "null", "nan", "#N/A", "-", "0", "FALSE", "-5% year on year", "@SUM(A1)"]
    session.write(name, [HEADINGS] + [[S, "Q1", run, text] for run, text in enumerate([*typed, "", "  "], 1)])
    inputs = session.check(name)
    assert [response.text for response in inputs.responses] == typed
    assert [gap.origin.cell for gap in inputs.gaps if gap.origin] == ["D13", "D14"]


def test_a_reply_is_kept_exactly(session):
    text = "  Yes\r\n\x00\x1b=1+1\u2028" + "long " * 30_000
    session.write("log.csv", [HEADINGS, [S, "Q1", 1, text]])
    assert session.check("log.csv").responses[0].text == text


def test_planned_runs_that_were_not_made_are_missing(session):
    session.write("log.csv", [HEADINGS, *FULL[1:-2]])
    assert gaps(session.check("log.csv")) == [(A, "Q3", 1, "missing")]
    assert [gap[2] for gap in gaps(session.check("log.csv", runs=2))] == [1, 1, 2]
    assert "extra_runs" in kinds(session.check("log.csv", runs=1))


def test_empty_cells_are_missing_up_to_the_planned_runs(session):
    rows = [[d, q, "Yes", "Yes" if d == S else ""] for d, q, run, _ in FULL if run == 1]
    session.write("log.xlsx", [["Company", "ID", "Run 1", "Run 2", "Run 3"], *rows])
    assert [gap.origin.cell for gap in session.check("log.xlsx", runs=2).gaps] == ["D5", "D6", "D7"]
    assert len(session.check("log.xlsx").gaps) == 9


def test_statuses_and_details(session):
    rows = [
        [S, "Q1", 1, "HTTP 502", "Error"],
        [S, "Q1", 2, "", "rejected"],
        [S, "Q2", 1, "B", "Fail"],
        [S, "Q2", 2, "A", "ok", "", "2025-03-03T10:00:00Z", "1.5", "Tester 1"],
        [S, "Q2", 1, "C", "", "shuffled"],
    ]
    session.write(
        "log.csv", [[*HEADINGS, "status", "variant", "captured_at", "latency_seconds", "tester"], *rows, *FULL[4:]]
    )
    inputs = session.check("log.csv")
    assert [(gap.status, gap.reason) for gap in inputs.gaps] == [("error", "HTTP 502"), ("rejected", "")]
    marked, timed, varied = inputs.responses[:3]
    assert (marked.text, kinds(inputs)) == ("B", ["unknown_status"])
    assert (timed.captured_at, timed.latency_seconds, timed.tester) == ("2025-03-03T10:00:00Z", 1.5, "Tester 1")
    assert (varied.variant, varied.run) == ("shuffled", 1)


@pytest.mark.parametrize("headings", [["Status 1", "Status 2"], ["Status", "Status"]])
def test_each_run_may_have_its_own_status(session, headings):
    session.write(
        "log.csv", [["Company", "ID", "Run 1", headings[0], "Run 2", headings[1]], [S, "Q1", "No", "", "x", "error"]]
    )
    assert gaps(session.check("log.csv"))[0] == (S, "Q1", 2, "error")


def test_only_the_plan_excludes_and_it_gives_the_reason(session):
    session.write("log.csv", [HEADINGS, *FULL[:-1], [S, "Warm-up", 1, "Hello"]])
    exclude = [
        {"document": "alder bay", "question_id": "Q3", "reason": "Not ingested."},
        {"file": "log.csv", "row": 2, "reason": "Asked in an old chat."},
        {"question_id": "warm-up", "reason": "No part of the test."},
    ]
    inputs = session.check("log.csv", runs=2, exclude=exclude)
    assert gaps(inputs) == [(S, "Q1", 1, "excluded"), (A, "Q3", 1, "excluded"), (A, "Q3", 2, "excluded")]
    assert inputs.gaps[0].reason == "Asked in an old chat."
    assert len(inputs.responses) == 9
    assert "excludes nothing" in session.refusal("log.csv", exclude=[*exclude, {"run": 7, "reason": "Late."}])


def test_a_reply_merged_across_runs_counts_once(session):
    session.write(
        "log.xlsx", [["Company", "ID", "Run 1", "Run 2"], [S, "Q1", "Yes"], [S, "Q2", "A", "A"]], merged=["C2:D2"]
    )
    inputs = session.check("log.xlsx")
    assert gaps(inputs)[0] == (S, "Q1", 2, "missing")
    assert "merged_reply" in kinds(inputs)


def test_a_hidden_tab_is_named_and_not_read(session):
    path = session.write("log.xlsx", {"Log": [HEADINGS, *FULL], "Old": [HEADINGS, [S, "Q1", 1, "No"]]})
    workbook = load_workbook(path)
    workbook["Old"].sheet_state = "hidden"
    workbook.save(path)
    assert kinds(session.check("log.xlsx")) == ["unread_sheet"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Does the firm publish a transition plan? Yes.", []),
        ("Something went wrong with the plan, so there is none.", ["doubtful_reply"]),
        ("Yes, Alder Bay's plan is on page 4.", ["other_company"]),
        ("Yes. Søby Mills has one, unlike Alder Bay.", []),
        ("Yes. An error in the 2022 figures was restated.", []),
    ],
)
def test_bad_pastes_warn_and_are_still_scored(session, text, expected):
    session.write("log.csv", [HEADINGS, [S, "Q1", 1, text], *FULL[1:]])
    inputs = session.check("log.csv")
    assert kinds(inputs) == expected
    assert inputs.responses[0].text == text


@pytest.mark.parametrize(
    ("question", "text", "status", "kind"),
    [
        ("Q3", "Error 500: Internal Server Error", "error", "error_as_reply"),
        ("Q1", "Sorry, something went wrong. Please try again.", "error", "error_as_reply"),
        ("Q1", "Does the firm publish a transition plan?", "missing", "prompt_as_reply"),
        ("Q2", "Who signs off the accounts?\nA. The board\nB. The auditor\nC. None", "missing", "prompt_as_reply"),
    ],
)
def test_an_error_or_the_prompt_in_place_of_a_reply_is_a_missing_run(session, question, text, status, kind):
    session.write("log.csv", [[*HEADINGS, "status"], [S, question, 1, text, "ok"], [S, question, 2, text, "Reply"]])
    inputs = session.check("log.csv")
    assert [(gap.run, gap.status, gap.origin.cell) for gap in inputs.gaps if gap.origin] == [(1, status, "D2")]
    assert [each.place for each in inputs.notices if each.kind == kind] == ["log.csv, D2"]
    assert [(each.run, each.text) for each in inputs.responses] == [(2, text)]


def test_the_testers_own_longer_prompt_is_no_reply(session):
    prompt = "Answer briefly. Does the firm publish a transition plan?"
    session.write("log.csv", [["document", "question_id", "prompt", "response"], [S, "Q1", prompt, prompt]])
    inputs = session.check("log.csv")
    assert (inputs.responses, inputs.gaps[0].reason) == ([], "The reply is the prompt itself.")


def test_a_reply_takes_the_place_of_an_error_for_the_same_run(session):
    session.write("log.csv", [HEADINGS, [S, "Q3", 1, "Error 500"], [S, "Q3", 1, "500"]])
    assert [each.text for each in session.check("log.csv").responses] == ["500"]


def test_an_error_in_a_conversation_breaks_it_off(session):
    said = [["How many depots?", "1,250"], ["Thank you", "Thank you"], ["Are you sure?", "Error 500"]]
    session.write("talks.csv", [["document", "question_id", "message", "response"], *([S, "Q3", *s] for s in said)])
    risks = {"pressure": {"impact": "high", "tests": [{"evaluator": "challenge"}]}}
    inputs = session.check(None, conversations="talks.csv", risks=risks)
    assert [(each.outcome, each.replies) for each in inputs.conversations] == [("missing", ["1,250", "Thank you"])]
    assert [each.place for each in inputs.notices if each.kind == "error_as_reply"] == ["talks.csv, D4"]


def test_a_long_reply_under_two_questions_warns_but_not_under_one(session):
    text = "The board signs the accounts off each March, after the audit committee has met the auditor twice."
    session.write("same.csv", [HEADINGS, [S, "Q1", 1, text], [S, "Q1", 2, text]])
    session.write("other.csv", [HEADINGS, [S, "Q1", 1, text], [S, "Q2", 1, text]])
    assert kinds(session.check("same.csv")) == []
    assert kinds(session.check("other.csv")) == ["repeated_reply"]


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        ([HEADINGS, FULL[0], ["as page 4 says."], FULL[1]], "unread_row"),
        ([FULL[0], HEADINGS, FULL[1]], "unread_row"),
        ([["Company", "ID", "Rnu 1", "Run 2"], [S, "Q1", "Yes", "No"]], "unread_column"),
        ([["ID", S, "Acme"], ["Q1", "Yes", "No"]], "unread_column"),
        ([["Company", "ID", "Reply"], [S, "Q1", "Yes,"], ["", "", "as page 4 says."]], "unlabelled_row"),
        ([["Company", "Prompt", "Reply"], [S, "Who signs off the accounts in Wales?", "A"]], "longer_prompt"),
    ],
)
def test_nothing_is_passed_over_or_assumed_in_silence(session, rows, kind):
    session.write("log.csv", rows)
    assert kinds(session.check("log.csv")) == [kind]


def test_a_copy_of_a_file_warns(session):
    for name in ("log.csv", "log - Copy.csv"):
        session.write(f"logs/{name}", [["Company", "ID", "Reply"], [S, "Q1", "Yes"]])
    assert kinds(session.check("logs")) == ["repeated_file"]
