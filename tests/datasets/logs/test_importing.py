import json
import zipfile
from pathlib import Path

import pytest

import assure
from assure.datasets.logs.deepeval import split_at_bars
from assure.signing.identity import make_identity
from tests.report.audits import text_of

LOGS = Path(__file__).parent
CASES = json.loads((LOGS / "making" / "script.json").read_text("utf-8"))
FIRST, SECOND, BOTH = ([(case, run) for case in range(4) for run in runs] for runs in ([0], [1], [0, 1]))
TWO_TWICE = [(0, 0), (0, 1), (3, 0), (3, 1)]
# Each log with the script's runs that it holds.
RUNS = {
    **dict.fromkeys(["ragas/dataset.csv", "ragas/dataset.jsonl", "ragas/result.csv", "ragas/old_result.csv"], FIRST),
    **dict.fromkeys(["ragas/experiment.csv", "ragas/experiment.jsonl"], SECOND),
    **dict.fromkeys([f"deepeval/dataset.{kind}" for kind in ("csv", "json", "jsonl")], FIRST),
    **dict.fromkeys(["deepeval/goldens_and_sources.csv", "deepeval/test_run.json"], FIRST),
    "deepeval/conversations.csv": [(0, 0)],
    **dict.fromkeys([f"promptfoo/repeats.{kind}" for kind in ("csv", "json", "jsonl")], BOTH),
    **dict.fromkeys(["inspect/epochs.eval", "inspect/old_epochs.eval"], BOTH),
    "openinference/llama_index.json": [(0, 0)],
    "openinference/langchain_console.txt": [(0, 0), (3, 1)],
    **dict.fromkeys([f"openinference/phoenix.{kind}" for kind in ("csv", "json", "jsonl")], TWO_TWICE),
    "openinference/reranker.jsonl": TWO_TWICE,
}


def imported(log, folder):
    return assure.check(assure.import_log(LOGS / log, folder / "audit")[0].plan)


def written(folder, *records):
    (folder / "log.jsonl").write_text("\n".join(map(json.dumps, records)))
    return folder / "log.jsonl"


def chunks(inputs, reply):
    return None if reply.context_ids is None else [inputs.contexts[id].text for id in reply.context_ids]


@pytest.mark.parametrize("log", RUNS)
def test_a_real_log_gives_the_scripts_questions_references_replies_chunks_and_errors(log, tmp_path):
    inputs, runs = imported(log, tmp_path), [(CASES[case], run) for case, run in RUNS[log]]
    items = {item.key: item for item in inputs.items}
    is_bare = log == "promptfoo/repeats.csv"
    assert sorted((items[r.item_key].question, r.text, chunks(inputs, r)) for r in inputs.responses) == sorted(
        (case["question"], case["replies"][run], None if is_bare else case["chunks"])
        for case, run in runs
        if case["replies"][run]
    )
    failed = [(case["question"], "error") for case, run in runs if not case["replies"][run]]
    assert [(items[gap.item_key].question, gap.status) for gap in inputs.gaps] == failed
    has_references = not (is_bare or "openinference" in log or "conversations" in log)
    assert {item.question: item.reasoning or "".join(item.answers) for item in inputs.items} == {
        case["question"]: case["reference"] * has_references for case, _ in runs
    }


@pytest.mark.parametrize(
    "log", ["ragas/result.csv", "deepeval/test_run.json", "promptfoo/repeats.json", "openinference/phoenix.json"]
)
def test_an_imported_audit_runs_unedited(log, tmp_path):
    results = assure.run(assure.import_log(LOGS / log, tmp_path)[0].plan, tmp_path / "out")
    assert [citation.verdict for citation in results.responses[0].citations] == ["supports"] * 2
    # The other tools' exact-match scorers fail all of these replies.
    assert all(reply.correct is not False for reply in results.responses if reply.run == 1)


def test_a_log_goes_through_import_run_sign_and_verify(command, tmp_path):
    status, printed = command("import", LOGS / "inspect/epochs.eval", "--out", tmp_path)
    assert (status, "4 questions, 7 replies, 1 error" in printed) == (0, True)
    assert command("run", tmp_path / "plan.yaml", "--out", tmp_path / "out")[0] == 0
    make_identity(tmp_path / "key.p12", "Auditor 1", "secret")
    assure.sign(tmp_path / "out", tmp_path / "key.p12", passphrase="secret")
    assert assure.verify(tmp_path / "out", [tmp_path / "key.pem"], inputs=tmp_path).ok
    report = text_of((tmp_path / "out" / "report.pdf").read_bytes())
    assert "It is epochs.eval, from Inspect AI" in report
    assert "Why replies failed Not retrieved 0" in report


def test_each_provider_and_prompt_is_an_audit_of_its_own(tmp_path):
    for kind in ("json", "csv"):
        audits = assure.import_log(LOGS / f"promptfoo/systems.{kind}", tmp_path / kind)
        found = [(audit.system.partition(",")[0], audit.replies, audit.errors) for audit in audits]
        assert found == [("current", 1, 0)] * 2 + [("candidate", 0, 1)] * 2


def test_choices_become_closed_questions(tmp_path):
    results = assure.run(assure.import_log(LOGS / "inspect/choices.eval", tmp_path)[0].plan, tmp_path / "out")
    assert [(item.type, item.answers) for item in results.items] == [("choice", ["B"]), ("multi", ["A, C"])]
    assert [reply.correct for reply in results.responses] == [True, True]


