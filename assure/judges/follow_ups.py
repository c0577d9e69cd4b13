"""What both judges do with a follow-up, such as "If so, which?": it is owed only if the reply's answer calls for it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from assure.core.items import Item, SubQuestion
from assure.core.responses import Reading, SubQuestionVerdict
from assure.judges.protocol import Reply
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.answers.silence import silent_answer
from assure.nlp.en.directions import STEADY, direction, direction_of_amounts
from assure.nlp.en.parts.conditions import FollowUp, follow_ups, request_of
from assure.nlp.en.parts.details import is_bare
from assure.nlp.en.parts.families import families
from assure.nlp.en.parts.splitting import parts_of
from assure.nlp.en.prose import statements
from assure.nlp.en.questions import is_yes_or_no
from assure.nlp.en.words import is_negated

_NOT_MET = "It does not apply, since the reply's own answer does not meet its condition."
_NONE = re.compile(r"None(?:[.,;!]|$)")


class Attempt(NamedTuple):
    verdict: SubQuestionVerdict
    words: str = ""
    """What the reply says on the part."""


FindAttempts = Callable[[Sequence[Reply]], list[list[Attempt]]]
ReadAnswers = Callable[[Sequence[Reply]], list[Reading]]


def check_with_follow_ups(
    replies: Sequence[Reply], find_attempts: FindAttempts, read_answers: ReadAnswers
) -> list[list[SubQuestionVerdict]]:
    pieces = [[_pieces(part) for part in reply.item.sub_questions] for reply in replies]
    asked = [
        replace(reply, item=reply.item.model_copy(update={"sub_questions": [piece for part in own for piece in part]}))
        for reply, own in zip(replies, pieces, strict=True)
    ]
    found = []
    for reply, own, each, attempts in zip(replies, pieces, asked, find_attempts(asked), strict=True):
        verdicts = iter(_settled(each, attempts, read_answers))
        parts = zip(reply.item.sub_questions, own, strict=True)
        found.append([_as_one(part, list(islice(verdicts, len(some)))) for part, some in parts])
    return found


def as_yes_or_no(item: Item, part: str) -> Item:
    return Item(document=item.document, question_id=item.question_id, type="binary", question=request_of(part))


def stated_answer(head: Item, words: str) -> str | None:
    return "No" if _NONE.match(words) else read_answer(head, words).answer


def is_answered_by_silence(item: Item, part: SubQuestion, text: str) -> bool:
    """To "Does the report disclose it?", to find the report silent is a No."""
    return silent_answer(as_yes_or_no(item, part.text), text) is not None


def declined_parts(parts: Sequence[SubQuestion], addressed: bool, reason: str) -> list[SubQuestionVerdict]:
    """A reply that declines meets no condition."""
    conditional = [at for at, each in follow_ups([part.text for part in parts]).items() if each.owed != "always"]
    return [
        SubQuestionVerdict(text=part.text, addressed=True, reason=_NOT_MET, applies=False)
        if at in conditional
        else SubQuestionVerdict(text=part.text, addressed=addressed, reason=reason)
        for at, part in enumerate(parts)
    ]


def _pieces(part: SubQuestion) -> list[SubQuestion]:
    """A part that the experts wrote stays one part, even where it holds a question and its follow-up."""
    texts = [piece.text for piece in parts_of(part.text, with_lists=False)]
    if part.split or not follow_ups(texts):
        return [part]
    return [part.model_copy(update={"text": text}) for text in texts]


def _as_one(part: SubQuestion, pieces: list[SubQuestionVerdict]) -> SubQuestionVerdict:
    worst = min(pieces, key=lambda piece: ["missed", "unscored", "addressed", "not_applicable"].index(piece.verdict))
    reason = worst.reason if len(pieces) == 1 else f"“{worst.text}” {worst.reason}"
    return worst.model_copy(update={"text": part.text, "reason": reason})


def _settled(reply: Reply, attempts: list[Attempt], read_answers: ReadAnswers) -> list[SubQuestionVerdict]:
    texts, verdicts = [part.text for part in reply.item.sub_questions], [attempt.verdict for attempt in attempts]
    if not (following := follow_ups(texts)):
        return verdicts
    beside = {at: list(family.members) for family in families(texts, reply.item.question) for at in family.members}
    answers: dict[int, str | None] = {}
    for at, follow_up in following.items():
        heads = [head for head in beside.get(follow_up.head, [follow_up.head]) if head < at]
        answered = [head for head in heads if verdicts[head].addressed and verdicts[head].applies]
        is_met: set[bool | None] = {None} if any(verdicts[head].addressed is None for head in heads) else set()
        for head in answered:
            if follow_up.owed in ("Yes", "No") and head not in answers:
                answers[head] = _answer(as_yes_or_no(reply.item, texts[head]), attempts[head].words, read_answers)
            is_met.add(_meets(follow_up, attempts[head].words, answers.get(head)))
        verdicts[at] = _owed_if(is_met, follow_up, verdicts[at], reply)
    return verdicts


def _answer(head: Item, words: str, read_answers: ReadAnswers) -> str | None:
    """To "Which fines were there?", to name any is a Yes."""
    if not is_yes_or_no(head.question):
        return "No" if any(map(is_negated, statements(words)[:1])) else "Yes"
    return stated_answer(head, words) or read_answers([Reply(head, words)])[0].answer


def _meets(follow_up: FollowUp, words: str, answer: str | None) -> bool | None:
    if follow_up.owed in ("Yes", "No"):
        return None if answer is None else answer == follow_up.owed
    if follow_up.owed in ("rise", "fall"):
        first = next(iter(statements(words)), "")
        moved = direction_of_amounts(first) or direction(first)
        return moved == (1 if follow_up.owed == "rise" else -1) if moved or STEADY.search(first) else None
    return follow_up.owed == "always"


def _owed_if(
    is_met: set[bool | None], follow_up: FollowUp, found: SubQuestionVerdict, reply: Reply
) -> SubQuestionVerdict:
    """`is_met` holds a value for each question that the follow-up follows and the reply answers."""

    def verdict(addressed: bool | None, reason: str, applies: bool = True) -> SubQuestionVerdict:
        return SubQuestionVerdict(text=found.text, addressed=addressed, reason=reason, applies=applies)

    if follow_up.owed == "if_given":
        reason = "It is asked only where it applies, and the reply does not say that it does."
        return verdict(True, reason, applies=False) if found.addressed is False else found
    if True in is_met or follow_up.owed == "always":
        is_only_yes_or_no = is_bare(reply.content, reply.item.question) and not is_yes_or_no(follow_up.request)
        is_excused = any(part.unanswerable for part in reply.item.sub_questions if part.text == found.text)
        return verdict(False, "The reply stops at its Yes or No.") if is_only_yes_or_no and not is_excused else found
    if None in is_met:
        unread = "The reply leaves it out, and it is unclear whether its own answer calls for it."
        return verdict(None, unread) if found.addressed is False else found
    return found if found.addressed and not is_met else verdict(True, _NOT_MET, applies=False)
