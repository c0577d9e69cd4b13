import pytest

from assure.documents.passages import Passage
from assure.documents.search import SourceIndex
from assure.models.loader import Models
from tests.endpoints.server import ScriptedServer
from tests.judges.llm.scripts import FACT, always, judge_at, judging, reply


@pytest.mark.parametrize(
    ("said", "doubtful", "verdict"),
    [("contradicted", ["120"], "unscored"), ("unsupported", ["120"], "unscored"), ("contradicted", [], "contradicted")],
)
def test_a_digit_that_ocr_is_unsure_of_makes_no_fault(said, doubtful, verdict):
    passage = Passage(document="Report", page=2, text=FACT, quote=FACT, ocr=True, doubtful=doubtful)
    with ScriptedServer(judging(always(said, FACT))) as server:
        asked = [reply("Scope 1 emissions were 720 tCO2e in 2023.")]
        ((clause,),) = judge_at(server.url).check_clauses(asked, SourceIndex([passage], Models().embedder))
    assert clause.verdict == verdict
    assert ("OCR is unsure of “120” on page 2" in clause.reason) == bool(doubtful)
