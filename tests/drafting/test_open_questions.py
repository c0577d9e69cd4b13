"""Open questions from a scripted LLM, checked by the real local judge, and the marking of false premises."""

import json

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

import assure
from assure.cli.drafting import commands
from assure.core.errors import UnreachableError
from assure.drafting.drafts import Reason
from assure.judges.local.judge import LocalJudge
from assure.judges.protocol import Reply
from assure.models.loader import Models
from tests.drafting.conftest import ACCOUNTS, EMISSIONS, TITLE, add_document, items_in, write_plan
from tests.endpoints.server import ScriptedServer, dead_url

PASSAGE = (
    "Flooding at our coastal depots is the main physical risk that we face. We have raised the floors of the depots "
    "and built barriers around them. The Audit Committee reviews the flood defences every year."
)
SOUND = {
    "question": "What is Alder Bay's main physical risk, and what has it done about it?",
    "reasoning": "The main physical risk is flooding at its coastal depots.",
    "key_points": [
        "The main physical risk is flooding at the coastal depots.",
        "Alder Bay has raised the floors of the depots.",
    ],
    "sub_questions": ["What is the main physical risk?", "What has it done about it?"],
}


@pytest.fixture
def with_llm(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSURE_CACHE_DIR", str(tmp_path / "cache"))
    add_document(tmp_path, "Alder Bay.md", f"{TITLE}## Risks\n\n{PASSAGE}\n{ACCOUNTS}")

    def run(script, section="judge", **options):
        with ScriptedServer(script) as server:
            endpoint = {"base_url": server.url, "model": "writer"} | ({"kind": "llm"} if section == "judge" else {})
            result = assure.draft(write_plan(tmp_path, **{section: endpoint}), per_document=5, **options)
        found = [item for item in items_in(result.file) if item.quote == PASSAGE]
        return found, {reason.name for reason in +result.documents[0].dropped}, server.requests

    return run


def test_a_question_whose_points_the_passage_supports_is_kept(with_llm):
    [item], _, [request] = with_llm([SOUND])
    assert (item.type, item.question, item.author) == ("reasoning", SOUND["question"], "assure draft")
    assert (item.reasoning, item.key_points) == (SOUND["reasoning"], SOUND["key_points"])
    assert [part.text for part in item.sub_questions] == SOUND["sub_questions"]
    assert json.loads(request.messages[-1])["passage"] == PASSAGE


def test_one_invented_key_point_drops_the_question(with_llm):
    found, dropped, _ = with_llm(
        [SOUND | {"key_points": [*SOUND["key_points"], "Alder Bay has sold its fleet of aircraft."]}]
    )
    assert (found, "UNSUPPORTED" in dropped) == ([], True)


def test_invented_reasoning_gives_way_to_the_key_points(with_llm):
    [item], _, _ = with_llm([SOUND | {"reasoning": "Alder Bay spent $40 million on wildfire insurance."}])
    assert item.reasoning == " ".join(SOUND["key_points"])


@pytest.mark.parametrize(
    "output", ["Nonsense.", SOUND | {"question": "What risk of Alder Bay's does the passage name?"}]
)
def test_an_unusable_output_is_counted(with_llm, output):
    found, dropped, _ = with_llm([output])
    assert (found, "NO_QUESTION" in dropped) == ([], True)


@pytest.mark.parametrize("options", [{"use_llm": False}, {"section": "challenger"}])
def test_nothing_is_sent_to_a_declined_llm_or_to_the_challenger(with_llm, options):
    found, _, requests = with_llm([SOUND], **options)
    assert (found, requests) == ([], [])


def test_max_calls_limits_the_whole_command(with_llm, tmp_path):
    add_document(tmp_path, "Birch Hill.md", f"## Risks\n\n{PASSAGE}\n")
    with ScriptedServer([SOUND]) as server:
        judge = {"kind": "llm", "base_url": server.url, "model": "writer", "max_calls": 1}
        result = assure.draft(write_plan(tmp_path, judge=judge), per_document=5)
    assert len(server.requests) == 1
    assert [each.dropped[Reason.OVER_LIMIT] for each in result.documents] == [0, 1]


def test_passages_are_said_to_be_sent_only_when_they_were(with_llm, tmp_path):
    def draft(out, wanted):
        printed = CliRunner().invoke(commands, [str(plan), "--out", str(tmp_path / out), "--per-document", wanted])
        return "Passages were sent" in printed.output, dict(load_workbook(tmp_path / out)["About"].values)["LLM"]

    with ScriptedServer([SOUND]) as server:
        plan = write_plan(tmp_path, judge={"kind": "llm", "base_url": server.url, "model": "writer"})
        assert draft("too few for an open question.xlsx", "2") == (False, "None")
        assert draft("asked.xlsx", "5") == (True, "writer")
        assert draft("sent again to see that the model is the same.xlsx", "5") == (True, "writer")
    assert len(server.requests) == 2


def test_a_dead_endpoint_stops_the_draft(with_llm, tmp_path):
    with pytest.raises(UnreachableError):
        assure.draft(write_plan(tmp_path, judge={"kind": "llm", "base_url": dead_url(), "model": "writer"}))
    assert not (tmp_path / "key.xlsx").exists()


def test_a_reply_that_corrects_a_false_premise_is_right_and_one_that_explains_it_is_wrong(drafted):
    asked = (item for seed in range(40) for item in drafted(EMISSIONS + ACCOUNTS, seed=seed))
    item = next(item for item in asked if item.type == "reasoning" and "revenue" in item.question)
    replies = {
        "It actually increased, from S$1,150.2 million in 2023 to S$1,284.6 million in 2024.": True,
        "The premise is incorrect: revenue grew over that period.": True,
        "Revenue did not fall. It went up by 11.7%. The report gives no reason.": True,
        "Revenue fell because of increased competition.": False,
        "The change was mainly due to higher fuel prices.": False,
        "The report does not say why revenue fell.": False,
    }
    verdicts = LocalJudge(Models()).mark_open_answers([Reply(item, text) for text in replies])
    assert dict(zip(replies, (verdict.correct for verdict in verdicts), strict=True)) == replies
