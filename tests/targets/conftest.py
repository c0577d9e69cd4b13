import csv
import json

import pytest

from assure.pipeline.checking import check
from assure.pipeline.running import score_audit
from assure.results.metrics import compute_metrics

FELL = "Did emissions fall in 2023?"
ITEMS = [
    ["Acme", "Q1", "binary", FELL, "", "Yes", "Were emissions lower in 2023?"],
    ["Acme", "Q2", "number", "What was the revenue, in S$ million?", "", "412", ""],
    ["Acme", "Q3", "choice", "Which assurance was given?", "A. Reasonable\nB. Limited\nC. Internal", "B", ""],
    ["Acme", "Q4", "binary", "Does the company own ships?", "", "No", ""],
    ["Acme", "Q5", "reasoning", "What is the outlook?", "", "", ""],
]


class Audit:
    """A plan in a folder of its own. By default it tests the stability of Q1."""

    def __init__(self, home):
        self.home, self.plan = home, home / "plan.yaml"
        self.ground_truth(ITEMS)

    def ground_truth(self, rows):
        headings = ["document", "question_id", "type", "question", "options", "answer", "rewordings"]
        self.sheet("groundtruth.csv", [headings, *rows])

    def sheet(self, name, rows, encoding="utf-8", **dialect):
        with (self.home / name).open("w", encoding=encoding, newline="") as file:
            csv.writer(file, **dialect).writerows(rows)

    def rows(self, name, **dialect):
        with (self.home / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file, **dialect))

    def write(self, target=None, tests=({"evaluator": "stability", "questions": ["Q1"]},), **keys):
        if isinstance(target, str):
            target = {"kind": "openai", "base_url": target, "model": "bot"}
        plan = {
            "format": 1,
            "title": "A live audit",
            "groundtruth": "groundtruth.csv",
            "captures": "captures.csv",
            "basis": "observed",
            "target": target and {"requests_per_minute": 60_000} | target,
            "risks": {"robustness": {"impact": "high", "tests": list(tests)}},
        }
        self.plan.write_text(json.dumps({k: v for k, v in (plan | keys).items() if v is not None}, indent=1))
        return self.plan

    def python(self, source, name="ask"):
        (self.home / "bot.py").write_text(source, encoding="utf-8")
        return {"kind": "python", "callable": f"bot.py:{name}"}

    def replies(self):
        return [response.text for response in check(self.plan).responses]

    def results(self):
        return compute_metrics(score_audit(check(self.plan)))


@pytest.fixture
def audit(tmp_path):
    return Audit(tmp_path)
