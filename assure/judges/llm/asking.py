"""Putting many jobs to the endpoint at once, through the cache and on the record."""

import json
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count
from multiprocessing.pool import ThreadPool
from typing import TYPE_CHECKING, Generic

from assure.core.cache import Cache, fingerprint
from assure.core.phrasing import excerpt, listed
from assure.endpoints.assertions import Chat, Check, CheckedAnswer, Shape, ask, examine
from assure.endpoints.failures import CallFailed
from assure.endpoints.messages import Completion, Message, Usage
from assure.judges.llm.serving import ServedModels
from assure.judges.llm.settings import LlmJudgeSettings
from assure.judges.llm.transcript import Transcript
from assure.judges.llm.truncation import TruncationCheck
from assure.judges.llm.watching import Watch

if TYPE_CHECKING:
    from assure.endpoints.chat import ChatClient

_CACHE_VERSION = 2


@dataclass(frozen=True)
class Job(Generic[Shape]):
    prompt: list[Message]
    shape: type[Shape]
    check: Check[Shape]
    has_fallback: bool = False
    """Whether rules do the job if the model cannot."""


class JobRunner:
    def __init__(self, settings: LlmJudgeSettings, transcript: Transcript) -> None:
        self.cached_calls = self.repairs = 0
        self._settings, self._transcript = settings, transcript
        self._cache, self._watch = Cache("llm-judge"), Watch(settings.base_url)
        self._truncation = TruncationCheck(lambda prompt: self._client.chat_again(prompt, max_tokens=1))
        self._requests, self._is_over_limit = count(1), False
        self._abandoned = threading.Event()

    def ask_all(self, jobs: Sequence[Job[Shape]]) -> list[CheckedAnswer[Shape]]:
        """Return an answer for each job. Equal prompts are asked only once."""
        keys = [self._key(job) for job in jobs]
        distinct = dict(zip(keys, jobs, strict=True))
        self._abandoned.clear()
        answers = self._recall(distinct)
        answers |= self._ask({key: job for key, job in distinct.items() if key not in answers})
        return [
            answers[key] if job is distinct[key] else _examined(job, answers[key])
            for key, job in zip(keys, jobs, strict=True)
        ]

    @property
    def usage(self) -> Usage:
        return self._client.usage if self._has_client else Usage()

    @property
    def served_as(self) -> list[str]:
        """The server's own names for the models that answered."""
        return sorted(map(excerpt, self._served.names)) if "_served" in vars(self) else []

    def notes(self) -> list[str]:
        notes = [*(self._client.notes() if self._has_client else []), *self._watch.notes()]
        if len(self.served_as) > 1:
            notes.append(f"The judge's outputs came from more than one model: {listed(self.served_as)}.")
        if self._is_over_limit:
            notes.append(f"The limit of {self._settings.max_calls:,} calls was reached, and the rest left unscored.")
        return notes

    def _recall(self, jobs: dict[str, Job[Shape]]) -> dict[str, CheckedAnswer[Shape]]:
        """Answer from the cache, where the model that wrote an entry has also replied in this run."""
        stored = {key: json.loads(entry) for key, entry in self._cache.get_many(list(jobs)).items()}
        answers: dict[str, CheckedAnswer[Shape]] = {}
        # A job that is still to do shows the model at no extra cost. Failing that, one is sent again.
        for key in sorted(jobs, key=lambda key: key in stored) if stored else ():
            if self._served.identities:
                break
            if key in stored:
                self._identify(jobs[key])
            else:
                self._keep(key, jobs[key], answers.setdefault(key, self._ask_one(jobs[key])))
        for key, entry in stored.items():
            job = jobs[key]
            attempt = examine(Completion(entry["text"], model=entry["model"]), job.shape, job.check)
            if entry["identity"] in self._served.identities and attempt.is_valid:
                answers[key] = CheckedAnswer([attempt])
                self._transcript.add(job.prompt, answers[key], cached=True)
                self._watch.add(job.shape, answers[key], job.has_fallback)
                self.cached_calls += 1
        return answers

    def _identify(self, job: Job[Shape]) -> None:
        answer = ask(partial(self._chat, job), job.prompt, job.shape, job.check, max_retries=0)
        if answer.lost:
            self._watch.add(job.shape, answer, job.has_fallback)

    def _ask(self, jobs: dict[str, Job[Shape]]) -> dict[str, CheckedAnswer[Shape]]:
        answers = {}
        if jobs:
            assert self._served  # Made here, and not by several threads.
            # Unlike an executor's, this pool's threads do not hold up an exit while their calls run out.
            with ThreadPool(min(self._settings.concurrency, len(jobs))) as pool:
                try:
                    for key, answer in pool.imap_unordered(lambda key: (key, self._ask_one(jobs[key])), jobs):
                        answers[key] = answer
                        self._keep(key, jobs[key], answer)
                except BaseException:
                    self._abandoned.set()
                    raise
        self._watch.require_a_reply()
        return answers

    def _ask_one(self, job: Job[Shape]) -> CheckedAnswer[Shape]:
        def with_more_room() -> Chat | None:
            return partial(self._chat, job, more_room=True) if self._client.takes("max_tokens") else None

        if skipped := self._watch.reason_to_skip(job.shape):
            return CheckedAnswer([], skipped)
        chat = partial(self._chat, job)
        try:
            answer = ask(chat, job.prompt, job.shape, job.check, self._settings.max_retries, with_more_room)
            self._watch.add(job.shape, answer, job.has_fallback)
        except BaseException:
            self._abandoned.set()
            raise
        return answer

    def _chat(self, job: Job[Shape], messages: Sequence[Message], more_room: bool = False) -> Completion:
        if more_room:
            doubled = self._parameters(job) | {"max_tokens": 2 * self._settings.max_tokens}
            completion = self._client.chat_again(messages, **doubled)
        else:
            completion = self._client.chat(messages, **self._parameters(job))
        self._served.add(completion)
        self._truncation.require_whole(messages, completion.input_tokens)
        return completion

    def _keep(self, key: str, job: Job[Shape], answer: CheckedAnswer[Shape]) -> None:
        if answer.valid:
            said = answer.valid.completion
            entry = {"text": said.text, "model": said.model, "identity": self._served.identity(said)}
            self._cache.put(key, json.dumps(entry).encode())
        self.repairs += max(0, len(answer.attempts) - 1)
        self._transcript.add(job.prompt, answer, cached=False)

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
        settings = self._settings
        return fingerprint(_CACHE_VERSION, settings.base_url, settings.model, job.prompt, self._parameters(job))

    @cached_property
    def _client(self) -> "ChatClient":
        from assure.endpoints.chat import ChatClient

        return ChatClient(self._settings, self._allow_request)

    @cached_property
    def _served(self) -> ServedModels:
        return ServedModels(self._settings.model, self._client.list_models())

    @property
    def _has_client(self) -> bool:
        return "_client" in vars(self)


def _examined(job: Job[Shape], answer: CheckedAnswer[Shape]) -> CheckedAnswer[Shape]:
    return CheckedAnswer(
        [examine(attempt.completion, job.shape, job.check) for attempt in answer.attempts], answer.lost
    )
