"""What the decision knows of a claim's evidence besides the model's reading."""

import math

from assure.judges.local.evidence import ClaimEvidence


def signals(evidence: ClaimEvidence) -> dict[str, float]:
    return {
        "coverage": evidence.coverage,
        "unseen_share": evidence.unseen_share,
        "similarity": evidence.similarity,
        "length": math.log1p(len(evidence.claim.split())),
        "quantity_missing": any(trace.outcome == "missing" for trace in evidence.traces),
    }


def with_second_reading(first: dict[str, float], second: dict[str, float]) -> dict[str, float]:
    """Average the odds of two readings."""
    return first | {name: (first[name] + odds) / 2 for name, odds in second.items()}
