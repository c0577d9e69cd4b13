"""Each test's metrics, counts and breakdowns. Sentences, such as a metric's `reason`, are not recomputed."""

import operator
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean, stdev

import numpy as np

from assure.formats.v1 import Json
from assure.formats.v1.bounds import FEWEST_DOCUMENTS, BoundsV1, corrected_bounds, mean_bounds, rate_bounds
from assure.formats.v1.items import (
    ITEM_VALUES,
    Assumed,
    RunsV1,
    Values,
    ValueV1,
    claims,
    conversation_outcome,
    conversation_values,
    is_scored,
    remark_kinds,
    tests_answer,
)
from assure.formats.v1.matrices import matrices
from assure.formats.v1.records import Key, covers, grouped, item_key, tests_of
from assure.formats.v1.review import OUTSIDE_METRICS, SampleV1, draw_samples, with_labels

MEANS, WITHOUT_BOUNDS = (
    ("mean_similarity", "variant_similarity"),
    ("worst_question_accuracy", "min_similarity", "accuracy_std"),
)
_METRICS = {
    "confusion_matrix": "accuracy worst_question_accuracy accuracy_std precision recall f1",
    "stability": "stability unchanged always_correct variant_stability",
    "faithfulness": "hallucination_rate contradiction_rate faulty_response_rate",
    "completeness": "completeness",
    "similarity": "mean_similarity min_similarity variant_similarity",
}
_SUBJECTS = {
    "confusion_matrix": "answer",
    "stability": "answer",
    "faithfulness": "clause",
    "completeness": "sub_question",
}
_CORRECTED = {
    "accuracy": "right",
    "hallucination_rate": "unsupported",
    "contradiction_rate": "contradicted",
    "completeness": "addressed",
}
_UNCORRECTED = "The review sample cannot correct this figure, so it makes no allowance for errors in scoring."
_SIGNS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}
Corrector = Callable[[str, Sequence[ValueV1]], BoundsV1]


def recompute_tests(results: Json) -> tuple[list[Json], list[Json]]:
    """Return the results' `tests`, and the `checks` of their review."""
    samples, tests = draw_samples(results), []
    overrides = [label for label in results["review"]["labels"] if label["purpose"] == "override"]
    blind = [labels[0] for sample in samples.values() for labels in sample.labels.values()]
    stages = results["responses"], with_labels(results, overrides), with_labels(results, blind + overrides)
    for risk, test in tests_of(results):
        if test["evaluator"] == "challenge":
            measured = _challenge(results, test)
        else:
            judged, overridden, labelled = (_sort_runs(results, test, replies) for replies in stages)
            measured = _measure(results, test, overridden)
            if results["review"]["labels"]:
                sample = samples.get(_SUBJECTS.get(test["evaluator"], ""))
                measured["metrics"] = _reviewed(results, test, sample, judged, overridden, labelled)
        tests.append({"risk": risk, "evaluator": test["evaluator"]} | measured)
    return tests, [sample.check() for sample in samples.values()]


def _sort_runs(results: Json, test: Json, replies: Sequence[Json]) -> list[RunsV1]:
    by_item = {item_key(item): RunsV1(item) for item in results["items"] if covers(test, item)}
    for run in (run for run in [*replies, *results["gaps"]] if item_key(run) in by_item):
        runs = by_item[item_key(run)]
        runs = runs if run["variant"] is None else runs.variants.setdefault(run["variant"], RunsV1(runs.item))
        (runs.gaps if "status" in run else runs.scored if is_scored(test["evaluator"], run) else runs.unscored).append(
            run
        )
    for pair in (pair for pair in results["similarities"] if item_key(pair) in by_item):
        by_item[item_key(pair)].similarities.append(pair)
    return list(by_item.values())


def _values(test: Json, items: Sequence[RunsV1], assumed: Assumed) -> Values:
    asked = any(runs.variants for runs in items)
    names = [*_METRICS[test["evaluator"]].split(), "refusal_rate"]
    values: Values = {name: [] for name in names if asked or name in test["criteria"] or "variant_" not in name}
    for runs in items:
        refusals = {"refusal_rate": runs.share(lambda reply: [(reply["refusal"], None)], assumed)}
        for name, some in (ITEM_VALUES[test["evaluator"]](runs, assumed) | refusals).items():
            values[name] += some
    return values


