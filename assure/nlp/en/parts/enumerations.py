"""Spelling out a question that lists several things as one whole question for each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from assure.nlp.en.parts.fixed_phrases import glued
from assure.nlp.en.parts.numbered import runs
from assure.nlp.en.parts.word_lists import WordList, word_lists
from assure.nlp.en.phrases import AUXILIARY, any_of, pattern
from assure.nlp.en.questions import REQUEST, WH

_MOST_PARTS = 12
_ONE_BY_ONE = pattern(any_of("each, separately, respectively, individually, breakdown, break down, broken down"))
_AS_ONE = pattern(
    any_of(
        r"combined, together, altogether, in total, in all, in aggregate, sum, cumulative\w*, compar\w+, differ\w*, "
        r"versus, vs, relationship, ratio of, each other"
    ),
    r"^(?:which|what) (?:\w+ ){0,3}(?:of|among)\b.*\b(?:more|most|less|least|\w{3,}est|(?:high|low|larg|great)er)\b",
)
_ADDED_UP = pattern(r"\b(?:total|aggregate|overall)(?: of| for)?(?: \S+){0,2} $")
_AVERAGED = pattern(
    r"\b(?:average|mean|total)\b.*\b(?:over|across)(?: \S+){0,2} $",
    r"\b(?:average|total) of |\b(?:average|total) for $",
)
# The list is what the question starts from, and not what it asks for.
_IN_PASSING = pattern(
    r"\b(?:between|among|such as|e\.g\.|for example|like|excluding|exclude|except|other than|apart from|based on|"
    r"according to|using|relying on|assuming|defined as)\b(?:(?!\b(?:in|for) $)[^?;])*$",
    r"\b(?:most|share|part|proportion|percent(?:age)?|%|one|any|which) of (?:\S+ ){0,2}$",
)
# Words that are joined here describe something, and are not asked for one by one.
_DESCRIBING = pattern(
    rf"\w (?:(?:who|that|which) {AUXILIARY}|if|unless|because)(?: \S+){{0,4}} $",
    r"\b(?:in line with|consistent with|in accordance with)(?: \S+)? $|\bhow $",
)
# A bare pair is often one idea, so it is split only where it is what the question asks for.
_ASKS_FOR_A_PAIR = pattern(
    rf"^(?:[^,]+, )?(?:please )?(?:{REQUEST}|how (?:much|many)|(?:what|who|how \w+|how) {AUXILIARY}|who \w+s|what|"
    rf"{AUXILIARY}(?: \S+){{1,4}} (?:have|set|disclosed?|report(?:ed)?|publish|measure|cover|offer|provide|include)|"
    r"(?:is|are) there)(?: (?:the|an?|any|its|their|main|key|total|\S+-related|(?:FY)?\d+|(?:\S+ ){0,3}\S+['’]s?))* $",
    r"\b(?:both|including(?: its| their| the)?) $",
)
_ABOUT_A_PAIR = pattern(r"^(?!who\b|why\b)(?:\S+ ){2,8}(?:for|in|on|of|across|approach to) (?:the |its )?$")
_LIST_GOES_ON = pattern(rf"(?:(?: \w+)?,)? and (?!{WH}|{AUXILIARY}|{REQUEST})")
_OPENS = pattern(rf"(?:^|[,:] )(?:\w+ )?(?:{WH}|{AUXILIARY}|{REQUEST})")
_ONLY_A_SETTING = pattern(r"(?:in|for|during|across|at) (?:both )?$")
_SUBJECT = pattern(r"\b(are|were|have|do) (?:(?:the|its|their|(?:[\w&]+ ){0,3}[\w&]+['’]s?) )*$")
_END_OF_NOUN = re.compile(r"[?.,;]| (?:of|for|in|at|on|to|by|from|since|\w+ed)\b| \(")
_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does"}


class Part(NamedTuple):
    text: str
    member: str = ""
    """The words that it was given from a list, unless they are a year or a numbered thing."""


def spell_out(sentence: str) -> list[Part]:
    """Two lists give every pair of their members, unless that makes too many."""
    parts = [Part(sentence)]
    while len(finer := [each for part in parts for each in _at_first_list(part)]) > len(parts):
        if len(finer) > _MOST_PARTS:
            break
        parts = finer
    return parts


def _at_first_list(part: Part) -> list[Part]:
    for found, is_of_words in sorted(_lists(part), key=lambda each: each[0].start)[:1]:
        before, after = re.sub(r"\b(?:both|each of) $", "", part.text[: found.start]), part.text[found.end :]
        after = re.sub(r",? (?:respectively|separately)\b", "", after)
        return [
            Part(agreeing(before, member, after), member if is_of_words else part.member) for member in found.members
        ]
    return [part]


def _lists(part: Part) -> Iterator[tuple[WordList, bool]]:
    text = part.text
    numbered = [run for run in runs(glued(text)) if len(run.members) > 1]
    for run in numbered:
        are_years = next(iter(run.members)).name == "date"
        if "+" not in text[run.start : run.end] and _asks_for_each(text, run.start, run.end, shares_total=are_years):
            yield WordList(run.start, run.end, list(run.members.values())), False
    for found in () if part.member else word_lists(text):
        overlaps = any(run.start < found.end and found.start < run.end for run in numbered)
        is_asked = not (overlaps or _DESCRIBING.search(text[: found.start]) or _LIST_GOES_ON.match(text, found.end))
        if len(found.members) == 2:
            before, ends_the_question = text[: found.start], not text[found.end :].strip("?.")
            is_asked &= bool(_ASKS_FOR_A_PAIR.search(before) or (ends_the_question and _ABOUT_A_PAIR.match(before)))
        if is_asked and _asks_for_each(text, found.start, found.end, shares_total=len(found.members) > 2):
            yield found, True


def _asks_for_each(sentence: str, start: int, end: int, shares_total: bool) -> bool:
    before, after = sentence[:start], sentence[end:]
    opening = _OPENS.search(before)
    if opening is None and _OPENS.search(after) and not _ONLY_A_SETTING.match(before):
        return False
    if re.match(r",? or\b", after) or _IN_PASSING.search(before[opening.start() if opening else 0 :]):
        return False
    if _ONE_BY_ONE.search(sentence) or before.endswith("both "):
        return True
    # "Total revenue in 2022 and 2023" is two figures, and "total Scope 1 and 2 emissions" is one.
    is_total = _AVERAGED.search(before) or (
        not shares_total and _ADDED_UP.search(before) and not before.endswith(" in ")
    )
    return not (is_total or _AS_ONE.search(sentence) or (not shares_total and re.match(r"(?: \w+)? total\b", after)))


def agreeing(before: str, member: str, after: str) -> str:
    """Give "What is the dose?", and not "What are the dose?"."""
    noun = _END_OF_NOUN.split(member.split()[-1] + after)[0] if after[:1] in " -" else member
    if (verb := _SUBJECT.search(before)) and verb.start() < 20 and not re.search(r"[^s]s$|\d$", noun):
        is_main_verb = verb[1] == "have" and re.search(AUXILIARY, before[: verb.start()], re.I)
        if not is_main_verb:
            singular = _SINGULAR[verb[1].lower()]
            before = (
                before[: verb.start()] + (singular if verb.start() else singular.capitalize()) + before[verb.end(1) :]
            )
    return before + member + after
