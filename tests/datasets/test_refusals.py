import os
import sys

import pytest

from assure.datasets import limits
from tests.datasets.conftest import KEY

LOG = [["document", "question_id", "response"], ["Alder Bay", "Q1", "Yes"]]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems allow no such name.")
@pytest.mark.parametrize("name", ["plan.yaml", "logs/log.csv", "logs/old", "sources/Alder Bay.txt", "."])
@pytest.mark.parametrize("verb", ["check", "run", "lock"])
def test_a_name_that_is_not_utf_8_is_refused_before_any_work(session, command, name, verb):
    session.folder /= "audit"
    session.write("key.csv", KEY)
    for file, content in {"logs/log.csv": LOG, "logs/old/log.csv": LOG, "sources/Alder Bay.txt": "It has."}.items():
        session.write(file, content)
    plan, old = session.plan("logs", documents="sources"), session.folder / name
    new = old.rename(old.with_stem(os.fsdecode(b"caf\xe9")))
    plan = {"plan.yaml": new, ".": new / "plan.yaml"}.get(name, plan)
    status, output = command(verb, plan, *["--out", plan.with_name("out")] * (verb == "run"))
    assert status == 2
    assert f"caf\\xe9{old.suffix}: Its name is not UTF-8" in output


def test_two_million_planned_runs_are_refused(session):
    session.write("key.csv", [KEY[0], *(["Alder Bay", f"Q{n}", "binary", "Is it?", "", "Yes"] for n in range(2000))])
    session.write("log.csv", LOG)
    message = session.refusal("log.csv", runs=1000)
    assert "line 6: The plan has 2,000,000 runs (2,000 prompts × 1,000 runs), over the limit of 500,000." in message


def test_conversations_count_towards_the_limit(session, monkeypatch):
    session.write("log.csv", LOG)
    session.write("talks.csv", [["document", "question_id", "message", "response"]])
    risks = {"both": {"impact": "high", "tests": [{"evaluator": "challenge"}, {"evaluator": "confusion_matrix"}]}}
    keys = {"risks": risks, "conversations": "talks.csv", "challenges": {"doubt": {"kind": "push_back", "runs": 2}}}
    monkeypatch.setattr(limits, "PLANNED_RUNS", 18)
    assert len(session.check("log.csv", **keys).conversations) == 12
    assert "24 runs (6 prompts × 2 runs, and 12 conversations)" in session.refusal("log.csv", runs=2, **keys)


def test_questions_for_every_document_count_before_they_are_set_out(session, monkeypatch):
    session.write("key.csv", [*KEY, ["*", "Q4", "reasoning", "Why?"]])
    monkeypatch.setattr(limits, "PLANNED_RUNS", 7)
    assert "key.csv: It is over the limit of 7 items" in session.refusal("log.csv")
