"""Running an audit: from a plan to results and draft reports."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from assure.core.files import write_atomically
from assure.core.grouping import grouped
from assure.core.phrasing import excerpt
from assure.core.progress import OnProgress, silent
from assure.core.provenance import NOTHING_SCORED, DocumentRecord, Notice
from assure.datasets.files import resolve_path
from assure.documents.passages import Passage
from assure.documents.reading import read_passages, read_scans
from assure.evaluators.base import Batch
from assure.judges.opening import open_judge
from assure.judges.protocol import Judge
from assure.models.loader import Models
from assure.pipeline.checking import Inputs, check
from assure.pipeline.documents import index_source
from assure.pipeline.lock_notices import parted
from assure.pipeline.outputs import refuse_to_replace_inputs, refuse_to_replace_others, require_finished
from assure.pipeline.reporting import publish
from assure.pipeline.scoring import EvaluatorCrash, Scorer
from assure.report.typesetting import require_pango
from assure.results.folder import ERROR_LOG, AuditFolder
from assure.results.model import Results
from assure.results.views import ScoredResponse
from assure.signing.state import refuse_if_signed

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex


def run(plan: Path | str, out: Path | str, *, on_progress: OnProgress = silent) -> Results:
    """Score the replies that a plan names, and write `results.json` and the draft reports to `out`."""
    folder = AuditFolder(Path(out), new_plan=Path(plan))
    refuse_if_signed(folder)
    inputs = check(plan)
    refuse_to_replace_inputs(folder, _files_read(inputs))
    refuse_to_replace_others(folder, inputs.plan.firm, inputs.plan_path)
    require_pango()
    folder.path.mkdir(parents=True, exist_ok=True)
    results = score_audit(inputs, folder, on_progress)
    on_progress("Writing the reports", 0, 1)
    with folder.writing():
        refuse_if_signed(folder)  # Someone may have signed the last draft while this run was scoring.
        results = publish(results, folder)
    require_finished(results, folder)
    return results


def _files_read(inputs: Inputs) -> list[Path]:
    home = inputs.plan_path.parent
    files = [home / file.path for file in inputs.files]
    if inputs.plan.earlier_audit:
        earlier = resolve_path(home, inputs.plan.earlier_audit)
        files.append(AuditFolder(earlier).results_file if earlier.is_dir() else earlier)
    return files


def score_audit(inputs: Inputs, folder: AuditFolder | None = None, on_progress: OnProgress = silent) -> Results:
    """Run every test, a document at a time, with any logs in `folder`. The results have scores, and no metrics yet."""
    started, done = time.monotonic(), 0
    judge, models = open_judge(inputs.plan.judge, inputs.plan_path.parent, folder.transcript if folder else None)
    scorer = Scorer(inputs.evaluators)
    try:
        for name, document in _documents(inputs, judge, models, on_progress):
            part = partial(_within, on_progress, name, done, len(document.responses), len(inputs.responses))
            scorer.score(name, document, part)
            done += len(document.responses)
    finally:
        if folder:
            _write_error_log(scorer.crashes, folder)
    _, notices = parted(inputs.notices)  # The history says what changed since the lock, and follows an amendment.
    return Results(
        id=uuid4().hex[:12],
        created_at=datetime.now(UTC).isoformat(timespec="seconds"),
        assure_version=version("assure-audit"),
        seconds=round(time.monotonic() - started, 1),
        plan=inputs.plan,
        files=inputs.files,
        documents=inputs.documents,
        notices=[*notices, *scorer.notices, *map(_failure, scorer.failed_tests()), *map(_notice, scorer.crashes)],
        judge=judge.record(),
        models=models.used,
        items=inputs.items,
        responses=[ScoredResponse(**dict(response)) for response in inputs.responses],
        contexts=inputs.contexts,
        gaps=inputs.gaps,
        conversations=inputs.conversations,
        scores=scorer.scores,
        earlier=inputs.earlier,
    )


def _within(
    on_progress: OnProgress, name: str, before: int, own: int, total: int, test: str, done: int, tests: int
) -> None:
    """Count a document's replies as done by the share of the tests that it has been through."""
    on_progress(f"Scoring replies on {name}: {test.lower()}", before + own * done // tests, total)


def _documents(inputs: Inputs, judge: Judge, models: Models, on_progress: OnProgress) -> Iterable[tuple[str, Batch]]:
    responses = grouped(inputs.responses, lambda response: response.document)
    conversations = grouped(inputs.conversations, lambda conversation: conversation.document)
    home = inputs.plan_path.parent

    def read(file: DocumentRecord) -> list[Passage]:
        read_scans(file, home, on_progress)
        return read_passages(home / file.file, file.document, home)

    for document, items in grouped(inputs.items, lambda item: item.document).items():

        @cache
        def source(document: str = document) -> "SourceIndex":
            for file in (file for file in inputs.documents if file.document == document):
                read_scans(file, home, on_progress)
            return index_source(document, inputs.sources[document], home, models)

        by_key = {item.key: item for item in items}
        batch = Batch(by_key, responses[document], conversations[document], (), judge, models, source)
        yield document, replace(batch, chunks=inputs.contexts, files=inputs.documents, read=read)


def _write_error_log(crashes: Sequence[EvaluatorCrash], folder: AuditFolder) -> None:
    """Tracebacks name this machine's files, so they stay out of the results, which are passed on."""
    if crashes:
        entries = (f"== {crash.evaluator} on {crash.document} ==\n{crash.traceback}" for crash in crashes)
        write_atomically(folder.error_log, "\n".join(entries))
    else:
        folder.error_log.unlink(missing_ok=True)


def _notice(crash: EvaluatorCrash) -> Notice:
    message = (
        f"The `{crash.evaluator}` evaluator failed, so its replies here are unscored ({excerpt(crash.cause, 200)}). "
        f"The traceback is in {ERROR_LOG}."
    )
    return Notice(kind="evaluator_failed", message=message, place=crash.document)


def _failure(crash: EvaluatorCrash) -> Notice:
    message = (
        f"The `{crash.evaluator}` test scored nothing, because its evaluator failed ({excerpt(crash.cause, 200)})."
    )
    return Notice(kind=NOTHING_SCORED, message=message)
