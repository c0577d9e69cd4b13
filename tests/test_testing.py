import subprocess
import sys
from itertools import cycle
from pathlib import Path

import pytest

from assure.core.files import shipped
from assure.testing import assert_complete, assert_correct, assert_grounded, assert_similar, assert_stable

SOURCE = "Scope 1 emissions were 120 tCO2e in 2023. The board oversees climate risk."


def failure(assertion, *args, **kwargs):
    with pytest.raises(AssertionError) as raised:
        assertion(*args, **kwargs)
    return str(raised.value)


def test_importing_loads_no_model():
    code = "import sys, assure.testing; print({'torch', 'transformers', 'llama_index'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(("metric", "side"), [("cosine", "below"), ("dot", "below"), ("euclidean", "above")])
def test_similar(metric, side):
    assert_similar("The board oversees climate risk.", "Climate risk is overseen by the board.", metric=metric)
    message = failure(assert_similar, "Blue folder", "The board oversees climate risk.", metric=metric)
    assert f"{side} the threshold of 0.8" in message
    assert "Blue folder" in message


def test_a_text_is_similar_to_itself_at_the_strictest_threshold():
    assert_similar(SOURCE, SOURCE, threshold=1)
    assert_similar(SOURCE, SOURCE, threshold=0, metric="euclidean")


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("Scope 1 emissions were 210 tCO2e in 2023.", "Scope 1 emissions were 120 tCO2e in 2023."),
        ("Scope 1 emissions were not 120 tCO2e in 2023.", "Scope 1 emissions were 120 tCO2e in 2023."),
    ],
)
def test_a_changed_number_or_a_negation_fails_every_assertion(wrong, right):
    assert "contradict each other" in failure(assert_similar, wrong, right)
    assert wrong in failure(assert_stable, [right, right, right, right, wrong])
    assert f"contradicted: {right}" in failure(assert_correct, wrong, right)
    assert_grounded(right, SOURCE)
    message = failure(assert_grounded, wrong, SOURCE)
    assert "is 0.000, below the threshold of 1" in message
    assert f"contradicted: {wrong.rstrip('.')}" in message


@pytest.mark.parametrize(
    ("first", "second", "clash"),
    [
        ("210 tonnes", "120 tonnes", True),
        ("It was founded in 1990.", "It was founded in 1991.", True),
        ("Alder acquired Birch.", "Birch acquired Alder.", True),
        ("Revenue was $5m in 2022.", "Revenue was $6m in 2023.", False),
        ("Revenue was $1.2 billion.", "Revenue was $1,200 million.", False),
        ("Emissions were 210 tonnes.", "The firm emitted 210 t. It also used 120 tonnes of steel.", False),
    ],
)
def test_only_texts_that_cannot_both_be_true_contradict_each_other(first, second, clash):
    if clash:
        assert "contradict each other" in failure(assert_similar, first, second, threshold=0)
    else:
        assert_similar(first, second, threshold=0)


def test_correct():
    question, points = "Where is the head office?", ["The head office is in Lyon.", "It opened in 2019."]
    assert_correct("It is in Lyon.", points, question=question)
    assert "missed: It opened in 2019." in failure(
        assert_correct, "It is in Lyon.", points, question=question, coverage=1
    )
    assert "declines" in failure(assert_correct, "I couldn't find that.", "Lyon", question=question)
    assert_correct("It emitted 121 tonnes.", "120 tonnes", question="How much did it emit?", tolerance=0.01)


def test_grounded_takes_a_share_and_several_sources():
    reply = "The board oversees climate risk. The firm owns a wind farm."
    assert "unsupported: The firm owns a wind farm" in failure(assert_grounded, reply, SOURCE)
    assert_grounded(reply, SOURCE, threshold=0.5)
    assert_grounded(reply, [SOURCE, "The firm owns a wind farm."])


def test_grounded_allows_for_the_faults_that_the_judge_misses():
    reply = f"{SOURCE} The firm owns a wind farm. The firm sells bicycles."
    assert "allowing for the judge's misses, is 0.250" in failure(assert_grounded, reply, SOURCE, threshold=0.5)
    assert_grounded(reply, SOURCE, threshold=0.5, miss_rate=0)


def test_grounded_reads_a_pdf():
    report = shipped("groundtruth") / "disclosures" / "documents" / "Kestrel.pdf"
    assert_grounded("The main physical climate risk is the closure of ports by typhoons.", report)


def test_a_refusal_is_not_grounded():
    assert "no claim" in failure(assert_grounded, "I couldn't find that in the report.", SOURCE)


def test_stable_reads_closed_answers():
    message = failure(assert_stable, cycle(["Yes", "No"]).__next__)
    assert "Stability is 0.600, below the threshold of 0.8" in message
    assert "run 2: No" in message
    assert_stable(["Yes.", "Yes, it did."], threshold=1)
    assert_stable(["48,200", "It was 48.2 thousand."], threshold=1)
    assert_stable(["B", "Limited assurance"], options={"A": "Reasonable assurance", "B": "Limited assurance"})
    assert "0.500" in failure(assert_stable, ["Emissions were 120 tCO2e.", "Emissions were 210 tCO2e."])


def test_stable_compares_prose_by_meaning():
    alike = ["The board oversees climate risk.", "Climate risk is overseen by the board."]
    assert_stable(alike)
    assert "run 3: Blue folder" in failure(assert_stable, [*alike, "Blue folder"])


def test_one_response_is_never_stable():
    with pytest.raises(ValueError, match="at least two"):
        assert_stable(["Yes"])


def test_complete():
    question = "What were Scope 1 emissions, and who oversees climate risk?"
    assert_complete(SOURCE, question)
    message = failure(assert_complete, "Scope 1 emissions were 120 tCO2e.", question)
    assert "Completeness is 0.500, below the threshold of 1" in message
    assert "oversees climate risk" in message
    assert_complete("Scope 1 emissions were 120 tCO2e.", ["What were Scope 1 emissions?"])


def test_the_manuals_example_passes():
    manual = (Path(__file__).parents[1] / "docs" / "testing.md").read_text(encoding="utf-8")
    exec(manual.split("```python")[1].split("```")[0], {})
