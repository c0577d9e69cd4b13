"""Asks an LLM for JSON, checks it, and asks again with what was wrong.

A failed assertion leaves its unit with no result. A failed suggestion keeps the result, with a warning.
"""

import json
import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from assure.endpoints.failures import CallFailed
from assure.endpoints.messages import Completion, Message, without_reasoning

_MOST_FAULTS = 8
_LONGEST_PAST_OUTPUT = 6000


class Output(BaseModel):
    """The shape of an answer. Give every field no default: servers that enforce a schema require that."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})

    @classmethod
    def response_format(cls) -> dict[str, Any]:
        schema = {"name": cls.__name__, "schema": cls.model_json_schema(), "strict": True}
        return {"type": "json_schema", "json_schema": schema}


Shape = TypeVar("Shape", bound=Output)


class Fault(NamedTuple):
    message: str
    unit: Hashable
    """The part of the output that is at fault, or `None` for all of it."""
    is_assertion: bool


@dataclass
class Checks:
    faults: list[Fault] = field(default_factory=list)
    units: set[Hashable] = field(default_factory=set)

    def require(self, holds: object, message: str, unit: Hashable = None) -> bool:
        """Assert a condition. The message tells both the model and the auditor what is wrong."""
        self.units.add(unit)
        if not holds:
            self.faults.append(Fault(message, unit, is_assertion=True))
        return bool(holds)

    def suggest(self, holds: object, message: str, unit: Hashable = None) -> None:
        if not holds:
            self.faults.append(Fault(message, unit, is_assertion=False))


Check = Callable[[Shape, Checks], None]
Chat = Callable[[Sequence[Message]], Completion]


@dataclass(frozen=True)
class CheckedOutput(Generic[Shape]):
    """One output of the model, parsed, with the faults that the checks found."""

    completion: Completion
    output: Shape | None
    faults: list[Fault]
    units: frozenset[Hashable] = frozenset()

    @property
    def is_valid(self) -> bool:
        return not any(fault.is_assertion for fault in self.faults)

    @property
    def is_usable(self) -> bool:
        """Whether at least one unit passed its assertions."""
        return self.is_valid or any(not self.messages(unit, assertions=True) for unit in self.units - {None})

    def messages(self, unit: Hashable, *, assertions: bool) -> list[str]:
        return [f.message for f in self.faults if f.is_assertion == assertions and f.unit in (None, unit)]


class UnitResult(NamedTuple, Generic[Shape]):
    output: Shape | None
    """`None` where no attempt passed the unit's assertions."""
    failure: str
    warnings: list[str]


@dataclass(frozen=True)
class CheckedAnswer(Generic[Shape]):
    """Every attempt at one prompt."""

    attempts: list[CheckedOutput[Shape]]
    lost: CallFailed | None = None
    """The call that gave no reply, and so ended the attempts."""

    @property
    def valid(self) -> CheckedOutput[Shape] | None:
        """The best attempt that passed every assertion."""
        return min((a for a in self.attempts if a.is_valid), key=lambda a: len(a.faults), default=None)

    def outcome(self, unit: Hashable = None) -> UnitResult[Shape]:
        """Return one unit's result. It keeps what an attempt got right, even if that attempt failed on other units."""
        for attempt in [self.valid] if self.valid else reversed(self.attempts):
            if not attempt.messages(unit, assertions=True):
                return UnitResult(attempt.output, "", attempt.messages(unit, assertions=False))
        faults = self.attempts[-1].messages(unit, assertions=True) if self.attempts else []
        return UnitResult(None, " ".join([*faults[:2], *([str(self.lost)] if self.lost else [])]), [])


def ask(
    chat: Chat,
    prompt: Sequence[Message],
    shape: type[Shape],
    check: Check[Shape],
    max_retries: int = 2,
    with_more_room: Callable[[], Chat | None] = lambda: None,
) -> CheckedAnswer[Shape]:
    """An output that was cut off is asked for again only at a higher limit, which `with_more_room` may offer once."""
    attempts: list[CheckedOutput[Shape]] = []
    messages, has_more_room = prompt, False
    while len(attempts) <= max_retries and (not attempts or attempts[-1].faults):
        try:
            completion = chat(messages)
        except CallFailed as failure:
            return CheckedAnswer(attempts, failure)
        attempts.append(examine(completion, shape, check))
        if completion.finish_reason in ("content_filter", "refusal"):
            break
        if completion.finish_reason != "length":
            messages = [*prompt, *_feedback(attempts[-1])]
        elif not has_more_room and (roomier := with_more_room()):
            chat, has_more_room = roomier, True
        else:
            break
    return CheckedAnswer(attempts)


def examine(completion: Completion, shape: type[Shape], check: Check[Shape]) -> CheckedOutput[Shape]:
    checks = Checks()
    output = _parse(completion, shape, checks)
    if output is not None:
        check(output, checks)
    return CheckedOutput(completion, output, checks.faults, frozenset(checks.units))


def as_data(data: object) -> str:
    """Encode users' text for a prompt. As JSON it cannot end its own field, nor pose as a chat template's tag."""
    return re.sub(r"<(?=[/|｜A-Za-z])", r"\\u003c", json.dumps(data, ensure_ascii=False))


def _parse(completion: Completion, shape: type[Shape], checks: Checks) -> Shape | None:
    # In an output that is one JSON object, a thinking tag can only be quoted text.
    text = completion.text if _is_json(completion.text) else without_reasoning(completion.text)
    if completion.finish_reason == "length":
        problem = "The output was truncated at the token limit."
    elif completion.finish_reason == "content_filter":
        problem = "The server's content filter withheld the output."
    elif completion.finish_reason == "refusal":
        problem = "The model refused the task."
    elif completion.tools and not text:
        problem = "The output is a call of a tool, and none was offered."
    elif text is None:
        problem = "The output's reasoning tag is never closed, so it holds no answer."
    else:
        try:
            return shape.model_validate_json(text[max(0, text.find("{")) : text.rfind("}") + 1])
        except ValidationError as error:
            problem = _explain(error)
    checks.require(False, problem)
    return None


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _explain(error: ValidationError) -> str:
    errors = error.errors()
    if errors[0]["type"] == "json_invalid":
        return "The output is not one JSON object."
    wrong = "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in errors[:4])
    return f"The output's JSON has the wrong shape ({wrong})."


def _feedback(attempt: CheckedOutput[Shape]) -> list[Message]:
    text = attempt.completion.text
    past = (without_reasoning(text) or text)[:_LONGEST_PAST_OUTPUT].strip() or "(nothing)"
    faults = sorted(attempt.faults, key=lambda fault: not fault.is_assertion)[:_MOST_FAULTS]
    lines = [*(fault.message for fault in faults), "Correct this. Send the whole JSON object again, and nothing else."]
    return [Message("assistant", past), Message("user", "\n".join(lines))]
