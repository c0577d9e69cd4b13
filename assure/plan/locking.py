"""The lock: a record of the plan and the ground truth as they stood, and of each amendment."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, PrivateAttr, ValidationError, field_validator

from assure.core.declarations import PlannedTest
from assure.core.errors import InputError, Problem
from assure.core.files import write_atomically
from assure.core.history import Lock, PlanHistory
from assure.core.items import Item
from assure.core.record import Record
from assure.endpoints.stored_secrets import remove_from_plan
from assure.plan.change_wording import in_words
from assure.plan.differences import KEY, Difference, differences, plan_differences, require_comparable
from assure.plan.engagement import EngagementSections
from assure.plan.loosening import Circumstances, loosened_criteria
from assure.plan.outline import unquoted_value
from assure.plan.schema import Plan

# What decides how a reply is marked. Who wrote or validated an item, and in which row, does not.
MARKING_FIELDS = {
    "type", "question", "options", "answers", "unanswerable", "tolerance", "if_silent", "reasoning", "sub_questions",
    "key_points", "quote", "rewordings",
}  # fmt: skip


class Terms(Record):
    """What a lock fixes, in a form from which later changes can be named."""

    plan_sha256: str
    groundtruth_sha256: str
    plan: dict[str, Any]
    groundtruth: dict[str, Any]
    text_as_typed: bool = False
    """False in a lock of the first release, which took `version: 2.10` for 2.1."""
    _present: Plan | None = PrivateAttr(None)
    """The plan that they were made of, which names the tests and the metrics. A lock does not store it."""

    @classmethod
    def of(cls, plan: Plan, plan_sha256: str, items: Sequence[Item], groundtruth_sha256: str) -> "Terms":
        settings: dict[str, Any] = plan.model_dump(mode="json", exclude_defaults=True) | {"basis": plan.basis}
        for name, risk in settings["risks"].items():
            risk.pop("tests", None)
            risk |= _by_evaluator(plan.risks[name].tests)
        key = {f"{item.document} {item.question_id}": _as_written(item) for item in items}
        terms = cls(
            plan_sha256=plan_sha256,
            groundtruth_sha256=groundtruth_sha256,
            plan=settings,
            groundtruth=key,
            text_as_typed=True,
        )
        terms._present = plan
        return terms

    def changes_since(self, earlier: "Terms", present: "Terms | None" = None) -> list[str]:
        """Say each in a sentence. Where these terms are a lock's, `present` lends the names of today's plan."""
        changes: list[Difference] = []
        if self.plan_sha256 != earlier.plan_sha256:
            before = dict(earlier.plan)
            for name in before.keys() & EngagementSections.model_fields if not earlier.text_as_typed else ():
                before[name] = _retyped(before[name], self.plan.get(name))
            changes += plan_differences(before, self.plan)
        # Other columns or type codes make another key of the same file.
        is_read_anew = any(change.path[1] == "groundtruth" for change in changes)
        if self.groundtruth_sha256 != earlier.groundtruth_sha256 or is_read_anew:
            changes += differences((KEY,), earlier.groundtruth, self.groundtruth)
        else:  # A document that is taken away takes with it the questions that were asked of every document.
            gone = (name for name in earlier.groundtruth if name not in self.groundtruth)
            changes += (Difference((KEY, name), earlier.groundtruth[name], None) for name in gone)
        return in_words(changes, Circumstances.of((present or self)._present, earlier.groundtruth))


class LockEntry(Record):
    date: str
    replies_captured: bool | None
    reason: str | None = None
    terms: Terms

    @field_validator("terms")
    @classmethod
    def _can_be_compared(cls, terms: Terms) -> Terms:
        require_comparable(terms.plan, terms.groundtruth)
        return terms


class LockFile(Record):
    format: Literal[1, 2]
    """Format 2 adds `text_as_typed` to the terms."""
    entries: list[LockEntry] = Field(min_length=1)


def lock_path(plan_path: Path) -> Path:
    return plan_path.with_suffix(".lock.json")


def read_locks(plan_path: Path) -> list[LockEntry]:
    path = lock_path(plan_path)
    if not path.is_file():
        return []
    try:
        entries = LockFile.model_validate_json(path.read_bytes()).entries
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"This is not a lock that this version can read: {first['msg']}."
        fix = "Restore the file from a copy; if a later version wrote it, upgrade. Without it the plan is unlocked."
        raise InputError(Problem(path, ".".join(map(str, first["loc"])) or None, cause, fix)) from None
    for entry in entries:
        remove_from_plan(entry.terms.plan)  # An amendment quotes the value that it replaces.
    return entries


def record_lock(plan_path: Path, terms: Terms, replies_captured: bool | None, reason: str | None) -> Lock | None:
    """Lock the plan, or amend its lock. Returns `None` where nothing has changed since the last one."""
    entries = read_locks(plan_path)
    reason = (reason or "").strip() or None
    if entries:
        changes = terms.changes_since(entries[-1].terms)
        if not changes:
            return None
        if reason is None:
            cause = "\n    ".join([f"It was locked on {entries[-1].date[:10]}, and has changed since:", *changes[:20]])
            fix = 'Record the amendment with `--reason "why it changed"`, or undo the change.'
            raise InputError(Problem(plan_path, None, cause, fix))
    now = datetime.now(UTC).isoformat(timespec="seconds")
    entries.append(LockEntry(date=now, replies_captured=replies_captured, reason=reason, terms=terms))
    write_atomically(lock_path(plan_path), LockFile(format=2, entries=entries).model_dump_json(indent=1))
    return _locks(entries, terms)[-1]


def unamended_changes(plan_path: Path, terms: Terms) -> list[str]:
    """How the terms differ from the last lock, if there is one."""
    return [change for entry in read_locks(plan_path)[-1:] for change in terms.changes_since(entry.terms)]


def read_history(plan_path: Path, terms: Terms, run_at: str) -> PlanHistory:
    """The plan's locks, and how the terms of a run depart from them."""
    entries = read_locks(plan_path)
    if not entries:
        return PlanHistory()
    # A run answers to the lock of its own time, unless a later amendment records exactly what it used.
    at_the_time = max((index for index, entry in enumerate(entries) if entry.date <= run_at), default=0)
    matching = (index for index in range(at_the_time, len(entries)) if not terms.changes_since(entries[index].terms))
    in_force = next(matching, at_the_time)
    changes = terms.changes_since(entries[in_force].terms)
    history = PlanHistory(locks=_locks(entries, terms), in_force=in_force, unexplained_changes=changes)
    since_replies = entries[in_force - len(history.late_amendments) : in_force + 1]
    history.loosened = loosened_criteria([entry.terms.plan for entry in since_replies], terms.plan)
    return history


