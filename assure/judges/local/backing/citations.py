"""Whether a chunk or page backs the claim that cites it."""

from collections.abc import Sequence

from assure.core.cache import Cache, fingerprint
from assure.core.responses import Clause
from assure.judges.local.backing.calibration import shipped_backing_calibration
from assure.judges.local.backing.comparison import Backing, rows_of
from assure.judges.local.backing.overlap import overlap
from assure.judges.local.calibration import shipped_calibration
from assure.judges.local.claims import NOT_IN_ENGLISH, why_unreadable
from assure.judges.local.decision import Chances, decide, weigh
from assure.judges.local.open_answers.points import ReadOdds, Row
from assure.judges.local.reading import OddsReader, method_fingerprint
from assure.judges.local.silence import check_silence
from assure.judges.protocol import Claim
from assure.models.loader import Models
from assure.nlp.en.clauses.asides import silent_topic
from assure.nlp.en.language import is_english

_CLAIMS_A_SAVE = 32


def check_claims(claims: Sequence[Claim], models: Models, version: str) -> list[Clause]:
    method = fingerprint(method_fingerprint(models, version), shipped_backing_calibration().model_dump())
    keys = [
        fingerprint(method, c.text, c.question, c.source.name, [each.digest for each in (c.source, *c.rivals)])
        for c in claims
    ]
    stored = Cache("citations").get_or_make(
        dict(zip(keys, claims, strict=True)),
        lambda batch: (clause.model_dump_json().encode() for clause in _judge(batch, OddsReader(models))),
        _CLAIMS_A_SAVE,
    )
    return [Clause.model_validate_json(stored[key]) for key in keys]


def citation_rows(claims: Sequence[Claim], backings: Sequence[Backing], read: ReadOdds) -> list[Row]:
    return [
        row | _shortfall(claim, each)
        for claim, each, row in zip(claims, backings, rows_of(backings, read), strict=True)
    ]


def _shortfall(claim: Claim, backing: Backing) -> Row:
    """A source on the same subject often seems to back a claim, until it is set beside the one that does.

    To be the best of a poor lot earns nothing.
    """
    rivals = [overlap(claim.text, claim.question, rival) for rival in claim.rivals if rival.pieces]
    return {f"rival_{name}": max([own, *(r[name] for r in rivals)]) - own for name, own in backing.overlap.items()}


def _judge(claims: Sequence[Claim], read: ReadOdds) -> list[Clause]:
    clauses, backings = [c.as_clause() for c in claims], [Backing(c.text, c.question, c.source) for c in claims]
    waiting = [at for at in range(len(claims)) if not _is_settled(clauses[at], backings[at])]
    rows = citation_rows([claims[at] for at in waiting], [backings[at] for at in waiting], read)
    for at, row in zip(waiting, rows, strict=True):
        faulty = 1 - shipped_backing_calibration().backs.chance(row)
        chances = Chances(faulty, shipped_calibration().large.contradicted.chance(row), threshold=0.5)
        decide(clauses[at], weigh(backings[at].evidence, chances), None, claims[at].source.name)
    return clauses


def _is_settled(clause: Clause, backing: Backing) -> bool:
    if reason := why_unreadable(backing.source, backing.hits) if is_english(clause.text) else NOT_IN_ENGLISH:
        clause.reason = reason
    elif topic := silent_topic(clause.text):
        check_silence(clause, topic, Backing(topic, backing.question, backing.source).hits)
    return bool(clause.reason)
