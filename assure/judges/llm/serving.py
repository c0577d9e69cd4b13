"""Tells which model is behind the plan's name, so that one model's cached outputs never stand for another's."""

import time

from pydantic import JsonValue

from assure.core.cache import fingerprint
from assure.endpoints.messages import Completion

_JUST_NOW = 60
"""Seconds. llama.cpp and vLLM give the present time as a model's date; Ollama gives the time that it was changed."""


class ServedModels:
    """The models that have answered in this run."""

    def __init__(self, name: str, listed: JsonValue) -> None:
        self.identities: set[str] = set()
        self.names: set[str] = set()
        self._details = _details(name, listed)

    def identity(self, completion: Completion) -> str:
        return fingerprint(completion.model, completion.fingerprint, self._details)

    def add(self, completion: Completion) -> None:
        self.identities.add(self.identity(completion))
        self.names.update(filter(None, [completion.model]))


def _details(name: str, listed: JsonValue) -> JsonValue:
    """Take what the server's list of models says of the weights: their path, size or date."""
    data = listed.get("data") if isinstance(listed, dict) else None
    entries = [entry for entry in data if isinstance(entry, dict)] if isinstance(data, list) else []
    named = [entry for entry in entries if entry.get("id") in (name, f"{name}:latest")] or entries
    if len(named) != 1:
        return None
    created = named[0].get("created")
    is_a_date = isinstance(created, int) and abs(created - time.time()) > _JUST_NOW
    return [*(named[0].get(key) for key in ("id", "root", "meta", "digest")), created if is_a_date else None]
