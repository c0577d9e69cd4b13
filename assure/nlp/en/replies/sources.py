"""How English replies name their sources: in marks such as "(p. 12)", and in lists."""

import re
from collections.abc import Iterator, Sequence

from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.numerals import YEAR
from assure.nlp.replies.citations import FILE_NAME, CitationWords
from assure.nlp.replies.fields import METADATA, SOURCES
from assure.nlp.replies.model import Aside, Line

SOURCE = (
    r"(?:information|context|text|passages?|documents?|reports?|filings?|articles?|data|excerpts?|sources?|tables?"
    r"|statements?|materials?)"
)

_PLACE = (
    r"(?:(?:pages?|pgs?\.?|pp?\.|passages?|sources?|src|sections?|§+|para(?:graph)?s?\.?|tables?|(?:foot)?notes?"
    r"|ref(?:erence)?s?\.?|doc(?:ument)?s?\.?|chunks?|contexts?|excerpts?|snippets?|slides?|cit(?:e|ations?)"
    r"|(?:search\ )?results?(?=\ \d\d?[)\]]))(?:[_\ ]?id)?|id)"
)
_NUMBERS = r"[\ _:=\#-]{0,3}\d[\d.]{0,12}(?:\ ?(?:,|-|–|—|&|and|to|,\ and)\ ?\d[\d.]{0,12}){0,8}"
_PLACES = rf"{_PLACE}{_NUMBERS}(?:[,;&\ ]{{1,3}}(?:and\ )?{_PLACE}{_NUMBERS}){{0,6}}"
_CITES_PLAINLY = rf"{FILE_NAME}|https?://|\b(?:pages?|pp?\.)\ ?\d"
_WORDED_MARK = re.compile(
    rf"""
      [(\[](?:[^()\[\]]{{0,60}}[,;]\ |see\ (?:also\ )?|from\ |cf\.\ )?{_PLACES}
        (?:\ of\ the\ [^()\[\],;]{{1,40}}|[,;:]\ [^()\[\]]{{0,60}}{FILE_NAME})?[)\]]
    | [(\[](?-i:[A-Z])[\w&'’-]{{0,30}}(?:\ (?:(?-i:[A-Z])[\w&'’-]{{0,30}}|{YEAR})){{0,6}}
        \ (?:pp?\.|pages?){_NUMBERS}[)\]]
    | [(\[][^()\[\]]{{0,80}}{FILE_NAME}[,;:\ ]{{1,3}}(?:{_PLACES}|p{_NUMBERS})[)\]]
    | [(\[](?:sources?|citations?|cite|ref(?:erence)?s?)\ ?:[^()\[\]]{{0,160}}[)\]]
    | \[(?:(?:web|file|attached_file|kb|p|(?-i:[SDRC](?=\d))){_NUMBERS}|sources?|citation\ needed
        |data:\ \w+\ \([^\[\]]{{1,200}}\))\]
    | (?<=[.!?]\ )[*_]{{0,2}}(?:sources?|references?|citations?)[*_]{{0,2}}:
        (?=.{{0,120}}(?:{_CITES_PLAINLY}|\breport\b))(?:(?!(?-i:[a-z\d]\.\ [A-Z])).){{1,200}}$
    """,
    re.I | re.X,
)
PAGE_IN_PROSE = re.compile(
    r"(?:,? (?:as (?:stated|shown|noted|mentioned|described) )?(?:on|in|see|per|at) |,? (?=pp?\. ?\d))"
    r"(?P<target>(?:pages?|pp?\.|passages?) ?\d+(?:(?:-|–| and )\d+)?)",
    re.I,
)
"""A reference that is part of its sentence. It is left out of the claim, but stays in the line."""

