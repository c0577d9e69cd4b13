"""A verdict that rests on an unchecked judge."""

import json

import pytest

from assure.core.provenance import JudgeRecord
from assure.core.scores import Score
from assure.evaluators import miss_rates
from assure.report.limitations import limitations_of
from assure.report.rendering import render_pdf
from assure.report.workbook import render_workbook
from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.signing.recomputation import check_metrics
from assure.stats.criteria import Criterion
from assure.stats.feasibility import criteria_notices
from assure.stats.sampling import draw_samples
from assure.web.metrics import metric_view
from benchmarks.bounds_simulation import World, simulate
from tests.evaluators.building import item, judged, planned, replies, results
from tests.report.audits import label, sheets_of, text_of, with_labels

LOCAL = JudgeRecord(kind="local", version="1", calibrated=True)
UNMEASURED = [JudgeRecord(kind="llm", version="1"), JudgeRecord(kind="local", version="1"), None]
AT_THE_MISS_RATE = 0.1 / (1 - miss_rates.UNSUPPORTED_CLAUSE)


def audit(limit, judge=LOCAL, metric="hallucination_rate", runs=("u" + "s" * 9,), items=4, **options):
    """The judge calls a tenth of the clauses unsupported."""
    asked = [item(question_id=f"Q{number}", type="reasoning") for number in range(items)]
    test = {"evaluator": "faithfulness", "criteria": {metric: f"<= {limit}"}} | options
    return compute_metrics(
        results([test], asked, **judged(*((one, runs) for one in asked)), basis="observed", judge=judge)
    )


def judged_metric(results):
    return next(metric for metric in results.tests[0].metrics.values() if metric.criterion)


def labelled(results, truth=lambda score: score.verdict, most=None):
    sample = draw_samples(results.data())["clause"]
    scores = [sample.population[key] for key in sample.chances][:most]
    return with_labels(results, [label(score, truth(score), "sample") for score in scores])


@pytest.mark.parametrize(
    ("limit", "verdict"),
    [
        (0.09, "not_met"),
        (0.1, "inconclusive"),
        (AT_THE_MISS_RATE - 0.001, "inconclusive"),
        (AT_THE_MISS_RATE + 0.001, "met"),
    ],
)
def test_it_is_met_only_if_it_would_be_at_the_benchmarked_miss_rate(limit, verdict):
    metric = judged_metric(audit(limit))
    assert (metric.value, metric.verdict, metric.provisional) == (pytest.approx(0.1), verdict, True)
    assert (metric.allowance.source, metric.allowance.decisive) == ("benchmark", verdict == "inconclusive")


def test_a_floor_is_raised_by_the_faults_that_may_be_missed():
    assert Criterion.parse(">= 0.8").allowing_for(0.25) == Criterion(">=", 0.85)
    assert Criterion.parse("< 0.2").allowing_for(0.25) == Criterion("<", 0.15)


def test_the_whole_sample_settles_it_and_a_part_does_not():
    assert judged_metric(labelled(audit(0.11), most=39)).verdict == "inconclusive"
    metric = judged_metric(labelled(audit(0.11)))
    assert (metric.verdict, metric.provisional, metric.allowance) == ("met", False, None)


@pytest.mark.parametrize("judge", UNMEASURED)
def test_a_judge_with_no_benchmark_earns_no_pass_until_it_is_checked(judge):
    faultless = audit(0.9, judge, runs=["ssss"])
    metric = judged_metric(faultless)
    assert (metric.value, metric.verdict, metric.allowance.source) == (0, "inconclusive", "unmeasured")
    assert judged_metric(labelled(faultless)).verdict == "met"


def test_a_plug_in_cannot_borrow_the_benchmark():
    borrowed = audit(0.9)
    borrowed.plan.risks["accuracy"].tests[0].plugin = "theirs 1.0"
    assert judged_metric(compute_metrics(borrowed)).verdict == "inconclusive"


