"""DeepEval's saved datasets and test runs."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assure.core.contexts import Context
from assure.datasets.logs.exchanges import Exchange, Finds, contexts_in, turns_of
from assure.datasets.logs.records import LogRecord, unpacked

_RUN = ("test_cases", "conversational_test_cases")
_SOURCED = re.compile(r"deepeval_source=(.*?),deepeval_context=(.*)", re.S)
# A table's bar has a space on one side and no word on the other, or stands in the rule under the headings.
_BAR = re.compile(r"(?P<table>\|?(?: ?:?-{2,}:? ?\|)+|(?<= )\|(?![^\s|])|(?<![^\s|])\|(?= ))|\|")
_FEWEST_WORDS = 3


def is_deepeval(record: LogRecord) -> bool:
    return record.has(*_RUN, "test_run_data", "turns") or (record.has("input") and record.has("actual_output"))


def read_deepeval(records: Sequence[LogRecord]) -> Finds:
    for record in records:
        run = record.part("test_run_data") if record.has("test_run_data") else record
        for case in [case for key in _RUN for case in run.parts(key)] if run.has(*_RUN) else [record]:
            if case.value("turns"):
                yield from turns_of([_with_chunks(turn) for turn in case.parts("turns")]) or [Exchange(case, "")]
            else:
                yield _exchange(case)


def _exchange(case: LogRecord) -> Exchange:
    """`context` is what should have been retrieved, and `retrieval_context` is what was."""
    reply, contexts = case.text("actual_output"), contexts_in(_with_chunks(case), "retrieval_context")
    return Exchange(
        case,
        case.text("input"),
        reply,
        references=[reference] if (reference := case.text("expected_output")) else [],
        evidence=[chunk.text for chunk in contexts_in(_with_chunks(case, "context"), "context") or ()],
        contexts=contexts,
        is_asked=bool(reply or contexts),
    )


def _with_chunks(case: LogRecord, key: str = "retrieval_context") -> LogRecord:
    spelt, value = case.find(key)
    value = unpacked(value)
    chunks = split_at_bars(value) if isinstance(value, str) else value
    return replace(case, fields={**case.fields, spelt: list(map(_chunk, chunks))}) if isinstance(chunks, list) else case


def _chunk(chunk: object) -> object:
    if isinstance(chunk, str) and (sourced := _SOURCED.match(chunk)):
        return {"source": sourced[1], "text": sourced[2]}
    return {"text": chunk["context"]} | chunk if isinstance(chunk, dict) and "context" in chunk else chunk


def split_at_bars(text: str) -> Sequence[str | Context]:
    """Undo `"|".join(chunks)`. Where a bar could be a table's, the text stays whole, and is marked as joined."""
    if _SOURCED.match(text):
        return re.split(r"\|(?=deepeval_source=)", text)
    borders = [bar.start() for bar in _BAR.finditer(text) if not bar["table"]]
    chunks = [text[start + 1 : end] for start, end in zip([-1, *borders], [*borders, None], strict=True)]
    are_cells = borders and any(len(chunk.split()) < _FEWEST_WORDS for chunk in chunks)
    return [Context(text=text, joined=True)] if are_cells else chunks
