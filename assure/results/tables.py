"""Results as pandas tables. A verdict is the one that stands after review, and the judge's own is beside it."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

import pandas as pd

from assure.core.declarations import UNSCORED
from assure.core.scores import Score, ScoreKey

if TYPE_CHECKING:
    from assure.results.model import Results

RUN, REVIEW = ["document", "question_id", "variant", "run"], ["judge_verdict", "reviewer"]
COLUMNS = {
    "metrics": [
        *("risk", "evaluator", "metric", "value", "low", "high", "criterion", "verdict", "provisional", "reason"),
        *("judged", "reviewed"),
    ],
    "scores": [*RUN, "evaluator", "unit", "start", "end", "part", "label", "value", "confidence", "reason", *REVIEW],
    "responses": [
        *(*RUN, "text", "refusal", "answer", "correct", "reasons_hold", "retrieved", "failure_cause"),
        *("judge_refusal", "judge_answer", "judge_correct"),
    ],
    "clauses": [*RUN, "start", "end", "text", "verdict", "confidence", "reason", "page", "quote", *REVIEW],
    "sub_questions": [*RUN, "text", "addressed", "reason", *REVIEW, "applies"],
    "key_points": [*RUN, "text", "verdict", "confidence", "reason", "quotes", *REVIEW],
    "citations": [*RUN, "start", "end", "target", "claim", "verdict", "confidence", "reason", *REVIEW],
    "items": ["document", "question_id", "type", "question", "answers", "unanswerable", "reasoning"],
    "gaps": [*RUN, "status", "reason"],
}
Rows = Iterator[dict[str, Any]]


def build_table(results: "Results", name: str) -> pd.DataFrame:
    if name not in COLUMNS:
        raise ValueError(f"There is no table {name!r}. The tables are {', '.join(COLUMNS)}.")
    return pd.DataFrame(_rows(results, name), columns=COLUMNS[name])


def _rows(results: "Results", name: str) -> Rows:
    match name:
        case "metrics":
            return _metrics(results)
        case "scores":
            return (dict(score) | review for score, review in _beside(results, results.as_reviewed()))
        case "responses":
            return (
                dict(reply) | {f"judge_{field}": getattr(own, field) for field in ("refusal", "answer", "correct")}
                for own, reply in zip(results.responses, results.as_reviewed().responses, strict=True)
            )
        case "clauses" | "sub_questions" | "key_points" | "citations":
            return _parts(results, name)
        case _:
            return map(dict, getattr(results, name))


def _metrics(results: "Results") -> Rows:
    for test, counted in zip(results.tests, results.measured_tests(), strict=True):
        for name, metric in test.metrics.items():
            steps = {"judged": (metric.judged or metric).value, "reviewed": counted.metrics[name].total}
            yield dict(test) | {"metric": name} | dict(metric) | steps


def _parts(results: "Results", name: str) -> Rows:
    reviewed = results.as_reviewed()
    review, unit = {score.key: review for score, review in _beside(results, reviewed)}, name.removesuffix("s")
    for reply in reviewed.responses:
        for part in map(dict, getattr(reply, name)):
            named = None if unit == "clause" else part.get("target", part.get("text")) or None
            key = ScoreKey(*reply.run_key, unit, part.get("start"), part.get("end"), named)
            evidence = dict(part["evidence"][0]) if unit == "clause" and part["evidence"] else {}
            yield evidence | reply.run_key._asdict() | part | review.get(key, {})


def _beside(results: "Results", reviewed: "Results") -> Iterator[tuple[Score, dict[str, str | None]]]:
    """The judge gave no verdict on what a person found in a supposed refusal, nor on a score that has a value."""
    for score, own in zip_longest(reviewed.scores, results.scores):
        verdict = None if own is None else own.label if own.is_scored else UNSCORED
        yield score, {"judge_verdict": verdict, "reviewer": score.reviewer}
