"""Finding an audit's plan and its runs, whichever folder was opened and wherever the commands put them."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.results.folder import AuditFolder
from assure.signing.state import is_signed

_OWN_NAME = re.compile(r"out(-\d+)?")
_HAS_RISKS = re.compile(rb"^risks\s*:", re.M)


def find_plan(place: Path) -> Path:
    """`place` is a plan, its folder or a run's folder. A plan that is not there yet will be `plan.yaml`."""
    if place.is_file():
        if place.suffix.lower() not in (".yaml", ".yml"):
            raise InputError(Problem(place, None, "This is a file.", "Name the audit's folder, or its plan."))
        return place
    if (place / "plan.yaml").exists():
        return place / "plan.yaml"
    plans = [path for path in sorted(place.glob("*.y*ml")) if path.is_file() and _HAS_RISKS.search(path.read_bytes())]
    if len(plans) > 1:
        cause = f"It holds several plans: {', '.join(plan.name for plan in plans)}."
        raise InputError(Problem(place, None, cause, f"Name one, as in: assure open {plans[0]}"))
    return plans[0] if plans else AuditFolder(place).plan_path or place / "plan.yaml"


def results_near(home: Path) -> list[AuditFolder]:
    """List the folders of results in the audit's own, and beside it."""
    files = [*home.glob("results.json"), *home.glob("*/results.json"), *home.parent.glob("*/results.json")]
    return [AuditFolder(file.parent) for file in dict.fromkeys(files)]


def current_run(plan: Path, named: AuditFolder | None) -> AuditFolder | None:
    """Choose the run that was named, or else the latest in `out`, `out-2` and so on, or else the latest nearby.

    So a trial run into some other folder does not take the place of the one that is being reviewed.
    """
    if named and not is_signed(named):
        return named
    return (
        _latest(plan, [*_own_runs(plan), *filter(None, [named])]) or named or _latest(plan, results_near(plan.parent))
    )


def _own_runs(plan: Path) -> list[AuditFolder]:
    own = [file.parent for file in plan.parent.glob("out*/results.json") if _OWN_NAME.fullmatch(file.parent.name)]
    return [AuditFolder(path) for path in sorted(own, key=lambda path: (len(path.name), path.name))]


def _latest(plan: Path, folders: list[AuditFolder]) -> AuditFolder | None:
    runs = []
    for folder in folders:
        with suppress(ValueError, OSError):  # A neighbouring folder may be another program's, or another user's.
            runs += [folder] if folder.plan_path == plan else []
    return max(reversed(runs), key=lambda folder: folder.last_run, default=None)


def follow_move(plan: Path) -> None:
    """When an audit's folder is moved or copied, its runs still name the old plan, and would take its notes."""
    for folder in _own_runs(plan) if plan.is_file() else ():
        old = folder.remembered_plan()
        if old is None or not old.plan.is_file() or old.plan.parent != plan.parent:
            folder.remember_plan(plan)


def unused_run(home: Path) -> AuditFolder:
    folders = (AuditFolder(home / ("out" if number == 1 else f"out-{number}")) for number in count(1))
    return next(folder for folder in folders if not (folder.results_file.exists() or folder.pdf.exists()))
