"""What is asked of a table, and what never is."""

import re
from collections import Counter
from decimal import Decimal

import pytest

from assure.documents.chunking import cut_into_passages
from assure.documents.plain import read_pages
from assure.drafting.facts import gather_facts
from assure.drafting.series import Series
from assure.drafting.source import SourceFile
from assure.nlp.en.answers.marking import is_correct
from assure.nlp.en.answers.reading import read_answer
from tests.drafting.conftest import ACCOUNTS, EMISSIONS, TITLE

VALUES = {
    "Scope 1": {2024: 48200, 2023: 51900, 2022: 55100},
    "Scope 2": {2024: 12400, 2023: 11300, 2022: 9800},
    "Scope 3": {2024: 88700, 2023: 80100, 2022: 76400},
    "total greenhouse": {2024: 149300, 2023: 143300, 2022: 141300},
    "revenue": {2024: Decimal("1284.6"), 2023: Decimal("1150.2")},
    "operating profit": {2024: Decimal("203.4"), 2023: Decimal("231.0")},
    "capital expenditure": {2024: Decimal("164.7"), 2023: Decimal("118.2")},
}


@pytest.fixture
def figures(tmp_path):
    """Gives each figure that could be asked about, as `measure period`: value."""

    def read(text):
        (path := tmp_path / "report.md").write_text(TITLE + text, "utf-8")
        facts = gather_facts(SourceFile("Alder Bay", cut_into_passages(read_pages(path))), Counter())
        return {
            f"{series.measure} {figure.period.phrase}": series.unit.write(figure.value)
            for series in facts
            if isinstance(series, Series)
            for figure in series.figures
        }

    return read


def number_in(text):
    return Decimal(re.search(r"\d[\d,.]*", text)[0].replace(",", ""))


def right_answer(item):
    """Works the answer out from the question's words alone."""
    question = item.question
    row = next(values for name, values in VALUES.items() if name in question.rpartition("came from")[2])
    years = [int(year) for year in re.findall(r"\b20\d\d\b", question)]
    if not set(years) <= row.keys():
        return "unanswerable"
    first, last = row[years[0]], row[years[-1]]
    if question.startswith("Why"):
        return "rose" if last > first else "fell"
    if question.startswith("By how much"):
        return last - first if " rise " in question else first - last
    if "came from" in question:
        return round(100 * first / VALUES["total greenhouse"][years[0]])
    if len(years) == 2:
        return "Yes" if (first > last) == ("higher" in question) else "No"
    if question.startswith("Did"):
        return "Yes" if number_in(question.partition("report")[2]) == first else "No"
    return next(k for k, text in item.options.items() if number_in(text) == first) if item.options else first


@pytest.mark.parametrize("seed", range(6))
def test_every_answer_follows_from_its_question_and_the_table(drafted, seed):
    items = [item for item in drafted(EMISSIONS + ACCOUNTS, seed=seed) if item.quote]
    assert {item.type for item in items} == {"number", "binary", "choice", "reasoning"}
    for item in items:
        expected = right_answer(item)
        assert "Alder Bay" in item.question
        assert item.quote in EMISSIONS + ACCOUNTS
        if item.type == "reasoning":
            assert f" {expected} from " in item.reasoning
            assert (" fall " if expected == "rose" else " rise ") in item.question
        elif item.unanswerable or item.type != "number":
            assert (item.answers or ["unanswerable"]) == [expected]
        else:
            assert number_in(item.answers[0]) == expected
            assert re.search(r"in tCO2e|in S\$ millions|what percentage", item.question)


def test_a_change_and_a_share_show_their_working_and_a_reply_in_words_is_marked_right(drafted):
    items = [item for seed in range(3) for item in drafted(EMISSIONS, seed=seed)]
    change = next(item for item in items if item.question.startswith("By how much"))
    share = next(item for item in items if "came from" in item.question)
    assert re.search(rf"[\d,]+ − [\d,]+ = {change.answers[0]}", change.reasoning)
    assert re.search(r"[\d,]+ ÷ [\d,]+ = \d+\.\d%", share.reasoning)
    assert "| Total |" in share.quote
    exact = re.search(r"[\d.]+%", share.reasoning)[0]
    assert is_correct(share, read_answer(share, f"It made up about {exact}."), 0)
    assert is_correct(change, read_answer(change, f"The difference was {change.answers[0]}."), 0)


