import base64
import subprocess
import sys
import zipfile
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

import assure
from assure.core.errors import InputError
from assure.documents import limits, plain
from assure.documents.reading import inspect_file, read_passages
from tests.documents.pdfs import encrypted


@pytest.fixture
def inspect(tmp_path):
    def inspect(content, name="report.pdf"):
        (tmp_path / name).write_bytes(content)
        return inspect_file(tmp_path / name, "report", tmp_path)

    return inspect


def scan(stamp=""):
    Image.new("L", (10, 10), 200).save(picture := BytesIO(), "png")
    source = "data:image/png;base64," + base64.b64encode(picture.getvalue()).decode()
    return f"<section><img src='{source}' style='width: 120mm; height: 150mm'><br>{stamp}</section>"


def test_pages_without_text_are_listed(inspect, typeset):
    record = inspect(typeset(f"<p>Contents</p>{scan()}{scan('Page 3')}<section>Appendix</section>"))
    assert (record.file, record.pages, record.pages_without_text) == ("report.pdf", 4, [2, 3])


def test_a_scanned_pdf_is_named(inspect, typeset):
    with pytest.raises(InputError, match=r"report\.pdf: .*scanned"):
        inspect(typeset(scan()))


def test_an_encrypted_pdf_is_named_unless_it_opens_without_a_password(inspect, typeset):
    pdf = typeset("<p>Contents</p>")
    assert inspect(encrypted(pdf, "")).pages == 1
    with pytest.raises(InputError, match=r"report\.pdf: The PDF is encrypted"):
        inspect(encrypted(pdf, "secret"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("report.pdf", b"", "damaged"),
        ("report.pdf", b"%PDF-1.7\n1 0 obj", "damaged"),
        ("report.docx", b"PK\x03\x04", "damaged"),
        ("report.docx", b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted"),
        ("report.md", b" \r\n", "holds no text"),
        ("report.html", b"<script>draw()</script>", "holds no text"),
        ("report.rtf", b"{\\rtf1}", "cannot be read"),
    ],
)
def test_an_unreadable_file_is_named_with_the_cause(inspect, name, content, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        inspect(content, name)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(limits.MOST_TEXT_BYTES + limits.MEGABYTE)
    with pytest.raises(InputError, match=r"It is 51\.0 MB, and the limit is 50 MB"):
        inspect_file(tmp_path / "huge.txt", "huge", tmp_path)


def test_a_word_file_that_unpacks_past_the_limit_is_refused(inspect):
    with zipfile.ZipFile(content := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(limits.MOST_TEXT_BYTES + 1))
    with pytest.raises(InputError, match="Unpacked, its text is"):
        inspect(content.getvalue(), "report.docx")


def test_a_pdf_with_too_many_pages_is_refused(inspect):
    with pypdfium2.PdfDocument.new() as pdf:
        for _ in range(limits.MOST_PAGES + 1):
            pdf.new_page(100, 100).close()
        pdf.save(content := BytesIO())
    with pytest.raises(InputError, match="It has 5,001 pages"):
        inspect(content.getvalue())


def test_passages_are_cached_by_content_and_named_afresh(tmp_path, monkeypatch):
    first, copy = tmp_path / "first.md", tmp_path / "copy.md"
    for path in (first, copy):
        path.write_text("| | 2024 |\n|-|-|\n| Cached | 1 |")
    original = read_passages(first, "first", tmp_path)
    with monkeypatch.context() as patch:
        patch.delattr(plain, "read_blocks")
        copied = read_passages(copy, "copy", tmp_path)
    assert copied == [passage.model_copy(update={"document": "copy", "file": "copy.md"}) for passage in original]
    first.write_text("Changed.")
    assert [passage.text for passage in read_passages(first, "first", tmp_path)] == ["Changed."]


def test_inspecting_loads_no_language_data(tmp_path, typeset):
    (tmp_path / "report.pdf").write_bytes(typeset("<p>Not yet cached</p>"))
    script = """import sys, pathlib, assure.documents.reading as reading
reading.inspect_file(pathlib.Path('report.pdf'), 'report', pathlib.Path())
sys.exit('nltk' in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=False).returncode == 0


def test_the_public_reader_shows_how_a_file_was_cut(tmp_path):
    (file := tmp_path / "Acme.md").write_text("# Results\n\n| | 2024 |\n|---|---|\n| Revenue | 412 |\n")
    title, _, row = assure.read_passages(str(file))
    assert (title.text, row.heading, row.text) == ("Results", "Results", "Revenue: 2024: 412")
    assert (row.document, row.file) == ("Acme", "Acme.md")


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "is a folder"), ("absent.pdf", "No such file"), ("empty.txt", "holds no text")]
)
def test_the_public_reader_says_why_it_has_no_passages(tmp_path, name, cause):
    (tmp_path / "empty.txt").touch()
    with pytest.raises(assure.InputError, match=cause):
        assure.read_passages(tmp_path / name)


def test_a_page_is_read_again_when_its_style_sheet_changes(passages_of, tmp_path):
    page = "<link rel=stylesheet href=site.css><p>Pay in <b>30</b><i>60</i> days."
    for hidden, text in [("b", "Pay in 60 days."), ("i", "Pay in 30 days.")]:
        (tmp_path / "site.css").write_text(f"{hidden} {{ display: none }}")
        assert [passage.text for passage in passages_of(page, "terms.html")] == [text]
