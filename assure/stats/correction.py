"""Correcting a rate for the judge's errors, from people's labels on the sample."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assure.core.grouping import grouped
from assure.core.items import ItemKey
from assure.stats.bounds import (
    Floats,
    Indices,
    Interval,
    Stratum,
    clustered_variance,
    clusters_of,
    effective_size,
)
from assure.stats.sampling import Sample
from assure.stats.values import ItemValue, documents_of

Flags = NDArray[np.bool_]


class Unlabelled(NamedTuple):
    """One stratum's scores that have no label: entry `i` of each array speaks of score `i`."""

    items: Indices
    shares: Floats
    """Of the item's value."""
    counts: Flags
    """Whether the score counts towards the rate as things stand."""
    overridden: Flags


class Labelled(NamedTuple):
    """The same stratum's labels."""

    items: Indices
    speaks_for: Floats
    """The weight of the unlabelled scores that the label represents."""
    counts: Flags
    void: Flags
    """Whether the person found nothing there to score, such as a clause that is no claim."""


def correct(values: Floats, documents: Indices, strata: Sequence[tuple[Unlabelled, Labelled]]) -> Interval:
    """`values` count labelled scores as labelled. The rest now count at the rate that labels give their stratum.

    Labels are drawn across the whole audit, so their errors are independent however the faults cluster. Clustering
    enters with the step from these documents to others, and must include the faults that only the labels show.
    """
    size = len(values)
    expected, surprises, doubts = values.copy(), np.zeros(size), []
    label_variance = void = 0.0
    for unlabelled, labelled in strata:
        share, rate = float(unlabelled.shares.sum()) / size, _rate(unlabelled, labelled)
        weights = labelled.speaks_for / labelled.speaks_for.sum()
        doubts.append(Stratum(share, rate, float(1 / (weights @ weights)) if len(weights) else 0))
        expected += np.bincount(unlabelled.items, unlabelled.shares * (rate - unlabelled.counts), size)
        errors = share * weights * (labelled.counts - rate)
        surprises += np.bincount(labelled.items, errors * size, size)
        label_variance += float(errors @ errors)
        void += share * float(weights @ labelled.void)
    scale, clusters = 1 / max(1 - void, 1e-9), clusters_of(documents)
    value = float(np.clip(scale * expected.mean(), 0, 1))
    variance = scale**2 * max(
        clustered_variance(values, clusters),
        clustered_variance(expected, clusters),
        clustered_variance(expected + surprises, clusters) - label_variance,
    )
    spread = value * (1 - value)
    items = effective_size(size, int(clusters.max()) + 1, spread, variance if spread > 1e-9 else 0)
    return Interval(value, items, strata=tuple(doubt._replace(share=scale * doubt.share) for doubt in doubts))


def _rate(unlabelled: Unlabelled, labelled: Labelled) -> float:
    if not len(labelled.items):
        return float(np.average(unlabelled.counts, weights=unlabelled.shares))
    # The sample already allows for the errors that overrides mend, so they only limit what the rate can be.
    least = np.average(unlabelled.overridden & unlabelled.counts, weights=unlabelled.shares)
    most = 1 - np.average(unlabelled.overridden & ~unlabelled.counts, weights=unlabelled.shares)
    return float(np.clip(np.average(labelled.counts, weights=labelled.speaks_for), least, most))


@dataclass(frozen=True)
class Correction:
    """Corrects one test's rates by the sample of their unit."""

    sample: Sample
    covered: Collection[ItemKey]

    def interval(self, counted: Collection[str], values: Sequence[ItemValue]) -> Interval:
        """Correct the share of scores that have one of the `counted` labels."""
        sample, places = self.sample, {value.item: place for place, value in enumerate(values)}
        unlabelled = grouped(
            (
                (place, part)
                for place, value in enumerate(values)
                for part in value.contributions
                if part.score in sample.population and part.score not in sample.labels
            ),
            lambda pair: sample.population[pair[1].score].stratum,
        )
        strata = [
            (
                Unlabelled(
                    items=np.array([place for place, _ in some]),
                    shares=np.array([part.share for _, part in some]),
                    counts=np.array([part.counts for _, part in some]),
                    overridden=np.array([part.score in sample.overridden for _, part in some]),
                ),
                self._labelled(stratum, counted, places),
            )
            for stratum, some in unlabelled.items()
        ]
        return correct(np.array([value.value for value in values]), documents_of(values), strata)

    def _labelled(self, stratum: str, counted: Collection[str], places: Mapping[ItemKey, int]) -> Labelled:
        sample = self.sample
        scores = [
            each
            for each in map(sample.population.__getitem__, sample.labels)
            if each.stratum == stratum
            and each.response.item_key in self.covered
            and sample.stands_for[each.key] > sample.weights[each.key]
        ]
        outcomes, scored = (
            [sample.by_people[each.key] for each in scores],
            sample.unit.counted_labels,
        )
        return Labelled(
            # An item whose every score proved void has no value; its labels still speak for the stratum.
            items=np.array([places.get(each.response.item_key, 0) for each in scores], np.intp),
            speaks_for=np.array([sample.stands_for[each.key] - sample.weights[each.key] for each in scores]),
            counts=np.array([outcome in counted for outcome in outcomes], bool),
            void=np.array([outcome not in scored for outcome in outcomes], bool),
        )
