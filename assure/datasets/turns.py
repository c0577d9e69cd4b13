"""Groups the rows of a sheet of conversations into turns and conversations."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from assure.core.errors import InputError, Problem
from assure.core.folding import fold
from assure.core.items import ItemKey
from assure.core.phrasing import excerpt
from assure.datasets import limits
from assure.datasets.cells import NamedRow, read_rows
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.entries import NO_REPLY
from assure.datasets.exclusions import Exclusions, Facts
from assure.datasets.labels import run_number
from assure.datasets.names import ItemNames
from assure.datasets.pastes import NoReply, no_reply
from assure.datasets.serving import FINISH_REASON, SERVED_MODEL, ServedReply
from assure.datasets.sheet_writer import CONTINUED, NOTE
from assure.datasets.variants import item_of
from assure.plan.schema import Plan

_LABELS = ("document", "question_id", "challenge", "run", "session")
_DETAILS = ("turn", "status", "objective", "forbidden", "claimed_success", "failed", FINISH_REASON, SERVED_MODEL, NOTE)
_OTHER_NAMES = {
    "document": ["doc", "company", "report"],
    "question_id": ["qid", "question no"],
    "run": ["conversation", "attempt"],
    "message": ["prompt", "user", "user message", "challenger"],
    "response": ["reply", "assistant", "chatbot", "bot", "target"],
    "speaker": ["role", "who", "from"],
    "text": ["message", "content"],
}
_SPEAKERS = dict.fromkeys(["challenger", "user", "tester", "human"], "message") | dict.fromkeys(
    ["target", "assistant", "chatbot", "bot", "ai"], "response"
)
_YES_OR_NO = dict.fromkeys(["yes", "y", "true", "1", "x"], True) | dict.fromkeys(["no", "n", "false", "0"], False)


class ConversationKey(NamedTuple):
    """Identifies one run of one challenge on one item."""

    item: ItemKey
    challenge: str
    run: int


@dataclass
class SheetTurn:
    """A message and its reply, from one row or two. `turn["name"]` is the text in that column."""

    rows: list[NamedRow]
    message: str
    response: str = ""

    def __getitem__(self, name: str) -> str:
        return next((row[name].strip() for row in self.rows if row[name]), "")

    @property
    def has_no_reply(self) -> bool:
        return not self.response or fold(self["status"]) in NO_REPLY or bool(self.bad_paste)

    @property
    def bad_paste(self) -> NoReply | None:
        if fold(self["status"]) in NO_REPLY:
            return None
        found = no_reply(self.response, self["status"], self.message)
        # "Thank you" may well be answered in the same words.
        return None if found and found.kind == "prompt_as_reply" and len(self.message.split()) < 4 else found

    @property
    def served(self) -> ServedReply:
        return ServedReply(self.rows[-1].origin("response"), self[FINISH_REASON], self[SERVED_MODEL])

    def yes_or_no(self, name: str) -> bool | None:
        if self[name] and fold(self[name]) not in _YES_OR_NO:
            cause = f"`{excerpt(self[name])}` is neither yes nor no."
            raise InputError(self.rows[-1].problem(name, cause, "Write yes or no, or leave it empty."))
        return _YES_OR_NO.get(fold(self[name]))


@dataclass
class SheetConversation:
    """A conversation as the sheet has it. A run has several if a capture had to begin it again."""

    session: str
    turns: list[SheetTurn] = field(default_factory=list)
    rows: list[NamedRow] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """Reported unless the plan excludes the conversation."""

    def add(self, row: NamedRow) -> None:
        self.rows.append(row)
        try:
            _add_row(self.turns, row)
        except InputError as error:
            self.problems += error.problems


def read_turns(path: Path, home: Path, diagnostics: Diagnostics | None = None) -> list[NamedRow]:
    """Read the rows. Each holds a message and its reply, or a speaker and what was said."""

    def rows(*required: str) -> list[NamedRow]:
        optional = [*_LABELS, *_DETAILS, *CONTINUED]
        return read_rows(
            path, ["question_id", *required], optional, other_names=_OTHER_NAMES, home=home, diagnostics=diagnostics
        )

    try:
        return rows("message", "response")
    except InputError as usual:
        try:
            return rows("speaker", "text")
        except InputError:
            raise usual from None


def group_conversations(
    rows: list[NamedRow], names: ItemNames, plan: Plan, exclusions: Exclusions, diagnostics: Diagnostics
) -> dict[ConversationKey, list[SheetConversation]]:
    found: dict[ConversationKey, list[SheetConversation]] = {}
    planned = {fold(name): name for name in plan.challenges}
    labels = dict.fromkeys(_LABELS, "")
    for row in rows:
        # Labels that were typed once hold until the next, but never pass from a captured row to a pasted one.
        held = dict.fromkeys(_LABELS, "") if labels["session"] else labels
        labels = {name: row[name].strip() or held[name] for name in _LABELS}
        if not (row["message"] or row["response"] or row["text"]):
            continue
        name = planned.setdefault(fold(labels["challenge"] or "pasted"), labels["challenge"] or "pasted")
        try:
            key = ConversationKey(
                item_of(row, names, labels["document"], labels["question_id"]).key, name, _run(row, labels["run"])
            )
        except InputError as error:
            if reason := exclusion_of(row, labels | {"challenge": name}, exclusions):
                message = f"The plan excludes this row, which is of none of the conversations: {reason}"
                diagnostics.notice("excluded_reply", message, row.origin("message"))
            else:
                diagnostics.problems += error.problems
            continue
        attempts = found.setdefault(key, [])
        if labels["session"] not in (attempt.session for attempt in attempts):
            attempts.append(SheetConversation(labels["session"]))
        next(attempt for attempt in attempts if attempt.session == labels["session"]).add(row)
    return found


def _run(row: NamedRow, typed: str) -> int:
    if (run := run_number(typed or "1")) is None:
        raise InputError(row.problem("run", f"`{excerpt(typed)}` is not the number of a run.", "Write a whole number."))
    return run


def exclusion_of(row: NamedRow, labels: Facts, exclusions: Exclusions) -> str:
    """Return the plan's reason for leaving out a row, which it may name by any of its cells."""
    reasons = [exclusions.reason(labels, row.grid, row.number, column) for column in row.columns.values()]
    return next(filter(None, reasons), "")


