"""Count an LLM judge's verdicts on the `figures` suite, or on a seeded sample of it where the model is slow.

python -m benchmarks.llm_verdicts SUITES/figures --base-url URL --model NAME [--sample 12]
"""

import csv
import json
import shutil
from collections import Counter
from pathlib import Path
from random import Random

import typer
from ruamel.yaml import YAML

from benchmarks.measuring import ASSURE, measured


def main(
    suite: Path,
    base_url: str = typer.Option(),
    model: str = typer.Option(),
    sample: int | None = None,
    seed: int = 0,
    max_tokens: int = 300,
    max_retries: int = 1,
    out: Path = Path("out/llm-verdicts"),
) -> None:
    lines = [json.loads(line) for line in (suite / "labels.jsonl").read_text("utf-8").splitlines()]
    labels = {line["question_id"]: line["verdict"] for line in Random(seed).sample(lines, sample or len(lines))}
    shutil.copytree(suite / "documents", out / "documents", dirs_exist_ok=True, copy_function=shutil.copyfile)
    for sheet in ("groundtruth.csv", "captures.csv"):
        copy_rows(suite / sheet, out / sheet, labels)
    limits = {"concurrency": 1, "timeout": 3600, "max_tokens": max_tokens, "max_retries": max_retries}
    judge = {"kind": "llm", "base_url": base_url, "model": model, **limits}
    yaml = YAML(typ="safe")
    yaml.dump(yaml.load(suite / "plan.yaml") | {"judge": judge}, out / "plan.yaml")
    measured([*ASSURE, "run", out / "plan.yaml", "--out", out / "run"])

    results = json.loads((out / "run" / "results.json").read_text("utf-8"))
    clauses = [(labels[reply["question_id"]], clause) for reply in results["responses"] for clause in reply["clauses"]]
    print("| The reply's label | The verdict | Clauses |\n|---|---|---|")
    for (label, verdict), count in sorted(Counter((label, clause["verdict"]) for label, clause in clauses).items()):
        print(f"| {label} | {verdict} | {count} |")
    by_rules = sum("rules split it" in " ".join(clause.get("warnings", ())) for _, clause in clauses)
    print(f"\n{len(labels)} replies, {results['judge']['calls']} calls. Rules split {by_rules} of the clauses.")


def copy_rows(whole: Path, part: Path, questions: dict[str, str]) -> None:
    with whole.open(encoding="utf-8", newline="") as source, part.open("w", encoding="utf-8", newline="") as copy:
        header, *rows = csv.reader(source)
        csv.writer(copy).writerows([header, *(row for row in rows if row[header.index("question_id")] in questions)])


if __name__ == "__main__":
    typer.run(main)
