"""The same twelve replies, laid out as different teams would."""

import json

import pytest

S, A = DOCUMENTS = "Søby Mills", "Alder Bay"
ASKED = {
    "Q1": "Does the firm publish a transition plan?",
    "Q2": "Who signs off the accounts?",
    "Q3": "How many depots did it run in 2023?",
}
RUNS = (1, 2)
TEXTS = iter(
    ["Yes", "No", "None", "A", "1250", "2", 'Yes; see "Plan",\nbelow.', "Answer: no", "Q1", "N/A", " 1 ", "Søby Mills"]
)
REPLIES = {(d, q, r): next(TEXTS) for d in DOCUMENTS for q in ASKED for r in RUNS}
LONG = [[*key, text] for key, text in REPLIES.items()]
HEADINGS = ["document", "question_id", "run", "response"]


def runs(d, q):
    return [REPLIES[d, q, r] for r in RUNS]


def companies(q, r):
    return [REPLIES[d, q, r] for d in DOCUMENTS]


def questions(d, r):
    return [REPLIES[d, q, r] for q in ASKED]


def typed_once(rows, width):
    return [
        ["" if c < width and i and rows[i - 1][: c + 1] == row[: c + 1] else value for c, value in enumerate(row)]
        for i, row in enumerate(rows)
    ]


def wide(*headings):
    return [["Company", "Q#", *headings]] + [[d, q, *runs(d, q)] for d in DOCUMENTS for q in ASKED]


def of(d):
    return [[q, *runs(d, q)] for q in ASKED]


