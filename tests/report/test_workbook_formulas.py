"""LibreOffice recomputes the workbook to our figures, and the figures follow the rows."""

import io
import random

import pytest
from openpyxl import load_workbook
from xlsxwriter import Workbook

from assure.report.workbook import render_workbook
from assure.results.metrics import compute_metrics
from assure.stats.labels import as_reviewed
from assure.stats.sampling import draw_samples, reviewable_scores
from tests.report.audits import label, with_labels
from tests.report.spreadsheets import recalculated, values_of, with_every_reducer

LIVE = "Recomputed from the rows"
OVERRIDES = {"clause": ["supported", "unsupported", "not_a_claim"], "answer": ["refusal", "unread"]}
CHANGES = [("Clauses", "unsupported", "supported"), ("Sub-questions", "missed", "addressed")]


@pytest.fixture(scope="module")
def results():
    """Part of each sample is labelled, with people differing from the judge, and some other scores are overridden."""
    results, chance, labels = with_every_reducer(), random.Random(1), []
    samples = draw_samples(results.data())
    for sample in (samples[unit] for unit in ("clause", "everything.point")):
        for score in (sample.population[key] for key in list(sample.chances)[:24]):
            verdicts = [score.verdict] * 6 + [each.name for each in sample.unit.labels]
            labels.append(label(score, chance.choice(verdicts), "sample"))
    sampled = {each.key for each in labels}
    rest = [score for key, score in reviewable_scores(results.data()).items() if key not in sampled and not key.variant]
    for unit, verdicts in OVERRIDES.items():
        some = chance.sample([score for score in rest if score.unit.id == unit], len(verdicts))
        labels += [label(score, verdict, "override") for score, verdict in zip(some, verdicts, strict=True)]
    return with_labels(results, labels)


@pytest.fixture(scope="module")
def workbook(results):
    return render_workbook(results)


def column(sheet, heading):
    return next(cells for cells in sheet.columns if cells[0].value == heading)[1:]


def edited(workbook):
    """Pass every unsupported clause, missed sub-question and wrong answer, and turn each sheet of rows upside down."""
    book = load_workbook(io.BytesIO(workbook))
    for name, heading, old, new in [
        *((name, "Verdict", old, new) for name, old, new in CHANGES),
        ("Responses", "Correct", 0, 1),
    ]:
        for cell in column(book[name], heading):
            cell.value = new if cell.value == old else cell.value
    for sheet in book:
        if sheet.cell(1, sheet.max_column).value in ("Key", "Reply key"):
            for cells, values in zip(sheet.iter_rows(min_row=2), reversed(list(sheet.values)), strict=False):
                for cell, value in zip(cells, values, strict=True):
                    cell.value = value
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def with_a_false_result():
    with Workbook(saved := io.BytesIO()) as book:
        book.add_worksheet().write_formula(0, 0, "=1+1", None, 3)
    return saved.getvalue()


@pytest.fixture(scope="module")
def saved(workbook, tmp_path_factory):
    workbooks = {"as written": workbook, "edited": edited(workbook), "false": with_a_false_result()}
    return recalculated(workbooks, tmp_path_factory.mktemp("libreoffice"))


@pytest.fixture(scope="module")
def cells(saved):
    return values_of(saved["as written"])


def summary_column(cells, heading):
    at = next(place[2] for place, value in cells.items() if place[:2] == ("Summary", 1) and value == heading)
    last = max(row for sheet, row, _ in cells if sheet == "Summary")
    return [cells.get(("Summary", row, at)) for row in range(2, last + 1)]


def metrics_of(results):
    return [metric for test in results.tests for metric in test.metrics.values()]


def test_libreoffice_does_not_trust_the_stored_results(saved):
    assert list(values_of(saved["false"]).values()) == [2]


def test_libreoffice_recomputes_every_figure_to_ours(results, cells):
    metrics = metrics_of(results)
    assert summary_column(cells, LIVE) == pytest.approx([metric.total for metric in metrics])
    assert set(summary_column(cells, "Agrees")) == {"yes"}
    assert cells["About", 5, 2].startswith("Yes.")


def test_it_recomputes_the_corrected_headlines_and_the_bounds_of_rates(results, cells):
    metrics = metrics_of(results)
    assert sum(metric.value != metric.total for metric in metrics) >= 3
    assert summary_column(cells, "Recomputed value") == pytest.approx([metric.value for metric in metrics])
    definitions = [results.definition(test.evaluator, name) for test in results.tests for name in test.metrics]
    for end in ("low", "high"):
        ours = [
            getattr(m, end) if d.percent or m.low is None else "not recomputed"
            for m, d in zip(metrics, definitions, strict=True)
        ]
        assert summary_column(cells, f"Recomputed {end}") == pytest.approx(ours, abs=1e-7)


def test_every_stored_result_is_what_its_formula_gives(workbook, cells):
    assert values_of(workbook) == pytest.approx(cells, abs=1e-7)


def test_changed_verdicts_move_the_figures_as_they_would_move_ours_however_the_rows_are_sorted(results, saved):
    data, changes = as_reviewed(results.data()), {old: new for _, old, new in CHANGES} | {"wrong": "right"}
    scores = [score.model_copy(update={"label": changes.get(score.label, score.label)}) for score in data.scores]
    unreviewed = results.review.model_copy(update={"labels": []})
    changed = compute_metrics(
        results.model_copy(update={"scores": scores, "responses": data.responses, "review": unreviewed})
    )
    cells, expected = values_of(saved["edited"]), [metric.value for metric in metrics_of(changed)]
    assert summary_column(cells, LIVE) == pytest.approx(expected)
    agrees = dict(zip(summary_column(cells, "Metric"), summary_column(cells, "Agrees"), strict=True))
    assert [agrees[name] for name in ("accuracy", "hallucination_rate", "completeness", "success_rate")] == [
        "no",
        "no",
        "no",
        "yes",
    ]
    assert cells["About", 5, 2].startswith("No.")


def test_the_same_results_give_the_same_bytes(results, workbook):
    assert render_workbook(results) == workbook
