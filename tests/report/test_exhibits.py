import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assure.core.contexts import Context
from assure.core.responses import Evidence
from assure.report.exhibits.excerpts import around_mark, both_ends
from assure.report.exhibits.markdown import printed_lines
from tests.report.audits import seeded
from tests.report.exhibits import audit_of, exhibits_in, fault, html_of, reviewed, words_of

CLAIM, SOURCE = "The fleet has 45 vessels.", "The fleet has 41 vessels."
MARKS = r"\*\*|###|\|-|```"


def test_exhibits_are_numbered_through_the_report_and_say_whose_verdict_they_are(tmp_path):
    results = audit_of(fault(CLAIM, SOURCE), fault(CLAIM, SOURCE, confidence=0.7, cause="wrong year"))
    first, second = map(words_of, exhibits_in(html_of(reviewed(results, 2, "contradicted", "See page 1."), tmp_path)))
    assert first.startswith("Exhibit 1. Contradicted statement: wrong year Harbour, Q2, run 2")
    assert first.endswith("The reviewer’s note: See page 1. Confirmed by Reviewer 1.")
    assert second.endswith("The automatic judge’s verdict alone. No person has confirmed it.")
    every = list(map(words_of, exhibits_in(html_of(seeded(), tmp_path))))
    assert [int(re.match(r"Exhibit (\d+)", each)[1]) for each in every] == list(range(1, len(every) + 1))
    assert every[0].endswith("A rule’s verdict alone. No person has confirmed it.")
    assert all(each.endswith("No person has confirmed it.") for each in every)


def test_a_fault_that_only_the_reviewer_found_has_their_note_and_none_of_the_judges_grounds(tmp_path):
    results = audit_of(fault(CLAIM, "The board met twice.", label="supported", reason="The document says so."))
    [exhibit] = exhibits_in(html_of(reviewed(results, 1, "unsupported", "Page 3 has 41."), tmp_path))
    assert words_of(exhibit).endswith(
        f"The reply {CLAIM} The reviewer’s note Page 3 has 41. "
        "Found and confirmed by Reviewer 1; the automatic judge did not report it."
    )


def test_a_question_is_shown_with_its_options(tmp_path):
    results = audit_of(fault(CLAIM, SOURCE))
    results.items[0].options = {"A": "Ships", "B": "Trucks"}
    assert "What does the report say? (A: Ships; B: Trucks)" in exhibits_in(html_of(results, tmp_path))[0]


def test_a_reply_is_printed_with_its_styles_and_nothing_in_it_is_live(tmp_path):
    reply = (
        "### Fleet\n\n| Year | Vessels |\n|---|---|\n| 2024 | **45** |\n\n"
        "- *See* [this](http://a.example) ![map](http://b.example/m.png) <img src=x> 2*3*4"
    )
    html = html_of(audit_of(fault("**45**", SOURCE, reply=reply, judged_as="The fleet has 45 vessels.")), tmp_path)
    [exhibit] = exhibits_in(html)
    assert re.findall(r"<t[hd] class=\"(?!panel)[^>]*>(.*?)</t", exhibit) == [
        "Year", "Vessels", "2024", '<mark class="mark strong">45</mark>'
    ]  # fmt: skip
    assert '<span class="em">See</span> this [picture: map] &lt;img src=x&gt; 2*3*4' in exhibit
    assert f"Read as: “{CLAIM}”" in words_of(exhibit)
    assert not re.findall(r"<a\b|<img|\.example", exhibit)


def test_no_mark_of_markdown_is_printed_in_an_exhibit_of_any_kind(tmp_path):
    results = seeded()
    table = "\n\n### More\n| A | B |\n|---|---|\n| **1** | 2 |\n\n```python\nx = 1\n```"
    for said in [*results.responses, *(turn for talk in results.conversations for turn in talk.turns)]:
        said.text += table
    results.scores = [score.model_copy(update={"reason": "It says “**so**”."}) for score in results.scores]
    html = html_of(results, tmp_path)
    assert "System, failing: My answer in turn 9. More A B 1 2 x = 1" in words_of(html)
    assert not re.findall(MARKS, words_of(html))


