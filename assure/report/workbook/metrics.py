"""The sheets that break the figures down, and that compare them with an earlier audit's."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from assure.core.grouping import grouped
from assure.report.breakdowns import is_right
from assure.report.failures import ReportedTest
from assure.report.wording import common_wording
from assure.report.workbook.cells import ITEM, number, verdict
from assure.report.workbook.sheets import Sheet, Styled
from assure.results.model import Results


def breakdowns(results: Results, tests: Sequence[ReportedTest]) -> Iterator[Sheet]:
    asked = grouped(results.items, lambda item: item.question_id)
    questions = {(name,): common_wording(items) for name, items in asked.items()}
    yield _breakdown(tests, "question", {"Question id": "question_id"}, questions)
    yield _breakdown(tests, "document", {"Document": "document"})
    yield _breakdown(tests, "item", {"Document": "document", "Question id": "question_id"})
    yield _breakdown(tests, "variant", {"Variant or challenge": "variant"})
    yield _breakdown(tests, "authorship", {"Authorship": "authorship"})


def _breakdown(
    tests: Sequence[ReportedTest], noun: str, keys: dict[str, str], questions: Mapping[Any, str] | None = None
) -> Sheet:
    """A row for each question, document, item, variant or authorship, and a column for each rate and mean."""
    measures: dict[str, None] = {}
    cells: defaultdict[tuple[str, ...], dict[str, Styled]] = defaultdict(dict)
    for test in tests:
        for name in (name for name in test.result.metrics if test.declaration.metrics[name].has_bounds):
            for row in getattr(test.result, f"by_{noun}"):
                if (value := row.values.get(name)) is not None:
                    measure = f"{test.reference} {test.declaration.metrics[name].title}"
                    measures[measure] = None
                    cells[tuple(getattr(row, key) for key in keys.values())][measure] = number(
                        value, test.declaration.metrics[name]
                    )
    columns = {title: ITEM.get(title, 22) for title in keys} | ({"Question": 60} if questions else {})
    rows = [
        [*key, *([questions[key]] if questions else []), *map(values.get, measures)] for key, values in cells.items()
    ]
    last = {}
    if noun == "item" and (doubted := {key for test in tests for key in test.in_doubt}):
        last = {"Key in doubt": 12}
        rows = [[*row, "yes" if key in doubted else None] for key, row in zip(cells, rows, strict=True)]
    on = "items that were written by people, proposed or drafted" if noun == "authorship" else f"each {noun}"
    purpose = f"Each test's values on {on}, with people's labels in place. The sample corrects none."
    return Sheet(f"By {noun}", purpose, columns | dict.fromkeys(measures, 14) | last, rows, frozen_columns=len(keys))


def matrices(tests: Sequence[ReportedTest]) -> Sheet:
    found = [(test, matrix) for test in tests for matrix in test.result.matrices]
    labels = list(dict.fromkeys(label for _, matrix in found for label in matrix.columns))
    rows = []
    for test, matrix in found:
        scores = [Styled(value, "share") for value in (matrix.precision, matrix.recall, matrix.f1)]
        for index, (expected, counts) in enumerate(zip(matrix.rows, matrix.counts, strict=True)):
            given = dict(zip(matrix.columns, counts, strict=True))
            cells = [_count(given.get(label), is_right(expected, label)) for label in labels]
            name = matrix.question_id or "All questions"
            rows.append([test.reference, name, expected, *cells, *(scores if index == 0 else [None] * 3)])
    columns = {"Test": 7, "Question id": 15, "Expected": 15} | {f"Given: {label}": 11 for label in labels}
    purpose = "Confusion matrices, over all questions and for each. The cells count replies."
    return Sheet("Matrices", purpose, columns | {"Precision": 12, "Recall": 10, "F1": 9}, rows, frozen_columns=3)


def _count(count: int | None, right: bool) -> Styled:
    return Styled(count, "text" if not count else "good" if right else "bad")


def remarks(tests: Sequence[ReportedTest]) -> Sheet:
    rows = [
        [test.reference, remark.document, remark.question_id, remark.kind.replace("_", " "), remark.detail]
        for test in tests
        for remark in test.remarks
    ]
    purpose = "Items that a test singles out, such as those that are stably wrong and the sub-questions missed."
    return Sheet("Remarks", purpose, {"Test": 7} | ITEM | {"Kind": 22, "Detail": 100}, rows)


def comparison(results: Results) -> Iterator[Sheet]:
    if results.comparison is None:
        return
    rows: list[list[Any]] = [
        [None, f"Differs in {difference.kind}", *[None] * 7, difference.detail]
        for difference in results.comparison.differences
    ]
    for row in results.comparison.metrics:
        values = row.before, row.after, row.change.value, row.change.low, row.change.high
        definition = results.definition(row.evaluator, row.metric)
        numbers = [number(value, definition) for value in values]
        rows.append([row.risk, definition.title, *numbers, row.paired_items, verdict(row.direction), row.reason])
    columns = {"Risk": 15, "Measure": 28}
    columns |= dict.fromkeys(["Before", "After", "Change", "Low", "High", "Paired items", "Direction"], 12)
    purpose = "How each figure changed, and the ways in which the two audits were not done alike."
    yield Sheet("Since the earlier audit", purpose, columns | {"Notes": 90}, rows)

    rows = [
        [
            item.document, item.question_id, definition.title, number(item.before, definition),
            number(item.after, definition), verdict(item.outcome),
        ]
        for item in results.comparison.items
        for definition in [results.definition(item.evaluator, item.metric)]
    ]  # fmt: skip
    columns = ITEM | {"Measure": 28, "Before": 10, "After": 10, "Outcome": 12}
    yield Sheet("Changed items", "The items that fare better or worse than in the earlier audit.", columns, rows)
