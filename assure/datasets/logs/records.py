"""Opens a log as records that know their place in the file, whatever tool wrote it."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from assure.core.errors import InputError, Problem
from assure.core.folding import without_surrogates
from assure.datasets import limits
from assure.datasets.captures.pasted_contexts import is_list, parse_list
from assure.datasets.grid import Grid, heading_words

SAVE_AGAIN = "Have the tool write the log again, and import it unedited."
_CONTENT = re.compile(r"\S")


@lru_cache(maxsize=4096)
def normal_key(key: str) -> str:
    """`actualOutput`, `Actual output` and `actual_output` are one key."""
    return "_".join(heading_words(key))


@dataclass(frozen=True)
class LogRecord:
    """A JSON object or a table's row. A value of the wrong shape is an error that names its place."""

    path: Path
    place: str
    fields: Mapping[str, Any]

    def fail(self, cause: str, fix: str = SAVE_AGAIN) -> InputError:
        return InputError(Problem(self.path, self.place or None, cause, fix))

    def has(self, *keys: str) -> bool:
        return not set(map(normal_key, self.fields)).isdisjoint(keys)

    def find(self, *keys: str) -> tuple[str, Any]:
        """Return the first of these keys that has a value, as the log spells it, and that value."""
        return next((self._filled[key] for key in keys if key in self._filled), (keys[0], None))

    @cached_property
    def _filled(self) -> dict[str, tuple[str, Any]]:
        return {normal_key(key): (key, value) for key, value in self.fields.items() if not _is_empty(value)}

    def value(self, *keys: str) -> Any:
        return self.find(*keys)[1]

    def text(self, *keys: str) -> str:
        return as_text(self.value(*keys))

    def texts(self, *keys: str) -> list[str]:
        """Read one text or a list of them."""
        value = unpacked(self.value(*keys))
        return [text for each in (value if isinstance(value, list) else [value]) if (text := as_text(each).strip())]

    def number(self, *keys: str) -> float | None:
        value = self.value(*keys)
        return value if isinstance(value, int | float) else None

    def part(self, *keys: str) -> "LogRecord":
        key, value = self.find(*keys)
        if not isinstance(value := unpacked(value), dict | None):
            raise self.fail(f"`{key}` is not an object.")
        return replace(self, fields=value or {})

    def parts(self, *keys: str) -> list["LogRecord"]:
        key, value = self.find(*keys)
        value = unpacked(value) or []
        if not (isinstance(value, list) and all(isinstance(each, dict) for each in value)):
            raise self.fail(f"`{key}` is not a list of objects.")
        within = f"{self.place}, " if self.place else ""
        return [LogRecord(self.path, f"{within}entry {at} of `{key}`", each) for at, each in enumerate(value, 1)]


def as_text(value: object) -> str:
    if _is_empty(value):
        return ""
    return without_surrogates(
        json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, list | dict) else str(value)
    )


def unpacked(value: Any) -> Any:
    """Read a list or an object that is written out in a string. Any other value stays as it is."""
    if isinstance(value, str) and (is_list(value) or value == "{}"):
        with suppress(ValueError):
            return parse_list(value.strip())
    return value


def _is_empty(value: object) -> bool:
    return value is None or value == "" or value != value  # pandas writes a missing value as NaN.


def json_records(path: Path, text: str, within: str = "") -> Iterator[LogRecord]:
    """Read an object, a list of them, or several in a row: one a line, or as a console prints them."""
    decoder, at, line = json.JSONDecoder(strict=False), 0, 1
    text = text.rstrip()
    while at < len(text):
        start = next(_CONTENT.finditer(text, at)).start()
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            place = f"line {error.lineno}, character {error.colno}" if isinstance(error, json.JSONDecodeError) else ""
            cause = "The JSON breaks off, or is wrongly written here."
            raise LogRecord(path, ", ".join(filter(None, [within, place])), {}).fail(cause) from None
        line += text.count("\n", at, start)
        place = within or ("" if at == 0 and end == len(text) else f"line {line}")
        for number, each in enumerate(value if isinstance(value, list) else [value], 1):
            own = ", ".join(filter(None, [place, f"entry {number}" * isinstance(value, list)]))
            if not isinstance(each, dict):
                raise LogRecord(path, own, {}).fail("This is not a JSON object.")
            yield LogRecord(path, own, each)
        line, at = line + text.count("\n", start, end), end
        limits.refuse_over(limits.CELLS, line, "lines", path)


def table_records(grid: Grid, heading_row: int) -> Iterator[LogRecord]:
    """Key each row by the headings. A heading that comes again gets its column's number."""
    header, headings = grid.rows[heading_row], dict[int, str]()
    for column, cell in header.cells.items():
        headings[column] = f"{cell.text} ({column})" if cell.text in headings.values() else cell.text
    for row in grid.rows[heading_row + 1 :]:
        if problem := grid.overflow(row, header):
            raise InputError(problem)
        place = grid.problem(row.number, None, "", "").place or ""
        yield LogRecord(grid.path, place, {heading: row.text(column) for column, heading in headings.items()})
