import subprocess
import sys
import threading
from itertools import count

import pytest
from openpyxl import Workbook, load_workbook

from assure.core.errors import InputError, UnreachableError
from assure.datasets import journal
from assure.datasets.sheet_writer import SheetWriter
from assure.pipeline.capturing import capture
from assure.pipeline.checking import check
from assure.pipeline.preparing import write_sheet
from assure.plan.inputs import SheetFile
from assure.targets.protocol import RateLimiter
from tests.endpoints.server import HANG, Raw, ScriptedServer, completion, dead_url

FORMATS = ["captures.csv", "captures.xlsx", "captures.jsonl"]
HEADINGS = ["document", "question_id", "run", "response"]
AWKWARD = [
    "=1+1",
    "-5% year on year",
    "None",
    "007",
    '  He said "no", twice;\r\nthen\ta | b | c\rend \n',
    "CO₂ ≤ 5%, 净零, 🌍, £",
    "\x00\x1b[31m _x000D_ _x0041_ \u2028",
    "Long 🌍 and\r\n" * 7000 + "the end",
]


def test_yes_no_yes_no_yes_gives_stability_of_six_tenths_from_five_fresh_calls(audit):
    with ScriptedServer(["Yes", "No", "Yes", "No", "Yes"]) as server:
        capture(audit.write(server.url, runs=5))
        assert capture(audit.plan).earlier == 5
    asked = {"model": "bot", "stream": False, "messages": [{"role": "user", "content": "Did emissions fall in 2023?"}]}
    assert [request.body for request in server.requests] == [asked] * 5
    results = audit.results()
    assert results.tests[0].metrics["stability"].value == pytest.approx(0.6)
    assert all(reply.captured_at and reply.latency_seconds is not None for reply in results.responses)
    assert sorted(path.name for path in audit.home.iterdir()) == ["captures.csv", "groundtruth.csv", "plan.yaml"]


@pytest.mark.parametrize("file", FORMATS)
def test_a_reply_reads_back_exactly(audit, file):
    with ScriptedServer(AWKWARD) as server:
        capture(audit.write(server.url, runs=len(AWKWARD), captures=file))
    assert audit.replies() == AWKWARD


def test_a_killed_capture_resumes_with_no_reply_lost_or_repeated(audit):
    numbers, waiting = count(1), threading.Event()

    def hang_on_the_fourth(request):
        if len(server.requests) == 4:
            waiting.set()
            return HANG
        return f"Yes, reply {next(numbers)}"

    with ScriptedServer(hang_on_the_fourth) as server:
        target = {"kind": "http", "url": server.url, "request": {"q": "{prompt}"}, "reply": "choices.0.message.content"}
        audit.write(target, runs=6, captures="captures.xlsx")
        with subprocess.Popen([sys.executable, "-m", "assure", "capture", audit.plan]) as process:
            try:
                assert waiting.wait(120)
                with pytest.raises(InputError, match="Another capture"):
                    capture(audit.plan)
            finally:
                process.kill()
        assert len(audit.replies()) == 3
        capture(audit.plan)
    assert audit.replies() == [f"Yes, reply {number}" for number in range(1, 7)]
    assert len(server.requests) == 7


@pytest.mark.parametrize("file", FORMATS)
@pytest.mark.parametrize("sheet_was_written", [False, True])
def test_what_a_kill_leaves_in_the_journal_is_saved_once(audit, monkeypatch, file, sheet_was_written):
    left = audit.home / f".{file}.journal"
    with ScriptedServer(["Yes, 1", "Yes, 2", "Yes, 3"]) as server:
        with monkeypatch.context() as patch:
            patch.setattr(journal, "_write_sheet", lambda sheet: None)
            capture(audit.write(server.url, runs=2, captures=file))
        lines = left.read_bytes()
        if sheet_was_written:
            capture(audit.plan)
        left.write_bytes(lines + b'\n{"format": 1, "entries": [{"docu')
        capture(audit.write(server.url, runs=3, captures=file))
    assert audit.replies() == ["Yes, 1", "Yes, 2", "Yes, 3"]
    assert len(server.requests) == 3
    assert not check(audit.plan).notices[1:]


