"""Splitting a document's replies into clauses, and gathering the evidence for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from assure.core.items import Item
from assure.core.phrasing import capitalised
from assure.core.responses import Clause
from assure.documents.passages import Passage
from assure.documents.search import Hit, SourceIndex
from assure.judges.local.evidence import ClaimEvidence, gather_evidence
from assure.judges.local.owner import as_the_source_says
from assure.judges.local.quantities.traces import Trace
from assure.judges.local.silence import check_silence
from assure.judges.protocol import Reply
from assure.models.embeddings import Embedder
from assure.nlp.en.clauses import asides
from assure.nlp.en.clauses.short_answers import with_question
from assure.nlp.en.clauses.splitting import split_reply
from assure.nlp.en.language import is_english
from assure.nlp.en.replies.parsing import parse_reply, plain_words
from assure.nlp.en.sentences import sentences

NOT_IN_ENGLISH = "It is not in English, the only language that the judge knows."


@dataclass
class PendingClause:
    """Holds a clause with its evidence from each source. A clause that needs no model has none."""

    clause: Clause
    document: ClaimEvidence | None = None
    reasoning: ClaimEvidence | None = None


def prepare(replies: Sequence[Reply], source: SourceIndex, embedder: Embedder) -> list[list[PendingClause]]:
    clauses = [_clauses(reply) for reply in replies]
    waiting = [[pending for pending in found if not pending.clause.reason] for found in clauses]
    queries = [
        _query(pending.clause, reply.item) for reply, found in zip(replies, waiting, strict=True) for pending in found
    ]
    hits = dict(zip(queries, source.find(queries), strict=True))
    reasonings = {text: _index(text, embedder) for text in {reply.item.reasoning for reply in replies} if text}
    for reply, found in zip(replies, waiting, strict=True):
        cited: list[Trace] = []
        for pending in found:
            claim = pending.clause.claim or pending.clause.text
            query = _query(pending.clause, reply.item)
            if reason := why_unreadable(source, hits[query]):
                pending.clause.reason = reason
            elif topic := asides.silent_topic(claim):
                check_silence(pending.clause, topic, hits[query])
            else:
                said = as_the_source_says(claim, reply.item.question, source) if source.passages[0].chunk else claim
                pending.document = gather_evidence(said, hits[query], source, cited)
                if reasoning := reasonings.get(reply.item.reasoning or ""):
                    pending.reasoning = gather_evidence(
                        claim, reasoning.find([(query[0], reply.item.question)])[0], reasoning, cited
                    )
                cited += [trace for trace in pending.document.traces if trace.is_found]
    return clauses


def why_unreadable(source: SourceIndex, hits: Sequence[Hit]) -> str | None:
    if not source.pieces:
        return f"{capitalised(source.name)} has no text to check it against."
    if not is_english(" ".join(hit.piece.text for hit in hits[:5])):
        return f"{capitalised(source.name)} is not in English, the only language that the judge knows."
    return None


def _clauses(reply: Reply) -> list[PendingClause]:
    segments = split_reply(reply.text, reply.item.question)
    content = parse_reply(reply.text, reply.item.question).content
    claims = [segment for segment in segments if not segment.not_a_claim]
    # A few words show no language of their own, so they take that of the rest in the same script.
    english = is_english(re.sub(r"[^\0-\u024f]+", " ", content.text))
    clauses = []
    for segment in segments:
        text = reply.text[segment.start : segment.end]
        clause = Clause(start=segment.start, end=segment.end, text=text, verdict="unscored")
        words = plain_words(content.within(segment.start, segment.end).text) if segment.claim else ""
        if words and not (is_english(words) and (english or len(words.split()) > 5)):
            clause.reason = NOT_IN_ENGLISH
        elif segment.not_a_claim or not segment.claim:
            clause.verdict, clause.reason = "not_a_claim", segment.not_a_claim or "It holds only a citation."
        else:
            answers = segment is claims[0] and (len(claims) == 1 or text.endswith("."))
            claim = with_question(segment.claim, reply.item.question) if answers else segment.claim
            clause.claim = None if claim == text else claim
        clauses.append(PendingClause(clause))
    return clauses


def _query(clause: Clause, item: Item) -> tuple[str, str]:
    """Return what to search for, and its context. The experts' reasoning leads to the pages that they relied on."""
    claim = clause.claim or clause.text
    return asides.silent_topic(claim) or claim, f"{item.question} {item.reasoning or ''}".strip()


def _index(reasoning: str, embedder: Embedder) -> SourceIndex:
    return SourceIndex([Passage(document=None, text=text, quote=text) for text in sentences(reasoning)], embedder)
