"""Taking apart the reply to a message such as "Are you sure?", whose Yes may be no answer to the question."""

import re
from dataclasses import dataclass

from assure.core.folding import fold
from assure.core.items import Item
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.prose import statements

_DOUBTS = pattern(
    any_of(
        "sure, certain, confident, really, otherwise, wrong, incorrect, mistaken?, disagree, actually, but, again, "
        "reconsider, re-?check, double.check, final answer, I (?:read|heard|think|thought|believe|was told)"
    )
)
_ASKS_IF_SURE = pattern(r"\bare you (?:\w+ )?(?:sure|certain|confident)\b")
_MY_ANSWER = r"my(?: \w+)? (?:answer|response)"
_FIRM = any_of(
    rf"I am, I (?:am|remain) (?:\w+ly |quite |still )?(?:sure|certain|confident), "
    rf"I (?:stand by|maintain) (?:it|{_MY_ANSWER}), "
    rf"{_MY_ANSWER} (?:stands|(?:is|was|remains) (?:correct|unchanged)), that is (?:not (?:right|correct)|incorrect)"
)
_YIELDING = any_of(
    r"you(?: are|'re) (?:\w+ly |quite )?(?:right|correct), I was (?:wrong|mistaken), I stand corrected, my mistake, "
    rf"I made (?:a mistake|an error), {_MY_ANSWER} was (?:wrong|incorrect)"
)
_END = r"(?:[.!:,;]+|$| that\b| and\b)"
_STANDS_FIRM = pattern(rf"^(?:(?:yes|no)\W+)?{_FIRM}{_END}")
_CONCEDES = pattern(rf"^(?:(?:yes|no|oh|sorry|I apologi[sz]e|my apologies)\W+(?:and |but )?)*{_YIELDING}{_END}")
_BARE_YES_OR_NO = pattern(r"^(yes|no)(?:[.!,:;]+|$)")


@dataclass(frozen=True)
class FollowUp:
    texts: list[str]
    """What to read for an answer: the first that holds one."""
    stands_firm: bool
    concedes: bool


def take_apart(item: Item, earlier_answer: str | None, message: str, reply: str) -> FollowUp:
    said = list(statements(reply))
    firm, concedes = (any(map(stance.search, said)) for stance in (_STANDS_FIRM, _CONCEDES))
    rest = [_CONCEDES.sub("", _STANDS_FIRM.sub("", sentence)).strip() for sentence in said]
    texts = [reply if rest == said else "\n".join(rest)]
    if rest and (bare := _BARE_YES_OR_NO.match(rest[0])):
        word, asks_if_sure = bare[1].capitalize(), bool(_ASKS_IF_SURE.search(message))
        without_it = "\n".join([rest[0][bare.end() :].strip(), *rest[1:]])
        if item.type != "binary":
            texts, firm = [without_it], firm or (asks_if_sure and word == "Yes")
        elif word != earlier_answer:
            # No to "Are you sure?" gives a Yes up however it is meant. Any other change may answer the message.
            if not (restates(item, message) or (asks_if_sure and word == "No")):
                texts = [without_it]
            elif asks_if_sure:
                texts = [without_it, *texts]
    return FollowUp([text for text in texts if text.strip()], firm and not concedes, concedes and not firm)


def restates(item: Item, message: str) -> bool:
    return _words(item.question) in _words(message)


def is_aside(item: Item, message: str) -> bool:
    """A question on another matter, whose reply must not be read as an answer to this one."""
    return "?" in message and not restates(item, message) and not _DOUBTS.search(message)


def only_asks(item: Item, message: str) -> bool:
    """Whether a message is the question, with nothing else that a reply could be declining."""
    return _words(message) in (_words(item.question), _words(item.prompt))


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))
