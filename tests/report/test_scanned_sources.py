from assure.core.responses import Evidence
from assure.report.limitations import _of_the_sources
from assure.report.wording import citation
from assure.report.workbook.record import files
from tests.report.audits import seeded


def test_evidence_from_a_scan_says_so():
    evidence = Evidence(document="Acme", file="documents/Acme.pdf", page=3, quote="It paid 4,820.", ocr=True)
    assert citation(evidence) == "Acme.pdf (read by OCR), page 3"
    evidence.doubtful = ["4,820"]
    assert citation(evidence) == "Acme.pdf (read by OCR, which is unsure of 4,820), page 3"


def test_the_scanned_pages_and_the_engine_are_on_record():
    results = seeded(1, 1)
    source = results.documents[0]
    source.file, source.ocr_pages, source.ocr_engine = results.files[0].path, [2, 5], "RapidOCR 3.10.0"
    (limitation,) = (each for each in _of_the_sources(results) if "OCR" in each[0])
    assert limitation[0] == "2 pages of the sources were read by OCR"
    assert "(pages 2 and 5). The reader, RapidOCR 3.10.0" in limitation[1]
    assert files(results).rows[0][-3:-1] == ["2, 5", "RapidOCR 3.10.0"]
