"""Taking replies as a tester pastes them. Each is on the disk at once, in the journal, and then goes into the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from assure.core.errors import ConflictError, InputError, Problem
from assure.core.folding import is_blank
from assure.core.items import Item, ItemKey
from assure.core.provenance import Notice, relative
from assure.core.record import Origin, Record
from assure.core.responses import Gap, Response, RunKey
from assure.datasets import limits
from assure.datasets.captures.pasted_contexts import contexts_in_cell
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import resolve_path
from assure.datasets.journal import append_to_journal, flush_journal, journal_of, sheet_lock
from assure.datasets.pastes import NoReply, find_bad_pastes, no_reply
from assure.datasets.sheet_writer import CONTEXTS, NOTE, REPLACES, RowValues, SheetWriter
from assure.pipeline import backlog
from assure.pipeline.checking import is_still_to_come, read_captures
from assure.pipeline.planned_runs import refuse_too_many_runs
from assure.pipeline.planning import change_plan
from assure.plan.editing import entries_of
from assure.plan.schema import Plan

PASTED = "pasted.xlsx"


class NoRoomError(InputError):
    """The plan's last sheet of captures cannot take pastes."""


class Paste(Record):
    document: str
    question_id: str
    variant: str | None = None
    run: int
    text: str = ""
    status: Literal["error", "rejected"] | None = None
    """Where the system gave no reply. `text` is then its message, if it had one."""
    contexts: str = ""
    replaces: str | None = None
    """The reply that the tester saw there, and means to mend."""

    @property
    def run_key(self) -> RunKey:
        return RunKey(self.document, self.question_id, self.variant, self.run)


@dataclass(frozen=True)
class Board:
    """Every planned run, with its reply or the reason for having none."""

    plan: Plan
    plan_path: Path
    items: dict[ItemKey, Item]
    runs: dict[RunKey, Response | Gap]
    problems: Sequence[Problem]
    """In the captures so far. While there are any, it is not known what is missing."""
    bad_pastes: dict[RunKey, Response]
    """The prompts and system errors that stand in place of replies. Their runs count as having none."""

    @classmethod
    def read(cls, plan: Plan, plan_path: Path, items: list[Item]) -> "Board":
        refuse_too_many_runs(plan, plan_path, items)
        diagnostics = Diagnostics()
        matcher = read_captures(plan, plan_path, items, diagnostics)
        order = {item.key: at for at, item in enumerate(items)}
        runs: list[Response | Gap] = [*matcher.responses, *matcher.gaps]
        runs.sort(key=lambda run: (order[run.item_key], run.variant or "", run.run))
        problems = [problem for problem in diagnostics.summary() if not is_still_to_come(problem, plan, plan_path)]
        by_key, bad_pastes = {run.run_key: run for run in runs}, {each.run_key: each for each in matcher.bad_pastes}
        return cls(plan, plan_path, {item.key: item for item in items}, by_key, problems, bad_pastes)

    @cached_property
    def sheet(self) -> SheetWriter:
        return paste_sheet(self.plan, self.plan_path)

    @cached_property
    def file(self) -> str:
        return relative(self.sheet.path, self.plan_path.parent)

    def with_pastes(self, waiting: Sequence[RowValues]) -> "Board":
        """Add the pastes that are still in the journal."""
        runs, bad_pastes = dict(self.runs), dict(self.bad_pastes)
        for entry in waiting:
            key = {name: entry.get(name) for name in RunKey._fields} | {"origin": Origin(file=self.file)}
            run: Response | Gap
            if entry.get("status"):
                run = Gap.model_validate(key | {"status": entry["status"], "reason": entry.get(NOTE) or ""})
            else:
                run = Response.model_validate(
                    key | {"text": entry.get("response") or "", "tester": entry.get("tester")}
                )
            if run.run_key not in runs:
                continue
            bad_pastes.pop(run.run_key, None)
            if isinstance(run, Response) and (fault := self._no_reply(run)):
                bad_pastes[run.run_key] = run
                run = Gap.model_validate(key | {"status": fault.status, "reason": fault.reason})
            runs[run.run_key] = run
        return replace(self, runs=runs, bad_pastes=bad_pastes)

    def _no_reply(self, paste: Response) -> NoReply | None:
        item = self.items[paste.item_key].as_asked(paste.variant)
        return no_reply(paste.text, "", item.prompt, item.question)

    def text_of(self, run: Response | Gap) -> str | None:
        """Give the text that a new paste would take the place of."""
        if isinstance(run, Response):
            return run.text
        bad = self.bad_pastes.get(run.run_key)
        return bad.text if bad and self.may_mend(bad) else None

    def may_mend(self, run: Response | Gap) -> bool:
        """Replies in the testers' other files are theirs, and are mended in Excel."""
        return run.status != "excluded" if isinstance(run, Gap) else bool(run.origin and run.origin.file == self.file)

    def doubts(self, run: Response | Gap) -> list[Notice]:
        """Say what looks wrong with a reply, as `assure check` will."""
        if isinstance(run, Gap):
            fault = self._no_reply(self.bad_pastes[run.run_key]) if self.text_of(run) else None
            return [Notice(kind=fault.kind, message=f"{fault.reason} The run counts as missing.")] if fault else []
        others = [each for each in self.runs.values() if isinstance(each, Response) and each.text == run.text]
        others = [each for each in others if each.item_key != run.item_key][:1]
        # A place of its own tells its notices from those of the reply that it repeats.
        own = run.model_copy(update={"origin": Origin(file="")})
        return [each for each in find_bad_pastes([*others, own], list(self.items.values())) if not each.place]


