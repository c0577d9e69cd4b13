"""How alike in meaning an item's replies are."""

from collections.abc import Iterator

from assure.core.declarations import Declaration, MetricDefinition, Unit
from assure.core.reducers import Mean
from assure.core.scores import OtherRun, Score
from assure.evaluators.base import Batch, Evaluator, pairs_of

_PAIRED = "an item with two or more replies that are not refusals"


class Similarity(Evaluator):
    DECLARATION = Declaration(
        name="similarity",
        version=2,
        title="Similarity of open answers",
        method="A model compares the meaning of each pair of replies to one question.",
        topic="robustness",
        reads_variants=True,
        skips_refusals=True,
        units=[Unit(name="similarity", id="similarity", scope="pair", title="Similarities")],
        metrics={
            "mean_similarity": MetricDefinition(
                title="Mean similarity",
                definition="How alike in meaning an item's runs are on average, from 0 (unrelated) to 1 (the same).",
                better="higher",
                reducer=Mean(),
                needs=_PAIRED,
            ),
            "min_similarity": MetricDefinition(
                title="Lowest similarity",
                definition="The similarity of the two least alike runs of any one item.",
                better="higher",
                reducer=Mean(combine="lowest"),
                needs=_PAIRED,
            ),
            "variant_similarity": MetricDefinition(
                title="Similarity under rewording",
                definition=(
                    "How alike the replies to a question's variants are to the replies to it as written, on average."
                ),
                better="higher",
                reducer=Mean(variants=True),
                needs="an item with a reply that is no refusal both as written and in a variant",
            ),
        },
    )

    def score(self, batch: Batch) -> Iterator[Score]:
        pairs = pairs_of(batch.responses)
        said = {reply.run_key: batch.content(reply) or reply.text for pair in pairs for reply in pair}
        texts = list(dict.fromkeys(said.values()))
        vectors = dict(zip(texts, batch.models.embedder.embed(texts), strict=True)) if texts else {}
        for first, second in pairs:
            a, b = said[first.run_key], said[second.run_key]
            cosine = 1.0 if a == b else round(float(vectors[a] @ vectors[b]), 6)
            other = OtherRun(variant=first.variant, run=first.run)
            yield Score.of(second, "similarity", value=min(cosine, 1.0), paired_with=other, judged_by="rules")
