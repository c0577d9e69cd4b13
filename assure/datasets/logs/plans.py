"""Writes the plan of an imported log: the tests that its data allow, and no criteria."""

import io
from collections.abc import Callable, Sequence
from typing import Any

from ruamel.yaml import YAML

from assure.datasets.logs.questions import LoggedQuestion
from assure.nlp.en.citations import read_citations

Test = dict[str, Any]
_HEADER = """\
# Written by `assure import`. It runs as it is, and gives figures without verdicts.
# For verdicts, set each risk's impact and give the tests criteria, as in: criteria: {correctness: ">= 0.8"}
"""
_RATIONALE = "The plan was written from a log, and this impact is a default."


def risks_of(questions: Sequence[LoggedQuestion]) -> dict[str, list[Test]]:
    def test(evaluator: str, applies: Callable[[LoggedQuestion], object], **options: str) -> list[Test]:
        covered = [question for question in questions if applies(question)]
        types = list(dict.fromkeys(question.type for question in covered))
        is_all = len(covered) == sum(question.type in types for question in questions)
        only = {} if is_all else {"questions": [question.id for question in covered]}
        return [{"evaluator": evaluator, "types": types, **options, **only}] if covered else []

    # A reply that lacks its contexts is counted as unscored, so these tests cover it too.
    has_contexts = any(question.has_contexts for question in questions)
    cites = any(_cites(question) for question in questions)
    risks = {
        "accuracy": [
            *test("confusion_matrix", lambda each: each.type != "reasoning"),
            *test("correctness", lambda each: each.type == "reasoning" and each.references),
            *test("faithfulness", lambda each: has_contexts, against="contexts"),
            *test("citations", lambda each: cites),
        ],
        "robustness": [
            *test("stability", lambda each: each.type != "reasoning" and len(each.runs) > 1),
            *test("similarity", lambda each: each.type == "reasoning" and len(each.runs) > 1),
        ],
        "completeness": test("completeness", lambda each: each.type == "reasoning"),
    }
    if any(question.has_contexts and (question.references or question.asked.evidence) for question in questions):
        risks["accuracy"] += test("retrieval", lambda each: each.references or each.asked.evidence)
    return {name: tests for name, tests in risks.items() if tests}


def _cites(question: LoggedQuestion) -> bool:
    given = (run for run in question.runs if run.contexts)
    return any(read_citations(run.reply, run.question, len(run.contexts or ())).marks for run in given)


def plan_text(settings: dict[str, Any], risks: dict[str, list[Test]]) -> str:
    listed = {name: {"impact": "medium", "rationale": _RATIONALE, "tests": tests} for name, tests in risks.items()}
    yaml, text = YAML(), io.StringIO(_HEADER)
    yaml.default_flow_style, yaml.width = None, 4096
    yaml.indent(sequence=4, offset=2)
    text.seek(0, io.SEEK_END)
    yaml.dump({"format": 1, **settings, "risks": listed}, text)
    return text.getvalue()
