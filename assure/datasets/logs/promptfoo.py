"""promptfoo's results, as JSON, JSON Lines or CSV."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from assure.datasets.logs.exchanges import CONTEXTS, QUESTION, REFERENCE, REPLY, Exchange, Finds, loose_contexts
from assure.datasets.logs.records import LogRecord, as_text, normal_key, unpacked
from assure.datasets.serving import FINISH_REASON

_COLUMN_OF_OUTPUTS = re.compile(r"\[(.+?)\] (.*)", re.S)
# Other assertions hold a word to look for, a rubric or code, and none of those is an answer.
_HOLD_A_REFERENCE = ("equals", "factuality", "model-graded-factuality", "similar", "context-recall")
_ASSERTION_FAILED = 1


def is_promptfoo(record: LogRecord) -> bool:
    is_table = any(map(_COLUMN_OF_OUTPUTS.match, record.fields))
    return is_table or record.has("test_case", "prompt_idx") or (record.has("results") and not record.has("eval"))


def read_promptfoo(records: Sequence[LogRecord]) -> Finds:
    results = []
    for record in records:
        if record.has("results"):
            holder = record.part("results") if isinstance(record.value("results"), dict) else record
            results += holder.parts("results")
        elif record.has("vars", "test_case"):
            results.append(record)
        else:
            yield from _row(record)
    results.sort(key=lambda result: (result.number("prompt_idx") or 0, result.number("test_idx") or 0))
    yield from map(_result, results)


def _result(result: LogRecord) -> Exchange:
    response, case, prompt = result.part("response"), result.part("test_case"), result.part("prompt")
    variables = result.part("vars") if result.value("vars") else case.part("vars")
    exchange = _asked(variables, prompt.text("raw"), result.part("provider").text("label", "id"), prompt.text("label"))
    exchange.references = exchange.references or _references(case, variables)
    output = unpacked(response.value("output"))
    structured = replace(response, fields=output if isinstance(output, dict) else {})
    exchange.reply = structured.text(*REPLY) or response.text("output")
    # A failed assertion fills `error` too, though the chatbot replied.
    is_an_error = not exchange.reply and result.number("failure_reason") != _ASSERTION_FAILED
    exchange.error = response.text("error") or result.text("error") * is_an_error
    for holder in (structured, response.part("metadata")):
        if (retrieved := holder.value(*CONTEXTS)) is not None:
            exchange.contexts = loose_contexts(result, [retrieved])
    latency = None if response.value("cached") else result.number("latency_ms")
    exchange.details = {FINISH_REASON: response.text("finish_reason"), "latency_seconds": latency and latency / 1000}
    return exchange


def _row(row: LogRecord) -> Finds:
    """The variables come first. Each provider and prompt then has a column, with its status beside it."""
    headings = list(row.fields)
    first = next((at for at, heading in enumerate(headings) if _COLUMN_OF_OUTPUTS.match(heading)), 0)
    variables = replace(row, fields={name: row.fields[name] for name in headings[:first] if name != "Description"})
    for heading, following in pairwise([*headings, ""]):
        if column := _COLUMN_OF_OUTPUTS.match(heading):
            if not following.startswith("Status"):
                cause = "This table has the replies and promptfoo's verdicts in the same cells."
                raise row.fail(cause, "Export the results as JSON, with `promptfoo eval -o results.json`.")
            exchange, text = _asked(variables, "", column[1], column[2]), as_text(row.fields[heading])
            if row.fields[following] == "ERROR":
                exchange.error = text or "The provider gave an error."
            else:
                exchange.reply = text
            yield exchange


def _asked(variables: LogRecord, prompt: str, provider: str, template: str) -> Exchange:
    given = {name: value for name, value in variables.fields.items() if normal_key(name) not in REFERENCE}
    others = [as_text(value) for name, value in given.items() if normal_key(name) not in CONTEXTS]
    # A lone variable under another name may be only a word of the question, as in "Who leads {{company}}?".
    is_a_question = len(others) == 1 and (others[0].rstrip().endswith("?") or not prompt)
    context = variables.value(*CONTEXTS)
    return Exchange(
        variables,
        variables.text(*QUESTION) or (others[0] if is_a_question else prompt),
        references=variables.texts(*REFERENCE),
        contexts=None if context is None else loose_contexts(variables, [context]),
        setting=as_text(dict(sorted(given.items()))),
        system=f"{provider}, with the prompt: {template}",
    )


def _references(case: LogRecord, variables: LogRecord) -> list[str]:
    def filled(template: str) -> str:
        return re.sub(r"\{\{\s*(\w+)\s*\}\}", lambda name: variables.text(normal_key(name[1])) or name[0], template)

    holding = [each for each in case.parts("assert") if each.text("type") in _HOLD_A_REFERENCE]
    found = [filled(text) for each in holding[:1] for text in each.texts("value")]
    return [text for text in found if "{{" not in text and not text.startswith("file://")]
