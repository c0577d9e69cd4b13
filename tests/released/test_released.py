"""What each release wrote still opens and verifies. If one of these fails, mend the code and never the fixture."""

import json
import re
import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.signers import SimpleSigner

import assure
from assure.core.review import Review
from assure.pipeline.locking import lock
from assure.pipeline.outputs import refuse_to_replace_others, require_one_run
from assure.report.notes import read_notes
from assure.report.rendering import render_final_pdf
from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.review.log import attach_labels
from assure.signing import pades, signatures
from assure.signing.contents import read_attachments
from assure.signing.identity import make_identity
from assure.signing.recomputation import check_metrics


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
    recomputed = facts["Figures follow from the findings"]
    assert recomputed.outcome == "passed"
    assert re.fullmatch(r"All [1-9]\d metrics were recomputed, with statistics version \d\.", recomputed.detail)


def test_no_number_or_verdict_of_its_first_test_can_be_altered_unnoticed(home):
    stated = json.loads((home / "report" / "results.json").read_bytes())
    accuracy, counts = stated["tests"][0]["metrics"]["accuracy"], stated["tests"][0]["counts"]
    changes = [(accuracy, key, 0.999) for key in ("value", "low", "high")]
    for record, key, value in [*changes, (accuracy, "verdict", "not_met"), (counts, "scored", 999)]:
        kept, record[key] = record[key], value
        assert check_metrics(json.dumps(stated).encode()).outcome == "failed", key
        record[key] = kept


def test_an_altered_report_cannot_excuse_itself_by_claiming_later_statistics(home, command):
    folder = AuditFolder(home / "report")
    stated = json.loads(folder.results_file.read_bytes()) | {"statistics_version": 99}
    stated["tests"][0]["metrics"]["accuracy"]["value"] = 0.999
    attached = {"results.json": json.dumps(stated).encode(), "report.xlsx": folder.workbook.read_bytes()}
    final = render_final_pdf(folder.load(), folder, attached, self_signed=True)
    identity = make_identity(home / "other.p12", "Auditor 1", None)
    signer = SimpleSigner.load_pkcs12(identity.key)
    (home / "altered.pdf").write_bytes(pades.certify(final.content, final.signature_boxes, signer, None))
    status, printed = command("verify", home / "altered.pdf", "--trust", identity.certificate)
    assert status == 1
    assert all(words in " ".join(printed.split()) for words in ("statistics version 99", "A newer assure may read it"))


def test_its_files_are_known_as_ours_and_as_of_one_run(home, results):
    folder = AuditFolder(home / "report")
    refuse_to_replace_others(folder, results.plan.firm, None)
    require_one_run(folder, results)
    with pytest.raises(assure.InputError, match="not of the run"):
        require_one_run(folder, results.model_copy(update={"id": "0" * 12}))


def test_it_can_be_countersigned(home):
    reviewer = make_identity(home / "reviewer.p12", "Auditor 2", None)
    assure.sign(home / "report", reviewer.key)
    assert assure.verify(home / "report", [home / "throwaway.pem", reviewer.certificate]).ok


def test_everything_in_its_results_is_there_when_they_are_opened(home, results):
    stored = json.loads((home / "report" / "results.json").read_bytes())
    assert holds(results.model_dump(mode="json") | {"format": stored["format"]}, stored)


def holds(opened, stored):
    """Whether nothing is lost or changed. Keys may have been added."""
    if isinstance(stored, dict):
        return all(key in opened and holds(opened[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(opened) == len(stored) and all(map(holds, opened, stored))
    return opened == stored


def test_its_review_can_go_on_with_the_same_labels_and_values(home, results):
    again = compute_metrics(attach_labels(results, AuditFolder(home / "report")))
    assert [check.labelled for check in again.review.checks] == [check.labelled for check in results.review.checks]
    for before, after in zip(results.tests, again.tests, strict=True):
        for name, metric in before.metrics.items():
            now = after.metrics[name]
            assert now.value == pytest.approx(metric.value), name
            assert metric.low is None or now.low - 1e-9 <= metric.low <= metric.high <= now.high + 1e-9, name
            # No miss rate was measured for the first release's judge.
            is_withheld = results.statistics_version == 1 and metric.provisional and metric.verdict == "met"
            assert now.verdict == ("inconclusive" if is_withheld else metric.verdict)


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

    def settings(plan):
        return plan.model_dump(exclude={"risks": {"__all__": {"tests": {"__all__": {"declaration"}}}}})

    inputs = assure.check(plan)
    assert settings(inputs.plan) == settings(results.plan)
    assert [(item.key, item.answers) for item in inputs.items] == [(item.key, item.answers) for item in results.items]
    assert replies(inputs) == replies(results) != []


def test_the_lock_and_the_notes_read_as_they_did(plan, results):
    plan.write_text(f"# A comment is no change.\n{plan.read_text('utf-8')}", "utf-8")
    assert lock(plan) is None
    assert results.notes.conclusion
    assert read_notes(plan, results.plan) == results.notes


def test_the_review_log_gives_the_signed_labels(home, results):
    unreviewed = results.model_copy(update={"review": Review(seed=results.review.seed)})
    review = attach_labels(unreviewed, AuditFolder(home / "report")).review
    assert review.labels == results.review.labels != []
    assert (review.sample_size, review.stale_labels) == (results.review.sample_size, [])


def test_the_results_serve_as_tables_and_as_an_earlier_audit(results):
    assert results.table("metrics").query("metric == 'accuracy'").value.notna().all()
    assert len(results.table("responses")) == len(results.responses)
    assert {change.change.value for change in assure.compare(results, results).metrics} == {0}
