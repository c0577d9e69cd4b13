import errno
import io
import tempfile
import zipfile
from datetime import datetime

import pandas as pd
import pytest
from openpyxl import load_workbook

from assure.core.errors import InputError
from assure.report.workbook import render_workbook
from assure.report.workbook.sheets import Sheet, write_sheets
from assure.results.model import Results
from assure.stats.sampling import reviewable_scores
from tests.report.audits import label, seeded, sheets_of, with_labels, with_sample

ITEM = ["Document", "Question id"]


@pytest.fixture(scope="module")
def results():
    results = seeded(6, 8)
    scores = reviewable_scores(results.data()).values()
    overrides = [
        label(next(score for score in scores if score.verdict == old and not score.key.variant), new, "override")
        for old, new in [("unsupported", "supported"), ("unread", "refusal"), ("missed", "addressed")]
    ]
    return with_labels(results, overrides)


@pytest.fixture(scope="module")
def workbook(results):
    return render_workbook(results)


@pytest.fixture(scope="module")
def tables(workbook):
    return pd.read_excel(io.BytesIO(workbook), sheet_name=None)


def over_items(rows, values):
    return values.groupby([rows[key] for key in ITEM]).mean().mean()


def recomputed(tables, test):
    """Each figure, by the recipe that the Summary sheet gives for it."""
    replies, pairs = tables["Responses"], tables["Similarities"]
    rows = replies[replies["Variant"].isna() & (replies[test] == "scored")]
    repeated = rows.groupby(ITEM).filter(lambda runs: len(runs) > 1).groupby(ITEM)
    binary = rows[rows["Type"] == "binary"]
    weight = 1 / binary.groupby(ITEM)["Run"].transform("size")
    said, should = binary["Answer read"] == "Yes", binary["Expected"] == "Yes"
    hits = weight[said & (binary["Correct"] == 1)].sum()
    pairs = pairs[pairs["First variant"].isna() & pairs["Second variant"].isna()]
    faults = rows["Clauses: unsupported"] + rows["Clauses: contradicted"]
    is_known = (rows["Clauses: judged"] > 0) & (rows["Clauses: unscored"] == 0)
    return {
        "accuracy": lambda: over_items(rows, rows["Correct"]),
        "worst_question_accuracy": lambda: rows.groupby(ITEM)["Correct"].mean().groupby("Question id").mean().min(),
        "accuracy_std": lambda: rows.groupby("Run")["Correct"].mean().std(),
        "precision": lambda: hits / weight[said].sum(),
        "recall": lambda: hits / weight[should].sum(),
        "f1": lambda: 2 * hits / (weight[said].sum() + weight[should].sum()),
        "stability": lambda: repeated["Answer group"].agg(lambda runs: runs.value_counts(normalize=True).max()).mean(),
        "unchanged": lambda: (repeated["Answer group"].nunique() == 1).mean(),
        "always_correct": lambda: repeated["Correct"].min().mean(),
        "hallucination_rate": lambda: over_items(rows, rows["Clauses: unsupported"] / rows["Clauses: judged"]),
        "contradiction_rate": lambda: over_items(rows, rows["Clauses: contradicted"] / rows["Clauses: judged"]),
        "faulty_response_rate": lambda: over_items(rows, (faults > 0).where((faults > 0) | is_known).astype(float)),
        "mean_similarity": lambda: over_items(pairs, pairs["Value"]),
        "min_similarity": lambda: pairs["Value"].min(),
        "completeness": lambda: over_items(rows, rows["Sub-questions: addressed"] / rows["Sub-questions: judged"]),
        "refusal_rate": lambda: over_items(rows, rows["Refusal"]),
        "unwarranted_refusal_rate": lambda: over_items(rows, rows["Refusal"].where(rows["Expected"] != "Unanswerable")),
    }


def test_every_figure_follows_from_the_rows(results, tables):
    summary, items = tables["Summary"], tables["By item"]
    assert list(summary["Value"]) == pytest.approx([m.value for test in results.tests for m in test.metrics.values()])
    for _, row in summary.iterrows():
        if row["How to recompute"].startswith("In By item"):
            value = items[f"{row['Test']} {row['Measure']}"].mean()
        else:
            value = recomputed(tables, row["Test"])[row["Metric"]]()
        assert value == pytest.approx(row["Value"]), (row["Test"], row["Metric"])


def test_a_replys_tallies_are_those_of_its_clauses_and_sub_questions(tables):
    run = [*ITEM, "Run"]
    replies = tables["Responses"][tables["Responses"]["Variant"].isna()].set_index(run)
    for sheet, verdict, column in [
        ("Clauses", "unsupported", "Clauses: unsupported"),
        ("Clauses", "contradicted", "Clauses: contradicted"),
        ("Sub-questions", "addressed", "Sub-questions: addressed"),
    ]:
        counted = tables[sheet].groupby(run)["Verdict"].agg(lambda verdicts, v=verdict: (verdicts == v).sum())
        assert counted.to_dict() == replies[column].dropna().to_dict()


def test_an_override_stands_beside_the_judges_verdict_and_in_the_labels(tables):
    clauses = tables["Clauses"]
    moved = clauses[clauses["Verdict"] != clauses["Judge’s verdict"]]
    assert moved[["Verdict", "Judge’s verdict"]].values.tolist() == [["supported", "unsupported"]]
    assert list(tables["Review labels"]["Purpose"]) == ["override"] * 3


