"""Puts a reply's answer and the key's as statements, for a judge to check against the document alone."""

import re
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from assure.core.items import Item
from assure.core.responses import Clause, Evidence
from assure.judges.protocol import Judge, Reply
from assure.nlp.en.answers.gist import affirmed_by_yes
from assure.nlp.en.clauses.asides import silent_topic
from assure.nlp.en.clauses.short_answers import as_full_statement
from assure.nlp.en.key_points import as_claim
from assure.nlp.en.question_subjects import subject_words
from assure.nlp.en.questions import main_question

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

_NAMES_OTHER_OPTIONS = re.compile(r"\b(?:all|none|both|neither) of (?:the above|these|them)\b|^both\b|^neither\b", re.I)
# The local judge's confidence that it takes to go against the experts. An LLM states none.
_SURE_OF_SUPPORT, _SURE_OF_A_CONTRADICTION = 0.8, 0.7


@dataclass(frozen=True)
class Outcome:
    """What the document says of a statement."""

    verdict: Literal["supported", "contradicted", "unsupported", "unsure"]
    evidence: Sequence[Evidence] = ()

    @property
    def is_faulty(self) -> bool:
        return self.verdict in ("contradicted", "unsupported")


class Check:
    """Judges statements on one item, each once, without the experts' reasoning."""

    def __init__(self, item: Item, judge: Judge, source: Callable[[], "SourceIndex"]) -> None:
        self._asked = Item(**item.key._asdict(), type="reasoning", question=main_question(item.question))
        self._judge, self._source = judge, source
        self._known: dict[str, Outcome] = {}

    def __call__(self, statement: str) -> Outcome:
        if statement not in self._known:
            [clauses] = self._judge.check_clauses([Reply(self._asked, statement)], self._source())
            self._known[statement] = _outcome(clauses)
        return self._known[statement]

    def lacking(self, words: Set[str], text: str) -> set[str]:
        """Return those of the question's words that a text has neither as they are nor in like words."""
        alike, said = self._source().thesaurus.synonyms(self._asked.question), subject_words(text)
        return {word for word in words if word not in said and said.isdisjoint(alike.get(word, ()))}


def _outcome(clauses: Iterable[Clause]) -> Outcome:
    claims = [clause for clause in clauses if clause.verdict != "not_a_claim"]
    # That the document is silent is no passage to show the experts.
    if not claims or any(c.verdict == "unscored" or silent_topic(c.claim or c.text) for c in claims):
        return Outcome("unsure")
    if faults := [clause for clause in claims if clause.verdict != "supported"]:
        sure = [c for c in faults if c.verdict == "contradicted" and (c.confidence or 1) >= _SURE_OF_A_CONTRADICTION]
        return Outcome("contradicted" if sure and sure[0].evidence else "unsupported", (sure or faults)[0].evidence)
    is_sure = all(clause.evidence and (clause.confidence or 1) >= _SURE_OF_SUPPORT for clause in claims)
    return Outcome("supported" if is_sure else "unsure", claims[0].evidence)


def affirming(item: Item) -> str:
    return affirmed_by_yes(item.question)[0]


def answering(item: Item, answer: str) -> str:
    """Join a number or an option's words to the question."""
    asked = main_question(item.question)
    return as_full_statement(answer, asked) or as_claim(answer, asked).replace("? ", ": ", 1)


def stands_alone(option: str) -> bool:
    """Say whether an option means something without the others, as "None of the above" does not."""
    return not _NAMES_OTHER_OPTIONS.search(option)
