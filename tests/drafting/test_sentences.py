"""What is asked of a report's prose, and whose report it is."""

from collections import Counter
from random import Random

import pytest

from assure.documents.passages import Passage
from assure.drafting.facts import gather_facts
from assure.drafting.milestones import Milestone
from assure.drafting.owner import owner_name
from assure.drafting.sentence_questions import figure_question, yes_or_no_question
from assure.drafting.source import SourceFile
from assure.nlp.en.drafting.periods import find_period, names_year


def passages(*texts):
    return [Passage(document="report", heading="Review", text=text, quote=text) for text in texts]


def facts_in(*texts):
    return gather_facts(SourceFile("Alder Bay", passages("Annual Report 2024", "Our year: 2024", *texts)), Counter())


@pytest.mark.parametrize(
    ("sentence", "question", "answer"),
    [
        (
            "In 2024, we spent $28 million on flood barriers, up from $19 million in 2023.",
            "How much did Alder Bay spend on flood barriers in 2024, in millions of dollars?",
            "$28 million",
        ),
        (
            "Our Scope 1 emissions were 48,200 tCO2e in 2024 (2023: 51,900 tCO2e).",
            "What were Alder Bay's Scope 1 emissions in 2024, in tCO2e?",
            "48,200 tCO2e",
        ),
        (
            "As of December 31, 2024, the Company employed approximately 2,340 people.",
            "How many people did Alder Bay employ as of December 31, 2024?",
            "2,340",
        ),
        (
            "In 2024, 86% of our employees completed the safety course.",
            "In 2024, what percentage of Alder Bay's employees completed the safety course?",
            "86%",
        ),
        (
            "Our rental income increased 12% to £412 million in 2024, driven by new leases.",
            "Alder Bay's rental income increased to how much in 2024, in millions of pounds?",
            "£412 million",
        ),
        (
            "We operate 124 manufacturing plants.",
            "According to its report for 2024, Alder Bay operates how many manufacturing plants?",
            "124",
        ),
        (
            "During the year, we trained 310 apprentices.",
            "How many apprentices did Alder Bay train in fiscal 2024?",
            "310",
        ),
    ],
)
def test_a_sentence_that_stands_alone_becomes_a_question(sentence, question, answer):
    [fact] = facts_in(f"{sentence} That is all.")
    draft = figure_question(fact, "Alder Bay")
    assert (draft.question, draft.answer, draft.source.quote) == (question, answer, sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "It cost $28 million in 2024.",
        "This programme saved 4,100 tonnes of waste in 2024.",
        "In 2024, we spent $28 million on the project.",
        "Our water use was 310 ML and 295 ML in 2024 and 2023, respectively.",
        "Our operating costs decreased by $28 million in 2024.",
        "We spent $100 to $200 million on fuel purchases in 2024.",
        "If prices doubled, our fuel costs would be $90 million in 2024.",
        "In 2024, we tested a 20 tonne electric truck.",
        "Last year, we spent $28 million on flood barriers.",
        "Our restated Scope 1 emissions were 51,900 tCO2e in 2023.",
    ],
)
def test_a_sentence_that_leans_on_its_page_or_has_no_one_answer_does_not(sentence):
    assert facts_in(sentence) == []


def test_two_sentences_that_disagree_are_both_dropped():
    said = "Our water withdrawal was {} tonnes in {}."
    assert len(facts_in(said.format("310,000", 2024), said.format("295,000", 2023))) == 2
    assert facts_in(said.format("310,000", 2024), said.format("295,000", 2024)) == []


def test_a_fact_that_is_retold_with_a_near_figure_is_dropped():
    first = "In 2024, we recorded $80 million of restructuring charges in our supply chain."
    again = "In 2024, we recorded $77.6 million of restructuring charges for approved actions across our supply chain."
    assert [fact.value for fact in facts_in(first)] == [80]
    assert 80 not in [fact.value for fact in facts_in(first, again)]


def test_a_heading_that_says_more_is_named():
    sentence = "In 2024, we delivered 31 ships to customers."
    below = Passage(document="report", heading="Cargo Division", text=sentence, quote=sentence)
    [fact] = gather_facts(SourceFile("Alder Bay", [*passages("Cargo Division"), below]), Counter())
    assert figure_question(fact, "Alder Bay").question == (
        "According to its report, under “Cargo Division”, how many ships did Alder Bay deliver to customers in 2024?"
    )


