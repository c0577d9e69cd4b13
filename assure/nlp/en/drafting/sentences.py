"""Cuts a report's sentence down to one claim, and says whether a stranger would understand it."""

import re

from assure.core.phrasing import capitalised
from assure.nlp.en.drafting.captions import POINTS_ELSEWHERE, Casing
from assure.nlp.en.drafting.measures import measure_terms, names_a_measure
from assure.nlp.en.drafting.periods import LEAD_IN, PERIOD, periods_in
from assure.nlp.en.inflections import is_past
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import MONTH, Quantity
from assure.nlp.en.quantity_contexts import amounts_in
from assure.nlp.en.verbs import finite_verbs

_MOST_WORDS = 30
_SELF = r"(?:[Tt]he (?:Company|Group|Firm|Bank|Corporation|Trust)(?! of [A-Z]))"
_ADVERB = r"(?:now |(?!apply|supply|rely|comply|reply)\w+ly )?"
_CONNECTIVE = re.compile(r"^(?:In addition|\w+ly|Also|Further(?:more)?|Moreover|However|Meanwhile|Overall|In total), ")
_THE_YEAR = re.compile(
    r"\b(?:(?P<end>[Aa]t (?:the )?(?:year[- ]end|end of the (?:reporting |financial )?year))"
    r"|(?:[Dd]uring|[Ii]n|[Oo]ver) the (?:reporting (?:year|period)|(?:financial )?year(?: under review)?))"
    r"(?! (?:ended|ending|to|of|before|ahead|\d))\b"
)
_AFTERTHOUGHT = re.compile(
    r";| [–—] |,? (?:as )?compared (?:to|with)\b|,? (?:versus|against)\b|,? (?:up|down) from\b"
    r"| to \w+ (?:\w+ )?(?:this|these)\b| and (?:are|have)\b"
    r"| from (?=[^ ]{0,4}\d[\d,.]*(?:%| ?[a-zA-Z]+ ).*\b(?:in|at)\b)"
    r"|, (?:up|down|due to|driven by|because|primarily|mainly|largely|mostly|partly|partially"
    r"|(?:all )?(?:of )?wh(?:ich|om)"
    r"|with|an? (?:\w+ )?(?:in|de)crease|while|but|however|(?:al)?though|and (?:we|are|have|\w+ed)"
    r"|(?!excluding|including)\w+ing)\b"
)
_JOINT = re.compile(r",? (?:and|or) |(?<!\d), |, (?!\d{4})")
_FIGURES_IN_BRACKETS = re.compile(r" ?\((?:[^()]*\d[^()]*|[“\"][^()]*|[A-Z]{2,6}s?)\)")
_MOVED = r"(?:increased|decreased|rose|fell|grew|declined|dropped|improved|reduced|(?:was|were) (?:up|down))"
_MOVED_TO = re.compile(rf"\b({_MOVED})(?: by)? [^ ]*\d[^ ]*(?: (?:million|billion|per ?cent))?,?(?: or [\d.]+%,)? to\b")
_CHANGE = pattern(
    _MOVED,
    any_of(
        r"(?:in|de)creases?, reductions?, growth, declines?, gains?, loss(?:es)?, impact\w*, offset, higher, lower, "
        r"change[sd]?, improvement, additional, further, another, remaining, adjust\w*"
    ),
)
_AIM = pattern(any_of("aims?, aiming, targets?, targeting, goals?, commit(?:ted|ment|s)? to, ambition, pledged?"))
_UNSURE = pattern(
    any_of(r"if, would, could, may(?! \d), might, shall, assum\w+, not, no"),
    any_of("typically, generally, certain, various"),
)
_PRONOUN = re.compile(r"\b(?:[Ii]t|[Tt]he[ym]|[Ss]?[Hh]e|[Hh]is|[Hh]er|I|[Mm]y|[Yy]our?)\b")
_PRONOUN_AS_SUBJECT = pattern(any_of("its, their, there, each, both, others?, some, many, most, one, which"))
_ALREADY_NAMED = re.compile(
    r"\b[Tt]he (?:\w+ )?(?:[Pp]lans?|[Pp]rogram(?:me)?s?|projects?|facilit(?:y|ies)|transactions?|agreements?"
    r"|sale|sites?|segment|business|division|initiatives?|scheme|fund|contract|[Nn]otes|loans?|award|charges?|amounts?"
    r"|balance|total|quarter|period|remainder|rest|process|team|investment|survey|campaign|event|partnership|portfolio"
    r"|acquisition|authori[sz]ation|price|commitments)\b(?! (?:of|for)\b)"
    r"|\b(?:related|associated|corresponding|resulting|relevant|respective)\b(?! (?:to|with|from))"
    r"|\b(?:Note|Table|Figure|Exhibit|Rule|[Pp]age)s? \d"
)
_UNFINISHED = re.compile(r"\b(?:was|were|is|are|of|to|by|at|in|and|the)$|[:“”\"|•]|^Of the ")
_RELATIVE_TIME = pattern(
    any_of(r"last, next, past, prior, previous\w*, ago, since, recent\w*, then, later, earlier, quarter\w*, period"),
    MONTH,
)
OPENING_PERIOD = re.compile(rf"^({LEAD_IN} (?:{PERIOD.pattern})),? ", re.I)
_THIS_YEAR = re.compile(
    r"(?i)^(?:(?:in|over|during) the past year|this year),? | (?:(?:in|over|during) the past|this) year\b"
)
_PRESENT = {
    "are": "is",
    "have": "has",
    "do": "does",
    "were": "was",
    "can": "can",
    "will": "will",
    "must": "must",
    "should": "should",
}


