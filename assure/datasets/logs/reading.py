"""Tells which tool wrote a log, and reads it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.core.files import read_text
from assure.core.grouping import grouped
from assure.core.phrasing import counted, some, suggest
from assure.datasets import limits
from assure.datasets.grid import Grid
from assure.datasets.logs import deepeval, inspect_ai, openinference, promptfoo, ragas, spans
from assure.datasets.logs.exchanges import Exchange, Finds, Omission
from assure.datasets.logs.records import LogRecord, json_records, table_records
from assure.datasets.textfiles import fill_from_delimited
from assure.datasets.workbooks import read_workbook


@dataclass(frozen=True)
class LogFormat:
    title: str
    wrote: Callable[[LogRecord], bool]
    read: Callable[[Sequence[LogRecord]], Finds]


# Ragas comes last, since its columns have the plainest names.
FORMATS = {
    "inspect": LogFormat("Inspect AI", inspect_ai.is_inspect, inspect_ai.read_inspect),
    "openinference": LogFormat("OpenInference", spans.is_span, openinference.read_openinference),
    "promptfoo": LogFormat("promptfoo", promptfoo.is_promptfoo, promptfoo.read_promptfoo),
    "deepeval": LogFormat("DeepEval", deepeval.is_deepeval, deepeval.read_deepeval),
    "ragas": LogFormat("Ragas", ragas.is_ragas, ragas.read_ragas),
}
_ROWS_ABOVE_HEADINGS = 20


@dataclass(frozen=True)
class ToolLog:
    tool: str
    exchanges: list[Exchange]
    omissions: list[str]
    """A sentence for each kind of thing that was not brought over."""


def read_log(path: Path, format: str | None = None) -> ToolLog:
    if format and format.lower() not in FORMATS:
        raise InputError(Problem("--format", None, f"`{format}` is not a format of log.", suggest(format, FORMATS)))
    formats = [FORMATS[format.lower()]] if format else list(FORMATS.values())
    records = _records(path, formats)
    chosen = next((each for each in formats if records and each.wrote(records[0])), None)
    if chosen is None:
        raise _unknown(path, records, formats)
    found = list(chosen.read(records))
    exchanges = [each for each in found if isinstance(each, Exchange)]
    omissions = _omissions([each for each in found if isinstance(each, Omission)])
    _check(path, exchanges, omissions)
    return ToolLog(chosen.title, exchanges, omissions)


def _records(path: Path, formats: Sequence[LogFormat]) -> list[LogRecord]:
    if not path.is_file():
        cause = "This is a folder." if path.is_dir() else "There is no such file."
        raise InputError(Problem(path, None, cause, "Name one log file."))
    limits.refuse_over(limits.FILE_BYTES, path.stat().st_size, "bytes", path)
    if path.suffix.lower() == ".xlsx":
        return _table(read_workbook(path, path.name, True), formats)
    with path.open("rb") as file:
        if file.read(4) == b"PK\x03\x04":
            return list(inspect_ai.archive_records(path))
    text = read_text(path).content.removeprefix("\ufeff")
    if path.suffix.lower() not in (".csv", ".tsv") and text.lstrip().startswith(("{", "[")):
        return list(json_records(path, text))
    fill_from_delimited(grid := Grid(path, path.name), text)
    return _table([grid], formats)


def _table(grids: Sequence[Grid], formats: Sequence[LogFormat]) -> list[LogRecord]:
    """Find the headings, which may stand below a title. Without them, the first row serves to name the keys."""
    for grid in grids:
        for at, row in enumerate(grid.rows[:_ROWS_ABOVE_HEADINGS]):
            headings = LogRecord(grid.path, "", dict.fromkeys(row.typed.values()))
            if len(row.cells) > 1 and any(each.wrote(headings) for each in formats):
                return list(table_records(grid, at))
    return [LogRecord(grid.path, "", dict.fromkeys(row.typed.values())) for grid in grids for row in grid.rows[:1]]


def _unknown(path: Path, records: Sequence[LogRecord], formats: Sequence[LogFormat]) -> InputError:
    if not records:
        return LogRecord(path, "", {}).fail("The log has no entries.")
    tools, keys = ", ".join(each.title for each in formats), some([f"`{key[:30]}`" for key in records[0].fields])
    cause = f"This is not a log of {'any of ' * (len(formats) > 1)}{tools}. Its keys are: {keys or 'none'}."
    fix = "Leave out --format." if len(formats) == 1 else "A table of your own needs `question` and `response`."
    return records[0].fail(cause, fix)


def _omissions(omissions: Sequence[Omission]) -> list[str]:
    return [
        f"{what.format(counted(len(own), own[0].noun))}: {some([each.place for each in own])}."
        for what, own in grouped(omissions, lambda omission: omission.what).items()
    ]


def _check(path: Path, exchanges: Sequence[Exchange], omissions: Sequence[str]) -> None:
    limits.refuse_over(limits.ROWS - 1, len(exchanges), "replies", path)
    for exchange in exchanges:
        if not any(map(str.isalnum, exchange.question)):
            raise exchange.record.fail("The entry has no question.", "Add the question, or take the entry out.")
        place = exchange.record.place
        limits.refuse_over(limits.REPLY_CHARACTERS, len(exchange.reply), "characters in a reply", path, place)
    if not any(exchange.reply.strip() for exchange in exchanges):
        cause = " ".join(["The log holds no reply of a chatbot's.", *omissions])
        raise InputError(Problem(path, None, cause, "Import a log that was saved after the chatbot had answered."))
