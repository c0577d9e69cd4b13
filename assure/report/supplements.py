"""What a report takes from beside the plan: people's notes, the lock and the firm's logo and template."""

import re
from collections.abc import Iterator
from pathlib import Path

from assure.core.history import PlanHistory
from assure.core.phrasing import listed
from assure.core.provenance import Notice
from assure.plan.change_wording import reworded
from assure.plan.locking import Terms, read_history, read_locks
from assure.plan.schema import Plan
from assure.report import branding, glyphs
from assure.report.failures import reported_tests
from assure.report.findings import Register, register_of
from assure.report.notes import heading_of, notes_path, read_notes
from assure.report.pages import Pages
from assure.report.templating import check_syntax
from assure.results.folder import AuditFolder
from assure.results.model import Results

OWN_NOTICES = (glyphs.NOTICE_KIND, "unmatched_notes", "overclaim", "plan_moved")
OVERCLAIMS = re.compile(r"\b(?:compliant|certified|safe|hallucination[- ]free)\b", re.IGNORECASE)


def check_supplements(plan: Plan, plan_path: Path) -> None:
    """Refuse, before any scoring, what would stop the report afterwards."""
    read_notes(plan_path, plan)
    read_locks(plan_path)
    branding.find_logo(plan.firm, plan_path)
    if files := branding.find_template_files(plan.firm, plan_path):
        check_syntax(files[Path(branding.ENTRY_TEMPLATE)].parent)


def add_supplements(results: Results, folder: AuditFolder) -> Results:
    """Add the latest notes and lock history to computed metrics. If the plan has moved, what is stored stays."""
    notices = [notice for notice in results.notices if notice.kind not in OWN_NOTICES]
    if plan_path := folder.plan_path:
        branding.copy_assets(results.plan.firm, plan_path, folder)
        results = results.model_copy(
            update={"notes": read_notes(plan_path, results.plan), "history": _history(results, plan_path)}
        )
    else:
        message = "The plan is not where the run found it, so the notes and the lock are as they were last read."
        notices.append(Notice(kind="plan_moved", message=message))
        results = results.model_copy(update={"history": reworded(results.history, results.plan)})
    results = results.model_copy(update={"notices": notices})
    notices += _on_the_notes(results, notes_path(plan_path).name if plan_path else None)
    notices += glyphs.glyph_notices(Pages(results, folder).undrawn())
    return results.model_copy(update={"notices": notices})


def _history(results: Results, plan_path: Path) -> PlanHistory:
    hashes = {file.role: file.sha256 for file in results.files}
    terms = Terms.of(results.plan, hashes["plan"], results.items, hashes["groundtruth"])
    return read_history(plan_path, terms, results.created_at)


def _on_the_notes(results: Results, place: str | None) -> Iterator[Notice]:
    if any(note.is_written for note in results.notes.findings):
        yield from _on_findings_gone(register_of(results, reported_tests(results)), place)
    if words := dict.fromkeys(word.lower() for word in OVERCLAIMS.findall(results.notes.conclusion or "")):
        message = f"The conclusion says {listed(f'“{word}”' for word in words)}, which these tests cannot show."
        yield Notice(kind="overclaim", message=message, place=place)


def _on_findings_gone(register: Register, place: str | None) -> Iterator[Notice]:
    findings = [*register.findings, *register.withdrawn]
    lapsed = {each.note.key: each.note for finding in findings for each in finding.attached if each.lapsed}
    for notes, message in (
        (register.unmatched, "This run gives no finding that matches the notes under {}."),
        (register.unmerged, "This run lacks the finding to merge into, so no merge was made under {}."),
        (
            lapsed.values(),
            "The failures have moved to another finding, so what was decided under {} no longer applies.",
        ),
    ):
        if headings := listed(f"“{heading_of(note)}”" for note in notes):
            yield Notice(kind="unmatched_notes", message=message.format(headings), place=place)
    for finding in register.withdrawn:
        if finding.new_questions:
            message = (
                f"The withdrawn finding “{finding.title}” now has failures on {listed(finding.new_questions)} too. "
                "If the reason holds for those, add them to its `First seen on:`. If not, restore it."
            )
            yield Notice(kind="unmatched_notes", message=message, place=place)