def test_replies_wait_in_the_journal_while_the_sheet_is_locked(audit, monkeypatch):
    def locked(path):
        raise PermissionError

    with ScriptedServer(["Yes", "No"]) as server:
        with monkeypatch.context() as patch:
            patch.setattr(journal, "replacing", locked)
            with pytest.raises(InputError, match="The replies are safe"):
                capture(audit.write(server.url, runs=2))
        capture(audit.plan)
    assert (audit.replies(), len(server.requests)) == (["Yes", "No"], 2)


@pytest.mark.parametrize("file", FORMATS)
def test_an_error_is_no_reply_and_only_it_is_asked_again(audit, file):
    script = ["Yes", Raw(400, "too long"), " ", completion("", "content_filter"), "No", "Yes, at last"]
    with ScriptedServer(script) as server:
        captured = capture(audit.write(server.url, runs=4, captures=file))
        assert (captured.replies, len(captured.errors), captured.rejected) == (1, 2, 1)
        gaps = check(audit.plan).gaps
        assert [gap.status for gap in gaps] == ["error", "error", "rejected"]
        assert "HTTP 400: too long" in gaps[0].reason
        capture(audit.plan)
    assert audit.replies() == ["Yes", "No", "Yes, at last"]
    assert len(server.requests) == 6
    assert "repeated_run" not in [notice.kind for notice in check(audit.plan).notices]


def test_a_question_is_sent_again_only_if_the_server_turned_it_away(audit):
    with ScriptedServer([Raw(429), "Yes", Raw(500), HANG, "No"]) as server:
        target = {"kind": "openai", "base_url": server.url, "model": "bot", "timeout": 1.5}
        captured = capture(audit.write(target, runs=4))
    assert (audit.replies(), len(captured.errors), len(server.requests)) == (["Yes", "No"], 2, 5)


def test_a_dead_endpoint_has_exit_status_3_and_writes_nothing(audit):
    with pytest.raises(UnreachableError) as raised:
        capture(audit.write(dead_url()))
    assert raised.value.exit_status == 3
    assert not (audit.home / "captures.csv").exists()


def test_a_target_that_fails_every_request_is_given_up_on(audit):
    audit.ground_truth([["Acme", f"Q{n}", "binary", f"Is it {n}?", "", "Yes", ""] for n in range(30)])
    with ScriptedServer([Raw(400, "broken")]) as server, pytest.raises(UnreachableError, match="broken"):
        capture(audit.write(server.url, [{"evaluator": "stability"}]))
    assert len(server.requests) == 10


def test_pasted_replies_in_a_csv_file_are_kept_and_its_empty_rows_are_filled(audit):
    pasted = [["acme", "q1", 1, "Yes, by £3", "mine"], ["Acme", "Q1", 2, "", ""], ["Acme", "Q1", 3, "No", ""]]
    audit.sheet("captures.csv", [["Testers’ sheet"], [], [*HEADINGS, "notes"], *pasted], "cp1252", delimiter=";")
    with ScriptedServer(["Yes 净", "Yes again"]) as server:
        capture(audit.write(server.url, runs=4))
    assert [(reply.text, reply.origin.cell) for reply in check(audit.plan).responses] == [
        ("Yes, by £3", "D4"),
        ("Yes 净", "D5"),
        ("No", "D6"),
        ("Yes again", "D7"),
    ]
    assert "acme;q1;1;Yes, by £3;mine" in (audit.home / "captures.csv").read_text(encoding="utf-8")


def test_a_workbook_in_another_layout_gets_a_tab_of_its_own(audit):
    workbook, wide = Workbook(), [("Document", "Question ID", "Run 1", "Run 2"), ("Acme", "Q1", "No", None)]
    for row in wide:
        workbook.active.append(row)
    workbook.save(audit.home / "captures.xlsx")
    with ScriptedServer(["Yes"]) as server:
        capture(audit.write(server.url, runs=3, captures="captures.xlsx"))
    assert audit.replies() == ["No", "Yes", "Yes"]
    assert list(load_workbook(audit.home / "captures.xlsx").worksheets[0].values) == wide


