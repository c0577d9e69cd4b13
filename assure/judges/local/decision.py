"""Deciding a clause's verdict, confidence and reason from what each source says about its claim."""

import re
from dataclasses import dataclass

from assure.core.phrasing import capitalised
from assure.core.responses import Clause, ClauseVerdict, Evidence
from assure.documents.search import Snippet
from assure.judges.local import reasons
from assure.judges.local.evidence import ClaimEvidence
from assure.judges.local.quantities.facts import significant_digits
from assure.judges.local.quantities.traces import Trace
from assure.judges.scans import doubt_about

SURE_BY_RULE = 0.9
_MOST_EVIDENCE = 4
# Contradiction is the graver charge, so it must be likely, and rest on evidence with a share of the claim's words.
LIKELY, _ON_THE_SUBJECT = 0.6, 0.3
# What it takes for the document to state a claim "directly", and so to prevail over the experts.
_DIRECT_COVERAGE = 0.7


@dataclass(frozen=True)
class Chances:
    """Holds the models' probabilities for one claim and its evidence."""

    faulty: float
    contradicted_if_faulty: float
    threshold: float
    doubted: tuple[int, int] | None = None
    """The stretch of the claim that the evidence backs least."""


@dataclass(frozen=True)
class SourceVerdict:
    """What one source says about a claim."""

    evidence: ClaimEvidence
    verdict: ClauseVerdict
    confidence: float
    reason: str
    """It calls the source "The source", and opens with that."""


def is_settled(evidence: ClaimEvidence) -> bool:
    """Say whether the quantities alone decide that the claim is faulty."""
    return any(trace.outcome == "conflicting" or is_untraceable(trace) for trace in evidence.traces)


def weigh(evidence: ClaimEvidence, chances: Chances, trusts_working: bool = True) -> SourceVerdict:
    """Give one source's verdict, unless a fault in it may be OCR's."""
    found = _weigh(evidence, chances, trusts_working)
    if found.verdict == "supported":
        return found
    against = [(piece.passage, piece.text) for piece in _contradicting(evidence) if found.verdict == "contradicted"]
    doubt = doubt_about(evidence.claim, against, (piece.passage for piece in evidence.pieces))
    return SourceVerdict(evidence, "unscored", 0, doubt) if doubt else found


def _contradicting(evidence: ClaimEvidence) -> list[Snippet]:
    conflicts = (trace for trace in evidence.traces if trace.outcome == "conflicting")
    return [fact.piece for trace in conflicts for fact in (*trace.facts, trace.rival) if fact] or evidence.brief


def _weigh(evidence: ClaimEvidence, chances: Chances, trusts_working: bool) -> SourceVerdict:
    """A wrong or untraceable quantity is never supported, whatever the models say."""
    if conflict := next((trace for trace in evidence.traces if trace.outcome == "conflicting"), None):
        return SourceVerdict(evidence, "contradicted", max(SURE_BY_RULE, chances.faulty), conflict.explanation)
    missing = [trace for trace in evidence.traces if is_untraceable(trace)]
    if not missing and chances.faulty < chances.threshold:
        return SourceVerdict(evidence, "supported", 1 - chances.faulty, reasons.support(evidence))
    if trusts_working and _is_sound_working(evidence):
        return SourceVerdict(evidence, "supported", SURE_BY_RULE, reasons.support(evidence))
    faulty = max(chances.faulty, 0.75) if missing else chances.faulty
    is_on_the_subject = evidence.coverage(evidence.pieces) >= _ON_THE_SUBJECT
    if faulty * chances.contradicted_if_faulty > LIKELY and is_on_the_subject:
        reason = reasons.difference(evidence, chances.doubted)
        return SourceVerdict(evidence, "contradicted", faulty * chances.contradicted_if_faulty, reason)
    reason = reasons.lack(evidence, missing, chances.doubted)
    return SourceVerdict(
        evidence, "unsupported", faulty * (1 - chances.contradicted_if_faulty * is_on_the_subject), reason
    )


def decide(
    clause: Clause, document: SourceVerdict, reasoning: SourceVerdict | None, name: str = "the document"
) -> None:
    decisive = _decisive(document, reasoning) if reasoning else document
    source = capitalised(name) if decisive is document else "The experts' reasoning"
    clause.verdict = decisive.verdict
    clause.confidence = None if decisive.verdict == "unscored" else round(decisive.confidence, 3)
    clause.reason = re.sub("^The source", lambda _: source, decisive.reason)
    if reasoning and decisive.verdict == "unsupported":
        clause.reason += " Nor does the experts' reasoning."
    clause.evidence = shown_evidence(document.evidence)[:_MOST_EVIDENCE]
    if reasoning and decisive is reasoning:
        clause.evidence = shown_evidence(reasoning.evidence)[:1] + clause.evidence
    if reasoning and {document.verdict, reasoning.verdict} == {"supported", "contradicted"}:
        clause.warnings.append("The document and the experts' reasoning seem to disagree about this. Review it.")
        if decisive is document:
            clause.evidence += shown_evidence(reasoning.evidence)[:1]


def _decisive(document: SourceVerdict, reasoning: SourceVerdict) -> SourceVerdict:
    match document.verdict, reasoning.verdict:
        case "supported", "contradicted":
            is_direct = document.evidence.coverage(document.evidence.pieces) >= _DIRECT_COVERAGE
            return document if is_direct or document.confidence > reasoning.confidence else reasoning
        case "contradicted", "supported":
            # A long document usually holds some near miss, so the surer reading wins.
            return max(document, reasoning, key=lambda verdict: verdict.confidence)
        case "unsupported" | "unscored", "supported" | "contradicted":
            return reasoning
    return document


def is_untraceable(trace: Trace) -> bool:
    """Return False for a proportion in words, a bound, or a small bare number (a count): the models judge those."""
    quantity = trace.claimed
    is_marked = quantity.currency or quantity.unit or quantity.scale
    is_distinctive = is_marked or significant_digits(quantity) > 2 or quantity.value >= 100
    is_a_range = quantity.fraction or quantity.qualifier in ("over", "under")
    return trace.outcome == "missing" and bool(is_distinctive) and not is_a_range


def _is_sound_working(evidence: ClaimEvidence) -> bool:
    outcomes = {trace.outcome for trace in evidence.traces}
    return "derived" in outcomes and outcomes <= {"stated", "derived"} and bool(re.search(r"[=≈]", evidence.claim))


def shown_evidence(evidence: ClaimEvidence) -> list[Evidence]:
    """Return the two best passages, then the best on another page, since reports say things twice, then the rest."""
    read = list({id(piece.passage): piece.passage for piece in evidence.pieces}.values())
    pages = {passage.file_and_page for passage in read[:2]}
    others = [piece.passage for piece in evidence.elsewhere if piece.passage.file_and_page not in pages]
    passages = {id(passage): passage for passage in [*read[:2], *others[: 3 - len(read[:2])], *read[2:]]}
    return [passage.as_evidence() for passage in passages.values()]
