import pytest

from assure.nlp.en.clauses.grammar import first_verb, parts, subject_of
from assure.nlp.en.clauses.referents import with_referent


def texts(sentence):
    return [sentence[start:end] for (start, end), _ in parts(sentence)]


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("The clinic vaccinates every patient.", "vaccinates"),
        ("Brokers earn a commission.", "earn"),
        ("The insurer withdrew from the market.", "withdrew"),
        ("The company reports its emissions.", "reports"),
        ("Quarterly reports and plans", None),
        ("Target validated by the auditor", "validated"),
        ("Deferred tax assets", None),
        ("", None),
    ],
)
def test_a_verb_is_known_by_its_place_in_the_sentence(text, verb):
    position = first_verb(text.split())
    assert (None if position is None else text.split()[position]) == verb


def test_a_sentence_is_split_at_any_verb():
    assert texts("The bank lends to farmers and insures their crops.") == [
        "The bank lends to farmers",
        "insures their crops.",
    ]


@pytest.mark.parametrize(
    "sentence",
    [
        "The firm hired a large and experienced sales team.",
        "Managers get a company car, while interns do not.",
    ],
)
def test_what_cannot_stand_alone_is_not_split_off(sentence):
    assert texts(sentence) == [sentence]


def test_an_adverb_is_no_part_of_the_subject():
    assert subject_of("The board frequently reviews pay.") == "The board"


def test_an_it_that_stands_for_nothing_gets_no_antecedent():
    clause = "It is unclear whether pay rose."
    assert with_referent(clause, "The board met twice.") == clause
