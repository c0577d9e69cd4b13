"""Works out which columns of a table identify the replies, and which hold them."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cache

from openpyxl.utils import get_column_letter

from assure.core.errors import InputError
from assure.core.folding import fold
from assure.core.phrasing import nearest
from assure.datasets.captures.tables import CaptureTable
from assure.datasets.columns import column_name, planned_columns
from assure.datasets.fixes import alias_fix, column_choices, plan_fix, quoted
from assure.datasets.headings import CaptureRole, is_counter, may_hold_replies
from assure.datasets.labels import AXES, LabelParser, ParsedLabel, Position, run_number
from assure.plan.inputs import CaptureColumn, CaptureFile

_DETAILS: tuple[CaptureRole, ...] = (
    "variant", "status", "tester", "captured_at", "latency_seconds", "finish_reason", "served_model", "capture_note",
    "response_continued", "contexts",
)  # fmt: skip


@dataclass(eq=False)
class TableColumn:
    index: int
    heading: str
    label: ParsedLabel
    position: Position
    """What its own heading, and any grouped above it, say of its cells."""
    group: CaptureRole | None = None
    """The role of the heading above its own, as `Score` above `Run 1`."""


@dataclass
class CaptureLayout:
    table: CaptureTable
    settings: CaptureFile
    keys: dict[CaptureColumn, TableColumn] = field(default_factory=dict)
    replies: list[TableColumn] = field(default_factory=list)
    details: defaultdict[CaptureRole, list[TableColumn]] = field(default_factory=lambda: defaultdict(list))
    unread: list[TableColumn] = field(default_factory=list)

    def name(self, column: TableColumn) -> str:
        return column_name(self.table.grid, column.index, column.heading)

    def key(self, role: CaptureColumn) -> int | None:
        return self.keys[role].index if role in self.keys else None

    def detail(self, role: CaptureRole, reply: TableColumn) -> int | None:
        """Find the column with a reply's status, tester or date: its own if it has one, or else the row's."""
        fitting = [column for column in self.details[role] if column.position.items() <= reply.position.items()]
        # Of several with one heading, a reply's own is the next to its right.
        best = min(fitting, key=lambda c: (-len(c.position), c.index < reply.index, c.index), default=None)
        return best.index if best else None


def find_layout(table: CaptureTable, labels: LabelParser, settings: CaptureFile) -> CaptureLayout:
    layout = CaptureLayout(table, settings, unread=_columns(table, labels))
    planned = _follow_plan(layout, settings)
    names = labels.names
    readers: dict[CaptureColumn, Callable[[str], Hashable]] = {
        "document": names.documents.find,
        "question": cache(lambda text: frozenset(names.by_prompt(text)) or None),
        "question_id": cache(lambda text: frozenset(names.by_id(text)) or None),
        "run": run_number,
    }
    for role, read in readers.items():
        if role not in settings.columns:
            _find_key(layout, role, read)
    _keep_unmatched_keys(layout, settings)
    _number_columns(layout, labels)
    for detail in _DETAILS:
        if detail not in settings.columns:
            layout.details[detail] = _take(layout, [column for column in layout.unread if column.label.role == detail])
    if planned:
        _number_planned(planned)
    layout.replies = planned or _find_replies(layout, labels)
    layout.unread = [column for column in layout.unread if table.values(column.index)]
    return layout


def _columns(table: CaptureTable, labels: LabelParser) -> list[TableColumn]:
    columns = []
    for index in sorted({index for row in (*table.headings, *table.body) for index in row.cells}):
        label = labels.read(table.heading(index))
        columns.append(TableColumn(index, table.heading(index), label, dict(label.position)))
    for row in [*table.headings[-2::-1], *table.titles[-1:]]:
        above = {index: labels.read(text) for index, text in row.typed.items()}
        spread = [axis for axis in AXES if len({label.position.get(axis) for label in above.values()} - {None}) > 1]
        for column in columns:
            # A group's heading stands over its first column, whether or not the cells are merged.
            if group := above.get(max((index for index in above if index <= column.index), default=0)):
                column.group = column.group or group.role
                column.position = {a: v for a, v in group.position.items() if a in spread} | column.position
    return columns


def _take(layout: CaptureLayout, columns: list[TableColumn]) -> list[TableColumn]:
    layout.unread = [column for column in layout.unread if column not in columns]
    return columns


def _follow_plan(layout: CaptureLayout, settings: CaptureFile) -> list[TableColumn]:
    """Assign the columns that the plan names, and return those that hold replies."""
    table, replies = layout.table, []
    columns = {column.index: column for column in layout.unread}
    headings = {index: column.heading for index, column in columns.items()}
    for role, names in settings.columns.items():
        indexes = planned_columns(table.grid, table.heading_row, headings, names)
        named = _take(layout, [columns.get(index) or TableColumn(index, "", ParsedLabel({}), {}) for index in indexes])
        if role == "response":
            replies = named
        elif role in _DETAILS:
            layout.details[role] = named
        elif named:
            layout.keys[role] = named[0]
    return replies


def _find_key(layout: CaptureLayout, role: CaptureColumn, read: Callable[[str], Hashable]) -> None:
    """Take the column whose values fit the ground truth; one that is headed as such comes first."""
    table = layout.table

    def share(column: TableColumn) -> float:
        values = table.values(column.index)[:300]
        return sum(read(value) is not None for value in values) / max(len(values), 1)

    roles = ("question", "question_id") if role.startswith("question") else (role,)
    fitting = [column for column in layout.unread if column.label.role in roles and share(column) > 0.5]
    if len(fitting) > 1:
        fitting = [column for column in fitting if column.label.role == role] or fitting
        _refuse_disagreement(layout, role, fitting, read)
    if not fitting and not any(column.label.role == role for column in layout.unread):
        fitting = [column for column in layout.unread if _may_be(layout, column, role) and share(column) > 0.5]
    if fitting:
        layout.keys[role] = _take(layout, [max(fitting, key=share)])[0]


def _may_be(layout: CaptureLayout, column: TableColumn, role: CaptureColumn) -> bool:
    """Say whether a column that is not headed as a key could be one."""
    first = min(index for row in layout.table.body[:50] for index in row.cells)
    has_other_use = column.position or column.label.number or column.label.role
    if column.index != first and has_other_use and not is_counter(column.label.rest):
        return False
    values = layout.table.values(column.index)
    numbers = sum(value.strip().isdecimal() for value in values) > len(values) / 2
    if role == "run":
        return not numbers
    return column.label.role != "run" and not (numbers and "question" in layout.keys)


def _refuse_disagreement(
    layout: CaptureLayout, role: CaptureColumn, columns: list[TableColumn], read: Callable[[str], Hashable]
) -> None:
    for row in layout.table.body:
        if len({read(row.text(column.index)) for column in columns if column.index in row.cells} - {None}) > 1:
            raise _undecided(layout, role, columns, f"could each give the {role}, and differ in row {row.number}")


def _keep_unmatched_keys(layout: CaptureLayout, settings: CaptureFile) -> None:
    """Keep a key column whose values are all unknown, so that each of them is reported."""
    # Where the prompts are all known, an unknown `Test ID` is the testers' own.
    matched = ["question_id"] if "question" in layout.keys and layout.key("question_id") is None else []
    for column in list(layout.unread):
        role = column.label.role
        spoken_for = (*layout.keys, *settings.columns, *matched)
        if role in ("document", "question_id", "question", "run") and role not in spoken_for:
            layout.keys[role] = _take(layout, [column])[0]


def _number_columns(layout: CaptureLayout, labels: LabelParser) -> None:
    """Read the headings 1, 2, 3 as runs, or as questions if nothing else names the questions."""
    named = layout.keys.keys() & {"question", "question_id"} or any("question" in c.position for c in layout.unread)
    for column in layout.unread:
        if number := column.label.number:
            counts_questions = not named and column.group not in ("run", "response") and labels.names.by_id(number)
            column.position["question" if counts_questions else "run"] = number


def _number_planned(replies: list[TableColumn]) -> None:
    if len({_coordinates(column) for column in replies}) < len(replies):
        counts: defaultdict[Hashable, int] = defaultdict(int)
        for column in replies:
            column.position.pop("run", None)
            counts[key := _coordinates(column)] += 1
            column.position["run"] = str(counts[key])


def _coordinates(column: TableColumn) -> Hashable:
    return frozenset(column.position.items())


def _find_replies(layout: CaptureLayout, labels: LabelParser) -> list[TableColumn]:
    free = [column for column in layout.unread if column.label.role in (None, "response")]
    plain = [c for c in free if c.label.role == "response" or (c.position and c.heading and not c.label.rest)]
    unplaced = [column for column in plain if not column.position]
    if not unplaced:
        taken = set(map(_coordinates, plain))
        plain += [c for c in free if c.position and c.heading and _coordinates(c) not in taken]
    candidates = plain or [column for column in free if may_hold_replies(column.label.rest)]
    groups: defaultdict[Hashable, list[TableColumn]] = defaultdict(list)
    for column in sorted(candidates, key=lambda column: column.index):
        groups[_coordinates(column)].append(column)
    replies = _with_or_without_unplaced(layout, [_one_of(layout, columns) for columns in groups.values()])
    _take(layout, replies)
    _refuse_misspelt_documents(layout, replies, labels)
    return replies


def _one_of(layout: CaptureLayout, columns: list[TableColumn]) -> TableColumn:
    columns = [column for column in columns if column.group != "other"] or columns
    filled = [column for column in columns if layout.table.values(column.index)] or columns[:1]
    if len({tuple(row.text(column.index) for row in layout.table.body) for column in filled}) > 1 or (
        len(filled) > 1 and len({fold(column.heading) for column in filled}) == 1
    ):
        raise _undecided(layout, "response", filled, "could each hold the replies")
    return filled[0]


def _with_or_without_unplaced(layout: CaptureLayout, replies: list[TableColumn]) -> list[TableColumn]:
    """Decide on an unnumbered column. Beside `Response 2`, `Response` is run 1; beside `Run 1`, `Answer` is the key."""
    unplaced = next((column for column in replies if not column.position), None)
    placed = [column for column in replies if column.position]
    if not unplaced or not placed:
        return replies
    if min(int(column.position.get("run", 0)) for column in placed) == 2:
        unplaced.position["run"] = "1"
        return replies
    if unplaced.label.rest == ("answer",) or not layout.table.values(unplaced.index):
        return placed
    raise _undecided(layout, "response", replies, "could each hold the replies")


def _refuse_misspelt_documents(layout: CaptureLayout, replies: list[TableColumn], labels: LabelParser) -> None:
    if "document" in layout.keys:
        return
    table, found = layout.table, {column.position.get("document") for column in replies}
    absent = [name for name in labels.names.documents.ids if name not in found]
    for row in table.headings if found != {None} else ():
        for index, text in row.typed.items():
            label = labels.read(text)
            if not (label.role or label.position) and (meant := nearest(text, absent, 0.7)):
                cause = f"The heading `{text.strip()}` is no document of the ground truth."
                raise InputError(table.grid.problem(row.number, index, cause, alias_fix(table.grid, text, meant)))


def _undecided(layout: CaptureLayout, role: CaptureColumn, columns: list[TableColumn], why: str) -> InputError:
    table, grid = layout.table, layout.table.grid
    names = [quoted(c.heading) if grid.json_lines else get_column_letter(c.index) for c in columns]
    line = f"columns: {{{role}: {names[0]}}}"
    choices = dict(column_choices(grid, role, {c.index: c.heading for c in columns}))
    if role == "response":
        line += f"\n  If each is a run of its own, write `response: [{', '.join(names)}]`."
        choices["Each is a run of its own"] = {"columns": {role: [each["columns"][role] for each in choices.values()]}}
    fix = plan_fix("Name the right one in the plan:", "captures", grid, line, choices)
    cells = [f"{grid.reference(table.heading_row or 1, c.index)} `{c.heading.strip()}`" for c in columns]
    cause = f"The columns {' and '.join(map(layout.name, columns) if grid.json_lines else cells)} {why}."
    return InputError(grid.problem(table.heading_row, None, cause, fix))
