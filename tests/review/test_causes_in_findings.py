"""A fault's cause after review decides which finding it is under."""

import pytest

from assure.core.scores import Score
from assure.report.failures import reported_tests
from assure.report.findings.tracing import trace_failures
from assure.review.causes import cause_shown
from tests.review.reviewing import agree_with_the_sample
from tests.review.test_causes import scored


def theme(session, score):
    traced = trace_failures(reported_tests(session.worklist().results))
    return next((each.theme.name for each in traced if score.key in [s.key for s in each.failure.scores]), None)


@pytest.fixture
def caused(session):
    """The rules gave every fault the cause `wrong year`."""
    audit = session.folder.load()
    faults = ("unsupported", "contradicted", "wrong")
    audit.scores = [s.model_copy(update={"cause": "wrong year"}) if s.label in faults else s for s in audit.scores]
    session.folder.save(audit)
    agree_with_the_sample(session)
    return session


def test_a_cause_outlasts_a_change_from_one_fault_to_another(caused):
    clause, answer = (
        scored(caused, "unsupported"),
        next(s for s in caused.worklist().scores.values() if s.outcome == "wrong"),
    )
    caused.give(clause, "override", "contradicted", "Page 2 differs.")
    caused.give(answer, "override", "700", "It says another number.")
    assert (theme(caused, clause), theme(caused, answer)) == ("wrong year", "wrong answer")


def test_a_reviewers_cause_stands_while_the_fault_does(caused):
    clause = scored(caused, "unsupported")
    for cause, expected in (("Invented figure", "invented figure"), ("None of these", "unsupported statement")):
        caused.give_cause(clause, cause)
        assert theme(caused, clause) == expected
    caused.give(clause, "override", "supported", "See page 2.")
    assert theme(caused, clause) is None


@pytest.mark.parametrize(("marked", "expected"), [("900", "wrong answer"), ("=", "wrong year")])
def test_an_answers_cause_falls_when_a_person_finds_its_figure_supported(caused, marked, expected):
    audit, answer = caused.folder.load(), next(s for s in caused.worklist().scores.values() if s.outcome == "wrong")
    start = answer.response.text.index(marked)
    span = {"start": start, "end": start + len(marked)}
    audit.scores.append(clause := Score.of(answer.response, "clause", "unsupported", evaluator="faithfulness", **span))
    audit.plan.risks["accuracy"].tests[0].types = ["number", "reasoning"]
    caused.folder.save(audit)
    caused.give(caused.worklist().by_key[clause.key], "sample", "supported", "")
    assert theme(caused, answer) == expected
    assert cause_shown(caused.worklist(), answer) == "Wrong year" * (expected == "wrong year")
