"""Runs Inspect AI on a scripted model. The argument is a prefix for the logs' names."""

import shutil
import sys
from collections import Counter

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, ModelAPI, ModelOutput, modelapi
from inspect_ai.scorer import choice, includes
from inspect_ai.solver import generate, multiple_choice, use_tools
from inspect_ai.tool import tool
from script import CASES, case_for, reply_to

asked = Counter()
CHOICES = [
    ("Who signs off the accounts?", ["The auditor", "The board", "Nobody"], "B", "ANSWER: B"),
    ("Which fuels do the ferries use?", ["Diesel", "Coal", "Batteries"], ["A", "C"], "ANSWER: A,C"),
]


@modelapi("scripted")
class Scripted(ModelAPI):
    def __init__(self, model_name, base_url=None, api_key=None, config=None):
        super().__init__(model_name, base_url, api_key, [], config)

    async def generate(self, input, tools, tool_choice, config):
        prompt = next(message.text for message in input if message.role == "user")
        if tools and input[-1].role == "user":
            return ModelOutput.for_tool_call("chatbot", "search", {"query": prompt})
        reply = next((reply for question, *_, reply in CHOICES if question in prompt), None)
        asked[prompt] += 1
        return ModelOutput.from_content("chatbot", reply or reply_to(prompt, asked[prompt] - 1))


@tool
def search():
    async def execute(query: str):
        """Search the report.

        Args:
            query: What to look for.
        """
        return "\n\n".join(case_for(query)["chunks"])

    return execute


def run(name, task, kind):
    asked.clear()
    (log,) = eval(task, "scripted/chatbot", log_format=kind, log_dir="work", fail_on_error=False, max_samples=1)
    shutil.copy(log.location, f"{sys.argv[1]}{name}.{kind}")


samples = [Sample(c["question"], target=c["reference"], metadata={"contexts": c["chunks"]}) for c in CASES]
run("epochs", Task(samples, name="questions", scorer=includes(), epochs=2), "eval")
if not sys.argv[1]:
    messages = [ChatMessageSystem(content="Search first."), ChatMessageUser(content=CASES[3]["question"])]
    samples = [Sample(messages, id="risk", target=[CASES[3]["reference"], "The audit committee."])]
    run("tools", Task(samples, name="agent", solver=[use_tools(search()), generate()], scorer=includes()), "json")
    samples = [Sample(question, options, target) for question, options, target, _ in CHOICES]
    solver = multiple_choice(multiple_correct=True)
    run("choices", Task(samples, name="choices", solver=solver, scorer=choice()), "eval")
