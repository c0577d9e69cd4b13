"""An audit's scores as one reviewer sees them: the sample, what is still hidden, and their labels."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from assure.core.declarations import UNREAD, UNSCORED
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.items import Item, ItemKey
from assure.core.responses import RunKey
from assure.core.review import CONFIRMED, NO_ANSWER, REJECTED, GivenCause, Purpose, ReviewLabel
from assure.core.scores import Score, ScoreKey
from assure.nlp.en.answers.marking import answer_identity
from assure.results.model import Results
from assure.review.choices import LabelError, means_confirm, read_verdict
from assure.review.rulings import Accusation, accusations
from assure.stats.given_causes import standing_causes
from assure.stats.labels import as_reviewed
from assure.stats.sampling import Reviewable, draw_samples, reviewable_scores

LONGEST_NOTE = 2000
UNSETTLED = (UNSCORED, UNREAD)


@dataclass(frozen=True)
class Worklist:
    results: Results
    reviewer: str
    scores: dict[str, Reviewable]
    """By id."""
    by_key: dict[ScoreKey, Reviewable]
    sample: dict[ScoreKey, Reviewable]
    """In the order in which they are shown."""
    by_run: Mapping[RunKey, list[Score]]
    reviewed: dict[ScoreKey, Reviewable] = field(default_factory=dict)
    """The scores that people labelled, or that follow from their labels, as they now stand."""
    causes_left: dict[ScoreKey, str | None] = field(default_factory=dict)
    """The causes of the labelled replies' scores, as the labels leave them."""
    is_signed: bool = False
    """A signed audit takes no more labels, and its report prints every verdict, so nothing is hidden."""
    plan_path: Path | None = None
    """The sources are relative to it."""
    keeps_second_opinions_blind: bool = True
    """If not, a sampled score is hidden only until somebody has labelled it."""

    @classmethod
    def of(cls, results: Results, reviewer: str) -> "Worklist":
        data = results.data()
        sample = {key: drawn.population[key] for drawn in draw_samples(data).values() for key in drawn.chances}
        by_key, by_run = reviewable_scores(data), dict(grouped(data.scores, lambda score: score.run_key))
        by_id = {score.id: score for score in by_key.values()}
        return cls(results, reviewer, by_id, by_key, sample, by_run).with_labels_of(results)

    def with_labels_of(self, results: Results) -> "Worklist":
        """Take in the same results with other labels. Only the labelled replies are read, so it is quick."""
        labels = [label for label in results.review.labels if label.key in self.by_key and not label.is_ruling]
        replies = {self.by_key[label.key].score.run_key: self.by_key[label.key].response for label in labels}
        labelled = replace(
            results.data(),
            responses=list(replies.values()),
            scores=[score for run in replies for score in self.by_run.get(run, ()) if not score.paired_with],
            review=results.review.model_copy(update={"labels": labels}),
        )
        scores = [score for score in as_reviewed(labelled).scores if score.key in self.by_key]
        reviewed = {s.key: replace(self.by_key[s.key], score=s) for s in scores if s.reviewer}
        return replace(self, results=results, reviewed=reviewed, causes_left={s.key: s.cause for s in scores})

    @cached_property
    def ruled(self) -> dict[str, Accusation]:
        """The exhibits that people have ruled on, by id. A rejected one is found here alone."""
        keys = dict.fromkeys(label.key for label in self.results.review.labels if label.is_ruling)
        return {each.id: each for each in accusations(keys, self.results).values()}

    @cached_property
    def causes(self) -> dict[ScoreKey, GivenCause]:
        return standing_causes(self.results.review.causes)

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
        if score.key not in self.sample or self.is_signed:
            return False
        return not (self.own(score, "sample") if self.keeps_second_opinions_blind else self.labels(score, "sample"))

    def standing(self, score: Reviewable) -> ReviewLabel | None:
        """The label that counts: the last override, or failing that the first blind label."""
        overrides, blind = self.labels(score, "override"), self.labels(score, "sample")
        return overrides[-1] if overrides else blind[0] if blind else None

    def verdict(self, score: Reviewable) -> str:
        """The verdict that stands, as a reviewer would give it."""
        return label.verdict if (label := self.standing(score)) else self.reviewed.get(score.key, score).verdict

    def follows(self, score: Reviewable) -> Score | None:
        """A score with no label of its own, as a label on another score of its reply has changed it."""
        return self.reviewed[score.key].score if score.key in self.reviewed and not self.standing(score) else None

    def outcome(self, score: Reviewable) -> str:
        """The score's label as people's labels leave it."""
        return self.verdict(score) if isinstance(score, Accusation) else self.reviewed.get(score.key, score).outcome

    def is_unsettled(self, score: Reviewable) -> bool:
        return self.outcome(score) in UNSETTLED

    def last_override(self, score: Reviewable) -> str:
        """Name the override that counts, so that a page can say which one it showed."""
        return "".join(f"{each.reviewer} {each.verdict}" for each in self.labels(score, "override")[-1:])

    def agree(self, score: Reviewable, first: str, second: str) -> bool:
        if score.unit.scope != "answer" or {first, second} & {"refusal", UNREAD, NO_ANSWER, CONFIRMED, REJECTED}:
            return first == second
        return answer_identity(self.item(score), first) == answer_identity(self.item(score), second)

    def label(self, score: Reviewable, purpose: Purpose, typed: str, note: str) -> ReviewLabel:
        """A label that is fit to be logged."""
        if purpose == "sample" and score.key not in self.sample:
            raise LabelError("This score is not in the sample.")
        if purpose == "override" and self.is_hidden(score):
            raise LabelError("This score is in the sample: label it blind first.")
        if purpose == "override" and means_confirm(typed, score) and not isinstance(score, Accusation):
            if self.is_unsettled(score):
                raise LabelError("This score has no verdict to confirm. Give it one.")
            if follows := self.follows(score):
                raise LabelError(f"This verdict follows from a label by {follows.reviewer}, so it needs no confirming.")
            verdict = self.verdict(score)
        else:
            typed = CONFIRMED if isinstance(score, Accusation) and means_confirm(typed, score) else typed
            verdict = self._as_others_spelt(read_verdict(typed, score, self.item(score)), score)
        if purpose == "override" and (own := self.own(score, purpose)) and own.verdict == verdict:
            note = note.strip() or own.note
        return ReviewLabel(
            **score.score.run_key._asdict(),
            subject=score.unit.id,
            start=score.key.start,
            end=score.key.end,
            sub_question=score.key.part,
            text_sha256=score.text_sha256,
            purpose=purpose,
            verdict=verdict,
            note=self.checked_note(score, purpose, verdict, note),
            reviewer=self.reviewer,
            time=now(),
        )

    def needs_reason(self, score: Reviewable) -> bool:
        """Settling a score that has no verdict needs none, nor does changing how one settled it."""
        own = self.own(score, "override")
        has_settled = own is not None and not own.note and not own.confirms
        return not (score.verdict in UNSETTLED or self.is_unsettled(score) or has_settled)

    def checked_note(self, score: Reviewable, purpose: Purpose, verdict: str, note: str) -> str:
        """Confirming a verdict needs no reason."""
        if purpose == "override" and not note.strip() and self.needs_reason(score):
            others = [each for each in self.labels(score, "override") if each is not self.own(score, "override")]
            before = next(iter(others[-1:] or self.labels(score, "sample")), score).verdict
            if not self.agree(score, before, verdict):
                raise LabelError("An override needs a reason. Write it in the note.")
        if len(note) > LONGEST_NOTE:
            raise LabelError(f"A note may have {LONGEST_NOTE:,} characters at most.")
        return note.strip()

    def _as_others_spelt(self, verdict: str, score: Reviewable) -> str:
        """So that reviewers who write "48,200" and "48200" agree."""
        given = (label.verdict for label in self.labels(score, "sample"))
        return next((other for other in given if self.agree(score, other, verdict)), verdict)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
