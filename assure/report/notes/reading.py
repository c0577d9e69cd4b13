"""Reading the notes file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from assure.core.errors import InputError, Problem
from assure.core.files import read_text
from assure.core.folding import fold
from assure.core.history import FindingNote, Notes
from assure.core.phrasing import excerpt, suggest
from assure.plan.schema import Plan
from assure.report.findings.themes import STANDARD_CAUSES, theme_of
from assure.report.notes.decisions import resolve_decisions
from assure.report.notes.parts import ANSWERS, IN_FORMAT_1, LABELS, READERS, Part, parts_of
from assure.report.notes.sections import HINT, NotesSection, sections_of

FORMAT = 2
PROSE_SECTIONS = ("conclusion", "effort", "difficulties", "lessons")
_FINDING = re.compile(r"(?:(own|our|new)\s+)?finding(?!s\b)\s*:?\s*([^\s:].*)", re.IGNORECASE)
_OWN_HEADING = "For one of your own, write `== Own finding: its title ==`."


def notes_path(plan_path: Path) -> Path:
    return plan_path.with_suffix(".notes.txt")


def heading_of(note: FindingNote) -> str:
    if note.own:
        return f"Own finding: {note.cause}"
    return f"Finding: {note.question_id}, {note.cause}" if note.question_id else f"Finding: {note.cause}"


def read_notes(plan_path: Path, plan: Plan) -> Notes:
    """The notes beside a plan, with an entry for every finding that has a heading there. No file means no notes."""
    path = notes_path(plan_path)
    return parse_notes(read_text(path).content, path, plan) if path.is_file() else Notes()


def parse_notes(content: str, path: Path, plan: Plan) -> Notes:
    return NotesReader(content, path, plan).notes


class NotesReader:
    """Collects every fault in the file before it stops, and remembers where each thing stands."""

    def __init__(self, content: str, path: Path, plan: Plan) -> None:
        declared = (cause for _, test in plan.tests() for cause in test.declaration.causes)
        self._causes = list(dict.fromkeys([*STANDARD_CAUSES, *declared]))
        themes = list(map(theme_of, self._causes))
        self._themes = {fold(theme.title): theme.name for theme in themes} | {each.name: each.name for each in themes}
        self._path = path
        self._problems: list[tuple[int, str, str]] = []
        self.format = 1
        self.format_line: int | None = None
        self.sections: dict[str | tuple[str, str], NotesSection] = {}
        """By a prose section's name, or a finding's key."""
        self.parts: dict[tuple[str, str], dict[str, Part]] = {}
        self.notes = self._read(content)

    def _read(self, content: str) -> Notes:
        preamble, *sections = sections_of(content)
        self._read_preamble(preamble)
        prose: dict[str, Any] = {}
        findings: list[FindingNote] = []
        for section in sections:
            name = fold(section.heading).removesuffix(":")
            note = None if name in PROSE_SECTIONS else self._named(section)
            if note is None and name not in PROSE_SECTIONS:
                continue
            if (first := self.sections.setdefault(note.key if note else name, section)) is not section:
                self._refuse(section.line, f"The heading on line {first.line} is repeated.", "Merge the two sections.")
            elif note:
                findings.append(note.model_copy(update=dict(self._values(section, note))))
            else:
                prose[name] = "\n".join(text for _, text in section.lines).strip() or None
        for note, part, cause, fix in resolve_decisions(findings, self._themes):
            self._refuse(self.parts[note.key][part].line, cause, fix)
        if self._problems:
            raise InputError(Problem(self._path, f"line {n}", cause, fix) for n, cause, fix in sorted(self._problems))
        return Notes(**prose, findings=findings)

    def _read_preamble(self, preamble: NotesSection) -> None:
        known = {f"notesformat:{number}": number for number in range(1, FORMAT + 1)}
        for line, text in (pair for pair in preamble.lines if pair[1]):
            if number := known.get(fold(text).replace(" ", "")):
                self.format, self.format_line = number, line
            elif fold(text).startswith("notes format"):
                self._refuse(line, f"This version reads notes up to format {FORMAT} only.", "Upgrade assure.")
                return
            else:
                fix = f"Move it below a heading, such as `== Conclusion ==`, or begin the line with {HINT}."
                self._refuse(line, "This text stands before the first heading.", fix)
                return

    def _named(self, section: NotesSection) -> FindingNote | None:
        """An empty note on the finding that a heading names."""
        match = _FINDING.fullmatch(section.heading)
        if match is None:
            cause = f"“{excerpt(section.heading)}” is not a known heading."
            fix = f"Write Conclusion, Effort, Difficulties, Lessons, or `Finding: wrong answer`. {_OWN_HEADING}"
        elif match[1]:
            if fold(match[2]) not in self._themes.values():
                return FindingNote(cause=match[2], own=True)
            cause, fix = f"“{match[2]}” is the name of a finding that assure drafts.", "Give yours another title."
        elif theme := self._themes.get(fold(match[2])):
            return FindingNote(cause=theme)
        else:
            question, _, named = map(str.strip, match[2].rpartition(","))
            if question and fold(named) in self._causes:
                return FindingNote(question_id=question, cause=fold(named))
            cause = f"“{excerpt(named)}” is not {'a cause' if question else 'a finding that assure drafts'}."
            fix = f"{suggest(named, self._causes if question else self._themes.values())} {_OWN_HEADING}"
        self._refuse(section.line, cause, fix)
        return None

    def _values(self, section: NotesSection, note: FindingNote) -> Iterator[tuple[str, Any]]:
        # In format 1 a line that began “Due date:” was prose, and it stays so.
        known = IN_FORMAT_1 if note.question_id and self.format == 1 else tuple(LABELS)
        allowed = [name for name in known if name in ANSWERS or not note.question_id]
        parts = self.parts[note.key] = {}
        for part in parts_of(section, known, "found" if note.own else None):
            if part.name is None:
                labels = ", ".join(f"`{LABELS[name]}:`" for name in allowed if name != "first_seen_on")
                more = " For the other parts, `assure notes` adds the whole finding’s heading." * bool(note.question_id)
                self._refuse(
                    part.line, "This line belongs to no part of the finding.", f"Begin it with one of: {labels}.{more}"
                )
            elif part.name not in allowed:
                cause = f"“{LABELS[part.name]}:” is for a whole finding, and this heading is for one question."
                self._refuse(part.line, cause, "Move it to the finding’s own heading, which `assure notes` adds.")
            elif parts.setdefault(part.name, part) is not part:
                self._refuse(part.lines[0][0], f"This finding has “{LABELS[part.name]}:” twice.", "Keep one of them.")
            elif part.text:
                read, fix = READERS.get(part.name, (str, ""))
                try:
                    yield part.name, read(part.text)
                except ValueError as error:
                    self._refuse(part.line, str(error), fix)

    def _refuse(self, line: int, cause: str, fix: str) -> None:
        self._problems.append((line, cause, fix))
