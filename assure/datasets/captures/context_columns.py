"""Finds the columns that hold a reply's contexts, and reads them."""

from assure.core.contexts import Context, contexts_from
from assure.core.errors import InputError
from assure.datasets.captures.layout import CaptureLayout, TableColumn
from assure.datasets.captures.pasted_contexts import contexts_in_cell, is_list, is_unrecorded
from assure.datasets.fixes import plan_fix
from assure.datasets.grid import SheetRow, heading_words

_FIX = 'Write a JSON list such as ["first chunk", "second chunk"], or a chunk a column under Context 1, Context 2.'
_ABOUT = {"source": "source", "file": "source", "page": "page"}


def read_contexts(layout: CaptureLayout, row: SheetRow, reply: TableColumn) -> list[Context] | None:
    """Return `None` where the row records none."""
    own = _columns_of(layout, row, reply)
    rest = [column for column in own if "continued" in column.label.rest]
    texts = [column for column in own if column not in rest and not _about(column)]
    try:
        counts_chunks = len(layout.replies) == 1 and any(_number(column) is not None for column in texts)
        if len(texts) > 1 or (counts_chunks and not is_list(row.text(texts[0].index))):
            return _a_chunk_a_column(row, texts, [*own, *layout.unread])
        if texts and texts[0].index in row.lists:
            return contexts_from(row.lists[texts[0].index])
        return contexts_in_cell("".join(row.text(c.index) for c in (*texts, *rest)), layout.settings.chunk_separator)
    except ValueError as error:
        raise InputError(layout.table.grid.problem(row.number, own[0].index, str(error), _FIX)) from None


def _columns_of(layout: CaptureLayout, row: SheetRow, reply: TableColumn) -> list[TableColumn]:
    """A reply's own are headed with its run, or stand between it and the next reply. The rest serve the whole row."""
    fitting = [column for column in layout.details["contexts"] if column.position.items() <= reply.position.items()]
    if len(layout.replies) == 1 or any(column.position for column in fitting):
        return [column for column in fitting if column.position] or fitting
    places = sorted(other.index for other in layout.replies)
    if any(places[0] < column.index < places[-1] for column in fitting):
        step = 1 if min(column.index for column in fitting) > places[0] else -1
        beyond = [step * place for place in places if step * place > step * reply.index]
        end = min(beyond, default=float("inf"))
        return [column for column in fitting if step * reply.index < step * column.index < end]
    numbered = {str(_number(column)): column for column in fitting if not _about(column)}
    if "contexts" in layout.settings.columns or numbered.keys() != {r.position.get("run") for r in layout.replies}:
        return fitting
    if all(is_list(row.text(column.index) or "[]") for column in numbered.values()):
        return [numbered[reply.position["run"]]]
    grid, headings = layout.table.grid, [column.heading.strip() for column in numbered.values()]
    names, choices = ", ".join(headings), {"They are chunks that the runs share": {"columns": {"contexts": headings}}}
    advice = "If each is a run's, head them `Run 1 contexts` and so on. If they are chunks that the runs share, say so:"
    fix = plan_fix(advice, "captures", grid, f"columns: {{contexts: [{names}]}}", choices)
    cause = f"The numbers of the columns {names} could count chunks or runs."
    raise InputError(grid.problem(layout.table.heading_row, None, cause, fix))


def _a_chunk_a_column(row: SheetRow, texts: list[TableColumn], others: list[TableColumn]) -> list[Context] | None:
    """An empty cell between two chunks keeps its place, so that the later ones keep their numbers."""
    chunks = [
        {"text": row.text(column.index)}
        | {about: row.text(other.index) for other in others if (about := _about(other)) and _is_of(other, column)}
        for column in sorted(texts, key=lambda column: (_number(column) or 0, column.index))
    ]
    while chunks and is_unrecorded(chunks[-1]["text"]):
        chunks.pop()
    return contexts_from(chunks) or None


def _about(column: TableColumn) -> str | None:
    """Say which detail of a chunk a column such as `Context 1 source` or `Page 2` holds."""
    named = [word for word in column.label.rest if not word.isdecimal()]
    return _ABOUT.get(named[-1]) if named and (column.label.role == "contexts" or len(named) == 1) else None


def _is_of(detail: TableColumn, chunk: TableColumn) -> bool:
    return _number(detail) == _number(chunk)


def _number(column: TableColumn) -> int | None:
    words = column.label.rest if column.label.role == "contexts" else heading_words(column.heading)
    return next((int(word) for word in words if word.isdecimal() and len(word) < 4), None)
