"""The judge's miss rates on real replies, and whether bounds corrected by RAGTruth's labels hold the true rate.

    assure run SUITE/plan.yaml --out out/ragtruth
    python benchmarks/review_ragtruth.py SUITE out/ragtruth/results.json

SUITE/labels.jsonl gives each reply's faulty spans as [start, end, verdict]. A clause takes the verdict of the span
that overlaps it most, and is supported if none does. Text that the judge dismissed stays so unless a span overlaps it.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean

from assure.core.metrics import Metric
from assure.core.review import Review, ReviewLabel
from assure.results.model import Results
from assure.stats.labels import with_labels
from assure.stats.metrics import Statistics
from assure.stats.sampling import Reviewable, draw_samples, reviewable_scores

RATES = ("hallucination_rate", "contradiction_rate")


def annotators_labels(suite: Path, results: Results) -> list[ReviewLabel]:
    rows = map(json.loads, (suite / "labels.jsonl").read_text(encoding="utf-8").splitlines())
    spans = {(row["document"], row["question_id"], row["run"]): row["spans"] for row in rows}
    return [
        _label(each, spans[key.document, key.question_id, key.run])
        for key, each in reviewable_scores(results.data()).items()
        if key.unit == "clause" and each.verdict != "unscored"
    ]


def _label(each: Reviewable, spans: list[tuple[int, int, str]]) -> ReviewLabel:
    key = each.key
    overlaps = [(min(key.end or 0, end) - max(key.start or 0, start), verdict) for start, end, verdict in spans]
    overlap, verdict = max(overlaps, default=(0, ""))
    return ReviewLabel(
        **each.score.run_key._asdict(),
        subject=key.unit,
        start=key.start,
        end=key.end,
        text_sha256=each.text_sha256,
        purpose="sample",
        verdict=verdict if overlap > 1 else "not_a_claim" if each.is_dismissed else "supported",
        reviewer="RAGTruth",
        time="",
    )


def reviewed_once(results: Results, labels: list[ReviewLabel], seed: int, size: int) -> dict[str, Metric]:
    results.review = Review(seed=seed, sample_size=size)
    chosen = draw_samples(results.data())["clause"].chances
    results.review.labels = [label for label in labels if label.key in chosen]
    (test,) = (test for _, test in results.plan.tests() if test.evaluator == "faithfulness")
    return Statistics(results.data(), results.plan.basis).metrics(test)


def print_miss_rates(results: Results, labels: list[ReviewLabel]) -> None:
    scores = reviewable_scores(results.data())
    print("| The annotators' faults | Clauses | Not given that verdict | Of those, dismissed | Miss rate |")
    print("|---" * 5 + "|")
    for faults in (["unsupported"], ["contradicted"], ["unsupported", "contradicted"]):
        faulty = [scores[label.key] for label in labels if label.verdict in faults]
        missed = [each for each in faulty if each.verdict not in faults]
        counts = f"{len(faulty)} | {len(missed)} | {sum(each.is_dismissed for each in missed)}"
        print(f"| {' or '.join(faults)} | {counts} | {len(missed) / len(faulty):.3f} |")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("--samples", type=int, default=200)
    parser.add_argument("--labels", type=int, default=150)
    options = parser.parse_args()
    results = Results.load(options.results)
    labels = annotators_labels(options.suite, results)
    print_miss_rates(results, labels)
    data = results.data()
    raw, true = (Statistics(some, "bounds").metrics(data.tests[0]) for some in (data, with_labels(data, labels)))
    trials = [reviewed_once(results, labels, seed, options.labels) for seed in range(options.samples)]
    print(f"{len(results.responses)} replies, {len(labels)} clauses, {options.labels} labels a sample\n")
    print("| Rate | True | Judge's own | Mean corrected | Mean width | Samples whose bounds hold the true rate |")
    print("|---" * 6 + "|")
    for name in RATES:
        found = [trial[name] for trial in trials]
        held = sum(metric.low <= true[name].value <= metric.high for metric in found)
        shares = true[name].value, raw[name].value, fmean(m.value for m in found), fmean(m.high - m.low for m in found)
        print(f"| `{name}` | {' | '.join(f'{share:.1%}' for share in shares)} | {held} of {len(found)} |")


if __name__ == "__main__":
    main()
