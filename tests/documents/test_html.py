import pytest

from assure.core.errors import InputError
from assure.documents.html.parsing import MOST_UNCLOSED


@pytest.fixture
def texts(passages_of):
    return lambda page, name="terms.html": [passage.text for passage in passages_of(page, name)]


@pytest.fixture
def rows(passages_of):
    return lambda page: [passage.text for passage in passages_of(page, "terms.html") if passage.row]


@pytest.mark.parametrize(
    ("sheet", "mark"),
    [
        ("", '<span style="vertical-align: super">2</span>'),
        ("", '<span style="font-size: 6.5pt; position: relative; top: -3.5pt; vertical-align: baseline">2</span>'),
        ("", '<font size=1 style="vertical-align: top">(2)</font>'),
        (".note { vertical-align: 0.4em }", '<a class="note" href="#2"><b>2</b></a>'),
        ("@media screen { p > .note { position: relative; bottom: 1ex } }", '<span class="note">2</span>'),
        ("[role=doc-noteref] { font-variant-position: super }", '<a role="doc-noteref">2</a>'),
        ("sup { vertical-align: baseline }", "<sup>1</sup><sup>,2</sup>"),
        (":root { --up: super } i { vertical-align: var(--up) }", "<i>2</i>"),
    ],
)
def test_a_raised_mark_does_not_join_its_number(texts, sheet, mark):
    assert texts(f"<style>{sheet}</style><p>We used <b>10</b>.5{mark} tonnes.") == ["We used 10.5 tonnes."]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('10.5<span style="position: relative; top: -1px">2</span>', "10.52"),
        ('10.5<span style="vertical-align: top">2</span>', "10.52"),
        ('10.5<span style="top: -6px">2</span>', "10.52"),
        ("5 <b>m</b><sup>3</sup> on 1<sup>st</sup> May", "5 m3 on 1st May"),
        ("10<sup>−3</sup> and 2<sup>1</sup>/<sub>2</sub>", "10^−3 and 2 1/2"),
        ("<sup>1</sup>450 vans", "450 vans"),
        ('<font face="Symbol">-</font>4.2 <span style="font-family: Wingdings">þ</span> Yes', "−4.2 ☑ Yes"),
        ("<input type=checkbox checked>Fire <input type=checkbox>Flood<input type=hidden value=9>", "☑ Fire ☐ Flood"),
        ("Paid<select><option>weekly<option selected>yearly</select>", "Paid yearly"),
        ("<math><msup><mn>10</mn><mn>3</mn></msup><mfrac><mn>1</mn><mn>4</mn></mfrac></math>", "10^3 1/4"),
        ('10.5<span style="position: absolute; top: 0">2</span>', "10.5 2"),
        ('<span style="display: flex"><span>10</span><span>5</span></span>', "10 5"),
        ('Pay<span style="color: white">_</span>now<span style="visibility: hidden">)</span>.', "Pay now."),
    ],
)
def test_a_line_is_read_as_it_is_shown(texts, markup, text):
    assert texts(f"<p>{markup}") == [text]


UNSEEN_STYLES = [
    "text-decoration: underline line-through red",
    "text-decoration-line: line-through",
    "DISPLAY: NONE",
    "visibility: hidden",
    "opacity: 0",
    "font-size: 0",
    "font: 0/0 serif",
    "color: #fff",
    "color: rgb(254 254 254)",
    "color: transparent",
    "color: navy; background: navy",
    "position: absolute; left: -9999px",
    "position: absolute; clip: rect(0, 0, 0, 0)",
    "display: inline-block; width: 0; overflow: hidden",
    "display: inline-block; transform: scale(0)",
]


@pytest.mark.parametrize("style", UNSEEN_STYLES)
def test_css_hides_or_strikes_out_text(texts, style):
    page = (
        f'<style>.old {{ {style} }}</style><p>Pay in <span style="{style}">30</span><i class=old><b>45</b></i>60 days.'
    )
    assert texts(page) == ["Pay in 60 days."]


@pytest.mark.parametrize(
    "old",
    [
        *(f"<{tag}>30</{tag}>" for tag in ("s", "del", "strike", "noscript", "script")),
        "<template><div>30<template>15</template>45</div></template>",
        "<!-- 30 -->",
        "<span hidden>30</span>",
        "<font color=FFFFFF>30</font>",
    ],
)
def test_markup_hides_or_strikes_out_text(texts, old):
    assert texts(f"<p>Pay in {old}60 days.") == ["Pay in 60 days."]


