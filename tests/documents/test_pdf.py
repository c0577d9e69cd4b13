import re
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assure.core.files import shipped
from assure.documents.pdf.pages import read_pages
from assure.documents.reading import read_passages

EXAMPLES = sorted((shipped("groundtruth") / "disclosures" / "documents").glob("*.pdf"))
LEFT = ["The fleet burned less fuel in the", "year under review, because the", "vessels sailed more slowly."]
RIGHT = ["Our offices used more power than", "they did before, since a second", "data centre opened in March."]
TABLE = [["tonnes", "2024", "2023"], ["Paper", "120", "130"], ["Glass", "45", "(7)"], ["Metal", "9", "11"]]
ROWS = [
    "Paper (tonnes): 2024: 120; 2023: 130",
    "Glass (tonnes): 2024: 45; 2023: (7)",
    "Metal (tonnes): 2024: 9; 2023: 11",
]


@pytest.fixture
def read(passages_of):
    return lambda pdf: passages_of(pdf, "report.pdf")


def texts(passages):
    return [passage.text for passage in passages]


def rows(passages):
    return [passage.text for passage in passages if passage.row]


def html_rows(*cells_by_row):
    return "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) for cells in cells_by_row)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_every_quote_stands_on_the_page_that_it_cites(path):
    with pypdfium2.PdfDocument(path) as pdf:
        pages = ["".join(page.get_textpage().get_text_range().split()) for page in pdf]
    passages = read_passages(path, path.stem, path.parent)
    assert {passage.page for passage in passages} == {1, 2, 3, 4}
    assert all("".join(passage.quote.split()) in pages[passage.page - 1] for passage in passages)


def test_ten_read_at_once_give_what_one_at_a_time_gives():
    paths = (EXAMPLES * 4)[:10]
    with ThreadPoolExecutor(10) as pool:
        assert list(pool.map(read_pages, paths)) == [read_pages(path) for path in paths]


def test_a_passage_has_the_page_and_its_label(read, draw):
    (passage,) = read(draw([(50, 100, "Scope 1 emissions were 120 tCO2e in 2023.")]))
    assert (passage.page, passage.page_label, passage.file) == (1, "iv", "report.pdf")


def test_a_paragraph_flows_from_one_column_into_the_next(read, typeset):
    paragraph = "The fleet burned less fuel " + "and then it sailed on more slowly " * 10 + "until December."
    assert texts(read(typeset(f"<h1>Fuel</h1><p style='columns: 2'>{paragraph}</p>"))) == ["Fuel", paragraph]


def test_columns_drawn_a_line_of_each_at_a_time_are_untangled(read, draw):
    lines = [(x, 100 + 12 * n, column[n]) for n in range(3) for x, column in ((50, LEFT), (300, RIGHT))]
    assert texts(read(draw(lines))) == [" ".join(LEFT), " ".join(RIGHT)]


def test_a_title_drawn_last_comes_first(read, draw):
    lines = [(50, 100 + 12 * n, line) for n, line in enumerate(LEFT)] + [(50, 60, "FUEL")]
    assert [(passage.heading, passage.text) for passage in read(draw(lines))] == [
        ("", "FUEL"),
        ("FUEL", " ".join(LEFT)),
    ]


def test_items_of_a_list_keep_their_lead_in(read, typeset):
    passages = read(typeset("<p>We do not:</p><ul><li>Buy carbon credits.<li>Burn coal.</ul>"))
    assert [(p.heading, p.text) for p in passages[1:]] == [
        ("We do not:", "Buy carbon credits."),
        ("We do not:", "Burn coal."),
    ]


def test_a_running_header_is_kept_once_and_page_numbers_not_at_all(read, typeset):
    margins = (
        "@page { @top-left { content: 'Annual report' } @bottom-right { content: 'Page ' counter(page) ' of 3' } }"
    )
    sentences = [f"The output of our plant was {number}." for number in (1, 2, 3)]
    pdf = typeset("".join(f"<section>{sentence}</section>" for sentence in sentences), margins)
    assert texts(read(pdf)) == ["Annual report", *sentences]


def test_a_footnote_mark_is_no_digit(read, typeset):
    (passage,) = read(typeset("<p>We used 10.5<sup>2</sup> million m<sup>3</sup> in 2023<sup>1</sup> alone.</p>"))
    assert passage.text == "We used 10.5 million m3 in 2023 alone."


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("order", [lambda cell: cell[1], lambda cell: cell[0]], ids=["by rows", "by columns"])
def test_a_table_is_found_however_it_is_drawn(read, draw, order, turned):
    cells = [(50 + 120 * x, 100 + 15 * y, text) for y, row in enumerate(TABLE) for x, text in enumerate(row)]
    assert rows(read(draw(sorted(cells, key=order), turned))) == ROWS


