"""Labels from a filled review workbook."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC
from pathlib import Path
from typing import NamedTuple

from openpyxl import load_workbook

from assure.core.errors import InputError, Problem
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.phrasing import excerpt
from assure.core.review import Purpose, ReviewLabel
from assure.datasets.cells import NamedRow, cell_text, read_rows
from assure.datasets.files import WORKBOOKS
from assure.datasets.workbooks.strict import as_transitional
from assure.review import log
from assure.review.choices import LabelError, means_confirm
from assure.review.exporting import TITLE_PREFIX
from assure.review.importing_causes import ImportedCauses
from assure.review.rulings import Accusation
from assure.review.session import ReviewSession
from assure.review.workbook_rows import BLIND, standing_of
from assure.review.worklist import Worklist, now
from assure.stats.sampling import Reviewable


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
    optional = ["note", "cause", "reviewer", "current verdict", "set by", "current cause"]
    rows = read_rows(path, ["finding", "verdict"], optional)
    workbook = _provenance(path)
    with session.folder.reviewing():
        # The workbook showed the verdict on whatever anybody had labelled.
        audit = _with_exhibits(session, replace(session.worklist(), keeps_second_opinions_blind=False), rows)
        _require_this_audit(path, workbook, rows, audit)
        _refuse_reasons_alone(rows)
        filled = [row for row in rows if row["verdict"].strip()]
        stale, conflicts, current = _sorted_out(audit, filled)
        entries = log.entries_in(session.folder)
        given, history, new = _labels(audit, current, rows, reviewer), log.history(entries), []
        worklists = {name: replace(audit, reviewer=name) for name in {label.reviewer for _, label in given}}
        for row, label in given:
            score = audit.scores[_id(row)]
            own, standing = worklists[label.reviewer].own(score, label.purpose), audit.standing(score)
            is_seen = _is_as_shown(row, audit, score)
            # Its reviewer saw that another had overruled them, and says it again.
            insists = own and is_seen and own is not standing and workbook.exported > own.time
            if own and own.verdict == label.verdict and label.note in ("", own.note) and not insists:
                continue
            later = None if insists else _later_work(label, history[log.slot(label)], workbook)
            if later := later or (None if is_seen else _overruled(label, standing, row)):
                conflicts.append(f"{row.origin('verdict')}: it says {label.verdict}, but {later}.")
            else:
                new.append(log.LogEntry(format=2, label=label, workbook_saved=workbook.saved or now()))
        changed = set(map(_id, stale))
        caused = [row for row in rows if row["cause"].strip() and _id(row) not in changed]
        after = audit.with_labels_of(log.after(audit.results, new)) if caused else audit
        causes = ImportedCauses(audit, after, workbook.exported, workbook.saved)
        causes.read(_with_scores(audit, caused, rows, reviewer), entries)
        if new or causes.new:
            session.write(*new, *causes.new)
    unchanged = len(filled) - len(stale) - len(new) - len(conflicts) + causes.unchanged
    gone = [row.origin("cause") for row in caused if _id(row) not in audit.scores]
    cells = [*(row.origin("verdict") for row in stale), *gone]
    return Imported(len(new) + len(causes.new), unchanged, list(map(str, cells)), conflicts + causes.conflicts)


def _id(row: NamedRow) -> str:
    return row["finding"].strip().lower()


def _with_exhibits(session: ReviewSession, audit: Worklist, rows: Sequence[NamedRow]) -> Worklist:
    """Count the exhibits that take a ruling among the scores."""
    scores = audit.scores | audit.ruled
    if any(_id(row) not in scores for row in rows if _id(row)):
        scores |= {id: score for id, (_, score) in session.exhibits(audit).scores.items()}
    return replace(audit, scores=scores)


def _shows_verdict(row: NamedRow) -> bool:
    return fold(row["current verdict"]) not in ("", fold(BLIND))


def _is_as_shown(row: NamedRow, audit: Worklist, score: Reviewable) -> bool:
    shown = fold(row["current verdict"]), fold(row["set by"])
    return _shows_verdict(row) and shown == tuple(fold(cell_text(cell)) for cell in standing_of(audit, score))


def _sorted_out(audit: Worklist, rows: Iterable[NamedRow]) -> tuple[list[NamedRow], list[str], list[NamedRow]]:
    """Part the stale rows, and those that confirm a verdict which has since been changed, from the rest."""
    stale: list[NamedRow] = []
    rest: list[NamedRow] = []
    conflicts = []
    for row in rows:
        score = audit.scores.get(_id(row))
        if score is None:
            (stale if _id(row) else rest).append(row)
        elif not _shows_verdict(row) or not (audit.is_hidden(score) or _confirms_another(row, audit, score)):
            rest.append(row)
        elif label := audit.standing(score):
            since = f"{label.reviewer} made it {label.verdict} on {label.time[:10]}"
            conflicts.append(f"{row.origin('verdict')}: it says {excerpt(row['verdict'])}, but {since}.")
        else:
            stale.append(row)
    return stale, conflicts, rest


def _confirms_another(row: NamedRow, audit: Worklist, score: Reviewable) -> bool:
    """Whether a row agrees with the verdict that it shows, and that is no longer the score's."""
    shown, stands = fold(row["current verdict"]), fold(cell_text(standing_of(audit, score).verdict))
    agrees = means_confirm(row["verdict"], score) or fold(row["verdict"]) == shown.split(": ", 1)[-1]
    return agrees and shown != stands and not isinstance(score, Accusation)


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


