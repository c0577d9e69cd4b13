"""Preparing an audit: its first files, the testers' sheet, and passages for the experts to confirm."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from assure.core.errors import InputError, Problem
from assure.core.files import refuse_to_replace, write_atomically
from assure.core.items import Item
from assure.core.progress import OnProgress, silent
from assure.datasets.blank_workbooks import ground_truth_workbook, testers_workbook
from assure.datasets.cells import read_rows, workbook_bytes
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import open_grids, resolve_path
from assure.datasets.forms import add_table, new_workbook
from assure.documents.passages import Passage
from assure.models.loader import Models
from assure.pipeline.checking import load_items
from assure.pipeline.documents import find_sources, index_source, inspect_sources, match_sources, require_sources
from assure.pipeline.planning import write_starter_plan
from assure.plan.inputs import SheetFile
from assure.plan.loading import load_plan

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

USUAL_RUNS = 3
_PASSAGES = 5
_EVIDENCE_COLUMNS = {
    "document": 20, "question_id": 12, "question": 45, "rank": 6, "file": 24, "page": 7, "printed page": 13,
    "heading": 28, "passage": 90,
}  # fmt: skip


def start_audit(folder: Path) -> Path:
    """Write a commented plan, a ground-truth workbook and an empty folder for the sources. Returns the plan."""
    plan, key = folder / "plan.yaml", folder / "groundtruth.xlsx"
    refuse_to_replace([plan, key], "Name another folder.")
    (folder / "documents").mkdir(parents=True, exist_ok=True)
    write_starter_plan(plan)
    write_atomically(key, ground_truth_workbook())
    return plan


def write_sheet(plan_path: Path, out: Path | None = None) -> Path:
    """Write the testers' workbook, by default where the plan looks for the captures."""
    plan = load_plan(plan_path)
    if out is None:
        captures = resolve_path(plan_path.parent, plan.captures[0].file if plan.captures else "captures.xlsx")
        out = captures / "captures.xlsx" if captures.is_dir() or not captures.suffix else captures.with_suffix(".xlsx")
    require_workbook(out)
    refuse_to_replace([out], "Write a new sheet elsewhere with --out, or move this one away first.")
    write_atomically(out, testers_workbook(load_items(plan, plan_path), plan.runs or USUAL_RUNS))
    return out


def write_evidence(plan_path: Path, out: Path | None = None, on_progress: OnProgress = silent) -> Path:
    """Write each item's likeliest passages. Only the question is searched for, so that no answer confirms itself."""
    plan, home, diagnostics = load_plan(plan_path), plan_path.parent, Diagnostics()
    out = out or home / "evidence.xlsx"
    require_workbook(out)
    if not _is_evidence(out):
        refuse_to_replace([out], "Name another file with --out.")
    items = load_items(plan, plan_path)
    library = find_sources(plan, home)
    require_sources(plan, plan_path, items, library, diagnostics)
    sources = match_sources(items, library)
    inspect_sources(plan, home, sources, diagnostics)
    diagnostics.stop_if_problems()
    models, rows = Models(plan.judge.embeddings, home=home), list[list[object]]()
    for done, (document, own) in enumerate(groupby(items, lambda item: item.document)):
        on_progress(f"Searching {document}", done, len(sources))
        rows += _evidence_rows(list(own), index_source(document, sources[document], home, models))
    workbook = new_workbook()
    sheet = add_table(workbook, "Evidence", _EVIDENCE_COLUMNS, rows)
    sheet.auto_filter.ref = sheet.dimensions
    write_atomically(out, workbook_bytes(workbook))
    return out


def likeliest_passages(item: Item, index: "SourceIndex") -> dict[str, list[Passage]]:
    """Search for a question, and for each of its parts."""
    questions = list(dict.fromkeys([item.prompt, *(part.text for part in item.sub_questions)]))
    return dict(zip(questions, index.search(questions, _PASSAGES), strict=True))


def _evidence_rows(items: list[Item], index: "SourceIndex") -> Iterator[list[object]]:
    for item in items:
        for question, found in likeliest_passages(item, index).items():
            for rank, passage in enumerate(found, 1):
                # A table's row means little without its headings, which only `text` spells out.
                words = passage.text if passage.row else passage.quote
                place = [passage.file, passage.page, passage.page_label, passage.heading]
                yield [item.document, item.question_id, question, rank, *place, words]


def _is_evidence(path: Path) -> bool:
    """Whether a file is an earlier list of passages, with no column or tab that someone has added since."""
    try:
        rows = read_rows(path, list(_EVIDENCE_COLUMNS))
    except InputError:
        return False
    has_one_tab = len(open_grids(path, path.parent, SheetFile(file=path.name))) == 1
    return has_one_tab and all(
        max(cells.cells) <= len(_EVIDENCE_COLUMNS) for row in rows[:1] for cells in row.grid.rows
    )


def require_workbook(path: Path) -> None:
    if path.suffix.lower() != ".xlsx":
        raise InputError(Problem(path, None, "This command writes a workbook.", "End the file's name in .xlsx."))
