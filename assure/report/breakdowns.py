"""A test's values by question and by document, arranged for the page. The worst come first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from assure.core.metrics import Breakdown, Matrix, TestResult
from assure.report import wording
from assure.stats.criteria import Criterion
from assure.stats.metrics import METRICS
from assure.stats.scores import grouped

AVERAGES = ("rate", "mean")
MAP_COLUMNS = 12
MATRIX_COLUMNS = 14
ASIDES = ("precision", "recall", "f1", "refusal_rate")
"""Tabulated only where they have a criterion."""
RIGHT_CELLS = {("Unanswerable", "Refusal")}


@dataclass(frozen=True)
class Cell:
    text: str
    shade: int = 0
    """From 0, faultless, to 3."""
    question_id: str = ""


@dataclass(frozen=True)
class Map:
    """One metric on each item. Where documents have their own questions, `questions` is empty and cells name them."""

    title: str
    has_criterion: bool
    questions: list[str]
    rows: list[tuple[str, Sequence[Cell | None], Cell]]
    items_left_out: int


@dataclass(frozen=True)
class Table:
    titles: list[str]
    rows: list[tuple[str, list[Cell]]]
    left_out: int


def mapped_metrics(test: TestResult) -> list[str]:
    """Those with a criterion that mean something on one item, or failing that the test's first."""
    names = [name for name in _item_metrics(test) if test.metrics[name].criterion]
    return names[:2] or _item_metrics(test)[:1]


def item_map(test: TestResult, metric: str, at_most: int) -> Map:
    items = [row for row in test.by_item if row.values.get(metric) is not None]
    by_document = grouped(items, lambda row: row.document)
    documents = [row for row in _worst_first(test.by_document, metric) if row.document in by_document][:at_most]
    asked = list(dict.fromkeys(row.question_id or "" for row in items))
    is_grid = len(asked) <= MAP_COLUMNS or 2 * len(items) > len(asked) * len(by_document)
    worst = {row.question_id for row in _worst_first(test.by_question, metric)[:MAP_COLUMNS]}
    questions = [name for name in asked if name in worst or len(asked) <= MAP_COLUMNS] if is_grid else []
    rows: list[tuple[str, Sequence[Cell | None], Cell]] = []
    for document in documents:
        own = {
            row.question_id: _cell(test, row, metric) for row in _worst_first(by_document[document.document], metric)
        }
        cells = [own.get(name) for name in questions] if is_grid else list(own.values())[: MAP_COLUMNS - 2]
        rows.append((document.document or "", cells, _cell(test, document, metric)))
    shown = sum(cell is not None for _, cells, _ in rows for cell in cells)
    return Map(METRICS[metric].title, bool(test.metrics[metric].criterion), questions, rows, len(items) - shown)


def breakdown_table(test: TestResult, rows: Sequence[Breakdown], at_most: int) -> Table | None:
    """By question or by variant."""
    names = [name for name in test.metrics if any(row.values.get(name) is not None for row in rows)]
    names = [name for name in names if METRICS[name].kind in AVERAGES]
    names = [name for name in names if name not in ASIDES or test.metrics[name].criterion][:4]
    if not names:
        return None
    shown = _worst_first(rows, next((name for name in names if test.metrics[name].criterion), names[0]))[:at_most]
    return Table(
        [METRICS[name].title for name in names],
        [(row.question_id or row.variant or "", [_cell(test, row, name) for name in names]) for row in shown],
        len(rows) - len(shown),
    )


def stability_beside_correctness(test: TestResult) -> dict[str, int]:
    """How many items are steady or changing, and right or not. Empty for a test that does not measure both."""
    pairs = [(row.values.get("unchanged"), row.values.get("always_correct")) for row in test.by_item]
    names = [
        f"{'steady' if unchanged else 'changing'}_{'right' if correct else 'wrong'}"
        for unchanged, correct in pairs
        if unchanged is not None and correct is not None
    ]
    return dict(Counter(names))


def matrices_to_show(test: TestResult, at_most: int) -> list[Matrix]:
    """Of the single questions, those with the most errors. A matrix of one row says no more than its accuracy."""
    informative = [
        matrix
        for matrix in test.matrices
        if matrix.question_id is not None and sum(map(any, matrix.counts)) > 1 and len(matrix.columns) <= 8
    ]
    return sorted(informative, key=_errors, reverse=True)[:at_most]


def overall_matrix(test: TestResult) -> Matrix | None:
    return next((m for m in test.matrices if m.question_id is None and len(m.columns) <= MATRIX_COLUMNS), None)


def is_right(expected: str, given: str) -> bool:
    return expected == given or (expected, given) in RIGHT_CELLS


def _errors(matrix: Matrix) -> int:
    return sum(
        count
        for expected, counts in zip(matrix.rows, matrix.counts, strict=True)
        for given, count in zip(matrix.columns, counts, strict=True)
        if not is_right(expected, given)
    )


def _item_metrics(test: TestResult) -> list[str]:
    measured = {name for row in test.by_item for name, value in row.values.items() if value is not None}
    return [name for name in test.metrics if name in measured and METRICS[name].kind in AVERAGES]


def _shortfall(value: float, metric: str) -> float:
    return round(1 - value if METRICS[metric].better == "higher" else value, 10)


def _worst_first(rows: Sequence[Breakdown], metric: str) -> list[Breakdown]:
    return sorted(rows, key=lambda row: 1 if (value := row.values.get(metric)) is None else -_shortfall(value, metric))


def _cell(test: TestResult, row: Breakdown, metric: str) -> Cell:
    value, text = row.values.get(metric), test.metrics[metric].criterion
    if value is None:
        return Cell(wording.NO_VALUE)
    criterion, shortfall = Criterion.parse(text) if text else None, _shortfall(value, metric)
    falls_short = criterion.verdict(value) == "not_met" if criterion else shortfall > 0.25
    shade = 2 + (shortfall > 0.5) if falls_short else int(shortfall > 0)
    shown = wording.figure(value, metric, criterion.threshold if criterion else None, places=2)
    return Cell(shown, shade, row.question_id or "")
