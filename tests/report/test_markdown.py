import pytest
from hypothesis import given
from hypothesis import strategies as st

from assure.report.exhibits.markdown import plain, printed_lines


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        ("### Summary\n\nRevenue was **$5m**, *up* from `4`.", "Summary:\nRevenue was $5m, up from 4."),
        ("- **Scope 1:** 120 t\n  - _gas_\n1. One\n2. Two", "• Scope 1: 120 t\n• gas\n1. One\n2. Two"),
        ("| Item | 2023 | 2022 |\n|---|--:|--:|\n| **Sales** | 5 | 4 |", "Sales: 5 (2023), 4 (2022)"),
        ("| Sales | 5 | 4 |", "Sales: 5, 4"),
        ("- Sales:** 5m", "Sales: 5m"),
        ("“**Sales were 5**m and **rose …”", "“Sales were 5m and rose …”"),
        ("Yes. ### Detail | A | B | |---|---| | x | 1 |", "Yes. Detail | A | B | | x | 1 |"),
        (
            "See [the report](https://a.example/x_(1)) and ![map](http://b.example).",
            "See the report and [picture: map].",
        ),
        ("See <https://a.example/a%20b> now", "See https://a.example/a%20b now"),
        ("It was ~~4~~ 5 &amp; more\\*", "It was [struck out: 4] 5 & more*"),
        ("```python\n# sum\nx = a**b\n```\nDone.", "# sum\nx = a**b\nDone."),
        ("```\n**Yes**, it does.\n```", "Yes, it does."),
    ],
)
def test_markdown_becomes_plain_words(markdown, words):
    assert plain(markdown) == words


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4 and 5 * 6 * 7 and 2**8 or 3**2",
        "Margins of 12%*, and 14%*.",
        "Revenue* was ~5m, on card ****1234",
        "> 5% of sales",
        "- 3.2%",
        "# of staff: 500",
        "42. That is all.",
        "2023. A good year.",
        "net_zero_target, issue #3, \\\\server\\share",
        "<script>alert(1)</script> <img src=x>",
        "[1]: report.pdf",
    ],
)
def test_what_only_looks_like_markdown_stays(text):
    assert plain(text) == text


def marked_words(markdown, words):
    start = markdown.rindex(words)
    lines = printed_lines(markdown, (start, start + len(words)))
    return [run.text for line in lines for cell in line.cells for run in cell.runs if "mark" in run.styles]


@pytest.mark.parametrize(
    ("markdown", "words", "marked"),
    [
        ("Sales rose. **Sales** rose.", "Sales** rose.", ["Sales", " rose."]),
        ("[a](http://x.example/5m) &amp; `b` \\* ***c*** 5m, 6m", "5m", ["5m"]),
        ("# Head\r\n\r\n1. 5m\r\n2. 5m", "5m", ["5m"]),
        ("| A | B |\n|---|---|\n| 5 | 5 |", "5", ["5"]),
    ],
)
def test_the_mark_falls_on_the_words_at_its_place(markdown, words, marked):
    assert marked_words(markdown, words) == marked


@given(st.lists(st.sampled_from([*"*_`~[]()<>!\\|#- \n", "**", "```", "&amp;", "a", "word ", "](x)"])).map("".join))
def test_no_markup_before_a_marked_word_moves_the_mark(before):
    assert "".join(marked_words(f"{before} 12345 end", "12345")) == "12345"
