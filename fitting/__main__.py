"""Fit the local judge's heads and decision, and write them into the package.

python -m fitting PATH/TO/ragtruth-fit
"""

import random
from pathlib import Path

import typer

from assure.models.loader import Models
from fitting.pairs import labelled_pairs
from fitting.ragtruth import altered_documents, ragtruth_documents
from fitting.reports import report_documents
from fitting.training import Example, fit
from fitting.written import written_documents

# Reading the pairs takes most of the time, so only a share of the plentiful kinds is kept: of the true, of the faulty.
KEPT = {"ragtruth": (0.7, 1.0), "written": (0.9, 0.8), "reports": (0.24, 0.45), "altered": (0.0, 0.5)}


def main(ragtruth_fit: Path) -> None:
    rng, models = random.Random(0), Models()
    real = ragtruth_documents(ragtruth_fit)
    documents = [*real, *altered_documents(real, rng), *written_documents(rng), *report_documents(rng)]
    pairs = [pair for document in documents for pair in labelled_pairs(document, models.embedder)]
    pairs = [pair for pair in pairs if rng.random() < kept_share(pair)]
    states = models.entailment.claim_states([(pair["premise"], pair["claim"]) for pair in pairs])
    fit(
        [Example(pair, read, 1 / kept_share(pair)) for pair, read in zip(pairs, states, strict=True)], models.entailment
    )


def kept_share(pair: dict) -> float:
    return KEPT[pair["origin"]][pair["label"] > 0]


typer.run(main)
