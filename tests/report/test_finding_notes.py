"""Findings in the notes file, as people type them and as the app writes them."""

import pytest

from assure.core.errors import ConflictError, InputError
from assure.core.history import FindingNote
from assure.pipeline.notes import save_finding, start_notes
from assure.pipeline.running import run
from assure.report.notes import notes_path, read_notes
from tests.report.audits import write_audit
from tests.report.test_notes import ANY_PLAN, read

WRONG = FindingNote(cause="wrong answer")


def refusal(tmp_path, text):
    with pytest.raises(InputError) as refused:
        read(tmp_path, text)
    return [(problem.place, f"{problem.cause} {problem.fix}") for problem in refused.value.problems]


@pytest.mark.parametrize(
    "typed",
    [
        "2025-09-30", "2025/9/30", "30/09/2025", "30.9.2025", "9/30/2025", "30/09/25", "30 September 2025",
        "30th of September, 2025.", "Sept. 30, 2025", "30-Sep-25", "by Tuesday 30 sept 2025", "30SEP2025",
    ],
)  # fmt: skip
def test_a_due_date_is_read_in_its_usual_spellings(tmp_path, typed):
    assert read(tmp_path, f"== Finding: omitted ==\nDue: {typed}").findings[0].due_date == "2025-09-30"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("03/04/2025", "could be 4 March 2025 or 3 April 2025"),
        ("25-06-30", "could be 30 June 2025 or 25 June 2030"),
        ("June 2025", "not a day, a month and a year"),
        ("30 June", "not a day, a month and a year"),
        ("31 June 2025", "not a day, a month and a year"),
        ("Q3 2025", "not a day, a month and a year"),
    ],
)
def test_a_date_that_cannot_be_told_is_refused(tmp_path, typed, cause):
    ((place, said),) = refusal(tmp_path, f"== Finding: omitted ==\n\nDue date: {typed}")
    assert (place, cause in said) == ("line 3", True)


def test_headings_and_labels_are_read_as_people_spell_them(tmp_path):
    typed = (
        "== finding WRONG ANSWERS ==\nroot-cause : Old index.\nIt is rebuilt yearly.\nWithdrawn: No\n"
        "== Our finding: Logs, and who keeps them ==\nNone are kept.\nQuestions: Q1 and Q2\n"
        "== Finding: omitted ==\nMerged into: “Finding: Wrong answers”.\nReason: One cause.\n"
        "== Finding: wrong year ==\nMerge with: logs, and who keeps them\nReason: One cause.\n"
    )
    assert read(tmp_path, typed).findings == [
        FindingNote(cause="wrong answer", root_cause="Old index.\nIt is rebuilt yearly."),
        FindingNote(cause="Logs, and who keeps them", own=True, found="None are kept.", questions=["Q1", "Q2"]),
        FindingNote(cause="omitted", merge_into="wrong answer", reason="One cause."),
        FindingNote(cause="wrong year", merge_into="Logs, and who keeps them", reason="One cause."),
    ]


MERGED = "Merge into: wrong year\nReason: Same.\n== Finding: wrong year ==\nReason: Same.\n"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Withdraw: yes", "withdrawn with no reason"),
        ("Withdraw: yes\nReason: -", "withdrawn with no reason"),
        ("Title: Short replies", "retitled with no reason"),
        ("Merge into: wrong year", "merged with no reason"),
        ("Withdraw: not yet\nReason: Later.", "neither yes nor no"),
        ("Merge into: wrong yaer\nReason: Same.", "Did you mean `wrong year`?"),
        ("Merge into: Finding 2\nReason: Same.", "number changes"),
        (
            "Merge into: Same\nReason: One.\n== Finding: wrong year ==\nTitle: Same\nReason: Plainer.\n"
            "== Finding: wrong unit ==\nTitle: Same\nReason: Plainer.",
            "Several findings have the title “Same”",
        ),
        ("Merge into: omitted\nReason: Same.", "into itself"),
        ("Merge into: wrong year\nWithdraw: yes\nReason: Same.", "both merged and withdrawn"),
        (f"{MERGED}Withdraw: yes", "which is withdrawn"),
        (f"{MERGED}Merge into: wrong answer", "Merge both into “wrong answer”"),
        (f"{MERGED}Merge into: omitted", "in a circle"),
        ("== Finding: Incomplete answers ==", "line 1 is repeated"),
        ("== Finding: No logs are kept ==", "Own finding: its title"),
        ("== Own finding: Wrong year ==", "another title"),
    ],
)
def test_a_decision_that_cannot_stand_is_refused_at_its_line(tmp_path, typed, cause):
    place, said = refusal(tmp_path, f"== Finding: omitted ==\n{typed}")[0]
    assert (place, cause in said) == ("line 2", True)


