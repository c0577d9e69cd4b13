"""Results as pandas tables."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from assure.core.findings import Findings
from assure.core.metrics import TestResult

RUN = ["document", "question_id", "variant", "run"]
COLUMNS = {
    "metrics": ["risk", "evaluator", "metric", "value", "low", "high", "criterion", "verdict", "provisional", "reason"],
    "responses": [*RUN, "text", "refusal", "answer", "correct"],
    "clauses": [*RUN, "start", "end", "text", "verdict", "confidence", "reason", "page", "quote"],
    "sub_questions": [*RUN, "text", "addressed", "reason"],
    "items": ["document", "question_id", "type", "question", "answers", "unanswerable", "reasoning"],
    "gaps": [*RUN, "status", "reason"],
}


def build_table(tests: Sequence[TestResult], findings: Findings, name: str) -> pd.DataFrame:
    if name not in COLUMNS:
        raise ValueError(f"There is no table {name!r}. The tables are {', '.join(COLUMNS)}.")
    return pd.DataFrame(_rows(tests, findings, name), columns=COLUMNS[name])


def _rows(tests: Sequence[TestResult], findings: Findings, name: str) -> list[dict[str, Any]]:
    match name:
        case "metrics":
            return [
                dict(test) | {"metric": metric} | dict(figure)
                for test in tests
                for metric, figure in test.metrics.items()
            ]
        case "clauses":
            return [
                dict(response) | (dict(clause.evidence[0]) if clause.evidence else {})
                | {"document": response.document} | dict(clause)
                for response in findings.responses
                for clause in response.clauses
            ]  # fmt: skip
        case "sub_questions":
            return [dict(response) | dict(part) for response in findings.responses for part in response.sub_questions]
        case _:
            return [dict(record) for record in getattr(findings, name)]
