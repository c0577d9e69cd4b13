"""Signs that a sentence gives what a part such as "How is it managed?" asks for, in none of the part's words."""

import re
from typing import NamedTuple

from assure.nlp.en.directions import STEADY
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.questions import subject_terms

_MONTH = any_of("January, February, March, April, May, June, July, August, September, October, November, December")
HOW_OFTEN = any_of(
    r"once, twice, \w+ times (?:an?|per), (?:every|each) (?:\w+ )?(?:hour|day|night|week|month|quarter|year)s?, "
    "hourly, daily, nightly, weekly, monthly, quarterly, yearly, (?:bi|semi-)?annually"
)
_MEASURES = any_of(
    r"(?:install|launch|introduc|implement|adopt|invest|upgrad|replac|switch|diversif|strengthen|tighten|hedg|insur|"
    r"train|monitor|audit|review|restor|replant|retrofit|relocat|partner|pilot|phas|screen|inspect|engag|test)"
    r"(?:e?s|ed|ing)(?<!investing), (?:has|have) (?:\w+ )?(?:built|set up|put|begun|started|opened|moved|hired|added), "
    "requires, runs (?!to), funds, caps, buys, carries out, conducts, is working, works with"
)


class Sign(NamedTuple):
    asked_by: re.Pattern[str]
    given_by: re.Pattern[str]
    may_share: bool = True
    """Whether it can stand in the very sentence that answers another part."""

    def subject(self, question: str) -> frozenset[str]:
        """Give what the question names besides the kind of answer that it wants."""
        return subject_terms(self.asked_by.sub(" ", question))


_SIGNS = [
    Sign(
        pattern(r"\bwhy\b", any_of("what (?:drove|caused|led to|explains), reasons?")),
        pattern(
            any_of(
                r"because, (?:due|owing|thanks) to(?! (?:be|open|start|begin)), driven, drove, caus(?:e|es|ed), "
                r"reasons?, result of, reflect(?:s|ed|ing), attribut\w+, "
                r"credits (?:an?|the|its|this), blames?, puts? (?:\w+ )?down to"
            )
        ),
    ),
    Sign(
        pattern(any_of(r"progress\w*, on track, achieved, perform\w+ against, how (?:far|close) (?:has|have|is|are)")),
        pattern(
            any_of(
                "so far, to date, already, on (?:track|course), ahead of, behind (?:schedule|plan|target), "
                "(?<!be )(?:reached|achieved), of the way, ha[sd] (?:been )?(?:cut|reduced|fallen|risen|met), fell, "
                "rose, stood at, stands at"
            )
        ),
    ),
    Sign(
        pattern(any_of(r"compar\w+, differ\w*, changed?, trend, improved?")),
        pattern(
            any_of(r"fell, rose, grew, dropped, (?:in|de)creased, declined, doubled, halved, higher, lower"),
            r"\b(?:up|down) (?:\d|by|from|on)|\ban? (?:\S+ )?(?:rise|fall|drop|increase|decrease|decline|reduction)\b",
            STEADY.pattern,
            any_of(
                r"(?<!rather )than(?! \d), compared, versus, whereas, better, worse, of the two, similar, "
                r"in line with, improv(?:ed|ement), (?:above|below) (?:the|that|its)"
            ),
        ),
    ),
    Sign(pattern(any_of("how (?:often|frequently)")), pattern(HOW_OFTEN)),
    Sign(
        pattern(
            r"\bhow\b(?=.*\b(?:manag|mitigat|address|respond|tackl|handl|deal))",
            any_of(
                r"manag(?:e|es|ed|ing), mitigat\w+, address(?:ed|ing), respond\w*, tackl\w+, doing, (?:being )?done, "
                r"(?:steps|measures|actions)(?: \w+){0,3} (?:taken?|taking)"
            ),
        ),
        pattern(
            r"^(?:in response|(?:in order )?to (?:counter|address|manage|mitigate|reduce|tackle|limit|prevent))\b",
            any_of(r"mitigat\w+, responses?:, actions?:, measures"),
            _MEASURES,
        ),
        may_share=False,
    ),
    Sign(
        pattern(r"\bhow (?:do|can|should) (?:I|we|you)\b"),
        pattern(
            r"(?:^|, |\byou (?:can|must|should|need to) )"
            + any_of("call, send, submit, fill, complete, contact, go, open, click, select, print, email, log, write")
        ),
    ),
    Sign(
        pattern(any_of("costs?, price, budget")), pattern(r"[$€£¥] ?\d|\b(?:dollars|euros|pounds)\b"), may_share=False
    ),
    Sign(pattern(r"^(?:by )?when\b"), pattern(rf"(?-i:{_MONTH})|\b(?:in|by|for|of|from) (?:19|20)\d\d\b")),
    Sign(
        pattern(r"^who\b"),
        pattern(any_of(r"board, committee, shareholders, trustees, \w+ (?:officer|director|manager|team), head of")),
        may_share=False,
    ),
]


def sign_wanted(question: str) -> Sign | None:
    return next((sign for sign in _SIGNS if sign.asked_by.search(question)), None)
