import pytest


@pytest.fixture
def texts(passages_of):
    return lambda text, name="terms.md": [passage.text for passage in passages_of(text, name)]


@pytest.fixture
def rows(passages_of):
    return lambda text: [passage.text for passage in passages_of(text) if passage.row]


@pytest.mark.parametrize(
    "old",
    [
        "~~30~~",
        "**~~30~~**",
        "~~about ~30\nor 45~~",
        "<del>30</del>",
        '<span style="display:none">30</span>',
        '<span class="old">30</span>',
        '<font color="white">30</font>',
        "<!-- 30\n\n45 -->",
        "<template>30</template>",
    ],
)
def test_struck_out_and_unseen_text_is_left_out(texts, old):
    assert texts(f"<style>\n.old {{ opacity: 0 }}\n</style>\n\nPay in {old}60 days.") == ["Pay in 60 days."]


def test_hidden_blocks_and_comments_are_left_out(texts):
    text = """Seen.\n\n<div hidden>\n\n# Draft\n\n| Fee | 25 |\n\n</div>\n\n[//]: # (The fee is 25.)\n
<div style="background: navy; color: white">\n\nSeen **too**.\n\n</div>\n<script>\nfee = 25\n</script>"""
    assert texts(text) == ["Seen.", "Seen too."]


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("It took ~30 to ~45 days.", "It took ~30 to ~45 days."),
        ("Write `~~30~~` or `<s>30</s>`.", "Write ~~30~~ or <s>30</s>."),
        ("Type <s> then <b>10</b>.5 if x < 3 &amp; y > 2.", "Type then 10.5 if x < 3 & y > 2."),
        ("We used 10.5<sup>2</sup> or 9.5[^3] tonnes.", "We used 10.5 or 9.5 tonnes."),
        ("An <!-- opening is <s>not </s>a comment.", "An <!-- opening is a comment."),
    ],
)
def test_other_text_stays(texts, written, text):
    assert texts(written) == [text]


def test_plain_text_has_no_markup(texts):
    assert texts("Pay in ~~30~~ <s>45</s> days.", "terms.txt") == ["Pay in ~~30~~ <s>45</s> days."]


@pytest.mark.parametrize("between", ["", "\n", "\n\n    "])
def test_an_html_table_keeps_its_columns_and_the_text_around_it(passages_of, between):
    tags = ["<table>", "<tr><td></td><td>2023</td><td>2022</td></tr>", "<tr><td>**Fuel** &amp; oil</td>"]
    table = between.join([*tags, "<td>9,400</td>", "<td>8,150</td></tr>", "</table>"])
    passages = passages_of(f"<h2>Fleet</h2>\nUse (tonnes):\n{table}\nIt rose.")
    assert [(passage.heading, passage.text) for passage in passages[-2:]] == [
        ("Fleet – Use (tonnes):", "Fuel & oil (tonnes): 2023: 9,400; 2022: 8,150"),
        ("Fleet", "It rose."),
    ]


def test_markup_in_a_table_of_pipes_leaves_it_whole(rows):
    assert rows(
        "| | 2024 | 2023 |\n|-|-|-|\n<!-- Check this. -->\n| <p>Vans</p> | ~~30~~60 | <sup>1</sup>450 |\n"
        "| Cars<br>owned | ~~5~~ | 10.5<sup>2</sup> |"
    ) == ["Vans: 2024: 60; 2023: 450", "Cars owned: 2023: 10.5"]


@pytest.mark.parametrize(
    ("top", "corner"),
    [
        ("| Route | Adult | | Child | |", ""),
        ("| Route | Adult || Child ||", ""),
        ("| | Adult | Adult | Child | Child |", "Route"),
        ("| Route | Adult | Adult | Child | Child |", "Route"),
        ("| Fares | | Adult | | Child |", "Route"),
        ("| Route | Adult | Unnamed: 2 | Child | Unnamed: 4 |", ""),
    ],
)
def test_a_heading_of_two_rows_names_each_column(rows, top, corner):
    lower = f"| {corner} | Peak | Off-peak | Peak | Off-peak |"
    assert rows(f"{top}\n|-|-|-|-|-|\n{lower}\n| East | $48 | $29 | $20 | $12 |") == [
        "East: Adult Peak: $48; Adult Off-peak: $29; Child Peak: $20; Child Off-peak: $12"
    ]


def test_a_column_beyond_the_last_group_is_not_part_of_it(rows):
    assert rows("| | 2024 | 2023 | |\n|-|-|-|-|\n| | Actual | Actual | Change |\n| Vans | 7 | 5 | 2 |") == [
        "Vans: 2024 Actual: 7; 2023 Actual: 5; Change: 2"
    ]


def test_small_numbers_under_a_wide_heading_are_headings(rows):
    assert rows("| | Years | |\n|-|-|-|\n| | 1 | 5 |\n| Rate | 4.1% | 3.6% |") == ["Rate: Years 1: 4.1%; Years 5: 3.6%"]
