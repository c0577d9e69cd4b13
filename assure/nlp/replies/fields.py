"""A reply in JSON or in tags, rewritten as the Markdown that its fields say."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from assure.core.folding import fold
from assure.nlp.mapped_text import MappedText, Span
from assure.nlp.replies.delimiters import THINKING
from assure.nlp.replies.json_values import JsonValue, find_json
from assure.nlp.replies.markup import HTML_TAGS
from assure.nlp.replies.model import Aside

FieldRole = Literal[
    "answer", "prose", "data", "unit", "qualifier", "question", "thinking", "sources", "metadata", "incidental"
]
"""`data` needs its name to mean anything, as `"depots": 42` does. A `qualifier`, such as a year, goes with it.
An `incidental` field, such as `"score": 9`, is metadata unless its object says nothing else."""

_Member = tuple[JsonValue, JsonValue, FieldRole]

SOURCES = "A list of sources."
METADATA = "It describes the reply, and is no part of the answer."
ECHO = "It repeats the question."

_REASONS = {"thinking": THINKING, "sources": SOURCES, "metadata": METADATA, "incidental": METADATA, "question": ECHO}
_NAMED = ("data", "qualifier", "unit")
_DEEPEST = 6
_FEW_WORDS = 8
_TAG = re.compile(r"<(/?)([A-Za-z][\w:-]{0,40})(?:\s[^<>]{0,300})?>")
_INLINE_CITATIONS = frozenset({"cite", "citation", "ref", "source"})
_FENCE_BEFORE = re.compile(r"(?:`{1,4}|~~~)\w{0,12}\s{0,9}\Z")
_FENCE_AFTER = re.compile(r"\s{0,9}(?:`{1,4}|~~~)")
_BLOCK_MARK = re.compile(r"[|#>]|[-*•+] |\d+[.)] |```|<")
_CONSTANTS = frozenset({"true", "false", "null", "none"})


@dataclass(frozen=True)
class FieldWords:
    """What a language contributes to the reading of fields."""

    role_of: Callable[[str, str], FieldRole]
    """Takes a field's name and the start of its value."""
    name_in_words: Callable[[str], str]
    answer_label: str
    yes: str
    no: str


@dataclass(frozen=True)
class _Paragraph:
    words: MappedText
    is_answer: bool = False


