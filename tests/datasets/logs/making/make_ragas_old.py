"""Saves the script with Ragas 0.1, which has other column names and prints its lists through numpy."""

from dataclasses import dataclass

from datasets import Dataset
from langchain_core.embeddings import FakeEmbeddings
from langchain_core.language_models import FakeListLLM
from ragas import evaluate
from ragas.metrics.base import EvaluationMode, Metric
from script import CASES


@dataclass
class Length(Metric):
    name: str = "length"
    evaluation_mode: EvaluationMode = EvaluationMode.qcg

    def init(self, run_config):
        self.run_config = run_config

    async def _ascore(self, row, callbacks):
        return len(row["answer"])


rows = [
    {"question": c["question"], "answer": c["replies"][0], "contexts": c["chunks"], "ground_truth": c["reference"]}
    for c in CASES
]
result = evaluate(Dataset.from_list(rows), [Length()], FakeListLLM(responses=["-"]), FakeEmbeddings(size=2))
result.to_pandas().to_csv("old_result.csv", index=False)
