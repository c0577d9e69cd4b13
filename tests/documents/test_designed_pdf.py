"""Layouts that designed reports use."""

import pytest

LEFT = "td, th { text-align: left; vertical-align: top; padding-right: 4mm } table { table-layout: fixed }"
TILES = [("42%", "Less fuel than in 2019"), ("€1.2bn", "Green bonds issued")]


@pytest.fixture
def read(passages_of, typeset):
    return lambda html, style="": passages_of(typeset(html, style), "report.pdf")


def table(*rows):
    return "<table>" + "".join("<tr><td>" + row.replace("|", "<td>") for row in rows) + "</table>"


def rows(passages):
    return [passage.text for passage in passages if passage.row]


@pytest.mark.parametrize("alignment", ["top", "middle", "bottom"])
def test_a_label_and_its_unit_may_both_wrap(read, alignment):
    html = table(
        "Indicator|Unit|2024|2023",
        "Direct Emissions From Our Own Sites And Vehicles|1,000 tonnes CO2 equivalents|3,733|3,612",
        "Indirect Emissions From Purchased Power And Steam|1,000 tonnes CO2 equivalents|733|612",
        "Water|million m3|12.1|11.8",
        "Sites|Number|14|15",
    )
    widths = "td:first-child { width: 36mm } td:nth-child(2) { width: 27mm }"
    assert rows(read(html, f"{LEFT} {widths} td {{ vertical-align: {alignment} }}")) == [
        "Direct Emissions From Our Own Sites And Vehicles (1,000 tonnes CO2 equivalents): 2024: 3,733; 2023: 3,612",
        "Indirect Emissions From Purchased Power And Steam (1,000 tonnes CO2 equivalents): 2024: 733; 2023: 612",
        "Water (million m3): 2024: 12.1; 2023: 11.8",
        "Sites (Number): 2024: 14; 2023: 15",
    ]


@pytest.mark.parametrize("alignment", ["top", "middle"])
def test_a_column_of_topics_names_the_sections(read, alignment):
    html = """<table><tr><th>Topic<th>Metric<th>2024<th>2023
        <tr><td rowspan=3>Air<td>Dust<td>1<td>2<tr><td>Soot<td>3<td>4<tr><td>Ozone<td>5<td>6
        <tr><td rowspan=2>Water<td>Drawn<td>7<td>8<tr><td>Returned<td>9<td>10</table>"""
    names = [row.split(":")[0] for row in rows(read(html, f"{LEFT} td {{ vertical-align: {alignment} }}"))]
    assert names == ["Air – Dust", "Air – Soot", "Air – Ozone", "Water – Drawn", "Water – Returned"]


def test_indented_rows_keep_the_row_that_they_break_down(read):
    html = table(
        "|2024|2023", "Depots|30|31", "&emsp;Gas|10|11", "&emsp;Power|20|20", "Offices|5|6", "&emsp;Total|35|37"
    )
    names = [row.split(":")[0] for row in rows(read(html))]
    assert names == ["Depots", "Depots – Gas", "Depots – Power", "Offices", "Total"]


@pytest.mark.parametrize("alignment", ["top", "middle", "bottom"])
def test_headings_of_one_line_and_of_two_keep_to_their_columns(read, alignment):
    html = table("|2019<br>(base year)|2023|2024|Change<br>in %", "Fuel|40|30|20|–33", "Power|4|3|2|–33")
    assert rows(read(html, f"td {{ vertical-align: {alignment} }}"))[0] == (
        "Fuel: 2019 (base year): 40; 2023: 30; 2024: 20; Change in %: –33"
    )


def test_spaces_and_decimal_commas_in_figures(read):
    html = table("|2024|2023", "Fuel|12 345|3.733", "Share|12,5|13,1")
    assert rows(read(html)) == ["Fuel: 2024: 12,345; 2023: 3,733", "Share: 2024: 12.5; 2023: 13.1"]


def test_a_table_of_short_paragraphs_keeps_its_rows_and_headings(read):
    html = """<table><tr><th>Topic<th>Target<th>Status
        <tr><td>Climate<td>Halve the emissions of our own sites by 2030<td>On track
        <tr><td>Air<td>Replace every diesel truck in the fleet by 2028<td>Delayed</table>"""
    assert rows(read(html, LEFT)) == [
        "Climate: Target: Halve the emissions of our own sites by 2030; Status: On track",
        "Air: Target: Replace every diesel truck in the fleet by 2028; Status: Delayed",
    ]


@pytest.mark.parametrize(
    ("tile", "text"),
    [
        ("<big>{0}</big><br>{1}", "{0} {1}"),
        ("{1}<br><big>{0}</big>", "{1} {0}"),
        ("<big>{0}</big> {1}", "{0} {1}"),
    ],
)
def test_a_key_figure_keeps_its_caption(read, tile, text):
    html = "<p>The year in figures, as the board saw it.</p><br>" + table("|".join(tile.format(*t) for t in TILES))
    passages = read(html, f"{LEFT} big {{ font-size: 18pt }}")
    assert [passage.text for passage in passages[1:]] == [text.format(*t) for t in TILES]


def test_headings_side_by_side_each_head_their_own_text(read):
    texts = ["We moved a third of our freight from road to rail.", "We fitted new burners to both of our kilns."]
    passages = read(table("<b>Transport</b>|<b>Plants</b>", "|".join(texts)), LEFT)
    assert [(p.heading, p.text) for p in passages if p.heading] == [("Transport", texts[0]), ("Plants", texts[1])]


def test_columns_for_two_years_name_all_that_stands_under_them(read):
    done, planned = "We moved a third of our freight to rail.", "Open a second rail terminal in the north."
    html = table("<b>Done in 2023</b>|<b>Planned for 2024</b>", "<b>Transport</b>", f"{done}|{planned}")
    headings = {p.text: p.heading for p in read(html, LEFT + "td:first-child { padding-right: 20mm }")}
    assert (headings[done], headings[planned]) == ("Transport – Done in 2023", "Transport – Planned for 2024")


def test_a_sentence_runs_on_past_a_box(read):
    start, end = "We will build a wind farm beside the port, which is to have a capacity of 40", "megawatts by 2030."
    passages = read(f"<p>{start}</p><p style='font-size: 6pt; margin: 8mm'>The port at dawn.</p><p>{end}</p>")
    assert passages[0].text == f"{start} {end}"


@pytest.mark.parametrize("name", ["report.pdf", "report.html"])
def test_two_figures_in_one_cell_do_not_become_one(passages_of, typeset, name):
    html = table("|2024|2023", "Fuel|120<br>220|130<br>230", "Power|4|3")
    assert "120,220" not in str(rows(passages_of(typeset(html) if name.endswith("pdf") else html, name)))


def test_a_menu_down_the_side_is_kept_once(read):
    pages = "".join(f"<section>The output of plant {number} rose.</section>" for number in range(8))
    passages = read(f"<nav>Our planet</nav>{pages}", "nav { position: fixed; top: 80mm; right: 0 }")
    assert [passage.text for passage in passages].count("Our planet") == 1
