"""A test's values by question and by document, arranged for the page. The worst come first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose
from statistics import fmean

from assure.core.grouping import grouped
from assure.core.metrics import Breakdown, Matrix
from assure.core.reducers import Agreement, Causes, Confusion, Refusals, Share
from assure.report import wording
from assure.report.failures import ReportedTest
from assure.report.shading import Column, ShadedCell, shortfall
from assure.stats.criteria import Criterion

MAP_COLUMNS = 12
MATRIX_COLUMNS = 14
RIGHT_CELLS = {("Unanswerable", "Refusal")}


@dataclass(frozen=True)
class Sums:
    """What closes a column, so that a reader can recompute its total from the rows."""

    total: ShadedCell
    rest: ShadedCell | None
    """The rows that are left out, together."""
    rows_left_out: int
    adds_up: bool
    """Whether the total is the mean of the rows, each weighed by its items."""


@dataclass(frozen=True)
class ItemMap:
    """One metric on each item. Where documents have their own questions, `questions` is empty and cells name them."""

    title: str
    questions: list[str]
    rows: list[tuple[str, Sequence[ShadedCell | None], ShadedCell]]
    by_question: list[ShadedCell]
    """Over all the documents, for each of `questions`."""
    sums: Sums
    items_left_out: int
    is_faultless: bool


@dataclass(frozen=True)
class BreakdownTable:
    titles: list[str]
    rows: list[tuple[str, list[ShadedCell]]]
    sums: list[Sums]
    """For each column."""
    left_out: int

    @property
    def counts_agree(self) -> bool:
        """Whether each row has as many items behind each of its values."""
        lines = [*(cells for _, cells in self.rows), [sums.total for sums in self.sums]]
        return all(len({cell.items for cell in cells}) == 1 for cells in lines)


def mapped_metrics(test: ReportedTest) -> list[str]:
    """Those with a criterion that mean something on one item, or failing that the test's first."""
    names = [name for name in _item_metrics(test) if test.result.metrics[name].criterion]
    return names[:2] or _item_metrics(test)[:1]


def item_map(test: ReportedTest, metric: str, at_most: int) -> ItemMap:
    items = [row for row in test.result.by_item if row.values.get(metric) is not None]
    by_document = grouped(items, lambda row: row.document)
    documents = [row for row in _worst_first(test, test.result.by_document, metric) if row.document in by_document][
        :at_most
    ]
    asked = list(dict.fromkeys(row.question_id or "" for row in items))
    is_grid = len(asked) <= MAP_COLUMNS or 2 * len(items) > len(asked) * len(by_document)
    worst = {row.question_id for row in _worst_first(test, test.result.by_question, metric)[:MAP_COLUMNS]}
    questions = [name for name in asked if name in worst or len(asked) <= MAP_COLUMNS] if is_grid else []
    rows: list[tuple[str, Sequence[ShadedCell | None], ShadedCell]] = []
    column = Column(test, metric)
    for document in documents:
        own = {row.question_id: column.cell(row) for row in _worst_first(test, by_document[document.document], metric)}
        cells = [own.get(name) for name in questions] if is_grid else list(own.values())[: MAP_COLUMNS - 2]
        rows.append((document.document or "", cells, column.cell(document, places=3)))
    shown = sum(cell is not None for _, cells, _ in rows for cell in cells)
    by_question = {row.question_id: row for row in test.result.by_question}
    return ItemMap(
        title=test.declaration.metrics[metric].title,
        questions=questions,
        rows=rows,
        by_question=[column.cell(by_question[name]) for name in questions],
        sums=_sums(test, test.result.by_document, documents, metric),
        items_left_out=len(items) - shown,
        is_faultless=len({row.values[metric] for row in items}) == 1 and not shortfall(test, items[0], metric),
    )


def breakdown_table(test: ReportedTest, rows: Sequence[Breakdown], at_most: int) -> BreakdownTable | None:
    """By question or by variant. There is none where every row is faultless."""
    names = [name for name in test.result.metrics if any(row.values.get(name) is not None for row in rows)]
    names = [name for name in names if test.declaration.metrics[name].has_bounds]
    names = [name for name in names if not _is_secondary(test, name) or test.result.metrics[name].criterion][:4]
    if not any(shortfall(test, row, name) for row in rows for name in names if row.values.get(name) is not None):
        return None
    judged = [name for name in names if test.result.metrics[name].criterion] or names

    def badness(row: Breakdown) -> tuple[float, float]:
        shortfalls = {name: shortfall(test, row, name) for name in names if row.values.get(name) is not None}
        return max(shortfalls.get(name, 0) for name in judged), sum(shortfalls.values())

    shown, columns = sorted(rows, key=badness, reverse=True)[:at_most], [Column(test, name) for name in names]
    return BreakdownTable(
        [test.declaration.metrics[name].title for name in names],
        [(row.question_id or row.variant or "", [column.cell(row) for column in columns]) for row in shown],
        [_sums(test, rows, shown, name) for name in names],
        len(rows) - len(shown),
    )


