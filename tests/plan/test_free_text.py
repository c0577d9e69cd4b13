import json

import pytest

from assure.pipeline.locking import lock
from assure.pipeline.planning import save_sections
from assure.plan.editing import written_plan
from assure.plan.loading import load_plan
from assure.plan.locking import lock_path

PLAN = """\
format: 1
title: TYPED
groundtruth: key.csv
captures:
  - file: log.csv
    aliases: {TYPED: Q1}
runs: 03
system:
  name: Alder
  version: TYPED
period: TYPED
own_frameworks:
  TYPED: {accuracy: TYPED}
risks:
  accuracy:
    impact: High
    rationale: TYPED
    tests:
      - evaluator: Confusion Matrix
        questions: TYPED
"""
TYPED = ["2.10", "1.0", "010", "1e3", "0x1F", "+1", "1_000", "no", "TRUE", ".inf", "2026-03-01", "2026-02-30"]


def write(tmp_path, typed):
    (tmp_path / "key.csv").write_text(f"document,question_id,type,question,answer\nAlder,{typed},binary,Is it?,Yes\n")
    (path := tmp_path / "plan.yaml").write_text(PLAN.replace("TYPED", typed))
    return path


@pytest.mark.parametrize("typed", [*TYPED, ".nan", "2026-03-01T09:30:00Z"])
def test_free_text_stays_as_typed(tmp_path, typed):
    plan = load_plan(write(tmp_path, typed))
    risk = plan.risks["accuracy"]
    texts = [plan.title, plan.system.version, plan.period, risk.rationale, *risk.tests[0].questions]
    texts += [*plan.captures[0].aliases, *plan.own_frameworks, plan.own_frameworks[typed]["accuracy"]]
    assert (texts, plan.runs) == ([typed] * 8, 3)


def test_text_that_is_merged_in_a_colour_and_a_folder_stay_as_typed(tmp_path):
    path = write(tmp_path, "x")
    lines = "firm: {colour: 000123}\nsandbox: {<<: {model: 4.10, prompt: 1.10}, prompt: 1.20}\n"
    path.write_text(path.read_text().replace("groundtruth: key.csv", "groundtruth: 02024") + lines)
    plan = load_plan(path)
    assert (plan.firm.colour, plan.sandbox.model, plan.sandbox.prompt) == ("#000123", "4.10", "1.20")
    assert plan.groundtruth.file == "02024"


@pytest.mark.parametrize("typed", TYPED)
def test_a_form_shows_text_as_typed_and_leaves_it_so(tmp_path, typed):
    written = written_plan(path := write(tmp_path, typed))
    assert (written["system"]["version"], written["runs"]) == (typed, 3)
    assert written["risks"]["accuracy"]["tests"][0]["questions"] == typed
    save_sections(path, {"system": (written["system"], written["system"] | {"name": "3.10"})})
    assert path.read_text() == PLAN.replace("TYPED", typed).replace("Alder", "'3.10'")


@pytest.mark.parametrize(("typed", "locked"), [("2.10", "2.1"), ("010", "10"), ("1e3", "1000.0"), ("TRUE", "True")])
def test_a_lock_of_the_first_release_still_matches(tmp_path, typed, locked):
    lock(path := write(tmp_path, typed))
    stored = json.loads(lock_path(path).read_text("utf-8"))
    terms = stored["entries"][0]["terms"]
    del terms["text_as_typed"]
    terms["plan"]["system"]["version"] = terms["plan"]["period"] = locked
    lock_path(path).write_text(json.dumps(stored))
    path.write_text(path.read_text() + "# A comment.\n")
    assert lock(path) is None
    path.write_text(path.read_text().replace(f"period: {typed}", "period: 7"))
    assert lock(path, "It moved.").changes == [f"The period changed from “{locked}” to “7”."]


def test_a_new_spelling_is_a_change_of_a_new_lock(tmp_path):
    lock(path := write(tmp_path, "2.1"))
    path.write_text(path.read_text().replace("version: 2.1", "version: 2.10"))
    assert lock(path, "A later release.").changes == ["The system’s version changed from “2.1” to “2.10”."]


def test_escapes_of_half_a_character_are_joined_or_replaced(tmp_path):
    assert load_plan(write(tmp_path, r'"\ud83c\udf0d \udce9"')).title == "🌍 �"
