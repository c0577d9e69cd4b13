"""What the judge was asked and what it said, for the audit file."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from assure.endpoints.assertions import CheckedAnswer, Shape
from assure.endpoints.messages import Message


class Transcript:
    """Writes one JSON line for each job. The first line replaces the transcript of any earlier run."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._digest, self._jobs = hashlib.sha256(), 0

    def add(self, prompt: Sequence[Message], answer: CheckedAnswer[Shape], cached: bool) -> None:
        if self._path is None:
            return
        attempts = [
            {
                "output": attempt.completion.text,
                "finish_reason": attempt.completion.finish_reason,
                "model": attempt.completion.model,
                "failed_assertions": [fault.message for fault in attempt.faults if fault.is_assertion],
                "failed_suggestions": [fault.message for fault in attempt.faults if not fault.is_assertion],
            }
            for attempt in answer.attempts
        ]
        entry = {
            "format": 1,
            "prompt": [message._asdict() for message in prompt],
            "cached": cached,
            "attempts": attempts,
            "failure": answer.lost and str(answer.lost),
        }
        line = f"{json.dumps(entry)}\n".encode()
        with self._path.open("ab" if self._jobs else "wb") as file:
            file.write(line)
        self._digest.update(line)
        self._jobs += 1

    def notes(self) -> list[str]:
        """Return a note with the transcript's digest, so that the signature on the results covers the transcript."""
        if not (self._path and self._jobs):
            return []
        return [f"The judge's transcript, {self._path.name}, has the SHA-256 {self._digest.hexdigest()}."]
