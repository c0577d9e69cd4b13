"""Comparing an audit with an earlier one, item by item."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import isnan, nan
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from assure.core.comparison import Baseline, Comparison, ItemChange, MetricChange, Outcome
from assure.core.declarations import MetricDefinition
from assure.core.grouping import grouped
from assure.core.items import Item
from assure.core.metrics import Estimate, TestResult
from assure.core.reducers import Agreement, Confusion, Share
from assure.results.baselines import baseline_of, counterpart, differences, marking_digest, pairing_key
from assure.results.model import Results
from assure.stats.bounds import FEWEST_DOCUMENTS, mean_interval

_WORST_FIRST = ("broke", "worsened", "fixed", "improved")
_NO_CHANGE = 1e-9


class _Pair(NamedTuple):
    """One item's value in both audits. NaN, which never leaves this module, where one could not score it."""

    item: Item
    before: float
    after: float

    @property
    def change(self) -> float:
        return self.after - self.before


def compare_with(earlier: Baseline, results: Results) -> Comparison:
    """Only items that were asked and marked alike are paired, so a changed answer key fixes and breaks nothing."""
    later = baseline_of(results)
    comparison = Comparison(differences=list(differences(earlier, later)))
    digests = {pairing_key(item): item.sha256 for item in earlier.items}
    alike = [item for item in results.items if digests.get(pairing_key(item)) == marking_digest(item)]
    for (_, test), new in zip(results.plan.tests(), later.tests, strict=True):
        if (old := counterpart(new, earlier)) is None:
            continue
        for metric in filter(old.metrics.__contains__, new.metrics):
            definition = test.declaration.metrics[metric]
            pairs = _pairs(metric, old, new, filter(test.covers, alike)) if _can_be_paired(definition) else []
            comparison.metrics.append(_metric_change(metric, definition, old, new, pairs))
            if _lists_items(definition, test.declaration.metrics.values()):
                comparison.items.extend(_item_changes(metric, definition, new.evaluator, pairs))
    _settle_swaps(comparison.items)
    comparison.items.sort(key=lambda change: _WORST_FIRST.index(change.outcome))
    return comparison


def _settle_swaps(changes: list[ItemChange]) -> None:
    """An item that traded one fault for another had a fault both times, so it was neither fixed nor broken."""
    ends = (change for change in changes if change.outcome in ("fixed", "broke"))
    for some in grouped(ends, lambda change: (change.evaluator, change.document, change.question_id)).values():
        if len({change.outcome for change in some}) > 1:
            for change in some:
                change.outcome = "improved" if change.outcome == "fixed" else "worsened"


def _can_be_paired(definition: MetricDefinition) -> bool:
    """Items weigh unequally in precision and F1, so the mean of their changes is not the change of the metric."""
    reducer = definition.reducer
    return definition.has_bounds and not (isinstance(reducer, Confusion) and reducer.measure != "recall")


def _lists_items(definition: MetricDefinition, siblings: Iterable[MetricDefinition]) -> bool:
    """An item that moves is listed under the test's plain rates, and under a derived one only if there is none."""

    def is_plain(metric: MetricDefinition) -> bool:
        match metric.reducer:
            case Share(count="scores", combine="mean") | Agreement(measure="commonest" | "variants"):
                return True
        return False

    return is_plain(definition) or (
        isinstance(definition.reducer, Share | Agreement) and not any(map(is_plain, siblings))
    )


def _pairs(metric: str, old: TestResult, new: TestResult, items: Iterable[Item]) -> list[_Pair]:
    before, after = (
        {pairing_key(row): value for row in test.by_item if (value := row.values.get(metric)) is not None}
        for test in (old, new)
    )
    keyed = ((pairing_key(item), item) for item in items)
    return [
        _Pair(item, before.get(key, nan), after.get(key, nan)) for key, item in keyed if key in before or key in after
    ]


