"""Finds the source files that a plan names, and the id of each document."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.core.folding import fold_case

SUFFIXES = {
    ".pdf": "pdf",
    ".docx": "word",
    ".html": "web",
    ".htm": "web",
    ".xhtml": "web",
    ".md": "plain",
    ".markdown": "plain",
    ".txt": "plain",
}
_FORMATS = "PDF, DOCX, HTML, Markdown or text"


def find_documents(paths: Sequence[Path]) -> dict[str, list[Path]]:
    """Map each id to its files. In a folder, a file is a document, and so is a subfolder with all that it holds."""
    problems = [problem for path in paths if (problem := _unusable(path))]
    entries = [entry for path in paths for entry in (_visible(path) if path.is_dir() else [path])]
    owners: dict[str, Path] = {}
    documents = {}
    for entry in entries:
        if not (files := [file for file in _files(entry) if _is_source(file)]):
            continue
        name = (entry.name if entry.is_dir() else entry.stem).strip()
        owner = owners.setdefault(fold_case(name), entry)
        if owner is entry:
            documents[name] = files
        elif not owner.samefile(entry):
            fix = f"Rename or remove one, or put both in a subfolder named {name!r} to search them together."
            problems.append(Problem(entry, None, f"It has the same document id as {owner.name}.", fix))
    if problems:
        raise InputError(problems)
    return documents


def unread_files(paths: Sequence[Path]) -> list[Path]:
    """List the files among the documents whose format cannot be read."""
    return [file for path in paths for file in _files(path) if not _is_source(file)]


def _unusable(path: Path) -> Problem | None:
    if not path.exists():
        return Problem(path, None, "There is no such file or folder.", "Correct `documents` in the plan.")
    if any(map(_is_source, _files(path))):
        return None
    if path.is_dir():
        return Problem(path, None, "The folder holds no documents.", f"Put the sources in it, as {_FORMATS}.")
    return unknown_format(path)


def unknown_format(path: Path) -> Problem:
    return Problem(path, None, "Documents of this type cannot be read.", f"Save it as {_FORMATS}.")


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = []
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = _wanted(subfolders, names)
        found += [Path(folder, name) for name in _wanted(names, names)]
    return found


def _visible(folder: Path) -> list[Path]:
    names = [entry.name for entry in folder.iterdir()]
    return [folder / name for name in _wanted(names, names)]


def _wanted(names: Iterable[str], siblings: Iterable[str]) -> list[str]:
    """Leave out hidden files, Office's lock files, and what browsers and file managers leave beside a document."""
    litter = {"__MACOSX", "Thumbs.db", "desktop.ini"}
    litter |= {f"{Path(name).stem}_files" for name in siblings if name.lower().endswith((".html", ".htm"))}
    return sorted(name for name in names if not name.startswith((".", "~$")) and name not in litter)


def _is_source(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES
