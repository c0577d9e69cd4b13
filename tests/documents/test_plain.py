import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assure.documents.blocks import Page
from assure.documents.chunking import cut_into_passages
from assure.documents.plain import read_blocks
from assure.documents.prose import MOST_WORDS


def cut(text):
    return cut_into_passages([Page(read_blocks(text, is_markdown=True))])


def texts(text):
    return [passage.text for passage in cut(text)]


def rows(text):
    return [passage.text for passage in cut(textwrap.dedent(text)) if passage.row]


def test_a_paragraph_has_its_heading_a_clean_text_and_its_own_quote():
    heading, paragraph = cut("## Climate\n\nOur **ﬂeet** burns [biofuel](fuel.html).")
    assert heading.text == paragraph.heading == "Climate"
    assert paragraph.text == "Our fleet burns biofuel."
    assert paragraph.quote == "Our **ﬂeet** burns [biofuel](fuel.html)."


def test_wrapped_lines_are_rejoined_and_broken_words_mended():
    source = (
        "In the long run and in the short term we cut the emis-\nsions of our fleet, which remains the long-\nterm aim."
    )
    assert texts(source) == [
        "In the long run and in the short term we cut the emissions of our fleet, which remains the long-term aim."
    ]


def test_each_field_of_a_record_is_a_passage():
    record = [
        "name: The Copper Kettle and Harbour View Tea Rooms",
        "address: 12 Quay Street, opposite the old ferry",
        "city: Hull",
    ]
    assert texts("\n".join(record)) == record


def test_a_long_paragraph_is_cut_at_sentence_ends():
    source = " ".join(f"Site {number} used less water than it did in the year before." for number in range(30))
    pieces = texts(source)
    assert " ".join(pieces) == source
    assert all(piece.endswith(".") and MOST_WORDS / 2 < len(piece.split()) <= MOST_WORDS for piece in pieces[:-1])


def test_the_rest_of_an_overlong_sentence_keeps_its_opening():
    duties = "; ".join(
        f"({letter}) disclose any of the papers that are listed in schedule {letter}" for letter in "abcdefghijkl"
    )
    last = cut(f"The recipient shall not: {duties}.")[-1]
    assert last.text.endswith("schedule l.")
    assert last.heading == "The recipient shall not:"


def test_text_without_spaces_is_cut_too():
    assert max(map(len, texts("净零排放" * 1000))) < 1000


def test_items_of_nested_lists_keep_their_lead_ins():
    contract = (
        "1. This binds both sides. The recipient shall not:\n"
        "(a) give papers to:\n(i) a rival;\n(b) copy them.\n2. This ends in May."
    )
    assert {passage.text: passage.heading for passage in cut(contract)[1:]} == {
        "(a) give papers to:": "The recipient shall not:",
        "(i) a rival;": "The recipient shall not: (a) give papers to:",
        "(b) copy them.": "The recipient shall not:",
        "2. This ends in May.": "",
    }


@pytest.mark.parametrize(
    "table",
    [
        "| S$ million | 2024 | 2023 |\n|---|--:|--:|\n| Revenue | 1,284.6 | (4.2) |",
        "S$ million | 2024 | 2023\n--- | --- | ---\n**Revenue** | 1,284.6 | (4.2)",
        "Results (S$ million):\n\n| | 2024 | 2023 |\n|-|-|-|\n| Revenue | 1,284.6 | (4.2) |",
        "| 2024 | 2023 |\n| (S$ million) |\n| Revenue | 1,284.6 | (4.2 | ) |",
        "| Measure | Unit | 2024 | 2023 |\n|-|-|-|-|\n| Revenue | S$ million | 1,284.6 | (4.2) |",
        "S$ million\t2024\t2023\nRevenue\t1,284.6\t(4.2)",
    ],
)
def test_a_row_keeps_its_label_headings_and_unit(table):
    assert rows(table) == ["Revenue (S$ million): 2024: 1,284.6; 2023: (4.2)"]


def test_a_row_of_target_years_is_no_header():
    table = "| | 2024 | 2023 |\n|-|-|-|\n| Sites | 14 | 12 |\n| Net zero by | 2045 | 2050 |\n| Vans | 7 | 6 |"
    assert rows(table)[1:] == ["Net zero by: 2024: 2045; 2023: 2050", "Vans: 2024: 7; 2023: 6"]


def test_an_empty_cell_shifts_nothing():
    assert rows("| | 2024 | 2023 |\n|-|-|-|\n| Fines | | 12 |") == ["Fines: 2023: 12"]


def test_a_ragged_table_gets_its_spanning_headings_and_sections():
    assert rows("""
        | Three months ended June 30, | Six months ended June 30, |
        | (In thousands) | 2024 | 2023 | 2024 | 2023 |
        | Revenues: |
        | Total revenues | $ | 10 | $ | 11 | $ | 20 | $ | 21 |
        | Margin | 5.1 | % | 5.2 | % | 5.3 | % | 5.4 | % |
    """) == [
        "Revenues – Total revenues (In thousands): Three months ended June 30, 2024: $10; Three months ended June 30,"
        " 2023: $11; Six months ended June 30, 2024: $20; Six months ended June 30, 2023: $21",
        "Margin (In thousands): Three months ended June 30, 2024: 5.1%; Three months ended June 30, 2023: 5.2%;"
        " Six months ended June 30, 2024: 5.3%; Six months ended June 30, 2023: 5.4%",
    ]


def test_a_heading_that_could_belong_to_either_column_goes_to_neither():
    assert (
        rows("| Shares | Capital | Earnings |\n| Opening | 5 | 6 | 7 |\n| Profit | 9 |\n| Closing | 5 | 6 | 16 |")[1]
        == "Profit: 9"
    )


def test_a_table_of_words():
    table = "| Target | Status |\n|-|-|\n| Net zero | On track |"
    assert rows(table) == ["Net zero: Status: On track"]


def test_a_unit_stated_for_all_tables_applies_to_those_with_money():
    notes = (
        "Tabular amounts are in millions.\n\nOne.\n\nTwo.\n\nThree.\n\n| Debt | $5 |\n\nStaff grew.\n\n| Staff | 40 |"
    )
    assert rows(notes) == ["Debt (in millions): $5", "Staff: 40"]


PIECES = [
    "|",
    "| ",
    "\n",
    "\n\n",
    "# ",
    "- ",
    "(a) ",
    "1. ",
    "---",
    "\t",
    ". ",
    ": ",
    "$ ",
    "2024 ",
    "12 ",
    "Alpha ",
    "beta ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=200).map("".join))
def test_nothing_is_dropped_and_every_quote_is_in_the_source(source):
    quotes = [passage.quote for passage in cut(source)]
    assert all(quote in source for quote in quotes)
    assert re.findall("Alpha|beta|2024", " ".join(quotes)) == re.findall("Alpha|beta|2024", source)
