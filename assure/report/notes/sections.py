"""A notes file as headings, each with the lines that people typed beneath it."""

import re
from dataclasses import dataclass, field

HINT = "//"
HEADING = re.compile(r"={2,}\s*([^=\s].*?)[\s=]*")


@dataclass
class NotesSection:
    line: int
    heading: str
    lines: list[tuple[int, str]] = field(default_factory=list)
    """By their numbers, without the hints."""


def sections_of(content: str) -> list[NotesSection]:
    """The first has no heading, and holds what stands before the others."""
    sections = [NotesSection(1, "")]
    for line, text in enumerate(map(str.strip, content.splitlines()), start=1):
        if heading := HEADING.fullmatch(text):
            sections.append(NotesSection(line, heading[1]))
        elif not text.startswith(HINT):
            sections[-1].lines.append((line, text))
    return sections
