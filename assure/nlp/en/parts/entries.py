"""A reply cut into entries that can each speak of another member of a list: clauses, bullets and a table's cells."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.prose import ECHO, Statement, read_statements, turns
from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.refusals import asserts, declines
from assure.nlp.en.verbs import finite_verbs

_NOT_GIVEN = pattern(
    r"(?<!\bdoes )(?<!\bdo )\bnot (?:\w+ly |been |yet )?"
    + any_of("given, disclosed, reported, stated, available, provided, mentioned, specified, included, found, listed"),
    any_of("n/a, unavailable, undisclosed, unknown, no data, no information, no figures?"),
)
_EMPTY_CELL = re.compile(r"[\s–—?-]*|NA|n\.a\.")
# The stop of "200 mg." is taken for an abbreviation's, so it may be left inside a sentence.
_JOINT = re.compile(r"(,? and |, |(?<=[a-z])\. (?=[A-Z]))")
_LETTER = re.compile(r"(?:^|\s)\(?([a-h])\) ")
_CARRIES_ON = pattern(r"(?:it|they|this|these|that|those)\b")


class Entry(NamedTuple):
    text: str
    declines: bool = False
    is_heading: bool = False
    number: int | None = None
    """Its place in a numbered or lettered list."""

    @property
    def figures(self) -> int:
        return sum(number.kind == "amount" for number in find_quantities(self.text))

    @property
    def carries_on(self) -> bool:
        return bool(_CARRIES_ON.match(self.text))


def entries(text: str) -> list[Entry]:
    return [entry for statement in read_statements(text) for entry in _of_statement(statement)]


def clauses(text: str) -> list[str]:
    return _JOINT.split(text)[::2]


def _of_statement(statement: Statement) -> Iterator[Entry]:
    if statement.cells:
        yield from _of_row(statement) if statement.cells != statement.header else ()
        return
    _, *lettered = _LETTER.split(statement.text)
    if len(lettered) > 2:
        first = statement.text[: statement.text.index(f"{lettered[0]}) ")].rstrip("( ")
        yield from [_entry(first, statement.number)] if first else []
        yield from (
            _entry(text, ord(at) - ord("a") + 1) for at, text in zip(lettered[::2], lettered[1::2], strict=True)
        )
    elif statement.is_heading or statement.text.endswith(":") or ECHO.search(statement.text):
        heading = Entry(statement.text, number=statement.number)
        yield heading._replace(is_heading=not heading.figures)
    else:
        found = (_entry(piece, statement.number) for turn in turns(statement.text) for piece in _apart(turn))
        yield from (entry for entry in found if entry.declines or asserts(entry.text, hedged=False))


def _entry(text: str, number: int | None) -> Entry:
    entry = Entry(text, number=number)
    return entry._replace(declines=bool(declines(text) or _NOT_GIVEN.search(text)) and not entry.figures)


def _apart(text: str) -> list[str]:
    """Cut "Scope 2 was 80 t, and Scope 3 is not given" before what it declines."""
    if not (declined := _NOT_GIVEN.search(text)):
        return [text]
    for joint in reversed(list(_JOINT.finditer(text, 0, declined.start()))):
        last = clauses(text[: joint.start()])[-1]
        if Entry(last).figures or (len(last.split()) > 3 and finite_verbs(last)):
            return [text[: joint.start()], text[joint.end() :]]
    return [text]


def _of_row(row: Statement) -> Iterator[Entry]:
    headings = [*row.header, *[""] * len(row.cells)]
    is_bare_number = re.fullmatch(r"\d", row.cells[0])
    label = f"{headings[0]} {row.cells[0]}" if is_bare_number else row.cells[0]
    if not is_bare_number and Entry(label).figures and row.header:
        yield Entry(f"{headings[0]}: {label}")
        label = ""
    for heading, cell in zip(headings[1:], row.cells[1:], strict=False):
        is_empty = _EMPTY_CELL.fullmatch(cell) or _entry(cell, None).declines
        yield Entry(f"{'; '.join(filter(None, [label, heading]))}: {cell}", declines=bool(is_empty))
