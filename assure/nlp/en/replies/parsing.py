"""The one reply parser. Whatever reads a reply's answer, clauses or parts starts from `parse_reply`."""

import re
from dataclasses import replace
from functools import lru_cache

from assure.nlp.en.replies.field_names import FIELD_WORDS
from assure.nlp.en.replies.labels import without_labelled_thinking, without_run_on
from assure.nlp.en.replies.sources import CITATION_WORDS, REFERENCE_IN_PROSE, without_source_lists
from assure.nlp.mapped_text import MappedText
from assure.nlp.replies.citations import without_citations
from assure.nlp.replies.delimiters import first_turn, without_thinking
from assure.nlp.replies.fields import FieldReader
from assure.nlp.replies.lines import read_lines
from assure.nlp.replies.markup import html_as_markdown, with_plain_powers, without_markup
from assure.nlp.replies.model import Aside, CitationMark, Line, ParsedReply

# With nothing before it to cite, a number in brackets is the answer.
_ONLY_A_NUMBER = re.compile(r"\A[\s*`]*+[\[【]{1,2}(\d[\d, ]*)[\]】]{1,2}(?=(?: [a-z%]\w*)?[\s*`.]*+\Z)")


@lru_cache(maxsize=256)
def parse_reply(text: str, question: str = "") -> ParsedReply:
    """Find what a reply says, what it cites and what is to be set aside, each with its place in `text`.

    The question tells a reply that answers its parts in turn from one that runs on into a new question. Without it,
    only the reply's layout does.

    >>> reply = parse_reply("<think>Is it 90?</think>It was **120** [1].")
    >>> [line.text for line in reply.lines], [mark.target for mark in reply.citations]
    (['It was 120.'], ['1'])
    """
    asides: list[Aside] = []
    marks: list[CitationMark] = []

    def own_turn(part: MappedText) -> MappedText:
        part = first_turn(without_thinking(part, asides), asides)
        return without_run_on(without_labelled_thinking(part, asides), question, asides)

    content = html_as_markdown(FieldReader(FIELD_WORDS, own_turn, asides).read(MappedText.of(text)), asides)
    found = list(without_source_lists(read_lines(content), asides))
    found[:1] = [replace(line, words=line.words.sub(_ONLY_A_NUMBER, r"\1")) for line in found[:1]]
    lines = tuple(_in_plain_words(line, marks) for line in found)
    return ParsedReply(content, lines, tuple(sorted(marks, key=lambda mark: mark.start)), _outermost(asides))


def reply_content(text: str, question: str = "") -> str:
    """Give the reply as Markdown, without its thinking, metadata and further turns."""
    return parse_reply(text, question).content.text.strip()


def plain_words(text: str) -> str:
    """Give a piece of a reply on one line, without markup and citation marks."""
    return " ".join(line.text for line in parse_reply(text).lines if line.text)


def _in_plain_words(line: Line, marks: list[CitationMark]) -> Line:
    if line.cells:
        cells = tuple(_in_plain_words(cell, marks) for cell in line.cells)
        row = MappedText.standing_for(f"| {' | '.join(cell.text for cell in cells)} |", line.start, line.end)
        return replace(line, words=row, cells=cells)
    words, boxed = without_markup(without_citations(with_plain_powers(line.words), CITATION_WORDS, marks))
    pages = REFERENCE_IN_PROSE.finditer(words.text)
    marks += [CitationMark(*words.origin(*page.span("target")), page["target"]) for page in pages]
    return replace(line, words=words, boxed=boxed)


def _outermost(asides: list[Aside]) -> tuple[Aside, ...]:
    """Drop the asides that lie inside another, such as thinking in a further turn."""
    kept: list[Aside] = []
    for aside in sorted(asides, key=lambda aside: (aside.start, -aside.end)):
        if not kept or aside.start >= kept[-1].end:
            kept.append(aside)
    return tuple(kept)
