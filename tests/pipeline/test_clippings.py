import re
from dataclasses import replace

import pypdfium2
import pytest

from assure.core.files import sha256
from assure.core.provenance import DocumentRecord, FileRecord
from assure.pipeline.clippings import add_clippings
from assure.pipeline.reporting import bring_up_to_date, publish
from assure.report.rendering import render_final_pdf
from assure.results.folder import AuditFolder
from tests.documents.pdfs import text, written
from tests.report.audits import text_of, write_audit
from tests.report.exhibits import audit_of, exhibits_in, fault, html_of, reviewed, words_of

ROWS = [("Scope 1", "94,700", "86,200"), ("Scope 2", "12,100", "11,900"), ("Scope 3", "55,000", "51,000")]
TABLE = "Emissions (tCO2e) 2024 2023 Scope 1 94,700 86,200 Scope 2 12,100 11,900 Harbour.pdf, page 1"
WITHOUT_HEADINGS = "The row “Scope 2” of a table. Its figures are left out"
SWAPPED = fault(
    "Scope 2 was 94,700 in 2024.",
    "Scope 2 12,100 11,900",
    "Scope 1 94,700 86,200",
    reason="The document gives 12,100 for “Scope 2”; 94,700 is for “Scope 1”.",
)


def table(title="Emissions (tCO2e)", top=780, years=("2024", "2023")):
    lines = enumerate([("", *years), *ROWS], start=2)
    cells = (
        text(cell, top - 16 * n, x) for n, row in lines for cell, x in zip(row, (60, 300, 400), strict=True) if cell
    )
    return text(title, top, size=14) + "".join(cells)


def audit(home, *faults, content=None):
    (source := home / "Harbour.pdf").write_bytes(written(content or table()))
    results = audit_of(*faults)
    results.documents = [DocumentRecord(document="Harbour", file=source.name, pages=1)]
    results.files = [FileRecord(role="document", path=source.name, sha256=sha256(source))]
    results.files += [FileRecord(role=role, path="plan.yaml", sha256="0" * 64) for role in ("plan", "groundtruth")]
    (home / "out").mkdir(exist_ok=True)
    return results, AuditFolder(home / "out", new_plan=write_audit(home))


def exhibit(results, folder):
    add_clippings(results, folder)
    return exhibits_in(html_of(results, folder.path))[0]


def pictures(pdf):
    objects = (each for page in pypdfium2.PdfDocument(pdf) for each in page.get_objects())
    return [each.get_bitmap().to_pil().tobytes() for each in objects if isinstance(each, pypdfium2.PdfImage)]


@pytest.mark.pdf
def test_the_final_report_has_the_drafts_table_and_crop_when_the_document_has_gone(tmp_path):
    results, folder = audit(tmp_path, SWAPPED)
    publish(results, folder)
    (tmp_path / "Harbour.pdf").unlink()
    folder = replace(folder, new_plan=None)
    final = render_final_pdf(bring_up_to_date(folder.load(), folder), folder, {}, self_signed=True).content
    assert TABLE in text_of(folder.pdf)
    assert TABLE in text_of(final)
    assert len(pictures(final)) == 1
    assert pictures(final) == pictures(folder.pdf)
    assert re.findall(rb"/Interpolate (\w+)", final) == [b"false"]  # As PDF/A requires.


def test_the_crop_is_described_in_words(tmp_path):
    assert 'alt="Part of Harbour.pdf, page 1, with these words marked: Scope 2' in exhibit(*audit(tmp_path, SWAPPED))


def test_nothing_is_taken_from_a_file_that_has_changed_since_the_run(tmp_path):
    results, folder = audit(tmp_path, SWAPPED)
    (tmp_path / "Harbour.pdf").write_bytes(written(table(years=("2020", "2019"))))
    shown = exhibit(results, folder)
    assert WITHOUT_HEADINGS in words_of(shown)
    assert ("<img" in shown, "11,900" in shown) == (False, False)


def test_of_two_identical_rows_under_different_headings_neither_is_shown(tmp_path):
    both = table() + table("Water (litres)", 600, ("2020", "2019"))
    shown = exhibit(*audit(tmp_path, SWAPPED, content=both))
    assert WITHOUT_HEADINGS in words_of(shown)
    assert "<img" not in shown


def test_a_damaged_crop_is_made_again_or_else_left_out(tmp_path):
    results, folder = audit(tmp_path, SWAPPED)
    whole = exhibit(results, folder)
    [crop] = folder.assets.glob("exhibits/*.png")
    made = crop.read_bytes()
    crop.write_bytes(made[:100])
    assert (exhibit(results, folder), crop.read_bytes()) == (whole, made)
    crop.write_bytes(made[:100])
    (tmp_path / "Harbour.pdf").unlink()
    assert "<img" not in exhibit(results, folder)


def test_an_exhibit_that_replaces_a_rejected_one_has_its_crop_when_the_document_has_gone(tmp_path):
    surer = [fault("The fleet has 45 vessels.", "The fleet has 41 vessels.", confidence=1)] * 3
    results, folder = audit(tmp_path, *surer, (*SWAPPED[:4], SWAPPED[4] | {"confidence": 0.2}))
    add_clippings(results, folder)
    assert TABLE not in words_of(html_of(results, folder.path))
    (tmp_path / "Harbour.pdf").unlink()
    assert TABLE in words_of(html_of(reviewed(results, 1, "supported"), folder.path))


def test_a_new_run_clears_away_the_last_runs_clippings_and_nobody_elses_file(tmp_path):
    results, folder = audit(tmp_path, SWAPPED)
    publish(results, folder)
    (home := folder.assets / "exhibits").joinpath("mine.png").write_bytes(b"Mine.")
    before = set(home.iterdir())
    publish(*audit(tmp_path, SWAPPED, content=table(years=("2025", "2024"))))
    assert (len(before), len(set(home.iterdir()))) == (3, 3)
    assert before & set(home.iterdir()) == {home / "mine.png"}
