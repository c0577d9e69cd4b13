"""A finding's example reads on its own."""

from tests.report.exhibits import audit_of, fault, html_of, words_of


def findings_of(results, folder):
    return words_of(html_of(results, folder).partition('id="findings"')[2].partition('id="limitations"')[0])


def test_a_tables_cell_is_quoted_as_the_claim_that_it_makes(tmp_path):
    reply, claim = "| Year | Waste |\n|---|---|\n| 2023 | 580 |", "The waste in 2023 was 580 tonnes."
    results = audit_of(fault("580", "The waste in 2023 was 877 tonnes.", reply=reply, judged_as=claim))
    assert f"It said, in effect: “{claim}”" in findings_of(results, tmp_path)


def test_a_row_of_the_source_is_pointed_to_and_not_run_into_a_line(tmp_path):
    reason = "The document gives: Year,: Tax rate was 12.6% in 2022, 14.8% in 2021. The reply has “19.4%”."
    row = fault("The tax rate in 2021 was 19.4%.", "Tax rate | 12.6% | 14.8%", reason=reason, page=24)
    words = findings_of(audit_of(row), tmp_path)
    assert "The document says otherwise, in a table (Harbour.pdf, page 24). The reply has “19.4%”." in words
