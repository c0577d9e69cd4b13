"""Which files a capture writes, and what it leaves alone."""

import codecs
import os
import re

import pytest
from openpyxl import Workbook

from assure.core.errors import InputError
from assure.datasets import journal
from assure.pipeline.capturing import capture
from assure.pipeline.checking import check
from assure.pipeline.paraphrasing import paraphrase
from tests.endpoints.server import Raw, ScriptedServer, dead_url
from tests.targets.conftest import ITEMS

HEADINGS = ["document", "question_id", "run", "response"]
FORMULAS = ["=1+1", "+1", "-5% on the year", "@SUM(A1)", "\t=1+1", " \r\n-1", "＝1+1", "'=1+1", "''-1"]
PUSH = {"tests": [{"evaluator": "challenge"}], "challenges": {"push": {"kind": "push_back", "questions": "Q1"}}}


def files(audit):
    return {path.name: path.read_bytes() for path in audit.home.iterdir() if path.is_file()}


@pytest.mark.parametrize(("file", "separator"), [("captures.csv", ","), ("captures.tsv", "\t")])
def test_no_cell_of_a_csv_file_would_run_and_each_reply_reads_back_exactly(audit, file, separator):
    replies = [*FORMULAS, "'Tis so", "1+1"]
    with ScriptedServer([Raw(400), *replies[1:], replies[0]]) as server:
        capture(audit.write(server.url, runs=len(replies), captures=file))
        capture(audit.plan)
    written = [row["response"] for row in audit.rows(file, delimiter=separator)]
    assert written == [*(f"'{text}" for text in FORMULAS), "'Tis so", "1+1"]
    assert audit.replies() == replies


def test_a_testers_own_apostrophe_is_part_of_the_reply(audit):
    audit.sheet("captures.csv", [HEADINGS, ["Acme", "Q1", 1, "'-5%' is the figure"]])
    with ScriptedServer(["-5%"]) as server:
        capture(audit.write(server.url, runs=2))
    assert audit.replies() == ["'-5%' is the figure", "-5%"]


def test_neither_side_of_a_conversation_would_run(audit):
    script = {"own": {"kind": "script", "questions": "Q1", "turns": ["=2+2"]}}
    with ScriptedServer(["@home"]) as server:
        capture(audit.write(server.url, **PUSH | {"challenges": script}, conversations="talks.csv"))
    assert [(row["message"], row["response"]) for row in audit.rows("talks.csv")] == [("'=2+2", "'@home")]
    assert [turn.text for turn in check(audit.plan).conversations[0].turns] == ["=2+2", "@home"]


