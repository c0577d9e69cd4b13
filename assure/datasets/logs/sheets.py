"""Writes a log's questions as a ground truth, and its replies as captures."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_uppercase

from assure.core.contexts import Context
from assure.datasets.cells import CELL_LIMIT
from assure.datasets.logs.questions import LoggedQuestion
from assure.datasets.sheet_writer import CONTEXTS, NOTE, RowValues, SheetWriter
from assure.plan.inputs import SheetFile

_LONGEST_ERROR = 500


def ground_truth_file(questions: Sequence[LoggedQuestion], document: str, folder: Path) -> tuple[Path, bytes]:
    """A workbook, unless some text might not fit its cell."""
    rows = [_key_row(question, document) for question in questions]
    fits = all(len(str(value)) < CELL_LIMIT // 2 for row in rows for value in row.values())
    return _file(folder / f"groundtruth.{'xlsx' if fits else 'jsonl'}", rows, ["document", "question_id"])


def captures_file(questions: Sequence[LoggedQuestion], document: str, folder: Path) -> tuple[Path, bytes]:
    rows = [row for question in questions for row in _capture_rows(question, document)]
    return _file(folder / "captures.xlsx", rows, ["document", "question_id", "run"])


def _file(path: Path, rows: Sequence[RowValues], keys: Sequence[str]) -> tuple[Path, bytes]:
    used = {name for row in rows for name, value in row.items() if value not in (None, "")} | {"answer"}
    filled = [{name: value if value != "" else None for name, value in row.items() if name in used} for row in rows]
    return path, SheetWriter(path, keys, SheetFile(file=path.name)).with_entries(filled)


def _key_row(question: LoggedQuestion, document: str) -> RowValues:
    asked, is_open = question.asked, question.type == "reasoning"
    lettered = zip(ascii_uppercase, asked.options, strict=False)
    options = "\n".join(f"{letter}. {' '.join(text.split())}" for letter, text in lettered)
    return {
        "document": document,
        "question_id": question.id,
        "type": question.type,
        "question": asked.question if question.letters else f"{asked.question}\n{options}".strip(),
        "options": options if question.letters else None,
        "answer": None if is_open else question.answer,
        "reasoning": question.answer if is_open else None,
        "quote": "\n".join(asked.evidence),
    }


def _capture_rows(question: LoggedQuestion, document: str) -> Iterator[RowValues]:
    for number, run in enumerate(question.runs, 1):
        yield {
            "document": document,
            "question_id": question.id,
            "run": number,
            "response": run.reply,
            "status": "error" if run.has_failed else None,
            NOTE: run.error[:_LONGEST_ERROR],
            CONTEXTS: None if run.contexts is None else json.dumps(list(map(_chunk, run.contexts)), ensure_ascii=False),
            **run.details,
            "place_in_log": run.record.place,
        }


def _chunk(context: Context) -> object:
    fields = context.model_dump(exclude_defaults=True)
    return fields if len(fields) > 1 else context.text
