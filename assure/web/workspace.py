"""An audit's files as the app reads them. Each is read again when it has changed on the disk, and only then."""

import getpass
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from threading import Lock, RLock
from typing import Any, TypeVar

from assure.core.cache import fingerprint
from assure.core.errors import AssureError, InputError, Problem
from assure.core.files import stamps
from assure.core.items import Item
from assure.datasets.capture_files import CONVERSATIONS, beside, with_those_beside
from assure.datasets.conversations import conversations_file
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import resolve_path
from assure.datasets.journal import waiting_entries
from assure.datasets.variants import add_variants
from assure.pipeline.answer_key import AnswerKey
from assure.pipeline.checking import Inputs, read_inputs
from assure.pipeline.documents import Library, find_sources
from assure.pipeline.file_names import require_unicode_names
from assure.pipeline.pasting import Board, paste_sheet, write_waiting
from assure.plan.loading import load_plan
from assure.plan.locking import lock_path
from assure.plan.schema import Plan
from assure.report.notes import notes_path
from assure.results.folder import AuditFolder
from assure.review.session import LiveResults
from assure.signing.state import is_signed
from assure.web import locating
from assure.web.jobs import Jobs
from assure.web.shown import ShownResults

Value = TypeVar("Value")


class NotYetError(LookupError):
    """A view needs an earlier step. The message says which."""

    def __init__(self, message: str, view: str) -> None:
        super().__init__(message)
        self.view = view


