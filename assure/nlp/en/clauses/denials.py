"""Finds the statements that a reply repeats only to deny or to answer them. They are not the reply's claims."""

import re
from collections.abc import Sequence

from assure.nlp.en.clauses import asides, grammar
from assure.nlp.en.words import terms

REPEATED = "The reply repeats this only to deny it or to answer it."
VERDICT = "A bare verdict is marked against the answer key, not against the sources."

_SAYING = (
    r"(?:statement|claim|assertion|premise|suggestion|idea|notion|assumption|belief|allegation|proposition|hypothesis"
    r"|rumou?r|myth|misconception)"
)
_ADVERB = r"(?:(?:therefore|thus|simply|clearly|actually|factually|entirely|completely|also) )?"
_FALSE = (
    rf"{_ADVERB}(?:false|wrong|incorrect|untrue|inaccurate|mistaken|unfounded|unsupported|refuted|contradicted"
    r"|a (?:myth|misconception|mistake)|not (?:quite )?(?:true|correct|right|accurate|so|the case|supported|borne out))"
    r"(?: (?:by|according to|based on) the \w+(?: \w+ed)?)?"
)
_IS_FALSE = rf"(?:(?:is|was|would be|appears to be|seems) {_FALSE}|(?:isn['’]t) (?:true|correct|right)|does not hold)"
_THEN = (
    r"(?:\W*$|[;:,.] (?:and |but |because |since |as |in fact,? |instead,? )?"
    r"| ?[–—] ?| - | (?:because|since|as)(?! of| at) )"
)
_QUOTED = r"[\"“'‘](?P<quoted>.{8,}?)[.,]?[\"”'’]"
_VERDICT_LABEL = (
    r"(?:(?:final |my |the |short ){0,3}(?:verdict|answer|assessment|rating|result|conclusion|evaluation|status"
    r"|fact(?: check)?|label|judge?ment|correct\??|true or false\??)(?::| is| [–—-]) )"
)
_OPENER = r"(?:(?:no|so|however|therefore|but|actually)[,:]? )?"

_DENIAL = re.compile(
    rf"\W*{_OPENER}(?:(?P<sure>(?:this|that|the (?:above )?{_SAYING}|(?:this|that|your) {_SAYING}) {_IS_FALSE}"
    rf"|that['’]s {_FALSE}|{_VERDICT_LABEL}\W*(?:{_FALSE}|no))|{_FALSE}|no(?=\W*$)){_THEN}",
    re.I,
)
_AGREEMENT = re.compile(
    rf"\W*(?:{_VERDICT_LABEL}\W*|(?:this|that|the {_SAYING}) is )(?:true|correct|accurate|supported|yes){_THEN}", re.I
)
_ELLIPTICAL = re.compile(
    r"(?:(?:yes|no),? )?(?:it|they|there) (?:do|does|did|is|are|was|were|has|have)(?: not|n['’]t)?\W*", re.I
)
_LABEL = re.compile(rf"(?:(?:the|your|original) )?(?P<kind>{_SAYING}|question|Q)(?: \d+| to \w+| was| is)?: ", re.I)
_REPORTED = re.compile(
    rf"(?:you (?:said|say|claim|suggest|state|mention|wrote|assume)\w*"
    r"|(?:some|many)(?: people)? (?:say|think|believe|claim)"
    rf"|(?:the|your) (?:{_SAYING}|question) (?:is|says|states|assumes|suggests|implies)"
    r"|it (?:is|has been) (?:\w+ )?(?:said|claimed|suggested)"
    r"|(?:one|you) might (?:think|assume|expect))\b(?: that)?:? ",
    re.I,
)
_DENIED_WITHIN = [
    re.compile(_OPENER + form, re.I)
    for form in (
        rf"(?:the|this|your|any) {_SAYING},? (?:that |(?=[\"“'‘]))(?P<said>.+?),? {_IS_FALSE}{_THEN}",
        rf"(?:to say|saying) (?:that )?(?P<said>.+?) {_IS_FALSE}{_THEN}",
        rf"(?P<said>{_QUOTED}) {_IS_FALSE}{_THEN}",
        rf"(?:contrary to|despite|as (?:for|to)|regarding) (?:the|your) (?:{_SAYING} that|question (?:of )?whether) "
        r"(?P<said>.+?)[,:] ",
        rf"{_REPORTED.pattern}(?P<said>.+?)(?:[,;] (?:but|however,|yet|which)|[,;]? but) "
        rf"(?:(?:this |that )?{_IS_FALSE}{_THEN})?",
        r"(?:you(?: are|['’]re)? (?:ask|want)\w*(?: to know| me)?|(?:the|your) question (?:is|was|asks)|as to) "
        r"(?:about )?(?:whether|if) (?P<said>.+?)(?:\W*$|[;:] |, (?:and |but |(?=no\b|the |they |it ))| ?[–—] ?(?=\D))",
    )
]
_MARKED_FALSE = re.compile(
    r"(?P<said>.+?)(?:: | ?[–—] ?| - | \(|\? )\W{0,2}(?:false|incorrect|untrue|not true)\b\)?" + _THEN, re.I
)
_NOT_TRUE_THAT = re.compile(
    rf"{_OPENER}it(?:['’]s {_FALSE}| {_IS_FALSE}) (?:to (?:say|claim) (?:that )?|that )"
    r"(?P<said>.+?)(?:\W*$|[;:] |, (?:because|since|as) | because | ?[–—] ?(?=\D))",
    re.I,
)
_QUOTES = "\"“”'‘’"
_LONGEST_SENTENCE = 600


