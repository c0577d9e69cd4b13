"""Running an audit: from a plan to results and draft reports."""

import time
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from assure.core.errors import AssureError
from assure.core.progress import OnProgress, silent
from assure.evaluators.base import Case, Evaluator
from assure.judges.opening import open_judge
from assure.judges.protocol import Judge
from assure.models.loader import Models
from assure.pipeline.checking import Inputs, check
from assure.pipeline.reporting import publish
from assure.report.typesetting import require_pango
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.signing.state import refuse_if_signed
from assure.stats.scores import grouped

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex


def run(plan: Path | str, out: Path | str, *, on_progress: OnProgress = silent) -> Results:
    """Score the replies that a plan names, and write `results.json` and the draft reports to `out`."""
    folder = AuditFolder(Path(out))
    refuse_if_signed(folder)
    inputs = check(plan)
    require_pango()
    folder.path.mkdir(parents=True, exist_ok=True)
    results = examine(inputs, folder.transcript, on_progress)
    on_progress("Writing the reports", 0, 1)
    with folder.writing():
        refuse_if_signed(folder)  # Someone may have signed the last draft while this run was scoring.
        folder.remember_plan(inputs.plan_path)
        return publish(results, folder)


def examine(inputs: Inputs, transcript: Path | None = None, on_progress: OnProgress = silent) -> Results:
    """Put every test's findings on the replies, a document at a time."""
    started = time.monotonic()
    judge, models = open_judge(inputs.plan.judge, inputs.plan_path.parent, transcript)
    cases = _cases(inputs, judge, models)
    similarities, done = [], 0
    for document, case in cases:
        on_progress(f"Scoring replies on {document}", done, len(inputs.responses))
        for _, test in inputs.plan.tests():
            _examine(test, case)
        similarities += case.similarities
        done += len(case.responses)
    return Results(
        id=uuid4().hex[:12],
        created_at=datetime.now(UTC).isoformat(timespec="seconds"),
        assure_version=version("assure-audit"),
        seconds=round(time.monotonic() - started, 1),
        plan=inputs.plan,
        files=inputs.files,
        documents=inputs.documents,
        notices=inputs.notices,
        judge=judge.record(),
        models=models.used,
        items=inputs.items,
        responses=inputs.responses,
        gaps=inputs.gaps,
        conversations=inputs.conversations,
        similarities=similarities,
        earlier=inputs.earlier,
    )


def _examine(test: Evaluator, case: Case) -> None:
    try:
        test.examine(case)
    except AssureError:
        raise
    except Exception as error:
        # One document's fault must not cost the audit: its replies are counted as unscored, with the cause.
        test.leave_unscored(case, f"{type(error).__name__}: {error}")


def _cases(inputs: Inputs, judge: Judge, models: Models) -> Iterable[tuple[str, Case]]:
    responses = grouped(inputs.responses, lambda response: response.document)
    conversations = grouped(inputs.conversations, lambda conversation: conversation.document)
    split_questions: dict[str, list[str]] = {}
    for document, items in grouped(inputs.items, lambda item: item.document).items():

        @cache
        def source(document: str = document) -> "SourceIndex":
            from assure.documents.reading import read_passages
            from assure.documents.search import SourceIndex

            home = inputs.plan_path.parent
            passages = [passage for path in inputs.sources[document] for passage in read_passages(path, document, home)]
            return SourceIndex(passages, models.embedder)

        replies, talks = responses[document], conversations[document]
        yield document, Case(items, replies, talks, judge, models, source, split_questions=split_questions)
