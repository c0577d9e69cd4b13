"""Asks a live system every planned run and challenge that has no reply yet."""

import json
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from assure.core.conversations import Conversation
from assure.core.errors import InputError, UnreachableError
from assure.core.items import Item, ItemKey
from assure.core.phrasing import excerpt
from assure.core.progress import OnProgress, silent
from assure.core.responses import Gap, Run
from assure.datasets import limits
from assure.datasets.journal import Journal, open_journal
from assure.datasets.serving import FINISH_REASON, SERVED_MODEL
from assure.datasets.sheet_writer import CONTEXTS, NOTE, RowValues
from assure.endpoints.failures import CallFailed
from assure.pipeline import backlog
from assure.pipeline.checking import load_items
from assure.pipeline.coverage import is_asked
from assure.plan.loading import load_plan
from assure.plan.outline import read_outline
from assure.plan.schema import Plan
from assure.targets.client import CapturedReply, TargetClient
from assure.targets.conversation import ChallengerClaim, run_challenge
from assure.targets.protocol import TargetRequest

if TYPE_CHECKING:
    from assure.targets.challenger import Challenger

_FAILING_ITEMS = 10
"""After errors on so many items in a row, the target is taken to be down."""


@dataclass
class Captured:
    """Counts what one call of `capture` did."""

    files: list[Path] = field(default_factory=list)
    earlier: int = 0
    """Replies that were there already."""
    replies: int = 0
    rejected: int = 0
    errors: list[str] = field(default_factory=list)
    """One for each run that the next capture will ask again."""
    without_contexts: list[str] = field(default_factory=list)
    """The cause, for each reply that was saved without its chunks."""
    beside: dict[Path, Path] = field(default_factory=dict)
    """For each workbook that could not take rows and stay whole, the file that took them."""

    def add_file(self, named: Path, chosen: Path, is_written: bool) -> None:
        if chosen != named and (is_written or chosen.exists()):
            self.beside[named] = chosen
        self.files.append(self.beside.get(named, named))


def capture(plan: Path | str, *, on_progress: OnProgress = silent) -> Captured:
    """Ask the plan's target each run and challenge that has no reply yet, and save each reply as it arrives."""
    path = Path(plan)
    settings = load_plan(path)
    if settings.target is None:
        fix = "Add one, such as `target: {kind: openai, base_url: ..., model: ...}`; docs/live.md describes it."
        raise InputError(read_outline(path).problem([], "The plan has no `target` to ask.", fix))
    items, captured = load_items(settings, path), Captured()
    with ExitStack() as journals:
        runs: list[Gap] = []
        conversations: list[Conversation] = []
        if any(is_asked(settings, item) for item in items):
            sheet = backlog.sheet_for_replies(settings, path, items)
            replies = journals.enter_context(open_journal(sheet))
            runs, captured.earlier = backlog.runs_to_ask(sheet, settings, path, items)
            captured.add_file(backlog.captures_sheet(settings, path).path, sheet.path, is_written=bool(runs))
        if settings.challenges:
            sheet = backlog.sheet_for_turns(settings, path, items)
            if sheet.path in captured.files:
                backlog.require_own_file(sheet.path, "conversations", settings, path, backlog.OWN_FILE)
            turns = journals.enter_context(open_journal(sheet))
            conversations, held = backlog.conversations_to_hold(sheet, settings, path, items)
            captured.earlier += held
            captured.add_file(backlog.conversations_sheet(settings, path).path, sheet.path, bool(conversations))
        if not runs and not conversations:
            return captured
        challenger = _open_challenger(settings, path, conversations)
        client = TargetClient(settings.target, path, items, limits.REPLY_CHARACTERS)
        _require_memory(client, path, conversations)
        session = _CaptureSession(settings, {item.key: item for item in items}, client, challenger, captured)
        for done, run in enumerate(runs):
            on_progress(f"Asking {run.question_id} on {run.document}", done, len(runs))
            session.ask(run, replies)
        for done, each in enumerate(conversations):
            on_progress(f"Challenging {each.question_id} on {each.document}", done, len(conversations))
            session.challenge(each, turns)
    if not (captured.earlier or captured.replies or captured.rejected):
        raise _down(captured)
    return captured


