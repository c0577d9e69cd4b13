"""Forms, portfolios and attachments."""

from io import BytesIO

import pypdfium2
import pytest

from assure.core.errors import InputError
from assure.documents.reading import inspect_file
from assure.review.pages import mark_quote
from tests.documents.pdfs import encrypted, joined, stream, text, written

FORM = (
    "/Subtype/Form/BBox[0 0 60 16]/Resources<</Font<</F 5 0 R/Z<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>>>>>"
)
SHOWN = [stream("BT /F 11 Tf 2 4 Td (4.5%) Tj ET", FORM), stream("BT /Z 9 Tf 1 4 Td (4) Tj ET", FORM)]
"""Objects 6 and 7: a formatted number, and a tick."""


def field(x, y, entries, width=60):
    return f"<</Type/Annot/Subtype/Widget/T(f{x}{y})/Rect[{x} {y - 4} {x + width} {y + 12}]/DA(/F 10 Tf 0 g){entries}>>"


def form(content, *fields, catalog=""):
    references = " ".join(f"{8 + index} 0 R" for index in range(len(fields)))
    acroform = f"/AcroForm<</Fields[{references}]/DR<</Font<</F 5 0 R>>>>{catalog}>>"
    return written(content, page=f"/Annots[{references}]", catalog=acroform, objects=[*SHOWN, *fields])


@pytest.fixture
def read(passages_of):
    return lambda pdf: " ".join(passage.text for passage in passages_of(pdf, "report.pdf"))


def test_each_value_is_read_beside_its_label(read, tmp_path):
    labels = text("Policyholder:", 700) + text("Annual premium:", 660) + text("Thank you for choosing us.", 500)
    fields = field(200, 660, "/FT/Tx/V($1,250)"), field(200, 700, "/FT/Tx/V(Tarnwick Mills)", 120)
    assert (
        read(form(labels, *fields)) == "Policyholder: Tarnwick Mills Annual premium: $1,250 Thank you for choosing us."
    )
    assert len(mark_quote(tmp_path / "report.pdf", 1, "Annual premium: $1,250").boxes) == 2


def test_a_value_fills_the_blank_in_its_sentence(read):
    sentence = text("Notice must be given ______ days before the end of the term.", 700)
    assert read(form(sentence, field(168, 700, "/FT/Tx/V(45)", 34))) == (
        "Notice must be given 45 days before the end of the term."
    )


def test_a_value_follows_the_label_above_it(read):
    labels = text("Reason for the claim", 700) + text("Amount claimed", 640)
    fields = field(60, 682, "/FT/Tx/V(A burst pipe)", 200), field(60, 622, "/FT/Tx/V($900)")
    assert read(form(labels, *fields)) == "Reason for the claim A burst pipe Amount claimed $900"


@pytest.mark.parametrize(
    ("entries", "value"),
    [
        ("/FT/Tx/V(0.045)/AP<</N 6 0 R>>", "4.5%"),
        ("/FT/Tx/V(48200)/MaxLen 5/Ff 16777216", "48200"),
        ("/FT/Ch/Ff 131072/Opt[[(1)(Monthly)][(2)(Yearly)]]/V(2)", "Yearly"),
        ("/FT/Ch/Opt[(Monthly)(Yearly)]/V(Yearly)", "Yearly"),
        ("/FT/Btn/V/Yes/AS/Yes/AP<</N<</Yes 7 0 R>>>>", "☑"),
        ("/FT/Btn/V/Off/AS/Off/AP<</N<</Yes 7 0 R>>>>", "☐"),
        ("/FT/Tx/V(99)/F 2", ""),
        ("/FT/Tx/V(99)/F 32", ""),
        ("/FT/Btn/Ff 65536/AP<</N 6 0 R>>", ""),
    ],
)
def test_a_field_is_read_as_it_is_shown(read, entries, value):
    assert read(form(text("Chosen for this policy:", 700), field(180, 700, entries))) == (
        f"Chosen for this policy: {value}".strip()
    )


def test_a_value_is_read_though_its_field_was_never_drawn_again(read):
    pdf = form(text("Excess:", 700), field(180, 700, "/FT/Tx/V($500)/AP<</N 6 0 R>>"), catalog="/NeedAppearances true")
    assert read(pdf.replace(b"(4.5%) Tj", b"() Tj    ")) == "Excess: $500"


def test_fields_are_read_when_joining_files_has_lost_their_form(read):
    fields = field(180, 700, "/FT/Tx/V(0.045)/AP<</N 6 0 R>>"), field(180, 660, "/FT/Btn/AS/Yes/AP<</N<</Yes 7 0 R>>>>")
    assert read(joined(form(text("Rate:", 700) + text("Fixed:", 660), *fields))) == "Rate: 4.5% Fixed: ☑"


@pytest.mark.parametrize("page", [b"/Rotate 90", b"/CropBox[40 500 500 800]"])
def test_a_turned_or_cropped_form_is_read_the_same(read, page):
    pdf = form(text("Rate:", 700) + text("Cut off.", 300, before="1 g"), field(180, 700, "/FT/Tx/V(7%)"))
    assert read(pdf.replace(b"/Annots", page + b"/Annots")) == "Rate: 7%"


def packed(catalog):
    member = "<</Type/Filespec/F(terms.pdf)/UF(terms.pdf)/EF<</F 7 0 R>>>>"
    names = "/Names<</EmbeddedFiles<</Names[(terms.pdf) 6 0 R]>>>>"
    return written(text("Open this in Acrobat.", 700), catalog=names + catalog, objects=[member, stream("%PDF")])


@pytest.fixture
def inspect(tmp_path):
    def inspect(pdf):
        (tmp_path / "report.pdf").write_bytes(pdf)
        return inspect_file(tmp_path / "report.pdf", "report", tmp_path)

    return inspect


def test_a_portfolio_is_refused_with_its_members_and_the_fix(inspect):
    with pytest.raises(InputError, match=r"(?s)portfolio.*terms\.pdf.*subfolder named 'report'"):
        inspect(packed("/Collection<</Type/Collection>>"))


def test_an_encrypted_portfolio_is_refused_too(inspect):
    with pypdfium2.PdfDocument(packed("/Collection<<>>")) as pdf:
        pdf.save(mended := BytesIO())
    with pytest.raises(InputError, match="portfolio"):
        inspect(encrypted(mended.getvalue(), ""))


def test_a_mere_attachment_is_listed(inspect):
    assert inspect(packed("")).attachments == ["terms.pdf"]


def test_a_dynamic_form_is_refused(inspect):
    pdf = written(
        text("Please wait...", 700),
        catalog="/NeedsRendering true/AcroForm<</Fields[]/XFA 6 0 R>>",
        objects=[stream("<x/>")],
    )
    with pytest.raises(InputError, match=r"(?s)XFA.*print it to a PDF"):
        inspect(pdf)
