"""Judging a claim against what it cites, and chunks for whether they hold the experts' answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from assure.core.items import Item
from assure.core.phrasing import capitalised
from assure.core.responses import Clause, RetrievalVerdict
from assure.documents.passages import Passage
from assure.endpoints.assertions import CheckedAnswer, Checks, Output
from assure.judges.llm import prompts
from assure.judges.llm.arithmetic import unfounded_quantities
from assure.judges.llm.asking import Job, JobRunner
from assure.judges.llm.checks import NO_VERDICT, check_reason, share_found
from assure.judges.llm.splitting import ClauseDraft
from assure.judges.llm.verdicts import Citation, citation_faults, judge_clauses, shown
from assure.judges.protocol import Claim, Reply, Retrieval
from assure.nlp.en.clauses.asides import silent_topic
from assure.nlp.en.key_points import alternatives, answering_points, without_support

_BEARS_ON = 1 / 5


class RetrievalFinding(Output):
    reason: str
    evidence: list[Citation]
    verdict: Literal["retrieved", "not_retrieved", "unsure"]


def check_claims(claims: Sequence[Claim], runner: JobRunner) -> list[Clause]:
    drafts = [ClauseDraft(claim.as_clause(), silent_topic(claim.text)) for claim in claims]
    replies = [Reply(Item(document="", question_id="", type="reasoning", question=c.question), c.text) for c in claims]
    judge_clauses(replies, [[draft] for draft in drafts], [claim.source for claim in claims], runner)
    for claim, clause in zip(claims, (draft.clause for draft in drafts), strict=True):
        clause.reason = f"{capitalised(claim.source.name)}: {clause.reason}"
        clause.evidence = clause.evidence or [found.as_evidence() for found in claim.source.search([claim.text], 2)[0]]
    return [draft.clause for draft in drafts]


def check_retrieval(retrievals: Sequence[Retrieval], runner: JobRunner) -> list[RetrievalVerdict]:
    asked = [_Chunks(retrieval.item, _passages(retrieval)) for retrieval in retrievals]
    return list(map(_Chunks.verdict, asked, runner.ask_all([each.job() for each in asked])))


def _passages(retrieval: Retrieval) -> dict[str, Passage]:
    """Take the likeliest passages for the question and for each key point in turn, while they fit."""
    item, chunks, room = retrieval.item, retrieval.chunks, prompts.CHARACTERS_OF_CHUNKS
    found = chunks.search([item.question, *item.key_points], len(chunks.passages))
    ranked = [each[rank] for rank in range(max(map(len, found))) for each in found if rank < len(each)]
    kept: list[Passage] = []
    for passage in {id(passage): passage for passage in [*ranked, *chunks.passages]}.values():
        if (room := room - len(passage.text)) >= 0 or not kept:
            kept.append(passage)
    return {f"P{number}": passage for number, passage in enumerate(kept, 1)}


@dataclass(frozen=True)
class _Chunks:
    item: Item
    passages: dict[str, Passage]

    def job(self) -> Job[RetrievalFinding]:
        passages = {label: shown(passage) for label, passage in self.passages.items()}
        data = {"passages": passages, "question": self.item.question, "experts_answer": self.item.key_points}
        return Job(prompts.prompt(prompts.CHECK_RETRIEVAL, **data), RetrievalFinding, self._check)

    def verdict(self, answer: CheckedAnswer[RetrievalFinding]) -> RetrievalVerdict:
        output, failure, warnings = answer.outcome()
        if output is None:
            return RetrievalVerdict(retrieved=None, reason=f"{NO_VERDICT} {failure}")
        labels = [each.label for each in output.evidence if each.label in self.passages] or list(self.passages)[:2]
        return RetrievalVerdict(
            retrieved={"retrieved": True, "not_retrieved": False}.get(output.verdict),
            reason=" ".join([output.reason.strip(), *warnings]),
            evidence=[self.passages[label].as_evidence() for label in dict.fromkeys(labels)],
        )

    def _check(self, output: RetrievalFinding, checks: Checks) -> None:
        check_reason(output.reason, "the verdict", checks)
        fault = next(self._faults(output), None) if output.verdict == "retrieved" else None
        checks.require(fault is None, f"The verdict cannot be retrieved: {fault}.")

    def _faults(self, output: RetrievalFinding) -> Iterator[str]:
        yield from citation_faults(output.evidence, self.passages)
        item, quoted = self.item, "\n".join(shown(self.passages[each.label]) for each in output.evidence)
        if max(share_found(text, quoted) for text in (item.question, *item.key_points)) < _BEARS_ON:
            yield "the quoted words are about something else"
        for point in answering_points(item.question, item.key_points):
            given = f"{quoted}\n{item.question}"
            lacking = [
                unfounded_quantities(each, given, output.reason) for each in alternatives(without_support(point))
            ]
            if all(lacking):
                yield f"{lacking[0][0]} is not in the quoted passages, and the reason does not work it out from them"
