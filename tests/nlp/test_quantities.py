import pytest
from hypothesis import given
from hypothesis import strategies as st

from assure.nlp.en.quantities import find_quantities, rounds_to, same_currency, stated_currency, stated_scale, years_in


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("48,200 tCO2e", {"value": 48200, "step": 1, "scale": None}),
        ("48\u202f200", {"value": 48200}),
        ("1'250'000", {"value": 1250000}),
        ("12,34,567", {"value": 1234567}),
        ("1.28", {"step": 0.01}),
        (".5", {"value": 0.5}),
        ("1.2e6", {"amount": 1.2e6}),
        ("US$1.2bn", {"amount": 1.2e9, "currency": "USD"}),
        ("$5 Million", {"amount": 5e6}),
        ("$5 M", {"amount": 5e6}),
        ("£3k", {"amount": 3000, "currency": "GBP"}),
        ("40 million euros", {"amount": 4e7, "currency": "EUR"}),
        ("40 €", {"currency": "EUR"}),
        ("-$546 million", {"amount": -546e6}),
        ("$-546", {"value": -546}),
        ("−3.5%", {"value": -3.5, "unit": "percent"}),
        ("$(546) million", {"amount": 546e6, "bracketed": True}),
        ("(0.6)%", {"value": 0.6, "unit": "percent", "bracketed": True}),
        ("12 per cent", {"unit": "percent"}),
        ("25 basis points", {"value": 0.25, "unit": "points"}),
        ("twenty-four", {"value": 24, "spelt": True}),
        ("two hundred and fifty", {"value": 250}),
        ("three million", {"amount": 3e6}),
        ("about 40", {"qualifier": "about"}),
        ("no more than 40", {"qualifier": "under"}),
        ("no less than 40", {"qualifier": "over"}),
        ("not more than 40", {"qualifier": "under"}),
        ("at least 40", {"qualifier": "over"}),
        ("120 m3", {"amount": 120}),
    ],
)
def test_an_amount_is_read_with_all_that_qualifies_it(text, expected):
    (amount,) = [quantity for quantity in find_quantities(text) if quantity.kind == "amount"]
    assert {name: getattr(amount, name) for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Scope 1 and 2 were 120 in 2023", [(1, "label"), (2, "label"), (120, "amount"), (2023, "year")]),
        ("Scope 1, 120 tonnes", [(1, "label"), (120, "amount")]),
        ("FY23 and FY2024", [(2023, "year"), (2024, "year")]),
        ("2022-2023", [(2022, "year"), (2023, "year")]),
        ("2022/23", [(2022, "year"), (2023, "year")]),
        ("10-20", [(10, "amount"), (20, "amount")]),
        ("December 31, 2022", [(31, "day"), (2022, "year")]),
        ("1st of May", [(1, "day")]),
        ("2023-12-31", [(2023, "year"), (12, "day"), (31, "day")]),
        ("31/12/2023", [(31, "day"), (12, "day"), (2023, "year")]),
        ("it may 5 times", [(5, "amount")]),
        ("Form 10-K, page 12, Q4", [(10, "label"), (12, "label"), (4, "label")]),
        ("clause 12.3.1", [(12.3, "label")]),
        ("2000 tonnes", [(2000, "amount")]),
        ("$2019", [(2019, "amount")]),
        ("in 2023 120 people left", [(2023, "year"), (120, "amount")]),
        ("someone often", []),
    ],
)
def test_years_days_and_labels_are_told_from_amounts(text, expected):
    assert [(quantity.value, quantity.kind) for quantity in find_quantities(text)] == expected


@pytest.mark.parametrize(
    ("text", "scale"),
    [("in USD millions", 1e6), ("S$'000", 1e3), ("£m", 1e6), ("in the 2 million homes", None), ("I'm asking", None)],
)
def test_the_scale_that_a_heading_sets(text, scale):
    assert stated_scale(text) == scale


def test_currencies_differ_only_where_both_are_known():
    assert stated_currency("Revenue (S$ million)") == "SGD"
    assert same_currency("$", "SGD")
    assert same_currency(None, "EUR")
    assert not same_currency("USD", "SGD")


def test_a_half_rounds_either_way():
    assert [rounds_to(2.5, rounded, 1) for rounded in (2, 3, 4)] == [True, True, False]


def test_the_years_of_a_text():
    assert years_in("From FY22 to 2024 it spent $2023.") == {2022, 2024}


def test_a_run_of_digits_too_long_for_a_number_is_a_label():
    assert {quantity.kind for quantity in find_quantities("9" * 400 + " and 0." + "1" * 400)} <= {"label"}


@given(st.integers(0, 10**12), st.integers(0, 99))
def test_money_is_read_back_as_written(whole, cents):
    text = f"It cost ${whole:,}.{cents:02} in all."
    (found,) = find_quantities(text)
    assert (text[found.start : found.end], found.value) == (f"${whole:,}.{cents:02}", float(f"{whole}.{cents:02}"))
