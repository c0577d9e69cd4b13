"""A person's label stands in every figure, and no headline is one that the labels disprove."""

import json
from statistics import fmean

import pytest

from assure.results.metrics import compute_metrics
from assure.signing.recomputation import check_metrics
from assure.stats.sampling import draw_samples, reviewable_scores
from tests.evaluators.building import examined, item, judged, replies, results
from tests.report.audits import label, with_labels
from tests.stats.test_dismissed import TESTS, audit, rate, sampled

CLOSED = [{"evaluator": "confusion_matrix"}, {"evaluator": "stability"}]


def everything(trial):
    return list(reviewable_scores(trial.data()).values())


def outside(trial):
    chosen = {score.key for score in sampled(trial)}
    return [score for score in everything(trial) if score.key not in chosen]


def small(clauses, count=20, sample_size=12, **options):
    trial = audit(clauses, count=count, **options)
    trial.review.sample_size = sample_size
    return trial


def agreed(trial):
    return [label(score, score.verdict, "sample") for score in sampled(trial)]


def test_a_first_blind_label_moves_the_headline_and_every_table():
    trial = small("ssss")
    score = sampled(trial)[0]
    test = with_labels(trial, [label(score, "unsupported", "sample")]).tests[0]
    metric = test.metrics["hallucination_rate"]
    assert (metric.judged.value, metric.value, metric.reviewed, metric.raw) == (0, 1 / 80, None, None)
    assert metric.provisional
    assert test.metrics["faulty_response_rate"].value == 1 / 20
    for rows in (test.by_item, test.by_document):
        assert {row.document for row in rows if row.values["hallucination_rate"]} == {score.key.document}
    assert test.by_question[0].values["hallucination_rate"] == 1 / 80


def test_a_blind_reading_reaches_the_counts_matrices_and_remarks_of_both_tests():
    asked = item()
    trial = examined(CLOSED, [asked], replies(asked, "No", "No"))
    assert [remark.kind for remark in trial.tests[1].remarks] == ["stably_wrong"]
    after = with_labels(trial, [label(everything(trial)[0], "refusal", "sample")])
    matrix = after.tests[0].matrices[0]
    assert dict(zip(matrix.columns, matrix.counts[0], strict=True)) == {"Yes": 0, "No": 1, "Refusal": 1, "Unread": 0}
    assert [(test.counts.refusals, test.metrics["refusal_rate"].value) for test in after.tests] == [(1, 0.5)] * 2
    assert (after.tests[1].remarks, after.tests[1].metrics["stability"].value) == ([], 0.5)


@pytest.mark.parametrize("purpose", ["sample", "override"])
def test_a_fault_outside_the_sample_keeps_the_headline_above_nothing(purpose):
    """A blind label is outside it where a rerun has drawn another sample."""
    trial = small("ssss")
    after = with_labels(trial, [*agreed(trial), label(outside(trial)[0], "unsupported", purpose)])
    assert (rate(after).value, rate(after).reviewed.value) == pytest.approx((1 / 80, 1 / 80))
    assert after.review.checks[0].labelled == 12


@pytest.mark.parametrize(("clauses", "refused", "value"), [("sssn", 0, 1 / 80), ("sss", 5, 1 / 16)])
def test_a_fault_in_dismissed_text_is_in_the_tables(clauses, refused, value):
    trial = small(clauses, refused=refused)
    hidden = next(score for score in sampled(trial) if score.is_dismissed)
    after = with_labels(trial, [label(hidden, "unsupported", "sample")])
    assert rate(after).value == after.tests[0].by_question[0].values["hallucination_rate"] == pytest.approx(value)


def test_where_every_score_is_labelled_sound_the_rate_is_nothing_whatever_the_sample_first_said():
    trial = small("susn")
    blind = [label(score, "unsupported", "sample") for score in sampled(trial)]
    sound = [label(s, "not_a_claim" if s.is_dismissed else "supported", "override") for s in everything(trial)]
    metrics = with_labels(trial, blind + sound).tests[0].metrics
    assert (metrics["hallucination_rate"].value, metrics["hallucination_rate"].reviewed) == (0, None)
    assert (metrics["faulty_response_rate"].value, metrics["faulty_response_rate"].caveat) == (0, None)


