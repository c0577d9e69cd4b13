"""Tying each citation mark to the claims that it is for."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from assure.nlp.en.citations.references import Reference, read_references
from assure.nlp.en.citations.source_lists import Entry, mark_references, source_entries
from assure.nlp.en.clauses.short_answers import with_question
from assure.nlp.en.clauses.splitting import Segment, split_reply
from assure.nlp.en.replies.parsing import parse_reply, plain_words
from assure.nlp.replies.model import CitationMark, ParsedReply

_ENDS_A_SENTENCE = re.compile(r"[.!?:][\"”')]*$")
_LINK_LABEL = re.compile(r"\[(.{1,200}?)\]\(")
_PAGE_COLUMN = re.compile(r"(?:source )?(?:pages?|p\.)", re.I)
_CITING_COLUMN = re.compile(rf"{_PAGE_COLUMN.pattern}|sources?|ref(?:erence)?s?\.?|citations?", re.I)
_PLACE = r"(?:pages?|pp?\.|chunk|context|passage|document|source) ?\d{1,3}(?:(?:-|–| and )\d{1,3})?\b"
_OPENING_MARK = re.compile(
    rf"(?:\baccording to|(?:^|(?<=[.!?] ))(?:on|in|per|see)) ({_PLACE}|[\w-]{{1,100}}\.pdf\b)"
    rf"|\b({_PLACE})(?: of the \w+)? (?:says|states|shows|notes|reports|mentions)\b",
    re.I,
)
_POINTER = re.compile(
    r"[(*_]*(?:for (?:more|further|details)[^,]{0,30}, )?(?:please )?(?:see|refer to)\b"
    r"|(?:this|it|that|more|details)(?: \w+)? (?:is|are|can be) (?:found |stated |given |shown )?"
    r"(?:on|in) (?:pages?|pp?\.)",
    re.I,
)
_ATTRIBUTION = re.compile(
    rf"^(?:(?:according to|on|in|per) {_PLACE},? "
    rf"|{_PLACE}(?: of the \w+)? (?:says|states|shows|notes|reports|mentions) that )",
    re.I,
)
_MOST_WORDS_BEFORE_A_LEADING_MARK, _MOST_CLAUSES_TOGETHER = 4, 4


@dataclass(frozen=True)
class Mark:
    """One thing that a reply cites. `[1, 3]` is two of these, in one place."""

    start: int
    end: int
    reference: Reference
    claims: tuple[Segment, ...]
    statements: Sequence[str]
    """The claims as they are judged: a sentence at a time."""
    defined_as: Sequence[Reference] = ()
    """What the reply's own list of sources says that it stands for."""
    is_listed: bool = False
    """Whether it stands in a list of sources, and so is for the reply as a whole."""


@dataclass(frozen=True)
class CitedReply:
    claims: list[Segment]
    marks: list[Mark]

    @property
    def cited(self) -> set[Segment]:
        """A list of sources cites every claim, unless the reply shows by its marks which ones it has sources for."""
        marks = [mark for mark in self.marks if not mark.is_listed] or self.marks[:1]
        return {claim for mark in marks for claim in mark.claims}


def find_marks(text: str) -> list[Mark]:
    return read_citations(text).marks


@lru_cache(maxsize=256)
def read_citations(text: str, question: str = "", chunks: int = 0) -> CitedReply:
    """Find a reply's claims, each worded to stand alone, and its marks in order. It was given so many `chunks`."""
    parsed = parse_reply(text, question)
    written = [mark for mark in parsed.citations if mark.target.lower() != "citation needed"]
    written = sorted([*written, *_citing_cells(parsed), *_opening_marks(parsed)], key=lambda mark: mark.start)
    segments = _segments(text, question, written)
    claims, entries = list(filter(_is_claim, segments)), list(source_entries(text, parsed))
    definitions = {_key(entry.key): entry.references for entry in entries if entry.key}
    marks = [
        Mark(mark.start, mark.end, reference, tied, _statements(text, tied), definitions.get(_key(reference), ()))
        for mark, tied in zip(written, _tied(text, segments, written), strict=True)
        for reference in _references(text, mark, chunks)
    ]
    return CitedReply(claims, sorted([*marks, *_listed(text, entries, marks, claims)], key=lambda mark: mark.start))


def _citing_cells(parsed: ParsedReply) -> Iterator[CitationMark]:
    """A table may cite in a column of its own, where no brackets are needed."""
    header: list[str] = []
    for line in parsed.lines:
        header = [cell.text for cell in line.cells] if line.kind == "table_header" else header
        for cell, heading in zip(line.cells, header, strict=False) if line.kind == "table_row" else ():
            target = f"page {cell.text}" if _PAGE_COLUMN.fullmatch(heading) and cell.text[:1].isdigit() else cell.text
            if _CITING_COLUMN.fullmatch(heading) and any(r.pages or r.is_file for r in read_references(target)):
                yield CitationMark(cell.start, cell.end, target)


def _opening_marks(parsed: ParsedReply) -> Iterator[CitationMark]:
    """The parser leaves "According to page 4" and "Source 2 says" in the sentence, of which they are a part."""
    known = {mark.start for mark in parsed.citations}
    for line in (line for line in parsed.lines if not line.cells):
        for found in _OPENING_MARK.finditer(line.text):
            span = line.words.origin(*found.span(found.lastindex or 0))
            yield from [] if span[0] in known else [CitationMark(*span, found[found.lastindex or 0])]


