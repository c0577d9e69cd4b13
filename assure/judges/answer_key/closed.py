"""Whether the document gives a closed answer that the key marks wrong. Each function returns its evidence, or none."""

from collections.abc import Sequence, Set
from itertools import pairwise

from assure.core.items import Item
from assure.core.responses import Evidence
from assure.judges.answer_key.figures import AskedFigures
from assure.judges.answer_key.statements import Check, affirming, answering, stands_alone
from assure.nlp.en.answers.units import main_quantity, unit_of
from assure.nlp.en.calculations import names_a_calculation
from assure.nlp.en.quantities import years_in
from assure.nlp.en.question_subjects import asked_words, subject_words
from assure.nlp.en.words import stem, tokens

_MOST_LACKING = 0.5
"""The share of a question's words that the evidence may be without."""


def for_number(answer: str, asked: AskedFigures, check: Check | None) -> Sequence[Evidence]:
    """The rules decide where the question's words name one figure. A judge reads only what they leave open."""
    item = asked.item
    if asked.backs_the_key:
        return []
    if asked.answer:
        return [asked.answer.piece.passage.as_evidence()] if asked.gives(asked.answer, answer) else []
    if check is None:
        return []
    if unit_of(item).year:
        year = main_quantity(answer)
        return [e for e in _for_words(item, answer, item.answers, check) if year and year.value in years_in(e.quote)]
    if (figure := main_quantity(answer)) is None or figure not in asked.document.printed:
        return []
    return [each for each in _for_words(item, answer, item.answers, check) if _prints(each, answer, asked, check)]


def _prints(evidence: Evidence, answer: str, asked: AskedFigures, check: Check) -> bool:
    """Say whether the evidence has the figure for the year asked. A judge can pass it under a neighbouring subject."""
    item = asked.item
    for found in (each for each in asked.in_passage(evidence) if asked.gives(each.fact, answer)):
        is_named = not check.lacking(asked.words, found.given_with)
        if (item.unanswerable or names_a_calculation(item.question)) and not is_named:
            continue
        if asked.may_answer(found.fact) and not asked.has_a_rival(found):
            return True
    return False


def for_yes_or_no(item: Item, answer: str, owner: Set[str], check: Check) -> Sequence[Evidence]:
    """A document that is silent gives neither, and a passage on something like the subject does not count."""
    found, words = check(affirming(item)), asked_words(item.question, owner)
    if found.verdict != {"Yes": "supported", "No": "contradicted"}.get(answer):
        return []
    lacking = check.lacking(words, " ".join(each.quote for each in found.evidence))
    # A judge takes "travel insurance" for "phone insurance".
    pairs = pairwise(map(stem, tokens(item.question)))
    is_another_kind = any(one in lacking and other in words - lacking for one, other in pairs)
    return found.evidence if len(lacking) <= _MOST_LACKING * len(words) and not is_another_kind else []


def for_option(item: Item, answer: str, check: Check) -> Sequence[Evidence]:
    keys = [item.options[key] for key in item.answers if key in item.options]
    chosen = item.options.get(answer)
    if not chosen or not all(map(stands_alone, [chosen, *keys])):
        return []
    found = check(answering(item, chosen))
    if found.verdict != "supported":
        return []
    # A judge may pass both "limited assurance" and "reasonable assurance". Then the passage's own words decide.
    own = _own_words(chosen, item)
    is_spelt_out = bool(own) and own <= subject_words(found.evidence[0].quote)

    def is_ruled_out(key: str) -> bool:
        outcome, words = check(answering(item, key)), _own_words(key, item)
        is_unsaid = words and words.isdisjoint(subject_words(" ".join(each.quote for each in outcome.evidence)))
        return outcome.is_faulty or bool(is_spelt_out and is_unsaid and found.evidence[0] in outcome.evidence[:1])

    return found.evidence if (keys or is_spelt_out) and all(map(is_ruled_out, keys)) else []


def _own_words(option: str, item: Item) -> frozenset[str]:
    others = (text for text in item.options.values() if text != option)
    return subject_words(option).difference(*map(subject_words, others))


def for_options(item: Item, answer: str, check: Check) -> Sequence[Evidence]:
    """Every option that the reply adds must be supported, and every one that it leaves out must lack support."""
    chosen, keyed = set(answer.split(", ")), {letter for key in item.answers for letter in key.split(", ")}
    if len(item.answers) > 1 or not all(stands_alone(item.options.get(each, "")) for each in chosen ^ keyed):
        return []
    added, dropped = (
        [check(answering(item, item.options[letter])) for letter in sorted(letters & item.options.keys())]
        for letters in (chosen - keyed, keyed - chosen)
    )
    if any(each.verdict != "supported" for each in added) or not all(each.is_faulty for each in dropped):
        return []
    # A judge that finds nothing on an option is no reason to doubt the experts.
    return [each.evidence[0] for each in (*added, *dropped) if each.verdict != "unsupported"]


def _for_words(item: Item, answer: str, keys: Sequence[str], check: Check) -> Sequence[Evidence]:
    found = check(answering(item, answer))
    is_against_the_key = found.verdict == "supported" and all(check(answering(item, key)).is_faulty for key in keys)
    return found.evidence if is_against_the_key else []
