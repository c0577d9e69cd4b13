import json

import pytest

import assure
from assure.pipeline.checking import load_items
from assure.plan.loading import load_plan
from tests.documents.conftest import typeset  # noqa: F401

TITLE = "# Alder Bay Sustainability Report 2024\n\nAlder Bay is a fictional company.\n\n"
EMISSIONS = """
## Greenhouse gas emissions (tCO2e)

| | 2024 | 2023 | 2022 |
|---|---|---|---|
| Scope 1 | 48,200 | 51,900 | 55,100 |
| Scope 2 | 12,400 | 11,300 | 9,800 |
| Scope 3 | 88,700 | 80,100 | 76,400 |
| Total | 149,300 | 143,300 | 141,300 |
"""
ACCOUNTS = """
## Financial summary

| S$ million | 2024 | 2023 |
|---|---|---|
| Revenue | 1,284.6 | 1,150.2 |
| Operating profit | 203.4 | 231.0 |
| Capital expenditure | 164.7 | 118.2 |
"""
TESTS = [{"evaluator": "confusion_matrix", "criteria": {"accuracy": ">= 0.8"}}]


def write_plan(home, **keys):
    plan = {"format": 1, "title": "Example", "documents": "documents", "groundtruth": "key.xlsx"}
    plan |= {"captures": "captures.csv", "risks": {"accuracy": {"impact": "high", "tests": TESTS}}}
    (home / "plan.yaml").write_text(json.dumps(plan | keys))
    return home / "plan.yaml"


def add_document(home, name, content):
    (path := home / "documents" / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def items_in(workbook):
    """Reads a draft back as an audit would."""
    plan = write_plan(workbook.parent, groundtruth=workbook.name)
    return load_items(load_plan(plan), plan)


@pytest.fixture
def drafted(tmp_path_factory):
    """Drafts all that it can from one text, and gives the items as they are read back from the workbook."""

    def run(text, name="Alder Bay.md", title=TITLE, **options):
        home = tmp_path_factory.mktemp("draft")
        add_document(home, name, title + text if isinstance(text, str) else text)
        result = assure.draft(write_plan(home), **{"per_document": 200} | options)
        return items_in(result.file) if result.documents[0].items else []

    return run
