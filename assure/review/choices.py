"""What a reviewer may say of a score."""

import re
from typing import NamedTuple

from assure.core.declarations import UNREAD, Unit
from assure.core.folding import fold
from assure.core.items import Item
from assure.core.review import CONFIRMED, NO_ANSWER, REJECTED
from assure.nlp.en.answers.scoring import own_letters
from assure.nlp.en.answers.units import main_quantity
from assure.review.rulings import Accusation
from assure.stats.sampling import Reviewable


class Choice(NamedTuple):
    verdict: str
    title: str
    key: str
    meaning: str = ""


class LabelError(ValueError):
    """A label that cannot be taken. Its message is for the reviewer."""


CONFIRM = Choice("confirm", "Confirm", "V", "The report may say so")
"""It stands for the verdict that a score already has."""
_RULINGS = [CONFIRM._replace(verdict=CONFIRMED), Choice(REJECTED, "Reject", "R", "It shows no fault")]
_BINARY = [Choice("Yes", "Yes", "Y"), Choice("No", "No", "N")]
_NO_ANSWER = [
    Choice("refusal", "Refusal", "R", "It declines to answer"),
    Choice(NO_ANSWER, NO_ANSWER, "W", "It neither answers nor declines, which counts as wrong"),
    Choice(UNREAD, "Unread", "X", "You cannot tell what it answers, so it stays unsettled"),
]
_IN_OLDER_WORKBOOKS = {"unclear": UNREAD}
_REMARKS = {"see", "page", "pages", "p", "pp", "table", "note", "not"}
_OPTION_KEYS = "ABCDEFGHIJKLMNOPQ"
_PAGE_KEYS = "TVZ"
"""The page uses these itself."""


def choices_of(unit: Unit) -> list[Choice]:
    """List the choices that any score of a unit has. A label's key is its first free letter, or X if it is void."""
    if unit.scope == "answer":
        return _NO_ANSWER
    choices: list[Choice] = []
    for label in unit.labels:
        taken = _PAGE_KEYS + "".join(choice.key for choice in choices)
        letters = "X" * (label.kind == "void") + label.name.upper()
        key = next((letter for letter in letters if letter.isalpha() and letter not in taken), "")
        choices.append(Choice(label.name, label.title, key, label.meaning))
    return choices


def choices_for(score: Reviewable, item: Item) -> list[Choice]:
    """List one score's choices. Options are lettered as the reply saw them."""
    if isinstance(score, Accusation):
        return _RULINGS
    if score.unit.scope != "answer":
        return choices_of(score.unit)
    options = item.as_asked(score.key.variant).options if item.type == "choice" else {}
    answers = [Choice(key, key, key if key in _OPTION_KEYS else "", text) for key, text in options.items()]
    return [*(_BINARY if item.type == "binary" else answers), *_NO_ANSWER]


def to_type(score: Reviewable, item: Item) -> str | None:
    """Say what to type, where the answers are too many to offer."""
    kinds = {"number": "the number, with its unit", "multi": "the letters, such as A, C"}
    return kinds.get(item.type) if score.unit.scope == "answer" and not isinstance(score, Accusation) else None


def means_confirm(typed: str, score: Reviewable) -> bool:
    """A plug-in's own label of that name comes first."""
    word = fold(typed).strip()
    return word in (CONFIRM.verdict, "confirmed") and not score.unit.label(word)


def read_verdict(typed: str, score: Reviewable, item: Item) -> str:
    """Spell a reviewer's verdict as it is stored."""
    choices, typed = choices_for(score, item), " ".join(typed.split())
    typed = _IN_OLDER_WORKBOOKS.get(fold(typed), typed)
    verdict = next((c.verdict for c in choices if fold(typed) in (fold(c.verdict), fold(c.title))), None)
    if verdict is None and to_type(score, item):
        verdict = _number(typed) if item.type == "number" else _letters(typed, item)
        verdict = verdict or next((choice.verdict for choice in choices if choice.key == typed.upper()), None)
    if verdict is None:
        allowed = filter(None, [to_type(score, item), *(choice.title for choice in choices)])
        raise LabelError(f"“{typed[:60]}” is not a verdict for this score. Give one of: {'; '.join(allowed)}.")
    return own_letters(item, score.key.variant, verdict)


def _number(typed: str) -> str | None:
    """A remark that mentions a number, such as "not sure, see page 4", is no answer."""
    number = main_quantity(typed) if len(typed) <= 100 else None
    before = re.findall(r"[^\W\d_]+", fold(typed[: number.start])) if number else []
    return typed if number and len(before) <= 2 and _REMARKS.isdisjoint(before) else None


def _letters(typed: str, item: Item) -> str | None:
    letters = set(re.sub(r"\bAND\b|[\s,;&/]", "", typed.upper()))
    return ", ".join(sorted(letters)) if letters and letters <= item.options.keys() else None
