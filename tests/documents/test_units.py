import pytest

from assure.documents.units import scale_of, stated_unit
from assure.judges.local.quantities.units import with_table_units
from assure.nlp.en.quantities import find_quantities

SCALES = {
    1e3: "1,000 tonnes|in 1,000 metric tons|1,000 t|1.000 t|1 000 m³|1000 MWh|'000 t|’000|000s|000 tonnes|$000|S$'000"
    "|thousand m3|thousands|kt|ktCO2e|kt CO₂-eq|kilotonnes|TEUR|T€|k€|€k|kEUR|x1000|x 1,000|€ x 1,000|10³ t|10^3 m3"
    "|in thousands of euros|thousand tCO2e|1,000 tCO2e|kt/year|kt per € million|thsd. t|€ thousand",
    1e6: "Mt|million t|Mt CO2e|MtCO2e|MMT CO2e|EUR m|EURm|€m|€ million|£M|MEUR|M€|MSEK|SEK m|US$ mn|Mio. €|m tonnes"
    "|million m³|10⁶ m3|in millions, except per share|million metric tons of CO2 equivalent|$MM|1,000,000 kWh"
    "|RMB in millions",
    1e9: "€bn|EUR bn|billion kWh|$B|Gt CO2|in billions of dollars|RM bn",
    None: "tonnes|MT|MT CO2e|mtCO2e|MTCO2e|m3|m²|MWh|GWh|MMBtu|t/€ million revenue|tCO2e per € million|kg/1,000 units"
    "|t per 1,000 employees|per million hours|per 1,000 employees|tCO2e/$m|€/m2|€|km|m|t CO2e/kt",
}
CASES = [(unit, scale) for scale, units in SCALES.items() for unit in units.split("|")]
PLACES = {
    "corner": "<table><tr><th>{unit}<th>2024<th>2023<tr><td>Waste{cells}</table>",
    "named corner": "<table><tr><th>Our output ({unit})<th>2024<th>2023<tr><td>Waste{cells}</table>",
    "title": "<h3>Our output, {unit}</h3><table>{years}<tr><td>Waste{cells}</table>",
    "under the title": "<h3>Our output</h3><p>{unit}</p><table>{years}<tr><td>Waste{cells}</table>",
    "unit column": "<table><tr><th><th>Unit<th>2024<th>2023<tr><td>Waste<td>{unit}{cells}</table>",
    "unheaded column": "<table><tr><th><th><th>2024<th>2023<tr><td>Waste<td>{unit}{cells}</table>",
    "last column": "<table><tr><th><th>2024<th>2023<th>Unit<tr><td>Waste{cells}<td>{unit}</table>",
    "label": "<table>{years}<tr><td>Waste [{unit}]{cells}</table>",
    "section": "<table>{years}<tr><td><b>Our output ({unit})</b><tr><td>Waste{cells}</table>",
    "column heading": "<table><tr><th><th>2024<br>{unit}<th>2023<br>{unit}<tr><td>Waste{cells}</table>",
    "over the years": "<table><tr><th><th colspan=2><center>{unit}</center>{years}<tr><td>Waste{cells}</table>",
    "note": "<table>{years}<tr><td>Waste{cells}</table><p>Note: All figures are in {unit}.</p>",
}
YEARS, CELLS = "<tr><th><th>2024<th>2023", "<td>3,733<td>3,912"


@pytest.fixture(params=["html", "pdf"])
def read(request, passages_of, typeset):
    return lambda html: passages_of(typeset(html) if request.param == "pdf" else html, f"report.{request.param}")


def scales(passages):
    return [
        (passage.row.label, with_table_units(find_quantities(cell.text)[0], cell, passage).scale)
        for passage in passages
        if passage.row
        for cell in passage.row.cells
        if "2024" in cell.column
    ]


@pytest.mark.parametrize(("unit", "scale"), CASES)
def test_the_scale_of_a_unit(unit, scale):
    for text in (unit, f"Output ({unit})", f"Output, {unit}", f"2024 {unit}", f"Scope 1 {unit}"):
        assert scale_of(stated_unit(text)) == scale, text


