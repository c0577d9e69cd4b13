"""Capture: the next prompt for a tester, and each reply as it is pasted."""

from contextlib import suppress
from itertools import chain

from fastapi import APIRouter, BackgroundTasks, Response

from assure.core.errors import AssureError, InputError
from assure.core.grouping import grouped
from assure.core.responses import Gap, RunKey
from assure.datasets.blank_workbooks import testers_workbook
from assure.datasets.journal import waiting_entries
from assure.pipeline import pasting
from assure.pipeline.pasting import Board, Paste
from assure.pipeline.preparing import USUAL_RUNS
from assure.review.views import View
from assure.web.dependencies import Audit, Person, download
from assure.web.problems import problem_view
from assure.web.workspace import NotYetError, Workspace

routes = APIRouter(prefix="/audit")


@routes.get("/capture")
def capture(audit: Audit, document: str = "", question: str = "", variant: str = "", run: int = 0) -> View:
    """Give a run, or else the first that has no reply, with the others on its document."""
    board = audit.board()
    if not board.runs:
        raise NotYetError("No test of the plan covers a question yet.", "plan" if board.items else "key")
    missing = [key for key, each in board.runs.items() if _state(each) == "missing"]
    named = RunKey(document, question, variant or None, run)
    on_document = (each for each in (*missing, *board.runs) if each.document == document)
    key = named if named in board.runs else next(chain(on_document, missing), None)
    by_document = grouped(board.runs.values(), lambda each: each.document)
    return {
        "file": board.file,
        "problems": [problem_view(problem, audit.home) for problem in board.problems],
        "target": board.plan.target and board.plan.target.description,
        "wants_contexts": any(test.declaration.contexts for _, test in board.plan.tests()),
        "planned": len(board.runs),
        "missing": len(missing),
        "failed": sum(isinstance(each, Gap) for each in board.runs.values()) - len(missing),
        "documents": {name: sum(_state(each) == "missing" for each in own) for name, own in by_document.items()},
        "runs": [
            each.run_key._asdict() | {"state": _state(each)}
            for each in by_document[(key or next(iter(board.runs))).document]
        ],
        "run": key and _run_view(board, key),
    }


def _state(run: object) -> str:
    return run.status if isinstance(run, Gap) else "captured"


def _run_view(board: Board, key: RunKey) -> View:
    run, keys = board.runs[key], list(board.runs)
    ahead = keys[keys.index(key) + 1 :] + keys[: keys.index(key)]
    following = next((each for each in ahead if _state(board.runs[each]) == "missing"), None)
    return key._asdict() | {
        "prompt": board.items[run.item_key].as_asked(run.variant).prompt,
        "state": _state(run),
        "text": board.text_of(run),
        "reason": run.reason if isinstance(run, Gap) else None,
        "origin": run.origin and str(run.origin),
        "may_mend": board.may_mend(run),
        "doubts": [{"kind": notice.kind, "message": notice.message} for notice in board.doubts(run)],
        "next": following and following._asdict(),
    }


@routes.put("/capture")
def paste(audit: Audit, person: Person, pasted: Paste, afterwards: BackgroundTasks) -> View:
    with audit.writing:
        board = audit.board()
        if board.runs and not board.problems:
            audit.kept("room", audit.stamp(), lambda: pasting.require_room(board))
        pasting.save_paste(board, pasted, person)
        saved = _run_view(audit.board(), pasted.run_key)
    afterwards.add_task(_write_soon, audit)
    return saved


def _write_soon(audit: Workspace) -> None:
    """A long sheet takes seconds to write and read again, which the tester spends asking the chatbot."""
    with suppress(AssureError, OSError):  # The page asks for the cause.
        audit.write_pastes()
        audit.board()
        audit.inputs()


@routes.post("/capture/waiting")
def write_waiting(audit: Audit) -> View:
    """Put any waiting pastes into the sheet, or say why they must wait."""
    try:
        audit.write_pastes()
    except InputError as error:
        waiting = len(waiting_entries(audit.board().sheet.path))
        return {"waiting": waiting, "problems": [problem_view(problem, audit.home) for problem in error.problems]}
    return {"waiting": 0, "problems": []}


@routes.post("/capture/sheet")
def add_sheet(audit: Audit) -> None:
    with audit.writing:
        pasting.add_paste_sheet(audit.plan_path)


@routes.get("/capture/workbook")
def workbook(audit: Audit) -> Response:
    board = audit.board()
    return download(testers_workbook(list(board.items.values()), board.plan.runs or USUAL_RUNS), "captures.xlsx")
