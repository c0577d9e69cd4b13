"""Reads the testers' files, whatever their layout."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.core.items import Item
from assure.core.phrasing import counted, some, suggest
from assure.datasets.capture_files import beside, with_those_beside
from assure.datasets.captures.context import TableContext, titled_position
from assure.datasets.captures.folders import capture_paths
from assure.datasets.captures.layout import CaptureLayout, find_layout
from assure.datasets.captures.row_parser import RowParser
from assure.datasets.captures.tables import find_tables
from assure.datasets.columns import describe_columns
from assure.datasets.cut_values import find_cuts
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.entries import CaptureEntry
from assure.datasets.files import open_grids, selected_tabs
from assure.datasets.fixes import column_choices, plan_fix
from assure.datasets.grid import Grid, heading_words, words
from assure.datasets.headings import ground_truth_role
from assure.datasets.labels import AXES, LabelParser, Position
from assure.datasets.names import ItemNames
from assure.plan.inputs import CaptureFile, InputSections

_NOT_CAPTURES = {
    "truth", "groundtruth", "key", "expected", "gold", "summary", "score", "scores", "scoring", "marks", "example",
    "examples", "template", "instructions", "readme", "guide", "protocol", "dashboard", "pivot", "progress",
}  # fmt: skip


def read_entries(
    plan: InputSections, home: Path, items: Sequence[Item], diagnostics: Diagnostics
) -> list[CaptureEntry]:
    """Return an entry for every reply's cell, in the order of the plan, the files, the tabs and the rows."""
    entries: dict[tuple[str, str | None, int, int], CaptureEntry] = {}
    for settings in with_those_beside(plan.captures, home):
        labels = LabelParser(ItemNames(items, settings.aliases), settings.columns)
        with diagnostics.gathering():
            for path in capture_paths(plan, settings, home, diagnostics):
                with diagnostics.gathering():
                    grids = open_grids(path, home, settings)
                    if all(len(grid.rows) < 2 for grid in grids) and beside(path).is_file():
                        continue  # It was only begun, and a capture had to put all the replies beside it.
                    for entry in _read_file(grids, settings, labels, diagnostics) if items else ():
                        entries.setdefault((entry.grid.file, entry.grid.sheet, entry.row, entry.column), entry)
    return list(entries.values())


def _read_file(
    grids: list[Grid], settings: CaptureFile, labels: LabelParser, diagnostics: Diagnostics
) -> list[CaptureEntry]:
    entries: list[CaptureEntry] = []
    read_as, passed_over, known = [], [], len(diagnostics.problems)
    for grid in _tabs_to_read(grids, settings, labels, diagnostics):
        with diagnostics.gathering():
            for layout, found in _read_grid(grid, settings, labels, diagnostics):
                if found is None:
                    passed_over.append(layout)
                else:
                    entries += found
                    read_as.append(_describe(layout, found))
    if not read_as and len(diagnostics.problems) == known:
        _refuse_or_pass_over(grids[0], passed_over, settings, diagnostics)
    for layout in passed_over if read_as else ():
        if any(column.label.role is None for column in layout.unread):
            _notice_unread(
                layout.table.grid, "The tab names questions, but no column is headed as replies.", diagnostics
            )
    read = {entry.grid for entry in entries}
    unread = [grid.sheet for grid in grids if grid.sheet and grid not in read]
    read_as += [f"Tabs not read: {some(unread)}."] if unread else []
    diagnostics.record("captures", grids[0], list(dict.fromkeys(read_as)), bool(settings.encoding))
    return entries


def _tabs_to_read(
    grids: list[Grid], settings: CaptureFile, labels: LabelParser, diagnostics: Diagnostics
) -> list[Grid]:
    wanted = selected_tabs(grids, settings)
    if settings.sheet or len(grids) == 1:
        return wanted
    with_tables = [grid for grid in grids if find_tables(grid, labels)]
    wanted = [grid for grid in wanted if grid in with_tables]
    wanted = [grid for grid in wanted if not _named_as_other(grid, labels)] or wanted
    for grid in with_tables:
        if grid not in wanted:
            why = "hidden" if grid.hidden else "named as something other than captures"
            _notice_unread(grid, f"The tab was not read, since it is {why}.", diagnostics)
    return wanted