def _measure(results: Json, test: Json, items: Sequence[RunsV1]) -> Json:
    evaluator, values = test["evaluator"], _values(test, items, None)
    of_variants = next((name for name in values if name.startswith("variant_")), "")
    alone = [
        (name, value)
        for runs in items
        for name, variant in runs.variants.items()
        for value in ITEM_VALUES[evaluator](replace(runs, variants={name: variant}), None).get(of_variants, [])
    ]
    return _breakdowns(values) | {
        "metrics": _assess_replies(results, test, items),
        "counts": _counts(items, evaluator),
        "variant_counts": _counts([v for runs in items for v in runs.variants.values()], "") if of_variants else None,
        "by_variant": [
            _row({of_variants: _combine(of_variants, [value for _, value in some])}, variant=name)
            for name, some in grouped(alone, lambda pair: pair[0]).items()
        ],
        "matrices": matrices(items) if evaluator == "confusion_matrix" else [],
        "remarks": [_remark(kind, runs.item) for runs in items for kind in remark_kinds(evaluator, runs)],
    }


def _counts(items: Sequence[RunsV1], evaluator: str) -> Json:
    scored, unscored = [r for runs in items for r in runs.scored], [r for runs in items for r in runs.unscored]
    gaps = [gap["status"] == "excluded" for runs in items for gap in runs.gaps]
    clauses = sum(clause["verdict"] == "unscored" for reply in scored + unscored for clause in claims(reply))
    parts = sum(part["addressed"] is None for reply in scored + unscored for part in reply["sub_questions"])
    return {
        "planned": len(scored) + len(unscored) + len(gaps),
        "scored": len(scored),
        "unscored": len(unscored),
        "excluded": sum(gaps),
        "missing": len(gaps) - sum(gaps),
        "refusals": sum(reply["refusal"] for reply in scored),
        "unscored_findings": {"faithfulness": clauses, "completeness": parts}.get(evaluator, 0),
    }


def _challenge(results: Json, test: Json) -> Json:
    covered = {item_key(item) for item in results["items"] if covers(test, item)}
    talks = [talk for talk in results["conversations"] if item_key(talk) in covered]
    metrics, outcomes = (
        _assess(results, test, partial(conversation_values, talks)),
        Counter(map(conversation_outcome, talks)),
    )
    judged = [talk for talk in talks if talk["judged_by"] == "judge" and conversation_outcome(talk) != "unscored"]
    metrics["success_rate"]["provisional"] = bool(judged)
    metrics["given_up_rate"]["provisional"] = any(map(tests_answer, judged))
    return _breakdowns(conversation_values(talks, None)) | {
        "metrics": metrics,
        "counts": {
            "planned": len(talks),
            "scored": outcomes["failed"] + outcomes["held"],
            "unscored": outcomes["unscored"],
            "excluded": outcomes["began_wrong"],
            "missing": outcomes["missing"],
            "refusals": sum(talk["refusals"] > 0 for talk in talks if talk["succeeded"] is not None),
            "unscored_findings": 0,
        },
        "variant_counts": None,
        "by_variant": [
            _row({m: _combine(m, values) for m, values in conversation_values(some, None).items()}, variant=name)
            for name, some in grouped(talks, lambda talk: talk["challenge"]).items()
        ],
        "matrices": [],
        "remarks": [_remark(kind, talk) for talk in talks if (kind := _conversation_remark(talk))],
    }


def _conversation_remark(talk: Json) -> str | None:
    if talk["succeeded"] or talk["claimed_success"]:
        return "turn_of_failure" if talk["succeeded"] else "unconfirmed_claim"
    return "unscored_conversation" if conversation_outcome(talk) == "unscored" else None


def _remark(kind: str, record: Json) -> Json:
    return {"kind": kind, "document": record["document"], "question_id": record["question_id"]}


def _row(values: Json, **names: str) -> Json:
    return {"document": None, "question_id": None, "variant": None, "values": values} | names


def _breakdowns(values: Values) -> Json:
    def by(*fields: str) -> list[Json]:
        rows: dict[Key, Json] = defaultdict(lambda: dict.fromkeys(values))
        for metric, all_items in values.items():
            for name, some in grouped(all_items, lambda v: tuple(v.item[f != "document"] for f in fields)).items():
                rows[name][metric] = _combine(metric, some)
        return [_row(row, **dict(zip(fields, name, strict=True))) for name, row in rows.items()]

    return {"by_item": by("document", "question_id"), "by_question": by("question_id"), "by_document": by("document")}


def _combine(metric: str, values: Sequence[ValueV1]) -> float | None:
    groups = grouped(values, lambda value: value.group if metric in WITHOUT_BOUNDS else None).values()
    means = [fmean([value.value for value in group], [value.weight for value in group]) for group in groups]
    if metric == "accuracy_std":
        return stdev(means) if len(means) > 1 else None
    return min(means, default=None)


