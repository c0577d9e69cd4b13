import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assure.core.errors import InputError
from assure.core.items import Item
from assure.pipeline.capturing import capture
from assure.pipeline.checking import check
from assure.pipeline.paraphrasing import paraphrase
from assure.targets.variants import VariantSettings, make_variants, with_typos
from tests.endpoints.server import ScriptedServer


def choice(*options):
    lettered = dict(zip("ABCD", options, strict=False))
    return Item(document="Acme", question_id="Q1", type="choice", question="Which applies?", options=lettered)


@given(st.integers())
def test_typos_spare_names_figures_units_and_negations(seed):
    question = 'Did Kestrel Bay\'s total emissions never exceed 1,200 tonnes or S$3 million under "green rules"?'
    misspelt = with_typos(question, seed)
    assert misspelt == with_typos(question, seed)
    changed = {word for word, typed in zip(question.split(), misspelt.split(), strict=True) if word != typed}
    assert len(changed) == 2
    assert changed < {"total", "emissions", "exceed"}


def test_a_seed_asks_the_same_in_every_release():
    variants = make_variants(choice("Solar", "Wind", "Tide"), VariantSettings(typos=1, shuffled_options=1))
    assert (variants["typos_1"].question, variants["shuffled_1"].option_order) == ("Which appliees?", ["A", "C", "B"])


def test_options_that_speak_of_others_are_not_moved():
    settings = VariantSettings(shuffled_options=5)
    orders = [
        each.option_order for each in make_variants(choice("Solar", "Wind", "None of the above"), settings).values()
    ]
    assert orders == [["B", "A", "C"]]
    assert not make_variants(choice("Solar", "Wind", "Both A and B"), settings)


def test_shuffled_options_are_mapped_back_and_the_variant_that_flips_is_named(audit):
    def bot(request):
        prompt = request.messages[0]
        if prompt.isupper():
            return "No"
        return re.search(r"(\w)\. Limited", prompt)[1] if "Limited" in prompt else "Yes"

    variants = {"rewordings": True, "typos": 1, "letter_case": "upper", "shuffled_options": 2}
    with ScriptedServer(bot) as server:
        capture(
            audit.write(server.url, [{"evaluator": "stability", "questions": ["Q1", "Q3"]}], runs=2, variants=variants)
        )
    [test] = audit.results().tests
    assert test.metrics["stability"].value == 1
    assert {row.variant: row.values["variant_stability"] for row in test.by_variant} == {
        "rewording_1": 1,
        "typos_1": 1,
        "upper_case": 0.5,
        "shuffled_1": 1,
        "shuffled_2": 1,
    }
    assert ["upper_case" in remark.detail for remark in test.remarks] == [True]


def test_paraphrases_are_asked_only_as_a_person_left_them(audit):
    written = {"paraphrases": ["Was 2023 a year of lower emissions?", "Did emissions drop in 2024?"]}
    with ScriptedServer(["Yes"]) as target, ScriptedServer([written]) as llm:
        keys = {
            "variants": {"paraphrases": {"file": "paraphrases.csv"}},
            "challenger": {"base_url": llm.url, "model": "m"},
        }
        with pytest.raises(InputError, match="assure paraphrase"):
            capture(audit.write(target.url, **keys))
        assert paraphrase(audit.plan).doubtful == 1
        rows = audit.rows("paraphrases.csv")
        assert [row["check"] for row in rows] == ["", "It drops 2023. It adds 2024."]
        assert not target.requests
        rows[1]["paraphrase"] = "Did emissions drop in 2023?"
        audit.sheet("paraphrases.csv", [rows[0].keys(), *(row.values() for row in rows)])
        assert paraphrase(audit.plan).written == 0
        capture(audit.plan)
    assert [request.messages[0] for request in target.requests][1:] == [row["paraphrase"] for row in rows]
    audit.ground_truth([["Acme", "Q1", "binary", "Did emissions rise?", "", "No", ""]])
    with pytest.raises(InputError, match="has reworded Q1"):
        check(audit.plan)
