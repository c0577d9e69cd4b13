"""After the tests: looks in the document at what failed against the answer key. It changes no label.

A score gets a `key_doubt` where the document gives the reply's answer, and a wrong number gets its cause.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from assure.core.declarations import PlannedTest
from assure.core.grouping import grouped
from assure.core.items import Item
from assure.core.responses import Evidence, Response, RunKey
from assure.core.scores import KeyDoubt, Score
from assure.evaluators.base import Batch
from assure.evaluators.closed_answers import ANSWER
from assure.evaluators.correctness import KEY_POINT, VERDICT
from assure.evaluators.faithfulness import CLAUSE
from assure.judges.answer_key import closed, in_words
from assure.judges.answer_key.figures import AskedFigures, DocumentFigures
from assure.judges.answer_key.statements import Check
from assure.judges.answer_key.wrong_numbers import cause_of
from assure.judges.local.quantities.wording import as_printed
from assure.nlp.en.answers.reading import read_answer

Updates = Iterator[tuple[Score, dict[str, Any]]]
_MOST_EVIDENCE = 2


@dataclass(frozen=True)
class KeyCheck:
    batch: Batch
    tests: Sequence[PlannedTest]
    may_judge: bool
    """Whether the plan already has its judge read such texts. If not, only numbers are checked, by rules."""

    def annotate(self, scores: Sequence[Score]) -> list[Score]:
        as_written = grouped((s for s in scores if s.variant is None), lambda score: score.run_key[:2])
        updates = {
            id(score): update
            for key, item in self.batch.items.items()
            for score, update in self._on(item, as_written[key])
        }
        return [score.model_copy(update=updates[id(score)]) if id(score) in updates else score for score in scores]

    @cached_property
    def _document(self) -> DocumentFigures:
        name = next(iter(self.batch.items)).document
        files = [file for file in self.batch.files if file.document == name]
        return DocumentFigures(name, [passage for file in files for passage in self.batch.read(file)])

    @cached_property
    def _replies(self) -> dict[RunKey, Response]:
        return {response.run_key: response for response in self.batch.responses}

    def _on(self, item: Item, scores: Sequence[Score]) -> Updates:
        check = Check(item, self.batch.judge, self.batch.source) if self.may_judge else None
        by_unit = grouped((score for score in scores if score.is_scored), lambda score: score.unit)
        marking = [test for test in self.tests if test.covers(item) and test.declaration.needs_answer_key]
        is_marked = any(unit.id == ANSWER.id for test in marking for unit in test.declaration.units)
        if item.type != "reasoning":
            yield from self._on_answers(item, by_unit[ANSWER.id if is_marked else VERDICT.id], check)
        elif check and item.unanswerable:
            yield from self._on_unanswerable(item, by_unit[VERDICT.id], check)
        if check and not item.unanswerable:
            yield from self._on_reasoning(item, [*by_unit[KEY_POINT.id], *by_unit[CLAUSE.id]], check)

    def _on_answers(self, item: Item, scores: Sequence[Score], check: Check | None) -> Updates:
        wrong = [
            (score, answer) for score in scores if score.label == "wrong" and (answer := self._answer(item, score))
        ]
        if not (wrong or (item.unanswerable and scores)) or not (check or item.type == "number"):
            return
        asked = AskedFigures(item, self._document, self._tolerance(item)) if item.type == "number" else None
        doubts = {answer: self._doubt(item, answer, self._evidence(item, answer, asked, check)) for _, answer in wrong}
        for score, answer in wrong:
            if doubts[answer]:
                yield score, {"key_doubt": doubts[answer]}
            elif asked and not any(doubts.values()):
                text = self.batch.content(self._replies[score.run_key])
                yield score, {"cause": cause_of(answer, text, asked, self.batch.is_source_whole)}
        if item.unanswerable and not any(doubts.values()) and (doubt := self._own_answer(item, asked, check)):
            yield from ((score, {"key_doubt": doubt}) for score in scores)

    def _on_unanswerable(self, item: Item, scores: Sequence[Score], check: Check) -> Updates:
        for score in (score for score in scores if score.label == "wrong"):
            claims = in_words.claims_of(self._replies[score.run_key].text, item)
            if found := in_words.answering_claim(item, claims, self._document.owner, check):
                yield score, {"key_doubt": self._doubt(item, *found)}

    def _on_reasoning(self, item: Item, scores: Sequence[Score], check: Check) -> Updates:
        """Check the key points that a reply fails on, and the clauses that only the experts' reasoning contradicts."""
        for score in scores:
            text = self._replies[score.run_key].text
            if score.unit == KEY_POINT.id and score.label != "stated" and not self._replies[score.run_key].refusal:
                point, claims = score.part or "", in_words.claims_of(text, item)
            elif score.unit == CLAUSE.id and score.label == "contradicted" and score.rests_on_the_experts:
                point, claims = score.evidence[0].quote, [score.judged_as or text[score.start : score.end]]
            else:
                continue
            if found := in_words.against_a_point(item, point, claims, self._document.owner, check):
                yield score, {"key_doubt": self._doubt(item, *found, disputed=point)}

    def _answer(self, item: Item, score: Score) -> str | None:
        return score.answer if score.unit == ANSWER.id else read_answer(item, self._replies[score.run_key].text).answer

    def _tolerance(self, item: Item) -> float:
        given = (test.options.get("tolerance") for test in self.tests if test.covers(item))
        return max((each for each in given if isinstance(each, float)), default=0)

    def _evidence(self, item: Item, answer: str, asked: AskedFigures | None, check: Check | None) -> Sequence[Evidence]:
        if asked or not check:
            return closed.for_number(answer, asked, check) if asked else []
        if item.type == "binary":
            return closed.for_yes_or_no(item, answer, self._document.owner, check)
        return (closed.for_option if item.type == "choice" else closed.for_options)(item, answer, check)

    def _own_answer(self, item: Item, asked: AskedFigures | None, check: Check | None) -> KeyDoubt | None:
        """Seek an answer to an unanswerable item that no reply gave."""
        found: dict[str, Sequence[Evidence]]
        if asked:
            found = {as_printed(asked.answer): [asked.answer.piece.passage.as_evidence()]} if asked.answer else {}
        else:
            answers = ["Yes", "No"] if item.type == "binary" else list(item.options) if item.type == "choice" else []
            found = {each: evidence for each in answers if (evidence := self._evidence(item, each, None, check))}
        return self._doubt(item, *found.popitem(), is_the_replys=False) if len(found) == 1 else None

    def _doubt(self, item: Item, answer: str, evidence: Sequence[Evidence], **fields: Any) -> KeyDoubt | None:
        if not evidence:
            return None
        chosen = [item.options.get(letter, letter) for letter in answer.split(", ")]
        passage = self._document.deciding_words(evidence[0], " ".join([item.question, *chosen]))
        # What is only planned, or has ended, does bear out a No.
        asked = " ".join([item.question, *chosen]) if item.type == "reasoning" else item.question
        if answer != "No" and not self._document.still_holds(evidence[0], passage, asked):
            return None
        return KeyDoubt(answer=answer, evidence=evidence[:_MOST_EVIDENCE], passage=passage, **fields)
