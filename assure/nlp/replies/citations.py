"""Finding citation marks, and taking them out of a line's words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from assure.nlp.mapped_text import MappedText, Span
from assure.nlp.numerals import YEAR
from assure.nlp.replies.markup import SUPERSCRIPTS
from assure.nlp.replies.model import CitationMark

FILE_NAME = r"\w\.(?:pdf|docx?|xlsx?|pptx?|csv|md|txt|html?|json)\b"
ADDRESS = r"https?://[^\s<>()\[\]]{1,500}(?<![.,;:!?])"

_NUMBER = r"\^?\#?\d{1,3}(?::\d{1,3}|[a-f])?"
_NUMBERS = rf"(?!\d{{1,3}}(?:,\d{{3}})+\]){_NUMBER}(?:[ ]?[,;–-][ ]?{_NUMBER}){{0,30}}"
_AFTER_A_LENGTH = r"(?:(?<=[\s\d/(][ckm]m)|(?<=[\s\d/(]ft)|(?<=[\s\d/(]m)|(?<=^m))"
_LINK = re.compile(
    r"""
      !?\[(?P<label>(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,200})\](?:
          \((?P<address>(?:[^()\s]|\([^()\s]{0,100}\)|\ (?=[^()\s"]{1,100}\.\w{2,4}\b)){0,1000})(?:\ "[^"]{0,300}")?\)
        | \[(?P<key>\d{1,3})\]
      )
    | <a\ [^<>]{0,200}?href=["'](?P<href>[^"'<>]{0,1000})["'][^<>]{0,300}>(?P<anchor>.{0,200}?)</a>
    """,
    re.X,
)
_MARK = re.compile(
    rf"""
      \ue200(?:\w{{0,20}}cite\w{{0,10}}|navlist)\ue202(?P<private>[^\ue200\ue201]{{0,300}})\ue201
    | (?:file)?cite[\ue000-\uf8ff]?(?P<turn>(?:turn\d+[a-z]+\d+(?:L\d+-L\d+)?[\ue000-\uf8ff]?){{1,20}})
    | :?contentReference\[(?P<reference>oaicite:\d+)\](?:\{{index=\d+\}})?
    | 【(?P<lenticular>[^【】]{{0,200}})】 | [〔［⟦](?P<wide>{_NUMBERS})[〕］⟧]
    | \#\#(?P<hashed>\d{{1,3}})\$\$ | %\[(?P<percent>\d{{1,3}})\]%
    | (?!{_AFTER_A_LENGTH}<sup>[23]<)<sup>(?P<raised>[\d\s,\[\]^–-]{{1,60}})</sup>
    | <(?P<tag>cite|citation|ref|source)\b[^<>]{{0,200}}>
        (?P<tagged>[^<>\s]{{0,100}}(?:\ [^<>\s]{{1,30}})?|[^<>]{{0,100}}{FILE_NAME}[^<>]{{0,20}})</(?P=tag)>
    | <(?:cite|citation|ref|source)\ (?P<attributes>[^<>]{{1,200}}?)\ ?/>
    | \\cite[pt]?\{{(?P<latex>[^{{}}]{{1,200}})\}}
    | \{{\{{(?P<templated>\w{{0,12}}[:_\ ]?\d{{1,3}})\}}\}}
    | (?<![\d)])\^(?P<carets>\d{{1,3}})\^ | (?<=\d{{4}})\^(?P<caret>\d\d?)\^?
    | (?<=\w)(?P<daggered>†\d{{1,3}}) | <<(?P<doubled>[^<>]{{0,150}}{FILE_NAME}[^<>]{{0,40}})>>
    | \\?\[(?P<numbers>{_NUMBERS})\^?\\?\] | \[(?P<footnote>\^[\w-]{{1,40}})\^?\]
    | \[(?P<dagger>[^\[\]†]{{0,40}}†[^\[\]]{{0,160}})\]
    | \[(?P<hash>(?=[a-f-]{{0,30}}\d)(?=[\d-]{{0,30}}[a-f])[\da-f]{{4}}[\da-f-]{{4,60}})\]
    | \[(?P<file>[^\[\]]{{0,150}}?(?:{FILE_NAME}|\#page=|https?://)[^\[\]]{{0,200}})\]
    | \((?P<round_file>[^()]{{0,80}}?{FILE_NAME}(?:[\#:][\w=&-]{{1,30}})?|{ADDRESS})\) | <(?P<angled>{ADDRESS})>
    | (?<=[.!?]\ )(?P<address>{ADDRESS})$ | (?<![^\s(])(?P<page>[^\s()\[\]<>"]{{1,300}}\#page=\d+)
    | \((?P<author>(?-i:[A-Z][\w'’-]+)\ et\ al\.,?\ {YEAR}[a-z]?)\)
    | (?<=[^\s{SUPERSCRIPTS}⁻])(?!{_AFTER_A_LENGTH}[²³])\ ?
        ⁽?(?P<superscript>[{SUPERSCRIPTS}]{{1,3}}(?:[,˒⁻]?[{SUPERSCRIPTS}]){{0,20}})⁾?
    """,
    re.I | re.X,
)
_ENCLOSERS = [
    ("[", "]"), ("^", "^"), ("`", "`"), ("**", "**"), ("*", "*"), ("_", "_"), ("(", ")"), ("*", "*"),
    ("<sup>", "</sup>"),
]  # fmt: skip
_ENTITY = re.compile(r'\ue200entity\ue202\["\w{1,30}", ?"([^"]{1,200})"[^\ue201]{0,200}\ue201')
_STRAY = re.compile(r"[\ue200-\ue206]| ?\[cite_(?:start|end)\](?![^\s.])|\[cite_start\]")


class _Found(NamedTuple):
    start: int
    end: int
    target: str
    label: Span | None = None
    """Where a link's label is, if it is part of the sentence."""


@dataclass(frozen=True)
class CitationWords:
    """What a language contributes to the finding of citation marks."""

    worded_mark: re.Pattern[str]
    """Finds marks such as `(p. 12)` and `[Source 2]`."""
    only_cites: Callable[[str, str, str], bool]
    """Says from the text before, in and after a link's label whether it is no part of its sentence."""
    introduces_value: re.Pattern[str]
    """Ends the text before a bracketed number that is an answer, as in "Answer: [42]"."""
    leads_to_mark: re.Pattern[str]
    """Ends the text before a mark with words that only lead to it, such as "see"."""
    joins_marks: re.Pattern[str]


def without_citations(text: MappedText, words: CitationWords, marks: list[CitationMark]) -> MappedText:
    """Move the citation marks of one line to `marks`. A link that is part of a sentence leaves its label."""
    text = text.sub(_ENTITY, r"\1")
    cuts: list[Span] = []
    link_marks: set[Span] = set()
    for start, end, target, label in _in_order(text.text, words):
        marks.append(CitationMark(*text[start:end].strip().span, target))
        if label:
            link_marks |= {(start, label[0]), (label[1], end)}
        elif cuts and words.joins_marks.fullmatch(text.text, cuts[-1][1], start):
            cuts[-1] = cuts[-1][0], end
        else:
            cuts.append((start, end))
    edits, done = [], 0
    for span in sorted([*cuts, *link_marks]):
        start, end = span if span in link_marks else _with_surroundings(text.text, span, words)
        edits.append((max(start, done), max(end, done), ""))
        done = max(end, done)
    return text.edit(edits).sub(_STRAY, "")


def _in_order(text: str, words: CitationWords) -> Iterator[_Found]:
    """Yield the marks from left to right. Of two that overlap, the one that starts first counts."""
    worded = (_Found(*match.span(), _unbracketed(match.group())) for match in words.worded_mark.finditer(text))
    done = 0
    for found in sorted([*_links(text, words), *_plain_marks(text, words), *worded], key=lambda found: found.start):
        if found.start >= done:
            done = found.end
            yield found


def _links(text: str, words: CitationWords) -> Iterator[_Found]:
    for link in _LINK.finditer(text):
        group = "label" if link["label"] is not None else "anchor"
        (start, end), target = link.span(), link["address"] or link["href"] or link["key"] or link[group]
        before, after = text[max(0, start - 40) : start], text[end : end + 40]
        is_bracketed = before.endswith("(") and after.startswith((")", ", [", "; [")) and len(link[group].split()) < 7
        if link["key"] and not re.match(r"[^\W\d].* ", link[group]):
            continue
        only_cites = is_bracketed or words.only_cites(before, link[group], after)
        yield _Found(start, end, target, None if only_cites else link.span(group))


def _plain_marks(text: str, words: CitationWords) -> Iterator[_Found]:
    for match in _MARK.finditer(text):
        before, after = text[max(0, match.start() - 30) : match.start()], text[match.end() : match.end() + 2]
        if not (match["numbers"] and words.introduces_value.search(before) and not re.match(r" \w", after)):
            yield _Found(*match.span(), match[match.lastgroup or 0].strip())


def _unbracketed(mark: str) -> str:
    return mark[1:-1] if mark[0] in "([" else mark


def _with_surroundings(text: str, span: Span, words: CitationWords) -> Span:
    """Widen a run of marks over the words that lead to it, the signs that enclose it and the space before it."""
    start, end = span
    if lead := words.leads_to_mark.search(text, max(0, start - 30), start):
        start = lead.start()
    for opener, closer in _ENCLOSERS:
        if text.endswith(opener, 0, start) and text.startswith(closer, end):
            start, end = start - len(opener), end + len(closer)
    if lead and lead.group()[0].isupper() and text.startswith(", ", end):
        return start, end + 2
    return start - text.endswith(("^", " "), 0, start), end
