"""Long work in a process of its own, so that the page stays quick and the work can be cancelled."""

import multiprocessing
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Lock, Thread
from typing import Literal

from assure.core.errors import AssureError, InputError, Problem, file_problem, own_fault
from assure.core.progress import OnProgress

Task = Literal["run", "report", "capture"]
State = Literal["running", "done", "cancelled", "failed"]
_RECENT_SHARE = 0.25


@dataclass
class Job:
    task: Task
    process: BaseProcess
    state: State = "running"
    step: str = "Starting"
    done: int = 0
    total: int = 0
    message: str = ""
    problems: list[Problem] = field(default_factory=list)
    marks: list[tuple[float, int]] = field(default_factory=list)
    """When each amount was reached."""

    def advance(self, step: str, done: int, total: int) -> None:
        if total != self.total:
            self.marks = []
        self.step, self.done, self.total = step, done, total
        self.marks.append((time.monotonic(), done))

    @property
    def seconds_left(self) -> int | None:
        """By the recent pace: a resumed run flies through what it had done, and the first step loads the models."""
        if not self.marks or self.done == self.marks[0][1]:
            return None
        earlier = [mark for mark in self.marks if self.done - mark[1] >= _RECENT_SHARE * self.total]
        (since, before), (latest, _) = earlier[-1] if earlier else self.marks[0], self.marks[-1]
        left = (latest - since) / (self.done - before) * (self.total - self.done) - (time.monotonic() - latest)
        return round(left) if left > 0 else None


class Jobs:
    """One job at a time."""

    def __init__(self) -> None:
        self.last: Job | None = None
        self._lock = Lock()

    def start(self, task: Task, plan: Path, out: Path, on_done: Callable[[], None]) -> None:
        with self._lock:
            self.require_idle(out)
            context = multiprocessing.get_context("spawn")
            receiving, sending = context.Pipe(duplex=False)
            process = context.Process(target=_work, args=(task, plan, out, sending), daemon=True)
            process.start()
            sending.close()
            self.last = Job(task, process)
            Thread(target=_follow, args=(self.last, receiving, on_done), daemon=True).start()

    def require_idle(self, out: Path) -> None:
        if self.last and self.last.state == "running":
            raise InputError(Problem(out, None, "Other work is under way.", "Wait for it, or cancel it under Run."))

    def cancel(self) -> None:
        """Verdicts are cached and files replaced whole, so stopping at any moment loses only the step in hand."""
        if (job := self.last) and job.state == "running":
            job.state = "cancelled"
            job.process.kill()
            job.process.join()


def _follow(job: Job, connection: Connection, on_done: Callable[[], None]) -> None:
    ending: tuple[State, str, list[Problem]] | None = None
    with connection, suppress(EOFError, OSError):
        while ending is None:
            kind, *values = connection.recv()
            if kind == "running":
                job.advance(*values)
            else:
                ending = kind, values[0], values[1]
    if job.state == "running":
        lost = "The work was stopped from outside, as happens when the machine runs out of memory."
        state, job.message, job.problems = ending or ("failed", lost, [])
        job.state = state
    if job.state == "done":
        on_done()


def _work(task: Task, plan: Path, out: Path, connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches this process too, and the server ends it.
    ending: tuple[State, str, list[Problem]]
    try:
        ending = "done", _do(task, plan, out, lambda *progress: connection.send(("running", *progress))), []
    except InputError as error:
        ending = "failed", "", error.problems
    except AssureError as error:
        ending = "failed", str(error), []
    except OSError as error:
        ending = "failed", "", [file_problem(error)]
    except Exception as error:
        ending = "failed", own_fault(error), []
    with suppress(BrokenPipeError):  # The server has gone.
        connection.send(ending)


def _do(task: Task, plan: Path, out: Path, on_progress: OnProgress) -> str:
    from assure.pipeline import capturing, reporting, running

    if task == "run":
        running.run(plan, out, on_progress=on_progress)
        return "The run is finished."
    if task == "report":
        on_progress("Writing the reports", 0, 1)
        reporting.report(out)
        return "The draft is up to date."
    captured = capturing.capture(plan, on_progress=on_progress)
    counts = f"New replies: {captured.replies:,}. Rejected: {captured.rejected:,}. Errors: {len(captured.errors):,}."
    return " ".join([counts, *captured.errors[:3]])
