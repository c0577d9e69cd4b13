"""Whether the chunks that were retrieved hold what the experts' answer needs."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from assure.core.cache import Cache, fingerprint
from assure.core.responses import RetrievalVerdict
from assure.judges.local.backing.calibration import shipped_backing_calibration
from assure.judges.local.backing.needs import Need, answer_rows, needs_of
from assure.judges.local.claims import NOT_IN_ENGLISH, why_unreadable
from assure.judges.local.decision import SURE_BY_RULE, is_untraceable, shown_evidence
from assure.judges.local.open_answers.points import ReadOdds, Row
from assure.judges.local.reading import OddsReader, method_fingerprint
from assure.judges.protocol import Retrieval
from assure.models.loader import Models
from assure.nlp.en.language import is_english

_VERDICT = TypeAdapter(RetrievalVerdict)
_RETRIEVALS_A_SAVE, _MOST_EVIDENCE = 16, 3
_ON_THE_SUBJECT = 0.4


def check_retrieval(retrievals: Sequence[Retrieval], models: Models, version: str) -> list[RetrievalVerdict]:
    method = fingerprint(method_fingerprint(models, version), shipped_backing_calibration().model_dump())
    known = {"type", "question", "reasoning", "key_points"}
    keys = [fingerprint(method, each.item.model_dump(include=known), each.chunks.digest) for each in retrievals]
    return Cache("retrievals").records(
        keys, retrievals, lambda batch: _judge(batch, OddsReader(models)), _VERDICT, _RETRIEVALS_A_SAVE
    )


def _judge(retrievals: Sequence[Retrieval], read: ReadOdds) -> list[RetrievalVerdict]:
    needs = [_why_not(retrieval) or needs_of(retrieval) for retrieval in retrievals]
    rows = answer_rows([each for each in needs if not isinstance(each, str)], read)
    return [
        RetrievalVerdict(retrieved=None, reason=each) if isinstance(each, str) else _verdict(each, rows)
        for each in needs
    ]


def _why_not(retrieval: Retrieval) -> str | None:
    answer, chunks = " ".join(retrieval.item.key_points), retrieval.chunks
    if not is_english(answer):
        return NOT_IN_ENGLISH
    return why_unreadable(chunks, chunks.find([(answer, retrieval.item.question)])[0] if chunks.pieces else [])


def _verdict(needs: Sequence[Need], rows: dict[Need, Row]) -> RetrievalVerdict:
    """Every part of the question must be answerable, so the least likely part decides."""
    chances = {need: _chance(need, rows[need]) for need in needs if need.is_the_answer}
    weakest = min(chances, key=chances.__getitem__)
    chance, evidence = chances[weakest], shown_evidence(weakest.backing.evidence)[:_MOST_EVIDENCE]
    # A Yes or No often has to be worked out, or is No, and then no sentence backs the statement.
    if weakest.is_a_verdict and chance < 0.5 and rows[weakest]["words_together"] >= _ON_THE_SUBJECT:
        reason = "The chunks are on the subject, and the experts give no reasoning or quote to look for."
        return RetrievalVerdict(retrieved=None, confidence=0.5, reason=reason, evidence=evidence)
    what = "an answer to" if weakest.is_a_verdict else "what the experts say"
    return RetrievalVerdict(
        retrieved=chance >= 0.5,
        confidence=round(max(chance, 1 - chance), 3),
        reason=f"The chunks {'hold' if chance >= 0.5 else 'do not hold'} {what}: “{weakest.point}”",
        evidence=evidence,
    )


def _chance(need: Need, row: Row) -> float:
    """Chunks on the right subject are of no use without the amounts that answer the question."""
    chance, traces = shipped_backing_calibration().retrieved.chance(row), need.backing.evidence.traces
    lacks_the_amounts = any(map(is_untraceable, traces)) and not any(trace.is_found for trace in traces)
    return min(chance, 1 - SURE_BY_RULE) if lacks_the_amounts else chance
