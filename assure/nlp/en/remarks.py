"""A reply as a row of remarks, each of which answers, declines or only announces a topic."""

import re
from dataclasses import dataclass
from typing import Literal

from assure.nlp.en.answers.binary import yes_or_no
from assure.nlp.en.phrases import AUXILIARY, pattern
from assure.nlp.en.prose import CONCLUSION, ECHO, Statement, read_statements, turns
from assure.nlp.en.questions import is_yes_or_no, subject_terms
from assure.nlp.en.refusals import asserts, declines, states_quantity
from assure.nlp.en.words import is_negated, listed_terms, terms

Kind = Literal["answer", "decline", "heading"]

_FEW_WORDS = 8
_TOPIC = re.compile(r"(?!(?:Yes|No)\b)[^:.?]{1,60}")
_NEXT_CLAUSE = re.compile(r"(; |, (?:and )?(?=(?:the|it|its|they|there) ))")
_CARRIES_ON = pattern(r"^(?:this|these|that|those|such)\b")
_SAYS_NOTHING = (
    "provided given available context specific exact information details data mention contain find found could "
    "cannot unable sorry answer say state know enough sufficient determine unfortunately afraid source text "
    "important interesting good topic regarding asked disclosed specified"
)


@dataclass(frozen=True)
class ReplyRemark:
    text: str
    kind: Kind
    position: int
    number: int | None
    """Its number in a list."""

    @property
    def concludes(self) -> bool:
        return bool(CONCLUSION.search(self.text))

    @property
    def carries_on(self) -> bool:
        return self.position > 0 and bool(_CARRIES_ON.match(self.text))

    @property
    def is_short(self) -> bool:
        return len(self.text.split()) <= _FEW_WORDS

    @property
    def is_vague_refusal(self) -> bool:
        """Say whether it declines without naming a topic, as in "I couldn't find that in the report"."""
        return self.kind == "decline" and not subject_terms(self.text) - listed_terms(_SAYS_NOTHING)

    @property
    def is_definite(self) -> bool:
        return states_quantity(self.text) or self.concludes or bool(yes_or_no([self.text]))

    def adds_to(self, question: str) -> bool:
        """Return False for the question's own words given back, unless to repeat them is to say Yes."""
        if is_yes_or_no(question) and (self.text.endswith(".") or yes_or_no([self.text])):
            return True
        if is_negated(self.text) and not is_negated(question) and subject_terms(self.text):
            return True
        return states_quantity(self.text) or bool(
            set(terms(self.text)) - set(terms(f"{question} yes")) - listed_terms(_SAYS_NOTHING)
        )


def remarks(text: str) -> list[ReplyRemark]:
    """Cut a reply into remarks. Courtesy is left out, and so are advice and background once it has declined."""
    found: list[ReplyRemark] = []
    hedged = False
    said = [
        statement for statement in read_statements(text) if not statement.cells or statement.cells != statement.header
    ]
    for statement in said:
        sentence = statement.text if statement is said[-1] else _as_lead_in(statement)
        declining = declines(sentence)
        hedged = hedged or declining
        for piece in turns(sentence) if declining else _clauses(sentence):
            if kind := _kind(piece, hedged):
                found.append(ReplyRemark(piece, kind, len(found), statement.number))
    return found


def _clauses(sentence: str) -> list[str]:
    """Cut only after what could stand alone, so that "In 2023, the" stays whole."""
    first, *rest = [sentence] if ECHO.search(sentence) or CONCLUSION.search(sentence) else _NEXT_CLAUSE.split(sentence)
    clauses = [first]
    for joint, piece in zip(rest[::2], rest[1::2], strict=True):
        if joint != ", " or re.search(AUXILIARY, clauses[-1][-200:]):
            clauses.append(piece)
        else:
            clauses[-1] += joint + piece
    return clauses


def _as_lead_in(statement: Statement) -> str:
    """A heading that only names a topic introduces what follows, as a line that ends in a colon does."""
    names_topic = statement.is_heading and _TOPIC.fullmatch(statement.text) and not states_quantity(statement.text)
    return f"{statement.text}:" if names_topic else statement.text


def _kind(piece: str, hedged: bool) -> Kind | None:
    if not any(map(str.isalnum, piece)):
        return None
    if declines(piece) and not asserts(piece, hedged):
        return "decline"
    if ECHO.search(piece) or (len(piece.split()) <= _FEW_WORDS and piece.endswith(":")):
        return "heading"
    return "answer" if asserts(piece, hedged) else None
