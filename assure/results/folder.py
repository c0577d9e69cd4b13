"""The folder that a run writes."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from filelock import BaseFileLock, FileLock
from pydantic import ValidationError

from assure.core.errors import InputError, Problem
from assure.core.file_sets import recover, replace_together
from assure.core.files import sha256, write_atomically
from assure.core.record import Record
from assure.results.model import Results

ERROR_LOG = "evaluator-errors.log"


class PlanLocation(Record):
    """Kept out of `results.json`, which is signed and passed on: it names a folder on the auditor's machine."""

    format: Literal[1, 2] = 2
    plan: Path
    from_here: Path | None = None
    """The way from the folder to the plan, which still holds if the two are copied or moved together."""
    sha256: str | None = None

    def find(self, folder: Path) -> Path | None:
        near = (folder.resolve() / self.from_here).resolve() if self.from_here else self.plan
        if near == self.plan or not near.is_file():
            return self.plan if self.plan.is_file() else None
        # Another plan in that place may be another audit's, or this one's with changes. Neither's notes are safe.
        return near if sha256(near) == self.sha256 else None


class Written(Record):
    """What assure last wrote to the folder."""

    format: Literal[1] = 1
    run: str
    files: dict[str, str]
    """Each file's SHA-256, by its path in the folder."""


@dataclass(frozen=True)
class AuditFolder:
    path: Path
    new_plan: Path | None = field(default=None, compare=False)
    """The plan of a run that is under way. The folder remembers it once that run's files are written."""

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
    def plan_location(self) -> Path:
        return self.path / "sources.json"

    @property
    def plan_path(self) -> Path | None:
        """Where the plan is, if it can be found. Sources are relative to it."""
        if self.new_plan:
            return self.new_plan.resolve()
        return location.find(self.path) if (location := self.remembered_plan()) else None

    @property
    def last_run(self) -> int:
        """When it was last run into, in nanoseconds. Reporting and signing leave this as it is."""
        return self.plan_location.stat().st_mtime_ns

    def require_audit(self) -> None:
        if not self.results_file.is_file() and not self.pdf.is_file():
            cause = f"It holds no {self.results_file.name}." if self.path.is_dir() else "It is not a folder."
            raise InputError(Problem(self.path, None, cause, "Name a folder that `assure run` wrote."))

    @contextmanager
    def writing(self) -> Iterator[bool]:
        """Held while the results and reports are replaced, so that they all come from one run or one signer.

        Gives whether the last writer was killed with all its files in place, before it could say so.
        """
        with FileLock(self.path / ".writing.lock"):
            yield recover(self.path)

    def save(self, results: Results, drafts: Mapping[Path, bytes] | None = None, assets: Iterable[Path] = ()) -> None:
        """Replace the results and the drafts together, while `writing`. `assets` are copies that are already there."""
        files = {self.results_file: results.to_json().encode(), **(drafts or {})}
        if self.new_plan:
            files = {self.plan_location: _location(self.new_plan, self.path), **files}
        earlier = written.files if (written := self.written()) else {}
        digests = {self._name(path): sha256(path) for path in assets}
        digests |= {path.name: hashlib.sha256(content).hexdigest() for path, content in files.items()}
        record = Written(run=results.id, files=earlier | digests).model_dump_json(indent=1).encode()
        contents = {path.name: content for path, content in files.items()}
        replace_together(self.path, {self._written.name: record} | contents)

    def written(self) -> Written | None:
        """`None` in a folder of 0.1.0, and in a copy that left out the hidden files."""
        try:
            return Written.model_validate_json(self._written.read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    def wrote(self, path: Path) -> bool:
        """Whether a file is, byte for byte, what assure last wrote there."""
        written = self.written()
        return written is not None and written.files.get(self._name(path)) == sha256(path)

    def reviewing(self) -> BaseFileLock:
        """Held while labels are read and then added to. One thread may take it again."""
        return FileLock(self.path / ".review.lock", is_singleton=True)

    def remembered_plan(self) -> PlanLocation | None:
        file = self.plan_location
        return PlanLocation.model_validate_json(file.read_bytes()) if file.is_file() else None

    def remember_plan(self, plan_path: Path) -> None:
        write_atomically(self.plan_location, _location(plan_path, self.path))

    def load(self) -> Results:
        return Results.load(self.results_file)

    @property
    def _written(self) -> Path:
        return self.path / ".written.json"

    def _name(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()


def _location(plan_path: Path, folder: Path) -> bytes:
    plan, here = plan_path.resolve(), folder.resolve()
    way = Path(os.path.relpath(plan, here)) if plan.anchor == here.anchor else None
    return PlanLocation(plan=plan, from_here=way, sha256=sha256(plan)).model_dump_json(indent=1).encode()
