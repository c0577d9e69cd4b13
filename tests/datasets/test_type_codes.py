"""A team's own codes for the types of question."""

import pytest
from openpyxl import load_workbook

from assure.core.errors import InputError
from assure.pipeline.adding import add_file
from assure.pipeline.checking import load_items
from assure.pipeline.drafting import draft
from assure.pipeline.locking import lock
from assure.pipeline.planning import settle
from assure.plan.loading import load_plan

ROWS = [
    ["document", "question_id", "type", "question", "options", "answer"],
    ["Alder", "Q1", "y-n?", "Is there a target?", "", "Yes"],
    ["Alder", "Q2", "Calc", "How much?", "", "16,5"],
    ["Alder", "Q3", 1, "Why?", "", "It floods."],
    ["Alder", "Q4", "multi", "Who?", "A. The board\nB. Nobody", "A"],
]
CODES = '{binary: "Y-N?", number: [Lookup, CALC], reasoning: 1, choice: [multi]}'


def planned(session, types):
    session.write("key.xlsx", ROWS)
    return session.plan(None, None, f"groundtruth:\n  file: key.xlsx\n  types: {types}\n")


def types_of(plan):
    return [item.type for item in load_items(load_plan(plan), plan)]


@pytest.mark.parametrize("types", [CODES, '{"Y-N?": binary, Calc: Number, 1: reasoning, choice: [multi]}'])
def test_codes_are_read_and_outrank_our_names(session, types):
    plan = planned(session, types)
    assert types_of(plan) == ["binary", "number", "reasoning", "choice"]
    assert load_items(load_plan(plan), plan)[1].answers == ["16.5"]


def test_a_code_stays_as_it_was_typed(session):
    types = load_plan(planned(session, "{binary: 01, number: [1.10, TRUE]}")).groundtruth.types
    assert types == {"binary": ["01"], "number": ["1.10", "TRUE"]}


def test_an_unknown_code_is_named_by_its_cell_and_either_fix_mends_it(session):
    plan = planned(session, "{number: Lookup, reasoning: 1}")
    with pytest.raises(InputError) as refusal:
        types_of(plan)
    (problem,) = refusal.value.problems
    assert (problem.place, problem.cause) == ("sheet Sheet1, row 3, cell C3", "`Calc` is not a type of question.")
    assert problem.fix.endswith('types: {number: ["Lookup"], reasoning: ["1"], binary: ["Calc"]}')
    settle(plan, next(change for change in problem.changes if change.title == "It means number"))
    assert load_plan(plan).groundtruth.types["number"] == ["Lookup", "Calc"]
    assert types_of(plan) == ["binary", "number", "reasoning", "multi"]


@pytest.mark.parametrize(
    ("types", "says"),
    [
        ("{binary: A, number: [a]}", "the code `a` is listed under both `binary` and `number`"),
        ("{multi: choice}", r"can be read both ways.*`choice: \[multi\]` or `multi: \[choice\]`"),
        ("{binery: YN}", "Did you mean `binary`"),
        ("{YN: binery}", "Use one of: binary"),
        ("[YN]", "as in `binary: YN`. The types are binary, "),
        ("{null: number}", "In `types`: give each type your code"),
    ],
)
def test_a_doubtful_mapping_is_refused(session, types, says):
    with pytest.raises(InputError, match=says):
        load_plan(planned(session, types))


def test_giving_a_code_another_meaning_changes_the_locked_key(session):
    lock(plan := planned(session, CODES))
    plan.write_text(plan.read_text().replace(", choice: [multi]", ""))
    assert lock(plan, "It was our name after all.").changes == [
        "The answer key’s list of codes for single-choice questions was removed. It was “multi”.",
        "The type of Alder Q4 in the answer key changed from “choice” to “multi”.",
    ]


def test_a_draft_is_read_alike_with_the_codes_and_without(session, tmp_path_factory):
    session.write("documents/Alder.txt", "It floods.")
    plan = planned(session, CODES)
    session.write("key.xlsx", [*ROWS, ["Alder", "Q5", "Select all", "Which?", "A. One\nB. Two", "A, B"]])
    plan.write_text(f"{plan.read_text()}documents: documents\n")
    drafted = draft(plan, tmp_path_factory.mktemp("elsewhere") / "draft.xlsx", per_document=0).file
    written = [cell.value for cell in load_workbook(drafted).worksheets[0]["C"][1:]]
    assert written == ["binary", "number", "reasoning", "choice", "multi select"]
    add_file(plan, "groundtruth", drafted, replace=True)
    assert load_plan(plan).groundtruth.types["choice"] == ["multi"]
    assert types_of(plan) == ["binary", "number", "reasoning", "choice", "multi"]