@pytest.mark.parametrize("log", ["inspect/tools.json", "ragas/multi_turn.csv", "ragas/multi_turn.jsonl"])
def test_what_a_tool_returned_is_the_context_of_that_turn(log, tmp_path):
    inputs = imported(log, tmp_path)
    assert inputs.responses[-1].text == CASES[3]["replies"][0]
    assert "\n\n".join(chunks(inputs, inputs.responses[-1])) == "\n\n".join(CASES[3]["chunks"])


@pytest.mark.parametrize(
    "parts",
    [
        ["It has four ferries.", "| Year | Depots |\n| --- | :-: |\n| 2023 | 12 |", "| A | B |\n|---|---|\n| 1 |  |"],
        ["Home | About | Contact us today", "It has four ferries.\n", "They run on diesel."],
    ],
)
def test_deepevals_bars_are_told_from_a_tables(parts):
    assert split_at_bars("|".join(parts)) == parts


def test_chunks_whose_borders_are_in_doubt_stay_whole_and_are_marked(tmp_path):
    joined = "Year|Depots|It has four ferries."
    case = {"input": "Ferries?", "actual_output": "It has four ferries [2].", "retrieval_context": joined}
    inputs = imported(written(tmp_path, case), tmp_path)
    assert [(context.text, context.joined) for context in inputs.contexts.values()] == [(joined, True)]


def test_only_the_same_question_with_the_same_reference_is_a_repeat(tmp_path):
    rows = [{"user_input": "Who leads it?", "response": "=A1", "reference": name} for name in ("Ann", "Bo", "Ann")]
    inputs = imported(written(tmp_path, *rows, {"user_input": "Who leads it?", "reference": "Bo"}), tmp_path)
    assert [(r.question_id, r.run, r.text) for r in inputs.responses] == [
        ("Q1", 1, "=A1"), ("Q1", 2, "=A1"), ("Q2", 1, "=A1"),
    ]  # fmt: skip
    assert [(gap.question_id, gap.run, gap.status) for gap in inputs.gaps] == [("Q2", 2, "missing")]


def test_a_question_too_long_for_a_cell_is_kept_whole(tmp_path):
    question = "Is it so? " * 4000 + "Why?"
    assert imported(written(tmp_path, {"question": question, "answer": "So."}), tmp_path).items[0].question == question


def test_a_table_saved_again_by_excel_gives_the_same(tmp_path):
    (tmp_path / "log.csv").write_bytes("Results\n\nUser Input;Response;Reference\nCafé?;Sí.;Yes\n".encode("cp1252"))
    inputs = imported(tmp_path / "log.csv", tmp_path)
    assert (inputs.items[0].question, inputs.items[0].answers, inputs.responses[0].text) == ("Café?", ["Yes"], "Sí.")


def test_a_stopped_run_counts_what_it_lacks(tmp_path):
    with zipfile.ZipFile(LOGS / "inspect/old_epochs.eval") as whole, zipfile.ZipFile(tmp_path / "a.eval", "w") as cut:
        for name in ("_journal/start.json", "samples/1_epoch_1.json"):
            cut.writestr(name, whole.read(name))
    inputs = imported(tmp_path / "a.eval", tmp_path)
    assert [(gap.run, gap.status) for gap in inputs.gaps] == [(2, "missing")]
    assert "lacks 3 samples" in inputs.plan.imported_from.limitations[0]


def test_a_trace_without_its_root_is_counted_and_not_guessed_at(tmp_path):
    text = (LOGS / "openinference/langchain_console.txt").read_text()
    spans = json.loads("[" + text.replace("\n}\n{", "\n},{") + "]")
    [audit] = assure.import_log(written(tmp_path, *spans[:-1]), tmp_path / "audit")
    assert (audit.questions, "found in 1 trace" in audit.limitations[0]) == (1, True)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", b'{"user_input": "A?", "response": "B."}\n{"user_input": "A', "line 2, character 16: The JSON"),
        (
            "a.jsonl",
            b'{"user_input": "A?", "response": "B."}\n\n{"response": "B."}',
            "line 3: The entry has no question",
        ),
        ("a.csv", b'user_input,response,retrieved_contexts\nA?,B.,"[\'C"\n', "row 2: `retrieved_contexts` cannot be"),
        ("a.json", b'{"testCases": [3]}', "`testCases` is not a list of objects"),
        ("a.json", b'[{"input": "A?", "actual_output": null}]', "holds no reply"),
        ("a.json", b'{"colour": "red"}', "Its keys are: `colour`"),
        ("a.json", b'{"user_input": [{"type": "ai", "content": "B."}]}', "has no question"),
        ("a.json", b"", "no entries"),
        ("a.eval", (LOGS / "inspect/epochs.eval").read_bytes()[:9000], "damaged or cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_log_that_cannot_be_read_gets_its_place_and_cause(command, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    status, printed = command("import", tmp_path / name, "--out", tmp_path / "audit")
    assert (status, name in printed, (tmp_path / "audit").exists()) == (2, True, False)
    assert message in " ".join(printed.split())


def test_the_format_overrides_the_guess(tmp_path):
    log = written(tmp_path, {"input": "A?", "actual_output": "Draft.", "response": "Final."})
    assert assure.check(assure.import_log(log, tmp_path, "Ragas")[0].plan).responses[0].text == "Final."
    with pytest.raises(assure.InputError, match="not a log of promptfoo"):
        assure.import_log(log, tmp_path / "other", "promptfoo")


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "captures.xlsx").write_text("Mine.")
    with pytest.raises(assure.InputError, match="exists"):
        assure.import_log(LOGS / "ragas/dataset.csv", tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine."]
