"""Saves each reply as it arrives, so that a capture can be killed at any moment.

A reply first goes on the end of a journal. The sheet is then replaced whole, and the journal cleared.
"""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from assure.core.errors import InputError, OpenElsewhereError, Problem
from assure.core.files import refuse_if_open, replacing, stamps, write_durably
from assure.datasets.sheet_writer import RowValues, SheetWriter

# Rewriting a sheet takes longer as it grows, so past this many rows it is done each time they grow by a tenth.
_SAVED_SINGLY = 100
_OPENING = b'{"format": 1, "entries"'


def journal_of(sheet: Path) -> Path:
    return sheet.with_name(f".{sheet.name}.journal")


def is_begun(sheet: Path) -> bool:
    """Whether the sheet exists, or rows wait for it."""
    return sheet.exists() or journal_of(sheet).exists()


def append_to_journal(sheet: Path, entries: Sequence[RowValues]) -> None:
    """On the disk when this returns."""
    with journal_of(sheet).open("a", encoding="ascii") as file:
        # The line break comes first, so that it also ends a line that a kill cut short.
        file.write("\n" + json.dumps({"format": 1, "entries": entries}))
        file.flush()
        os.fsync(file.fileno())


def waiting_entries(sheet: Path) -> list[RowValues]:
    """List the rows that are in a sheet's journal, and not yet in the sheet."""
    entries: list[RowValues] = []
    with suppress(FileNotFoundError):
        for line in journal_of(sheet).read_bytes().splitlines():
            with suppress(ValueError):  # Cut short, so that its run is asked again.
                entries += json.loads(line)["entries"]
    return entries


def flush_journal(sheet: SheetWriter) -> None:
    """Move the journal's rows into the sheet. The caller holds the sheet's lock."""
    safe = f"The replies are safe in {journal_of(sheet.path).name}."
    try:
        _write_sheet(sheet)
    except OpenElsewhereError as error:
        problem = error.problems[0]
        raise InputError(replace(problem, cause=f"{problem.cause} {safe}")) from None
    except PermissionError:
        fix = "Close it if Excel has it open, then run `assure capture` again: nothing is asked twice."
        raise InputError(Problem(sheet.path, None, f"It cannot be written. {safe}", fix)) from None


def move_journal(old: SheetWriter, new: SheetWriter) -> None:
    """Have the rows that wait for one sheet go to another."""
    if journal_of(old.path).exists():
        with sheet_lock(old), sheet_lock(new):
            append_to_journal(new.path, waiting_entries(old.path))
            journal_of(old.path).unlink()


def _write_sheet(sheet: SheetWriter) -> None:
    if entries := waiting_entries(sheet.path):
        path, stamp = sheet.path.resolve(), None
        # Someone may save the sheet meanwhile, as on a shared drive.
        while stamp != (stamp := stamps([path])):
            refuse_if_open(path)
            content = sheet.with_entries(entries)
        with replacing(path) as scratch:
            write_durably(scratch, content)
            with suppress(OSError):  # A new sheet has no permissions to keep, and some drives have none.
                shutil.copymode(path, scratch)
    journal_of(sheet.path).unlink(missing_ok=True)


class Journal:
    def __init__(self, sheet: SheetWriter) -> None:
        self.sheet = sheet
        self._rows, self._waiting = sheet.count_rows(), 0

    def add(self, *entries: RowValues) -> None:
        append_to_journal(self.sheet.path, entries)
        self._rows, self._waiting = self._rows + 1, self._waiting + 1
        if 10 * self._waiting > self._rows - _SAVED_SINGLY:
            self._waiting = 0
            # While Excel has it open, the journal keeps the replies.
            with suppress(PermissionError, OpenElsewhereError):
                _write_sheet(self.sheet)


@contextmanager
def open_journal(sheet: SheetWriter) -> Iterator[Journal]:
    """Lock a sheet for writing, and first move into it whatever an earlier capture left in its journal."""
    with sheet_lock(sheet):
        journal = Journal(sheet)
        flush_journal(sheet)
        try:
            yield journal
        finally:
            flush_journal(sheet)


@contextmanager
def sheet_lock(sheet: SheetWriter) -> Iterator[None]:
    sheet.require_writable()
    sheet.path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(sheet.path.with_name(f".{sheet.path.name}.lock"))
    _refuse_others_files(journal_of(sheet.path), Path(lock.lock_file))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        cause = "Another capture is writing to it."
        raise InputError(Problem(sheet.path, None, cause, "Wait for that one to end, or stop it.")) from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows removes it on release.
            Path(lock.lock_file).unlink()
        lock.release()


def _refuse_others_files(journal: Path, lock: Path) -> None:
    """Both are emptied and deleted, so each must be one that assure left."""
    # A kill may cut the journal's first line short, and a power cut may leave zeros in its place.
    lines = journal.read_bytes().replace(b"\0", b"").strip().splitlines() if journal.is_file() else []
    is_ours = {
        journal: not lines or _OPENING.startswith(lines[0][: len(_OPENING)]),
        lock: not (lock.is_file() and lock.stat().st_size),
    }
    for path in (path for path, ours in is_ours.items() if not ours or path.is_symlink()):
        cause = "A capture needs this name, and this version of assure did not write the file. Nothing was changed."
        raise InputError(Problem(path, None, cause, "Move it away. If a newer assure left it, finish with that one."))
