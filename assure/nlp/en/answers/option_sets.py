"""What a reply to "select all that apply" says of each option: that it is there, is absent, or neither surely."""

import re
from collections.abc import Sequence

from assure.nlp.en.answers.letters import Group, Line
from assure.nlp.en.phrases import AUXILIARY, any_of, pattern
from assure.nlp.en.words import listed_terms, terms

_OPTIONS = "§"
"""Stands for a group of options in a clause."""
_BOUNDARY = pattern(
    r";|\b(?:but|while|whereas|although|though|however|yet|because|since)\b",
    rf"(?:,? and|,|\.(?= )| \()(?= ?[^{_OPTIONS}]*{_OPTIONS})",
)
_LEFT_OUT = (
    "omit(?:s|ted|ting)?, omissions?, lack(?:s|ed|ing)?, (?:leaves?|left|leaving) (?:§ )?out, skip(?:s|ped)?, "
    "ignor(?:es?|ed), overlook(?:s|ed)?, exclud(?:es?|ed), missing, absent, silent, nowhere, withh[eo]lds?, "
    "(?:is|are) out, un(?:reported|disclosed|mentioned|available|stated)"
)
ABSENT = pattern(
    any_of(f"{_LEFT_OUT}, no, not(?! only| just), none, never, neither, nothing, cannot, without, fails?, n/a")
)
_SURELY_ABSENT = pattern(
    rf"{any_of(_LEFT_OUT)}(?: (?:on|about|of|are|is|both|from \w+ \w+|\w+ly))*\W*{_OPTIONS}",
    rf"{_OPTIONS}\W*(?:(?:{AUXILIARY}|been|both|all|go|goes|remains?|\w+ly|appears?) )*{any_of(_LEFT_OUT)}",
    rf"\b(?:no(?: \w+){{0,3}}|nothing(?: \w+){{0,2}}|fails? to \w+|without)\W*{_OPTIONS}",
    rf"\b(?:leaves?|left) {_OPTIONS} out\b",
    rf"{_OPTIONS}\W*(?:(?:gets?|ha(?:s|ve)|receives?) no|no (?:data|mention|information))\b",
)
_AFFIRMING = (
    "give given gave report include cover provide disclose show shown list state mention contain apply correct true "
    "yes present appear offer support find found available describe publish quantify detail select choose answer"
)
_FRAME = (
    f"{_AFFIRMING} option document text according based page section table figure data information context provided "
    "following explicitly clearly also well source say said company year two three four item annual hope help let know "
    "question sure course certainly looking see"
)
_NEXT_ITEM = pattern(
    r"[,;&+]| / |"
    + any_of("and, plus, as well as, along with, together with, alongside, besides, in addition to, with")
)
_EXPLAINS = pattern(r"\b(?:because|since|(?<!well )as(?! well| is| are| do)|which|so)\b.*|\([^)]*\)")
_SOURCE = pattern(r"\b(?:based on|according to|^from|^per|^in|looking at) the [^,§]{1,60},")
_ADDS = pattern(any_of("also, too, as well, in addition, additionally, plus, likewise"))


def clause_of(sentence: str, groups: Sequence[Group], group: Group, lead: str) -> str:
    """Return the words that speak of one group of options, after the lead-in of its list."""
    before = _masked(sentence[: group.start], groups).rpartition(_OPTIONS)
    after = _masked(sentence, groups)[len("".join(before)) + 1 :]
    # Between two groups, the words up to the first boundary belong to the first.
    opening = _BOUNDARY.split(before[2] + _OPTIONS, maxsplit=1 if before[1] else 0)[-1]
    return f"{lead} {opening}{_BOUNDARY.split(after)[0].partition(_OPTIONS)[0]}".strip()


def is_absent(clause: str) -> bool:
    """Say whether a clause rules its options out. "It does not omit B" is not read."""
    return bool(_SURELY_ABSENT.search(clause)) and len(ABSENT.findall(clause)) == 1


def affirms(clause: str, question: str) -> bool:
    """Say whether a clause puts its options forward: as a list entry, with a figure, or in words that only report."""
    if ABSENT.search(clause):
        return False
    words = {word for word in terms(_SOURCE.sub("", clause)) if word.isalpha()}
    is_entry = re.match(rf"(?:.*: )?{_OPTIONS} ?[:(|–—-]", clause)
    known = listed_terms(_FRAME) | set(terms(question))
    return bool(words <= known or is_entry or re.search(r"\d", clause) or _ADDS.search(clause))


def inverts(question: str, clause: str) -> bool:
    """Say whether a denial may be a choice, as "It does not give B" is where the question is what is missing."""
    return bool(ABSENT.search(question) and listed_terms(_AFFIRMING) & set(terms(clause)))


def further_item(lines: Sequence[Line], question: str) -> str | None:
    """Find something that is listed beside the options and is none of them. It may be one in other words."""
    by_letter = any(group.lettered for _, groups in lines for group in groups)
    known = listed_terms(_FRAME) | set(terms(question))
    # The full stop of "A and C. It" looks like an initial's, so one line may hold two sentences.
    for sentence in (part for line in lines for part in re.split(rf"(?<={_OPTIONS})\. ", _masked(*line))):
        text = _EXPLAINS.sub("", _SOURCE.sub("", sentence))
        # Those who answer by letter go on to explain, and the explanation is no further item.
        explains = re.match(rf"{_OPTIONS} ?[:|–—-]", text) or (
            by_letter and _OPTIONS not in text and not _ADDS.search(text)
        )
        for part in [] if explains or text.endswith(("?", ":")) else _NEXT_ITEM.split(text):
            words = {word for word in terms(part) if word.isalpha()}
            if _OPTIONS not in part and words - known and not ABSENT.search(part):
                return part.strip(" .")
    return None


def _masked(sentence: str, groups: Sequence[Group]) -> str:
    sentence = sentence.replace(_OPTIONS, " ")
    for group in reversed(groups):
        if group.end <= len(sentence):
            sentence = sentence[: group.start] + _OPTIONS + sentence[group.end :]
    return sentence
