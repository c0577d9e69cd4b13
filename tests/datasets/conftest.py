import csv
import json

import pytest
from openpyxl import Workbook

from assure.core.errors import InputError
from assure.pipeline.checking import check

QUESTIONS = {
    "Q1": ("binary", "Does the firm publish a transition plan?", "", "Yes"),
    "Q2": ("choice", "Who signs off the accounts?", "A. The board\nB. The auditor\nC. None", "A"),
    "Q3": ("number", "How many depots did it run in 2023?", "", "1,250"),
}
KEY = [["document", "question_id", "type", "question", "options", "answer"]] + [
    [document, name, *question] for document in ("Søby Mills", "Alder Bay") for name, question in QUESTIONS.items()
]


class ReviewSession:
    """An audit's folder, with a small ground truth already in it."""

    def __init__(self, folder):
        self.folder = folder
        self.write("key.csv", KEY)

    def write(self, name, content, merged=(), delimiter=",", encoding="utf-8"):
        """`content` is text, rows, or rows by tab."""
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(content, str):
            path.write_bytes(content.encode(encoding))
        elif path.suffix == ".xlsx":
            workbook = Workbook()
            workbook.remove(workbook.active)
            for title, rows in (content if isinstance(content, dict) else {"Sheet1": content}).items():
                sheet = workbook.create_sheet(title)
                for row in rows:
                    sheet.append([None if value == "" else value for value in row])
                for cells in merged:
                    sheet.merge_cells(cells)
            workbook.save(path)
        else:
            with path.open("w", newline="", encoding=encoding) as file:
                csv.writer(file, delimiter=delimiter).writerows(content)
        return path

    def plan(self, captures, groundtruth="key.csv", lines="", **keys):
        tests = [{"evaluator": "confusion_matrix"}]
        plan = {"format": 1, "title": "Test", "groundtruth": groundtruth, "captures": captures}
        plan |= {"risks": {"accuracy": {"impact": "high", "tests": tests}}} | keys
        return self.write("plan.yaml", "".join(f"{k}: {json.dumps(v)}\n" for k, v in plan.items() if v) + lines)

    def check(self, captures, groundtruth="key.csv", **keys):
        return check(self.plan(captures, groundtruth, **keys))

    def refusal(self, captures, groundtruth="key.csv", **keys):
        with pytest.raises(InputError) as raised:
            self.check(captures, groundtruth, **keys)
        return str(raised.value)


@pytest.fixture
def session(tmp_path):
    return ReviewSession(tmp_path)