@pytest.mark.parametrize(
    "text",
    [
        "Sites that emit over 1,000 tonnes",
        "1,000-5,000 t",
        "Output (32.6 Mt CO2e)",
        "Loans of $5 million",
        "Loans above € 1,000",
        "21,000 t",
        "Accidents per million hours worked",
        "We serve millions of people.",
        "Fortune 1000",
        "Project 1000",
        "1,000",
        "Solar panels in 1,000 homes",
        "The fire resulted in 1,000 tonnes of waste.",
        "We recycled more paper (1,000 tonnes in all) than ever.",
        "1,000 employees or more",
    ],
)
def test_an_amount_is_no_scale(text):
    assert scale_of(stated_unit(text)) is None


@pytest.mark.parametrize("unit", ["1,000 tonnes", "1,000 t", "’000 t", "kt CO<sub>2</sub>e", "TEUR"])
@pytest.mark.parametrize("place", PLACES)
def test_a_unit_applies_wherever_it_stands(read, place, unit):
    passages = read(PLACES[place].format(unit=unit, years=YEARS, cells=CELLS))
    assert [scale for _, scale in scales(passages)] == [1e3]
    assert [[cell.text for cell in p.row.cells] for p in passages if p.row] == [["3,733", "3,912"]]


def test_a_unit_stays_with_its_own_rows(read):
    body = [f"Waste (1,000 t){CELLS}", f"of which paper{CELLS}", f"Spills{CELLS}", "<b>Air (kt)</b>", f"Dust{CELLS}"]
    body += ["<b>People</b>", f"Drivers{CELLS}"]
    passages = read(f"<table>{YEARS}{''.join(f'<tr><td>{row}' for row in body)}</table>")
    assert [scale for _, scale in scales(passages)] == [1e3, 1e3, None, 1e3, None]


def test_a_row_with_its_own_unit_or_a_ratio_does_not_take_the_tables(read):
    labels = ["Waste", "Water (m3)", "Waste per employee", "Number of sites", "Recycled (%)", "Sales (€m)"]
    passages = read(f"<p>In 1,000 tonnes</p><table>{YEARS}{''.join(f'<tr><td>{x}{CELLS}' for x in labels)}</table>")
    assert [scale for _, scale in scales(passages)] == [1e3, None, None, None, None, 1e6]


def test_too_many_megatonnes_are_metric_tons(read):
    assert scales(read(f"<table>{YEARS}<tr><td>Fuel (MtCO2e)<td>48,200<td>51,000</table>")) == [("Fuel (MtCO2e)", None)]


@pytest.mark.parametrize("mark", ["2", "2)", "(1)", "*", "1,2", "1, 2", "1) 2)", "a", "b)", "†", "12"])
def test_footnote_marks_are_taken_off_years_figures_and_labels(read, mark):
    note = f"<sup style='font-size: 60%'>{mark}</sup>"
    passages = read(
        f"""<p>We used 45.3{note} m<sup>3</sup> (in 2021{note}), less CO<sub>2</sub>e{note}, and less water{note}.</p>
        <table><tr><th><th>2022{note}<th>2021{note}<tr><td>Waste{note}<td>45.3{note}<td>7{note}
        <tr><td>Water (10<sup>3</sup> m<sup>3</sup>){note}<td>12%{note}<td>9</table>"""
    )
    assert passages[0].text == "We used 45.3 m3 (in 2021), less CO2e, and less water."
    assert [passage.text for passage in passages if passage.row] == [
        "Waste: 2022: 45.3; 2021: 7",
        "Water (10³ m3): 2022: 12%; 2021: 9",
    ]


def test_marks_in_superscript_characters_are_taken_off(read):
    (passage,) = read("<p>In 2021²⁾ we used 45.3¹ m³ of water¹˒² on 10³ m².</p>")
    assert passage.text == "In 2021 we used 45.3 m³ of water on 10³ m²."


@pytest.mark.parametrize("figures", [["1,000", "850"], ["$1,000", "$850"], ["(1,000)", "850"], ["1,000 t", "850 t"]])
def test_a_figure_of_one_thousand_is_no_unit(read, figures):
    cells = "".join(f"<td>{figure}" for figure in figures)
    (row, _) = (
        p.row for p in read(f"<table><tr><th><th>Sea<th>Air<tr><td>Fuel{cells}<tr><td>Oil{CELLS}</table>") if p.row
    )
    assert (row.unit, [cell.text for cell in row.cells]) == ("", figures)
