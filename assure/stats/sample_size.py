"""How much more work would give a verdict."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from math import ceil, log10

import numpy as np

from assure.stats.bounds import FEWEST_DOCUMENTS, Indices, Interval, effective_size
from assure.stats.criteria import Criterion

_MOST = 100_000


def items_for_a_pass(criterion: Criterion, documents: int) -> int | None:
    """The fewest items on which a faultless system meets the criterion. `None` if no number is enough."""

    def passes(items: int) -> bool:
        clusters = min(documents, items) if documents >= FEWEST_DOCUMENTS else items
        return faultless_passes(criterion, np.bincount(np.arange(items) % clusters))

    return _fewest(passes, _MOST)


def documents_for_a_pass(criterion: Criterion, items_each: int) -> int | None:
    """The same, in documents of so many items."""
    fewest = _fewest(lambda documents: faultless_passes(criterion, np.full(documents, items_each)), _MOST)
    return fewest and max(fewest, FEWEST_DOCUMENTS)


def faultless_passes(criterion: Criterion, clusters: Indices) -> bool:
    faultless = Interval(float(criterion.is_floor), effective_size(clusters, 0, 0))
    return criterion.verdict(*faultless.bounds()) == "met"


def what_would_settle(criterion: Criterion, interval: Interval, items: int, labelled: int, unlabelled: int) -> str:
    """For bounds that straddle the threshold. It supposes that the value stays where it is."""

    def decides(candidate: Interval) -> bool:
        return criterion.verdict(*candidate.bounds()) != "inconclusive"

    outcome = f"would show it {criterion.verdict(interval.value).replace('_', ' ')}, if the value holds."
    all_labelled = replace(interval, strata=())
    if interval.strata and decides(all_labelled):
        more = _fewest(lambda more: decides(interval.grown(labels=1 + more / max(labelled, 1))), unlabelled)
        return f"About {min(_rounded(more or unlabelled), unlabelled):,} more labels in the review sample {outcome}"
    more = _fewest(lambda more: decides(interval.grown(1 + more / items, 1 + more / items)), _MOST)
    if more is None:
        return "The value is so near the threshold that no practical number of items is enough."
    labels = f" and {_rounded(ceil(max(labelled, 1) * more / items)):,} more labels" if interval.strata else ""
    return f"About {_rounded(more):,} more item{'s' * (more > 1)}, on further documents,{labels} {outcome}"


def _fewest(enough: Callable[[int], bool], most: int) -> int | None:
    fewest = bisect_left(range(1, most + 1), True, key=enough) + 1
    return fewest if fewest <= most else None


def _rounded(count: int) -> int:
    """Up, to two significant digits."""
    step: int = 10 ** max(int(log10(count)) - 1, 0)
    return ceil(count / step) * step
