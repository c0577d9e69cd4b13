"""Replacing several files of a folder together, so that a kill or a full disk leaves all of them old or all new.

The caller holds a lock on the folder, and calls `recover` each time that it takes the lock.
"""

import shutil
from collections.abc import Mapping
from pathlib import Path
from uuid import uuid4

from assure.core.files import write_durably

# A scratch folder's name says how far it has got, and changes in one step. Only one that is `_REPLACING` holds
# anything of value: in `new`, what is still to be moved; in `old`, copies; in `absent`, the names that were free.
_STAGING, _REPLACING = ".staging-", ".replacing-"
# 0.1.0 left a folder of this name when it was killed while signing.
_LEFTOVERS = (_STAGING, ".signing-")


def replace_together(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files, in order. Once the last is in place, all of them stand."""
    # Not a TemporaryDirectory: on Windows its files would stay private to this user, and lock colleagues out.
    scratch = folder / f"{_STAGING}{uuid4().hex[:8]}"
    try:
        for part in ("new", "old", "absent"):
            (scratch / part).mkdir(parents=True)
        for name, content in files.items():
            _stage(folder / name, content, scratch)
        scratch = _renamed(scratch, _REPLACING)
        for name in files:
            (scratch / "new" / name).replace(folder / name)
    except OSError as error:
        error.filename = error.filename2 or error.filename  # A scratch file's name means nothing to the user.
        raise
    finally:
        recover(folder)


def recover(folder: Path) -> bool:
    """Undo a replacement that was cut short, and clear up. Returns whether one had ended and was not cleared up."""
    had_ended = False
    for scratch in list(folder.glob(f"{_REPLACING}*")):
        if waiting := _waiting(scratch):
            for copy in [copy for copy in (scratch / "old").iterdir() if copy.name not in waiting]:
                copy.replace(folder / copy.name)
            for name in {mark.name for mark in (scratch / "absent").iterdir()} - waiting:
                (folder / name).unlink(missing_ok=True)
        had_ended = not waiting
        _renamed(scratch, _STAGING)
    for scratch in [path for prefix in _LEFTOVERS for path in folder.glob(prefix + "[0-9a-f]" * 8)]:
        shutil.rmtree(scratch, ignore_errors=True)
    return had_ended


def is_half_replaced(folder: Path) -> bool:
    """Whether some files are new, and `recover` would put the old ones back."""
    return any(map(_waiting, folder.glob(f"{_REPLACING}*")))


def _waiting(scratch: Path) -> set[str]:
    return {path.name for path in scratch.glob("new/*")}


def _stage(path: Path, content: bytes, scratch: Path) -> None:
    try:
        write_durably(scratch / "new" / path.name, content)
        if path.exists():
            write_durably(scratch / "old" / path.name, path.read_bytes())
            shutil.copystat(path, scratch / "old" / path.name)
        else:
            (scratch / "absent" / path.name).touch()
    except OSError as error:
        error.filename = str(path)  # A full disk names no file.
        raise


def _renamed(scratch: Path, prefix: str) -> Path:
    return scratch.rename(scratch.with_name(prefix + scratch.name.partition("-")[2]))
