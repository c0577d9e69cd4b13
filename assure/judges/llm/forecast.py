"""What an audit will send to the LLM judge, and where. It contacts nothing and loads no model."""

import os
from collections.abc import Iterator, Sequence
from math import ceil

from assure.core.declarations import JudgeTask, PlannedTest
from assure.core.items import CLOSED_TYPES, Item
from assure.core.responses import Response
from assure.endpoints.transport import is_loopback
from assure.judges.llm import prompts
from assure.judges.llm.settings import LlmJudgeSettings
from assure.nlp.en.citations import find_marks

_CHARACTERS_A_CLAUSE = 110


def forecast(
    settings: LlmJudgeSettings, tests: Sequence[PlannedTest], items: Sequence[Item], responses: Sequence[Response]
) -> list[str]:
    """Lines for `assure check`."""

    def texts(task: JudgeTask, variants: bool = False) -> list[str]:
        covered = {item.key for item in _covered(tests, items, task)}
        asked = (r for r in responses if r.item_key in covered and (variants or r.variant is None))
        return [text for _, text in {(response.item_key, response.text) for response in asked}]

    checked, closed = texts("clauses"), texts("answers", variants=True)
    unsplit = {item.question for item in _covered(tests, items, "sub_questions") if not item.sub_questions}
    calls = sum(map(_calls_to_check, checked)) + len(texts("sub_questions")) + len(unsplit)
    marked = texts("open_answers")
    calls += len(marked) + sum(bool(i.reasoning and not i.key_points) for i in _covered(tests, items, "open_answers"))
    cited, retrieved = texts("citations"), _retrievals(_covered(tests, items, "retrieval"), responses)
    calls += sum(len(mark.statements) for text in cited for mark in find_marks(text)) + retrieved
    has_challenges = any(test.declaration.of_conversations for test in tests)

    sent = ["questions", "replies"]
    judged = [
        test.declaration for test in tests if {"clauses", "citations", "retrieval"} & {*test.declaration.judge_tasks}
    ]
    reads_documents = any(declaration.contexts != "needed" for declaration in judged)
    sent += ["passages of the documents"] if (checked or cited) and reads_documents else []
    sent += ["the retrieved chunks"] if any(declaration.contexts for declaration in judged) else []
    has_reasoning = marked or retrieved or (checked and any(declaration.needs_documents for declaration in judged))
    sent += ["the experts' reasoning" + " and key points" * bool(marked or retrieved)] if has_reasoning else []
    sent += ["the challenges' conversations"] if has_challenges else []
    more = [f"one for each closed answer that the rules cannot read ({len(closed):,} at most)"] if closed else []
    more += ["one for each two runs that contradict the same key point"] if marked else []
    more += ["a few for each citation that fails alone"] if cited else []
    checks_the_key = any(test.declaration.needs_documents and test.declaration.judge_tasks for test in tests)
    more += ["a few for each answer that fails against the key"] if checks_the_key and (closed or marked) else []
    more += ["two for each turn of a challenge"] if has_challenges else []
    where = "on this machine" if is_loopback(settings.base_url) else "not on this machine"
    return [
        f"The judge {settings.model} at {settings.base_url} ({where}) is sent: {', '.join(sent)}.",
        f"That is about {' and '.join([f'{calls:,} calls', *more])}, less any that are cached, plus retries.",
        *_cautions(settings, calls),
    ]


def _covered(tests: Sequence[PlannedTest], items: Sequence[Item], task: JudgeTask) -> list[Item]:
    chosen = [test for test in tests if task in test.declaration.judge_tasks]
    asked = (item for item in items if task != "answers" or item.type in CLOSED_TYPES)
    return [item for item in asked if any(test.covers(item) for test in chosen)]


def _retrievals(items: Sequence[Item], responses: Sequence[Response]) -> int:
    keys = {item.key for item in items}
    given = {(r.item_key, *r.context_ids) for r in responses if r.item_key in keys and r.context_ids and not r.variant}
    return len(given) + sum(not item.key_points for item in items)


def _calls_to_check(text: str) -> int:
    splits = ceil(len(text) / prompts.CHARACTERS_A_CALL)
    return splits + ceil(len(text) / _CHARACTERS_A_CLAUSE / prompts.CLAUSES_A_CALL)


def _cautions(settings: LlmJudgeSettings, calls: int) -> Iterator[str]:
    if calls > settings.max_calls:
        yield f"`max_calls` is {settings.max_calls:,}, so one run will leave some of it unscored."
    if variable := settings.api_key_env:
        yield f"The key in {variable} goes with them" + ("." if os.environ.get(variable) else ", but it is not set.")
    if settings.base_url.lower().startswith("http:") and not is_loopback(settings.base_url):
        yield "The address is http and not https, so all of it travels unencrypted."