GROUPED = [[q, *runs(S, q), *runs(A, q)] for q in ASKED]
ONE_GRID = {
    "a row a reply": [HEADINGS, *LONG],
    "columns in any order": [HEADINGS[::-1], *(row[::-1] for row in reversed(LONG))],
    "other names": [["Entity Name", "Question No.", "Attempt #", "Bot's reply"], *LONG],
    "camel case": [["docId", "questionId", "runNumber", "modelOutput"], *LONG],
    "a weak name for the reply": [["Client", "Ref", "Iteration", "Actual result"], *LONG],
    "loose ids": [HEADINGS] + [[f" {d.upper()} Ltd.pdf", f"q0{q[1]} ", f"Run {r}", t] for d, q, r, t in LONG],
    "numbers for ids": [HEADINGS] + [[d, q[1], f"{r}.0", t] for d, q, r, t in LONG],
    "titles, blanks and a footer": [
        ["Sandbox log, second week"], ["Tester", "Tester 1"], ["Date", "3 March"], [], HEADINGS, [],
        *LONG[:5], [], [], *LONG[5:], [], ["Total", "", "", "12"], ["Checked on Friday"],
    ],
    "remarks with no heading": [[*HEADINGS, ""], *([*row, "slow"] for row in LONG)],
    "a margin": [[], ["", "", *HEADINGS], *(["", "", *row] for row in LONG)],
    "repeated headings": [HEADINGS, *LONG[:6], HEADINGS, *LONG[6:]],
    "labels typed once": [HEADINGS, *typed_once(LONG, 2)],
    "the run typed once": [
        ["Run", "Company", "ID", "Reply"], *typed_once(sorted([r, d, q, t] for d, q, r, t in LONG), 2)
    ],
    "the question typed once": [
        ["Question", "Company", "Reply"],
        *typed_once([[ASKED[q], d, text] for q in ASKED for d in DOCUMENTS for text in runs(d, q)], 2),
    ],
    "extra columns": [["No.", *HEADINGS, "Expected answer", "Correct?", "Response time (ms)", "Sources", "Notes"]]
    + [[n, *row, "Yes", "Y", 840, f"{S}.pdf", "fine"] for n, row in enumerate(LONG, 1)],
    "a counter beside prompts": [["#", "Report", "Prompt", "Output"]]
    + [[n, d, ASKED[q], t] for n, (d, q, _, t) in enumerate(LONG, 1)],
    "prompts within instructions": [["Report", "Prompt sent", "Output"]]
    + [[d, f"Use only the report. {ASKED[q].lower()}\nBe brief.", t] for d, q, _, t in LONG],
    "ids before prompts": [["Report", "Question", "Output"]] + [[d, f"{q}. {ASKED[q]}", t] for d, q, _, t in LONG],
    "keys under unknown headings": [["Firma", "Frage", "Lauf", "Response"]]
    + [[d, q, f"Run {r}", t] for d, q, r, t in LONG],
    "the testers' own ids beside prompts": [["Test ID", "Company", "Prompt", "Reply"]]
    + [[f"T-{n:03}", d, ASKED[q], t] for n, (d, q, _, t) in enumerate(LONG, 1)],
    "a title that is no run": [["Round 2 of testing"], ["Company", "ID", "Reply"]] + [[d, q, t] for d, q, _, t in LONG],
    "a reply in pieces": [[*HEADINGS, "response_continued_1"]] + [[*row[:3], row[3][:4], row[3][4:]] for row in LONG],
    "Test 1": wide("Test 1", "Test 2"),
    "Run 1": wide("Run 1", "Run 2"),
    "Response #1": wide("Response #1", "Response #2"),
    "R1": wide("R1", "R2"),
    "run_1": wide("run_1", "run_2"),
    "1st try": wide("1st try", "2nd try"),
    "First answer": wide("First answer", "Second answer"),
    "Run 1 of 2": wide("Run 1 of 2", "Run 2 of 2"),
    "runs with dates": wide("Run 1 (3 March)", "Run 2 (4 March)"),
    "Chatbot response (run 1)": wide("Chatbot response (run 1)", "Chatbot response (run 2)"),
    "Response, Response 2": wide("Response", "Response 2"),
    "bare numbers": wide(1, 2),
    "runs with marks and the key": [["Company", "ID", "Answer", "Run 1", "Run 1 correct?", "Run 2", "Run 2 correct?"]]
    + [[d, q, "Yes", REPLIES[d, q, 1], "Y", REPLIES[d, q, 2], "N"] for d in DOCUMENTS for q in ASKED],
    "numbers under Responses": [["Company", "Q#", "Responses"], ["", "", 1, 2], *wide()[1:]],
    "replies and marks in groups": [["", "", "Replies", "", "Score"], ["Company", "Q#", *["Run 1", "Run 2"] * 2]]
    + [[*row, 1, 0] for row in wide()[1:]],
    "details under each run": [["Company", "Q#", "Run 1", "", "Run 2"], ["", "", *["Reply", "Tester"] * 2]]
    + [[d, q, REPLIES[d, q, 1], "Tester 1", REPLIES[d, q, 2], "Tester 2"] for d in DOCUMENTS for q in ASKED],
    "runs under companies": [["Question", S, "", A], ["", *["Run 1", "Run 2"] * 2], *GROUPED],
    "companies over the headings": [["", S, "", A], ["Question", *["Run 1", "Run 2"] * 2], *GROUPED],
    "companies under runs": [["", "Run 1", "", "Run 2"], ["QID", S, A, S, A]]
    + [[q, *companies(q, 1), *companies(q, 2)] for q in ASKED],
    "company and run in one heading": [["ID", f"{S} - Run 1", f"{S} - Run 2", f"{A} (1)", f"{A} (2)"], *GROUPED],
    "questions by companies": [["ID", "Run", S, A]] + [[q, r, *companies(q, r)] for q in ASKED for r in RUNS],
    "an empty corner": [["", S, A]] + [[ASKED[q], *companies(q, r)] for q in ASKED for r in RUNS],
    "companies by questions": [["Company", "Run", *ASKED]]
    + [[d, r, *questions(d, r)] for d in DOCUMENTS for r in RUNS],
    "a form's export": [["Timestamp", "Which company?", *ASKED.values()]]
    + [["2025-03-03", d, *questions(d, r)] for d in DOCUMENTS for r in RUNS],
    "question and run in one heading": [["Company", *(f"{q} run {r}" for q in ASKED for r in RUNS)]]
    + [[d, *(text for q in ASKED for text in runs(d, q))] for d in DOCUMENTS],
    "a section a company": [["ID", "Run 1", "Run 2"], [S], *of(S), [], [f"Company: {A}"], ["Governance"], *of(A)],
    "a section as a pair": [["ID", "Run 1", "Run 2"], ["Company", S], *of(S), ["Company", A], *of(A)],
    "a label row a company": [["Company", "ID", "Run 1", "Run 2"]]
    + [row for d in DOCUMENTS for row in ([d], *(["", *row] for row in of(d)))],
    "a block a company": [row for d in DOCUMENTS for row in ([d], ["ID", "Run 1", "Run 2"], *of(d), [])],
    "the company in the corner": [row for d in DOCUMENTS for row in ([d, "Run 1", "Run 2"], *of(d))],
    "a block a run": [
        row for r in RUNS for row in ([f"Run {r}"], ["Question", S, A], *([q, *companies(q, r)] for q in ASKED))
    ],
    "a block a question": [
        row for q in ASKED for row in ([ASKED[q]], ["Company", "R1", "R2"], *([d, *runs(d, q)] for d in DOCUMENTS))
    ],
}  # fmt: skip
TABS = {
    "a tab a company": {"Read me": [["One chat a run."]]} | {d: [["ID", "Try 1", "Try 2"], *of(d)] for d in DOCUMENTS},
    "numbered tabs": {f"{n}. {d} 2023": [["ID", "Run 1", "Run 2"], *of(d)] for n, d in enumerate(DOCUMENTS, 1)},
    "the company above the table": {
        f"Sheet{n}": [["Company:", d], ["Tester:", "Tester 1"], ["ID", "Run 1", "Run 2"], *of(d)]
        for n, d in enumerate(DOCUMENTS, 1)
    },
    "the company in a title": {
        f"Sheet{n}": [[f"Test log for {d}"], [], ["ID", "Run 1", "Run 2"], *of(d)] for n, d in enumerate(DOCUMENTS, 1)
    },
    "a tab a run, last first": {
        f"Round {r}": [["Company", "ID", "Answer"]] + [[d, q, t] for d, q, run, t in LONG if run == r] for r in (2, 1)
    },
    "a tab a company and run": {
        f"{d} R{r}": [["Prompt", "Reply"]] + [[ASKED[q], REPLIES[d, q, r]] for q in ASKED]
        for d in DOCUMENTS for r in RUNS
    },
    "a tab a question": {q: [["Company", "Run 1", "Run 2"]] + [[d, *runs(d, q)] for d in DOCUMENTS] for q in ASKED},
    "a tab a tester": {
        f"Tester {n}": [["Company", "ID", "Reply"]] + [[d, q, t] for d, q, _, t in LONG if d == document]
        for n, document in enumerate(DOCUMENTS, 1)
    },
    "runs down a company's tab": {d: [["Run", *ASKED]] + [[r, *questions(d, r)] for r in RUNS] for d in DOCUMENTS},
    "a form's tab": {"Form Responses 1": [["Company", "ID", "Reply"]] + [[d, q, t] for d, q, _, t in LONG]},
    "one table, whatever its tab": {"Notes": [["Second week"]], "Scoring": [HEADINGS, *LONG]},
    "other tabs with tables": {
        "Questions": [["ID", "Question"], *map(list, ASKED.items())],
        "Log": [HEADINGS, *LONG],
        "Summary": [["ID", S, A], *([q, 2, 2] for q in ASKED)],
        "Experts": [["Company", "ID", "Type", "Answer"], [S, "Q1", "binary", "Yes"]],
        "Notes": [["Question", "Note"], ["Q1", "Slow today"]],
    },
}  # fmt: skip


