"""What a question asks: its parts, its subject, and the statement that Yes would affirm."""

import re

from assure.core.folding import fold
from assure.core.phrasing import capitalised
from assure.nlp.en.phrases import AUXILIARY, any_of, pattern
from assure.nlp.en.quantities import find_quantities, years_in
from assure.nlp.en.sentences import sentences
from assure.nlp.en.words import listed_terms, terms
from assure.nlp.numerals import YEAR

WH = any_of("what, which, who, whom, whose, when, where, why, how")
REQUEST = any_of(
    "describe, explain, list, name, identify, summari[sz]e, compare, outline, state, give, provide, discuss, assess, "
    "evaluate, calculate, compute, tell, specify, indicate, say"
)
OPENER = rf"(?:(?:by|in|to|for|under|on|at|from|since|with|over) )?{WH}"
ASKS = pattern(rf"^\W*(?:(?:please|also|then|and|briefly|finally),? )*(?:{OPENER}|{REQUEST})", r"\?\W*$")
ABOUT_THE_FORM = pattern(
    r"^(?:please )?(?:give|provide|state|explain|compute) (?:your |the |an? )?(?:answer|response|reasoning)\b",
    r"^(?:please )?(?:calculate|compute)\b.*\b(?:using|utili[sz]ing)\b",
)
_NEXT_PART = pattern(
    rf"(?:,? and|;(?: and)?),? (?:also )?(?=(?:if (?:so|not|yes|any),? )?{OPENER})",
    rf", (?={WH} (?:\w+ )?{AUXILIARY} (?!\w+ed\b))(?<!\d, )(?!(?:which|who|where|when) (?![^,?]+, and {OPENER}))",
    rf"(?:, and|;(?: and)?) (?={AUXILIARY} (?!\w+ed\b)|{REQUEST})",
    rf" and (?={AUXILIARY} (?:it|they|there|the)\b|{REQUEST} (?:the|its|their|any|how|why|what|whether)\b)",
)
_PAIR = pattern(r"\b(?P<name>[a-z]+) (?P<first>\d) and (?:(?P=name) )?(?P<second>\d)\b(?![.,]\d)")
_TOGETHER = pattern(any_of("between, both, total, combined, sum, together, compare, differ\\w*"))
_ENUMERATOR = re.compile(r"(?:^|(?<=[\s:]))(?:\(?(?:[a-h]|[1-9]|i{1,3}|iv)\)|^[1-9]\.|^[-*•])\s+", re.M)
_FILLER = (
    "much many company amount please according provided information question answer report document "
    "fy fiscal year usd million billion thousand using within reported value"
)
_LEAD_IN = pattern(rf"^(?!{AUXILIARY}).*?[,:] (?={AUXILIARY})")
_WH_LEAD_IN = pattern(rf"^(?!{OPENER}|{AUXILIARY}).*?[,:] (?={WH})")
_SOURCE = pattern(r",? (?:based on|according to) [^,?]{0,40}\b(?:data|report|document|information|statements?|text)\b")
_AS_ANSWERED = {"any": "some", "I": "you", "my": "your", "me": "you"}
_DATE = rf"(?:the )?(?:(?:end|year|fiscal|financial|first|second|third|fourth|quarter|half|[QH][1-4]|of|FY) ?)*{YEAR}"
_PERIOD = pattern(rf",? (?:as (?:of|at)|in|for|during|between|from|since) {_DATE}(?:,? (?:and|to|or|vs\.?) {_DATE})?")
_PREDICATE = pattern(
    r"(?<= )(?:(?:\w+ly )?(?:\w{2,}ed|\w+[ai]ble)\b(?<!\btable)|"
    + any_of(
        "a, an, any, been, be, have, subject, paid, made, set, met, given, taken, held, bound, kept, shown, in place, "
        "safe, higher, lower, more, less, still, also, on track, mandatory, valid, effective, free, due, part, able"
    )
    + ")"
)


def split_question(text: str) -> list[str]:
    """Return the questions that a text asks, without background or instructions. `parts` splits these further."""
    stem, *listed = _ENUMERATOR.split(text.strip())
    if len(listed) > 1:
        entries = [re.sub(r"(?:[,;]|[,;]? and)?\s*$", "", entry) for entry in listed]
        return [
            entry if ASKS.search(entry) and entry[0].isupper() else f"{stem.strip()} {entry}".strip()
            for entry in entries
        ]
    asking = [sentence for sentence in sentences(text) if ASKS.search(sentence) and not ABOUT_THE_FORM.search(sentence)]
    return [part for sentence in asking for part in _split_sentence(sentence)] or [text.strip()]


