"""Splitting replies into clauses. The rules' own split checks the model's, and stands in for one that fails."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assure.core.responses import Clause
from assure.endpoints.assertions import CheckedAnswer, Checks, Output
from assure.judges.llm import prompts
from assure.judges.llm.asking import Job, JobRunner
from assure.judges.llm.checks import share_found
from assure.judges.llm.quoting import places, shortened
from assure.judges.protocol import Reply
from assure.nlp.en.clauses import asides
from assure.nlp.en.clauses.splitting import Segment, split_reply
from assure.nlp.en.clauses.wording import without_framing
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.replies.parsing import parse_reply, plain_words
from assure.nlp.en.sentences import sentence_spans
from assure.nlp.en.words import is_negated, terms, tokens
from assure.nlp.mapped_text import MappedText, Span

_EARLIER = 600
_NO_SPLIT = "The judge could not split this text into clauses, so rules split it."
_GOES_ON = re.compile(r"\b(?:and|but|while|because|although|as|since) (?:the|its?|they|their|this)\b", re.I)


class CopiedClause(Output):
    text: str
    claim: str


class Split(Output):
    clauses: list[CopiedClause]


@dataclass
class ClauseDraft:
    """Holds a clause until it has a verdict. A clause that already has a reason is not judged."""

    clause: Clause
    silent_on: str | None = None
    """X, where the clause says only that the document does not disclose X."""
    may_be_aside: bool = False
    statements: Sequence[str] = ()
    """Where the rules see several in the clause. Evidence for one must not carry the others."""

    @property
    def claim(self) -> str:
        return self.clause.claim or self.clause.text


def split_replies(replies: Sequence[Reply], runner: JobRunner) -> list[list[ClauseDraft]]:
    windows = [list(_windows(reply)) for reply in replies]
    asked = [window for found in windows for window in found if window.claims]
    answers = dict(zip(asked, runner.ask_all([window.job() for window in asked]), strict=True))
    return [[draft for window in found for draft in window.drafts(answers.get(window))] for found in windows]


def _windows(reply: Reply) -> Iterator["_Window"]:
    content = parse_reply(reply.text, reply.item.question).content
    segments: list[Segment] = []
    start = 0
    for segment in split_reply(reply.text, reply.item.question):
        if segments and len(content.within(start, segment.end)) > prompts.CHARACTERS_A_CALL:
            yield _Window(reply, content, start, segments[-1].end, segments)
            start, segments = segments[-1].end, []
        segments.append(segment)
    if segments:
        yield _Window(reply, content, start, len(reply.text.rstrip()), segments)


@dataclass(frozen=True, eq=False)
class _Window:
    """Holds as much of a reply as one call takes. The model sees its content; places are those in the whole text."""

    reply: Reply
    content: MappedText
    start: int
    end: int
    segments: list[Segment]

    @property
    def claims(self) -> list[Segment]:
        return [segment for segment in self.segments if not segment.not_a_claim]

    def job(self) -> Job[Split]:
        before = self._text(self.start - _EARLIER, self.start)
        earlier = {"earlier_text": before} if before.strip() else {}
        data = {"question": self.reply.item.question, **earlier, "reply": self._text(self.start, self.end)}
        return Job(prompts.prompt(prompts.SPLIT_REPLY, **data), Split, self._check, has_fallback=True)

    def drafts(self, answer: CheckedAnswer[Split] | None) -> list[ClauseDraft]:
        split = answer.outcome().output if answer else None
        drafts = self._place(split, Checks()) if split else []
        rest = list(self._left_out(drafts)) if split else [self._by_rules(claim, _NO_SPLIT) for claim in self.claims]
        for draft in rest:
            # Only text that the model passed over here, and that has no quantity, may yet prove to be no claim.
            draft.may_be_aside = bool(drafts) and not asides.has_quantity(draft.claim)
        for segment in self.segments:
            if segment.not_a_claim and not any(_overlap(segment, draft.clause) for draft in drafts):
                aside = self._clause((segment.start, segment.end))
                aside.verdict, aside.reason = "not_a_claim", segment.not_a_claim
                rest.append(ClauseDraft(aside))
        return sorted(drafts + rest, key=lambda draft: draft.clause.start)

    def _check(self, split: Split, checks: Checks) -> None:
        for draft in self._left_out(self._place(split, checks)):
            checks.suggest(False, f"The clauses leave out {shortened(draft.clause.text)}.")

    def _place(self, split: Split, checks: Checks) -> list[ClauseDraft]:
        """Find each copied clause in the reply. Words that recur take the first free span after the last clause."""
        drafts: list[ClauseDraft] = []
        shown = self.content.within(self.start, self.end)
        for copied in split.clauses:
            spans = [shown.origin(*place) for place in places(copied.text, shown.text)]
            name = f"The clause {shortened(copied.text)}"
            if not checks.require(spans, f"{name} does not stand in the reply: it must be copied exactly."):
                continue
            found = [c for c in map(self._clause, spans) if any(_overlap(c, segment) for segment in self.claims)]
            free = [clause for clause in found if not any(_overlap(clause, draft.clause) for draft in drafts)]
            checks.suggest(free or not found, f"{name} overlaps another.")
            if free:
                last = drafts[-1].clause.end if drafts else 0
                drafts.append(self._worded(next((c for c in free if c.start >= last), free[0]), copied.claim, checks))
        return drafts

    def _worded(self, clause: Clause, claim: str, checks: Checks) -> ClauseDraft:
        """Give a clause the model's claim, or its own words where that claim says something else."""
        segments = [segment for segment in self.claims if _overlap(segment, clause)]
        own, claim = (
            without_framing(plain_words(self._text(clause.start, clause.end))),
            without_framing(plain_words(claim)),
        )
        if len(segments) == 1 and set(terms(self._words(segments[0].start, segments[0].end))) <= set(terms(own)):
            own = segments[0].claim
        context = f"{self.reply.item.question}\n{self._text(self.start - _EARLIER, self.end)}"
        if not _restates(claim, own, " ".join(segment.claim for segment in segments), context):
            checks.suggest(False, f"The claim for {shortened(clause.text)} does not say the same as those words.")
            clause.warnings.append("The judge's rewording changed this clause, so its own words were judged.")
            claim = own
        clause.claim = None if claim == clause.text else claim
        if len(segments) == 1:
            return ClauseDraft(clause, asides.silent_topic(segments[0].claim) and _silent_on(claim))
        checks.suggest(len(sentence_spans(clause.text)) == 1, f"Split {shortened(clause.text)} further.")
        return ClauseDraft(
            clause, statements=[self._words(max(s.start, clause.start), min(s.end, clause.end)) for s in segments]
        )

    def _left_out(self, drafts: Sequence[ClauseDraft]) -> Iterator[ClauseDraft]:
        """Yield what the model left out. A whole statement is still judged, and a part of one is unscored."""
        for segment in self.claims:
            touching = sorted((d for d in drafts if _overlap(segment, d.clause)), key=lambda d: d.clause.start)
            if not touching:
                yield self._by_rules(segment, "The judge's clauses left this text out.")
                continue
            claimed = " ".join(draft.claim for draft in touching)
            missed = set(terms(segment.claim)) - set(terms(claimed))
            edges = [segment.start, *(edge for d in touching for edge in (d.clause.start, d.clause.end)), segment.end]
            for start, end in zip(edges[::2], edges[1::2], strict=True):
                words = self._words(start, end)
                if missed.intersection(terms(words)) or (is_negated(words) and not is_negated(claimed)):
                    gap = self.reply.text[start:end]
                    clause = self._clause((start + len(gap) - len(gap.lstrip(" ,;")), start + len(gap.rstrip())))
                    clause.reason = "The judge's clauses left these words out."
                    yield ClauseDraft(clause)

    def _by_rules(self, segment: Segment, warning: str) -> ClauseDraft:
        clause = self._clause((segment.start, segment.end))
        clause.claim = None if segment.claim == clause.text else segment.claim
        clause.warnings.append(warning)
        return ClauseDraft(clause, _silent_on(segment.claim))

    def _clause(self, span: Span) -> Clause:
        return Clause(start=span[0], end=span[1], text=self.reply.text[slice(*span)], verdict="unscored")

    def _text(self, start: int, end: int) -> str:
        return self.content.within(start, end).text

    def _words(self, start: int, end: int) -> str:
        """Return a span's words without markup or framing.

        A stop is added, since framing must be followed by something.
        """
        return without_framing(f"{plain_words(self._text(start, end))} .").removesuffix(".").strip()


def _silent_on(claim: str) -> str | None:
    """Return the topic of a claim of silence, unless the claim goes on to state something that needs a quote."""
    return None if _GOES_ON.search(claim) else asides.silent_topic(claim)


def _restates(claim: str, own: str, statement: str, context: str) -> bool:
    """Say whether a claim means what its clause does. It may take a "not" from around it, as in "has no A or B"."""
    return (
        bool(tokens(claim))
        and _amounts(own) <= _amounts(claim) <= _amounts(context) | _amounts(own)
        and is_negated(own) <= is_negated(claim) <= is_negated(f"{own} {statement}")
        and share_found(own, claim) >= 0.75
        and share_found(claim, context) >= 0.6
    )


def _amounts(text: str) -> set[float]:
    return {quantity.amount for quantity in find_quantities(text) if not quantity.spelt}


def _overlap(first: Segment | Clause, second: Segment | Clause) -> bool:
    return first.start < second.end and second.start < first.end
