"""Floors on the local judge's accuracy, with the real models, on the fictional claims in `labelled/`."""

import csv
from pathlib import Path

from assure.core.items import Item
from assure.documents.reading import read_passages
from assure.documents.search import SourceIndex
from assure.judges.local.judge import LocalJudge
from assure.judges.protocol import Reply
from assure.models.loader import Models

LABELLED = Path(__file__).with_name("labelled")
LABELS = {
    **dict.fromkeys(["verbatim", "paraphrase", "derived"], "sound"),
    **dict.fromkeys(["number", "year", "subject", "negation", "invented"], "faulty"),
}
# Each is three claims under the share in docs/benchmarks.md, since bfloat16 and float32 can differ on a close call.
FLOORS = {"faulty": 0.88, "sound": 0.92}


def judged_claims():
    """Yields each row of claims.csv with the clauses that the judge made of it."""
    with (LABELLED / "claims.csv").open(encoding="utf-8", newline="") as file:
        claims = list(csv.DictReader(file))
    models = Models()
    for document in sorted({row["document"] for row in claims}):
        rows = [row for row in claims if row["document"] == document]
        source = SourceIndex(read_passages(LABELLED / f"{document}.md", document, LABELLED), models.embedder)
        replies = [
            Reply(
                Item(document=document, question_id=f"Q{n}", type="reasoning", question=row["question"]), row["claim"]
            )
            for n, row in enumerate(rows)
        ]
        yield from zip(rows, LocalJudge(models).check_clauses(replies, source), strict=True)


def label_given(clauses):
    """A claim that is unscored or dismissed gets neither label, so a judge gains nothing by abstaining."""
    verdicts = {clause.verdict for clause in clauses} - {"not_a_claim"}
    if verdicts & {"unsupported", "contradicted"}:
        return "faulty"
    return "sound" if verdicts == {"supported"} else None


# One test checks both floors, so that parallel workers do not each judge the claims.
def test_the_judge_finds_faults_and_passes_sound_claims():
    judged, shares, lines = list(judged_claims()), {}, []
    for label, floor in FLOORS.items():
        claims = [(row, clauses) for row, clauses in judged if LABELS[row["kind"]] == label]
        misjudged = [(row, clauses) for row, clauses in claims if label_given(clauses) != label]
        right = len(claims) - len(misjudged)
        shares[label] = right / len(claims)
        lines.append(
            f"{right} of {len(claims)} {label} claims are judged rightly; the floor is {floor:.0%}. Misjudged:"
        )
        for row, clauses in misjudged:
            lines.append(f"  {row['document']}, {row['kind']}: {row['claim']}")
            lines.extend(f"    {clause.verdict}: {clause.reason}" for clause in clauses)
    print(*lines, sep="\n")
    assert all(shares[label] >= floor for label, floor in FLOORS.items()), shares