def _named_as_other(grid: Grid, labels: LabelParser) -> bool:
    name = grid.sheet or ""
    return not labels.read(name).position and bool(_NOT_CAPTURES & set(words(name)))


def _notice_unread(grid: Grid, why: str, diagnostics: Diagnostics) -> None:
    diagnostics.notice(
        "unread_sheet", f"{why} To read it, name it under `sheet` in the plan.", f"{grid.file}, {grid.sheet}"
    )


def _read_grid(
    grid: Grid, settings: CaptureFile, labels: LabelParser, diagnostics: Diagnostics
) -> Iterator[tuple[CaptureLayout, list[CaptureEntry] | None]]:
    """Yield each table's layout with its entries, or with `None` if it holds no replies."""
    titled: Position = {}
    document = _planned_document(grid, settings, labels)
    for table in find_tables(grid, labels):
        layout = find_layout(table, labels, settings)
        if not layout.replies or ("response" not in settings.columns and _is_answer_key(layout)):
            yield layout, None
            continue
        titled = titled | titled_position(layout, labels)
        context = TableContext(grid, labels, titled, document)
        if "document" not in settings.columns:
            _prefer_context(layout, context, labels, settings)
        entries = list(RowParser(layout, labels, context, diagnostics).entries())
        _renumber(entries, context, settings)
        _check_cuts(layout, entries, diagnostics)
        read = [*layout.replies, *layout.keys.values(), *chain.from_iterable(layout.details.values())]
        diagnostics.notice_hidden(grid, (e.row for e in entries if not e.is_empty), (column.index for column in read))
        _notice_unread_columns(layout, diagnostics)
        _notice_rows_above(layout, labels, diagnostics)
        yield layout, entries


def _renumber(entries: list[CaptureEntry], context: TableContext, settings: CaptureFile) -> None:
    unnumbered = [entry for entry in entries if entry.run is None]
    once_each = len({(entry.item_key, entry.variant) for entry in unnumbered}) == len(unnumbered)
    for entry in unnumbered if context.likely_run and once_each else ():
        entry.run = int(context.likely_run or 0)
    for entry in entries:
        if entry.run is not None and settings.first_run:
            entry.run += settings.first_run - 1


def _check_cuts(layout: CaptureLayout, entries: list[CaptureEntry], diagnostics: Diagnostics) -> None:
    table = layout.table
    if header := table.widest_heading:
        cuts = find_cuts(table.grid, header, table.body, [column.index for column in layout.replies])
        problems = diagnostics.likely_cuts(table.grid, cuts)
        for entry in entries if problems else ():
            entry.problem = entry.problem or problems.get((entry.row, entry.column))


def _planned_document(grid: Grid, settings: CaptureFile, labels: LabelParser) -> str | None:
    documents = labels.names.documents
    if settings.document and not documents.find(settings.document):
        cause = f"The plan says that it is about `{settings.document}`, which is not in the ground truth."
        raise InputError(Problem(grid.path, None, cause, suggest(settings.document, documents.ids)))
    return documents.find(settings.document or "")


def _is_answer_key(layout: CaptureLayout) -> bool:
    """Say whether the table is a ground truth in the same workbook, whose `Answer` column holds no replies."""
    beside_it = {ground_truth_role(heading_words(column.heading)) for column in layout.unread}
    only_answers = [column.label.rest for column in layout.replies] == [("answer",)]
    return only_answers and "type" in beside_it and "answer" not in beside_it and "run" not in layout.keys


