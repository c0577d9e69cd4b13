from io import BytesIO

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls


def outline(passages):
    return [(passage.heading, passage.text) for passage in passages]


def rows(passages):
    return [passage.text for passage in passages if passage.row]


@pytest.fixture
def read_word(passages_of):
    def read(document):
        document.save(content := BytesIO())
        return passages_of(content.getvalue(), "report.docx")

    return read


def test_word_headings_lists_and_footer(read_word):
    document = docx.Document()
    document.add_heading("Fuel")
    document.add_paragraph("We do not:")
    document.add_paragraph("Burn coal", style="List Bullet")
    document.sections[0].footer.paragraphs[0].text = "Unaudited draft."
    assert outline(read_word(document)) == [
        ("", "Fuel"),
        ("Fuel", "We do not:"),
        ("Fuel – We do not:", "Burn coal"),
        ("Fuel", "Unaudited draft."),
    ]


def test_word_is_read_with_changes_accepted_and_without_hidden_text_or_note_marks(read_word):
    document = docx.Document()
    paragraph = document.add_paragraph("The target is ")
    paragraph._p.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>30</w:delText></w:r></w:del>"))
    paragraph._p.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>42</w:t></w:r></w:ins>"))
    paragraph.add_run("1").font.superscript = True
    paragraph.add_run(" or more").font.hidden = True
    paragraph.add_run(" sites.")
    assert outline(read_word(document)) == [("", "The target is 42 sites.")]


def test_word_table_with_merged_cells(read_word):
    document = docx.Document()
    table = document.add_table(3, 3)
    table.cell(0, 0).merge(table.cell(1, 0)).text = "tCO2e"
    table.cell(0, 1).merge(table.cell(0, 2)).text = "Fleet"
    for (row, column), text in {
        (1, 1): "2024",
        (1, 2): "2023",
        (2, 0): "Scope 1",
        (2, 1): "120",
        (2, 2): "130",
    }.items():
        table.cell(row, column).text = text
    assert rows(read_word(document)) == ["Scope 1 (tCO2e): Fleet 2024: 120; Fleet 2023: 130"]


def test_html_gives_what_a_reader_sees(passages_of):
    page = """<style>p { color: red }</style><script>let x = 1</script><!-- note -->
        <h2>Fuel</h2><div>We burned <b>10</b>.5<sup>2</sup>
        tonnes &amp; more.<p hidden>Draft.</p><p>We do not:<ul><li>Burn coal</ul></div>"""
    assert outline(passages_of(page, "report.html")) == [
        ("", "Fuel"),
        ("Fuel", "We burned 10.5 tonnes & more."),
        ("Fuel", "We do not:"),
        ("Fuel – We do not:", "Burn coal"),
    ]


def test_html_table_with_spans_and_a_caption(passages_of):
    page = """<table><caption>Results (in millions)</caption>
        <tr><th rowspan=2><th colspan=4>Group<tr><th colspan=2>2024<th colspan=2>2023
        <tr><td>Revenue<td>$<td>120<td>(7<td>)</table>"""
    assert rows(passages_of(page, "report.html")) == ["Revenue (in millions): Group 2024: $120; Group 2023: (7)"]


def test_a_table_that_only_lays_out_a_page_is_read_as_text(passages_of):
    page = "<table><tr><td><h1>Fuel</h1><p>We burn less.</p><td><p>We sail slowly.</p></table>"
    assert [passage.text for passage in passages_of(page, "report.htm")] == ["Fuel", "We burn less.", "We sail slowly."]


@pytest.mark.parametrize(
    ("declaration", "text", "encoding"),
    [
        ("", "It cost £5.", "cp1252"),
        ("", "It cost £5.", "utf-8"),
        ("<meta charset=iso-8859-2>", "In Łódź.", "iso-8859-2"),
    ],
)
def test_html_encodings(passages_of, declaration, text, encoding):
    assert outline(passages_of(f"{declaration}<p>{text}".encode(encoding), "report.html")) == [("", text)]


def test_unclosed_tags_lose_nothing(passages_of):
    assert len(passages_of("<div><font>A line." * 1500, "report.html")) == 1500
