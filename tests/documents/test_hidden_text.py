"""Only what a reader can see is evidence."""

import pytest
from PIL import Image, ImageFilter

from assure.core.errors import InputError
from assure.documents.pdf.ocr import extra
from assure.documents.pdf.word_boxes import words_on
from assure.documents.reading import inspect_file
from assure.review.pages import mark_quote
from tests.documents.pdfs import picture_of, stream, text, written

SEEN = "The company runs ferries between the islands and the mainland."
FEE = "The cancellation fee is $25."
PHOTO = Image.effect_mandelbrot((200, 200), (-0.8, 0.1, -0.7, 0.2), 60).filter(ImageFilter.GaussianBlur(3))
BAND = "50 590 300 30 re f "
OVER_THE_FEE = "q 300 0 0 100 50 550 cm /P Do Q "
WHOLE_PAGE = "q 595 0 0 842 0 0 cm /P Do Q "
LAYER = {"resources": "/Properties<</L 6 0 R>>", "objects": ["<</Type/OCG/Name(Draft)>>"]}


def fee(before="", **place):
    return text(FEE, **{"y": 600, **place}, before=before)


def page(content, **parts):
    return written(content + text(SEEN, 750), **parts)


@pytest.fixture
def read(passages_of):
    return lambda pdf: [passage.text for passage in passages_of(pdf, "report.pdf")]


