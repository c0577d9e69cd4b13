"""Which parts of which frameworks the evidence is relevant to. The mapping is model-made, and the report says so."""

from collections.abc import Iterator
from dataclasses import dataclass

from assure.core.declarations import Topic
from assure.plan.engagement import Framework
from assure.results.model import Results

TOPICS: dict[Topic, str] = {
    "accuracy": "Accuracy",
    "faithfulness": "Hallucination and contradiction",
    "robustness": "Robustness",
    "completeness": "Completeness",
    "judge_check": "Checking the judge",
    "human_review": "Human review of results",
    "challenge": "Multi-turn challenge",
    "records": "Dated, signed records",
}
REFERENCES: dict[Framework, tuple[str, dict[Topic, str]]] = {
    "nist_ai_rmf": (
        "NIST AI RMF 1.0",
        {
            "accuracy": "MEASURE 2.3, 2.5",
            "faithfulness": "MEASURE 2.5",
            "robustness": "MEASURE 2.5, 2.6",
            "completeness": "MEASURE 2.5",
            "judge_check": "MEASURE 2.13, 1.2",
            "human_review": "MEASURE 1.3, 4.2",
            "challenge": "MEASURE 2.7",
            "records": "MEASURE 2.1",
        },
    ),
    "nist_ai_600_1": (
        "NIST AI 600-1",
        {
            "accuracy": "MP-2.3-001",
            "faithfulness": "Risk 2.2; MS-2.5-003, MP-2.3-003",
            "robustness": "Risk 2.2",
            "completeness": "MP-2.3-001",
            "judge_check": "MS-2.13-001",
            "human_review": "MP-2.3-001",
            "challenge": "MP-5.1-005, MS-2.7-007",
            "records": "GV-1.5-003",
        },
    ),
    "eu_ai_act": (
        "EU AI Act (high-risk systems)",
        {
            "accuracy": "Art. 9(8), 15(1), 15(3); Annex IV 2(g)",
            "faithfulness": "Art. 15(1), 13(3)(b)",
            "robustness": "Art. 15(1), 15(4)",
            "completeness": "Art. 15(1)",
            "judge_check": "Annex IV 4",
            "human_review": "Annex IV 2(g)",
            "challenge": "Art. 15(5)",
            "records": "Art. 11, 18; Annex IV 2(g)",
        },
    ),
    "iso_42001": (
        "ISO/IEC 42001",
        {
            "accuracy": "A.6.2.4",
            "faithfulness": "A.6.2.4",
            "robustness": "A.6.2.4",
            "completeness": "A.6.2.4",
            "human_review": "A.6.2.4",
            "challenge": "A.6.2.4",
            "records": "A.6.2.7",
        },
    ),
    "ai_verify": (
        "AI Verify testing framework",
        {
            "accuracy": "3.12.1, 4.10.1",
            "faithfulness": "4.1.1, 4.10.2",
            "robustness": "3.6.1 (repeats), 6.1.1 (rewording)",
            "completeness": "4.10.1",
            "judge_check": "4.10.1",
            "human_review": "10.1.1",
            "challenge": "4.1.1, 5.9.1",
            "records": "3.4.1",
        },
    ),
    "mas_feat": ("MAS FEAT", {"accuracy": "3", "faithfulness": "3", "robustness": "4"}),
    "owasp_llm": (
        "OWASP Top 10 for LLM Applications 2025",
        {"accuracy": "LLM09", "faithfulness": "LLM09", "completeness": "LLM09", "challenge": "LLM01"},
    ),
}


@dataclass(frozen=True)
class FrameworkTable:
    name: str
    own: bool
    """Supplied by the plan."""
    rows: list[tuple[str, str]]


def framework_tables(results: Results, final: bool) -> list[FrameworkTable]:
    """The frameworks that the plan asks for, each with a row only for work that was done."""
    done = set(_work_done(results, final))
    asked = [(*REFERENCES[name], False) for name in dict.fromkeys(results.plan.frameworks)]
    asked += [(name, references, True) for name, references in results.plan.own_frameworks.items()]
    return [
        FrameworkTable(name, own, [(TOPICS[t], references[t]) for t in TOPICS if t in done and t in references])
        for name, references, own in asked
    ]


def _work_done(results: Results, final: bool) -> Iterator[Topic]:
    for (_, test), result in zip(results.plan.tests(), results.tests, strict=True):
        if result.counts.scored and test.declaration.topic:
            yield test.declaration.topic
    if any(check.labelled for check in results.review.checks):
        yield "judge_check"
    if results.review.labels:
        yield "human_review"
    if final:
        yield "records"
