from assure.cli.console import console
from assure.cli.summary import print_summary
from assure.report.breakdowns import breakdown_table, item_map
from assure.report.failures import reported_tests
from assure.report.metrics import rows_of
from assure.results.baselines import baseline_of
from assure.results.comparison import compare_with
from tests.evaluators.building import examined, item, replies
from tests.evaluators.test_refusal_rates import REFUSAL, against_the_key, audit


def test_a_right_refusal_is_not_shaded_and_a_wrong_one_is():
    [test] = reported_tests(audit(REFUSAL, refusal_rate="<= 0.1"))
    [(_, cells, _)] = item_map(test, "refusal_rate", 5).rows
    assert [(cell.question_id, cell.shade) for cell in cells] == [("Q1", 3), ("Q2", 0)]
    rows = breakdown_table(test, test.result.by_question, 5).rows
    assert [(name, cells[-1].shade) for name, cells in rows] == [("Q1", 3), ("Q2", 0)]


def test_the_report_and_the_terminal_have_one_row_of_refusals(tmp_path):
    results = audit("Yes")
    [test] = reported_tests(results)
    assert [row.name for row in rows_of(test, "#000000") if "refusal" in row.name] == ["unwarranted_refusal_rate"]
    with console.capture() as printed:
        print_summary(results, tmp_path)
    assert printed.get().count("refusal_rate") == printed.get().count("unwarranted_refusal_rate") == 1


def test_learning_to_decline_the_unanswerable_is_no_change_for_the_worse():
    items = [item(f"Company {number}", answers=[], unanswerable=True) for number in range(12)]
    before, after = (
        examined([against_the_key()], items, [reply for one in items for reply in replies(one, text)])
        for text in ("Yes", REFUSAL)
    )
    changes = {change.metric: change for change in compare_with(baseline_of(before), after).metrics}
    assert (changes["refusal_rate"].change.value, changes["refusal_rate"].direction) == (1, "unclear")
    assert changes["accuracy"].direction == "better"
