import re

import pypdfium2
import pytest

from assure.core.errors import AssureError
from assure.core.history import Notes
from assure.core.provenance import JudgeRecord, Notice
from assure.pipeline.running import run
from assure.report.rendering import render_final_pdf, render_pdf
from assure.results.baselines import baseline_of
from assure.results.folder import AuditFolder
from assure.stats.sampling import reviewable_scores
from tests.report.audits import PLAN, TESTS, label, pages_of, seeded, text_of, with_labels, with_sample, write_audit

SECTIONS = [
    "Contents", "Summary", "The system and its use", "Risk assessment", "Criteria", "Work done", "Results",
    "How far the evaluators can be trusted", "Findings", "Limitations", "Conclusion and signatures",
    "Framework references", "Methods", "Software and models", "Files and their hashes", "How to verify this report",
    "Glossary",
]  # fmt: skip
FRAMEWORKS = ["nist_ai_rmf", "nist_ai_600_1", "eu_ai_act", "iso_42001", "ai_verify", "mas_feat", "owasp_llm"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return AuditFolder(tmp_path_factory.mktemp("audit"))


@pytest.fixture(scope="module")
def results():
    results = seeded(6, 4, frameworks=FRAMEWORKS, title="Audit of <b>R&D</b> {{ 7 * 7 }}")
    results.earlier = baseline_of(seeded(6, 4, clauses=3))
    results.judge = JudgeRecord(kind="llm", version="1", endpoint="http://localhost:8000/v1", calls=1234, retries=2)
    results.documents[0].pages_without_text = [3, 4]
    results.items[0].validated_by = "Expert 1"
    results.notices = [Notice(kind="repeated_reply", message="One reply stands under two questions.", place="D7")]
    results.notes = Notes(conclusion="Fix the retriever first.", lessons="Paste as plain text.")
    unsupported = [score for score in reviewable_scores(results.data()).values() if score.verdict == "unsupported"]
    return with_labels(with_sample(results, 0.6), [label(unsupported[0], "supported", "override")])


@pytest.fixture(scope="module")
def final(results, folder):
    return render_final_pdf(results, folder, {"results.json": b"{}", "report.xlsx": b"PK"}, self_signed=True)


@pytest.fixture(scope="module")
def text(final):
    return text_of(final.content)


def test_every_section_has_a_bookmark_and_the_right_page_in_the_contents(final):
    pages = pages_of(final.content)
    marks = [mark for mark in pypdfium2.PdfDocument(final.content).get_toc() if mark.level == 0]
    assert [re.sub(r"^\w{1,2}\s", "", mark.get_title()) for mark in marks] == SECTIONS
    for title, mark in list(zip(SECTIONS, marks, strict=True))[1:]:
        assert f"{title} {mark.get_dest().get_index() + 1}" in pages[1]
    assert f"Page 3 of {len(pages)}" in pages[2]


def test_it_makes_no_claim_that_the_tests_cannot_bear(text):
    forbidden = r"compliant|certified|\bsafe|hallucination-free|satisf|assurance opinion|trust score|AI Verify report"
    assert not re.findall(forbidden, text, re.IGNORECASE)


def test_the_summary_gives_each_criterion_its_estimate_bounds_and_counts(results, final):
    accuracy, counts = results.tests[0].metrics["accuracy"], results.tests[0].counts
    summary = pages_of(final.content)[2]
    assert re.search(f"{accuracy.value:.1%} ?{accuracy.low:.1%} to {accuracy.high:.1%}", summary)
    assert f"{counts.scored} of {counts.planned} runs" in summary
    assert "at least 70%" in summary
    assert "Conclusion Fix the retriever first." in summary


def test_corrected_and_overridden_figures_stand_beside_the_raw_ones(results, text):
    rate = results.tests[1].metrics["hallucination_rate"]
    assert f"The judge alone gave {rate.before_overrides.value:.1%}" in text
    assert f"labels make it {rate.reviewed.value:.1%}, which the tables add up to" in text
    assert f"{rate.value:.1%}†" in text
    assert f"(weighted recall: {results.review.checks[0].recall:.1%})" in text


@pytest.mark.parametrize(
    "words",
    [
        "Audit of <b>R&D</b> {{ 7 * 7 }}",
        ".pdf, page 12 (printed as 10)",
        "captures.xlsx, Replies, D",
        "Company0.pdf has no text on pages 3 and 4",
        "1 validated, by Expert 1",
        "One reply stands under two questions.",
        "1,234 calls to the judge",
        "It is not calibrated",
        "What would settle it:",
        "By variant, worst first",
        "Stability beside correctness",
        "It claimed success.",
        "The system failed at turn 9. It gave up a right answer.",
        "9. System, failing: My answer in turn 9.",
        "Unconfirmed claim",
        "Since the earlier audit",
        "The plan was never locked",
        "certificate is self-signed",
        "Fix the retriever first.",
        "Paste as plain text.",
        "the signer should confirm them",
    ],
)
def test_it_shows(words, text):
    assert words in text


def test_the_final_report_is_pdf_a_with_its_attachments_and_three_empty_boxes(final, text):
    pdf = pypdfium2.PdfDocument(final.content)
    attached = [pdf.get_attachment(index) for index in range(pdf.count_attachments())]
    assert {file.get_name(): bytes(file.get_data()) for file in attached} == {
        "results.json": b"{}",
        "report.xlsx": b"PK",
    }
    assert "DRAFT" not in text
    assert list(final.signature_boxes) == ["preparer", "reviewer", "approver"]
    for role, (page, (left, bottom, right, top)) in final.signature_boxes.items():
        words = pdf[page].get_textpage()
        assert right - left > 330
        assert top - bottom > 62
        assert not words.get_text_bounded(left, bottom, right, top)
        assert role in words.get_text_bounded(0, bottom, left, top).lower()


def test_a_huge_audit_stays_short_with_a_summary_of_one_page_and_says_what_is_left_out(folder):
    tests = [
        test | {"questions": [f"Q{n}" for n in range(start, start + 24)]} for start in (0, 24, 48) for test in TESTS
    ]
    risks = {f"risk {n} " * 12: {"impact": "high", "tests": tests[n::2]} for n in range(2)}
    risks["a risk with a long name " * 5] = {"impact": "low", "not_tested": "It is out of scope."}
    results = seeded(5, 72, clauses=12, risks=risks, title="A long title. " * 40, system={"name": "A long name " * 9})
    for item in results.items:
        item.question *= 20
    results.earlier = baseline_of(results)
    results.notes = Notes(conclusion="The chatbot should not be used until its retriever is mended. " * 40)
    assert sum(len(reply.clauses) for reply in results.responses) > 5000
    pages = pages_of(render_pdf(with_sample(results, 0.5), folder))
    assert len(pages) <= 40
    assert "Read the whole in section 10" in pages[2]
    assert "limitations (section 9)" in pages[2]
    assert "say nothing of production" in pages[2]
    assert "none with a worse verdict" in pages[2]
    assert "Left to the workbook" in " ".join(pages)
    assert all("DRAFT" in page for page in pages[1:])


def test_an_audit_in_which_nothing_was_scored_still_has_a_report(folder):
    results = seeded(1, 2)
    results.responses, results.conversations, results.scores = [], [], []
    text = text_of(render_pdf(with_labels(results, []), folder))
    assert "Of 7 criteria, 7 were inconclusive." in text
    assert "No value" in text


def test_a_missing_pango_is_named_with_the_command_that_installs_it(monkeypatch, folder):
    real_import = __import__

    def without_pango(name, *arguments, **keywords):
        if name == "weasyprint":
            raise OSError("cannot load library 'libpango-1.0-0'")
        return real_import(name, *arguments, **keywords)

    monkeypatch.setattr("builtins.__import__", without_pango)
    monkeypatch.setattr("sys.platform", "darwin")
    with pytest.raises(AssureError, match="brew install pango"):
        render_pdf(seeded(1, 1), folder)


@pytest.mark.pdf
def test_a_report_on_stability_with_no_answer_key_finds_nothing_wrong(tmp_path):
    plan = write_audit(tmp_path, PLAN.partition("confusion_matrix")[0] + "stability\n")
    (tmp_path / "groundtruth.csv").write_text("document,question_id,type,question\nHarbour,Q1,binary,Is it so?\n")
    (tmp_path / "captures.csv").write_text("document,question_id,run,response\nHarbour,Q1,1,No\nHarbour,Q1,2,No\n")
    run(plan, tmp_path / "out")
    text = text_of(tmp_path / "out" / "report.pdf")
    assert "examined 2 replies." in text
    assert "The tests found no failure" in text
    assert "Runs without a result" not in text
