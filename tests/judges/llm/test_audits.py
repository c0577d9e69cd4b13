"""Whole audits with an LLM as the judge."""

import json
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import pytest

from assure.cli import main
from assure.judges.llm import prompts
from assure.judges.llm.forecast import forecast
from assure.pipeline.checking import check
from assure.pipeline.running import run
from tests.endpoints.server import Raw, ScriptedServer, dead_url, free_port
from tests.judges.llm.scripts import FACT, is_job, judging

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
KEY = "made-up-key-for-tests"
QUESTION = "What were the Scope 1 emissions?"


@pytest.fixture
def plan(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", KEY)
    (tmp_path / "Report.md").write_text(FACT)
    (tmp_path / "truth.csv").write_text(
        f"document,question_id,type,question,sub_questions\nReport,Q1,reasoning,{QUESTION},{QUESTION}\n"
    )
    (tmp_path / "replies.csv").write_text(
        f"document,question_id,run,response\nReport,Q1,1,{FACT} The firm owns a wind farm.\n"
    )

    def write(url, **judge):
        tests = [
            {"evaluator": "faithfulness", "criteria": {"hallucination_rate": "<= 0.1"}},
            {"evaluator": "completeness", "criteria": {"completeness": ">= 0.9"}},
        ]
        content = {
            "format": 1,
            "title": "Audit",
            "documents": "Report.md",
            "groundtruth": "truth.csv",
            "captures": "replies.csv",
            "basis": "observed",
            "judge": {"kind": "llm", "base_url": url, "model": "judge", "api_key_env": "JUDGE_KEY", **judge},
            "risks": {"accuracy": {"impact": "high", "tests": tests}},
        }
        (tmp_path / "plan.yaml").write_text(json.dumps(content))
        return tmp_path / "plan.yaml"

    return write


@pytest.fixture
def real_server(tmp_path):
    port, log = free_port(), tmp_path / "server.log"
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", SMALL_MODEL]
    options = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    with log.open("w") as output, subprocess.Popen([*command, *options], stdout=output, stderr=output) as server:
        try:
            deadline = time.monotonic() + 600
            while not is_up(f"http://127.0.0.1:{port}/health"):
                assert server.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def is_up(url):
    with suppress(httpx.TransportError):
        return httpx.get(url, trust_env=False).is_success
    return False


def figures(results):
    found = {name: metric for test in results.tests for name, metric in test.metrics.items()}
    return [(found[name].value, found[name].verdict) for name in ("hallucination_rate", "completeness")]


def forecast_for(plan):
    inputs = check(plan)
    tests = [test for _, test in inputs.plan.tests()]
    return "\n".join(forecast(inputs.plan.judge, tests, inputs.items, inputs.responses))


def test_a_sound_judge_gives_figures_in_the_calls_that_were_forecast_and_no_key_is_written(plan, tmp_path):
    def script(request):
        if is_job(request, prompts.CHECK_PARTS):
            reason = f"Asked with {request.headers['authorization']}"
            return {"parts": [{"part": 1, "reason": reason, "quote": FACT, "addressed": True}]}
        return judging()(request)

    with ScriptedServer(script) as server:
        said = forecast_for(plan(server.url))
        assert server.requests == []
        results = run(plan(server.url), tmp_path / "out")
    assert figures(results) == [(0.5, "not_met"), (1, "inconclusive")]
    assert (results.judge.calls, results.judge.endpoint, results.judge.version) == (3, server.url, prompts.VERSION)
    assert all(words in said for words in (server.url, "passages of the documents", "about 3 calls", "JUDGE_KEY"))
    assert len((tmp_path / "out" / "judge-transcript.jsonl").read_text().splitlines()) == 3
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


def test_the_forecast_cautions_against_a_low_limit_an_unset_key_and_plain_http(plan):
    said = forecast_for(plan("http://llm.example/v1", max_calls=2, api_key_env="UNSET_JUDGE_KEY"))
    assert all(words in said for words in ("not on this machine", "unscored", "not set", "unencrypted"))


@pytest.mark.pdf
def test_a_judge_that_talks_nonsense_gives_a_report_with_no_figures(plan, tmp_path):
    with ScriptedServer([{"weather": "fine"}]) as server:
        results = run(plan(server.url), tmp_path / "out")
    assert figures(results) == [(None, "inconclusive")] * 2
    assert [clause.verdict for clause in results.responses[0].clauses] == ["unscored"] * 2
    assert (tmp_path / "out" / "report.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("is_dead", [True, False])
def test_a_dead_endpoint_or_a_wrong_key_exits_3(plan, tmp_path, monkeypatch, capsys, is_dead):
    with ScriptedServer([Raw(401, f"Incorrect key {KEY}")]) as server:
        path = plan(dead_url() if is_dead else server.url)
        monkeypatch.setattr(sys, "argv", ["assure", "run", str(path), "--out", str(tmp_path / "out")])
        with pytest.raises(SystemExit) as stopped:
            main()
    said = "".join(capsys.readouterr())
    assert (stopped.value.code, len(server.requests)) == (3, 0 if is_dead else 1)
    assert "Fix:" in said
    assert KEY not in said
    assert not (tmp_path / "out" / "results.json").exists()


@pytest.mark.slow
def test_a_real_model_too_weak_to_judge_leaves_everything_unscored(plan, real_server, tmp_path):
    results = run(plan(real_server, model=SMALL_MODEL, max_retries=1, max_tokens=60, timeout=600), tmp_path / "out")
    (response,) = results.responses
    assert [clause.verdict for clause in response.clauses] == ["unscored"] * 2
    assert [part.addressed for part in response.sub_questions] == [None]
    assert figures(results) == [(None, "inconclusive")] * 2
    transcript = [json.loads(line) for line in (tmp_path / "out" / "judge-transcript.jsonl").read_text().splitlines()]
    assert all(entry["failure"] is None and entry["attempts"][0]["output"] for entry in transcript)
    assert results.judge.output_tokens > 0