def test_a_statement_keeps_its_scale_sections_wrapped_labels_and_stacked_headings(read, typeset):
    passages = read(
        typeset(f"""
        <h2>Statement of income</h2><p>(In millions)</p>
        <table><col style="width: 40%">
          <tr><td><td colspan=4 style="text-align: center">Years ended
          <tr><td><td colspan=2>June 30,<br>2024<td colspan=2>June 30,<br>2023
          <tr><td>Revenue:
          {html_rows(["&emsp;Freight", "$", "1,200", "$", "1,100"], ["&emsp;Storage", "", "", "", "40"])}
          {html_rows(["Share of the results of joint ventures, net of the tax paid on them", "", "(3)", "", "5"])}
        </table>""")
    )
    assert rows(passages) == [
        "Revenue – Freight (In millions), Years ended June 30: 2024: $1,200; 2023: $1,100",
        "Revenue – Storage (In millions): Years ended June 30, 2023: 40",
        "Share of the results of joint ventures, net of the tax paid on them (In millions),"
        " Years ended June 30: 2024: (3); 2023: 5",
    ]
    assert passages[-1].heading == "Statement of income"


@pytest.mark.parametrize("alignment", ["left", "center", "right"])
def test_a_heading_covers_its_whole_group_of_columns(read, typeset, alignment):
    groups = "".join(
        f"<td colspan=3 style='text-align: {alignment}; padding-left: 9mm'>{name}" for name in ("Sea", "Air")
    )
    body = html_rows(["", *["2024", "2023", "2022"] * 2], ["Trips", 1, 2, 3, 4, 5, 6])
    assert rows(read(typeset(f"<table style='table-layout: fixed'><tr><td>{groups}{body}</table>"))) == [
        "Trips: Sea 2024: 1; Sea 2023: 2; Sea 2022: 3; Air 2024: 4; Air 2023: 5; Air 2022: 6"
    ]


def test_a_table_keeps_its_headings_on_the_next_page(read, typeset):
    body = html_rows(["", "2024", "2023"], *([f"Site {number}", number, number + 100] for number in range(1, 41)))
    last = read(typeset(f"<p>Waste (tonnes)</p><table>{body}</table>"))[-1]
    assert (last.page, last.text) == (2, "Site 40 (tonnes): 2024: 40; 2023: 140")


def test_rows_of_words_belong_to_their_table(read, typeset):
    body = html_rows(
        ["", "2024", "2023"],
        ["Assured", "Yes", "No"],
        ["Sites", 14, 12],
        ["Net zero by", 2045, 2050],
        ["Vans", 7, 6],
        ["Rating", "Gold", "Silver"],
    )
    assert rows(read(typeset(f"<table>{body}</table>"))) == [
        "Assured: 2024: Yes; 2023: No",
        "Sites: 2024: 14; 2023: 12",
        "Net zero by: 2024: 2045; 2023: 2050",
        "Vans: 2024: 7; 2023: 6",
        "Rating: 2024: Gold; 2023: Silver",
    ]


@pytest.mark.parametrize("alignment", ["top", "middle", "bottom"])
def test_close_ruled_tables_with_wrapped_labels_stay_apart(read, typeset, alignment):
    ruled = f"table {{ width: auto }} td, th {{ border: 1px solid; padding: 3px; vertical-align: {alignment} }}"
    pdf = typeset(
        f"""<table><col style="width: 28mm"><tr><th>Indicator<th>Unit<th>FY2023<th>FY2022
        {html_rows(["Emissions from our own vehicles and boilers", "tCO2e", 120, 130], ["Water", "m3", 54, 59])}
        </table><p>By year</p><table><tr><th>Year<th>Trucks<th>Vans{html_rows([2022, 13, 9], [2023, 12, 8])}</table>""",
        ruled,
    )
    assert rows(read(pdf)) == [
        "Emissions from our own vehicles and boilers (tCO2e): FY2023: 120; FY2022: 130",
        "Water (m3): FY2023: 54; FY2022: 59",
        "2022: Trucks: 13; Vans: 9",
        "2023: Trucks: 12; Vans: 8",
    ]


def test_a_table_without_figures(read, typeset):
    body = html_rows(["Net zero", "On track"], ["Zero waste", "Delayed"])
    assert rows(read(typeset(f"<table><tr><th>Target<th>Status{body}</table>"))) == [
        "Net zero: Status: On track",
        "Zero waste: Status: Delayed",
    ]


PHRASES = ["Alpha", "beta and more words here", "Total:", "12", "(3)", "$", "%", "2024", "•", "(a)", ".....", "years"]
places = st.tuples(st.sampled_from([50, 62, 200, 300, 310, 400]), st.sampled_from(range(100, 220, 6)))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(places, st.sampled_from(PHRASES), max_size=60), st.booleans())
def test_no_layout_loses_a_word(read, draw, scattered, in_rows):
    drawn = [(x, y, text) for (x, y), text in scattered.items()]
    pdf = draw(sorted(drawn, key=lambda text: (text[1], text[0])) if in_rows else drawn)
    with pypdfium2.PdfDocument(pdf) as document:
        on_page = document[0].get_textpage().get_text_range()
    quoted = " ".join(passage.quote for passage in read(pdf))
    assert sorted(re.findall("Alpha|beta|2024", quoted)) == sorted(re.findall("Alpha|beta|2024", on_page))
