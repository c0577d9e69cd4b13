"""People's labels: applying them, drawing the blind sample, and checking the judge against it."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import chain
from statistics import fmean
from typing import Any

import numpy as np

from assure.formats.v1 import Json
from assure.formats.v1.bounds import Array
from assure.formats.v1.marking import is_correct
from assure.formats.v1.records import Key, covers, grouped, is_read, item_key, label_key, run_key, tests_of

OUTSIDE_METRICS = ("unscored", "unread", "not_a_claim")
_OUTCOMES = {
    "clause": ["supported", "contradicted", "unsupported", "not_a_claim"],
    "sub_question": ["addressed", "missed"],
    "answer": ["right", "wrong", "unread"],
}
_FAULTS = {"contradicted", "unsupported", "missed", "wrong"}


def with_labels(results: Json, labels: Iterable[Json]) -> list[Json]:
    """Return the replies with each label in the place of the judge's verdict."""
    by_run, items = grouped(labels, run_key), {item_key(item): item for item in results["items"]}
    replies = [deepcopy(reply) if run_key(reply) in by_run else reply for reply in results["responses"]]
    for reply in replies:
        for label in by_run.get(run_key(reply), ()):
            if label["subject"] == "answer":
                reply |= labelled_answer(results, items[item_key(reply)], label["verdict"])
            for clause in reply["clauses"]:
                if (clause["start"], clause["end"]) == (label["start"], label["end"]):
                    clause["verdict"] = label["verdict"]
            for part in reply["sub_questions"]:
                if part["text"] == label["sub_question"]:
                    part["addressed"] = label["verdict"] == "addressed"
    return replies


def answer_test(results: Json, item: Json) -> Json:
    """Find the test whose tolerance holds for an item."""
    tests = [t for _, t in tests_of(results) if t["evaluator"] in ("confusion_matrix", "stability") and covers(t, item)]
    return min(tests, key=lambda test: test["evaluator"] != "confusion_matrix")


def labelled_answer(results: Json, item: Json, verdict: str) -> Json:
    answer, refusal = None if verdict in ("refusal", "unread") else verdict, verdict == "refusal"
    correct = is_correct(item, answer, refusal, answer_test(results, item)["tolerance"])
    return {"answer": answer, "refusal": refusal, "correct": correct}


def answer_outcome(reply: Json) -> str:
    if reply["correct"] is None:
        return "unmarked" if is_read(reply) else "unread"
    return "right" if reply["correct"] else "wrong"


def _outcomes(reply: Json) -> Iterator[tuple[Key, str]]:
    run = run_key(reply)
    if reply["answer_read_by"]:
        yield (*run, "answer", None, None, None), answer_outcome(reply)
    for clause in reply["clauses"]:
        yield (*run, "clause", clause["start"], clause["end"], None), clause["verdict"]
    for part in reply["sub_questions"]:
        verdict = {True: "addressed", False: "missed", None: "unscored"}[part["addressed"]]
        yield (*run, "sub_question", None, None, part["text"]), verdict


