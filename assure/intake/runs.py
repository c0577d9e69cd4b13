"""From entries to runs: each planned run ends as one reply or one gap."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import PurePosixPath
from typing import Literal

from assure.errors import Problem
from assure.intake.entries import Entry
from assure.intake.grid import fold
from assure.intake.settling import exclusion_lines, plan_lines
from assure.plan.inputs import Exclusion
from assure.plan.spelling import excerpt
from assure.records.items import Item
from assure.records.provenance import Notice
from assure.records.responses import Gap, Response

Asking = tuple[str, str, str | None]
"""A document, a question's id and a variant."""

_NO_REPLY: dict[str, Literal["error", "rejected"]] = {
    **dict.fromkeys(["error", "errored", "err", "system error", "timeout", "timed out", "no response"], "error"),
    **dict.fromkeys(["rejected", "blocked"], "rejected"),
}
_FINE = {"", "ok", "okay", "success", "done", "complete", "completed", "captured", "answered", "pass", "passed", "-"}


@dataclass
class Ledger:
    exclusions: Sequence[Exclusion]
    responses: list[Response] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    used: set[int] = field(default_factory=set)
    """The indexes of the exclusions that matched something."""

    def settle(self, entries: list[Entry], items: Sequence[Item], expected: Iterable[Item], runs: int | None) -> None:
        """`expected` are the items that lack a run if they have no reply at all."""
        askings: dict[Asking, list[Entry]] = {}
        for item in expected:
            askings |= {(*item.key, variant): [] for variant in (None, *item.variants)}
        for entry in entries:
            if entry.identified:
                askings.setdefault((entry.document, entry.question_id, entry.variant), []).append(entry)
            elif reason := self._exclusion(entry.document, entry.question_id, entry.variant, entry.run, entry):
                self._left_out(entry, reason)
            elif entry.problem:
                self.problems.append(entry.problem)
        for found in askings.values():
            self._number(found)
        # An empty column for a run that nobody made was not planned, unless the plan says so.
        last = runs or max((entry.run or 0 for entry in entries if entry.text or entry.status), default=1)
        order = {item.key: index for index, item in enumerate(items)}
        for asking in sorted(askings, key=lambda asking: (order[asking[:2]], asking[2] or "")):  # type: ignore[index]
            kept = [entry for entry in askings[asking] if entry.text or entry.status or (entry.run or 0) <= last]
            self._settle_asking(asking, kept, runs)

    def _number(self, entries: list[Entry]) -> None:
        """Runs without a number follow those with one, in the order in which they were read."""
        numbered = {entry.grid.file: entry for entry in entries if entry.run is not None and entry.text}
        numbers = count(max((entry.run or 0 for entry in numbered.values()), default=0) + 1)
        answered = {entry.grid.file for entry in entries if entry.text}
        for entry in list(entries):
            if entry.run is not None:
                continue
            if not (entry.text or entry.status) and answered - {entry.grid.file} and entry.grid.file not in answered:
                entries.remove(entry)  # Another tester's row, left empty in this copy of the sheet.
                continue
            entry.run = next(numbers)
            if entry.text and (other := numbered.get(entry.grid.file)):
                cause = f"This reply has no run, though {other.origin} is run {other.run} of the same question."
                lines = plan_lines("captures", entry.grid, "sheet: [TAB, TAB]")
                entry.fail(None, cause, f"Give it a run. If its tab holds no replies, name the tabs that do:{lines}")

    def _settle_asking(self, asking: Asking, entries: list[Entry], runs: int | None) -> None:
        by_run: defaultdict[int, list[Entry]] = defaultdict(list)
        for entry in entries:
            by_run[entry.run or 0].append(entry)
        lacking = max((runs or 1) - len(by_run), 0)
        for run in list(islice((run for run in count(1) if run not in by_run), lacking)):
            by_run[run] = []
        if runs and len(by_run) > runs:
            message = f"{asking[1]} on {asking[0]} has {len(by_run)} runs, and {runs} were planned. All are scored."
            self.notices.append(Notice(kind="extra_runs", message=message, place=str(entries[-1].origin)))
        for run in sorted(by_run):
            self._settle_run(asking, run, by_run[run])

    def _settle_run(self, asking: Asking, run: int, entries: list[Entry]) -> None:
        reasons = [(entry, self._exclusion(*asking, run, entry)) for entry in entries]
        kept = [entry for entry, reason in reasons if not reason]
        excluded = [(entry, reason) for entry, reason in reasons if reason]
        self.problems += [entry.problem for entry in kept if entry.problem]
        replies = [entry for entry in kept if entry.text and fold(entry.status) not in _NO_REPLY]
        failed = [entry for entry in kept if fold(entry.status) in _NO_REPLY]
        identity = {"document": asking[0], "question_id": asking[1], "variant": asking[2], "run": run}
        if replies:
            self._compare(replies[0], [*replies[1:], *failed])
            self._reply(replies[0])
        elif failed:
            status, reason = _NO_REPLY[fold(failed[0].status)], excerpt(failed[0].text, 300)
            self.gaps.append(Gap(**identity, origin=failed[0].origin, status=status, reason=reason))
        elif excluded:
            entry, reason = excluded.pop(0)
            self.gaps.append(Gap(**identity, origin=entry.origin, status="excluded", reason=reason))
        elif kept:
            reason = "The cell is empty." + (f" Its status is `{excerpt(kept[0].status)}`." if kept[0].status else "")
            self.gaps.append(Gap(**identity, origin=kept[0].origin, status="missing", reason=reason))
        elif reason := self._exclusion(*asking, run, None):
            self.gaps.append(Gap(**identity, status="excluded", reason=reason))
        else:
            self.gaps.append(Gap(**identity, status="missing", reason="No reply was captured."))
        for entry, reason in excluded:
            self._left_out(entry, reason)

    def _reply(self, entry: Entry) -> None:
        self.responses.append(Response.model_validate({name: getattr(entry, name) for name in _COPIED}))
        if fold(entry.status) not in _FINE:
            message = (
                f"The reply is scored, though its status is `{excerpt(entry.status)}`. "
                "Only `error`, `rejected` or the plan's `exclude` leave a reply out."
            )
            self.notices.append(Notice(kind="unknown_status", message=message, place=str(entry.origin)))

    def _compare(self, first: Entry, others: list[Entry]) -> None:
        run = f"run {first.run} of {first.question_id} on {first.document}"
        for other in others:
            if other.text == first.text or fold(other.status) in _NO_REPLY:
                message = f"This is {run} again. Only the reply in {first.origin} is scored."
                self.notices.append(Notice(kind="repeated_run", message=message, place=str(other.origin)))
                continue
            grid = other.grid
            fix = "Correct the labels, or leave one out:" + exclusion_lines(grid, other.row, other.column)
            if grid is not first.grid:
                lines = plan_lines("captures", grid, "first_run: NUMBER")
                fix += f"\n  If each tester counted runs from 1, say where these go on:{lines}"
            cause = f"There are two different replies for {run}: this one, and {first.origin}."
            self.problems.append(grid.problem(other.row, other.column, cause, fix))

    def _exclusion(
        self, document: str, question: str, variant: str | None, run: int | None, entry: Entry | None
    ) -> str:
        """The plan's reason for leaving a run out, or "" if it has none."""
        facts = {"document": document, "question_id": question, "variant": variant, "run": run}
        if entry:
            facts |= {"sheet": entry.grid.sheet, "row": entry.row, "cell": entry.origin.cell}
        reasons = []
        for index, exclusion in enumerate(self.exclusions):
            wanted = exclusion.model_dump(exclude_none=True, exclude={"reason", "file"})
            in_file = not exclusion.file or (entry and _is_file(entry.grid.file, exclusion.file))
            if in_file and all(fold(str(facts.get(key))) == fold(str(value)) for key, value in wanted.items()):
                self.used.add(index)
                reasons.append(exclusion.reason)
        return reasons[0] if reasons else ""

    def _left_out(self, entry: Entry, reason: str) -> None:
        if entry.text:
            message = f"The plan excludes this reply, which is not one of the planned runs: {reason}"
            self.notices.append(Notice(kind="excluded_reply", message=message, place=str(entry.origin)))


_COPIED = ("document", "question_id", "variant", "run", "origin", "text", "tester", "captured_at", "latency_seconds")


def _is_file(file: str, named: str) -> bool:
    parts = PurePosixPath(fold(named).replace("\\", "/")).parts
    return PurePosixPath(fold(file)).parts[-len(parts) :] == parts
