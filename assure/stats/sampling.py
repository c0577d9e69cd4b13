"""The scores that people can check, and the seeded blind sample of them."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assure.core.audit import AuditData
from assure.core.declarations import UNREAD, UNSCORED, Unit
from assure.core.grouping import grouped
from assure.core.responses import Response
from assure.core.review import Review, ReviewLabel
from assure.core.scores import Score, ScoreKey
from assure.stats.bounds import Floats, Indices
from assure.stats.dismissed import is_dismissed, reaches, refusal_scores
from assure.stats.labels import relabelled

FEWEST_LABELS = 10
"""Until then one label could swing a metric from end to end, so an unfinished sample corrects nothing."""
DISMISSED_SHARE = 1 / 3
"""Dismissed text has a draw of its own, of this size beside the other, so that it displaces no labelled score."""


def outcome_of(unit: Unit, score: Score) -> str:
    """A score's label, or the word for having none."""
    return score.label or (UNREAD if unit.scope == "answer" else UNSCORED)


@dataclass(frozen=True)
class Reviewable:
    """A score that a person can label, with its unit and its reply."""

    score: Score
    unit: Unit
    response: Response

    @cached_property
    def key(self) -> ScoreKey:
        return self.score.key

    @cached_property
    def text_sha256(self) -> str:
        return hashlib.sha256(self.response.text.encode()).hexdigest()

    @cached_property
    def id(self) -> str:
        """The same in every run in which the reply and the span are unchanged."""
        # The letter keeps a spreadsheet from taking it for a number.
        return "f" + hashlib.sha256(json.dumps([*self.key, self.text_sha256]).encode()).hexdigest()[:15]

    @property
    def outcome(self) -> str:
        return outcome_of(self.unit, self.score)

    @property
    def verdict(self) -> str:
        """The score as a reviewer would give it: for a closed answer, the answer and not whether it is right."""
        if self.unit.scope == "answer" and self.score.is_scored:
            return self.score.answer or "refusal"
        return self.outcome

    @cached_property
    def is_dismissed(self) -> bool:
        return is_dismissed(self.score, self.unit)

    @cached_property
    def stratum(self) -> str:
        if self.is_dismissed and self.response.refusal:
            return "taken for a refusal"
        return f"{self.outcome}, by {self.score.judged_by}"

    def lot(self, seed: int, use: str) -> float:
        """A number between 0 and 1 that depends on no other score, so that a rerun draws the same sample."""
        digest = hashlib.sha256(f"{seed} {use} {self.id}".encode()).digest()
        return (int.from_bytes(digest[:6]) + 0.5) / 2**48


def reviewable_scores(data: AuditData) -> dict[ScoreKey, Reviewable]:
    units = {id: unit for id, unit in data.units.items() if unit.is_reviewed}
    return {
        score.key: Reviewable(score, units[score.unit], data.response[score.run_key])
        for score in (*data.scores, *refusal_scores(data))
        if score.unit in units
    }


def draw(weights: Floats, strata: Indices, lots: Floats, size: int) -> Floats:
    """Choose `size` scores. Returns each one's chance of being chosen, and 0 for those that were not.

    Strata share the sample by the square root of their weight, which favours the rare verdicts, and none goes without.
    Within a stratum a score is drawn in proportion to its weight. A larger sample contains every smaller one.
    """
    waits = -np.log(lots) / weights
    queues = [np.flatnonzero(strata == stratum) for stratum in np.unique(strata)]
    queues = [queue[np.argsort(waits[queue], kind="stable")] for queue in queues]
    turns = np.empty(len(weights))
    for queue in queues:
        turns[queue] = (np.arange(len(queue)) + 0.5) / np.sqrt(weights[queue].sum())
        turns[queue[0]] = 0
    chosen = np.zeros(len(weights), bool)
    chosen[np.argsort(turns.round(9), kind="stable")[:size]] = True
    chances = np.zeros(len(weights))
    for queue in queues:
        drawn, left = queue[chosen[queue]], queue[~chosen[queue]]
        chances[drawn] = -np.expm1(-weights[drawn] * waits[left[0]]) if len(left) else 1
    return chances