def main_question(text: str) -> str:
    """Return the sentence that asks, without the background and instructions around it."""
    said = sentences(text)
    marked = [sentence for sentence in said if sentence.endswith("?")]
    return next(iter(marked or [sentence for sentence in said if ASKS.search(sentence)]), text)


def subject_terms(question: str) -> frozenset[str]:
    """Return the stemmed words that say what a question is about."""
    asked = _SOURCE.sub("", _WH_LEAD_IN.sub("", question, count=1))
    return frozenset(term for term in terms(asked) if len(term) > 1 and not term[0].isdigit()) - listed_terms(_FILLER)


def share_named(subject: frozenset[str], text: str) -> float:
    return len(subject.intersection(terms(text))) / len(subject) if subject else 0


def marks(text: str) -> dict[str, set[float]]:
    """Return the years that a text names, and its numbered things: `{"year": {2023}, "scope": {1}}`."""
    found = {"year": set(years)} if (years := years_in(text)) else {}
    for number in find_quantities(text):
        name = re.search(r"([A-Za-z]+)[ -]?$", text[max(0, number.start - 20) : number.start])
        if number.kind == "label" and name:
            found.setdefault(fold(name[1]), set()).add(number.value)
    return found


def numbered_things(text: str) -> dict[str, set[float]]:
    return {name: numbers for name, numbers in marks(text).items() if name != "year"}


def same_labels(first: str, second: str) -> bool:
    """Say whether two texts name the same numbered thing, such as Scope 1, and no other."""
    one, other = numbered_things(first), numbered_things(second)
    return bool(one) and one == other


def is_yes_or_no(question: str) -> bool:
    asked = _LEAD_IN.sub("", main_question(question), count=1)
    return bool(re.match(rf"{AUXILIARY}(?! you (?:please )?{REQUEST})", asked, re.I) or " whether " in asked)


def as_statement(question: str) -> str:
    """Turn a yes/no question into a statement. The grammar is rough, which an entailment model forgives."""
    asked = _SOURCE.sub("", _LEAD_IN.sub("", main_question(question), count=1)).rstrip("?. ")
    asked = re.sub(r"^(?:is it (?:true|correct|the case) that|true or false\W*) ?", "", asked, flags=re.I)
    verb, _, rest = asked.partition(" ")
    if not re.fullmatch(AUXILIARY, fold(verb)) or not rest:
        return f"{capitalised(asked)}."
    rest = re.sub(r"\b(?:any|I|my|me)\b", lambda word: _AS_ANSWERED[word.group()], rest)
    if fold(verb) not in ("do", "does", "did"):
        cut = _subject_end(rest)
        rest = f"{rest[:cut]} {fold(verb)}{rest[cut:]}"
    return f"{rest[0].upper()}{rest[1:]}."


def without_period(text: str) -> str:
    """Remove the "in 2023" of a question, which replies seldom repeat."""
    return _PERIOD.sub("", text)


def _subject_end(clause: str) -> int:
    if pronoun := re.match(r"(?:there|it|they|I|we|you|he|she)\b", clause):
        return pronoun.end()
    head = re.match(r"(?:(?:the|an?|some|all|this|its) )?\S+(?: [A-Z0-9]\S*)*", clause)
    start = head.end() if head else 0
    predicate = _PREDICATE.search(clause, start)
    return predicate.start() - 1 if predicate and len(clause[start : predicate.start()].split()) <= 4 else start


def _split_sentence(sentence: str) -> list[str]:
    parts = split_at_joints(sentence)
    return parts if len(parts) > 1 else _split_pair(sentence)


def split_at_joints(sentence: str) -> list[str]:
    """Split a sentence that asks several things, as at ", and who"."""
    parts: list[str] = []
    for piece in _NEXT_PART.split(sentence):
        if parts and not re.search(f"{WH}|^{AUXILIARY}|{REQUEST}", parts[-1], re.I):
            parts[-1] += f", {piece}"
        else:
            parts.append(piece)
    if len(parts) == 1:
        return [sentence]
    mark = "?" if sentence.endswith("?") else "."
    return [f"{part[0].upper()}{part[1:].rstrip('?., ')}{mark}" for part in parts if part]


def _split_pair(sentence: str) -> list[str]:
    """Split "What were Scope 1 and Scope 2 emissions?" in two, unless their sum or difference is wanted."""
    pair = _PAIR.search(sentence)
    if not pair or _TOGETHER.search(sentence):
        return [sentence]
    return [
        f"{sentence[: pair.start()]}{pair['name']} {number}{sentence[pair.end() :]}" for number in pair.groups()[1:]
    ]