def _locks(entries: Sequence[LockEntry], present: Terms) -> list[Lock]:
    return [
        Lock(
            date=entry.date,
            plan_sha256=entry.terms.plan_sha256,
            groundtruth_sha256=entry.terms.groundtruth_sha256,
            replies_captured=entry.replies_captured,
            reason=entry.reason,
            changes=entry.terms.changes_since(entries[index - 1].terms, present) if index else [],
        )
        for index, entry in enumerate(entries)
    ]


def _retyped(locked: Any, typed: Any) -> Any:
    """Give back the spelling of each locked value that is only YAML's reading of what is typed now."""
    if isinstance(locked, dict) and isinstance(typed, dict):
        return {key: _retyped(value, typed.get(key)) for key, value in locked.items()}
    return typed if isinstance(typed, str) and locked == str(unquoted_value(typed)) else locked


def _as_written(item: Item) -> dict[str, Any]:
    parts = [part for part in item.sub_questions if not part.split]
    written = item.model_copy(update={"sub_questions": parts, "key_points": item.listed_points})
    return written.model_dump(mode="json", include=MARKING_FIELDS, exclude_defaults=True)


def _by_evaluator(tests: Sequence[PlannedTest]) -> dict[str, Any]:
    """Tests by name, so that putting them in another order is no change."""
    named: dict[str, Any] = {}
    for position, test in enumerate(tests, start=1):
        name, settings = test.evaluator, {"criteria", "types", "questions", "miss_rate"}
        chosen = test.model_dump(include=settings, exclude_none=True)
        chosen |= {option: value for option, value in test.options.items() if value != test.defaults.get(option)}
        named[f"{name} (test {position})" if name in named else name] = {"criteria": {}} | chosen
    return named
