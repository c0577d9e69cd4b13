"""Judging a document's clauses in one batch."""

from collections.abc import Sequence

from assure.judges.protocol import Reply
from assure.models.shelf import Models
from assure.records.responses import Clause, ClauseVerdict
from assure.sources.search import SourceIndex
from assure.text.sentences import sentence_spans

VERDICTS: tuple[ClauseVerdict, ...] = ("supported", "unsupported", "contradicted")


def check_clauses(replies: Sequence[Reply], source: SourceIndex, models: Models) -> list[list[Clause]]:
    found = [
        [Clause(start=a, end=b, text=reply.text[a:b], verdict="unscored") for a, b in sentence_spans(reply.text)]
        for reply in replies
    ]
    clauses = [clause for reply in found for clause in reply]
    hits = source.search([clause.text for clause in clauses], 3)
    pairs = [(" ".join(p.text for p in hit[:2]), clause.text) for clause, hit in zip(clauses, hits, strict=True)]
    for clause, hit, odds in zip(clauses, hits, models.entailment.probabilities(pairs), strict=True):
        clause.verdict, clause.confidence = VERDICTS[odds.argmax()], round(float(odds.max()), 3)
        clause.reason = "The entailment model's reading of the closest passages."
        clause.evidence = [passage.as_evidence() for passage in hit]
    return found
