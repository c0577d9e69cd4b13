"""What every log comes down to: a question, the reply, and what else is known of the two."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from assure.core.contexts import Context, contexts_from
from assure.datasets.captures.pasted_contexts import contexts_in_cell
from assure.datasets.logs.records import LogRecord, as_text, unpacked

# The names that teams give to their own columns and variables, the likeliest first.
QUESTION = ("user_input", "question", "query", "query_str", "input", "message", "prompt")
REPLY = ("response", "answer", "actual_output", "output", "result", "content", "text")
REFERENCE = (
    "reference", "ground_truth", "ground_truths", "expected_answer", "expected_output", "reference_answer",
    "expected_response", "expected",
)  # fmt: skip
CONTEXTS = ("retrieved_contexts", "retrieval_context", "contexts", "context", "retrieved_docs", "documents", "chunks")

_ROLES = {"human": "user", "ai": "assistant", "model": "assistant"}


@dataclass
class Exchange:
    record: LogRecord
    question: str
    reply: str = ""
    error: str = ""
    references: Sequence[str] = ()
    """Each is an acceptable answer. With `options`, they are the letters that together make the answer."""
    options: Sequence[str] = ()
    evidence: Sequence[str] = ()
    """The passages that the reference rests on."""
    contexts: list[Context] | None = None
    setting: str = ""
    """What else was put to the chatbot, such as earlier turns. Only where it is the same are two replies repeats."""
    system: str = ""
    """Replies of different systems go into different audits."""
    is_asked: bool = True
    """False for a question that is only listed."""
    details: dict[str, str | float | None] = field(default_factory=dict)
    """Further columns of the captures, by heading."""

    @property
    def has_failed(self) -> bool:
        return bool(self.error) and not self.reply.strip()


@dataclass(frozen=True)
class Omission:
    """Something in the log that is not brought over. It is counted, and the report says so."""

    what: str
    """A sentence without its full stop, in which `{}` stands for a count of `noun`."""
    noun: str
    place: str


Finds = Iterator[Exchange | Omission]


def contexts_in(record: LogRecord, *keys: str) -> list[Context] | None:
    key, value = record.find(*keys)
    try:
        return contexts_in_cell(value) if isinstance(value, str) else None if value is None else contexts_from(value)
    except ValueError as error:
        raise record.fail(f"`{key}` cannot be read as the retrieved chunks. {error}") from None


def loose_contexts(record: LogRecord, values: Sequence[object]) -> list[Context] | None:
    """Read chunks from values that may have any shape, such as what tools returned. Any other shape is text."""
    found: list[Context] = []
    for value in values:
        try:
            found += contexts_in_cell(value) or [] if isinstance(value, str) else contexts_from(value)
        except ValueError:
            found.append(Context(text=as_text(value), joined=True))
    if any(context.joined for context in found):
        found = [Context(text="\n\n".join(context.text for context in found), joined=True)]
    try:
        return contexts_from(found) if values else None
    except ValueError as error:
        raise record.fail(str(error), "Take this entry out of the log.") from None


def role_of(message: LogRecord) -> str:
    role = message.text("role", "type").lower()
    return _ROLES.get(role, role)


def content_of(message: LogRecord) -> str:
    """Return a message's words, without the model's thinking."""
    if not isinstance(content := message.value("content"), list):
        return as_text(content)
    blocks = [{"text": block} if not isinstance(block, dict) else block for block in content]
    return "\n".join(as_text(block.get("text")) for block in blocks if block.get("type", "text") == "text")


def turns_of(messages: Sequence[LogRecord]) -> list[Exchange]:
    """Give an exchange for each of the user's turns. Its contexts are what tools returned during that turn."""
    starts = [at for at, message in enumerate(messages) if role_of(message) == "user"]
    exchanges: list[Exchange] = []
    for start, end in pairwise([*starts, len(messages)]):
        rest = messages[start + 1 : end]
        said = [each for each in rest if role_of(each) == "assistant" and not each.value("tool_calls")]
        exchange = Exchange(messages[start], content_of(messages[start]), "\n\n".join(map(content_of, said)))
        exchange.setting = as_text([each.question for each in exchanges])
        attached = [unpacked(each.value("retrieval_context")) for each in rest if each.value("retrieval_context")]
        returned = [content_of(each) for each in rest if role_of(each) == "tool"]
        exchange.contexts = loose_contexts(messages[start], attached or returned)
        exchanges.append(exchange)
    return exchanges