def figures_in(text: str) -> list[Quantity]:
    return [amount for amount in amounts_in(text) if not (amount.spelt or amount.fraction)]


def with_year(sentence: str, year: int | None) -> str:
    """Name the year in "during the year". "This year" may be the year of printing, so it is only taken out."""
    if year is None or periods_in(main_clause(sentence)):
        return sentence
    sentence = capitalised(_THIS_YEAR.sub("", sentence))
    return _THE_YEAR.sub(lambda words: f"{'at the end of' if words['end'] else 'in'} fiscal {year}", sentence, count=1)


def main_clause(sentence: str) -> str:
    """Drop comparisons, causes and further figures: "Sales rose 4% to $5m, up $1m." gives "Sales rose to $5m"."""
    clause = _MOVED_TO.sub(r"\1 to", _FIGURES_IN_BRACKETS.sub("", _CONNECTIVE.sub("", sentence)))
    clause = re.sub(r" also\b|(?<![A-Z])\.$", "", clause)
    if tail := _AFTERTHOUGHT.search(clause, len(clause) - len(_body(clause))):
        clause = clause[: tail.start()]
    figures = figures_in(clause)
    if len(figures) > 1 and "respective" not in sentence:
        joints = list(_JOINT.finditer(clause, figures[0].end, figures[1].start))
        clause = clause[: min(reversed(joints), key=lambda joint: joint[0] != ", and ").start()] if joints else clause
    return clause.strip(" ,")


