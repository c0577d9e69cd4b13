"""Whether an item gets the same closed answer when it is asked again, or asked another way."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Literal

from assure.core.items import Item
from assure.core.metrics import Remark
from assure.core.responses import Response
from assure.evaluators.base import Case
from assure.evaluators.closed import ClosedAnswerEvaluator
from assure.evaluators.runs import Runs
from assure.nlp.en.answers.marking import answer_identity
from assure.stats.scores import Assumption, Outcome, Score, Scores, share_of


class Stability(ClosedAnswerEvaluator):
    VERSION = 1
    TITLE = "Stability of closed answers"
    METHOD = "Each question is asked several times, and the answers of its runs are compared with each other."
    METRICS = ("stability", "unchanged", "always_correct", "variant_stability", "refusal_rate")
    VARIANT_METRIC = "variant_stability"

    evaluator: Literal["stability"]

    def examine(self, case: Case) -> None:
        self.read(case)

    def score(self, runs: Runs, assumed: Assumption) -> Scores:
        unknown = 0 if assumed is None else len(runs.unknown)
        total = len(runs.scored) + unknown
        if total < 2:
            return {}
        most = max(_answers(runs).values(), default=0)
        agreeing = most + unknown if assumed else max(most, 1)
        right = sum(bool(response.correct) for response in runs.scored) + (unknown if assumed else 0)
        values = {"stability": agreeing / total, "unchanged": agreeing == total}
        if runs.item.has_key:
            values["always_correct"] = right == total
        return {name: [Score(runs.item.key, float(value))] for name, value in values.items()}

    def score_variants(self, runs: Runs, assumed: Assumption) -> Scores:
        if not runs.scored and not runs.unknown:
            return {}
        usual = _usual_answers(runs)
        by_variant = [
            [Outcome(_identity(runs.item, response) in usual if usual else None) for response in variant.scored]
            + [Outcome(None)] * len(variant.unknown)
            for variant in runs.variants.values()
        ]
        return {"variant_stability": share_of(runs.item.key, by_variant, assumed)}

    def remarks(self, runs: Runs) -> Iterator[Remark]:
        usual = _usual_answers(runs)
        if not usual:
            return
        first = next(response for response in runs.scored if _identity(runs.item, response) in usual)
        if len(runs.scored) > 1 and len(_answers(runs)) == 1 and all(r.correct is False for r in runs.scored):
            key = " or ".join(runs.item.answers) or "unanswerable"
            yield runs.remark("stably_wrong", f"All {len(runs.scored)} runs give {_shown(first)}; the key is {key}.")
        for name, variant in runs.variants.items():
            if flips := [response for response in variant.scored if _identity(runs.item, response) not in usual]:
                answers = " or ".join(dict.fromkeys(map(_shown, flips)))
                detail = f"turns {_shown(first)} into {answers} in {len(flips)} of {len(variant.scored)} runs"
                yield runs.remark("variant_flips_answer", f"The variant “{name}” {detail}.")


def _identity(item: Item, response: Response) -> Hashable:
    return None if response.answer is None else answer_identity(item, response.answer)


def _answers(runs: Runs) -> Counter[Hashable]:
    return Counter(_identity(runs.item, response) for response in runs.scored)


def _usual_answers(runs: Runs) -> set[Hashable]:
    """Several, where they tie: a variant is not blamed for what repeats do already."""
    answers = _answers(runs)
    return {answer for answer, count in answers.items() if count == max(answers.values())}


def _shown(response: Response) -> str:
    return response.answer or "a refusal"
