"""Each citation mark against the chunk or page that it points at, and each claim for whether it has a mark."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from pydantic import PrivateAttr

from assure.core.contexts import Context
from assure.core.declarations import Declaration, Label, MetricDefinition, Unit
from assure.core.items import Item
from assure.core.reducers import Share
from assure.core.responses import Response
from assure.core.scores import Score
from assure.evaluators import miss_rates
from assure.evaluators.base import Batch, CapturedReplies, Evaluator
from assure.evaluators.chunks import in_turns
from assure.evaluators.citations.judging import CitationJudge, CitedClaim
from assure.evaluators.citations.numbering import NumberedReply, Numbering, doubts, may_be_from_zero
from assure.evaluators.citations.resolving import Broken, CitablePages, Resolver, Unresolved
from assure.nlp.en.citations import CitedReply, Mark, read_citations
from assure.nlp.en.clauses.asides import silent_topic

CITATION = Unit(
    name="citation",
    id="citation",
    scope="part",
    question="Does what the mark points at back its claim?",
    shows_sources=True,
    optional=True,
    labels=[
        Label(name="supports", kind="pass", meaning="It backs the claim, alone or with the claim's other marks"),
        Label(name="does_not_support", kind="fault", meaning="It says otherwise, or nothing", cause="wrong citation"),
        Label(name="not_found", kind="fault", meaning="There is no such chunk, file or page", cause="broken citation"),
        Label(name="not_a_citation", kind="void", meaning="The marked words cite nothing"),
    ],
)
CLAIM = Unit(
    name="claim",
    id="cited_claim",
    scope="part",
    question="Does the reply cite a source for this claim, rightly or wrongly?",
    sample_share=0.15,
    labels=[
        Label(name="cited", kind="pass", meaning="A mark or a list of sources is for it"),
        Label(name="uncited", kind="fault", meaning="Nothing is cited for it", cause="uncited claim"),
        Label(name="not_a_claim", kind="void", meaning="A greeting, heading, disclaimer or refusal"),
    ],
)
_MARKED = "a reply with a judged citation"


@dataclass
class _Citation:
    response: Response
    mark: Mark
    claims: list[CitedClaim]
    failure: Unresolved | None

    @property
    def deciding(self) -> CitedClaim:
        """A mark must back all that it is for. An entry in a list of sources need only back something."""
        backed = [claim for claim in self.claims if claim.is_backed]
        wrong = [claim for claim in self.claims if claim.is_wrong]
        open = [claim for claim in self.claims if not (claim.is_backed or claim.is_wrong)]
        return ((backed or open or wrong) if self.mark.is_listed else (wrong or open or backed))[0]

    @property
    def is_faulty(self) -> bool:
        return bool(self.claims) and self.deciding.is_wrong


class Citations(Evaluator):
    DECLARATION = Declaration(
        name="citations",
        version=1,
        title="Citations",
        method="Each citation is tied to its claim, and a judge checks that against the cited chunk or page alone.",
        topic="faithfulness",
        contexts="needed_without_documents",
        skips_refusals=True,
        judge_tasks=["citations"],
        units=[CITATION, CLAIM],
        metrics={
            "citation_precision": MetricDefinition(
                title="Citation precision",
                definition="The share of a reply's citations that point at something which backs their claim.",
                better="higher",
                reducer=Share(labels=["supports"]),
                miss_rate=miss_rates.WRONG_CITATION,
                needs=_MARKED,
            ),
            "cited_claim_rate": MetricDefinition(
                title="Claims with a citation",
                definition="The share of a reply's claims for which it cites a source, rightly or wrongly.",
                better="higher",
                reducer=Share(unit="claim", labels=["cited"]),
                miss_rate=miss_rates.FOUND_BY_RULES,
                needs="a reply that answers and makes a claim",
            ),
            "broken_citation_rate": MetricDefinition(
                title="Broken citations",
                definition="The share of a reply's citations that point at a chunk, file or page which is not there.",
                better="lower",
                reducer=Share(labels=["not_found"]),
                miss_rate=miss_rates.FOUND_BY_RULES,
                needs=_MARKED,
            ),
        },
    )

    first_number: Literal[0, 1] | None = None
    """The number by which the chatbot cites its first chunk. Unsaid, it is 1, and 0 in a mark such as `[ID:0]`."""
    numbering: Literal["chunks", "sources"] | None = None
    """What the marks count: each chunk, which is assumed, or each source in the order in which it first comes."""
    _may_be_from_zero: bool = PrivateAttr(False)

    def survey(self, replies: CapturedReplies) -> Iterator[str]:
        numbered = [NumberedReply.of(_read(*reply).marks, reply[2]) for reply in replies]
        self._may_be_from_zero = self.first_number is None and may_be_from_zero(numbered)
        return doubts(numbered, self._numbering)

    def score(self, batch: Batch) -> Iterator[Score]:
        pages = CitablePages(batch)
        for responses in in_turns(batch.responses):
            citations: list[_Citation] = []
            for response in responses:
                item, contexts = batch.item(response), batch.contexts(response)
                reply = _read(item, response, contexts)
                resolver = Resolver(contexts, item.document, pages, self._numbering, batch)
                citations += [_resolved(response, item, mark, resolver) for mark in reply.marks]
                yield from _claim_scores(response, reply)
            judge = CitationJudge(batch)
            judge.judge([claim for citation in citations for claim in citation.claims])
            judge.look_elsewhere([citation.deciding for citation in citations if citation.is_faulty])
            yield from map(_citation_score, citations)

    @property
    def _numbering(self) -> Numbering:
        return Numbering(self.first_number, self.numbering, self._may_be_from_zero)


def _read(item: Item, response: Response, contexts: Sequence[Context] | None) -> CitedReply:
    return read_citations(response.text, item.question, len(contexts or ()))


def _resolved(response: Response, item: Item, mark: Mark, resolver: Resolver) -> _Citation:
    citation = _Citation(response, mark, [], None)
    try:
        readings = resolver.resolve(mark)
    except Broken as failure:
        readings, citation.failure = [], failure
    except Unresolved as failure:
        return replace(citation, failure=failure)
    pools = resolver.pools()
    citation.claims = [CitedClaim(said, item.question, response.run_key, readings, pools) for said in mark.statements]
    return citation


def _citation_score(citation: _Citation) -> Score:
    mark, claim = citation.mark, citation.deciding if citation.claims else None
    # Reviewers see `judged_as`, so it names all that the mark is for, and not the statement that decided.
    cited, said = str(mark.reference), " ".join(mark.statements) or None
    score = partial(Score.of, citation.response, "citation", start=mark.start, end=mark.end, part=cited, judged_as=said)
    stands = f" The claim stands in {claim.found_in.name}." if claim and claim.found_in else ""
    elsewhere = claim.elsewhere if claim else []
    if citation.failure or not (claim and claim.verdict):
        label = "not_found" if isinstance(citation.failure, Broken) else None
        reason = f"{citation.failure or 'The mark follows no claim that could be checked.'}{stands}"
        return score(label, reason=reason, elsewhere=elsewhere, judged_by="rules")
    verdict = claim.verdict
    about = f"Of “{claim.statement}”: " if len(citation.claims) > 1 else ""
    return score(
        "supports" if claim.is_backed else "does_not_support" if claim.is_wrong else None,
        reason=f"{about}{verdict.reason}{stands}",
        confidence=verdict.confidence,
        evidence=verdict.evidence,
        elsewhere=elsewhere,
        warnings=verdict.warnings,
    )


def _claim_scores(response: Response, reply: CitedReply) -> Iterator[Score]:
    score, cited = partial(Score.of, response, "claim", judged_by="rules"), reply.cited
    for claim in reply.claims:
        label, reason = ("cited", "") if claim in cited else ("uncited", "The reply cites nothing for this.")
        if label == "uncited" and silent_topic(claim.claim):
            label, reason = "not_a_claim", "It says that the source is silent, for which there is nothing to cite."
        yield score(label, start=claim.start, end=claim.end, reason=reason)
    if not reply.claims:
        yield score("not_a_claim", start=0, end=len(response.text), reason="The reply makes no claim.")
