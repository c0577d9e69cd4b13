"""The Word draft holds what the PDF holds, in Word's own styles, and costs nobody a file."""

import re
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from lxml.html import fromstring
from PIL import Image

import assure
from assure.core.errors import InputError
from assure.report.content import ALLOWANCES, build_content
from assure.report.pages import Pages
from assure.report.templating import fill
from assure.report.word import render_word
from assure.report.word.markup import w
from assure.results.folder import AuditFolder
from assure.web.workspace import Workspace
from tests.report.audits import PLAN, seeded, write_audit
from tests.web.driving import Client

MARK = "DRAFT: not the signed record"
RELEASED = Path(__file__).parents[1] / "released" / "1"


@pytest.fixture
def convert(tmp_path, monkeypatch):
    """Converts some HTML in place of the report's, so that nothing is laid out."""

    def converted(html, template=None):
        monkeypatch.setattr(Pages, "html", lambda _: html)
        return docx.Document(BytesIO(render_word(Pages(seeded(1, 1), AuditFolder(tmp_path)), template, "")))

    return converted


@pytest.fixture
def audit(tmp_path, convert):
    convert("<h1>Short</h1>")
    assure.run(write_audit(tmp_path), tmp_path / "out")
    return tmp_path / "out"


def styled(holder):
    return [(paragraph.style.name, paragraph.text) for paragraph in holder.paragraphs]


def headers_of(document):
    (section,) = document.sections
    headers = section.header, section.first_page_header, section.even_page_header
    return [[paragraph.text for paragraph in header.paragraphs] for header in headers]


def house_template(path):
    """An earlier report, in a German Word with numbered headings. Its second section inherits the header."""
    document = docx.Document()
    for name in ("List Bullet", "List Number", "Table Grid"):
        document.styles[name].delete()
    heading = document.styles["Heading 1"]
    heading.style_id, heading.font.name = "berschrift1", "Georgia"
    heading.element.pPr.get_or_add_numPr().get_or_add_numId().val = 5
    table = document.styles.add_style("House table", WD_STYLE_TYPE.TABLE)
    document.settings.element.append(w("defaultTableStyle", val=table.style_id))
    document.sections[0].header.paragraphs[0].text = "Example Assurance"
    document.sections[0].footer.paragraphs[0].text = "Confidential"
    document.add_comment(document.add_paragraph().add_run("Earlier client"), "Earlier client")
    Image.new("RGB", (9, 9)).save(picture := BytesIO(), "PNG")
    document.add_picture(picture)
    document.add_section()
    document.core_properties.keywords = "Earlier client"
    document.save(saved := BytesIO())
    with ZipFile(saved) as original, ZipFile(path, "w") as template:
        for name in original.namelist():
            template.writestr(name, original.read(name).replace(b"ml.document.main", b"ml.template.main"))
    return path


def test_it_holds_every_word_and_chart_of_the_report_in_order(convert, tmp_path):
    html = fill(build_content(seeded(2, 3), AuditFolder(tmp_path), ALLOWANCES[0]), None)
    document = convert(html)
    page = fromstring(html).body
    charts = page.xpath("//svg | //img | //span[contains(@class, 'bar')]")
    for unseen in [*charts, *page.find_class("running")]:
        unseen.drop_tree()
    written = "".join(document.element.body.xpath("./*[position() > 1]//w:t/text()"))
    assert re.sub(r"[\s•]", "", written) == re.sub(r"[\s•]", "", page.text_content())
    assert len(document.inline_shapes) == len(charts) > 5
    assert {("Title", "Technical test report"), ("Heading 1", "1\u2002Summary")} <= set(styled(document))
    links = set(document.element.xpath("//w:hyperlink/@w:anchor"))
    assert len(links) > 10
    assert links == set(document.element.xpath("//w:bookmarkStart/@w:name"))


def test_structure_becomes_words_own_styles(convert):
    document = convert(
        "<style>.prose { white-space: pre-line } .gone { display: none }</style>"
        "<h2>Part</h2><h3>Less</h3><ul><li>One<ul><li>Within</li></ul></li></ul><ol><li>A</li><li>B</li></ol>"
        "<ol><li>Again</li></ol><p class=prose>First\nline\n\nSecond</p><p class=gone>Hidden</p>"
        "<p> Plain <!-- remark --> <b>bold</b>\n text </p>"
    )
    assert styled(document)[1:] == [
        ("Heading 1", "Part"), ("Heading 2", "Less"), ("List Bullet", "One"), ("List Bullet 2", "Within"),
        ("List Number", "A"), ("List Number", "B"), ("List Number", "Again"),
        ("Normal", "First\nline"), ("Normal", "Second"), ("Normal", "Plain bold text"),
    ]  # fmt: skip
    assert all(paragraph.style.builtin for paragraph in document.paragraphs)
    assert [run.bold for run in document.paragraphs[-1].runs] == [None, True, None]
    first, second, again = document.element.xpath("//w:numId/@w:val")
    assert first == second != again


def test_tables_keep_their_header_spans_and_shades(convert):
    (table,) = convert(
        "<table><thead><tr><th colspan=2>Both</th></tr></thead><tr><td rowspan=2>Tall</td>"
        "<td style='background: #a8463d; color: #fff'>Bad</td></tr>"
        "<tr><td><table><tr><td>In</td></tr></table></td></tr>"
        "<tr><td>Short</td></tr></table>"
    ).tables
    cells = [[cell.text for cell in row.cells] for row in table.rows]
    assert cells == [["Both", "Both"], ["Tall", "Bad"], ["Tall", ""], ["Short", ""]]
    assert (table.style.name, table.cell(2, 1).tables[0].cell(0, 0).text) == ("Table Grid", "In")
    body = table.part.element
    assert body.xpath("//w:tr[w:trPr/w:tblHeader]//w:t/text()") == ["Both"]
    assert body.xpath("//w:tc[w:tcPr/w:shd/@w:fill = 'A8463D']//w:color/@w:val") == ["FFFFFF"]


