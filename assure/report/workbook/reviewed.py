"""Each score as the evaluator gave it and as people left it, and the sheet of what they overrode."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from assure.core.audit import AuditData
from assure.core.declarations import Unit
from assure.core.grouping import grouped
from assure.core.responses import RunKey
from assure.core.scores import Score
from assure.report.overrides import Override, overrides_in
from assure.report.workbook.cells import RUN, SOURCE, run_cells, source_cells
from assure.report.workbook.sheets import Sheet
from assure.stats.dismissed import refusal_scores
from assure.stats.labels import as_reviewed, standing_labels
from assure.stats.rulings import ruling_key


class Reviewed:
    def __init__(self, judged: AuditData) -> None:
        self.judged, self.data = judged, as_reviewed(judged)
        unjudged = {score.key: score for score in refusal_scores(judged)}
        own = [*judged.scores, *(unjudged[score.key] for score in self.data.scores[len(judged.scores) :])]
        self.scores = grouped(zip(own, self.data.scores, strict=True), lambda pair: pair[0].unit)
        """By unit: each score as it was judged, and as it stands."""
        self.changes = overrides_in(judged).changes
        self._changed = {change.label.key for change in self.changes}
        self._standing = {label.key: label for label in standing_labels(judged)}
        self._groups: defaultdict[object, dict[str | None, int]] = defaultdict(dict)

    @cached_property
    def answer_unit(self) -> Unit | None:
        """The unit of closed answers that Responses shows."""
        return next((unit for unit in self.data.units.values() if unit.scope == "answer"), None)

    def answer_group(self, score: Score) -> int | None:
        """Number an item's different answers from 1."""
        if score.label is None:
            return None
        groups = self._groups[score.unit, score.document, score.question_id]
        return groups.setdefault(score.answer_id, len(groups) + 1)

    def set_by(self, score: Score) -> list[str | None]:
        """Who set a score's verdict, and how."""
        if score.reviewer is None:
            return [None, None]
        if (label := self._standing.get(ruling_key(score))) is None:
            return [score.reviewer, "follows from another label"]
        if label.purpose == "sample":
            return [score.reviewer, "blind label"]
        return [score.reviewer, "override" if label.key in self._changed else "confirmation"]


def overrides(reviewed: Reviewed) -> Sheet:
    columns = RUN | {
        "Of": 20, "Words": 60, "From": 16, "To": 16, "Reason": 50, "Reviewer": 16, "Time": 25, "Stands": 16, **SOURCE,
    }  # fmt: skip
    rows = [_override(change, reviewed.data) for change in reviewed.changes]
    purpose = "Each verdict that a person overrode, and why. Mere confirmations are in Review labels."
    return Sheet("Overrides", purpose, columns, rows, frozen_columns=len(RUN))


def _override(change: Override, data: AuditData) -> list[Any]:
    label = change.label
    reply = None if data.units[label.subject].scope == "conversation" else data.response[RunKey(*label.key[:4])]
    return [
        *run_cells(label), change.what, reply and reply.text[label.start : label.end], change.before, change.after,
        label.note, label.reviewer, label.time, "yes" if change.stands else "overridden later",
        *source_cells(reply.origin if reply else None),
    ]  # fmt: skip
