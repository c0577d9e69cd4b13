"""An audit's scores as one reviewer sees them: the sample, what is still hidden, and their labels."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from assure.core.declarations import UNREAD, UNSCORED
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.items import Item, ItemKey
from assure.core.review import NO_ANSWER, Purpose, ReviewLabel
from assure.core.scores import ScoreKey
from assure.nlp.en.answers.marking import answer_identity
from assure.results.model import Results
from assure.review.choices import LabelError, read_verdict
from assure.stats.labels import relabelled
from assure.stats.sampling import Reviewable, draw_samples, outcome_of, reviewable_scores

LONGEST_NOTE = 2000
UNSETTLED = (UNSCORED, UNREAD)


@dataclass(frozen=True)
class Worklist:
    results: Results
    reviewer: str
    scores: dict[str, Reviewable]
    """By id."""
    sample: dict[ScoreKey, Reviewable]
    """In the order in which they are shown."""
    is_signed: bool = False
    """A signed audit takes no more labels, and its report prints every verdict, so nothing is hidden."""
    plan_path: Path | None = None
    """The sources are relative to it."""

    @classmethod
    def of(cls, results: Results, reviewer: str) -> "Worklist":
        data = results.data()
        sample = {key: drawn.population[key] for drawn in draw_samples(data).values() for key in drawn.chances}
        return cls(results, reviewer, {score.id: score for score in reviewable_scores(data).values()}, sample)

    @cached_property
    def _items(self) -> dict[ItemKey, Item]:
        return {item.key: item for item in self.results.items}

    @cached_property
    def _labels(self) -> dict[tuple[ScoreKey, Purpose], list[ReviewLabel]]:
        return grouped(self.results.review.labels, lambda label: (label.key, label.purpose))

    def item(self, score: Reviewable) -> Item:
        return self._items[score.response.item_key]

    def labels(self, score: Reviewable, purpose: Purpose) -> list[ReviewLabel]:
        return self._labels.get((score.key, purpose), [])

    def own(self, score: Reviewable, purpose: Purpose) -> ReviewLabel | None:
        mine = fold(self.reviewer)
        return next((label for label in self.labels(score, purpose) if fold(label.reviewer) == mine), None)

    def is_hidden(self, score: Reviewable) -> bool:
        """The judge's verdict on a sampled score is kept from a reviewer until they have given theirs."""
        return score.key in self.sample and not self.is_signed and self.own(score, "sample") is None

    def outcome(self, score: Reviewable) -> str:
        """The score's label as overrides leave it."""
        overrides = self.labels(score, "override")
        return outcome_of(score.unit, relabelled(score.score, overrides[-1])) if overrides else score.outcome

    def is_unsettled(self, score: Reviewable) -> bool:
        return self.outcome(score) in UNSETTLED

    def last_override(self, score: Reviewable) -> str:
        """Name the override that counts, so that a page can say which one it showed."""
        return "".join(f"{each.reviewer} {each.verdict}" for each in self.labels(score, "override")[-1:])

    def agree(self, score: Reviewable, first: str, second: str) -> bool:
        if score.unit.scope != "answer" or {first, second} & {"refusal", UNREAD, NO_ANSWER}:
            return first == second
        return answer_identity(self.item(score), first) == answer_identity(self.item(score), second)

    def label(self, score: Reviewable, purpose: Purpose, typed: str, note: str) -> ReviewLabel:
        """A label that is fit to be logged."""
        if purpose == "sample" and score.key not in self.sample:
            raise LabelError("This score is not in the sample.")
        if purpose == "override" and self.is_hidden(score):
            raise LabelError("This score is in the sample: label it blind first.")
        return ReviewLabel(
            **score.score.run_key._asdict(),
            subject=score.unit.id,
            start=score.key.start,
            end=score.key.end,
            sub_question=score.key.part,
            text_sha256=score.text_sha256,
            purpose=purpose,
            verdict=self._as_others_spelt(read_verdict(typed, score, self.item(score)), score),
            note=checked_note(score, purpose, note),
            reviewer=self.reviewer,
            time=now(),
        )

    def _as_others_spelt(self, verdict: str, score: Reviewable) -> str:
        """So that reviewers who write "48,200" and "48200" agree."""
        given = (label.verdict for label in self.labels(score, "sample"))
        return next((other for other in given if self.agree(score, other, verdict)), verdict)


def checked_note(score: Reviewable, purpose: Purpose, note: str) -> str:
    if purpose == "override" and score.verdict not in UNSETTLED and not note.strip():
        raise LabelError("An override needs a reason. Write it in the note.")
    if len(note) > LONGEST_NOTE:
        raise LabelError(f"A note may have {LONGEST_NOTE:,} characters at most.")
    return note.strip()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
