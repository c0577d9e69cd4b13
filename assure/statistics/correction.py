"""Correcting a rate for the judge's errors, from people's labels on the sample."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assure.statistics.bounds import (
    Floats,
    Indices,
    Interval,
    Stratum,
    clustered_variance,
    clusters_of,
    effective_size,
)
from assure.statistics.sampling import Sample
from assure.statistics.scores import Score, documents_of


@dataclass(frozen=True)
class Ledger:
    """The findings behind a rate: entry `i` of each array speaks of finding `i`."""

    items: Indices
    shares: Floats
    """Of the item's score."""
    strata: Indices
    counts: Floats
    """1 where the finding counts towards the rate: by a person's verdict if there is one, or else by the judge's."""
    labelled: NDArray[np.bool_]
    speaks_for: Floats
    """For a labelled finding, the weight of the unlabelled ones that it represents."""
    overridden: NDArray[np.bool_]


def correct(values: Floats, documents: Indices, ledger: Ledger) -> Interval:
    """Labelled findings count as labelled. The rest count at the rate that the labels give their stratum.

    Labels are drawn across the whole audit, so their errors are independent however the faults cluster. Clustering
    enters with the step from these documents to others, and must include the faults that only the labels show.
    """
    size = len(values)
    expected, surprises, strata = values.copy(), np.zeros(size), []
    label_variance = 0.0
    for stratum in np.unique(ledger.strata[~ledger.labelled]):
        unseen = (ledger.strata == stratum) & ~ledger.labelled
        seen = (ledger.strata == stratum) & ledger.labelled & (ledger.speaks_for > 0)
        shares = ledger.shares[unseen]
        rate, labels = _rate(ledger, seen, unseen)
        strata.append(Stratum(float(shares.sum()) / size, rate, labels))
        expected += np.bincount(ledger.items[unseen], shares * (rate - ledger.counts[unseen]), size)
        if labels:
            errors = (ledger.counts[seen] - rate) * ledger.speaks_for[seen] / ledger.speaks_for[seen].sum()
            surprises += np.bincount(ledger.items[seen], errors * shares.sum(), size)
            label_variance += float(errors @ errors) * strata[-1].share ** 2
    value, clusters = float(expected.mean().clip(0, 1)), clusters_of(documents)
    variance = max(
        clustered_variance(values, clusters),
        clustered_variance(expected, clusters),
        clustered_variance(expected + surprises, clusters) - label_variance,
    )
    items = effective_size(size, int(clusters.max()) + 1, value * (1 - value), variance if 0 < value < 1 else 0)
    return Interval(value, items, strata=tuple(strata))


def _rate(ledger: Ledger, seen: NDArray[np.bool_], unseen: NDArray[np.bool_]) -> tuple[float, float]:
    """The rate among a stratum's unlabelled findings, and the effective number of labels behind it."""
    shares = ledger.shares[unseen] / ledger.shares[unseen].sum()
    if not seen.any():
        return float((shares @ ledger.counts[unseen]).clip(0, 1)), 0.0
    weights = ledger.speaks_for[seen] / ledger.speaks_for[seen].sum()
    # The sample already allows for the errors that overrides mend, so they only limit what the rate can be.
    settled = shares * ledger.overridden[unseen]
    least, most = settled @ ledger.counts[unseen], 1 - settled @ (1 - ledger.counts[unseen])
    return float(np.clip(weights @ ledger.counts[seen], least, most).clip(0, 1)), float(1 / (weights @ weights))


def corrected_interval(scores: Sequence[Score], sample: Sample) -> Interval | None:
    """`None` where the scores are no sum of sampled findings."""
    parts = [(i, part) for i, score in enumerate(scores) for part in score.parts if part.finding in sample.population]
    if not parts:
        return None
    keys = [part.finding for _, part in parts]
    ledger = Ledger(
        items=np.array([item for item, _ in parts]),
        shares=np.array([part.share for _, part in parts]),
        strata=np.unique([sample.population[key].stratum for key in keys], return_inverse=True)[1],
        counts=np.array([part.counts for _, part in parts], float),
        labelled=np.array([key in sample.labels for key in keys]),
        speaks_for=np.array([sample.stands_for.get(key, 0) - sample.weights[key] for key in keys]).clip(0),
        overridden=np.array([key in sample.overridden for key in keys]),
    )
    return correct(np.array([score.value for score in scores]), documents_of(scores), ledger)
