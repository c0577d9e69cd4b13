"""Parts that differ only in a member of a list, such as the scope or the year, and the words that name each member."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from assure.core.grouping import grouped
from assure.nlp.en.parts.conditions import request_of
from assure.nlp.en.parts.numbered import Numbered, numbered_in, without_numbered
from assure.nlp.en.parts.signs import HOW_OFTEN
from assure.nlp.en.parts.splitting import parts_of
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.words import listed_terms, terms
from assure.nlp.numerals import YEAR

# The GHG Protocol's own names for its scopes.
_OTHER_NAMES = {
    Numbered("scope", 1): pattern(r"\bdirect (?:\w+ )?emissions"),
    Numbered("scope", 2): pattern(
        r"\bpurchased (?:electricity|energy|power)|\benergy[ -]indirect|(?:market|location)-based"
    ),
    Numbered("scope", 3): pattern(r"\b(?:value|supply)[ -]chain\b|\bother indirect|\bupstream and downstream"),
}
# A reply often gives these without naming them: "It lasts six weeks" is the length.
_GIVEN_AS = {
    "length duration": r"\blast(?:s|ing)\b|\bruns? for\b|\b(?:day|week|month|year)s\b",
    "dose dosage": r"\d ?(?:mg|mcg|ml)\b|\btablets?\b",
    "date deadline timeline timeframe": r"\b(?:by|in|on|until) (?:\w+ ){0,2}20\d\d\b|\bwithin \w+ \w+s\b",
    "location": r"\b(?:located|based|situated|sited) (?:in|at|near)\b",
    "frequency": HOW_OFTEN,
    "name": r"(?-i:\b[A-Z][a-z]+ [A-Z][a-z]+|\b(?:is|called) [A-Z][a-z]+|^[A-Z][a-z]+$)",
    "title role position": r"\b(?:head|director|officer|chief|manager|chair|president)\b",
}
# These count only in a clause that names no other member.
_SPOKEN_OF_AS = _GIVEN_AS | {
    "target goal": r"\baims?\b|\bcommit(?!tee)|\bnet.zero\b|\bby 20\d\d\b",
    "cost price fee amount": r"[$€£¥]|\bcosts?\b|\bcharg",
    "headcount employees workforce": r"\bemploys\b|\b(?:people|staff|workers)\b",
    "gender": r"\b(?:women|men|female|male)\b",
    "revenue": r"\b(?:sales|turnover)\b",
    "emissions": r"\bcarbon\b|CO2|\bGHG\b|\bgreenhouse\b|\bnet.zero\b|\bscope [123]\b",
    "energy": r"\b(?:electricity|renewables?|fuel|[kMG]Wh)\b",
    "governance oversight": r"\b(?:board|committee|oversees?)\b",
}
_YEAR_RANGE = pattern(rf"\b({YEAR})(?: ?[-–] ?| to | through )({YEAR})\b")
_YEAR_BEFORE = pattern(
    r"\b(?:previous|prior|preceding|last) year\b|\byear (?:before|earlier)\b",
    r"\b(?:up|down|rose|fell|increased|decreased) from \D{0,4}(?!(?:19|20)\d\d\b)\d",
)
_YEAR_AFTER = pattern(r"\b(?:next|following) year\b|\byear (?:after|later)\b")
_ALL_ALONG = pattern(any_of("stayed, remained, unchanged, flat, constant, throughout, (?:each|every) year"))
# These name a year or a scope, and say nothing of it.
_ONLY_MENTIONED = pattern(
    r"(?:%|per ?cent|points?)(?: \w+)? (?:on|from|over|than|since|against|versus|vs\.?|compared (?:with|to)) (?:in )?"
    r"(?:(?:FY ?)?(?:19|20)\d\d|FY ?\d\d|(?:the )?(?:previous|prior|last) year)\b(?!['’]s| \(| when|, when)",
    r"\b(?:FY ?)?(?:19|20)\d\d (?:\w+ )?(?:report|10-K|filing|baseline)\b",
    r"\b(?:excluding|excludes?|exclusive of|not including|without) (?:\w+ ){0,2}\w+",
)
_AGREEMENT = re.compile(r"\b(?:is|are|was|were|has|have|does|do|an?|the)\b ?", re.I)


@dataclass(frozen=True)
class Member:
    text: str
    numbered: Numbered | None = None
    stems: frozenset[str] = frozenset()
    """Those that tell it from the other members of its list."""

    @property
    def is_a_year(self) -> bool:
        return self.numbered is not None and self.numbered.name == "date"


@dataclass(frozen=True)
class Family:
    lists: list[list[Member]]
    members: dict[int, list[Member]]
    """By a part's position: its member of each list."""


