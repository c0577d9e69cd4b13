"""Whether an item gets the same closed answer when it is asked again, or asked another way."""

from assure.core.declarations import Declaration, MetricDefinition
from assure.core.items import CLOSED_TYPES
from assure.core.reducers import Agreement, Share
from assure.evaluators.closed_answers import ANSWER, ClosedAnswerEvaluator

_REPEATED = "an item with two or more runs whose answers were read"


class Stability(ClosedAnswerEvaluator):
    DECLARATION = Declaration(
        name="stability",
        version=3,
        title="Stability of closed answers",
        method="Each question is asked several times, and the answers of its runs are compared with each other.",
        topic="robustness",
        types=list(CLOSED_TYPES),
        reads_variants=True,
        judge_tasks=["answers"],
        units=[ANSWER],
        metrics={
            "stability": MetricDefinition(
                title="Stability",
                definition="The share of an item's runs that give its most common answer, right or wrong.",
                better="higher",
                reducer=Agreement(),
                needs=_REPEATED,
            ),
            "unchanged": MetricDefinition(
                title="Unchanged items",
                definition="The share of items that get the same answer in every run.",
                better="higher",
                reducer=Agreement(measure="unanimous"),
                needs=_REPEATED,
            ),
            "always_correct": MetricDefinition(
                title="Always-correct items",
                definition="The share of items that get a right answer in every run.",
                better="higher",
                reducer=Share(labels=["right"], count="items_with_all"),
                needs=f"{_REPEATED}, and an answer key",
            ),
            "variant_stability": MetricDefinition(
                title="Stability under rewording",
                definition=(
                    "The share of replies to a question's variants that keep the answer "
                    "most often given to it as written."
                ),
                better="higher",
                reducer=Agreement(measure="variants"),
                needs="an item with a read answer both as written and in a variant",
            ),
        },
    )
