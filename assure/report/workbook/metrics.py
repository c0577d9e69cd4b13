"""The sheets of figures."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from assure.core.metrics import Metric
from assure.evaluators.replies import ReplyEvaluator
from assure.report.breakdowns import AVERAGES, is_right
from assure.report.failures import Covered
from assure.report.wording import common_wording
from assure.report.workbook.cells import ITEM, number, verdict
from assure.report.workbook.sheets import Sheet, Styled
from assure.results.model import Results
from assure.stats.metrics import METRICS
from assure.stats.scores import grouped

_ROWS = "In Responses, keep the rows with no variant that this test scored."
_ITEMS = "Average within each item, then over items."
_YES = (
    f"{_ROWS} Keep yes/no questions, and weigh each row by 1 ÷ the rows of its item. Divide the weight of the rows "
    "where Answer read is Yes and Correct is 1 by"
)
_REPEATED = f"{_ROWS} Keep items with two rows or more."
_PAIRS = "In Similarities, keep this test's items and the rows with no variant."
RECIPES = {
    "accuracy": f"{_ROWS} Take Correct. {_ITEMS}",
    "worst_question_accuracy": "Compute accuracy for each question, and take the lowest.",
    "accuracy_std": f"{_ROWS} Average Correct for each run number, and take the sample standard deviation.",
    "precision": f"{_YES} that of the rows where Answer read is Yes.",
    "recall": f"{_YES} that of the rows where Expected is Yes.",
    "f1": "2 × precision × recall ÷ (precision + recall).",
    "stability": f"{_REPEATED} Take each item's share of rows in its largest Answer group, and average over items.",
    "unchanged": f"{_REPEATED} Take the share of items with one Answer group.",
    "always_correct": f"{_REPEATED} Of those where Correct is filled in, take the share where it is always 1.",
    "hallucination_rate": f"{_ROWS} Take Unsupported ÷ Clauses judged, where any were. {_ITEMS}",
    "contradiction_rate": f"{_ROWS} Take Contradicted ÷ Clauses judged, where any were. {_ITEMS}",
    "faulty_response_rate": f"{_ROWS} Take Has a fault, where it is filled in. {_ITEMS}",
    "mean_similarity": f"{_PAIRS} Take Cosine. {_ITEMS}",
    "min_similarity": f"{_PAIRS} Take the lowest Cosine.",
    "completeness": f"{_ROWS} Take Parts addressed ÷ Parts judged. {_ITEMS}",
    "refusal_rate": f"{_ROWS} Take Refusal. {_ITEMS}",
}
_FROM_ITEMS = "In By item, average the column for this test and measure."


def summary(tests: Sequence[Covered]) -> Sheet:
    columns = {
        "Test": 7, "Risk": 15, "Measure": 28, "Value": 9, "Low": 9, "High": 9, "Criterion": 12, "Verdict": 13,
        "Provisional": 13, "Value from the rows": 13, "Before overrides": 12, "Items": 8, "Effective size": 11,
        "Planned": 10, "Scored": 10, "Unscored": 11, "Excluded": 11, "Missing": 10, "Refusals": 11, "Notes": 60,
        "Definition": 60, "How to recompute": 80, "Evaluator": 17, "Metric": 24,
    }  # fmt: skip
    rows = [_metric_row(covered, *named) for covered in tests for named in covered.test.metrics.items()]
    purpose = "Every figure with its bounds, verdict and counts, and how to recompute it from the rows."
    return Sheet("Summary", purpose, columns, rows, even_if_empty=True, frozen_columns=3)


def _metric_row(covered: Covered, name: str, metric: Metric) -> list[Any]:
    test, before = covered.test, metric.before_overrides
    counts = test.counts_of(name)
    recipe = RECIPES.get(name, _FROM_ITEMS) if isinstance(covered.evaluator, ReplyEvaluator) else _FROM_ITEMS
    corrected = "The value is corrected by the review sample; the rows give the raw figure." if metric.raw else None
    return [
        covered.reference, test.risk, METRICS[name].title,
        *(number(value, name) for value in (metric.value, metric.low, metric.high)),
        metric.criterion, verdict(metric.verdict), "yes" if metric.provisional else "no",
        number((metric.raw or metric).value, name), number(before.value if before else None, name),
        metric.items, metric.effective_size and round(metric.effective_size, 2),
        counts.planned, counts.scored, counts.unscored, counts.excluded, counts.missing, counts.refusals,
        " ".join(filter(None, [corrected, metric.reason, metric.caveat, metric.to_settle])),
        METRICS[name].definition, recipe, test.evaluator, name,
    ]  # fmt: skip


def breakdowns(results: Results, tests: Sequence[Covered]) -> Iterator[Sheet]:
    asked = grouped(results.items, lambda item: item.question_id)
    questions = {(name,): common_wording(items) for name, items in asked.items()}
    yield _breakdown(tests, "question", {"Question id": "question_id"}, questions)
    yield _breakdown(tests, "document", {"Document": "document"})
    yield _breakdown(tests, "item", {"Document": "document", "Question id": "question_id"})
    yield _breakdown(tests, "variant", {"Variant or challenge": "variant"})


def _breakdown(
    tests: Sequence[Covered], noun: str, keys: dict[str, str], questions: Mapping[Any, str] | None = None
) -> Sheet:
    """A row for each question, document, item or variant, and a column for each test's rates and means."""
    measures: dict[str, None] = {}
    cells: defaultdict[tuple[str, ...], dict[str, Styled]] = defaultdict(dict)
    for covered in tests:
        for name in (name for name in covered.test.metrics if METRICS[name].kind in AVERAGES):
            for row in getattr(covered.test, f"by_{noun}"):
                if (value := row.values.get(name)) is not None:
                    measure = f"{covered.reference} {METRICS[name].title}"
                    measures[measure] = None
                    cells[tuple(getattr(row, key) for key in keys.values())][measure] = number(value, name)
    columns = {title: ITEM.get(title, 22) for title in keys} | ({"Question": 60} if questions else {})
    rows = [
        [*key, *([questions[key]] if questions else []), *map(values.get, measures)] for key, values in cells.items()
    ]
    purpose = f"Each test's values on each {noun}, before any correction for the judge's errors."
    return Sheet(f"By {noun}", purpose, columns | dict.fromkeys(measures, 14), rows, frozen_columns=len(keys))


