"""Inspect AI's logs: a `.eval` archive, or one JSON file."""

import sys
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from assure.datasets import limits
from assure.datasets.logs.exchanges import CONTEXTS, Exchange, Finds, Omission, content_of, loose_contexts, role_of
from assure.datasets.logs.records import LogRecord, as_text, json_records
from assure.datasets.serving import FINISH_REASON, SERVED_MODEL
from assure.plan.schema import MOST_RUNS

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

_ATTACHED = "attachment://"


def is_inspect(record: LogRecord) -> bool:
    return record.has("eval") and record.has("samples", "plan", "status")


def archive_records(path: Path) -> Iterator[LogRecord]:
    """Give the header, then each sample. A run that was killed has no header but the one in its journal."""
    member = ""
    try:
        with zipfile.ZipFile(path) as archive:
            members = {each.filename: each for each in archive.infolist()}  # A retried sample comes again.
            header = next((name for name in ("header.json", "_journal/start.json") if name in members), None)
            if header is None:
                raise LogRecord(path, "", {}).fail("It is an archive, but has no `header.json` of Inspect AI's.")
            wanted = [header, *(name for name in members if name.startswith("samples/") and name.endswith(".json"))]
            limits.refuse_over(limits.UNPACKED_BYTES, sum(members[n].file_size for n in wanted), "bytes unpacked", path)
            for member in wanted:
                for record in json_records(path, archive.read(member).decode(), member):
                    yield replace(record, fields={k: v for k, v in record.fields.items() if not k.startswith("events")})
    except (zipfile.BadZipFile, ZstdError, zlib.error, EOFError, UnicodeDecodeError, RuntimeError):
        raise LogRecord(path, member, {}).fail("The archive is damaged or cut short.") from None


def read_inspect(records: Sequence[LogRecord]) -> Finds:
    task, samples = records[0].part("eval"), [*records[0].parts("samples"), *records[1:]]
    ids = task.part("dataset").texts("sample_ids")
    by_id: dict[str, dict[float, LogRecord]] = {name: {} for name in ids}
    for sample in samples:
        by_id.setdefault(sample.text("id"), {})[sample.number("epoch") or 1] = sample
    epochs = range(1, int(min(task.part("config").number("epochs") or 1, MOST_RUNS)) + 1)
    for name, own in by_id.items():
        if not own:
            yield Omission("The log lacks {} of the task, which may have been stopped", "sample", f"sample {name}")
            continue
        for epoch in sorted({*epochs, *own}):
            exchange = _asked(own.get(epoch) or own[min(own)], task.text("model"))
            yield _answered(exchange, own[epoch]) if epoch in own else exchange


def _asked(sample: LogRecord, model: str) -> Exchange:
    if isinstance(sample.value("input"), list):
        said = [_words(sample, content_of(each)) for each in sample.parts("input") if role_of(each) == "user"]
    else:
        said = [_words(sample, sample.text("input"))]
    return Exchange(
        sample,
        said[-1] if said else "",
        references=sample.texts("target"),
        options=sample.texts("choices"),
        setting=sample.text("id"),
        system=model,
    )


def _answered(exchange: Exchange, sample: LogRecord) -> Exchange:
    output = sample.part("output")
    choice = next(iter(output.parts("choices")), replace(output, fields={}))
    exchange.error = sample.part("error").text("message")
    # After an error, the output is that of an earlier step.
    if not exchange.error:
        exchange.reply = _words(sample, output.text("completion") or content_of(choice.part("message")))
    stored = [sample.part(holder).value(*CONTEXTS) for holder in ("store", "metadata")]
    # An agent hands in its answer through the tool `submit`, whose result is that answer and no evidence for it.
    calls = [each for each in sample.parts("messages") if role_of(each) == "tool" and each.text("function") != "submit"]
    returned = [_words(sample, content_of(each)) for each in calls if not each.value("error")]
    exchange.contexts = loose_contexts(sample, returned or [each for each in stored if each is not None][:1])
    exchange.details = {
        FINISH_REASON: choice.text("stop_reason"),
        SERVED_MODEL: output.text("model"),
        "latency_seconds": sample.number("total_time"),
    }
    return exchange


def _words(sample: LogRecord, text: str) -> str:
    """Long texts are stored once, and named by their hash."""
    if not text.startswith(_ATTACHED):
        return text
    if (found := sample.part("attachments").fields.get(text.removeprefix(_ATTACHED))) is None:
        raise sample.fail(f"The sample lacks its `{text}`.")
    return as_text(found)
