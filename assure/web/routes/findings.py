"""The findings, and what people write: the conclusion, their answers and decisions, and findings of their own."""

from typing import Literal

from fastapi import APIRouter
from pydantic import Field, field_validator

from assure.core.errors import InputError, Problem
from assure.core.history import FindingNote, Notes
from assure.core.record import Record
from assure.pipeline.notes import save_finding, save_section
from assure.report.findings import Finding, Register
from assure.report.findings.register import with_notes
from assure.report.notes import heading_of, notes_path, read_notes
from assure.report.notes.parts import LABELS, as_typed
from assure.report.wording import run_name
from assure.review.views import View
from assure.web.dependencies import Audit, Rewritten
from assure.web.key_doubts import key_doubts_view
from assure.web.shown import ShownResults
from assure.web.workspace import Workspace

routes = APIRouter(prefix="/audit")
_EXAMPLES, _QUESTIONS = 3, 5


class SectionText(Rewritten):
    field: Literal["conclusion", "effort", "difficulties", "lessons"]


class FindingName(Record):
    cause: str = Field(min_length=1, max_length=300)
    question_id: str | None = None
    own: bool = False

    @field_validator("cause")
    @classmethod
    def _on_one_line(cls, cause: str) -> str:
        return " ".join(cause.split())


class FindingText(FindingName, Rewritten):
    field: Literal[
        "found", "questions", "criterion", "severity", "owner", "root_cause", "recommendation", "due_date",
        "management_response",
    ]  # fmt: skip


class Decision(FindingName):
    """Saved as one, since none of them stands without its reason."""

    changes: dict[Literal["title", "merge_into", "withdrawn", "reason"], Rewritten]


@routes.get("/findings")
def findings(audit: Audit) -> View:
    shown = audit.shown()
    is_final = shown.signed or not audit.plan_path.exists()
    notes = shown.results.notes if is_final else read_notes(audit.plan_path, shown.results.plan)
    register = _register(shown, notes)
    return {
        "is_final": is_final,
        "unlabelled": len(shown.unlabelled),
        "sections": notes.model_dump(exclude={"findings"}),
        "findings": list(map(_view, register.findings)),
        "withdrawn": list(map(_view, register.withdrawn)),
        "unmatched": [{"title": heading_of(note), "note": _note(note)} for note in register.unmatched],
        "key_doubts": key_doubts_view(shown),
    }


def _register(shown: ShownResults, notes: Notes) -> Register:
    return with_notes([draft for finding in shown.findings for draft in finding.drafts], notes, shown.results.items)


def _view(finding: Finding) -> View:
    told = ("number", "title", "first_title", "observed", "extent", "stages", "severity", "owner", "decisions")
    merged = [each.note for each in finding.merged]
    return {name: getattr(finding, name) for name in told} | {
        "evidence": finding.evidence if finding.failures else "",
        "criteria": [f"{each.title} must be {each.criterion}" for each in finding.criteria],
        "questions": [{"id": each.id, "words": each.words} for each in finding.questions[:_QUESTIONS]],
        "more_questions": len(finding.questions[_QUESTIONS:]),
        "examples": [
            each.failure.run.run_key._asdict()
            | {"name": run_name(each.failure.run), "question": each.question, "words": each.words}
            for each in finding.quotations(_EXAMPLES)
        ],
        "note": _note(finding.note),
        "merged": [{"title": each.title, "note": _note(each.note)} for each in finding.merged],
        "attached": [
            {"subject": each.subject, "lapsed": each.lapsed, "note": _note(each.note)}
            for each in finding.attached
            if each.note not in merged
        ],
    }


def _note(note: FindingNote) -> View:
    name = note.model_dump(include=set(FindingName.model_fields))
    return {"name": name} | {part: as_typed(note, part) for part in LABELS}


@routes.put("/notes")
def write(audit: Audit, text: SectionText | FindingText) -> None:
    if isinstance(text, FindingText):
        _save(audit, text, {text.field: text})
    else:
        plan = _unsigned(audit).results.plan
        with audit.writing:
            save_section(audit.plan_path, plan, text.field, text.before, text.after)


@routes.put("/notes/decision")
def decide(audit: Audit, decision: Decision) -> None:
    _save(audit, decision, {str(name): text for name, text in decision.changes.items()})


@routes.post("/notes/findings")
def add_own(audit: Audit, name: FindingName) -> None:
    notes, new = read_notes(audit.plan_path, _unsigned(audit).results.plan), FindingNote(cause=name.cause)
    taken = [*notes.findings, *(finding.note for finding in audit.shown().findings)]
    if new.key in {note.key for note in taken}:
        cause = "There is a finding of this name already."
        raise InputError(Problem(notes_path(audit.plan_path), None, cause, "Give yours another title."))
    _save(audit, FindingName(cause=name.cause, own=True), {})


def _save(audit: Workspace, name: FindingName, changes: dict[str, Rewritten]) -> None:
    shown = _unsigned(audit)
    named = FindingNote(cause=name.cause, question_id=name.question_id, own=name.own)
    with audit.writing:
        register = _register(shown, read_notes(audit.plan_path, shown.results.plan))
        texts = {part: (text.before, text.after) for part, text in changes.items()}
        if "withdrawn" in changes:
            # The decision is on the questions that the finding has now.
            for finding in (each for each in register.findings if each.note.key == named.key and each.new_questions):
                now = FindingNote(
                    cause=named.cause, first_seen_on=[*finding.note.first_seen_on, *finding.new_questions]
                )
                texts["first_seen_on"] = as_typed(finding.note, "first_seen_on"), as_typed(now, "first_seen_on")
        save_finding(audit.plan_path, shown.results.plan, named, texts, register.findings)


def _unsigned(audit: Workspace) -> ShownResults:
    shown = audit.shown()
    if shown.signed:
        raise InputError(Problem("The report", None, "It is signed, so its notes are final.", "Run the audit again."))
    audit.require_plan_folder()
    return shown
