"""Finding citation marks, and taking them out of a line's words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from assure.nlp.mapped_text import Edit, MappedText
from assure.nlp.numerals import YEAR
from assure.nlp.replies.markup import SUPERSCRIPTS
from assure.nlp.replies.model import CitationMark

FILE_NAME = r"\w\.(?:pdf|docx?|xlsx?|pptx?|csv|md|txt|html?|json)\b"
ADDRESS = r"https?://[^\s<>()\[\]]{1,500}(?<![.,;:!?])"

_NUMBER = r"\^?\#?\d{1,3}(?::\d{1,3}|\.\d\d?(?=\]\())?"
_NUMBERS = rf"(?!\d{{1,3}}(?:,\d{{3}})+\]){_NUMBER}(?:[ ]?[,;–-][ ]?{_NUMBER}){{0,30}}"
_AFTER_A_LENGTH = r"(?:(?<=[\s\d/(][ckm]m)|(?<=[\s\d/(]ft)|(?<=[\s\d/(]m)|(?<=^m))"
_LINK = re.compile(
    r"""
    (?P<round>\()?(?:
        !?\[(?P<label>(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,200})\]
        \((?P<address>(?:[^()\s]|\([^()\s]{0,100}\)|\ (?=[^()\s"]{1,100}\.\w{2,4}\b)){0,1000})(?:\ "[^"]{0,300}")?\)
      | <a\ [^<>]{0,200}?href=["'](?P<href>[^"'<>]{0,1000})["'][^<>]{0,300}>(?P<anchor>.{0,200}?)</a>
    )(?(round)\))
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
        (?P<tagged>[^<>\s]{{0,100}}(?:\ [^<>\s]{{1,30}}){{0,3}})</(?P=tag)>
    | <(?:cite|citation|ref|source)\ (?P<attributes>[^<>]{{1,200}}?)\ ?/>
    | \\cite[pt]?\{{(?P<latex>[^{{}}]{{1,200}})\}}
    | \^?\\?\[\[?(?P<numbers>{_NUMBERS})\^?\]?\\?\] | \[(?P<footnote>\^[\w-]{{1,40}})\^?\]
    | \[(?P<dagger>[^\[\]†]{{0,40}}†[^\[\]]{{0,160}})\]
    | \[(?P<hash>(?=[a-f-]{{0,30}}\d)(?=[\d-]{{0,30}}[a-f])[\da-f]{{4}}[\da-f-]{{4,60}})\]
    | \[\[?(?P<file>[^\[\]]{{0,150}}?(?:{FILE_NAME}|\#page=|https?://)[^\[\]]{{0,200}})\]\]?
    | \((?P<round_file>[^()]{{0,80}}?{FILE_NAME}(?:\#[\w=&]{{1,30}})?|{ADDRESS})\) | <(?P<angled>{ADDRESS})>
    | (?<=[.!?]\ )(?P<address>{ADDRESS})$
    | \((?P<author>(?-i:[A-Z][\w'’-]+)\ et\ al\.,?\ {YEAR}[a-z]?)\)
    | (?<=[^\s{SUPERSCRIPTS}⁻])(?!{_AFTER_A_LENGTH}[²³])\ ?
        ⁽?(?P<superscript>[{SUPERSCRIPTS}]{{1,3}}(?:[,˒⁻]?[{SUPERSCRIPTS}]){{0,20}})⁾?
    """,
    re.I | re.X,
)
_JOINS_MARKS = re.compile(r"[\s,;]*")
_STRAY = re.compile(r"[\ue200-\ue206]|\[cite_(?:start|end)\]")


@dataclass(frozen=True)
class CitationWords:
    """What a language contributes to the finding of citation marks."""

    worded_mark: re.Pattern[str]
    """Finds marks such as `(p. 12)` and `[Source 2]`."""
    only_cites: Callable[[str, str, str], bool]
    """Says from the text before, in and after a link's label whether it is no part of its sentence."""
    introduces_value: re.Pattern[str]
    """Ends the text before a bracketed number that is an answer, as in "Answer: [42]"."""


def without_citations(text: MappedText, words: CitationWords, marks: list[CitationMark]) -> MappedText:
    """Move the citation marks of one line to `marks`. A link that is part of a sentence leaves its label."""
    text = text.edit(_link_edits(text, words, marks))
    found = []
    for match in _MARK.finditer(text.text):
        before, after = text.text[max(0, match.start() - 30) : match.start()], text.text[match.end() : match.end() + 2]
        if not (match["numbers"] and words.introduces_value.search(before) and not re.match(r" \w", after)):
            found.append((*match.span(), match[match.lastgroup or 0].strip()))
    text = _without(text, found, marks)
    worded = [(*match.span(), _unbracketed(match.group())) for match in words.worded_mark.finditer(text.text)]
    return _without(text, worded, marks).sub(_STRAY, "")


def _unbracketed(mark: str) -> str:
    return mark[1:-1] if mark[0] in "([" else mark


def _link_edits(text: MappedText, words: CitationWords, marks: list[CitationMark]) -> Iterator[Edit]:
    done = 0
    for link in _LINK.finditer(text.text):
        label = "label" if link["label"] is not None else "anchor"
        start, end = link.span()
        marks.append(CitationMark(*text.origin(start, end), link["address"] or link["href"] or link[label]))
        before = text.text[max(done, start - 40) : start]
        if link["round"] and len(link[label].split()) > 6:
            start, end = start + 1, end - 1
        elif link["round"] or words.only_cites(before, link[label], text.text[end : end + 40]):
            yield _with_gap_before(text.text, done, start), end, ""
            done = end
            continue
        yield from [(start, link.start(label), ""), (link.end(label), end, "")]
        done = end


def _without(text: MappedText, found: list[tuple[int, int, str]], marks: list[CitationMark]) -> MappedText:
    edits: list[Edit] = []
    for start, end, target in found:
        marks.append(CitationMark(*text[start:end].strip().span, target))
        edits.append((_with_gap_before(text.text, edits[-1][1] if edits else 0, start), end, ""))
    # A run of marks may have had brackets of its own, as in "([1], [2])".
    return text.edit(edits).sub(re.compile(r" ?\(\)"), "") if edits else text


def _with_gap_before(text: str, previous: int, start: int) -> int:
    """Move a mark's start back over the space before it, or over the comma after another mark."""
    if previous and _JOINS_MARKS.fullmatch(text, previous, start):
        return previous
    return previous + len(text[previous:start].rstrip())