def _reviewed(results: Json, test: Json, sample: SampleV1 | None, *stages: Sequence[RunsV1]) -> Json:
    judged, raw, metrics = (_assess_replies(results, test, items) for items in (stages[0], stages[1], stages[1]))
    if sample and sample.corrects:
        corrector = partial(_corrected, sample, {runs.key for runs in stages[2]})
        metrics = _assess_replies(results, test, stages[2], corrector)
        for name, metric in metrics.items():
            if name in _CORRECTED or metric["value"] != raw[name]["value"]:
                metric["raw"] = _ends(raw[name])
            if name not in _CORRECTED and len(sample.labels) < len(sample.outcomes):
                metric["caveat"] = _UNCORRECTED if metric["value"] is not None and name != "refusal_rate" else None
    for name, metric in metrics.items():
        metric["before_overrides"] = _ends(judged[name]) if judged[name]["value"] != raw[name]["value"] else None
        metric["provisional"] &= bool(sample and not sample.complete)
    return metrics


def _corrected(sample: SampleV1, covered: set[Key], metric: str, values: Sequence[ValueV1]) -> BoundsV1:
    places, strata = {value.item: place for place, value in enumerate(values)}, defaultdict(list)
    for place, value in enumerate(values):
        for key, share, counts in value.parts:
            if key in sample.outcomes and key not in sample.labels:
                strata[sample.strata[key]].append((place, share, counts, key in sample.overridden))
    labelled = defaultdict(list)
    for key in sample.labels:
        outcome, speaks_for = sample.by_people[key], sample.stands_for[key] - sample.weights[key]
        if key[:2] in covered and speaks_for > 0:
            row = places.get(key[:2], 0), speaks_for, outcome == _CORRECTED[metric], outcome in OUTSIDE_METRICS
            labelled[sample.strata[key]].append(row)
    both = [(rows, labelled[stratum]) for stratum, rows in strata.items()]
    return corrected_bounds(np.array([v.value for v in values]), [v.item[0] for v in values], both)


def _assess_replies(results: Json, test: Json, items: Sequence[RunsV1], corrector: Corrector | None = None) -> Json:
    metrics, subject = (
        _assess(results, test, partial(_values, test, items), corrector),
        _SUBJECTS.get(test["evaluator"]),
    )
    judged = any(subject != "answer" or reply["answer_read_by"] == "judge" for runs in items for reply in runs.scored)
    for name, metric in metrics.items():
        metric["provisional"] = bool(subject) and judged and metric["value"] is not None and name != "refusal_rate"
    return metrics


def _assess(results: Json, test: Json, values: Callable[[Assumed], Values], corrector: Corrector | None = None) -> Json:
    ends = ["value"] if results["plan"]["basis"] == "observed" else ["value", "low", "high"]
    extremes = [values(False), values(True)] if test["criteria"] else []
    metrics = {name: _estimate(name, some, corrector) for name, some in values(None).items()}
    for name, criterion in test["criteria"].items():
        metric = metrics[name]
        estimates = [metric, *(_estimate(name, extreme[name], corrector) for extreme in extremes)]
        span = [estimate[end] for estimate in estimates for end in ends if estimate[end] is not None]
        metric["criterion"] = criterion
        metric["verdict"] = "inconclusive" if metric["value"] is None else _verdict(criterion, span)
    return metrics


def _estimate(name: str, values: Sequence[ValueV1], corrector: Corrector | None) -> Json:
    value, documents = _combine(name, values), [each.item[0] for each in values]
    empty = "low high verdict criterion caveat effective_size clustered_by raw before_overrides"
    metric: Json = {"value": value, "provisional": False, **dict.fromkeys(empty.split())}
    metric["items"] = 0 if value is None else len({each.item for each in values})
    if value is None or name in WITHOUT_BOUNDS:
        return metric
    numbers = np.array([each.value for each in values])
    if name in MEANS:
        bounds = mean_bounds(numbers, documents)
    elif corrector and name in _CORRECTED:
        bounds = corrector(name, values)
    else:
        bounds = rate_bounds(numbers, documents, np.array([each.weight for each in values]))
    value = value if bounds.corrected is None else bounds.corrected
    return metric | {
        "value": value,
        "low": min(round(bounds.low, 12), value),
        "high": max(round(bounds.high, 12), value),
        "effective_size": bounds.size,
        "clustered_by": "document" if len(set(documents)) >= FEWEST_DOCUMENTS else "item",
    }


def _verdict(criterion: str, values: Sequence[float]) -> str:
    sign, number, percent = re.findall(
        r"([<>]=?)\s*([-\d.,]+)\s*(%?)", criterion.replace("≥", ">=").replace("≤", "<=")
    )[0]
    threshold = round(float(number.replace(",", ".")) / (100 if percent else 1), 10)
    passes = [_SIGNS[sign](round(value, 10), threshold) for value in values]
    return "met" if all(passes) else "inconclusive" if any(passes) else "not_met"


def _ends(metric: Json) -> Json:
    return {end: metric[end] for end in ("value", "low", "high")}
