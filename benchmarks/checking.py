"""The CPU time of `assure check` on ten times as many replies, with the audit grown in each of its directions.

python -m benchmarks.checking [--replies 10000] [--suffix .csv]
"""

import csv
import json
import resource
import subprocess
import tempfile
from pathlib import Path

import typer
from openpyxl import Workbook

from benchmarks.measuring import ASSURE


def name(number: int) -> str:
    return "".join("bcdfgklmnp"[int(digit)] + "a" for digit in f"{number:05}").capitalize() + " Mills"


def write_rows(path: Path, rows: list[list]) -> None:
    if path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows)
        return
    workbook = Workbook(write_only=True)
    tab = workbook.create_sheet()
    for row in rows:
        tab.append(row)
    workbook.save(path)


def write_audit(folder: Path, documents: int, questions: int, runs: int, suffix: str) -> Path:
    asked = [(name(d), f"Q{q}", f"Does it publish policy {q}?") for d in range(documents) for q in range(questions)]
    key = [[*item, "binary", "Yes"] for item in asked]
    replies = [
        [*item, run, f"Yes, the report of that year sets it out on page {at % 90}, in section {at}.{run}."]
        for at, item in enumerate(asked)
        for run in range(1, runs + 1)
    ]
    write_rows(folder / f"key{suffix}", [["document", "question_id", "question", "type", "answer"], *key])
    write_rows(folder / f"log{suffix}", [["document", "question_id", "prompt", "run", "response"], *replies])
    tests = [{"evaluator": "confusion_matrix", "criteria": {"accuracy": ">= 0.8"}}, {"evaluator": "stability"}]
    plan = {"format": 1, "title": "Scale", "groundtruth": f"key{suffix}", "captures": f"log{suffix}", "runs": runs}
    (folder / "plan.yaml").write_text(json.dumps(plan | {"risks": {"accuracy": {"impact": "high", "tests": tests}}}))
    return folder / "plan.yaml"


def cpu_seconds(shape: tuple[int, int, int], suffix: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        plan, before = write_audit(Path(folder), *shape, suffix), resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([*ASSURE, "check", plan], check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(replies: int = 10_000, suffix: str = ".csv") -> None:
    shapes = {
        "documents": lambda size: (size // 100, 20, 5),
        "questions": lambda size: (10, size // 50, 5),
        "runs": lambda size: (replies // 1000, 10, size * 100 // replies),
    }
    print(f"One reply: {cpu_seconds((1, 1, 1), suffix):.1f} s")
    for grown, shape in shapes.items():
        few, many = (cpu_seconds(shape(size), suffix) for size in (replies, 10 * replies))
        print(f"More {grown}: {few:.1f} s, then {many:.1f} s, {many / few:.1f} times", flush=True)


if __name__ == "__main__":
    typer.run(main)
