"""Saves the script as DeepEval's datasets and as its test run."""

import shutil
from pathlib import Path

from deepeval import evaluate
from deepeval.dataset import EvaluationDataset, Golden
from deepeval.evaluate import AsyncConfig, DisplayConfig
from deepeval.metrics import ExactMatchMetric
from deepeval.test_case import ConversationalTestCase, LLMTestCase, Turn
from deepeval.test_case.llm_test_case import RetrievedContextData
from script import CASES


def case_of(case, chunks=None):
    return LLMTestCase(
        input=case["question"],
        actual_output=case["replies"][0],
        expected_output=case["reference"],
        retrieval_context=chunks or case["chunks"],
        context=case["chunks"][:1],
    )


def save(name, cases, kinds, goldens=()):
    dataset = EvaluationDataset(goldens=list(goldens))
    for case in cases:
        dataset.add_test_case(case)
    for kind in kinds:
        dataset.save_as(kind, ".", name, include_test_cases=True)


cases = [case_of(case) for case in CASES]
save("dataset", cases, ["json", "csv", "jsonl"])
sourced = [case_of(c, [RetrievedContextData(context=text, source="report.pdf") for text in c["chunks"]]) for c in CASES]
goldens = [Golden(input=case["question"], expected_output=case["reference"]) for case in CASES]
save("goldens_and_sources", sourced, ["csv"], goldens)
turns = [
    Turn(role="user", content=CASES[0]["question"]),
    Turn(role="assistant", content=CASES[0]["replies"][0], retrieval_context=CASES[0]["chunks"]),
]
save("conversations", [ConversationalTestCase(turns=turns, scenario="An analyst asks about emissions.")], ["csv"])

evaluate(
    cases,
    [ExactMatchMetric()],
    async_config=AsyncConfig(run_async=False),
    display_config=DisplayConfig(results_folder="work", print_results=False),
)
shutil.copy(next(Path("work").glob("test_run_*.json")), "test_run.json")
