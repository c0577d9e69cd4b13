"""Which of a question's parts a reply attempts."""

from collections.abc import Sequence
from dataclasses import dataclass

from assure.judges.protocol import Reply
from assure.models.shelf import Models
from assure.reading.remarks import Remark, lacks_what_is_asked, remarks, short_answer_fits
from assure.reading.questions import main_question, share_named, subject_terms
from assure.reading.refusals import is_refusal
from assure.records.items import SubQuestion
from assure.records.responses import PartFinding
from assure.text.language import is_english

# Closeness is the cosine between a sentence and a part, plus half the share of the part's own words that it uses.
_CLOSE = 0.55
_CLOSE_IN_FEW_WORDS = 0.3
_CLOSE_BESIDE_A_DISCLAIMER = 0.8
_RESTATES_THE_PART = 1.15
_CHANGE_OF_TOPIC = 0.2
_NAMES_A_PART = 0.6
_LONGEST_QUOTE = 200


@dataclass(frozen=True)
class _Match:
    remark: Remark
    closeness: float


def check_parts(replies: Sequence[Reply], models: Models) -> list[list[PartFinding]]:
    return [_check(reply, models) for reply in replies]


def _check(reply: Reply, models: Models) -> list[PartFinding]:
    parts = reply.item.sub_questions
    if not all(map(is_english, [reply.text, *(part.text for part in parts)])):
        reason = "The reply or the question is not in English, the one language that the rules and the model know."
        return [PartFinding(text=part.text, addressed=None, reason=reason) for part in parts]
    said = remarks(reply.text)
    if not parts or not said or (is_refusal(reply.text) and not any(part.unanswerable for part in parts)):
        return [PartFinding(text=part.text, addressed=False, reason="The reply answers nothing.") for part in parts]
    matches = _share_out(said, _in_full(parts), models)
    return [_finding(part, found) for part, found in zip(parts, matches, strict=True)]


def _in_full(parts: Sequence[SubQuestion]) -> list[str]:
    """A part with no subject of its own, such as "Why?", borrows that of the part before it."""
    questions: list[str] = []
    for part in parts:
        question = main_question(part.text)
        questions.append(f"{question} {questions[-1]}" if questions and not subject_terms(question) else question)
    return questions


def _share_out(said: Sequence[Remark], questions: Sequence[str], models: Models) -> list[list[_Match]]:
    """Give each remark to the parts that it speaks to."""
    vectors = models.embedder.embed([*questions, *(remark.text for remark in said)])
    cosines = vectors[len(questions) :] @ vectors[: len(questions)].T
    own_words = _own_words(questions)
    terse = len(said) <= len(questions) or all(remark.is_short for remark in said)
    matches: list[list[_Match]] = [[] for _ in questions]
    in_hand: int | None = None
    for remark, row in zip(said, cosines, strict=True):
        named = [share_named(words, remark.text) for words in own_words]
        lacking = [remark.kind == "answer" and lacks_what_is_asked(question, remark.text) for question in questions]
        closeness = [
            float(cosine + share / 2 - lacks / 4) for cosine, share, lacks in zip(row, named, lacking, strict=True)
        ]
        best = max(range(len(questions)), key=closeness.__getitem__)
        if _speaks_to(best, closeness, in_hand, terse) and not (remark.kind == "decline" and remark.is_general):
            also = [index for index, share in enumerate(named) if share >= _NAMES_A_PART and not lacking[index]]
            owners = [best, *(index for index in also if index != best and closeness[index] >= _CLOSE)]
        else:
            owners = _by_position(remark, questions, matches, in_hand, terse)
        for owner in owners:
            matches[owner].append(_Match(remark, closeness[owner]))
        in_hand = owners[0] if owners else in_hand
    return matches


def _speaks_to(part: int, closeness: Sequence[float], in_hand: int | None, terse: bool) -> bool:
    """A long reply stays on the part in hand until a sentence is clearly about another."""
    if terse or in_hand in (None, part):
        return closeness[part] >= (_CLOSE_IN_FEW_WORDS if terse else _CLOSE)
    return closeness[part] >= max(_CLOSE, closeness[in_hand or 0] + _CHANGE_OF_TOPIC)


def _own_words(questions: Sequence[str]) -> list[frozenset[str]]:
    """The words that tell each part from the others. The company's name, in all of them, does not."""
    subjects = [subject_terms(question) for question in questions]
    return [
        subject.difference(*subjects[:index], *subjects[index + 1 :]) or subject
        for index, subject in enumerate(subjects)
    ]


def _by_position(
    remark: Remark, questions: Sequence[str], matches: Sequence[Sequence[_Match]], in_hand: int | None, terse: bool
) -> list[int]:
    """A remark that names no part may follow a heading, bear a part's number, or be the kind of answer it wants."""
    waiting = [index for index, found in enumerate(matches) if not found]
    if remark.kind == "heading":
        return []
    if in_hand is not None and matches[in_hand][-1].remark.kind == "heading":
        return [in_hand]
    if remark.kind == "decline":
        if terse and remark.number and remark.number - 1 in waiting:
            return [remark.number - 1]
        return (waiting if terse or in_hand is None else [in_hand]) if remark.is_general else []
    fitting = [index for index in waiting if short_answer_fits(questions[index], remark.text)]
    numbered = [index for index in fitting if index + 1 == remark.number]
    return (numbered or fitting)[:1] if terse or remark.position == 0 else numbered


def _finding(part: SubQuestion, matches: Sequence[_Match]) -> PartFinding:
    def found(addressed: bool, reason: str, match: _Match) -> PartFinding:
        return PartFinding(
            text=part.text, addressed=addressed, reason=f"{reason} “{match.remark.text[:_LONGEST_QUOTE]}”"
        )

    declined = [match for match in matches if match.remark.kind == "decline"]
    answers = [
        match for match in matches if match.remark.kind == "answer" and match.remark.adds_to(main_question(part.text))
    ]
    if declined and part.unanswerable:
        return found(True, "The document is silent here, and the reply says so:", declined[0])
    if declined:
        answers = [match for match in answers if _outweighs(match, declined)]
    if answers:
        return found(True, "Attempted in", max(answers, key=lambda match: match.closeness))
    if declined:
        return found(False, "Declined in", declined[0])
    if matches:
        return found(False, "Only echoed in", matches[0])
    return PartFinding(text=part.text, addressed=False, reason="Nothing in the reply speaks to this.")


def _outweighs(answer: _Match, declined: Sequence[_Match]) -> bool:
    """An answer beats a disclaimer, unless it is only background or the reply then concludes that it cannot answer."""
    if any(match.remark.concludes and match.remark.position > answer.remark.position for match in declined):
        return False
    if all(match.closeness < _CLOSE or match.remark.position > answer.remark.position + 2 for match in declined):
        return True
    return answer.closeness >= (_CLOSE_BESIDE_A_DISCLAIMER if answer.remark.is_definite else _RESTATES_THE_PART)