_REFERENCE = pattern(
    rf"{_CITES_PLAINLY}|\b(?:{SOURCE}|link|section|doc ?\d+)\b|^[\w.-]+\.(?:com|org|net|gov|io)$|^\W*$"
)
_LEADS_ON = pattern(
    any_of("the, a, an, its, their, this, our, in, on, at, to, of, from, by, per, see, is, are, was, were, and")
    + r" [*_]*$"
)
_OPENS_LIST = pattern(
    r"(?:(?:key|data|cited|relevant) )?(?:(?P<vague>sources?)|references?|citations?|footnotes|bibliography|works cited"
    r"|see also|further reading|(?:source|retrieved|cited) (?:documents?|files?|pages?)|documents? (?=used|consulted))"
    r"(?:\(s\))?(?: ?(?:used|consulted|cited))? ?(?:: ?(?P<rest>.*))?$"
)
_CITES = pattern(rf"{_CITES_PLAINLY}|\b(?:pages?|pp?|section|{SOURCE}|10-[KQ]|{_PLACE} ?\d+)\b|^\W*$|^\[")
_GOES_ON = re.compile(r"(?:[a-z]{3}|\d)\. [A-Z]\w*(?: [a-z]+){2}")
_A_TITLE = re.compile(rf"(?=.*\b{YEAR}\b)(?:(?:[A-Z]\S*|\(?{YEAR}\S*|of|and|the|for|&|[-–—]) ?){{2,14}}")
_DEFINITION = pattern(
    rf"\[\^[\w-]{{1,40}}\]:|(?:\[\w{{0,9}} ?\d{{1,3}}\]|[¹²³⁴-⁹]):? "
    rf".{{0,120}}(?:{FILE_NAME}|https?://|, (?:pp?\. ?|page )\d)"
)
_ABOUT_THE_REPLY = pattern(
    r"(?:confidence|certainty)(?: level| score)? ?[:=] ?(?:(?:very )?(?:high|medium|moderate|low)|[\d./% ]{1,9})"
    r"(?: ?\([^()]{1,20}\))?\.?"
)
_ONLY_A_PLACE = re.compile(rf"(?:pages?|sections?)\ ?:{_NUMBERS}\.?", re.I | re.X)


def _only_cites(before: str, label: str, after: str) -> bool:
    if re.fullmatch(r"[\[^*]{0,3}\d{1,3}(?:, ?\d{1,3})*[\]^*]{0,3}|\[.*\]", label):
        return True
    ends_sentence = not re.match(r"[*_]* \w", after) or before.rstrip().endswith(".")
    is_apart = bool(before.strip()) and ends_sentence and not _LEADS_ON.search(before)
    return is_apart and bool(_REFERENCE.search(label) or (before.rstrip().endswith(".") and not after.strip()))


CITATION_WORDS = CitationWords(_WORDED_MARK, _only_cites, pattern(r"(?:\banswer(?: is)?[*_:]{0,5}|=)[ *]*$"))


def without_source_lists(lines: Sequence[Line], asides: list[Aside]) -> Iterator[Line]:
    """Yield the lines that neither list sources nor describe the reply, as "Confidence: high" does."""
    heading: re.Match[str] | None = None
    for line in lines:
        words = re.sub(r"^[^\w\[(¹²³⁴-⁹]+|[*_]{2}|[*_]$", "", line.text).strip()
        opening = None if _GOES_ON.search(words) else _OPENS_LIST.match(words)
        if opening and (_CITES.search(opening["rest"] or "") or _A_TITLE.fullmatch(opening["rest"][:150])):
            heading = opening
        elif not (heading and _is_entry(line, words, heading)):
            heading = None
        if heading or (len(lines) > 1 and (_DEFINITION.match(words) or _ONLY_A_PLACE.fullmatch(words))):
            asides.append(Aside(line.start, line.end, SOURCES))
        elif len(lines) > 1 and _ABOUT_THE_REPLY.fullmatch(words):
            asides.append(Aside(line.start, line.end, METADATA))
        else:
            yield line


def _is_entry(line: Line, words: str, heading: re.Match[str]) -> bool:
    """Say whether a line goes on with a list of sources, and is neither a source of energy nor more of the answer."""
    if line.kind == "heading" and line.number is None:
        return False
    if line.kind != "text" or words.startswith("["):
        is_listed = not heading["vague"] and not heading["rest"]
        return bool(is_listed or line.cells or _CITES.search(words) or _A_TITLE.fullmatch(words[:150]))
    is_sentence = words.endswith((".", ":")) and len(words.split()) > 4 and not re.search(r"\bpp?\. ?\d+\.$", words)
    return len(words) < 200 and not is_sentence and bool(_CITES.search(words) or _A_TITLE.fullmatch(words))
