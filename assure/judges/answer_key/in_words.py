"""Whether the document gives an answer in words that the key marks wrong."""

from collections.abc import Sequence, Set
from itertools import pairwise

from assure.core.items import Item
from assure.core.responses import Evidence
from assure.judges.answer_key.statements import Check, answering
from assure.nlp.en.answer_type import lacks_what_is_wanted
from assure.nlp.en.clauses.short_answers import with_question
from assure.nlp.en.clauses.splitting import split_reply
from assure.nlp.en.key_points import alternatives, is_fragment
from assure.nlp.en.quantities import years_in
from assure.nlp.en.question_subjects import asked_words, subject_words
from assure.nlp.en.questions import split_question
from assure.nlp.en.words import stem, tokens

_SAME_MATTER = 0.5
"""The share of the words of the experts' point that a claim needs."""


def claims_of(reply: str, item: Item) -> list[str]:
    claims = [each.claim for each in split_reply(reply, item.question) if each.claim and not each.not_a_claim]
    return [with_question(claims[0], item.question), *claims[1:]] if claims else []


def against_a_point(
    item: Item, point: str, claims: Sequence[str], owner: Set[str], check: Check
) -> tuple[str, Sequence[Evidence]] | None:
    """Find the reply's claim on the matter of the experts' point, if the document bears it out and not the point."""
    keys = [answering(item, each) if is_fragment(each) else each for each in alternatives(point)]
    words, years = asked_words(f"So {keys[0]}", owner), years_in(keys[0]) & years_in(item.question)
    claim = max(claims, key=lambda claim: len(words & subject_words(claim)), default="")
    is_of_another_year = years and years_in(claim) and not years <= years_in(claim)
    if not words or len(words & subject_words(claim)) < _SAME_MATTER * len(words) or is_of_another_year:
        return None
    if any(check(key).verdict != "contradicted" for key in keys) or (found := check(claim)).verdict != "supported":
        return None
    # One passage must decide both, or they may be two true statements of which the judge found only one.
    passage = found.evidence[0].quote
    is_against = all(passage in [each.quote for each in check(key).evidence[:2]] for key in keys)
    return (claim, found.evidence) if is_against else None


def answering_claim(
    item: Item, claims: Sequence[str], owner: Set[str], check: Check
) -> tuple[str, Sequence[Evidence]] | None:
    """Find a claim that answers a question which the key calls unanswerable, and that the document supports."""
    for part in split_question(item.question):
        words, years = asked_words(part, owner), years_in(part)
        for claim in claims:
            is_on_it = len(words) > 1 and not check.lacking(words, claim) and not _is_of_another_kind(part, claim)
            if not is_on_it or lacks_what_is_wanted(part, claim) or not years <= years_in(claim):
                continue
            says_more = subject_words(claim) - words - owner or any(map(str.isdigit, claim))
            if says_more and (found := check(claim)).verdict == "supported":
                return claim, found.evidence
    return None


def _is_of_another_kind(question: str, claim: str) -> bool:
    """Say whether the claim has "common effects" for "rare effects". Opposites pass for like words."""
    asked, said = subject_words(question), subject_words(claim)
    theirs = {noun for kind, noun in pairwise(map(stem, tokens(claim))) if kind in said - asked}
    return any(kind in asked - said and noun in theirs & asked for kind, noun in pairwise(map(stem, tokens(question))))