def test_users_text_stays_text(convert):
    document = convert(
        "<p>&lt;/w:t&gt; { INCLUDETEXT x } தமிழ் \x00\x0b\x1b\ufffe <a href='http://x.invalid'>link</a></p>"
    )
    assert document.paragraphs[-1].text == "</w:t> { INCLUDETEXT x } தமிழ் [U+0000][U+000B][U+001B][U+FFFE] link"
    assert not document.element.xpath("//w:instrText | //w:hyperlink")


def test_every_page_and_the_properties_say_what_it_is(convert):
    document = convert("<p>Text</p>")
    assert [lines[-1].startswith(MARK) for lines in headers_of(document)] == [True] * 3
    properties = document.core_properties
    assert all(MARK in text for text in (properties.title, properties.content_status, document.paragraphs[0].text))


def test_the_firms_template_gives_its_look_and_none_of_its_text(convert, tmp_path):
    html = "<h2>1 Part</h2><ul><li>One</li></ul><ol><li>A</li></ol><table><tr><td>Cell</td></tr></table>"
    document = convert(html, house_template(tmp_path / "house.dotx"))
    assert styled(document)[1:4] == [("Heading 1", "1 Part"), ("List Bullet", "One"), ("List Number", "A")]
    assert (document.paragraphs[1].style.font.name, document.tables[0].style.name) == ("Georgia", "House table")
    assert document.element.xpath("//w:p[.//w:t = '1 Part']//w:numId/@w:val") == ["0"]
    own, mark = headers_of(document)[0]
    assert (own, mark.startswith(MARK)) == ("Example Assurance", True)
    assert document.sections[0].footer.paragraphs[0].text == "Confidential"
    parts = list(document.part.package.iter_parts())
    assert not [part.partname for part in parts if b"Earlier client" in part.blob or "image" in part.content_type]


def test_a_template_without_lists_gets_them(convert, tmp_path):
    bare = docx.Document()
    bare.part.drop_rel(next(name for name, rel in bare.part.rels.items() if rel.reltype == RELATIONSHIP_TYPE.NUMBERING))
    bare.save(tmp_path / "bare.docx")
    document = convert("<ol><li>A</li></ol>", tmp_path / "bare.docx")
    assert document.part.numbering_part.element.xpath("//w:numFmt/@w:val") == ["decimal"]


def test_the_plan_may_name_a_template_after_the_run_and_check_reads_it(audit, tmp_path):
    (plan := tmp_path / "plan.yaml").write_text(PLAN + "firm: {word_template: house.dotx}\n")
    with pytest.raises(assure.InputError, match=r"house\.dotx: There is no such file"):
        assure.check(plan)
    (tmp_path / "house.dotx").write_text("Not Word's.")
    with pytest.raises(assure.InputError, match="is not a Word file"):
        assure.word_draft(audit)
    house_template(tmp_path / "house.dotx")
    assert headers_of(docx.Document(assure.word_draft(audit)))[0][0] == "Example Assurance"


def test_only_a_draft_that_nobody_touched_is_replaced(audit, command):
    assert assure.word_draft(audit) == assure.word_draft(audit) == audit / "report.docx"
    edited = docx.Document(audit / "report.docx")
    edited.add_paragraph("The partner's remark.")
    edited.save(audit / "report.docx")
    (audit / "report-2.docx").write_text("Someone else's.")
    theirs = {path: path.read_bytes() for path in audit.glob("*.docx")}
    for _ in range(2):
        status, printed = command("report", audit, "--docx")
        assert status == 0
        assert "report-3.docx, a Word draft" in printed
        assert "report.docx was changed or made by someone else" in printed
    assert {path: path.read_bytes() for path in theirs} == theirs


def test_the_app_gives_it_once_the_blind_sample_is_labelled_or_signed(audit, tmp_path):
    app = Client(Workspace.at(tmp_path))
    assert "label that first" in app.refusal("GET", "audit/report/file", name="report.docx")
    shutil.copy(RELEASED / "report" / "report.pdf", audit)
    sent = app.send("GET", "audit/report/file", name="report.docx").content
    assert styled(docx.Document(BytesIO(sent)))[-1] == ("Title", "Short")
    assert not list(audit.glob("*.docx"))


def test_a_signed_audit_gets_a_draft_of_what_was_signed_and_still_verifies(tmp_path, command):
    folder = shutil.copytree(RELEASED / "report", tmp_path / "report")
    signed = {path: path.read_bytes() for path in folder.iterdir()}
    assert command("report", folder, "--docx")[0] == 0
    assert {path: path.read_bytes() for path in signed} == signed
    assert assure.verify(folder, RELEASED / "throwaway.pem").ok
    text = "\n".join(paragraph.text for paragraph in docx.Document(folder / "report.docx").paragraphs)
    assert "The record is report.pdf, which is signed. An earlier release of assure wrote that" in text
    assert "Audit of the climate disclosure chatbot" in text
    assert "self-signed" in text


def test_a_margin_with_a_fraction_is_taken_and_a_damaged_template_is_named(convert, tmp_path):
    house, path = docx.Document(), tmp_path / "house.docx"
    house.element.xpath("//w:pgMar")[0].set(qn("w:left"), "1417.32")
    house.save(path)
    assert convert("<p>Words</p>", path).sections[0].left_margin.twips == 1417
    house.element.xpath("//w:pgSz")[0].set(qn("w:w"), "wide")
    house.save(path)
    with pytest.raises(InputError, match=r"house\.docx: It cannot serve as a template"):
        convert("<p>Words</p>", path)