def test_dismissed_text_that_people_have_all_confirmed_hides_no_fault():
    trial = small("sssn")
    blind = [label(s, "unsupported" if s.is_dismissed else "supported", "sample") for s in sampled(trial)]
    void = [label(score, "not_a_claim", "override") for score in everything(trial) if score.is_dismissed]
    assert rate(with_labels(trial, blind + void)).value == 0


def test_clauses_that_are_estimated_to_be_no_claims_do_not_swallow_one_that_is_confirmed_sound():
    trial = small("uuuu")
    verdicts = ["unsupported", "not_a_claim"] * 6
    blind = [label(score, verdict, "sample") for score, verdict in zip(sampled(trial), verdicts, strict=True)]
    assert rate(with_labels(trial, [*blind, label(outside(trial)[0], "supported", "override")])).value < 0.99


@pytest.fixture(scope="module")
def corrected():
    """Documents of unequal size, of whose flagged clauses people reject half."""
    items = [item(f"D{n}", f"Q{q}", "reasoning") for n in range(4) for q in range(2 * n + 2)]
    trial = compute_metrics(results(TESTS, items, **judged(*((one, ["ssuu", "ssu"]) for one in items))))
    trial.review.sample_size = 30
    blind = [label(s, "supported" if s.key.start == 22 else s.verdict, "sample") for s in sampled(trial)]
    return trial, with_labels(trial, blind)


def test_the_rows_add_up_to_the_reviewed_figure_which_lies_between_the_judges_and_the_headline(corrected):
    before, after = corrected
    metric, test = rate(after), after.tests[0]
    assert metric.judged.value == metric.raw.value == rate(before).value > metric.reviewed.value > metric.value
    for rows in (test.by_document, test.by_question):
        values, items = ([getattr(row, name)["hallucination_rate"] for row in rows] for name in ("values", "items"))
        assert (fmean(values, items), sum(items)) == (pytest.approx(metric.reviewed.value), metric.items)
    assert len(draw_samples(after.data())["clause"].labels) == 30


@pytest.mark.parametrize(
    "place",
    [
        ("tests", 0, "metrics", "hallucination_rate", "reviewed", "value"),
        ("tests", 0, "metrics", "hallucination_rate", "judged", "value"),
        ("tests", 0, "by_document", 0, "items", "hallucination_rate"),
        ("reviewed_responses", 0, "clauses", 0, "end"),
    ],
)
def test_verify_recomputes_what_the_review_adds(corrected, place):
    record = stored = json.loads(corrected[1].to_json())
    assert check_metrics(json.dumps(stored).encode()).outcome == "passed"
    for key in place[:-1]:
        record = record[key]
    record[place[-1]] += 1
    assert check_metrics(json.dumps(stored).encode()).outcome == "failed"


def test_the_judges_verdict_stays_stored_and_a_reviewed_copy_gives_the_one_that_stands():
    trial = small("su", count=1)
    after = with_labels(trial, [label(everything(trial)[1], "supported", "sample")])
    assert (after.scores, after.responses) == (trial.scores, trial.responses)
    assert [clause.verdict for clause in after.reviewed_responses[0].clauses] == ["supported"] * 2
    for name, column in (("clauses", "verdict"), ("scores", "label")):
        assert after.table(name)[column][1] == "unsupported"
        assert after.as_reviewed().table(name)[column][1] == "supported"
    assert after.as_reviewed().table("scores")["reviewer"][1] == "Reviewer 1"
    assert after.as_reviewed().table("metrics").equals(after.table("metrics"))
    assert list(after.table("metrics").iloc[0][["judged", "reviewed", "value"]]) == [0.5, 0, 0]
