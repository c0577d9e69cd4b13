"""Long work, and the pulse by which the page learns of it and of changes on the disk."""

from fastapi import APIRouter

from assure.core.errors import InputError, Problem
from assure.core.provenance import relative
from assure.pipeline.describing import counts, destinations
from assure.pipeline.lock_notices import parted
from assure.review.views import View
from assure.signing.state import is_signed
from assure.web.dependencies import Audit
from assure.web.jobs import Task
from assure.web.problems import problem_view
from assure.web.steps import changed_since_run
from assure.web.workspace import NotYetError

routes = APIRouter(prefix="/audit")


@routes.get("/pulse")
def pulse(audit: Audit) -> View:
    job = audit.jobs.last
    return {
        "version": audit.version(),
        "folder": audit.home.name,
        "person": audit.person,
        "review_only": audit.review_only,
        "job": job
        and {
            **{
                name: getattr(job, name)
                for name in ("task", "state", "step", "done", "total", "message", "seconds_left")
            },
            "problems": [problem_view(problem, audit.home) for problem in job.problems],
        },
    }


@routes.get("/run")
def readiness(audit: Audit) -> View:
    waiting: list[Problem] = []
    try:
        audit.write_pastes()
    except InputError as error:
        waiting = error.problems
    (inputs, diagnostics), last = audit.inputs(), audit.run()
    since_lock, notices = parted(inputs.notices)
    return {
        "since_lock": since_lock,
        "counts": list(counts(inputs)),
        "sent": [] if diagnostics.problems else list(destinations(inputs)),
        "problems": [problem_view(problem, audit.home) for problem in (*waiting, *diagnostics.summary())],
        "warnings": len(notices),
        "into": relative(audit.next_run().path, audit.home),
        "last": last
        and {"at": audit.results().stored.created_at, "changed": changed_since_run(audit), "signed": is_signed(last)},
    }


@routes.post("/job/{task}")
def start(audit: Audit, task: Task) -> View:
    if task == "report":
        out = audit.finished_run()
    elif audit.review_only:
        raise NotYetError("This page is for reviewing only.", "review")
    else:
        audit.write_pastes()
        out = audit.next_run()
    audit.jobs.start(task, audit.plan_path, out.path, audit.read_ahead)
    return pulse(audit)


@routes.delete("/job")
def cancel(audit: Audit) -> View:
    audit.jobs.cancel()
    return pulse(audit)
