"""Reading, hashing and writing files."""

import hashlib
import math
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from charset_normalizer import from_bytes

from assure.core.errors import InputError, OpenElsewhereError, Problem

# Left to itself the detector takes Western text for cp1250, where £ reads as Ł.
USUAL_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


class Text(NamedTuple):
    content: str
    encoding: str


def read_text(path: Path, encoding: str | None = None) -> Text:
    """Decode a user's text file, in the named encoding or one of the usual ones."""
    candidates = [encoding] if encoding else USUAL_ENCODINGS
    matches = from_bytes(path.read_bytes(), cp_isolation=candidates, threshold=math.inf, preemptive_behaviour=False)
    # Almost any bytes can be read as cp1252, so valid UTF-8 wins whatever the detector thinks of its look.
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None:
        cause = f"It is not text in {', '.join(candidates)}."
        raise InputError(Problem(path, None, cause, "Save it as UTF-8, or name its encoding in the plan."))
    return Text(str(match), match.encoding)


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def visible_paths(folder: Path) -> Iterator[Path]:
    """Yield all that is under a folder, but for what is hidden and what Office and macOS leave there."""
    for path in folder.rglob("*"):
        if not any(part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts):
            yield path


def stamps(paths: Iterable[Path]) -> tuple[tuple[str, int, int] | None, ...]:
    """Give a value that changes whenever one of the files does. It reads none of them."""

    def stamp(path: Path) -> tuple[str, int, int] | None:
        try:
            status = path.stat()
        except OSError:
            return None
        return str(path), status.st_mtime_ns, status.st_size

    return tuple(map(stamp, paths))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.stem}.{uuid4().hex[:8]}{path.suffix}")
    try:
        yield scratch
        scratch.replace(path)
    except OSError as error:
        # A full disk names no file, and the scratch file's name means nothing to the user.
        if error.errno and error.filename in (None, str(scratch)):
            error.filename = str(path)
        raise
    finally:
        scratch.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes | str) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


def write_durably(path: Path, content: bytes) -> None:
    """Return only once the content would survive a power cut."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def refuse_to_replace(paths: list[Path], fix: str) -> None:
    cause = "The file exists and may hold someone's work, so nothing was written."
    if problems := [Problem(path, None, cause, fix) for path in paths if path.exists()]:
        raise InputError(problems)


def refuse_if_open(path: Path) -> None:
    """Excel and LibreOffice mark a file that they have open, and would save their own copy over any change to it."""
    for mark in (path.with_name(f"~${path.name}"), path.with_name(f".~lock.{path.name}#")):
        if mark.exists():
            fix = f"Close it there, and try again. If nobody has it open, delete {mark.name}, which a crash left."
            raise OpenElsewhereError(
                Problem(path, None, "It is open in a spreadsheet program, so it was not changed.", fix)
            )


def shipped(folder: str) -> Path:
    """Find `templates`, `audits` or `groundtruth`: inside the wheel, or at the top of a checkout."""
    package = Path(str(files("assure")))
    in_wheel = package / "_shipped" / folder
    return in_wheel if in_wheel.is_dir() else package.parent / folder
