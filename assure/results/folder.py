"""The folder that a run writes."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from filelock import BaseFileLock, FileLock

from assure.core.errors import InputError, Problem
from assure.core.files import write_atomically
from assure.core.record import Record
from assure.results.model import Results

ERROR_LOG = "evaluator-errors.log"


class PlanLocation(Record):
    """Kept out of `results.json`, which is signed and passed on: it names a folder on the auditor's machine."""

    format: Literal[1] = 1
    plan: Path


@dataclass(frozen=True)
class AuditFolder:
    path: Path

    @property
    def results_file(self) -> Path:
        return self.path / "results.json"

    @property
    def pdf(self) -> Path:
        return self.path / "report.pdf"

    @property
    def workbook(self) -> Path:
        return self.path / "report.xlsx"

    @property
    def review_log(self) -> Path:
        return self.path / "review.jsonl"

    @property
    def review_offers(self) -> Path:
        """Says which score each reviewer is reading."""
        return self.path / ".review-offers.json"

    @property
    def transcript(self) -> Path:
        return self.path / "judge-transcript.jsonl"

    @property
    def error_log(self) -> Path:
        """Holds the traceback of each evaluator that failed."""
        return self.path / ERROR_LOG

    @property
    def assets(self) -> Path:
        """Copies of the firm's logo and template."""
        return self.path / "assets"

    @property
    def plan_path(self) -> Path | None:
        """Where the plan is, if it is still where the run found it. Sources are relative to it."""
        if not self._plan_location.is_file():
            return None
        plan = PlanLocation.model_validate_json(self._plan_location.read_bytes()).plan
        return plan if plan.is_file() else None

    @property
    def last_run(self) -> int:
        """When it was last run into, in nanoseconds. Reporting and signing leave this as it is."""
        return self._plan_location.stat().st_mtime_ns

    def require_audit(self) -> None:
        if not self.results_file.is_file() and not self.pdf.is_file():
            cause = f"It holds no {self.results_file.name}." if self.path.is_dir() else "It is not a folder."
            raise InputError(Problem(self.path, None, cause, "Name a folder that `assure run` wrote."))

    def writing(self) -> BaseFileLock:
        """Held while the results and reports are replaced, so that they all come from one run or one signer."""
        return FileLock(self.path / ".writing.lock")

    def reviewing(self) -> BaseFileLock:
        """Held while labels are read and then added to. One thread may take it again."""
        return FileLock(self.path / ".review.lock", is_singleton=True)

    def remember_plan(self, plan_path: Path) -> None:
        write_atomically(self._plan_location, PlanLocation(plan=plan_path.resolve()).model_dump_json(indent=1))

    def load(self) -> Results:
        return Results.load(self.results_file)

    def save(self, results: Results) -> None:
        write_atomically(self.results_file, results.to_json())

    @property
    def _plan_location(self) -> Path:
        return self.path / "sources.json"