def stability_beside_correctness(test: ReportedTest) -> dict[str, int]:
    """How many items are steady or changing, and right or not. Empty for a test that does not measure both."""
    steady = right = ""
    for name, metric in test.declaration.metrics.items():
        match metric.reducer:
            case Agreement(measure="unanimous"):
                steady = name
            case Share(count="items_with_all") if test.declaration.unit(metric.reducer.unit).scope == "answer":
                right = name
    pairs = [(row.values.get(steady), row.values.get(right)) for row in test.result.by_item]
    names = [
        f"{'steady' if unchanged else 'changing'}_{'right' if correct else 'wrong'}"
        for unchanged, correct in pairs
        if unchanged is not None and correct is not None
    ]
    return dict(Counter(names))


def matrices_to_show(test: ReportedTest, at_most: int) -> list[Matrix]:
    """Of the single questions, those with the most errors. A matrix of one row says no more than its accuracy."""
    informative = [
        matrix
        for matrix in test.result.matrices
        if matrix.question_id is not None and sum(map(any, matrix.counts)) > 1 and len(matrix.columns) <= 8
    ]
    return sorted(informative, key=_errors, reverse=True)[:at_most]


def overall_matrix(test: ReportedTest) -> Matrix | None:
    return next((m for m in test.result.matrices if m.question_id is None and len(m.columns) <= MATRIX_COLUMNS), None)


def is_right(expected: str, given: str) -> bool:
    return expected == given or (expected, given) in RIGHT_CELLS


def _errors(matrix: Matrix) -> int:
    return sum(
        count
        for expected, counts in zip(matrix.rows, matrix.counts, strict=True)
        for given, count in zip(matrix.columns, counts, strict=True)
        if not is_right(expected, given)
    )


def _is_secondary(test: ReportedTest, name: str) -> bool:
    """Such a metric is tabulated only where it has a criterion."""
    return isinstance(test.declaration.metrics[name].reducer, Causes | Confusion | Refusals)


def _item_metrics(test: ReportedTest) -> list[str]:
    measured = {name for row in test.result.by_item for name, value in row.values.items() if value is not None}
    shown = test.declaration.worth_showing(test.result.metrics)
    return [name for name in shown if name in measured and test.declaration.metrics[name].has_bounds]


def _worst_first(test: ReportedTest, rows: Sequence[Breakdown], metric: str) -> list[Breakdown]:
    return sorted(rows, key=lambda row: 1 if row.values.get(metric) is None else -shortfall(test, row, metric))


def _sums(test: ReportedTest, rows: Sequence[Breakdown], shown: Sequence[Breakdown], metric: str) -> Sums:
    def together(some: Sequence[Breakdown]) -> tuple[float | None, int]:
        values, items = [row.values[metric] or 0 for row in some], [row.items.get(metric, 0) for row in some]
        return fmean(values, items) if any(items) else None, sum(items)

    def cell(value: float | None, items: int) -> ShadedCell:
        threshold = Criterion.parse(measured.criterion).threshold if measured.criterion else None
        return ShadedCell(wording.value(value, definition, threshold), items=items)

    measured, definition = test.result.metrics[metric], test.declaration.metrics[metric]
    valued, kept = [row for row in rows if row.values.get(metric) is not None], set(map(id, shown))
    left, (mean, _) = [row for row in valued if id(row) not in kept], together(valued)
    # In precision and the like, an item counts for only some of its runs.
    is_plain = not isinstance(definition.reducer, Confusion | Causes)
    adds_up = is_plain and mean is not None and isclose(mean, measured.total or 0, abs_tol=1e-9)
    rest, items = together(left)
    return Sums(
        total=cell(measured.total, measured.items),
        rest=cell(rest if adds_up else None, items) if left else None,
        rows_left_out=len(left),
        adds_up=adds_up,
    )
