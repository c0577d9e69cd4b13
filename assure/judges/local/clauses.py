"""Judging a document's clauses in batches, and keeping the verdicts so that a rerun does only what is left."""

from collections.abc import Sequence
from functools import partial

from pydantic import TypeAdapter

from assure.core.cache import Cache, fingerprint
from assure.core.responses import Clause
from assure.documents.search import SourceIndex
from assure.judges.local.calibration import shipped_calibration
from assure.judges.local.claims import prepare
from assure.judges.local.decision import Chances, SourceVerdict, decide, weigh
from assure.judges.local.evidence import ClaimEvidence
from assure.judges.local.heads import fault_odds, shipped_heads
from assure.judges.local.signals import signals, with_second_reading
from assure.judges.protocol import Reply
from assure.models.entailment import CONTRADICTED, ENTAILED, NEUTRAL, Pairs
from assure.models.loader import Models
from assure.models.parallel import map_in_parallel
from assure.nlp.en.networks import weights_fingerprint

_CLAUSES = TypeAdapter(list[Clause])
_REPLIES_A_SAVE = 32


def check_clauses(replies: Sequence[Reply], source: SourceIndex, models: Models, version: str) -> list[list[Clause]]:
    records = [model.record.model_dump() for model in (models.embedder, models.entailment)]
    method = version, shipped_calibration().model_dump(), weights_fingerprint(), records
    setting = fingerprint(method, [passage.model_dump_json() for passage in source.passages])
    keys = [fingerprint(setting, reply.item.question, reply.item.reasoning, reply.text) for reply in replies]
    cache = Cache("clauses")
    stored = cache.get_many(keys)
    waiting = list({key: reply for key, reply in zip(keys, replies, strict=True) if key not in stored}.items())
    for first in range(0, len(waiting), _REPLIES_A_SAVE):
        batch = dict(waiting[first : first + _REPLIES_A_SAVE])
        found = dict(zip(batch, map(_CLAUSES.dump_json, _judge(list(batch.values()), source, models)), strict=True))
        cache.put_many(found)
        stored |= found
    return [_CLAUSES.validate_json(stored[key]) for key in keys]


def _judge(replies: Sequence[Reply], source: SourceIndex, models: Models) -> list[list[Clause]]:
    prepared = prepare(replies, source, models.embedder)
    clauses = [pending for found in prepared for pending in found]
    gathered = [evidence for pending in clauses for evidence in (pending.document, pending.reasoning) if evidence]
    verdicts: dict[ClaimEvidence, SourceVerdict] = dict(
        zip(gathered, map(weigh, gathered, _chances(gathered, models)), strict=True)
    )
    for pending in clauses:
        if pending.document:
            decide(
                pending.clause, verdicts[pending.document], verdicts[pending.reasoning] if pending.reasoning else None
            )
    return [[pending.clause for pending in found] for found in prepared]


def _chances(gathered: Sequence[ClaimEvidence], models: Models) -> list[Chances]:
    pairs = [(evidence.premise, evidence.claim) for evidence in gathered]
    fitted = shipped_calibration()
    if models.entailment.record.revision != fitted.entailment_revision:
        return [
            Chances(
                float(1 - p[ENTAILED]), float(p[CONTRADICTED] / (p[CONTRADICTED] + p[NEUTRAL] + 1e-9)), threshold=0.5
            )
            for p in models.entailment.probabilities(pairs)
        ]
    rows = [odds | signals(evidence) for evidence, odds in zip(gathered, _odds(pairs, models), strict=True)]
    # The other pieces may have distracted the model, so a close call is read again with the best one alone.
    doubts = {
        index: (evidence.focus, evidence.claim)
        for index, evidence in enumerate(gathered)
        if evidence.focus and fitted.faulty.is_in_doubt(rows[index])
    }
    for index, odds in zip(doubts, _odds(list(doubts.values()), models), strict=True):
        rows[index] = with_second_reading(rows[index], odds)
    return [Chances(fitted.faulty.chance(row), fitted.contradicted.chance(row), fitted.threshold) for row in rows]


def _odds(pairs: Pairs, models: Models) -> list[dict[str, float]]:
    return map_in_parallel(partial(fault_odds, shipped_heads()), models.entailment.claim_states(pairs))
