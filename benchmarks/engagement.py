"""A fictional engagement of any size: long PDFs with prose and tables, an answer key, and distinct replies."""

import random
import textwrap
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
import pydyf

from fitting.reports import Report

PAGES, QUESTIONS, RUNS = 100, 20, 5
PLAN = f"""\
format: 1
title: A generated engagement (fictional)
documents: documents
groundtruth: groundtruth.xlsx
captures: captures.xlsx
runs: {RUNS}
risks:
  accuracy:
    impact: high
    tests:
      - {{evaluator: confusion_matrix, criteria: {{accuracy: ">= 0.8"}}}}
      - {{evaluator: faithfulness, criteria: {{hallucination_rate: "<= 0.1"}}}}
  robustness:
    impact: high
    tests: [{{evaluator: stability}}, {{evaluator: similarity}}]
  completeness:
    impact: high
    tests: [{{evaluator: completeness}}]
"""
_SECTIONS_A_PAGE = 2
_FONT = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}


def write_engagement(folder: Path, documents: int, sentences: int) -> Path:
    """Returns the plan. `sentences` is the length of a reasoning reply."""
    rng = random.Random(0)
    (folder / "documents").mkdir(parents=True)
    key, captures = [], []
    for name in (f"Company{number:03}" for number in range(documents)):
        sections = [Report(rng) for _ in range(PAGES * _SECTIONS_A_PAGE)]
        _write_pdf(folder / "documents" / f"{name}.pdf", sections)
        for number, section in enumerate(rng.sample(sections, QUESTIONS)):
            item = {"document": name, "question_id": f"Q{number}"}
            row, replies = _reasoning(section, sentences) if number % 2 else _closed(section)
            key.append(item | row)
            captures += [item | {"run": run, "response": reply} for run, reply in enumerate(replies, 1)]
    pd.DataFrame(key).to_excel(folder / "groundtruth.xlsx", index=False)
    pd.DataFrame(captures).to_excel(folder / "captures.xlsx", index=False)
    (folder / "plan.yaml").write_text(PLAN, encoding="utf-8")
    return folder / "plan.yaml"


def _reasoning(section: Report, sentences: int) -> tuple[dict, list[str]]:
    parts = [f"How did {measure.names[0].lower()} change in {section.year}?" for measure in section.measures[:2]]
    row = {
        "type": "reasoning",
        "question": " ".join(parts),
        "sub_questions": "\n".join(parts),
        "reasoning": _prose(section, 2),
    }
    return row, [_prose(section, sentences) for _ in range(RUNS)]


def _closed(section: Report) -> tuple[dict, list[str]]:
    measure = section.measures[0]
    rose = measure.values[section.year] > measure.values[section.year - 1]
    question = f"Did {measure.names[0].lower()} rise in {section.year}?"
    row = {"type": "binary", "question": question, "answer": "Yes" if rose else "No"}
    # One reply in five says neither word, so that the judge has to read it.
    openings = [section.rng.choice(["Yes. ", "Yes, it did. ", "No. ", "No, it fell. ", ""]) for _ in range(RUNS)]
    return row, [opening + _prose(section, 1) for opening in openings]


def _prose(section: Report, sentences: int) -> str:
    replies = (section.reply().text for _ in range(100))
    return " ".join([text for text in replies if text.endswith(".") and "\n" not in text][:sentences])


def _write_pdf(path: Path, sections: list[Report]) -> None:
    """Set by hand in a standard font: laying out 10,000 pages with WeasyPrint takes longer than auditing them."""
    pdf = pydyf.PDF()
    font = pydyf.Dictionary(_FONT)
    pdf.add_object(font)
    resources = pydyf.Dictionary({"Font": pydyf.Dictionary({"F1": font.reference})})
    page = {"Type": "/Page", "Parent": pdf.pages.reference, "Resources": resources, "MediaBox": "[0 0 595 842]"}
    for first in range(0, len(sections), _SECTIONS_A_PAGE):
        text = "\n\n".join(section.text() for section in sections[first : first + _SECTIONS_A_PAGE])
        content = pydyf.Stream()
        for line, cells in enumerate(_lines(text)):
            for column, cell in enumerate(cells):
                left, top = (200 + 110 * column if column else 40), 810 - 8.5 * line
                content.stream.append(f"BT /F1 7 Tf {left} {top} Td <{cell.encode('cp1252').hex()}> Tj ET")
        pdf.add_object(content)
        pdf.add_page(pydyf.Dictionary(page | {"Contents": content.reference}))
    with path.open("wb") as file:
        pdf.write(file)


def _lines(markdown: str) -> Iterator[list[str]]:
    for line in markdown.splitlines():
        if not line.startswith("|"):
            yield from ([part] for part in textwrap.wrap(line, 150) or [""])
        elif "---" not in line:
            yield [cell.strip() for cell in line.split("|")[1:-1]]
