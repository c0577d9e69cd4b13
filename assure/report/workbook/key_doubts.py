"""The sheets of the items whose answer key is in doubt, and of the failures that wait for the experts."""

from collections.abc import Sequence

from assure.report.failures import ReportedTest
from assure.report.key_doubts import HOW_TO_SETTLE, TITLE, doubted_items
from assure.report.workbook.cells import ITEM, RUN, SOURCE, run_cells, source_cells
from assure.report.workbook.sheets import Sheet, Styled
from assure.results.model import Results


def key_doubt_sheets(results: Results, tests: Sequence[ReportedTest]) -> list[Sheet]:
    doubted = doubted_items(results, tests)
    columns = ITEM | {
        "Question": 50, "The key": 24, "What replies said": 30, "The document’s words": 70, "Where": 30,
        "Standing": 12, "Key confirmed by": 16, "Failures held": 11,
    }  # fmt: skip
    rows = [
        [
            *each.item.key, each.item.question, each.key, each.replies_said, each.document_says, each.source,
            Styled("in doubt", "open") if each.is_open else "confirmed", each.item.key_confirmed_by, len(each.held),
            *source_cells(each.item.origin),
        ]
        for each in doubted
    ]  # fmt: skip
    held = [
        [test.reference, *run_cells(failure.run), failure.detail, *source_cells(failure.run.origin)]
        for each in doubted
        for test, failure in each.held
    ]
    purpose = f"Items on which the document seems to give another answer than the key. {HOW_TO_SETTLE}"
    waiting = "Failures against an answer key that is in doubt. They count in the figures, and are in no finding."
    return [
        Sheet(TITLE, purpose, columns | SOURCE, rows, frozen_columns=len(ITEM)),
        Sheet("Held failures", waiting, {"Test": 8} | RUN | {"How it differs from the key": 90} | SOURCE, held),
    ]