def families(parts: Sequence[str], question: str) -> list[Family]:
    """Numbered things make a family of anyone's parts. Words do only where they were split from the question."""
    listed = {part.text: part.member for part in parts_of(question)}
    words = [listed.get(part, "") for part in parts]
    requests = [request_of(part) for part in parts]
    frames = [_frame(request, word) for request, word in zip(requests, words, strict=True)]
    found = []
    for frame, positions in grouped(range(len(parts)), frames.__getitem__).items():
        by_list = _numbered({at: requests[at].replace(words[at], "") for at in positions})
        if len({words[at] for at in positions}) > 1:
            by_list.append(_worded({at: words[at] for at in positions}, frame))
        if by_list:
            lists = [list(dict.fromkeys(each.values())) for each in by_list]
            found.append(Family(lists, {at: [each[at] for each in by_list] for at in positions}))
    return found


def named_in(text: str, members: Sequence[Member]) -> set[Member]:
    """Return the members of one list that a text speaks of."""
    text = _ONLY_MENTIONED.sub(" ", text)
    if members[0].numbered is None:
        said = set(terms(text))
        return {member for member in members if any(_is_like(stem, word) for stem in member.stems for word in said)}
    numbered = numbered_in(text)
    if not any(each.name == "scope" for each in numbered) or re.search(r"\d.*(?:,| and) .*\d", without_numbered(text)):
        numbered |= {scope for scope, other_name in _OTHER_NAMES.items() if other_name.search(text)}
    if (years := [each.value for each in numbered if each.name == "date"]) and _YEAR_BEFORE.search(text):
        numbered |= {Numbered("date", years[0] - 1)} if len(years) == 1 else set()
    if years and _YEAR_AFTER.search(text):
        numbered |= {Numbered("date", min(years) + 1)}
    # Once the question has said "Parts", a bare "B covers doctors" will do.
    letters = re.findall(r"(?:^|, |\band )([A-H])(?=:| (?:is|has|\w+s)\b(?! (?:is|are|was|were|of)\b))", text)
    numbered |= {Numbered(members[0].text, -ord(letter)) for letter in letters}
    if span := _YEAR_RANGE.search(text):
        spanned = range(int(span[1]), int(span[2]) + 1)
        has_a_figure_for_each = len(spanned) <= sum(number.kind == "amount" for number in find_quantities(text))
        numbered |= {Numbered("date", year) for year in spanned if has_a_figure_for_each or _ALL_ALONG.search(text)}
    return {member for member in members if member.numbered in numbered}


def implied_by(text: str, members: Sequence[Member]) -> set[Member]:
    cues = _GIVEN_AS if named_in(text, members) else _SPOKEN_OF_AS
    given = {term for names, cue in cues.items() if re.search(cue, text, re.I) for term in listed_terms(names)}
    return {member for member in members if member.stems & given}


def has_a_form(member: Member) -> bool:
    """Say whether the member can be told when it is given and not named, as a dose can."""
    return any(member.stems & listed_terms(names) for names in _GIVEN_AS)


def _frame(request: str, member: str) -> str:
    before, _, after = request.rpartition(member) if member else (request, "", "")
    return _AGREEMENT.sub("", without_numbered(f"{before}_{after}", "#")).lower()


def _numbered(requests: dict[int, str]) -> list[dict[int, Member]]:
    """For each name whose number differs between the parts, give each part's."""
    own = {at: grouped(numbered_in(request), lambda each: each.name) for at, request in requests.items()}
    names = sorted({name for by_name in own.values() for name in by_name})
    single = [name for name in names if all(len(by_name.get(name, ())) == 1 for by_name in own.values())]
    by_list = [{at: Member(name, own[at][name][0]) for at in requests} for name in single]
    return [each for each in by_list if len(set(each.values())) > 1]


def _worded(words: dict[int, str], frame: str) -> dict[int, Member]:
    stems = {text: frozenset(terms(text)) for text in words.values()}
    own = {
        text: found.difference(terms(frame), *(others for other, others in stems.items() if other != text)) or found
        for text, found in stems.items()
    }
    return {at: Member(text, stems=own[text]) for at, text in words.items()}


def _is_like(stem: str, word: str) -> bool:
    """Stemming keeps "Germany" from "German", and "auditor" from "audited"."""
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(stem, word, strict=False)))
    return stem == word or (shared >= 4 and shared >= min(len(stem), len(word)) - (shared >= 6) and stem.isalpha())
