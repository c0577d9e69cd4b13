"""Labels from a filled review workbook."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from assure.core.errors import InputError, Problem
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.review import Purpose, ReviewLabel
from assure.datasets.cells import NamedRow, read_rows
from assure.results.folder import AuditFolder
from assure.review.choices import LabelError
from assure.review.session import ReviewSession
from assure.review.worklist import Worklist


class Imported(NamedTuple):
    labels: int
    unchanged: int
    stale: list[str]
    """The cells whose score has changed since the export."""


def import_labels(folder: AuditFolder, path: Path, reviewer: str | None) -> Imported:
    """Log every verdict in the workbook, or none if any row is at fault. Doing it twice changes nothing."""
    rows = [row for row in read_rows(path, ["finding", "verdict"], ["note", "reviewer"]) if row["verdict"].strip()]
    named = {fold(row["reviewer"]): row["reviewer"].strip() for row in rows if row["reviewer"].strip()}
    usual = reviewer or (next(iter(named.values())) if len(named) == 1 else "")
    session = ReviewSession(folder, usual)
    audit = session.worklist()
    stale = [row for row in rows if row["finding"].strip() and row["finding"].strip().lower() not in audit.scores]
    by_reviewer = grouped((row for row in rows if row not in stale), lambda row: row["reviewer"].strip() or usual)
    if unnamed := by_reviewer.get(""):
        fix = "Fill in the Reviewer column, or pass `--reviewer NAME`."
        raise InputError(unnamed[0].problem("reviewer", "The row does not say who gave its verdict.", fix))
    problems: list[Problem] = []
    labels = [
        label for name, own in by_reviewer.items() for label in _labels(replace(audit, reviewer=name), own, problems)
    ]
    if problems:
        raise InputError(problems)
    if labels:
        session.record(*labels)
    return Imported(len(labels), len(rows) - len(stale) - len(labels), [str(row.origin("verdict")) for row in stale])


def _labels(worklist: Worklist, rows: Iterable[NamedRow], problems: list[Problem]) -> list[ReviewLabel]:
    """One reviewer's labels that are not yet in the log."""
    labels: dict[str, ReviewLabel] = {}
    for row in rows:
        try:
            label = _label(worklist, row)
            if labels.setdefault(row["finding"].strip().lower(), label).verdict != label.verdict:
                raise LabelError("Another row gives the same score a different verdict.")
        except LabelError as error:
            problems.append(row.problem("verdict", str(error), "Mend the row, or empty its verdict."))
    standing = {id: worklist.own(worklist.scores[id], label.purpose) for id, label in labels.items()}
    return [
        label
        for id, label in labels.items()
        if not (old := standing[id]) or (old.verdict, old.note) != (label.verdict, label.note)
    ]


def _label(worklist: Worklist, row: NamedRow) -> ReviewLabel:
    score = worklist.scores.get(row["finding"].strip().lower())
    if score is None:
        raise LabelError("The row has a verdict, but its Finding cell is empty.")
    purpose: Purpose = "sample" if score.key in worklist.sample else "override"
    return worklist.label(score, purpose, row["verdict"], row["note"])