@pytest.mark.parametrize(
    "page",
    [
        '<div style="background: #123"><p style="color: white">Seen',
        "<style>body { background: black; color: white }</style>Seen",
        "<table><tr bgcolor=navy><td><font color=white>Seen</table>",
        '<p style="background: url(sea.jpg); color: white">Seen',
        '<p style="background: oklch(30% 0.1 250); color: white">Seen',
        '<div><img src=sea.jpg><p style="position: absolute; top: 0; color: white">Seen',
        "<style>p::before { content: ''; background: black } p { color: white }</style><p>Seen",
        '<link rel=stylesheet href="https://example.com/site.css"><div class=banner><p style="color: white">Seen',
        "<link rel=stylesheet href=lost.css><font color=white>Seen",
        "<link rel=stylesheet href=lost-fonts.css><p>Seen<p><font color=white>Unseen",
        '<p style="color: #bbb">Seen',
        '<div style="visibility: hidden">Unseen<p style="visibility: visible">Seen',
        '<div style="font-size: 0"><p style="font-size: 14px">Seen',
        '<div style="height: 0"><p>Seen',
        "<style>p { display: none } #a { display: block } .b { display: none }</style><p id=a class=b>Seen<p>Unseen",
        '<style>p { display: block !important }</style><p style="display: none">Seen',
        "<style>@media print { p { display: none } } @media (max-width: 600px) { p { display: none } }</style><p>Seen",
        "<style media=print>p { display: none }</style><style>p:unheard-of, p:hover { display: none }</style><p>Seen",
        "<style>p::after { display: none } p { opacity: 0; animation: appear 1s forwards }</style><p>Seen",
        "<details><p>Seen</details>",
        "<button aria-controls=answer></button><div id=answer hidden>Seen</div>",
        '<script>"<template>"</script><p>Seen',
    ],
)
def test_what_a_reader_can_see_stays(texts, page):
    assert texts(page) == ["Seen"]


