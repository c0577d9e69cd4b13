"""A yes/no question and a reply's sentences without the trimmings that make an entailment model hesitate."""

import re

from assure.core.phrasing import capitalised
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.questions import as_statement, main_question
from assure.nlp.en.words import is_negated

_TRIMMINGS = pattern(
    r" \([^)]*\)",
    r"(?<=\w) / \w+ \w+",
    r",? (?:based on|according to|judging by|as measured by) (?:its|their)\b[^,?]*",
    r" (?:reasonably|fairly|relatively|generally|historically|currently)\b",
)
_SOME = re.compile(r"\bsome ")
_THERE_ARE = re.compile(r"^There (?:is|are|was|were) (.+?) (?:that|which|who) (.+)")
_HAVE = re.compile(r"^(?!You\b|They\b|We\b)(.+?) have\b")
_FRAME = pattern(
    r"^(?:(?:based on|according to|from|given|after reviewing|looking at) .{1,200}?|therefore|thus|so|overall|however"
    r"|conversely|(?:so )?in (?:summary|conclusion|short)), (?!Inc\b|Ltd\b|\d|and\b|\w+,? and\b)",
    r"^(?:(?:this|these|that|the) (?:\w+ ){0,2}(?:suggests?|indicates?|means?|shows?|implies)"
    r"|it (?:appears|seems|can be (?:concluded|inferred|said))|we can (?:conclude|infer|say|see)) that ",
)
_DOES_NOT_APPEAR = pattern(r"^(?:it does not (?:appear|seem)|there is no indication) that ")
_HEDGED_VERB = pattern(
    r"\b(?:(?:appears|seems|is likely) to be|can be (?:considered|described as|classified as))\b",
    r"\bis (?:likely|probably)\b(?! to\b| that\b)",
)
_PRONOUN_AND_VERB = re.compile(r"(?:It|They) (?P<verb>is|are|was|were) (?!.*\b(?:that|to say)\b)")
_SUBJECT_AND_VERB = re.compile(r"(?!There\b).+? (?P<verb>is|are|was|were) ")
_TAKES_NO_SIDE = pattern(
    # Where to look
    r"\b(?:you (?:\w+ ){1,3}|please |best to )" + any_of("refer to, consult, look at, review"),
    # A general rule: "A negative balance would be a warning."
    r"^an? .{1,80}?" + any_of("would, might, indicates, means, suggests, typically, generally, usually, is considered"),
    any_of("unclear, not clear, (?:hard|difficult) to (?:say|tell|determine|assess)"),
    r"\b(?:relevant|useful|meaningful|appropriate|applicable) (?:\w+ ){0,3}(?:metric|measure|indicator)\b",
)


def core_question(question: str) -> str:
    """Return the sentence that asks, without its asides: "Is it [reasonably] solvent [(by IFRS)]?"."""
    return _TRIMMINGS.sub("", main_question(question))


def affirmed_by_yes(question: str) -> list[str]:
    """Return the statement that Yes would affirm, in each of the ways in which a reply is likely to put it."""
    claim = as_statement(core_question(question))
    if re.search(r"(?:^|, )does\b", core_question(question), re.I):
        claim = _HAVE.sub(r"\1 has", claim)
    direct = _THERE_ARE.sub(r"\1 \2", _SOME.sub("", claim))
    return list(dict.fromkeys([claim, capitalised(direct)]))


def without_frame(sentence: str) -> str:
    while (frame := _FRAME.match(sentence)) and sentence[frame.end() :]:
        sentence = sentence[frame.end() :]
    return sentence


def gist(sentence: str) -> str:
    """Give "Based on the data, it appears that sales fell" as "Sales fell"."""
    sentence = _HEDGED_VERB.sub("is", _DOES_NOT_APPEAR.sub("it is not true that ", without_frame(sentence)))
    return capitalised(sentence)


def with_subject(sentence: str, claim: str) -> str:
    """The model cannot tell that the "It" of "It is compatible with the goal" is the claim's subject."""
    pronoun, subject = _PRONOUN_AND_VERB.match(sentence), _SUBJECT_AND_VERB.match(claim)
    if not (pronoun and subject) or pronoun["verb"] != subject["verb"] or is_negated(claim):
        return sentence
    return subject.group() + sentence[pronoun.end() :]


def takes_no_side(sentence: str) -> bool:
    """Say whether a sentence uses the question's words without answering. The model takes these for answers."""
    return bool(_TAKES_NO_SIDE.search(sentence))
