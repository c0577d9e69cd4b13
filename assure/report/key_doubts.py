"""The items whose answer key is in doubt, as the terminal, the PDF, the workbook and the app list them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from assure.core.grouping import grouped
from assure.core.items import Item
from assure.core.phrasing import counted, listed
from assure.core.scores import KeyDoubt, Score
from assure.report import wording
from assure.report.failures import Failure, ReportedTest
from assure.report.reasons import readable
from assure.results.model import Results
from assure.stats.key_doubts import items_in_doubt, standing_doubts

TITLE = "Answer key in doubt"
HOW_TO_SETTLE = (
    "Have the experts correct each answer in the ground truth or, if it is right, type their name on its row under "
    "the heading key_confirmed_by. Then run the audit again."
)


@dataclass(frozen=True)
class DoubtedItem:
    item: Item
    scores: Sequence[Score]
    """Those that carry a doubt."""
    doubt: KeyDoubt
    held: Sequence[tuple[ReportedTest, Failure]]
    """The failures that wait for the experts. None once they have confirmed the key."""
    marked_wrong: Sequence[Score] = ()
    """The closed answers that the key marks wrong, as people's labels leave them."""

    @property
    def is_open(self) -> bool:
        return not self.item.key_confirmed_by

    @property
    def cell(self) -> str:
        return wording.cell_of(self.item.origin)

    @property
    def key(self) -> str:
        return readable(self.doubt.disputed or "") or " or ".join(map(self._spelt, self.item.answers)) or "unanswerable"

    @property
    def replies_said(self) -> str:
        said = [(s.run, s.key_doubt.answer) for s in self.scores if s.key_doubt and s.key_doubt.is_the_replys]
        doubting = {run for run, _ in said}
        said += [(score.run, score.answer or "") for score in self.marked_wrong if score.run not in doubting]
        by_answer = grouped(sorted(said, key=lambda pair: pair[0]), lambda pair: pair[1])
        told = (
            f"{readable(self._spelt(answer))} ({_runs(run for run, _ in some)})" for answer, some in by_answer.items()
        )
        return "; ".join(told) or "No reply gave this answer"

    @property
    def document_says(self) -> str:
        words = self.doubt.passage or self.doubt.evidence[0].quote
        # What stands on a page is not Markdown.
        return words if self.doubt.evidence[0].page else readable(words)

    @property
    def source(self) -> str:
        return wording.citation(self.doubt.evidence[0])

    @property
    def standing(self) -> str:
        if not self.is_open:
            return f"The key was confirmed by {self.item.key_confirmed_by}."
        runs = _runs(failure.run.run for _, failure in self.held)
        return f"In doubt. {counted(len(self.held), 'failure')} held, in {runs}." if self.held else "In doubt."

    def _spelt(self, answer: str) -> str:
        """Give an option's words beside its letter."""
        options, letters = self.item.options, answer.split(", ")
        return ", ".join(f"{each}. {options[each]}" for each in letters) if options.keys() >= set(letters) else answer


def _runs(numbers: Iterable[int]) -> str:
    runs = sorted(set(numbers))
    return f"{'run' if len(runs) == 1 else 'runs'} {listed(runs, 6)}"


def doubted_items(results: Results, tests: Sequence[ReportedTest]) -> list[DoubtedItem]:
    """The open ones come first. Those that the experts confirmed stay on record."""
    data = results.data()
    held = grouped(((test, each) for test in tests for each in test.held), lambda pair: pair[1].run.item_key)
    answers = (
        score for test in tests for each in (*test.held, *test.failures) for score in each.scores if score.answer
    )
    wrong = grouped(answers, lambda score: (score.document, score.question_id))
    found = [
        DoubtedItem(data.item[key], scores, doubt, held[key], wrong[key])
        for key, scores in standing_doubts(data).items()
        if (doubt := scores[0].key_doubt)
    ]
    return sorted(found, key=lambda each: not each.is_open)


def key_doubt_warnings(results: Results) -> Iterator[str]:
    if doubted := len(items_in_doubt(results.data())):
        yield f"The answer key is in doubt on {counted(doubted, 'item')}, and the figures follow it. {HOW_TO_SETTLE}"