@dataclass
class FieldReader:
    """Writes each field that says something as a paragraph, and adds the others to `asides`."""

    words: FieldWords
    own_turn: Callable[[MappedText], MappedText]
    """Removes thinking and further turns, which may stand around JSON or inside one of its strings."""
    asides: list[Aside] = field(default_factory=list)

    def read(self, text: MappedText) -> MappedText:
        """Give the text with its fields written out. An answer is labelled as one where other text stands beside it."""
        paragraphs = [paragraph for paragraph in self._paragraphs(text, 0) if paragraph.words.text.strip()]
        if len(paragraphs) == 1:
            return paragraphs[0].words
        return MappedText.join(map(self._labelled, paragraphs), "\n\n")

    def _labelled(self, paragraph: _Paragraph) -> MappedText:
        words = paragraph.words.strip()
        takes_label = paragraph.is_answer and not _BLOCK_MARK.match(words.text)
        return words.after(self.words.answer_label) if takes_label else words

    def _paragraphs(self, text: MappedText, depth: int) -> Iterator[_Paragraph]:
        if depth > _DEEPEST:
            yield _Paragraph(text)
            return
        if not _is_all_json(text):
            text = self.own_turn(text)
        values = list(find_json(text))
        done = 0
        for outer, name, inner in self._elements(text.text, values):
            yield from self._with_json(text[done : outer[0]], depth)
            yield from self._element(name, text[slice(*outer)], text[slice(*inner)], depth)
            done = outer[1]
        yield from self._with_json(text[done:], depth)

    def _elements(self, text: str, values: Sequence[JsonValue]) -> Iterator[tuple[Span, str, Span]]:
        """Yield each outermost element that is neither HTML nor inside JSON: its span, name and content's span."""
        tags = [tag for tag in _TAG.finditer(text) if fold(tag[2]) not in HTML_TAGS]
        closing = defaultdict(list)
        for tag in (tag for tag in tags if tag[1]):
            closing[fold(tag[2])].append(tag.span())
        ends, done = [value.end for value in values], 0
        for tag in tags:
            around = bisect_left(ends, tag.end())
            if tag[1] or tag.start() < done or (around < len(values) and values[around].start < tag.start()):
                continue
            closes = closing[fold(tag[2])]
            index, role = bisect_left(closes, (tag.end(), 0)), self.words.role_of(tag[2], "")
            stands_alone = text[max(done, tag.start() - 40) : tag.start()].rstrip(" \t")[-1:] in ("", "\n")
            is_inline = not stands_alone and (role == "data" or fold(tag[2]) in _INLINE_CITATIONS)
            if not is_inline and (index < len(closes) or role == "answer"):
                inner_end, done = closes[index] if index < len(closes) else (len(text), len(text))
                yield (tag.start(), done), tag[2], (tag.end(), inner_end)

    def _element(self, name: str, whole: MappedText, content: MappedText, depth: int) -> Iterator[_Paragraph]:
        role = self.words.role_of(name, content.text[:200])
        if _is_set_aside(role, content.text):
            self.asides.append(Aside(*whole.span, _REASONS[role]))
        else:
            path = [self.words.name_in_words(name)] if role in _NAMED else []
            yield from self._text(content, path, role == "answer", depth)

    def _with_json(self, text: MappedText, depth: int) -> Iterator[_Paragraph]:
        done = 0
        for value in find_json(text):
            before = _FENCE_BEFORE.search(text.text, max(done, value.start - 30), value.start)
            after = _FENCE_AFTER.match(text.text, value.end) if before else None
            yield _Paragraph(text[done : before.start() if before else value.start])
            yield from self._json(text, value, [], False, depth)
            done = after.end() if after else value.end
        yield _Paragraph(text[done:])

    def _json(
        self, text: MappedText, value: JsonValue, path: list[str], is_answer: bool, depth: int
    ) -> Iterator[_Paragraph]:
        items = [item for _, item in value.members]
        if value.kind == "object":
            yield from self._object(text, value, path, is_answer, depth)
        elif value.kind != "array":
            yield from self._text(self._scalar(value, is_answer), path, is_answer, depth)
        elif all(_is_scalar(item) and len(item.text.text.split()) <= 3 for item in items):
            yield from self._text(MappedText.join((item.text for item in items), ", "), path, is_answer, depth)
        else:
            for item in items:
                if item.kind == "object":
                    yield from self._object(text, item, path, False, depth, is_row=True)
                else:
                    yield from self._json(text, item, path, False, depth)

    def _object(
        self, text: MappedText, value: JsonValue, path: list[str], is_answer: bool, depth: int, is_row: bool = False
    ) -> Iterator[_Paragraph]:
        members = self._members(text, value)
        if any(role == "thinking" and fold(item.text.text) == "true" for _, item, role in members):
            self.asides.append(Aside(*text.origin(value.start, value.end), THINKING))
            return
        roles = {role for *_, role in members}
        is_record = not roles.isdisjoint(("unit", "qualifier")) or (is_row and "data" in roles)

        def joins(member: _Member) -> bool:
            _, item, role = member
            return is_record and role not in _REASONS and _is_scalar(item) and _is_fragment(item.text.text)

        for joined, group in groupby(members, joins):
            if joined:
                yield from self._record(list(group), path, is_answer)
                continue
            for key, item, role in group:
                if _is_set_aside(role, item.text.text):
                    self.asides.append(Aside(*text.origin(key.start, item.end), _REASONS[role]))
                else:
                    name = [self.words.name_in_words(key.text.text)] if role in _NAMED else []
                    yield from self._json(text, item, path + name, role == "answer", depth)

    def _record(self, members: Sequence[_Member], path: list[str], is_answer: bool) -> Iterator[_Paragraph]:
        """Keep a value with its unit and its year, as in "Scope 1, 120 tonnes, year: 2023"."""
        pieces: list[MappedText] = []
        for key, item, role in members:
            name = f"{self.words.name_in_words(key.text.text)}: " if role in ("data", "qualifier") else ""
            joint = "" if not pieces else " " if role == "unit" else ", "
            if words := self._scalar(item, role == "answer"):
                pieces.append(words.after(joint + name))
        opens_with_answer = is_answer or members[0][2] == "answer"
        yield _Paragraph(_under(path, MappedText.join(pieces)), opens_with_answer and not path)

    def _text(self, text: MappedText, path: list[str], is_answer: bool, depth: int) -> Iterator[_Paragraph]:
        found = [paragraph for paragraph in self._paragraphs(text, depth + 1) if paragraph.words.text.strip()]
        if len(found) == 1 and path and (_is_fragment(found[0].words.text) or re.search(r"\d", "".join(path))):
            yield _Paragraph(_under(path, found[0].words.strip()))
        elif found and is_answer and not any(paragraph.is_answer for paragraph in found):
            yield from [replace(found[0], is_answer=True), *found[1:]]
        else:
            yield from found

    def _members(self, text: MappedText, value: JsonValue) -> list[_Member]:
        found = [
            (key, item, self.words.role_of(key.text.text, text.text[item.start : min(item.end, item.start + 200)]))
            for key, item in value.members
            if key
        ]
        roles = {role for *_, role in found}
        if roles <= {"incidental", "metadata", "sources", "question"}:
            return [(key, item, "data" if role == "incidental" else role) for key, item, role in found]
        # Beside an answer, a flag such as `"is_supported": true` describes that answer.
        flags = {"true", "false"} if "answer" in roles else set()
        return [
            (key, item, "metadata" if role == "data" and fold(item.text.text) in flags else role)
            for key, item, role in found
        ]

    def _scalar(self, value: JsonValue, is_answer: bool) -> MappedText:
        constant = fold(value.text.text)
        if value.kind != "bare" or constant not in _CONSTANTS or (is_answer and constant in ("true", "false")):
            return value.text
        word = {"true": self.words.yes, "false": self.words.no}.get(constant, "")
        return MappedText.standing_for(word, *value.text.span)


def _is_all_json(text: MappedText) -> bool:
    first = next(find_json(text), None)
    around = text.text[: first.start] + text.text[first.end :] if first else ""
    return first is not None and not re.search(r"[\w<]", re.sub(r"```\w*", "", around))


def _is_set_aside(role: FieldRole, value: str) -> bool:
    """Say whether a field is no part of the answer. A question stays, since it may head the answer to one part."""
    return role in _REASONS and not (role == "question" and value.rstrip().endswith("?"))


def _is_scalar(value: JsonValue) -> bool:
    return value.kind in ("string", "bare")


def _is_fragment(text: str) -> bool:
    return len(text.split()) <= _FEW_WORDS and not (text.rstrip().endswith((".", "?")) and len(text.split()) > 3)


def _under(path: Sequence[str], words: MappedText) -> MappedText:
    return words.after(f"{', '.join(path[-3:])}: ") if path and words else words
