import csv

import pytest

import assure
from assure.core.contexts import MOST_CHUNKS
from tests.evaluators.cited import write

A, B = "It runs 14 ferries.", "It's a firm, in Oslo."


def read(home, headings, cells, test="citations", **settings):
    plan = write(home, [{"evaluator": test}], [], captures={"file": "replies.csv", **settings})
    with (home / "replies.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["document", "question_id", *headings], ["Alder", "Q1", *cells]])
    inputs = assure.check(plan)
    return [[inputs.contexts[id].text for id in reply.context_ids or ()] for reply in inputs.responses]


@pytest.mark.parametrize(
    "cell",
    [
        f'["{A}", {{"text": "{B}", "page": 3}}]',
        str([A, B]),
        f"[{A!r}\n {B!r}]",
        f"[1] {A}\n[2] {B}",
        f"Chunk 1: {A}\n\nChunk 2: {B}",
        f"{A}\n---\n{B}",
    ],
)
def test_one_cell_may_hold_the_chunks_as_programs_write_them_or_people_paste_them(tmp_path, cell):
    assert read(tmp_path, ["Response", "Retrieved contexts"], ["So.", cell]) == [[A, B]]


def test_the_plan_can_say_what_parts_them(tmp_path):
    assert read(tmp_path, ["response", "contexts"], ["So.", f"{A}\n{B}"], chunk_separator="\n") == [[A, B]]


def test_chunks_in_columns_keep_their_numbers(tmp_path):
    headings = ["Response", "Context 3", "Context 1", "Context 2", "Context 4"]
    assert read(tmp_path, headings, ["So.", B, A, "", ""]) == [[A, "", B]]


def test_each_run_in_a_row_has_its_own(tmp_path):
    headings = ["Run 1", "Run 1 contexts", "Run 2", "Run 2 contexts"]
    assert read(tmp_path, headings, ["So.", A, "Thus.", B]) == [[A], [B]]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [('["It runs', "breaks off"), (str(["a"] * (MOST_CHUNKS + 1)), "the limit is 200")],
    ids=["cut", "many"],
)
def test_a_cell_that_cannot_be_read_stops_only_a_test_that_needs_it(tmp_path, cell, cause):
    with pytest.raises(assure.InputError, match=f"cell D2: .*{cause}"):
        read(tmp_path, ["response", "contexts"], ["So.", cell])
    assert read(tmp_path, ["response", "contexts"], ["So.", cell], "completeness") == [[]]
