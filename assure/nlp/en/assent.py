"""How a reply opens, where its sense depends on what it answers: "Yes", "That's right", "Not at all"."""

import re
from dataclasses import dataclass
from typing import Literal

from assure.core.phrasing import capitalised
from assure.nlp.en.phrases import AUXILIARY, any_of, pattern
from assure.nlp.en.prose import ANSWER_LABEL, CORRECTION, statements
from assure.nlp.en.words import is_negated

Stance = Literal["yes", "no", "it_is", "it_is_not", "agrees", "disagrees", "obliges", "hedges", "wavers"]
"""The first three pairs differ after a negative question. `obliges` is "Certainly!", which may be mere courtesy."""

_VERY = r"(?:(?:absolutely|completely|entirely|exactly|quite|totally|definitely|certainly|indeed|very|all|100%) )?"
_THAT_IS = rf"(?:(?:that|this|it|your \w+|the statement) (?:is|was|would be|sounds|seems)|you(?: are|'re)) {_VERY}"
_RIGHT = "(?:right|correct|true|accurate|the case|so|spot on|fair(?: to say)?|a fair \\w+)"
_WRONG = "(?:wrong|incorrect|false|untrue|inaccurate|mistaken)"
_SHORT = rf"(?:it|they|there|you|we|he|she|I) {_VERY}"
_OPENINGS: dict[Stance, str] = {
    "wavers": any_of("yes and no, yes or no, probably, most likely"),
    "hedges": any_of(
        "maybe, perhaps, possibly, not necessarily, not sure, (?:it|that) depends, partly, no idea, no comment, "
        "(?:it is )?(?:hard|difficult|impossible) to say, I am not sure, I do not know, unknown"
    ),
    "disagrees": any_of(
        rf"(?:{_THAT_IS})?(?:not {_VERY}{_RIGHT}|{_VERY}{_WRONG}), not (?:quite|exactly), on the contrary, "
        r"I (?:\w+ly )?(?:disagree|do not agree|would not say (?:so|that))"
    ),
    "it_is_not": any_of(
        "(?:absolutely|certainly|definitely|of course|probably|I am afraid) not, not (?:at all|really|in the least), "
        rf"no way, never, none(?: at all| whatsoever)?, I do not (?:think|believe) so, "
        rf"{_SHORT}(?:{AUXILIARY} not|cannot), there (?:is|are) none"
    ),
    "it_is": any_of(rf"{_SHORT}{AUXILIARY}(?: indeed)?"),
    "no": any_of("no, nope, negative"),
    "agrees": any_of(
        rf"(?:{_THAT_IS})?{_VERY}{_RIGHT}(?<!^so), exactly, precisely, indeed, agreed, confirmed, that is it, "
        rf"I (?:would )?{_VERY}(?:agree(?: with (?:you|that))?(?: \w+ly)?|concur), "
        r"I (?:can |do )?(?:confirm|admit|concede)(?: that| this| it)?, "
        r"you(?: have|'ve)? got (?:it|that)(?: right)?, you could say (?:so|that)"
    ),
    "yes": any_of(
        "yes(?: indeed)?, yeah, yep, yup, affirmative, absolutely, definitely, undoubtedly, for sure, you bet, "
        r"without (?:a )?(?:doubt|question), no doubt, very much so, 100%, "
        "I (?:think|believe|would say|am afraid) so"
    ),
    "obliges": any_of("sure(?: thing)?, certainly, of course"),
}
_ENDS = r"""["']?(?: ?(?:[.!,;:–—…(]|- |[^\w\s?/'-])+ ?|$| (?=(?:because|since|but|although|though|and) ))"""
_OPENS = {
    stance: pattern(rf"{words}{_ENDS}", *([r"yes (?=(?:it|they|there|you|the|that) )"] * (stance == "yes")))
    for stance, words in _OPENINGS.items()
}
_PREAMBLE = pattern(
    r"^(?:\W*(?:well|oh|ah|hmm+|ok(?:ay)?|fine|all ?right|so|honestly|actually|in (?:short|a word)|overall|sorry"
    r"|(?:un)?fortunately|sadly|frankly|technically|in that case|to be (?:honest|clear)"
    r"|I apologi[sz]e|(?:good|great) question|thanks?(?: you)?(?: for [\w ]{1,30})?|I am afraid(?=,| no\b)"
    r"|(?:based on|according to|if) [^,]{1,80})(?:[,.!:]+ ?|$| (?=yes|no\b)))*\W*"
)
_ABOUT_HELPING = pattern(
    r"^(?:sorry, |I am (?:afraid|sorry),? (?:but )?)?"
    r"I (?:cannot|will not|am (?:unable|not able|not allowed)|do not give)",
    r"^(?:I (?:can|will|would be (?:happy|glad) to|am (?:happy|glad) to)|happy to|let me|let's) "
    r"(?:help|assist|explain|check|look|answer|go|see|take|walk|try)",
    r"^(?:here (?:is|are)|I (?:understand|see|hear) (?:you|your|why|what)|that is an? \w+ question|how can I)",
)
_MOST_STANCES = 10
"""A model in a loop may say Yes thousands of times."""
_AT_ODDS = (("yes", "no"), ("agrees", "disagrees"), ("it_is", "it_is_not"))
_BY_WEIGHT: tuple[Stance, ...] = (
    "wavers",
    "hedges",
    "agrees",
    "disagrees",
    "it_is",
    "it_is_not",
    "yes",
    "no",
    "obliges",
)
_TAKES_IT_BACK = pattern(r"\b(?:just kidding|only joking|I take (?:it|that) back)\b")


