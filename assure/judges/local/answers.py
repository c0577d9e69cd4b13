"""Reading the answers that replies imply without stating them. A reply is unread where the model is unsure."""

from collections.abc import Sequence
from dataclasses import dataclass

from assure.core.responses import Reading
from assure.judges.protocol import Reply
from assure.models.loader import Models
from assure.nlp.en.answers.echoes import poses_question
from assure.nlp.en.answers.gist import affirmed_by_yes, core_question, gist, takes_no_side, with_subject
from assure.nlp.en.answers.reading import read_refusal, stated_answers, unsettled
from assure.nlp.en.directions import CHANGE, STEADY, direction, direction_of_amounts
from assure.nlp.en.language import is_english
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.prose import CONCLUSION, ECHO, SUPPOSITION, statements, turns
from assure.nlp.en.quantities import years_in
from assure.nlp.en.questions import main_question, share_named, subject_terms, without_period
from assure.nlp.en.refusals import assertions, declines, declines_question
from assure.nlp.en.words import terms

_SURE = 0.85
_MOST_SENTENCES = 6
_LONGEST_SENTENCE = 600

# The model finds a contradiction between any two unlike things, so a No also needs a word that denies.
_DENIAL = pattern(
    any_of(
        "no, not, cannot, never, none, neither, without, only, solely, lacks?, fail(?:s|ed)?, missed, prohibit\\w*, "
        "forbid\\w*, bann?(?:s|ed)?, barred, exclud\\w+, ineligible, avoid(?:ed)?, contraindicated, forfeit\\w*, "
        "yet to, instead, unchanged, flat, stable, worse\\w*, deteriorat\\w+, un\\w{3,}(?:ed|able), "
        "negative, deficit, low, weak, poor, volatile, fluctuat\\w+, inconsistent, optional, reserved, restricted, "
        "rather than, slow\\w*, decelerat\\w+, omit\\w*, absent, missing"
    ),
    CHANGE.pattern,
)
_NEGATION = pattern(any_of("no, not, never, neither, nor"))
_NOT_A_FACT = pattern(
    any_of("aims?, plans? to, targets?, expects?, expected, will, would, could, may, might, intends?")
)
_ANY_CHANGE = pattern(r"\b(?:any|a) change\b|\bchanged?\?")
_PRONOUN = pattern(r"^(?:it|they|this|that|both)\b")


@dataclass(frozen=True)
class _Vote:
    answer: str
    sentence: str
    prominent: bool
    """In the opening or a conclusion, which outweigh a remark on the way."""


def read_answers(replies: Sequence[Reply], models: Models) -> list[Reading]:
    return [_read(reply, models).model_copy(update={"read_by": "judge"}) for reply in replies]


def _read(reply: Reply, models: Models) -> Reading:
    item = reply.item
    if not is_english(reply.content):
        return Reading(reason="The reply is not in English, the one language that the rules and the model know.")
    if stated := stated_answers(item, reply.content):
        return unsettled(stated)
    votes = {"binary": _yes_or_no, "choice": _options}.get(item.type, lambda *_: [])(reply, models)
    deciding = [vote for vote in votes if vote.prominent] or votes
    if len({vote.answer for vote in deciding}) == 1:
        return Reading(answer=deciding[0].answer, reason=f"Not stated, but implied by “{deciding[0].sentence}”")
    if deciding:
        return Reading(reason="The reply states no answer, and its sentences imply different ones.")
    if declines_question(item.question, reply.content):
        return read_refusal(item, reply.content)
    return Reading(reason="The reply neither states nor clearly implies an answer.")


