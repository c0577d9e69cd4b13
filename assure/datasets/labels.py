"""Parses a heading, a title or a tab's name for the document, question and run that it names."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from assure.core.folding import fold
from assure.datasets.grid import heading_words, words
from assure.datasets.headings import RUN_WORDS, CaptureRole, Words, capture_role
from assure.datasets.names import ItemNames
from assure.plan.inputs import CaptureColumn

Axis = Literal["document", "question", "run"]
AXES: tuple[Axis, ...] = ("document", "question", "run")
Position = dict[Axis, str]
"""Part of a reply's identity: a document's id, a question as it was typed, a run's number."""

_LONGEST_LABEL = 120
_MOST_RUNS = 1000  # A larger number is a year.
_SPELT = {
    word: str(number)
    for names in ("one two three four five six seven eight nine ten", "first second third fourth fifth")
    for number, word in enumerate(names.split(), 1)
}
_NUMBERED_OTHERWISE = (None, "document", "question_id", "question", "contexts")
_NOISE = {"#", "no", "st", "nd", "rd", "th"}


@dataclass(frozen=True)
class ParsedLabel:
    position: Position
    role: CaptureRole | None = None
    rest: Words = ()
    """The words that name no position."""
    number: str | None = None
    """A bare number, which may count runs or questions."""

    @property
    def is_plain(self) -> bool:
        """Whether the label names a position and nothing else, apart from a word such as `response`."""
        return bool(self.position) and (not self.rest or (self.role == "response" and len(self.rest) <= 2))


class LabelParser:
    def __init__(self, names: ItemNames, planned: Mapping[CaptureColumn, list[str]]) -> None:
        self.names = names
        self._planned = {fold(heading): role for role, headings in planned.items() for heading in headings}
        self.read = cache(self._read)

    def _read(self, text: str) -> ParsedLabel:
        if text.strip().isdecimal() and len(text) < 9:
            document = self.names.documents.find(text)
            return ParsedLabel({"document": document}) if document else ParsedLabel({}, number=str(int(text)))
        if document := self.names.documents.find(text):
            return ParsedLabel({"document": document})
        if self.names.by_id_or_wording(text):
            return ParsedLabel({"question": text})
        if len(text) > _LONGEST_LABEL:
            return ParsedLabel({})
        position: Position = {}
        document, rest = self.names.documents.find_within(words(text))
        if not document or capture_role(words(text)) in ("document", "question_id", "question"):
            rest = heading_words(text)
        else:
            position["document"] = document
        rest = _take_run(self._take_question(rest, position), position)
        planned = self._planned.get(fold(text)) if len(text) > 2 else None
        return ParsedLabel(position, planned or capture_role(rest), rest)

    def _take_question(self, rest: Words, position: Position) -> Words:
        for length in (3, 2):
            for start in range(len(rest) - length + 1):
                part = rest[start : start + length]
                if part[0] not in _NOISE and self.names.by_id(" ".join(part)):
                    position["question"] = " ".join(part)
                    return rest[:start] + rest[start + length :]
        return rest


def _take_run(rest: Words, position: Position) -> Words:
    """Move a run such as `Run 2`, `2nd attempt` or `Response 2` into `position`, and return the other words."""
    found = tuple(_SPELT.get(word, word) for word in rest if word not in _NOISE)
    numbers = [
        index for index, word in enumerate(found) if word.isdecimal() and len(word) < 5 and int(word) <= _MOST_RUNS
    ]
    for step in (-1, 1):
        for index in numbers:
            neighbour = found[index + step] if 0 <= index + step < len(found) else ""
            if neighbour in RUN_WORDS or (step < 0 and neighbour in ("r", "test") and index == 1):
                position["run"] = found[index]
                start, end = sorted((index, index + step))
                return found[:start] + found[end + (3 if found[end + 1 : end + 2] == ("of",) else 1) :]
    if len(numbers) == 1 and numbers[0] in (0, len(found) - 1):
        others = found[: numbers[0]] + found[numbers[0] + 1 :]
        if (position and not others) or capture_role(others) not in _NUMBERED_OTHERWISE:
            position["run"] = found[numbers[0]]
            return others
    return rest


def run_number(text: str) -> int | None:
    """Read the run that a cell of the run column names."""
    position: Position = {}
    found = words(text.strip().removesuffix(".0").removesuffix(",0"))
    rest = _take_run(found if len(found) > 1 and not found[0].isdecimal() else ("run", *found), position)
    understood = position and set(rest) <= RUN_WORDS and not text.strip().startswith("-")
    return int(position["run"]) if understood else None