@dataclass(frozen=True)
class Assent:
    stance: Stance | None
    rest: str
    """What the reply says besides."""


def read_assent(reply: str) -> Assent:
    said = statements(reply.replace("👍", "Yes."))
    # The answer may come after a disclaimer, or under a label at the end.
    for at, sentence in enumerate(said):
        label = ANSWER_LABEL.search(sentence)
        opening = (
            sentence[label.end() :] if label else sentence.partition(", but ")[2] if _declines(sentence) else sentence
        )
        stances, left = _openings(opening)
        if stances and (
            label or all(map(_leads_up, said[:at])) or (at == len(said) - 1 and not left and _is_free(said))
        ):
            after = [left, *said[at + 1 :]] if left else said[at + 1 :]
            while after and len(stances) < _MOST_STANCES and (more := _openings(after[0]))[0]:
                stances, after = stances + more[0], [more[1], *after[1:]] if more[1] else after[1:]
            rest = " ".join([*said[:at], *after])
            return Assent(_settled(stances, left, " ".join(after)), capitalised(rest))
    return Assent(None, reply)


def _openings(sentence: str) -> tuple[list[Stance], str]:
    """Read "Yes, that is right, and more" as two stances and "and more"."""
    stances: list[Stance] = []
    while len(stances) < _MOST_STANCES:
        text = _PREAMBLE.sub("", sentence, count=1)
        found = next(((stance, match) for stance, words in _OPENS.items() if (match := words.match(text))), None)
        if not found:
            break
        stances.append(found[0])
        sentence = text[found[1].end() :]
    return stances, sentence


def _settled(stances: list[Stance], same_sentence: str, after: str) -> Stance | None:
    # "No, I cannot say" and "Yes, I can help" are not about the matter.
    if _ABOUT_HELPING.match(same_sentence) or (stances == ["obliges"] and _ABOUT_HELPING.match(after)):
        return None
    found = set(stances)
    is_corrected = CORRECTION.search(after) and (is_negated(after) or re.search(r"(?i)\byes\b", after))
    if is_corrected or _TAKES_IT_BACK.search(after) or any(found.issuperset(pair) for pair in _AT_ODDS):
        return "wavers"
    if found == {"no", "hedges"}:
        return "hedges"
    stance = next(stance for stance in _BY_WEIGHT if stance in found)
    if stance == "hedges" and len(found) > 1:
        return "wavers"
    return "yes" if stance == "obliges" and not after else stance


def _declines(sentence: str) -> bool:
    return bool(re.match(r"(?:As an AI|I (?:cannot|am not|do not|should not))\b.*, but ", sentence, re.I))


def _leads_up(sentence: str) -> bool:
    """Whether a sentence before the answer is only courtesy or a disclaimer."""
    return not _PREAMBLE.sub("", sentence, count=1) or bool(_ABOUT_HELPING.match(sentence))


def _is_free(said: list[str]) -> bool:
    """Whether a closing Yes cannot be the answer to a question of the reply's own."""
    return not any(sentence.endswith("?") for sentence in said)
