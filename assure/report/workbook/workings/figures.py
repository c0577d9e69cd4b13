"""The last step of the workings: items' values combined, over the audit and by document, question or run number."""

from collections.abc import Sequence

from assure.core.grouping import grouped
from assure.core.reducers import Causes, Confusion, Mean, Share
from assure.report.workbook.formulas import (
    BLANK,
    Formula,
    average,
    average_if,
    count,
    deviation,
    formula,
    highest,
    if_any,
    lowest,
    ratio,
    sum_if,
    total,
    when,
)
from assure.report.workbook.workings.measures import NUMBER, Measure
from assure.report.workbook.workings.runs import scored_on
from assure.report.workbook.workings.tables import AGREES, Table, agreement, workings

OURS, LIVE = "Our value", "Recomputed"
_NOUNS = {"document": "document", "question_id": "question"}


def groups_table() -> Table:
    purpose = "Step 3: each measure by document and by question, beside our value, and by run number for a spread."
    columns = {"Test and measure": 40, "By": 11, "Name": 26, "Number": 10, LIVE: 14, OURS: 12, AGREES: 9}
    return workings("by group", purpose, columns, 3)


def figure(measure: Measure, groups: Table) -> Formula:
    """Combine the items' values as the reducer says, and break them down."""
    reducer, items = measure.definition.reducer, measure.steps.items
    how = reducer.combine if isinstance(reducer, Share | Mean) else "mean"
    if how == "lowest":
        return if_any(lowest, items.column(measure.heading))
    if how == "mean":
        for field in NUMBER:
            _break_down(measure, groups, field)
        return _mean(measure, range(len(items)))
    by_run = how == "spread_of_runs" and isinstance(reducer, Share) and reducer.count != "items_with_all"
    if not (rows := _by_run_number(measure, groups) if by_run else _break_down(measure, groups, "question_id")):
        return formula(BLANK)
    means = groups.cells(rows, LIVE)
    if how == "spread_of_runs":
        return when(count(means) > 1, deviation(means), BLANK)
    return if_any(highest if measure.definition.better == "lower" else lowest, means)


def _mean(measure: Measure, rows: Sequence[int], key: tuple[str, Formula] | None = None) -> Formula:
    """With a heading and a key, of only those among the rows that have the key."""
    items = measure.steps.items
    keys = (items.cells(rows, key[0]), key[1]) if key else None
    if isinstance(measure.definition.reducer, Confusion | Causes):
        columns = [items.cells(rows, heading) for heading in measure.weighted_headings]
        return ratio(*(sum_if(*keys, cells) if keys else total(cells) for cells in columns))
    values = items.cells(rows, measure.heading)
    return average_if(*keys, values) if keys else if_any(average, values)


def _break_down(measure: Measure, groups: Table, field: str) -> list[int]:
    steps, noun, rows = measure.steps, _NOUNS[field], []
    stored = {getattr(row, field): row.values.get(measure.name) for row in getattr(measure.test.result, f"by_{noun}")}
    for name, some in grouped(measure.items, lambda runs: getattr(runs.item, field)).items():
        members = sorted(steps.order[runs.item.key] for runs in some)
        number = steps.items.cell(members[0], NUMBER[field]).value
        rows.append(row := groups.add_row(measure.heading, noun, name, number))
        stand_together = members[-1] - members[0] < len(members)
        key = None if stand_together else (NUMBER[field], groups.cell(row, "Number"))
        live = groups.put(row, LIVE, _mean(measure, members, key), measure.style)
        if measure.definition.has_bounds:
            ours = groups.put(row, OURS, stored.get(name), measure.style)
            groups.put(row, AGREES, agreement((ours, live)), "check")
    return rows


def _by_run_number(measure: Measure, groups: Table) -> list[int]:
    table, rows = measure.steps.runs.table, []
    for number in sorted({run.source.run for runs in measure.items for run in scored_on(runs, measure.unit)}):
        rows.append(row := groups.add_row(measure.heading, "run", f"Run {number}", number))
        mean = average_if(table.column("Run"), groups.cell(row, "Number"), table.column(measure.heading))
        groups.put(row, LIVE, mean, measure.style)
    return rows
