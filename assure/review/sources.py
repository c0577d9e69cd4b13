"""The sources that a reviewer is shown beside a score."""

from typing import Any

from assure.core.declarations import Declaration
from assure.core.errors import InputError
from assure.review.originals import Originals, UnavailableError
from assure.review.worklist import Worklist
from assure.stats.sampling import Reviewable

_NEAREST = 3


def reads_contexts(worklist: Worklist, score: Reviewable) -> bool:
    return bool(_declaration(worklist, score).contexts)


def sources_of(worklist: Worklist, score: Reviewable) -> list[dict[str, Any]]:
    """The evidence, or the passages nearest in words. A row with none would show that its text was never judged."""
    if (shown := evidence_of(worklist, score)) or not score.unit.shows_sources or reads_contexts(worklist, score):
        return shown
    results, key = worklist.results, score.key
    originals = Originals(results.files, results.documents, worklist.plan_path)
    try:
        hits, _ = originals.search(key.document, score.response.text[key.start : key.end], slice(_NEAREST))
    except (UnavailableError, InputError):
        return []
    return [hit.model_dump() for hit in hits]


def evidence_of(worklist: Worklist, score: Reviewable) -> list[dict[str, Any]]:
    """The passages in evidence. A retrieved chunk comes whole, as `text`, and the reply's other chunks follow."""
    if not score.unit.shows_sources:
        return []
    ids = score.response.context_ids if reads_contexts(worklist, score) else None
    contexts = [worklist.results.contexts[id] for id in ids or ()]
    chunks = {context.name(position): context.text for position, context in enumerate(contexts, 1)}
    shown = []
    for evidence in (each for each in score.score.evidence if each.document):
        if evidence.chunk is None:
            shown.append(evidence.model_dump())
        elif evidence.chunk in chunks:
            shown.append(evidence.model_dump() | {"text": chunks.pop(evidence.chunk)})
    return shown + [{"chunk": name, "quote": "", "text": text} for name, text in chunks.items()]


def _declaration(worklist: Worklist, score: Reviewable) -> Declaration:
    tests = (test for _, test in worklist.results.plan.tests() if test.covers(worklist.item(score)))
    return next(test.declaration for test in tests if any(unit.id == score.unit.id for unit in test.declaration.units))
