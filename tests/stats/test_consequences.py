"""Two tests that read one reply tell one story of it."""

import pytest

from assure.core.scores import OtherRun, Score
from assure.report.failures import reported_tests
from assure.results.metrics import compute_metrics
from assure.stats.sampling import reviewable_scores
from tests.evaluators.building import examined, item, judged, plan_of, replies, results, values
from tests.report.audits import label, with_labels

POINT = "The target is for 2030."
ANSWERS = {"evaluator": "confusion_matrix"}
CORRECTNESS, COMPLETENESS, FAITHFULNESS = (
    {"evaluator": name, "types": ["binary"]} for name in ("correctness", "completeness", "faithfulness")
)


def closed(text, test, *scores, refusal=False):
    """One closed reply, with another test's scores on it: each is a unit, a label and further fields."""
    asked = item(key_points=[POINT])
    trial = examined([ANSWERS], [asked], replies(asked, text))
    trial.plan, (reply,) = plan_of([ANSWERS, test]), trial.responses
    reply.refusal = refusal
    trial.scores += [Score.of(reply, unit, name, evaluator=test["evaluator"], **more) for unit, name, more in scores]
    return compute_metrics(trial)


def marked(text, verdict, point="stated"):
    return closed(text, CORRECTNESS, ("verdict", verdict, {}), ("key_point", point, {"part": POINT}))


def said(trial, unit, verdict, run=1, purpose="sample"):
    scores = reviewable_scores(trial.data()).values()
    return with_labels(trial, [label(next(s for s in scores if s.key[3:5] == (run, unit)), verdict, purpose)])


def rightness(trial):
    return values(trial.tests[0])["accuracy"], values(trial.tests[1])["correctness"]


def causes(trial):
    return [failure.cause for test in reported_tests(trial) for failure in test.failures]


@pytest.mark.parametrize(("unit", "verdict"), [("answer", "Yes"), ("verdict", "right")])
def test_a_misread_answer_is_cleared_in_both_tests_by_a_label_in_either(unit, verdict):
    trial = marked("No", "wrong")
    assert causes(trial) == ["wrong answer"] * 2
    after = said(trial, unit, verdict)
    assert (rightness(after), causes(after)) == ((1, 1), [])
    assert after.tests[0].matrices[0].counts[0][0] == 1


@pytest.mark.parametrize(("unit", "verdict"), [("answer", "No"), ("verdict", "wrong")])
def test_a_wrong_answer_that_a_person_finds_is_wrong_in_both(unit, verdict):
    assert rightness(said(marked("Yes", "right"), unit, verdict)) == (0, 0)


def test_a_scores_own_label_is_never_overruled_by_anothers():
    assert rightness(said(said(marked("Yes", "right"), "verdict", "right"), "answer", "No")) == (0, 1)


def test_a_wrong_reason_goes_with_the_key_point_that_it_rested_on():
    after = said(marked("Yes", "wrong_reason", "contradicted"), "key_point", "stated")
    assert (rightness(after), causes(after)) == ((1, 1), [])


def test_the_parts_of_a_supposed_refusal_are_unscored_once_a_person_reads_an_answer():
    trial = closed("I cannot say.", COMPLETENESS, ("sub_question", "missed", {"part": "Is there one?"}), refusal=True)
    after = said(trial, "answer", "Yes")
    assert (causes(after), after.tests[1].counts.unscored, after.tests[1].counts.refusals) == ([], 1, 0)


def declined(part="missed", **fields):
    """An open reply that was taken for a refusal, and scored as one in three tests."""
    asked = item(type="reasoning", key_points=[POINT], **fields)
    [reply] = replies(asked, "It says nothing beyond 2030.")
    reply.refusal = True
    scores = [
        Score.of(reply, "verdict", "wrong", evaluator="correctness"),
        Score.of(reply, "key_point", "missed", evaluator="correctness", part=POINT),
        Score.of(reply, "sub_question", part, evaluator="completeness", part="When?"),
    ]
    tests = [{"evaluator": name} for name in ("correctness", "completeness", "faithfulness")]
    return compute_metrics(results(tests, [asked], [reply], scores=scores))


