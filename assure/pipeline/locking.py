"""Fixing a plan's criteria and answer key before the replies are seen."""

from collections.abc import Sequence
from pathlib import Path

from assure.core.history import Lock
from assure.core.items import Item
from assure.datasets.captures import read_entries
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import READABLE, resolve_path
from assure.pipeline.checking import load_items, terms_of
from assure.plan.loading import load_plan
from assure.plan.locking import record_lock
from assure.plan.schema import Plan


def lock(plan: Path | str, reason: str | None = None) -> Lock | None:
    """Record the plan and its ground truth as they stand. A later change needs a `reason`.

    Returns `None` where nothing has changed since the last lock.
    """
    path = Path(plan)
    settings = load_plan(path)
    items = load_items(settings, path)
    return record_lock(path, terms_of(settings, path, items), _replies_captured(settings, path.parent, items), reason)


def _replies_captured(plan: Plan, home: Path, items: Sequence[Item]) -> bool | None:
    """A testers' workbook that is still blank holds no replies. One that cannot be read may hold some."""
    begun = [captures for captures in plan.captures if _holds_a_sheet(resolve_path(home, captures.file))]
    diagnostics = Diagnostics()
    entries = read_entries(plan.model_copy(update={"captures": begun}), home, items, diagnostics)
    if any(entry.text for entry in entries) or (plan.conversations and resolve_path(home, plan.conversations).exists()):
        return True
    return None if diagnostics.problems else False


def _holds_a_sheet(path: Path) -> bool:
    return path.is_file() or any(file.suffix.lower() in READABLE for file in path.rglob("*"))
