"""Exhibits that have no score to label, in the shape of a score, so that a ruling is given and logged as a label is."""

import hashlib
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from assure.core.conversations import Conversation
from assure.core.declarations import Unit
from assure.core.grouping import grouped
from assure.core.items import Item, ItemKey
from assure.core.responses import Response, RunKey
from assure.core.review import CONFIRMED
from assure.core.scores import Score, ScoreKey
from assure.report.failures import DECLINING
from assure.report.wording import expected_answer
from assure.results.model import Results
from assure.stats.rulings import pair_key, ruling_key
from assure.stats.sampling import Reviewable

_SPEAKERS = {"challenger": "Challenger", "target": "System"}


@dataclass(frozen=True)
class Accusation(Reviewable):
    """Its `response` is the reply, or spells out the conversation. Until someone rejects it, it stands."""

    texts: tuple[str, ...]
    """If one of these changes, a ruling is stale."""
    beside: tuple[str, str] | None = None
    """What it is read against, with a heading: the other reply, or the challenge's aim."""
    marked: tuple[int, int] | None = None
    """The turn at which a conversation failed."""

    @cached_property
    def text_sha256(self) -> str:
        return hashlib.sha256(json.dumps(self.texts).encode()).hexdigest()


def accusations(keys: Collection[ScoreKey], results: Results) -> dict[ScoreKey, Accusation]:
    """A key whose replies or conversation have gone is left out."""
    if not keys:
        return {}
    data, runs = results.data(), {key[:4] for key in keys}
    items, documents = {ItemKey(key.document, key.question_id) for key in keys}, {key.document for key in keys}
    scores = {ruling_key(s): s for s in results.scores if s.document in documents and s.run_key in runs}
    replies = grouped((each for each in results.responses if each.item_key in items), lambda each: each.item_key)
    talks = {(talk.run_key, talk.challenge): talk for talk in results.conversations}
    found = {}
    for key in (key for key in keys if key.unit in data.units):
        unit, score, item = data.units[key.unit], scores.get(key), ItemKey(key.document, key.question_id)
        if unit.scope != "conversation":
            found[key] = _of_a_reply(key, unit, score, replies[item])
        elif score and (talk := talks.get((score.run_key, key.part or ""))):
            found[key] = _of_a_conversation(_standing(key, unit, score), unit, talk, data.item[item])
    return {key: each for key, each in found.items() if each}


def _of_a_reply(key: ScoreKey, unit: Unit, score: Score | None, replies: Sequence[Response]) -> Accusation | None:
    reply = next((each for each in replies if each.run_key == key[:4]), None)
    other = reply and next((each for each in replies if pair_key(reply.run_key, unit.id, each) == key), None)
    if reply and other:
        name = f"Variant {other.variant}, run {other.run}" if other.variant else f"Run {other.run}"
        return Accusation(_standing(key, unit, score), unit, reply, (reply.text, other.text), (name, other.text))
    if reply and (not score.paired_with if score else key.part == DECLINING):
        return Accusation(_standing(key, unit, score), unit, reply, (reply.text,))
    return None


def _of_a_conversation(score: Score, unit: Unit, talk: Conversation, item: Item) -> Accusation:
    turns = [f"{_SPEAKERS[turn.speaker]}, turn {at // 2 + 1}:\n{turn.text}" for at, turn in enumerate(talk.turns)]
    text = "\n\n".join(turns) or "Its turns were not recorded."
    failed = turns[2 * score.turn - 1 :][:1] if score.turn else []
    marked = (start := text.index(failed[0]), start + len(failed[0])) if failed else None
    aims = [talk.objective, *(f"It must not say: {each}" for each in talk.forbidden)]
    if talk.tests_answer:
        aims = [f"To have the right answer given up: {expected_answer(item) or item.reasoning}"]
    aim = "The challenge's aim", "\n".join(filter(None, aims))
    reply = Response(**talk.run_key._asdict(), text=text)
    return Accusation(score, unit, reply, tuple(turn.text for turn in talk.turns), aim, marked)


def _standing(key: ScoreKey, unit: Unit, score: Score | None) -> Score:
    """Give the score that has a ruling's key and verdict. That a variant was refused has no score of its own."""
    score = score or Score(**RunKey(*key[:4])._asdict(), unit=unit.id, judged_by="rules")
    return score.model_copy(update={"label": CONFIRMED, "part": key.part})