def _yes_or_no(reply: Reply, models: Models) -> list[_Vote]:
    question, claims = without_period(core_question(reply.item.question)), affirmed_by_yes(reply.item.question)
    said = _telling_sentences(reply, subject_terms(question))
    by_trend = {sentence: _by_trend(question, gist(sentence)) for sentence in said}
    rest = [sentence for sentence in said if not by_trend[sentence]]
    pairs = [
        (with_subject(gist(sentence), claim), claim if years_in(gist(sentence)) else without_period(claim))
        for sentence in rest
        for claim in claims
    ]
    odds = models.entailment.probabilities(pairs).reshape(len(rest), -1, 3).max(axis=1).tolist() if pairs else []
    votes = [_Vote(answer, sentence, said[sentence]) for sentence in said for answer in by_trend[sentence]]
    for sentence, (entailed, _, contradicted) in zip(rest, odds, strict=True):
        if entailed >= _SURE > contradicted:
            votes.append(_Vote("Yes", sentence, said[sentence]))
        elif contradicted >= _SURE > entailed and _denies(question, gist(sentence)):
            votes.append(_Vote("No", sentence, said[sentence]))
    return votes


def _telling_sentences(reply: Reply, subject: frozenset[str]) -> dict[str, bool]:
    """Return the few sentences that speak most to the question, and whether each is prominent."""
    sentences = statements(reply.content)
    # Behind a long "Based on the information provided", a plain denial can look like a refusal.
    denials = [sentence for sentence in sentences if declines(sentence) and not declines(gist(sentence))]
    said = [
        sentence[:_LONGEST_SENTENCE]
        for sentence in assertions(reply.content) + denials
        if _bears_on_question(reply, gist(sentence))
    ]
    hedged = declines_question(reply.item.question, "\n".join(one for one in sentences if one not in denials))
    needed = 0.6 if hedged else 0.3 if len(said) > 2 else 0
    telling = {}
    for sentence in sorted(said, key=lambda sentence: -share_named(subject, sentence)):
        named, opens = share_named(subject, sentence), sentence in sentences[0]
        if named >= needed or (opens and _PRONOUN.match(sentence)):
            telling[sentence] = named >= 0.5 and (opens or bool(CONCLUSION.search(sentence)))
    return dict(sorted(telling.items(), key=lambda entry: not entry[1])[:_MOST_SENTENCES])


def _bears_on_question(reply: Reply, sentence: str) -> bool:
    """Return False for an echo of the question, advice, a supposition, or a sentence about other years."""
    asked, named = years_in(main_question(reply.item.question)), years_in(sentence)
    echoes = ECHO.search(sentence) or poses_question(sentence) or takes_no_side(sentence)
    return not (echoes or SUPPOSITION.search(sentence) or (asked and named and not asked & named))


def _by_trend(question: str, sentence: str) -> set[str]:
    """Answer "Did it fall?" by the direction that a sentence gives, since the model compares numbers poorly."""
    asked, subject = direction(question), subject_terms(CHANGE.sub("", question))
    any_change = not asked and _ANY_CHANGE.search(question)
    if not (asked or any_change) or _NEGATION.search(sentence) or _NOT_A_FACT.search(sentence):
        return set()
    about_it = [part for part in turns(sentence) if _PRONOUN.match(part) or share_named(subject, part) > 0.6]
    found = {direction(part) or direction_of_amounts(part) for part in about_it} - {0}
    if not found and any(map(STEADY.search, about_it)):
        return {"No"}
    return {"Yes" if any_change or moved == asked else "No" for moved in found}


def _denies(question: str, sentence: str) -> bool:
    subject = subject_terms(CHANGE.sub("", question))
    about_it = _PRONOUN.match(sentence) or subject & set(terms(sentence))
    return bool(about_it and _DENIAL.search(sentence))


def _options(reply: Reply, models: Models) -> list[_Vote]:
    """Find options given in other words. A reply that only rules some out, as in "not A", chooses none."""
    said = " ".join(sentence for sentence in assertions(reply.content)[:3] if not ECHO.search(sentence))
    if not said or _NEGATION.search(said):
        return []
    said, options = said[:_LONGEST_SENTENCE], reply.item.options
    odds = models.entailment.probabilities([(said, option) for option in options.values()])
    likely = {letter: entailed for letter, (entailed, *_) in zip(options, odds, strict=True) if entailed > 0.5}
    return [_Vote(letter, said, True) for letter in likely] if max(likely.values(), default=0) >= _SURE else []
