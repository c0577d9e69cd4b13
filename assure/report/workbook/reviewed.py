"""Each score as the evaluator gave it and as people left it, and the sheet of what they overrode."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from assure.core.audit import AuditData
from assure.core.declarations import UNREAD, UNSCORED, Unit
from assure.core.grouping import grouped
from assure.core.responses import RunKey
from assure.core.review import ReviewLabel
from assure.core.scores import Score, ScoreKey
from assure.report.workbook.cells import RUN, SOURCE, label_words, run_cells, source_cells
from assure.report.workbook.sheets import Sheet
from assure.stats.dismissed import refusal_scores
from assure.stats.labels import as_reviewed, overrides_of
from assure.stats.rulings import pair_key


class Reviewed:
    def __init__(self, judged: AuditData) -> None:
        self.judged, self.data = judged, as_reviewed(judged)
        unjudged = {score.key: score for score in refusal_scores(judged)}
        own = [*judged.scores, *(unjudged[score.key] for score in self.data.scores[len(judged.scores) :])]
        self.scores = grouped(zip(own, self.data.scores, strict=True), lambda pair: pair[0].unit)
        """By unit: each score as it was judged, and as it stands."""
        self.blind = {label.key: label for label in reversed(judged.review.labels) if label.purpose == "sample"}
        self.standing = self.blind | {label.key: label for label in overrides_of(judged)}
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
        if (label := self.standing.get(_label_key(score))) is None:
            return [score.reviewer, "follows from another label"]
        how = "blind label" if label.purpose == "sample" else "confirmation" if label.confirms else "override"
        return [score.reviewer, how]


def overrides(reviewed: Reviewed) -> Sheet:
    changes = [label for label in overrides_of(reviewed.judged) if not label.confirms]
    own = (pair[0] for pairs in reviewed.scores.values() for pair in pairs) if changes else ()
    judged = {_label_key(score): score for score in (*refusal_scores(reviewed.judged), *own)}
    rows = [_override(label, judged.get(label.key), reviewed) for label in changes]
    columns = RUN | {
        "Of": 16, "Words": 60, "Judge’s verdict": 15, "Blind label": 15, "Changed to": 15, "Reason": 50, "Reviewer": 16,
        "Time": 25, "Stands": 16,
    }  # fmt: skip
    purpose = "Each verdict that a person overrode, and why. Mere confirmations are in Review labels."
    return Sheet("Overrides", purpose, columns | SOURCE, rows, frozen_columns=len(RUN))


def _override(label: ReviewLabel, score: Score | None, reviewed: Reviewed) -> list[Any]:
    unit, blind = reviewed.data.units.get(label.subject), reviewed.blind.get(label.key)
    reply = None if unit and unit.scope == "conversation" else reviewed.data.response.get(RunKey(*label.key[:4]))
    words = label.sub_question or (reply and reply.text[label.start : label.end])
    return [
        *run_cells(label), unit.noun if unit else label.subject, words, _as_judged(score, unit),
        blind and _given(blind),
        _given(label), label.note, label.reviewer, label.time,
        "yes" if reviewed.standing[label.key] is label else "overridden later",
        *source_cells(reply.origin if reply else None),
    ]  # fmt: skip


def _as_judged(score: Score | None, unit: Unit | None) -> str | float | None:
    if score is None or unit is None:
        return None
    if unit.scope == "answer":
        return score.answer or ("refusal" if score.label else UNREAD)
    return label_words(score.label or UNSCORED) if score.value is None else score.value


def _given(label: ReviewLabel) -> str:
    """A closed answer is the reviewer's own text."""
    return label.verdict if label.marking else label_words(label.verdict)


def _label_key(score: Score) -> ScoreKey:
    return pair_key(score.run_key, score.unit or "", score.paired_with) if score.paired_with else score.key