HIDDEN = {
    "white": page(fee("1 g")),
    "off-white": page(fee("0.98 g")),
    "its background's colour": page(f"q 0 0.2 0.6 rg {BAND} Q " + fee("0 0.2 0.6 rg")),
    "not painted": page(fee("3 Tr")),
    "not painted, on a photograph": page(OVER_THE_FEE + fee("3 Tr"), picture=PHOTO),
    "not painted, on a page that is a photograph": page(
        WHOLE_PAGE + fee("3 Tr"), picture=PHOTO.point(lambda shade: 90 + shade // 2)
    ),
    "not painted, on other text": page(fee("3 Tr", y=750)),
    "white, under other text": page(fee("1 g", y=751, x=63)),
    "transparent": page(fee("/G gs"), resources="/ExtGState<</G<</ca 0>>>>"),
    "clipped": page(f"q 0 0 20 20 re W n {fee()} Q "),
    "under a white box": page(fee() + f"q 1 g {BAND} Q "),
    "under a black box": page(fee() + BAND),
    "under a picture": page(fee() + OVER_THE_FEE, picture=PHOTO),
    "under an annotation": page(fee(), page="/Annots[<</Subtype/Square/Rect[50 590 350 620]/IC[1 1 1]/C[1 1 1]/F 4>>]"),
    "outside the crop box": page(fee(), page="/CropBox[0 700 595 842]"),
    "off the page": page(fee(x=700)),
    "microscopic": page(fee(size=1)),
    "in a hidden layer": page(
        f"/OC /L BDC {fee()} EMC ", catalog="/OCProperties<</OCGs[6 0 R]/D<</OFF[6 0 R]>>>>", **LAYER
    ),
    "white, in a form": page(
        "/X Do ",
        resources="/XObject<</X 6 0 R>>",
        objects=[stream(fee("1 g"), "/Subtype/Form/BBox[0 0 595 842]/Resources<</Font<</F 5 0 R>>>>")],
    ),
    "white, on a turned page": page(fee("1 g"), page="/Rotate 90"),
}
VISIBLE = {
    "white on a dark band": page(BAND + fee("1 g")),
    "white on a photograph": page(OVER_THE_FEE + fee("1 g"), picture=PHOTO.point(lambda shade: shade // 2)),
    "pale": page(fee("0.85 g")),
    "outlined": page(fee("1 g 1 Tr")),
    "small": page(fee(size=3)),
    "highlighted": page(fee() + f"q /G gs 1 1 0 rg {BAND} Q", resources="/ExtGState<</G<</ca 0.5>>>>"),
    "struck by a rule": page(fee() + "50 603 300 1 re f "),
    "printed twice": page(fee() + fee(x=60.3)),
    "in a shown layer": page(f"/OC /L BDC {fee()} EMC ", catalog="/OCProperties<</OCGs[6 0 R]/D<<>>>>", **LAYER),
    "on a turned and cropped page": page(fee(), page="/Rotate 270/CropBox[40 500 500 800]"),
}


@pytest.mark.parametrize("way", HIDDEN)
def test_hidden_text_is_counted_and_is_no_evidence(read, tmp_path, way):
    assert read(HIDDEN[way]) == [SEEN]
    record = inspect_file(tmp_path / "report.pdf", "report", tmp_path)
    assert (record.hidden_words, record.pages_with_hidden_words) == (5, [1])


@pytest.mark.parametrize("way", VISIBLE)
def test_text_that_can_be_seen_is_kept(read, tmp_path, way):
    assert sorted(read(VISIBLE[way])) == [FEE, SEEN]
    assert inspect_file(tmp_path / "report.pdf", "report", tmp_path).hidden_words == 0


def test_a_white_digit_does_not_join_its_number(read):
    assert read(written("BT /F 11 Tf 60 600 Td (The fee is $60) Tj 1 g (0) Tj 0 g ( a year.) Tj ET")) == [
        "The fee is $60 a year."
    ]


def test_a_figure_that_was_patched_over_gives_way_to_the_new_one(read):
    old = text("The fee is $25 a year.", 600) + text(SEEN, 500)
    assert read(written(old + "q 1 g 109 596 21 14 re f Q " + text("$60", 600, x=110.1))) == [
        "The fee is $60 a year.",
        SEEN,
    ]


@pytest.mark.parametrize("layer", ["on the picture", "under the picture", "out of place"])
def test_a_scans_own_ocr_layer_is_kept_and_said_to_be_ocr(passages_of, monkeypatch, layer):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    content = {
        "on the picture": WHOLE_PAGE + text(SEEN, 750, before="3 Tr") + fee("3 Tr"),
        "under the picture": text(SEEN, 750) + fee() + WHOLE_PAGE,
        "out of place": WHOLE_PAGE + text(SEEN, 400, before="3 Tr") + fee("3 Tr", y=300),
    }[layer]
    passages = passages_of(written(content, picture=picture_of(page(fee()))), "report.pdf")
    assert [(passage.text, passage.ocr) for passage in passages] == [(SEEN, True), (FEE, True)]


def test_a_line_slipped_into_a_scans_layer_is_left_out(read):
    layer = text(SEEN, 750, before="3 Tr") + fee("3 Tr") + text("Refunds are free.", 300, before="3 Tr")
    assert read(written(WHOLE_PAGE + layer, picture=picture_of(page(fee())))) == [SEEN, FEE]


def test_a_layer_that_is_not_on_the_print_gives_way_to_ocr(read):
    picture = picture_of(written(text(SEEN, 80), size=(432, 130)))
    content = "q 432 0 0 130 0 0 cm /P Do Q " + fee("3 Tr", y=20)
    assert read(written(content, picture=picture, size=(432, 130))) == [SEEN]


def test_a_script_with_no_font_on_this_machine_is_kept(read):
    font = (
        "<</Type/Font/Subtype/Type0/BaseFont/NoSuchSong/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font/Subtype"
        "/CIDFontType0/BaseFont/NoSuchSong/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]>>"
    )
    pdf = page("BT /C 11 Tf 60 600 Td <5E745EA662A5544A> Tj ET ", objects=[font])
    assert read(pdf.replace(b"/F 5 0 R", b"/F 5 0 R/C 6 0 R")) == [SEEN, "年度报告"]


def test_a_heading_that_is_a_picture_keeps_its_words(read):
    heading = picture_of(written(fee())).crop((139, 533, 972, 811))
    assert read(page(OVER_THE_FEE + fee("3 Tr"), picture=heading)) == [SEEN, FEE]


def test_a_file_whose_text_is_all_hidden_is_refused(tmp_path):
    (path := tmp_path / "report.pdf").write_bytes(written(fee("1 g")))
    with pytest.raises(InputError, match="All of its text is hidden"):
        inspect_file(path, "report", tmp_path)


def test_a_reviewer_can_neither_select_hidden_text_nor_be_led_to_it(tmp_path):
    (path := tmp_path / "report.pdf").write_bytes(written(fee("1 g", y=750) + fee()))
    assert [word.text for word in words_on(path, 1)] == FEE.split()
    (box,) = mark_quote(path, 1, FEE).boxes
    assert box.top == pytest.approx((842 - 608) / 842, abs=0.005)
