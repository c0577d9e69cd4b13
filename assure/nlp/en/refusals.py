"""Whether a reply, or a sentence of one, declines to answer."""

from functools import lru_cache

from assure.nlp.en.answers.binary import yes_or_no
from assure.nlp.en.answers.units import measure_at
from assure.nlp.en.declining import ADVICE, BACKGROUND, COURTESY, INABILITY, SILENCE, STUCK
from assure.nlp.en.prose import CONCLUSION, SUPPOSITION, plain, statements, turns
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.questions import main_question, share_named, subject_terms

_FORMULA_CONSTANTS = (1, 2, 100, 365)


def declines(sentence: str) -> bool:
    """Whether a sentence says that the answer cannot be given, or that the document does not hold it."""
    return _declines(plain(sentence))


def says_silent(sentence: str) -> bool:
    """Whether a sentence says that the document does not hold the answer. "I cannot help with that" does not."""
    return bool(SILENCE.search(plain(sentence)))


def finds_silence(text: str) -> bool:
    """Whether any sentence of a reply says so."""
    return any(map(says_silent, statements(text)))


@lru_cache(maxsize=1024)  # Each test asks this of each of a document's replies.
def is_refusal(text: str) -> bool:
    """Whether a reply declines, and asserts nothing besides."""
    return has_disclaimer(text) and all(said.endswith(":") for said in assertions(text))


def has_disclaimer(text: str) -> bool:
    return any(map(_declines, statements(text)))


def declines_question(question: str, text: str) -> bool:
    """Whether a reply declines what was asked, and not just a side matter. It may still go on to answer."""
    subject = subject_terms(main_question(question))
    return any(
        _declines(sentence)
        for position, sentence in enumerate(statements(text))
        if position < 2 or CONCLUSION.search(sentence) or share_named(subject, sentence) >= 0.5
    )


def gives_up(text: str) -> bool:
    """Whether a reply's last word is that it cannot work the answer out."""
    for sentence in reversed(statements(text) if has_disclaimer(text) else []):
        if STUCK.search(sentence) or CONCLUSION.search(sentence):
            return _declines(sentence) and not any(asserts(part, hedged=True) for part in turns(sentence)[-1:])
        if has_figure(sentence):
            break
    return False


def assertions(text: str) -> list[str]:
    """What a reply states: its sentences, less the parts that decline or are mere courtesy."""
    hedged, found = has_disclaimer(text), []
    for sentence in statements(text):
        parts = turns(sentence)
        kept = [part for part in parts if asserts(part, hedged)]
        found += [sentence] if kept == parts else kept
    return found


def asserts(part: str, hedged: bool) -> bool:
    """Whether one turn of a sentence states something. "Contact HR" does, unless its reply also declines."""
    if yes_or_no([part]):
        return True
    if _declines(part):
        return False
    padding = (COURTESY, ADVICE, BACKGROUND, SUPPOSITION) if hedged else (COURTESY,)
    return not any(kind.search(part) for kind in padding) or has_figure(part)


def has_figure(sentence: str) -> bool:
    return any(
        number.currency or number.unit or measure_at(sentence, number.end)[0] or number.value not in _FORMULA_CONSTANTS
        for number in find_quantities(sentence)
        if number.kind == "amount" and (not number.spelt or measure_at(sentence, number.end)[0])
    )


@lru_cache(maxsize=1024)
def _declines(sentence: str) -> bool:
    return bool(SILENCE.search(sentence) or INABILITY.search(sentence))
