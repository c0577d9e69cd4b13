"""Judging clauses against retrieved passages and the experts' reasoning. A verdict is worth only its checked quotes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.phrasing import capitalised
from assure.documents.passages import Passage
from assure.endpoints.assertions import CheckedAnswer, Checks, Output
from assure.judges.llm import prompts
from assure.judges.llm.arithmetic import unfounded_quantities
from assure.judges.llm.asking import Job, JobRunner
from assure.judges.llm.checks import NO_VERDICT, check_reason, require_one_each, share_found
from assure.judges.llm.quoting import places, shortened, stands_in
from assure.judges.llm.splitting import ClauseDraft
from assure.judges.protocol import Reply
from assure.judges.scans import doubt_about
from assure.nlp.en.quantities import find_quantities, years_in
from assure.nlp.en.sentences import sentence_spans, sentences
from assure.nlp.en.words import is_negated, terms

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

# The shares of a claim's words that the sentences quoted for it must have.
_TO_SUPPORT, _TO_CONTRADICT, _UNREMARKED = 1 / 3, 1 / 5, 1 / 2


class Citation(Output):
    passage: str
    quote: str

    @property
    def label(self) -> str:
        return self.passage.strip().upper()


class ClaimVerdict(Output):
    claim: int
    reason: str
    evidence: list[Citation]
    verdict: Literal["supported", "contradicted", "unsupported", "disputed", "not_a_claim"]


class ClaimVerdicts(Output):
    verdicts: list[ClaimVerdict]


def judge_clauses(
    replies: Sequence[Reply], drafts: Sequence[list[ClauseDraft]], sources: Sequence["SourceIndex"], runner: JobRunner
) -> None:
    """Write a verdict, or the reason that there is none, on each clause that is not yet settled."""
    batches = [
        batch
        for source, places in grouped(range(len(replies)), sources.__getitem__).items()
        for batch in _batches([replies[at] for at in places], [drafts[at] for at in places], source)
    ]
    for batch, answer in zip(batches, runner.ask_all([batch.job() for batch in batches]), strict=True):
        batch.settle(answer)


def _batches(replies: Sequence[Reply], drafts: Sequence[list[ClauseDraft]], source: "SourceIndex") -> list["_Batch"]:
    waiting = [[draft for draft in found if not draft.clause.reason] for found in drafts]
    if not source.passages:
        for draft in (draft for found in waiting for draft in found):
            draft.clause.reason = f"{capitalised(source.name)} has no text to check it against."
        return []
    queries = list(dict.fromkeys(draft.silent_on or draft.claim for found in waiting for draft in found))
    nearest = dict(zip(queries, source.search(queries, prompts.PASSAGES_A_CLAUSE), strict=True))
    return [
        _batch(reply, found[first : first + prompts.CLAUSES_A_CALL], nearest)
        for reply, found in zip(replies, waiting, strict=True)
        for first in range(0, len(found), prompts.CLAUSES_A_CALL)
    ]


def _batch(reply: Reply, drafts: list[ClauseDraft], nearest: dict[str, list[Passage]]) -> "_Batch":
    found = {id(passage): passage for draft in drafts for passage in nearest[draft.silent_on or draft.claim]}
    lines = filter(None, map(str.strip, (reply.item.reasoning or "").splitlines()))
    passages = {f"P{number}": passage for number, passage in enumerate(found.values(), 1)}
    passages |= {f"E{number}": Passage(document=None, text=line, quote=line) for number, line in enumerate(lines, 1)}
    return _Batch(reply.item.question, drafts, passages)


@dataclass(frozen=True)
class _Batch:
    question: str
    drafts: list[ClauseDraft]
    passages: dict[str, Passage]

    def job(self) -> Job[ClaimVerdicts]:
        passages = {label: shown(passage) for label, passage in self.passages.items()}
        claims = {number: draft.claim for number, draft in enumerate(self.drafts, 1)}
        prompt = prompts.prompt(prompts.JUDGE_CLAIMS, passages=passages, question=self.question, claims=claims)
        return Job(prompt, ClaimVerdicts, self._check)

    def settle(self, answer: CheckedAnswer[ClaimVerdicts]) -> None:
        for number, draft in enumerate(self.drafts, 1):
            output, failure, warnings = answer.outcome(number)
            if output is None:
                draft.clause.reason = f"{NO_VERDICT} {failure}"
            else:
                draft.clause.warnings += warnings
                self._write(draft, next(verdict for verdict in output.verdicts if verdict.claim == number))

    def _write(self, draft: ClauseDraft, verdict: ClaimVerdict) -> None:
        clause = draft.clause
        clause.verdict = "supported" if verdict.verdict == "disputed" else verdict.verdict
        clause.reason = verdict.reason.strip()
        if _finds_silence(draft, verdict):
            clause.verdict = "supported"
            clause.reason = f"It says that the source is silent on “{draft.silent_on}”, and the judge did not find it."
        elif clause.verdict in ("supported", "contradicted"):
            cited = {citation.label: self.passages[citation.label] for citation in verdict.evidence}
            clause.evidence = [passage.as_evidence() for passage in cited.values()]
            if clause.verdict == "supported" and share_found(draft.claim, self._quoted(verdict)) < _UNREMARKED:
                clause.warnings.append("The quoted evidence has under half of this clause's words.")
        if clause.verdict in ("contradicted", "unsupported") and not draft.silent_on:
            self._withhold_if_misread(draft, verdict)
        if verdict.verdict == "disputed":
            clause.evidence.sort(key=lambda evidence: evidence.document is None)
            clause.warnings.append("The document states this, but the experts' reasoning contradicts it.")

    def _withhold_if_misread(self, draft: ClauseDraft, verdict: ClaimVerdict) -> None:
        cited = [self.passages[each.label] for each in verdict.evidence if verdict.verdict == "contradicted"]
        quoted = self._quoted(verdict) if cited else ""
        nearby = (p for p in self.passages.values() if share_found(draft.claim, shown(p)) >= _TO_CONTRADICT)
        if doubt := doubt_about(draft.claim, [(passage, quoted) for passage in cited], nearby):
            draft.clause.verdict, draft.clause.reason = "unscored", doubt

    def _check(self, output: ClaimVerdicts, checks: Checks) -> None:
        given = {verdict.claim: verdict for verdict in output.verdicts}
        for number in require_one_each([v.claim for v in output.verdicts], len(self.drafts), "claim", checks):
            check_reason(given[number].reason, f"claim {number}", checks, number)
            fault = next(self._faults(self.drafts[number - 1], given[number]), None)
            checks.require(fault is None, f"Claim {number} cannot be {given[number].verdict}: {fault}.", number)

    def _faults(self, draft: ClauseDraft, verdict: ClaimVerdict) -> Iterator[str]:
        """Yield what is wrong with a verdict. Each check relies on those before it, so take only the first."""
        if verdict.verdict == "not_a_claim":
            if not draft.may_be_aside:
                yield "it states something, and needs a verdict"
        elif _finds_silence(draft, verdict):
            yield from self._disclosed(draft.silent_on or "")
        else:
            if verdict.verdict in ("unsupported", "contradicted"):
                yield from self._stated_outright(draft.claim)
            if verdict.verdict != "unsupported":
                yield from self._citation_faults(verdict)
                yield from _relevance_faults(draft, self._quoted(verdict), verdict)

    def _stated_outright(self, claim: str) -> Iterator[str]:
        for label, sentence in self._document_sentences():
            if _same_words(claim, sentence):
                yield f"passage {label} says it in the same words"

    def _disclosed(self, topic: str) -> Iterator[str]:
        """Yield a fault for each passage that gives an amount for a topic on which the source is said to be silent."""
        for label, sentence in self._document_sentences():
            has_amount = any(quantity.kind == "amount" for quantity in find_quantities(sentence))
            if has_amount and terms(topic) and share_found(topic, sentence) == 1 and not is_negated(sentence):
                yield f"passage {label} gives a figure on {shortened(topic)}"

    def _document_sentences(self) -> Iterator[tuple[str, str]]:
        for label, passage in self.passages.items():
            if passage.document is not None:
                yield from ((label, sentence) for sentence in sentences(passage.text))

    def _citation_faults(self, verdict: ClaimVerdict) -> Iterator[str]:
        yield from citation_faults(verdict.evidence, self.passages)
        if verdict.verdict == "disputed" and {citation.label[0] for citation in verdict.evidence} != {"P", "E"}:
            yield "that needs a quote from a P passage and one from an E passage"

    def _quoted(self, verdict: ClaimVerdict) -> str:
        """Return the whole sentences or rows that the quotes come from, with their headings."""
        found = []
        for citation in verdict.evidence:
            passage = self.passages[citation.label]
            text = shown(passage)
            first, last = next(places(citation.quote, text))
            around = [text[start:end] for start, end in sentence_spans(text) if start < last and first < end]
            found += [text] if passage.row else [passage.heading, *around]
        return "\n".join(found)


def citation_faults(evidence: Sequence[Citation], passages: Mapping[str, Passage]) -> Iterator[str]:
    if not evidence:
        yield "no passage is quoted as evidence"
    for citation in evidence:
        passage = passages.get(citation.label)
        if passage is None:
            yield f"there is no passage {shortened(citation.passage)}"
        elif not stands_in(citation.quote, shown(passage)):
            yield f"the quote {shortened(citation.quote)} does not stand in passage {citation.label}"


def _relevance_faults(draft: ClauseDraft, quoted: str, verdict: ClaimVerdict) -> Iterator[str]:
    """Yield each way in which the quoted words, though real, do not bear on the claim."""
    claim, supports = draft.silent_on or draft.claim, verdict.verdict != "contradicted"
    if share_found(claim, quoted) < (_TO_SUPPORT if supports else _TO_CONTRADICT):
        yield "the quoted words are about something else"
    if supports:
        for statement in draft.statements:
            if share_found(statement, quoted) < _TO_SUPPORT:
                yield f"nothing quoted speaks of {shortened(statement)}"
        if unfounded := unfounded_quantities(claim, quoted, verdict.reason):
            yield f"{unfounded[0]} is not in the quoted words, and the reason does not work it out from them"
        claimed, dated = years_in(claim), years_in(quoted)
        if claimed and dated and not claimed & dated:
            yield "the quoted words are about another year"


def _finds_silence(draft: ClauseDraft, verdict: ClaimVerdict) -> bool:
    return draft.silent_on is not None and verdict.verdict in ("supported", "unsupported")


def _same_words(first: str, second: str) -> bool:
    return fold(first).replace(" ", "").rstrip(".") == fold(second).replace(" ", "").rstrip(".")


def shown(passage: Passage) -> str:
    return passage.text if passage.heading in passage.text else f"{passage.heading}\n{passage.text}"
