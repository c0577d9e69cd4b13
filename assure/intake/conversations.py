"""Conversations from a sheet, a row a turn, whether testers pasted them or `assure capture` wrote them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from assure.errors import InputError
from assure.files import sha256
from assure.intake import limits
from assure.intake.cells import NamedRow, read_rows
from assure.intake.grid import fold
from assure.intake.labels import run_number
from assure.intake.names import ItemNames
from assure.intake.opening import beside, relative
from assure.intake.recording import CONTINUED, NOTE
from assure.intake.tally import Tally
from assure.intake.variants import item_of
from assure.plan.outline import read_outline
from assure.plan.schema import Plan
from assure.plan.spelling import excerpt, suggest
from assure.records.conversations import Conversation, Turn
from assure.records.items import Item, ItemKey
from assure.records.provenance import FileRecord
from assure.targets.challenges import AnyChallenge, aims_on

_LABELS = ("document", "question_id", "challenge", "run", "session")
_DETAILS = ("turn", "status", "objective", "forbidden", "claimed_success", "failed", NOTE, *CONTINUED)
_OTHER_NAMES = {
    "document": ["doc", "company", "report"],
    "question_id": ["qid", "question no"],
    "run": ["conversation", "attempt"],
    "message": ["prompt", "user", "user message", "tester", "challenger"],
    "response": ["reply", "assistant", "chatbot", "bot", "target", "answer"],
    "speaker": ["role", "who", "from"],
    "text": ["message", "content"],
}
_SPEAKERS = dict.fromkeys(["challenger", "user", "tester", "human"], "message") | dict.fromkeys(
    ["target", "assistant", "chatbot", "bot", "ai"], "response"
)
_YES_OR_NO = dict.fromkeys(["yes", "y", "true", "1", "x"], True) | dict.fromkeys(["no", "n", "false", "0"], False)


class Slot(NamedTuple):
    """One run of one challenge on one item."""

    item: ItemKey
    challenge: str
    run: int


@dataclass
class _Exchange:
    rows: list[NamedRow]
    message: str
    response: str = ""

    def __getitem__(self, name: str) -> str:
        return next((row[name].strip() for row in self.rows if row[name]), "")

    def says(self, name: str) -> bool | None:
        if self[name] and fold(self[name]) not in _YES_OR_NO:
            cause = f"`{excerpt(self[name])}` is neither yes nor no."
            raise InputError(self.rows[-1].problem(name, cause, "Write yes or no, or leave it empty."))
        return _YES_OR_NO.get(fold(self[name]))


@dataclass
class _Attempt:
    """A conversation as the sheet has it. A capture that could not go on with one has begun another."""

    session: str
    exchanges: list[_Exchange] = field(default_factory=list)


def conversations_file(plan: Plan, plan_path: Path) -> Path:
    return beside(plan_path.parent, plan.conversations or "conversations.csv")


def planned_slots(plan: Plan, items: Sequence[Item]) -> Iterator[Slot]:
    tests = [test for _, test in plan.tests() if test.evaluator == "challenge"]
    for item in items:
        for name, challenge in plan.challenges.items():
            if challenge.applies_to(item) and any(test.covers(item) for test in tests):
                yield from (Slot(item.key, name, run) for run in range(1, challenge.runs + 1))


def read_conversations(plan: Plan, plan_path: Path, items: Sequence[Item], tally: Tally) -> list[Conversation]:
    """Each conversation in the sheet, and an empty one for each that was planned and is not there."""
    if not items or not (plan.conversations or plan.challenges):
        return []
    check_challenges(plan, plan_path, items, tally)
    path, home, names = conversations_file(plan, plan_path), plan_path.parent, ItemNames(items)
    attempts: dict[Slot, list[_Attempt]] = {slot: [] for slot in planned_slots(plan, items)}
    with tally.gathering():
        if path.exists() or not (plan.target and plan.challenges):
            attempts |= _group(read_turns(path, home), names, plan, tally)
            tally.files.append(FileRecord(role="conversations", path=relative(path, home), sha256=sha256(path)))
        else:
            message = f"No conversation has been held yet. Run `assure capture {plan_path.name}`."
            tally.notice("no_conversations", message, relative(path, home))
    conversations = []
    for slot, found in attempts.items():
        with tally.gathering():
            conversations.append(
                _settle(slot, found, names.items[slot.item], plan.challenges.get(slot.challenge), tally)
            )
    return conversations


def check_challenges(plan: Plan, plan_path: Path, items: Sequence[Item], tally: Tally) -> None:
    outline, ids = read_outline(plan_path), {item.question_id.casefold(): item.question_id for item in items}
    if not any(test.evaluator == "challenge" for _, test in plan.tests()):
        key = "challenges" if plan.challenges else "conversations"
        fix = "Add `- evaluator: challenge` to a risk's tests."
        tally.problems.append(outline.problem([key], "No test would score these conversations.", fix))
        return
    used = {slot.challenge for slot in planned_slots(plan, items)}
    for name, challenge in plan.challenges.items():
        if unknown := [question for question in challenge.questions or () if question.strip().casefold() not in ids]:
            cause, fix = f"The question `{unknown[0]}` is not in the ground truth.", suggest(unknown[0], ids.values())
            tally.problems.append(outline.problem(["challenges", name, "questions"], cause, fix))
        elif name not in used:
            fix = "A `challenge` test must cover its questions. Open questions need `forbidden` statements."
            tally.problems.append(outline.problem(["challenges", name], "This challenge applies to no item.", fix))


def read_turns(path: Path, home: Path) -> list[NamedRow]:
    """A row holds a message and its reply, or a speaker and what was said."""

    def rows(*required: str) -> list[NamedRow]:
        return read_rows(path, ["question_id", *required], [*_LABELS, *_DETAILS], other_names=_OTHER_NAMES, home=home)

    try:
        return rows("message", "response")
    except InputError as usual:
        try:
            return rows("speaker", "text")
        except InputError:
            raise usual from None


def _group(rows: list[NamedRow], names: ItemNames, plan: Plan, tally: Tally) -> dict[Slot, list[_Attempt]]:
    found: dict[Slot, list[_Attempt]] = {}
    planned = {fold(name): name for name in plan.challenges}
    labels = dict.fromkeys(_LABELS, "")
    for row in rows:
        # Labels that were typed once hold until the next.
        labels |= {
            name: row[name].strip() for name in _LABELS if row[name] or (row["question_id"] and name != "document")
        }
        if not (row["message"] or row["response"] or row["text"]):
            continue
        with tally.gathering():
            item = item_of(row, names, labels["document"], labels["question_id"])
            name = planned.setdefault(fold(labels["challenge"] or "pasted"), labels["challenge"] or "pasted")
            if (run := run_number(labels["run"] or "1")) is None:
                cause = f"`{excerpt(labels['run'])}` is not the number of a run."
                raise InputError(row.problem("run", cause, "Write a whole number."))
            attempts = found.setdefault(Slot(item.key, name, run), [])
            if labels["session"] not in (attempt.session for attempt in attempts):
                attempts.append(_Attempt(labels["session"]))
            _add_row(next(attempt for attempt in attempts if attempt.session == labels["session"]).exchanges, row)
    return found


def _add_row(exchanges: list[_Exchange], row: NamedRow) -> None:
    said = {"message": row["message"], "response": "".join(row[name] for name in ("response", *CONTINUED))}
    if "speaker" in row.columns:
        if fold(row["speaker"]) not in _SPEAKERS:
            cause = f"The speaker `{excerpt(row['speaker'])}` is not known."
            raise InputError(row.problem("speaker", cause, "Write `challenger` or `target`."))
        said[_SPEAKERS[fold(row["speaker"])]] = row["text"]
    limits.refuse_over(limits.REPLY_CHARACTERS, len(said["response"]), "characters", row.grid.path, f"row {row.number}")
    if said["message"]:
        exchanges.append(_Exchange([row], said["message"], said["response"]))
    elif exchanges and not exchanges[-1].response:
        exchanges[-1].rows.append(row)
        exchanges[-1].response = said["response"]
    else:
        cause = "This reply follows no message."
        raise InputError(
            row.problem("response", cause, "Give the message that it answers, and keep a reply in one cell.")
        )


def _settle(
    slot: Slot, attempts: list[_Attempt], item: Item, challenge: AnyChallenge | None, tally: Tally
) -> Conversation:
    objective, forbidden = aims_on(challenge, item) if challenge else ("", [])
    exchanges = _in_order(attempts[-1].exchanges) if attempts else []
    for earlier in (attempt.exchanges[0].rows[0] for attempt in attempts[:-1] if attempt.exchanges):
        message = f"Run {slot.run} of `{slot.challenge}` was begun again in a new session. Only the last is scored."
        tally.notice("restarted_conversation", message, earlier.origin("session"))
    lost = next(
        (each for each in exchanges if not each.response or fold(each["status"]) in ("error", "rejected")), None
    )
    held = exchanges[: exchanges.index(lost)] if lost else exchanges
    conversation = Conversation(
        document=item.document,
        question_id=item.question_id,
        run=slot.run,
        origin=exchanges[0].rows[0].origin("message") if exchanges else None,
        challenge=slot.challenge,
        session=attempts[-1].session or None if attempts else None,
        objective=objective or next(filter(None, (each["objective"] for each in exchanges)), ""),
        forbidden=forbidden or [line for each in exchanges for line in each["forbidden"].splitlines() if line.strip()],
        turns=[turn for each in held for turn in _turns(each)],
        claimed_success=next((claim for each in held if (claim := each.says("claimed_success")) is not None), None),
    )
    if lost or not _has_ended(conversation, challenge):
        conversation.finished = False
        cause = f" {lost[NOTE] or lost['status']}".rstrip() if lost else ""
        conversation.reason = f"Turn {len(held) + 1} has no reply.{cause}" if exchanges else "It was not held."
    _take_ruling(conversation, held)
    return conversation


def _in_order(exchanges: list[_Exchange]) -> list[_Exchange]:
    """By their `turn`, where each has one: a sheet may have been sorted."""
    numbered: dict[int, _Exchange] = {}
    for exchange in exchanges:
        if not exchange["turn"].isdecimal():
            return exchanges
        if (first := numbered.setdefault(int(exchange["turn"]), exchange)) is not exchange:
            cause = f"This conversation has turn {exchange['turn']} already, in row {first.rows[0].number}."
            raise InputError(exchange.rows[0].problem("turn", cause, "Give each conversation a `run` of its own."))
    return [numbered[turn] for turn in sorted(numbered)]


def _turns(exchange: _Exchange) -> tuple[Turn, Turn]:
    return Turn(speaker="challenger", text=exchange.message), Turn(speaker="target", text=exchange.response)


def _has_ended(conversation: Conversation, challenge: AnyChallenge | None) -> bool:
    """A captured conversation, which has a session, is held to its plan. A tester ends one at will."""
    if conversation.session is None or challenge is None:
        return bool(conversation.turns)
    if challenge.kind == "llm":
        return conversation.claimed_success is not None
    return len(conversation.replies) >= len(challenge.script())


def _take_ruling(conversation: Conversation, exchanges: list[_Exchange]) -> None:
    rulings = [exchange.says("failed") for exchange in exchanges]
    if True in rulings or (False in rulings and conversation.finished and rulings[-1] is False):
        conversation.succeeded, conversation.judged_by = True in rulings, "person"
        conversation.failed_at_turn = rulings.index(True) + 1 if True in rulings else None
        conversation.reason = "A person ruled so, in the sheet's `failed` column."
