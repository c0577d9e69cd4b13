"""From the tables to the headline, and the list of overrides."""

import re

import pytest

from assure.cli.console import console
from assure.cli.summary import print_summary
from assure.report.breakdowns import breakdown_table, item_map
from assure.report.failures import reported_tests
from assure.report.metrics import explanations_of
from assure.report.overrides import overrides_in
from assure.results.metrics import compute_metrics
from tests.evaluators.building import examined, item, judged, replies, results
from tests.report.audits import label, with_labels
from tests.report.test_sections import words_of
from tests.stats.test_dismissed import TESTS, rate
from tests.stats.test_one_truth import corrected, everything, small  # noqa: F401


def by(reviewer, score, verdict, purpose="override", note=""):
    return label(score, verdict, purpose).model_copy(update={"reviewer": reviewer, "note": note})


def test_a_cut_table_has_a_row_for_the_rest_and_a_total_that_the_rows_add_up_to():
    runs = {"A": ["uu"], "B": ["us", "ss"], "C": ["ss", "ss", "us"]}
    pairs = [(item(name, f"Q{n}", "reasoning"), [run]) for name, some in runs.items() for n, run in enumerate(some)]
    [test] = reported_tests(compute_metrics(results(TESTS, [one for one, _ in pairs], **judged(*pairs))))
    found = item_map(test, "hallucination_rate", 1)
    cells = [found.rows[0][2], found.sums.rest, found.sums.total]
    assert [(cell.text, cell.items) for cell in cells] == [("100.0%", 1), ("20.0%", 5), ("33.3%", 6)]
    sums = breakdown_table(test, test.result.by_question, 2).sums[0]
    assert (sums.rest.text, sums.rest.items, sums.total.text, sums.adds_up) == ("0.0%", 2, "33.3%", True)


def test_the_report_and_the_terminal_lead_from_the_judges_figure_to_the_headline(corrected, tmp_path):  # noqa: F811
    metric, words = rate(corrected[1]), words_of(corrected[1], tmp_path)
    own, counted, final = metric.judged.value, metric.reviewed.value, metric.value
    assert (
        f"The judge alone gave {own:.1%}. People’s labels make it {counted:.1%}, which the tables add up to. "
        f"Corrected for the judge’s errors in what nobody checked, it is {final:.1%}."
    ) in words
    assert re.search(f"All documents[^A-Za-z]* {counted:.1%} 20 ", words)
    assert f"All questions 20 {counted:.1%}" in words
    with console.capture() as printed:
        print_summary(corrected[1], tmp_path)
    expected = f"{own:.3f} by the judge alone, {counted:.3f} with people's labels, {final:.3f} corrected"
    assert expected in " ".join(printed.get().split())


def test_a_figure_that_the_sample_cannot_correct_is_not_called_corrected(corrected):  # noqa: F811
    metric = corrected[1].tests[0].metrics["faulty_response_rate"]
    assert metric.caveat
    assert metric.value != metric.raw.value
    said = " ".join(explanations_of(corrected[1].definition("faithfulness", "faulty_response_rate"), metric))
    assert said == f"The judge alone gave 100.0%; after people’s review it is {metric.value:.1%}."


def test_the_terminal_does_not_round_a_fault_to_none(tmp_path):
    trial = small("s", count=1)
    rate(trial).value = 0.0004
    with console.capture() as printed:
        print_summary(trial, tmp_path)
    assert re.search(r"hallucination_rate +0\.0004", printed.get())


def test_overrides_are_listed_without_the_words_that_were_cleared_and_confirmations_apart(tmp_path):
    trial = small("ssu", count=1)
    first, second, flagged = everything(trial)
    labels = [
        by("Ann", first, "supported"),
        by("Ann", second, "not_a_claim", "sample"),
        by("Bo", second, "not_a_claim"),
        by("Bo", flagged, "supported", note="Page 4 says <so>."),
    ]
    words = words_of(with_labels(trial, labels), tmp_path)
    assert "1 label on the blind sample, 1 override and 2 confirmations that changed nothing, by Ann and Bo." in words
    assert "D0, Q0, run 1 Clause 3 of 3 Unsupported Supported Bo , 8 March 2025: Page 4 says &lt;so&gt;." in words
    assert "Claim 002" not in words


def test_an_override_runs_from_the_verdict_that_stood_and_says_if_it_was_overruled():
    asked = item()
    trial = examined([{"evaluator": "confusion_matrix"}], [asked], replies(asked, "No"))
    [score] = everything(trial)
    labels = [by("Ann", score, "refusal", "sample"), by("Bo", score, "Yes"), by("Cy", score, "No")]
    changes = overrides_in(with_labels(trial, labels).data()).changes
    assert [(each.before, each.after, each.stands) for each in changes] == [
        ("Refusal (wrong)", "Yes (right)", False),
        ("Yes (right)", "No (wrong)", True),
    ]


def test_a_long_list_of_overrides_is_cut(tmp_path):
    trial = small("u", count=30)
    words = words_of(with_labels(trial, [by("Ann", score, "supported") for score in everything(trial)]), tmp_path)
    assert words.count("Unsupported Supported Ann") == 24
    assert "in the sheet “Review labels”: 6 more overrides." in words


@pytest.mark.parametrize("absent", ["by document and question", "By question, worst first", "What the review changed"])
def test_a_faultless_test_has_a_sentence_and_no_table_of_zeros(absent, tmp_path):
    words = words_of(small("ss", count=3), tmp_path)
    assert "Hallucination rate is 0.0% on each of the 3 items behind it." in words
    assert absent not in words