def _refuse_reasons_alone(rows: Iterable[NamedRow]) -> None:
    """Its writer may have typed over the current verdict, and would never know that nothing was taken."""
    alone = [row for row in rows if row["note"].strip() and not row["verdict"].strip() and _shows_verdict(row)]
    fix = "Give yours under Verdict, and leave Current verdict as it was. Or empty the note."
    if alone:
        raise InputError(row.problem("verdict", "The row has a note, but no verdict.", fix) for row in alone)


def _by_reviewer(
    rows: Iterable[NamedRow], every_row: Iterable[NamedRow], reviewer: str | None
) -> Mapping[str, list[NamedRow]]:
    named = {fold(row["reviewer"]): row["reviewer"].strip() for row in every_row if row["reviewer"].strip()}
    usual = "" if len(named) > 1 else next(iter(named.values()), reviewer or "")
    found = grouped(rows, lambda row: row["reviewer"].strip() or usual)
    if "" in found:
        fix = "Fill in the Reviewer column, or pass `--reviewer NAME`."
        if named:
            fix = "It names several people, so fill in Reviewer in every row."
        raise InputError(found[""][0].problem("reviewer", "The row does not say who gave its verdict.", fix))
    return found


def _with_scores(
    audit: Worklist, rows: Iterable[NamedRow], every_row: Iterable[NamedRow], reviewer: str | None
) -> list[tuple[NamedRow, Reviewable, str]]:
    named = _by_reviewer((row for row in rows if _id(row) in audit.scores), every_row, reviewer)
    return [(row, audit.scores[_id(row)], name) for name, own in named.items() for row in own]


def _labels(
    audit: Worklist, rows: Iterable[NamedRow], every_row: Iterable[NamedRow], reviewer: str | None
) -> list[tuple[NamedRow, ReviewLabel]]:
    labels: dict[tuple[str, str, Purpose], tuple[NamedRow, ReviewLabel]] = {}
    problems = []
    for name, own in _by_reviewer(rows, every_row, reviewer).items():
        worklist = replace(audit, reviewer=name)
        for row in own:
            try:
                label = _label(worklist, row)
                first_row, first = labels.setdefault(slot := (fold(name), _id(row), label.purpose), (row, label))
                if first.verdict != label.verdict:
                    raise LabelError(f"{first_row.origin('verdict')} gives the same score a different verdict.")
                if label.note and not first.note:
                    labels[slot] = row, label
            except LabelError as error:
                problems.append(row.problem("verdict", str(error), "Mend the row, or empty its verdict."))
    if problems:
        raise InputError(problems)
    return list(labels.values())


def _label(worklist: Worklist, row: NamedRow) -> ReviewLabel:
    score = worklist.scores.get(_id(row))
    if score is None:
        raise LabelError("The row has a verdict, but its Finding cell is empty.")
    purpose: Purpose = "sample" if score.key in worklist.sample and not _shows_verdict(row) else "override"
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


def _overruled(label: ReviewLabel, standing: ReviewLabel | None, row: NamedRow) -> str | None:
    """Say whose label an override would overrule. Its row did not show that label."""
    last = standing if standing and label.purpose == "override" else label
    if fold(last.reviewer) == fold(label.reviewer) or last.verdict == label.verdict:
        return None
    return f"{last.reviewer} {'made it' if _shows_verdict(row) else 'settled it as'} {last.verdict} on {last.time[:10]}"