def test_a_row_of_a_retrieved_chunk_is_shown_under_its_headings_and_unit(tmp_path):
    chunk = Context(text="Emissions (tCO2e)\n\n| | 2024 | 2023 |\n|---|---|---|\n| Scope 1 | 94,700 | 86,200 |")
    row = Evidence(document="Harbour", chunk="chunk 1", quote="| Scope 1 | 94,700 | 86,200 |")
    results = audit_of(fault("Scope 1 was 86,200 in 2024.", evidence=[row], reason="It gives 94,700 for 2024."))
    results.contexts, results.responses[0].context_ids = {chunk.id: chunk}, [chunk.id]
    [exhibit] = exhibits_in(html_of(results, tmp_path))
    assert "Emissions (tCO2e) 2024 2023 Scope 1 94,700 86,200 Chunk 1" in words_of(exhibit)
    assert '<mark class="mark">94,700</mark>' in exhibit


def test_a_pages_own_asterisks_stay_and_the_words_that_the_judge_quotes_are_marked(tmp_path):
    passage = f"Tugs* and barges* are left out. {SOURCE}"
    results = audit_of(fault(CLAIM, passage, reason=f"The document says: “{SOURCE}” The reply has “45”."))
    [exhibit] = exhibits_in(html_of(results, tmp_path))
    assert f'Tugs* and barges* are left out. <mark class="mark">{SOURCE}</mark>' in exhibit
    assert "The document says otherwise, in the marked words. The reply has “45”." in words_of(exhibit)


def printed(excerpt):
    return [" | ".join(cell.text for cell in line.cells) for block in excerpt for line in block]


def excerpt_at(markdown, words):
    return printed(around_mark(printed_lines(markdown, (markdown.index(words), markdown.index(words) + len(words)))))


def test_a_marked_row_far_down_a_table_keeps_the_headings():
    table = "| Site | Tonnes |\n|---|---|\n" + "".join(f"| Site {n} | {n}00 |\n" for n in range(1, 30))
    rows = [f"Site {n} | {n}00" for n in range(13, 18)]
    assert excerpt_at(table, "1500") == ["Site | Tonnes", "[…] | ", *rows, "[…]"]


def test_a_wide_table_keeps_its_first_column_and_those_beside_the_mark():
    years = range(2000, 2020)
    table = f"| Site |{'|'.join(map(str, years))}|\n{'|---' * 21}|\n| Quay |{'|'.join(f'{y % 100}t' for y in years)}|"
    assert excerpt_at(table, "12t") == [
        "Site | … | 2009 | 2010 | 2011 | 2012 | 2013 | 2014 | …",
        "Quay | … | 9t | 10t | 11t | 12t | 13t | 14t | …",
    ]


@pytest.mark.parametrize("between", [" ", "\n\n"])
def test_a_long_reply_is_cut_between_sentences(between):
    reply = between.join(f"Sentence number {n} is of a middling length, as most are." for n in range(40))
    whole = r"Sentence number \d+ is of a middling length, as most are\."
    around, ends = " ".join(excerpt_at(reply, "number 20")), " ".join(printed(both_ends(printed_lines(reply))))
    assert re.fullmatch(rf"\[…\]( {whole})+ \[…\]", around)
    assert re.fullmatch(rf"({whole} )+\[…\]( {whole})+", ends)
    assert ("number 20 " in around, "number 0 " in ends, "number 39 " in ends) == (True, True, True)


PIECES = ["word ", "One ends. ", "\n", "\n### Head\n", "\n- ", "\n| a | b |\n| c | d |\n", "long " * 40, "x" * 300]


@given(*[st.lists(st.sampled_from(PIECES), max_size=25).map("".join)] * 2)
def test_a_cut_keeps_the_marked_words_and_says_that_it_is_one(before, after):
    markdown = f"{before} 12345 {after}"
    shown, whole = "".join(excerpt_at(markdown, "12345")), "".join(printed([printed_lines(markdown)]))
    assert "12345" in shown
    assert len(shown) < 1200
    assert ("…" in shown) == (shown.replace(" | ", "") != whole.replace(" | ", ""))
    assert re.sub(r"\[…\]|[ |]", "", shown) != re.sub("[ |]", "", whole) or "…" not in shown
