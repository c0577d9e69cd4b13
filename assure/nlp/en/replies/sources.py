"""How English replies name their sources: in marks such as "(p. 12)", and in lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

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
    r"|ref(?:erence)?s?\.?|doc(?:ument)?s?\.?|lines?|exhibits?|fig(?:ures?|\.)"
    r"|chunks?|contexts?|excerpts?|snippets?|slides?|cit(?:e|ations?)"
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
    | [(\[](?:p{_NUMBERS}|(?:pp?\.|pages?)\ [ivxl]{{1,6}}|(?:doc|chunk|source)[-_:][\w-]{{1,40}})[)\]]
    | [(\[](?:(?:(?-i:[A-Z])[\w&'’-]{{0,30}}|{YEAR})\ ){{1,6}}(?-i:Report|Review|(?<!Form\ )10-[KQ])(?:,?\ {YEAR})?[)\]]
    | [–—-]\ {_PLACES}(?<!\.)(?=\.?$)
    | \[(?:(?:web|file|attached_file|kb|(?-i:[SDRC](?=\d))){_NUMBERS}|sources?|citation\ needed
        |data:\ \w+\ \([^\[\]]{{1,200}}\))\]
    | (?<=[.!?]\ )[*_]{{0,2}}(?:sources?|references?|citations?)[*_]{{0,2}}:
        (?=.{{0,120}}(?:{_CITES_PLAINLY}|\breport\b))(?:(?!(?-i:[a-z\d]\.\ [A-Z])).){{1,200}}$
    """,
    re.I | re.X,
)
REFERENCE_IN_PROSE = re.compile(
    r"(?:,? (?:as (?:stated|shown|noted|mentioned|described) )?(?:on|in|see|per|at|according to(?= \S+\.pdf)) "
    r"|,? (?=pp?\. ?\d))"
    r"(?P<target>(?:pages?|pp?\.|passages?) ?\d+(?:(?:-|–| and )\d+)?|[\w-]{1,100}\.pdf\b)",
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
    r"(?:\(s\))?(?: ?(?:used|consulted|cited))? ?(?:(?::|[-–—] |\((?=\w+ id)) ?(?P<rest>.*))?$"
)
_CITES = pattern(
    rf"{_CITES_PLAINLY}|\b(?:pages?|pp?|section|{SOURCE}|10-[KQ]|{_PLACE}[ :]{{0,2}}\d\w*)\b",
    r"^\W*$|^\[|^(?:\d{1,3}(?:-\w+)?(?:, |$))+$",
)
_GOES_ON = re.compile(r"(?:[a-z]{3}|\d)\. [A-Z]\w*(?: [a-z]+){2}")
_A_TITLE = re.compile(rf"(?=.*\b{YEAR}\b)(?:(?:[A-Z]\S*|\(?{YEAR}\S*|of|and|the|for|&|[-–—]) ?){{2,14}}")
_DEFINITION = pattern(
    rf"\[\^[\w-]{{1,40}}\]:|(?:\[\w{{0,9}} ?\d{{1,3}}\]|[¹²³⁴-⁹]):? "
    rf".{{0,120}}(?:{FILE_NAME}|https?://|, (?:pp?\. ?|page )\d)"
)
_ABOUT_THE_REPLY = pattern(
    r"(?:^|(?<=[.!] ))[*_(]{0,2}(?:confidence|certainty)(?: level| score)?[*_ ]{0,3}[:=][*_ ]{0,3}"
    r"(?:(?:very )?(?:high|medium|moderate|low)|[\d./% ]{1,9})"
    r"(?: ?\([^()]{1,20}\))?[*_).]{0,4}$"
)
_ONLY_A_PLACE = re.compile(rf"(?:pages?|sections?)\ ?:{_NUMBERS}\.?", re.I | re.X)


def _only_cites(before: str, label: str, after: str) -> bool:
    if re.fullmatch(r"[\[^*]{0,3}\d{1,3}(?:, ?\d{1,3})*[\]^*]{0,3}|\[.*\]", label):
        return True
    ends_sentence = not re.match(r"[*_]* \w", after) or before.rstrip().endswith(".")
    is_apart = bool(before.strip()) and ends_sentence and not _LEADS_ON.search(before)
    return is_apart and bool(_REFERENCE.search(label) or (before.rstrip().endswith(".") and not after.strip()))


CITATION_WORDS = CitationWords(
    worded_mark=_WORDED_MARK,
    only_cites=_only_cites,
    introduces_value=pattern(r"(?:\banswer(?: is)?[*_:]{0,5}|=)[ *]*$"),
    leads_to_mark=pattern(r"(?:, )?\b(?:see(?: also)?|cf\.|according to|as (?:stated|shown|noted) in) $", r",(?= $)"),
    joins_marks=pattern(r"[\s,;&–\[\]^-]{0,4}|,? and "),
)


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
        elif (about := _ABOUT_THE_REPLY.search(line.text)) and (about.start() or len(lines) > 1) and not line.cells:
            asides.append(Aside(*line.words.origin(*about.span()), METADATA))
            if rest := line.words[: about.start()].strip():
                yield replace(line, words=rest, end=rest.span[1])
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
