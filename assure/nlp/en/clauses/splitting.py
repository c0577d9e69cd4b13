"""From a reply's text to its clauses, each with its exact place and the claim that it makes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from assure.nlp.en.clauses import asides, grammar
from assure.nlp.en.clauses.tables import is_table, table_cells
from assure.nlp.en.clauses.wording import LIST_MARK, plain, without_framing
from assure.nlp.en.sentences import Span, sentence_spans

# Longer clauses are cut, so that every word fits the model's window beside its evidence.
LONGEST_CLAUSE = 90

_HEADING = re.compile(r"#{1,6} .*|(?:\d+\. )?(?:\*\*|__)[^*_]+(?:\*\*|__):?")
_DANGLING = re.compile(r"\b(?:is|are|was|were|includes?|including|by|of|to|in|because|us|get|have|follows|following)$")
_POINTER = re.compile(r",? (?:which are )?as follows$| the following$")


@dataclass(frozen=True)
class Segment:
    start: int
    end: int
    claim: str
    """The clause as a statement that stands alone."""
    not_a_claim: str | None = None
    """Why it is not to be judged."""


def split_reply(text: str) -> list[Segment]:
    reader = _Reader(text)
    lines = [line.span() for line in re.finditer(r"\S(?:[^\r\n]*\S)?", text)]
    for has_bars, group in groupby(lines, lambda line: "|" in text[slice(*line)]):
        block = list(group)
        if has_bars and is_table([text[slice(*line)] for line in block]):
            reader.read_table(block)
        else:
            for line in block:
                reader.read_line(line, is_last=line == lines[-1])
    return reader.segments


@dataclass
class _Reader:
    text: str
    segments: list[Segment] = field(default_factory=list)
    lead_in: str = ""
    previous: str = ""
    in_source_list: bool = False

    def read_table(self, rows: list[Span]) -> None:
        self.segments.append(Segment(*rows[0], "", "A table's headings."))
        self.segments += [Segment(*cell, claim) for cell, claim in table_cells(self.text, rows)]

    def read_line(self, line: Span, is_last: bool) -> None:
        raw = self.text[slice(*line)]
        words, mark = plain(raw), LIST_MARK.match(raw)
        continues_list = self.in_source_list and (asides.cites(words) or raw.startswith("["))
        self.in_source_list = asides.opens_source_list(words) or (continues_list and bool(mark or len(words) < 100))
        if self.in_source_list:
            self.segments.append(Segment(*line, words, "A list of sources."))
        elif _HEADING.fullmatch(raw) and not is_last and _is_title(words):
            self.segments.append(Segment(*line, words, "A heading."))
            self.lead_in = words.rstrip(":")
        else:
            if not mark and grammar.first_verb(words.split()) is not None:
                self.lead_in = ""
            offset = line[0] + (mark.end() if mark else 0)
            for start, end in sentence_spans(self.text[offset : line[1]]):
                self._read_sentence(offset + start, offset + end, may_lead=offset + end == line[1] and not is_last)

    def _read_sentence(self, start: int, end: int, may_lead: bool) -> None:
        words = without_framing(plain(self.text[start:end]))
        if may_lead and words.endswith(":"):
            self._read_lead_in(start, end, words[:-1])
            return
        subject = ""
        for (first, last), lacks_subject in grammar.parts(self.text[start:end]):
            for span in _within_window(self.text, start + first, start + last):
                claim = without_framing(plain(self.text[slice(*span)]))
                claim = f"{subject} {claim}" if lacks_subject else grammar.with_antecedent(claim, self.previous)
                claim = claim.strip()
                subject = grammar.subject_of(claim) or subject
                reason = asides.why_not_a_claim(claim)
                self.segments.append(Segment(*span, claim if reason else self._under_lead_in(claim), reason))
                self.previous = self.previous if reason else claim

    def _read_lead_in(self, start: int, end: int, words: str) -> None:
        reason = asides.why_not_a_claim(words)
        presents = asides.only_presents(words)
        self.lead_in = "" if reason or presents else _POINTER.sub("", words)
        if presents or (not asides.has_figure(words) and (_is_title(words) or _DANGLING.search(words))):
            reason = "It introduces what follows."
        self.segments.append(Segment(start, end, words, reason))
        self.previous = words

    def _under_lead_in(self, claim: str) -> str:
        """A fragment needs its lead-in to mean anything; a whole sentence needs only a short one, such as a year."""
        is_fragment = grammar.first_verb(claim.split()) in (None, 0) and len(claim.split()) < 14
        longest = 30 if is_fragment else 4
        return f"{self.lead_in}: {claim}" if 0 < len(self.lead_in.split()) <= longest else claim


def _is_title(words: str) -> bool:
    return len(words.split()) <= 12 and grammar.first_verb(words.split()) is None and not asides.has_figure(words)


def _within_window(text: str, start: int, end: int) -> Iterator[Span]:
    # A run of characters with no space counts as several words.
    words = [word.span() for word in re.finditer(r"\S{1,30}", text[start:end])]
    size = -(-len(words) // -(-len(words) // LONGEST_CLAUSE)) if words else 1
    for first in range(0, len(words), size):
        yield start + words[first][0], start + words[first : first + size][-1][1]
