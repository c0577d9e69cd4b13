"""Judging a document's clauses in batches, and keeping the verdicts so that a rerun does only what is left."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from assure.core.cache import Cache, fingerprint
from assure.core.responses import Clause
from assure.documents.search import SourceIndex
from assure.judges.local.claims import prepare
from assure.judges.local.decision import decide, weigh
from assure.judges.local.reading import chances_of, method_fingerprint
from assure.judges.protocol import Reply
from assure.models.loader import Models

_CLAUSES = TypeAdapter(list[Clause])
_REPLIES_A_SAVE = 32


def check_clauses(replies: Sequence[Reply], source: SourceIndex, models: Models, version: str) -> list[list[Clause]]:
    setting = fingerprint(
        method_fingerprint(models, version), [passage.model_dump_json() for passage in source.passages]
    )
    keys = [fingerprint(setting, reply.item.question, reply.item.reasoning, reply.text) for reply in replies]
    stored = Cache("clauses").get_or_make(
        dict(zip(keys, replies, strict=True)),
        lambda batch: map(_CLAUSES.dump_json, _judge(batch, source, models)),
        _REPLIES_A_SAVE,
    )
    return [_CLAUSES.validate_json(stored[key]) for key in keys]


def _judge(replies: Sequence[Reply], source: SourceIndex, models: Models) -> list[list[Clause]]:
    prepared = prepare(replies, source, models.embedder)
    clauses = [pending for found in prepared for pending in found]
    gathered = [evidence for pending in clauses for evidence in (pending.document, pending.reasoning) if evidence]
    verdicts = dict(zip(gathered, map(weigh, gathered, chances_of(gathered, models)), strict=True))
    for pending in clauses:
        if pending.document:
            decide(
                pending.clause, verdicts[pending.document], verdicts[pending.reasoning] if pending.reasoning else None
            )
    return [[pending.clause for pending in found] for found in prepared]
