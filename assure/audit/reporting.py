"""From findings to figures, and from figures to the report files. No model is needed."""

from pathlib import Path

from assure.files import write_atomically
from assure.report.rendering import render_pdf, render_workbook
from assure.report.supplements import add_supplements
from assure.results.figures import compute_figures
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.review.log import attach_labels
from assure.signing.state import refuse_if_signed


def report(folder: Path | str) -> Results:
    """Rebuild the figures and the draft reports from a run's findings, people's labels and the team's notes."""
    audit = AuditFolder(Path(folder))
    refuse_if_signed(audit)
    return publish(audit.load(), audit)


def bring_up_to_date(results: Results, folder: AuditFolder) -> Results:
    """The same findings with the latest labels and notes, and the figures that follow."""
    return compute_figures(add_supplements(attach_labels(results, folder), folder))


def publish(results: Results, folder: AuditFolder) -> Results:
    # Saved first, so that a fault in the notes or the rendering costs no scoring.
    folder.save(compute_figures(results))
    results = bring_up_to_date(results, folder)
    folder.save(results)
    write_atomically(folder.workbook, render_workbook(results))
    write_atomically(folder.pdf, render_pdf(results, folder))
    return results
