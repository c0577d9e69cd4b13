"""From evidence to the chance of each fault: the small model reads every claim, and the large one the close calls."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from assure.core.cache import fingerprint
from assure.judges.local.calibration import Reader, shipped_calibration
from assure.judges.local.decision import Chances, is_settled
from assure.judges.local.evidence import ClaimEvidence
from assure.judges.local.heads import ModelReading, reading_of, shipped_heads
from assure.judges.local.signals import signals, with_large_reading
from assure.models.entailment import CONTRADICTED, ENTAILED, NEUTRAL, Entailment, Pairs
from assure.models.loader import Models
from assure.models.parallel import map_in_parallel
from assure.nlp.en.networks import weights_fingerprint


def is_close_call(faulty: float) -> bool:
    """Say whether the small model's chance of a fault is one at which the large model reads the claim too."""
    return 0.17 < faulty < 0.85


def readers(models: Models) -> list[Entailment]:
    """Return the models that read claims. One that the plan names reads alone, since nothing was fitted for it."""
    is_fitted = models.entailment.record.revision == shipped_calibration().small.revision
    return [models.entailment, models.large_entailment] if is_fitted else [models.entailment]


def method_fingerprint(models: Models, version: str) -> str:
    """Make a key for the code, models and fitted weights that a cached verdict depends on."""
    records = [models.embedder.record.model_dump(), *(model.record.model_dump() for model in readers(models))]
    return fingerprint(version, shipped_calibration().model_dump(), weights_fingerprint(), records)


def chances_of(gathered: Sequence[ClaimEvidence], models: Models) -> list[Chances]:
    fitted = shipped_calibration()
    if len(readers(models)) == 1:
        return _uncalibrated(gathered, models.entailment)
    first = _read("small", models.entailment, [(evidence.brief_premise, evidence.claim) for evidence in gathered])
    rows = [reading.odds | signals(evidence) for evidence, reading in zip(gathered, first, strict=True)]
    chances = [
        Chances(
            fitted.small.faulty.chance(row), fitted.small.contradicted.chance(row), fitted.threshold, reading.doubted
        )
        for row, reading in zip(rows, first, strict=True)
    ]
    close = {
        index: (evidence.full_premise, evidence.claim)
        for index, evidence in enumerate(gathered)
        if is_close_call(chances[index].faulty) and not is_settled(evidence)
    }
    second = _read("large", models.large_entailment, list(close.values())) if close else []
    for index, reading in zip(close, second, strict=True):
        row = with_large_reading(rows[index], reading.odds)
        faulty, contradicted = fitted.large.faulty.chance(row), fitted.large.contradicted.chance(row)
        chances[index] = Chances(faulty, contradicted, fitted.threshold, reading.doubted)
    return chances


class OddsReader:
    """Gives the odds of each fault for any pairs, and reads no pair twice."""

    def __init__(self, models: Models) -> None:
        self._readers = readers(models)
        self._known: dict[Reader, dict[tuple[str, str], dict[str, float]]] = {"small": {}, "large": {}}

    def __call__(self, reader: Reader, pairs: Pairs) -> list[dict[str, float]]:
        is_fitted = len(self._readers) > 1
        known, model = self._known[reader if is_fitted else "small"], self._readers[-(reader == "large")]
        if new := [pair for pair in dict.fromkeys(pairs) if pair not in known]:
            odds = (each.odds for each in _read(reader, model, new)) if is_fitted else _own_odds(model, new)
            known.update(zip(new, odds, strict=True))
        return [known[pair] for pair in pairs]


def _own_odds(model: Entailment, pairs: Pairs) -> Iterator[dict[str, float]]:
    """A model that has no heads stands in for them with its own three classes."""
    for p in model.probabilities(pairs).clip(1e-4):
        faulty, contradicted = (p[NEUTRAL] + p[CONTRADICTED]) / p[ENTAILED], p[CONTRADICTED] / p[NEUTRAL]
        odds = {"faulty": math.log(faulty), "contradicted": math.log(contradicted)}
        yield {f"{name}_{where}": odds[name] for name in odds for where in ("whole", "worst", "mean", "own")}


def _read(reader: Reader, model: Entailment, pairs: Pairs) -> list[ModelReading]:
    return map_in_parallel(partial(reading_of, shipped_heads(reader)), model.claim_states(pairs))


def _uncalibrated(gathered: Sequence[ClaimEvidence], model: Entailment) -> list[Chances]:
    return [
        Chances(float(1 - p[ENTAILED]), float(p[CONTRADICTED] / (p[CONTRADICTED] + p[NEUTRAL] + 1e-9)), threshold=0.5)
        for p in model.probabilities([(evidence.full_premise, evidence.claim) for evidence in gathered])
    ]
