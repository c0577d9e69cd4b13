"""A Yes or No given by repeating the question's predicate, perhaps with a hedge: "It appears to be compatible"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from assure.nlp.en.answers.gist import without_frame
from assure.nlp.en.corpora import stop_words
from assure.nlp.en.phrases import AUXILIARY, any_of, pattern
from assure.nlp.en.prose import CONCLUSION, CORRECTION, NOT_TO_BE_SAID, turns
from assure.nlp.en.questions import is_yes_or_no, main_question
from assure.nlp.en.refusals import declines
from assure.nlp.en.words import is_negated, stem, terms, tokens

# "May" and "might" take no side, so they are not among these.
_HEDGE = any_of(
    r"(?:appears?|seems?|looks?)(?: like| as if| as though| that)?, (?:most |very |quite )?(?:un)?likely, probably, "
    "apparently, seemingly, evidently, presumably, indeed, broadly, largely, generally, clearly, fully, "
    "considered, deemed, (?:regarded|seen) as, thought, believed, understood"
)
_DENIAL = any_of("not, unlikely, hardly, scarcely, far from")
_VERB = any_of("is, are, was, were, be, been, do, does, did, can, will, would(?= appear| seem), to, so")
_LINK = rf"(?:{_HEDGE}|{_DENIAL}|{_VERB})"
_CLAUSE = pattern(
    rf"(?P<subject>(?:\S+ ){{1,8}}?)(?={AUXILIARY}|{_HEDGE}|hardly )(?P<links>(?:{_LINK} ?)*)(?P<rest>.*)"
)
_FRAME = pattern(
    r"(?:it (?:would |does )?(?P<negated>not )?(?:appears?|seems?|looks?)|it is (?P<unlikely>un)?likely) "
    r"(?:that |like |as if |as though |(?=(?:it|they|there|the) ))(?!(?:it|that|way)$)",
    r"(?:it (?:is|seems|would be) (?:fair|safe) to (?:say|conclude)|I (?:think|believe|would say)) (?:that )?",
    r"there (?:is|seems to be) (?:no|little) doubt (?:that )?",
    r"(?:(?:as|so) far as I (?:can tell|can see|know)|to (?:the best of )?my knowledge|in my (?:view|opinion)),? ",
)
_ALONE = pattern(r"(?:(?:most |very |quite |highly )?(?:un)?likely|probably|apparently|presumably)(?: so| not)?")
_GROUNDS = pattern(
    r"(?:,| [–—-]) (?:given|because|since|as|with|judging|considering|based|according)\b.*",
    r"(?<!\bis)(?<!\bare)(?<!\bwas)(?<!\bwere)(?<!\bbe)(?<!\bnot) (?:because|based on|according to|given) .*",
    r" to me\b",
)
_CONCESSION = pattern(
    r"^(?:although|though|even though|while|whilst) (?P<before>[^,]+), ",
    r"(?:,| [–—-]| ?\()? ?\b(?:even though|although|though|albeit) (?P<after>.+)",
)
_THIN_EVIDENCE = pattern(
    r"\b(?:details?|information|data|evidence|disclosures?)\b.{0,40}\b(?:limited|scarce|sparse|thin|lacking|brief)\b",
    r"\b(?:limited|little|few|scant) (?:\w+ )?(?:details?|information|data|evidence)\b",
    r"\b(?:I am not|I cannot be|this is not) (?:\w+ly )?(?:sure|certain)\b",
)
_TAKEN_BACK = pattern(r"(?:in fact,? )?(?:it|they) (?:is|are|was|were|does|do|did) (?:actually )?not\W*")
_CONDITION = pattern(any_of("if, unless, except, only, whether, provided that"))
_IN_PART = pattern(
    any_of("partly, partially, in part, barely, hardly, unlikely, doubt\\w*, short, fail\\w*, otherwise")
)
_PRONOUN = pattern(r"(?:it|they|there|he|she|this|that) $")
_PLACEHOLDERS = {"it", "them", "one", "any", "some"}
_SO = pattern(r"the case|that way")
_DETERMINERS = {"a", "an", "the", "its", "their", "any", "some", "such"}
_PREPOSITIONS = {"of", "with", "for", "to", "in", "on", "by", "at", "from"}
_DENYING_PREFIX = re.compile(r"(?:in|im|ir|il)(?=\w{5})|un(?=\w{3})")


class _Echo(NamedTuple):
    affirms: bool
    predicate: frozenset[str] = frozenset()
    """The terms that it repeats."""


def echoed_answer(question: str, said: Sequence[str]) -> str | None:
    """Read the opening sentence, or a conclusion. Any other that speaks otherwise leaves the reply to the judge."""
    asked = main_question(question)
    if not is_yes_or_no(asked) or is_negated(asked) or " or " in asked or any(map(CORRECTION.search, said)):
        return None
    prominent = [sentence for at, sentence in enumerate(said) if at == 0 or CONCLUSION.match(sentence)]
    read = {sentence: found for sentence in prominent if (found := _of_sentence(asked, sentence))}
    if len({found.affirms for found in read.values()}) != 1:
        return None
    affirms, predicate = next(iter(read.values()))
    others = (other for other in said if other not in read and predicate and predicate.issubset(terms(other)))
    return None if any(is_negated(other) == affirms for other in others) else "Yes" if affirms else "No"


def _of_sentence(question: str, sentence: str) -> _Echo | None:
    """A "but" may bring a disclaimer, and nothing else. An "although" may also bring a remark on something else."""
    sentence = without_frame(sentence)
    if concession := _CONCESSION.search(sentence):
        if _touches(concession["before"] or concession["after"], question):
            return None
        sentence = without_frame(sentence[: concession.start()] + sentence[concession.end() :])
    first, *rest = turns(sentence) or [""]
    if any(_CONDITION.search(each) for each in (first, *rest) if not _is_a_disclaimer(each)):
        return None
    found = _of_assertion(question, first)
    if len(rest) == 1 and found and _TAKEN_BACK.fullmatch(rest[0]):
        return found._replace(affirms=False)
    if len(rest) == 1 and not found and rest[0].startswith("so "):
        return _of_assertion(question, without_frame(rest[0].removeprefix("so ")))
    return found if all(map(_is_a_disclaimer, rest)) else None


def _is_a_disclaimer(text: str) -> bool:
    return declines(text) or bool(_THIN_EVIDENCE.search(text))


def _touches(concession: str, question: str) -> bool:
    """Say whether a concession may limit or undo the answer, as "although not with version 3" does."""
    limits = _CONDITION.search(concession) or is_negated(concession) or _IN_PART.search(concession)
    named = set(terms(" ".join(_DENYING_PREFIX.sub("", word) for word in tokens(concession))) + terms(concession))
    return not _is_a_disclaimer(concession) and bool(limits or named.intersection(terms(question)))


def _of_assertion(question: str, text: str) -> _Echo | None:
    text, affirms = _SO.sub("so", _GROUNDS.sub("", text).rstrip(".!… ")), True
    if _ALONE.fullmatch(text):
        return _Echo(not re.search(r"(?i)unlikely|not", text))
    if denial := NOT_TO_BE_SAID.match(text):
        text, affirms = text[denial.end() :].strip(), False
        if text in ("", "so", "this"):
            return _Echo(affirms)
    elif frame := _FRAME.match(text):
        text, affirms = text[frame.end() :], not (frame["negated"] or frame["unlikely"])
    found = _of_clause(question, text.replace("cannot", "can not"))
    return found and found._replace(affirms=found.affirms == affirms)


def _of_clause(question: str, text: str) -> _Echo | None:
    clause = _CLAUSE.fullmatch(text)
    if not clause:
        return None
    rest, denials = re.subn(r"^no\b|(?<=\bhas) no\b|(?<=\bhave) no\b", "", clause["rest"])
    denials += len(re.findall(_DENIAL, clause["links"]))
    words = tokens(rest)
    if words and words[0] not in tokens(question) and (prefix := _DENYING_PREFIX.match(words[0])):
        words[0], denials = words[0][prefix.end() :], denials + 1
    is_the_subject = _PRONOUN.match(clause["subject"]) or _is_the_subject(clause["subject"], question)
    echoes = (is_the_subject and _repeats(words, question)) or _is_passive_of(clause["subject"], words, question)
    return _Echo(not denials, frozenset(terms(" ".join(words)))) if denials < 2 and echoes else None


def _is_passive_of(subject: str, words: list[str], question: str) -> bool:
    """To "Does it cover floods?", "Floods are covered" says the same."""
    if len(words) != 1 or not words[0].endswith("ed") or is_negated(subject):
        return False
    if _PRONOUN.match(subject):
        verb = re.match(rf"(?i)(?:does|do|did) (?:(?!to )\S+ ){{1,4}}{stem(words[0])}e? ", question)
        return bool(verb)
    said, asked = (
        [stem(word) for word in each if word not in _DETERMINERS]
        for each in (words + tokens(subject), tokens(question))
    )
    return len(said) > 1 and asked[-len(said) :] == said


def _is_the_subject(subject: str, question: str) -> bool:
    named = terms(subject)
    return bool(named) and not is_negated(subject) and set(named) <= set(terms(question)[: len(named) + 2])


def _repeats(words: list[str], question: str) -> bool:
    """Say whether the words are the question's predicate. Its complement may be left off, but no qualifying word."""
    has_placeholder = bool(words) and words[-1] in _PLACEHOLDERS
    said = [_as_asked(word) for word in words[: len(words) - has_placeholder] if word not in _DETERMINERS]
    asked = [word for word in tokens(question) if word not in _DETERMINERS]
    # The "in" of "plug-in" is no preposition.
    prepositions = _PREPOSITIONS.intersection(question.lower().split())
    stems = list(map(_as_asked, asked))
    if not said or said == ["have"] == stems[:1]:
        return True
    for start in (start for start in range(2, len(asked)) if stems[start : start + len(said)] == said):
        before, after = asked[start - 1], next(iter(asked[start + len(said) :]), "")
        is_whole = has_placeholder or not after or (after in stop_words() and after not in ("and", "than"))
        if is_whole and not before.endswith("ly") and before not in prepositions:
            return True
    return False


def _as_asked(word: str) -> str:
    return "have" if word in ("has", "had") else stem(word)
