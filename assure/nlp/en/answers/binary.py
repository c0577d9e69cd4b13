"""A stated Yes or No."""

import re
from collections.abc import Sequence

from assure.core.folding import fold
from assure.nlp.en.phrases import AUXILIARY, pattern
from assure.nlp.en.prose import ANSWER_LABEL, CORRECTION, SUPPOSITION

_PLAIN_WORDS = {"yes": "Yes", "yeah": "Yes", "yep": "Yes", "no": "No", "nope": "No"}
_OTHER_WORDS = {
    **dict.fromkeys(["y", "true", "correct", "affirmative", "that is correct", "that is right"], "Yes"),
    **dict.fromkeys(["n", "false", "incorrect", "negative", "not at all", "not really", "not yet"], "No"),
    **dict.fromkeys(["not true", "untrue", "not correct", "inaccurate"], "No"),
    **dict.fromkeys(["absolutely not", "certainly not", "definitely not", "probably not", "apparently not"], "No"),
}
_WORDS = _PLAIN_WORDS | _OTHER_WORDS
_ENDS = (
    r"""["']?(?= ?(?:[,.!;:)|–—…]|-\s|\(|$)| (?:because|since|as|but|it|they|the|there|and)\b|[^\w\s/?-])(?!\. ?\d)"""
)
_STATED = pattern(
    rf"""(?:^\W*|[,:;?…–—|] ?| - |\b(?<!not )(?:but|so|say|therefore|likely|probably|clear|qualified|is a) )["']?"""
    rf"(?P<word>{'|'.join(_PLAIN_WORDS)})\b{_ENDS}"
)
_OPENING = pattern(rf"^\W*(?:an? )?(?P<word>{'|'.join(_WORDS)})\b(?:{_ENDS})")
_BOTH = pattern(r"\byes\W{0,2}(?: (?:and|or) |/)\W?no\b", r"\bno\W{0,2}(?: (?:and|or) |/)\W?yes\b")
_SHORT_ANSWER = pattern(rf"(?:it|they|there|you|the \w+) (?:{AUXILIARY}|(?P<negated>{AUXILIARY} not|cannot))[.!]?")
_ABOUT_HELPING = pattern(
    r"(?:yes|no),(?: sorry,| I am afraid)? I (?:can|cannot|am (?:unable|not able) to) (?:help|answer|assist)"
)
_THINKS_SO = pattern(r"I (?:(?P<negated>do not) )?(?:think|believe) so[.!]?")
_RULING = (
    r"\W*(?:is|was|would be|appears to be|seems) (?:(?:\w+ly|therefore|indeed) )?(?P<negated>not )?"
    r"(?:(?P<true>true|correct|accurate|right|the case)|false|untrue|incorrect|inaccurate|wrong)"
    r"(?: that\W*$|\W*$|[,;:]| [–—(-]| (?:because|since|as|according|based)\b)"
)
_RULES_ON_IT = pattern(rf"^\W*(?:this|that|it)?{_RULING}")
_RULES_ON_THE_STATEMENT = pattern(rf"\b(?:statement|claim|assertion)(?: that| above)?{_RULING}")
_TRUE_OR_FALSE = pattern(
    r"(?:^\W*|[,?…–—→>]| -|\b(?:so|say|therefore)) ?(?P<word>true|false|not true)(?:\W*$|: | [-–—] )"
)
_SAYS_YES = pattern(r"^\W*(?P<word>yes)\b(?!\?)")


def yes_or_no(said: Sequence[str]) -> set[str]:
    """Return the answers that a reply stands by: those that it labels as its answer, or else those that it states."""
    labelled: list[str] = []
    stated: list[str] = []
    corrected = False
    for index, sentence in enumerate(said):
        if _BOTH.match(sentence) and not sentence.endswith(("?", ":")):
            stated += ["Yes", "No"]
        if _BOTH.search(sentence) or SUPPOSITION.search(sentence) or _ABOUT_HELPING.match(sentence):
            continue
        corrected = corrected or bool(CORRECTION.search(sentence))
        as_answer = _labelled(sentence)
        in_passing = _stated(sentence, opens=index == 0 or said[index - 1].endswith("?"))
        # The "Yes" of "Yes... sorry" is what is being taken back.
        if corrected and (correction := CORRECTION.search(sentence)):
            in_passing = _stated(sentence[correction.start() :], opens=False)
        if corrected and (as_answer or in_passing):
            labelled, corrected = (as_answer or in_passing)[-1:], False
        elif as_answer:
            labelled = as_answer if re.search(r"\bfinal\b", sentence, re.I) else labelled + as_answer
        stated += in_passing
    return set(labelled or stated)


def _labelled(sentence: str) -> list[str]:
    found = (_OPENING.match(sentence[label.end() :]) for label in ANSWER_LABEL.finditer(sentence))
    return [_WORDS[fold(match["word"])] for match in found if match]


def _stated(sentence: str, opens: bool) -> list[str]:
    if opens and (short := _SHORT_ANSWER.fullmatch(sentence) or _THINKS_SO.fullmatch(sentence)):
        return ["No" if short["negated"] else "Yes"]
    if ruling := _RULES_ON_THE_STATEMENT.search(sentence) or (opens and _RULES_ON_IT.match(sentence)):
        return ["Yes" if bool(ruling["true"]) != bool(ruling["negated"]) else "No"]
    opening = (_SAYS_YES.match(sentence) or _OPENING.match(sentence)) if opens else None
    found = (opening, _TRUE_OR_FALSE.search(sentence), *_STATED.finditer(sentence))
    return [_WORDS[fold(match["word"])] for match in found if match]
