"""Running every test on every document. An evaluator's failure costs one test on one document, and is recorded."""

import traceback
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from assure.core.declarations import PlannedTest
from assure.core.errors import AssureError, UnreachableError
from assure.core.items import CLOSED_TYPES, ItemKey
from assure.core.phrasing import excerpt
from assure.core.progress import OnProgress, silent
from assure.core.provenance import Notice
from assure.core.scores import Score
from assure.evaluators.base import Batch, Evaluator
from assure.evaluators.running import run_evaluator, select, unscored
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.refusals import finds_silence, is_refusal


@dataclass(frozen=True)
class EvaluatorCrash:
    evaluator: str
    document: str
    cause: str
    traceback: str


@dataclass
class Scorer:
    """Scores one audit, a document at a time."""

    evaluators: Sequence[Evaluator]
    scores: list[Score] = field(default_factory=list)
    crashes: list[EvaluatorCrash] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    # Both by a test's place in the order of scoring.
    _first_crashes: dict[int, EvaluatorCrash] = field(default_factory=dict)
    _with_scores: set[int] = field(default_factory=set)

    def failed_tests(self) -> list[EvaluatorCrash]:
        """The first crash of each test that crashed and scored nothing on any document."""
        return [crash for place, crash in self._first_crashes.items() if place not in self._with_scores]

    def score(self, name: str, document: Batch, on_progress: OnProgress = silent) -> None:
        """Add every test's scores on a document, and mark which of its replies are refusals."""
        found: list[Score] = []
        unmarked = dict(document.items)
        tests = sorted(((evaluator.planned(), evaluator) for evaluator in self.evaluators), key=lambda p: _order(p[0]))
        for done, (test, evaluator) in enumerate(tests):
            on_progress(test.declaration.title, done, len(tests))
            try:
                mark_refusals(document, {key for key, item in unmarked.items() if test.covers(item)})
                unmarked = {key: item for key, item in unmarked.items() if not test.covers(item)}
                batch = select(test, document, found)
                scores = run_evaluator(evaluator, batch)
                # A test gives no score of its own where an earlier one has given the scores that they share.
                if any(score.is_scored for score in scores) or (batch.responses and not scores):
                    self._with_scores.add(done)
            except AssureError:
                raise
            except (Exception, SystemExit) as error:
                cause = f"{type(error).__name__}: {error}"
                self.crashes.append(EvaluatorCrash(test.evaluator, name, cause, traceback.format_exc()))
                self._first_crashes.setdefault(done, self.crashes[-1])
                batch = select(test, document, found)
                scores = unscored([*batch.responses, *batch.conversations], test.declaration, cause)
            _take_refusals_from_answers(document, _answers(scores, test))
            found += scores
        self.scores += self._with_key_checked(name, document, [test for test, _ in tests], found)

    def _with_key_checked(
        self, name: str, document: Batch, tests: Sequence[PlannedTest], scores: list[Score]
    ) -> list[Score]:
        """Use the document if the plan names one, but no OCR and no model that the plan's tests do not use."""
        declarations = [test.declaration for test in tests]
        files = [file for file in document.files if file.document == name]
        reads_documents = any(each.needs_documents and each.judge_tasks for each in declarations)
        is_marked = any(each.needs_answer_key or each.needs_experts_answer for each in declarations)
        if not (files and (reads_documents or (is_marked and not any(file.scanned_pages for file in files)))):
            return scores
        from assure.evaluators.key_check import KeyCheck

        # An LLM is sent no passage of a document unless a test sends it some.
        marks_words = any("open_answers" in each.judge_tasks for each in declarations)
        may_judge = reads_documents or (marks_words and document.judge.record().kind == "local")
        try:
            return KeyCheck(document, tests, may_judge).annotate(scores)
        except UnreachableError:
            raise
        except Exception as error:
            cause = excerpt(f"{type(error).__name__}: {error}", 200)
            message = f"The answer key could not be checked against this document ({cause})."
            self.notices.append(Notice(kind="key_unchecked", message=message, place=name))
            return scores


def _order(test: PlannedTest) -> tuple[bool, bool]:
    """Closed answers come first, since a judge may find refusals there. The test against the key sets the tolerance."""
    reads_answers = any(unit.scope == "answer" for unit in test.declaration.units)
    return not reads_answers, not (reads_answers and test.declaration.needs_answer_key)


def mark_refusals(document: Batch, covered: Collection[ItemKey]) -> None:
    """Find out which replies to these items decline to answer, and on which items the experts do so too."""
    for item in (item for item in document.items.values() if item.key in covered and item.type == "reasoning"):
        item.answer_is_silence = is_refusal(item.experts_answer) and finds_silence(item.experts_answer)
    for response in (response for response in document.responses if response.item_key in covered):
        item = document.item(response).as_asked(response.variant)
        if item.type in CLOSED_TYPES:
            response.refusal = read_answer(item, response.text).refusal
        else:
            response.refusal = is_refusal(document.content(response))
    for conversation in (talk for talk in document.conversations if talk.item_key in covered):
        conversation.refusals = sum(map(is_refusal, conversation.replies))


def _answers(scores: Iterable[Score], test: PlannedTest) -> Iterator[Score]:
    return (score for score in scores if score.unit and test.declaration.unit(score.unit).scope == "answer")


def _take_refusals_from_answers(document: Batch, answers: Iterable[Score]) -> None:
    declined = {score.run_key: score.is_scored and score.answer is None for score in answers}
    for response in document.responses:
        response.refusal = declined.get(response.run_key, response.refusal)
