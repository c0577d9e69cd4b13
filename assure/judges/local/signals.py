"""What the decision knows of a claim's evidence besides the models' readings."""

import math
import re

from assure.judges.local.evidence import ClaimEvidence
from assure.nlp.en.quantities import years_in
from assure.nlp.en.words import terms

_NAME = re.compile(r"(?<=[\w,] )[A-Z][\w-]+")


def signals(evidence: ClaimEvidence) -> dict[str, float]:
    traces, lacking = evidence.traces, evidence.lacking(evidence.pieces)
    figures = [trace for trace in traces if not trace.claimed.spelt]
    names = set(terms(" ".join(_NAME.findall(evidence.claim))))
    dates = years_in(" ".join(f"{piece.passage.heading} {piece.text}" for piece in evidence.pieces))
    return {
        "coverage": evidence.coverage(evidence.pieces),
        "best_coverage": evidence.coverage(evidence.pieces[:1]),
        "unseen_share": len(lacking & evidence.unseen) / (len(evidence.rarities) or 1),
        "unseen_words": math.log1p(len(lacking & evidence.unseen)),
        "similarity": evidence.similarity,
        "length": math.log1p(len(evidence.claim.split())),
        "name_unseen": bool(names & lacking & evidence.unseen),
        "year_lacking": bool(years_in(evidence.claim) - dates),
        "quantity_missing": any(trace.outcome == "missing" for trace in figures),
        "proportion_missing": any(trace.outcome == "missing" and trace.claimed.fraction for trace in traces),
        "quantities_found": bool(figures) and all(trace.is_found for trace in figures),
        "quantity_derived": any(trace.outcome == "derived" for trace in traces),
        "quantity_fit": min((trace.fit for trace in figures if trace.outcome == "stated"), default=0.0),
        "rival_lead": max((trace.rival_lead for trace in traces), default=0.0),
        "other_year": any(trace.is_of_another_year for trace in traces),
    }


def with_large_reading(row: dict[str, float], odds: dict[str, float]) -> dict[str, float]:
    return row | {f"large_{name}": value for name, value in odds.items()}
