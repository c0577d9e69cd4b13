import json
from pathlib import Path

import pytest

from assure.core.errors import InputError
from assure.plan.evaluators import plan_model
from assure.plan.loading import load_plan
from assure.plan.schema import Plan

PLAN = """\
format: 1
title: Audit
groundtruth: key.csv
captures: log.csv
risks:
  accuracy:
    impact: high
    tests:
      - evaluator: confusion_matrix
        criteria: {accuracy: ">= 0.8"}
"""


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "plan.yaml").write_bytes(text.encode(encoding))
    return load_plan(tmp_path / "plan.yaml")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("captures:", "capturs:", 4, "Did you mean `captures`?"),
        ("title:", "Title:", 2, "Did you mean `title`?"),
        ("criteria:", "critera:", 10, "Did you mean `criteria`?"),
        ("criteria:", "tolerence: 0.1 #", 10, "Did you mean `tolerance`?"),
        ("confusion_matrix", "confusion", 9, "Did you mean `confusion_matrix`?"),
        ("- evaluator: confusion_matrix", "- evaluater: confusion_matrix", 9, "`evaluator` is missing"),
        ("high", "severe", 7, "Use one of: high, medium, low."),
        ("{accuracy:", "{acuracy:", 10, "accuracy"),
        ("format: 1", "format: 2", 1, "upgrade"),
        ("format: 1\n", "", 1, "Add the line `format: 1`"),
        ("title: Audit", "title:", 2, "`title` is empty"),
        ("title: Audit", "title: Audit\ntitle: Again", 3, "`title` is given twice"),
        ("title: Audit", "title: Audit: 2025", 2, "holds a colon"),
        ("title: Audit", "title: Audit\nruns: 0", 3, "runs"),
        ("title: Audit", "title: Audit\njudge: {kind: local, embedings: x}", 3, "Did you mean `embeddings`?"),
        ("title: Audit", "title: !!python/object/apply:os.getcwd []", 2, "not valid YAML"),
        ("log.csv", "{file: log.csv, shet: A}", 4, "Did you mean `sheet`?"),
        ("log.csv", "\n  - a.csv\n  - {file: b.csv, columns: {respons: D}}", 6, "Did you mean `response`?"),
        ("log.csv", "{file: log.csv, encoding: klingon}", 4, "is not an encoding"),
        ("log.csv", "log.csv\nexclude: [{run: 2}]", 5, "`reason` is missing"),
        ("log.csv", '"logs\\march.csv"', 4, "forward slashes"),
        ('{accuracy: ">= 0.8"}', "\n          accuracy: >= 0.8", 11, "in straight quotes"),
        ("    impact", "\timpact", 7, "tab"),
        ("    impact: high", "    impact: high\n    not_tested: Later.", 6, "either `tests`"),
    ],
)
def test_a_mistake_is_named_once_with_its_line_and_fix(tmp_path, old, new, line, words):
    with pytest.raises(InputError) as raised:
        load(tmp_path, PLAN.replace(old, new))
    (problem,) = raised.value.problems
    assert problem.place == f"line {line}"
    assert words in str(problem)


def test_values_are_taken_as_they_were_meant(tmp_path):
    text = PLAN.replace("Audit", "2025").replace("high", "High").replace("confusion_matrix", "Confusion Matrix")
    plan = load(tmp_path, text + "        types: Binary\n        questions: [1.10, 2]\n")
    ((_, test),) = plan.tests()
    assert (plan.title, plan.risks["accuracy"].impact) == ("2025", "high")
    assert (test.evaluator, test.types, test.questions) == ("confusion_matrix", ["binary"], ["1.10", "2"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_plan_saved_on_windows(tmp_path, encoding):
    text = PLAN.replace("Audit", "Café – £5")
    assert load(tmp_path, text.replace("\n", "\r\n"), encoding) == load(tmp_path, text)


ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a plan"),
        ("document,question_id\n", "not a plan"),
        ("a: " + "[" * 5000, "limit of 30 levels"),
        (ALIASES, "50,000 values"),
        ("a: &a [*a]", "50,000 values"),
        ("#" * 1_000_001, "limit of 1,000,000 bytes"),
    ],
    ids=["empty", "csv", "deep", "aliases", "circular", "large"],
)
def test_what_is_no_plan_is_refused(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        load(tmp_path, text)


def test_a_stored_plan_loads_again(tmp_path):
    plan = load(tmp_path, PLAN)
    assert Plan.model_validate_json(plan.model_dump_json()) == plan


def test_the_schema_for_editors_is_current():
    published = Path(__file__).parents[2] / "docs" / "plan.schema.json"
    assert json.loads(published.read_text("utf-8")) == plan_model().model_json_schema(), "See the end of docs/plan.md."
