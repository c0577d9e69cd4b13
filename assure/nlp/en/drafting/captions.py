"""Turns a table's caption or a row's label into words that can stand in a question."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from assure.nlp.en.corpora import stop_words
from assure.nlp.en.drafting.measures import names_a_measure, telling_terms
from assure.nlp.en.drafting.periods import DAY, LEAD_IN, LENGTH
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.verbs import finite_verbs
from assure.nlp.numerals import YEAR

_MOST_WORDS = 14
_WORD = re.compile(r"[^\W\d_][\w&]*")
_SHOWS = (
    r"(?:presents?|summari[sz]es?|provides?|shows?|sets? (?:forth|out)|details?|gives?|lists?|reflects?|illustrates?"
    r"|displays?|contains?|discloses?|represents?|outlines?|includes?|is|are)"
)
_ANNOUNCED = re.compile(
    rf"(?:[Tt]he (?:following(?: tables?)?|tables?(?: below)?)|Table [\d.]+|Below) {_SHOWS} (?P<subject>.+?)[.:]?$"
)
_FOLLOWS = re.compile(
    r"(?P<subject>.+?),? (?:(?:was|were|is|are) (?:\w+ed )?(?:as follows|(?:shown|set out|\w+ed) (?:below|in the .*))"
    r"|(?:consist(?:s|ed)?|(?:was|were|is|are) com\w+ed) of(?: the following)?"
    r"|(?:include|comprise)[sd]?(?: the following)?"
    r"|follows?|was|were|is|are)[.:]?$"
)
_ABOUT = re.compile(
    r"^(?:(?:major |significant |main |key )?(?:summary|analysis|breakdown|components|details?) (?:of|for) "
    r"|(?:financial |key )?information (?:on|about|for|regarding|related to|with respect to) "
    r"|(?:the|an?|our|its|certain|selected|summary|further|additional) )+",
    re.I,
)
_ONE_TIME = rf"(?:(?:fiscal |financial )?(?:years? )?(?:{DAY} ?)?(?:FY ?)?{YEAR}(?:[-–/]\d+)?\b|\bFY ?\d\d\b|{DAY})"
_WHEN = re.compile(
    rf",? ?\b(?:(?:{LEAD_IN}|for each of the) )?(?:{LENGTH} )?{_ONE_TIME}(?:(?:,? and|,) {_ONE_TIME})*,?"
    r"|,? (?:for|in|during) (?:each of )?the (?:periods?|years?|dates?)(?: presented| indicated| shown)?\b"
    rf"|(?:^|,? {LEAD_IN} )(?:{LEAD_IN} )?(?:{LENGTH}|fiscal(?: years?)?|as (?:of|at))\b(?= (?:was|were|is|are)\b|:?$)"
    r"|,? respectively\b",
    re.I,
)
_OURS = re.compile(r"\b(?:[Oo]ur|[Tt]he (?:Company|Group|Firm|Bank|Corporation)['’]s)\b")
_NUMBERING = re.compile(
    r"^(?:(?:table|note|item|figure|exhibit|appendix|schedule|section) (?:[\d.]+|[A-Z]\b)[a-z]?"
    r"|\d[\d.& ]*\.|\d+\.[\d.]+"
    r"|\(?[a-z]\))[ .:–—-]*",
    re.I,
)
_ASIDE = re.compile(
    r",? ?\((?:continued|cont['’]?d\.?|unaudited|audited|(?:see )?notes? \d[^()]*|\w|\d\d?(?:, ?\d\d?)*)\)"
    r"|,? continued$|[*†‡]",
    re.I,
)
POINTS_ELSEWHERE = pattern(
    any_of(
        "this, these, those, such, above, below, following, foregoing, aforementioned, former, latter, same, thereof"
    )
)


def is_sentence(text: str) -> bool:
    return bool(_ANNOUNCED.search(text) or _FOLLOWS.match(text)) or (text[-1:] in ".:" and len(text.split()) > 6)


def subject_of_caption(sentence: str) -> str | None:
    """Find what a sentence says that its table holds: "Our lease costs were as follows:" gives "lease costs"."""
    sentence = _WHEN.sub("", without_asides(sentence)).strip(" ,")
    found = _ANNOUNCED.search(sentence) or _FOLLOWS.match(sentence)
    return as_name(_ABOUT.sub("", _OURS.sub("its", found["subject"]))) if found else None


def as_name(title: str) -> str | None:
    """Strip a title of its number and its dates. Return `None` if what is left is no name, or needs the page."""
    name = _WHEN.sub("", _NUMBERING.sub("", without_asides(title))).strip(" ,.:;–—-")
    name = _OURS.sub("its", re.sub(r"(?i)^our ", "", name))
    is_broken = name.count("(") != name.count(")") or re.search(rf"[…$€£|:;]|{YEAR}|\bwe\b", name, re.I)
    # The tagger takes the "consolidated" of a title for a verb.
    has_verb = len(name.split()) > 4 and finite_verbs(
        re.sub(r"\b(?:condens|consolidat|combin)ed ", "", f"{name.lower()}.")
    )
    return None if is_broken or has_verb or POINTS_ELSEWHERE.search(name) or len(name.split()) > _MOST_WORDS else name


def without_asides(text: str) -> str:
    """Take off footnote marks, and remarks such as "(unaudited)"."""
    return " ".join(_ASIDE.sub("", text).split())


def without_numbering(label: str) -> str:
    return _NUMBERING.sub("", label)


class Casing:
    """Writes a heading's words as the document does in mid-sentence, so that names keep their capitals."""

    def __init__(self, sentences: Iterable[str]) -> None:
        self._prose = "\n".join(text for text in sentences if text.endswith(".") and not text.isupper())
        self._names: dict[str, bool] = {}
        self._forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for word in re.findall(rf"(?<=[\w,] ){_WORD.pattern}|(?<=[a-z]-){_WORD.pattern}", self._prose):
            self._forms[word.lower()][word] += 1

    def in_sentence(self, heading: str, has_names: bool = True) -> str:
        words = [word for word in _WORD.findall(heading) if word.lower() not in stop_words()]
        has_capitals = len(words) > 1 and all(word[0].isupper() for word in words)
        name = re.match(r"[A-Z][a-z]\w*(?: (?:& )?[A-Z]\w+)+", heading)
        if has_names and name and self._is_a_name(heading if has_capitals else name[0]):
            return heading
        count = 0 if has_capitals or heading.isupper() or not has_names else 1
        return _WORD.sub(lambda word: self._form(word, heading.isupper(), has_names), heading, count=count)

    def _is_a_name(self, words: str) -> bool:
        if words not in self._names:
            in_mid_sentence = self._prose.count(f" {words}") - self._prose.count(f". {words}")
            self._names[words] = in_mid_sentence > self._prose.count(words.lower())
        return self._names[words]

    def _form(self, match: re.Match[str], is_shouted: bool, may_be_a_name: bool) -> str:
        word, forms = match[0], self._forms.get(match[0].lower())
        if word.lower() in stop_words() and not match.start():
            return word.lower() if word.istitle() or is_shouted else word
        if len(word) == 1 or re.match(r" \d", match.string[match.end() :]) or not (is_shouted or word.istitle()):
            return word
        if not telling_terms(word) or (names_a_measure(word) and (word.istitle() or len(word) > 6)):
            return word.lower()
        if forms and (is_shouted or word in forms) and forms[word.lower()] * 4 < forms.total():
            usual = forms.most_common(1)[0][0]
            return usual if may_be_a_name or usual.isupper() else word.lower()
        return word if is_shouted and not forms and len(word) < 5 else word.lower()
