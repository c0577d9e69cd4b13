"""The entries of a reply's list of sources."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from assure.nlp.en.citations.references import Reference, read_references
from assure.nlp.replies.fields import SOURCES
from assure.nlp.replies.model import ParsedReply

_HEADING = re.compile(
    r"""[^\w\[(]*(?:\w+\ )?
        (?:sources?|references?|citations?|footnotes|bibliography|cited|also|reading|documents?|files?)
        (?:\(s\))?(?:\ (?:used|consulted|cited))?["'*_\ ]*(?::[*_]*|[-–—]\ |$)""",
    re.I | re.X,
)
_LABEL = re.compile(
    r"[\s>*•-]*(?:\[\^(?P<note>[\w-]{1,40})\]|\[(?P<key>[a-z]{0,9}[ :]?\d{1,3})\](?!\()|(?P<raised>[⁰¹²³⁴-⁹]{1,3})"
    r"|(?P<listed>\d{1,3})[.)](?= ))[:*\s]*+(?=[^\s,;.\[]|\[\D)(?!and \[)",
    re.I,
)
# Entries that run along one line.
_BETWEEN = re.compile(r"\n(?![ \t]*\"page)|; |,? (?=\[\d{1,3}\] [^\s\[])")
_LINK = re.compile(r"\[([^\[\]]{0,200})\]\(([^()]{1,1000})\)")


@dataclass(frozen=True)
class Entry:
    start: int
    end: int
    key: Reference | None
    """The mark that it explains, as `[1]` in "[1] report.pdf"."""
    references: list[Reference]


def source_entries(text: str, reply: ParsedReply) -> Iterator[Entry]:
    for aside in (aside for aside in reply.asides if aside.reason == SOURCES):
        # An aside starts after its line's number or bullet, and the number may be what the marks refer to.
        start = text.rfind("\n", 0, aside.start) + 1
        start = start if re.fullmatch(r"\s*\d{1,3}[.)]\s*", text[start : aside.start][:12]) else aside.start
        start = heading.end() if (heading := _HEADING.match(text, start, aside.end)) else start
        for border in [*_BETWEEN.finditer(text, start, aside.end), None]:
            if entry := _entry(text, start, border.start() if border else aside.end):
                yield entry
            start = border.end() if border else start


def mark_references(target: str, label: str = "") -> list[Reference]:
    """Read a mark. A link's label may give the page, or the number, that its address lacks."""
    references, said = read_references(target), read_references(label) if label else []
    pages = [each.pages for each in said if each.pages]
    if len(references) == 1 and not references[0].pages and pages:
        return read_references(f"{target} {label}") if references[0].is_file else said
    return said if said and not (references[0].is_file or references[0].pages) else references


def _entry(text: str, start: int, end: int) -> Entry | None:
    label = _LABEL.match(text, start, end)
    words = text[label.end() if label else start : end]
    if not re.search(r"\w", words):
        return None
    key = read_references(label[label.lastgroup or 0])[0] if label else None
    links = [each for link in _LINK.finditer(words) for each in mark_references(link[2], link[1])]
    rest = read_references(_LINK.sub(r"\2", words).strip(" \t\r*•-\"',"))
    references = links if any(each.pages for each in links) else rest
    written = text[start:end]
    return Entry(end - len(written.lstrip()), start + len(written.rstrip()), key, references)
