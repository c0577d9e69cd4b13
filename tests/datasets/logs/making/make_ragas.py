"""Saves the script in each of the ways that Ragas offers."""

import asyncio
import shutil

from ragas import Dataset, EvaluationDataset, MultiTurnSample, SingleTurnSample, evaluate, experiment
from ragas.messages import AIMessage, HumanMessage, ToolCall, ToolMessage
from ragas.metrics import ExactMatch
from script import CASES, reply_to

dataset = EvaluationDataset(
    [
        SingleTurnSample(
            user_input=case["question"],
            retrieved_contexts=case["chunks"],
            reference_contexts=case["chunks"][:1],
            response=case["replies"][0],
            reference=case["reference"],
        )
        for case in CASES
    ]
)
dataset.to_csv("dataset.csv")
dataset.to_jsonl("dataset.jsonl")
evaluate(dataset, [ExactMatch()], show_progress=False).to_pandas().to_csv("result.csv")


def chat(case, *earlier):
    turns = [
        *earlier,
        HumanMessage(content=case["question"]),
        AIMessage(content="", tool_calls=[ToolCall(name="search", args={"query": case["question"]})]),
        *(ToolMessage(content=chunk) for chunk in case["chunks"]),
        AIMessage(content=case["replies"][0]),
    ]
    return MultiTurnSample(user_input=turns, reference=case["reference"])


greeting = HumanMessage(content="I am reading about Alder Bay."), AIMessage(content="What would you like to know?")
chats = EvaluationDataset([chat(CASES[0]), chat(CASES[3], *greeting)])
chats.to_csv("multi_turn.csv")
chats.to_jsonl("multi_turn.jsonl")


@experiment()
async def ask(row):
    try:
        reply, error = reply_to(row["question"], 1), None
    except RuntimeError as failure:
        reply, error = None, str(failure)
    return {**row, "response": reply, "error": error, "score": "pass"}


for kind in ("csv", "jsonl"):
    questions = Dataset("questions", f"local/{kind}", root_dir="work")
    for case in CASES:
        questions.append(
            {"question": case["question"], "expected_answer": case["reference"], "contexts": case["chunks"]}
        )
    asyncio.run(ask.arun(questions, name="experiment"))
    shutil.copy(f"work/experiments/experiment.{kind}", ".")
