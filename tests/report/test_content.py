import pytest

from assure.core.declarations import REFUSAL_RATE
from assure.core.items import Item
from assure.report import wording
from assure.report.charts import legible
from assure.report.failures import reported_tests
from assure.report.findings import draft_findings
from assure.report.frameworks import framework_tables
from assure.report.limitations import limitations_of
from assure.stats.sampling import reviewable_scores
from tests.report.audits import TESTS, label, seeded, with_labels, with_sample


def findings_of(results):
    return draft_findings(results, reported_tests(results))


def titles(results, **options):
    return [limitation.title for limitation in limitations_of(results, **options)]


@pytest.mark.parametrize(
    ("value", "threshold", "shown"),
    [(0.8, 0.8, "80.0%"), (0.7996, 0.8, "79.96%"), (0.9996, None, "99.96%"), (0.0004, None, "0.04%"), (0, 0.1, "0.0%")],
)
def test_a_figure_is_never_rounded_onto_its_threshold_or_to_none_or_all(value, threshold, shown):
    assert wording.value(value, REFUSAL_RATE, threshold) == shown


@pytest.mark.parametrize(
    ("questions", "shown"),
    [
        (["Did it fall?", "Did it fall?"], "Did it fall?"),
        (["Did Kestrel Bay cut its emissions?", "Did Tamarind cut its emissions?"], "Did […] cut its emissions?"),
        (["What was revenue?", "Who audits it?"], "For D0: What was revenue?"),
    ],
)
def test_a_question_asked_of_several_documents_names_none_of_them(questions, shown):
    items = [Item(document=f"D{n}", question_id="Q", type="reasoning", question=q) for n, q in enumerate(questions)]
    assert wording.common_wording(items) == shown


def test_a_pale_colour_is_darkened_and_a_dark_one_kept():
    assert legible("#14365c") == "#14365c"
    assert legible("#ffffff") < "#777777"


def test_a_failure_that_a_reviewer_overrode_is_no_finding():
    results = seeded()
    contradicted = [
        finding for finding in reviewable_scores(results.data()).values() if finding.verdict == "contradicted"
    ]
    results = with_labels(results, [label(finding, "supported", "override") for finding in contradicted])
    assert contradicted
    assert "contradicted statement" not in {finding.note.cause for finding in findings_of(results)}


def test_limitations_follow_the_facts():
    small, large = seeded(2), with_sample(seeded(20, risks={"r": {"impact": "low", "tests": TESTS[:2]}}))
    particular = {"No person has checked the automatic judge", "Only 2 documents were tested"}
    assert particular <= set(titles(small))
    assert not any("judge" in title or "documents" in title for title in titles(large))
    assert len(titles(large, self_signed=True)) == len(titles(large)) + 1
    assert {"Replies were captured by hand", "The results are of a sandbox"} <= set(titles(large))


def test_only_the_frameworks_asked_for_are_given_and_only_for_work_that_was_done():
    own = {"House standard": {"accuracy": "4.2", "completeness": "4.3", "records": "9"}}
    results = seeded(risks={"r": {"impact": "low", "tests": TESTS[:1]}}, frameworks=["mas_feat"], own_frameworks=own)
    assert {table.name: table.rows for table in framework_tables(results, final=False)} == {
        "MAS FEAT": [("Accuracy", "3")],
        "House standard": [("Accuracy", "4.2")],
    }
    assert ("Dated, signed records", "9") in framework_tables(results, final=True)[1].rows
    assert framework_tables(seeded(1), final=True) == []
