"""How a retest's metrics and items changed since the earlier audit."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from math import isnan, nan
from statistics import fmean

import numpy as np

from assure.formats.v1 import Json
from assure.formats.v1.bounds import FEWEST_DOCUMENTS, mean_bounds
from assure.formats.v1.metrics import MEANS, WITHOUT_BOUNDS
from assure.formats.v1.records import Key, covers, tests_of

_LOWER_IS_BETTER = "hallucination_rate contradiction_rate faulty_response_rate success_rate given_up_rate refusal_rate"
_UNLISTED = (*MEANS, "recall", "unchanged", "always_correct", "faulty_response_rate", "refusal_rate")
Pairs = Sequence[tuple[Json, float, float]]
"""An item with its value before and after, which is NaN where that audit could not score it."""


def recompute_comparison(results: Json, tests: Sequence[Json]) -> Json:
    """The `differences` are sentences on how the audits were done, and are not recomputed."""
    earlier, metrics, items = results["earlier"], [], []
    digests = {_pairing(item): item["sha256"] for item in earlier["items"]}
    alike = [item for item in results["items"] if digests.get(_pairing(item)) == _digest(item)]
    for (_, test), new in zip(tests_of(results), tests, strict=True):
        old = _counterpart(new, earlier)
        for metric in (metric for metric in new["metrics"] if old and metric in old["metrics"]):
            pairs = _pairs(metric, old, new, [item for item in alike if covers(test, item)])
            named = {"evaluator": new["evaluator"], "metric": metric}
            metrics.append({"risk": new["risk"]} | named | _change(metric, old, new, pairs))
            items += [named | change for change in _item_changes(metric, pairs)]
    items.sort(key=lambda change: ("broke", "worsened", "fixed", "improved").index(change["outcome"]))
    return {"metrics": metrics, "items": items}


def _pairing(record: Json) -> Key:
    return (record["document"] or "").casefold(), (record["question_id"] or "").casefold()


def _digest(item: Json) -> str:
    parts = [(part["text"], part["unanswerable"]) for part in item["sub_questions"] if not part["split"]]
    key = sorted(item["answers"]), item["unanswerable"], item["tolerance"], item["if_silent"], item["reasoning"], parts
    text = json.dumps([item["type"], item["question"], item["options"], key], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def _counterpart(test: Json, earlier: Json) -> Json:
    items = set(map(_pairing, test["by_item"]))
    return max(
        (old for old in earlier["tests"] if old["evaluator"] == test["evaluator"]),
        key=lambda old: (len(items.intersection(map(_pairing, old["by_item"]))), old["risk"] == test["risk"]),
        default={},
    )


def _pairs(metric: str, old: Json, new: Json, items: Sequence[Json]) -> Pairs:
    before, after = (
        {_pairing(row): value for row in test["by_item"] if (value := row["values"].get(metric)) is not None}
        for test in (old, new)
    )
    keyed = [] if metric in (*WITHOUT_BOUNDS, "precision", "f1") else [(_pairing(item), item) for item in items]
    return [(item, before.get(key, nan), after.get(key, nan)) for key, item in keyed if key in before or key in after]


def _change(metric: str, old: Json, new: Json, pairs: Pairs) -> Json:
    both = [pair for pair in pairs if not isnan(pair[2] - pair[1])]
    if not both:
        before, after = old["metrics"][metric]["value"], new["metrics"][metric]["value"]
        change = {"value": None if before is None or after is None else after - before, "low": None, "high": None}
        unpaired = {"paired_items": 0, "clustered_by": None, "direction": None}
        return {"before": before, "after": after, "change": change} | unpaired
    low, high = _bounds(both, 0)
    rose, fell = _bounds(pairs, 1)[0] > 0, _bounds(pairs, 0)[1] < 0
    return {
        "before": fmean(before for _, before, _ in both),
        "after": fmean(after for _, _, after in both),
        "change": {"value": fmean(after - before for _, before, after in both), "low": low, "high": high},
        "paired_items": len(both),
        "clustered_by": "document" if len({item["document"] for item, _, _ in both}) >= FEWEST_DOCUMENTS else "item",
        "direction": ("better" if rose == _faultless(metric) else "worse") if rose or fell else "unclear",
    }


def _bounds(pairs: Pairs, unknown_before: int) -> tuple[float, float]:
    changes = [(1 - unknown_before if isnan(b) else b) - (unknown_before if isnan(a) else a) for _, a, b in pairs]
    low, high, *_ = mean_bounds((np.array(changes) + 1) / 2, [item["document"] for item, _, _ in pairs])
    return 2 * low - 1, 2 * high - 1


def _faultless(metric: str) -> bool:
    return metric not in _LOWER_IS_BETTER.split()


def _item_changes(metric: str, pairs: Pairs) -> Iterator[Json]:
    for item, before, after in (pair for pair in pairs if abs(pair[2] - pair[1]) > 1e-9 and metric not in _UNLISTED):
        faults_before, faults_after = abs(before - _faultless(metric)), abs(after - _faultless(metric))
        if faults_after < faults_before:
            outcome = "fixed" if faults_after < 1e-9 else "improved"
        else:
            outcome = "broke" if faults_before < 1e-9 else "worsened"
        named = {"document": item["document"], "question_id": item["question_id"]}
        yield named | {"before": before, "after": after, "outcome": outcome}
