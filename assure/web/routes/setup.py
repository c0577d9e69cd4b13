"""Set-up: the audit's files, how each was read, and the doubts about them."""

from dataclasses import asdict
from typing import Annotated, get_args

from fastapi import APIRouter, Query
from openpyxl.utils import coordinate_to_tuple

from assure.core.errors import InputError, PlanChange, Problem
from assure.core.files import stamps
from assure.core.phrasing import counted, some
from assure.core.provenance import DocumentRecord, Notice, relative
from assure.datasets.files import open_grids
from assure.datasets.fixes import exclusion_fix
from assure.datasets.grid import Grid
from assure.datasets.pastes import BAD_PASTES
from assure.pipeline import adding, planning
from assure.pipeline.adding import Role
from assure.pipeline.importing import import_log
from assure.pipeline.lock_notices import parted
from assure.plan.inputs import SheetFile
from assure.review.views import View
from assure.web.dependencies import Audit, Upload
from assure.web.problems import problem_view
from assure.web.steps import real_problems
from assure.web.workspace import Workspace

routes = APIRouter(prefix="/audit")
_ROWS, _COLUMNS, _CHARACTERS, _NOTICES = 60, 40, 300, 200


def _files(audit: Workspace) -> dict[Role, dict[str, SheetFile]]:
    """Each role's files, with the plan's settings for each."""
    plan = audit.plan()
    entries: list[list[SheetFile]] = [
        [SheetFile(file=name) for name in plan.documents],
        [plan.groundtruth],
        [*plan.captures],
    ]
    return {
        role: {relative(file, audit.home): entry for entry in reversed(own) for file in audit.files_under([entry.file])}
        for role, own in zip(get_args(Role), entries, strict=True)
    }


def _settings(audit: Workspace, file: str, *roles: Role) -> SheetFile:
    files = _files(audit)
    if found := [files[role][file] for role in roles if file in files[role]]:
        return found[0]
    raise InputError(Problem(file, None, "This is not one of the audit's files.", "Choose one under Set-up."))


@routes.get("/setup")
def setup(audit: Audit) -> View:
    if not audit.plan_path.exists():
        return {"is_new": True, "files": {role: [] for role in get_args(Role)}, "problems": [], "notices": []}
    inputs, problems = audit.inputs()[0], [problem_view(problem, audit.home) for problem in real_problems(audit)]
    read_as = {file.path: file.read_as for file in inputs.files} | {
        each.file: _pages(each) for each in inputs.documents
    }
    since_lock, notices = parted(inputs.notices)
    return {
        "is_new": False,
        "since_lock": since_lock,
        "files": {
            role: [{"file": file, "read_as": read_as.get(file)} for file in sorted(files)]
            for role, files in _files(audit).items()
        },
        "problems": problems,
        "notices": list(map(_notice_view, notices[:_NOTICES])),
        "more_notices": max(len(notices) - _NOTICES, 0),
    }


def _pages(record: DocumentRecord) -> str:
    blank = f" Without text: {some(list(map(str, record.pages_without_text)))}." * bool(record.pages_without_text)
    return f"The source of {record.document}" + (f", {counted(record.pages, 'page')}.{blank}" if record.pages else ".")


def _notice_view(notice: Notice) -> View:
    return {"place": notice.place, "cause": notice.message}


@routes.put("/files/log")
def add_log(audit: Audit, log: Upload) -> list[View]:
    audit.require_plan_folder()
    with audit.writing:
        return [vars(each) | {"plan": relative(each.plan, audit.home)} for each in import_log(log, audit.home)]


@routes.put("/files/{role}")
def add(audit: Audit, role: Role, file: Upload, replace: bool = False) -> None:
    audit.require_plan_folder()
    with audit.writing:
        adding.add_file(audit.plan_path, role, file, replace)


@routes.delete("/files/{role}")
def take_out(audit: Audit, role: Role, file: str) -> None:
    with audit.writing:
        _settings(audit, file, role)
        audit.write_pastes()
        adding.take_out(audit.plan_path, role, file)


@routes.post("/settle")
def settle(audit: Audit, change: PlanChange) -> None:
    with audit.writing:
        planning.settle(audit.plan_path, change)


@routes.get("/sheet")
def sheet(audit: Audit, file: str, tab: str = "", row: Annotated[int, Query(ge=0)] = 0) -> View:
    """Give some rows of a tab, from just above `row`, each with what `assure check` says of it."""
    settings, path = _settings(audit, file, "groundtruth", "captures"), audit.home / file
    grids = audit.kept("grids", (stamps([path]), settings), lambda: open_grids(path, audit.home, settings))
    grid = next((each for each in grids if each.sheet == tab), grids[0])
    inputs, diagnostics = audit.inputs()
    problems = [view for each in diagnostics.problems if (view := problem_view(each, audit.home))["file"] == file]
    remarks = [each for each in problems if not each["cell"] or each["cell"]["sheet"] == grid.sheet]
    remarks += filter(None, (_notice_on(grid, notice) for notice in inputs.notices))
    start = max(next((at for at, each in enumerate(grid.rows) if each.number >= row), 0) - 2, 0)
    headings = next((each for each in grid.rows[:start] if len(each.typed) > 1), None)
    rows = [*filter(None, [headings]), *grid.rows[start : start + _ROWS]]
    numbers = {each.number for each in rows}
    placed = {number for each in remarks if each["cell"] and (number := each["cell"]["row"])}
    return {
        "tab": grid.sheet,
        "tabs": [each.sheet for each in grids if each.sheet],
        "read_as": next((each.read_as for each in inputs.files if each.path == file), ""),
        "columns": sorted({column for each in rows for column in each.cells})[:_COLUMNS],
        "rows": [{"number": r.number, "cells": {c: v.text[:_CHARACTERS] for c, v in r.cells.items()}} for r in rows],
        "size": len(grid.rows),
        "earlier": grid.rows[max(start - _ROWS + 2, 0)].number if start else None,
        "later": grid.rows[start + _ROWS].number if start + _ROWS < len(grid.rows) else None,
        "remarks": [each for each in remarks if not each["cell"] or each["cell"]["row"] in (None, 0, *numbers)],
        "next_remark": min((number for number in placed - numbers if number > row), default=None),
    }


def _notice_on(grid: Grid, notice: Notice) -> View | None:
    """A notice names its place as the grid does."""
    tab = ", ".join(filter(None, [grid.file, grid.sheet]))
    before, _, cell = (notice.place or "").rpartition(", ")
    if notice.place in (grid.file, tab):
        return _notice_view(notice) | {"cell": None}
    if before != tab or not cell[-1:].isdecimal():
        return None
    row, column = (int(cell.removeprefix("line ")), None) if grid.json_lines else coordinate_to_tuple(cell)
    changes = exclusion_fix("", grid, row, column).changes if notice.kind in BAD_PASTES else ()
    return _notice_view(notice) | {"cell": {"row": row, "column": column}, "changes": list(map(asdict, changes))}
