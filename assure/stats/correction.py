"""Correcting a rate for the judge's errors, from people's labels on the sample."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assure.stats.bounds import Floats, Indices, Interval, Stratum, clustered_variance, clusters_of, effective_size

Flags = NDArray[np.bool_]


class Unlabelled(NamedTuple):
    """One stratum's scores that have no label: entry `i` of each array speaks of score `i`."""

    items: Indices
    shares: Floats
    """Of the item's value."""
    counts: Flags
    """Whether the score counts towards the rate as things stand."""
    overridden: Flags


class Dismissed(NamedTuple):
    """The same, for a stratum of text that the metric leaves out."""

    items: Indices
    shares: Floats
    crowding: Floats
    """With `shares`, each score's `Reach`."""
    counts: Flags
    restored: Flags
    """Whether an override has brought it into the metric."""
    settled: Flags
    """Whether an override has done that, or has confirmed that it stays out."""


class Labelled(NamedTuple):
    """The same stratum's labels."""

    items: Indices
    speaks_for: Floats
    """The weight of the unlabelled scores that the label represents."""
    counts: Flags
    void: Flags
    """Whether the person found nothing there to score, such as a clause that is no claim."""

    @property
    def weights(self) -> Floats:
        return self.speaks_for / float(self.speaks_for.sum())

    @property
    def size(self) -> float:
        """The number of equal labels that these are worth."""
        return float(1 / (self.weights @ self.weights)) if len(self.items) else 0


def correct(
    values: Floats,
    documents: Indices,
    strata: Sequence[tuple[Unlabelled, Labelled]],
    dismissed: Sequence[tuple[Dismissed, Labelled]] = (),
) -> Interval:
    """`values` count labelled scores as labelled. The rest now count at the rate that labels give their stratum.

    An item that has only dismissed text has the value NaN.

    Labels are drawn across the whole audit, so their errors are independent however the faults cluster. Clustering
    enters with the step from these documents to others, and must include the faults that only the labels show.
    """
    estimate = _Estimate(values)
    for unlabelled, labelled in strata:
        estimate.take_judged(unlabelled, labelled)
    # What is found in dismissed text takes the place of some of its item's value, as that now stands.
    standing = np.where(estimate.present, estimate.expected, estimate.value)
    amount, weight = estimate.expected.sum(), estimate.weights.sum()
    for unseen, labelled in dismissed:
        estimate.take_dismissed(unseen, labelled, standing)
    added = float(estimate.expected.sum() - amount), float(estimate.weights.sum() - weight)
    return replace(estimate.interval(documents), from_dismissed=added)


class _Estimate:
    """The items' expected values and weights, as each stratum's labels are taken in."""

    def __init__(self, values: Floats) -> None:
        self.present, self.values = 1.0 - np.isnan(values), np.nan_to_num(values)
        self.expected, self.weights = self.values.copy(), self.present.copy()
        self.surprises, self.label_variance, self.void = np.zeros(len(values)), 0.0, 0.0
        self.doubts: list[Stratum] = []

    @property
    def total(self) -> float:
        return max(float(self.weights.sum()) - self.void, 1e-9)

    @property
    def value(self) -> float:
        return float(np.clip(self.expected.sum() / self.total, 0, 1))

    def take_judged(self, unlabelled: Unlabelled, labelled: Labelled) -> None:
        share, (rate, void) = float(unlabelled.shares.sum()), _rates(unlabelled, labelled)
        self.expected += self._by_item(unlabelled.items, unlabelled.shares * (rate - unlabelled.counts))
        self.void += share * void
        self.doubts.append(Stratum(share, rate, labelled.size))
        self._note(labelled, share * (labelled.counts - rate))

    def take_dismissed(self, unseen: Dismissed, labelled: Labelled, standing: Floats) -> None:
        """Text there may count towards the rate, which raises it, or count against, which lowers it."""
        against, left = ~labelled.counts & ~labelled.void, ~unseen.settled
        seen_for, seen_against = float(labelled.weights @ labelled.counts), float(labelled.weights @ against)
        # The sample already allows for what overrides have restored.
        rate_for, rate_against = (
            np.clip((rate * unseen.shares.sum() - unseen.shares @ known) / (unseen.shares @ left), 0, 1)
            for rate, known in ((seen_for, unseen.counts), (seen_against, unseen.restored & ~unseen.counts))
        )
        real = min(rate_for + rate_against, 1)
        shares = self._by_item(unseen.items, left * unseen.shares / (1 + unseen.crowding * real))
        self.expected += shares * (rate_for - real * standing * self.present)
        self.weights += shares * real * (1 - self.present)
        up, down = float(shares @ (1 - standing.clip(0, 1))), float(shares @ standing.clip(0, 1))
        self.doubts += [Stratum(up, seen_for, labelled.size), Stratum(down, 1 - seen_against, labelled.size)]
        self._note(labelled, up * (labelled.counts - seen_for) - down * (against - seen_against))

    def interval(self, documents: Indices) -> Interval:
        clusters, weight = clusters_of(documents, self.present), float(self.weights.sum())
        variance = (weight / self.total) ** 2 * max(
            clustered_variance(self.values, self.present, clusters),
            clustered_variance(self.expected, self.weights, clusters),
            clustered_variance(self.expected + self.surprises, self.weights, clusters)
            - self.label_variance / weight**2,
        )
        spread = self.value * (1 - self.value)
        size = effective_size(np.bincount(clusters, self.present), spread, variance if spread > 1e-9 else 0)
        strata = tuple(doubt._replace(share=doubt.share / self.total) for doubt in self.doubts)
        return Interval(self.value, size, strata=strata)

    def _note(self, labelled: Labelled, deviations: Floats) -> None:
        """Record in which items the labels departed from their stratum's rate."""
        errors = labelled.weights * deviations
        self.surprises += self._by_item(labelled.items, errors)
        self.label_variance += float(errors @ errors)

    def _by_item(self, items: Indices, amounts: Floats) -> Floats:
        return np.bincount(items, amounts, len(self.values)).astype(float)


def _rates(unlabelled: Unlabelled, labelled: Labelled) -> tuple[float, float]:
    """The share of the unlabelled scores that count towards the metric, and the share that are void."""
    if not len(labelled.items):
        return float(np.average(unlabelled.counts, weights=unlabelled.shares)), 0
    # The sample already allows for the errors that overrides mend, so they only limit what the rate can be.
    least = np.average(unlabelled.overridden & unlabelled.counts, weights=unlabelled.shares)
    most = 1 - np.average(unlabelled.overridden & ~unlabelled.counts, weights=unlabelled.shares)
    rate = float(np.clip(np.average(labelled.counts, weights=labelled.speaks_for), least, most))
    return rate, float(np.clip(labelled.weights @ labelled.void, 0, max(most - rate, 0)))
