import pytest

from assure.core.items import Item
from assure.nlp.en.answers.reading import read_answer

STATIONS = "How many charging stations have been installed at Alder properties?"
BOTH = "**412** charging stations have been installed, at 57 Alder properties."


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        (STATIONS, BOTH, "412"),
        (STATIONS, "Across 57 Alder properties, 412 charging stations have been installed.", "412"),
        (STATIONS, "It has installed 412, at 57 Alder properties.", "412"),
        ("How many Alder properties have charging stations?", BOTH, "57"),
        ("What is the number of stores in Europe?", "It runs 310 stores in 12 countries of Europe.", "310"),
        (STATIONS, "There are 412 charging stations or 421 charging stations at Alder properties.", None),
        ("How many directors are outsiders?", "There are 9 directors, including 4 outsiders.", None),
    ],
)
def test_a_count_of_something_else_is_not_the_answer(question, text, answer):
    item = Item(document="D", question_id="Q", type="number", question=question)
    assert read_answer(item, text).answer == answer
