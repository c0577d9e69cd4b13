"""Replaces an opening "It", "This" or "The increase" with what it stands for, where that is sure."""

import re

from assure.nlp.en.clauses import grammar
from assure.nlp.en.clauses.headings import PERIOD, read_heading

_PRONOUN = re.compile(
    r"(?:(?P<plain>It|They|He|She)|Its|Their|His|Her) (?!is (?:not )?\w+ (?:to|that|whether|if|how|wh\w+)\b)"
    r"(?!(?:appears|seems|follows) that\b)",
    re.I,
)
_NO_REFERENT = re.compile(r"(?:It|They|He|She|There|This|These|That|We|I|Its|Their)\b", re.I)
_OWNED = re.compile(r"(?:['’]s|s['’]) [a-z]")
_DESCRIBES = re.compile(
    r"(?:also |then |now )?(?:is|are|was|were|(?:has|have|will) be\w*|rose|fell|grew|came|went|stood|totall?ed|reached"
    r"|dropped|declined|(?:in|de)creased (?:by|to|from)|includes?|covers?|consists?|appl(?:y|ies))\b"
)
_THE_FIGURE = re.compile(
    r"(?:The|This|That) (?:figure|number|amount) (?=(?:is|was|rose|fell|stood|includes|excludes) )"
)
_THIS_COMPARES = re.compile(
    r"(?:This|That) (?=(?:is|was|represents|represented|marks|marked) (?:(?:about|around|roughly|an?) )?(?:[\d.]+% )?"
    r"(?:up|down|higher|lower|more than|less than|increase|decrease|rise|fall|drop|reduction|decline)\b|compares )"
)
_THE_CHANGE = re.compile(
    r"(?:The|This|That) (?P<change>increase|decrease|rise|fall|drop|decline|reduction|growth|improvement|change) "
    r"(?=(?:is|was|came|reflects|reflected|resulted|stemmed|followed) )"
)


def with_referent(clause: str, previous: str) -> str:
    """Give a clause the subject of the clause before, unless its opening could mean something else."""
    if pronoun := _PRONOUN.match(clause):
        subject = _antecedent(pronoun, previous)
        return f"{subject}{'' if pronoun['plain'] else '’s'} {clause[pronoun.end() :]}" if subject else clause
    measure = grammar.measure_of(previous)
    if not measure or _NO_REFERENT.match(measure):
        return clause
    # The period is left behind, since the clause may be about another.
    name = read_heading(measure).name
    if re.search(PERIOD, name) or not name:
        return clause
    if opening := _THE_FIGURE.match(clause) or _THIS_COMPARES.match(clause):
        period = read_heading(previous).period if opening.re is _THIS_COMPARES else ""
        return " ".join(filter(None, (name[0].upper() + name[1:], period, clause[opening.end() :])))
    if opening := _THE_CHANGE.match(clause):
        name = re.sub(r"^The\b", "the", name)
        return f"The {opening['change']} in {name} {clause[opening.end() :]}"
    return clause


def _antecedent(pronoun: re.Match[str], previous: str) -> str | None:
    subject = grammar.subject_of(previous)
    if not subject or _NO_REFERENT.match(subject):
        return None
    word = pronoun.group().strip().lower()
    if word in ("he", "she", "his", "her"):
        return subject if subject.istitle() and not re.search(r" [A-Z]", previous.partition(subject)[2]) else None
    head = re.split(r" (?:of|with|in|for|on|from|at) (?![A-Z]\w+$)", subject)[0]
    is_plural = head.endswith("s") and not head.split()[-1].istitle()
    # After "The firm's revenue rose", what acts or owns may be the firm or its revenue.
    may_be_another = _OWNED.search(subject) or re.search(" (?:with|on|from) ", subject) or grammar.measure_of(previous)
    if may_be_another and not (pronoun["plain"] and _DESCRIBES.match(pronoun.string, pronoun.end())):
        return None
    return None if is_plural and word in ("it", "its") else subject