def test_a_no_offers_the_other_years_figure():
    [fact] = facts_in("In 2024, we spent $28 million on flood barriers, up from $19 million in 2023.")
    no, yes = (yes_or_no_question(fact, "Alder Bay", is_yes, Random(0)) for is_yes in (False, True))
    assert (no.question, no.answer) == ("Is it true that in 2024, Alder Bay spent $19 million on flood barriers?", "No")
    assert ("$28 million" in yes.question, yes.answer) == (True, "Yes")


def test_a_bound_is_never_denied_since_a_lower_one_is_true_too():
    [fact] = facts_in("In 2024, we served more than 700 business customers.")
    assert yes_or_no_question(fact, "Alder Bay", False, Random(0)) is None


def test_the_year_of_a_target_or_a_launch_is_asked_unless_the_document_gives_two():
    target, launch = (
        "We aim to reach net zero emissions by 2040.",
        "In 2021, we launched a social tariff for poorer homes.",
    )
    found = facts_in(target, launch)
    assert all(isinstance(fact, Milestone) for fact in found)
    assert [(draft.question, draft.answer) for draft in (fact.year_question("Alder Bay") for fact in found)] == [
        ("According to its report for 2024, Alder Bay aims to reach net zero emissions by which year?", "2040"),
        (
            "According to its report for 2024, in which year did Alder Bay launch a social tariff for poorer homes?",
            "2021",
        ),
    ]
    assert "by 2035" in found[0].yes_or_no(False, Random(0)).question
    assert facts_in(target, target.replace("2040", "2050")) == []


@pytest.mark.parametrize(
    ("file", "texts"),
    [
        ("ALDERBAY_2024_10K", ["Alder Bay sells ships."]),
        ("Alder Bay Climate Change Report 2024", ["Alder Bay Climate Change Report 2024"]),
        ("Alder", ["Alder Bay sells ships.", "Alder Bay is old.", "We are Alder Bay."]),
        ("report", ["FORM 10-K", "ALDER BAY INC.", "Alder Bay sells ships.", "Alder Bay is old."]),
        ("final", ["Alder Bay Sustainability Report 2024", "This Report covers the year."]),
        ("ABY-2024-03-01_10-K", ["We sell ships.", "Alder Bay, Inc. (the “Company”) owns Birch Hill Ltd."]),
        (
            "Alder Bay 2024",
            ["We buy from Birch Hill Ltd.", "Birch Hill's ships are new.", "Birch Hill's crews are too."],
        ),
        ("ABY", ["Description of Business Alder Bay Ltd (“we”) sells ships."]),
        ("Alder_Bay", ["We sell ships."]),
    ],
)
def test_the_owner_is_named_as_its_text_names_it(file, texts):
    assert owner_name(file, passages(*texts)) == "Alder Bay"


@pytest.mark.parametrize(
    ("heading", "phrase", "year", "rest"),
    [
        ("2024", "for 2024", 2024, ""),
        ("FY24 Total", "for FY24", 2024, "Total"),
        ("2023/24", "for 2023/24", 2024, ""),
        ("Fiscal Year 2020", "for fiscal year 2020", 2020, ""),
        ("As at 31 March 2024", "at 31 March 2024", 2024, ""),
        ("Years Ended December 31 2022", "for the year ended December 31, 2022", 2022, ""),
        ("Pension 13 Weeks Ended January 28, 2023", "for the 13 weeks ended January 28, 2023", 2023, "Pension"),
    ],
)
def test_a_heading_names_one_period(heading, phrase, year, rest):
    period, left = find_period(heading)
    assert (period.phrase, period.year, left) == (phrase, year, rest)


@pytest.mark.parametrize("heading", ["2022 vs. 2021", "2018-2022", "Total", "2,024", "$2019"])
def test_other_headings_name_none(heading):
    assert find_period(heading) is None


def test_a_year_is_found_in_any_spelling():
    assert all(names_year(text, 2019) for text in ("in 2019", "FY19", "2018/19", "4Q19", "Dec-19", "2015 to 2022"))
    assert not any(names_year(text, 2019) for text in ("12,019 tonnes", "19 sites", "2020–2024"))
