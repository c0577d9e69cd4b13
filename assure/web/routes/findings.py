"""The findings, and what people write: the conclusion and an answer to each finding."""

from typing import Literal

from fastapi import APIRouter

from assure.core.errors import InputError, Problem
from assure.core.history import FindingNote
from assure.pipeline.notes import save_note
from assure.report.findings import Finding, cause_title, notes_by_finding, unmatched_notes
from assure.report.notes import read_notes
from assure.report.wording import run_name
from assure.review.views import View
from assure.review.worklist import Worklist
from assure.web.dependencies import Audit, Rewritten

routes = APIRouter(prefix="/audit")
_EXAMPLES = 3


class SectionText(Rewritten):
    field: Literal["conclusion", "effort", "difficulties", "lessons"]


class FindingText(Rewritten):
    field: Literal["severity", "owner", "recommendation", "management_response"]
    question_id: str
    cause: str


@routes.get("/findings")
def findings(audit: Audit) -> View:
    shown = audit.shown()
    is_final = shown.signed or not audit.plan_path.exists()
    notes = shown.results.notes if is_final else read_notes(audit.plan_path, shown.results.plan)
    written = notes_by_finding(notes)
    return {
        "is_final": is_final,
        "unlabelled": len(shown.unlabelled),
        "sections": notes.model_dump(exclude={"findings"}),
        "findings": [_view(each, written.get(each.key, each.note), shown.worklist) for each in shown.findings],
        "unmatched": [
            {"title": f"{cause_title(note.cause)} on {note.question_id}", "note": note.model_dump()}
            for note in unmatched_notes(notes, shown.findings)
        ],
    }


def _view(finding: Finding, note: FindingNote, worklist: Worklist) -> View:
    sampled = filter(None, (worklist.sample.get(score.key) for each in finding.failures for score in each.scores))
    disputed = [
        score.id
        for score in sampled
        if not worklist.labels(score, "override")
        if not all(
            worklist.agree(score, label.verdict, score.verdict) for label in worklist.labels(score, "sample")[:1]
        )
    ]
    return {name: getattr(finding, name) for name in ("title", "question", "risk", "impact", "extent", "causes")} | {
        "note": note.model_dump(),
        "disputed": disputed,
        "examples": [
            failure.run.run_key._asdict() | {"name": run_name(failure.run), "detail": failure.detail}
            for failure in finding.failures[:_EXAMPLES]
        ],
    }


@routes.put("/notes")
def write(audit: Audit, text: SectionText | FindingText) -> None:
    shown = audit.shown()
    if shown.signed:
        raise InputError(Problem("The report", None, "It is signed, so its notes are final.", "Run the audit again."))
    audit.require_plan_folder()
    finding = (text.question_id, text.cause) if isinstance(text, FindingText) else None
    with audit.writing:
        save_note(audit.plan_path, shown.results.plan, finding, text.field, text.before, text.after)
