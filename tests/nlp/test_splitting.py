import pytest
from hypothesis import given
from hypothesis import strategies as st

from assure.nlp.en.clauses.asides import silent_topic
from assure.nlp.en.clauses.splitting import LONGEST_CLAUSE, split_reply


def claims(text):
    return [segment.claim for segment in split_reply(text) if not segment.not_a_claim]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Revenue rose by 5%, but profit fell by 2%.", ["Revenue rose by 5%", "profit fell by 2%."]),
        (
            "The bank closed ten branches; it hired 40 staff.",
            ["The bank closed ten branches", "The bank hired 40 staff."],
        ),
        (
            "The firm owns three ships and operates two ports.",
            ["The firm owns three ships", "The firm operates two ports."],
        ),
        (
            "The insurer was founded in 1990. Its head office is in Leeds.",
            ["The insurer was founded in 1990.", "The insurer’s head office is in Leeds."],
        ),
        (
            "The main risks are:\n- flooding\n- drought",
            ["The main risks include flooding.", "The main risks include drought."],
        ),
        ("For 2023:\n1. Revenue was $5 million.", ["For 2023: Revenue was $5 million."]),
        ("According to the report, however, **pay** is linked to safety.", ["Pay is linked to safety."]),
        ("Yes, the board met twice.", ["The board met twice."]),
    ],
)
def test_each_claim_stands_alone(reply, expected):
    assert claims(reply) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "The plant was tested in May and approved by the regulator.",
        "It sells cement, steel, and timber products abroad.",
        "If the tenant pays late, and the landlord gives notice, the lease ends.",
        "The memo said “costs rose, but nobody was told” in March.",
        "Research and development costs were flat.",
    ],
)
def test_parts_that_depend_on_each_other_stay_together(sentence):
    assert claims(sentence) == [sentence]


def test_a_pronoun_that_could_mean_someone_else_is_left():
    assert claims("Harbourline sued Corvane. She denied it.")[1] == "She denied it."


def test_citations_are_no_figures_and_a_source_list_is_no_claim():
    reply = "Scope 1 was 120 tCO2e in 2023 [1] (page 2).\nSources: report.pdf\n- annex.pdf, p. 4"
    assert claims(reply) == ["Scope 1 was 120 tCO2e in 2023."]
    assert [segment.not_a_claim for segment in split_reply(reply)[1:]] == ["A list of sources."] * 2


def test_energy_sources_are_not_a_source_list():
    assert claims("Sources: wind and solar") == ["Sources: wind and solar"]


def test_a_cell_gets_its_row_and_column():
    reply = "| Metric | 2023 | Assured |\n|---|---|---|\n| Scope 1 | 120 | No |"
    _, figure, assured = split_reply(reply)
    assert (reply[figure.start : figure.end], figure.claim) == ("120", "Scope 1 was 120 in 2023.")
    assert assured.claim == "Scope 1, Assured: No"


def test_a_pronoun_is_not_taken_for_something_that_it_owns():
    assert claims("Its main risk is flooding. It has raised its floors.")[1] == "It has raised its floors."


def test_a_stray_joining_word_or_rule_is_no_claim():
    assert claims("Scope 1 fell.\nor\n____\nScope 2 rose.") == ["Scope 1 fell.", "Scope 2 rose."]


def test_courtesies_headings_and_disclaimers_are_set_aside():
    reply = "Sure!\n## Emissions\n- Scope 1 fell.\nPlease consult an adviser.\nI hope this helps!"
    assert claims(reply) == ["Emissions: Scope 1 fell."]


@pytest.mark.parametrize(
    "reply", ["**Revenue was $5 million**\nMore follows.", "I hope this helps: revenue was $5 million."]
)
def test_a_figure_is_judged_wherever_it_stands(reply):
    assert any("$5 million" in claim for claim in claims(reply))


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("The report does not disclose Scope 3 emissions.", "Scope 3 emissions"),
        ("There is no information about water use in the provided context.", "water use"),
        ("Water use is not mentioned.", "Water use"),
        ("The company does not provide dental cover.", None),
        ("The policy does not include flood damage.", None),
    ],
)
def test_a_claim_of_silence_names_its_topic(text, topic):
    assert silent_topic(text) == topic


def test_an_endless_sentence_is_cut_to_fit_the_model():
    text = "word " * 1000 + "x" * 10_000
    segments = split_reply(text)
    assert max(len(segment.claim.split()) for segment in segments) <= LONGEST_CLAUSE
    assert "".join(text[segment.start : segment.end] for segment in segments).replace(" ", "") == text.replace(" ", "")


PIECES = [
    "Revenue rose",
    " and ",
    ", but ",
    "it fell by 5%",
    ". ",
    ":",
    "\n",
    "\r\n",
    "- ",
    "| ",
    "**",
    "[1]",
    "净零",
    " ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_segments_are_in_order_and_never_overlap(text):
    places = [place for segment in split_reply(text) for place in (segment.start, segment.end)]
    assert places == sorted(places)
    assert all(0 <= place <= len(text) for place in places)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("The firm hasn't raised its prices and weakened its brand at all.", None),
        ("The lender won’t have reviewed the file and approved the loan by May.", None),
        ("Some branches open on Sundays, while others stay closed all weekend.", None),
        (
            "Drivers carry a fuel card but often leave the receipts behind.",
            ["Drivers carry a fuel card", "Drivers often leave the receipts behind."],
        ),
        (
            "Adjusted net fee income per adviser improved to $4.10 and total client assets were $9 billion.",
            ["Adjusted net fee income per adviser improved to $4.10", "total client assets were $9 billion."],
        ),
    ],
)
def test_a_split_loses_no_negation_and_no_subject(reply, expected):
    assert [segment.claim for segment in split_reply(reply)] == (expected or [reply])


def test_what_goes_on_about_the_subject_of_a_claim_is_never_dismissed():
    segments = split_reply("This spelling is a modern one and is not found in older dictionaries.")
    assert [segment.not_a_claim for segment in segments] == [None, None]