def test_wrong_options_are_the_neighbouring_years_and_rows(drafted):
    choices = [item for seed in range(4) for item in drafted(EMISSIONS, seed=seed) if item.type == "choice"]
    assert len({item.answers[0] for item in choices}) > 2
    for item in choices:
        row = next(values for name, values in VALUES.items() if name in item.question)
        year = int(re.search(r"20\d\d", item.question)[0])
        offered = {number_in(text) for text in item.options.values()}
        assert len(offered) == len(item.options) > 2
        assert offered <= {*row.values(), *(values.get(year) for values in VALUES.values())}


def test_no_share_is_asked_of_a_total_that_the_rows_do_not_add_up_to(drafted):
    other_total = EMISSIONS.replace("149,300 | 143,300 | 141,300", "170,000 | 180,000 | 190,000")
    assert not [item for item in drafted(other_total) if "came from" in item.question]


def test_each_row_of_a_table_of_indicators_keeps_its_own_unit(figures):
    found = figures("""
## Environmental data

| Indicator | Unit | FY23 | FY24 | Target 2030 |
|---|---|---|---|---|
| Leakage | Ml/d | 395 | 371 | 300 |
| Water abstracted | '000 m3 | 498,100 | 505,700 | 450,000 |
| Renewable electricity | % | 74 | 88 | 100 |
| Pollution incidents | Number | 131 | 97 | 50 |
| Emissions intensity | tCO2e/£m revenue | 49.0 | 40.2 | 20.0 |
""")
    assert {name: value for name, value in found.items() if "FY23" not in name} == {
        "leakage for FY24": "371 Ml/d",
        "water abstracted for FY24": "505,700 thousand m3",
        "renewable electricity for FY24": "88%",
        "pollution incidents for FY24": "97",
        "emissions intensity for FY24": "40.2 tCO2e/£m revenue",
    }


def test_only_amounts_of_money_take_the_scale_of_the_accounts(figures):
    found = figures("""
## Consolidated statements of income

| (in millions, except per share data) | Year ended June 30, 2024 | Year ended June 30, 2023 |
|---|---|---|
| Net sales | $14,694 | $14,544 |
| Gross profit | 2,725 | 2,820 |
| Diluted earnings per share | $0.71 | $0.53 |
| Weighted average shares outstanding | 1,476 | 1,516 |
| Number of employees | 41,000 | 44,000 |
| Interest expense | (290) | (159) |
| Other income | $(12) | $33 |
| Other | 26 | 33 |
""")
    assert {name.partition(" in its")[0]: value for name, value in found.items() if name.endswith("2024")} == {
        "net sales": "$14,694 million",
        "gross profit": "$2,725 million",
        "diluted earnings per share": "$0.71 per share",
    }
    assert not any("other income" in name for name in found)
    assert "net sales in its consolidated statements of income for the year ended June 30, 2024" in found


def test_a_footnote_with_another_scale_leaves_the_unit_in_doubt(figures):
    assert figures(ACCOUNTS)
    assert not figures(f"{ACCOUNTS}\n(a) In thousands.\n")


def test_a_row_whose_cells_have_slipped_under_other_headings_is_dropped(figures):
    table = "## Costs\n\n| $ million | 2024 | 2023 |\n|---|---|---|\n| Fuel costs | 410 | 380 |\n"
    found = figures(f"{table}| Lease costs | Rent | 151 | 139 |\n| Wage costs | 220 | 260 |\n")
    assert not any("lease" in name for name in found)
    assert set(found.values()) == {"$410 million", "$380 million", "$220 million", "$260 million"}


def test_years_may_run_down_the_side(figures):
    found = figures(
        "## Waste (tonnes)\n\n| Year | Landfill | Compost |\n|---|---|---|\n| 2023 | 760 | 95 |\n| 2024 | 515 | 140 |"
    )
    assert found["“Landfill” in its waste for 2024"] == "515 tonnes"
    assert found["“Compost” in its waste for 2023"] == "95 tonnes"


