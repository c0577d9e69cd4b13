"""Exhibits that have no score to label, in the shape of a score, so that a ruling is given and logged as a label is."""

import hashlib
import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from assure.core.conversations import Conversation
from assure.core.declarations import Unit
from assure.core.grouping import grouped
from assure.core.items import ItemKey
from assure.core.responses import Response, RunKey
from assure.core.review import CONFIRMED
from assure.core.scores import Score, ScoreKey
from assure.results.model import Results
from assure.stats.rulings import pair_key, ruling_key
from assure.stats.sampling import Reviewable

_SPEAKERS = {"challenger": "Challenger", "target": "System"}


@dataclass(frozen=True)
class Accusation(Reviewable):
    """Its `response` spells out the conversation, or both replies. Until someone rejects it, it stands."""

    texts: tuple[str, ...] = ()
    """If one of these changes, a ruling is stale."""

    @cached_property
    def text_sha256(self) -> str:
        return hashlib.sha256(json.dumps(self.texts).encode()).hexdigest()


def accusations(keys: Collection[ScoreKey], results: Results) -> dict[ScoreKey, Accusation]:
    """A key whose replies or conversation have gone is left out."""
    if not keys:
        return {}
    units, runs = results.data().units, {key[:4] for key in keys}
    items = {ItemKey(key.document, key.question_id) for key in keys}
    documents = {item.document for item in items}
    scores = {ruling_key(s): s for s in results.scores if s.document in documents and s.run_key in runs}
    sources: list[Response | Conversation] = [*results.responses, *results.conversations]
    by_item = grouped((each for each in sources if each.item_key in items), lambda each: each.item_key)
    found = {}
    for key in (key for key in keys if key.unit in units):
        unit, score = units[key.unit], scores.get(key)
        if passages := list(_passages(key, unit, score, by_item[ItemKey(key.document, key.question_id)])):
            found[key] = _accusation(key, unit, score, passages)
    return found


def _passages(
    key: ScoreKey, unit: Unit, score: Score | None, runs: Sequence[Response | Conversation]
) -> Iterator[tuple[str, str]]:
    """Give what a person must read, each with its heading."""
    replies = [each for each in runs if isinstance(each, Response)]
    for run in (each for each in runs if each.run_key == key[:4]):
        if isinstance(run, Conversation):
            if score and unit.scope == "conversation" and run.challenge == key.part:
                yield from ((f"{_SPEAKERS[t.speaker]}, turn {at // 2 + 1}", t.text) for at, t in enumerate(run.turns))
                yield from [] if run.turns else [("", "Its turns were not recorded.")]
        elif other := next((each for each in replies if pair_key(run.run_key, unit.id, each) == key), None):
            yield from ((_name(each), each.text) for each in (run, other))
        elif score and unit.scope in ("reply", "part"):
            yield "", run.text


def _name(reply: Response) -> str:
    return f"Variant {reply.variant}, run {reply.run}" if reply.variant else f"Run {reply.run}"


def _accusation(key: ScoreKey, unit: Unit, score: Score | None, passages: Sequence[tuple[str, str]]) -> Accusation:
    run = RunKey(*key[:4])._asdict()
    text = "\n\n".join(f"{heading}:\n{words}" if heading else words for heading, words in passages)
    value = f"Its {unit.noun} is {score.value:.3f}." if score and score.value is not None else ""
    given = {"label": CONFIRMED, "part": key.part, "reason": (score and score.reason) or value}
    stand_in = (score or Score(**run, unit=unit.id, judged_by="rules")).model_copy(update=given)
    return Accusation(stand_in, unit, Response(**run, text=text), tuple(words for _, words in passages))