def paste_sheet(plan: Plan, plan_path: Path) -> SheetWriter:
    """Choose the sheet as a live capture does. In a folder, pastes have a file of their own."""
    sheet = backlog.captures_sheet(plan, plan_path)
    named = resolve_path(plan_path.parent, plan.captures[-1].file)
    return sheet if sheet.path == named else replace(sheet, path=named / PASTED)


def require_room(board: Board) -> None:
    """Refuse a sheet that would lose something by a paste, or not give it back."""
    items, run = list(board.items.values()), next(iter(board.runs.values()))
    try:
        board.sheet.require_writable()
        backlog.require_room(board.sheet, board.plan, board.plan_path, items, run)
    except InputError as error:
        raise NoRoomError(replace(error.problems[0], fix="Keep the pastes in a new file.")) from None


def add_paste_sheet(plan_path: Path) -> None:
    change_plan(plan_path, lambda plan: plan.update(captures=[*entries_of(plan.get("captures")), PASTED]))


def save_paste(board: Board, paste: Paste, tester: str) -> None:
    """`board` has the waiting pastes. `write_waiting` then brings the sheet up to date."""
    if board.problems:
        raise InputError(board.problems)
    path, run = board.sheet.path, board.runs.get(paste.run_key)
    name = f"Run {paste.run} of {paste.question_id} on {paste.document}"
    if run is None or board.text_of(run) != paste.replaces or not board.may_mend(run):
        raise ConflictError(path, name)
    _check(paste, path, name)
    entry: RowValues = {
        **paste.run_key._asdict(),
        "response": None if paste.status else paste.text,
        "status": paste.status,
        "tester": tester,
        "captured_at": datetime.now(UTC).isoformat(timespec="milliseconds"),
    }
    if paste.status or (isinstance(run, Gap) and run.status != "missing" and not paste.replaces):
        entry[NOTE] = (paste.text.strip() or "The tester got no reply.") if paste.status else None
    if paste.contexts.strip():
        entry[CONTEXTS] = paste.contexts
    with sheet_lock(board.sheet):
        append_to_journal(path, [entry | ({REPLACES: paste.replaces} if paste.replaces else {})])


def write_waiting(plan: Plan, plan_path: Path) -> None:
    if plan.captures and journal_of((sheet := paste_sheet(plan, plan_path)).path).exists():
        with sheet_lock(sheet):
            flush_journal(sheet)


def _check(paste: Paste, path: Path, name: str) -> None:
    if is_blank(paste.text) and not paste.status:
        raise InputError(Problem(path, name, "The reply is empty.", "Paste it, or say that the system gave none."))
    limits.refuse_over(limits.REPLY_CHARACTERS, len(paste.text), "characters in a reply", path, name)
    try:
        contexts_in_cell(paste.contexts)
    except ValueError as error:
        raise InputError(Problem(path, name, str(error), "Paste the retrieved chunks again, whole.")) from None
