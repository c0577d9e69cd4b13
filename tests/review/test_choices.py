import pytest

from assure.core.items import Variant
from assure.core.scores import Score
from assure.evaluators.closed_answers import ANSWER
from assure.review.choices import LabelError, read_verdict
from assure.stats.sampling import Reviewable
from tests.evaluators.building import item, replies

OPTIONS = {"A": "The board", "B": "A committee", "C": "The treasurer"}
SHUFFLED = {"shuffled": Variant(question="Who?", option_order=["C", "A", "B"])}


def read(kind, typed, variant=None):
    asked = item(
        type=kind, options=OPTIONS if kind in ("choice", "multi") else {}, variants=SHUFFLED if variant else {}
    )
    [reply] = replies(asked, "A reply.", variant=variant)
    return read_verdict(typed, Reviewable(Score.of(reply, "answer"), ANSWER, reply), asked)


@pytest.mark.parametrize(
    ("kind", "typed", "variant", "stored"),
    [
        ("binary", " YES ", None, "Yes"),
        ("binary", "Unread", None, "unread"),
        ("binary", "Unclear", None, "unread"),
        ("choice", "no answer", "shuffled", "No answer"),
        ("choice", "b", None, "B"),
        ("choice", "A", "shuffled", "C"),
        ("choice", "Refusal", "shuffled", "refusal"),
        ("multi", "c and a", None, "A, C"),
        ("multi", "A;B", "shuffled", "A, C"),
        ("number", "r", None, "refusal"),
        ("number", "about RM 1,716.9 million", None, "about RM 1,716.9 million"),
        ("number", "S$ 1.2 million", None, "S$ 1.2 million"),
    ],
)
def test_a_verdict_is_stored_in_one_spelling(kind, typed, variant, stored):
    assert read(kind, typed, variant) == stored


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        ("binary", "B"),
        ("choice", "D"),
        ("multi", "A, D"),
        ("number", "many"),
        ("number", "not sure, see page 4"),
        ("number", "page 4"),
    ],
)
def test_what_is_no_answer_to_the_question_is_refused(kind, typed):
    with pytest.raises(LabelError, match="Give one of"):
        read(kind, typed)