@pytest.mark.parametrize(("limit", "verdict"), [(0.125, "met"), (0.124, "inconclusive")])
def test_the_plan_may_state_a_miss_rate_and_the_report_says_so(limit, verdict):
    stated = audit(limit, UNMEASURED[0], miss_rate=0.2)
    assert judged_metric(stated).verdict == verdict
    assert any("20% for faithfulness" in each.text for each in limitations_of(stated))


@pytest.mark.parametrize(("limit", "verdict"), [(0.9, "met"), (0.95, "inconclusive")])
def test_closed_answers_must_hold_with_each_that_the_judge_read_taken_as_wrong(limit, verdict):
    responses = replies(asked := item(), *["Yes"] * 10)
    right = {"evaluator": "confusion_matrix", "answer": "Yes", "answer_id": "Yes"}
    scores = [Score.of(r, "answer", "right", judged_by="rules" if r.run > 1 else "judge", **right) for r in responses]
    tests = [{"evaluator": "confusion_matrix", "criteria": {"accuracy": f">= {limit}"}}]
    found = compute_metrics(results(tests, [asked], responses, "observed", scores=scores, judge=LOCAL))
    assert (judged_metric(found).value, judged_metric(found).verdict) == (1, verdict)


def test_a_figure_that_the_sample_cannot_correct_allows_for_the_misses_that_it_showed():
    def some_are_missed(score):
        return "unsupported" if score.lot(0, "truth") < 0.2 else score.verdict

    large = audit(0.2, metric="faulty_response_rate", runs=["u", *"s" * 9], items=100)
    assert judged_metric(labelled(large)).verdict == "met"
    checked = labelled(large, some_are_missed)
    metric = judged_metric(checked)
    assert (metric.value < 0.2, metric.verdict, metric.provisional) == (True, "inconclusive", False)
    assert metric.allowance.miss_rate == pytest.approx(1 - checked.review.checks[0].recall)


def test_verification_recomputes_it_from_the_stored_miss_rate():
    stated = json.loads(audit(0.11).to_json())
    assert check_metrics(json.dumps(stated).encode()).outcome == "passed"
    stated["plan"]["risks"]["accuracy"]["tests"][0]["declaration"]["metrics"]["hallucination_rate"]["miss_rate"] = 0.01
    assert check_metrics(json.dumps(stated).encode()).outcome == "failed"


def test_every_view_says_why_and_what_to_do(tmp_path, capsys):
    from assure.cli.summary import print_summary

    withheld = audit(0.11)
    print_summary(withheld, tmp_path)
    definition = withheld.definition("faithfulness", "hallucination_rate")
    for text in (
        capsys.readouterr().out,
        text_of(render_pdf(withheld, AuditFolder(tmp_path))),
        sheets_of(render_workbook(withheld))["Summary"][0]["Notes"],
        " ".join(metric_view(judged_metric(withheld), definition, "observed")["in_words"]["remarks"]),
    ):
        assert f"the judge misses {miss_rates.UNSUPPORTED_CLAUSE:.0%} of such faults" in text
        assert "Label the blind sample" in text


@pytest.mark.parametrize(
    ("limit", "basis", "benchmarked", "says"),
    [
        (0.05, "bounds", True, "the uncorrected upper bound must be"),
        (0.2, "bounds", True, None),
        (0.05, "observed", True, None),
        (0.2, "observed", False, "No miss rate has been measured"),
    ],
)
def test_the_check_warns_of_a_criterion_that_only_a_review_can_show_met(limit, basis, benchmarked, says):
    items = [item(f"D{n % 10}", f"Q{n // 10}", "reasoning") for n in range(200)]
    test = planned({"evaluator": "faithfulness", "criteria": {"hallucination_rate": f"<= {limit}"}})
    notices = list(criteria_notices([("accuracy", test)], items, basis, benchmarked))
    assert [notice.kind for notice in notices] == ["needs_review"] * bool(says)
    assert all(says in notice.message and "Label the blind sample" in notice.message for notice in notices)


def test_at_the_limit_an_unchecked_rate_is_seldom_called_met():
    found = simulate(World(false_alarms=0), 10, 0.3, trials=200)
    assert found["uncorrected"].wrongly_met > 0.7 > 0.07 >= found["unchecked"].wrongly_met
