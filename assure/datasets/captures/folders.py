"""Lists the files that an entry of the plan's `captures` stands for."""

import re
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.core.files import visible_paths
from assure.core.folding import fold_case
from assure.core.provenance import relative
from assure.datasets.capture_files import CONVERSATIONS, beside
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import READABLE, resolve_path
from assure.plan.inputs import CaptureFile, InputSections

_OTHER_SPREADSHEETS = (".xlsb", ".fods", ".numbers")


def capture_paths(plan: InputSections, settings: CaptureFile, home: Path, diagnostics: Diagnostics) -> list[Path]:
    named = resolve_path(home, settings.file)
    if not named.is_dir():
        return [named]
    entered = {resolve_path(home, other.file).resolve() for other in plan.captures}
    spoken_for = entered | {
        resolve_path(home, name).resolve() for name in (plan.groundtruth.file, plan.conversations or "")
    }
    spoken_for |= {beside(path) for path in entered if path.is_file()}
    if plan.conversations:
        spoken_for.add(beside(resolve_path(home, plan.conversations), CONVERSATIONS).resolve())
    files = []
    for path in sorted(visible_paths(named), key=_natural_order):
        if path.is_dir() or path.resolve() in spoken_for:
            continue
        if path.suffix.lower() in (*READABLE, *_OTHER_SPREADSHEETS):
            files.append(path)
        else:
            diagnostics.notice("unread_file", "The file is among the captures, and is no sheet.", relative(path, home))
    # Each of its files may have an entry of its own.
    if not files and not any(path.is_file() and path.is_relative_to(named.resolve()) for path in entered):
        raise InputError(Problem(named, None, "The folder holds no captures.", "Put the testers' sheets in it."))
    return files


def _natural_order(path: Path) -> list[str]:
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", fold_case(path.as_posix()))]
