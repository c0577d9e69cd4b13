"""Answers that are proposed to the team's own questions, with the real models."""

import csv

import pytest

import assure
from tests.drafting.conftest import ACCOUNTS, EMISSIONS, TITLE, add_document, items_in, write_plan
from tests.drafting.test_command import rows_of

PROSE = """
## Governance

The Audit Committee oversees climate risk and meets every quarter. Executive pay is linked to climate targets.

An independent firm gave limited assurance over our emissions figures.

## Actions

We have fitted solar panels to all our depots. We do not buy carbon credits. We aim to reach net zero by 2040.
"""
ASKED = {
    "revenue": ("number", "What was {company}'s revenue in 2023, in S$ million?", "", "S$1,150.2 million"),
    "latest": ("number", "What were {company}'s Scope 2 emissions, in tCO2e?", "", "12,400"),
    "year": ("number", "By which year does {company} aim to reach net zero?", "", "2040"),
    "pay": ("binary", "Is executive pay at {company} linked to climate targets?", "", "Yes"),
    "fell": ("binary", "Did {company}'s Scope 1 emissions fall between 2023 and 2024?", "", "Yes"),
    "rose": ("binary", "Did {company}'s Scope 2 emissions fall in 2024?", "", "No"),
    "assurance": (
        "choice",
        "What assurance did the emissions figures get?",
        "A. Reasonable assurance\nB. Limited assurance",
        "B",
    ),
    "profit": ("choice", "What was operating profit in 2024?", "A. S$231.0 million\nB. S$203.4 million", "B"),
    "means": ("multi", "Which of these does {company} use?", "A. Carbon credits\nB. Solar panels\nC. Biofuel", "B"),
    "absent": ("number", "What was {company}'s water withdrawal in 2024, in cubic metres?", "", None),
    "other year": ("number", "What was {company}'s revenue in 2019, in S$ million?", "", None),
    "sum": ("number", "Calculate {company}'s operating profit margin in 2024.", "", None),
    "who": ("reasoning", "Who oversees climate risk at {company}?", "", None),
}
OWN = {
    "document": "Alder Bay", "question_id": "mine", "type": "number", "question": "What was revenue in 2024?",
    "answer": "999", "tolerance": "1%", "reasoning": "=As I read it", "page": "iv", "author": "Expert 1",
    "validated_by": "Expert 2",
}  # fmt: skip


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    home = tmp_path_factory.mktemp("proposals")
    add_document(home, "Alder Bay.md", TITLE + PROSE + EMISSIONS + ACCOUNTS)
    add_document(
        home, "Birch Hill.md", (TITLE + ACCOUNTS).replace("Alder Bay", "Birch Hill").replace("1,150.2", "77.5")
    )
    with (home / "own.csv").open("w", newline="", encoding="utf-8") as file:
        sheet = csv.DictWriter(file, [*OWN, "options", "quote"])
        sheet.writeheader()
        for name, (kind, question, options, _) in ASKED.items():
            sheet.writerow(
                {"document": "*", "question_id": name, "type": kind, "question": question, "options": options}
            )
        sheet.writerow(OWN)
        sheet.writerow(
            {"document": "Alder Bay", "question_id": "pay", "quote": "My own quote", "validated_by": "Expert 2"}
        )
    before = (home / "own.csv").read_bytes()
    drafted = assure.draft(write_plan(home, groundtruth="own.csv"), per_document=0)
    assert (home / "own.csv").read_bytes() == before
    return drafted


@pytest.fixture(scope="module")
def rows(result):
    return {(row["document"], row["question_id"]): row for row in rows_of(result.file)}


@pytest.mark.parametrize("name", [name for name, (*_, answer) in ASKED.items() if answer])
def test_a_blank_answer_is_proposed_with_its_quote_and_confidence(rows, name):
    row = rows["Alder Bay", name]
    assert row["answer"] == ASKED[name][3]
    assert row["author"] == f"assure draft (answer only, {row['confidence']} confidence)"
    assert row["validated_by"] is None
    assert row["quote"] in PROSE + EMISSIONS + ACCOUNTS or name == "pay"


@pytest.mark.parametrize(
    "key", [*(("Alder Bay", name) for name in ("absent", "other year", "sum")), ("Birch Hill", "pay")]
)
def test_where_none_is_found_the_answer_stays_blank_and_the_row_says_so(rows, key):
    assert (rows[key]["answer"], rows[key]["author"]) == (None, None)
    assert rows[key]["note"].startswith("No answer was found")


def test_each_document_gets_its_own_answer(rows):
    assert (rows["Birch Hill", "revenue"]["answer"], rows["Birch Hill", "revenue"]["confidence"]) == (
        "S$77.5 million",
        "high",
    )


def test_an_open_question_gets_the_sources_own_words(rows):
    assert rows["Alder Bay", "who"]["reasoning"] == "The Audit Committee oversees climate risk and meets every quarter."


def test_nothing_that_a_person_wrote_is_replaced(rows, result):
    assert OWN.items() <= rows["Alder Bay", "mine"].items()
    assert rows["Alder Bay", "pay"]["quote"] == "My own quote"
    assert "Executive pay is linked" in rows["Alder Bay", "pay"]["note"]
    authorships = [item.authorship for item in items_in(result.file)]
    assert (result.kept, result.proposed, len(authorships)) == (1, authorships.count("proposed"), 2 * len(ASKED) + 1)
