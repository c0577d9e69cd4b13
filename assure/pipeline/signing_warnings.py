"""What the preparer is told before signing, by the command, the API and the app alike. None of it stops a signature."""

from collections.abc import Iterator

from assure.core.phrasing import counted
from assure.core.provenance import INPUTS_CHANGED
from assure.report.findings.register import unrated_findings_warnings
from assure.report.key_doubts import key_doubt_warnings
from assure.report.supplements import OWN_NOTICES
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.review.exhibits import unconfirmed_exhibits
from assure.stats.sampling import draw_samples


def signing_warnings(results: Results, drafted: Results, folder: AuditFolder) -> Iterator[str]:
    """`results` are about to be signed, with the latest labels and notes. The draft was made from `drafted`."""
    yield from _on_the_draft(results, drafted, folder)
    yield from (notice.message for notice in results.notices if notice.kind in (*OWN_NOTICES, INPUTS_CHANGED))
    if changes := results.history.unexplained_changes:
        more = f" The report lists {counted(len(changes) - 1, 'more change')}." * (len(changes) > 1)
        yield f"The plan or the answer key has changed since the lock, with no reason on record. {changes[0]}{more}"
    if not results.notes.conclusion:
        yield "There is no conclusion."
    yield from _on_the_sample(results)
    yield from unconfirmed_exhibits(results, folder.path)
    yield from unrated_findings_warnings(results)
    yield from key_doubt_warnings(results)


def _from_people(results: Results) -> object:
    return results.review.labels, results.review.causes, results.notes


def _on_the_draft(results: Results, drafted: Results, folder: AuditFolder) -> Iterator[str]:
    if not folder.pdf.is_file():
        yield f"There is no draft of this run. `assure report {folder.path}` writes one for you to read."
    elif _from_people(results) != _from_people(drafted):
        yield "Labels or notes have changed since the draft that you saw. The signed report will have them."
    elif results.model_dump(include={"tests"}) != drafted.model_dump(include={"tests"}):
        yield "The figures, computed again from the scores, are not those of the draft that you saw."
    elif [lock.date for lock in results.history.locks] != [lock.date for lock in drafted.history.locks]:
        yield "The lock has changed since the draft that you saw. The signed report will have it."


def _on_the_sample(results: Results) -> Iterator[str]:
    if lacking := sum(len(sample.chances) - len(sample.labels) for sample in draw_samples(results.data()).values()):
        provisional = any(metric.provisional for test in results.tests for metric in test.metrics.values())
        yield f"The blind sample lacks {counted(lacking, 'label')}{', so figures stay provisional' * provisional}."
