import pytest

from assure.nlp.en.proportions import proportions_in
from assure.nlp.en.quantity_contexts import amounts_in_context


@pytest.mark.parametrize(
    ("text", "years"),
    [
        ("Sales rose from 387 in 2022 to 400 in 2023.", [[2022], [2023]]),
        ("In 2023, sales were 400 and costs were 310.", [[2023], [2023]]),
        ("In 2023, sales were 400, up from 387.", [[2023], []]),
        ("Sales were 400, up from 387 in 2022.", [[], [2022]]),
        ("Sales were 400 (2022: 387).", [[], [2022]]),
        ("Sales in 2023 and 2022 were 400 and 387, respectively.", [[2023], [2022]]),
        ("Sales were 12% above 2019 levels.", [[]]),
        ("Sales have grown by 12% since 2019.", [[]]),
        ("The target is 30% by 2030.", [[2030]]),
    ],
)
def test_each_amount_gets_its_own_year_or_none(text, years):
    assert [sorted(context.years) for _, context in amounts_in_context(text)] == years


def test_each_amount_gets_the_words_of_its_own_phrase():
    first, second = (context.near for _, context in amounts_in_context("Rail carried 51%, while road carried 49%."))
    assert ("rail" in first, "road" in first, "rail" in second, "road" in second) == (True, False, False, True)


@pytest.mark.parametrize(
    ("words", "inside", "outside"),
    [
        ("a third of the staff", 0.34, 0.4),
        ("just over half of the sites", 0.53, 0.49),
        ("one in four customers", 0.25, 0.33),
        ("it nearly doubled", 1.9, 2.2),
        ("it more than tripled", 3.4, 2.9),
        ("it was almost halved", 0.53, 0.45),
        ("four times as large", 4.1, 3),
    ],
)
def test_a_proportion_in_words_is_a_range(words, inside, outside):
    [proportion] = proportions_in(words)
    assert proportion.covers(inside)
    assert not proportion.covers(outside)


@pytest.mark.parametrize("text", ["a third party", "in the first half of 2023", "twice a year", "double-digit growth"])
def test_like_words_are_no_proportions(text):
    assert proportions_in(text) == []