def _metric_change(
    metric: str, definition: MetricDefinition, old: TestResult, new: TestResult, pairs: list[_Pair]
) -> MetricChange:
    named = partial(MetricChange, risk=new.risk, evaluator=new.evaluator, metric=metric)
    both = [pair for pair in pairs if not isnan(pair.change)]
    if not both:
        before, after = old.metrics[metric].value, new.metrics[metric].value
        if before is None or after is None:
            return named(before=before, after=after, change=Estimate(value=None), reason="An audit has no value.")
        reason = "It cannot be paired item by item, so these are the two audits' own values, with no bounds."
        return named(before=before, after=after, change=Estimate(value=after - before), reason=reason)
    low, high = _bounds(both)
    return named(
        before=fmean(pair.before for pair in both),
        after=fmean(pair.after for pair in both),
        change=Estimate(value=fmean(pair.change for pair in both), low=low, high=high),
        paired_items=len(both),
        clustered_by="document" if len({pair.item.document for pair in both}) >= FEWEST_DOCUMENTS else "item",
        direction=_direction(definition, pairs),
        reason=" ".join(_caveats(metric, old, new, len(pairs) - len(both))) or None,
    )


def _bounds(pairs: list[_Pair]) -> tuple[float, float]:
    """A change lies between -1 and 1. Moved to between 0 and 1, it is bounded as any mean over items is."""
    changes = np.array([pair.change for pair in pairs])
    documents = np.unique([pair.item.document for pair in pairs], return_inverse=True)[1]
    low, high = mean_interval((changes + 1) / 2, documents, paired=True).bounds()
    return 2 * low - 1, 2 * high - 1


def _direction(definition: MetricDefinition, pairs: list[_Pair]) -> Literal["better", "worse", "unclear"]:
    """It must hold whatever the value of an item that only one audit scored."""
    if definition.counts_right_refusals:
        pairs = [pair for pair in pairs if pair.item.can_be_answered]
    if not pairs:
        return "unclear"
    rose = _bounds([_filled(pair, before=1, after=0) for pair in pairs])[0] > 0
    fell = _bounds([_filled(pair, before=0, after=1) for pair in pairs])[1] < 0
    if not (rose or fell):
        return "unclear"
    return "better" if rose == (definition.better == "higher") else "worse"


def _filled(pair: _Pair, before: float, after: float) -> _Pair:
    return _Pair(pair.item, before if isnan(pair.before) else pair.before, after if isnan(pair.after) else pair.after)


def _caveats(metric: str, old: TestResult, new: TestResult, unpaired: int) -> Iterator[str]:
    if unpaired:
        yield f"Items scored in only one audit are left out: {unpaired:,}."
    lost = [test.counts.unscored + test.counts.missing for test in (old, new)]
    if any(lost):
        yield f"Runs unscored or missing: {lost[0]:,} before, {lost[1]:,} after."
    if old.metrics[metric].reviewed or new.metrics[metric].reviewed:
        yield "These values take in people's labels. Unlike the headlines, they make no allowance for the rest."
    if old.metrics[metric].provisional or new.metrics[metric].provisional:
        yield "Provisional: it rests on a judge that people have not checked."


def _item_changes(
    metric: str, definition: MetricDefinition, evaluator: str, pairs: list[_Pair]
) -> Iterator[ItemChange]:
    faultless = 1 if definition.better == "higher" else 0
    for item, before, after in (pair for pair in pairs if abs(pair.change) > _NO_CHANGE):
        faults_before, faults_after = abs(before - faultless), abs(after - faultless)
        outcome: Outcome
        if faults_after < faults_before:
            outcome = "fixed" if faults_after < _NO_CHANGE else "improved"
        else:
            outcome = "broke" if faults_before < _NO_CHANGE else "worsened"
        yield ItemChange(
            evaluator=evaluator, metric=metric, **item.key._asdict(), before=before, after=after, outcome=outcome
        )
