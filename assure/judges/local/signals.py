"""What the decision knows of a brief besides the model's reading."""

import math

from assure.judges.local.evidence import ClaimEvidence


def signals(brief: ClaimEvidence) -> dict[str, float]:
    return {
        "coverage": brief.coverage,
        "unseen_share": brief.unseen_share,
        "similarity": brief.similarity,
        "length": math.log1p(len(brief.claim.split())),
        "figure_missing": any(trace.outcome == "missing" for trace in brief.traces),
    }


def with_second_reading(first: dict[str, float], second: dict[str, float]) -> dict[str, float]:
    """The two readings count equally."""
    return first | {name: (first[name] + odds) / 2 for name, odds in second.items()}
