"""One-sided 95% bounds that allow for items of one document being alike.

This is Korn and Graubard's method, with a least design effect for the bunched faults that a sample has not met.
"""

from dataclasses import dataclass, replace
from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv, ndtri, stdtrit

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

CONFIDENCE = 0.95
FEWEST_DOCUMENTS = 5
"""With fewer, the variance between documents is too unsteady, and each item is its own cluster."""
LEAST_CORRELATION = 0.08
"""Items of one document are taken to be at least this alike. An audit that misses the few documents which hold most
of the faults sees both a low rate and no variance, so the variance that it sees cannot be trusted to be small."""
_NO_VARIANCE = 1e-14


class Stratum(NamedTuple):
    """The unlabelled scores that share one of the judge's verdicts, and what the sample says of them."""

    share: float
    """Their weight in the metric."""
    rate: float
    labels: float


@dataclass(frozen=True)
class Interval:
    """A value with all that its bounds follow from."""

    value: float
    size: float
    """The effective number of independent items."""
    variance: float | None = None
    """Between items, for a mean. A rate is taken to vary as much as a rate can."""
    strata: tuple[Stratum, ...] = ()
    from_dismissed: tuple[float, float] = (0, 0)
    """What the sample implies of dismissed text adds this to the sum of the items' values, and this to their number."""

    def bounds(self) -> tuple[float, float]:
        """The margins from items and from labels are independent, so they add in quadrature."""
        if self.variance is None:
            low, high = clopper_pearson(self.value, self.size)
        else:
            low = _lower_mean(self.value, self.variance, self.size)
            high = 1 - _lower_mean(1 - self.value, self.variance, self.size)
        below, above = [self.value - low], [high - self.value]
        for share, rate, labels in self.strata:
            low, high = clopper_pearson(rate, labels)
            below.append(share * (rate - low))
            above.append(share * (high - rate))
        return min(self.value, max(self.value - hypot(*below), 0.0)), min(self.value + hypot(*above), 1.0)

    def grown(self, items: float = 1, labels: float = 1) -> "Interval":
        """The same value from so many times the items and labels."""
        strata = tuple(stratum._replace(labels=stratum.labels * labels) for stratum in self.strata)
        return replace(self, size=self.size * items, strata=strata)


def clopper_pearson(rate: float, size: float) -> tuple[float, float]:
    hits, misses = rate * size, (1 - rate) * size
    low = betaincinv(hits, misses + 1, 1 - CONFIDENCE) if hits > 1e-9 else 0
    high = betaincinv(hits + 1, misses, CONFIDENCE) if misses > 1e-9 else 1
    return float(low), float(high)


def _lower_mean(mean: float, variance: float, size: float) -> float:
    """Clopper–Pearson's bound adds one unseen item at the worst value. This does so for values between 0 and 1."""
    mean = min(mean, 1.0)
    if mean < 1e-9:
        return 0.0
    kept = size / (size + 1)
    centre = kept * mean
    spread = (kept * variance + kept * (1 - kept) * mean**2) / (size + 2)
    strength = centre * (1 - centre) / spread - 1
    return float(betaincinv(centre * strength, (1 - centre) * strength, 1 - CONFIDENCE))


def clusters_of(documents: Indices, weights: Floats | None = None) -> Indices:
    """Each item's cluster, numbered from 0."""
    clusters = np.unique(documents, return_inverse=True)[1]
    is_enough = np.count_nonzero(np.bincount(clusters, weights)) >= FEWEST_DOCUMENTS
    return clusters if is_enough else np.arange(len(documents))


def clustered_variance(amounts: Floats, weights: Floats, clusters: Indices) -> float:
    """The variance of the items' total amount over their total weight, from how the clusters differ."""
    totals = np.bincount(clusters, amounts - weights * amounts.sum() / weights.sum()) / weights.sum()
    count = np.count_nonzero(np.bincount(clusters, weights))
    return float(totals @ totals * count / max(count - 1, 1))


def effective_size(
    clusters: Floats | Indices, item_variance: float, mean_variance: float, paired: bool = False
) -> float:
    """`clusters` are the items in each. Never more than the items, so that repeating a run cannot narrow the bounds."""
    items, degrees = float(clusters.sum()), max(np.count_nonzero(clusters) - 1, 1)
    ratio = item_variance / mean_variance if mean_variance > _NO_VARIANCE else items
    seen = ratio * float(ndtri(CONFIDENCE) / stdtrit(degrees, CONFIDENCE)) ** 2
    neighbours = 0 if paired else max(float(clusters @ clusters) / items - 1, 0)
    return min(seen, items / (1 + LEAST_CORRELATION * neighbours))


def rate_interval(values: Floats, documents: Indices, weights: Floats | None = None) -> Interval:
    """A weight under 1 makes an item count in part, as for precision, where only its Yes replies count."""
    weights = np.ones(len(values)) if weights is None else weights
    rate, clusters = float(np.average(values, weights=weights)), clusters_of(documents)
    variance = clustered_variance(weights * values, weights, clusters)
    return Interval(rate, effective_size(np.bincount(clusters, weights), rate * (1 - rate), variance))


def mean_interval(values: Floats, documents: Indices, paired: bool = False) -> Interval:
    """Pairing takes out how hard each document is, so `paired` changes are given no least correlation."""
    weights, clusters, variance = np.ones(len(values)), clusters_of(documents), float(values.clip(0, 1).var())
    size = effective_size(
        np.bincount(clusters, weights), variance, clustered_variance(values, weights, clusters), paired
    )
    return Interval(float(values.mean()), size, variance)
