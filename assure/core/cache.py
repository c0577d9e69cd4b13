"""A private store of finished work, keyed by content, so that a rerun does only what is left."""

import hashlib
import json
import logging
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, TypeVar

from platformdirs import user_cache_path

if TYPE_CHECKING:
    from pydantic import TypeAdapter

logger = logging.getLogger(__name__)

Job = TypeVar("Job")
Made = TypeVar("Made")

# The key is read back from the row itself, since a damaged index can point to another entry's row.
_LOOK_UP = "SELECT key, value, checksum FROM entries WHERE rowid = (SELECT rowid FROM entries WHERE key = ?)"
# SQLite's message quotes the damaged bytes, which Python may fail to decode.
DATABASE_FAULTS = (sqlite3.Error, UnicodeDecodeError)


_temporary: ContextVar[str | None] = ContextVar("temporary_cache", default=None)


def cache_folder() -> Path:
    return Path(_temporary.get() or os.environ.get("ASSURE_CACHE_DIR") or user_cache_path("assure-audit"))


@contextmanager
def temporary_cache() -> Iterator[Path]:
    """Work in an empty cache that is then deleted, so that nothing stored stands in for the work."""
    with TemporaryDirectory() as folder:
        token = _temporary.set(folder)
        try:
            yield Path(folder)
        finally:
            _temporary.reset(token)


def fingerprint(*parts: object) -> str:
    """A key for everything that a result depends on. The parts must be JSON values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


class Cache:
    """One kind of work. A full disk or a damaged file costs time and never a result."""

    def __init__(self, name: str) -> None:
        self.path = cache_folder() / f"{name}.sqlite"

    def get(self, key: str) -> bytes | None:
        return self.get_many([key]).get(key)

    def put(self, key: str, value: bytes) -> None:
        self.put_many({key: value})

    def get_many(self, keys: Sequence[str]) -> dict[str, bytes]:
        found = {}
        with self._database() as database:
            for key in keys:
                row = database.execute(_LOOK_UP, (key,)).fetchone()
                if row and row[0] == key and isinstance(row[1], bytes) and zlib.crc32(row[1]) == row[2]:
                    found[key] = row[1]
        return found

    def put_many(self, entries: Mapping[str, bytes]) -> None:
        rows = [(key, value, zlib.crc32(value)) for key, value in entries.items()]
        with self._database() as database:
            database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", rows)

    def get_or_make(
        self, jobs: Mapping[str, Job], make: Callable[[list[Job]], Iterable[bytes]], jobs_a_save: int | None = None
    ) -> dict[str, bytes]:
        """Return each key's entry. The missing ones are made and saved a batch at a time, so a stop loses little."""
        stored = self.get_many(list(jobs))
        waiting = [key for key in jobs if key not in stored]
        size = jobs_a_save or len(waiting) or 1
        for first in range(0, len(waiting), size):
            keys = waiting[first : first + size]
            made = dict(zip(keys, make([jobs[key] for key in keys]), strict=True))
            self.put_many(made)
            stored |= made
        return stored

    def records(
        self,
        keys: Sequence[str],
        jobs: Sequence[Job],
        make: Callable[[list[Job]], Iterable[Made]],
        kind: "TypeAdapter[Made]",
        jobs_a_save: int,
    ) -> list[Made]:
        """As `get_or_make`, for results that are kept as JSON. Each job gets a copy of its own, in order."""
        by_key = dict(zip(keys, jobs, strict=True))
        stored = self.get_or_make(by_key, lambda batch: map(kind.dump_json, make(batch)), jobs_a_save)
        return [kind.validate_json(stored[key]) for key in keys]

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            # The cache holds clients' text, so only its owner may read it.
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
            connection = _connect(self.path)
        except (OSError, *DATABASE_FAULTS) as error:
            self._give_up(error)
            connection = _connect(":memory:")
        try:
            with closing(connection), connection:
                yield connection
        except DATABASE_FAULTS as error:
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        logger.warning("The cache %s cannot be used (%s), so some work is done again.", self.path, error)
        damaged = getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        if damaged or isinstance(error, UnicodeDecodeError):
            with suppress(OSError):
                self.path.unlink()


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=60)
    connection.execute("CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB, checksum INTEGER)")
    return connection
