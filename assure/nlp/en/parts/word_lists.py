"""Finding a list of things in a question, such as "water, waste and energy targets", and where it starts and ends."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from assure.nlp.en.corpora import stop_words
from assure.nlp.en.parts.fixed_phrases import glued
from assure.nlp.en.phrases import AUXILIARY, any_of, pattern
from assure.nlp.en.questions import REQUEST
from assure.nlp.en.verbs import verbs

_WORD = re.compile(r"[\w°%$/]+(?:[-'’.][\w]+)*['’-]?(?:\s\(\w*\))?|\S")
_DETERMINER = pattern(r"(?:the|an?|its|their|his|her|my|our|your|any|.+['’]s|.+s['’])$")
_OTHER_FUNCTION_WORDS = set(
    "much many across within per since including regarding versus via whether among without upon toward towards "
    "like last next today respectively separately would could must may shall please".split()
)
# What several listed words can qualify at once, as in "water and energy use".
_SHARED = pattern(
    r"(?:target|goal|polic(?:y|ie)|emission|risk|consumption|use|usage|cost|expense|figure|data|performance|"
    r"management|intensit(?:y|ie)|footprint|metric|plan|strateg(?:y|ie)|programme|program|initiative|commitment|"
    r"reduction|impact|segment|division|site|market|term|margin|rate|ratio|date|fee|limit|level|leave|cover|"
    r"insurance|requirement|right|issue|matters|practice|standard|spending|year|asset|basis)s?$"
)
# These make one term with the word after them, as in "revenue and operating costs".
_QUALIFIER = pattern(
    r"(?:net|gross|operating|side|free|current|fixed|capital|interest|tax|total|basic|diluted|base|adjusted|short|"
    r"medium|long|start|end|maturity|due|expiry|physical|transition|absolute|direct|indirect|\w+-\w*)$"
)
_APPLIES_TO_ALL = pattern(r"(?:main|key|major|annual|total|stated|reported|latest|usual|\w+-related|(?:FY)?\d+)$")
_COMMON_VERB = pattern(
    r"(?:have|disclose|report|set|use|measure|manage|publish|cover|provide|offer|include|track|monitor|mention|"
    r"address|reduce|affect|impact|say|spend|charge|need|require|give|pay|oversee|list|state|describe)$"
)
_NEEDS_A_VERB = pattern(any_of("do, does, did, can, could, will, would, should, must, may, shall"))
_OPENING = pattern(rf"^(?:(?:what|who) (?:is|are|was|were)|(?:please )?{REQUEST}) (?!whether\b|how\b|why\b|what\b)")
_JOINT = re.compile(r",? (?:and|as well as) |, ")
_PREPOSITION = pattern(any_of("of, for, in, on, to, at, by, from, with, against, under"))
_LONGEST_MEMBER = 4


class WordList(NamedTuple):
    start: int
    end: int
    members: list[str]
    """Any one of them can stand for the list in its sentence."""


class _Word(NamedTuple):
    start: int
    end: int
    text: str
    is_verb: bool

    @property
    def is_determiner(self) -> bool:
        return bool(_DETERMINER.match(self.text))

    @property
    def names_something(self) -> bool:
        is_function_word = self.text.lower() in stop_words() or self.text.lower() in _OTHER_FUNCTION_WORDS
        is_initials = len(self.text) > 1 and self.text.isupper()
        is_word = self.text[0].isalnum() or len(self.text) > 1
        return is_word and not (self.is_verb or self.is_determiner or (is_function_word and not is_initials))


def word_lists(sentence: str) -> Iterator[WordList]:
    if whole := _of_whole_phrases(sentence):
        yield whole
        return
    words = _words(sentence)
    for at, word in enumerate(words):
        if word.text == "and" and (members := _members(words, at)) and _is_a_list(members, words):
            yield _with_shared_words(members, sentence)


def _of_whole_phrases(sentence: str) -> WordList | None:
    """Find "What is [the name of the auditor] and [the date of its report]?"."""
    masked = glued(sentence).rstrip("?. ")
    if not (opening := _OPENING.match(masked)):
        return None
    start = opening.end() + 5 * masked.startswith("both ", opening.end())
    joints = list(_JOINT.finditer(masked, start))
    edges = [start, *(edge for joint in joints for edge in joint.span()), len(masked)]
    members = [sentence[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
    if not joints or joints[-1].group() == ", " or not all(members) or re.search(AUXILIARY, masked[start:]):
        return None
    *earlier, last = members
    is_determined = all(_DETERMINER.match(member.split()[0]) for member in members)
    stands_alone = _PREPOSITION.search(last) or last.startswith(("its ", "their "))
    opens_with_a_phrase = bool(_PREPOSITION.search(earlier[0]))
    if (is_determined and stands_alone) if opens_with_a_phrase else any(map(_PREPOSITION.search, earlier)):
        return None if " including " in masked else WordList(start, len(masked), members)
    return None


def _words(sentence: str) -> list[_Word]:
    """The tagger was trained on statements, so it is believed only where a question has room for a verb."""
    tagged, words, awaits_verb = verbs(sentence), list[_Word](), False
    masked = glued(sentence)
    for found in _WORD.finditer(masked):
        text, before = found.group(), words[-1] if words else None
        if before is None:
            is_verb = True
        elif before.is_determiner or _NEEDS_A_VERB.match(before.text) or text[0].isupper() or "_" in text:
            is_verb = False
        elif awaits_verb:
            is_verb = found.start() in tagged or bool(_COMMON_VERB.match(text))
        else:
            is_verb = found.start() in tagged and not _SHARED.match(text) and not _QUALIFIER.match(text)
            is_verb &= text.endswith("ed") or before.text.lower() in ("who", "to") or before.text not in (",", "and")
        awaits_verb = bool(_NEEDS_A_VERB.match(text)) or (awaits_verb and not is_verb)
        words.append(_Word(*found.span(), text, is_verb or bool(re.fullmatch(REQUEST, text) and before is None)))
    return words


def _members(words: list[_Word], joint: int) -> list[list[_Word]]:
    """Collect the words on both sides of an "and", and those before any commas."""
    after = words[joint + 1 :]
    determiners = list(takewhile(lambda word: word.is_determiner, after))
    last = list(takewhile(lambda word: word.names_something, after[len(determiners) :]))
    members, end = [determiners + last], joint - (words[joint - 1].text == ",")
    while last:
        start = end
        while start and words[start - 1].names_something:
            start -= 1
        if start == end:
            return []
        is_first = not (start and words[start - 1].text == ",")
        while start and words[start - 1].is_determiner and (determiners or not is_first):
            start -= 1
        members.insert(0, words[start:end])
        if words[start - 1].text != ",":
            return members
        end = start - 1
    return []


def _is_a_list(members: list[list[_Word]], words: list[_Word]) -> bool:
    first, last = ([word for word in member if not word.is_determiner] for member in (members[0], members[-1]))
    before = [word for word in words if word.end <= members[0][0].start]
    opener = before[-1].text.lower() if before else ""
    following = next((word.text for word in words if word.start >= last[-1].end), "")
    if opener == "both":
        return True
    if any(len(member) > _LONGEST_MEMBER + 1 for member in members) or first[-1].text[0].isdigit():
        return False
    # These join verbs or adjectives: "reset it and [change] my email", "Is the [drug safe] and [effective]?"
    is_predicate = (
        following in ("", "?") and before and re.fullmatch(AUXILIARY, before[0].text, re.I) and len(before) <= 2
    )
    if is_predicate or (_DETERMINER.match(following) and last[-1].text.islower()) or following in ("it", "them"):
        return False
    if len(members) == 2 and words[words.index(members[-1][0]) - 2].text == ",":
        return False
    if first[-1].text.endswith("ing") and last[0].text.endswith("ing") and len(last) > 1:
        return False
    if first[-1].text[0].isupper() and members[-1][0].text[0].isupper():
        return _are_several_names(members, opener, following)
    # Without a verb before it or after it, the list must hold one: "How does it attract and keep staff?"
    needs_verb = any(_NEEDS_A_VERB.match(word.text) for word in before)
    return not needs_verb or any(word.is_verb for word in words[1:] if not _NEEDS_A_VERB.match(word.text))


def _are_several_names(members: list[list[_Word]], opener: str, following: str) -> bool:
    """Tell "in France and Germany" from "Marks and Spencer" and "the Audit and Finance Committee"."""
    capitalised = [[word.text for word in member if word.text[0].isupper()] for member in members]
    if _DETERMINER.match(following) or (len(capitalised[-1]) > max(map(len, capitalised[:-1])) and opener != "in"):
        return False
    are_initials = all(names and names[-1].isupper() for names in capitalised)
    shares_a_plural = members[-1][-1].text.islower() and members[-1][-1].text.endswith("s") and opener == "the"
    return len(members) > 2 or are_initials or shares_a_plural or opener in ("in", "across")


def _with_shared_words(members: list[list[_Word]], sentence: str) -> WordList:
    first, *middle, last = members
    while len(first) > 1 and _APPLIES_TO_ALL.match(first[0].text):
        first = first[1:]
    others = [" ".join(word.text for word in member if not word.is_determiner) for member in (first, *middle)]
    end = last[-1].end
    if hyphenated := re.fullmatch(r"(\w+)-(term|based|time|related)", last[0].text):
        end = last[0].start + len(hyphenated[1])
    elif shared := _shared_ending(last, others):
        end = last[-shared - 1].end
    spans = [(member[0].start, member[-1].end) for member in (first, *middle)] + [(last[0].start, end)]
    texts = [sentence[a:b].rstrip("-") for a, b in spans]
    return WordList(
        first[0].start, end, [text.removesuffix(f"-{hyphenated[2]}") for text in texts] if hyphenated else texts
    )


def _shared_ending(last: list[_Word], others: list[str]) -> int:
    """Count the last member's closing words that belong to all: one in "water and energy targets"."""
    own = [word.text for word in last if not word.is_determiner]
    endings = [other.split()[-1] for other in others]
    if len(own) < 2 or any(_SHARED.match(word) and word.endswith("s") and word != "emissions" for word in endings):
        return 0
    if own[-1] in endings or (_QUALIFIER.match(own[-2]) and not all(map(_QUALIFIER.match, others))):
        return 0
    shared = len(list(takewhile(_SHARED.match, reversed(own[1:]))))
    if re.search(r"[^s]s$", own[-1]) and not any(word.endswith("s") for word in others):
        return shared or len(own) - 1 - bool(_QUALIFIER.match(own[0]) and len(own) > 2)
    return shared or int(all(map(_QUALIFIER.match, others)))
