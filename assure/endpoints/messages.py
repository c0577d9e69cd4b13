"""Defines what goes to a chat model and what comes back."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

_THOUGHT = r"(?:think|thinking|reasoning)"


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Completion:
    text: str
    finish_reason: str | None = None
    """`length` if the text was cut off, `content_filter` if the server withheld it, `refusal` if it declines."""
    model: str | None = None
    """The model that the server says wrote the text."""
    fingerprint: str | None = None
    """The server's mark for that model's weights and set-up."""
    tools: tuple[str, ...] = ()
    """Those that the model asked to have run."""
    input_tokens: int = 0
    output_tokens: int = 0


@dataclass
class Usage:
    calls: int = 0
    """Every request that was sent."""
    retries: int = 0
    """Those that repeated a request which had failed."""
    input_tokens: int = 0
    output_tokens: int = 0


def without_reasoning(text: str) -> str | None:
    """Return what follows a model's thinking, or `None` if that never ends. Some servers drop the opening tag."""
    answer = re.split(rf"</{_THOUGHT}>", text, flags=re.I)[-1]
    return None if re.search(rf"<{_THOUGHT}>", answer, re.I) else answer.strip()
