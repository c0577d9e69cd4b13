"""Every figure worked out again in formulas: from the rows' verdicts to runs, items, the figure and the headline."""

from collections.abc import Sequence
from typing import NamedTuple

from assure.core.grouping import grouped
from assure.core.items import ItemKey
from assure.report.failures import ReportedTest
from assure.report.workbook.formulas import Formula
from assure.report.workbook.reviewed import Reviewed
from assure.report.workbook.scores import ScoreSheet
from assure.report.workbook.sheets import Sheet
from assure.report.workbook.workings.figures import figure, groups_table
from assure.report.workbook.workings.headlines import Headline, Headlines
from assure.report.workbook.workings.measures import Measure, Steps
from assure.report.workbook.workings.reducers import write_item
from assure.report.workbook.workings.runs import RunWorkings


class Recomputed(NamedTuple):
    from_rows: Formula
    headline: Headline


class Workings:
    def __init__(
        self, reviewed: Reviewed, tests: Sequence[ReportedTest], responses: Sheet, scores: Sequence[ScoreSheet]
    ) -> None:
        order = _in_order([item.key for item in reviewed.data.items])
        self._steps = Steps(RunWorkings(reviewed.data, order, responses, scores), order, tests)
        self._headlines, self.groups = Headlines(reviewed.judged), groups_table()

    def recompute(self, test: ReportedTest, name: str) -> Recomputed:
        measure = Measure(self._steps, test, name)
        for runs in measure.items:
            write_item(measure, runs)
        from_rows = figure(measure, self.groups)
        return Recomputed(from_rows, self._headlines.headline(measure, from_rows))

    def sheets(self) -> list[Sheet]:
        steps, headlines = self._steps, self._headlines
        tables = [steps.runs.table, steps.runs.scores, steps.parts, steps.items, self.groups]
        return [
            table.sheet(is_workings=True) for table in (*tables, headlines.labels, headlines.strata, headlines.bounds)
        ]


def _in_order(items: Sequence[ItemKey]) -> dict[ItemKey, int]:
    """Keep each document's items together, or each question's if those are more, so that few must be searched for."""
    by_document, by_question = grouped(items, lambda key: key.document), grouped(items, lambda key: key.question_id)
    ordered = (item for some in max(by_document, by_question, key=len).values() for item in some)
    return {item: row for row, item in enumerate(ordered)}
