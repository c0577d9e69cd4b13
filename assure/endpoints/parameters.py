"""Repeats a call without the optional parameters that a server refuses."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from assure.endpoints.failures import CallFailed

Result = TypeVar("Result")
Parameters = Mapping[str, object]

_SUCCESSORS = {"max_tokens": "max_completion_tokens"}
_OTHER_NAMES = {"response_format": "response_format|json_schema|structured output"}


class RefusedParameters:
    """Remembers each parameter with which a call failed, once the same call has succeeded without it."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self._may_guess = True

    def call(self, send: Callable[[Parameters], Result], wanted: Parameters) -> Result:
        trials = [set(self.names)]
        while True:
            dropped = trials.pop(0)
            sent = _without(wanted, dropped)
            try:
                result = send(sent)
            except CallFailed as failure:
                if failure.status not in (400, 422) or failure.is_about_the_prompt:
                    raise
                trials = self._next_trials(str(failure), sent, dropped, trials)
                if not trials:
                    raise
            else:
                self.names |= dropped
                self._may_guess = False
                return result

    def accepted(self, wanted: Parameters) -> Parameters:
        return _without(wanted, self.names)

    def notes(self) -> list[str]:
        instead = {name: f"with `{new}`" for name, new in _SUCCESSORS.items() if new not in self.names}
        return [
            f"The endpoint refused `{name}`, so calls were sent {instead.get(name, 'without it')}."
            for name in sorted(self.names)
        ]

    def _next_trials(self, error: str, sent: Parameters, dropped: set[str], left: list[set[str]]) -> list[set[str]]:
        named = {name for name in sent if re.search(_OTHER_NAMES.get(name, name), error, re.I)}
        if len(named) == 1:
            return [dropped | named]
        if self._may_guess and sent:
            # The server does not say which. This is tried for one call only: each in turn, then all.
            self._may_guess = False
            return [*(dropped | {name} for name in sent), dropped | {*sent, *_SUCCESSORS.values()}]
        return left


def _without(wanted: Parameters, dropped: set[str]) -> Parameters:
    renamed = {_SUCCESSORS.get(name, name) if name in dropped else name: value for name, value in wanted.items()}
    return {name: value for name, value in renamed.items() if name not in dropped}
