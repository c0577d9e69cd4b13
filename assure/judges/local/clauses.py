"""Judging a document's clauses in batches, and keeping the verdicts so that a rerun does only what is left."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from assure.core.cache import Cache, fingerprint
from assure.core.grouping import grouped
from assure.core.responses import Clause
from assure.documents.search import SourceIndex
from assure.judges.local.claims import PendingClause, prepare
from assure.judges.local.decision import decide, weigh
from assure.judges.local.reading import chances_of, method_fingerprint
from assure.judges.protocol import Reply
from assure.models.loader import Models

_CLAUSES = TypeAdapter(list[Clause])
_REPLIES_A_SAVE = 32


def check_clauses(
    replies: Sequence[Reply], sources: Sequence[SourceIndex], models: Models, version: str
) -> list[list[Clause]]:
    method, asked = method_fingerprint(models, version), list(zip(replies, sources, strict=True))
    keys = [fingerprint(method, source.digest, r.item.question, r.item.reasoning, r.text) for r, source in asked]
    return Cache("clauses").records(keys, asked, lambda batch: _judge(batch, models), _CLAUSES, _REPLIES_A_SAVE)


def _judge(asked: Sequence[tuple[Reply, SourceIndex]], models: Models) -> list[list[Clause]]:
    prepared: dict[int, list[PendingClause]] = {}
    for source, places in grouped(range(len(asked)), lambda at: asked[at][1]).items():
        prepared.update(zip(places, prepare([asked[at][0] for at in places], source, models.embedder), strict=True))
    clauses = [(pending, source) for at, (_, source) in enumerate(asked) for pending in prepared[at]]
    gathered = [evidence for pending, _ in clauses for evidence in (pending.document, pending.reasoning) if evidence]
    verdicts = dict(zip(gathered, map(weigh, gathered, chances_of(gathered, models)), strict=True))
    for pending, source in clauses:
        if pending.document:
            reasoning = verdicts[pending.reasoning] if pending.reasoning else None
            decide(pending.clause, verdicts[pending.document], reasoning, source.name)
    return [[pending.clause for pending in prepared[at]] for at in range(len(asked))]
