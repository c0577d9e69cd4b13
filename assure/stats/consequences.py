"""What a person's label means for the other scores of the same reply, so that two tests tell one story of it.

A score that has a label of its own is never changed here.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from assure.core.audit import AuditData
from assure.core.declarations import Unit
from assure.core.grouping import grouped
from assure.core.items import Item, ItemKey
from assure.core.responses import RunKey
from assure.core.scores import Score, ScoreKey

ANSWER, VERDICT, KEY_POINT = "answer", "verdict", "key_point"
"""The standard units that hang together. On a closed item, the verdict follows from the other two."""
ANOTHER_ANSWER = "Another answer"
"""What a reply gives where a person calls it wrong without saying what it answers."""

Changes = Iterator[tuple[int, Score, dict[str, Any]]]
"""Each is a score's place, the labelled score that it follows from, and its new fields."""


def with_consequences(labelled: AuditData, judged: AuditData) -> AuditData:
    """`labelled` has people's labels in place, and `judged` has the evaluators' own scores."""
    keys = {score.run_key[:2] for score in labelled.scores if score.reviewer}
    places = grouped(range(len(labelled.scores)), lambda at: labelled.scores[at].run_key[:2])
    scores, declines = list(labelled.scores), dict[RunKey, bool]()
    for key in keys:
        own = {judged.scores[at].key: judged.scores[at] for at in places[key] if at < len(judged.scores)}
        item = _ItemScores(judged, judged.item[ItemKey(*key)], [scores[at] for at in places[key]], own)
        declines |= item.settle()
        for at, score in zip(places[key], item.scores, strict=True):
            scores[at] = score
    responses = [
        reply.model_copy(update={"refusal": declines[reply.run_key]}) if reply.run_key in declines else reply
        for reply in labelled.responses
    ]
    return replace(labelled, scores=scores, responses=responses)


