"""Finding the inputs that are no longer as a run read them. It needs no plug-in, and parses no file."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from assure.core.errors import InputError
from assure.core.files import sha256, visible_paths
from assure.core.phrasing import listed
from assure.core.provenance import INPUTS_CHANGED, Notice, relative
from assure.datasets.files import READABLE, resolve_path
from assure.pipeline.documents import find_sources, match_sources
from assure.results.model import Results


def changes_since_run(results: Results, plan_path: Path) -> str | None:
    """Say which files were changed, removed or added, if any were."""
    home, hashes = plan_path.parent, {file.path: file.sha256 for file in results.files}
    changed = [name for name, digest in hashes.items() if not (home / name).is_file() or sha256(home / name) != digest]
    known = hashes.keys() | {notice.place for notice in results.notices}
    names = sorted({*changed, *({relative(path, home) for path in _in_named_folders(results, home)} - known)})
    return f"The results are of the files before these changed: {listed(names, 10)}." if names else None


def note_changed_inputs(results: Results, plan_path: Path | None) -> Results:
    notices = [notice for notice in results.notices if notice.kind != INPUTS_CHANGED]
    if plan_path and (message := changes_since_run(results, plan_path)):
        notices.append(Notice(kind=INPUTS_CHANGED, message=message))
    return results.model_copy(update={"notices": notices})


def _in_named_folders(results: Results, home: Path) -> Iterator[Path]:
    for folder in (resolve_path(home, captures.file) for captures in results.plan.captures):
        yield from (path for path in visible_paths(folder) if path.suffix.lower() in READABLE)
    with suppress(InputError):  # A folder that is gone shows as its files.
        for files in match_sources(results.items, find_sources(results.plan, home)).values():
            yield from files
