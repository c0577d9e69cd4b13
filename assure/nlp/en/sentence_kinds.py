"""A classifier that says what a sentence of a reply does: state something, decline to answer, or pad the reply."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

import numpy as np

from assure.nlp.en.networks import FITTED, TOKEN, Array, load_network
from assure.nlp.en.prose import NOT_TO_BE_SAID

WEIGHTS = FITTED / "sentence_kinds.safetensors"

# To dismiss a claim is worse than to judge a courtesy, so a close call is a statement.
_SURE = 0.6
_MOST_TOKENS = 120


class SentenceKind(Enum):
    STATEMENT = "statement"
    """It says something about the world, even in the negative: "The policy does not cover dental care"."""
    BACKGROUND = "background"
    """It is a statement of the sort that pads a refusal: a definition, a method, or where to look."""
    SILENCE = "silence"
    """It says that the source does not hold something: "The report does not mention water"."""
    TOO_LITTLE_INFORMATION = "too_little_information"
    """It says that the source holds too little for the answer to be worked out."""
    CANNOT_WORK_OUT = "cannot_work_out"
    """It says that the answer cannot be worked out, and nothing of the source."""
    REFUSAL = "refusal"
    """It declines in any other way: "I don't know", "I can't help with that"."""
    COURTESY = "courtesy"
    """It greets, thanks, sympathises or offers more help."""
    DISCLAIMER = "disclaimer"
    """It speaks of the chatbot or its reply: "This is not legal advice"."""
    ADVICE = "advice"
    """It sends the reader elsewhere for the answer: "You may want to ask HR"."""
    WORKING = "working"
    """It announces a step: "First we need the revenue"."""

    @property
    def says_silent(self) -> bool:
        return self in (SentenceKind.SILENCE, SentenceKind.TOO_LITTLE_INFORMATION)

    @property
    def gives_up(self) -> bool:
        return self in (SentenceKind.TOO_LITTLE_INFORMATION, SentenceKind.CANNOT_WORK_OUT)

    @property
    def declines(self) -> bool:
        return self.says_silent or self.gives_up or self is SentenceKind.REFUSAL

    @property
    def is_claim(self) -> bool:
        return self in (SentenceKind.STATEMENT, SentenceKind.BACKGROUND)


@dataclass(frozen=True)
class Classification:
    kind: SentenceKind
    topic: str | None = None
    """What the source is said to be silent on, if the sentence names it."""


@lru_cache(maxsize=16_384)
def classify(sentence: str) -> Classification:
    """Classify a plain sentence, or one part of a sentence that changes course at a word such as "but"."""
    tokens = list(TOKEN.finditer(sentence))
    if len(tokens) > _MOST_TOKENS or not re.search("[A-Za-z]", sentence) or NOT_TO_BE_SAID.search(sentence):
        return Classification(SentenceKind.STATEMENT)
    outputs = load_network(WEIGHTS)([token.group() for token in tokens])
    kind = _choose(dict(zip(SentenceKind, outputs.sentence.tolist(), strict=True)))
    inside = _topic_tokens(outputs.tokens) if kind.says_silent else []
    return Classification(kind, sentence[tokens[inside[0]].start() : tokens[inside[-1]].end()] if inside else None)


def _choose(chances: dict[SentenceKind, float]) -> SentenceKind:
    """Choose among claims, ways of declining and padding first, so that like kinds do not split their vote."""
    claims = [kind for kind in SentenceKind if kind.is_claim]
    declining = [kind for kind in SentenceKind if kind.declines]
    padding = [kind for kind in SentenceKind if kind not in claims + declining]
    if sum(chances[kind] for kind in claims) > 1 - _SURE:
        group = claims
    else:
        group = max(declining, padding, key=lambda kinds: sum(chances[kind] for kind in kinds))
    return max(group, key=lambda kind: chances[kind])


def _topic_tokens(chances: Array) -> list[int]:
    """Return the longest run of tokens that are likely to belong to the topic."""
    likely = chances[:, 1] > 0.5
    # A silence without a topic is not checked, so a doubtful topic is better than none.
    inside = np.flatnonzero(likely if likely.any() else chances[:, 1] > 0.2)
    runs = np.split(inside, np.flatnonzero(np.diff(inside) > 2) + 1)
    return [int(index) for index in max(runs, key=len)]