def test_a_caption_gives_the_topic_and_a_title_the_part_of_the_year(figures):
    table = "| $ million | 2024 | 2023 |\n|---|---|---|\n| Europe | 412 | 380 |\n| Asia | 220 | 260 |\n"
    found = figures(f"## Note 4\n\nOur revenue by region for 2024 and 2023 was as follows:\n\n{table}")
    assert found["“Europe” in its revenue by region for 2024"] == "$412 million"
    found = figures(f"## Revenue by region\n\nThree months ended March 31,\n\n{table}")
    assert found["“Asia” in its revenue by region for the three months ended March 31, 2023"] == "$260 million"


@pytest.mark.parametrize(
    "above",
    [
        "## Selected data",
        "## Note 4\n\nThese charges by region were as follows:",
        "## Forecast revenue by region",
        "## Changes in revenue by region",
        "## Revenue by region in the first quarter",
    ],
)
def test_a_table_that_needs_its_page_or_gives_no_outcome_is_left_alone(figures, above):
    assert not figures(
        f"{above}\n\n| $ million | 2024 | 2023 |\n|---|---|---|\n| Europe | 412 | 380 |\n| Asia | 220 | 260 |"
    )


@pytest.mark.parametrize(
    "elsewhere",
    [
        "## Five-year summary\n\n| S$ million | 2023 | 2022 |\n|---|---|---|\n| Revenue | 1,120.0 | 990.1 |",
        "## Accounts\n\n| S$ million | 2024 | 2023 (restated) |\n|---|---|---|\n| Total revenue | 1,284.6 | 890.0 |",
        "## Shipping\n\n| S$ million | 2023 | 2022 |\n|---|---|---|\n| Revenue | 410.0 | 395.5 |",
        "## Outlook\n\nRevenue was S$1,120.0 million in 2023.",
        "## Basis\n\nComparative revenue has been restated for a disposal.",
    ],
)
def test_a_figure_with_two_values_is_dropped_and_the_others_stay(figures, elsewhere):
    found = figures(f"{ACCOUNTS}\n{elsewhere}\n")
    assert "revenue for 2023" not in found
    assert found["revenue for 2024"] == "S$1,284.6 million"
    assert found["operating profit for 2023"] == "S$231.0 million"


def test_a_restatement_of_the_latest_year_drops_it_too(figures):
    found = figures(f"{ACCOUNTS}\n## Later events\n\nRevenue for 2024 has since been restated to S$1,200.0 million.\n")
    assert {name.partition(" for ")[0] for name in found} == {"operating profit", "capital expenditure"}


def test_a_rounded_figure_or_a_change_is_no_second_value(figures):
    prose = "## Review\n\nRevenue was S$1.15 billion in 2023. Revenue increased by S$134.4 million in 2024.\n"
    assert {"revenue for 2023", "revenue for 2024"} <= figures(ACCOUNTS + prose).keys()


def test_tables_that_each_name_their_own_subject_do_not_dispute_each_other(figures):
    table = "## {}\n\n| $ million | 2024 | 2023 |\n|---|---|---|\n| Net sales | {} | {} |\n\n"
    found = figures(table.format("Shipping", 412, 380) + table.format("Aviation", 95, 120))
    assert (found["net sales (shipping) for 2024"], found["net sales (aviation) for 2024"]) == (
        "$412 million",
        "$95 million",
    )


def test_a_year_is_unanswerable_only_if_no_page_gives_it(drafted):
    def years_asked(text):
        items = [item for item in drafted(text) if item.unanswerable and item.quote]
        return {int(re.search(r"20\d\d", item.question)[0]) for item in items}

    assert years_asked(EMISSIONS) == {2020}
    assert years_asked(f"{EMISSIONS}\n## History\n\nEmissions were far higher in FY20.\n") == {2019}
    assert years_asked(f"{EMISSIONS}\n## History\n\nThe chart shows emissions for 2010–2024.\n") == set()


def test_a_measure_is_unanswerable_only_if_no_word_for_it_is_there(drafted):
    def asked(text):
        return " ".join(item.question for seed in range(12) for item in drafted(text, seed=seed) if not item.quote)

    mentions = "We watch water, toxic waste, air pollution, electricity, paper, attrition, sickness, equal pay, "
    mentions += "lost-time cases, training hours, volunteers, complaints, the hotline and patents. Our NPS rose."
    questions = asked(f"{EMISSIONS}{ACCOUNTS}\n## Other\n\n{mentions}\n")
    assert set(re.findall(r"report for (.*?) for 2024", questions)) == {"the number of apprentices hired"}
