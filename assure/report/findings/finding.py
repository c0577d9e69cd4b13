"""One finding: what the tests found, and what people wrote on it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import get_args

from assure.core.folding import fold
from assure.core.history import FindingNote, Severity
from assure.core.phrasing import counted, listed
from assure.report.causes import causes_in_words
from assure.report.exhibits.choice import best_exhibits
from assure.report.failures import Failure
from assure.report.findings.drafts import (
    AffectedQuestion,
    CriterionAtStake,
    Draft,
    criteria_of,
    documents_of,
    extent_of,
    questions_of,
)
from assure.report.findings.quotations import Quotation, quotation_of
from assure.report.findings.themes import observed_in, theme_of
from assure.report.findings.tracing import TracedFailure, is_of_one_reply


@dataclass(frozen=True)
class AttachedNote:
    """What people wrote under another heading, which now belongs to this finding."""

    subject: str
    """What they wrote it on, in words."""
    note: FindingNote
    is_earlier: bool = False

    @property
    def lapsed(self) -> str:
        """A decision that was taken on a finding which has gone."""
        note = self.note
        decided = "withdrawn" if note.withdrawn else "merged" if note.merge_into else "retitled"
        return f"That finding was {decided}. Reason: {note.reason}" if note.reason and self.is_earlier else ""


@dataclass(frozen=True, eq=False)
class Finding:
    note: FindingNote
    """What stands under its own heading, whose name is the finding's identity."""
    drafts: list[Draft] = field(default_factory=list)
    """Its own, then those merged into it. A finding that people wrote may have none."""
    attached: list[AttachedNote] = field(default_factory=list)
    merged: list["Finding"] = field(default_factory=list)
    """Those that people merged into it."""
    wordings: Mapping[str, str] = field(default_factory=dict)
    """The questions that people named, by their ids."""
    number: int = 0
    """It changes with the order. A withdrawn finding has none."""
    elsewhere: str = ""
    """A sentence on failures of its kind that are under other findings, which give their cause."""
    unexplained: str = ""
    """A sentence on faulty figures of no known cause, which may be of its kind too."""

    @property
    def reference(self) -> str:
        return f"Finding {self.number}" if self.number else "Withdrawn"

    @property
    def title(self) -> str:
        return self.note.title or self.first_title

    @property
    def first_title(self) -> str:
        """The title before anyone changed it."""
        return first_title(self.note) if self.note.own or not self.drafts else self.drafts[0].theme.title

    @cached_property
    def traced(self) -> list[TracedFailure]:
        return sorted((each for draft in self.drafts for each in draft.traced), key=lambda each: -each.failure.weight)

    @cached_property
    def failures(self) -> list[Failure]:
        return [each.failure for each in self.traced]

    @cached_property
    def example(self) -> Failure | None:
        """The one failure that the report quotes for it."""
        return next((each.failure for each in self.quotations(1)), None)

    def holds(self, failure: Failure) -> bool:
        return any(each is failure for each in self.failures)

    def quotations(self, at_most: int) -> list[Quotation]:
        """The best of its own failures, in words. The first is its `example`."""
        by_failure = {id(each.failure): each for each in self.traced if not each.follows}
        chosen = best_exhibits([each.failure for each in by_failure.values()], at_most, needs_grounds=True)
        return [quotation_of(by_failure[id(failure)]) for failure in chosen]

    @property
    def is_written(self) -> bool:
        return bool(self.note.own or self.note.is_written or self.attached or self.merged)

    @property
    def observed(self) -> str:
        return observed_in([draft.theme for draft in self.drafts])

    @cached_property
    def extent(self) -> str:
        return "at least " * bool(self.unexplained) + extent_of(self.drafts)

    @cached_property
    def questions(self) -> list[AffectedQuestion]:
        found = questions_of(self.traced)
        failed = {question.id for question in found}
        return [
            *found,
            *(AffectedQuestion(id, words, 0, []) for id, words in self.wordings.items() if id not in failed),
        ]

    @property
    def new_questions(self) -> list[str]:
        """Those that have failed since its heading was written."""
        seen = set(map(fold, self.note.first_seen_on))
        return [question.id for question in self.questions if seen and question.count and fold(question.id) not in seen]

    @property
    def documents(self) -> list[str]:
        return documents_of(self.traced)

    @cached_property
    def criteria(self) -> list[CriterionAtStake]:
        return criteria_of(each for draft in self.drafts for each in draft.traced)

    @property
    def breakdown(self) -> str:
        """Its failures by what each test calls them, such as `wrong year (3) and wrong citation (1)`."""
        counts = Counter(each.failure.finer_cause for each in sorted(self.traced, key=lambda each: each.follows))
        return listed(f"{cause} ({count:,})" for cause, count in counts.items())

    @property
    def confirmed(self) -> int:
        """How many of its failures a person confirmed."""
        return sum(bool(failure.confirmed_by) for failure in self.failures)

    @property
    def confirmed_by(self) -> list[str]:
        return list(dict.fromkeys(name for failure in self.failures for name in failure.confirmed_by))

    @property
    def evidence(self) -> str:
        """What it rests on, and how much of that people confirmed."""
        total, people = len(self.failures), listed(self.confirmed_by, 3)
        has_kinds = len({failure.finer_cause for failure in self.failures}) > 1
        rests = f"It rests on {counted(total, 'failure')}{f': {self.breakdown}' * has_kinds}."
        if not self.confirmed:
            return f"{rests} No person has confirmed {'it' if total == 1 else 'any of them'}."
        share = "it" if total == 1 else "all of them" if self.confirmed == total else f"{self.confirmed:,} of them"
        return f"{rests} {people} confirmed {share}."

    @property
    def stages(self) -> str:
        """Its replies by whether retrieval or generation is at fault, where a test says."""
        of_replies = (each for each in self.traced if is_of_one_reply(each.failure))
        return causes_in_words({each.failure.run.run_key: each.outcome for each in of_replies}.values())

    @property
    def risks(self) -> list[str]:
        return list(dict.fromkeys(each.test.result.risk for each in self.traced))

    @property
    def impact(self) -> Severity | None:
        """That of the gravest risk that it was found under."""
        return _gravest({each.test.impact for each in self.traced})

    @property
    def severity(self) -> Severity | None:
        """Its own rating, or failing that the gravest in the notes attached to it."""
        return self.note.severity or _gravest({each.note.severity for each in self.attached})

    @property
    def owner(self) -> str:
        return self.note.owner or "; ".join(dict.fromkeys(filter(None, (each.note.owner for each in self.attached))))

    @property
    def due_date(self) -> str | None:
        return self.note.due_date or min(filter(None, (each.note.due_date for each in self.attached)), default=None)

    @property
    def decisions(self) -> list[str]:
        """What people decided about it, each with its reason."""
        note, reason = self.note, f" Reason: {self.note.reason}" if self.note.reason else ""
        retitled = [f"Retitled from “{self.first_title}”."] * bool(note.title and (reason or not note.own))
        unmerged = [f"It was to be merged into “{note.merge_into}”, which this run does not give."]
        own = " ".join([*retitled, *unmerged * bool(note.merge_into), *["Withdrawn."] * note.withdrawn]) + reason
        merges = [f"“{each.title}” was merged into this finding. Reason: {each.note.reason}" for each in self.merged]
        return list(filter(None, [own.strip(), *merges]))


def first_title(note: FindingNote) -> str:
    return note.cause if note.own else theme_of(note.cause).title


def _gravest(severities: set[Severity | None]) -> Severity | None:
    return next((severity for severity in get_args(Severity) if severity in severities), None)
