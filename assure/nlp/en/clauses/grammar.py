"""Just enough English grammar to part a compound sentence and find its subject. When in doubt it does neither."""

import re
from collections.abc import Iterator

from assure.nlp.mapped_text import Span

_AUXILIARIES = frozenset(
    """is are was were has have had will would shall should may might must can could does did""".split()
)
_VERBS = frozenset(
    """rose fell grew met held made took gave ran won lost paid sold bought built began became said told found
    saw went came spent kept led left cut offers provides includes operates serves accepts owns runs employs
    aims plans expects requires allows covers remains represents shows holds uses makes takes gives meets
    pays sells oversees applies receives generates intends believes says contains lacks manages publishes
    discloses""".split()
)
_NOT_VERBS = frozenset(
    """united limited based related combined consolidated adjusted fixed need feed seed speed hundred
    detailed""".split()
)
_BEFORE_A_NOUN = frozenset("""a an the its their his her of in for with on by to and or as""".split())
_SUBJECT_OPENERS = frozenset("""it they he she we there this these the its their his her some many most no""".split())
_JOINT = re.compile(r"; (?:and |but |however, )?|,? (?:but|whereas) |, (?:while|although|though|yet) |,? and ")
_ASIDE = re.compile(r"\([^()]*\)|\"[^\"]*\"|“[^“”]*”")
# What follows these words holds only under them, so it cannot be judged alone.
_BINDING = re.compile(
    r"\b(?:if|unless|when|until|provided|whether|that|who|which|between|both|not only|either)\b", re.I
)
_PRONOUN = re.compile(r"(?:(?P<plain>It|They|He|She)|Its|Their|His|Her) (?!is \w+ (?:to|that)\b)", re.I)
_OPENING_PHRASE = re.compile(r"(?:In|On|At|For|During|As of|By|After|Despite|Since)\b.{0,60}?(?:, \d{4})?, ")


def first_verb(words: list[str]) -> int | None:
    for index, word in enumerate(words):
        before = words[index - 1].lower() if index else ""
        past = word.islower() and len(word) > 3 and word.isalpha() and word.endswith("ed") and word not in _NOT_VERBS
        if word in _AUXILIARIES or ((past or word in _VERBS) and before not in _BEFORE_A_NOUN):
            return index
    return None


def subject_of(clause: str) -> str | None:
    opening = _OPENING_PHRASE.match(clause)
    words = clause[opening.end() if opening else 0 :].split()
    subject = " ".join(words[: first_verb(words) or 0]).removesuffix(" also")
    return subject if subject and len(subject.split()) <= 8 and not re.search("[,:]", subject) else None


def parts(sentence: str) -> Iterator[tuple[Span, bool]]:
    """The places of the parts that can differ in truth, and whether each lacks the subject of the one before."""
    masked = _ASIDE.sub(lambda aside: "_" * len(aside.group()), sentence)
    start, lacks_subject = 0, False
    for joint in _JOINT.finditer(masked):
        left, right = masked[start : joint.start()], masked[joint.end() : joint.end() + 300].split()
        if not _is_whole(left, joint.group()) or len(right) < 3:
            continue
        shares = _continues_predicate(left.split(), right) and (lacks_subject or subject_of(left) is not None)
        if shares or _has_own_subject(left, joint.group(), right):
            yield (start, joint.start()), lacks_subject
            start, lacks_subject = joint.end(), shares
    yield (start, len(sentence)), lacks_subject


def with_antecedent(clause: str, previous: str) -> str:
    """Replace an opening pronoun with the subject of the clause before, unless it could mean someone else."""
    pronoun, subject = _PRONOUN.match(clause), subject_of(previous)
    if not pronoun or not subject or re.match(r"(?:It|They|He|She|There|This|These|That|We|I|Its|Their)\b", subject):
        return clause
    word = pronoun.group().strip().lower()
    plural = subject.endswith("s") and not subject.split()[-1].istitle()
    if word in ("he", "she", "his", "her"):
        if not subject.istitle() or re.search(r" [A-Z]", previous.partition(subject)[2]):
            return clause
    elif plural and word in ("it", "its"):
        return clause
    return f"{subject}{'' if pronoun['plain'] else '’s'} {clause[pronoun.end() :]}"


def _is_whole(left: str, joint: str) -> bool:
    words = left.split()
    verb = first_verb(words)
    return verb is not None and len(words) - verb >= 2 and (joint.startswith(";") or not _BINDING.search(left))


def _continues_predicate(left: list[str], right: list[str]) -> bool:
    verb = right[right[0] == "also"]
    if first_verb([verb]) is None or len(left) - (first_verb(left) or 0) < 3:
        return False
    # In "was tested and approved" the second verb leans on the first one's auxiliary.
    is_finite = verb in _AUXILIARIES or verb.endswith("s")
    return is_finite or (_AUXILIARIES.isdisjoint(left) and "," not in " ".join(left[-4:]))


def _has_own_subject(left: str, joint: str, right: list[str]) -> bool:
    verb = first_verb(right[:8])
    if not verb or any(word.endswith(",") or _BINDING.fullmatch(word) for word in right[:verb]):
        return False
    if "and" not in joint or joint.startswith(";"):
        return True
    ends_a_list = "," in " ".join(left.split()[-5:])
    after_a_figure = any(character.isdigit() for character in " ".join(left.split()[-2:])) and not right[0][0].isdigit()
    opens_a_subject = right[0] in _SUBJECT_OPENERS or right[verb] in _AUXILIARIES
    return (
        not ends_a_list
        and (joint.startswith(",") or after_a_figure or right[0] in ("it", "they"))
        and (opens_a_subject or after_a_figure)
    )
