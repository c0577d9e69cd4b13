"""Finding which of a question's parts a reply attempts. Whether an attempt is true is judged with the clauses."""

import re
from collections.abc import Sequence
from functools import partial

from assure.core.responses import SubQuestionVerdict
from assure.judges.follow_ups import Attempt, as_yes_or_no, check_with_follow_ups, is_answered_by_silence, stated_answer
from assure.judges.local.answers import read_answers
from assure.judges.local.follow_ups import follow_up_attempt
from assure.judges.local.members import MemberJudge
from assure.judges.local.remark_matching import Matched, match_remarks
from assure.judges.protocol import Reply
from assure.models.loader import Models
from assure.nlp.en.answer_type import wanted_kind
from assure.nlp.en.language import is_english
from assure.nlp.en.parts.conditions import FollowUp, follow_ups, request_of
from assure.nlp.en.parts.families import Family, families
from assure.nlp.en.questions import is_yes_or_no
from assure.nlp.en.refusals import is_refusal, says_silent
from assure.nlp.en.remarks import ReplyRemark, remarks
from assure.nlp.replies.citations import ADDRESS


def check_parts(replies: Sequence[Reply], models: Models) -> list[list[SubQuestionVerdict]]:
    return check_with_follow_ups(
        replies, lambda some: [_attempts(reply, models) for reply in some], partial(read_answers, models=models)
    )


def _attempts(reply: Reply, models: Models) -> list[Attempt]:
    item, content, asked = reply.item, reply.content, reply.item.sub_questions

    def alike(addressed: bool | None, reason: str) -> list[Attempt]:
        return [Attempt(SubQuestionVerdict(text=part.text, addressed=addressed, reason=reason)) for part in asked]

    if not all(map(is_english, [content, *(part.text for part in asked)])):
        return alike(None, "The reply or the question is not in English, the one language that the judge knows.")
    if is_refusal(content) and item.unanswerable:
        return alike(True, "The document does not say, and the reply declines.")
    said, silent = (
        remarks(content),
        [at for at, part in enumerate(asked) if is_answered_by_silence(item, part, content)],
    )
    if not said and re.search(ADDRESS, content) and not is_refusal(content):
        return alike(None, "The reply is only an address, which the judge does not read.")
    if not asked or not said or (is_refusal(content) and not (silent or any(part.unanswerable for part in asked))):
        return alike(False, "The reply answers nothing.")
    found = _Attempts(reply, said, models).by_part()
    for at in (at for at in silent if not found[at].verdict.addressed):
        reason = "The reply finds the document silent, which is a No."
        found[at] = Attempt(SubQuestionVerdict(text=asked[at].text, addressed=True, reason=reason), content)
    return found


class _Attempts:
    """Remarks are shared out among the questions first. Follow-ups and the members of lists then get a closer look."""

    def __init__(self, reply: Reply, said: list[ReplyRemark], models: Models) -> None:
        self._reply, self._said, self._models, self._parts = reply, said, models, reply.item.sub_questions
        texts = [part.text for part in self._parts]
        self._following = {at: each for at, each in follow_ups(texts).items() if each.owed != "if_given"}
        self._families = [each for each in families(texts, reply.item.question) if not self._differ_in_kind(each)]
        leading = {
            at: part.model_copy(update={"text": request_of(part.text) if at else part.text})
            for at, part in enumerate(self._parts)
            if at not in self._following
        }
        self._matched = dict(zip(leading, match_remarks(list(leading.values()), said, models), strict=True))

    def by_part(self) -> list[Attempt]:
        found = {at: self._of_question(at, matched) for at, matched in self._matched.items()}
        for at, follow_up in self._following.items():
            found[at] = self._of_follow_up(at, follow_up)
        for family in self._families:
            found |= self._of_family(family, any(found[at].verdict.addressed for at in family.members))
        for at, follow_up in self._following.items():
            # To give the details is to say Yes.
            head = found[follow_up.head]
            if found[at].verdict.addressed and not head.verdict.addressed and follow_up.head not in self._in_families:
                implied = found[at].verdict.model_copy(update={"text": head.verdict.text})
                found[follow_up.head] = Attempt(implied, self._words_on(follow_up.head))
        return [found[at] for at in range(len(self._parts))]

    def _differ_in_kind(self, family: Family) -> bool:
        """In "If yes, state the amount and the reason", the kind of answer tells the parts apart better than words."""
        asked = [self._following[at] for at in family.members if at in self._following]
        return len({(each.asks_why, wanted_kind(each.request)) for each in asked}) > 1

    @property
    def _in_families(self) -> dict[int, Family]:
        return {at: family for family in self._families for at in family.members}

    def _of_question(self, at: int, matched: Matched) -> Attempt:
        verdict = matched.verdict.model_copy(update={"text": self._parts[at].text})
        words, is_followed_up = self._words_on(at), any(each.head == at for each in self._following.values())
        if is_followed_up and not verdict.addressed:
            head = as_yes_or_no(self._reply.item, verdict.text)
            if is_yes_or_no(head.question) and (answer := stated_answer(head, words)):
                verdict = verdict.model_copy(update={"addressed": True, "reason": f"The reply answers {answer}."})
        return Attempt(verdict, words)

    def _words_on(self, at: int) -> str:
        return "\n".join(remark.text for remark in self._under(at))

    def _of_follow_up(self, at: int, follow_up: FollowUp) -> Attempt:
        part, said = self._parts[at], self._under(follow_up.head)
        if part.unanswerable and any(says_silent(remark.text) for remark in said):
            reason = "The document is silent here, and the reply says so."
            return Attempt(SubQuestionVerdict(text=part.text, addressed=True, reason=reason))
        is_first = all(other[:2] != follow_up[:2] for before, other in self._following.items() if before < at)
        head = " ".join(request_of(self._parts[each].text) for each in self._beside(follow_up.head))
        return follow_up_attempt(part.text, follow_up, head, said, is_first, self._models)

    def _of_family(self, family: Family, is_on_the_subject: bool) -> dict[int, Attempt]:
        judge = MemberJudge(family, self._parts, self._reply.item.question, self._models)
        return judge.attempts(self._reply.content, is_on_the_subject)

    def _beside(self, at: int) -> list[int]:
        return list(family.members) if (family := self._in_families.get(at)) else [at]

    def _under(self, at: int) -> list[ReplyRemark]:
        """Return what the reply says from where it turns to a question until it turns to another."""
        while at in self._following:
            at = self._following[at].head
        own = self._beside(at)
        found, is_in_hand = [], 0 in own
        for remark in self._said:
            if owners := [each for each, matched in self._matched.items() if remark in matched.remarks]:
                is_in_hand = any(each in own for each in owners)
            found += [remark] if is_in_hand else []
        return found
