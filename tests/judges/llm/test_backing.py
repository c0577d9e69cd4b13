import pytest

from assure.judges.protocol import Retrieval
from tests.endpoints.server import ScriptedServer
from tests.evaluators.cited import BOARD, FERRIES, audited
from tests.judges.llm.scripts import FACT, OTHER_FACTS, by_words, data_of, judge_at, reply


def test_a_citation_is_judged_with_nothing_but_the_cited_chunk_in_view(tmp_path):
    with ScriptedServer(by_words) as server:
        judge = {"kind": "llm", "base_url": server.url, "model": "judge"}
        text = f"{FERRIES[:-1]} [1]. {BOARD[:-1]} [2]."
        [cited] = audited(tmp_path, [{"evaluator": "citations"}], [text], judge=judge).responses
    assert [citation.verdict for citation in cited.citations] == ["supports", "does_not_support"]
    assert cited.citations[1].elsewhere[0].quote == BOARD
    assert {len(data_of(request)["passages"]) for request in server.requests} == {1}


@pytest.mark.parametrize(
    ("answer", "quote", "verdict", "retrieved"),
    [
        (FACT, FACT, "retrieved", True),
        (FACT, FACT, "not_retrieved", False),
        (FACT, FACT, "unsure", None),
        (FACT, OTHER_FACTS[1], "retrieved", None),
        (FACT.replace("120", "210"), FACT, "retrieved", None),
    ],
)
def test_retrieved_stands_only_on_a_quote_that_holds_the_answer(source, answer, quote, verdict, retrieved):
    def script(request):
        label = next(label for label, text in data_of(request)["passages"].items() if quote in text)
        return {"reason": "Read.", "evidence": [{"passage": label, "quote": quote}], "verdict": verdict}

    with ScriptedServer(script) as server:
        [found] = judge_at(server.url).check_retrieval([Retrieval(reply("", key_points=[answer]).item, source)])
    assert found.retrieved is retrieved
