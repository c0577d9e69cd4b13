"""Whether a chunk or page backs the claim that cites it."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from assure.core.cache import Cache, fingerprint
from assure.core.responses import Clause
from assure.judges.local.backing.calibration import shipped_backing_calibration
from assure.judges.local.backing.comparison import Backing, rows_of
from assure.judges.local.calibration import shipped_calibration
from assure.judges.local.claims import NOT_IN_ENGLISH, why_unreadable
from assure.judges.local.decision import LIKELY, Chances, decide, weigh
from assure.judges.local.open_answers.points import ReadOdds, Row
from assure.judges.local.quantities.facts import significant_digits
from assure.judges.local.reading import OddsReader, method_fingerprint
from assure.judges.local.silence import check_silence
from assure.judges.protocol import Claim
from assure.models.loader import Models
from assure.nlp.en.clauses.asides import silent_topic
from assure.nlp.en.language import is_english

_CLAUSE = TypeAdapter(Clause)
_CLAIMS_A_SAVE = 32
_SURE = 0.95


def check_claims(claims: Sequence[Claim], models: Models, version: str) -> list[Clause]:
    method = fingerprint(method_fingerprint(models, version), shipped_backing_calibration().model_dump())
    keys = [
        fingerprint(method, c.text, c.question, c.source.name, [each.digest for each in (c.source, *c.rivals)])
        for c in claims
    ]
    return Cache("citations").records(
        keys, claims, lambda batch: _judge(batch, OddsReader(models)), _CLAUSE, _CLAIMS_A_SAVE
    )


def citation_rows(claims: Sequence[Claim], backings: Sequence[Backing], read: ReadOdds) -> list[Row]:
    """A source on the same subject often seems to back a claim, until it is set beside the one that does."""
    rivals = [
        [] if _has_its_figures(own) else [Backing(c.text, c.question, rival) for rival in c.rivals if rival.pieces]
        for c, own in zip(claims, backings, strict=True)
    ]
    best = [max(others or [own], key=_likeness) for own, others in zip(backings, rivals, strict=True)]
    rows, odds = rows_of(backings, read), read("small", [(b.evidence.brief_premise, b.statement) for b in best])
    for row, own, others, theirs in zip(rows, backings, rivals, odds, strict=True):
        # Only a shortfall counts, so to be the best of a poor lot earns nothing.
        row |= {f"rival_{name}": max(b.overlap[name] for b in (own, *others)) - row[name] for name in own.overlap}
        row |= {f"rival_{name}": max(0, row[name] - theirs[name]) for name in ("faulty_whole", "faulty_mean")}
    return rows


def _has_its_figures(backing: Backing) -> bool:
    """Reports give a figure in several places, and any of them may be cited."""
    traces = backing.evidence.traces
    is_telling = any(trace.outcome == "stated" and significant_digits(trace.claimed) > 2 for trace in traces)
    return is_telling and all(trace.is_found for trace in traces)


def _likeness(backing: Backing) -> float:
    return sum(backing.overlap.values())


def _judge(claims: Sequence[Claim], read: ReadOdds) -> list[Clause]:
    clauses, backings = [c.as_clause() for c in claims], [Backing(c.text, c.question, c.source) for c in claims]
    waiting = [at for at in range(len(claims)) if not _is_settled(clauses[at], backings[at])]
    rows = citation_rows([claims[at] for at in waiting], [backings[at] for at in waiting], read)
    for at, row in zip(waiting, rows, strict=True):
        evidence, chances = backings[at].evidence, _chances(row)
        # Sound arithmetic says nothing for a source that has none of its figures.
        has_figures = any(trace.outcome == "stated" for trace in evidence.traces)
        verdict = weigh(evidence, chances, trusts_working=has_figures)
        if verdict.verdict != "supported":  # Either fault makes the citation wrong.
            verdict = replace(verdict, confidence=max(verdict.confidence, chances.faulty))
        decide(clauses[at], verdict, None, claims[at].source.name)
    return clauses


def _chances(row: Row) -> Chances:
    """The right source may still say otherwise, so the judge of clauses overrules where it is sure of a fault."""
    fitted, of_clauses = shipped_backing_calibration(), shipped_calibration().large
    faulty, contradicted = of_clauses.faulty.chance(row), of_clauses.contradicted.chance(row)
    is_sure = faulty > _SURE or faulty * contradicted > LIKELY
    wrong = max(1 - fitted.backs.chance(row), faulty * is_sure)
    return Chances(wrong, contradicted, threshold=0 if is_sure else 1 - fitted.backs_from)


def _is_settled(clause: Clause, backing: Backing) -> bool:
    if reason := why_unreadable(backing.source, backing.hits) if is_english(clause.text) else NOT_IN_ENGLISH:
        clause.reason = reason
    elif topic := silent_topic(clause.text):
        check_silence(clause, topic, Backing(topic, backing.question, backing.source).hits)
    return bool(clause.reason)
