"""The labelled parts under a finding's heading, such as `Owner: Head of data`."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any, get_args

from assure.core.folding import fold
from assure.core.history import FindingNote, Severity
from assure.core.phrasing import excerpt, nearest
from assure.report.notes.dates import read_date
from assure.report.notes.sections import NotesSection
from assure.report.wording import day

LABELS = {
    "first_seen_on": "First seen on",
    "found": "Found",
    "questions": "Questions",
    "criterion": "Criterion",
    "severity": "Severity",
    "owner": "Owner",
    "root_cause": "Root cause",
    "recommendation": "Recommendation",
    "due_date": "Due date",
    "management_response": "Management response",
    "title": "Title",
    "merge_into": "Merge into",
    "withdrawn": "Withdraw",
    "reason": "Reason",
}
"""By the field of `FindingNote` that each fills."""
IN_FORMAT_1 = ("severity", "owner", "recommendation", "management_response")
ANSWERS = ("severity", "owner", "root_cause", "recommendation", "due_date", "management_response")
DECISIONS = ("title", "merge_into", "withdrawn", "reason")
DESCRIPTION = ("found", "questions", "criterion")
_PROSE = ("found", "criterion", "root_cause", "recommendation", "management_response", "reason")
_SPELLINGS = {label: name for name, label in LABELS.items()} | {
    "Due": "due_date",
    "Due by": "due_date",
    "Deadline": "due_date",
    "Criteria": "criterion",
    "What was found": "found",
    "Merge with": "merge_into",
    "Retitle": "title",
    "New title": "title",
}
_YES_OR_NO = {"yes": True, "y": True, "true": True, "x": True, "no": False, "n": False, "false": False}


@dataclass
class Part:
    name: str | None
    """`None` for lines that belong to no part."""
    lines: list[tuple[int, str]]
    """By their numbers, and without the label."""

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in self.lines).strip()

    @property
    def line(self) -> int:
        return next((number for number, text in self.lines if text), self.lines[0][0])


def parts_of(section: NotesSection, names: Collection[str], first: str | None = None) -> Iterator[Part]:
    """`first` is the part that text before any label belongs to."""
    spellings = {label: name for label, name in _SPELLINGS.items() if name in names}
    part, is_labelled = Part(first, []), False
    for line, text in section.lines:
        label, colon, rest = text.replace("：", ":", 1 - (":" in text)).partition(":")
        if colon and (near := nearest(label, spellings, cutoff=0.85)):
            yield from [part] * bool(is_labelled or part.text)
            part, is_labelled = Part(spellings[near], [(line, rest.strip())]), True
        elif text and part.name is not None and part.name not in _PROSE and part.text:
            yield part
            part = Part(None, [(line, text)])
        else:
            part.lines.append((line, text))
    yield from [part] * bool(is_labelled or part.text)


def _severity(text: str) -> str:
    if (severity := fold(text).removesuffix(".")) not in get_args(Severity):
        raise ValueError(f"“{excerpt(text)}” is not a severity.")
    return severity


def _yes_or_no(text: str) -> bool:
    if (word := fold(text).removesuffix(".")) not in _YES_OR_NO:
        raise ValueError(f"“{excerpt(text)}” is neither yes nor no.")
    return _YES_OR_NO[word]


def _names(text: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split(r";" if ";" in text else r",|\sand\s", text))))


READERS: dict[str, tuple[Callable[[str], Any], str]] = {
    "severity": (_severity, "Write high, medium or low."),
    "due_date": (read_date, "Write the month as a word, as in 30 June 2025."),
    "withdrawn": (_yes_or_no, "Write `Withdraw: yes`, and say why on a line that begins `Reason:`."),
    "questions": (_names, ""),
    "first_seen_on": (_names, ""),
}
"""For the parts that are not plain text: what reads one, and the fix if it raises a `ValueError`."""


def as_typed(note: FindingNote, name: str) -> str:
    """A part's value, as it would be written in the file."""
    value = getattr(note, name)
    if not value:
        return ""
    if isinstance(value, list):
        return ("; " if any("," in each for each in value) else ", ").join(value)
    return "yes" if value is True else day(value) if name == "due_date" else str(value)
