"""The experts' answer as key points: splitting it, and finding the points that answer the question."""

import re
from collections.abc import Sequence
from functools import lru_cache
from statistics import median

from assure.core.phrasing import capitalised
from assure.nlp.en.clauses import grammar
from assure.nlp.en.clauses.splitting import split_reply
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.prose import ANSWER_LABEL, CONCLUSION, statements
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.questions import main_question, share_named, split_question, subject_terms
from assure.nlp.en.refusals import finds_silence, is_refusal, says_silent
from assure.nlp.en.words import terms

# What experts write for the marker, and no reply could be expected to state.
_FOR_THE_MARKER = pattern(
    r"^\W*(?:see|cf\.?|sources?:|ref(?:erence)?:|(?:also |do not |don't )?accept)\s",
    r"^\W*(?:pages?|pp?\.|section|table|note) ?[\d\W]+$",
    r"^\W*(?:\w+ ){0,3}(?:assum(?:es?|ed|ing)|assumptions?:)\s",
    any_of("(?:is|are) (?:also )?acceptable, (?:for|give) full (?:marks|credit)"),
)
_OPENING_NUMBER = re.compile(r"\s*((?!1\. )\d+(?:\.\d+)?)\. ")
# A dash that opens a later line is a bullet, though a number follows it with no space.
_TIGHT_BULLET = re.compile(r"(?<=\n)-(?=\S+(?: \S+){3})")
_SEMICOLON = re.compile(r"; (?=(?:[^\s;]+ ){3}[^;()]*$)")
_SUPPORT = pattern(
    r" \([^()]*\)",
    r"(?:,| [–—-]) (?:with|which|up|down|for|at|so|(?:most|main|part)ly|assuming|after|(?:in|ex)cluding|i\.e|vs)\b.*",
    r"(?<=[a-z]), [$€£][^,]*(?:,\d[^,]*)*$",
)
_NONE = pattern(
    r"^\W*(?:none|nil|nothing)\b",
    r"\b(?:(?:is|are|was|were|has|have|had|made) (?:no|none)|not (?:\w+ ){1,2}any)\b",
)
_NONE_FOUND = pattern(any_of("any, no (?!(?:\\w+ )?(?:information|data|details?|access)\\b)\\w+, none"))
_LONGEST_ALTERNATIVE, _LONGEST_QUESTION = 7, 45


def split_key_points(reasoning: str, question: str) -> list[str]:
    """Split the experts' answer into points that each stand alone."""
    whole = " ".join(reasoning.split())
    if is_one_point(reasoning):
        return [whole]
    # The 47 of "47. The rest closed" is the answer, and no list's number.
    number = _OPENING_NUMBER.match(reasoning) if "\n" not in reasoning.strip() else None
    segments = split_reply(_TIGHT_BULLET.sub("- ", reasoning[number.end() if number else 0 :]), question)
    claims = [number[1]] if number else []
    claims += [
        part for each in segments if each.claim and not each.not_a_claim for part in _SEMICOLON.split(each.claim)
    ]
    points = [
        _without_connective(claim)
        for claim in claims
        if terms(claim) and not _FOR_THE_MARKER.search(claim) and not any(c.startswith(f"{claim}: ") for c in claims)
    ]
    if verdict := opening_verdict(whole):
        points.insert(0, f"{verdict}.")
    return list(dict.fromkeys(points or claims)) or [whole]


def is_one_point(answer: str) -> bool:
    """Say whether an answer is a few words, or a list of acceptable answers."""
    return "\n" not in answer.strip() and (len(answer.split()) <= 4 or len(alternatives(answer)) > 1)


def _without_connective(claim: str) -> str:
    rest = re.sub(r"^(?:But|And) |^(?:Because|Since|As) (?=(?:it|they|the|there|its|their) [^,]+$)", "", claim)
    return capitalised(rest)


@lru_cache(maxsize=1024)
def alternatives(point: str) -> tuple[str, ...]:
    """Return the answers that a point accepts: both of "Mumbai or Bombay", and else the point itself."""
    pieces = [piece.strip(" ,;") for piece in re.split(r" or | OR | \| ", point) if piece.strip(" ,;")]
    lengths = [len(piece.split()) for piece in pieces]
    if len(pieces) < 2 or median(lengths) > _LONGEST_ALTERNATIVE or re.search(r"(?i)^(?:no|not|neither) ", point):
        return (point,)
    is_sentence = any(_is_sentence(piece) for piece in pieces if len(piece.split()) > 3)
    is_range = re.search(r" or (?:more|less|fewer|over|under|above|below|older|younger|later|earlier|so)\b", point)
    return (point,) if len(pieces) < 4 and (is_sentence or is_range) else tuple(dict.fromkeys(pieces))


def without_support(point: str) -> str:
    """Cut an answer to what it asserts: "Marine, with $2bn (44% of sales)" gives "Marine"."""
    head = _SUPPORT.sub("", point)
    return head if terms(head) and len(alternatives(point)) == 1 and (is_fragment(head) or "," not in point) else point


def is_fragment(point: str) -> bool:
    """Say whether a point, such as "Lyon", claims nothing without its question."""
    return not _is_sentence(point) or len(point.split()) <= 3


def _is_sentence(text: str) -> bool:
    is_title = all(word[0].isupper() for word in re.findall(r"[^\W\d]{4,}", text))
    return not is_title and (grammar.has_finite_verb(text) or bool(re.search(r"\w (?:is|are|was|were) \S", text)))


def as_claim(answer: str, question: str) -> str:
    """Join a fragment to its question. An entailment model reads the two side by side as a statement."""
    asked = " ".join(main_question(question).split()[:_LONGEST_QUESTION]).rstrip("?. ")
    if not asked:
        return answer
    return f"{asked[0].upper()}{asked[1:]}? {answer.rstrip('.')}."


def answering_points(question: str, points: Sequence[str]) -> dict[str, str]:
    """Find the point that answers each part of the question. The rest are supporting detail.

    Returns each such point with its part. Experts give the answer first, unless they mark it as their conclusion.
    """
    parts = split_question(question) if question.strip() else [question]
    concluding = [point for point in points if CONCLUSION.search(point) or ANSWER_LABEL.search(point)]
    found = {(concluding[-1:] or points)[0]: parts[0]}
    subjects = [subject_terms(part) for part in parts]
    for index, part in enumerate(parts[1:], 1):
        own = subjects[index].difference(*subjects[:index], *subjects[index + 1 :])
        in_turn = points[index] if len(points) == len(parts) else None
        best = max(points, key=lambda point: (share_named(own, point), point == in_turn))
        if share_named(own, best) or best == in_turn:
            found.setdefault(best, part)
    return found


def opening_verdict(text: str) -> str | None:
    """Return the Yes or No that the experts' answer opens with."""
    found = re.match(r"(?i)\W*(yes|no)(?:\s*$|\s*[,.;:!–—-])", text)
    return found[1].capitalize() if found else None


def bare_verdict(point: str) -> str | None:
    return opening_verdict(point) if len(point.split()) == 1 else None


def agrees_by_silence(experts_answer: str, reply: str) -> bool:
    """Say whether a reply that declines still gives the experts' answer: that the document is silent, or lists none."""
    if is_refusal(experts_answer) and finds_silence(experts_answer):
        return finds_silence(reply)
    first = next(iter(statements(experts_answer)), "")
    if not _NONE.search(first) or any(each.kind == "amount" and each.value for each in find_quantities(first)):
        return False
    return any(says_silent(sentence) and _NONE_FOUND.search(sentence) for sentence in statements(reply))
