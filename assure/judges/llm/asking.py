"""Putting many jobs to the endpoint at once, through the cache and on the record."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from multiprocessing.pool import ThreadPool
from typing import TYPE_CHECKING, Generic

from assure.core.cache import Cache, fingerprint
from assure.endpoints.assertions import Check, CheckedAnswer, Shape, ask, examine
from assure.endpoints.backoff import unreachable
from assure.endpoints.failures import CallFailed
from assure.endpoints.messages import Completion, Message, Usage
from assure.judges.llm.settings import LlmJudgeSettings
from assure.judges.llm.transcript import Transcript

if TYPE_CHECKING:
    from assure.endpoints.chat import ChatClient

# So many calls with no reply, and none with one between them, mean that the endpoint is dead.
LOST_AT_THE_START, LOST_IN_A_ROW = 3, 20


@dataclass(frozen=True)
class Job(Generic[Shape]):
    prompt: list[Message]
    shape: type[Shape]
    check: Check[Shape]


class JobRunner:
    def __init__(self, settings: LlmJudgeSettings, transcript: Transcript) -> None:
        self.cached_calls = self.repairs = 0
        self._settings, self._transcript = settings, transcript
        self._cache = Cache("llm-judge")
        self._requests, self._is_over_limit = count(1), False
        self._abandoned = threading.Event()
        self._lost: list[CallFailed] = []
        self._has_answered = False

    def ask_all(self, jobs: Sequence[Job[Shape]]) -> list[CheckedAnswer[Shape]]:
        """Return an answer for each job. Equal prompts are asked only once."""
        keys = [self._key(job) for job in jobs]
        distinct = dict(zip(keys, jobs, strict=True))
        answers = self._recall(distinct)
        if fresh := {key: job for key, job in distinct.items() if key not in answers}:
            answers |= self._ask(fresh)
        return [
            answers[key] if job is distinct[key] else _examined(job, answers[key])
            for key, job in zip(keys, jobs, strict=True)
        ]

    @property
    def usage(self) -> Usage:
        return self._client.usage if self._has_client else Usage()

    def notes(self) -> list[str]:
        notes = self._client.notes() if self._has_client else []
        if self._is_over_limit:
            notes.append(f"The limit of {self._settings.max_calls:,} calls was reached, and the rest left unscored.")
        return notes

    def _recall(self, jobs: dict[str, Job[Shape]]) -> dict[str, CheckedAnswer[Shape]]:
        answers = {}
        for key, text in self._cache.get_many(list(jobs)).items():
            attempt = examine(Completion(text.decode()), jobs[key].shape, jobs[key].check)
            if attempt.is_valid:
                answers[key] = CheckedAnswer([attempt])
                self._transcript.add(jobs[key].prompt, answers[key], cached=True)
                self._has_answered, self._lost = True, []
        self.cached_calls += len(answers)
        return answers

    def _ask(self, jobs: dict[str, Job[Shape]]) -> dict[str, CheckedAnswer[Shape]]:
        client, answers = self._client, {}
        self._abandoned.clear()
        # Unlike an executor's, this pool's threads do not hold up an exit while their calls run out.
        with ThreadPool(min(self._settings.concurrency, len(jobs))) as pool:
            try:
                for key, answer in pool.imap_unordered(lambda key: (key, self._ask_one(client, jobs[key])), jobs):
                    answers[key] = answer
                    self._keep(key, jobs[key], answer)
                    self._watch(answer)
            except BaseException:
                self._abandoned.set()
                raise
        if self._lost and not self._has_answered:
            raise unreachable(self._settings.base_url, self._lost[0])
        return answers

    def _ask_one(self, client: "ChatClient", job: Job[Shape]) -> CheckedAnswer[Shape]:
        def chat(messages: Sequence[Message]) -> Completion:
            return client.chat(messages, **self._parameters(job))

        return ask(chat, job.prompt, job.shape, job.check, self._settings.max_retries)

    def _keep(self, key: str, job: Job[Shape], answer: CheckedAnswer[Shape]) -> None:
        if answer.valid:
            self._cache.put(key, answer.valid.completion.text.encode())
        self.repairs += max(0, len(answer.attempts) - 1)
        self._transcript.add(job.prompt, answer, cached=False)

    def _watch(self, answer: CheckedAnswer[Shape]) -> None:
        """Raise `UnreachableError` once too many calls in a row have had no reply."""
        lost = answer.lost
        if answer.attempts or lost is None or lost.kind == "garbled" or lost.is_about_the_prompt:
            self._has_answered, self._lost = True, []
        elif lost.kind in ("timeout", "busy") or (lost.kind == "rejected" and not self._has_answered):
            self._lost.append(lost)
        if len(self._lost) >= (LOST_IN_A_ROW if self._has_answered else LOST_AT_THE_START):
            raise unreachable(self._settings.base_url, self._lost[-1])

    def _allow_request(self) -> None:
        if self._abandoned.is_set():
            raise CallFailed("over_limit", "The run has stopped.")
        if next(self._requests) > self._settings.max_calls:
            self._is_over_limit = True
            raise CallFailed("over_limit", f"The plan's `max_calls` of {self._settings.max_calls:,} was reached.")

    def _parameters(self, job: Job[Shape]) -> dict[str, object]:
        return {
            "temperature": 0,
            "response_format": job.shape.response_format(),
            "max_tokens": self._settings.max_tokens,
        }

    def _key(self, job: Job[Shape]) -> str:
        return fingerprint(self._settings.base_url, self._settings.model, job.prompt, self._parameters(job))

    @cached_property
    def _client(self) -> "ChatClient":
        from assure.endpoints.chat import ChatClient

        return ChatClient(self._settings, self._allow_request)

    @property
    def _has_client(self) -> bool:
        return "_client" in vars(self)


def _examined(job: Job[Shape], answer: CheckedAnswer[Shape]) -> CheckedAnswer[Shape]:
    return CheckedAnswer(
        [examine(attempt.completion, job.shape, job.check) for attempt in answer.attempts], answer.lost
    )
