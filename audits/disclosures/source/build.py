"""Write the example's reports, ground truth and captures from the files beside this script."""

import json
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from ruamel.yaml import YAML
from weasyprint import HTML

SOURCE = Path(__file__).resolve().parent
GROUNDTRUTH = SOURCE.parents[2] / "groundtruth" / "disclosures"
COMPANIES = ["Kestrel", "Lanternfield", "Tamarind"]
ROLES = {"author": "Expert 1", "validated_by": "Expert 2"}

# Each column, with its width.
ITEM_COLUMNS = {
    "document": 14,
    "question_id": 12,
    "type": 11,
    "question": 50,
    "options": 26,
    "answer": 14,
    "if_silent": 10,
    "reasoning": 55,
    "sub_questions": 48,
    "page": 7,
    "author": 10,
    "validated_by": 13,
}
CAPTURE_COLUMNS = {"document": 14, "question_id": 12, "run": 6, "response": 90, "contexts": 110}
# The chatbot's chunks are the report's sections. Each is on this page.
PAGES = {"about": 1, "governance": 2, "risks": 2, "targets": 3, "measures": 3, "emissions": 4, "finances": 4}
TABLES = {"emissions": ["Emissions in tCO2e", "2024", "2023", "2022"], "finances": ["S$ million", "2024", "2023"]}


def write_sheet(path: Path, title: str, columns: dict[str, int], rows: list[dict[str, object]]) -> None:
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    sheet.append(list(columns))
    for row in rows:
        sheet.append([row.get(column) for column in columns])
    for cells, width in zip(sheet.columns, columns.values(), strict=True):
        cells[0].font = Font(bold=True)
        sheet.column_dimensions[cells[0].column_letter].width = width
        for cell in cells:
            cell.alignment = Alignment(wrap_text=True, horizontal="left", vertical="top")
    workbook.save(path)


def chunk(report: dict, section: str, document: str) -> dict[str, object]:
    content = report[section]
    if headings := TABLES.get(section):
        rows = [headings, ["---"] * len(headings), *([name, *values] for name, values in content.items())]
        content = [f"| {' | '.join(row)} |" for row in rows]
    text = content if isinstance(content, str) else "\n".join(content)
    return {"text": text, "source": f"{document}.pdf", "page": PAGES[section]}


def main() -> None:
    yaml = YAML(typ="safe")
    questions = yaml.load(SOURCE / "questions.yaml")
    template = Environment(loader=FileSystemLoader(SOURCE), autoescape=True).get_template("report.html")
    items, captures = [], []
    for document in COMPANIES:
        company = yaml.load(SOURCE / f"{document}.yaml")
        HTML(string=template.render(company)).write_pdf(GROUNDTRUTH / "documents" / f"{document}.pdf")
        for question_id, item in company["items"].items():
            ids = {"document": document, "question_id": question_id}
            asked = ROLES | questions[question_id]
            items.append(ids | asked | item | {"question": asked["question"].format(company=company["name"])})
            for run, reply in enumerate(item["replies"], 1):
                sections = item.get("retrieved_in_run", {}).get(run, asked["retrieved"])
                contexts = json.dumps([chunk(company["report"], section, document) for section in sections])
                captures.append(ids | {"run": run, "response": reply, "contexts": contexts})
    write_sheet(GROUNDTRUTH / "groundtruth.xlsx", "Ground truth", ITEM_COLUMNS, items)
    write_sheet(SOURCE.parent / "captures.xlsx", "Captures", CAPTURE_COLUMNS, captures)


if __name__ == "__main__":
    main()