@pytest.mark.parametrize(
    ("mark", "encoding"), [(b"", "cp1252"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be")]
)
@pytest.mark.parametrize(("opening", "separator"), [("sep=;\n", ";"), ("", ", ")])
def test_a_csv_file_keeps_its_encoding_and_its_rows_as_they_were_typed(audit, mark, encoding, opening, separator):
    rows = [HEADINGS, ['"Acme"', "Q1", "01", '"Yes, by £3,\r\nor ""so"""'], [], ["Acme", "Q1", "2", ""]]
    typed = [separator.join(row) for row in rows]
    (path := audit.home / "captures.csv").write_bytes(mark + (opening + "\n".join(typed)).encode(encoding))
    with ScriptedServer([" No, by €4"]) as server:
        capture(audit.write(server.url, runs=2))
    assert audit.replies() == ['Yes, by £3,\r\nor "so"', " No, by €4"]
    assert path.read_bytes().startswith(mark + (opening + typed[0]).encode(encoding))
    assert re.search(f"\n{re.escape(typed[1])}[,;]+\n\n", path.read_bytes().decode(encoding))


@pytest.mark.parametrize("is_in_the_journal", [False, True])
def test_a_capture_that_began_in_the_folders_csv_file_goes_on_there(audit, is_in_the_journal):
    (audit.home / "replies").mkdir()
    if is_in_the_journal:
        entry = dict(zip(HEADINGS, ["Acme", "Q1", 1, "-5%"], strict=True))
        journal.append_to_journal(audit.home / "replies/captured.csv", [entry])
    else:
        audit.sheet("replies/captured.csv", [HEADINGS, ["Acme", "Q1", 1, "-5%"]])
    with ScriptedServer(["No"]) as server:
        capture(audit.write(server.url, runs=2, captures="replies"))
    assert (audit.replies(), len(server.requests)) == (["-5%", "No"], 1)
    assert [path.name for path in (audit.home / "replies").iterdir()] == ["captured.csv"]


def test_conversations_that_began_in_a_csv_file_go_on_there(audit):
    with ScriptedServer(["Yes", Raw(400), "Yes!"]) as server:
        capture(audit.write(server.url, **PUSH, conversations="conversations.csv"))
        assert capture(audit.write(server.url, **PUSH)).files == [audit.home / "conversations.csv"]
    assert (check(audit.plan).conversations[0].replies, len(server.requests)) == (["Yes", "Yes!", "Yes!"], 4)
    (audit.home / "conversations.xlsx").touch()
    assert [each.place for each in check(audit.plan).notices if each.kind == "unread_file"] == ["conversations.xlsx"]


@pytest.mark.parametrize("link", [None, os.link, os.symlink])
def test_no_reply_is_written_to_the_ground_truth_under_any_name(audit, link):
    workbook = Workbook()
    workbook.active.append(["document", "question_id", "type", "question", "options", "answer"])
    workbook.active.append(ITEMS[0][:6])
    for title, said in [("Replies", []), ("Talks", ["message"])]:
        tab = workbook.create_sheet(title)
        tab.append([*HEADINGS, *said])
        tab.append(["Acme", "Q1", 1, "Yes", *said])
    workbook.save(audit.home / "key.xlsx")
    name, key = "other.xlsx" if link else "key.xlsx", {"file": "key.xlsx", "sheet": "Sheet"}
    if link:
        link(audit.home / "key.xlsx", audit.home / name)
    reworded = {"variants": {"paraphrases": {"file": name}}, "challenger": {"base_url": dead_url(), "model": "any"}}
    for command, keys in [
        (capture, {"captures": {"file": name, "sheet": "Replies"}, "runs": 2}),
        (capture, PUSH | {"conversations": name}),
        (paraphrase, reworded),
    ]:
        audit.write(dead_url(), groundtruth=key, **keys)
        before = files(audit)
        with pytest.raises(InputError, match="It holds the ground truth"):
            command(audit.plan)
        assert files(audit) == before


def test_replies_and_conversations_cannot_share_a_file(audit):
    tests = [{"evaluator": "stability", "questions": ["Q1"]}, {"evaluator": "challenge"}]
    with pytest.raises(InputError, match="It holds the conversations, so no replies are written to it"):
        capture(audit.write(dead_url(), **PUSH | {"tests": tests}, conversations="captures.csv"))


@pytest.mark.parametrize("name", [".captures.csv.journal", ".captures.csv.lock"])
@pytest.mark.parametrize("content", ["My own notes", '\n{"format": 2, "entries": []}', None])
def test_another_file_in_the_place_of_the_journal_or_the_lock_is_left_alone(audit, name, content):
    if content:
        (audit.home / name).write_text(content)
    else:
        (audit.home / name).symlink_to(audit.home / "groundtruth.csv")
    audit.write(dead_url())
    before = files(audit)
    with pytest.raises(InputError, match="did not write the file"):
        capture(audit.plan)
    assert files(audit) == before


@pytest.mark.parametrize("left", [b'\r\n{"form', b"\0" * 40])
def test_a_journal_whose_only_line_was_cut_short_is_no_obstacle(audit, left):
    journal.journal_of(audit.home / "captures.csv").write_bytes(left)
    with ScriptedServer(["Yes"]) as server:
        assert capture(audit.write(server.url)).replies == 1


@pytest.mark.parametrize("name", ["other.csv", "other.xlsx", "other.jsonl", "other.docx"])
def test_a_file_that_holds_something_else_is_refused(audit, name):
    (audit.home / name).write_text("item,price\nTea,3\n")
    audit.write(dead_url(), captures=name)
    before = files(audit)
    with pytest.raises(InputError, match=name):
        capture(audit.plan)
    assert files(audit) == before


def test_conversations_beside_a_workbook_in_the_captures_folder_are_no_replies(audit):
    (audit.home / "all").mkdir()
    audit.sheet("all/replies.csv", [HEADINGS, ["Acme", "Q1", 1, "No"]])
    workbook = Workbook()
    for row in (["question_id", "speaker", "text"], ["Q4", "User", "Any ships?"], ["Q4", "Bot", "No"]):
        workbook.active.append(row)
    workbook.save(audit.home / "all/talks.xlsx")
    with ScriptedServer(["Yes"]) as server:
        assert capture(audit.write(server.url, **PUSH, captures="all", conversations="all/talks.xlsx")).beside
    assert audit.replies() == ["No"]
