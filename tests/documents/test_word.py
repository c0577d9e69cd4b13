import zipfile
from io import BytesIO

import pytest

from assure.core.errors import InputError
from assure.documents.word.elements import NAMESPACES

XMLNS = " ".join(f'xmlns:{prefix}="{address}"' for prefix, address in NAMESPACES.items())
XMLNS += ' xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
WHITE = '<w:color w:val="FFFFFF"/>'
NAVY = '<w:shd w:val="clear" w:color="auto" w:fill="1F3864"/>'
SUPERSCRIPT = '<w:vertAlign w:val="superscript"/>'


def word_file(body, before_body="", strict=False, **parts):
    def links(targets):
        listed = "".join(
            f'<Relationship Id="{kind}" Type="{NAMESPACES["r"]}/{kind}" Target="{target}"/>'
            for kind, target in targets.items()
        )
        return f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{listed}</Relationships>'

    members = {
        "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Default Extension="xml" ContentType="application/vnd.openxmlformats-officedocument.'
        'wordprocessingml.document.main+xml"/></Types>',
        "_rels/.rels": links({"officeDocument": "word/document.xml"}),
        "word/_rels/document.xml.rels": links({kind: f"{kind}.xml" for kind in parts}),
        "word/document.xml": f"<w:document {XMLNS}>{before_body}<w:body>{body}</w:body></w:document>",
        **{f"word/{kind}.xml": f"<w:{kind} {XMLNS}>{content}</w:{kind}>" for kind, content in parts.items()},
    }
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        for name, xml in members.items():
            for family in ("wordprocessingml", "officeDocument", "drawingml") if strict else ():
                xml = xml.replace(f"schemas.openxmlformats.org/{family}/2006/", f"purl.oclc.org/ooxml/{family}/")
            archive.writestr(name, xml)
    return content.getvalue()


def run(text, properties=""):
    content = text if text.startswith("<") else f'<w:t xml:space="preserve">{text}</w:t>'
    return f"<w:r><w:rPr>{properties}</w:rPr>{content}</w:r>"


def paragraph(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(r if r.startswith('<') else run(r) for r in runs)}</w:p>"


def style(name, content, kind="character", based_on=""):
    base = f'<w:basedOn w:val="{based_on}"/>' if based_on else ""
    return f'<w:style w:type="{kind}" w:styleId="{name}"><w:name w:val="{name}"/>{base}{content}</w:style>'


