"""OpenTelemetry spans, as OTLP's JSON, the console exporter and Phoenix write them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from assure.datasets.logs.records import LogRecord, as_text, unpacked

_BATCHES = ("resource_spans", "batches")
_HIDDEN = "__REDACTED__"


@dataclass(frozen=True, eq=False)
class LoggedSpan:
    record: LogRecord
    trace: str
    id: str
    parent: str
    start: str
    """It sorts by time, among the spans of one log."""
    error: str
    attributes: dict[str, Any]
    """Flat, as in `retrieval.documents.0.document.content`."""

    @cached_property
    def kind(self) -> str:
        kind = (self.text("openinference.span.kind") or self.record.text("span_kind")).upper()
        return "" if kind == "UNKNOWN" else kind

    def text(self, key: str) -> str:
        text = as_text(self.attributes.get(key))
        return "" if text == _HIDDEN else text

    def listed(self, key: str) -> list[dict[str, Any]] | None:
        """Put a list together from its numbered keys. Gives `None` if a limit on attributes has cut entries out."""
        entries: dict[int, dict[str, Any]] = {}
        for name, value in self.attributes.items():
            number, _, rest = name.removeprefix(f"{key}.").partition(".")
            if name.startswith(f"{key}.") and number.isdecimal() and value != _HIDDEN:
                entries.setdefault(int(number), {})[rest] = value
        return [entries[at] for at in range(len(entries))] if max(entries, default=-1) < len(entries) else None


def is_span(record: LogRecord) -> bool:
    is_alone = record.has("context_trace_id", "trace_id", "context") and record.has(
        "parent_id", "parent_span_id", "span_id"
    )
    return is_alone or record.has(*_BATCHES)


def spans_in(records: Sequence[LogRecord]) -> Iterator[LoggedSpan]:
    for record in records:
        if record.has(*_BATCHES):
            scopes = (scope for batch in record.parts(*_BATCHES) for scope in batch.parts("scope_spans"))
            yield from (_span(span) for scope in scopes for span in scope.parts("spans"))
        else:
            yield _span(record)


def _span(record: LogRecord) -> LoggedSpan:
    context = replace(record, fields={**record.fields, **record.part("context").fields})
    trace, own = context.text("trace_id", "context_trace_id"), context.text("span_id", "context_span_id")
    if not (trace and own):
        raise record.fail("The span has no id, or no trace id.")
    start = record.text("start_time_unix_nano", "start_time").zfill(24)
    parent = record.text("parent_span_id", "parent_id")
    return LoggedSpan(record, trace, own, parent, start, _error(record), _attributes(record))


def _error(record: LogRecord) -> str:
    status = record.part("status") if isinstance(record.value("status"), dict) else record
    if status.text("code", "status_code").upper() not in ("2", "ERROR", "STATUS_CODE_ERROR"):
        return ""
    message = status.text("message", "description", "status_message")
    return message.partition("Traceback (most recent")[0].strip() or "The span ended in an error."


def _attributes(record: LogRecord) -> dict[str, Any]:
    if isinstance(record.value("attributes"), list):
        return {
            each.text("key"): next(iter(each.part("value").fields.values()), None)
            for each in record.parts("attributes")
        }
    columns = {key.removeprefix("attributes."): v for key, v in record.fields.items() if key.startswith("attributes.")}
    found = {**record.part("attributes").fields, **columns}
    return {name: leaf for key, value in found.items() for name, leaf in _flat(key, value)}


def _flat(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Phoenix nests what OpenTelemetry flattens, and its CSV writes the lists as Python does."""
    if key.endswith(("documents", "messages")):
        value = unpacked(value)
    if isinstance(value, list | dict) and not key.endswith((".value", ".metadata")):
        for name, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flat(f"{key}.{name}", part)
    else:
        yield key, value
