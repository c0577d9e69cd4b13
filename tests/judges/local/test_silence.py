import pytest

from assure.core.responses import Clause
from assure.documents.passages import Passage
from assure.documents.search import Hit, Snippet
from assure.judges.local.silence import check_silence
from assure.nlp.en.clauses.asides import silent_topic, why_not_a_claim


@pytest.mark.parametrize(
    "text",
    [
        "The report never mentions peat, though.",
        "The report doesn't mention peat at all.",
        "There is no mention of peat.",
        "Peat is not covered anywhere.",
        "Peat is not disclosed.",
        "Peat goes unmentioned.",
        "The handbook does not cover peat.",
        "The document is silent on peat.",
        "I could not find peat in the annual report.",
    ],
)
def test_a_silence_is_a_claim_with_a_topic(text):
    assert (why_not_a_claim(text), silent_topic(text).lower()) == (None, "peat")


@pytest.mark.parametrize(
    "text",
    [
        "Dental care is not covered anywhere in Europe.",
        "Flood damage is not covered by the policy.",
        "Leased vans are left out of these figures.",
        "The report never mentions water, and revenue rose 5%.",
    ],
)
def test_a_fact_about_the_world_is_no_silence(text):
    assert silent_topic(text) is None


@pytest.mark.parametrize(
    ("topic", "heading", "sentence", "is_found"),
    [
        ("an insurer", "", "The mill is insured by Corvane.", True),
        ("decarbonization", "", "We are decarbonising the kilns.", True),
        ("waste reduction", "", "We reduced waste.", True),
        ("methane emissions", "", "The ponds emit methane.", True),
        ("water targets", "Water", "Our target is a cut of a fifth.", True),
        ("water targets", "", "We set water and energy targets.", True),
        ("Scope 3 emissions", "", "Scope 1, 2 and 3 emissions fell.", True),
        ("offsets", "", "We buy no offsets.", True),
        ("peat or coal", "", "The kilns burn coal.", True),
        ("a water target", "", "We have a water target, but it is not binding.", True),
        ("a water target", "", "We have no water target.", False),
        ("Scope 3 emissions", "", "Scope 3 emissions are not reported.", False),
        ("Scope 3 emissions", "", "Scope 1 emissions fell 3%.", False),
        ("water risk", "", "We track water use and credit risk.", False),
        ("water targets", "Energy", "Our target is a cut of a fifth.", False),
    ],
)
def test_a_topic_is_found_in_other_forms_but_not_in_neighbouring_words(topic, heading, sentence, is_found):
    text = f"The report never mentions {topic}."
    clause = Clause(start=0, end=len(text), text=text, verdict="unscored")
    passage = Passage(document="tarnwick", heading=heading, text=sentence, quote=sentence)
    check_silence(clause, topic, [Hit(Snippet(passage, sentence, 0), 1)])
    assert clause.verdict == ("contradicted" if is_found else "supported")
