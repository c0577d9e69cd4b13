"""What each release wrote still opens and verifies. If one of these fails, mend the code and never the fixture."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from pyhanko.pdf_utils.reader import PdfFileReader

import assure
from assure.core.review import Review
from assure.pipeline.locking import lock
from assure.report.notes import read_notes
from assure.results.folder import AuditFolder
from assure.review.log import attach_labels
from assure.signing import signatures
from assure.signing.contents import read_attachments


@pytest.fixture(params=sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda folder: folder.name)
def home(request, tmp_path):
    """A copy of the frozen audit, with the PDF's attachments put back beside it."""
    home = shutil.copytree(request.param, tmp_path / "audit")
    with (home / "report" / "report.pdf").open("rb") as pdf:
        for name, content in read_attachments(PdfFileReader(pdf).embedded_signatures[0]).items():
            (home / "report" / name).write_bytes(content)
    return home


@pytest.fixture
def plan(home):
    return home / "audits" / "disclosures" / "plan.yaml"


@pytest.fixture
def results(home):
    return assure.Results.load(home / "report")


def test_the_report_verifies_with_its_figures_and_inputs(home):
    verification = assure.verify(home / "report", [home / "throwaway.pem"], inputs=home / "audits" / "disclosures")
    assert verification.ok, verification.failures
    facts = {fact.name: fact for fact in verification.facts}
    assert facts["Attachments match"].outcome == facts["Inputs match"].outcome == "passed"
    figures = facts["Figures follow from the findings"]
    assert figures.outcome == "passed" or "the report's statistics are version" in figures.detail


def test_it_verifies_after_its_certificate_has_expired(home, monkeypatch):
    class InFiftyYears(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(days=50 * 365)

    monkeypatch.setattr(signatures, "datetime", InFiftyYears)
    verification = assure.verify(home / "report", [home / "throwaway.pem"])
    assert verification.ok, verification.failures
    assert any("expired" in fact.detail for fact in verification.signatures[0].facts)


def test_the_plan_and_the_sheets_read_as_they_did(plan, results):
    def replies(source):
        return [(reply.item_key, reply.run, reply.text) for reply in source.responses]

    inputs = assure.check(plan)
    assert inputs.plan == results.plan
    assert [(item.key, item.answers) for item in inputs.items] == [(item.key, item.answers) for item in results.items]
    assert replies(inputs) == replies(results) != []


def test_the_lock_and_the_notes_read_as_they_did(plan, results):
    assert lock(plan) is None
    assert results.notes.conclusion
    assert read_notes(plan) == results.notes


def test_the_review_log_gives_the_signed_labels(home, results):
    unreviewed = results.model_copy(update={"review": Review(seed=results.review.seed)})
    review = attach_labels(unreviewed, AuditFolder(home / "report")).review
    assert review.labels == results.review.labels != []
    assert (review.sample_size, review.stale_labels) == (results.review.sample_size, [])


def test_the_results_serve_as_tables_and_as_an_earlier_audit(results):
    assert results.table("metrics").query("metric == 'accuracy'").value.notna().all()
    assert len(results.table("responses")) == len(results.responses)
    assert {change.change.value for change in assure.compare(results, results).metrics} == {0}
