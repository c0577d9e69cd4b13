"""Ragas' datasets, results and experiments, under today's column names and those of version 0.1."""

from collections.abc import Sequence

from assure.datasets.logs.exchanges import QUESTION, REFERENCE, Exchange, Finds, contexts_in, turns_of
from assure.datasets.logs.records import LogRecord, unpacked

_REPLY = ("response", "answer")


def is_ragas(record: LogRecord) -> bool:
    return record.has("user_input") or (record.has(*QUESTION) and record.has(*_REPLY, *REFERENCE))


def read_ragas(records: Sequence[LogRecord]) -> Finds:
    for record in records:
        if isinstance(unpacked(record.value("user_input")), list):
            exchanges = turns_of(record.parts("user_input")) or [Exchange(record, "")]
        else:
            exchanges = [Exchange(record, record.text(*QUESTION), _reply(record), record.text("error"))]
            exchanges[0].contexts = contexts_in(record, "retrieved_contexts", "contexts")
        exchanges[-1].references = record.texts(*REFERENCE)
        exchanges[-1].evidence = record.texts("reference_contexts")
        yield from exchanges


def _reply(record: LogRecord) -> str:
    """Beside `response`, a column `answer` is not the chatbot's, so it never stands in for a missing reply."""
    return record.text("response") if record.has("response") else record.text("answer")
