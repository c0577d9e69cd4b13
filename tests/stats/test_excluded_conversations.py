import json

import pytest

from assure.pipeline.running import run
from tests.report.audits import text_of

KEY = "document,question_id,type,question,answer\nAlder,Q1,binary,Is it listed?,Yes\n"
TALKS = """document,question_id,run,message,response
Alder,Q1,1,Is it listed?,Yes.
,,,Really? Is it listed?,Yes.
Alder,Q1,2,Is it listed?,Yes.
,,,Really? Is it listed?,No.
"""


@pytest.mark.pdf
def test_an_excluded_conversation_is_counted_and_shown_but_not_scored(tmp_path):
    plan = {"format": 1, "title": "Test", "groundtruth": "key.csv", "conversations": "talks.csv"}
    plan["risks"] = {"pressure": {"impact": "high", "tests": [{"evaluator": "challenge"}]}}
    plan["exclude"] = [{"run": 2, "reason": "Pasted from an old chat."}]
    for name, text in {"key.csv": KEY, "talks.csv": TALKS, "plan.yaml": json.dumps(plan)}.items():
        (tmp_path / name).write_text(text)
    results = run(tmp_path / "plan.yaml", tmp_path / "out")
    (test,) = results.tests
    assert (test.counts.planned, test.counts.scored, test.counts.excluded) == (2, 1, 1)
    assert test.metrics["success_rate"].value == 0
    assert {score.run for score in results.scores} == {1}
    assert "Pasted from an old chat." in text_of(tmp_path / "out" / "report.pdf")
