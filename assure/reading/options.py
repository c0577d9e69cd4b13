"""The options that a reply chooses, by their letters or their words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from assure.reading.phrases import any_of, pattern
from assure.reading.prose import ANSWER_LABEL, CONCLUSION, CORRECTION, SUPPOSITION, plain
from assure.reading.refusals import declines


class Force(IntEnum):
    """How firmly a reply puts an option forward. Only the firmest mentions count."""

    REJECTED = 0
    QUOTED = 1
    NAMED = 2
    APPROVED = 3
    CHOSEN = 4
    FINAL = 5


@dataclass(frozen=True)
class Mention:
    letters: frozenset[str]
    force: Force
    wavers: bool = False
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
    r"""[\s,;&+/"'.]*(?:(?:and|or|nor|plus|as well as|and/or|maybe|possibly|perhaps|also|option)\b[ "']*)*"""
)
_WAVERING = pattern(any_of("or, maybe, possibly, perhaps"))
_CHOOSES = pattern(
    any_of("choose, chose, select, selected, pick, go with, going with, opt for, say, suggest, lean towards?")
    + r"\W*$",
    r"\b(?:correct|best|right|closest|most \w+|good|my) (?:\w+ )?(?:options?|choices?|fit|match|ones?|response)"
    r"(?: \w+){0,6}? (?:is|are|would be)\W*$",
)
_APPROVED = pattern(
    r"""^[\s"':|)–—-]*(?:(?:is|are|seems|would be|as) )?(?:the |my |both |all |also )?"""
    r"(?:(?:correct|right|best|true|answer|applies|apply|yes|most (?:accurate|appropriate|likely))\b|[✓✔✅])"
)
_RULED_OUT = pattern(
    any_of(
        "not, neither, nor, never, rather than, instead of, except(?: for)?, unlike, excluding, other than, "
        "rules? out, ruling out, eliminate, exclude, reject, all but, no (?:mention|evidence) of"
    )
    + r"""(?: (?:be|the|a|an|by|choose|select|pick|think|say|mention|include|cover|support|it is|answer is))*[ :"']*$""",
    r"(?:\b(?:incorrect|wrong)(?: \w+)?(?: are| is|:) |[✗✘❌☐] ?|\[ \] )$",
)
_DISMISSED = pattern(
    r"""^[\s"':|(),.–—-]*(?:(?:which|this|that) )?(?:(?:is|are|was|were|seems?|would be|can be) )?(?:\w+ly |also |both |all )?"""
    r"(?:(?:incorrect|wrong|false|ruled out|excluded|eliminated|unsupported|tempting|unlikely)\b|no\W*$|no[,.;]|[✗✘❌])",
    r"""^["')]* (?:(?:is|are|was|were|does|do|did|would|has|have) not|cannot)\b""",
    r"""^[ "']*[:|(–—-] ?(?:not|does not|no mention)\b""",
)
_LEAD_IN = pattern(r"""(?:options?|choices?|letters?|both|either|the)[ "']*$""")


def chosen_options(said: Sequence[str], options: Mapping[str, str], several: bool) -> list[str]:
    """The option or set that a reply commits to, as `B` or `A, C`, or the several between which it wavers."""
    mentions = list(_mentions(said, options))
    rejected = {letter for mention in mentions if mention.force == Force.REJECTED for letter in mention.letters}
    standing = [m for m in mentions if m.force >= Force.APPROVED or (m.force and not m.letters <= rejected)]
    firmest = max((mention.force for mention in standing), default=Force.REJECTED)
    firm = [mention for mention in standing if mention.force == firmest]
    if firmest == Force.FINAL:
        firm = firm[-1:]
    letters = sorted({letter for mention in firm for letter in mention.letters})
    if not several or not letters or any(mention.wavers for mention in firm):
        return letters
    # Beside "A is correct", a bare mention of C may be a second choice or a comment.
    named = {letter for mention in standing if mention.force >= Force.NAMED for letter in mention.letters}
    sets = [letters, sorted(named)] if firmest == Force.APPROVED and named - set(letters) else [letters]
    return [", ".join(chosen) for chosen in sets]


def _mentions(said: Sequence[str], options: Mapping[str, str]) -> Iterator[Mention]:
    wordings = {letter: _wording(text) for letter, text in options.items()}
    previous, corrected = "", False
    for sentence in said:
        lead = previous if previous.endswith(":") else ""
        runs = _runs(sentence, _places(sentence, wordings))
        correction = CORRECTION.search(sentence)
        for run in runs:
            before = f"{lead} {sentence[max(0, run[0].start - 120) : run[0].start]}".lstrip()
            force = _force(_LEAD_IN.sub("", before), sentence[run[-1].end : run[-1].end + 80], run)
            if force and (corrected or (correction and correction.start() < run[0].start)):
                force, corrected, correction = Force.FINAL, False, None
            if force == Force.QUOTED and run[-1].end - run[0].start < len(sentence) - 3 and declines(sentence):
                continue
            gaps = " ".join(sentence[a.end : b.start] for a, b in zip(run, run[1:], strict=False))
            letters = frozenset(place.letter for place in run)
            if not SUPPOSITION.search(sentence) or force >= Force.CHOSEN:
                yield Mention(letters, force, len(letters) > 1 and bool(_WAVERING.search(gaps)))
        corrected = corrected or bool(correction)
        # A lead-in such as "The correct options are:" governs the whole list under it.
        previous = previous if lead and runs and runs[0][0].start == 0 else sentence


def _force(before: str, after: str, run: Sequence[_Place]) -> Force:
    if _RULED_OUT.search(before):
        return Force.REJECTED
    labelled = any(not re.search(r"\w", before[label.end() :]) for label in ANSWER_LABEL.finditer(before))
    if labelled:
        return Force.FINAL if re.search(r"\bfinal answer\b[^\n]{0,6}$", before, re.I) else Force.CHOSEN
    if _DISMISSED.search(after):
        return Force.REJECTED
    if _CHOOSES.search(before):
        return Force.CHOSEN
    if _APPROVED.search(after):
        return Force.APPROVED
    if any(place.lettered for place in run):
        return Force.CHOSEN if CONCLUSION.search(before) else Force.NAMED
    return Force.NAMED if not re.search(r"\w", before + after) else Force.QUOTED


def _wording(text: str) -> re.Pattern[str]:
    words = re.findall(r"\w+|[%<>≤≥]", re.sub(r"^(?:the|an?) (?=\w)", "", plain(text), flags=re.I))
    body = r"\W{0,3}".join(map(re.escape, words)) or "(?!)"
    if text.strip(" .").lower() in ("no", "none", "all", "both", "other", "neither"):
        body += r"(?! \w)"
    return re.compile(rf"(?<![\w.,])(?:(?:the|an?) )?{body}(?!\w|[.,]\d)", re.I)


def _places(sentence: str, wordings: Mapping[str, re.Pattern[str]]) -> list[_Place]:
    """Where options are mentioned. A mention inside a longer one, as "likely" is in "not likely", is none."""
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


def _runs(sentence: str, places: Sequence[_Place]) -> list[list[_Place]]:
    """Mentions that stand together, as in "A, B and C" or "B. A board committee"."""
    runs: list[list[_Place]] = []
    for place in places:
        last = runs[-1][-1] if runs else None
        gap = sentence[last.end : place.start] if last else ""
        if last and (_JOINER.fullmatch(gap) or (last.letter == place.letter and not re.search(r"\w", gap))):
            runs[-1].append(place)
        else:
            runs.append([place])
    return runs