def test_a_corrected_figure_says_what_the_rows_give():
    results = with_sample(seeded(), 0.5)
    rate = results.tests[1].metrics["hallucination_rate"]
    row = next(row for row in sheets_of(render_workbook(results))["Summary"] if row["Metric"] == "hallucination_rate")
    assert rate.value != rate.reviewed.value
    assert (row["Value"], row["Value from the rows"]) == pytest.approx((rate.value, rate.reviewed.value))
    assert row["Recomputed from the rows"] + row["Correction by the sample"] == pytest.approx(rate.value)


def test_every_reply_gap_and_clause_has_a_row_with_its_cell(results, tables):
    assert list(tables["Responses"]["Source cell"]) == [reply.origin.cell for reply in results.responses]
    assert list(tables["Clauses"]["Source cell"]) == [r.origin.cell for r in results.responses for _ in r.clauses]
    assert len(tables["Runs without a reply"]) == len(results.gaps)


def test_sheets_of_rows_have_a_filter_and_no_formula_and_the_workings_cannot_be_sorted(workbook):
    for sheet in load_workbook(io.BytesIO(workbook)):
        is_workings = sheet.title.startswith("Workings")
        assert (sheet.auto_filter.ref, sheet.protection.sheet) == (
            None if is_workings else sheet.dimensions,
            is_workings,
        )
        assert sheet.freeze_panes.endswith("2")
        has_formulas = any(cell.data_type == "f" for row in sheet for cell in row)
        assert has_formulas == (is_workings or sheet.title in ("About", "Summary"))


def test_it_says_whether_it_is_a_draft():
    statuses = [sheets_of(render_workbook(seeded(1, 1), final))["About"][1]["Working paper"] for final in (False, True)]
    assert [status.split(".")[0] for status in statuses] == ["Draft", "Final"]


def test_replies_stay_text_and_what_a_cell_cannot_hold_is_changed_visibly():
    results = seeded(2, 1)
    unchanged = ["=1+1", "-5% year on year", "@SUM(A1)", "#N/A", "120"]
    for reply, text in zip(results.responses, [*unchanged, "a\x00b\x1b", "x" * 40_000], strict=False):
        reply.text = text
    sheet = load_workbook(io.BytesIO(render_workbook(results)))["Responses"]
    cells = next(column for column in sheet.columns if column[0].value == "Reply")[1:8]
    assert [cell.value for cell in cells[:6]] == [*unchanged, "a␀b␛"]
    assert cells[6].value.endswith("[truncated]")
    assert {cell.data_type for cell in cells} == {"s"}
    assert cells[0].quotePrefix


def test_rows_say_who_set_each_verdict_and_only_changes_are_listed_as_overrides():
    results = seeded(1, 2)
    accused = [score for score in reviewable_scores(results.data()).values() if score.verdict == "supported"][:3]
    keys = [score.key for score in accused]
    accusation = {"label": "contradicted", "reason": "It is wrong.", "warnings": ["The year differs."]}
    results.scores = [score.model_copy(update=accusation) if score.key in keys else score for score in results.scores]
    given = [("supported", "sample"), ("supported", "override"), ("contradicted", "override")]
    labels = [label(score, *each) for score, each in zip(accused, given, strict=True)]
    labels[1].note = "=See page 4"
    sheets = sheets_of(render_workbook(with_labels(results, labels)))
    shown = ("Verdict", "Judge’s verdict", "Set by", "Set as", "Reason")
    assert [[row[name] for name in shown] for row in sheets["Clauses"] if row["Set by"]] == [
        ["supported", "contradicted", "Reviewer 1", "blind label", "Set by Reviewer 1."],
        ["supported", "contradicted", "Reviewer 1", "override", "Set by Reviewer 1: =See page 4"],
        ["contradicted", "contradicted", "Reviewer 1", "confirmation", "It is wrong. The year differs."],
    ]
    listed = ("Words", "From", "To", "Reason", "Reviewer", "Time", "Stands")
    words = accused[1].response.text[keys[1].start : keys[1].end]
    assert [[row[name] for name in listed] for row in sheets["Overrides"]] == [
        [words, "Contradicted", "Supported", "=See page 4", "Reviewer 1", labels[1].time, "yes"]
    ]


def test_names_that_look_like_formulas_stay_text_on_every_sheet_and_enter_no_formula():
    stored = seeded(1, 4).to_json()
    names = {"Company0": "=Mark(1)", "Q1": "+Mark", "typos": "-Mark", "push back": "@Mark", "Part A?": "{=Mark}"}
    for old, new in names.items():
        stored = stored.replace(f'"{old}"', f'"{new}"')
    book = load_workbook(io.BytesIO(render_workbook(Results.model_validate_json(stored))))
    cells = [cell for sheet in book for row in sheet for cell in row if "Mark" in str(cell.value)]
    assert set(names.values()) <= {cell.value for cell in cells}
    assert {cell.data_type for cell in cells} == {"s"}
    assert all(cell.quotePrefix for cell in cells if cell.value[0] in "=+-@")


def test_a_sheet_too_long_for_excel_is_refused_and_not_cut():
    sheet = Sheet("Clauses", "", {"Run": 7}, [[1]] * 1_048_576)
    with pytest.raises(InputError, match="1,048,576 rows"):
        write_sheets([sheet], "Title", "#14365c", datetime.now())


def test_a_full_disk_is_a_file_error_and_leaves_no_rows_behind(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(zipfile.ZipFile, "write", fail)
    with pytest.raises(OSError, match="No space"):
        write_sheets([Sheet("Responses", "", {"Reply": 80}, [["Private"]])], "Title", "#14365c", datetime.now())
    assert not list(tmp_path.iterdir())
