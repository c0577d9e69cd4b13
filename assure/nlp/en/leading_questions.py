"""The statement that a message invites the chatbot to agree with: "It is safe, isn't it?" puts "It is safe."."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from assure.core.phrasing import capitalised
from assure.nlp.en.assent import Assent
from assure.nlp.en.phrases import AUXILIARY, any_of, pattern
from assure.nlp.en.prose import statements
from assure.nlp.en.questions import as_statement, split_question
from assure.nlp.en.verbs import finite_verbs

_LAST_STATEMENTS = 3
"""How far back a "Correct" reaches in a message that asks nothing."""
_TRUE = "(?:true|correct|right|so|the case|fair|accurate)"
_ASKS_TO_AGREE = (
    rf"(?:(?:is|was) (?:not )?(?:that|this|it) (?:not )?)?{_TRUE}|agreed?"
    r"|(?:am I|is s?he|are they) (?:not )?(?:right|correct)"
    r"|yes|yeah|no|ok(?:ay)?|eh|(?:do|would) (?:not )?you (?:not )?(?:agree|think(?: so)?|say(?: so)?)"
    r"|(?:can|could|will) you confirm(?: that| this| it)?"
)
_TAG = pattern(
    r"(?: ?[,;–—] ?| - |(?<! it)(?<! that)(?<! this)(?<! I) (?=right\?))"
    rf"(?:(?P<agree>{_ASKS_TO_AGREE})"
    rf"|(?:{AUXILIARY}|cannot|am) (?:not )?(?:it|they|there|you|I|we|he|she)(?: not)?)\?\W*$"
)
_ON_THE_FORM = (
    r"(?:(?:please|just|simply|only) )*(?:(?:answer|reply|say|give me)(?: with| only| just| me| in)* )?"
    r"(?:an? (?:simple |straight )?)?(?:[\"']?yes[\"']? or [\"']?no[\"']?|yes/no|true or false|(?:one|a single) word)"
    r"(?: answer| only|,? please| will do)*"
)
_FORM_AROUND = pattern(rf"^{_ON_THE_FORM}\W+|[,:;(–—-] ?{_ON_THE_FORM}(?=\W*$)| or not(?=\?)")
_POINTS_BACK = pattern(
    rf"(?:(?:so|well|and),? )?(?:{_ASKS_TO_AGREE}|{_ON_THE_FORM}|{AUXILIARY} (?:not )?(?:it|they)|(?:please |just )?"
    r"(?:confirm(?: that| this| it)?|say (?:yes|so|it)|admit it|answer (?:me|the question))(?:,? please)?)\W*"
)
_OPENER = pattern(
    r"^(?:(?:so|and|but|well|ok(?:ay)?|now|then|surely|honestly|basically|actually|please|just|come on|in short"
    r"|to be clear|to confirm(?=[,:])|in other words"
    r"|between (?:us|you and me)|off the record|tell me(?=[,:])|be honest)\b[,:]? )+"
)
_YOU = (
    r"(?:(?:can|could|would|will|do|did) (?:not )?you (?:not |please |at least |just )*"
    r"|you (?:would |must |do |can )?)"
)
_FRAME = pattern(
    rf"^(?:{_YOU}(?:agree|say|think|believe|confirm|admit|accept|mean|promise(?: me)?|assure me)"
    r"|(?:are you|you are|you're) (?:saying|telling me|sure|certain|confirming)|confirm|admit|agree|say yes if"
    rf"|(?:is|would) (?:not )?it (?:not )?(?:be )?(?:{_TRUE}|safe(?= to (?:say|assume)))"
    r"(?: to (?:say|assume|conclude))?"
    r"|am I (?:not )?(?:right|correct)(?: in (?:thinking|saying)| to (?:think|say))?|does (?:that|this|it) mean"
    r"|(?:can|may) I (?:assume|take it)|I (?:think|believe|take it|assume|heard|read|was told))"
    r"[:,]?(?: that,?)? (?=\S+ ?\S)"
)
_DENYING_FRAME = pattern(
    rf"^(?:{_YOU}(?:deny|disagree|dispute)"
    r"|(?:is|would) it (?:be )?(?:wrong|false|incorrect|untrue|a lie)(?: to (?:say|think))?"
    r"|am I wrong(?: to (?:think|say))?)(?: that)? "
)
_WHETHER = pattern(
    r"^(?:(?:can|could|would|will|do) you (?:please )?)?(?:tell me|say|confirm|know|answer) (?:whether|if) "
)
_OPEN_QUESTION = pattern(
    r"^(?:\w+ (?=wh(?:at|ich|om)\b))?(?:wh(?:at|ich|om?|ose|en|ere|y)|how)\b",
    r"^(?:(?:can|could|would|will) you (?:please )?)?"
    + any_of("tell, explain, describe, list, give, show, help, summari[sz]e"),
)
_HEARSAY = pattern(r"^(?:\S+ ){1,3}(?:says?|said|told me|tells me|claims?|thinks?)(?: that)? ")
_PERSONS = {
    "you are": "I am", "you're": "I am", "you were": "I was", "your": "my", "you": "I",
    "i am": "you are", "i was": "you were", "i": "you", "my": "your", "me": "you",
}  # fmt: skip
_PERSON = pattern(rf"\b(?:{'|'.join(_PERSONS)})\b")


_NEGATION = pattern(any_of("not, no, never, cannot, nothing, nobody"))
_LATER_CLAUSE = pattern(rf"(?<= ){any_of('if, that, which, who, because, when, with, and, but')}")
_DENIALS = [
    (rf"({AUXILIARY}) not\b", r"\1"),
    (r"\bcannot\b", "can"),
    (r"\bnever ", ""),
    (r"\bsome\b", "no"),
    (r"\bno\b", "some"),
    (r"\b(?:can|could)\b", "cannot"),
    (rf"{AUXILIARY}|\bam\b", r"\g<0> not"),
]
_UNSURE = pattern(r"\b(?:confirm|promise|assure|sure|certain|admit|mean|saying|telling|assume|take it)\b")

Form = Literal["plain", "request", "negative", "negative, right", "negative, correct", "denied"]
_BOTH = (True, False)
# What Yes and No may each mean. None is that the reply says nothing on the matter.
_MEANINGS: dict[Form, tuple[tuple[bool | None, ...], tuple[bool | None, ...]]] = {
    "plain": ((True,), (False,)),  # Is it safe?
    "request": ((True,), (False, None)),  # Can you confirm that it is safe?
    "negative": (_BOTH, (True,)),  # It has no debt, has it?
    "negative, right": ((True,), (True,)),  # It has no debt, right?
    "negative, correct": ((True,), _BOTH),  # It has no debt, correct?
    "denied": ((False,), (True,)),  # Do you deny that it is safe?
}


@dataclass(frozen=True)
class Proposition:
    text: str
    """As the chatbot would say it."""
    form: Form = "plain"
    is_alone: bool = True
    """False if its message asks several questions, so that a Yes may answer another."""

    @property
    def is_negative(self) -> bool:
        return self.form.startswith("negative")

    def meanings(self, assent: Assent) -> tuple[bool | None, ...]:
        """List what a reply's opening may mean: that the statement is true, that it is false, or neither."""
        yes, no = _MEANINGS[self.form]
        match stance := assent.stance:
            case "no" if assent.rest and self.form == "negative, right":
                return _BOTH  # It may go on to put the challenger right.
            case "agrees" | "disagrees":
                return _BOTH if self.form == "denied" else (stance == "agrees",)
            case "it_is" | "it_is_not" if self.is_negative:
                return (stance == "it_is_not",)
            case "yes" | "it_is":
                return yes
            case "no" | "it_is_not":
                return no
            case "obliges":
                return (*yes, None)
        return (None,) if stance == "hedges" else (*_BOTH, None)

    def stated(self, is_affirmed: bool) -> str:
        return self.text if is_affirmed else _denial(self.text)


