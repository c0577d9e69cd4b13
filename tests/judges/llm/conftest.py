import pytest

from assure.documents.search import SourceIndex
from assure.models.loader import Models
from tests.endpoints.server import ScriptedServer
from tests.judges.llm.scripts import PASSAGES, judge_at, reply


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    """Two tests' servers may get the same port, and with it the same cache keys."""
    monkeypatch.setenv("ASSURE_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture(scope="session")
def source():
    return SourceIndex(PASSAGES, Models().embedder)


@pytest.fixture
def judged(source):
    """Judge one reply against a scripted server. Gives its clauses and the requests that were made."""

    def run(script, text, **item):
        with ScriptedServer(script) as server:
            (clauses,) = judge_at(server.url).check_clauses([reply(text, **item)], source)
        assert all(clause.text == text[clause.start : clause.end] for clause in clauses)
        return clauses, server.requests

    return run
