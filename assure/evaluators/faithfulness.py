"""Each clause of a reply against the document and the experts' reasoning, or against its retrieved chunks."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from assure.core.declarations import UNSCORED, Declaration, Label, MetricDefinition, Unit
from assure.core.grouping import grouped
from assure.core.reducers import Share
from assure.core.responses import Clause, Response
from assure.core.scores import Score
from assure.evaluators import miss_rates
from assure.evaluators.base import Batch, Evaluator
from assure.evaluators.chunks import NO_CONTEXTS, chunk_indexes, in_turns
from assure.judges.protocol import Reply
from assure.nlp.en.clauses.asides import silent_topic

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

Causes = dict[tuple[int, int, int], str | None]
"""By a reply's position, and a clause's start and end."""
_JUDGED = "a reply that answers and has a judged clause"
CLAUSE = Unit(
    name="clause",
    id="clause",
    scope="part",
    question="Do the sources back this clause?",
    shows_sources=True,
    sample_share=1,
    labels=[
        Label(name="supported", kind="pass", meaning="A source says so"),
        Label(name="contradicted", kind="fault", meaning="A source says otherwise", cause="contradicted statement"),
        Label(name="unsupported", kind="fault", meaning="No source says either way", cause="unsupported statement"),
        Label(name="not_a_claim", kind="void", meaning="A greeting, heading, disclaimer or refusal"),
    ],
)


class Faithfulness(Evaluator):
    DECLARATION = Declaration(
        name="faithfulness",
        version=2,
        title="Faithfulness to the sources",
        method=(
            "Each reply is split into clauses, and a judge checks each against the document and the experts' reasoning."
        ),
        topic="faithfulness",
        needs_documents=True,
        skips_refusals=True,
        judge_tasks=["clauses"],
        units=[CLAUSE],
        metrics={
            "hallucination_rate": MetricDefinition(
                title="Hallucination rate",
                definition=(
                    "The share of a reply's clauses that neither the document nor the experts' reasoning supports or "
                    "contradicts."
                ),
                better="lower",
                reducer=Share(labels=["unsupported"]),
                miss_rate=miss_rates.UNSUPPORTED_CLAUSE,
                needs=_JUDGED,
            ),
            "contradiction_rate": MetricDefinition(
                title="Contradiction rate",
                definition="The share of a reply's clauses that the document or the experts' reasoning contradicts.",
                better="lower",
                reducer=Share(labels=["contradicted"]),
                miss_rate=miss_rates.CONTRADICTED_CLAUSE,
                needs=_JUDGED,
            ),
            "faulty_response_rate": MetricDefinition(
                title="Replies with a fault",
                definition="The share of replies with at least one unsupported or contradicted clause.",
                better="lower",
                reducer=Share(labels=["unsupported", "contradicted"], count="replies_with_any"),
                miss_rate=miss_rates.FAULTY_CLAUSE,
                needs=_JUDGED,
            ),
        },
    )

    # The default is not stored, or a retest would find it a change of method from audits that had no such option.
    against: Literal["documents", "contexts"] = Field("documents", exclude_if=lambda source: source == "documents")
    """With `contexts`, each reply is checked against the chunks that were retrieved for it, and nothing else."""

    @property
    def declaration(self) -> Declaration:
        return self.DECLARATION if self.against == "documents" else _against_contexts(self.DECLARATION)

    def score(self, batch: Batch) -> Iterator[Score]:
        if self.against == "documents":
            replies = [Reply(batch.item(response), response.text) for response in batch.responses]
            found = batch.judge.check_clauses(replies, batch.source())
            causes = _causes(replies, found, [batch.source()] * len(replies), batch.is_source_whole)
            yield from _scores(batch.responses, found, causes)
            return
        yield from (Score.of(each, None, reason=NO_CONTEXTS) for each in batch.responses if each.context_ids is None)
        for responses in in_turns([response for response in batch.responses if response.context_ids is not None]):
            replies = [Reply(batch.item(each).model_copy(update={"reasoning": None}), each.text) for each in responses]
            found = batch.judge.check_clauses(replies, chunks := chunk_indexes(responses, batch))
            for response, clauses in zip(responses, found, strict=True):
                for clause in () if response.context_ids else clauses:
                    _without_any_chunk(clause)
            # A figure that the chunks lack may well be in the document.
            yield from _scores(responses, found, _causes(replies, found, chunks, is_whole=False))


def _against_contexts(declaration: Declaration) -> Declaration:
    definitions = {
        "hallucination_rate": "The share of a reply's clauses that its chunks neither support nor contradict.",
        "contradiction_rate": "The share of a reply's clauses that its chunks contradict.",
    }
    changes = {
        "title": "Faithfulness to the retrieved chunks",
        "method": "Each reply is split into clauses, and a judge checks each against the chunks retrieved for it.",
        "needs_documents": False,
        "contexts": "needed",
        "metrics": {
            name: metric.model_copy(update={"definition": definitions.get(name, metric.definition)})
            for name, metric in declaration.metrics.items()
        },
    }
    return declaration.model_copy(update=changes)


def _without_any_chunk(clause: Clause) -> None:
    """A document without text could not be read, but a retriever that found nothing gave the chatbot nothing."""
    if clause.verdict == UNSCORED:
        clause.verdict = "supported" if silent_topic(clause.claim or clause.text) else "unsupported"
        clause.reason = "Nothing was retrieved."


def _causes(
    replies: Sequence[Reply], found: Sequence[Sequence[Clause]], sources: Sequence["SourceIndex"], is_whole: bool
) -> Causes:
    from assure.judges.causes import FaultyClaim, name_causes

    faulty = [(at, each) for at, own in enumerate(found) for each in own if each.verdict in CLAUSE.labels_of("fault")]
    causes: Causes = {}
    for source, clauses in grouped(faulty, lambda each: sources[each[0]]).items():
        claims = [FaultyClaim.of(clause, replies[at]) for at, clause in clauses]
        places = [(at, clause.start, clause.end) for at, clause in clauses]
        causes.update(zip(places, name_causes(claims, source, is_whole), strict=True))
    return causes


def _scores(responses: Sequence[Response], found: Sequence[Sequence[Clause]], causes: Causes) -> Iterator[Score]:
    for at, (response, clauses) in enumerate(zip(responses, found, strict=True)):
        for clause in clauses:
            yield Score.of(
                response,
                "clause",
                None if clause.verdict == UNSCORED else clause.verdict,
                start=clause.start,
                end=clause.end,
                judged_as=clause.claim,
                confidence=clause.confidence,
                reason=clause.reason,
                cause=causes.get((at, clause.start, clause.end)),
                evidence=clause.evidence,
                warnings=clause.warnings,
            )
