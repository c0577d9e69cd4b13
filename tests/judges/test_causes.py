"""The causes of faulty clauses. The judge is scripted where it is used at all, since a cause does not depend on it."""

import pytest

from assure.core.provenance import DocumentRecord
from assure.core.responses import Clause
from assure.documents.search import SourceIndex
from assure.evaluators.base import Batch
from assure.evaluators.faithfulness import Faithfulness
from assure.judges.causes import FaultyClaim, name_causes
from assure.judges.local.quantities.checking import trace_quantities
from assure.judges.local.quantities.facts import facts_in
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


PAGES = [
    "# People\n\nDrivers completed 61% of the safety courses and 84% of the language courses.",
    "# Waste\n\n| Site (tonnes) | Landfill | Recycled |\n|---|---|---|\n| Weaving | 72 | 39 |\n| Dyeing | 18 | 26 |",
    "# Suppliers\n\nWe want suppliers to lower their water use by 40% by 2031. Our loan is for $9.5 million.",
    "# Canteen\n\nAbout 23% of the meals served are vegetarian.",
    "Water withdrawal in 2024 5.6 ML 2023: 5.9 ML (restated)",
    "| Indicator | 2024 | 2023 |\n|---|---|---|\n| Water withdrawal (ML) | 5.6 | 5.9 |",
]


@pytest.fixture(scope="module")
def long_source():
    passages = [
        each.model_copy(update={"page": page})
        for page, text in enumerate(PAGES, 1)
        for each in source_index([text]).passages
    ]
    return SourceIndex(passages, default_models().embedder)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The new dye house cost $72 million.", "invented figure"),
        ("The new dye house cost $9.5 million.", None),
        ("Suppliers have a 23% water use goal for 2031.", "invented figure"),
        ("Suppliers have a 40% water use goal for 2031, under contract.", None),
        ("Drivers completed 61% of the language courses.", "wrong subject"),
        ("Drivers completed 61% of the safety courses abroad.", None),
        ("Water withdrawal in 2024 was 5.9 ML.", "wrong year"),
    ],
)
def test_a_figure_is_told_from_the_same_digits_elsewhere(long_source, text, expected):
    assert cause(long_source, text) == expected


def test_a_figure_for_one_year_does_not_follow_from_those_for_others(long_source):
    text = "Suppliers have a 23% water use goal in 2031."
    assert cause(long_source, text, before="It was 10% in 2025, and 33% in 2028. ") == "invented figure"
    assert cause(long_source, text, before="It is 10% for dye, and 13% for wool. ") is None


def traced(source, text):
    [trace] = trace_quantities(text, [fact for piece in source.pieces for fact in facts_in(piece)], source, ())
    return trace


def test_tonnes_of_something_else_do_not_state_a_price(long_source):
    assert traced(long_source, "Suppliers pay a fee of $39 per tonne.").outcome == "missing"
    assert traced(long_source, "Weaving recycled 39 tonnes.").outcome == "stated"


def test_a_figure_under_another_number_conflicts_with_the_row_that_has_the_claims(source):
    explanation = traced(source, "Scope 2 emissions were 18,450 tCO2e in 2024.").explanation
    assert explanation.startswith("The source gives 6,320 for “Scope 2 emissions")
    assert traced(source, "Scope 1 emissions were 18,450 tCO2e in 2024.").outcome == "stated"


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
