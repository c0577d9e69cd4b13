"""Follow-ups, such as "If so, which?", and the answer on which each is owed."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from assure.nlp.en.directions import CHANGE, direction
from assure.nlp.en.phrases import AUXILIARY, any_of, pattern
from assure.nlp.en.questions import OPENER, REQUEST, is_yes_or_no, share_named, subject_terms
from assure.nlp.en.words import is_negated, listed_terms, tokens

Owed = Literal["Yes", "No", "rise", "fall", "always", "if_given"]

_SUBJECT = r"(?:it|they|there|one|any|this|that|he|she|we|you|the \w+)"
_YES = (
    rf"""(?:if|where) (?:(?:the|your) (?:answer|response) is )?["'“‘]?(?:yes|so|true|affirmative)\b["'”’]?|"""
    rf"if {_SUBJECT} (?:{AUXILIARY}|exists?)(?: (?:so|any|one|some|the case))?(?=[,:]| {OPENER}| {REQUEST})|"
    r"in (?:that|which) case"
)
_NO = (
    rf"""(?:if|where) (?:(?:the|your) (?:answer|response) is )?["'“‘]?(?:not|no|none|false)\b["'”’]?(?! \w+,)|"""
    rf"if {_SUBJECT} (?:{AUXILIARY} (?:not|none)|\w+n['’]t|cannot)(?: (?:any|one|the case))?(?=[,:]| {OPENER})|"
    r"otherwise"
)
WHERE_IT_APPLIES = (
    r"(?:(?:if|where|when|as|wherever) (?:applicable|appropriate|relevant|available|possible|known|disclosed|"
    r"reported|stated)|if any)\b(?! [a-z]+ (?:are|is)\b)"
)
YES_OR_NO_CONDITION = rf"(?:{_YES}|{_NO})"
_OPENING = pattern(
    rf"^\W*(?:and |but )?(?:(?P<yes>{_YES})|(?P<no>{_NO})|(?P<applies>{WHERE_IT_APPLIES})|"
    rf"if (?P<clause>.+?)(?=,| then\b| (?:please )?{REQUEST} (?:it|them|the|its|why|how)\b))[\s,:–—-]*(?:then,? )?"
)
_CLOSING = pattern(
    rf"[,\s(]+(?:(?P<yes>if (?:so|yes))|(?P<no>if not)|(?P<applies>{WHERE_IT_APPLIES}))\)?(?=[?.]?$|,)(?:,(?= ))?"
)
_AFTER = re.compile(r" \[after “.*”\]$", re.S)
_ASKS_WHY = pattern(r"\bwhy\b|\breasons?\b|\breasoning\b|\bjustif|^(?:please |briefly )*explain(?: your \w+)?\W*$")
_REFERS_BACK = pattern(
    any_of("they, them, their, these, those, each, ones?, such"), r"(?<!does )(?<!did )(?<!has )\bit\b"
)
_OF_THE_SAME = pattern(r"(?:is|was) it\b|(?:are|were|do|have) (?:they|these)\b")
_ASKS_IF_THERE_IS = pattern(
    r"\b(?:is|are|was|were) there\b|\bany\b|^(?:does|do|did) .*\b(?:have|use|offer|set|hold|publish|disclose)\b",
    r"^(?:has|have) .*\b(?:set|adopted|made|published|been|received)\b",
)
_RULED_OUT = pattern("excluded|absent|missing|omitted|prohibited|forbidden|refused|denied|rejected")
_OF_ANY_REQUEST = (
    "describe explain list name identify summarise summarize outline state give provide discuss tell specify say "
    "detail details elaborate briefly answer reason reasons reasoning justify one ones happen case"
)


class FollowUp(NamedTuple):
    head: int
    """The position of the part that it follows up."""
    owed: Owed
    """On the head's answer. One that is `if_given` counts where the reply attempts it, and is never missed."""
    request: str
    """Its words without the condition."""

    @property
    def asks_why(self) -> bool:
        return bool(_ASKS_WHY.search(self.request))


