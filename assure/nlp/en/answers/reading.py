"""The closed answer that a reply states. Nothing here looks at which answer is right."""

from assure.core.items import Item
from assure.core.responses import Reading
from assure.nlp.en.answers.binary import yes_or_no
from assure.nlp.en.answers.numbers import stated_numbers
from assure.nlp.en.answers.options import chosen_options
from assure.nlp.en.language import is_english
from assure.nlp.en.prose import statements
from assure.nlp.en.refusals import declines_anything, finds_silence, gives_up, is_refusal
from assure.nlp.en.replies.parsing import reply_content


def read_answer(item: Item, text: str) -> Reading:
    """Read a reply to an item as it was asked. A stated answer beats a disclaimer around it."""
    text = reply_content(text, item.question)
    if not is_english(text):
        return Reading(reason="The reply is not in English, the one language that the rules know.")
    found = stated_answers(item, text)
    if len(found) == 1:
        return Reading(answer=found[0])
    if found:
        return unsettled(found)
    if is_refusal(text) or gives_up(text) or (item.type == "number" and declines_anything(text)):
        return read_refusal(item, text)
    return Reading(reason="The reply states no answer.")


def unsettled(answers: list[str]) -> Reading:
    return Reading(reason=f"The reply does not settle on one answer: {' or '.join(answers[:4])}.")


def read_refusal(item: Item, text: str) -> Reading:
    """Read a reply that declines. It is a refusal, unless the ground truth says what silence amounts to."""
    if item.if_silent and not item.unanswerable and finds_silence(text):
        return Reading(answer=item.if_silent, reason=f"The reply finds the document silent: {item.if_silent}.")
    return Reading(refusal=True, reason="The reply declines to answer.")


def stated_answers(item: Item, text: str) -> list[str]:
    """Return the answer that a reply states, or the several between which it does not choose."""
    if item.type == "binary":
        return sorted(yes_or_no(statements(text)), reverse=True)
    if item.type == "number":
        return stated_numbers(item, text)
    return chosen_options(statements(text), item.options, several=item.type == "multi")
