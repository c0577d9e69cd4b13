"""The text that assure puts into a notes file: the places to fill, and what people type in the app."""

from collections.abc import Collection, Sequence
from textwrap import wrap

from assure.core.history import FindingNote
from assure.report.findings import Finding
from assure.report.notes.parts import ANSWERS, DECISIONS, DESCRIPTION, IN_FORMAT_1, LABELS, as_typed
from assure.report.notes.reading import FORMAT, heading_of
from assure.report.notes.sections import HINT
from assure.report.wording import clip

FORMAT_LINE = f"Notes format: {FORMAT}"
OPENING = f"""\
{FORMAT_LINE}
{HINT} What you type here goes into the report at the next `assure report`, `assure run` or `assure sign`.
{HINT} Write under the headings, in plain words. Anything may stay empty. Lines like this one are left out.

== Conclusion ==
{HINT} What the results mean, and what should happen next.


== Effort ==
{HINT} Who spent how long on what.


== Difficulties ==


== Lessons ==

"""
ON_FINDINGS = [
    "",
    f"{HINT} The findings follow. A severity is high, medium or low. Write a date as 30 June 2025.",
    f"{HINT} For a finding of your own, add these lines without their slashes, and any of the parts below:",
    f"{HINT}   == Own finding: its title ==",
    f"{HINT}   Found: what you saw",
]
_ON_DECISIONS = "To retitle it, merge it into another by that one's name, or withdraw it (yes), give the reason too."
_QUESTIONS_HINTED = 3


def place_for(finding: Finding) -> list[str]:
    """A heading with its parts, all empty."""
    note, asked = finding.note, finding.questions
    hints = [f"{finding.title}. When this was drafted: {finding.extent}."] * bool(finding.extent)
    hints += [f"{question.id}: {clip(question.words, 190)}" for question in asked[:_QUESTIONS_HINTED]]
    seen = FindingNote(cause=note.cause, first_seen_on=[clip(question.id, 200) for question in asked])
    answers = IN_FORMAT_1 if note.question_id else (*DESCRIPTION * note.own, *ANSWERS)
    return [
        "",
        f"== {heading_of(note)} ==",
        *(f"{HINT} {line}" for hint in hints for line in wrap(hint, 100)),
        *part_lines("first_seen_on", as_typed(seen, "first_seen_on")) * bool(asked),
        *(line for name in answers for line in part_lines(name, "")),
        *([] if note.question_id else [f"{HINT} {_ON_DECISIONS}", *(f"{LABELS[name]}: " for name in DECISIONS)]),
    ]


def part_lines(name: str, text: str) -> list[str]:
    return f"{LABELS[name]}: {text}".splitlines()


def with_lines(content: str, at: int, replaced: Collection[int], lines: Sequence[str]) -> str:
    """Put new lines after the line numbered `at`, and take out those numbered in `replaced`."""
    new = []
    for number, line in enumerate(content.splitlines(), start=1):
        new += [line] * (number not in replaced) + list(lines) * (number == at)
    return "\n".join([*new, ""])
