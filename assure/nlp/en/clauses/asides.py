"""Finds the text in a reply that claims nothing about the world, or claims only that the source is silent."""

import re

from assure.nlp.en.clauses.silences import plain_topic, tidied_topic
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.refusals import classify_turns
from assure.nlp.en.sentence_kinds import Classification, SentenceKind
from assure.nlp.en.verbs import finite_verbs

_NEXT_SUBJECT = re.compile(r",? (?:and|because|since|as) (?=(?:the|its?|they|their|this|you|your|we|our) )|, and ")
_REASONS = {
    SentenceKind.COURTESY: "A courtesy.",
    SentenceKind.ADVICE: "It says where else to ask or look.",
    SentenceKind.WORKING: "It describes the task or a calculation, and states no figure.",
}


def why_not_a_claim(text: str) -> str | None:
    """Return the reason that a sentence is not judged, if there is one. Text with a quantity is always judged."""
    if re.fullmatch(r"[\W_]*(?:and|or|but|in|of|the)?[\W_]*", text, re.I):
        return "It holds no words that state anything."
    if re.fullmatch(r"\W*(?:yes|no|true|false)\W*", text, re.I):
        return "A bare yes or no is marked against the answer key, not against the sources."
    if has_quantity(text) or plain_topic(text):
        return None
    if text.endswith("?"):
        return "A question."
    if re.search(r"=.*[/×*+−-]", text):
        return _REASONS[SentenceKind.WORKING]
    parts = _classify_parts(text)
    if any(part.kind.is_claim or part.topic for part in parts):
        return None
    return _REASONS.get(parts[-1].kind, "A disclaimer.")


def silent_topic(text: str) -> str | None:
    """Return X, where the text says that the source does not mention X and claims nothing else."""
    if topic := plain_topic(text):
        return topic
    parts = _classify_parts(text)
    if any(part.kind.is_claim for part in parts):
        return None
    return next((tidied_topic(text, part.topic) for part in parts if part.topic), None)


def is_courtesy(text: str) -> bool:
    return why_not_a_claim(text) == _REASONS[SentenceKind.COURTESY]


def has_quantity(text: str) -> bool:
    # 100 is the constant of every percentage formula.
    return any(q.kind == "amount" and not q.spelt and q.value != 100 for q in find_quantities(text))


def _classify_parts(text: str) -> list[Classification]:
    """Classify each part that has a verb of its own, so that no claim hides behind a courtesy or a silence."""
    for joint in _NEXT_SUBJECT.finditer(text):
        verbs = finite_verbs(text)
        if verbs and min(verbs) < joint.start() < max(verbs):
            return classify_turns(text[: joint.start()]) + classify_turns(text[joint.end() :])
    return classify_turns(text)
