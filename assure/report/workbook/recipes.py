"""How to recompute a metric from the workbook's rows, worded from its reducer."""

from assure.core.declarations import Declaration, MetricDefinition, Unit
from assure.core.reducers import FAILURE_CAUSES, Agreement, Causes, Confusion, Mean, Refusals, Share
from assure.report.causes import OUTCOMES
from assure.report.workbook.replies import tally_heading

_ROWS = "In Responses, keep the rows with no variant that this test scored."
_ITEMS = "Average within each item, then over items."
_REPEATED = f"{_ROWS} Keep items with two rows or more."
_YES = (
    f"{_ROWS} Keep yes/no questions, and weigh each row by 1 ÷ the rows of its item. Divide the weight of the rows "
    "where Answer read is Yes and Correct is 1 by"
)
_CONFUSION = {
    "precision": f"{_YES} that of the rows where Answer read is Yes.",
    "recall": f"{_YES} that of the rows where Expected is Yes.",
    "f1": "2 × precision × recall ÷ (precision + recall).",
}
_COMBINING = {
    "mean": _ITEMS,
    "worst_question": "Average within each item, then over each question's items, and take the worst question.",
    "spread_of_runs": "Average for each run number, and take the sample standard deviation.",
}


def recipe(metric: MetricDefinition, declaration: Declaration) -> str:
    unit = declaration.unit(metric.reducer.unit)
    if declaration.of_conversations or metric.of_variants:
        return f"In By item, {'average' if metric.has_bounds else 'see'} the column for this test and measure."
    match metric.reducer:
        case Share() as share:
            only = f" Use only the rows whose Type is {' or '.join(metric.types)}." if metric.types else ""
            return _share(share, unit) + only
        case Mean(combine=combine):
            within = _ITEMS if unit.scope != "part" else f"Average within each reply. {_ITEMS}"
            take = f"Take Value. {within}" if combine == "mean" else "Take the lowest Value."
            return f"In {unit.plural}, keep this test's items and the rows with no variant. {take}"
        case Agreement(measure=measure) if unit.scope == "part":
            take = (
                "1 if they all have one verdict, or else 0"
                if measure == "unanimous"
                else "its commonest verdict's share"
            )
            groups = f"In {unit.plural}, group each item's judged rows by {unit.noun}."
            return f"{groups} For each group of two or more take {take}. {_ITEMS}"
        case Agreement(measure=measure):
            group = "Answer group" if unit.scope == "answer" else f"verdict in {unit.plural}"
            if measure == "unanimous":
                return f"{_REPEATED} Take the share of items with one {group}."
            return f"{_REPEATED} Take each item's share of rows with its commonest {group}, and average over items."
        case Confusion(measure=measure):
            return _CONFUSION[measure]
        case Causes(share=outcome):
            among = "a cause of failure" if outcome in FAILURE_CAUSES else "“Right…”"
            rows = f"In Responses, keep this test's items, and the rows whose Retrieval outcome is {among}."
            return f"{rows} Take the share that are “{OUTCOMES[outcome][0]}”."
        case Refusals(unwarranted=unwarranted):
            return f"{_ROWS}{' Leave out the items that cannot be answered.' * unwarranted} Take Refusal. {_ITEMS}"


def _share(share: Share, unit: Unit) -> str:
    def total(labels: list[str]) -> str:
        columns = " + ".join(f"“{tally_heading(unit, label)}”" for label in labels)
        return f"({columns})" if len(labels) > 1 else columns

    if unit.scope == "answer":
        value = f"{'1 − ' * (share.labels == unit.labels_of('fault'))}Correct, where it is filled in"
    elif share.count == "replies_with_any":
        unknown = total(["unscored"])
        value = f"1 where {total(share.labels)} is above 0, and otherwise 0 where any were judged and {unknown} is 0"
    else:
        value = f"{total(share.labels)} ÷ {total(share.among or ['judged'])}, where that is not 0"
    if share.count == "items_with_all":
        return f"{_REPEATED} Take {value}. Give the share of items where it is always 1."
    return f"{_ROWS} Take {value}. {_COMBINING[share.combine]}"
