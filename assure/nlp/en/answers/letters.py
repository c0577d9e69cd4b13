"""Where a reply mentions options, by their letters or in their own words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from assure.core.folding import fold
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.prose import plain


@dataclass(frozen=True)
class Group:
    """Mentions that stand together, as in "A, B and C" or "B. A board committee"."""

    start: int
    end: int
    letters: frozenset[str]
    lettered: bool
    wavers: bool
    """As in "B or C"."""


@dataclass(frozen=True)
class _Place:
    start: int
    end: int
    letter: str
    lettered: bool


_LETTER = re.compile(r"(?<![\w'&/.°-])([(\[]?)([A-Za-z])(?![\w'&+]|-\w|\.\w)[)\]]?|(?<=\b[A-Z][/&])()([A-Z])\b")
_OPTION_WORD = pattern(r"\b(?:option|choice|answer|letter|statement)s?(?: is| are| would be|:)? [\"']?$")
_PART_OF_A_NAME = pattern(
    any_of(
        "appendix, annex, schedule, exhibit, section, part, class, series, vitamin, hepatitis, type, plan, grade, "
        "table, figure, tier, category, group, rating, rated, phase, company, party, level, note"
    )
    + " $",
    r"\d ?$",
)
_AFTER_THE_LETTER_A = pattern(
    r"(?:$|[^\w\s]| [^\w\s\"'$€£]| (?:is|and|or|nor|because|seems|would|fits|applies|only)\b)"
)
_JOINER = pattern(
    r"""[\s,;&+/"'()]*(?:(?:and|or|nor|plus|as well as|and/or|maybe|possibly|perhaps|also|option)\b[ "']*)*"""
)
_WAVERING = pattern(any_of("or, maybe, possibly, perhaps"))
_NUMBERED_THINGS = pattern(r"\b([a-z]+?)s? \d(?:(?:,|,? and| &) \d\b(?![.,]\d)){1,5}")
_RANGE = re.compile(r"\b([A-Z])(?: ?[-–] ?| to | through )([A-Z])\b(?![-'] ?\w)")
_PACKED = re.compile(r"((?i:answer: ))?([A-Z]{2,8})\.?")


def option_groups(said: Sequence[str], options: Mapping[str, str]) -> Iterator[tuple[str, list[Group]]]:
    """Yield each sentence, with its shorthand written out, and the mentions in it."""
    wordings = {letter: _wording(text) for letter, text in options.items()}
    for sentence in said:
        sentence = _written_out(sentence, "".join(options))
        yield sentence, _groups(sentence, _places(sentence, wordings))


def _written_out(sentence: str, letters: str) -> str:
    """Expand "AC", "A-C" and "Scopes 1 and 3"."""

    def spanned(match: re.Match[str]) -> str:
        return ", ".join(letter for letter in letters if match[1] <= letter <= match[2]) or match.group()

    packed = _PACKED.fullmatch(sentence)
    if packed and packed[2] == "".join(letter for letter in letters if letter in packed[2]):
        return (packed[1] or "") + ", ".join(packed[2])
    return _each_numbered(_RANGE.sub(spanned, sentence))


def _each_numbered(text: str) -> str:
    return _NUMBERED_THINGS.sub(
        lambda match: " and ".join(f"{match[1]} {n}" for n in re.findall(r"\d", match[0])), text
    )


def _wording(text: str) -> re.Pattern[str]:
    words = re.findall(r"\w+|[%<>≤≥]", re.sub(r"^(?:the|an?) (?=\w)", "", _each_numbered(plain(text)), flags=re.I))
    body = r"\W{0,3}".join(map(re.escape, words)) or "(?!)"
    if fold(text).strip(" .") in ("no", "none", "all", "both", "other", "neither"):
        body += r"(?! \w)"
    return re.compile(rf"(?<![\w.,])(?:(?:the|an?) )?{body}(?!\w|[.,]\d)", re.I)


def _places(sentence: str, wordings: Mapping[str, re.Pattern[str]]) -> list[_Place]:
    """Find where options are mentioned. A mention inside a longer one, as "likely" is in "not likely", is none."""
    found = [
        _Place(*match.span(), letter, lettered=False)
        for letter, wording in wordings.items()
        for match in wording.finditer(sentence)
    ]
    for match in _LETTER.finditer(sentence):
        letter = match[2] or match[4]
        if letter.upper() in wordings and _names_an_option(match, letter):
            found.append(_Place(*match.span(), letter.upper(), lettered=True))
    places: list[_Place] = []
    for place in sorted(found, key=lambda place: (place.start, -place.end)):
        if not places or place.start >= places[-1].end:
            places.append(place)
    return places


def _names_an_option(match: re.Match[str], letter: str) -> bool:
    before, after = match.string[max(0, match.start() - 30) : match.start()], match.string[match.end() :][:30]
    if _PART_OF_A_NAME.search(before):
        return False
    if match.group()[-1] in ")]":
        return True
    if letter in "aAiI" and not _AFTER_THE_LETTER_A.match(after):
        return letter == "A" and bool(re.search(r"[\w,] $", before))
    only_letters = re.fullmatch(r"(?:\W*\b(?:[a-z]|and|or)\b)+\W*", match.string[:60], re.I)
    return letter.isupper() or bool(only_letters or _OPTION_WORD.search(before) or (not before and after[:1] in ".:"))


def _groups(sentence: str, places: Sequence[_Place]) -> list[Group]:
    groups: list[list[_Place]] = []
    for place in places:
        last = groups[-1][-1] if groups else None
        gap = sentence[last.end : place.start] if last else ""
        labels = last and not re.search(r"\w", gap) and (last.letter == place.letter or place.end >= len(sentence) - 1)
        if labels or (last and _JOINER.fullmatch(gap)):
            groups[-1].append(place)
        else:
            groups.append([place])
    return [_as_group(sentence, group) for group in groups]


def _as_group(sentence: str, places: Sequence[_Place]) -> Group:
    letters = frozenset(place.letter for place in places)
    between = " ".join(sentence[first.end : second.start] for first, second in pairwise(places))
    wavers = len(letters) > 1 and bool(_WAVERING.search(between))
    return Group(places[0].start, places[-1].end, letters, any(place.lettered for place in places), wavers)