def replies(inputs):
    assert not inputs.gaps
    assert len(inputs.responses) == len(REPLIES)
    return {(r.document, r.question_id, r.run): r.text for r in inputs.responses}


@pytest.mark.parametrize("name", ["log.xlsx", "log.csv"])
@pytest.mark.parametrize("layout", ONE_GRID)
def test_layouts_of_one_grid(session, layout, name):
    session.write(name, ONE_GRID[layout])
    assert replies(session.check(name)) == REPLIES


@pytest.mark.parametrize("layout", TABS)
def test_layouts_over_tabs(session, layout):
    session.write("log.xlsx", TABS[layout])
    assert replies(session.check("log.xlsx")) == REPLIES


def test_merged_titles_headings_and_labels(session):
    rows = [["Log"], ["Question", S, "", A], ["", *["Run 1", "Run 2"] * 2], ["Strategy"], *GROUPED]
    session.write("across.xlsx", rows, merged=["A1:E1", "A2:A3", "B2:C2", "D2:E2", "A4:E4"])
    session.write("down.xlsx", [HEADINGS, *typed_once(LONG, 2)], merged=["A2:A7", "A8:A13", "B2:B3", "B4:B5"])
    assert replies(session.check("across.xlsx")) == replies(session.check("down.xlsx")) == REPLIES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_separators_and_encodings(session, delimiter, encoding):
    session.write("log.csv", [["Log, week 2; final"], [], HEADINGS, *LONG], delimiter=delimiter, encoding=encoding)
    inputs = session.check("log.csv")
    assert replies(inputs) == REPLIES
    assert ("read_as_cp1252" in {notice.kind for notice in inputs.notices}) == (encoding == "cp1252")