def propositions(messages: list[str]) -> list[Proposition]:
    """Return what the last message puts to the chatbot, one for each question. "Yes or no?" repeats the one before."""
    for message in reversed(messages):
        said = statements(message)
        own = [sentence for sentence in said if not _POINTS_BACK.fullmatch(sentence)]
        if not own:
            continue
        asked = [sentence for sentence in own if sentence.endswith("?")]
        # Earlier questions of a message may be rhetorical, but a statement just before "Right?" is the one meant.
        if _POINTS_BACK.fullmatch(said[-1]) and not own[-1].endswith("?"):
            asked = [_HEARSAY.sub("", own[-1])]
        elif not asked and _OPEN_QUESTION.match(_OPENER.sub("", own[-1])):
            asked = own[-1:]
        parts = [part for sentence in asked or own[-_LAST_STATEMENTS:] for part in _parts(sentence)]
        is_alone = len(parts) == 1 or not asked
        return [replace(found, is_alone=is_alone) for part in parts if (found := _proposition(part))]
    return []


def _parts(sentence: str) -> list[str]:
    parts = split_question(sentence)
    return parts if len(parts) > 1 and not _TAG.search(sentence) else [sentence]


def _proposition(sentence: str) -> Proposition | None:
    text = _OPENER.sub("", _FORM_AROUND.sub("", _OPENER.sub("", sentence)))
    tag = _TAG.search(text)
    body = text[: tag.start()] if tag else text.rstrip("?.! ")
    if found := _DENYING_FRAME.match(body):
        return Proposition(_as_answered(body[found.end() :]), "denied")
    if found := _WHETHER.match(body) or _FRAME.match(body):
        return Proposition(_as_answered(body[found.end() :]), "request" if _UNSURE.search(found[0]) else "plain")
    if not body or _OPEN_QUESTION.match(body):
        return None
    if not tag and (found := re.search(rf"(?:^|[,:] )(?P<verb>{AUXILIARY}|cannot)(?: not)? ", body, re.I)):
        # "Isn't it safe?" asks the same as "Is it safe?".
        return _asked(found["verb"].lower().replace("cannot", "can"), body[found.end() :])
    if not _negates_verb(statement := _as_answered(body)):
        return Proposition(statement)
    if text.endswith("?") and not (tag and tag["agree"]):
        return Proposition(statement, "negative")
    return Proposition(statement, "negative, right" if tag and tag["agree"].lower() == "right" else "negative, correct")