def _prefer_context(layout: CaptureLayout, context: TableContext, labels: LabelParser, settings: CaptureFile) -> None:
    """Ignore a `Source` or `File` column where the tab or the headings already name the document."""
    column = layout.keys.get("document")
    across = any("document" in reply.position for reply in layout.replies)
    if not column or not (context.document or across):
        return
    known = any(map(labels.names.documents.find, layout.table.values(column.index)))
    names_files = bool({"file", "filename", "pdf"} & set(column.label.rest))
    if column.label.role != "document" or (not known and (across or names_files or settings.document)):
        layout.unread.append(layout.keys.pop("document"))


def _notice_unread_columns(layout: CaptureLayout, diagnostics: Diagnostics) -> None:
    spread = any(reply.position for reply in layout.replies)
    last_key = min(max((key.index for key in layout.keys.values()), default=0), layout.replies[0].index)
    for column in layout.unread:
        among_replies = spread and column.label.role is None and column.index > last_key
        if column.label.role == "response" or among_replies:
            place = layout.table.grid.origin(layout.table.heading_row or 1, column.index)
            diagnostics.notice("unread_column", f"The column {layout.name(column)} was not read as replies.", place)


def _notice_rows_above(layout: CaptureLayout, labels: LabelParser, diagnostics: Diagnostics) -> None:
    for row in layout.table.titles:
        if len(row.typed) > 2 and any(map(labels.names.by_id_or_wording, row.typed.values())):
            place = layout.table.grid.origin(row.number, min(row.cells))
            diagnostics.notice(
                "unread_row", "The row names a question, but stands above the headings and was not read.", place
            )


def _describe(layout: CaptureLayout, entries: list[CaptureEntry]) -> str:
    across = [axis for axis in AXES if any(axis in reply.position for reply in layout.replies)]
    shape = f"a column a {' and '.join(across)}" if across else "a row a reply"
    replies = counted(sum(bool(entry.text) for entry in entries), "reply")
    keys = [(role, [key]) for role, key in layout.keys.items()]
    roles = [("response", layout.replies), *keys, *layout.details.items()]
    parts = [f"{replies}, {shape}"]
    parts += [
        describe_columns(layout.table.grid, role, {column.index: column.heading for column in columns})
        for role, columns in roles
        if columns
    ]
    documents, runs = {entry.document for entry in entries}, {entry.run for entry in entries}
    if "document" not in (*layout.keys, *across) and documents:
        parts.append(f"on {some(sorted(documents))}")
    if "run" not in (*layout.keys, *across) and len(runs) == 1:
        parts.append("runs counted in order" if runs == {None} else f"run {runs.pop()}")
    if layout.unread:
        parts.append(f"not read: {some(list(map(layout.name, layout.unread)))}")
    sheet = layout.table.grid.sheet
    return (f"Tab {sheet}: " if sheet else "") + "; ".join(parts) + "."


def _refuse_or_pass_over(
    grid: Grid, tables: list[CaptureLayout], settings: CaptureFile, diagnostics: Diagnostics
) -> None:
    if tables:
        layout = tables[0]
        grid, headings = layout.table.grid, some([layout.name(column) for column in layout.unread]) or "none"
        cause = f"No column is headed `response`, or a usual name for it. The columns left are: {headings}."
        choices = column_choices(grid, "response", {column.index: column.heading for column in layout.unread})
        fix = plan_fix(
            "Name the column of replies:", "captures", grid, "columns: {response: HEADING OR LETTER}", choices
        )
        raise InputError(grid.problem(layout.table.heading_row, None, cause, fix))
    if grid.path.name != Path(settings.file).name and grid.path.suffix.lower() == ".txt":
        return diagnostics.notice("unread_file", "The file is among the captures, and holds no table.", grid.file)
    cause = "No table of replies was found: it is empty, or no row names a question of the ground truth."
    advice = "Give it the headings document, question_id, run and response, and a row a reply."
    raise InputError(Problem(grid.path, None, cause, advice))
