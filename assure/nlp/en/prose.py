"""A parsed reply as plain sentences, spelt in one way so that rules can read them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache

from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import SPELT_NUMBER
from assure.nlp.en.replies.parsing import parse_reply
from assure.nlp.en.sentences import sentences
from assure.nlp.replies.citations import ADDRESS
from assure.nlp.replies.model import Line

_SPELLINGS = [
    (re.compile(find, re.I), put)
    for find, put in [
        (r"[’‘]", "'"),
        (r"[“”]", '"'),
        ("\u2010", "-"),
        (ADDRESS, ""),
        (r"(?<=\d) times (?=(?:10|ten)(?: ?\^| to the ))", " × "),
        (r"\b(?:10|ten)(?: ?\^ ?| to the power(?: of)? )(?=[-−]?\d)", "10^"),
        # A contract's "thirty (30) days"
        (rf"\b(?:{SPELT_NUMBER}) \((\d+)\)", r"\1"),
        (r"\b(?:can't|can not)\b", "cannot"),
        (r"\bwon't\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|could|would|should|must|need)n'?t\b", r"\1 not"),
        (r"\bI'm\b", "I am"),
        (r"\b(I|we|you)'d\b", r"\1 would"),
        (r"\b(I|we|you)'ll\b", r"\1 will"),
        (r"\b(it|there|that|here|what)'s\b", r"\1 is"),
        (r" +", " "),
    ]
]
# Unicode's plain form of 2½ would be 21⁄2.
_MIXED_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_SPACED_THOUSANDS = pattern(r"(?<![\w.,])(?<!scope )\d{1,3}(?: \d{3})+(?![\d%]|,\d)")
_LIST_NUMBER = re.compile(r"^\(?(\d{1,2})[.)] (?=\S)")
_BARE_LABEL = pattern(r"(?:(?:final|short|my) )?(?:answer|conclusion|verdict):?")
_TURN = pattern(
    r"; |,? (?:but|however),? (?!also\b|not\b)|, (?:although|though|yet|whereas|while) |, (?=so |which is not )"
    r"| and (?=the (?:report|document|context|text) )"
    r"|, and (?=[^,]{1,40} (?:is|are|was|were) not (?:given|disclosed|reported|stated|available|provided)\W*$)"
)
_CONCESSION = pattern(r"^(?:although|though|while|even though|whilst|since|because) ([^,]+), ")

CONCLUSION = pattern(
    any_of(
        "therefore, thus, hence, in conclusion, in summary, in short, to sum up, to summari[sz]e, to conclude, "
        "on balance, consequently, we can conclude"
    ),
    r"^(?:so|overall)\b",
)
CORRECTION = pattern(
    r"(?:^|[,.…—–-] ?)(?:actually|wait|correction|sorry|oops|scratch that|I mean|I meant|rather)(?:[,:.!—]| -|$| no\b)",
    any_of(
        "on (?:second thoughts?|reflection|closer (?:reading|inspection|review)), I was wrong, I misread, my mistake, "
        "let me correct (?:that|myself), I stand corrected"
    ),
)
ANSWER_LABEL = pattern(
    r"\b(?:answer|verdict|conclusion|response|result|choice|selection)s? ?[:=–—] ?",
    r"\b(?<!wrong )(?<!incorrect )answers?(?: to (?:\S+ ){1,6}?| here | then | therefore | )"
    r"(?:is|are|would be|should be|must be|appears to be|seems to be)\b(?! not\b):?(?: therefore| thus)? ?",
)
ECHO = pattern(
    r"\?\W*$|^(?:question|Q\d?) ?:|^(?:here|below) (?:is|are)\b.*:$",
    any_of("you (?:asked|ask|are asking|want to know), (?:the|your) question (?:is|asks|was)"),
    r"\b(?:determine|assess|evaluate|see|check|consider|question of|as to) (?:whether|if)\b",
    r"^(?:I will|let me|let's|let us) (?:\w+ )?(?:cover|address|discuss|explain|answer|look|go through)\b",
)
# It disputes a claim, and declines nothing.
NOT_TO_BE_SAID = pattern(
    r"\bit (?:(?:is|would|seems|does) not (?:be |seem )?(?:\w+ly |quite )?(?:accurate|correct|true|right|fair)|"
    r"(?:is|would be|seems) (?:\w+ly |somewhat )?(?:inaccurate|incorrect|misleading|wrong|a stretch)) "
    r"to (?:say|state|claim|conclude|suggest)\b(?: that\b)?(?! (?:without|whether|for (?:sure|certain))\b)"
)
SUPPOSITION = pattern(
    r"^(?:however, |but |and |so, |for (?:example|instance), )?(?:if|unless|suppose|once|had)\b"
    r"(?! (?:we|you) (?:round|divide|add|subtract|mean)| (?:I (?:had|have|were) to|I must|pressed|forced)\b)",
    any_of("hypothetical(?:ly)?, for illustration, illustrative, let us say, let's say, let's assume"),
)


@dataclass(frozen=True)
class Statement:
    """Holds a sentence of a reply, or a row of its table."""

    text: str
    number: int | None = None
    """Its number in a list."""
    is_heading: bool = False
    cells: tuple[str, ...] = ()
    header: tuple[str, ...] = ()
    """The cells of its table's first row."""


def plain(text: str) -> str:
    """Give what a reply says, line by line, with its contractions written out."""
    return "\n".join(_respelt(line.text) for line in parse_reply(text).lines).strip()


def statements(text: str) -> list[str]:
    """Give a reply's plain sentences."""
    return [statement.text for statement in read_statements(text)]


@lru_cache(maxsize=256)
def read_statements(text: str) -> tuple[Statement, ...]:
    """Give a reply's sentences with their layout. A bare "Answer:" is joined to the line under it."""
    found: list[Statement] = []
    header: tuple[str, ...] = ()
    for line in parse_reply(text).lines:
        cells = tuple(_respelt(cell.text) for cell in line.cells)
        header = cells if line.kind == "table_header" else header if cells else ()
        for statement in [Statement(_respelt(line.text), cells=cells, header=header)] if cells else _sentences(line):
            if found and not cells and _BARE_LABEL.fullmatch(found[-1].text):
                statement = replace(statement, text=f"{found.pop().text.rstrip(':')}: {statement.text}")
            found.append(statement)
    return tuple(found)


def _sentences(line: Line) -> list[Statement]:
    found: list[Statement] = []
    for sentence in sentences(_respelt(line.text)):
        # A list may also run along one line, as in "1) Yes. 2) No."
        listed = _LIST_NUMBER.match(sentence) if found else None
        number = int(listed[1]) if listed else None if found else line.number
        found.append(Statement(sentence[listed.end() if listed else 0 :], number, line.kind == "heading"))
    return found + [Statement(f"Answer: {_respelt(answer)}") for answer in line.boxed if answer]


def _respelt(text: str) -> str:
    text = unicodedata.normalize("NFKC", _MIXED_FRACTION.sub(" ", text))
    for find, put in _SPELLINGS:
        text = find.sub(put, text)
    return _SPACED_THOUSANDS.sub(lambda number: number.group().replace(" ", ","), text).strip()


def turns(sentence: str) -> list[str]:
    """Cut a sentence where it changes course, as at "but"."""
    return [part for part in _TURN.split(_CONCESSION.sub(r"\1; ", sentence)) if part.strip()]
