"""Each clause of a reply against the document and the experts' reasoning."""

from collections.abc import Iterator
from typing import Literal

from assure.core.metrics import Remark
from assure.core.responses import FAULTS, Clause, ClauseVerdict, Response
from assure.core.review import FindingKey
from assure.evaluators.base import Case
from assure.evaluators.replies import ReplyEvaluator
from assure.evaluators.runs import Runs
from assure.judges.protocol import Reply
from assure.stats.scores import Assumption, Outcome, Scores


class Faithfulness(ReplyEvaluator):
    VERSION = 1
    TITLE = "Faithfulness to the sources"
    METHOD = (
        "Each reply is split into clauses, and a judge checks each against the document and the experts' reasoning."
    )
    METRICS = ("hallucination_rate", "contradiction_rate", "faulty_response_rate", "refusal_rate")
    DEFAULT_TYPES = ("reasoning",)
    NEEDS_DOCUMENTS = True
    SUBJECT = "clause"
    CORRECTED = {"hallucination_rate": "unsupported", "contradiction_rate": "contradicted"}

    evaluator: Literal["faithfulness"]

    def examine(self, case: Case) -> None:
        answers = [(item, r) for item, r in self.replies(case) if r.variant is None and not r.refusal]
        if answers:
            found = case.judge.check_clauses([Reply(item, response.text) for item, response in answers], case.source())
            for (_, response), clauses in zip(answers, found, strict=True):
                response.clauses = clauses

    def is_scored(self, response: Response) -> bool:
        examined = super().is_scored(response) and (response.refusal or bool(response.clauses))
        return examined and {clause.verdict for clause in _claims(response)} != {"unscored"}

    def unscored_findings(self, response: Response) -> int:
        return sum(clause.verdict == "unscored" for clause in _claims(response))

    def score(self, runs: Runs, assumed: Assumption) -> Scores:
        return {
            "hallucination_rate": runs.share(lambda response: _with_verdict(response, "unsupported"), assumed),
            "contradiction_rate": runs.share(lambda response: _with_verdict(response, "contradicted"), assumed),
            "faulty_response_rate": runs.share(_any_fault, assumed),
        }

    def remarks(self, runs: Runs) -> Iterator[Remark]:
        for response in runs.scored:
            if not response.refusal and not _claims(response):
                yield runs.remark("no_claims", f"Run {response.run} states nothing that could be checked.")


def _claims(response: Response) -> list[Clause]:
    return [] if response.refusal else [clause for clause in response.clauses if clause.verdict != "not_a_claim"]


def _with_verdict(response: Response, verdict: ClauseVerdict) -> list[Outcome]:
    return [
        Outcome(
            None if clause.verdict == "unscored" else clause.verdict == verdict,
            FindingKey.on(response, "clause", clause.start, clause.end),
        )
        for clause in _claims(response)
    ]


def _any_fault(response: Response) -> list[Outcome]:
    """A reply is known to be faultless only if all its clauses were judged."""
    verdicts = {clause.verdict for clause in _claims(response)}
    if verdicts.intersection(FAULTS):
        return [Outcome(True)]
    return [Outcome(None if "unscored" in verdicts else False)] if verdicts else []
