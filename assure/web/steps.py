"""Where an audit stands: each step's state, in a sentence."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from assure.core.errors import AssureError, Problem
from assure.core.phrasing import counted, listed
from assure.pipeline.answer_key import is_answered
from assure.pipeline.checking import is_still_to_come, terms_of
from assure.pipeline.coverage import needs_source
from assure.plan.locking import read_locks
from assure.report.notes import read_notes
from assure.report.wording import day
from assure.review.exhibits import ExhibitQueue
from assure.signing.state import is_signed
from assure.web.workspace import NotYetError, Workspace

State = Literal["done", "to_do", "attention"]


class Standing(NamedTuple):
    state: State
    sentence: str


class Step(NamedTuple):
    view: str
    title: str
    action: str
    state: State
    sentence: str


def steps_of(audit: Workspace) -> tuple[list[Step], Step | None]:
    """Give the steps, and the next one. What was skipped before a run that is still good holds nothing up."""
    steps = []
    for view, title, action, find in _STEPS:
        try:
            standing = find(audit)
        except NotYetError:
            standing = Standing("to_do", "Not started.")
        except AssureError as error:
            problems: list[Problem] = getattr(error, "problems", [])
            standing = Standing("attention", problems[0].cause if problems else str(error))
        steps.append(Step(view, title, action, *standing))
    run = next(at for at, step in enumerate(steps) if step.view == "run")
    ahead = steps
    if steps[run].state == "done":
        ahead = [] if steps[-1].state == "done" else steps[run:]
    return steps, next((step for step in ahead if step.state != "done"), None)


def real_problems(audit: Workspace) -> list[Problem]:
    """List what `assure check` finds, less the files that nobody has begun and the answers that are still blank."""
    (inputs, diagnostics), sound_key = audit.inputs(), None
    with suppress(AssureError, NotYetError):
        # The key is read without needing answers, so if that finds no fault, blanks are all that the check found.
        key = audit.key()
        sound_key = key.path if key.items and not key.problems else None
    problems = (problem for problem in diagnostics.summary() if problem.file != sound_key)
    return [problem for problem in problems if not is_still_to_come(problem, inputs.plan, audit.plan_path)]


def changed_since_run(audit: Workspace) -> list[str]:
    """Name the files that the results are no longer of."""
    now, then = (
        {(f.path, f.sha256) for f in files} for files in (audit.inputs()[0].files, audit.results().stored.files)
    )
    return sorted({path for path, _ in now ^ then})


def changed_since_lock(audit: Workspace) -> list[str]:
    locks = read_locks(audit.plan_path)
    return terms_of(audit.plan(), audit.plan_path, audit.items()).changes_since(locks[-1].terms) if locks else []


def _files(audit: Workspace) -> Standing:
    plan, documents, items = audit.plan(), len(audit.library()), audit.items()
    if problems := real_problems(audit):
        return Standing("attention", f"{counted(len(problems), 'problem')} to mend. {problems[0].cause}")
    if documents:
        return Standing("done", f"{counted(documents, 'document')}.")
    if items and not any(needs_source(plan, item) for item in items):
        return Standing("done", "No test needs the documents.")
    return Standing("to_do", "Add the documents that the chatbot answers from.")


def _key(audit: Workspace) -> Standing:
    items = list(audit.key().items.values())
    answered, validated = sum(map(is_answered, items)), sum(bool(item.validated_by) for item in items)
    sentence = f"{answered:,} of {counted(len(items), 'item')} answered, {validated:,} validated."
    if waiting := sum(item.awaits_acceptance for item in items):
        return Standing("to_do", f"{sentence} {counted(waiting, 'draft')} to accept.")
    return Standing("done" if items and answered == len(items) else "to_do", sentence)


def _plan(audit: Workspace) -> Standing:
    tests = [test for _, test in audit.plan().tests()]
    size = f"{counted(len(tests), 'test')} with {counted(sum(len(test.criteria) for test in tests), 'criterion')}"
    if not (locks := read_locks(audit.plan_path)):
        return Standing("to_do", f"{size}. Lock them before anyone sees a reply.")
    if changes := changed_since_lock(audit):
        return Standing("attention", f"{counted(len(changes), 'change')} since the lock, with no reason on record.")
    return Standing("done", f"{size}, locked on {day(locks[-1].date)}.")


def _capture(audit: Workspace) -> Standing:
    inputs = audit.inputs()[0]
    if not inputs.items:
        return Standing("to_do", "Not started.")
    missing, planned = sum(gap.status == "missing" for gap in inputs.gaps), len(inputs.responses) + len(inputs.gaps)
    others = f" Errors, rejections and exclusions: {len(inputs.gaps) - missing:,}." * (len(inputs.gaps) > missing)
    return Standing(
        "to_do" if missing else "done", f"{len(inputs.responses):,} of {counted(planned, 'reply')}.{others}"
    )


def _run(audit: Workspace) -> Standing:
    if (job := audit.jobs.last) and job.task == "run" and job.state != "done":
        words = {"running": "It is running.", "cancelled": "It was cancelled, and can go on.", "failed": "It failed."}
        return Standing("attention" if job.state == "failed" else "to_do", words[job.state])
    results = audit.results().stored
    with suppress(NotYetError):
        if changed := changed_since_run(audit):
            return Standing("attention", f"Changed since the last run: {listed(changed, 3)}.")
    return Standing("done", f"{counted(len(results.responses), 'reply')} scored on {day(results.created_at)}.")


def _review(audit: Workspace) -> Standing:
    worklist = audit.results().worklist()
    labelled = sum(bool(worklist.labels(score, "sample")) for score in worklist.sample.values())
    unsettled = sum(map(worklist.is_unsettled, worklist.scores.values()))
    sentence = f"{labelled:,} of the blind sample of {len(worklist.sample):,} labelled."
    sentence += f" Unread or unscored: {unsettled:,}." * bool(unsettled)
    if labelled == len(worklist.sample):
        queue = ExhibitQueue.of(worklist, audit.results().quoted(worklist.results))
        sentence += f" {queue.in_words}" * bool(queue.total)
    return Standing("done" if labelled == len(worklist.sample) else "to_do", sentence)


def _findings(audit: Workspace) -> Standing:
    if read_notes(audit.plan_path, audit.results().stored.plan).conclusion:
        return Standing("done", "The conclusion is written.")
    return Standing("to_do", "There is no conclusion yet.")


def _report(audit: Workspace) -> Standing:
    if is_signed(audit.finished_run()):
        return Standing("done", "It is signed.")
    return Standing(
        "to_do", "The draft lacks the latest labels or notes." if audit.is_draft_behind() else "It is a draft."
    )


_STEPS: list[tuple[str, str, str, Callable[[Workspace], Standing]]] = [
    ("setup", "Set-up", "Set up the files", _files),
    ("key", "Answer key", "Write the answer key", _key),
    ("plan", "Plan", "Choose the tests, and lock the plan", _plan),
    ("capture", "Capture", "Capture the replies", _capture),
    ("run", "Run", "Run the audit", _run),
    ("review", "Review", "Label the blind sample", _review),
    ("findings", "Findings", "Write the conclusion", _findings),
    ("report", "Report", "Read and sign the report", _report),
]
