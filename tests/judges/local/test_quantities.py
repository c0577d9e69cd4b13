"""Tracing a claim's quantities to a fictional report. Rules do this, so no entailment model runs."""

import pytest

from assure.documents.reading import read_passages
from assure.documents.search import SourceIndex
from assure.judges.local.evidence import gather_evidence
from assure.models.loader import Models

REPORT = """# Orlop Ferries (fictional)

Fuel use was 9,400 tonnes in 2023 and 8,150 tonnes in 2022.

We aim to cut emissions per crossing by 45% by 2030, against a 2019 baseline.

The wind farm at Skarn has a capacity of 1.25 GW. Women hold 34% of management posts.

A hundred and eighty cadets joined the fleet.

## Emissions

| 1,000 tonnes CO2e | 2023 | 2022 | 2021 |
|---|---|---|---|
| Scope 1 | 3,733 | 3,412 | 1,905 |
| Scope 2 | 214 | 268 | 301 |
| Scope 3 | 1,118 | 1,046 | 987 |
| Total | 5,065 | 4,726 | 3,193 |

## Energy

| GWh | 2023 |
|---|---|
| Renewable electricity | 156 |
| Non-renewable electricity | 251 |

## Routes

| Route | Passengers | Crew |
|---|---|---|
| Northern | 412,300 | 320 |
| Western | 288,950 | 275 |
| Island | 96,120 | 141 |
| Harbour | 51,470 | 118 |

A season ticket costs £45 a month. Luggage must weigh under 25 kg.
"""


@pytest.fixture(scope="module")
def traces(tmp_path_factory):
    return tracer(tmp_path_factory.mktemp("documents"), REPORT)


def tracer(folder, text):
    path = folder / "orlop.md"
    path.write_text(text, encoding="utf-8")
    source = SourceIndex(read_passages(path, "orlop", path.parent), Models().embedder)
    return lambda claim: gather_evidence(claim, source.find([(claim, "")])[0], source).traces


@pytest.mark.parametrize(
    "claim",
    [
        "Scope 1 emissions were 3,733,000 tonnes in 2023.",
        "Scope 1 emissions were about 3.7 million tonnes in 2023.",
        "Scope 1 came to 3.73 Mt CO2e in 2023, up from 3.41 Mt.",
        "Scope 1 and Scope 2 were 3,733 and 214 thousand tonnes, respectively.",
        "In 2023 fuel use was 9,400 tonnes, compared with 8,150 tonnes a year earlier.",
        "Fuel use: 9,400 tonnes (2022: 8,150 tonnes)",
        "The Skarn wind farm can generate 1,250 MW.",
        "It used 156 GWh of renewable electricity and 251 GWh of non-renewable electricity.",
        "At 412,300 passengers, the Northern route is ahead of the Western.",
        "The Western route has the second most crew and carried 288,950 people.",
        "The fleet took on 180 cadets.",
        "The goal is a 45% cut from 2019 levels by 2030.",
    ],
)
def test_a_figure_in_its_right_place_is_stated(traces, claim):
    assert {trace.outcome for trace in traces(claim)} == {"stated"}


@pytest.mark.parametrize(("limit", "outcome"), [("25 kg", "stated"), ("28 kg", "missing")])
def test_a_limit_is_not_stated_by_another_limit_near_it(traces, limit, outcome):
    assert [trace.outcome for trace in traces(f"Luggage must weigh under {limit}.")] == [outcome]


@pytest.mark.parametrize(
    ("claim", "working"),
    [
        ("Women hold about a third of management posts.", "34% is about a third"),
        ("One in three managers is a woman.", "34% is One in three"),
        ("Scope 1 emissions nearly doubled between 2021 and 2023.", "from 1,905 thousand to 3,733 thousand"),
        ("The Northern route carried nearly half of the passengers.", "412,300 is nearly half of the total"),
        ("The Northern, Western and Island routes carried 797,370 passengers.", "sum of 412,300, 288,950, 96,120"),
        ("The four routes have 854 crew in all.", "sum of 320, 275, 141, 118"),
        ("A season ticket costs £540 a year.", "£45 a month is £540 a year"),
        ("Scope 2 emissions fell by 20% in 2023.", "decreased by 20%"),
        ("Scope 3 made up 22% of emissions in 2023.", "1,118 thousand as a share of 5,065 thousand"),
    ],
)
def test_proportions_totals_and_changes_are_worked_out(traces, claim, working):
    [derived] = [trace for trace in traces(claim) if trace.outcome == "derived"]
    assert working in derived.explanation


@pytest.mark.parametrize(
    ("claim", "difference"),
    [
        ("Fuel use was 8,150 tonnes in 2023.", "gives 9,400 tonnes for 2023; 8,150 tonnes is 2022's."),
        ("In 2022, Scope 3 emissions were 1,118,000 tonnes.", "gives 1,046 thousand for 2022"),
        ("Scope 2 emissions were 1,118,000 tonnes in 2023.", "gives 214 thousand for “Scope 2” in 2023"),
        ("The Island route carried 288,950 passengers.", "gives 96,120 for “Island” under “Passengers”"),
        ("The Harbour route has 141 crew.", "141 is for “Island” under “Crew”"),
        ("It used 251 GWh of renewable electricity.", "gives 156 for “Renewable electricity”"),
        ("Scope 1 emissions were 3,733 tonnes in 2023.", "the scale differs"),
        ("Renewable electricity came to 156 MWh.", "the unit differs"),
        ("The Skarn wind farm has a capacity of 1.25 MW.", "gives 1.25 GW: the unit differs"),
        ("It aims to cut emissions per crossing by 45% from a 2021 baseline.", "baseline is 2019, not 2021"),
        ("Scope 3 emissions fell by 6.9% in 2023.", "shows a rise in “Scope 3”"),
    ],
)
def test_a_real_figure_in_the_wrong_place_conflicts_and_the_difference_is_named(traces, claim, difference):
    [conflict] = [trace for trace in traces(claim) if trace.outcome == "conflicting"]
    assert difference in conflict.explanation


def test_a_proportion_that_the_figures_do_not_give_is_missing(traces):
    [trace] = traces("Women hold two thirds of management posts.")
    assert trace.outcome == "missing"


@pytest.mark.parametrize(
    ("claim", "outcome"),
    [
        ("Half of the suppliers were audited.", "missing"),
        ("Complaints doubled.", "missing"),
        ("Half of the waste was recycled.", "derived"),
        ("Half of the garbage was reused.", "derived"),
        ("Fuel use doubled.", "derived"),
    ],
)
def test_a_proportion_is_met_only_by_figures_on_its_subject(tmp_path, claim, outcome):
    # So few figures that the search returns them all, whatever is asked.
    text = "We recycled 50% of our waste.\n\n| Tonnes | 2023 | 2022 |\n|---|---|---|\n| Fuel | 600 | 300 |"
    assert [trace.outcome for trace in tracer(tmp_path, text)(claim)] == [outcome]


def test_names_that_hold_a_number_are_no_quantities(traces):
    assert traces("It banks with Capital One and aims for net zero.") == []
