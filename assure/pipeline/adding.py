"""Adding files to an audit, and taking them out. No file is overwritten or deleted."""

import re
import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Literal

from assure.core.errors import InputError, Problem
from assure.core.files import refuse_if_open, replacing, sha256
from assure.core.provenance import relative
from assure.datasets.files import open_grids, resolve_path
from assure.documents.reading import inspect_file
from assure.pipeline.pasting import PASTED
from assure.pipeline.planning import change_plan, save_sections, start_plan
from assure.plan.editing import Written, entries_of, file_of, written_plan
from assure.plan.inputs import SheetFile

Role = Literal["documents", "groundtruth", "captures"]
SET_ASIDE = "set aside"
"""The folder for what was replaced or taken out."""
_WHEN_EMPTY: dict[Role, str | None] = {"documents": None, "groundtruth": "groundtruth.xlsx", "captures": "captures"}
_UNFIT = re.compile(r'^[.\s]|^~\$|[<>:"/\\|?*\x00-\x1f]|[.\s]$|^$|.{200}')


class NameTakenError(InputError):
    """A new file has the name of one that is there."""


def checked_name(name: str) -> str:
    if _UNFIT.search(name):
        raise InputError(Problem(repr(name), None, "This cannot be a file's name here.", "Rename the file."))
    return name


def add_file(plan_path: Path, role: Role, file: Path, replace: bool = False) -> None:
    """Copy a file into the audit, and see that the plan names it. The first file starts the plan."""
    if role == "documents":
        inspect_file(file, file.stem, file.parent)
    else:
        open_grids(file, file.parent, SheetFile(file=file.name))
    if not plan_path.exists():
        start_plan(plan_path, with_documents=role == "documents")
    home, plan = plan_path.parent, written_plan(plan_path)
    named = [resolve_path(home, file_of(entry)) for entry in entries_of(plan.get(role))]
    folders = [path for path in named if path.is_dir() or not (path.suffix or path.exists())]
    same_name = [path for path in named if path.name == file.name]
    target = same_name[0] if same_name else (folders[-1] if folders else _usual_folder(home, role)) / file.name
    others = {resolve_path(home, file_of(entry)) for entry in entries_of(plan.get("captures"))}
    # There is one answer key, so a new one displaces the old whatever their names.
    for old in (path for path in named if role == "groundtruth" and path.is_file() and path != target):
        _make_way(old, home, replace, is_moved=old not in others and old.resolve().is_relative_to(home.resolve()))
    if target.exists() and not (target.is_file() and sha256(target) == sha256(file)):
        _make_way(target, home, replace and target.is_file())
    if not target.exists():
        with replacing(target) as scratch:
            shutil.copyfile(file, scratch)
    if not same_name and not folders:
        change_plan(plan_path, _naming(role, relative(target, home), home))


def _usual_folder(home: Path, role: Role) -> Path:
    return home / role if role == "documents" else home


def _make_way(path: Path, home: Path, replace: bool, is_moved: bool = True) -> None:
    if not replace:
        fix = f"Replace it, which keeps it under “{SET_ASIDE}”, or leave it as it is."
        raise NameTakenError(Problem(path, None, "The audit has another file in this place.", fix))
    if is_moved:
        _set_aside(path, home)


def _naming(role: Role, name: str, home: Path) -> Callable[[Written], None]:
    """An entry for a file that never came, such as the starter plan's, gives way."""

    def change(plan: Written) -> None:
        others = [entry for entry in entries_of(plan.get(role)) if resolve_path(home, file_of(entry)).exists()]
        if isinstance(old := plan.get(role), dict) and old.get("types"):
            plan[role] = {"file": name, "types": old["types"]}  # The codes are the team's, whatever the file's layout.
        elif role == "groundtruth" or not others:
            plan[role] = name.partition("/")[0] if role == "documents" else name
        else:
            # New replies go to the last of the captures, so a sheet that is kept for them stays last.
            at = len(others) - bool(role == "captures" and (plan.get("target") or file_of(others[-1]) == PASTED))
            plan[role] = [*others[:at], name, *others[at:]]

    return change


def take_out(plan_path: Path, role: Role, file: str) -> None:
    """Set a file aside, and drop the plan's entries that it leaves empty. One outside the audit's folder stays put."""
    home, path = plan_path.parent, resolve_path(plan_path.parent, file)
    written = written_plan(plan_path).get(role)
    entries = entries_of(written)
    if path.resolve().is_relative_to(home.resolve()):
        _set_aside(path, home)
    elif file not in map(file_of, entries):
        raise InputError(Problem(path, None, "It is outside the audit's folder.", "Move it away yourself."))
    emptied = [file]
    if role == "documents" and not any(path.parent.iterdir()):
        emptied.append(relative(path.parent, home))
    if (kept := [entry for entry in entries if file_of(entry) not in emptied]) != entries:
        save_sections(plan_path, {role: (written, kept or _WHEN_EMPTY[role])})


def _set_aside(path: Path, home: Path) -> None:
    refuse_if_open(path)
    (folder := home / SET_ASIDE).mkdir(exist_ok=True)
    names = (folder / f"{path.stem}{f' ({number})' * (number > 1)}{path.suffix}" for number in count(1))
    shutil.move(path, next(name for name in names if not name.exists()))
