"""Whether two runs of an item contradict each other on one of its key points. Part of `correctness`."""

from collections.abc import Iterator, Mapping

from assure.core.declarations import Unit
from assure.core.responses import KeyPointVerdict, OpenAnswerVerdict, RunKey
from assure.core.scores import OtherRun, Score
from assure.evaluators.base import Batch, pairs_of

CONTRADICTING_RUNS = Unit(name="contradicting_runs", scope="pair", title="Contradicting runs", derived=True)

Points = tuple[KeyPointVerdict, KeyPointVerdict]


def compare_runs(batch: Batch, verdicts: Mapping[RunKey, OpenAnswerVerdict]) -> Iterator[Score]:
    """Runs clash where one states a point that the other contradicts, or both contradict it in different ways."""
    pairs = [
        (
            first,
            second,
            list(zip(verdicts[first.run_key].key_points, verdicts[second.run_key].key_points, strict=False)),
        )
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
    return " ".join(points[0].quotes), " ".join(points[1].quotes)
