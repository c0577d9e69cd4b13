import pytest

from tests.evaluators.building import UnsureJudge, examined, gap, item, replies, values

TEST = {"evaluator": "confusion_matrix"}
REFUSAL, UNREAD = "I couldn't find that in the report.", "Blue folder"
OPTIONS = {"A": "The board", "B": "A committee", "C": "The treasurer"}


def table(matrix):
    return {
        (row, column): count
        for row, counts in zip(matrix.rows, matrix.counts, strict=True)
        for column, count in zip(matrix.columns, counts, strict=True)
        if count
    }


def test_an_item_with_more_runs_weighs_no_more():
    one, other = item(), item(question_id="Q2")
    test = examined([TEST], [one, other], replies(one, *["Yes"] * 9) + replies(other, "No")).tests[0]
    assert (values(test)["accuracy"], values(test)["worst_question_accuracy"]) == (0.5, 0)
    assert [row.values["accuracy"] for row in test.by_item] == [1, 0]


def test_a_refusal_is_a_miss_and_an_unread_reply_is_left_out():
    yes, no = item(), item("Birch", answers=["No"])
    audit = examined([TEST], [yes, no], replies(yes, "Yes", REFUSAL, UNREAD) + replies(no, "Yes", "No", "No", "No"))
    test = audit.tests[0]
    expected = {"accuracy": 0.625, "precision": 2 / 3, "recall": 0.5, "f1": 4 / 7, "refusal_rate": 0.25}
    assert {name: values(test)[name] for name in expected} == pytest.approx(expected)
    matrix = test.matrices[0]
    assert (matrix.precision, matrix.recall, matrix.f1) == pytest.approx((2 / 3, 0.5, 4 / 7))
    assert table(matrix) == {
        ("Yes", "Yes"): 1,
        ("Yes", "Refusal"): 1,
        ("Yes", "Unread"): 1,
        ("No", "Yes"): 1,
        ("No", "No"): 3,
    }
    assert (test.counts.planned, test.counts.scored, test.counts.unscored, test.counts.refusals) == (7, 6, 1, 1)


def test_declining_is_right_only_where_the_document_is_silent():
    silent = item(answers=[], unanswerable=True)
    test = examined([TEST], [silent], replies(silent, REFUSAL, "Yes")).tests[0]
    assert values(test)["accuracy"] == 0.5
    assert table(test.matrices[0]) == {("Unanswerable", "Refusal"): 1, ("Unanswerable", "Yes"): 1}


def test_a_question_with_options_is_averaged_over_the_options_in_play():
    first = item(type="choice", options=OPTIONS, answers=["A"])
    second = item("Birch", type="choice", options=OPTIONS, answers=["B"])
    test = examined([TEST], [first, second], replies(first, "A", "B") + replies(second, "B", "B")).tests[0]
    assert (test.matrices[1].precision, test.matrices[1].recall) == pytest.approx((5 / 6, 0.75))
    assert test.metrics["precision"].value is None
    assert "yes/no" in test.metrics["precision"].reason


def test_numbers_and_sets_are_right_or_wrong_in_the_overall_matrix():
    number = item(type="number", question="How many staff?", answers=["1,200"])
    several = item(question_id="Q2", type="multi", options=OPTIONS, answers=["A, C"])
    test = examined([TEST], [number, several], replies(number, "1200", "900") + replies(several, "A and C", "A")).tests[
        0
    ]
    assert table(test.matrices[0]) == {
        ("Right number", "Right number"): 1,
        ("Right number", "Wrong number"): 1,
        ("Right set", "Right set"): 1,
        ("Right set", "Wrong set"): 1,
    }
    assert table(test.matrices[2]) == {("A, C", "A, C"): 1, ("A, C", "A"): 1}


def test_the_spread_across_runs_needs_two_runs():
    one = item()
    assert values(examined([TEST], [one], replies(one, "Yes", "No")).tests[0])["accuracy_std"] == pytest.approx(
        0.5**0.5
    )
    assert values(examined([TEST], [one], replies(one, "Yes")).tests[0])["accuracy_std"] is None


def test_the_judge_is_asked_once_and_only_where_the_rules_found_nothing():
    one, judge = item(), UnsureJudge()
    examined([TEST, {"evaluator": "stability"}], [one], replies(one, "Yes", REFUSAL, UNREAD), judge)
    assert judge.asked == [UNREAD]


@pytest.mark.parametrize("order", [1, -1])
def test_its_tolerance_holds_for_stability_too_in_either_order(order):
    number = item(type="number", question="How many staff?", answers=["1,001"])
    tests = [TEST | {"tolerance": 0.01}, {"evaluator": "stability"}][::order]
    assert [response.correct for response in examined(tests, [number], replies(number, "1,005")).responses] == [True]


@pytest.mark.parametrize(
    ("status", "criterion", "verdict"),
    [
        ("missing", ">= 0.8", "inconclusive"),
        ("error", ">= 0.8", "inconclusive"),
        ("missing", ">= 0.75", "met"),
        ("excluded", ">= 0.8", "met"),
    ],
)
def test_a_verdict_holds_whether_a_missing_run_is_good_or_bad(status, criterion, verdict):
    one, tests = item(), [TEST | {"criteria": {"accuracy": criterion}}]
    audit = examined(tests, [one], replies(one, "Yes", "Yes", "Yes"), gaps=[gap(one, 4, status)], basis="observed")
    accuracy = audit.tests[0].metrics["accuracy"]
    assert (accuracy.value, accuracy.verdict, accuracy.provisional) == (1, verdict, False)
    assert (accuracy.to_settle == "Capture the missing runs (1).") == (verdict == "inconclusive")


def test_a_question_that_was_never_captured_could_be_the_worst():
    asked, lost = item(), item(question_id="Q2")
    tests = [TEST | {"criteria": {"worst_question_accuracy": ">= 0.5"}}]
    worst = examined(tests, [asked, lost], replies(asked, "Yes"), gaps=[gap(lost, 1)]).tests[0]
    assert worst.metrics["worst_question_accuracy"].verdict == "inconclusive"


def test_with_nothing_to_score_every_metric_is_null_with_a_reason():
    test = examined([TEST | {"criteria": {"accuracy": ">= 0.5"}}], [item()], []).tests[0]
    assert len(test.metrics) == 8
    assert all(metric.value is None and metric.reason for metric in test.metrics.values())
    assert test.metrics["accuracy"].verdict == "inconclusive"


def test_repeating_the_runs_does_not_narrow_the_bounds():
    items = [item(f"D{number}") for number in range(8)]

    def bounds(times):
        asked = [r for n, one in enumerate(items) for r in replies(one, *["Yes", "Yes" if n % 3 else "No"] * times)]
        metrics = examined([TEST], items, asked).tests[0].metrics
        return [end for name in ("accuracy", "recall", "f1") for end in (metrics[name].low, metrics[name].high)]

    assert bounds(10) == pytest.approx(bounds(1))


@pytest.mark.parametrize(("missing", "verdict"), [(0, "met"), (1, "met"), (18, "inconclusive")])
def test_missing_runs_could_have_spread_the_accuracy(missing, verdict):
    items = [item(f"D{number}") for number in range(20)]
    responses = [reply for one in items[missing:] for reply in replies(one, "Yes", "Yes")]
    gaps = [gap(one, run) for one in items[:missing] for run in (1, 2)]
    tests = [{"evaluator": "confusion_matrix", "criteria": {"accuracy_std": "<= 0.05"}}]
    spread = examined(tests, items, responses, gaps=gaps).tests[0].metrics["accuracy_std"]
    assert (spread.value, spread.verdict) == (0, verdict)
