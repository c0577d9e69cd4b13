"""Columns and cells that several sheets share."""

from typing import Any

from assure.core.declarations import MetricDefinition, Unit
from assure.core.record import Origin
from assure.core.responses import Run
from assure.core.review import ReviewLabel
from assure.core.scores import Score
from assure.report.workbook.sheets import Style, Styled

ITEM = {"Document": 24, "Question id": 11}
RUN = ITEM | {"Variant": 11, "Run": 7}
SOURCE = {"Source file": 18, "Source sheet": 14, "Source cell": 10}
KEY, REPLY_KEY = "Key", "Reply key"
"""Our own numbers, by which formulas find a row however its sheet is sorted."""
ANSWER, CORRECT, GROUP = "Answer read", "Correct", "Answer group"
SET_BY = {"Set by": 16, "Set as": 16}
_STYLES: dict[str, Style] = {
    **dict.fromkeys(["met", "better", "fixed"], "good"),
    **dict.fromkeys(["not met", "worse", "broke"], "bad"),
    **dict.fromkeys(["inconclusive", "unscored"], "open"),
}
_STYLES_BY_KIND: dict[str, Style] = {"pass": "good", "fault": "bad"}


def run_cells(run: Run | ReviewLabel | Score) -> list[Any]:
    return [run.document, run.question_id, run.variant, run.run]


def source_cells(origin: Origin | None) -> list[Any]:
    return [origin.file, origin.sheet, origin.cell] if origin else [None] * len(SOURCE)


def number(value: float | None, metric: MetricDefinition) -> Styled:
    return Styled(value, "share" if metric.percent else "decimal")


def verdict(name: str | None) -> Styled:
    words = label_words(name or "")
    return Styled(words, _STYLES.get(words, "text"))


def label_words(name: str) -> str:
    return name.replace("_", " ")


def label_cell(unit: Unit, score: Score) -> Styled:
    label = unit.label(score.label)
    if label is None:
        return verdict("unscored")
    return Styled(label_words(label.name), _STYLES_BY_KIND.get(label.kind, "text"))


def flag(fact: bool | None) -> int | None:
    """1 or 0, which Excel can average as it cannot TRUE and FALSE."""
    return None if fact is None else int(fact)
