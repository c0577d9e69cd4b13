"""What the scripted chatbot says about Alder Bay, a fictional company. A reply of `None` is a failure."""

import json
from pathlib import Path

CASES = json.loads(Path(__file__).with_name("script.json").read_text("utf-8"))
FAILURE = "The chatbot timed out"


def case_for(prompt):
    return next(case for case in CASES if case["question"] in prompt)


def reply_to(prompt, run):
    reply = case_for(prompt)["replies"][run]
    if reply is None:
        raise RuntimeError(FAILURE)
    return reply
