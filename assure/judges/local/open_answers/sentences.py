"""A reply as sentences, and the ones in which it commits to an answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from assure.nlp.en.answers.binary import yes_or_no
from assure.nlp.en.clauses.grammar import has_finite_verb
from assure.nlp.en.phrases import pattern
from assure.nlp.en.prose import ANSWER_LABEL, CONCLUSION, CORRECTION, ECHO, SUPPOSITION
from assure.nlp.en.questions import share_named, subject_terms
from assure.nlp.en.refusals import states_quantity
from assure.nlp.en.replies.parsing import parse_reply
from assure.nlp.en.sentences import sentence_spans
from assure.nlp.replies.model import Line

# A run of words with no full stop is cut, so that an excerpt can hold more than one piece.
_PIECE = re.compile(r"(?:\S{1,40}\s*){1,70}")
_NO_ANSWER = (
    ECHO,
    SUPPOSITION,
    pattern(r"^(?:in order )?to (?:determine|calculate|compute|answer|find|assess|work out)\b|\bwe (?:\w+ )?need to\b"),
    pattern(r"^(?:sure|certainly|of course|great question)\W*$"),
)
_ON_THE_QUESTION = 0.3
_LONGEST_LIST = 60


@dataclass(frozen=True)
class ReplySentence:
    position: int
    text: str
    """Without markup and citation marks."""
    quote: str
    """As it stands in the reply."""
    lead_in: int | None
    """The position of the sentence, heading or table header that it is listed under."""
    is_title: bool = False
    """Whether it is a heading or a table's header that only names a topic, and so states nothing."""

    @property
    def introduces(self) -> bool:
        return self.is_title or self.text.endswith(":")

    @property
    def length(self) -> int:
        return len(self.text.split())


def reply_sentences(text: str, question: str) -> list[ReplySentence]:
    found: list[ReplySentence] = []
    lead_in, lines = None, parse_reply(text, question).lines
    for line in lines:
        if lead_in is not None and line.kind == "text" and line.number is None and len(line.text.split()) > 12:
            lead_in = lead_in if lead_in == len(found) - 1 else None
        for start, end in [(0, len(line.text))] if line.cells else sentence_spans(line.text):
            # A question asserts nothing, and one that is echoed has many of the answer's words.
            if line.text[start:end].rstrip().endswith("?") and end - start > 30:
                continue
            for piece in _PIECE.finditer(line.text, start, end):
                words = piece.group().rstrip()
                quote = text[slice(*line.place(piece.start(), piece.start() + len(words)))].strip()
                is_title = line is not lines[-1] and _is_title(line)
                found += [ReplySentence(len(found), words, quote, lead_in, is_title)] if re.search(r"\w", words) else []
        if found and (line.kind in ("heading", "table_header") or line.text.endswith(":")):
            lead_in = len(found) - 1
    return found


def _is_title(line: Line) -> bool:
    """A bold "Lyon.", "Yes" or "32 Mt" on a line of its own is an answer."""
    answers = line.text.endswith((".", "!")) or states_quantity(line.text) or yes_or_no([line.text])
    return line.kind == "table_header" or (line.kind == "heading" and not answers and not has_finite_verb(line.text))


def committed(
    sentences: Sequence[ReplySentence], question: str, favoured: ReplySentence | None = None
) -> list[ReplySentence]:
    """Find where a reply answers a question: a correction, a conclusion, or else its first sentence on the subject.

    For a later part of a question, the `favoured` sentence takes the place of the opening one.
    """
    subject = subject_terms(question)
    said = [each for each in sentences if not any(form.search(each.text) for form in _NO_ANSWER)] or sentences
    named = {each: share_named(subject, each.text) for each in said}
    marked = [each for each in said if CORRECTION.search(each.text) or ANSWER_LABEL.search(each.text)]
    concluding = [
        each
        for each in said
        if CONCLUSION.search(each.text) and (named[each] >= _ON_THE_QUESTION or each.length < 8 or not subject)
    ]
    opening = favoured or said[0]

    def prominence(each: ReplySentence) -> float:
        return named[each] + (each is opening) * (1 if each.length < 6 and not each.introduces else 0.35)

    found = [(marked or concluding or [max(said, key=prominence)])[-1]]
    if found[0].introduces or (marked and found[0].length < 6):
        for each in sentences[found[0].position + 1 :]:
            if len(found) > 1 and (each.lead_in is None or sum(one.length for one in found) > _LONGEST_LIST):
                break
            found.append(each)
    return found


def quotes_of(sentences: Sequence[ReplySentence]) -> list[str]:
    return [each.quote for each in [each for each in sentences if not each.is_title] or sentences]


def joined(texts: Sequence[str]) -> str:
    return " ".join(text if re.search(r"[.:;,!?][\"”')]?$", text) else f"{text}." for text in texts)