def cell(content, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{content if content.startswith('<') else paragraph(content)}</w:tc>"


def row(*cells, properties=""):
    return (
        f"<w:tr><w:trPr>{properties}</w:trPr>{''.join(c if c.startswith('<w:tc>') else cell(c) for c in cells)}</w:tr>"
    )


def table(*rows, properties=""):
    return f"<w:tbl><w:tblPr>{properties}</w:tblPr>{''.join(rows)}</w:tbl>"


def font(name):
    return f'<w:rFonts w:ascii="{name}" w:hAnsi="{name}"/>'


@pytest.fixture
def read(passages_of):
    return lambda *body, **parts: passages_of(word_file("".join(body), **parts), "terms.docx")


@pytest.fixture
def texts(read):
    return lambda *body, **parts: [passage.text for passage in read(*body, **parts)]


@pytest.fixture
def rows(read):
    return lambda *body, **parts: [passage.text for passage in read(*body, **parts) if passage.row]


STYLES = "".join(
    [
        style("Mark", f"<w:rPr>{SUPERSCRIPT}</w:rPr>"),
        style("HouseMark", "<w:rPr><w:i/></w:rPr>", based_on="Mark"),
        style("Old", "<w:rPr><w:strike/></w:rPr>"),
        style("Older", "", based_on="Old"),
        style("Hidden", "<w:rPr><w:vanish/></w:rPr>"),
        style("Loop", f"<w:rPr>{WHITE}</w:rPr>", based_on="Loop"),
        style("Guidance", "<w:rPr><w:vanish/></w:rPr>", "paragraph"),
        style("Banner", f"<w:pPr>{NAVY}</w:pPr><w:rPr>{WHITE}</w:rPr>", "paragraph"),
        style("Dark", f'<w:tblStylePr w:type="firstRow"><w:tcPr>{NAVY}</w:tcPr></w:tblStylePr>', "table"),
    ]
)


@pytest.mark.parametrize(
    "mark",
    [
        run("2", '<w:rStyle w:val="Mark"/>'),
        run("2", '<w:rStyle w:val="HouseMark"/>'),
        run("2", '<w:rStyle w:val="FootnoteReference"/>'),
        run("2", '<w:position w:val="8"/>'),
        run("2", '<w:position w:val="3pt"/><w:sz w:val="14"/>'),
        run("(", SUPERSCRIPT) + run("a", SUPERSCRIPT) + run(")", SUPERSCRIPT),
        run("2–4", SUPERSCRIPT),
    ],
)
def test_a_raised_mark_does_not_join_its_number(texts, mark):
    assert texts(paragraph("We used 10.5", mark, " tonnes."), styles=STYLES) == ["We used 10.5 tonnes."]


def test_digits_that_are_not_raised_stay(texts):
    lowered_again = run("2", '<w:rStyle w:val="Mark"/><w:vertAlign w:val="baseline"/>')
    all_moved = [run(text, '<w:position w:val="8"/>') for text in ("We used 10.5", "2")]
    nudged = run("2", '<w:position w:val="1"/>')
    body = paragraph("We used 10.5", lowered_again), paragraph(*all_moved), paragraph("We used 10.5", nudged)
    assert texts(*body, styles=STYLES) == ["We used 10.52"] * 3


@pytest.mark.parametrize(
    ("symbol", "sign"),
    [
        (run('<w:sym w:font="Symbol" w:char="F02D"/>'), "−"),
        (run('<w:sym w:font="Symbol" w:char="00B3"/>'), "≥"),
        (run('<w:sym w:font="Symbol" w:char="F0B1"/>'), "±"),
        (run('<w:sym w:font="Calibri" w:char="2212"/>'), "−"),
        (run("\uf02d", font("Symbol")), "−"),
        (run("£", font("Symbol")), "≤"),
        (run('<w:sym w:font="Wingdings" w:char="F0FC"/>'), "✓"),
        (run('<w:sym w:font="Wingdings 2" w:char="F04F"/>'), "✗"),
        (run("û", font("Wingdings")), "✗"),
        (run("P", font("Wingdings 2")), "✓"),
        (run("\uf0fe", font("Wingdings")), "☑"),
        (run("1", font("Wingdings")), "▪"),
        (run('<w:sym w:font="Symbol" w:char="D800"/>'), ""),
    ],
)
def test_a_symbol_is_read_as_it_is_drawn(texts, symbol, sign):
    assert texts(paragraph("It was ", symbol, "4.2 in May.")) == [f"It was {sign}4.2 in May."]


def test_the_fields_of_a_form_show_their_values(texts):
    def field(data, result=""):
        return (
            run(f'<w:fldChar w:fldCharType="begin"><w:ffData>{data}</w:ffData></w:fldChar>')
            + run("IF 7")
            + run('<w:fldChar w:fldCharType="separate"/>')
            + run(result)
            + run('<w:fldChar w:fldCharType="end"/>')
        )

    ticked = field('<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>')
    cleared = field('<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>')
    menu = field('<w:ddList><w:result w:val="1"/><w:listEntry w:val="weekly"/><w:listEntry w:val="yearly"/></w:ddList>')
    control = f"<w:sdt><w:sdtPr><w14:checkbox/></w:sdtPr><w:sdtContent>{run('☒')}</w:sdtContent></w:sdt>"
    body = paragraph(ticked, " Fire ", cleared, " Flood ", control, " Theft, ", menu, " at ", field("", "40"))
    assert texts(body) == ["☑ Fire ☐ Flood ☒ Theft, yearly at 40"]


def math(name, **parts):
    inner = (f"<m:{part}>{text if text.startswith('<') else term(text)}</m:{part}>" for part, text in parts.items())
    return f"<m:{name}>{''.join(inner)}</m:{name}>"


def term(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


@pytest.mark.parametrize(
    ("equation", "line"),
    [
        (term("r=4.5%"), "r=4.5%"),
        (term("2") + math("f", num="3", den="4"), "2 3/4"),
        (math("f", num="a+b", den="365"), "(a+b)/365"),
        (math("sSup", e=math("d", e="1+r"), sup="12"), "(1+r)^12"),
        (math("sSub", e="CO", sub="2"), "CO2"),
        (math("rad", deg="", e="250"), "√250"),
        (math("nary", naryPr='<m:chr m:val="∑"/>', sub="i=1", sup="4", e="3i"), "∑_(i=1)^4 3i"),
        (f"<w:del>{term('30')}</w:del><w:ins>{term('60')}</w:ins>", "60"),
    ],
)
def test_an_equation_is_written_on_one_line(texts, equation, line):
    assert texts(paragraph("It is ", f"<m:oMath>{equation}</m:oMath>", " a year.")) == [f"It is {line} a year."]


@pytest.mark.parametrize(
    "old",
    [
        run("30", "<w:strike/>"),
        run("30", "<w:dstrike/>"),
        run("30", '<w:rStyle w:val="Older"/>'),
        f"<w:del>{run('<w:delText>30</w:delText>')}</w:del>",
        f"<w:moveFrom>{run('30')}</w:moveFrom>",
        run("30", '<w:rStyle w:val="Hidden"/>'),
        run("30", WHITE),
        run("30", '<w:color w:val="FEFEFE"/>'),
        run("30", '<w:rStyle w:val="Loop"/>'),
        run("30", '<w:color w:val="000000"/><w:highlight w:val="black"/>'),
        run("30", '<w:sz w:val="2"/>'),
        run("30", "<w14:textFill><w14:noFill/></w14:textFill>"),
    ],
)
def test_struck_out_and_unseen_text_is_left_out(texts, old):
    assert texts(paragraph("Pay in ", old, run("60", '<w:strike w:val="0"/>'), " days."), styles=STYLES) == [
        "Pay in 60 days."
    ]


def test_a_paragraph_style_hides_what_its_runs_do_not_show_again(texts):
    shown = run("Pay in May.", '<w:vanish w:val="false"/>')
    body = paragraph("Ask for more. ", shown, properties='<w:pStyle w:val="Guidance"/>')
    assert texts(body, styles=STYLES) == ["Pay in May."]


def text_box(content, fill):
    shape = f"<wps:spPr>{fill}</wps:spPr><wps:txbx><w:txbxContent>{content}</w:txbxContent></wps:txbx>"
    return run(f"<w:drawing><wp:anchor><wps:wsp>{shape}</wps:wsp></wp:anchor></w:drawing>")


def test_white_text_stays_on_a_dark_fill_and_only_there(texts):
    def white(text, properties=""):
        return paragraph(run(text, WHITE), properties=properties)

    picture = run('<w:drawing><wp:anchor behindDoc="1"/></w:drawing>')
    body = [
        white("Cover"),
        paragraph(picture, run('<w:br w:type="page"/>')),
        white("Unseen on the page"),
        white("Paragraph", NAVY),
        paragraph("Style", properties='<w:pStyle w:val="Banner"/>'),
        paragraph(run("Run", WHITE + NAVY)),
        paragraph(run("Highlight", WHITE + '<w:highlight w:val="darkBlue"/>')),
        paragraph("Automatic", properties=NAVY),
        table(row(cell(white("Cell"), NAVY))),
        table(row(white("Header")), row(white("Unseen in a row")), properties='<w:tblStyle w:val="Dark"/>'),
        paragraph(text_box(white("Box"), '<a:solidFill><a:schemeClr val="accent1"/></a:solidFill>')),
        paragraph(text_box(white("Unseen in a box"), '<a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill>')),
    ]
    seen = ["Cover", "Paragraph", "Style", "Run", "Highlight", "Automatic", "Cell", "Header", "Box"]
    assert texts(*body, styles=STYLES) == seen
    assert texts(white("Page"), before_body='<w:background w:color="000000"/>') == ["Page"]


def test_what_no_page_shows_is_left_out(texts):
    def note(number):
        return run(f'<w:footnoteReference w:id="{number}"/>')

    section = '<w:sectPr><w:headerReference w:type="first" r:id="header"/><w:footerReference r:id="footer"/></w:sectPr>'
    assert texts(
        paragraph("Pay in May.", note(1), f"<w:del>{note(2)}</w:del>"),
        section,
        footnotes="".join(f'<w:footnote w:id="{n}">{paragraph(f"Note {n}")}</w:footnote>' for n in (1, 2)),
        comments=f"<w:comment>{paragraph('A comment')}</w:comment>",
        header=paragraph("For a first page of its own"),
        footer=paragraph("A footer"),
    ) == ["Pay in May.", "Note 1", "A footer"]


def level(index, kind, pattern, more=""):
    return (
        f'<w:lvl w:ilvl="{index}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/>{more}'
        f'<w:lvlText w:val="{pattern}"/></w:lvl>'
    )


def numbered(list_id, index=0):
    return f'<w:numPr><w:ilvl w:val="{index}"/><w:numId w:val="{list_id}"/></w:numPr>'


DEFINITIONS = {
    1: level(0, "decimal", "%1.", '<w:pStyle w:val="Heading1"/>')
    + level(1, "decimal", "%1.%2", '<w:pStyle w:val="Clause"/>')
    + level(2, "lowerLetter", "(%3)")
    + level(3, "lowerRoman", "(%4)"),
    2: level(0, "upperRoman", "Article %1")
    + level(1, "decimalZero", "Section %1.%2", "<w:isLgl/>")
    + level(2, "upperLetter", "%3.", '<w:lvlRestart w:val="0"/>'),
    3: '<w:numStyleLink w:val="Articles"/>',
    4: level(0, "bullet", "\uf0b7", f"<w:rPr>{font('Symbol')}</w:rPr>")
    + level(1, "bullet", "\uf0fb", f"<w:rPr>{font('Wingdings')}</w:rPr>"),
}
NUMBERING = {
    "numbering": "".join(
        f'<w:abstractNum w:abstractNumId="{n}">{xml}</w:abstractNum>' for n, xml in DEFINITIONS.items()
    )
    + "".join(f'<w:num w:numId="{n}"><w:abstractNumId w:val="{n}"/></w:num>' for n in DEFINITIONS)
    + '<w:num w:numId="5"><w:abstractNumId w:val="1"/></w:num>'
    + '<w:num w:numId="6"><w:abstractNumId w:val="1"/>'
    + '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="4"/></w:lvlOverride></w:num>',
    "styles": style("Heading1", f"<w:pPr>{numbered(1)}</w:pPr>", "paragraph")
    + style("Clause", f"<w:pPr>{numbered(1, 1)}</w:pPr>", "paragraph")
    + style("Term", "", "paragraph", based_on="Clause")
    + style("Articles", f"<w:pPr>{numbered(2)}</w:pPr>", "numbering"),
}
LISTS = [
    ([(1, 0), (1, 1), (1, 2), (1, 3), (1, 3), (1, 2), (1, 1), (1, 2)], "1.|1.1|(a)|(i)|(ii)|(b)|1.2|(a)"),
    ([(1, 0), (2, 0), (5, 0), (0, 0), (5, 1)], "1.|Article I|2.||2.1"),
    ([(1, 0), (6, 0), (6, 1), (6, 1), (6, 0)], "1.|4.|4.1|4.2|5."),
    ([(2, 0), (2, 1), (2, 2), (3, 0), (3, 1), (2, 2)], "Article I|Section 1.01|A.|Article II|Section 2.01|B."),
    ([(1, 1), (1, 0)], "1.1|2."),
    ([(4, 0), (4, 1), (9, 0)], "|✗|"),
]


@pytest.mark.parametrize(("items", "labels"), LISTS)
def test_automatic_numbers_are_counted_as_word_counts_them(texts, items, labels):
    found = texts(*(paragraph("Text", properties=numbered(*item)) for item in items), **NUMBERING)
    assert found == [f"{label} Text".strip() for label in labels.split("|")]


def test_clauses_are_numbered_through_styles_and_tables_and_past_deleted_ones(read):
    def styled(name, text, more=""):
        return paragraph(text, properties=f'<w:pStyle w:val="{name}"/>{more}')

    passages = read(
        styled("Heading1", "Fees"),
        styled("Clause", f"<w:del>{run('Gone.')}</w:del>", "<w:rPr><w:del/></w:rPr>"),
        table(row(styled("Clause", "Fees are due monthly."))),
        styled("Clause", run("Struck out.", "<w:strike/>")),
        styled("Clause", "Unnumbered.", numbered(0)),
        styled("Term", "The buyer shall not:"),
        paragraph("pay late.", properties=numbered(1, 2)),
        **NUMBERING,
    )
    assert [(passage.heading, passage.text) for passage in passages[1:]] == [
        ("1. Fees", "1.1 Fees are due monthly."),
        ("1. Fees", "Unnumbered."),
        ("1. Fees", "1.3 The buyer shall not:"),
        ("1. Fees – 1.3 The buyer shall not:", "(a) pay late."),
    ]


def test_cells_of_many_paragraphs_keep_their_headings(read):
    def prose(topic):
        return "".join(paragraph(f"Rule {n} on {topic} holds in each of the ports that we serve.") for n in range(15))

    passages = read(table(row("Topic", "Basic", "Premium"), row("Refunds", prose("vouchers"), prose("cash"))))
    cells = [(passage.row.label, cell) for passage in passages[1:] for cell in passage.row.cells]
    assert {(label, cell.column, "cash" in cell.text) for label, cell in cells} == {
        ("Refunds", "Basic", False),
        ("Refunds", "Premium", True),
    }
    assert sum(cell.text.count("Rule") for _, cell in cells) == 30


def test_a_bold_first_row_is_the_header_and_a_deleted_row_is_gone(rows):
    header = row(*(paragraph(run(text, "<w:b/>")) for text in ("Role", "May approve")))
    assert rows(table(header, row("Clerk", "Nothing", properties="<w:del/>"), row("Director", "Loans"))) == [
        "Director: May approve: Loans"
    ]


def test_figures_in_two_paragraphs_of_a_cell_stay_two(rows):
    assert rows(table(row("", "2024"), row("Vans", "7"), row("Cars", paragraph("12") + paragraph("345"))))[1] == (
        "Cars: 2024: 12 345"
    )


def test_a_header_of_two_rows_with_only_the_first_marked(rows):
    merged = cell("Adult", '<w:hMerge w:val="restart"/>'), cell("", "<w:hMerge/>")
    top = row(cell("Route", '<w:vMerge w:val="restart"/>'), *merged, properties="<w:tblHeader/>")
    lower = row(cell("", "<w:vMerge/>"), "Peak", "Off-peak")
    assert rows(table(top, lower, row("East", "$48", "$29"))) == ["East: Adult Peak: $48; Adult Off-peak: $29"]


def test_strict_open_xml_is_read_with_its_styles_numbers_and_equations(texts):
    clause = paragraph(
        "We used 10.5",
        run("2", '<w:rStyle w:val="Mark"/>'),
        " at ",
        f"<m:oMath>{term('r=4%')}</m:oMath>",
        properties=numbered(1, 1),
    )
    assert texts(clause, strict=True, numbering=NUMBERING["numbering"], styles=STYLES) == ["1.1 We used 10.5 at r=4%"]


def test_a_part_that_is_not_xml_is_called_damaged(read):
    with pytest.raises(InputError, match=r"terms\.docx: It is damaged"):
        read(paragraph("Text"), styles="<w:style>")
