"""Scanned pages, with the real OCR models."""

import os
import subprocess
import sys

import pytest
from PIL import Image, ImageFilter
from weasyprint import HTML

from assure.core.errors import InputError, UnreachableError
from assure.core.items import Item
from assure.documents.pdf.ocr import engine, extra
from assure.documents.pdf.ocr.doubt import is_doubtful
from assure.documents.pdf.word_boxes import words_on
from assure.documents.pdf.words import page_text
from assure.documents.reading import inspect_file, read_passages, read_scans
from assure.documents.search import SourceIndex
from assure.judges.local.judge import LocalJudge
from assure.judges.protocol import Reply
from assure.models.loader import Models
from assure.review.pages import mark_quote
from tests.documents.pdfs import joined, picture_of, scan_of, stream, text, written

SIZE = (432, 130)
FUEL, STAFF = "The fleet burned 48,215 tonnes of fuel in 2023.", "The company employs 1,730 people."
PRINTED = written(text(FUEL, 80) + text(STAFF, 50), size=SIZE)
PICTURE = picture_of(PRINTED)
WHOLE_PAGE = f"q {SIZE[0]} 0 0 {SIZE[1]} 0 0 cm /P Do Q "
REPORT = """<style>@page { size: 150mm 112mm; margin: 8mm } body { font: 9pt/1.3 sans-serif } table { width: 100% }
td, th { text-align: right; vertical-align: bottom } tr > :first-child { text-align: left }</style>
<div style="columns: 2; column-gap: 10mm"><p style="margin: 0; break-after: column">The fleet burned less fuel in the
year under review, because the vessels sailed more slowly and spent fewer days at sea than before.</p>
<p style="margin: 0">Our offices used more power than they did before, since a second data centre opened in March and
now runs day and night.</p></div>
<h3>Results</h3>
<table><tr><th>$ million<th>December 31,<br>2024<th>December 31,<br>2023
<tr><td>Revenue<td>1,284.6<td>1,150.2<tr><td>Disposals<td>—<td>(37.5)<tr><td>Wages<td>611.8<td>640.2</table>
<p>The margin was 10.5<sup>2</sup> per cent.</p>"""


@pytest.fixture
def saved(tmp_path):
    def save(pdf):
        (tmp_path / "report.pdf").write_bytes(pdf)
        return tmp_path / "report.pdf"

    return save


def passages(path):
    return read_passages(path, "report", path.parent)


def texts(path):
    return [passage.text for passage in passages(path)]


def smudged(box):
    picture = PICTURE.copy()
    picture.paste(picture.crop(box).filter(ImageFilter.GaussianBlur(5)), box)
    return scan_of(picture)


def test_a_tilted_scan_gives_the_columns_rows_and_headings_of_its_original(saved):
    original = HTML(string=REPORT).write_pdf()
    expected = [(p.heading, p.text) for p in passages(saved(original))]
    assert ("Results", "Disposals ($ million), December 31: 2024: —; 2023: (37.5)") in expected
    assert expected[-1][1] == "The margin was 10.5 per cent."
    read = passages(saved(scan_of(picture_of(original), 1.5)))
    assert [(p.heading, p.text) for p in read] == expected
    assert all(passage.ocr and passage.as_evidence().ocr for passage in read)


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_a_turned_scan_is_read_and_its_quote_is_marked_where_it_is_shown(saved, angle):
    path = saved(scan_of(PICTURE, angle))
    assert texts(path) == [FUEL, STAFF]
    alone = picture_of(written(text(STAFF, 50), size=SIZE)).rotate(angle, expand=True)
    left, top, right, bottom = alone.point(lambda shade: 255 * (shade < 128)).getbbox()
    ink = left / alone.width, top / alone.height, (right - left) / alone.width, (bottom - top) / alone.height
    (box,) = mark_quote(path, 1, STAFF).boxes
    assert box == pytest.approx(ink, abs=0.025)
    assert [word.text for word in words_on(path, 1)] == f"{FUEL} {STAFF}".split()


def test_only_the_scanned_pages_of_a_mixed_file_are_read_by_ocr(saved, tmp_path):
    path = saved(joined(written(text("Contents", 700)), scan_of(PICTURE), written("")))
    record, steps = inspect_file(path, "report", tmp_path), []
    assert (record.pages_without_text, record.scanned_pages) == ([2, 3], [2])
    read_scans(record, tmp_path, lambda *step: steps.append(step))
    assert (record.pages_without_text, record.ocr_pages, record.ocr_engine) == ([3], [2], extra.engine_name())
    assert steps == [("Reading the scanned pages of report.pdf", 0, 1)]
    assert [(p.page, p.text, p.ocr) for p in passages(path)] == [
        (1, "Contents", False),
        (2, FUEL, True),
        (2, STAFF, True),
    ]