def stands_alone(clause: str, owner: str, casing: Casing, opens_paragraph: bool) -> bool:
    """Say whether a clause names whose figure it gives and of what, without leaning on the sentences before it."""
    subject = _subject(clause)
    if not subject or len(clause.split()) > _MOST_WORDS or _PRONOUN_AS_SUBJECT.search(subject):
        return False
    if any(words.search(clause) for words in (POINTS_ELSEWHERE, _PRONOUN, _ALREADY_NAMED, _UNSURE, _UNFINISHED)):
        return False
    unnamed = re.sub(rf"{re.escape(owner)}|{_SELF}", "it", subject)
    # A capital in mid-sentence, on a common word, is where a heading ends and the sentence starts.
    if any(casing.in_sentence(word) != word for word in re.findall(r"(?<=\w )[A-Z][a-z]+(?= [a-z\d]| ?$)", unnamed)):
        return False
    if len(periods_in(clause)) > 1 + is_an_aim(clause):
        return False
    named = measure_terms(re.sub(rf"{re.escape(owner)}|{_SELF}", "", clause))
    is_a_share = re.match(r"(?:[A-Za-z]+ ){0,2}[\d.]+(?:%| per ?cent) of ", subject)
    is_plain = is_about(clause, owner) or is_a_share or (names_a_measure(subject) and len(measure_terms(subject)) > 1)
    fewest = 2 if opens_paragraph else 4 if re.match("[Tt]he [a-z]", subject) else 3
    return (
        len(named) >= fewest
        if is_plain
        else len(named) >= fewest + 2 and not re.match("(?:[Tt]he|An?) \\w+ $", subject)
    )


def is_about(clause: str, owner: str) -> bool:
    """Say whether the owner, or something of the owner's, is a clause's subject."""
    return bool(re.search(rf"\b(?:[Ww]e|[Oo]ur|{_SELF}|{re.escape(owner)})(?!\w)", _subject(clause)))


def with_subject(sentence: str) -> str:
    """Give a highlight such as "Planted 300 trees" its subject."""
    first = sentence.partition(" ")[0].lower()
    whole = f"We {first}{sentence[len(first) :]}"
    is_bare = first.endswith("ed") and is_past(first) and finite_verbs(whole) == {3}
    return whole if is_bare and not re.match(r"\w+ (?:on|by|in|to|with)\b", sentence) else sentence


def is_an_aim(clause: str) -> bool:
    return bool(_AIM.search(clause))


def is_dated_by_its_context(clause: str) -> bool:
    return bool(_RELATIVE_TIME.search(clause))


def is_in_the_past(clause: str) -> bool:
    return any(is_past(re.split(r"\W", clause[at:])[0]) for at in finite_verbs(f"{clause}."))


def is_a_change(clause: str, figure: Quantity) -> bool:
    """Say whether the figure is the size of a past change, which a reply could give with either sign."""
    rest = re.sub(rf"{_MOVED} to $", "", clause[: figure.start]) + clause[figure.end :]
    return bool(_CHANGE.search(rest)) and not is_an_aim(clause)


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def in_third_person(clause: str, owner: str) -> str:
    """Write the owner's name for "we", "our" and "the Company", and "it" or "its" after that."""
    clause = re.sub(rf"\b(?:[Oo]ur\b|{_SELF}['’]s)", lambda _: possessive(owner), clause)
    clause = re.sub(rf"\b[Ww]e ({_ADVERB})(\w+)", lambda we: f"{owner} {we[1]}{_singular(we[2])}", clause)
    clause = re.sub(r"\bus\b", "it", re.sub(rf"\b{_SELF}\b(?! [A-Z])", lambda _: owner, clause))
    head, name, tail = clause.partition(owner)
    tail = re.sub(rf" {re.escape(owner)}['’]s?", " its", tail)
    return (
        head
        + name
        + re.sub(rf"(?:(?<= that)|(?<= when)|(?<= which)|(?<= and)) {re.escape(owner)}(?= [a-z])", " it", tail)
    )


def _body(clause: str) -> str:
    return OPENING_PERIOD.sub("", clause)


def _subject(clause: str) -> str:
    """Return the words before the first verb, less any opening phrase."""
    body = _body(clause)
    return re.split(r"(?<!\d\d), |(?<=\d{4}), ", body[: min(finite_verbs(f"{body}."), default=0)])[-1]


def _singular(verb: str) -> str:
    if verb in _PRESENT or is_past(verb):
        return _PRESENT.get(verb, verb)
    return re.sub(r"(?<=[^aeiou])ys$", "ies", verb + ("es" if re.search(r"(?:[sxz]|[cs]h|o)$", verb) else "s"))