class Workspace:
    def __init__(self, plan_path: Path, person: str, run: AuditFolder | None = None, review_only: bool = False) -> None:
        """`run` is a folder of results that was named, and need not be near the plan."""
        self.plan_path, self.home = plan_path, plan_path.parent
        self.person, self.review_only, self._named_run = person, review_only, run
        self.jobs = Jobs()
        self.writing = RLock()
        """Held while the app changes a file."""
        self.searching = Lock()
        """Held while the embedding model is in use."""
        self._kept: dict[str, tuple[object, Any]] = {}
        self._locks: defaultdict[str, Lock] = defaultdict(Lock)

    @classmethod
    def at(cls, place: Path) -> "Workspace":
        plan = locating.find_plan(place := place.resolve())
        plan.parent.mkdir(parents=True, exist_ok=True)
        locating.follow_move(plan)
        return cls(plan, getpass.getuser(), AuditFolder(place) if AuditFolder(place).results_file.is_file() else None)

    @classmethod
    def for_review(cls, results: LiveResults, reviewer: str) -> "Workspace":
        folder = results.folder
        workspace = cls(folder.plan_path or folder.path / "plan.yaml", reviewer, folder, review_only=True)
        workspace.kept("results", folder, lambda: results)
        return workspace

    def kept(self, name: str, key: object, make: Callable[[], Value]) -> Value:
        """Make a value, unless the last one of this name was made for an equal key."""
        with self._locks[name]:
            if name not in self._kept or self._kept[name][0] != key:
                self._kept[name] = key, make()
            value: Value = self._kept[name][1]
            return value

    # What goes in

    def plan(self) -> Plan:
        if not self.plan_path.exists():
            raise NotYetError("There is no plan yet. Add the first file, and one is started.", "setup")
        return self.kept("plan", stamps([self.plan_path]), lambda: load_plan(self.plan_path))

    def files_under(self, names: Iterable[str]) -> list[Path]:
        paths = (resolve_path(self.home, name) for name in names)
        found = (file for path in paths for file in (sorted(path.rglob("*")) if path.is_dir() else [path]))
        return [file for file in found if file.is_file() and not file.name.startswith((".", "~$"))]

    def stamp(self, *names: str) -> object:
        """It changes with the plan, and with any of the named files and folders."""
        return stamps([self.plan_path, *self.files_under(names)])

    def library(self) -> Library:
        require_unicode_names(self.plan(), self.plan_path)
        with suppress(InputError):  # Set-up says what is wrong with the documents.
            return find_sources(self.plan(), self.home)
        return {}

    def key(self) -> AnswerKey:
        plan = self.plan()
        if not resolve_path(self.home, plan.groundtruth.file).exists():
            raise NotYetError("There are no questions yet.", "key")
        stamp = self.stamp(*plan.documents, plan.groundtruth.file)
        return self.kept("key", stamp, lambda: AnswerKey.read(plan.groundtruth, self.home, self.library()))

    def items(self) -> list[Item]:
        """The questions so far, for counting."""
        with suppress(NotYetError, InputError):
            return list(self.key().items.values())
        return []

    def board(self) -> Board:
        def read() -> Board:
            items = [item.model_copy(update={"variants": {}}) for item in key.items.values()]
            diagnostics = Diagnostics(list(key.problems))
            add_variants(plan, self.plan_path, items, diagnostics)
            diagnostics.stop_if_problems()
            return Board.read(plan, self.plan_path, items)

        plan, key = self.plan(), self.key()
        # The journal is read first, so that a paste on its way from there to the sheet is in one or both.
        waiting = waiting_entries(paste_sheet(plan, self.plan_path).path)
        return self.kept("board", self._inputs_stamp(plan), read).with_pastes(waiting)

    def inputs(self) -> tuple[Inputs, Diagnostics]:
        """What `assure check` finds."""
        stamp = self._inputs_stamp(self.plan()), stamps([notes_path(self.plan_path), lock_path(self.plan_path)])
        return self.kept("inputs", stamp, lambda: read_inputs(self.plan_path))

    def write_pastes(self) -> None:
        with self.writing:
            write_waiting(self.plan(), self.plan_path)

    def _inputs_stamp(self, plan: Plan) -> object:
        paraphrases = plan.variants and plan.variants.paraphrases
        captures = with_those_beside(plan.captures, self.home)
        sheets = [each.file for each in (plan.groundtruth, *captures, paraphrases) if each]
        conversations = conversations_file(plan, self.plan_path)
        return self.stamp(*plan.documents, *sheets, str(conversations), str(beside(conversations, CONVERSATIONS)))

    # What comes out

    def run(self) -> AuditFolder | None:
        if self.review_only or not self.plan_path.exists():
            return self._named_run
        return locating.current_run(self.plan_path, self._named_run)

    def finished_run(self) -> AuditFolder:
        if run := self.run():
            return run
        raise NotYetError("There are no results yet.", "run")

    def next_run(self) -> AuditFolder:
        """A signed report is never replaced. Any other run is, so that its labels carry over."""
        run = self.run()
        return run if run and not is_signed(run) else locating.unused_run(self.home)

    def results(self) -> LiveResults:
        folder = self.finished_run()
        return self.kept("results", folder, lambda: LiveResults(folder))

    def shown(self) -> ShownResults:
        live = self.results()
        worklist, signed = live.worklist(), is_signed(live.folder)
        return self.kept("shown", (id(worklist), signed), lambda: ShownResults(worklist, live.stored, signed))

    def is_draft_behind(self) -> bool:
        """Whether labels, notes or the lock are newer than the draft, or it was never finished."""
        run = self.finished_run()
        pdf, *others = stamps(
            [run.pdf, run.results_file, run.review_log, notes_path(self.plan_path), lock_path(self.plan_path)]
        )
        return not is_signed(run) and (pdf is None or any(other and other[1] > pdf[1] for other in others))

    def require_plan_folder(self) -> None:
        """A folder of results that has lost its plan is no place for a new one."""
        if self._named_run and not self.plan_path.exists():
            cause = "It holds the results of a plan that is not where the run found it."
            raise InputError(Problem(self.home, None, cause, "Open the plan's own folder, or a new one."))

    def version(self) -> str:
        """It changes whenever a file of the audit does."""
        run, inputs = self.run(), None
        with suppress(AssureError, NotYetError):
            inputs = None if self.review_only else self._inputs_stamp(self.plan())
        files = [self.plan_path, notes_path(self.plan_path), lock_path(self.plan_path)]
        return fingerprint(inputs, stamps(files + ([run.results_file, run.review_log, run.pdf] if run else [])))[:16]

    def read_ahead(self) -> None:
        """Do the slow readings before a view asks for them. The view that needs one reports its failure."""
        steps: list[Callable[[], object]] = [self.write_pastes, self.inputs, self.board, lambda: self.shown().prepare()]
        for step in () if self.review_only else steps:
            with suppress(AssureError, NotYetError, OSError):
                step()