@pytest.mark.parametrize("stamp", ["7", "Certified copy 4471, filed with the registrar of companies on 3 May"])
def test_a_stamp_does_not_pass_for_a_scans_text(saved, stamp):
    assert texts(saved(written(WHOLE_PAGE + text(stamp, 115), picture=PICTURE, size=SIZE)))[-2:] == [FUEL, STAFF]


@pytest.mark.parametrize("first", ["E020", "001D"], ids=["private characters", "other letters"])
def test_a_garbled_text_layer_gives_way_to_ocr(saved, first):
    codes = f"1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfrange <20> <7E> <{first}> endbfrange"
    pdf = written(text(FUEL, 80) + text(STAFF, 50), size=SIZE, objects=[stream(f"begincmap {codes} endcmap")])
    assert texts(saved(pdf.replace(b"/Helvetica", b"/Helvetica/ToUnicode 6 0 R"))) == [FUEL, STAFF]


def test_without_the_extra_the_pages_and_the_command_are_named_and_nothing_stale_is_kept(saved, tmp_path, monkeypatch):
    mixed = joined(written(text("Index", 700)), *[scan_of(PICTURE)] * 3)
    with monkeypatch.context() as patch:
        patch.setattr(extra, "find_spec", lambda name: None)
        with pytest.raises(InputError, match=r'(?s)report\.pdf.*page 1.*scanned.*pip install "\.\[ocr\]"'):
            inspect_file(saved(scan_of(PICTURE)), "report", tmp_path)
        assert texts(saved(mixed)) == ["Index"]
    assert FUEL in texts(saved(mixed))


def test_a_page_that_is_a_sliver_is_refused_and_not_enlarged(saved, tmp_path):
    stripes = Image.frombytes("L", (3000, 12), bytes([0] * 10 + [255] * 10) * 1800)
    with pytest.raises(InputError, match="scanned too poorly"):
        inspect_file(saved(scan_of(stripes)), "report", tmp_path)


def test_a_page_is_recognised_once(saved, monkeypatch):
    assert texts(saved(scan_of(PICTURE))) == [FUEL, STAFF]
    monkeypatch.delattr(engine, "_recognise")
    assert texts(saved(joined(written(text("Another file", 700)), scan_of(PICTURE))))[1:] == [FUEL, STAFF]


def test_a_broken_engine_is_named_with_the_fix_and_no_model_is_fetched(saved, tmp_path, monkeypatch):
    monkeypatch.setattr(engine.resources, "files", lambda package: tmp_path / "no models")
    monkeypatch.setattr(engine, "_engine", engine._engine.__wrapped__)
    with pytest.raises(UnreachableError, match=r"no models.*install the `ocr` extra again"):
        texts(saved(scan_of(PICTURE, 5)))


def test_ocr_opens_no_connection_and_turns_off_the_runtimes_telemetry(saved, tmp_path):
    script = """import os, sys, pathlib
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        os._exit(7)
    if event == "import" and arguments[0] == "onnxruntime" and os.environ.get("ORT_DISABLE_TELEMETRY") != "1":
        os._exit(8)
sys.addaudithook(watch)
from assure.documents.pdf.words import page_text
print(page_text(pathlib.Path(sys.argv[1]), 1))"""
    settings = os.environ | {"ASSURE_CACHE_DIR": str(tmp_path / "empty"), "ORT_DISABLE_TELEMETRY": "0"}
    command = [sys.executable, "-c", script, saved(scan_of(PICTURE))]
    done = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, f"{FUEL} {STAFF}", "")


FIRST_DIGIT, LAST_DIGIT = (396, 112, 415, 144), (473, 112, 492, 144)


@pytest.mark.parametrize("digit", [FIRST_DIGIT, LAST_DIGIT])
def test_a_smudged_digit_makes_no_contradiction_and_a_clear_one_does(saved, digit):
    path = saved(smudged(digit))
    source = SourceIndex(passages(path), Models().embedder)
    item = Item(document="report", question_id="Q1", type="reasoning", question="What does the report say?")
    replies = [Reply(item, claim) for claim in (FUEL, "The company employs 2,950 people.", STAFF)]
    (fuel,), (wrong,), (right,) = LocalJudge(Models()).check_clauses(replies, source)
    assert (fuel.verdict, wrong.verdict, right.verdict) == ("unscored", "contradicted", "supported")
    (number,) = fuel.evidence[0].doubtful
    assert f"OCR is unsure of “{number}” on page 1" in fuel.reason
    assert number not in page_text(path, 1)


@pytest.mark.parametrize(
    ("word", "confidence", "doubtful"),
    [
        ("48,215", 0.99, False),
        ("(0.125)", 0.99, False),
        ("tCO2e", 0.99, False),
        ("48,215", 0.8, True),
        ("14.694", 0.99, True),
        ("48,21", 1, True),
        ("4B,215", 1, True),
        ("1O5", 1, True),
        ("fuel", 0.5, False),
    ],
)
def test_a_number_is_doubted_for_its_confidence_or_its_form(word, confidence, doubtful):
    assert is_doubtful(word, confidence) == doubtful
