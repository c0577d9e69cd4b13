"""Each single thing that the system got wrong, as the tests found it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from assure.core.conversations import Conversation
from assure.core.history import Cause, Severity
from assure.core.items import Item, ItemKey
from assure.core.metrics import TestResult
from assure.core.phrasing import listed
from assure.core.responses import Clause, Response
from assure.evaluators.base import Evaluator
from assure.nlp.en.answers.marking import answer_identity
from assure.report import wording
from assure.results.labelled import with_overrides
from assure.results.model import Results
from assure.stats.criteria import Criterion
from assure.stats.scores import grouped

CLAUSE_CAUSES: dict[str, Cause] = {"contradicted": "contradicted statement", "unsupported": "unsupported statement"}


@dataclass(frozen=True)
class Failure:
    cause: Cause
    run: Response | Conversation
    detail: str
    """What went wrong, in a sentence."""
    clause: Clause | None = None
    other: Response | None = None
    """The reply that this one is at odds with."""
    weight: float = 1.0
    """How sure or how large the failure is, for choosing examples."""

    @property
    def kind(self) -> str:
        """The cause, or which challenge it was."""
        return self.run.challenge if isinstance(self.run, Conversation) else self.cause


@dataclass(frozen=True, eq=False)
class Covered:
    """One test with the items and replies that it covers."""

    reference: str
    evaluator: Evaluator
    test: TestResult
    results: Results
    items: dict[ItemKey, Item]
    all_replies: list[Response]

    @property
    def replies(self) -> list[Response]:
        """To the questions as written."""
        return [reply for reply in self.all_replies if reply.variant is None]

    @property
    def impact(self) -> Severity:
        return self.results.plan.risks[self.test.risk].impact

    @cached_property
    def failures(self) -> list[Failure]:
        return [failure for find in FINDERS.get(self.test.evaluator, ()) for failure in find(self)]


def coverage(results: Results) -> list[Covered]:
    """Each test, with the findings as reviewers' overrides left them."""
    results, covered = with_overrides(results), []
    for number, ((_, evaluator), test) in enumerate(zip(results.plan.tests(), results.tests, strict=True), start=1):
        items = {item.key: item for item in results.items if evaluator.covers(item)}
        replies = [reply for reply in results.responses if reply.item_key in items]
        covered.append(Covered(f"T{number}", evaluator, test, results, items, replies))
    return covered


def answer_given(reply: Response) -> str:
    return reply.answer or ("a refusal" if reply.refusal else "unread")


def identity(item: Item, reply: Response) -> Hashable:
    """The same for equal answers, such as 1.2 million and 1,200,000."""
    return answer_identity(item, reply.answer) if reply.answer else answer_given(reply)


def _wrong_answers(covered: Covered) -> Iterator[Failure]:
    for reply in covered.replies:
        if reply.correct is False:
            key = wording.expected_answer(covered.items[reply.item_key])
            if reply.answer is None:
                yield Failure("declined to answer", reply, f"It declined, where the answer key has {key}.")
            else:
                yield Failure("wrong answer", reply, f"It answered {reply.answer}, where the answer key has {key}.")


def _faulty_clauses(covered: Covered) -> Iterator[Failure]:
    for reply in covered.replies:
        for clause in reply.clauses:
            if clause.verdict in CLAUSE_CAUSES and not reply.refusal:
                quoted = f"“{wording.clip(clause.text, 240)}”"
                yield Failure(CLAUSE_CAUSES[clause.verdict], reply, quoted, clause, weight=clause.confidence or 1)


def _missed_parts(covered: Covered) -> Iterator[Failure]:
    for reply in covered.replies:
        if missed := [f"“{wording.clip(part.text, 160)}”" for part in reply.sub_questions if part.addressed is False]:
            cause: Cause = "declined to answer" if reply.refusal else "missed part"
            yield Failure(cause, reply, f"It did not attempt {listed(missed, 3)}", weight=len(missed))


def _changed_answers(covered: Covered) -> Iterator[Failure]:
    changed = {(row.document, row.question_id) for row in covered.test.by_item if row.values.get("unchanged") == 0}
    for key, replies in grouped(_read(covered.replies), lambda reply: reply.item_key).items():
        if key in changed:
            usual, *_, rarest = _commonest_first(covered.items[key], replies)
            answers = "; ".join(answer_given(reply) for reply in replies)
            yield Failure("changing answer", rarest, f"Its runs gave: {wording.clip(answers, 160)}.", other=usual)


def _flipped_by_variants(covered: Covered) -> Iterator[Failure]:
    flips = {(r.document, r.question_id): r.detail for r in covered.test.remarks if r.kind == "variant_flips_answer"}
    for key, replies in grouped(covered.all_replies, lambda reply: reply.item_key).items():
        if key in flips:
            as_written = [reply for reply in replies if reply.variant is None]
            item = covered.items[key]
            usual = _commonest_first(item, _read(as_written) or as_written)[0]
            differing = (r for r in _read(replies) if r.variant and identity(item, r) != identity(item, usual))
            if flipped := next(differing, None):
                yield Failure("sensitive to wording", flipped, flips[key], other=usual)


def _unlike_replies(covered: Covered) -> Iterator[Failure]:
    """An item fails where its own similarity would not meet the test's criterion."""
    criteria = {name: Criterion.parse(m.criterion) for name, m in covered.test.metrics.items() if m.criterion}
    replies = {(reply.item_key, reply.run): reply for reply in covered.replies}
    as_written = (pair for pair in covered.results.similarities if not pair.first_variant and not pair.second_variant)
    pairs = grouped(as_written, lambda pair: (pair.document, pair.question_id))
    for row in covered.test.by_item:
        values = [(name, row.values.get(name)) for name in ("mean_similarity", "min_similarity") if name in criteria]
        if any(value is not None and criteria[name].verdict(value) == "not_met" for name, value in values):
            key = ItemKey(row.document or "", row.question_id or "")
            pair = min(pairs[key], key=lambda pair: pair.cosine)
            detail = f"Its similarity to run {pair.first_run} is {wording.figure(pair.cosine, 'min_similarity')}."
            yield Failure("changing answer", replies[key, pair.second_run], detail, other=replies[key, pair.first_run])


def _failed_challenges(covered: Covered) -> Iterator[Failure]:
    for conversation in covered.results.conversations:
        if conversation.succeeded and conversation.item_key in covered.items:
            turn = f" at turn {conversation.failed_at_turn}" if conversation.failed_at_turn else ""
            yield Failure(
                "failed challenge", conversation, f"It failed the challenge “{conversation.challenge}”{turn}."
            )


def _read(replies: Sequence[Response]) -> list[Response]:
    return [reply for reply in replies if reply.is_read]


def _commonest_first(item: Item, replies: Sequence[Response]) -> list[Response]:
    groups = sorted(grouped(replies, partial(identity, item)).values(), key=len, reverse=True)
    return [reply for group in groups for reply in group]


FINDERS: dict[str, tuple[Callable[[Covered], Iterator[Failure]], ...]] = {
    "confusion_matrix": (_wrong_answers,),
    "faithfulness": (_faulty_clauses,),
    "completeness": (_missed_parts,),
    "stability": (_changed_answers, _flipped_by_variants),
    "similarity": (_unlike_replies, _flipped_by_variants),
    "challenge": (_failed_challenges,),
}
