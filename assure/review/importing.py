"""Labels from a filled review workbook."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC
from pathlib import Path
from typing import NamedTuple

from openpyxl import load_workbook

from assure.core.errors import InputError, Problem
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.review import Purpose, ReviewLabel
from assure.datasets.cells import NamedRow, read_rows
from assure.datasets.files import WORKBOOKS
from assure.datasets.workbooks.strict import as_transitional
from assure.review import log
from assure.review.choices import LabelError
from assure.review.exporting import TITLE_PREFIX
from assure.review.session import ReviewSession
from assure.review.worklist import Worklist, now


class Imported(NamedTuple):
    labels: int
    unchanged: int
    stale: list[str]
    """The cells whose score has changed since the export."""
    conflicts: list[str]
    """A sentence for each row that would have undone later work. It was not taken."""


@dataclass(frozen=True)
class _Provenance:
    """What a workbook says of itself. A text file says nothing, so it may replace no label."""

    title: str | None = None
    exported: str = ""
    saved: str = ""


def import_labels(session: ReviewSession, path: Path, reviewer: str | None) -> Imported:
    """Log the workbook's verdicts, or none if a row is at fault. `reviewer` counts only if the workbook names none."""
    rows = read_rows(path, ["finding", "verdict"], ["note", "reviewer"])
    workbook = _provenance(path)
    with session.folder.reviewing():
        audit = session.worklist()
        _require_this_audit(path, workbook, rows, audit)
        filled = [row for row in rows if row["verdict"].strip()]
        stale = [row for row in filled if _id(row) and _id(row) not in audit.scores]
        given = _labels(audit, [row for row in filled if not _id(row) or _id(row) in audit.scores], rows, reviewer)
        history, new, conflicts = log.history(session.folder), [], []
        worklists = {name: replace(audit, reviewer=name) for name in {label.reviewer for _, label in given}}
        for row, label in given:
            score = audit.scores[_id(row)]
            own, overrides = worklists[label.reviewer].own(score, label.purpose), audit.labels(score, "override")
            if own and own.verdict == label.verdict and label.note in ("", own.note):
                continue
            if later := _later_work(label, history[log.slot(label)], workbook) or _overruled(label, overrides):
                conflicts.append(f"{row.origin('verdict')}: it says {label.verdict}, but {later}.")
            else:
                new.append(log.LogEntry(format=2, label=label, workbook_saved=workbook.saved or now()))
        if new:
            session.write(*new)
    unchanged = len(filled) - len(stale) - len(new) - len(conflicts)
    return Imported(len(new), unchanged, [str(row.origin("verdict")) for row in stale], conflicts)


def _id(row: NamedRow) -> str:
    return row["finding"].strip().lower()


def _provenance(path: Path) -> _Provenance:
    if path.suffix.lower() not in WORKBOOKS:
        return _Provenance()
    with closing(load_workbook(as_transitional(path), read_only=True)) as workbook:
        corners = (str(tab["A1"].value) for tab in workbook.worksheets)
        title = next((text.removeprefix(TITLE_PREFIX) for text in corners if text.startswith(TITLE_PREFIX)), None)
        exported, saved = (
            moment.replace(tzinfo=UTC).isoformat(timespec="seconds") if moment else ""
            for moment in (workbook.properties.created, workbook.properties.modified)
        )
    return _Provenance(title, exported, saved)


def _require_this_audit(path: Path, workbook: _Provenance, rows: Sequence[NamedRow], audit: Worklist) -> None:
    """Short replies such as "Yes" have the same id in two audits, so a few rows that fit prove nothing."""
    ids, title = {_id(row) for row in rows} - {""}, audit.results.plan.title
    if workbook.title is not None and fold(workbook.title) != fold(title):
        cause = f"It belongs to another audit, “{workbook.title}”, and this one is “{title}”."
        fix = "Import it there. If this audit was only renamed, correct the title in the workbook's first cell."
        raise InputError(Problem(path, None, cause, fix))
    if 2 * (unknown := len(ids - audit.scores.keys())) > len(ids):
        cause = f"It belongs to another audit: {unknown:,} of its {len(ids):,} scores are not in this one."
        fix = "Import it there. If this audit's replies have changed since the export, export a new workbook."
        raise InputError(Problem(path, None, cause, fix))


def _labels(
    audit: Worklist, rows: Iterable[NamedRow], every_row: Iterable[NamedRow], reviewer: str | None
) -> list[tuple[NamedRow, ReviewLabel]]:
    named = {fold(row["reviewer"]): row["reviewer"].strip() for row in every_row if row["reviewer"].strip()}
    usual = "" if len(named) > 1 else next(iter(named.values()), reviewer or "")
    labels: dict[tuple[str, str], tuple[NamedRow, ReviewLabel]] = {}
    problems = []
    for name, own in grouped(rows, lambda row: row["reviewer"].strip() or usual).items():
        if not name:
            fix = "Fill in the Reviewer column, or pass `--reviewer NAME`."
            if named:
                fix = "It names several people, so fill in Reviewer in every row."
            raise InputError(own[0].problem("reviewer", "The row does not say who gave its verdict.", fix))
        worklist = replace(audit, reviewer=name)
        for row in own:
            try:
                label = _label(worklist, row)
                if labels.setdefault((fold(name), _id(row)), (row, label))[1].verdict != label.verdict:
                    raise LabelError("Another row gives the same score a different verdict.")
            except LabelError as error:
                problems.append(row.problem("verdict", str(error), "Mend the row, or empty its verdict."))
    if problems:
        raise InputError(problems)
    return list(labels.values())


def _label(worklist: Worklist, row: NamedRow) -> ReviewLabel:
    score = worklist.scores.get(_id(row))
    if score is None:
        raise LabelError("The row has a verdict, but its Finding cell is empty.")
    purpose: Purpose = "sample" if score.key in worklist.sample else "override"
    return worklist.label(score, purpose, row["verdict"], row["note"])


def _later_work(label: ReviewLabel, history: Sequence[log.LogEntry], workbook: _Provenance) -> str | None:
    """Say what the same reviewer has done to the score since they wrote this row, if anything."""
    if not history or not (last := history[-1].label or history[-1].undo):
        return None
    said = [(entry.label.verdict, entry.label.note) for entry in history if entry.label and entry.workbook_saved]
    saved = history[-1].workbook_saved
    if (label.verdict, label.note) not in said and (
        workbook.saved >= saved if saved else workbook.exported > last.time
    ):
        return None
    did = "took their label back" if history[-1].undo else f"gave {last.verdict}{f' (“{last.note}”)' * bool(last.note)}"
    return f"{last.reviewer} {did} later, on {last.time[:10]}"


def _overruled(label: ReviewLabel, overrides: Sequence[ReviewLabel]) -> str | None:
    """A row was unsettled when it was exported, so anyone else's override is later than it."""
    last = overrides[-1] if overrides and label.purpose == "override" else label
    if fold(last.reviewer) == fold(label.reviewer) or last.verdict == label.verdict:
        return None
    return f"{last.reviewer} settled it as {last.verdict} on {last.time[:10]}"