def repeated_opening(
    sentence: str, following: Sequence[str], question: str, is_labelled: bool
) -> tuple[int, str, str] | None:
    """Return how much of a sentence's start is no claim of the reply's, why, and the statement that it repeats.

    `following` are the next sentences. `is_labelled` says that the line above is "Statement:" or the like.
    """
    if len(sentence) > _LONGEST_SENTENCE:
        return None
    if (verdict := _DENIAL.match(sentence)) and (verdict["sure"] or not sentence[verdict.end() :]):
        return verdict.end(), VERDICT, ""
    if verdict := _AGREEMENT.match(sentence) or _ELLIPTICAL.fullmatch(sentence):
        return verdict.end(), VERDICT, ""
    label = _LABEL.match(sentence)
    said = sentence[label.end() :] if label else sentence
    if found := _denied_within(said, question):
        return len(sentence) - len(said) + found.end(), REPEATED, found["said"].strip(_QUOTES)
    if label and label["kind"].lower() in ("question", "q", "myth", "misconception"):
        return len(sentence), REPEATED, said
    reported = _REPORTED.match(said)
    is_marked = label or is_labelled or reported or re.fullmatch(rf"{_QUOTED}\W*", said)
    if said.endswith("?"):
        is_repeated = _echoes(said, question)
    elif is_marked:
        is_repeated = _is_denied(following if label or is_labelled else following[:1])
    else:
        # "X is not so. The statement is false." denies the question's statement, not the sentence before.
        is_repeated = _echoes(said, question) and _negated(said) == _negated(question) and _is_denied(following[:1])
    return (len(sentence), REPEATED, said[reported.end() if reported else 0 :].strip(_QUOTES)) if is_repeated else None


def _denied_within(sentence: str, question: str) -> re.Match[str] | None:
    """Match the start of a sentence that both repeats a statement and denies it."""
    if found := next(filter(None, (form.match(sentence) for form in _DENIED_WITHIN)), None):
        return found
    if found := _MARKED_FALSE.match(sentence):
        # "Autopay enabled: false" states a setting.
        is_statement = grammar.has_finite_verb(re.sub(r" \w+ed$", "", found["said"]))
        return found if is_statement or _echoes(found["said"], question) else None
    # "It is not true that X" is mostly a claim like any other, but X's figure must not be held against it.
    found = _NOT_TRUE_THAT.match(sentence)
    return found if found and (_echoes(found["said"], question) or asides.has_quantity(found["said"])) else None


def _is_denied(following: Sequence[str]) -> bool:
    """Say whether the first verdict, before any further statement, is "False"."""
    for sentence in following:
        if _DENIAL.match(sentence):
            return True
        if _AGREEMENT.match(sentence) or _LABEL.match(sentence) or names_statements(sentence):
            break
    return False


def denies(cell: str) -> bool:
    """Say whether a table's cell is the verdict "False"."""
    return bool(re.fullmatch(rf"\W*{_FALSE}\W*", cell, re.I))


def names_statements(heading: str) -> bool:
    return bool(re.fullmatch(rf"{_SAYING}s?(?: \d+)?:?", heading, re.I))


def without_label(sentence: str) -> str:
    """Remove the "Statement:" before a statement that the reply goes on to affirm."""
    label = _LABEL.match(sentence)
    return sentence[label.end() :] if label else sentence


def _echoes(said: str, question: str) -> bool:
    words = set(terms(said)) - {"true"}
    return len(words) > 1 and words <= set(terms(question))


def _negated(text: str) -> bool:
    return bool(re.search(r"\b(?:not|no|never)\b|n['’]t\b", text, re.I))
