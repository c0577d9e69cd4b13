"""Notices from a reply's token count that the server read only part of the prompt, as some do without an error."""

import re
from collections.abc import Sequence

from assure.endpoints.assertions import Chat
from assure.endpoints.failures import CallFailed
from assure.endpoints.messages import Message

_LEAST_COUNT = 16
"""No context is so small. A lower count comes from a server that does not count."""
_CONTEXT_STEP = 256
"""Contexts come in multiples of this, give or take a few tokens."""
_TOKEN_AT_LEAST = re.compile(r"[\u2e80-\ud7af]{1,3}|[^\s\u2e80-\ud7af]+")
"""A word, or three characters of Chinese, Japanese or Korean."""


class TruncationCheck:
    """`recount` sends a prompt for its token count alone."""

    def __init__(self, recount: Chat) -> None:
        self._recount = recount
        self._read_whole = 0.0
        """The server is known to take more tokens than any count below this."""
        self._ceiling: int | None = None

    def require_whole(self, prompt: Sequence[Message], count: int) -> None:
        if count >= _LEAST_COUNT and self._is_cut(prompt, count):
            raise CallFailed(
                "cut_short",
                f"The server cut the prompt short: it read only {count:,} tokens. Give the model a longer context.",
            )

    def _is_cut(self, prompt: Sequence[Message], count: int) -> bool:
        text = "\n".join(message.content for message in prompt)
        if count < 0.9 * len(_TOKEN_AT_LEAST.findall(text)) or count == self._ceiling:
            return True
        is_doubtful = count < 0.9 * len(text) / 4 or (count + 4) % _CONTEXT_STEP <= 8
        if is_doubtful and count >= max(_CONTEXT_STEP - 4, self._read_whole):
            return self._stays_at(count, prompt)
        self._read_whole = max(self._read_whole, count)
        return False

    def _stays_at(self, count: int, prompt: Sequence[Message]) -> bool:
        """Send the prompt again with more words. Only a server that was at its limit counts no more tokens."""
        padded = [*prompt[:-1], Message(prompt[-1].role, prompt[-1].content + " ." * (count // 4))]
        try:
            longer = self._recount(padded).input_tokens
        except CallFailed as failure:
            if failure.is_about_the_prompt:  # It refuses a long prompt, and so cuts none.
                self._read_whole = float("inf")
            elif failure.kind != "rejected":
                raise
            return False
        if longer == count:
            self._ceiling = count
        self._read_whole = max(self._read_whole, longer)
        return longer == count
