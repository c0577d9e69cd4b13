"""One cell of a table of results: its value, its shade, and what a reader must know of it."""

from dataclasses import dataclass

from assure.core.declarations import UNWARRANTED_REFUSALS
from assure.core.items import ItemKey
from assure.core.metrics import Breakdown
from assure.report import wording
from assure.report.bases import bases_by_item
from assure.report.cautions import doubted_behind
from assure.report.failures import ReportedTest
from assure.stats.bases import Base
from assure.stats.criteria import Criterion


@dataclass(frozen=True)
class ShadedCell:
    text: str
    shade: int = 0
    """From 0, faultless, to 3."""
    question_id: str = ""
    items: int = 0
    runs: int | None = None
    """How many it rests on, if that is fewer than were planned."""
    is_doubted: bool = False
    """Whether it could change with an answer key that is in doubt."""


class Column:
    """Makes the cells of one metric."""

    def __init__(self, test: ReportedTest, metric: str) -> None:
        self._test, self._metric = test, metric
        self._bases, self._doubted = bases_by_item(test, metric), doubted_behind(test, metric)

    def cell(self, row: Breakdown, places: int = 2) -> ShadedCell:
        test, metric, items = self._test, self._metric, self._items_of(row)
        doubted = sum(key in self._doubted for key in items)
        if (value := row.values.get(metric)) is None:
            return ShadedCell(wording.NO_VALUE, is_doubted=bool(doubted))
        text = test.result.metrics[metric].criterion
        criterion, base = Criterion.parse(text) if text else None, sum(map(self._bases.__getitem__, items), Base())
        return ShadedCell(
            wording.value(value, test.declaration.metrics[metric], criterion.threshold if criterion else None, places),
            shade=0 if 0 < doubted == len(items) else self._shade(row, criterion),
            question_id=row.question_id or "",
            items=row.items.get(metric, 0),
            runs=base.runs if base.left_out else None,
            is_doubted=bool(doubted),
        )

    def _items_of(self, row: Breakdown) -> list[ItemKey]:
        """A variant's row cuts across items, and names none."""
        if row.document and row.question_id:
            return [ItemKey(row.document, row.question_id)]
        return [key for key in self._bases if key.document == row.document or key.question_id == row.question_id]

    def _shade(self, row: Breakdown, criterion: Criterion | None) -> int:
        gap, held = shortfall(self._test, row, self._metric), _held_against(self._test, row, self._metric)
        falls_short = criterion.verdict(held) == "not_met" if criterion else gap > 0.25
        return 2 + (gap > 0.5) if falls_short else int(gap > 0)


def _held_against(test: ReportedTest, row: Breakdown, metric: str) -> float:
    """The value that shades and ranks a row. Declining an unanswerable item is no fault."""
    value = row.values.get(metric) or 0
    if test.declaration.metrics[metric].counts_right_refusals:
        return min(value, row.values.get(UNWARRANTED_REFUSALS) or 0)
    return value


def shortfall(test: ReportedTest, row: Breakdown, metric: str) -> float:
    value = _held_against(test, row, metric)
    return round(1 - value if test.declaration.metrics[metric].better == "higher" else value, 10)
