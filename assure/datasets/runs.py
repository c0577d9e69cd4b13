"""Matches the entries of the capture sheets with the planned runs. Each run ends as one reply or one gap."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from typing import Literal

from assure.core.contexts import Context
from assure.core.errors import InputError, Problem
from assure.core.folding import fold
from assure.core.items import Item, ItemKey
from assure.core.phrasing import excerpt
from assure.core.provenance import Notice
from assure.core.responses import Gap, Response
from assure.datasets.entries import CaptureEntry
from assure.datasets.exclusions import Exclusions
from assure.datasets.fixes import either, exclusion_fix, plan_fix
from assure.datasets.names import PromptKey
from assure.datasets.pastes import MEANT_AS_A_REPLY, no_reply
from assure.datasets.serving import ServedReply, serving_notices
from assure.plan.inputs import Exclusion

_COPIED = (
    "document", "question_id", "variant", "run", "origin", "text", "tester", "captured_at", "latency_seconds",
    "finish_reason", "model",
)  # fmt: skip
_FINE = {
    "", "-", "ok", "okay", "success", "done", "complete", "completed", "captured", "answered", "pass", "passed", "200",
    "n", "no", "none", "false", MEANT_AS_A_REPLY,
}  # fmt: skip


@dataclass
class RunMatcher:
    exclude: Sequence[Exclusion]
    with_contexts: Collection[ItemKey] = ()
    """The items whose replies' contexts some test reads."""
    contexts: dict[str, Context] = field(default_factory=dict)
    responses: list[Response] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    bad_pastes: list[Response] = field(default_factory=list)
    """The prompts and system errors that stand in place of replies. Each has its gap."""
    notices: list[Notice] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.exclusions = Exclusions(self.exclude)

    def match(
        self, entries: list[CaptureEntry], items: Sequence[Item], expected: Iterable[Item], runs: int | None
    ) -> None:
        """Fill `responses` and `gaps`. An item in `expected` gets a gap for each planned run that has no entry."""
        by_prompt: dict[PromptKey, list[CaptureEntry]] = {
            PromptKey(item.key, variant): [] for item in expected for variant in (None, *item.variants)
        }
        for entry in _without_others_rows(entries):
            prompt = PromptKey(entry.item_key, entry.variant)
            if entry.identified:
                by_prompt.setdefault(prompt, []).append(entry)
            elif reason := self._exclusion(prompt, entry.run, entry):
                self._left_out(entry, reason)
            elif entry.problem:
                self.problems.append(entry.problem)
        for found in by_prompt.values():
            _number(found)
        order = {item.key: index for index, item in enumerate(items)}
        for prompt in sorted(by_prompt, key=lambda prompt: (order[prompt.key], prompt.variant or "")):
            # An empty cell for a run past the planned ones is only spare room in the sheet.
            kept = [entry for entry in by_prompt[prompt] if not (entry.is_empty and runs and (entry.run or 0) > runs)]
            self._match_prompt(prompt, items[order[prompt.key]].as_asked(prompt.variant), kept, runs)
        self.notices += serving_notices([ServedReply(r.origin, r.finish_reason, r.model) for r in self.responses])

    def _match_prompt(self, prompt: PromptKey, item: Item, entries: list[CaptureEntry], runs: int | None) -> None:
        by_run: defaultdict[int, list[CaptureEntry]] = defaultdict(list)
        for entry in entries:
            by_run[entry.run or 0].append(entry)
        lacking = max((runs or 1) - len(by_run), 0)
        by_run.update({run: [] for run in islice((run for run in count(1) if run not in by_run), lacking)})
        if runs and len(by_run) > runs:
            document, question = prompt.key
            message = f"{question} on {document} has {len(by_run)} runs, and the plan has {runs}. All are scored."
            self._notice("extra_runs", message, entries[-1])
        last_run, wordings = max(by_run), (item.prompt, item.question)
        for run in sorted(by_run):
            self._match_run(prompt, run, by_run[run], last_run, wordings)

    def _match_run(
        self, prompt: PromptKey, run: int, entries: list[CaptureEntry], last_run: int, wordings: tuple[str, str]
    ) -> None:
        def gap(
            status: Literal["missing", "error", "rejected", "excluded"], reason: str, entry: CaptureEntry | None
        ) -> None:
            where = {"variant": prompt.variant, "run": run, "origin": entry and entry.origin}
            self.gaps.append(Gap(**prompt.key._asdict() | where, status=status, reason=reason))

        reasons = {entry: self._exclusion(prompt, run, entry) for entry in entries}
        kept = [entry for entry in entries if not reasons[entry]]
        excluded = [entry for entry in entries if reasons[entry]]
        self.problems += [entry.problem for entry in kept if entry.problem]
        pasted = {
            entry: no_reply(entry.text, entry.status, *wordings, entry.prompt)
            for entry in kept
            if entry.text and not entry.failure
        }
        replies = [entry for entry, fault in pasted.items() if not fault]
        faults = [(entry, fault) for entry, fault in pasted.items() if fault]
        failed = [entry for entry in kept if entry.failure]
        if replies:
            self._keep(replies[0])
            for other in [*replies[1:], *failed, *(entry for entry, _ in faults)]:
                self._compare(replies[0], other, last_run, is_a_reply=other in pasted and not pasted[other])
        elif faults:
            entry, fault = faults[0]
            gap(fault.status, fault.reason, entry)
            self.notices.append(fault.notice(entry.origin))
            self.bad_pastes.append(_response(entry))
        elif failed:
            gap(failed[0].failure or "error", excerpt(failed[0].note or failed[0].text, 300), failed[0])
        elif excluded:
            gap("excluded", reasons[excluded[0]], excluded.pop(0))
        elif kept:
            status = f" Its status is `{excerpt(kept[0].status)}`." if kept[0].status else ""
            gap("missing", f"The cell is empty.{status}", kept[0])
        elif reason := self._exclusion(prompt, run, None):
            gap("excluded", reason, None)
        else:
            gap("missing", "No reply was captured.", None)
        for entry in excluded:
            self._left_out(entry, reasons[entry])

    def _keep(self, entry: CaptureEntry) -> None:
        self.responses.append(_response(entry))
        if entry.item_key in self.with_contexts:
            self.responses[-1].context_ids = self._store_contexts(entry)
        if fold(entry.status) not in _FINE:
            message = (
                f"The reply is scored, though its row has the status `{excerpt(entry.status)}`. "
                "Only its own status of `error` or `rejected`, or the plan's `exclude`, leaves a reply out."
            )
            self._notice("unknown_status", message, entry)

    def _store_contexts(self, entry: CaptureEntry) -> list[str] | None:
        try:
            contexts = entry.read_contexts()
        except InputError as error:
            self.problems += [problem for problem in error.problems if problem not in self.problems[-1:]]
            return None
        if contexts is None:
            return None
        ids = [context.id for context in contexts]
        self.contexts.update(zip(ids, contexts, strict=True))
        return ids

    def _compare(self, first: CaptureEntry, other: CaptureEntry, last_run: int, is_a_reply: bool) -> None:
        run, grid = f"run {first.run} of {first.question_id} on {first.document}", other.grid
        if other.text == first.text or not is_a_reply:
            self._notice("repeated_run", f"This is {run} again. Only the reply in {first.origin} is scored.", other)
            return
        fix = exclusion_fix("Correct the labels, or leave one out:", grid, other.row, other.column)
        if grid is not first.grid:
            advice, start = "If each tester counted runs from 1, say where these go on:", last_run + 1
            choices, by_sheet = {f"These runs go on from {start}": {"first_run": start}}, grid.file == first.grid.file
            fix = either(fix, plan_fix(advice, "captures", grid, f"first_run: {start}", choices, by_sheet))
        cause = f"There are two different replies for {run}: this one, and {first.origin}."
        self.problems.append(grid.problem(other.row, other.column, cause, fix))

    def _exclusion(self, prompt: PromptKey, run: int | None, entry: CaptureEntry | None) -> str:
        """Return the plan's reason for leaving a run out, or an empty string if it has none."""
        facts = prompt.key._asdict() | {"variant": prompt.variant, "run": run}
        return (
            self.exclusions.reason(facts, entry.grid, entry.row, entry.column)
            if entry
            else self.exclusions.reason(facts)
        )

    def _left_out(self, entry: CaptureEntry, reason: str) -> None:
        if entry.text:
            message = f"The plan excludes this reply, which is none of the planned runs: {reason}"
            self._notice("excluded_reply", message, entry)

    def _notice(self, kind: str, message: str, entry: CaptureEntry) -> None:
        self.notices.append(Notice(kind=kind, message=message, place=str(entry.origin)))


