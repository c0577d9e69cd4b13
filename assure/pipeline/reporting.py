"""From scores to metrics, and from metrics to the report files. No model is needed."""

from pathlib import Path

from assure.core.files import write_atomically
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
    return add_supplements(compute_metrics(attach_labels(results, folder)), folder)


def publish(results: Results, folder: AuditFolder) -> Results:
    try:
        results = bring_up_to_date(results, folder)
    except Exception:
        # A fault in the labels, the notes or the firm's template must cost no scoring.
        folder.save(compute_metrics(results))
        raise
    folder.save(results)
    write_atomically(folder.workbook, render_workbook(results))
    write_atomically(folder.pdf, render_pdf(results, folder))
    return results
