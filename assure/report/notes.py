"""The notes file: the parts of the report that people write. It is plain text, so prose needs no quoting."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args

from assure.core.errors import InputError, Problem
from assure.core.files import read_text
from assure.core.folding import fold
from assure.core.history import STANDARD_CAUSES, FindingNote, Notes, Severity
from assure.plan.schema import Plan

FORMAT_LINE = "Notes format: 1"
HINT = "//"
PROSE_SECTIONS = ("conclusion", "effort", "difficulties", "lessons")
FIELDS = ("severity", "owner", "recommendation", "management response")
ONE_LINE_FIELDS = ("severity", "owner")
HEADING = re.compile(r"={2,}\s*([^=\s].*?)[\s=]*")
FINDING = re.compile(r"finding\s*:?\s*(.+?)\s*,\s*([^,]+)", re.IGNORECASE)


@dataclass
class NotesSection:
    line: int
    heading: str
    lines: list[tuple[int, str]] = field(default_factory=list)


def notes_path(plan_path: Path) -> Path:
    return plan_path.with_suffix(".notes.txt")


def finding_heading(question_id: str, cause: str) -> str:
    return f"Finding: {question_id}, {cause}"


def read_notes(plan_path: Path, plan: Plan) -> Notes:
    """The notes beside a plan, with an entry for every finding that has a heading there. No file means no notes."""
    path = notes_path(plan_path)
    return parse_notes(read_text(path).content, path, plan) if path.is_file() else Notes()


def parse_notes(content: str, path: Path, plan: Plan) -> Notes:
    causes = [*STANDARD_CAUSES, *(cause for _, test in plan.tests() for cause in test.declaration.causes)]
    return _NotesReader(path, list(dict.fromkeys(causes))).read(content)


class _NotesReader:
    """Collects every fault in the file before it stops."""

    def __init__(self, path: Path, causes: list[str]) -> None:
        self._path, self._causes = path, causes
        self._problems: list[Problem] = []

    def read(self, content: str) -> Notes:
        preamble, *sections = _sections(content)
        self._check_preamble(preamble)
        prose: dict[str, Any] = {}
        findings: list[FindingNote] = []
        seen: dict[str, int] = {}
        for section in sections:
            name = fold(section.heading).removesuffix(":")
            if (first := seen.setdefault(_identity(name), section.line)) != section.line:
                self._refuse(section.line, f"The heading on line {first} is repeated.", "Merge the two sections.")
            elif name in PROSE_SECTIONS:
                prose[name] = "\n".join(text for _, text in section.lines).strip() or None
            elif note := self._finding(section):
                findings.append(note)
        if self._problems:
            raise InputError(self._problems)
        return Notes(**prose, findings=findings)

    def _check_preamble(self, preamble: NotesSection) -> None:
        for line, text in preamble.lines:
            if text and fold(text).replace(" ", "") != fold(FORMAT_LINE).replace(" ", ""):
                if fold(text).startswith("notes format"):
                    self._refuse(line, "This version reads notes of format 1 only.", "Upgrade assure.")
                else:
                    fix = f"Move it below a heading, such as `== Conclusion ==`, or begin the line with {HINT}."
                    self._refuse(line, "This text stands before the first heading.", fix)
                return

    def _finding(self, section: NotesSection) -> FindingNote | None:
        match = FINDING.fullmatch(section.heading)
        if match is None:
            fix = "Write Conclusion, Effort, Difficulties, Lessons, or a finding as `Finding: Q3, wrong answer`."
            self._refuse(section.line, f"“{section.heading}” is not a known heading.", fix)
        elif fold(match[2]) not in self._causes:
            self._refuse(section.line, f"“{match[2]}” is not a cause.", f"Write one of: {', '.join(self._causes)}.")
        else:
            named = {"question_id": match[1], "cause": fold(match[2])}
            return FindingNote.model_validate(named | self._fields(section))
        return None

    def _fields(self, section: NotesSection) -> dict[str, str]:
        values: dict[str, str] = {}
        current = None
        for line, text in section.lines:
            label, colon, rest = text.partition(":")
            if colon and (near := get_close_matches(fold(label), FIELDS, n=1, cutoff=0.85)):
                current, text = near[0], rest.strip()
                if current in values:
                    self._refuse(line, f"This finding has “{current.capitalize()}:” twice.", "Keep one of them.")
                values[current] = ""
            if current is None or (current in ONE_LINE_FIELDS and values[current]):
                if text:
                    fix = f"Begin it with one of: {', '.join(f'`{name.capitalize()}:`' for name in FIELDS)}."
                    self._refuse(line, "This line belongs to no part of the finding.", fix)
            elif current == "severity":
                values[current] = self._severity(line, text)
            else:
                values[current] = f"{values[current]}\n{text}".lstrip()
        return {name.replace(" ", "_"): value.strip() for name, value in values.items() if value}

    def _severity(self, line: int, text: str) -> str:
        severity = fold(text).removesuffix(".")
        if severity and severity not in get_args(Severity):
            self._refuse(line, f"“{text}” is not a severity.", "Write high, medium or low.")
            return ""
        return severity

    def _refuse(self, line: int, cause: str, fix: str) -> None:
        self._problems.append(Problem(self._path, f"line {line}", cause, fix))


def with_section(content: str, heading: str, lines: list[str]) -> str:
    """Put new lines under a heading, which is added if need be. Its hints stay, and so does every other section."""
    old = content.splitlines()
    section = next((each for each in _sections(content) if _identity(each.heading) == _identity(heading)), None)
    if section is None:
        return "\n".join([*old, "", f"== {heading} ==", *lines, ""])
    typed = {number for number, _ in section.lines}
    end = next((at for at in range(section.line, len(old)) if HEADING.fullmatch(old[at].strip())), len(old))
    kept = [line for number, line in enumerate(old[:end], 1) if number not in typed]
    return "\n".join([*kept, *lines, "", *old[end:], ""])


def _identity(heading: str) -> str:
    return re.sub(r"[\s:]", "", fold(heading))


def _sections(content: str) -> list[NotesSection]:
    sections = [NotesSection(1, "")]
    for line, text in enumerate(map(str.strip, content.splitlines()), start=1):
        if heading := HEADING.fullmatch(text):
            sections.append(NotesSection(line, heading[1]))
        elif not text.startswith(HINT):
            sections[-1].lines.append((line, text))
    return sections
