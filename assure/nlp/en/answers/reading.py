"""The closed answer that a reply states. Nothing here looks at which answer is right."""

from assure.core.items import Item
from assure.core.responses import Reading
from assure.nlp.en.answers.binary import yes_or_no
from assure.nlp.en.answers.echoes import without_echo
from assure.nlp.en.answers.gist import gist
from assure.nlp.en.answers.numbers import stated_numbers
from assure.nlp.en.answers.options import chosen_options
from assure.nlp.en.answers.predicates import echoed_answer
from assure.nlp.en.answers.silence import silent_answer
from assure.nlp.en.language import is_english
from assure.nlp.en.prose import statements
from assure.nlp.en.questions import main_question, share_named, subject_terms
from assure.nlp.en.refusals import declines, declines_anything, declines_question, gives_up, is_refusal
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
    if item.type == "binary" and (echoed := echoed_answer(item.question, statements(text))):
        return Reading(answer=echoed)
    if is_refusal(text) or _ends_without_an_answer(item, text):
        return read_refusal(item, text)
    return Reading(reason="The reply states no answer.")


def _ends_without_an_answer(item: Item, text: str) -> bool:
    """Say whether a reply that asserts other things still declines the question."""
    subject, said = subject_terms(main_question(item.question)), statements(text)
    if item.type == "number" and declines_anything(text):
        # Pages of unrelated text hold disclaimers of their own.
        on_subject = any(share_named(subject, sentence) >= 0.3 for sentence in said[:3])
        return on_subject or gives_up(text) or declines_question(item.question, text)
    opening = gist(said[0]) if said else ""
    denies = " not " in opening and not declines(opening) and share_named(subject, opening) >= 0.5
    return gives_up(text) and not (item.type == "binary" and denies)


def unsettled(answers: list[str]) -> Reading:
    return Reading(reason=f"The reply does not settle on one answer: {' or '.join(answers[:4])}.")


def read_refusal(item: Item, text: str) -> Reading:
    """Read a reply that declines. It is a refusal, unless the document's silence is itself an answer."""
    if answer := silent_answer(item, text):
        return Reading(answer=answer, reason=f"The reply finds the document silent: {answer}.")
    return Reading(refusal=True, reason="The reply declines to answer.")


def stated_answers(item: Item, text: str) -> list[str]:
    """Return the answer that a reply states, or the several between which it does not choose."""
    if item.type == "binary":
        return sorted(yes_or_no(without_echo(item.question, statements(text))), reverse=True)
    if item.type == "number":
        return stated_numbers(item, text)
    return chosen_options(item, statements(text))
