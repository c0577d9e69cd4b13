"""The causes of faulty clauses. The judge is scripted where it is used at all, since a cause does not depend on it."""

import pytest

from assure.core.provenance import DocumentRecord
from assure.core.responses import Clause
from assure.evaluators.base import Batch
from assure.evaluators.faithfulness import Faithfulness
from assure.judges.causes import FaultyClaim, name_causes
from assure.testing.assertions import default_models, source_index
from tests.endpoints.server import ScriptedServer
from tests.evaluators.building import item, replies
from tests.judges.llm.scripts import always, judge_at, judging

REPORT = """\
# Quillmere Mills (fictional): report 2024

We aim to cut emissions by 45% by 2032, against a 2019 baseline. The mills have 1,340 looms.

| Indicator | 2024 | 2023 |
|---|---|---|
| Scope 1 emissions (tCO2e) | 18,450 | 20,500 |
| Scope 2 emissions (tCO2e) | 6,320 | 7,180 |

| € million | 2024 | 2023 |
|---|---|---|
| Revenue | 412.7 | 388.1 |
| Operating profit | 36.4 | 41.9 |
"""
INVENTED = "Scope 1 emissions were 31,770 tCO2e in 2024."


@pytest.fixture(scope="module")
def source():
    return source_index([REPORT])


def cause(source, text, question="What does it report?", before="", experts=""):
    return name_causes([FaultyClaim(text, question, before + text, experts)], source, is_whole=True)[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Scope 1 emissions were 20,500 tCO2e in 2024.", "wrong year"),
        ("The mills aim to cut emissions by 45% by 2032, against a 2016 baseline.", "wrong year"),
        ("Scope 2 emissions were 18,450 tCO2e in 2024.", "wrong subject"),
        ("Revenue was €412.7 billion in 2024.", "wrong unit"),
        (INVENTED, "invented figure"),
        ("The mills issued a green bond of €250 million.", "invented figure"),
    ],
)
def test_a_wrong_figure_gets_its_cause(source, text, expected):
    assert cause(source, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The mills run on wind power.",
        "Scope 1 emissions were 18,450 tCO2e in 2024, thanks to heat pumps.",
        "Scope 1 and Scope 2 emissions were 24,770 tCO2e in 2024.",
        "Scope 1 emissions fell by 17% in 2024.",
        "The operating margin was 23.1% in 2024.",
        "The mills employ 1,340 people.",
        "Scope 1 emissions were 20,500 tCO2e in 2024, and revenue was €977.3 million.",
    ],
)
def test_no_cause_is_given_where_none_is_sure(source, text):
    assert cause(source, text) is None


def test_a_figure_that_came_from_somewhere_is_not_invented(source):
    assert cause(source, INVENTED, question="Were they 31,770 tCO2e?") is None
    assert cause(source, INVENTED, experts="The restated figure is 31,770.") is None
    assert cause(source, INVENTED, before="The mills gave off 30,000 tCO2e, the vans 1,770 tCO2e. ") is None


def scored(source, judge, text, files=()):
    asked = item(type="reasoning", question="What were the emissions?")
    batch = Batch(
        {asked.key: asked}, replies(asked, text), [], (), judge, default_models(), lambda: source, files=files
    )
    return [(score.label, score.cause) for score in Faithfulness().score(batch)]


class Judging:
    def __init__(self, verdict):
        self.verdict = verdict

    def check_clauses(self, asked, source):
        return [[Clause(start=0, end=len(reply.text), text=reply.text, verdict=self.verdict)] for reply in asked]


def test_only_a_fault_has_a_cause(source):
    assert scored(source, Judging("unsupported"), INVENTED) == [("unsupported", "invented figure")]
    assert scored(source, Judging("supported"), INVENTED) == [("supported", None)]


def test_nothing_is_called_invented_while_pages_are_unread(source):
    files = [DocumentRecord(document="Alder", file="Alder.pdf", pages=40, scanned_pages=[7], pages_without_text=[7])]
    assert scored(source, Judging("unsupported"), INVENTED, files) == [("unsupported", None)]


def test_the_llm_judges_faults_get_causes_too(source):
    with ScriptedServer(judging(always("unsupported"))) as server:
        found = scored(source, judge_at(server.url), "Scope 1 emissions were 20,500 tCO2e in 2024.")
    assert found == [("unsupported", "wrong year")]
