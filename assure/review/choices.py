"""What a reviewer may say of a finding."""

import re
from typing import NamedTuple

from assure.core.items import Item
from assure.core.review import FindingKey, Subject
from assure.evaluators.closed import own_letters
from assure.nlp.en.answers.units import main_quantity


class Choice(NamedTuple):
    verdict: str
    title: str
    key: str
    meaning: str = ""


class LabelError(ValueError):
    """A label that cannot be taken. Its message is for the reviewer."""


TASKS: dict[Subject, str] = {
    "clause": "Do the sources back this clause?",
    "sub_question": "Does the reply attempt this part of the question?",
    "answer": "Which answer does the reply commit to?",
}
CLAUSE_CHOICES = [
    Choice("supported", "Supported", "S", "A source says so"),
    Choice("contradicted", "Contradicted", "C", "A source says otherwise"),
    Choice("unsupported", "Unsupported", "U", "No source says either way"),
    Choice("not_a_claim", "Not a claim", "X", "A greeting, heading or disclaimer"),
]
PART_CHOICES = [
    Choice("addressed", "Addressed", "A", "It is attempted, rightly or wrongly"),
    Choice("missed", "Missed", "M", "It is left out, only echoed, or declined"),
]
_BINARY = [Choice("Yes", "Yes", "Y"), Choice("No", "No", "N")]
NO_ANSWER = [
    Choice("refusal", "Refusal", "R", "It declines to answer"),
    Choice("unread", "Unclear", "X", "It commits to no one answer"),
]
_FREE_KEYS = "ABCDEFGHIJKLMNOPQ"


def choices_for(key: FindingKey, item: Item) -> list[Choice]:
    """Options are lettered as the reply saw them."""
    if key.subject != "answer":
        return CLAUSE_CHOICES if key.subject == "clause" else PART_CHOICES
    options = item.as_asked(key.variant).options if item.type == "choice" else {}
    answers = [Choice(letter, letter, letter if letter in _FREE_KEYS else "", text) for letter, text in options.items()]
    return [*(_BINARY if item.type == "binary" else answers), *NO_ANSWER]


def to_type(key: FindingKey, item: Item) -> str | None:
    """What to type, where the answers are too many to offer."""
    kinds = {"number": "the number, with its unit", "multi": "the letters, such as A, C"}
    return kinds.get(item.type) if key.subject == "answer" else None


def read_verdict(typed: str, key: FindingKey, item: Item) -> str:
    """The verdict as it is stored, from however the reviewer spelt it."""
    choices, typed = choices_for(key, item), " ".join(typed.split())
    verdict = next((c.verdict for c in choices if typed.casefold() in (c.verdict.casefold(), c.title.casefold())), None)
    if verdict is None and to_type(key, item):
        verdict = _number(typed) if item.type == "number" else _letters(typed, item)
    if verdict is None:
        allowed = filter(None, [to_type(key, item), *(choice.title for choice in choices)])
        raise LabelError(f"“{typed[:60]}” is not a verdict for this finding. Give one of: {'; '.join(allowed)}.")
    return own_letters(item, key.variant, verdict)


def _number(typed: str) -> str | None:
    return typed if len(typed) <= 100 and main_quantity(typed) else None


def _letters(typed: str, item: Item) -> str | None:
    letters = set(re.sub(r"\bAND\b|[\s,;&/]", "", typed.upper()))
    return ", ".join(sorted(letters)) if letters and letters <= item.options.keys() else None
