"""Starting the notes file, adding a place in it for each new finding, and writing in it."""

import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from assure.core.encodings import encoded_like
from assure.core.errors import ConflictError, InputError, Problem
from assure.core.files import read_text, replacing
from assure.core.grouping import grouped
from assure.core.history import FindingNote
from assure.plan.schema import Plan
from assure.report.failures import reported_tests
from assure.report.findings import Finding, register_of
from assure.report.notes import notes_path, parse_notes
from assure.report.notes.parts import LABELS, READERS, as_typed, parts_of
from assure.report.notes.reading import NotesReader
from assure.report.notes.sections import HINT, sections_of
from assure.report.notes.writing import FORMAT_LINE, ON_FINDINGS, OPENING, part_lines, place_for, with_lines
from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.review.log import attach_labels

_MISREAD = f"A line would be read as a heading, a hint or another part, since it begins with ==, {HINT} or “Owner:”."


def start_notes(folder: Path | str) -> tuple[Path, int]:
    """Write the notes file beside a run's plan, keeping all that is typed. Returns it, and the findings added."""
    audit = AuditFolder(Path(folder))
    results = compute_metrics(attach_labels(audit.load(), audit))
    if audit.plan_path is None:
        cause = "The notes go beside the plan, which is not where the run found it."
        raise InputError(Problem(folder, None, cause, "Put the plan back, or run the audit again from where it is."))
    file = _NotesFile(audit.plan_path, results.plan)
    register = register_of(results.model_copy(update={"notes": file.read().notes}), reported_tests(results))
    added = file.add_places(register.findings)
    if added or not file.path.exists():
        file.save()
    return file.path, added


def save_section(plan_path: Path, plan: Plan, name: str, before: str, after: str) -> None:
    """Write a section such as the conclusion."""
    file, text = _NotesFile(plan_path, plan), _as_read(after)
    read = file.read()
    if (getattr(read.notes, name) or "") not in (_as_read(before), text):
        raise ConflictError(file.path, f"The {name}")
    if section := read.sections.get(name):
        typed = [number for number, words in section.lines if words]
        span = range(typed[0], typed[-1] + 1) if typed else ()
        replaced = {number for number, _ in section.lines if number in span}
        first = section.lines[0][0] - 1 if section.lines else section.line
        file.replace(typed[-1] if typed else first, replaced, text.splitlines())
    else:
        file.add(["", f"== {name.capitalize()} ==", *text.splitlines()])
    with suppress(InputError):
        if file.read().notes == read.notes.model_copy(update={name: text or None}):
            return file.save()
    raise InputError(Problem(file.path, None, _MISREAD, "Begin the line with another word."))


def save_finding(
    plan_path: Path,
    plan: Plan,
    named: FindingNote,
    changes: Mapping[str, tuple[str, str]],
    findings: Sequence[Finding] = (),
) -> None:
    """Write some parts of a finding together, each given as it was and as it is to be. `findings` get their places."""
    file = _NotesFile(plan_path, plan)
    file.add_places([*findings, Finding(named)])
    read = file.read_back()
    note = next((note for note in read.notes.findings if note.key == named.key), None)
    if note is None:
        raise InputError(Problem(file.path, None, "This title cannot be a heading.", "Begin and end it with a word."))
    wanted = {name: _normal(name, after, file.path) for name, (_, after) in changes.items()}
    for name, (before, _) in changes.items():
        if as_typed(note, name) not in (_normal(name, before, file.path), wanted[name]):
            raise ConflictError(file.path, f"The {LABELS[name].lower()}")
    section, parts = read.sections[note.key], read.parts[note.key]
    end = max((number for number, text in section.lines if text), default=section.line)
    end = max([end, *(part.lines[0][0] for part in parts.values())])
    # From the last line up, so that the numbers of the earlier ones hold.
    for name in sorted(wanted, key=lambda name: -parts[name].lines[0][0] if name in parts else -end - 1):
        lines = parts[name].lines if name in parts else []
        last = max((number for number, text in lines if text), default=lines[0][0] if lines else end)
        file.replace(last, {number for number, _ in lines if number <= last}, part_lines(name, wanted[name]))
    _check_written(file, read, note, wanted)
    file.save()


