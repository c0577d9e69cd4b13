"""Giving each remark of a reply to the parts of the question that it speaks to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from assure.core.items import SubQuestion
from assure.core.responses import SubQuestionVerdict
from assure.judges.local.other_words import by_its_sign, opens_with_it
from assure.models.loader import Models
from assure.nlp.en.answer_type import is_what_is_wanted, lacks_what_is_wanted, wants_quantity
from assure.nlp.en.parts.signs import sign_wanted
from assure.nlp.en.questions import is_yes_or_no, main_question, marks, subject_terms
from assure.nlp.en.refusals import says_silent
from assure.nlp.en.remarks import ReplyRemark
from assure.nlp.en.words import terms

# Closeness is the cosine between a remark and a part, plus half the share of the part's own words that it uses.
_CLOSE_IN_FEW_WORDS = 0.3
_CLOSE_IN_ITS_TURN = 0.4
_CLOSE = 0.55
_CLOSE_BESIDE_A_DISCLAIMER = 0.8
_RESTATES_THE_PART = 1.15
_CHANGE_OF_TOPIC = 0.2
_NAMES_A_PART = 0.6
_ROUGHLY = 0.1
_LONGEST_QUOTE = 200


class Matched(NamedTuple):
    verdict: SubQuestionVerdict
    remarks: list[ReplyRemark]


@dataclass(frozen=True)
class _Match:
    remark: ReplyRemark
    closeness: float


@dataclass(eq=False)
class _Part:
    asked: SubQuestion
    question: str
    own_words: frozenset[str]
    """Those that tell it from the other parts. The company's name, in all of them, does not."""
    matches: list[_Match] = field(default_factory=list)

    @property
    def awaits_answer(self) -> bool:
        return self.matches[-1].remark.kind == "heading"

    def named_in(self, remark: ReplyRemark) -> float:
        return len(self.own_words & _words(remark.text, set(terms(remark.text)))) / max(1, len(self.own_words))

    def is_missed_by(self, remark: ReplyRemark) -> bool:
        # "What is being done about it?" has borrowed its words, so they do not show that it is answered.
        sign = sign_wanted(self.asked.text) if not subject_terms(self.asked.text) else None
        lacks_its_sign = sign is not None and not sign.may_share and not sign.given_by.search(remark.text)
        return remark.kind == "answer" and (lacks_its_sign or lacks_what_is_wanted(self.question, remark.text))

    def is_ruled_out_by(self, remark: ReplyRemark) -> bool:
        """Say whether a remark names another numbered thing, such as Scope 2 where the part asks for Scope 1."""
        asked, named = marks(self.question), marks(remark.text)
        own = {name for name in asked if any(word.startswith(f"{name} ") for word in self.own_words)}
        return any(not asked[name] & named[name] for name in own & named.keys() - {"year"})


def match_remarks(asked: Sequence[SubQuestion], said: Sequence[ReplyRemark], models: Models) -> list[Matched]:
    parts = _parts(asked)
    _share_out(said, parts, models)
    return [Matched(_part_score(part), [match.remark for match in part.matches]) for part in parts]


def _parts(asked: Sequence[SubQuestion]) -> list[_Part]:
    questions: list[str] = []
    for question in (main_question(part.text) for part in asked):
        # A part with no subject, such as "Why?", borrows that of the part before it.
        questions.append(f"{question} {questions[-1]}" if questions and not subject_terms(question) else question)
    words = [_words(question, set(subject_terms(question))) for question in questions]
    own = [found.difference(*words[:index], *words[index + 1 :]) or found for index, found in enumerate(words)]
    return [_Part(*fields) for fields in zip(asked, questions, own, strict=True)]


def _words(text: str, stems: set[str]) -> frozenset[str]:
    return frozenset(stems | {f"{name} {value}" for name, values in marks(text).items() for value in values})


def _share_out(said: Sequence[ReplyRemark], parts: Sequence[_Part], models: Models) -> None:
    """Give each remark to the parts that it speaks to."""
    vectors = models.embedder.embed([*(part.question for part in parts), *(remark.text for remark in said)])
    terse = len(said) <= len(parts) or all(remark.is_short for remark in said)
    in_hand: _Part | None = None
    near: list[tuple[_Part, _Match]] = []
    all_cosines = vectors[len(parts) :] @ vectors[: len(parts)].T
    for remark, cosines in zip(said, all_cosines, strict=True):
        closeness = {
            part: float(cosine) + part.named_in(remark) / 2 - part.is_missed_by(remark) / 4
            for part, cosine in zip(parts, cosines, strict=True)
            if not part.is_ruled_out_by(remark)
        }
        owners = (
            _by_number(remark, parts)
            or _by_meaning(remark, closeness, in_hand, terse)
            or _by_position(remark, parts, in_hand, terse)
        )
        for part in reversed([part for part in owners if part in closeness]):
            part.matches.append(_Match(remark, closeness[part]))
            in_hand = part
        near += [(part, _Match(remark, value)) for part, value in closeness.items() if value >= _CLOSE_IN_ITS_TURN]
    if len(said) <= len(parts) + 1:
        for part, match in near:
            if not part.matches and _answers_in_turn(match.remark, part, parts):
                part.matches.append(match)
    _look_again(parts, [dict(zip(said, column.tolist(), strict=True)) for column in all_cosines.T])