def matrices(tests: Sequence[Covered]) -> Sheet:
    found = [(covered, matrix) for covered in tests for matrix in covered.test.matrices]
    labels = list(dict.fromkeys(label for _, matrix in found for label in matrix.columns))
    rows = []
    for covered, matrix in found:
        scores = [Styled(value, "share") for value in (matrix.precision, matrix.recall, matrix.f1)]
        for index, (expected, counts) in enumerate(zip(matrix.rows, matrix.counts, strict=True)):
            given = dict(zip(matrix.columns, counts, strict=True))
            cells = [_count(given.get(label), is_right(expected, label)) for label in labels]
            name = matrix.question_id or "All questions"
            rows.append([covered.reference, name, expected, *cells, *(scores if index == 0 else [None] * 3)])
    columns = {"Test": 7, "Question id": 15, "Expected": 15} | {f"Given: {label}": 11 for label in labels}
    purpose = "Confusion matrices, over all questions and for each. The cells count replies."
    return Sheet("Matrices", purpose, columns | {"Precision": 12, "Recall": 10, "F1": 9}, rows, frozen_columns=3)


def _count(count: int | None, right: bool) -> Styled:
    return Styled(count, "text" if not count else "good" if right else "bad")


def remarks(tests: Sequence[Covered]) -> Sheet:
    rows = [
        [covered.reference, remark.document, remark.question_id, remark.kind.replace("_", " "), remark.detail]
        for covered in tests
        for remark in covered.test.remarks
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
        numbers = [number(value, row.metric) for value in values]
        rows.append(
            [row.risk, METRICS[row.metric].title, *numbers, row.paired_items, verdict(row.direction), row.reason]
        )
    columns = {"Risk": 15, "Measure": 28}
    columns |= dict.fromkeys(["Before", "After", "Change", "Low", "High", "Paired items", "Direction"], 12)
    purpose = "How each figure changed, and the ways in which the two audits were not done alike."
    yield Sheet("Since the earlier audit", purpose, columns | {"Notes": 90}, rows)

    rows = [
        [
            item.document, item.question_id, METRICS[item.metric].title, number(item.before, item.metric),
            number(item.after, item.metric), verdict(item.outcome),
        ]
        for item in results.comparison.items
    ]  # fmt: skip
    columns = ITEM | {"Measure": 28, "Before": 10, "After": 10, "Outcome": 12}
    yield Sheet("Changed items", "The items that fare better or worse than in the earlier audit.", columns, rows)
