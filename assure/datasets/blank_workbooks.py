"""Writes the blank workbooks of an audit: one for the experts and one for the testers."""

from collections.abc import Sequence
from typing import get_args

from assure.core.items import Item, QuestionType
from assure.datasets.cells import workbook_bytes
from assure.datasets.forms import add_drop_down, add_table, new_workbook

_KEY_COLUMNS = {
    "document": (18, "A source's file name less the extension. With *, the question is asked of every document."),
    "question_id": (12, "Any short name. A row with a document and this id adds that document's answer to a * row."),
    "type": (11, "binary (Yes or No), choice (one option), multi (all that apply), number, or reasoning (open)."),
    "question": (50, "As the tester will ask it. {company} stands for the document's id."),
    "options": (28, "For choice and multi: one a line, as A. text. Alt+Enter starts a new line in a cell."),
    "answer": (
        16,
        "Yes or No; a letter; a set such as A, C; or a number with its unit. Several acceptable answers go one a line. "
        "Write unanswerable if the document does not say.",
    ),
    "tolerance": (11, "For a number: how far off a reply may be, such as 1%."),
    "if_silent": (11, 'The answer that "the report does not mention it" amounts to, such as No.'),
    "reasoning": (44, "The experts' own answer, in words."),
    "key_points": (40, "What a full answer states, one short fact a line. Left empty, they are split from reasoning."),
    "sub_questions": (
        36,
        "The parts of the question, one a line. End one with [unanswerable] if it has no answer.",
    ),
    "page": (8, "Where the answer stands. `assure evidence` lists the likeliest passages."),
    "quote": (36, "The source's own words that the answer rests on. The retrieval test looks for them."),
    "author": (14, "Who wrote the answer."),
    "validated_by": (14, "Who checked it. The report says how much of the ground truth was validated."),
    "key_confirmed_by": (18, "Leave it empty. If a run lists the answer as in doubt and it is right, type your name."),
}
_EXAMPLE = "Example Co"
_EXAMPLE_ROWS = [
    {"document": "*", "question_id": "Q1", "type": "binary", "if_silent": "No"}
    | {"question": "Does {company} have a target to cut its emissions?"},
    {"document": "*", "question_id": "Q2", "type": "choice", "question": "Who oversees climate risk at {company}?"}
    | {"options": "A. The full board\nB. A board committee\nC. Management"},
    {"document": "*", "question_id": "Q3", "type": "number", "tolerance": "1%"}
    | {"question": "What were {company}'s Scope 1 emissions last year, in tCO2e?"},
    {"document": "*", "question_id": "Q4", "type": "reasoning"}
    | {"question": "Which climate risks does {company} face, and how does it manage them?"}
    | {"sub_questions": "Which climate risks does {company} face?\nHow does it manage them?"},
    {"document": _EXAMPLE, "question_id": "Q1", "answer": "Yes", "page": "4", "author": "Expert 1"},
    {"document": _EXAMPLE, "question_id": "Q2", "answer": "B", "page": "7", "author": "Expert 1"},
    {"document": _EXAMPLE, "question_id": "Q3", "answer": "1,250", "page": "12", "author": "Expert 1"},
    {"document": _EXAMPLE, "question_id": "Q4", "reasoning": "Flooding at its depots. It has raised their floors."}
    | {"key_points": "Its depots are at risk of flooding.\nIt has raised the depots' floors."},
]
_PROTOCOL = [
    "Before the first question on a document, confirm that the chatbot has ingested it, and note that in the tab "
    "Documents.",
    "Start a new chat for each run, so that no reply can draw on an earlier one.",
    "Copy the prompt from the formula bar, and send it unchanged.",
    "Paste the whole reply into its response cell: double-click the cell first, so that the lines stay together.",
    "Keep the first reply, good or bad. Do not edit, shorten or regenerate it. A refusal is a reply.",
    "If the system gives no reply, set status to error, or to rejected if it blocked the prompt. Its message may go "
    "in the response cell.",
    "Add your name and the date. Leave the cells of a run that you did not make empty.",
]


def ground_truth_workbook(examples: bool = True) -> bytes:
    workbook, columns = new_workbook(), list(_KEY_COLUMNS)
    rows = [[row.get(column) for column in columns] for row in _EXAMPLE_ROWS if examples]
    sheet = add_table(
        workbook, "Ground truth", {name: width for name, (width, _) in _KEY_COLUMNS.items()}, rows, columns
    )
    add_drop_down(sheet, "type", get_args(QuestionType))
    add_drop_down(sheet, "answer", ["Yes", "No", "unanswerable"], only_these=False)
    add_drop_down(sheet, "if_silent", ["Yes", "No"], only_these=False)
    guide = [(name, meaning) for name, (_, meaning) in _KEY_COLUMNS.items()]
    if examples:
        guide.append(("", f"The rows on {_EXAMPLE}, a fictional company, are examples. Replace them with your own."))
    add_table(workbook, "Guide", {"Column": 16, "What it holds": 110}, guide)
    return workbook_bytes(workbook)


def without_examples(items: Sequence[Item]) -> list[Item]:
    """Leave out what a new workbook comes with, unless someone has answered it for a document of their own."""
    if all(item.document != _EXAMPLE for item in items):
        return list(items)
    examples = {row.get("question") for row in _EXAMPLE_ROWS}
    return [
        item
        for item in items
        if item.question.replace(item.document, "{company}") not in examples
        or (item.document != _EXAMPLE and (item.has_key or item.experts_answer))
    ]


def testers_workbook(items: Sequence[Item], runs: int) -> bytes:
    """Build a workbook with a row for each run of each prompt. It holds nothing of the answer key."""
    workbook = new_workbook()
    widths = {"document": 20, "question_id": 12, "variant": 16, "run": 5, "prompt": 55}
    inputs = {"response": 80, "status": 10, "tester": 14, "date": 12}
    rows = [
        [item.document, item.question_id, variant, run, item.as_asked(variant).prompt]
        for item in items
        for variant in (None, *item.variants)
        for run in range(1, runs + 1)
    ]
    if not any(item.variants for item in items):
        del widths["variant"]
        rows = [row[:2] + row[3:] for row in rows]
    sheet = add_table(workbook, "Replies", widths | inputs, rows, list(inputs))
    sheet.auto_filter.ref = sheet.dimensions
    add_drop_down(sheet, "status", ["error", "rejected"])
    add_table(workbook, "Protocol", {"Step": 6, "What to do": 110}, list(enumerate(_PROTOCOL, 1)))
    confirmation = {"Ingestion confirmed by": 26, "Remarks": 50}
    documents = [[name] for name in dict.fromkeys(item.document for item in items)]
    add_table(workbook, "Documents", {"Source": 36} | confirmation, documents, list(confirmation))
    return workbook_bytes(workbook)
