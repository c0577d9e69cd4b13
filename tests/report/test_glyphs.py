import pytest

from assure.pipeline.reporting import report
from assure.pipeline.running import run
from tests.report.audits import sheets_of, text_of, write_audit

UNASSIGNED = "\u0378"


@pytest.mark.pdf
def test_each_character_is_drawn_or_named_in_one_warning(tmp_path):
    reply = f"Yes, the report says that it was met in each of the years: CO₂ ≤ 5%, 净零, தமிழ், {UNASSIGNED}, \x07"
    run(write_audit(tmp_path, replies=["Yes.", reply]), tmp_path / "out")
    results = report(tmp_path / "out")

    (warning,) = [notice.message for notice in results.notices if notice.kind == "missing_glyphs"]
    text = text_of(tmp_path / "out" / "report.pdf")
    assert "CO₂ ≤ 5%" in text
    assert "U+0378" in warning
    assert "[U+0378], [U+0007]" in text
    for character in "净零தமழ":
        assert (character in text) != (character in warning)
    assert "净零, தமிழ்" in sheets_of((tmp_path / "out" / "report.xlsx").read_bytes())["Responses"][1]["Reply"]
