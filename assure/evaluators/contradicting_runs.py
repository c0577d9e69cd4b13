"""Whether two runs of an item contradict each other on one of its key points. Part of `correctness`."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from assure.core.declarations import Unit
from assure.core.responses import OpenAnswerVerdict, RunKey
from assure.core.scores import OtherRun, Score
from assure.evaluators.base import Batch, pairs_of
from assure.nlp.en.replies.quotes import as_they_read

CONTRADICTING_RUNS = Unit(name="contradicting_runs", scope="pair", title="Contradicting runs", derived=True)


class _Mark(NamedTuple):
    verdict: str
    words: str


Points = tuple[_Mark, _Mark]


def compare_runs(batch: Batch, verdicts: Mapping[RunKey, OpenAnswerVerdict]) -> Iterator[Score]:
    """Runs clash where one states a point that the other contradicts, or both contradict it in different ways."""
    marks = {
        reply.run_key: [
            _Mark(point.verdict, as_they_read(point.quotes, reply.text)) for point in verdicts[reply.run_key].key_points
        ]
        for reply in batch.responses
    }
    pairs = [
        (first, second, list(zip(marks[first.run_key], marks[second.run_key], strict=False)))
        for first, second in pairs_of(batch.responses)
    ]
    both_wrong = sorted({_words(each) for *_, points in pairs for each in points if _labels(each) == {"contradicted"}})
    differing = [words for words in both_wrong if words[0] != words[1]]
    clash = dict(zip(differing, batch.judge.find_contradictions(differing), strict=True)) if differing else {}

    def clashes(points: Points) -> bool | None:
        if _labels(points) == {"contradicted"}:
            return clash.get(_words(points), False)
        return None if "unscored" in _labels(points) else _labels(points) == {"stated", "contradicted"}

    for first, second, points in pairs:
        found, value, reason = list(map(clashes, points)), 0.0, ""
        if True in found:
            one, other = _words(points[found.index(True)])
            value, reason = 1.0, f"Run {first.run} says “{one}” Run {second.run} says “{other}”"
        is_unknown = not value and (None in found or not (points or batch.item(first).unanswerable))
        yield Score.of(
            second,
            CONTRADICTING_RUNS.name,
            value=None if is_unknown else value,
            reason="The runs' key points were not all judged." if is_unknown else reason,
            paired_with=OtherRun(run=first.run),
        )


def _labels(points: Points) -> set[str]:
    return {point.verdict for point in points}


def _words(points: Points) -> tuple[str, str]:
    return points[0].words, points[1].words