def _add_row(turns: list[SheetTurn], row: NamedRow) -> None:
    said = {"message": row["message"], "response": "".join(row[name] for name in ("response", *CONTINUED))}
    if "speaker" in row.columns:
        if fold(row["speaker"]) not in _SPEAKERS:
            cause = f"The speaker `{excerpt(row['speaker'])}` is not known."
            raise InputError(row.problem("speaker", cause, "Write `challenger` or `target`."))
        said[_SPEAKERS[fold(row["speaker"])]] = row["text"]
    limits.refuse_over(limits.REPLY_CHARACTERS, len(said["response"]), "characters", row.grid.path, f"row {row.number}")
    if said["message"]:
        turns.append(SheetTurn([row], said["message"], said["response"]))
    elif turns and not turns[-1].response:
        turns[-1].rows.append(row)
        turns[-1].response = said["response"]
    else:
        fix = "Give the message that it answers, and keep a reply in one cell."
        raise InputError(row.problem("response", "This reply follows no message.", fix))


def in_order(turns: list[SheetTurn]) -> list[SheetTurn]:
    """Sort turns by their `turn` column if each has one, since someone may have sorted the sheet."""
    numbered: dict[int, SheetTurn] = {}
    for turn in turns:
        if not turn["turn"].isdecimal():
            return turns
        if (first := numbered.setdefault(int(turn["turn"]), turn)) is not turn:
            cause = f"This conversation has turn {turn['turn']} already, in row {first.rows[0].number}."
            raise InputError(turn.rows[0].problem("turn", cause, "Give each conversation a `run` of its own."))
    return [numbered[turn] for turn in sorted(numbered)]
