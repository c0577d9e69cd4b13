"""Each clause of a reply against the document and the experts' reasoning."""

from collections.abc import Iterator

from assure.core.declarations import UNSCORED, Declaration, Label, MetricDefinition, Unit
from assure.core.reducers import Share
from assure.core.scores import Score
from assure.evaluators.base import Batch, Evaluator
from assure.judges.protocol import Reply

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
        Label(name="not_a_claim", kind="void", meaning="A greeting, heading or disclaimer"),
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
                needs=_JUDGED,
            ),
            "contradiction_rate": MetricDefinition(
                title="Contradiction rate",
                definition="The share of a reply's clauses that the document or the experts' reasoning contradicts.",
                better="lower",
                reducer=Share(labels=["contradicted"]),
                needs=_JUDGED,
            ),
            "faulty_response_rate": MetricDefinition(
                title="Replies with a fault",
                definition="The share of replies with at least one unsupported or contradicted clause.",
                better="lower",
                reducer=Share(labels=["unsupported", "contradicted"], count="replies_with_any"),
                needs=_JUDGED,
            ),
        },
    )

    def score(self, batch: Batch) -> Iterator[Score]:
        replies = [Reply(batch.item(response), response.text) for response in batch.responses]
        for response, clauses in zip(batch.responses, batch.judge.check_clauses(replies, batch.source()), strict=True):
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
                    evidence=clause.evidence,
                    warnings=clause.warnings,
                )