def test_one_question_of_a_finding_cannot_be_withdrawn(tmp_path):
    typed = "Notes format: 2\n== Finding: Q1, missed part ==\nRecommendation: None.\nWithdraw: yes"
    assert "for a whole finding" in refusal(tmp_path, typed)[0][1]


@pytest.fixture
def plan(tmp_path):
    run(write_audit(tmp_path), tmp_path / "out")
    return tmp_path / "plan.yaml"


def test_the_places_that_are_written_can_be_filled_and_the_hint_followed(plan):
    path, _ = start_notes(plan.parent / "out")
    text = path.read_text("utf-8")
    assert text.startswith("Notes format: 2\n")
    assert "// Q2: Was it met?" in text
    text = text.replace("Due date: ", "Due date: 1 May 2026").replace("//   ", "")
    assert read(plan.parent, text).findings == [
        FindingNote(cause="its title", own=True, found="what you saw"),
        FindingNote(cause="wrong answer", due_date="2026-05-01", first_seen_on=["Q2"]),
    ]


@pytest.mark.parametrize(("response", "format"), [("Agreed.", 2), ("Agreed.\nDue date: in May.\nReason: cost", 1)])
def test_a_file_of_format_1_reads_as_it_did_once_new_places_are_added(plan, response, format):
    typed = f"\n== Finding: Q2, wrong answer ==\nManagement response: {response}\n"
    notes_path(plan).write_text(f"Notes format: 1{typed}")
    path, added = start_notes(plan.parent / "out")
    assert (added, path.read_text("utf-8").startswith(f"Notes format: {format}{typed}")) == (1, True)
    assert read_notes(plan, ANY_PLAN).findings[0].management_response == response


def test_writing_one_part_leaves_every_other_line_as_it_was(tmp_path):
    plan, typed = tmp_path / "plan.yaml", "== Finding: Wrong answers ==\r\nrecomendation:  Old\r\nadvice.\r\n\r\n"
    rest = "// Ann's remark\r\nDue: 1.1.26\r\n"
    notes_path(plan).write_bytes(f"{typed}{rest}\r\n== Lessons ==\r\n".encode())
    changes = {"owner": ("", "Zoë"), "recommendation": ("Old\nadvice.", "New."), "severity": ("", "low")}
    save_finding(plan, ANY_PLAN, WRONG, changes)
    written = notes_path(plan).read_bytes().decode()
    assert written == (
        f"== Finding: Wrong answers ==\r\nRecommendation: New.\r\n\r\n{rest}Severity: low\r\nOwner: Zoë\r\n"
        "\r\n== Lessons ==\r\n"
    )
    with pytest.raises(ConflictError):
        save_finding(plan, ANY_PLAN, WRONG, {"owner": ("", "Ann")})
    for name, text, cause in [
        ("root_cause", "One.\nOwner: two", "another part"),
        ("root_cause", "One.\n// two", "a hint"),
        ("root_cause", "One.\n== Lessons ==", "a heading"),
        ("due_date", "2/1/2026", "could be"),
        ("withdrawn", "yes", "no reason"),
    ]:
        with pytest.raises(InputError, match=cause):
            save_finding(plan, ANY_PLAN, WRONG, {name: ("", text)})
    assert notes_path(plan).read_bytes().decode() == written