def test_a_sheet_that_cannot_take_replies_is_refused_before_anything_is_asked(audit):
    audit.sheet("pasted.csv", [["Document", "Question ID", "Run 1"], ["Acme", "Q1", "No"]])
    with ScriptedServer(["Yes"]) as server:
        with pytest.raises(InputError, match="List a new file last"):
            capture(audit.write(server.url, runs=2, captures="pasted.csv"))
        assert not server.requests
        capture(audit.write(server.url, runs=2, captures=["pasted.csv", "live.jsonl"]))
    assert audit.replies() == ["No", "Yes"]


@pytest.mark.parametrize("begun", ["", "document,question_id,run,response\n"])
def test_an_empty_sheet_is_filled(audit, begun):
    (audit.home / "captures.csv").write_text(begun)
    with ScriptedServer(["Yes"]) as server:
        capture(audit.write(server.url))
    assert audit.replies() == ["Yes"]


def test_a_folder_of_captures_gets_a_file_of_its_own(audit):
    with ScriptedServer(["Yes", "No"]) as server:
        capture(audit.write(server.url, captures="replies"))
        capture(audit.write(server.url, captures="replies", runs=2))
    assert [path.name for path in (audit.home / "replies").iterdir()] == ["captured.xlsx"]
    assert audit.replies() == ["Yes", "No"]


def test_a_reply_pasted_during_a_capture_is_not_overwritten(audit):
    audit.sheet("captures.csv", [HEADINGS, ["Acme", "Q1", 1, "Pasted"]])
    sheet = SheetWriter(audit.home / "captures.csv", HEADINGS[:3], check(audit.write()).plan.captures[0])
    entry = {"document": "Acme", "question_id": "Q1", "run": 1, "response": "Live", "captured_at": "now"}
    assert sheet.with_entries([entry]).decode().splitlines()[1:] == ["Acme,Q1,1,Pasted,", "Acme,Q1,1,Live,now"]


def test_requests_are_spaced_by_the_rate_limit():
    waits = []
    limiter = RateLimiter(requests_per_minute=1, sleep=waits.append)
    limiter.wait()
    limiter.wait()
    assert waits == [pytest.approx(60, abs=10)]


def test_the_testers_workbook_lists_the_variants_and_is_filled_in_place(audit):
    with ScriptedServer(["Yes", "No"]) as server:
        book = write_sheet(audit.write(server.url, runs=1, captures="captures.xlsx", variants={"letter_case": "upper"}))
        rows = load_workbook(book)["Replies"].max_row
        capture(audit.plan)
    assert [(reply.variant, reply.text) for reply in check(audit.plan).responses] == [
        (None, "Yes"),
        ("upper_case", "No"),
    ]
    assert load_workbook(book)["Replies"].max_row == rows


def test_replies_that_wait_in_the_journal_are_warned_of(audit):
    with ScriptedServer(["Yes"]) as server:
        capture(audit.write(server.url, runs=1))
    assert "unsaved_replies" not in [notice.kind for notice in check(audit.plan).notices]
    journal.journal_of(audit.home / "captures.csv").write_text("{}")
    assert "unsaved_replies" in [notice.kind for notice in check(audit.plan).notices]


@pytest.mark.parametrize("is_locked", [False, True])
def test_a_long_sheet_is_not_rewritten_for_each_reply(audit, monkeypatch, is_locked):
    def rewrite(sheet):
        rewrites.append(sheet)
        if is_locked:
            raise PermissionError

    rewrites = []
    audit.sheet("long.csv", [["question_id", "response"], *[[f"Q{n}", "Yes"] for n in range(500)]])
    monkeypatch.setattr(journal, "_write_sheet", rewrite)
    resumed = journal.Journal(SheetWriter(audit.home / "long.csv", ["question_id"], SheetFile(file="long.csv")))
    for number in range(100):
        resumed.add({"question_id": f"R{number}", "response": "No"})
    assert len(rewrites) == 2
