"""Splits a compound sentence into clauses, and finds their subjects. A doubtful sentence stays whole."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assure.nlp.en.corpora import stop_words
from assure.nlp.en.verbs import finite_verbs, participles
from assure.nlp.mapped_text import Span

_AUXILIARIES = frozenset(
    """is are was were has have had will would shall should may might must can could does did""".split()
)
_SUBJECT_OPENERS = frozenset("""it they he she we there this these the its their his her some many most no""".split())
_WORD = re.compile(r"\S+")
_JOINT = re.compile(r"; (?:and |but |however, )?|,? (?:but|whereas) |, (?:while|although|though|yet) |,? and ")
_ASIDE = re.compile(r"\([^()]*\)|\"[^\"]*\"|“[^“”]*”")
# What follows these words holds only under them, so it cannot be judged alone.
_BINDING = re.compile(
    r"\b(?:if|unless|when|until|provided|whether|that|who|which|between|both|not only|either)\b", re.I
)
_LAST_ADVERB = re.compile(r" (?:also|[a-z]+(?:al|ful|ing|ive|nt|ous|te)ly)$")
_ADVERB = re.compile(r"also|often|still|sometimes|usually|later|then|now|never|[a-z]+(?:al|ful|ing|ive|nt|ous|te)ly")
_THE_OTHERS = re.compile(r"(?:the |some |many |most )?others?|another|some|the (?:rest|remainder|latter|former)")
_NEGATED = re.compile(r"n['’]t$|^(?:cannot|never)$")
# The tagger can take the verb of a long subject for a participle, as in "earnings per share improved to $3".
_MOVES_TO_A_NUMBER = re.compile(r"\b[a-z]+ed(?= (?:to|by|from) \W?\d)")
_OPENING_PHRASE = re.compile(
    r"(?:In|On|At|For|During|As of|By|After|Despite|Since)\b(?: \d{4} (?=the |it |[A-Z])|.{0,60}?(?:, \d{4})?, )"
)
_MEASURES = re.compile(
    r" (?:also |has |have )?(?:(?:is|are|was|were)"
    r"(?= (?:(?:about|around|roughly|nearly|over|up|down|approximately) )?\S{0,4}\d)"
    r"|totall?ed|amounted|came to|reached|stood|stands|rose|risen|fell|fallen|grew|grown|dropped|climbed"
    r"|(?:increased|decreased|declined|improved)(?= (?:by|to|from|in|\d)))"
)


class _Word(NamedTuple):
    text: str
    is_verb: bool


def first_verb(words: list[str]) -> int | None:
    """Return the position of the first verb that makes the words a statement.

    The participle of "Target validated by the auditor" does, and that of "Audited accounts" does not.
    """
    text = " ".join(words)
    stating = {start for start in participles(text) if start and _is_predicate(text[start:].split(maxsplit=2))}
    return _first_verb(_words(text, 0, len(text), finite_verbs(text) | stating))


def subject_of(clause: str) -> str | None:
    return _subject(clause, 0, len(clause), finite_verbs(clause))


def measure_of(clause: str) -> str | None:
    """Return the subject of a clause that gives its size or its movement, as in "Fuel use rose to 9,400 tonnes"."""
    moves = _MEASURES.search(clause)
    if not moves:
        return None
    words = clause[: moves.start()]
    opening = _OPENING_PHRASE.match(words)
    words = words[opening.end() if opening else 0 :]
    # The tagger reads a subject best before a plain verb.
    return words if subject_of(f"{words} was high.") == words else None


def has_finite_verb(text: str) -> bool:
    return _first_verb(_words(text, 0, len(text), finite_verbs(text))) is not None


def parts(sentence: str) -> Iterator[tuple[Span, bool]]:
    """Yield the span of each part that can differ in truth, and whether it lacks the subject of the one before."""
    masked = _ASIDE.sub(lambda aside: "_" * len(aside.group()), sentence)
    start, lacks_subject = 0, False
    for joint in _JOINT.finditer(masked):
        verbs = finite_verbs(sentence)
        if moves := _MOVES_TO_A_NUMBER.search(masked, start, joint.start()):
            verbs |= set() if any(start <= verb < joint.start() for verb in verbs) else {moves.start()}
        left, right = _words(masked, start, joint.start(), verbs), _words(masked, joint.end(), joint.end() + 300, verbs)
        if not _is_whole(left, joint.group()) or len(right) < 3:
            continue
        has_subject = lacks_subject or _subject(masked, start, joint.start(), verbs) is not None
        shares = has_subject and _continues_predicate(left, right)
        if shares or _has_own_subject(left, joint.group(), right):
            yield (start, joint.start()), lacks_subject
            start, lacks_subject = joint.end(), shares
    yield (start, len(sentence)), lacks_subject


def _words(text: str, start: int, end: int, verbs: frozenset[int]) -> list[_Word]:
    """Split a part of a text at its spaces. Verbs are given by offset, since they were tagged in the whole text."""
    return [
        _Word(word.group(), word.group() in _AUXILIARIES or (word.start() in verbs and word.group()[0].isalpha()))
        for word in _WORD.finditer(text, start, end)
    ]


def _is_predicate(words: list[str]) -> bool:
    """Say whether a participle, the first of the words, stands before something other than its noun."""
    return words[0].islower() and (len(words) == 1 or words[1] in stop_words())


def _first_verb(words: Sequence[_Word]) -> int | None:
    return next((index for index, word in enumerate(words) if word.is_verb), None)


def _joined(words: Sequence[_Word]) -> str:
    return " ".join(word.text for word in words)


def _subject(text: str, start: int, end: int, verbs: frozenset[int]) -> str | None:
    opening = _OPENING_PHRASE.match(text, start, end)
    words = _words(text, opening.end() if opening else start, end, verbs)
    subject = _LAST_ADVERB.sub("", _joined(words[: _first_verb(words) or 0]))
    return subject if subject and len(subject.split()) <= 8 and not re.search("[,:]", subject) else None


def _is_whole(left: Sequence[_Word], joint: str) -> bool:
    verb = _first_verb(left)
    return verb is not None and len(left) - verb >= 2 and (joint[0] == ";" or not _BINDING.search(_joined(left)))


def _continues_predicate(left: Sequence[_Word], right: Sequence[_Word]) -> bool:
    verb = right[bool(_ADVERB.fullmatch(right[0].text))]
    if not verb.is_verb or right[1].text in ("and", "or") or len(left) - (_first_verb(left) or 0) < 3:
        return False
    if verb.text in _AUXILIARIES or verb.text.endswith("s"):
        return True
    # In "was tested and approved" the second verb leans on the first one's auxiliary, and on any "not" with it.
    leans = any(word.text in _AUXILIARIES or _NEGATED.search(word.text) for word in left)
    return not leans and "," not in _joined(left[-4:])


def _has_own_subject(left: Sequence[_Word], joint: str, right: Sequence[_Word]) -> bool:
    verb, first = _first_verb(right[:8]), right[0].text
    if not verb or (verb == 1 and _ADVERB.fullmatch(first)):
        return False
    if any(word.text.endswith(",") or _BINDING.fullmatch(word.text) for word in right[:verb]):
        return False
    if _joined(right[verb + 1 :]).rstrip(".") == "not" or _THE_OTHERS.fullmatch(_joined(right[:verb])):
        # "..., while tenants do not" and "..., while others wait" take their sense from what came before.
        return False
    if "and" not in joint or joint.startswith(";"):
        return True
    ends_a_list = "," in _joined(left[-5:])
    after_a_number = any(map(str.isdigit, _joined(left[-2:]))) and not first[0].isdigit()
    opens_a_subject = first in _SUBJECT_OPENERS or right[verb].text in _AUXILIARIES
    return (
        not ends_a_list
        and (joint.startswith(",") or after_a_number or first in ("it", "they"))
        and (opens_a_subject or after_a_number)
    )
