"""Names the files that `assure capture` writes where the plan names none, or one that cannot be added to."""

from collections.abc import Sequence
from pathlib import Path

from assure.datasets.files import resolve_path
from assure.datasets.journal import is_begun
from assure.plan.inputs import CaptureFile

CONVERSATIONS = "captured-conversations"
"""Their label, since one workbook may hold both replies and conversations."""


def default_sheet(folder: Path, name: str) -> Path:
    """A workbook, unless a capture has begun in a CSV file of that name."""
    return begun if is_begun(begun := folder / f"{name}.csv") else folder / f"{name}.xlsx"


def beside(workbook: Path, label: str = "captured") -> Path:
    """Where the new rows go if a workbook cannot take them and stay whole."""
    return workbook.with_name(f"{workbook.stem}.{label}.xlsx")


def with_those_beside(captures: Sequence[CaptureFile], home: Path) -> list[CaptureFile]:
    """The plan's entries, each followed by the file beside it if it has one. That file needs no settings."""
    named, entries = {resolve_path(home, entry.file) for entry in captures}, []
    for entry in captures:
        path = resolve_path(home, entry.file)
        entries.append(entry)
        if path.is_file() and beside(path).is_file() and beside(path) not in named:
            named.add(beside(path))
            entries.append(CaptureFile(file=str(beside(resolve_path(Path(), entry.file)))))
    return entries
