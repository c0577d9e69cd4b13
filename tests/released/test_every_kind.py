"""Each release's seeded results, with every evaluator, variants, gaps, failures, labels, overrides and a retest."""

import gzip
import json
from operator import itemgetter
from pathlib import Path

import pytest

from assure.formats.migrations import migrate_results
from assure.formats.v1.metrics import recompute_tests
from assure.report.workbook import render_workbook
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.review.log import with_standing_labels
from assure.signing.recomputation import check_metrics
from assure.stats.labels import overrides_of
from tests.report.audits import sheets_of


@pytest.fixture(params=sorted(Path(__file__).parent.glob("*/every-kind.json.gz")), ids=lambda file: file.parent.name)
def stored(request):
    return json.loads(gzip.decompress(request.param.read_bytes()))


def outcome(stored):
    return check_metrics(json.dumps(stored).encode()).outcome


def with_overrides_alone(results):
    return compute_metrics(with_standing_labels(results, overrides_of(results.data())))


def test_they_are_recomputed(stored):
    assert outcome(stored) == "passed"


@pytest.mark.parametrize(
    "place",
    [
        ("tests", 1, "metrics", "hallucination_rate", "raw", "high"),
        ("tests", 2, "by_item", 0, "values", "refusal_rate"),
        ("tests", 0, "matrices", 0, "counts", 0, 0),
        ("tests", 5, "counts", "planned"),
        ("review", "checks", 0, "labelled"),
        ("comparison", "metrics", 0, "change", "low"),
    ],
)
def test_a_changed_number_is_noticed_wherever_it_is(stored, place):
    record = stored
    for key in place[:-1]:
        record = record[key]
    record[place[-1]] += 1
    assert outcome(stored) == "failed"


def without_parts_found_in_refusals(stored):
    """The first release left such a reply a refusal. Take the label away, and let its own statistics measure again."""
    if stored["statistics_version"] > 1:
        return stored
    run = itemgetter("document", "question_id", "variant", "run")
    refusals, review = {run(reply) for reply in stored["responses"] if reply["refusal"]}, stored["review"]
    review["labels"] = [
        each for each in review["labels"] if run(each) not in refusals or each["verdict"] != "addressed"
    ]
    for test, again in zip(stored["tests"], recompute_tests(stored)[0], strict=True):
        test.update(metrics=again["metrics"], counts=again["counts"])
    return stored


def test_todays_statistics_give_the_same_values_and_views_from_the_migrated_scores(stored):
    opened = Results.model_validate(migrate_results(without_parts_found_in_refusals(stored)))
    again = compute_metrics(opened)
    then, now = (results.table("metrics") for results in (opened, again))
    assert now.value.to_numpy() == pytest.approx(then.value.to_numpy(), nan_ok=True)
    assert not ((now.low > then.low + 1e-9) | (now.high < then.high - 1e-9)).any()
    assert [check.labelled for check in again.review.checks] == [check.labelled for check in opened.review.checks]
    # The first release counted the runs as overrides alone left them.
    counted = again if opened.statistics_version > 1 else with_overrides_alone(opened)
    assert [test.counts for test in counted.tests] == [test.counts for test in opened.tests]
    for view in ("items", "responses", "similarities", "conversations"):
        assert getattr(again, view) == getattr(opened, view)
    assert len(sheets_of(render_workbook(again))["Clauses"]) == sum(len(reply.clauses) for reply in opened.responses)
