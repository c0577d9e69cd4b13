import codecs
import json
import shutil

import pytest

from assure.core.errors import InputError
from assure.core.history import FindingNote, Notes
from assure.pipeline.checking import check
from assure.pipeline.notes import save_section, start_notes
from assure.pipeline.reporting import bring_up_to_date, report
from assure.pipeline.running import run
from assure.report.notes import notes_path, read_notes
from assure.results.folder import AuditFolder
from assure.review.session import ReviewSession
from tests.evaluators.building import plan_of
from tests.report.audits import text_of, write_audit, write_captures

ANY_PLAN = plan_of([{"evaluator": "confusion_matrix"}])
TYPED = """\
Notes format: 1
// A hint.
== Conclusion ==
Ratio: 3 of 4. #1 is "Q2".

Café owners agree.
== Finding: Q2, wrong answer ==
Severity: high
Owner: Head of data
Management response: Agreed: we will retest.
Date: in May.
"""
READ = Notes(
    conclusion='Ratio: 3 of 4. #1 is "Q2".\n\nCafé owners agree.',
    findings=[
        FindingNote(
            question_id="Q2",
            cause="wrong answer",
            severity="high",
            owner="Head of data",
            management_response="Agreed: we will retest.\nDate: in May.",
        )
    ],
)