def _response(entry: CaptureEntry) -> Response:
    return Response.model_validate({name: getattr(entry, name) for name in _COPIED})


def _without_others_rows(entries: list[CaptureEntry]) -> list[CaptureEntry]:
    """Drop the empty rows that a tester's copy of the sheet has for another tester's documents."""
    filled: defaultdict[str, set[str]] = defaultdict(set)
    for entry in entries:
        if not entry.is_empty:
            filled[entry.document].add(entry.grid.file)
    return [
        entry
        for entry in entries
        if entry.run is not None or not filled[entry.document] or entry.grid.file in filled[entry.document]
    ]


def _number(entries: list[CaptureEntry]) -> None:
    """Number the runs that have no number, after those that have one, in the order in which they were read."""
    numbered = [entry for entry in entries if entry.run is not None and not entry.is_empty]
    numbers = count(max((entry.run or 0 for entry in numbered), default=0) + 1)
    first_in = {entry.grid.file: entry for entry in reversed(numbered)}
    for entry in entries:
        if entry.run is not None:
            continue
        entry.run = next(numbers)
        if entry.text and (other := first_in.get(entry.grid.file)):
            cause = f"This reply has no run, though {other.origin} is run {other.run} of the same question."
            advice = "Give it a run. If its tab holds no replies, name the tabs that do:"
            entry.fail(None, cause, plan_fix(advice, "captures", entry.grid, "sheet: [TAB, TAB]", {}))
