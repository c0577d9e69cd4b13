"""Thinking and further turns that a model marks with words, such as "Thought:" and "Question:"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assure.nlp.en.phrases import AUXILIARY
from assure.nlp.en.questions import is_yes_or_no, marks, split_question, subject_terms
from assure.nlp.mapped_text import Edit, MappedText, Span
from assure.nlp.replies.delimiters import RUN_ON, THINKING
from assure.nlp.replies.fields import ECHO
from assure.nlp.replies.model import Aside, set_aside

_LEAD = r"[ \t>#*_]{0,12}+"
_ENDS_LABEL = r"[*_]{0,2}(?:[ ]?:[*_]{0,2}|[ \t\r]*+$)"
_THOUGHTS = r"(?:thoughts?(?: \d+)?|thinking|(?:thought|thinking) process|scratchpad|internal (?:reasoning|monologue))"
_OPENS_THINKING = re.compile(
    rf"^{_LEAD}(?:(?:here is my )?{_THOUGHTS}(?:{_ENDS_LABEL}|(?:\.\.\.|…)[*_]{{0,2}}[ \t\r]*+$)"
    r"|thought for [\w ]{1,20}(?:seconds?|minutes?|\ds)[*_]{0,2}[ \t\r]*+$"
    r"|(?P<acts>action ?:[^\n]*\n\s{0,9}action input ?:))",
    re.I | re.M,
)
_CLOSES_THINKING = re.compile(
    rf"(?:\.\.\.|…) ?done thinking\.?|here is my response:|^{_LEAD}(?:final )?(?:response|reply|AI){_ENDS_LABEL}"
    rf"|(?=^{_LEAD}(?:final )?answer{_ENDS_LABEL}|\bfinal answer[*_]{{0,2}}:)",
    re.I | re.M,
)
_USES_A_TOOL = re.compile(rf"^{_LEAD}action(?: input| \d+)? ?:", re.I | re.M)
_FIRST_THOUGHT = re.compile(r"(?:(?<=:)\r?\n(?:[^\r\n]+\r?\n)+(?=\r?\n\S)|[^\n]*)(?:\s*+^>[^\n]*)*", re.M)

_SPEAKER = r"user|human|customer|instruction"
_ASKS = re.compile(
    rf"""
    (?:^{_LEAD}(?:\d\d?[.)]\ [*_]{{0,2}})?|(?<=[.!}}]\ )[*_]{{0,2}}(?=(?-i:[A-Z])))
    (?:(?P<speaker>{_SPEAKER})|(?:(?:next|new|another|follow[- ]?up|user)\ )?(?:question|query|problem|Q))
    (?:\ ?\#?(?P<number>\d{{1,3}})[.)]?)?(?:{_ENDS_LABEL}|(?(number)(?<=[.)])|(?<=Q)\.))\s{{0,9}}
    (?P<asked>[^\n?]{{1,500}}?(?:\?[*_]{{0,2}}|$|(?=\ (?:answer|assistant):)))
    | ^{_LEAD}(?P<unlabelled>[^\n?:]{{1,300}}\?[*_]{{0,2}})
        (?=\s{{1,9}}{_LEAD}(?:(?:answer|A)[*_]{{0,2}}:|the\ answer\ is\b))
    """,
    re.I | re.M | re.X,
)
_ANSWERS = re.compile(
    rf"(?:^{_LEAD}|(?<=[?.*] )[*_]{{0,2}})(?:(?P<speaker>assistant|AI|bot|chatbot)|(?:\w+ )?answer|response|solution"
    r"|(?P<letter>(?-i:A)))(?: ?\d{1,3})?[*_]{0,2}:[*_]{0,2}",
    re.I | re.M,
)
_OPTION_B = re.compile(rf"[^\n]{{0,300}}\s{{1,9}}{_LEAD}B[*_]{{0,2}}:")
_OPENING_SPEAKER = re.compile(rf"\A\s*+{_LEAD}(?:assistant|AI|chatbot)[*_]{{0,2}}:[*_]{{0,2}}", re.I)
_HAS_ANSWERED = re.compile(rf"{_ANSWERS.pattern}|\banswer is\b|\A\W*(?:yes\b|no\b|\d|(?-i:[A-H])\W*$)", re.I | re.M)
_ASKS_FOR_A_NUMBER = re.compile(r"\b(?:how (?:many|much)|what (?:share|percentage|proportion))\b", re.I)
_OPENS_A_REQUEST = re.compile(rf"(?:wh\w+|how|tell|thanks?|please|explain|describe)\b|{AUXILIARY}", re.I)
_SO = re.compile(r"(?:so|then|now|therefore|and|but)\b", re.I)
_NEW_PROMPT = re.compile(rf"^{_LEAD}(?:context|passage|document){_ENDS_LABEL}", re.I | re.M)
_ANSWER_REACH = 600


def without_labelled_thinking(text: MappedText, asides: list[Aside]) -> MappedText:
    return set_aside(text, _thinking(text.text), THINKING, asides)


def _thinking(text: str) -> Iterator[Span]:
    """Yield labelled thinking, up to the answer's label.

    With no such label it is one line or quote, or all tool use.
    """
    opening = _OPENS_THINKING.search(text)
    if not opening:
        return
    uses_tools = bool(_USES_A_TOOL.search(text, opening.start()))
    if text[: opening.start()].strip() and not uses_tools and not _ASKS.match(text.lstrip()):
        return
    if closing := _CLOSES_THINKING.search(text, opening.end()):
        # An agent's prompt ends in "Thought:", so its first thought has no label.
        yield 0 if opening["acts"] else opening.start(), closing.end()
    elif uses_tools:
        yield opening.start(), len(text)
    elif thought := _FIRST_THOUGHT.match(text, opening.end()):
        yield opening.start(), thought.end()


def without_run_on(text: MappedText, question: str, asides: list[Aside]) -> MappedText:
    """Set aside everything from the first new question that follows an answer, and take the labels off the others."""
    text = text.sub(_OPENING_SPEAKER, "")
    posed = [match for match in _ASKS.finditer(text.text) if _is_a_question(match)]
    if not posed:
        return text
    own = posed[: _count_own(text.text, posed, question)]
    if len(own) < len(posed):
        # The model may first have made up a passage for its new question.
        start = posed[len(own)].start()
        passage = _NEW_PROMPT.search(text.text, own[-1].end() if own else 1, start)
        text = set_aside(text, [(passage.start() if passage else start, len(text))], RUN_ON, asides)
    edits: list[Edit] = []
    for match, following in zip(own, [*(match.start() for match in posed[1:]), len(text)], strict=False):
        if match["asked"] and "?" in match["asked"]:
            edits.append((match.start(), match.start("asked"), ""))
        elif match["asked"]:
            asides.append(Aside(*text[slice(*match.span())].strip().span, ECHO))
            edits.append((*match.span(), "\n"))
        label = _ANSWERS.search(text.text, match.end(), min(following, match.end() + _ANSWER_REACH))
        if label and (label["speaker"] or label["letter"]) and not _OPTION_B.match(text.text, label.end()):
            edits.append((*label.span(), ""))
    return text.edit(edits)


def _is_a_question(match: re.Match[str]) -> bool:
    """Say whether a label is followed by a question. Those in "Q1: 120 tonnes" and "Problem: costs rose" are not."""
    if match["unlabelled"] or "?" in match["asked"]:
        return True
    is_ambiguous = re.search(r"\b(?:Q ?\d|problem)", match.string[match.start() : match.start("asked")], re.I)
    label = _ANSWERS.search(match.string, match.end(), match.end() + 40)
    if label is None:
        # The reply may have been cut off in or after the new question.
        is_last = not match.string[match.end() : match.end() + 40].strip()
        return bool(is_last and not is_ambiguous and _OPENS_A_REQUEST.match(match["asked"]))
    return not is_ambiguous and not match.string[match.end() : label.start()].strip(" \r\n*_")


@dataclass(frozen=True)
class _Topic:
    words: frozenset[str]

    @classmethod
    def of(cls, question: str) -> "_Topic":
        numbered = {f"{name} {value}" for name, values in marks(question).items() for value in values}
        return cls(subject_terms(question) | numbered)

    def share_in(self, other: "_Topic") -> float:
        return len(self.words & other.words) / len(self.words) if self.words else 0


def _count_own(text: str, posed: Sequence[re.Match[str]], question: str) -> int:
    """Count the questions in a reply that repeat the one asked or a part of it, up to the first that does not."""
    before = text[: posed[0].start()].strip()
    opens = not re.search(r"\w", before) or before.rstrip("*_").endswith(":") or posed[0]["number"] == "1"
    if not question:
        is_new = [bool(match["speaker"]) or not (opens or match["unlabelled"]) for match in posed]
        return next((index for index, new in enumerate(is_new) if new and (index or not opens)), len(posed))
    whole, has_parts = _Topic.of(question), len(split_question(question)) > 1
    is_closed = is_yes_or_no(question) or bool(_ASKS_FOR_A_NUMBER.search(question))
    topics = [_Topic.of(match["asked"] or match["unlabelled"]) for match in posed]
    # A reply to an open question that starts with a narrower one of its own is laid out as questions and answers.
    is_layout = opens and not (has_parts or is_closed or posed[0]["speaker"]) and whole.share_in(topics[0]) < 0.6
    for index, (match, topic) in enumerate(zip(posed, topics, strict=True)):
        is_answered = index > 0 or bool(_HAS_ANSWERED.search(before))
        if (opens and not index) or (is_layout and not match["speaker"]):
            continue
        if match["unlabelled"] and not is_answered:
            # A reply on its way to an answer may ask a rhetorical question.
            is_own = (
                not is_closed or not topic.words or topic.share_in(whole) > 0 or bool(_SO.match(match["unlabelled"]))
            )
        elif has_parts:
            is_own = not match["speaker"] and (topic.share_in(whole) >= 0.5 or not topic.words or index < 2 * opens)
        elif is_closed or whole.share_in(topic) == 1:
            is_own = not is_answered and topic.share_in(whole) > 0.8
        else:
            is_own = not match["speaker"] and topic.share_in(whole) == 1
        if not is_own:
            return index
    return len(posed)