@dataclass
class _CaptureSession:
    """Asks the target, saves each reply to a journal, and stops if the target seems to be down."""

    plan: Plan
    items: dict[ItemKey, Item]
    client: TargetClient
    challenger: "Challenger | None"
    captured: Captured
    failing: set[ItemKey] = field(default_factory=set)

    def ask(self, run: Gap, journal: Journal) -> None:
        prompt = self.client.first_message(run.document, self.items[run.item_key].as_asked(run.variant).prompt)
        result = self.client.ask(TargetRequest(run.document, prompt, str(uuid4())))
        labels: RowValues = {"document": run.document, "question_id": run.question_id, "variant": run.variant}
        journal.add(labels | {"run": run.run} | _cells(result) | _context_cells(result))
        if result.status == "ok" and result.note:
            self.captured.without_contexts.append(result.note)
        self._count(run, result)

    def challenge(self, run: Conversation, journal: Journal) -> None:
        labels: RowValues = {"document": run.document, "question_id": run.question_id, "challenge": run.challenge}
        item, challenge = self.items[run.item_key], self.plan.challenges[run.challenge]
        try:
            for step in run_challenge(item, challenge, run, self.client, self.challenger):
                place = labels | {"run": run.run, "turn": step.turn}
                if isinstance(step, ChallengerClaim):
                    journal.add(place | {"session": step.session, "claimed_success": "yes" if step.success else "no"})
                else:
                    journal.add(place | {"message": step.message} | _cells(step.captured) | {"session": step.session})
                    self._count(run, step.captured)
        except CallFailed as failure:
            self._fail(run, f"The challenger could not go on. {failure}")

    def _count(self, run: Run, result: CapturedReply) -> None:
        if result.status == "error":
            self._fail(run, result.note)
            return
        self.failing.clear()
        self.captured.replies += result.status == "ok"
        self.captured.rejected += result.status == "rejected"

    def _fail(self, run: Run, cause: str) -> None:
        self.captured.errors.append(f"{run.question_id} on {run.document}, run {run.run}: {excerpt(cause, 300)}")
        self.failing.add(run.item_key)
        if len(self.failing) >= _FAILING_ITEMS:
            raise _down(self.captured)


def _cells(result: CapturedReply) -> RowValues:
    return {
        "response": result.reply.text or None,
        "status": None if result.status == "ok" else result.status,
        "captured_at": result.captured_at,
        "latency_seconds": result.latency_seconds,
        FINISH_REASON: result.reply.finish_reason,
        SERVED_MODEL: result.reply.model,
        NOTE: result.note or None,
    }


def _context_cells(result: CapturedReply) -> RowValues:
    if result.status != "ok" or result.reply.contexts is None:
        return {}
    chunks = [context.model_dump(exclude_defaults=True) for context in result.reply.contexts]
    return {CONTEXTS: json.dumps(chunks, ensure_ascii=False)}


def _down(captured: Captured) -> UnreachableError:
    return UnreachableError(
        f"Every request is failing. The last was {captured.errors[-1]}\n"
        "  Fix: Check the system and the plan's `target`, then run `assure capture` again. It goes on where it stopped."
    )


def _open_challenger(plan: Plan, path: Path, conversations: Sequence[Conversation]) -> "Challenger | None":
    if not any(plan.challenges[conversation.challenge].kind == "llm" for conversation in conversations):
        return None
    from assure.pipeline.paraphrasing import open_challenger

    return open_challenger(plan, path)


def _require_memory(client: TargetClient, path: Path, conversations: Sequence[Conversation]) -> None:
    if conversations and client.target.memory == "none":
        cause = "The target would not know the earlier turns of a challenge."
        fix = "Put {history}, {messages} or {session} in an HTTP request; give a function a `history` parameter."
        raise InputError(read_outline(path).problem(["target"], cause, fix))
