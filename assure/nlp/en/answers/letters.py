"""Where a reply mentions options, by their letters or in their own words."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from assure.core.folding import fold
from assure.nlp.en.answers.signs import with_plain_signs
from assure.nlp.en.directions import FALL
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


Line = tuple[str, list[Group]]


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
_SIGNED_WORD = r"(?:(?<![^\s(])[-+](?:[$€£](?=\d)|(?=\d)))?\w+(?:(?:\++|-)(?![\w$€£]))?"
_FALL_OF = pattern(rf"{FALL.pattern} (?:by |of )?(?=[$€£]?\d)", rf"(?<= )(?=[$€£]?\d[\d.,]*%? {FALL.pattern})")
_PACKED = re.compile(r"((?i:answer: ))?([A-Z]{2,8})\.?")


def option_groups(said: Sequence[str], options: Mapping[str, str]) -> Iterator[Line]:
    """Yield each sentence, with its shorthand written out, and the mentions in it."""
    texts = {letter: _signed(plain(text)) for letter, text in options.items()}
    wordings = {letter: _wording(text, texts.values()) for letter, text in texts.items()}
    has_negative = any(re.match(r"-\W?\d", text) for text in texts.values())
    for sentence in map(_signed, said):
        if has_negative:
            sentence = _FALL_OF.sub("-", sentence)
        if sentence.rstrip(".") not in texts.values():
            sentence = _written_out(sentence, "".join(options))
        yield sentence, _groups(sentence, _places(sentence, wordings))


def _signed(text: str) -> str:
    return re.sub(r"(?<![\w%])[−–](?=\W?\d)", "-", with_plain_signs(text))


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


def _wording(text: str, options: Collection[str]) -> re.Pattern[str]:
    """Match an option's words. A sign is part of them, and so is any symbol that alone tells two options apart."""
    has_twin = sum(re.findall(r"\w+", other) == re.findall(r"\w+", text) for other in options) > 1
    bare = re.sub(r"^(?:the|an?) (?=\w)", "", _each_numbered(text), flags=re.I)
    words = re.findall(rf"{_SIGNED_WORD}|[%<>≤≥]" + (r"|[$€£¥=#*±]" if has_twin else ""), bare)
    body = r"\W{0,3}".join(map(re.escape, words))
    if fold(text).strip(" .") in ("no", "none", "all", "both", "other", "neither"):
        body += r"(?! \w)"
    if re.fullmatch(r"[A-Z]\W*", text):
        body = f"(?-i:{body})"
    if re.search(r"[A-Z+]$", text):
        body += r"(?![+#]|-(?!\w))"
    if re.match(r"\W?\d", text):
        body = rf"(?<!^-)(?<![ (]-)(?<!-[$€£]){body}"
    return re.compile(rf"(?<![\w.,])(?:(?:the|an?) )?{body or '(?!)'}(?!\w|[.,]\d)", re.I)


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
        elif (place.start, place.end) == (places[-1].start, places[-1].end):
            places[-1:] = _either(sentence, places[-1], place)
    return places


def _either(sentence: str, worded: _Place, other: _Place) -> list[_Place]:
    """Settle two options in one place, as where "A" is a letter and also a rating. In doubt, keep both."""
    before, after = sentence[: other.start], sentence[other.end :]
    if other.lettered and (re.search(r"(?i:option|choice) $", before) or re.match(r"[.:] \S", after)):
        return [other]
    return [worded] if other.lettered and re.search(r"\b[A-Z][.):] $", before) else [worded, other]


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
        if labels or (last and _JOINER.fullmatch(gap) and not _starts_anew(sentence, groups[-1], place)):
            groups[-1].append(place)
        else:
            groups.append([place])
    return [_as_group(sentence, group) for group in groups]


def _starts_anew(sentence: str, group: Sequence[_Place], place: _Place) -> bool:
    """Say whether a mention opens a new clause, as B does in "A and C; B is missing" and "A (B is missing)"."""
    so_far, written = sentence[group[0].start : place.start], sentence[place.start : place.end]
    opens_a_note = written.startswith("(") and sentence[place.end : place.end + 1] == " " and not written.endswith(")")
    return opens_a_note or bool(re.search(r"(?:,| and) [^;]+; $", so_far))


def _as_group(sentence: str, places: Sequence[_Place]) -> Group:
    letters = frozenset(place.letter for place in places)
    between = " ".join(sentence[first.end : second.start] for first, second in pairwise(places))
    wavers = len(letters) > 1 and bool(_WAVERING.search(between))
    return Group(places[0].start, places[-1].end, letters, any(place.lettered for place in places), wavers)