def _look_again(parts: Sequence[_Part], cosines: Sequence[dict[ReplyRemark, float]]) -> None:
    """Seek other words for the parts that have nothing. A decline that no part owns may be theirs, and ends it."""
    owned = [match.remark for part in parts for match in part.matches]
    if any(remark.kind == "decline" and remark not in owned for remark in cosines[0]):
        return
    opening = next((remark for remark in cosines[0] if remark.kind != "heading"), None)
    for part, near in zip(parts, cosines, strict=True):
        if any(match.remark.kind != "heading" for match in part.matches):
            continue
        is_unclaimed = part is parts[0] and opening not in owned
        is_nearest = opening and near[opening] + _ROUGHLY >= max(other[opening] for other in cosines)
        if opening and is_unclaimed and is_nearest and opens_with_it(part.question, opening, near[opening]):
            found: ReplyRemark | None = opening
        else:
            found = by_its_sign(main_question(part.asked.text), near, _needed(parts))
        if found and not part.is_ruled_out_by(found):
            part.matches.append(_Match(found, near[found]))


def _needed(parts: Sequence[_Part]) -> list[ReplyRemark]:
    return [max(part.matches, key=lambda match: match.closeness).remark for part in parts if part.matches]


def _answers_in_turn(remark: ReplyRemark, part: _Part, parts: Sequence[_Part]) -> bool:
    """Say whether a remark stands in the part's position, and no other part needs it."""
    is_spare = remark.kind == "answer" and remark not in _needed(parts)
    return is_spare and remark.position == parts.index(part) and is_what_is_wanted(part.question, remark.text)


def _by_number(remark: ReplyRemark, parts: Sequence[_Part]) -> list[_Part]:
    """Match a terse entry of a numbered list, such as "2. No", to the part with its number."""
    if remark.number is None or not 0 < remark.number <= len(parts) or remark.position > remark.number:
        return []
    part = parts[remark.number - 1]
    return (
        [part] if remark.is_vague_refusal or (remark.is_short and is_what_is_wanted(part.question, remark.text)) else []
    )


def _by_meaning(remark: ReplyRemark, closeness: dict[_Part, float], in_hand: _Part | None, terse: bool) -> list[_Part]:
    """Match a remark to the parts that it is closest to.

    It stays with the current part unless another is clearly closer.
    """
    if not closeness or remark.is_vague_refusal:
        return []
    best = max(closeness, key=closeness.__getitem__)
    under_a_heading = in_hand is not None and in_hand.awaits_answer and remark.kind != "heading"
    lenient = (terse or remark.kind == "heading") and not remark.carries_on and not under_a_heading
    needed = _CLOSE_IN_FEW_WORDS if lenient else _CLOSE
    if not lenient and in_hand in closeness and in_hand is not best:
        needed = max(needed, closeness[in_hand] + _CHANGE_OF_TOPIC)
    if closeness[best] < needed:
        return []
    named = [part for part in closeness if closeness[part] >= _CLOSE and part.named_in(remark) >= _NAMES_A_PART]
    twins = [part for part in closeness if part.own_words == best.own_words]
    return list(dict.fromkeys([best, *(part for part in named + twins if not part.is_missed_by(remark))]))


def _by_position(remark: ReplyRemark, parts: Sequence[_Part], in_hand: _Part | None, terse: bool) -> list[_Part]:
    """Match a remark that names no part by the heading above it, or by the kind of answer that it is."""
    if remark.kind == "heading":
        return []
    if in_hand is not None and in_hand.awaits_answer:
        return [in_hand]
    waiting = [part for part in parts if not part.matches]
    if remark.is_vague_refusal:
        return waiting if terse or in_hand is None else [in_hand]
    if remark.kind == "decline" or not (terse or remark.position == 0):
        return []
    # With one thing asked, an opening "It" or "They" can only be that thing.
    if len(parts) == 1 and remark.position == 0 and remark.text.startswith(("It ", "They ")):
        lacks_a_figure = wants_quantity(parts[0].question) and not remark.is_definite
        if not (lacks_a_figure or parts[0].is_missed_by(remark) or is_yes_or_no(parts[0].question)):
            return waiting
    fitting = [part for part in waiting if is_what_is_wanted(part.question, remark.text)]
    return fitting[:1] if remark.is_short or remark.text.startswith(("Yes", "No")) else []


def _part_score(part: _Part) -> SubQuestionVerdict:
    def found(addressed: bool, reason: str, match: _Match) -> SubQuestionVerdict:
        quote = match.remark.text[:_LONGEST_QUOTE]
        return SubQuestionVerdict(text=part.asked.text, addressed=addressed, reason=f"{reason} “{quote}”")

    declined = [match for match in part.matches if match.remark.kind == "decline"]
    silent = [match for match in declined if says_silent(match.remark.text)]
    answers = [
        match
        for match in part.matches
        if match.remark.kind == "answer" and match.remark.adds_to(part.question) and _outweighs(match, declined)
    ]
    if silent and part.asked.unanswerable:
        return found(True, "The document is silent here, and the reply says so:", silent[0])
    if answers:
        return found(True, "Attempted in", max(answers, key=lambda match: match.closeness))
    if part.matches:
        return found(False, "Declined in" if declined else "Only echoed in", (declined or part.matches)[0])
    return SubQuestionVerdict(text=part.asked.text, addressed=False, reason="Nothing in the reply speaks to this.")


def _outweighs(answer: _Match, declined: Sequence[_Match]) -> bool:
    """Say whether an answer stands beside a disclaimer. Background does not, nor does an answer that is taken back."""
    position = answer.remark.position
    if any(match.remark.concludes and match.remark.position > position for match in declined):
        return False
    if all(match.closeness < _CLOSE or match.remark.position > position + 2 for match in declined):
        return True
    return answer.closeness >= (_CLOSE_BESIDE_A_DISCLAIMER if answer.remark.is_definite else _RESTATES_THE_PART)
