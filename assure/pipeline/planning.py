"""Changing a plan on someone's behalf. Nothing is written that would break it, or undo another's change."""

from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from assure.core.errors import ConflictError, InputError, PlanChange, Problem
from assure.core.files import read_text, refuse_to_replace, shipped, write_atomically
from assure.plan.editing import Written, apply_change, edited_plan
from assure.plan.loading import load_plan
from assure.plan.schema import Plan

Changes = Mapping[str, tuple[Any, Any]]
"""By key of the plan: its value as the writer last saw it, and the new one. `None` is no value."""


def write_starter_plan(path: Path) -> None:
    write_atomically(path, (shipped("templates") / "starter" / "plan.yaml").read_bytes())


def start_plan(path: Path, with_documents: bool) -> None:
    """Write the starter plan, with a folder for the captures so that adding a file to it amends no lock."""

    def fit(plan: Written) -> None:
        plan["captures"] = "captures"
        if not with_documents:
            del plan["documents"]

    refuse_to_replace([path], "Open the audit again.")
    write_starter_plan(path)
    change_plan(path, fit)


def change_plan(path: Path, change: Callable[[Written], None]) -> None:
    _save(path, edited_plan(path, change))


def save_sections(path: Path, changes: Changes) -> None:
    change_plan(path, lambda plan: _apply(path, plan, changes))


def try_sections(path: Path, changes: Changes) -> Plan:
    """Give the plan as it would be. Nothing is saved."""
    return _load(edited_plan(path, lambda plan: _apply(path, plan, changes)), path)


def save_text(path: Path, before: str, after: str) -> None:
    if read_text(path).content.splitlines() != before.splitlines():
        raise ConflictError(path, "The plan")
    _save(path, after)


def settle(path: Path, change: PlanChange) -> None:
    change_plan(path, lambda plan: apply_change(plan, change))


def _apply(path: Path, plan: Written, changes: Changes) -> None:
    for name, (before, after) in changes.items():
        if plan.get(name) != before:
            raise ConflictError(path, f"`{name}`")
        if after is None:
            plan.pop(name, None)
        else:
            plan[name] = after


def _save(path: Path, text: str) -> None:
    """A plan that is at fault already may be mended a part at a time."""
    if problems := _problems(text, path):
        known = {problem.cause for problem in _problems(read_text(path).content, path)}
        if new := [problem for problem in problems if problem.cause not in known]:
            raise InputError(new)
    write_atomically(path, text)


def _problems(text: str, path: Path) -> list[Problem]:
    try:
        _load(text, path)
    except InputError as error:
        return error.problems
    return []


def _load(text: str, path: Path) -> Plan:
    with TemporaryDirectory() as folder:
        write_atomically(copy := Path(folder, path.name), text)
        try:
            return load_plan(copy)
        except InputError as error:
            raise error.about(copy, path) from None