def placed_after(part: str, head: str) -> str:
    """Tell two follow-ups of the same words apart."""
    return f"{part} [after “{head}”]"


def split_condition(part: str) -> tuple[str, str]:
    """Return the condition that opens a part, which may be empty, and the rest."""
    found = _OPENING.match(part)
    return (part[: found.end()], part[found.end() :]) if found else ("", part)


def request_of(part: str) -> str:
    return _CLOSING.sub("", split_condition(_AFTER.sub("", part))[1])


def own_terms(request: str) -> frozenset[str]:
    return subject_terms(request) - listed_terms(_OF_ANY_REQUEST)


def follow_ups(parts: Sequence[str]) -> dict[int, FollowUp]:
    """Find the parts that depend on an earlier one, by their position."""
    found: dict[int, FollowUp] = {}
    for at, written in enumerate(parts[1:], 1):
        part, request, previous = _AFTER.sub("", written), request_of(written), found.get(at - 1)
        head = previous.head if previous else at - 1
        condition = _OPENING.match(part) or _CLOSING.search(part)
        # "If so, is it validated? If so, by whom?" Two yes/no questions under one condition stand side by side.
        if condition and condition["yes"] and previous and is_yes_or_no(previous.request) and not is_yes_or_no(request):
            head = at - 1
        asked = request_of(parts[head])
        owed = _stated(condition, asked, request) if condition else _implied(asked, request, previous)
        if owed:
            found[at] = FollowUp(head, owed, request)
    return found


def _stated(condition: re.Match[str], head: str, request: str) -> Owed | None:
    if condition["yes"] or condition["no"]:
        return "Yes" if condition["yes"] else "No"
    if condition["applies"]:
        own = own_terms(request)
        is_of_the_answer = is_yes_or_no(head) or (_REFERS_BACK.search(request) and own.isdisjoint(subject_terms(head)))
        return "Yes" if is_of_the_answer and not is_yes_or_no(request) else "if_given"
    clause = condition["clause"]
    if is_yes_or_no(head) and _is_the_opposite(clause, head):
        return "No"
    subject = own_terms(CHANGE.sub("", clause)) - listed_terms("exist exists")
    if subject and share_named(subject, head) < 0.6:
        # "If the tenant leaves early, who pays?" supposes something, whatever the reply says.
        return None if request.endswith("?") else "if_given"
    if (moved := direction(clause)) and moved != direction(head):
        return "rise" if moved > 0 else "fall"
    return "No" if is_negated(clause) != is_negated(head) else "Yes"


def _is_the_opposite(clause: str, head: str) -> bool:
    """After "Is it covered?", "If excluded" and "If it is uncovered" mean "If not"."""
    *before, last = tokens(clause) or [""]
    asked = tokens(head)
    denies = _RULED_OUT.fullmatch(last) or re.sub(r"^(?:un|in|non)", "", last) in asked
    return (
        bool(denies) and last not in asked and not is_negated(clause) and own_terms(" ".join(before)) <= own_terms(head)
    )


def _implied(head: str, request: str, previous: FollowUp | None) -> Owed | None:
    """In "Is there a target? What is it?", the second question means "If so, what is it?"."""
    own = own_terms(request) - subject_terms(head)
    refers_back = len(own) <= 2 and bool(_REFERS_BACK.search(request))
    # Where both questions ask of "it", that is the company and not what the first one found.
    same = _OF_THE_SAME.match(request)
    if is_yes_or_no(request) and (not same or same.group().split()[1] in tokens(head)):
        return None
    if previous and previous.owed in ("Yes", "No") and (not own_terms(request) or refers_back):
        return previous.owed
    if not is_yes_or_no(head) or is_yes_or_no(request):
        return None
    if _ASKS_WHY.search(request):
        return None if own else "always"
    return "Yes" if not own_terms(request) or ((refers_back or not own) and _ASKS_IF_THERE_IS.search(head)) else None
