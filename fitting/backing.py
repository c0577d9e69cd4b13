"""Fit the decisions on a citation and on a retrieval, and write them into the package.

python -m fitting.backing PATH/TO/training
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
import typer

from assure.core.contexts import Context
from assure.core.grouping import grouped
from assure.core.items import Item
from assure.documents.contexts import context_passages
from assure.documents.search import SourceIndex
from assure.judges.local.backing.calibration import CALIBRATION_FILE, BackingCalibration
from assure.judges.local.backing.citations import citation_rows
from assure.judges.local.backing.comparison import Backing
from assure.judges.local.backing.needs import answer_rows, needs_of
from assure.judges.local.calibration import Reader, Regression
from assure.judges.local.heads import reading_of, shipped_heads
from assure.judges.local.open_answers.points import ReadOdds, Row
from assure.judges.protocol import Claim, Retrieval
from assure.models.entailment import Pairs
from assure.models.loader import Models
from assure.nlp.en.key_points import split_key_points
from fitting.backing_examples import Example, citation_examples, retrieval_examples
from fitting.heads import fold_of
from fitting.regression import fit_regression
from fitting.states import kept_states

# Experts found fault with about this share of the real citations in ExpertQA.
WRONG_SHARE = 0.25
Labelled = list[tuple[Example, Row]]


def main(training: Path) -> None:
    models = Models()
    citations = citation_table(citation_examples(training), models)
    retrievals = retrieval_table(retrieval_examples(training), models)
    backs, retrieved = _fit("backs", citations), _fit("retrieved", retrievals)
    calibration = BackingCalibration(backs=backs, backs_from=_threshold(backs, citations), retrieved=retrieved)
    CALIBRATION_FILE.write_text(calibration.model_dump_json(indent=1) + "\n", encoding="utf-8")


def _threshold(backs: Regression, table: Labelled) -> float:
    """The chance at which false alarms and misses cancel, so that the precision comes out right."""
    chances, holds = np.array([backs.chance(row) for _, row in table]), np.array([each.holds for each, _ in table])
    weights = np.where(holds, (1 - WRONG_SHARE) / holds.sum(), WRONG_SHARE / (~holds).sum())
    return round(float(np.quantile(chances, WRONG_SHARE, weights=weights, method="inverted_cdf")), 3)


def citation_table(examples: Iterable[Example], models: Models) -> Labelled:
    table: Labelled = []
    for fold, batch in _by_fold(examples).items():
        sources = [[_index([chunk], models) for chunk in example.chunks] for example in batch]
        kept = [(example, each) for example, each in zip(batch, sources, strict=True) if each[0].pieces]
        claims = [Claim(example.text, example.question, each[0], each[1:]) for example, each in kept]
        backings = [Backing(claim.text, claim.question, claim.source) for claim in claims]
        rows = citation_rows(claims, backings, _reader(fold, models))
        table += zip((example for example, _ in kept), rows, strict=True)
    return table


def retrieval_table(examples: Iterable[Example], models: Models) -> Labelled:
    table: Labelled = []
    for fold, batch in _by_fold(examples).items():
        needs = [needs_of(Retrieval(_item(example), _index(example.chunks, models))) for example in batch]
        rows = answer_rows(needs, _reader(fold, models))
        table += [(e, rows[need]) for e, each in zip(batch, needs, strict=True) for need in each if need.is_the_answer]
    return table


def _fit(name: str, table: Labelled) -> Regression:
    truth, groups = np.array([each.holds for each, _ in table]), np.array([e.question or e.text for e, _ in table])
    return fit_regression(name, [row for _, row in table], truth, groups)


def _by_fold(examples: Iterable[Example]) -> dict[int, list[Example]]:
    return grouped(examples, lambda example: fold_of(example.group))


def _reader(fold: int, models: Models) -> ReadOdds:
    """Read with the one head that never saw this fold's sources."""

    @torch.no_grad()
    def read(reader: Reader, pairs: Pairs) -> list[dict[str, float]]:
        states = kept_states(models.entailment if reader == "small" else models.large_entailment, pairs)
        return [reading_of(shipped_heads(reader), each, slice(fold, fold + 1)).odds for each in states]

    return read


def _index(chunks: Sequence[str], models: Models) -> SourceIndex:
    numbered = enumerate(chunks, 1)
    passages = [passage for at, chunk in numbered for passage in context_passages(Context(text=chunk), at, "example")]
    return SourceIndex(passages, models.embedder)


def _item(example: Example) -> Item:
    points = split_key_points(example.text, example.question) or [example.text]
    return Item(document="example", question_id="1", type="reasoning", question=example.question, key_points=points)


if __name__ == "__main__":
    typer.run(main)