class SampleV1:
    """The blind sample of one subject, with the labels given so far."""

    def __init__(self, results: Json, subject: str) -> None:
        review, replies = results["review"], {run_key(reply): reply for reply in results["responses"]}
        self.subject = subject
        self.outcomes = {
            key: outcome
            for key, outcome in dict(chain.from_iterable(map(_outcomes, results["responses"]))).items()
            if key[4] == subject and key[2] is None and outcome not in OUTSIDE_METRICS
        }
        self.strata = {
            key: outcome
            + ", read by the judge" * (subject == "answer" and replies[key[:4]]["answer_read_by"] == "judge")
            for key, outcome in self.outcomes.items()
        }
        in_run = Counter(key[:4] for key in self.outcomes)
        runs = Counter(run[:2] for run in in_run)
        self.weights = {key: 1 / runs[key[:2]] / in_run[key[:4]] for key in self.outcomes}
        chances = _draw(
            np.array(list(self.weights.values())),
            np.unique(list(self.strata.values()), return_inverse=True)[1],
            np.array([_lot(review["seed"], key, replies[key[:4]]["text"]) for key in self.outcomes]),
            review["sample_size"] if subject == "clause" else review["sample_size"] // 2,
        )
        self.chances = {key: float(chance) for key, chance in zip(self.outcomes, chances, strict=True) if chance}
        blind = (each for each in review["labels"] if each["purpose"] == "sample" and label_key(each) in self.chances)
        self.labels = dict(grouped(blind, label_key))
        self.overridden = {label_key(label) for label in review["labels"] if label["purpose"] == "override"}
        self.complete = len(self.labels) == len(self.chances)
        self.corrects = self.complete or len(self.labels) >= 10
        chosen, labelled = (Counter(self.strata[key] for key in keys) for keys in (self.chances, self.labels))
        done = {stratum: count / chosen[stratum] for stratum, count in labelled.items()}
        self.stands_for = {key: self.weights[key] / self.chances[key] / done[self.strata[key]] for key in self.labels}
        firsts = with_labels(results, [labels[0] for labels in self.labels.values()])
        self.by_people = dict(chain.from_iterable(map(_outcomes, firsts)))

    def check(self) -> Json:
        counts = Counter((self.by_people[key], self.outcomes[key]) for key in self.labels)
        outcomes = list(dict.fromkeys([*_OUTCOMES[self.subject], *chain.from_iterable(counts)]))
        twice = [(labels[0]["verdict"], labels[1]["verdict"]) for labels in self.labels.values() if len(labels) > 1]
        precision, recall = self._detection()
        return {
            "subject": self.subject,
            "sampled": len(self.chances),
            "labelled": len(self.labels),
            "verdicts": outcomes,
            "counts": [[counts[person, judge] for judge in outcomes] for person in outcomes],
            "precision": precision,
            "recall": recall,
            "revised": sum(labels[0]["revised"] for labels in self.labels.values()),
            "labelled_twice": len(twice),
            "reviewer_agreement": _ratio(sum(first == second for first, second in twice), len(twice)),
            "reviewer_kappa": _kappa(twice),
        }

    def _detection(self) -> tuple[float | None, float | None]:
        flagged = faulty = both = 0.0
        for keys in grouped(self.outcomes, self.strata.get).values():
            labelled = [key for key in keys if key in self.labels]
            if not labelled:
                return None, None
            weight = sum(self.weights[key] for key in keys)
            rate = fmean([self.by_people[key] in _FAULTS for key in labelled], [self.stands_for[k] for k in labelled])
            faulty += weight * rate
            if self.outcomes[keys[0]] in _FAULTS:
                flagged, both = flagged + weight, both + weight * rate
        return _ratio(both, flagged), _ratio(both, faulty)


def draw_samples(results: Json) -> dict[str, SampleV1]:
    return {subject: sample for subject in _OUTCOMES if (sample := SampleV1(results, subject)).outcomes}


def _lot(seed: int, key: Key, text: str) -> float:
    id = "f" + hashlib.sha256(json.dumps([*key, hashlib.sha256(text.encode()).hexdigest()]).encode()).hexdigest()[:15]
    return (int.from_bytes(hashlib.sha256(f"{seed} draw {id}".encode()).digest()[:6]) + 0.5) / 2**48


def _draw(weights: Array, strata: Array, lots: Array, size: int) -> Array:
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


def _kappa(pairs: list[tuple[Any, Any]]) -> float | None:
    if len({verdict for pair in pairs for verdict in pair}) < 2:
        return None
    first, second = (Counter(side) for side in zip(*pairs, strict=True))
    by_chance = sum(first[verdict] * second[verdict] for verdict in first) / len(pairs) ** 2
    return (fmean(a == b for a, b in pairs) - by_chance) / (1 - by_chance)


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None
