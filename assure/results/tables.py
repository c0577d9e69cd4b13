"""Results as pandas tables."""

from typing import TYPE_CHECKING, Any

import pandas as pd

if TYPE_CHECKING:
    from assure.results.model import Results

RUN = ["document", "question_id", "variant", "run"]
COLUMNS = {
    "metrics": [
        *("risk", "evaluator", "metric", "value", "low", "high", "criterion", "verdict", "provisional", "reason"),
        *("judged", "reviewed"),
    ],
    "scores": [*RUN, "evaluator", "unit", "start", "end", "part", "label", "value", "confidence", "reason", "reviewer"],
    "responses": [*RUN, "text", "refusal", "answer", "correct", "reasons_hold", "retrieved", "failure_cause"],
    "clauses": [*RUN, "start", "end", "text", "verdict", "confidence", "reason", "page", "quote"],
    "sub_questions": [*RUN, "text", "addressed", "reason", "applies"],
    "key_points": [*RUN, "text", "verdict", "confidence", "reason", "quotes"],
    "citations": [*RUN, "start", "end", "target", "claim", "verdict", "confidence", "reason"],
    "items": ["document", "question_id", "type", "question", "answers", "unanswerable", "reasoning"],
    "gaps": [*RUN, "status", "reason"],
}


def build_table(results: "Results", name: str) -> pd.DataFrame:
    if name not in COLUMNS:
        raise ValueError(f"There is no table {name!r}. The tables are {', '.join(COLUMNS)}.")
    return pd.DataFrame(_rows(results, name), columns=COLUMNS[name])


def _rows(results: "Results", name: str) -> list[dict[str, Any]]:
    match name:
        case "metrics":
            return [
                dict(test) | {"metric": title} | dict(metric)
                | {"judged": (metric.judged or metric).value, "reviewed": counted.metrics[title].total}
                for test, counted in zip(results.tests, results.measured_tests(), strict=True)
                for title, metric in test.metrics.items()
            ]  # fmt: skip
        case "clauses":
            return [
                dict(response) | (dict(clause.evidence[0]) if clause.evidence else {})
                | {"document": response.document} | dict(clause)
                for response in results.responses
                for clause in response.clauses
            ]  # fmt: skip
        case "sub_questions" | "key_points" | "citations":
            return [dict(response) | dict(part) for response in results.responses for part in getattr(response, name)]
        case _:
            return [dict(record) for record in getattr(results, name)]
