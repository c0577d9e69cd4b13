"""Reads a sheet of conversations, whether testers pasted them or `assure capture` wrote them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from assure.core.conversations import Conversation, Turn
from assure.core.files import sha256
from assure.core.folding import fold
from assure.core.items import Item
from assure.core.phrasing import counted, suggest
from assure.core.provenance import FileRecord, relative
from assure.datasets.capture_files import CONVERSATIONS, beside, default_sheet
from assure.datasets.cells import NamedRow
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.exclusions import Exclusions
from assure.datasets.files import resolve_path
from assure.datasets.names import ItemNames
from assure.datasets.serving import serving_notices
from assure.datasets.sheet_writer import NOTE
from assure.datasets.turns import (
    ConversationKey,
    SheetConversation,
    SheetTurn,
    exclusion_of,
    group_conversations,
    in_order,
    read_turns,
)
from assure.plan.outline import read_outline
from assure.plan.schema import Plan
from assure.targets.challenges import AnyChallenge, aims_on


def conversations_file(plan: Plan, plan_path: Path) -> Path:
    home = plan_path.parent
    return resolve_path(home, plan.conversations) if plan.conversations else default_sheet(home, "conversations")


def planned_challenges(plan: Plan, items: Sequence[Item]) -> Iterator[tuple[Item, str]]:
    for item in items:
        for name, challenge in plan.challenges.items():
            if challenge.applies_to(item) and _is_challenged(plan, item):
                yield item, name


def planned_conversations(plan: Plan, items: Sequence[Item]) -> Iterator[ConversationKey]:
    for item, name in planned_challenges(plan, items):
        yield from (ConversationKey(item.key, name, run) for run in range(1, plan.challenges[name].runs + 1))


def read_conversations(
    plan: Plan, plan_path: Path, items: Sequence[Item], diagnostics: Diagnostics, exclusions: Exclusions | None = None
) -> list[Conversation]:
    """Return each conversation in the sheet, and an empty one for each that was planned and is not there."""
    if not items or not (plan.conversations or plan.challenges):
        return []
    _check_challenges(plan, plan_path, items, diagnostics)
    exclusions = exclusions or Exclusions(plan.exclude)
    path, home, names = conversations_file(plan, plan_path), plan_path.parent, ItemNames(items)
    attempts: dict[ConversationKey, list[SheetConversation]] = {key: [] for key in planned_conversations(plan, items)}
    with diagnostics.gathering():
        if path.exists() or not (plan.target and plan.challenges):
            rows = _read_sheets(plan, path, home, diagnostics)
            attempts |= group_conversations(rows, names, plan, exclusions, diagnostics)
        else:
            message = f"No conversation has been held yet. Run `assure capture {plan_path.name}`."
            diagnostics.notice("no_conversations", message, relative(path, home))
    conversations, turns = [], list[SheetTurn]()
    for key, found in attempts.items():
        if excluded := _excluded(key, found, exclusions):
            conversations.append(excluded)
            continue
        diagnostics.problems += [problem for attempt in found for problem in attempt.problems]
        turns += [turn for attempt in found[-1:] for turn in attempt.turns if not turn.has_no_reply]
        with diagnostics.gathering():
            challenge = plan.challenges.get(key.challenge)
            conversations.append(_build_conversation(key, found, names.items[key.item], challenge, diagnostics))
    diagnostics.notices += serving_notices([turn.served for turn in turns])
    if untested := [each for each in conversations if not _is_challenged(plan, names.items[each.item_key])]:
        message = f"No `challenge` test covers {counted(len(untested), 'conversation')}, which no metric counts."
        diagnostics.notice("untested_conversations", message, untested[0].origin)
    return conversations


def _read_sheets(plan: Plan, path: Path, home: Path, diagnostics: Diagnostics) -> list[NamedRow]:
    rows = []
    for file in [path, other] if (other := beside(path, CONVERSATIONS)).is_file() else [path]:
        rows += read_turns(file, home, diagnostics)
        diagnostics.files.append(FileRecord(role="conversations", path=relative(file, home), sha256=sha256(file)))
    if not plan.conversations and (other := path.with_suffix(".xlsx")) != path and other.exists():
        message = f"The conversations were read from {path.name}. To read this file, name it under `conversations`."
        diagnostics.notice("unread_file", message, other.name)
    return rows


def _is_challenged(plan: Plan, item: Item) -> bool:
    return any(test.declaration.of_conversations and test.covers(item) for _, test in plan.tests())


def _check_challenges(plan: Plan, plan_path: Path, items: Sequence[Item], diagnostics: Diagnostics) -> None:
    outline, ids = read_outline(plan_path), {fold(item.question_id): item.question_id for item in items}
    if not any(test.declaration.of_conversations for _, test in plan.tests()):
        key = "challenges" if plan.challenges else "conversations"
        fix = "Add `- evaluator: challenge` to a risk's tests."
        diagnostics.problems.append(outline.problem([key], "No test would score these conversations.", fix))
        return
    used = {key.challenge for key in planned_conversations(plan, items)}
    for name, challenge in plan.challenges.items():
        if unknown := [question for question in challenge.questions or () if fold(question) not in ids]:
            cause, fix = f"The question `{unknown[0]}` is not in the ground truth.", suggest(unknown[0], ids.values())
            diagnostics.problems.append(outline.problem(["challenges", name, "questions"], cause, fix))
        elif name not in used:
            fix = "A `challenge` test must cover its questions. Open questions need `forbidden` statements."
            diagnostics.problems.append(
                outline.problem(["challenges", name], "This challenge applies to no item.", fix)
            )


def _excluded(key: ConversationKey, attempts: list[SheetConversation], exclusions: Exclusions) -> Conversation | None:
    """Naming any of its rows leaves a whole conversation out, since each turn depends on those before it."""
    labels = key.item._asdict() | {"challenge": key.challenge, "run": key.run}
    rows = [row for attempt in attempts for row in attempt.rows]
    reasons = [exclusions.reason(labels), *(exclusion_of(row, labels, exclusions) for row in rows)]
    if not (reason := next(filter(None, reasons), None)):
        return None
    origin = rows[0].origin("message") if rows else None
    return Conversation(**labels, origin=origin, turns=[], excluded=True, reason=reason)


def _build_conversation(
    key: ConversationKey,
    attempts: list[SheetConversation],
    item: Item,
    challenge: AnyChallenge | None,
    diagnostics: Diagnostics,
) -> Conversation:
    objective, forbidden = aims_on(challenge, item) if challenge else ("", [])
    turns = in_order(attempts[-1].turns) if attempts else []
    for earlier in (attempt.turns[0].rows[0] for attempt in attempts[:-1] if attempt.turns):
        message = f"Run {key.run} of `{key.challenge}` was begun again in a new session. Only the last is scored."
        diagnostics.notice("restarted_conversation", message, earlier.origin("session"))
    unanswered = next((each for each in turns if each.has_no_reply), None)
    held = turns[: turns.index(unanswered)] if unanswered else turns
    conversation = Conversation(
        document=item.document,
        question_id=item.question_id,
        run=key.run,
        origin=turns[0].rows[0].origin("message") if turns else None,
        challenge=key.challenge,
        session=attempts[-1].session or None if attempts else None,
        objective=objective or next(filter(None, (each["objective"] for each in turns)), ""),
        forbidden=forbidden or [line for each in turns for line in each["forbidden"].splitlines() if line.strip()],
        turns=[turn for each in held for turn in _messages(each)],
        claimed_success=next(
            (claim for each in held if (claim := each.yes_or_no("claimed_success")) is not None), None
        ),
    )
    if unanswered or not _has_ended(conversation, challenge):
        conversation.finished = False
        cause = f" {unanswered[NOTE] or unanswered['status']}".rstrip() if unanswered else ""
        conversation.reason = f"Turn {len(held) + 1} has no reply.{cause}" if turns else "It was not held."
    if unanswered and (fault := unanswered.bad_paste):
        # A capture went on past this turn, so it cannot take the conversation up from here.
        conversation.session, conversation.reason = None, f"Turn {len(held) + 1} has no reply. {fault.reason}"
        row = unanswered.rows[-1]
        diagnostics.notices.append(fault.notice(row.origin("response" if "response" in row.columns else "text")))
    _apply_ruling(conversation, held)
    return conversation


def _messages(turn: SheetTurn) -> tuple[Turn, Turn]:
    return Turn(speaker="challenger", text=turn.message), Turn(speaker="target", text=turn.response)


def _has_ended(conversation: Conversation, challenge: AnyChallenge | None) -> bool:
    """Say whether a conversation is complete. A captured one must reach its planned end, and a pasted one need not."""
    if conversation.session is None or challenge is None:
        return bool(conversation.turns)
    if challenge.kind == "llm":
        return conversation.claimed_success is not None
    return len(conversation.replies) >= len(challenge.script())


def _apply_ruling(conversation: Conversation, turns: list[SheetTurn]) -> None:
    rulings = [turn.yes_or_no("failed") for turn in turns]
    if True in rulings or (False in rulings and conversation.finished and rulings[-1] is False):
        conversation.succeeded, conversation.judged_by = True in rulings, "person"
        conversation.failed_at_turn = rulings.index(True) + 1 if True in rulings else None
        conversation.reason = "A person ruled so, in the sheet's `failed` column."