@dataclass
class _ItemScores:
    data: AuditData
    item: Item
    scores: list[Score]
    judged: Mapping[ScoreKey, Score]

    def settle(self) -> dict[RunKey, bool]:
        """Bring the scores into line. Returns whether a reply declines, where people have changed that."""
        self._amend(self._answers_from_verdicts())
        declines = {
            score.run_key: score
            for score in self.scores
            if score.unit == ANSWER and score.reviewer and _declines(score) != self.data.response[score.run_key].refusal
        }
        declines |= self._found_to_answer()
        self._amend(self._after_refusals(declines))
        self._amend(self._verdicts_from_answers())
        self._amend(self._contradicting_runs())
        self._amend(self._void_spans())
        return {run: _declines(score) for run, score in declines.items()}

    def _amend(self, changes: Changes) -> None:
        for at, source, fields in list(changes):
            self.scores[at] = self.scores[at].model_copy(
                update={"reviewer": source.reviewer, "cause": None, "confidence": None} | fields
            )

    def _unlabelled(self) -> Iterator[tuple[int, Score, Unit]]:
        for at, score in enumerate(self.scores):
            if score.unit and not score.reviewer:
                yield at, score, self.data.units[score.unit]

    def _by_run(self, unit: str) -> Mapping[RunKey, list[Score]]:
        return grouped((score for score in self.scores if score.unit == unit), lambda score: score.run_key)

    def _is_changed(self, score: Score) -> bool:
        own = self.judged.get(score.key)
        return own is None or (own.label, own.answer_id) != (score.label, score.answer_id)

    def _answers_from_verdicts(self) -> Changes:
        """A person who calls the whole reply right or wrong has marked its closed answer too."""
        verdicts = {score.run_key: score for score in self.scores if score.unit == VERDICT and score.reviewer}
        for at, score, unit in self._unlabelled() if self.item.has_key else ():
            if unit.id == ANSWER and (verdict := verdicts.get(score.run_key)):
                label = "wrong" if verdict.label == "wrong" else "right"
                if label != score.label:
                    reason = f"{verdict.reviewer} found the reply's answer {label}."
                    yield at, verdict, {"label": label, "reason": reason} | self._answer_that_is(label)

    def _answer_that_is(self, label: str) -> dict[str, str | None]:
        if label == "wrong":
            return {"answer": ANOTHER_ANSWER, "answer_id": ANOTHER_ANSWER}
        key = None if self.item.unanswerable else self.item.answers[0]
        like = next((score for score in self.scores if (score.unit, score.label) == (ANSWER, "right")), None)
        return {"answer": like.answer if like else key, "answer_id": like.answer_id if like else key}

    def _found_to_answer(self) -> dict[RunKey, Score]:
        """The supposed refusals in which a person found an answer, each with the score that shows it."""
        read = {score.run_key for score in self.scores if score.unit == ANSWER and score.reviewer}
        silent = {part.text for part in self.item.sub_questions if part.unanswerable}
        return {
            score.run_key: score
            for score in (self.scores if self.item.can_be_answered else ())
            if score.reviewer and score.unit and score.run_key not in read and score.part not in silent
            if shows_an_answer(self.data.units[score.unit], score.label) and self.data.response[score.run_key].refusal
            # A part that the judge passed may be one that is met by saying that the document is silent.
            if score.part is None or self._is_changed(score)
        }

    def _after_refusals(self, answers: Mapping[RunKey, Score]) -> Changes:
        """A refusal attempts no part. A reply that was wrongly taken for one was never judged."""
        for at, score, unit in self._unlabelled():
            missed = next((label.name for label in unit.labels if label.cause_if_refusal), None)
            if not (missed and (answer := answers.get(score.run_key))):
                continue
            if _declines(answer) and unit.scope == "part":
                label = missed if self.item.can_be_answered else next(iter(unit.labels_of("pass")), None)
                yield at, answer, {"label": label, "reason": f"{answer.reviewer} read the reply as a refusal."}
            elif unit.scope == "part" or (answer.unit != ANSWER and score.label == missed):
                reason = f"It was scored as a refusal, which {answer.reviewer} found it not to be."
                yield at, answer, {"label": None, "answer_id": None, "reason": reason}

    def _verdicts_from_answers(self) -> Changes:
        """A closed answer holds if it is right, and its reasons contradict none of the key points."""
        answers, points = self._by_run(ANSWER), self._by_run(KEY_POINT)
        for at, score, unit in self._unlabelled():
            grounds = [*answers[score.run_key], *points[score.run_key]]
            source = next(filter(self._is_changed, grounds), None)
            if unit.id == VERDICT and source and answers[score.run_key]:
                label = self._verdict(grounds[0], {point.label for point in grounds[1:]})
                if label != score.label or grounds[0] is source:
                    what = "closed answer" if source.unit == ANSWER else "key points"
                    yield at, source, {"label": label, "reason": f"It follows {source.reviewer}'s label on the {what}."}

    def _verdict(self, answer: Score, points: set[str | None]) -> str | None:
        if answer.label != "right":
            return "wrong" if answer.label == "wrong" else None
        if "contradicted" in points:
            return "wrong_reason"
        return "right" if self.item.unanswerable or (points and None not in points) else None

    def _contradicting_runs(self) -> Changes:
        """Two runs clash where one states a key point that the other contradicts."""
        points = self._by_run(KEY_POINT)
        for at, score, unit in self._unlabelled():
            if not (unit.derived and score.paired_with):
                continue
            sides = points[score.run_key._replace(**dict(score.paired_with))], points[score.run_key]
            own = [point for side in sides for point in side if point.evaluator == score.evaluator]
            if source := next(filter(self._is_changed, own), None):
                yield at, source, self._clash(score, list(grouped(own, lambda point: point.part).values()))

    def _clash(self, pair: Score, points: Sequence[list[Score]]) -> dict[str, Any]:
        for both in points:
            if {point.label for point in both} == {"stated", "contradicted"}:
                against, stating = sorted(both, key=lambda point: point.label or "")
                reason = f"Run {stating.run} states the key point “{stating.part}” Run {against.run} contradicts it."
                return {"value": 1.0, "reason": reason}
        # Only the judge says whether two wrong statements clash, and it gave one answer for all the points.
        wrong = [both for both in points if {point.label for point in both} == {"contradicted"}]
        is_open = bool(wrong) and (pair.value != 0 or any(self._is_changed(p) for both in wrong for p in both))
        if is_open or any(point.label is None for both in points for point in both):
            return {"value": None, "reason": "The runs were not compared on their key points as people left them."}
        return {"value": 0.0, "reason": ""}

    def _void_spans(self) -> Changes:
        """Words that a person calls no claim are none in any test."""
        void: dict[tuple[object, ...], Score] = {
            (score.run_key, score.start, score.end, score.label): score
            for score in self.scores
            if score.reviewer and score.end and score.label in self.data.units[score.unit or ""].labels_of("void")
        }
        for at, score, unit in self._unlabelled() if void else ():
            for label in unit.labels_of("void"):
                if label != score.label and (source := void.get((score.run_key, score.start, score.end, label))):
                    yield at, source, {"label": label, "reason": source.reason}


def shows_an_answer(unit: Unit, verdict: str | None) -> bool:
    """Whether the unit has a verdict for refusals, and this is another."""
    of_refusals = [label.name for label in unit.labels if label.cause_if_refusal]
    return bool(of_refusals) and verdict in unit.counted_labels and verdict not in of_refusals


def _declines(answer: Score) -> bool:
    return answer.unit == ANSWER and answer.label is not None and answer.answer is None