def _check_written(file: "_NotesFile", was: NotesReader, note: FindingNote, wanted: Mapping[str, str]) -> None:
    """Refuse unless the file now reads as it did, but for the wanted parts."""
    for name, text in wanted.items():
        section, *more = sections_of("\n".join(part_lines(name, text)))
        if more or [part.text for part in parts_of(section, LABELS)] != [text]:
            raise InputError(Problem(file.path, None, _MISREAD, "Begin the line with another word."))
    notes = file.read_back().notes
    now = next(each for each in notes.findings if each.key == note.key)
    expected = note.model_copy(update={name: getattr(now, name) for name in wanted})
    if notes.findings != [expected if each is note else each for each in was.notes.findings]:
        cause = "This part cannot be written under a heading that is for one question."
        raise InputError(Problem(file.path, None, cause, "Write it on the whole finding."))


def _normal(name: str, text: str, path: Path) -> str:
    """A part's text as it would be read and written again."""
    read, fix = READERS.get(name, (str, ""))
    try:
        value = read(_as_read(text)) if text.strip() else None
    except ValueError as error:
        raise InputError(Problem(path, None, str(error), fix)) from None
    return as_typed(FindingNote(cause="").model_copy(update={name: value}), name)


def _as_read(text: str) -> str:
    return "\n".join(map(str.strip, text.splitlines())).strip()


class _NotesFile:
    """A notes file being changed. Nothing reaches the disk until it is saved."""

    def __init__(self, plan_path: Path, plan: Plan) -> None:
        self.path, self._plan = notes_path(plan_path), plan
        self._content = (self.path.exists() and read_text(self.path).content.removeprefix("\ufeff")) or OPENING
        self._ending = "\r\n" if "\r\n" in self._content else "\n"

    def read(self) -> NotesReader:
        return NotesReader(self._content, self.path, self._plan)

    def read_back(self) -> NotesReader:
        """Read it after a change. A fault is given without its line, which is of a text that was never saved."""
        try:
            return self.read()
        except InputError as error:
            raise InputError([replace(problem, place=None) for problem in error.problems]) from None

    def add(self, lines: Sequence[str]) -> None:
        ended = self._content[-1] in "\r\n"
        self._content += "".join(line + self._ending for line in ([] if ended else [""]) + list(lines))

    def replace(self, at: int, replaced: set[int], lines: Sequence[str]) -> None:
        self._content = with_lines(self._content, at, replaced, lines).replace("\n", self._ending)

    def add_places(self, findings: Sequence[Finding]) -> int:
        """Add a place for each finding that has none, and say how many."""
        read = self.read()
        by_key = grouped(findings, lambda finding: finding.note.key)
        new = [same[0] for key, same in by_key.items() if key not in read.sections]
        if new:
            self._raise_format(read)
            self.add(ON_FINDINGS * (ON_FINDINGS[1] not in self._content))
            self.add([line for finding in new for line in place_for(finding)])
        return len(new)

    def _raise_format(self, read: NotesReader) -> None:
        """An earlier release then asks to be upgraded. The old number stays if prose would be read as a new part."""
        if read.format_line is not None:
            lines = self._content.splitlines(keepends=True)
            lines[read.format_line - 1] = FORMAT_LINE + self._ending
            with suppress(InputError):
                if parse_notes("".join(lines), self.path, self._plan) == read.notes:
                    self._content = "".join(lines)

    def save(self) -> None:
        """Keep the file's encoding and permissions, and any link to it."""
        path = self.path
        with replacing(path.resolve()) as scratch:
            old, encoding = (path.read_bytes(), read_text(path).encoding) if path.exists() else (b"", "utf-8")
            scratch.write_bytes(encoded_like(old, encoding, self._content))
            with suppress(OSError):
                shutil.copymode(path, scratch)