def _segments(text: str, question: str, marks: Sequence[CitationMark]) -> list[Segment]:
    spans, starts = {(mark.start, mark.end) for mark in marks}, [mark.start for mark in marks]

    def as_cited(segment: Segment) -> Segment:
        has_mark = bisect_right(starts, segment.end - 1) > bisect_right(starts, segment.start - 1)
        if (segment.start, segment.end) in spans or (has_mark and _POINTER.match(text, segment.start)):
            return replace(segment, claim="")
        # A formula states no fact, but its mark is for it, and not for the sentence before.
        return replace(segment, not_a_claim="") if has_mark and "=" in segment.claim else segment

    segments = list(map(as_cited, split_reply(text, question)))
    claims = list(filter(_is_claim, segments))
    if not claims or (len(claims) > 1 and not plain_words(text[claims[0].start : claims[0].end]).endswith(".")):
        return segments
    return [replace(s, claim=with_question(s.claim, question)) if s is claims[0] else s for s in segments]


def _is_claim(segment: Segment) -> bool:
    return bool(segment.claim) and not segment.not_a_claim


def _statements(text: str, claims: Sequence[Segment]) -> list[str]:
    sentences: list[list[Segment]] = []
    for claim in claims:
        if sentences and _runs_on(text, sentences[-1][-1], claim) and len(sentences[-1]) < _MOST_CLAUSES_TOGETHER:
            sentences[-1].append(claim)
        else:
            sentences.append([claim])
    said = ([_without_attribution(claim.claim) for claim in sentence] for sentence in sentences)
    return list(dict.fromkeys(" ".join([*(f"{each.rstrip('.,;')}." for each in own[:-1]), own[-1]]) for own in said))


def _without_attribution(claim: str) -> str:
    rest = _ATTRIBUTION.sub("", claim) or claim
    return rest[0].upper() + rest[1:] if rest != claim else claim


def _runs_on(text: str, segment: Segment, following: Segment) -> bool:
    """Whether two segments are of the same sentence, or of the same row of a table."""
    between, words = text[segment.end : following.start], plain_words(text[segment.start : segment.end])
    return "\n" not in between and ("|" in between or not _ENDS_A_SENTENCE.search(words))


def _key(reference: Reference) -> object:
    return reference.name if reference.number is None else reference.number


def _references(text: str, mark: CitationMark, chunks: int) -> list[Reference]:
    # Nothing parts two raised numbers, so beside three chunks ¹² is 1 and 2.
    digits = [unicodedata.digit(sign, 0) for sign in mark.target] if not mark.target.isascii() else []
    if len(digits) > 1 and digits == sorted(set(digits) - {0}) and digits[-1] <= chunks < 10:
        return [Reference(digit) for digit in digits]
    label = _LINK_LABEL.match(text, mark.start, mark.end)
    references = mark_references(mark.target, label[1] if label else "")
    is_ragflows = text.startswith("##", mark.start)
    return [replace(each, counts_from_zero=True) if is_ragflows else each for each in references]


def _listed(text: str, entries: Sequence[Entry], marks: Sequence[Mark], claims: Sequence[Segment]) -> Iterator[Mark]:
    """An entry that only explains or repeats a mark is not a citation of its own."""
    keys, seen = {_key(mark.reference) for mark in marks}, {mark.reference for mark in marks}
    statements = _statements(text, claims) if entries else ()
    for entry in (entry for entry in entries if not (entry.key and _key(entry.key) in keys)):
        for reference in (reference for reference in entry.references if reference not in seen):
            seen.add(reference)
            yield Mark(entry.start, entry.end, reference, tuple(claims), statements, is_listed=True)


def _tied(text: str, segments: Sequence[Segment], marks: Sequence[CitationMark]) -> Iterator[tuple[Segment, ...]]:
    """A mark is for its own clause, and for those before it in the sentence that have no mark."""
    starts = [segment.start for segment in segments]
    homes = [max(bisect_right(starts, mark.start) - 1, 0) for mark in marks]
    marked = set(homes)

    def reach(home: int, step: int, within_sentence: bool) -> list[Segment]:
        found, place = list[Segment](), home + step
        while 0 <= place < len(segments) and place not in marked:
            if within_sentence and not _runs_on(text, *(segments[at] for at in sorted((place, place - step)))):
                break
            if not within_sentence and found and re.search(r"\n\s*\n", text[_between(segments, place, step)]):
                break
            found += [segments[place]] * _is_claim(segments[place])
            place += step
        return found[::step]

    for mark, home in zip(marks, homes, strict=True):
        own = segments[home]
        before, after = text[own.start : mark.start][-200:], text[mark.end : own.end][:200]
        leads = len(before.split()) <= _MOST_WORDS_BEFORE_A_LEADING_MARK and len(after.split()) > len(before.split())
        found = [*reach(home, -1, True), *[own] * _is_claim(own), *(reach(home, 1, True) if leads else ())]
        # A mark that opens a list is for the list, and one on its own is for the paragraph before it.
        opens_a_list = plain_words(text[own.start : own.end]).endswith(":")
        found = (reach(home, 1, False) if opens_a_list else []) or found or reach(home, -1, False)
        yield tuple(found or [segment for segment in segments[max(home - 3, 0) : home] if _is_claim(segment)][-1:])


def _between(segments: Sequence[Segment], place: int, step: int) -> slice:
    first = min(place, place - step)
    return slice(segments[first].end, segments[first + 1].start)