@pytest.mark.parametrize(
    ("declaration", "encoding"),
    [
        ("<meta charset=iso-8859-1>", "cp1252"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=latin1">', "cp1252"),
        ("<meta charset=us-ascii>", "cp1252"),
        ("<meta charset=unheard-of>", "utf-8"),
        ("<meta charset=utf-16>", "utf-8"),
        ("<meta charset=iso-8859-1>", "utf-8-sig"),
        ("<template><p>Unseen</p></template>", "utf-16"),
        (f"<!--{' ' * 2000}--><meta charset=windows-1250>", "cp1250"),
        ('<?xml version="1.0" encoding="iso-8859-1"?>', "cp1252"),
    ],
)
def test_a_page_is_decoded_as_browsers_decode_it(texts, declaration, encoding):
    text = "It’s €5–€9 at “cost”."
    assert texts(f"{declaration}<p>{text}</p>".encode(encoding)) == [text]


def test_a_style_sheet_that_was_saved_with_the_page_applies(texts, tmp_path):
    (tmp_path / "my terms_files").mkdir()
    (tmp_path / "my terms_files/site.css").write_text(".note { vertical-align: super } .old { color: white }")
    (tmp_path / "other.css").write_text("p { display: none }")
    page = """<link rel=stylesheet href="./my%20terms_files/site.css?v=2">
        <link rel="alternate stylesheet" href=other.css><p>We used <i class=old>9</i>10.5<i class=note>2</i> tonnes."""
    assert texts(page) == ["We used 10.5 tonnes."]
    assert texts(f'<link rel=stylesheet href="{tmp_path}/other.css"><p>Seen') == ["Seen"]


def test_an_empty_element_of_xhtml_closes_itself(texts):
    page = '<html xmlns="http://www.w3.org/1999/xhtml"><script/><div hidden=""/><p>Seen&nbsp;<s>30</s></p></html>'
    assert texts(page, "terms.xhtml") == ["Seen"]


def test_lists_and_counters_give_their_numbers(texts):
    page = """<style>.terms, .terms ol { counter-reset: clause; list-style: none }
        .terms li::before { counter-increment: clause; content: counters(clause, ".") " " }</style>
        <ol start=4><li><p>Fees<ol type=i><li>Tax<li hidden>Gone<li>Duty</ol><li>Term<ul><li>Notice</ul></ol>
        <ol class=terms><li>Scope<ol><li>Ports</ol><li>Fares<ol><li>Adults<li>Children</ol></ol>"""
    assert texts(page) == [
        *("4. Fees", "i. Tax", "ii. Duty", "5. Term", "Notice"),
        *("1 Scope", "1.1 Ports", "2 Fares", "2.1 Adults", "2.2 Children"),
    ]


FARES = "<tr><td>East<td>$48<td>$29<td>$20<td>$12"


@pytest.mark.parametrize(
    "header",
    [
        "<thead><tr><th rowspan=2>Route<th colspan=2>Adult<th colspan=2>Child<tr>{}<tbody>",
        "<tr><th rowspan=2>Route<th colspan=2>Adult<th colspan=2>Child<tr>{}",
        "<tr><th><th colspan=2>Adult<th colspan=2>Child<tr><td>Route{}",
        "<tr><th>Route<th>Adult<th><th>Child<th><tr><td>{}",
        "<tr><th colspan=5>Fares<tr><td rowspan=2>Route<td colspan=2>Adult<td colspan=2>Child<tr>{}",
        "<thead><tr><th rowspan=9>Route<th colspan=2>Adult<th colspan=2>Child<tr>{}<tbody>",
    ],
)
def test_a_heading_of_two_rows_names_each_column(rows, header):
    assert rows(f"<table>{header.format('<td>Peak<td>Off-peak' * 2)}{FARES}</table>") == [
        "East: Adult Peak: $48; Adult Off-peak: $29; Child Peak: $20; Child Off-peak: $12"
    ]


def test_a_row_of_words_under_a_wide_heading_is_no_header(rows):
    table = "<table><tr><th>Office<th colspan=2>Address<tr><td>North<td>Quay Street<td>Hull<tr><td>East<td>Pier<td>Rye"
    assert rows(table)[0] == "North: Address: Quay Street; Address: Hull"


def test_unseen_cells_and_rows_shift_nothing(rows):
    assert rows("""<table><tr><th><th hidden>2025<th>2024<th>2023
        <template><tr><td>Vans<td>1<td>2</template><tr style="display: none"><td>Cars<td>3<td>4
        <tr><td>Fines<td hidden>9<td style="visibility: hidden">7<td><s>11</s>12</table>""") == ["Fines: 2023: 12"]


def test_cells_with_headings_and_tables_keep_their_column(passages_of):
    page = """<table><tr><td>Topic<td>Basic<td>Premium
        <tr><td>Refunds<td><h4>Vouchers</h4><p>We give a voucher for any trip that is cancelled.
        <td><table><tr><th>Notice<th>Share<tr><td>A week<td>90%</table>
        <tr><td>Fee<td>$10<td>$20</table>"""
    assert [(passage.heading, passage.text) for passage in passages_of(page, "terms.html") if passage.row] == [
        ("Topic", "Refunds: Basic: Vouchers We give a voucher for any trip that is cancelled."),
        ("Topic", "Fee: Basic: $10; Premium: $20"),
        ("Refunds, Premium – Notice", "A week: Share: 90%"),
    ]


def test_two_columns_with_a_heading_over_sentences(rows):
    meaning = "We pay for the loss of any bag."
    assert rows(f"<table><tr><td>Cover<td>Premium<tr><td>Bags<td>{meaning}</table>") == [f"Bags: Premium: {meaning}"]


def test_a_table_made_with_css(rows):
    page = """<style>.t { display: table } .t > * { display: table-row } .t span { display: table-cell }</style>
        <div class=t><div><span></span><span>2024</span></div><div><span>Vans</span><span>7</span></div></div>"""
    assert rows(page) == ["Vans: 2024: 7"]


def test_selectors_match_in_a_long_and_deep_page(texts):
    page = "<style>h1 ~ s, main i { display: none }</style><main><h1></h1>" + "<br>" * 1500 + "<s>Unseen</s>"
    assert texts(page + "<span>" * 1500 + "Seen<i>Unseen</i>") == ["Seen"]


def test_a_page_that_nests_without_end_is_refused(texts):
    with pytest.raises(InputError, match=r"terms\.html: More than 5,000 of its elements"):
        texts("<div>A line." * (MOST_UNCLOSED + 1))
