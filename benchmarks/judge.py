"""Measure a judge on the labelled suites, and the local judge's speed against the baseline.

    python -m benchmarks.judge SUITES [--only figures] [--base-url URL --model NAME]

SUITES holds one folder a suite, with `score.py` and `baseline.py` beside them. Every run is a cold `assure run`.
"""

import csv
import json
import operator
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer
from ruamel.yaml import YAML

from benchmarks.measuring import ASSURE, measured

TARGETS = {
    "reports": {
        "faults_found": ">= 0.88",
        "misplaced_found": ">= 0.82",
        "sound_sentences_flagged": "<= 0.06",
        "sound_sentences_contradicted": "<= 0.015",
        "sound_replies_flagged": "<= 0.30",
    },
    "figures": {"accuracy": ">= 0.95"},
    "filings": {
        "flagged_when_wrong": ">= 0.80",
        "cites_expert_page": ">= 0.90",
        "contradicted_though_correct": "<= 0.05",
        "flagged_clauses_though_correct": "<= 0.10",
    },
    "ragtruth": {"f1": ">= 0.78", "sentence_f1": ">= 0.60", "rate_error": "<= 0.02", "judged_text": ">= 0.90"},
    "contracts": {"macro_f1": ">= 0.70", "within_claim": ">= 0.78"},
    "statements": {"balanced_accuracy": ">= 0.78"},
    "explanations": {"balanced_accuracy": ">= 0.84"},
    "earnings": {"balanced_accuracy": ">= 0.88"},
    "sustainability": {"balanced_accuracy": ">= 0.62"},
    "answers": {"agreement": ">= 0.93", "refusal_f1": ">= 0.96", "wrongly_credited": "<= 0.04", "undecided": "<= 0.07"},
    "open-answers": {"balanced_accuracy": ">= 0.88", "wrong_replies_credited": "<= 0.10"},
    "short-answers": {"balanced_accuracy": ">= 0.91", "wrong_replies_credited": "<= 0.12"},
    "key-points": {"balanced_accuracy": ">= 0.88"},
    "citations": {"balanced_accuracy": ">= 0.90"},
    "page-citations": {"balanced_accuracy": ">= 0.92"},
    "retrieval": {"balanced_accuracy": ">= 0.92"},
    "choices": {"accuracy": ">= 0.99"},
    "parts": {"balanced_accuracy": ">= 0.90"},
}
COMPARISONS = {">=": operator.ge, "<=": operator.le}


def main(
    suites: Path,
    out: Annotated[Path, typer.Option(help="Where each suite's results go.")] = Path("out/benchmark"),
    only: Annotated[list[str] | None, typer.Option(help="A suite, or `speed`. May be repeated.")] = None,
    speed_every: Annotated[int, typer.Option(help="Time the replies to every Nth RAGTruth source.")] = 8,
    base_url: Annotated[str | None, typer.Option(help="Measure the LLM at this endpoint instead.")] = None,
    model: str | None = None,
    api_key_env: str | None = None,
    concurrency: int = 4,
    timeout: float = 120,
) -> None:
    endpoint = {"base_url": base_url, "model": model, "api_key_env": api_key_env, "timeout": timeout}
    judge = {"kind": "llm", "concurrency": concurrency, **endpoint} if base_url else None
    print("| Suite | Figure | Value | Target | Met |\n|---|---|---|---|---|")
    costs = []
    for name in (name for name in TARGETS if not only or name in only):
        seconds, gigabytes = measured([*ASSURE, "run", plan_for(suites / name, out / name, judge), "--out", out / name])
        costs.append(f"{name}: {seconds:.0f} s, {gigabytes:.2f} GB at most")
        scoring = [sys.executable, suites / "score.py", suites / name, out / name / "results.json"]
        figures = json.loads(subprocess.run(scoring, check=True, capture_output=True).stdout)
        for figure, target in TARGETS[name].items():
            sign, limit = target.split()
            met = "yes" if COMPARISONS[sign](figures[figure], float(limit)) else "no"
            print(f"| {name} | {figure} | {figures[figure]:.3f} | {target} | {met} |", flush=True)
    print("", *costs, sep="\n")
    if not judge and (not only or "speed" in only):
        compare_speed(suites, out / "speed", speed_every)


def compare_speed(suites: Path, out: Path, every: int) -> None:
    """The baseline takes over an hour on the whole suite, so both get the same share of it."""
    shutil.rmtree(out, ignore_errors=True)
    (out / "documents").mkdir(parents=True)
    suite = suites / "ragtruth"
    documents = sorted((suite / "documents").iterdir())[::every]
    for path in documents:
        shutil.copyfile(path, out / "documents" / path.name)
    shutil.copyfile(suite / "plan.yaml", out / "plan.yaml")
    for sheet in ("groundtruth.csv", "captures.csv"):
        with (suite / sheet).open(encoding="utf-8", newline="") as whole:
            header, *rows = csv.reader(whole)
        kept = [row for row in rows if row[header.index("document")] in {path.stem for path in documents}]
        with (out / sheet).open("w", encoding="utf-8", newline="") as part:
            csv.writer(part).writerows([header, *kept])
    ours, gigabytes = measured([*ASSURE, "run", out / "plan.yaml", "--out", out / "assure"])
    theirs, _ = measured([sys.executable, suites / "baseline.py", "run", out / "plan.yaml", "--out", out / "baseline"])
    print(f"Speed on {len(kept)} replies: assure {ours:.0f} s in {gigabytes:.2f} GB, baseline {theirs:.0f} s")
    print(f"assure is {theirs / ours:.1f} times as fast")


def plan_for(suite: Path, out: Path, judge: dict | None) -> Path:
    if not judge:
        return suite / "plan.yaml"
    plan = YAML(typ="safe").load(suite / "plan.yaml")
    plan |= {key: str((suite / plan[key]).resolve()) for key in ("documents", "groundtruth", "captures") if key in plan}
    out.mkdir(parents=True, exist_ok=True)
    YAML(typ="safe").dump(plan | {"judge": judge}, out / "plan.yaml")
    return out / "plan.yaml"


if __name__ == "__main__":
    typer.run(main)
