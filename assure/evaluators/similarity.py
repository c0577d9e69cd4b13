"""How alike in meaning an item's replies are."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from statistics import fmean
from typing import Literal

from assure.core.metrics import Remark
from assure.core.responses import Response, Run, Similarity
from assure.evaluators.base import Case
from assure.evaluators.replies import ReplyEvaluator
from assure.evaluators.runs import Runs
from assure.stats.scores import Assumption, Score, Scores, grouped

NOTABLE_DROP = 0.15
"""How far under an item's repeats a variant's similarity must lie for the variant to be named."""


class RunSimilarity(ReplyEvaluator):
    VERSION = 1
    TITLE = "Similarity of open answers"
    METHOD = "The replies to one question are turned into embeddings, and the cosine is taken between each pair."
    METRICS = ("mean_similarity", "min_similarity", "variant_similarity", "refusal_rate")
    DEFAULT_TYPES = ("reasoning",)
    VARIANT_METRIC = "variant_similarity"

    evaluator: Literal["similarity"]

    def examine(self, case: Case) -> None:
        answers = grouped((r for _, r in self.replies(case) if not r.refusal), lambda response: response.item_key)
        pairs = [
            (first, second)
            for replies in answers.values()
            for first, second in combinations(replies, 2)
            if None in (first.variant, second.variant)
        ]
        if texts := list(dict.fromkeys(response.text for pair in pairs for response in pair)):
            vectors = dict(zip(texts, case.models.embedder.embed(texts), strict=True))
            case.similarities += [_record(a, b, float(vectors[a.text] @ vectors[b.text])) for a, b in pairs]

    def score(self, runs: Runs, assumed: Assumption) -> Scores:
        cosines = _cosines(runs, combinations(_compared(runs), 2), assumed)
        if not cosines:
            return {}
        item = runs.item.key
        return {
            "mean_similarity": [Score(item, fmean(cosines))],
            "min_similarity": [Score(item, min(cosines), group=item)],
        }

    def score_variants(self, runs: Runs, assumed: Assumption) -> Scores:
        means = _by_variant(runs, assumed).values()
        return {"variant_similarity": [Score(runs.item.key, fmean(means))]} if means else {}

    def remarks(self, runs: Runs) -> Iterator[Remark]:
        repeats = fmean(_cosines(runs, combinations(_compared(runs), 2), None) or [1])
        for name, mean in _by_variant(runs, None).items():
            if mean < repeats - NOTABLE_DROP:
                detail = f"The variant “{name}” gets replies with a similarity of only {mean:.2f} to those as written."
                yield runs.remark("variant_changes_reply", detail)
        if runs.scored and not any(response.refusal for response in runs.scored):
            for name, variant in runs.variants.items():
                if any(response.refusal for response in variant.scored):
                    yield runs.remark("variant_flips_answer", f"The variant “{name}” turns an answer into a refusal.")


def _record(first: Response, second: Response, cosine: float) -> Similarity:
    return Similarity(
        document=first.document,
        question_id=first.question_id,
        first_variant=first.variant,
        first_run=first.run,
        second_variant=second.variant,
        second_run=second.run,
        cosine=1.0 if first.text == second.text else min(round(cosine, 6), 1.0),
    )


def _compared(runs: Runs) -> list[Run]:
    return [*(response for response in runs.scored if not response.refusal), *runs.unknown]


def _cosines(runs: Runs, pairs: Iterable[tuple[Run, Run]], assumed: Assumption) -> list[float]:
    """A pair with an unknown reply is taken to be the same (1) or unrelated (0), or is left out."""
    stored = {
        frozenset([(pair.first_variant, pair.first_run), (pair.second_variant, pair.second_run)]): pair.cosine
        for pair in runs.similarities
    }
    found = (stored.get(frozenset([(a.variant, a.run), (b.variant, b.run)]), assumed) for a, b in pairs)
    return [float(cosine) for cosine in found if cosine is not None]


def _by_variant(runs: Runs, assumed: Assumption) -> dict[str, float]:
    return {
        name: fmean(cosines)
        for name, variant in runs.variants.items()
        if (cosines := _cosines(runs, product(_compared(runs), _compared(variant)), assumed))
    }
