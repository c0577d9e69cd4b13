"""Cutting a parsed reply into clauses, each with its exact place and the claim that it makes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from assure.nlp.en.clauses import asides, denials, grammar
from assure.nlp.en.clauses.entries import cell_claim, item_claim
from assure.nlp.en.clauses.lead_ins import LeadIn, is_title, read_lead_in
from assure.nlp.en.clauses.referents import with_referent
from assure.nlp.en.clauses.short_answers import as_full_statement
from assure.nlp.en.clauses.wording import without_framing
from assure.nlp.en.replies.parsing import parse_reply
from assure.nlp.en.sentences import sentence_spans
from assure.nlp.mapped_text import Span
from assure.nlp.replies.model import Line

# Longer clauses are cut, so that every word fits the model's window beside its evidence.
LONGEST_CLAUSE = 90
# A verdict may stand this many lines or sentences after the statement that it denies.
_LOOK_AHEAD = 6

_ENUMERATOR = re.compile(r"(?:\(?(?:\d{1,2}(?=\))|[a-z]|[ivx]{2,4})[.)]|Step \d+[:.]) ")
_INNER_ENUMERATOR = re.compile(rf"{_ENUMERATOR.pattern}|(?:\d{{1,2}}\.|[-•]) ")
_ROW_NUMBER = re.compile(r"#|No\.?|Rank", re.I)
_CITING_COLUMN = re.compile(r"pages?|p\.|ref(?:erence)?s?\.?|citations?|source pages?", re.I)
_UNIT_COLUMN = re.compile(r"units?(?: of measure(?:ment)?)?", re.I)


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
    reply, splitter = parse_reply(text, question), _ClauseSplitter(question)
    for position, line in enumerate(reply.lines, 1):
        if line.cells:
            splitter.read_row(line)
        else:
            splitter.read_line(line, _depth(text, line), reply.lines[position : position + _LOOK_AHEAD])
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
    question: str
    segments: list[Segment] = field(default_factory=list)
    lead_ins: list[tuple[int, LeadIn]] = field(default_factory=list)
    """Those in force, outermost first, each with the depth of its line."""
    depth: int = 0
    previous: str = ""
    header: list[str] = field(default_factory=list)
    section: LeadIn = field(default_factory=LeadIn)
    """The row that heads the table's current group of rows."""

    @property
    def lead_in(self) -> LeadIn:
        return self.lead_ins[-1][1] if self.lead_ins else LeadIn()

    def read_row(self, row: Line) -> None:
        """Make a claim of each cell, together with its row and column headings."""
        if row.kind == "table_header":
            self.header, self.section = [cell.text for cell in row.cells], LeadIn()
            self.segments.append(Segment(row.start, row.end, "", "A table's headings."))
            return
        cells = list(zip(row.cells, self.header + [""] * len(row.cells), strict=False))
        (label, corner), *others = cells[1:] if len(cells) > 2 and _ROW_NUMBER.fullmatch(cells[0][1]) else cells
        filled = [(cell, column) for cell, column in others if re.search(r"\w|%", cell.text)]
        if denials.names_statements(corner) and any(denials.denies(cell.text) for cell, _ in filled):
            self.segments.append(Segment(label.start, label.end, "", denials.REPEATED))
            for cell, _ in filled:
                self._read_sentence(cell, 0, len(cell.text))
            return
        if not filled and is_title(label.text) and label.text and not any(cell.text for cell, _ in others):
            self.segments.append(Segment(label.start, label.end, label.text, "A heading."))
            self.section = read_lead_in(label.text)
        elif label.text and not filled:
            self.segments.append(Segment(label.start, label.end, label.text))
        units = [cell for cell, column in filled if _UNIT_COLUMN.fullmatch(column) and not cell.text[0].isdigit()]
        name = f"{label.text} ({units[0].text})" if units else label.text
        for cell, column in filled:
            if _CITING_COLUMN.fullmatch(column) and len(filled) > 1:
                self.segments.append(Segment(cell.start, cell.end, "", "It holds only a citation."))
            elif cell in units and len(filled) > 1:
                self.segments.append(Segment(cell.start, cell.end, "", "A unit, which is judged with its figures."))
            else:
                claim = cell_claim(corner, name, column, cell.text, self.section.under(self.lead_in))
                self.segments.append(Segment(cell.start, cell.end, claim))

    def read_line(self, line: Line, depth: int, following: Sequence[Line]) -> None:
        enumerator = _ENUMERATOR.match(line.text)
        offset = enumerator.end() if enumerator else 0
        if self.header:
            self.lead_ins = []
        words, self.header = line.text[offset:], []
        if not words:
            self.segments.append(Segment(line.start, line.end, "", "It holds only markup or a citation."))
        elif line.kind == "heading" and following and is_title(words):
            self.segments.append(Segment(line.start, line.end, words, "A heading."))
            self.lead_ins, self.depth = [(0, read_lead_in(words.rstrip(":")))], 0
        else:
            self._leave_lists(depth, words)
            spans = [(offset + start, offset + end) for start, end in sentence_spans(words)]
            said = [line.text[slice(*span)] for span in spans] + [other.text for other in following]
            for position, (start, end) in enumerate(spans, 1):
                leads = following and end == len(line.text) and words.endswith(":")
                self._read_sentence(line, start, end, said[position : position + _LOOK_AHEAD], depth if leads else None)

    def _leave_lists(self, depth: int, words: str) -> None:
        """Drop the lead-ins that a line is no longer under."""
        if not depth and (self.depth or grammar.first_verb(words.split()) is not None):
            self.lead_ins = []
        # A lead-in's entries stand at its own depth only in a list that is not indented at all.
        was_deeper, self.depth = self.depth > depth, depth
        while depth and was_deeper and self.lead_ins and self.lead_ins[-1][0] >= depth:
            self.lead_ins.pop()

    def _read_sentence(
        self, line: Line, start: int, end: int, following: Sequence[str] = (), leads_at: int | None = None
    ) -> None:
        # A list may also run along one line.
        if start and (enumerator := _INNER_ENUMERATOR.match(line.text, start, end)):
            start = enumerator.end()
        is_labelled = bool(self.segments) and denials.names_statements(self.segments[-1].claim)
        while start < end and (
            repeated := denials.repeated_opening(line.text[start:end], following, self.question, is_labelled)
        ):
            length, reason, said = repeated
            self.segments.append(Segment(*line.place(start, start + length), "", reason))
            is_labelled = False
            start, self.previous = (
                start + length,
                f"{said[0].upper()}{said[1:].rstrip('.?')}." if said else self.previous,
            )
        parts = list(grammar.parts(line.text[start:end])) if start < end else []
        subject = ""
        for (first, last), lacks_subject in parts:
            for span in _within_window(line.text, start + first, start + last):
                claim = without_framing(denials.without_label(line.text[slice(*span)]))
                if leads_at is not None and span[1] == end:
                    claim = f"{subject} {claim}" if lacks_subject else with_referent(claim, self.previous)
                    self._read_lead_in(line.place(*span), claim.strip().removesuffix(":"), leads_at)
                else:
                    claim = self._read_clause(line.place(*span), claim, subject if lacks_subject else None)
                    subject = grammar.subject_of(claim) or subject

    def _read_clause(self, place: Span, words: str, shared_subject: str | None) -> str:
        is_first = not self.lead_ins and not self.depth and all(segment.not_a_claim for segment in self.segments)
        if is_first and (statement := as_full_statement(words, self.question)):
            # The question's words stay out of the claim, or a quote could match it by those alone.
            self.segments.append(Segment(*place, words))
            self.previous = statement
            return statement
        if shared_subject is None:
            claim = with_referent(words, self.previous)
            reason = asides.why_not_a_claim(claim)
        else:
            claim = f"{shared_subject} {words}".strip()
            reason = None if self._follows_a_claim() else asides.why_not_a_claim(claim)
        self.segments.append(Segment(*place, claim if reason else item_claim(claim, self.lead_in), reason))
        self.previous = self.previous if reason else claim
        return claim

    def _follows_a_claim(self) -> bool:
        """What goes on about the subject of a claim is a claim too, however like a disclaimer it sounds alone."""
        last = self.segments[-1]
        return last.not_a_claim is None and asides.silent_topic(last.claim) is None

    def _read_lead_in(self, place: Span, words: str, depth: int) -> None:
        lead_in = read_lead_in(words, self.previous)
        outer = [(level, other) for level, other in self.lead_ins if level < depth]
        self.lead_ins = [*outer, (depth, lead_in.under(outer[-1][1]) if outer else lead_in)]
        reason = asides.why_not_a_claim(lead_in.claim) if lead_in.claim else "It introduces what follows."
        self.segments.append(Segment(*place, lead_in.claim or words, reason))
        self.previous = words


def _depth(text: str, line: Line) -> int:
    """Return 0 for a line outside any list, and more the deeper it is listed. Bullets nest under numbers."""
    is_numbered = line.number is not None or _ENUMERATOR.match(line.text)
    if not is_numbered and line.kind != "item":
        return 0
    before = text[text.rfind("\n", 0, line.start) + 1 : line.start + 1]
    return 2 * (len(before) - len(before.lstrip())) + (1 if is_numbered else 2)


def _within_window(text: str, start: int, end: int) -> Iterator[Span]:
    # A run of characters with no space counts as several words.
    words = [word.span() for word in re.finditer(r"\S{1,30}", text[start:end])]
    size = -(-len(words) // -(-len(words) // LONGEST_CLAUSE)) if words else 1
    for first in range(0, len(words), size):
        yield start + words[first][0], start + words[first : first + size][-1][1]
