"""Cutting a parsed reply into clauses, each with its exact place and the claim that it makes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from assure.core.folding import fold
from assure.nlp.en.clauses import asides, grammar
from assure.nlp.en.clauses.wording import without_framing
from assure.nlp.en.replies.parsing import parse_reply
from assure.nlp.en.sentences import sentence_spans
from assure.nlp.mapped_text import Span
from assure.nlp.numerals import YEAR
from assure.nlp.replies.model import Line

# Longer clauses are cut, so that every word fits the model's window beside its evidence.
LONGEST_CLAUSE = 90

_ENUMERATOR = re.compile(r"(?:\(?(?:\d{1,2}(?=\))|[a-z]|[ivx]{2,4})[.)]|Step \d+[:.]) ")
_INNER_ENUMERATOR = re.compile(rf"{_ENUMERATOR.pattern}|(?:\d{{1,2}}\.|[-•]) ")
_PERIOD = re.compile(rf"(?:FY ?|Q[1-4] )?{YEAR}|FY ?\d\d")
_GENERIC_HEADINGS = frozenset({"", "metric", "item", "measure", "indicator", "category", "value", "amount", "year"})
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


def split_reply(text: str, question: str = "") -> list[Segment]:
    """Give a reply's clauses in order, and with them all that the parser set aside."""
    reply, splitter = parse_reply(text, question), _ClauseSplitter()
    for line in reply.lines:
        if line.cells:
            splitter.read_row(line)
        else:
            splitter.read_line(line, is_last=line is reply.lines[-1])
    found = splitter.segments + [Segment(aside.start, aside.end, "", aside.reason) for aside in reply.asides]
    segments: list[Segment] = []
    for segment in sorted(found, key=lambda segment: segment.start):
        start = max(segment.start, segments[-1].end if segments else 0)
        words = text[start : segment.end]
        start += len(words) - len(words.lstrip())
        if words.strip() or not segment.not_a_claim:
            segments.append(replace(segment, start=start, end=start + len(words.strip())))
    return segments


@dataclass
class _ClauseSplitter:
    segments: list[Segment] = field(default_factory=list)
    lead_in: str = ""
    previous: str = ""
    header: list[str] = field(default_factory=list)

    def read_row(self, row: Line) -> None:
        """Make a claim of each cell, together with its row and column headings."""
        if row.kind == "table_header":
            self.header = [cell.text for cell in row.cells]
            self.segments.append(Segment(row.start, row.end, "", "A table's headings."))
            return
        label, *cells = row.cells
        corner, *columns = self.header + [""] * len(row.cells)
        filled = [(cell, column) for cell, column in zip(cells, columns, strict=False) if re.search(r"\w", cell.text)]
        if label.text and not filled:
            self.segments.append(Segment(label.start, label.end, label.text))
        for cell, column in filled:
            self.segments.append(Segment(cell.start, cell.end, _cell_claim(corner, label.text, column, cell.text)))

    def read_line(self, line: Line, is_last: bool) -> None:
        enumerator = _ENUMERATOR.match(line.text)
        offset = enumerator.end() if enumerator else 0
        words, self.header = line.text[offset:], []
        if not words:
            self.segments.append(Segment(line.start, line.end, "", "It holds only markup or a citation."))
        elif line.kind == "heading" and not is_last and _is_title(words):
            self.segments.append(Segment(line.start, line.end, words, "A heading."))
            self.lead_in = words.rstrip(":")
        else:
            is_listed = enumerator or line.kind == "item" or line.number is not None
            if not is_listed and grammar.first_verb(words.split()) is not None:
                self.lead_in = ""
            for start, end in sentence_spans(words):
                self._read_sentence(line, offset + start, offset + end, may_lead=end == len(words) and not is_last)

    def _read_sentence(self, line: Line, start: int, end: int, may_lead: bool) -> None:
        # A list may also run along one line.
        if start and (enumerator := _INNER_ENUMERATOR.match(line.text, start, end)):
            start = enumerator.end()
        words = without_framing(line.text[start:end])
        if may_lead and words.endswith(":"):
            self._read_lead_in(line.place(start, end), words[:-1])
            return
        subject = ""
        for (first, last), lacks_subject in grammar.parts(line.text[start:end]):
            for span in _within_window(line.text, start + first, start + last):
                claim = without_framing(line.text[slice(*span)])
                claim = f"{subject} {claim}" if lacks_subject else grammar.with_antecedent(claim, self.previous)
                claim = claim.strip()
                subject = grammar.subject_of(claim) or subject
                reason = None if lacks_subject and self._follows_a_claim() else asides.why_not_a_claim(claim)
                self.segments.append(
                    Segment(*line.place(*span), claim if reason else self._under_lead_in(claim), reason)
                )
                self.previous = self.previous if reason else claim

    def _follows_a_claim(self) -> bool:
        """What goes on about the subject of a claim is a claim too, however like a disclaimer it sounds alone."""
        last = self.segments[-1]
        return last.not_a_claim is None and asides.silent_topic(last.claim) is None

    def _read_lead_in(self, place: Span, words: str) -> None:
        reason = asides.why_not_a_claim(words)
        presents = asides.only_presents(words)
        self.lead_in = "" if reason or presents else _POINTER.sub("", words)
        if presents or (not asides.has_quantity(words) and (_is_title(words) or _DANGLING.search(words))):
            reason = "It introduces what follows."
        self.segments.append(Segment(*place, words, reason))
        self.previous = words

    def _under_lead_in(self, claim: str) -> str:
        """Put the lead-in before a fragment. A whole sentence takes only a short one, such as a year."""
        is_fragment = grammar.first_verb(claim.split()) in (None, 0) and len(claim.split()) < 14
        longest = 30 if is_fragment else 4
        return f"{self.lead_in}: {claim}" if 0 < len(self.lead_in.split()) <= longest else claim


def _cell_claim(corner: str, row: str, column: str, value: str) -> str:
    if _PERIOD.fullmatch(row):
        row, column = column, row
    note = "" if fold(corner) in _GENERIC_HEADINGS else f" ({corner})"
    if _PERIOD.fullmatch(column):
        return f"{row}{note} was {value} in {column}."
    return f"{row}{note}{'' if fold(column) in _GENERIC_HEADINGS else f', {column}'}: {value}"


def _is_title(words: str) -> bool:
    return len(words.split()) <= 12 and grammar.first_verb(words.split()) is None and not asides.has_quantity(words)


def _within_window(text: str, start: int, end: int) -> Iterator[Span]:
    # A run of characters with no space counts as several words.
    words = [word.span() for word in re.finditer(r"\S{1,30}", text[start:end])]
    size = -(-len(words) // -(-len(words) // LONGEST_CLAUSE)) if words else 1
    for first in range(0, len(words), size):
        yield start + words[first][0], start + words[first : first + size][-1][1]