@dataclass(frozen=True)
class Sample:
    """The sample of one unit, with the labels given so far."""

    unit: Unit
    population: dict[ScoreKey, Reviewable]
    weights: dict[ScoreKey, float]
    """Each score's share of its item's value, or for a dismissed one the share that it would have."""
    chances: dict[ScoreKey, float]
    """The chosen scores, in an order that says nothing of their verdicts."""
    labels: dict[ScoreKey, list[ReviewLabel]]
    """The first reviewer's label counts. A second measures agreement."""

    @property
    def complete(self) -> bool:
        return len(self.labels) == len(self.chances)

    @property
    def corrects(self) -> bool:
        judged = [key for key in self.chances if not self.population[key].is_dismissed] or self.chances
        return len(self.labels) >= FEWEST_LABELS or all(key in self.labels for key in judged)

    @cached_property
    def by_people(self) -> dict[ScoreKey, str]:
        """Each labelled score's outcome by its blind label, whatever was overridden since."""
        return {
            key: outcome_of(self.unit, relabelled(self.population[key].score, labels[0]))
            for key, labels in self.labels.items()
        }

    @cached_property
    def stands_for(self) -> dict[ScoreKey, float]:
        """The weight of the scores that each label represents, its own included."""
        chosen = Counter(self.population[key].stratum for key in self.chances)
        labelled = Counter(self.population[key].stratum for key in self.labels)
        done = {stratum: count / chosen[stratum] for stratum, count in labelled.items()}
        return {key: self.weights[key] / self.chances[key] / done[self.population[key].stratum] for key in self.labels}


def draw_samples(data: AuditData) -> dict[str, Sample]:
    """Draw a sample of each unit that has scores, by the unit's id. Parts of replies come first."""
    sampled = (
        each
        for each in reviewable_scores(data).values()
        if each.key.variant is None and (each.is_dismissed or each.score.label in each.unit.counted_labels)
    )
    by_unit = grouped(sampled, lambda each: each.unit.id)
    units = sorted(data.units.values(), key=lambda unit: (unit.scope != "part", -unit.sample_share))
    return {unit.id: _sample(unit, by_unit[unit.id], data.review) for unit in units if by_unit[unit.id]}


def _sample(unit: Unit, population: Sequence[Reviewable], review: Review) -> Sample:
    counted = [each for each in population if not each.is_dismissed]
    dismissed = [each for each in population if each.is_dismissed]
    in_run = Counter((each.response.item_key, each.key.run) for each in counted)
    runs = Counter(item for item, _ in in_run)
    weights = {s.key: 1 / runs[s.response.item_key] / in_run[s.response.item_key, s.key.run] for s in counted}
    weights |= {key: reach.share for key, reach in reaches([each.key for each in dismissed], weights).items()}
    size = max(int(review.sample_size * unit.sample_share), 1)
    drawn = _drawn(counted, weights, size, review.seed)
    drawn += _drawn(dismissed, weights, max(round(size * DISMISSED_SHARE), 1), review.seed)
    chosen = {each.key: chance for each, chance in sorted(drawn, key=lambda pair: pair[0].lot(review.seed, "order"))}
    blind = (label for label in review.labels if label.purpose == "sample" and label.key in chosen)
    return Sample(
        unit=unit,
        population={each.key: each for each in population},
        weights=weights,
        chances=chosen,
        labels=dict(grouped(blind, lambda label: label.key)),
    )


def _drawn(
    scores: Sequence[Reviewable], weights: Mapping[ScoreKey, float], size: int, seed: int
) -> list[tuple[Reviewable, float]]:
    chances = draw(
        np.array([weights[each.key] for each in scores]),
        np.unique([each.stratum for each in scores], return_inverse=True)[1],
        np.array([each.lot(seed, "draw") for each in scores]),
        size,
    )
    return [(each, float(chance)) for each, chance in zip(scores, chances, strict=True) if chance]