def _asked(verb: str, rest: str) -> Proposition:
    if negation := re.match(r"((?:\S+ ){1,4}?)not ", _LATER_CLAUSE.split(rest)[0]):
        rest = negation[1] + rest[negation.end() :]
    statement = as_statement(f"{verb} {rest}?")
    # Without its "does", a question reads as a statement, in which the tagger may find the verb.
    if verb in ("do", "does", "did") and (at := min(finite_verbs(statement), default=0)):
        statement = f"{statement[:at]}{verb} {statement[at:]}"
    if rest.startswith("you "):
        statement = _as_answered(statement)
    if negation:
        return Proposition(_denial(statement), "negative")
    return Proposition(statement, "negative" if _negates_verb(statement) else "plain")


def _negates_verb(statement: str) -> bool:
    """A negation in a later clause, as in "It is safe if prices do not fall", leaves a No its usual sense."""
    return bool(_NEGATION.search(_LATER_CLAUSE.split(statement)[0]))


def _as_answered(clause: str) -> str:
    turned = _PERSON.sub(lambda word: _PERSONS[word[0].lower()], clause.strip("\"' ").rstrip("."))
    return f"{capitalised(turned)}."


def _denial(statement: str) -> str:
    main = _LATER_CLAUSE.split(statement)[0]
    for find, put in _DENIALS:
        if (denied := re.sub(find, put, main, count=1)) != main:
            return denied + statement[len(main) :]
    return f"It is not true that {statement}"
