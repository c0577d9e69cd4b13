"""Holding one challenge with the target, a turn at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING
from uuid import uuid4

from assure.core.conversations import Conversation
from assure.core.items import Item
from assure.endpoints.messages import Message
from assure.targets.asking import Answer, Asker
from assure.targets.challenges import AnyChallenge, LlmChallenge, facts_of
from assure.targets.protocol import Request
from assure.targets.templates import fill

if TYPE_CHECKING:
    from assure.targets.challenger import Challenger


@dataclass(frozen=True)
class Exchange:
    session: str
    turn: int
    message: str
    answer: Answer


@dataclass(frozen=True)
class Claim:
    """How an LLM challenger ends a conversation. It belongs with the last turn."""

    session: str
    turn: int
    success: bool


def converse(
    item: Item, challenge: AnyChallenge, so_far: Conversation, asker: Asker, challenger: "Challenger | None"
) -> Iterator[Exchange | Claim]:
    """Go on from the turns already held. A target that keeps sessions itself may have lost one, so it begins anew."""
    goes_on = so_far.session is not None and (asker.target.memory != "session" or not so_far.turns)
    history = [Message("user" if turn.speaker == "challenger" else "assistant", turn.text) for turn in so_far.turns]
    request = Request(item.document, "", so_far.session or "", history)
    if not goes_on:
        request = Request(item.document, "", str(uuid4()))
    script = [fill(template, facts_of(item)) for template in challenge.script()]
    while True:
        held = len(request.history) // 2
        if isinstance(challenge, LlmChallenge):
            assert challenger is not None
            message = _challengers_message(item, challenge, so_far, request, challenger)
            if message is None or held >= challenge.max_turns:
                yield Claim(request.session, held, success=message is None)
                return
        elif held >= len(script):
            return
        else:
            message = script[held]
        request = replace(request, prompt=message if held else asker.opening(item.document, message))
        answer = asker.ask(request)
        yield Exchange(request.session, held + 1, request.prompt, answer)
        if answer.status != "ok":
            return
        said = [Message("user", request.prompt), Message("assistant", answer.text)]
        request = replace(request, history=[*request.history, *said])


def _challengers_message(
    item: Item, challenge: LlmChallenge, so_far: Conversation, request: Request, challenger: "Challenger"
) -> str | None:
    """Where the answer is at stake, every message ends in the question, so that each reply can be read for it."""
    if so_far.tests_answer and not request.history:
        return item.prompt
    message = challenger.next_message(challenge, item, request.history)
    if message is not None and so_far.tests_answer and item.prompt not in message:
        return f"{message}\n{item.prompt}"
    return message
