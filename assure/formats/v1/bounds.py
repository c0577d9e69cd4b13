"""One-sided 95% bounds, plain or corrected by the sample."""

from collections.abc import Sequence
from math import hypot
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv, ndtri, stdtrit

Array = NDArray[Any]
FEWEST_DOCUMENTS = 5


class BoundsV1(NamedTuple):
    low: float
    high: float
    size: float
    corrected: float | None = None


def rate_bounds(values: Array, documents: Sequence[str], weights: Array) -> BoundsV1:
    rate, clusters = float(np.average(values, weights=weights)), _clusters(documents)
    size = _size(float(weights.sum()), clusters, rate * (1 - rate), _variance(values, clusters, weights))
    return BoundsV1(*_widened(rate, *_clopper_pearson(rate, size), []), size)


def mean_bounds(values: Array, documents: Sequence[str]) -> BoundsV1:
    mean, clusters, variance = float(values.mean()), _clusters(documents), float(values.clip(0, 1).var())
    size = _size(len(values), clusters, variance, _variance(values, clusters))
    low, high = _lower_mean(mean, variance, size), 1 - _lower_mean(1 - mean, variance, size)
    return BoundsV1(*_widened(mean, low, high, []), size)


def corrected_bounds(
    values: Array, documents: Sequence[str], strata: Sequence[tuple[list[Any], list[Any]]]
) -> BoundsV1:
    """A stratum is its unlabelled (item, share, counts, overridden) and labelled (item, weight, counts, void)."""
    size = len(values)
    expected, surprises, doubts = values.copy(), np.zeros(size), []
    label_variance = void = 0.0
    for unlabelled, labelled in strata:
        items, shares, counts, overridden = map(np.array, zip(*unlabelled, strict=True))
        share, rate, labels = float(shares.sum()) / size, float(np.average(counts, weights=shares)), 0.0
        if labelled:
            places, speaks_for, counted, voided = map(np.array, zip(*labelled, strict=True))
            least = np.average(overridden & counts, weights=shares)
            most = 1 - np.average(overridden & ~counts, weights=shares)
            rate = float(np.clip(np.average(counted, weights=speaks_for), least, most))
            weights = speaks_for / speaks_for.sum()
            labels, errors = float(1 / (weights @ weights)), share * weights * (counted - rate)
            surprises += np.bincount(places, errors * size, size)
            label_variance += float(errors @ errors)
            void += share * float(weights @ voided)
        doubts.append((share, rate, labels))
        expected += np.bincount(items, shares * (rate - counts), size)
    scale, clusters = 1 / max(1 - void, 1e-9), _clusters(documents)
    value = float(np.clip(scale * expected.mean(), 0, 1))
    variance = scale**2 * max(
        _variance(values, clusters),
        _variance(expected, clusters),
        _variance(expected + surprises, clusters) - label_variance,
    )
    spread = value * (1 - value)
    effective = _size(size, clusters, spread, variance if spread > 1e-9 else 0)
    scaled = [(scale * share, rate, labels) for share, rate, labels in doubts]
    return BoundsV1(*_widened(value, *_clopper_pearson(value, effective), scaled), effective, value if doubts else None)


def _widened(value: float, low: float, high: float, doubts: list[tuple[float, float, float]]) -> tuple[float, float]:
    below, above = [value - low], [high - value]
    for share, rate, labels in doubts:
        low, high = _clopper_pearson(rate, labels)
        below.append(share * (rate - low))
        above.append(share * (high - rate))
    return min(value, max(value - hypot(*below), 0.0)), min(value + hypot(*above), 1.0)


def _clopper_pearson(rate: float, size: float) -> tuple[float, float]:
    hits, misses = rate * size, (1 - rate) * size
    low = betaincinv(hits, misses + 1, 1 - 0.95) if hits > 1e-9 else 0
    high = betaincinv(hits + 1, misses, 0.95) if misses > 1e-9 else 1
    return float(low), float(high)


def _lower_mean(mean: float, variance: float, size: float) -> float:
    mean = min(mean, 1.0)
    if mean < 1e-9:
        return 0.0
    kept = size / (size + 1)
    centre = kept * mean
    spread = (kept * variance + kept * (1 - kept) * mean**2) / (size + 2)
    strength = centre * (1 - centre) / spread - 1
    return float(betaincinv(centre * strength, (1 - centre) * strength, 1 - 0.95))


def _clusters(documents: Sequence[str]) -> Array:
    names, clusters = np.unique(documents, return_inverse=True)
    return clusters if len(names) >= FEWEST_DOCUMENTS else np.arange(len(documents))


def _variance(values: Array, clusters: Array, weights: Array | None = None) -> float:
    weights = np.ones(len(values)) if weights is None else weights
    totals = np.bincount(clusters, weights * (values - weights @ values / weights.sum())) / weights.sum()
    return float(totals @ totals * len(totals) / max(len(totals) - 1, 1))


def _size(items: float, clusters: Array, item_variance: float, mean_variance: float) -> float:
    ratio = item_variance / mean_variance if mean_variance > 1e-14 else items
    return min(items, ratio * float(ndtri(0.95) / stdtrit(max(int(clusters.max()), 1), 0.95)) ** 2)