@pytest.mark.parametrize(
    ("unit", "verdict", "correctness"),
    [("verdict", "right", 1), ("sub_question", "addressed", None), ("key_point", "stated", None)],
)
def test_an_open_reply_in_which_a_person_finds_an_answer_is_no_refusal(unit, verdict, correctness):
    after = said(said(declined(), unit, verdict), "clause", "not_a_claim")
    assert (values(after.tests[0])["correctness"], causes(after)) == (correctness, [])
    assert (after.reviewed_responses[0].refusal, values(after.tests[2])["unwarranted_refusal_rate"]) == (False, 0)


@pytest.mark.parametrize(
    ("trial", "unit", "verdict"),
    [
        ({}, "verdict", "wrong"),
        ({"unanswerable": True}, "verdict", "right"),
        ({"part": "addressed"}, "sub_question", "addressed"),
    ],
)
def test_a_label_that_fits_a_refusal_leaves_it_one(trial, unit, verdict):
    assert said(declined(**trial), unit, verdict).tests[0].counts.refusals == 1


def test_a_closed_answer_is_unread_once_a_person_finds_that_the_supposed_refusal_attempts_a_part():
    trial = closed("I cannot say.", COMPLETENESS, ("sub_question", "missed", {"part": "Is there one?"}), refusal=True)
    assert trial.tests[0].counts.scored == 1
    after = said(trial, "sub_question", "addressed")
    assert (causes(after), after.tests[0].counts.unscored, after.tests[1].counts.refusals) == ([], 1, 0)


def test_a_reply_that_a_person_reads_as_a_refusal_attempts_no_part():
    trial = closed("Yes", COMPLETENESS, ("sub_question", "addressed", {"part": "Is there one?"}))
    assert causes(said(trial, "answer", "refusal")) == ["declined to answer"] * 2


def test_a_confirmed_fault_stays_in_a_reply_that_is_then_read_as_a_refusal():
    trial = closed("Yes", FAITHFULNESS, ("clause", "supported", {"start": 0, "end": 3}))
    after = said(said(trial, "clause", "contradicted"), "answer", "refusal")
    assert values(after.tests[1])["contradiction_rate"] == 1


@pytest.mark.parametrize(
    ("points", "clash", "verdict", "after"),
    [
        (("stated", "contradicted"), 1, "stated", 0),
        (("stated", "stated"), 0, "contradicted", 1),
        (("contradicted", "stated"), 1, "contradicted", None),
    ],
)
def test_whether_runs_contradict_each_other_follows_their_key_points(points, clash, verdict, after):
    asked = item(type="reasoning", key_points=[POINT])
    runs, own = replies(asked, "In 2030.", "By then."), {"evaluator": "correctness"}
    scores = [Score.of(run, "key_point", name, part=POINT, **own) for run, name in zip(runs, points, strict=True)]
    scores += [Score.of(run, "verdict", "right", **own) for run in runs]
    scores += [Score.of(runs[1], "correctness.contradicting_runs", value=clash, paired_with=OtherRun(run=1), **own)]
    trial = said(compute_metrics(results([own], [asked], runs, scores=scores)), "key_point", verdict, run=2)
    assert values(trial.tests[0])["run_contradiction_rate"] == after
    assert ("changing answer" in causes(trial)) == bool(after)


def test_words_that_are_no_claim_need_no_citation():
    asked = item(type="reasoning")
    found = judged((asked, ["u"]))
    found["scores"] += [
        Score.of(found["responses"][0], "cited_claim", "uncited", evaluator="citations", start=0, end=10)
    ]
    trial = compute_metrics(results([{"evaluator": "faithfulness"}, {"evaluator": "citations"}], [asked], **found))
    assert len(causes(trial)) == 2
    assert causes(said(trial, "clause", "not_a_claim")) == []


def test_a_mark_that_a_person_calls_no_citation_leaves_the_replys_citations():
    asked = item(type="reasoning")
    [reply] = replies(asked, "It rose [1].")
    mark = Score.of(reply, "citation", "not_found", evaluator="citations", start=8, end=11, part="[1]")
    trial = compute_metrics(results([{"evaluator": "citations"}], [asked], [reply], scores=[mark]))
    after = said(trial, "citation", "not_a_citation")
    assert (len(after.responses[0].citations), after.reviewed_responses[0].citations, causes(after)) == (1, [], [])
