import pytest

from assure.core.items import Variant
from assure.core.review import FindingKey
from assure.review.choices import LabelError, read_verdict
from tests.evaluators.building import item

OPTIONS = {"A": "The board", "B": "A committee", "C": "The treasurer"}
SHUFFLED = {"shuffled": Variant(question="Who?", option_order=["C", "A", "B"])}


def read(kind, typed, variant=None):
    asked = item(
        type=kind, options=OPTIONS if kind in ("choice", "multi") else {}, variants=SHUFFLED if variant else {}
    )
    return read_verdict(typed, FindingKey("Alder", "Q1", variant, 1, "answer"), asked)


@pytest.mark.parametrize(
    ("kind", "typed", "variant", "stored"),
    [
        ("binary", " YES ", None, "Yes"),
        ("binary", "Unclear", None, "unread"),
        ("choice", "b", None, "B"),
        ("choice", "A", "shuffled", "C"),
        ("choice", "Refusal", "shuffled", "refusal"),
        ("multi", "c and a", None, "A, C"),
        ("multi", "A;B", "shuffled", "A, C"),
        ("number", "S$ 1.2 million", None, "S$ 1.2 million"),
    ],
)
def test_a_verdict_is_stored_in_one_spelling(kind, typed, variant, stored):
    assert read(kind, typed, variant) == stored


@pytest.mark.parametrize(("kind", "typed"), [("binary", "B"), ("choice", "D"), ("multi", "A, D"), ("number", "many")])
def test_what_is_no_answer_to_the_question_is_refused(kind, typed):
    with pytest.raises(LabelError, match="Give one of"):
        read(kind, typed)
