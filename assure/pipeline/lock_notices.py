"""Saying that a plan or its answer key is no longer as it was locked."""

from collections.abc import Sequence
from pathlib import Path

from assure.core.phrasing import counted
from assure.core.provenance import Notice
from assure.plan.change_wording import count_loosened

CHANGED_SINCE_LOCK = "changed_since_lock"
_SHOWN = 20


def parted(notices: Sequence[Notice]) -> tuple[list[str], list[Notice]]:
    """Give the lines about the lock, which are shown together, and the other notices."""
    lines = [notice.message for notice in notices if notice.kind == CHANGED_SINCE_LOCK]
    return lines, [notice for notice in notices if notice.kind != CHANGED_SINCE_LOCK]


def lock_notices(changes: Sequence[str], plan_path: Path | None) -> list[Notice]:
    """`changes` are those that no amendment records."""
    if not changes:
        return []
    loosened = count_loosened(changes)
    easier = f", and {loosened:,} make{'s' * (loosened == 1)} the audit easier to pass" * bool(loosened)
    size = counted(len(changes), "change") + easier
    lines = [
        f"The plan or the answer key differs from the lock, with no amendment: {size}.",
        *changes[:_SHOWN],
        *([f"… and {len(changes) - _SHOWN:,} more."] if len(changes) > _SHOWN else []),
        f'Undo what was not meant, and record the rest: assure lock {plan_path or "PLAN"} --reason "why it changed". '
        "Until then the report says that no reason was given.",
    ]
    return [Notice(kind=CHANGED_SINCE_LOCK, message=line) for line in lines]
