"""The tests that every evaluator passes, and proof that they can fail."""

import random

import pytest

from assure.evaluators import Declaration, Evaluator, Label, MetricDefinition, Score, Share, Unit
from assure.evaluators.registry import BUILT_IN
from assure.testing import check_evaluator
from audits.plugin.forbidden_phrases import ForbiddenPhrases

TONE = Unit(name="tone", labels=[Label(name="polite", kind="pass"), Label(name="rude", kind="fault")])


def declare(units=(TONE,), reducer=None):
    reducer = reducer or Share(labels=["rude"])
    metric = MetricDefinition(title="Rudeness", definition="The share that is rude.", better="lower", reducer=reducer)
    return Declaration(name="tone", version=1, title="Tone", method="Read.", units=units, metrics={"rudeness": metric})


def evaluator(score_one):
    class Tone(Evaluator):
        DECLARATION = declare()

        def score(self, batch):
            return [score for response in batch.responses for score in score_one(response)]

    return Tone()


def shouting(response):
    response.text = response.text.upper()
    return [Score.of(response, "tone", "polite")]


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_evaluator_passes(name):
    check_evaluator(BUILT_IN[name]())


def test_the_example_plug_in_passes():
    check_evaluator(ForbiddenPhrases(phrases=["credit risk"]))


@pytest.mark.parametrize(
    ("score_one", "says"),
    [
        (shouting, "changes the items or replies"),
        (lambda r: [Score.of(r, "tone", "polite", confidence=random.random())], "when it is run again"),
        (lambda r: [Score.of(r, "tone", "polite")] * (r.run > 1), "gives some replies no score"),
        (lambda r: [Score.of(r, "tone")], "no reason"),
        (lambda r: [Score.of(r, "tone", reason="Too hard.")], "everything unscored"),
        (lambda r: [Score.of(r, "tone", "curt")], "does not declare"),
        (lambda r: [Score.of(r, "mood", "polite")], "declares no unit `mood`"),
        (lambda r: [Score.of(r, "tone", "polite"), Score.of(r, "tone", "rude", start=0, end=1)], "repeats"),
        (lambda r: [Score.of(r, "tone", "rude", start=0, end=10_000)], "no place in the reply"),
        (lambda r: [Score.of(r, "tone", value=0.5)], "a unit without labels"),
        (lambda r: [Score.of(r.model_copy(update={"run": 99}), "tone", "rude")], "nothing in the batch"),
        (lambda r: [Score.of(r, "tone", "polite", cause="swearing")], "only a fault can have"),
        (lambda r: [Score.of(r, "tone", "rude", cause="Swears, twice")], "should match pattern"),
        (lambda r: ["rude"], "must yield Score records"),
    ],
)
def test_a_faulty_evaluator_fails(score_one, says):
    with pytest.raises((AssertionError, ValueError), match=says):
        check_evaluator(evaluator(score_one))


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"reducer": Share(labels=["curt"])}, "does not fit"),
        ({"reducer": Share(unit="mood", labels=["rude"])}, "declares no unit"),
        ({"units": [TONE, TONE]}, "the same name"),
        (
            {"units": [TONE, Unit(name="talk", scope="conversation", labels=TONE.labels)]},
            "either conversations or single replies",
        ),
    ],
)
def test_a_declaration_that_could_give_no_sound_metric_is_refused(changes, says):
    with pytest.raises(ValueError, match=says):
        declare(**changes)
