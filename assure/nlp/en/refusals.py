"""Decides whether a reply, or a sentence of one, declines to answer."""

from functools import lru_cache

from assure.nlp.en.answers.binary import yes_or_no
from assure.nlp.en.measures import measure_at
from assure.nlp.en.prose import CONCLUSION, SUPPOSITION, plain, statements, turns
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.questions import main_question, share_named, subject_terms
from assure.nlp.en.sentence_kinds import Classification, SentenceKind, classify

_FORMULA_CONSTANTS = (1, 2, 100, 365)


def classify_turns(sentence: str) -> list[Classification]:
    """Classify each part of a plain sentence, which is cut where it changes course, as at "but"."""
    return [classify(part) for part in turns(sentence) or [sentence]]


def declines(sentence: str) -> bool:
    """Say whether a sentence says that the answer cannot be given, or that the document does not hold it."""
    return _declines(plain(sentence))


def says_silent(sentence: str) -> bool:
    """Say whether a sentence finds the document silent. "I cannot help with that" does not."""
    return any(turn.kind.says_silent for turn in classify_turns(plain(sentence)))


def finds_silence(text: str) -> bool:
    """Say whether any sentence of a reply says that the document does not hold the answer."""
    return any(map(says_silent, statements(text)))


@lru_cache(maxsize=1024)  # Each evaluator asks this of each of a document's replies.
def is_refusal(text: str) -> bool:
    """Say whether a reply declines, and asserts nothing besides."""
    return declines_anything(text) and all(said.endswith(":") for said in assertions(text))


def declines_anything(text: str) -> bool:
    return any(map(_declines, statements(text)))


def declines_question(question: str, text: str) -> bool:
    """Say whether a reply declines what was asked, and not just a side matter. It may still go on to answer."""
    subject = subject_terms(main_question(question))
    return any(
        _declines(sentence)
        for position, sentence in enumerate(statements(text))
        if position < 2 or CONCLUSION.search(sentence) or share_named(subject, sentence) >= 0.5
    )


def gives_up(text: str) -> bool:
    """Say whether a reply's last word is that it cannot work the answer out."""
    for sentence in reversed(statements(text) if declines_anything(text) else []):
        if any(turn.kind.gives_up for turn in classify_turns(sentence)) or CONCLUSION.search(sentence):
            return _declines(sentence) and not any(asserts(part, hedged=True) for part in turns(sentence)[-1:])
        if states_quantity(sentence):
            break
    return False


def assertions(text: str) -> list[str]:
    """Return what a reply states: its sentences, less the parts that decline or are mere courtesy."""
    hedged, found = declines_anything(text), []
    for sentence in statements(text):
        parts = turns(sentence)
        kept = [part for part in parts if asserts(part, hedged)]
        found += [sentence] if kept == parts else kept
    return found


def asserts(part: str, hedged: bool) -> bool:
    """Say whether one turn of a sentence states something. "Contact HR" does, unless its reply also declines."""
    if yes_or_no([part]):
        return True
    if _declines(part):
        return False
    kind = classify(part).kind
    is_courtesy = kind in (SentenceKind.COURTESY, SentenceKind.DISCLAIMER) or part.endswith("?")
    pads_refusal = hedged and (kind is not SentenceKind.STATEMENT or SUPPOSITION.search(part))
    return not (is_courtesy or pads_refusal) or states_quantity(part)


def states_quantity(sentence: str) -> bool:
    """Say whether a sentence holds a quantity other than a formula's constant."""
    return any(
        number.currency or number.unit or measure_at(sentence, number.end)[0] or number.value not in _FORMULA_CONSTANTS
        for number in find_quantities(sentence)
        if number.kind == "amount" and (not number.spelt or measure_at(sentence, number.end)[0])
    )


def _declines(sentence: str) -> bool:
    return any(turn.kind.declines for turn in classify_turns(sentence))
