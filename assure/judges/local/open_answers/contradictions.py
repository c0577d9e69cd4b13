"""Whether two replies contradict each other: each one's sentences are marked as key points against the other."""

from collections.abc import Sequence

from assure.judges.local.open_answers.calibration import shipped_answer_calibration
from assure.judges.local.open_answers.comparison import PointComparison, embed_for_comparison
from assure.judges.local.open_answers.points import mark_point, point_chances
from assure.judges.local.open_answers.sentences import ReplySentence, reply_sentences
from assure.judges.local.reading import OddsReader
from assure.models.loader import Models
from assure.nlp.en.language import is_english

# Sentences that are less alike than this are about different things, and so cannot clash.
_ALIKE = 0.5


def find_contradictions(
    pairs: Sequence[tuple[str, str]], models: Models, question: str = ""
) -> list[tuple[str, str] | None]:
    """Return for each pair the words of the first text and of the second that clash, if any do.

    A clash must hold both ways, since a model takes a detail that only one text has for a contradiction.
    """
    said = {text: reply_sentences(text, question) if is_english(text) else [] for pair in pairs for text in pair}
    sentences = [each for found in said.values() for each in found]
    vectors = embed_for_comparison((each.text for each in sentences), sentences, models.embedder)
    fitted, read = shipped_answer_calibration(), OddsReader(models)

    def contradicted(claims: Sequence[ReplySentence], other: str) -> list[tuple[ReplySentence, PointComparison]]:
        shared = {each.text for each in said[other]}
        compared = [(each, PointComparison(each.text, question, said[other], vectors)) for each in claims if shared]
        near = [(each, p) for each, p in compared if p.point not in shared and (max(p.cosines) >= _ALIKE or p.is_terse)]
        chances = point_chances([point for _, point in near], read, fitted.small, fitted.large)
        return [(each, point) for each, point in near if mark_point(point, chances[point]).verdict == "contradicted"]

    def clash(first: str, second: str) -> tuple[str, str] | None:
        for claim, point in contradicted(said[first], second):
            for counter, _ in contradicted(point.deciding, first):
                return claim.quote, counter.quote
        return None

    return [clash(*pair) for pair in pairs]
