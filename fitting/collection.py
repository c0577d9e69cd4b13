"""Everything that the judge is fitted on, and how much of each kind."""

import random
from collections.abc import Iterator
from pathlib import Path

from assure.core.cache import fingerprint
from fitting.audits import LabelledDocument
from fitting.pairs import SUPPORTED, LabelledClaim
from fitting.public import public_documents
from fitting.ragtruth import altered_documents, ragtruth_documents
from fitting.reports import report_documents
from fitting.tatqa import tatqa_documents
from fitting.written import rule_documents, written_documents

# Reading the pairs takes most of the time, so only a share of the plentiful kinds is kept: of the sound, of the faulty.
PUBLIC_SHARES = {
    "summedits": (0.7, 0.6),
    "factcg": (0.3, 0.3),
    "factcheck": (0.45, 0.12),
    "wice": (0.7, 0.35),
    "expertqa": (1.0, 1.0),
    "clapnq": (0.5, 0.0),
}
CLAIM_SHARES = {"ragtruth": (0.5, 1.0), "altered": (0.0, 0.25), "rules": (0.6, 0.4), "tatqa": (0.6, 0.6)}


def is_drawn(share: float, *content: object) -> bool:
    """Draw by content, so that a change to one example leaves the rest of the sample as it was."""
    return int(fingerprint(*content)[:8], 16) < share * 16**8


def is_kept(claim: LabelledClaim) -> bool:
    return is_drawn(CLAIM_SHARES.get(claim.origin, (1, 1))[claim.label > SUPPORTED], claim.claim)


def all_documents(ragtruth_fit: Path, training: Path) -> Iterator[LabelledDocument]:
    real = ragtruth_documents(ragtruth_fit)
    yield from real
    yield from altered_documents(real, random.Random(0))
    for name, shares in PUBLIC_SHARES.items():
        yield from public_documents(training, name, lambda row, shares=shares: _is_row_kept(row, shares))
    yield from tatqa_documents(training, random.Random(0))
    yield from report_documents(random.Random(0))
    yield from rule_documents(random.Random(0))
    yield from written_documents()


def _is_row_kept(row: dict, shares: tuple[float, float]) -> bool:
    return row["label"] == "contradicted" or is_drawn(shares[row["label"] != "supported"], row["source"], row["claim"])
