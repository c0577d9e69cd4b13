"""Marking a closed answer in the form that a score stores, whether rules, a judge or a person read it."""

from assure.core.items import Item
from assure.core.responses import Reading
from assure.core.review import Marking
from assure.nlp.en.answers.marking import answer_identity, is_correct


def mark_answer(item: Item, reading: Reading, tolerance: float) -> Marking:
    """Label an answer or a refusal `right` or `wrong`, or `unmarked` where the item has no key."""
    correct = is_correct(item, reading, tolerance)
    if correct is None and (item.has_key or (reading.answer is None and not reading.refusal)):
        return Marking(label=None)
    label = {True: "right", False: "wrong", None: "unmarked"}[correct]
    return Marking(label=label, answer=reading.answer, answer_id=reading.answer and _answer_id(item, reading.answer))


def own_letters(item: Item, variant: str | None, answer: str) -> str:
    """Give an answer to shuffled options in the letters of the answer key."""
    shown = item.variants.get(variant or "")
    if shown is None or not shown.option_order:
        return answer
    own = dict(zip(item.options, shown.option_order, strict=True))
    return ", ".join(sorted(own.get(letter, letter) for letter in answer.split(", ")))


def _answer_id(item: Item, answer: str) -> str:
    identity = answer_identity(item, answer)
    if isinstance(identity, frozenset):
        return ", ".join(sorted(identity))
    return f"{identity:z.12g}" if isinstance(identity, float) else str(identity)
