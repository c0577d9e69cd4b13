"""Fit the local judge's heads and decision, and write them into the package.

python -m fitting PATH/TO/ragtruth-fit PATH/TO/training [--hold-out ORIGIN]
"""

from pathlib import Path
from typing import Annotated

import typer
from safetensors.torch import save_file

from assure.judges.local.calibration import CALIBRATION_FILE, FITTED
from assure.models.loader import Models
from fitting.collection import all_documents, is_kept
from fitting.pairs import labelled_claims
from fitting.training import fit


def main(
    ragtruth_fit: Path,
    training: Path,
    hold_out: Annotated[
        str | None, typer.Option(help="Fit without one origin, print its AUC and write nothing.")
    ] = None,
) -> None:
    models = Models()
    documents = all_documents(ragtruth_fit, training)
    claims = [claim for document in documents for claim in labelled_claims(document, models.embedder) if is_kept(claim)]
    fitted = fit(claims, models, hold_out)
    if hold_out is None:
        for reader, heads in (("small", fitted.small_heads), ("large", fitted.large_heads)):
            save_file({name: weights.half() for name, weights in heads.items()}, FITTED / f"{reader}.safetensors")
        CALIBRATION_FILE.write_text(fitted.calibration.model_dump_json(indent=1) + "\n", encoding="utf-8")


typer.run(main)
