"""Putting each failure under one theme, so that a fault which several tests see is reported once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from assure.core.grouping import grouped
from assure.core.responses import Response
from assure.documents.cells import is_year
from assure.report.causes import outcomes_of
from assure.report.failures import Failure, ReportedTest
from assure.report.findings.themes import (
    DECLINED,
    NOT_RETRIEVED,
    OMITTED,
    STANDARD_CAUSES,
    WRONG_ANSWER,
    Theme,
    rank,
    theme_of,
)
from assure.report.reasons import is_a_reviewers
from assure.stats.causes import Outcome

_ECHOES_OF_A_STATEMENT = ("wrong answer", "wrong reason", "contradicted key point", "wrong citation", "uncited claim")
_OPENS_WITH = r"\W*(?:\w+\W+){{0,3}}?{}\b\W*\w?"


@dataclass(frozen=True, eq=False)
class TracedFailure:
    test: ReportedTest
    failure: Failure
    theme: Theme
    outcome: Outcome | None
    """Whether retrieval or generation is at fault in its reply, where a test says."""

    @property
    def follows(self) -> bool:
        """Whether it is here because another failure of the same reply explains it."""
        return self.theme != own_theme(self.failure)

    @cached_property
    def is_an_unexplained_figure(self) -> bool:
        """Whether the words at fault hold a figure, and nothing says what kind of error it is."""
        if self.theme.is_of_figures or not (self.theme.is_of_statements or self.theme == WRONG_ANSWER):
            return False
        words = [
            self.failure.quoted,
            *(w for score in self.failure.scores for w in (score.answer or "", *score.quotes)),
        ]
        return not all(map(is_year, re.findall(r"\b\d+", " ".join(words))))


def own_theme(failure: Failure) -> Theme:
    return theme_of(failure.finer_cause if failure.finer_cause in STANDARD_CAUSES else failure.cause)


def is_of_one_reply(failure: Failure) -> bool:
    return failure.other is None and isinstance(failure.run, Response)


def trace_failures(tests: Sequence[ReportedTest]) -> list[TracedFailure]:
    found = [(test, failure) for test in tests for failure in test.failures]
    by_reply = grouped((failure for _, failure in found if is_of_one_reply(failure)), lambda f: f.run.run_key)
    themes = {id(failure): theme for some in by_reply.values() for failure, theme in _themes_in_a_reply(some)}
    outcomes = outcomes_of(tests)
    return [
        TracedFailure(test, failure, themes[id(failure)], outcomes.get(failure.run.run_key))
        if is_of_one_reply(failure)
        else TracedFailure(test, failure, own_theme(failure), None)
        for test, failure in found
    ]


def _themes_in_a_reply(failures: Sequence[Failure]) -> Iterator[tuple[Failure, Theme]]:
    own = {id(failure): own_theme(_as_a_person_named(failure, failures)) for failure in failures}
    statements = [failure for failure in failures if own[id(failure)].is_of_statements]
    echoed = {
        id(failure): own[id(statement)]
        for failure in failures
        if failure.cause in _ECHOES_OF_A_STATEMENT
        for statement in reversed(statements)
        if statement is not failure and _is_of_the_same_words(failure, statement)
    }
    wrong = (echoed.get(id(each), own[id(each)]) for each in failures if each.cause in WRONG_ANSWER.causes)
    why_wrong = next((theme for theme in wrong if theme != WRONG_ANSWER), WRONG_ANSWER)
    verdicts = (each for each in failures if own[id(each)] == WRONG_ANSWER and each.unit.scope == "reply")
    if why_wrong == WRONG_ANSWER and (verdict := next(verdicts, None)):
        why_wrong = _fault_behind(verdict, failures)
    causes, themes = {failure.cause for failure in failures}, set(own.values())
    for failure in failures:
        theme = own[id(failure)]
        if NOT_RETRIEVED in themes and theme in (WRONG_ANSWER, DECLINED, OMITTED):
            theme = NOT_RETRIEVED
        elif id(failure) in echoed:
            theme = echoed[id(failure)]
        elif theme == WRONG_ANSWER and failure.unit.scope == "reply":
            theme = why_wrong
        elif theme == OMITTED and DECLINED in themes:
            theme = DECLINED
        elif failure.cause == "missed key point" and "wrong answer" in causes and "missed part" not in causes:
            # A wrong answer cannot state the right one.
            theme = WRONG_ANSWER if why_wrong == WRONG_ANSWER else theme
        yield failure, theme


def _as_a_person_named(failure: Failure, failures: Sequence[Failure]) -> Failure:
    """The cause that a reviewer gave an answer or a key point is also that of the statement with its words."""
    if not own_theme(failure).is_of_statements or any(score.cause_by for score in failure.scores):
        return failure
    named = (each for each in failures if any(score.cause and score.cause_by for score in each.scores))
    return next((each for each in named if _is_of_the_same_words(each, failure)), failure)


def _fault_behind(verdict: Failure, failures: Sequence[Failure]) -> Theme:
    """A verdict on a whole reply may only sum up its other faults. A reviewer's names no words of its own."""
    if any(each.cause in WRONG_ANSWER.causes and each.unit.scope != "reply" for each in failures):
        return WRONG_ANSWER
    causes, is_reviewers = {each.cause for each in failures}, is_a_reviewers(verdict.scores[0])
    if "missed part" in causes and (is_reviewers or "missed key point" in causes):
        return OMITTED
    statements = (theme for theme in map(own_theme, failures) if theme.is_of_statements)
    return min(statements, key=rank, default=WRONG_ANSWER) if is_reviewers else WRONG_ANSWER


def _is_of_the_same_words(failure: Failure, statement: Failure) -> bool:
    return any(a < d and c < b for a, b in _spans(failure) for c, d in _spans(statement))


def _spans(failure: Failure) -> Iterator[tuple[int, int]]:
    """Where the words that were found at fault stand in the reply."""
    text = failure.run.text if isinstance(failure.run, Response) else ""
    for score in failure.scores:
        if score.end:
            yield score.start or 0, score.end
            continue
        figure = [score.answer] if score.answer and any(map(str.isdigit, score.answer)) else []
        # A Yes, a No or a letter that opens a reply is one with the statement that explains it.
        if score.answer and not figure and (opening := re.match(_OPENS_WITH.format(re.escape(score.answer)), text)):
            yield opening.span()
        for words in (*score.quotes, *figure):
            if text.count(words) == 1:
                yield text.index(words), text.index(words) + len(words)
