"""What a citation mark points at: a numbered chunk, a file or an address, and its pages."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from urllib.parse import unquote

from assure.nlp.replies.citations import ADDRESS, FILE_NAME

PageRange = tuple[str, str]
"""The first page and the last, as written."""

_LONGEST_RANGE = 50
_TO = r"(?:\ ?[-–—−]\ ?|\ to\ )"
_AND = r"(?:\ ?[,;&˒]\ ?(?:and\ )?|\ and\ )"
_NUMBER = r"\d{1,4}(?!\w|\.\w|:\d)"
_NUMBERS = rf"{_NUMBER}(?:(?:{_TO}|{_AND}){_NUMBER}){{0,60}}"
_PAGE = rf"(?:{_NUMBER}|(?-i:[A-Z]-\d{{1,3}}|[ivxl]{{1,6}})\b)"
_PIECE = re.compile(
    rf"""
      (?P<address>{ADDRESS})
    | \b(?:pages?|pgs?|pp?)(?:_?(?:number|label))?[.\ _:=\#"']{{0,4}}(?<![a-z](?=[ivxl]))
        (?P<pages>{_PAGE}(?:(?:{_TO}|{_AND}){_PAGE}){{0,20}})
    | (?P<file>(?:[^\s,;:()\[\]<>"'†*`|][^,;:()\[\]<>"†*`|]{{0,150}}?)?{FILE_NAME})
    | \b(?P<noun>(?:source|src|doc(?:ument)?|chunk|context|passage|excerpt|snippet|ref(?:erence)?|cit(?:e|ation)
        |result|web|file|kb|oaicite)s?\.?(?:[_\ ]?id)?|id|(?-i:[SDRC](?=\d)))[\ _:=\#"'-]{{0,3}}
        (?!\d{{4}})(?P<numbers>{_NUMBERS})
    """,
    re.I | re.X,
)
_ONLY_NUMBERS = re.compile(rf"[\s\[\]^#†]*({_NUMBERS}(?:[\s\[\]^#,]+{_NUMBER})*)[\s\[\]^.]*(?:†.*)?", re.X)
_LEAD = re.compile(r"^\W*(?:(?:sources?|references?|citations?|see also|see|from|cf|of the|of|in)\b\W*)*", re.I)


@dataclass(frozen=True)
class Reference:
    number: int | None = None
    """Of a chunk or a source."""
    counts_from_zero: bool = False
    """Whether it has a form that is known to: RAGFlow's `[ID:0]`."""
    name: str | None = None
    """A file's name, an address or a title."""
    is_file: bool = False
    """Whether the name is a file's or an address, and so must match exactly."""
    pages: PageRange | None = None

    def __str__(self) -> str:
        first, last = self.pages or ("", "")
        pages = first and (f"page {first}" if first == last else f"pages {first}–{last}")
        return f"[{self.number}]" if self.number is not None else ", ".join(filter(None, [self.name, pages]))


def read_references(target: str) -> list[Reference]:
    """Read what a mark or an entry of a list of sources names. What cannot be read is taken as a title.

    >>> [str(each) for each in read_references("1, 3") + read_references("report.pdf, pp. 12-14")]
    ['[1]', '[3]', 'report.pdf, pages 12–14']
    """
    text = " ".join(unicodedata.normalize("NFKC", target[:2000]).split())
    if bare := _ONLY_NUMBERS.fullmatch(text):
        return list(dict.fromkeys(Reference(number) for number in _numbers(bare[1])))
    pieces = list(_PIECE.finditer(text))
    numbered = [
        Reference(number, counts_from_zero=piece["noun"].lower() == "id")
        for piece in pieces
        if piece["numbers"]
        for number in _numbers(piece["numbers"])
    ]
    placed = [piece for piece in pieces if not piece["numbers"]]
    found = list(_places(text, placed)) if placed else []
    # "Source 2, p. 4" is a page of what the number names, and the chunk says more than the page.
    named = [each for each in found if each.is_file]
    return list(dict.fromkeys(named or numbered or found or [Reference(name=_title(text) or text)]))


def page_ranges(text: str) -> list[PageRange]:
    """Read `12`, `12-14` or `3, 7`, with or without a word for pages before it."""
    found = (piece["pages"] for piece in _PIECE.finditer(f"page {text}" if text[:1] not in "pP" else text))
    return [pages for listed in found if listed for pages in _ranges(listed)]


def is_among(page: str, pages: PageRange) -> bool:
    first, last = pages
    if all(each.isdecimal() and len(each) < 10 for each in (page, first, last)):
        return int(page) in (int(first), int(last)) or int(first) < int(page) < int(last)
    return page.lower() in (first.lower(), last.lower())


def _places(text: str, pieces: list[re.Match[str]]) -> Iterator[Reference]:
    """Pages belong to the file before them or, if they come first, to the one after."""
    names = [piece for piece in pieces if not piece["pages"]]
    current = _named(names[0]) if names else Reference(name=_title(text[: pieces[0].start()]))
    has_pages = False
    for piece in pieces:
        if piece["pages"]:
            yield from (replace(current, pages=pages) for pages in _ranges(piece["pages"]))
            has_pages = True
        elif piece is not names[0]:
            yield from [] if has_pages else [current]
            current, has_pages = _named(piece), False
    yield from [] if has_pages else [current]


def _named(piece: re.Match[str]) -> Reference:
    name, _, fragment = unquote(piece["address"] or piece["file"]).partition("#")
    page = re.search(r"page=(\d+)", fragment)
    name = name if piece["address"] else re.sub(r"^(?:(?:and|see|from|of|in) )+", "", name, flags=re.I)
    return Reference(name=name, is_file=True, pages=page and (page[1], page[1]))


def _title(text: str) -> str | None:
    return _LEAD.sub("", text).strip(" ,;:.#*_\"'()[]–—-") or None


def _numbers(listed: str) -> Iterator[int]:
    for first, last in re.findall(rf"(\d+)(?:{_TO}(\d+))?", listed, re.X):
        is_range = last and 0 < int(last) - int(first) <= _LONGEST_RANGE
        yield from range(int(first), int(last) + 1) if is_range else map(int, filter(None, (first, last)))


def _ranges(listed: str) -> Iterator[PageRange]:
    for first, last in re.findall(rf"({_PAGE})(?:{_TO}({_PAGE}))?", listed, re.X):
        # In "pp. 112-14", the last page leaves out the digits that it shares with the first.
        if first.isdecimal() and last.isdecimal() and len(last) < len(first):
            last = first[: -len(last)] + last
        yield first, last or first
