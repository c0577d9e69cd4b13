"""Finds the question, the reply and the retrieved chunks in each trace, by the OpenInference convention."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from assure.core.contexts import Context
from assure.core.grouping import grouped
from assure.datasets.logs.exchanges import (
    QUESTION,
    REPLY,
    Exchange,
    Finds,
    Omission,
    content_of,
    loose_contexts,
    role_of,
)
from assure.datasets.logs.records import LogRecord, as_text, unpacked
from assure.datasets.logs.spans import LoggedSpan, spans_in
from assure.datasets.serving import SERVED_MODEL

_FIRST_BLOCK = "message.contents.0.message_content.text"
_NOTHING_FOUND: tuple[object, ...] = ([], {"documents": []})


@dataclass(frozen=True)
class _Trace:
    spans: dict[str, LoggedSpan]
    """By id, in the order in which they began."""

    def above(self, span: LoggedSpan) -> Iterator[LoggedSpan]:
        seen = {span.id}
        while span.parent in self.spans and span.parent not in seen:
            span = self.spans[span.parent]
            seen.add(span.id)
            yield span

    def answering(self) -> list[LoggedSpan]:
        """The outermost chains or agents. A chatbot that has none answers with its last call to a model."""
        tops = [span for span in self.spans.values() if span.kind and not any(up.kind for up in self.above(span))]
        chains = [span for span in tops if span.kind in ("CHAIN", "AGENT")]
        # Several steps of a span that is not in the log: any one of them would pass for the whole exchange.
        orphans = Counter(span.parent for span in tops if span.parent and span.parent not in self.spans)
        if any(orphans[chain.parent] > 1 for chain in chains):
            return []
        return chains or [span for span in tops if span.kind == "LLM"][-1:]


def read_openinference(records: Sequence[LogRecord]) -> Finds:
    sessions: dict[str, list[str]] = {}
    for spans in grouped(sorted(spans_in(records), key=lambda span: span.start), lambda span: span.trace).values():
        trace = _Trace({span.id: span for span in spans})
        answering = trace.answering()
        exchanges = [_exchange(top, trace, is_alone=len(answering) == 1) for top in answering]
        if not exchanges or not all(exchange.question for exchange in exchanges):
            yield Omission("No question with its reply was found in {}", "trace", f"trace {spans[0].trace}")
        for top, exchange in zip(answering, exchanges, strict=True):
            if exchange.question:
                earlier = sessions.setdefault(top.text("session.id"), []) if top.text("session.id") else []
                yield replace(exchange, setting=as_text(earlier))
                earlier.append(exchange.question)


def _exchange(top: LoggedSpan, trace: _Trace, is_alone: bool) -> Exchange:
    steps = [span for span in trace.spans.values() if is_alone or top in trace.above(span)]
    question, reply = _said(top, "input", "user", QUESTION), _said(top, "output", "assistant", REPLY)
    if top.kind == "LLM":  # Its prompt has the chunks in it as well.
        question = next((_said(s, "input", "user", QUESTION) for s in steps if s.kind == "RETRIEVER"), "") or question
    models = [span.text("llm.model_name") for span in steps if span.kind == "LLM"]
    return Exchange(
        top.record,
        question,
        "" if top.error else reply,
        top.error,
        contexts=_contexts(steps, trace),
        details={SERVED_MODEL: models[-1] if models else None},
    )


def _said(span: LoggedSpan, side: str, role: str, keys: Sequence[str]) -> str:
    """The value may be the words themselves, an object that holds them, or the messages so far."""
    listed = [each for each in span.listed(f"llm.{side}_messages") or () if each.get("message.role") == role]
    if listed and (content := as_text(listed[-1].get("message.content") or listed[-1].get(_FIRST_BLOCK))):
        return content
    value = unpacked(span.text(f"{side}.value"))
    if not isinstance(value, dict):
        return span.text(f"{side}.value")
    holder = replace(span.record, fields=value)
    if isinstance(messages := holder.value("messages"), list):
        own = [each for each in (_message(holder, each) for each in messages) if role_of(each) == role]
        return content_of(own[-1]) if own else ""
    return holder.text(*keys) or as_text(next(iter(value.values())) if len(value) == 1 else value)


def _message(holder: LogRecord, message: Any) -> LogRecord:
    """LangChain writes a message as a pair, as an object, or as an object inside another."""
    if isinstance(message, list) and len(message) == 2:
        message = {"role": message[0], "content": message[1]}
    if not isinstance(message, dict):
        message = {"role": "user", "content": message}
    inner = message.get("data") or message.get("kwargs")
    return replace(holder, fields=message | inner if isinstance(inner, dict) else message)


def _contexts(steps: Sequence[LoggedSpan], trace: _Trace) -> list[Context] | None:
    """The model saw what the last reranker kept, or else what the outermost retrievers found."""
    kept = [span.listed("reranker.output_documents") for span in steps if span.kind == "RERANKER"]
    retrievers = [span for span in steps if span.kind == "RETRIEVER"]
    outermost = [span for span in retrievers if not any(up.kind == "RETRIEVER" for up in trace.above(span))]
    lists = kept[-1:] if any(kept) else [span.listed("retrieval.documents") for span in outermost]
    documents = [document for each in lists for document in each or ()]
    if None in lists or not all("document.content" in document for document in documents):
        return None
    if not documents:
        return [] if outermost and all(unpacked(s.text("output.value")) in _NOTHING_FOUND for s in outermost) else None
    chunks = [
        {"text": each["document.content"], "metadata": unpacked(each.get("document.metadata"))} for each in documents
    ]
    return loose_contexts(steps[0].record, [chunks])
