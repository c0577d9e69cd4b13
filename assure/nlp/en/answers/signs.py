"""The many ways of writing a sign or a decimal mark, spelt in one way."""

import re

from assure.nlp.en.phrases import pattern
from assure.nlp.en.quantities import SPELT_NUMBER, find_quantities
from assure.nlp.numerals import with_decimal_points

_NUMBER = r"(?:[A-Z]{0,3}[$€£¥₹] ?|[A-Z]{3} )?\.?\d"
# Between words, as in "margin—3.5%", a dash is punctuation.
_DASH_AS_MINUS = re.compile(rf"(?<![^\s(:=$€£])[\u2010-\u2012\u2014\u2015\u2043\u02d7\u2796](?={_NUMBER})")
_SET_APART = re.compile(rf"(?:(?<=[a-z:=] )|^)(?:− |\([-−–]\) ?)(?={_NUMBER})")
# Elsewhere a plus sign adds, as in "40 +5".
_PLUS = re.compile(rf"(?:^(?=\+\S+\D*$)|(?P<lead>(?:\b(?:is|was|were|are|of|at|by)|[:=]) ))\+(?={_NUMBER})")
_CODE_FIRST = re.compile(r"(?<![^\s(])[-−–]([A-Z]{3}) ?(?=\d)")
_TRAILING = re.compile(r"(?<![\w.,-])([$€£]?\d[\d,.]*%?)(?:[-−](?=\.?$)| ?\((?:negative|minus)\)|(?: \w+)? below zero)")
_IN_WORDS = pattern(
    r"(?:^|(?<=[:=(])|(?<=[:=] )|(?P<lead>\b(?:is|was|were|are|of|at|to|be|an?|about|around|approximately|roughly) ))"
    rf"minus (?=(?-i:{_NUMBER})|(?P<spelt>{SPELT_NUMBER}))",
    rf"\bnegative (?=(?-i:{_NUMBER}))",
)
_CONTINENTAL = re.compile(r"(?<![\w.,])(?:\d{1,3}(?:[. ]\d{3})+,\d+|\d{1,3}(?:\.\d{3}){2,}|0,\d+|\d+,\d\d?)(?![.,]?\d)")
_GRADE = r"\b(?:[A-D]{1,3}|O|AB)"
_GRADE_SIGN = re.compile(
    rf"({_GRADE})(?:[ -]\(?(?i:(?P<plus>plus)|minus)\b\)?(?! [A-Z]\b)"
    r"|[\u2010-\u2015−](?!\w)| [-−–](?=\.?$)| ?\((?:(?P<sign>\+)|[-−–])\))"
)
# "O negative" is O-, but "BBB negative" may be BBB with a negative outlook.
_MAYBE_SIGNED = re.compile(rf"({_GRADE})[ -](?i:(?P<plus>positive)|negative)\b(?! \w)")
_REPEATED = re.compile(r"\b(?i:(triple)|double)[ -]([A-C])\b")


def with_plain_signs(sentence: str) -> str:
    """Write "minus 3", "—3" and "3 below zero" as -3, "+3" as 3, and "BBB minus" as BBB-."""
    sentence = _IN_WORDS.sub(lambda match: (match["lead"] or "") + ("negative " if match["spelt"] else "-"), sentence)
    sentence = _SET_APART.sub("-", _DASH_AS_MINUS.sub("-", _PLUS.sub(r"\g<lead>", sentence)))
    sentence = _TRAILING.sub(lambda match: f"-{match[1]}", _CODE_FIRST.sub(r"\1 -", sentence))
    sentence = _REPEATED.sub(lambda match: match[2] * (3 if match[1] else 2), sentence)
    sentence = _MAYBE_SIGNED.sub(lambda match: f"{match[1]} or {match[1]}{'+' if match['plus'] else '-'}", sentence)
    return _GRADE_SIGN.sub(lambda match: match[1] + ("+" if match["plus"] or match["sign"] else "-"), sentence)


def without_decimal_commas(sentence: str) -> str:
    """Rewrite the numbers that can only be meant with a decimal comma: 12,5 and 1.250.000, but not "Scopes 1,2"."""

    def rewritten(match: re.Match[str]) -> str:
        first = find_quantities(sentence[max(0, match.start() - 40) : match.start()] + re.split(r"\D", match[0])[0])[-1]
        return with_decimal_points(match[0], ",") if first.kind == "amount" else match[0]

    return _CONTINENTAL.sub(rewritten, sentence)
