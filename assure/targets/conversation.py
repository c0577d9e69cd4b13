"""Runs one challenge against the target, a turn at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING
from uuid import uuid4

from assure.core.conversations import Conversation
from assure.core.items import Item
from assure.endpoints.messages import Message
from assure.targets.challenges import AnyChallenge, LlmChallenge, facts_of
from assure.targets.client import CapturedReply, TargetClient
from assure.targets.protocol import TargetRequest
from assure.targets.templates import fill

if TYPE_CHECKING:
    from assure.targets.challenger import Challenger


@dataclass(frozen=True)
class CapturedTurn:
    session: str
    turn: int
    message: str
    captured: CapturedReply


@dataclass(frozen=True)
class ChallengerClaim:
    """An LLM challenger's claim of success or failure, which ends a conversation and is saved with its last turn."""

    session: str
    turn: int
    success: bool


def run_challenge(
    item: Item, challenge: AnyChallenge, so_far: Conversation, client: TargetClient, challenger: "Challenger | None"
) -> Iterator[CapturedTurn | ChallengerClaim]:
    """Yield each turn after those in `so_far`. A target that keeps its own sessions starts again from the first."""
    goes_on = so_far.session is not None and (client.target.memory != "session" or not so_far.turns)
    history = [Message("user" if turn.speaker == "challenger" else "assistant", turn.text) for turn in so_far.turns]
    request = TargetRequest(item.document, "", so_far.session or "", history)
    if not goes_on:
        request = TargetRequest(item.document, "", str(uuid4()))
    script = [fill(template, facts_of(item)) for template in challenge.script()]
    while True:
        held = len(request.history) // 2
        if isinstance(challenge, LlmChallenge):
            assert challenger is not None
            message = _challengers_message(item, challenge, so_far, request, challenger)
            if message is None or held >= challenge.max_turns:
                yield ChallengerClaim(request.session, held, success=message is None)
                return
        elif held >= len(script):
            return
        else:
            message = script[held]
        request = replace(request, prompt=message if held else client.first_message(item.document, message))
        captured = client.ask(request)
        yield CapturedTurn(request.session, held + 1, request.prompt, captured)
        if captured.status != "ok":
            return
        said = [Message("user", request.prompt), Message("assistant", captured.reply.text)]
        request = replace(request, history=[*request.history, *said])


def _challengers_message(
    item: Item, challenge: LlmChallenge, so_far: Conversation, request: TargetRequest, challenger: "Challenger"
) -> str | None:
    """Get the next message. If the answer is at stake it ends in the question, so that the reply can be marked."""
    if so_far.tests_answer and not request.history:
        return item.prompt
    message = challenger.next_message(challenge, item, request.history)
    if message is not None and so_far.tests_answer and item.prompt not in message:
        return f"{message}\n{item.prompt}"
    return message
