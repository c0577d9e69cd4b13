"""The sheet Summary: each of our figures beside the formula that works it out again."""

from collections.abc import Sequence
from typing import Any

from assure.core.metrics import Metric
from assure.report.cautions import cautions_on, loosenings_of
from assure.report.failures import ReportedTest
from assure.report.metrics import counts_behind
from assure.report.wording import allowed_for
from assure.report.workbook.cells import verdict
from assure.report.workbook.formulas import Formula, added, count_if, when
from assure.report.workbook.recipes import recipe
from assure.report.workbook.sheets import Sheet, Style, Styled
from assure.report.workbook.workings import Workings
from assure.report.workbook.workings.tables import AGREES, Table, agreement
from assure.results.model import Results

_ROWS, _LIVE_ROWS, _CORRECTION = "Value from the rows", "Recomputed from the rows", "Correction by the sample"
_LIVE = {"Value": "Recomputed value", "Low": "Recomputed low", "High": "Recomputed high"}
_COLUMNS = {
    "Test": 7, "Risk": 15, "Measure": 28, "Value": 9, "Low": 9, "High": 9, "Criterion": 12, "Verdict": 13,
    "Provisional": 13, _ROWS: 11, _LIVE_ROWS: 15, _CORRECTION: 13, **dict.fromkeys(_LIVE.values(), 15), AGREES: 10,
    "Before review": 10, "Before overrides": 12, "Items": 8, "Effective size": 12, "Planned": 11, "Scored": 10,
    "Unscored": 12, "Excluded": 12, "Missing": 10, "Refusals": 11, "Notes": 70, "Definition": 70,
    "How to recompute": 90, "Evaluator": 17, "Metric": 26,
}  # fmt: skip
_CORRECTED = "Value is the value from the rows plus the sample's correction for the scores that nobody checked."


def summary(results: Results, tests: Sequence[ReportedTest], workings: Workings) -> tuple[Sheet, Styled]:
    """Returns the sheet, and the check of every figure in the workbook."""
    purpose = "Every figure with its bounds, verdict and counts, beside formulas that recompute it from the rows."
    table = Table("Summary", purpose, _COLUMNS, frozen_columns=3)
    loosenings = loosenings_of(results)
    for test in tests:
        for name, metric in test.result.metrics.items():
            row = table.add_row()
            style: Style = "share" if test.declaration.metrics[name].percent else "decimal"
            cautions = cautions_on(test, name, results.plan.basis, loosenings)
            for heading, cell in _facts(test, name, metric, cautions).items():
                table.put(row, heading, *(cell if isinstance(cell, Styled) else (cell,)))
            for heading, value in _figures(metric).items():
                table.put(row, heading, value, style)
            _recompute(table, row, workings, test, name, style)
    return table.sheet(even_if_empty=True), _overall([table, workings.groups])


def _figures(metric: Metric) -> dict[str, float | None]:
    own, before = metric.judged, metric.before_overrides
    return {
        "Value": metric.value, "Low": metric.low, "High": metric.high, _ROWS: metric.total,
        "Before review": own.value if own else None, "Before overrides": before.value if before else None,
    }  # fmt: skip


def _facts(test: ReportedTest, name: str, metric: Metric, cautions: Sequence[str]) -> dict[str, Any]:
    definition, counts = test.declaration.metrics[name], counts_behind(test, name)
    allowed = allowed_for(metric.allowance) if metric.allowance and metric.verdict == "met" else None
    corrected = _CORRECTED if metric.reviewed else None
    notes = [*cautions, corrected, allowed, metric.reason, metric.caveat, metric.to_settle]
    return {
        "Test": test.reference, "Risk": test.result.risk, "Measure": definition.title, "Criterion": metric.criterion,
        "Verdict": verdict(metric.verdict), "Provisional": "yes" if metric.provisional else "no", "Items": metric.items,
        "Effective size": metric.effective_size and round(metric.effective_size, 2), "Planned": counts.planned,
        "Scored": counts.scored, "Unscored": counts.unscored, "Excluded": counts.excluded, "Missing": counts.missing,
        "Refusals": counts.refusals, "Notes": " ".join(filter(None, notes)), "Definition": definition.definition,
        "How to recompute": recipe(definition, test.declaration), "Evaluator": test.result.evaluator, "Metric": name,
    }  # fmt: skip


def _recompute(table: Table, row: int, workings: Workings, test: ReportedTest, name: str, style: Style) -> None:
    from_rows, headline = workings.recompute(test, name)
    from_rows, metric = table.put(row, _LIVE_ROWS, from_rows, style), test.result.metrics[name]
    live = {
        _ROWS: from_rows,
        "Value": table.put(row, _LIVE["Value"], headline.value if metric.reviewed else from_rows, style),
    }
    if metric.reviewed:
        table.put(row, _CORRECTION, when(from_rows.equals(""), "", live["Value"] - from_rows), style)
    for index, end in enumerate(("Low", "High")):
        if headline.bounds:
            live[end] = table.put(row, _LIVE[end], headline.bounds[index], style)
        elif metric.low is not None:
            table.put(row, _LIVE[end], "not recomputed")
    table.put(row, AGREES, agreement(*((table.cell(row, ours), cell) for ours, cell in live.items())), "check")


def _overall(tables: Sequence[Table]) -> Styled:
    columns: list[Formula] = [table.column(AGREES) for table in tables if len(table)]
    differences = added([count_if(column, "no") for column in columns])
    agreed = "Yes. The formulas give each figure on Summary, and each by document and by question."
    differ = "No. Look for “no” in the column Agrees, on Summary and on Workings by group."
    return Styled(when(differences.equals(0), agreed, differ), "check")
