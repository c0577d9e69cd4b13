"""Causes from a filled review workbook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from assure.core.errors import InputError, Problem
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.review import GivenCause
from assure.core.scores import ScoreKey
from assure.datasets.cells import NamedRow
from assure.review import log
from assure.review.causes import cause_shown, given_cause, is_open_to_a_cause, title_of
from assure.review.choices import LabelError
from assure.review.worklist import Worklist, now
from assure.stats.sampling import Reviewable


@dataclass
class ImportedCauses:
    """Sorts the rows of one workbook, which was `exported` and last `saved` at those times."""

    before: Worklist
    after: Worklist
    """With the workbook's own verdicts, since a row may give a fault and its cause at once."""
    exported: str
    saved: str
    new: list[log.LogEntry] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    unchanged: int = 0

    def read(self, rows: Sequence[tuple[NamedRow, Reviewable, str]], entries: Sequence[log.LogEntry]) -> None:
        """Each row comes with its score and its reviewer."""
        history = grouped(entries, lambda entry: entry.cause.key if entry.cause else None)
        given: dict[ScoreKey, tuple[NamedRow, GivenCause]] = {}
        problems: list[Problem] = []
        for row, score, reviewer in rows:
            if overruled := self._overruled(row, score):
                self.conflicts.append(f"{row.origin('cause')}: it gives a cause, but {overruled}.")
                continue
            try:
                cause = given_cause(replace(self.after, reviewer=reviewer), score, row["cause"])
                first_row, first = given.setdefault(score.key, (row, cause))
                if first.cause != cause.cause:
                    raise LabelError(f"{first_row.origin('cause')} gives the same score a different cause.")
            except LabelError as error:
                problems.append(row.problem("cause", str(error), "Mend the row, or empty its cause."))
        if problems:
            raise InputError(problems)
        for row, cause in given.values():
            self._take(row, cause, history)

    def _overruled(self, row: NamedRow, score: Reviewable) -> str | None:
        """A row is not at fault where a label that it did not show has taken its fault away."""
        label = self.after.standing(score)
        if not label or label != self.before.standing(score) or is_open_to_a_cause(self.after, score):
            return None
        is_unseen = label.time > self.exported or row["verdict"].strip()
        return f"{label.reviewer} made it {label.verdict} on {label.time[:10]}" if is_unseen else None

    def _take(self, row: NamedRow, cause: GivenCause, history: Mapping[ScoreKey | None, list[log.LogEntry]]) -> None:
        last = self.before.causes.get(cause.key)
        if last and last.cause == cause.cause:
            self.unchanged += 1
        elif last and not self._may_replace(row, cause, last, history[cause.key]):
            later = f"{last.reviewer} gave “{title_of(last)}” on {last.time[:10]}"
            self.conflicts.append(f"{row.origin('cause')}: it says “{title_of(cause)}”, but {later}.")
        else:
            self.new.append(log.LogEntry(format=3, cause=cause, workbook_saved=self.saved or now()))

    def _may_replace(self, row: NamedRow, cause: GivenCause, last: GivenCause, past: Sequence[log.LogEntry]) -> bool:
        """Its reviewer saw the cause that stands, or is correcting their own earlier copy of the workbook."""
        is_shown = fold(row["current cause"]) == fold(cause_shown(self.before, self.before.by_key[cause.key]))
        if is_shown and self.exported >= last.time:
            return True
        saved = past[-1].workbook_saved if past and fold(last.reviewer) == fold(cause.reviewer) else None
        return bool(saved and self.saved > saved)
