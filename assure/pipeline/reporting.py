"""From scores to metrics, and from metrics to the report files. No model is needed."""

from pathlib import Path
from tempfile import gettempdir

from assure.pipeline.changed_inputs import note_changed_inputs
from assure.pipeline.clippings import add_clippings, drop_unused_clippings
from assure.pipeline.outputs import judges_notes, keep_edited_drafts, refuse_to_replace_others
from assure.report.branding import asset_copies
from assure.report.rendering import render_pdf
from assure.report.supplements import add_supplements
from assure.report.workbook import render_workbook
from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.review.log import attach_labels
from assure.signing.state import refuse_if_signed


def report(folder: Path | str) -> Results:
    """Rebuild the metrics and the draft reports from a run's scores, people's labels and the team's notes."""
    audit = AuditFolder(Path(folder))
    audit.require_audit()
    with audit.writing():
        refuse_if_signed(audit)
        return publish(audit.load(), audit)


def bring_up_to_date(results: Results, folder: AuditFolder) -> Results:
    """Take in the latest labels and notes, and compute the metrics that follow."""
    results = note_changed_inputs(results, folder.plan_path)
    results = compute_metrics(attach_labels(results, folder))
    add_clippings(results, folder)
    return add_supplements(results, folder)


def publish(results: Results, folder: AuditFolder) -> Results:
    """Write the results and both drafts, all together."""
    firm, plan_path = results.plan.firm, folder.plan_path
    refuse_to_replace_others(folder, firm, plan_path)
    keep_edited_drafts(folder)
    try:
        results = bring_up_to_date(results, folder)
        drafts = {folder.workbook: render_workbook(results), folder.pdf: render_pdf(results, folder)}
    except OSError as error:
        # A full disk names no file.
        error.filename = error.filename or f"{folder.workbook}, drafted in {gettempdir()}"
        raise
    except Exception:
        # A fault in the labels, the notes or the firm's template must cost no scoring.
        if folder.new_plan:
            folder.pdf.unlink(missing_ok=True)
            folder.workbook.unlink(missing_ok=True)
            _write(compute_metrics(results), folder, {}, [])
        raise
    _write(results, folder, drafts, list(asset_copies(firm, plan_path, folder)) if plan_path else [])
    if folder.new_plan:
        drop_unused_clippings(results, folder)
    return results


def _write(results: Results, folder: AuditFolder, drafts: dict[Path, bytes], assets: list[Path]) -> None:
    folder.save(results, drafts, assets)
    if folder.transcript.name not in judges_notes(results):
        folder.transcript.unlink(missing_ok=True)  # It is of an earlier run.
