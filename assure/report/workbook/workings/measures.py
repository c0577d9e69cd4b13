"""One metric's columns in the workings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from assure.core.declarations import MetricDefinition, Unit
from assure.core.items import ItemKey
from assure.report.failures import ReportedTest
from assure.report.workbook.cells import ITEM
from assure.report.workbook.formulas import Formula, average, if_any
from assure.report.workbook.sheets import Style
from assure.report.workbook.workings.runs import RunWorkings
from assure.report.workbook.workings.tables import workings
from assure.stats.runs import ItemRuns, ScoredRun

Function = Callable[[Formula], Formula]
NUMBER = {"document": "Document number", "question_id": "Question number"}


class Steps:
    """The sheets that lead from the rows to each item's values."""

    def __init__(self, runs: RunWorkings, order: Mapping[ItemKey, int], tests: Sequence[ReportedTest]) -> None:
        self.runs, self.order, self.tests = runs, order, tests
        purpose = "Between steps 1 and 2: an item's value on one variant of its question, or on one part of its answer."
        self.parts = workings("by variant or part", purpose, {"Test and measure": 34} | ITEM | {"Of": 50}, 3)
        purpose = "Step 2: each item's value on each measure, from its runs. Summary combines these."
        self.items = workings("by item", purpose, ITEM | dict.fromkeys(NUMBER.values(), 12), 2)
        documents: dict[str, int] = {}
        questions: dict[str, int] = {}
        for item in order:
            document = documents.setdefault(item.document, len(documents) + 1)
            self.items.add_row(*item, document, questions.setdefault(item.question_id, len(questions) + 1))


@dataclass(frozen=True)
class Measure:
    steps: Steps
    test: ReportedTest
    name: str

    @cached_property
    def definition(self) -> MetricDefinition:
        return self.test.declaration.metrics[self.name]

    @cached_property
    def unit(self) -> Unit:
        return self.test.declaration.unit(self.definition.reducer.unit)

    @cached_property
    def heading(self) -> str:
        return f"{self.test.reference} {self.definition.title}"

    @cached_property
    def weighted_headings(self) -> tuple[str, str]:
        """Where items differ in weight, the figure is the sum of the first column over that of the second."""
        return f"{self.heading}: counted", f"{self.heading}: out of"

    @cached_property
    def style(self) -> Style:
        return "share" if self.definition.percent else "decimal"

    @cached_property
    def items(self) -> list[ItemRuns]:
        return [runs for runs in self.test.items.values() if self.definition.covers(runs.item)]

    def set_run(self, run: ScoredRun, value: Formula) -> None:
        self.steps.runs.table.put(self.steps.runs.row(run), self.heading, value, self.style)

    def of_runs(self, runs: ItemRuns, heading: str | None = None) -> Formula:
        """Refer to the cells of an item's runs, by default those with their values."""
        return self.steps.runs.table.cells(self.steps.runs.rows(runs), heading or self.heading)

    def over_runs(self, runs: ItemRuns, values: Mapping[ScoredRun, Formula], how: Function = average) -> Formula | None:
        """Write each run's value, and combine them."""
        for run, value in values.items():
            self.set_run(run, value)
        return if_any(how, self.of_runs(runs)) if values else None

    def over_parts(
        self, runs: ItemRuns, values: Mapping[str, Formula | None], how: Function = average
    ) -> Formula | None:
        """Write the value of each of an item's variants or parts, and combine them."""
        parts, rows = self.steps.parts, []
        for name, value in values.items():
            if value is not None:
                rows.append(parts.add_row(self.heading, *runs.item.key, name))
                parts.put(rows[-1], "Value", value, self.style)
        return if_any(how, parts.cells(rows, "Value")) if rows else None

    def set_item(self, runs: ItemRuns, value: Formula | None) -> None:
        if value is not None:
            self.steps.items.put(self.steps.order[runs.item.key], self.heading, value, self.style)

    def set_weighted_item(self, runs: ItemRuns, counted: Formula, out_of: Formula) -> None:
        for heading, value in zip(self.weighted_headings, (counted, out_of), strict=True):
            self.steps.items.put(self.steps.order[runs.item.key], heading, value, "decimal")