def test_json_lines(session):
    session.write("log.jsonl", "\n\n".join(json.dumps(dict(zip(HEADINGS, row, strict=True))) for row in LONG))
    inputs = session.check("log.jsonl")
    assert replies(inputs) == REPLIES
    assert str(inputs.responses[1].origin) == "log.jsonl, line 3"


def test_a_file_a_company(session):
    for document in DOCUMENTS:
        session.write(f"logs/{document} replies.csv", [["ID", "Run 1", "Run 2"], *of(document)])
    session.write("logs/~$lock.xlsx", "")
    session.write("logs/readme.txt", "Saved on Friday.")
    assert replies(session.check("logs")) == REPLIES


def test_unnumbered_runs_follow_the_order_of_the_files(session):
    for name, run in (("tester 9.csv", 1), ("tester 10.xlsx", 2)):
        session.write(f"logs/{name}", [["ID", S, A]] + [[q, *companies(q, run)] for q in ASKED])
    assert replies(session.check("logs")) == REPLIES


def test_testers_fill_in_parts_of_their_own_copies(session):
    for document in DOCUMENTS:
        session.write(f"{document}.xlsx", [HEADINGS] + [[d, q, r, t if d == document else ""] for d, q, r, t in LONG])
    assert replies(session.check([f"{document}.xlsx" for document in DOCUMENTS])) == REPLIES


def test_the_plan_names_columns_by_letter_or_heading(session):
    session.write("bare.csv", LONG)
    session.write("named.xlsx", [["Company", "Q#", "Morning", "Evening"], *wide()[1:]])
    letters = dict(zip(HEADINGS, "ABCD", strict=True))
    assert replies(session.check({"file": "bare.csv", "columns": letters})) == REPLIES
    assert replies(session.check({"file": "named.xlsx", "columns": {"response": ["morning", "D"]}})) == REPLIES


def test_each_reply_keeps_its_place(session):
    session.write("in/log.xlsx", TABS["a tab a company"])
    assert str(session.check("in\\log.xlsx").responses[-1].origin) == "in/log.xlsx, Alder Bay, C4"


@pytest.mark.parametrize("layout", ["a counter beside prompts", "a form's export", "labels typed once"])
def test_stray_rows_change_nothing(session, layout):
    *rows, last = ONE_GRID[layout]
    session.write("log.csv", [*rows, ["Draft"], last, ["Prepared by", "Tester 1"]])
    assert replies(session.check("log.csv")) == REPLIES