def read(tmp_path, text, encoding="utf-8"):
    notes_path(tmp_path / "plan.yaml").write_bytes(text.encode(encoding))
    return read_notes(tmp_path / "plan.yaml", ANY_PLAN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_prose_is_read_as_typed_in_any_usual_encoding(tmp_path, encoding):
    assert read(tmp_path, TYPED.replace("\n", "\r\n"), encoding) == READ


def test_letter_case_spacing_and_a_slip_in_a_label_change_nothing(tmp_path):
    typed = TYPED.replace("== Conclusion ==", "  ===CONCLUSION").replace("Q2, wrong answer ==", "Q2 ,Wrong  Answer==")
    typed = typed.replace("Severity: high", "severity :\nHigh.").replace("Management response", "Managment Response")
    assert read(tmp_path, typed) == READ


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 3", 1, "up to format 2 only"),
        ("// A hint.", "A stray line.", 2, "before the first heading"),
        ("== Conclusion", "== Conclusions", 3, "not a known heading"),
        ("wrong answer", "wrong", 7, "not a cause"),
        ("Severity: high", "Severity: grave", 8, "not a severity"),
        ("Management response", "Reply", 10, "no part of the finding"),
        ("Date:", "Owner:", 11, "twice"),
        ("Date: in May.", "== conclusion ==", 11, "line 3 is repeated"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(InputError) as refusal:
        read(tmp_path, TYPED.replace(old, new))
    assert refusal.value.problems[0].place == f"line {line}"
    assert cause in refusal.value.problems[0].cause


def test_faulty_notes_stop_an_audit_before_any_scoring(tmp_path):
    plan = write_audit(tmp_path)
    notes_path(plan).write_text("== Verdict ==")
    with pytest.raises(InputError, match="line 1"):
        check(plan)


@pytest.mark.pdf
def test_notes_survive_a_rerun_a_finding_that_goes_and_a_plan_that_moves(tmp_path):
    home, out = tmp_path / "home", AuditFolder(tmp_path / "out")
    home.mkdir()
    plan = write_audit(home)
    run(plan, out.path)
    path, added = start_notes(out.path)
    assert added == 1
    typed = path.read_text("utf-8").replace("Owner: ", "Owner: Head of data")
    path.write_text(typed.replace("== Effort", "It is safe to use.\n== Effort"), "utf-8")

    write_captures(home, ["No.", "Yes."])
    results = run(plan, out.path)
    assert "Owner: Head of data" in text_of(out.pdf)
    assert [notice.kind for notice in results.notices].count("overclaim") == 1
    assert start_notes(out.path) == (path, 0)
    assert [(note.cause, note.owner) for note in read_notes(plan, ANY_PLAN).findings] == [
        ("wrong answer", "Head of data")
    ]

    results.scores = [score.model_copy(update={"label": "right"}) for score in results.scores]
    assert "unmatched_notes" in [notice.kind for notice in bring_up_to_date(results, out).notices]

    shutil.move(home, tmp_path / "elsewhere")
    assert bring_up_to_date(out.load(), out).notes.conclusion == "It is safe to use."
    with pytest.raises(InputError, match="not where the run found it"):
        start_notes(out.path)


@pytest.fixture
def audited(tmp_path):
    plan = write_audit(tmp_path)
    run(plan, tmp_path / "out")
    return plan, tmp_path / "out"


def test_notes_only_adds_to_the_file_whatever_its_encoding_and_line_ends(audited):
    plan, out = audited
    typed = (
        "// Ann’s own remark\r\n== Finding: Q99, wrong answer ==\r\n// Fixed in May?\r\nOwner:   Zoë  \r\n\r\n\r\n"
        "== Lessons ==\r\nOne\fpage\r\n== Conclusion ==\r\n\tNo line end"
    )
    path, kept = notes_path(plan), plan.with_name("shared.txt")
    path.symlink_to(kept)
    for before in (typed.encode("cp1252"), typed.encode("utf-8-sig"), codecs.BOM_UTF16_BE + typed.encode("utf-16-be")):
        kept.write_bytes(before)
        kept.chmod(0o660)
        assert start_notes(out) == (path, 1)
        assert kept.read_bytes().startswith(before)
        assert [(note.question_id, note.owner) for note in read_notes(plan, ANY_PLAN).findings] == [
            ("Q99", "Zoë"),
            (None, None),
        ]
        assert (path.is_symlink(), kept.stat().st_mode & 0o777) == (True, 0o660)
    save_section(plan, ANY_PLAN, "effort", "", "Two days")
    assert kept.read_bytes().startswith(codecs.BOM_UTF16_BE + typed.partition("\f")[0].encode("utf-16-be"))


def test_notes_leaves_a_file_that_it_cannot_read_as_it_is(audited):
    plan, out = audited
    for typed in ("Someone's shopping list", "== Appendix ==\nOur own section"):
        notes_path(plan).write_text(typed)
        with pytest.raises(InputError, match="line 1"):
            start_notes(out)
        assert notes_path(plan).read_text() == typed


def test_a_copy_of_the_whole_audit_takes_its_own_notes_and_never_the_originals(tmp_path):
    (first := tmp_path / "first").mkdir()
    plan, copy = write_audit(first), tmp_path / "copy"
    notes_path(plan).write_text("== Conclusion ==\nLast year's.")
    run(plan, first / "out")
    shutil.copytree(first, copy)
    notes_path(copy / "plan.yaml").write_text("== Conclusion ==\nThis year's.")
    assert report(copy / "out").notes.conclusion == "This year's."
    assert start_notes(copy / "out")[0] == notes_path(copy / "plan.yaml")

    shutil.copytree(first / "out", tmp_path / "alone" / "out")
    assert AuditFolder(tmp_path / "alone" / "out").plan_path == plan

    (copy / "plan.yaml").write_text(plan.read_text() + "# It may now be another audit's.")
    results = report(copy / "out")
    assert results.notes.conclusion == "This year's."
    assert "plan_moved" in {notice.kind for notice in results.notices}


def test_a_folder_of_the_first_release_finds_its_plan(tmp_path):
    plan = write_audit(tmp_path)
    (tmp_path / "sources.json").write_text(json.dumps({"format": 1, "plan": str(plan)}))
    assert AuditFolder(tmp_path).plan_path == plan


def test_notes_has_no_place_for_a_finding_that_a_label_has_just_rejected(tmp_path):
    run(write_audit(tmp_path), tmp_path / "out")
    session = ReviewSession(AuditFolder(tmp_path / "out"), "Reviewer 1")
    worklist = session.worklist()
    wrong = next(score for key, score in worklist.sample.items() if key.question_id == "Q2")
    session.record(worklist.label(wrong, "sample", "No", ""))
    assert start_notes(tmp_path / "out")[1] == 0
