"""Starting the notes file, adding a place in it for each new finding, and writing in it."""

import shutil
from contextlib import suppress
from pathlib import Path
from textwrap import wrap

from assure.core.encodings import encoded_like
from assure.core.errors import ConflictError, InputError, Problem
from assure.core.files import read_text, replacing
from assure.core.history import FindingNote, Notes
from assure.plan.schema import Plan
from assure.report.failures import reported_tests
from assure.report.findings import Finding, draft_findings, finding_key, notes_by_finding
from assure.report.notes import (
    FIELDS,
    FORMAT_LINE,
    HINT,
    finding_heading,
    notes_path,
    parse_notes,
    read_notes,
    with_section,
)
from assure.report.wording import clip
from assure.results.folder import AuditFolder

OPENING = f"""\
{FORMAT_LINE}
{HINT} What you type here goes into the report at the next `assure report`, `assure run` or `assure sign`.
{HINT} Write under the headings, in plain words. Anything may stay empty. Lines like this one are left out.
{HINT} A severity is high, medium or low.

== Conclusion ==
{HINT} What the results mean, and what should happen next.


== Effort ==
{HINT} Who spent how long on what.


== Difficulties ==


== Lessons ==

"""


def start_notes(folder: Path | str) -> tuple[Path, int]:
    """Write the notes file beside a run's plan, keeping all that is typed. Returns it, and the findings added."""
    audit = AuditFolder(Path(folder))
    results = audit.load()
    if audit.plan_path is None:
        cause = "The notes go beside the plan, which is not where the run found it."
        raise InputError(Problem(folder, None, cause, "Put the plan back, or run the audit again from where it is."))
    path = notes_path(audit.plan_path)
    present = notes_by_finding(read_notes(audit.plan_path, results.plan))
    findings = draft_findings(results, reported_tests(results))
    new = [finding for finding in findings if finding.key not in present]
    if new or not path.exists():
        content = _content(path)
        added = "".join(f"{line}\n" for finding in new for line in _blank(finding))
        _write(path, content + _with_endings("\n" * (content[-1] not in "\r\n") + added, content))
    return path, len(new)


def save_note(
    plan_path: Path, plan: Plan, finding: tuple[str, str] | None, field: str, before: str, after: str
) -> None:
    """Write a part of a finding, named by its question and cause, or else a section such as the conclusion."""
    path = notes_path(plan_path)
    content, text = _content(path), _as_read(after)
    written = _written(parse_notes(content, path, plan), finding)
    if written[field] not in (_as_read(before), text):
        raise ConflictError(path, f"The {field.replace('_', ' ')}")
    written[field], old = text, content
    if finding:
        lines = [f"{name.capitalize()}: {written[name.replace(' ', '_')]}" for name in FIELDS]
        content = with_section(content, finding_heading(*finding), lines)
    else:
        content = with_section(content, field.capitalize(), text.splitlines())
    with suppress(InputError):
        if _written(parse_notes(content, path, plan), finding) == written:
            return _write(path, _with_endings(content, old))
    cause = f"A line would be read as a heading, a hint or another part, since it begins with ==, {HINT} or “Owner:”."
    raise InputError(Problem(path, None, cause, "Begin the line with another word."))


def _content(path: Path) -> str:
    return (path.exists() and read_text(path).content.removeprefix("\ufeff")) or OPENING


def _with_endings(text: str, like: str) -> str:
    return text.replace("\n", "\r\n") if "\r\n" in like else text


def _write(path: Path, content: str) -> None:
    """Keep the file's encoding and permissions, and any link to it."""
    with replacing(path.resolve()) as scratch:
        old, encoding = (path.read_bytes(), read_text(path).encoding) if path.exists() else (b"", "utf-8")
        scratch.write_bytes(encoded_like(old, encoding, content))
        with suppress(OSError):
            shutil.copymode(path, scratch)


def _written(notes: Notes, finding: tuple[str, str] | None) -> dict[str, str]:
    part: Notes | FindingNote = notes
    if finding:
        blank = FindingNote(question_id=finding[0], cause=finding[1])
        part = notes_by_finding(notes).get(finding_key(*finding), blank)
    return {name: text or "" for name, text in part if name not in ("findings", "question_id", "cause")}


def _as_read(text: str) -> str:
    return "\n".join(map(str.strip, text.splitlines())).strip()


def _blank(finding: Finding) -> list[str]:
    hints = [clip(finding.question, 300), f"When this was drafted: {finding.extent}."]
    return [
        "",
        f"== {finding_heading(finding.question_id, finding.cause)} ==",
        *(f"{HINT} {line}" for hint in hints for line in wrap(hint, 100)),
        *(f"{name.capitalize()}: " for name in FIELDS),
    ]
